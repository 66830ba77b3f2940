"""What a comparison comes to, in sentences that the terminal and the pages share."""

from collections.abc import Mapping, Sequence

from corpusqa.compare.comparison import Comparison, PairedTest
from corpusqa.compare.scores import Scores, headline_of
from corpusqa.present.comparison_names import METRICS, metric_in_sentence
from corpusqa.stats.figures import and_list, p_value, percent, plural, points


def ranked(group: Sequence[Scores]) -> list[Scores]:
    """Comparable systems, the highest score first."""
    metric = headline_of(group)
    return sorted(group, key=lambda scores: -(scores.f1_of(metric) or 0))


def losses(comparison: Comparison, ranking: Sequence[Scores]) -> list[PairedTest]:
    """Where another system is significantly ahead of the first. That one comes first in each test."""
    leader = ranking[0]
    tests = (comparison.test_of(metric, rival.name, leader.name) for rival in ranking[1:] for metric in leader.shown)
    return [test for test in tests if test and test.significant and test.difference > 0]


def lead_sentences(
    comparison: Comparison, ranking: Sequence[Scores], titles: Mapping[str, str] | None = None
) -> list[str]:
    """Whether the first system's lead could be chance, and where it is behind. `titles` replace the systems' names."""
    called = {scores.name: scores.name for scores in ranking} | dict(titles or {})
    leader, metric = ranking[0].name, headline_of(ranking)
    leads = [test for rival in ranking[1:] if (test := comparison.test_of(metric, leader, rival.name))]
    if not leads:
        return []
    nearest, *further = leads
    where = f"In {metric_in_sentence(metric)}, {called[leader]}"
    if nearest.difference:
        verdict = f"is more than chance would explain ({_p(nearest)})" if nearest.significant else "could be chance"
        gap = f"{points(nearest.difference)} points ahead of {called[nearest.second]}"
        sentences = [f"{where} is {gap}, which {verdict}."]
    else:
        sentences = [f"{where} is level with {called[nearest.second]}."]
    if level := [called[test.second] for test in further if not test.difference]:
        sentences.append(f"So {'are' if level[1:] else 'is'} {and_list(level)}.")
    if close := [called[test.second] for test in further if test.difference and not test.significant]:
        sentences.append(f"Its lead over {and_list(close)} could be chance.")
    behind: dict[str, list[str]] = {}
    for test in losses(comparison, ranking):
        behind.setdefault(test.first, []).append(
            f"{metric_in_sentence(test.metric)} (by {points(test.difference)} points)"
        )
    for rival, metrics in behind.items():
        sentences.append(f"But {called[leader]} is significantly worse than {called[rival]} in {and_list(metrics)}.")
    return sentences


def agreement_sentences(scores: Scores) -> list[str]:
    """What two annotations come to where neither is a gold standard."""
    metric = scores.headline
    name, about = METRICS[metric]
    return [
        f"{scores.gold} and {scores.name} agree {points(scores.f1_of(metric))} times in 100 in {name} ({about}).",
        f"That does not say which is better, or that either is right. If {scores.gold} was checked by people, "
        "add --first-is-gold.",
    ]


def revision_sentences(scores: Scores) -> list[str]:
    found = scores.facts["releases"]
    said = [
        f"{scores.gold} and {scores.name} share {plural(scores.sentences, 'sentence')}, and {found['revised']:,} of "
        f"them ({percent(found['revised'] / scores.sentences)}) {'was' if found['revised'] == 1 else 'were'} revised."
    ]
    if echoes := found.get("echoes"):
        said.append(f"Not counted below: {plural(echoes, 'word')} whose DEPS only followed the basic tree.")
    return said


def _p(test: PairedTest) -> str:
    spelled = p_value(test.adjusted_p)
    return f"p{spelled}" if spelled.startswith("<") else f"p={spelled}"

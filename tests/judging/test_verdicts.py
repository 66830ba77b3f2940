"""One rule says what can be relied on. All labels are model-labelled."""

import html
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest

import corpusqa
from corpusqa.judging.concepts import Judgement
from tests.corpora import conllu

TAGS = ("NOUN", "VERB", "ADJ")


@pytest.fixture
def corpus(load):
    return load(conllu(*(f"n{at % 50}/n/NOUN v{at % 50}/v/VERB" for at in range(2000))), "words.conllu")


def judged(corpus, correct="ADJ", seed=1, options=None, **counts):
    verdicts = [verdict for verdict, times in counts.items() for _ in range(times)]
    sample = corpus.sample(len(verdicts), design="random", seed=seed, **options or {})
    wrong = (correct,) if correct else ()
    sample.judge_many(
        Judgement(number, "A", verdict, wrong if verdict == "wrong" else ())
        for number, verdict in enumerate(verdicts, start=1)
    )
    return sample


def opening(corpus, **options):
    page = corpus.report(suspects=False, **options).path.read_text(encoding="utf-8")
    return re.search(r'(?s)<section id="summary">.*?</section>', page)[0]


def text_of(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).replace("\u2060", "").split())


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ({"right": 190, "wrong": 10}, "reliable"),  # Clopper and Pearson: 91.0 to 97.6%.
        ({"right": 188, "wrong": 12}, "unsettled"),  # 89.8 to 96.9%.
        ({"right": 171, "wrong": 29}, "unsettled"),  # 79.8 to 90.1%.
        ({"right": 170, "wrong": 30}, "care"),  # 79.3 to 89.6%.
        ({"right": 110, "doubtful": 90}, "unsettled"),
        ({"right": 190, "wrong": 8, "skipped": 2}, "reliable"),
        ({"right": 188, "wrong": 2, "skipped": 10}, "unsettled"),
        ({"right": 140, "wrong": 30, "doubtful": 30}, "care"),
        ({"right": 141, "wrong": 29, "doubtful": 30}, "unsettled"),
    ],
)
def test_the_interval_decides_with_the_undecided_all_wrong_and_all_right(corpus, counts, verdict):
    score = judged(corpus, **counts).score()

    low = binomtest(counts["right"], 200).proportion_ci().low
    high = binomtest(200 - counts.get("wrong", 0), 200).proportion_ci().high
    assert (score.accuracy.low, score.accuracy.high) == pytest.approx((low, high))
    assert score.verdict == score.to_dict()["verdict"] == verdict


def test_the_threshold_can_be_set_and_is_on_the_page(corpus, cli):
    judged(corpus, right=190, wrong=10)

    assert cli("score", "--threshold", "98%", "--json").json["verdict"] == "care"
    assert "Not settled: accuracy may be over or under 94.5%" in cli("score", "--threshold", "94,5").out
    assert "Needs care : under 98%" in text_of(opening(corpus, threshold=0.98))
    assert cli("report", "--threshold", "120").status == 2


def test_the_further_judgements_settle_it_if_the_rate_stays(corpus):
    score = judged(corpus, right=95, wrong=5).score()
    n = 100 + score.more

    assert score.verdict == "unsettled"
    assert (
        binomtest(round(0.95 * n), n).proportion_ci().low
        > 0.9
        > binomtest(round(0.95 * n / 3), n // 3).proportion_ci().low
    )


def test_more_cases_are_not_asked_for_where_only_deciding_helps(corpus, cli):
    score = judged(corpus, right=110, doubtful=90).score()

    assert score.more is None
    assert "To settle it, decide the 90 doubtful or skipped cases." in cli("score").out


def test_recall_is_undefined_when_the_errors_have_no_corrections(corpus):
    labels = judged(corpus, correct=None, right=390, wrong=10).score().to_dict()["labels"]

    assert (labels["NOUN"]["recall"], labels["NOUN"]["verdict"]) == (None, "unsettled")
    assert labels["NOUN"]["precision"]["verdict"] == "reliable"


def test_a_skipped_word_may_be_a_miss_of_any_label(corpus):
    sample = corpus.sample(400, design="random", seed=1)
    nouns = [case for case in sample.cases if case.offered == ("NOUN",)]
    sample.judge_many(
        Judgement(case.number, "A", "skipped" if case in nouns[:60] else "right") for case in sample.cases
    )

    verbs, found = sample.score().by_label["VERB"], 400 - len(nouns)

    assert (verbs.precision.verdict, verbs.recall.estimate, verbs.verdict) == ("reliable", 1, "unsettled")
    assert verbs.recall.low == pytest.approx(binomtest(found, found + 60).proportion_ci().low, abs=0.002)


def test_samples_of_one_question_are_pooled_so_the_last_does_not_win(corpus, cli):
    judged(corpus, right=70, wrong=30, seed=1)
    judged(corpus, right=100, seed=2)
    judged(corpus, right=20, seed=1)  # The same words again.

    pooled, whole = cli("score", "pos-2", "--pooled", "--json").json, binomtest(170, 200).proportion_ci()

    assert (pooled["accuracy"]["estimate"], pooled["pooled"], pooled["population"]) == (
        pytest.approx(0.85),
        ["pos-1", "pos-2"],
        4000,
    )
    assert (pooled["accuracy"]["low"], pooled["accuracy"]["high"]) == pytest.approx(tuple(whole), abs=0.01)
    assert cli("score", "pos-2", "--json").json["alike"] == ["pos-1", "pos-3"]
    assert "Part of speech 85.0% Needs care" in text_of(opening(corpus))
    assert "2 independent random samples, of 200 in all" in corpus.report(tables="t", suspects=False).citable.methods


def test_a_census_is_not_diluted_and_other_words_are_not_pooled(corpus):
    judged(corpus, right=10, wrong=10, seed=1)
    judged(corpus, right=50, seed=3, options={"where": '[pos="NOUN"]', "layer": "pos"})
    census = judged(corpus, right=3600, wrong=400, seed=2)

    score = census.score(pooled=True)

    assert (score.accuracy.low, score.accuracy.high, score.verdict) == (
        pytest.approx(0.9),
        pytest.approx(0.9),
        "reliable",
    )
    assert corpus.report(suspects=False).samples == ["pos-3", "pos-2"]


def test_words_chosen_for_repair_get_no_rate(load):
    corpus = load(conllu(*["a/a/DET dog/dog/NOUN"] * 50, *["cat/cat/VERB"] * 5), "a.conllu")
    judged(corpus, correct="NOUN", wrong=5, options={"form": "cat"})

    page = text_of(corpus.report(suspects=False).path.read_text(encoding="utf-8"))

    assert "Of 5 chosen words, 5 are wrong. That says nothing of the rest of the corpus." in page
    assert not re.search(r"\b0% right|Accuracy: 0%", page)


def test_an_unjudged_corpus_is_given_no_colour(corpus):
    assert not re.search(r"good|[Rr]el(y|iable)", opening(corpus))


def test_a_query_is_as_good_as_the_worse_of_precision_and_recall(load):
    corpus = load(conllu(*["red/red/ADJ fish/fish/NOUN"] * 100), "a.conllu")
    gold = load(conllu(*["red/red/ADJ fish/fish/NOUN"] * 50, *["red/red/ADJ fish/fish/ADJ"] * 50), "b.conllu")

    alone = corpus.sample(200, where='[pos="ADJ"]').score(gold).to_dict()
    with_net = corpus.sample(200, where='[pos="ADJ"]', net="[]").score(gold).to_dict()

    assert (alone["verdict"], alone["labels"]["yes"]["verdict"]) == ("reliable", "reliable")
    assert (with_net["verdict"], with_net["recall"]["estimate"]) == ("care", pytest.approx(100 / 150))


RUNS = st.tuples(
    st.sampled_from(TAGS),
    st.sampled_from([*TAGS, "right", "right", "wrong", "doubtful", "skipped"]),
    st.integers(1, 60),
)


@settings(max_examples=25)
@given(
    st.lists(RUNS, min_size=2, max_size=7), st.sampled_from([30, 80, 500]), st.sampled_from([0.6, 0.9]), st.booleans()
)
def test_the_summary_the_tables_the_command_and_the_json_agree(cli, tmp_path_factory, runs, n, threshold, text):
    folder = tmp_path_factory.mktemp("audit")
    words = [(f"w{at}/w/{tag}", tag, said) for at, (tag, said, times) in enumerate(runs) for _ in range(times)]
    words.append(("w/w/NOUN", "NOUN", "right"))
    Path(folder, "a.conllu").write_text(conllu(*(word for word, *_ in words)))
    corpus = corpusqa.open(folder / "audit").load(folder / "a.conllu")
    sample = corpus.sample(n, seed=1)
    judgements = []
    for case in sample.cases:
        _, tag, said = words[case.position]
        is_correction = said in TAGS and said != tag
        verdict = "wrong" if is_correction else "right" if said == tag else said
        judgements.append(Judgement(case.number, "A", verdict, (said,) if is_correction else ()))
    sample.judge_many(judgements)

    options = ("--audit", folder / "audit", "--threshold", threshold)
    found, printed = cli("score", *options, "--json").json, cli("score", *options).out
    page = opening(corpus, threshold=threshold, text=text)

    names = {"reliable": "reliable", "care": "needs care", "unsettled": "not settled"}
    listed = {verdict: [] for verdict in names}
    for verdict, chips in re.findall(r'(?s)data-labels="(\w+)">(.*?)</dd>', page):
        listed[verdict] += re.findall(r">([^<>]+)</span>", chips.replace("<wbr>", ""))
    assert re.findall(r'data-verdict="(\w+)"', page) == [found["verdict"]]
    assert f"{names[found['verdict']].capitalize()}: accuracy" in printed
    for label, figures in found["labels"].items():
        assert [verdict for verdict in names if label in listed[verdict]] == [figures["verdict"]]
        assert re.search(rf"(?m)^ +{label} .* {names[figures['verdict']]}", printed)
        limits = [figures[measure] or {"low": 0, "high": 1} for measure in ("precision", "recall")]
        assert (figures["verdict"] == "care") == any(limit["high"] < threshold for limit in limits)
        assert (figures["verdict"] == "reliable") == all(limit["low"] >= threshold - 1e-9 for limit in limits)
    for pair, labels in found["distinctions"].items():
        for label, figures in labels.items():
            other = next(tag for tag in pair.split("/") if tag != label)
            assert (f"{label} against {other}" in listed["care"]) == (figures["verdict"] == "care")
    for form, labels in found["forms"].items() if text else ():
        for label, figures in labels.items():
            assert (f"{form} as {label}" in listed["care"]) == (figures["verdict"] == "care")

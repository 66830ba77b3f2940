"""The edits that judgements give. They are worked out each time, and never stored."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from corpusqa.core.model import NO_HEAD
from corpusqa.exchange.edits.edit import EVERYWHERE, Edit, EditBatch
from corpusqa.judging.concepts import Case, Judgement
from corpusqa.judging.grid import Grid
from corpusqa.judging.kinds.kind import Kind, Values
from corpusqa.judging.outcomes import Outcome, accepted_by_all
from corpusqa.judging.outcomes import outcomes as outcomes_of
from corpusqa.judging.stored import StoredSample
from corpusqa.judging.word_outcomes import word_outcomes

_DECIDED = ("right", "wrong", "unresolved")
_DISPUTED = "disputed"


class _Said(NamedTuple):
    """What one sample says of one word and layer."""

    outcome: Outcome
    sample: StoredSample
    judgements: list[Judgement]


def judged_edits(samples: Iterable[StoredSample], version: str, positions: range = EVERYWHERE) -> list[Edit]:
    """One for each word and layer of that version that a judge would change. Several samples of a word must agree."""
    cells: defaultdict[tuple[int, Kind], list[_Said]] = defaultdict(list)
    edits: list[Edit] = []
    for sample in samples:
        by_case = _judgements_by_case(sample)
        if not by_case or sample.question.audits_query:  # A query's misses are no errors.
            continue
        if sample.kind.by_word:
            sentences = _sentence_outcomes(sample, positions)
            edits += _marked_boundaries([_Said(own, sample, by_case[own.case.number]) for own in sentences], version)
            words = _by_word(sample.kind, sentences)
        else:
            words = sample.word_outcomes(version)
        for kind, one in _said_in(sample, words, by_case, version=version):
            if one.outcome.case.position in positions:
                cells[one.outcome.case.position, kind].append(one)
    for (position, kind), said in cells.items():
        outcomes = [one.outcome for one in said]
        if not all(_keeps(kind, outcome) for outcome in outcomes):
            new, obstacle = _correction(kind, outcomes)
            old = outcomes[0].case.offered
            edits.append(Edit(position, kind.layer, old=old, new=new, batch=_batch(said, version), obstacle=obstacle))
    return [edit for edit in edits if edit.position in positions]


def _sentence_outcomes(sample: StoredSample, positions: range) -> list[Outcome]:
    """Of the sentences that have any of these words. Going through the others' words would keep an editor waiting."""

    def is_near(case: Case) -> bool:
        start = case.position - case.word + 1
        return start < positions.stop and start + len(case.context.forms) > positions.start

    near = {case.number for case in sample.cases if is_near(case)}
    current = [judgement for judgement in sample.current() if judgement.case in near]
    return outcomes_of(sample.kind, sample.cases, current)


def _by_word(kind: Kind, sentences: list[Outcome]) -> Iterator[tuple[Kind, Outcome]]:
    for sentence in sentences:
        for layer, own in word_outcomes(kind, sentence).items():
            yield from ((kind.parts[layer], word) for word in own)


def _said_in(
    sample: StoredSample, words: Iterable[tuple[Kind, Outcome]], by_case: dict[int, list[Judgement]], *, version: str
) -> Iterator[tuple[Kind, _Said]]:
    for kind, outcome in words:
        if outcome.outcome in _DECIDED:
            yield kind, _Said(outcome, sample, by_case[outcome.case.number])
    for kind, case in sample.disputed_words(version):
        judgements, named = by_case[case.number], list[str]()
        if kind == sample.kind and not kind.is_set:  # Otherwise the judgements are not spelt as this word's values.
            named = [value for judgement in judgements for value in judgement.accepted]
        yield kind, _Said(Outcome(case, _DISPUTED, tuple(named)), sample, judgements)


def _marked_boundaries(sentences: list[_Said], version: str) -> Iterator[Edit]:
    """Nothing can be written for them, but whoever mends the corpus must hear of them."""
    for said in sentences:
        case = said.outcome.case
        for word, mark in sorted(Grid.of(said.outcome.accepted).marks):
            position = case.position + word - case.word
            yield Edit(position, f"{mark} boundary", old=(), new=(), batch=_batch([said], version))


def _judgements_by_case(sample: StoredSample) -> defaultdict[int, list[Judgement]]:
    by_case = defaultdict(list)
    for judgement in sample.current():
        if judgement.verdict != "skipped":
            by_case[judgement.case].append(judgement)
    return by_case


def _keeps(kind: Kind, outcome: Outcome) -> bool:
    if outcome.outcome == _DISPUTED:
        return False
    offered = set(outcome.case.offered)
    if outcome.outcome == "right" or kind.is_set or not offered:  # A word that had no value has been given one.
        return outcome.outcome == "right"
    return set(outcome.accepted) >= offered


def _correction(kind: Kind, outcomes: list[Outcome]) -> tuple[Values, str]:
    """The values, and why they cannot be applied, if they cannot."""
    named = [outcome.accepted for outcome in outcomes if outcome.accepted]
    accepted = accepted_by_all(outcomes)
    every = () if kind.is_set else tuple(dict.fromkeys(value for values in named for value in values))
    if any(outcome.outcome == _DISPUTED for outcome in outcomes):
        return every, "the judges disagree, and nobody has adjudicated"
    if not named:
        return (), "it was judged wrong, but no value was given"
    sets_differ = kind.is_set and len(set(map(frozenset, named))) > 1
    if not accepted or sets_differ or len({outcome.outcome for outcome in outcomes}) > 1:
        return every, "it was judged differently in two samples"
    if kind.is_numbered and accepted == (str(NO_HEAD),):
        return (), "its head is in another sentence"
    if len(accepted) > 1 and not kind.is_set:
        return accepted, "several values were accepted"
    return accepted, ""


def _batch(said: list[_Said], version: str) -> EditBatch:
    judgements = [judgement for one in said for judgement in one.judgements]
    deciding = [judgement for judgement in judgements if judgement.final] or judgements
    sample, case = said[0].sample, said[0].outcome.case
    return EditBatch(
        by=", ".join(dict.fromkeys(judgement.by for judgement in deciding)),
        made=max((judgement.made for judgement in judgements), default=""),
        why=f"case {case.number} of {sample.name}",
        note=" / ".join(dict.fromkeys(judgement.note for judgement in judgements if judgement.note)),
        corpus=sample.corpora[version],
        version=version,
        case=case,
    )

"""The edits that judgements give. They are worked out each time, and never stored."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from corpusqa.exchange.edits.edit import Edit, EditBatch
from corpusqa.judging.concepts import Judgement
from corpusqa.judging.kinds.kind import Kind, Values
from corpusqa.judging.outcomes import Outcome, accepted_by_all
from corpusqa.judging.stored import StoredSample

_DECIDED = ("right", "wrong", "unresolved")
_DISPUTED = "disputed"


class _Said(NamedTuple):
    """What one sample says of one word and layer."""

    outcome: Outcome
    sample: StoredSample
    judgements: list[Judgement]


def judged_edits(samples: Iterable[StoredSample]) -> list[Edit]:
    """One for each word and layer that a judge would change. A word may be in several samples, which must agree."""
    cells: defaultdict[tuple[int, Kind], list[_Said]] = defaultdict(list)
    for sample in samples:
        if not sample.question.audits_query:  # A query's misses are no errors.
            for kind, one in _said_in(sample):
                cells[one.outcome.case.position, kind].append(one)
    edits = []
    for (position, kind), said in cells.items():
        outcomes = [one.outcome for one in said]
        if not all(_keeps(kind, outcome) for outcome in outcomes):
            new, obstacle = _correction(kind, outcomes)
            old = outcomes[0].case.offered
            edits.append(Edit(position, kind.layer, old=old, new=new, batch=_batch(said), obstacle=obstacle))
    return edits


def _said_in(sample: StoredSample) -> Iterator[tuple[Kind, _Said]]:
    by_case = defaultdict(list)
    for judgement in sample.current():
        if judgement.verdict != "skipped":
            by_case[judgement.case].append(judgement)
    if not by_case:
        return
    outcomes = [outcome for outcome in sample.outcomes() if outcome.outcome in _DECIDED]
    for case, judgements, _ in sample.disagreements():
        named = () if sample.kind.is_set else (value for judgement in judgements for value in judgement.accepted)
        outcomes.append(Outcome(case, _DISPUTED, tuple(named)))
    for outcome in outcomes:
        yield sample.kind, _Said(outcome, sample, by_case[outcome.case.number])


def _keeps(kind: Kind, outcome: Outcome) -> bool:
    if outcome.outcome == _DISPUTED:
        return False
    return outcome.outcome == "right" or (not kind.is_set and set(outcome.accepted) >= set(outcome.case.offered))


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
    if len(accepted) > 1 and not kind.is_set:
        return accepted, "several values were accepted"
    return accepted, ""


def _batch(said: list[_Said]) -> EditBatch:
    judgements = [judgement for one in said for judgement in one.judgements]
    deciding = [judgement for judgement in judgements if judgement.final] or judgements
    sample, case = said[0].sample, said[0].outcome.case
    return EditBatch(
        by=", ".join(dict.fromkeys(judgement.by for judgement in deciding)),
        made=max((judgement.made for judgement in judgements), default=""),
        why=f"case {case.number} of {sample.name}",
        note=" / ".join(dict.fromkeys(judgement.note for judgement in judgements if judgement.note)),
        corpus=sample.corpus_name,
        version=sample.version,
        case=case,
    )

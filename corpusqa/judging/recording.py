"""Checks judgements, and stores them. Every way of judging ends here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from corpusqa.core.errors import CorpusqaError
from corpusqa.judging.concepts import Case, Judgement
from corpusqa.judging.kinds.vocabulary import Correct, DoubtfulValueError, cell_text
from corpusqa.judging.stored import StoredSample
from corpusqa.store.audit.database import tidy_name, to_json, utc
from corpusqa.store.audit.judgements import Merged
from corpusqa.store.audit.receipts import CasePlace


def as_typed(sample: StoredSample, case: Case, correct: Correct, **said: object) -> Judgement:
    """`said` has the judge, the verdict, the cause and the note, which may be cells of a DataFrame."""
    texts: dict[str, Any] = {name: cell_text(cell) for name, cell in said.items()}
    return Judgement(case=case.number, accepted=sample.vocabulary.typed(case, correct), **texts)


def verified(sample: StoredSample, judgement: Judgement, *, new_labels: bool) -> Judgement:
    """The judgement as it would be stored, or an error that says what is wrong with it."""
    case = sample.case(judgement.case)
    if not case.offered:
        raise CorpusqaError(f"'{case.form}' has no {sample.layer} to judge.", "Judge it in another layer.")
    verdict, accepted = sample.kind.checked(
        case, judgement.verdict, judgement.accepted, vocabulary=sample.vocabulary, blind=judgement.blind
    )
    if judgement.final and verdict == "skipped":
        raise CorpusqaError("An adjudication cannot be a skip.", "Leave the case open, or settle it as doubtful.")
    if not new_labels:
        _refuse_slips(sample, case, accepted, blind=judgement.blind)
    return replace(judgement, by=tidy_name(judgement.by), verdict=verdict, accepted=accepted, made=utc(judgement.made))


def _refuse_slips(sample: StoredSample, case: Case, values: Sequence[str], *, blind: bool) -> None:
    """A value that has been stored for this case needs no second confirming."""
    try:
        sample.vocabulary.check(case, values, blind)
    except DoubtfulValueError:
        stored = sample.audit.judgements.values_given(sample.id, case.number)
        sample.vocabulary.check(case, [value for value in values if value not in stored], blind)


def save(
    sample: StoredSample, judgement: Judgement, *, key: str | None, new_labels: bool, replaces: str | None = None
) -> bool:
    """Whether it holds. `replaces` is the key of the judgement that its judge saw there, or "" if there was none.

    If another has taken that one's place, the other holds, and this one is kept as a conflict.
    """
    judgement = verified(sample, judgement, new_labels=new_labels)
    row = _row(sample, judgement) | {"key": key, "replaces": replaces}
    return sample.audit.judgements.add_judgement(_place(sample, judgement), row)


def conflicts(sample: StoredSample, by: str, *, final: bool) -> dict[int, list[Judgement]]:
    """By case, the judgements that were set aside and await their judge's choice."""
    found = sample.audit.judgements.set_aside(sample.id, by, final)
    return {number: list(map(Judgement.restore, rows)) for number, rows in found.items()}


def undo(
    sample: StoredSample, by: str, *, final: bool, number: int | None = None, key: str | None = None
) -> Judgement | None:
    """Take back the last judgement of `by`, or their last of one case, and return it."""
    row = sample.audit.judgements.undo(sample.key, by, final=final, number=number, key=key)
    return Judgement.restore(row) if row else None


def save_all(judged: Sequence[tuple[StoredSample, Judgement]], *, dry_run: bool = False, new_labels: bool) -> Merged:
    """For any samples of one audit, in one transaction."""
    if not judged:
        return Merged()
    rows = [_row(sample, verified(sample, judgement, new_labels=new_labels)) for sample, judgement in judged]
    places = [_place(sample, judgement) for sample, judgement in judged]
    return judged[0][0].audit.judgements.merge(places, rows, dry_run)


def _place(sample: StoredSample, judgement: Judgement) -> CasePlace:
    return CasePlace(sample.key, judgement.case, sample.case(judgement.case).position)


def _row(sample: StoredSample, judgement: Judgement) -> dict[str, Any]:
    return {
        "sample": sample.id,
        "number": judgement.case,
        "judge": judgement.by,
        "final": judgement.final,
        "made": judgement.made,
        "verdict": judgement.verdict,
        "shown": to_json(None if judgement.blind else sample.case(judgement.case).offered),
        "accepted": to_json(judgement.accepted),
        "cause": judgement.cause,
        "note": judgement.note,
        "seconds": judgement.seconds,
    }

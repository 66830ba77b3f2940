"""Checks a verdict, and puts typed values as the corpus writes them."""

from collections.abc import Sequence
from unicodedata import normalize

from corpusqa.errors import CorpusqaError, unknown
from corpusqa.formats.values import features, number
from corpusqa.judging.concepts import VERDICTS, Case

Correct = str | int | Sequence[str] | None


def check_verdict(
    case: Case, layer: str, verdict: str, correct: Correct, labels: Sequence[str], blind: bool = False
) -> tuple[str, tuple[str, ...]]:
    """The verdict, and the values that it accepts. For a blind judge, the values decide the verdict."""
    if verdict.strip().lower() not in VERDICTS:
        raise unknown("verdict", verdict, VERDICTS)
    verdict = verdict.strip().lower()
    typed = [correct] if isinstance(correct, str | int) else correct or []
    accepted = tuple(dict.fromkeys(tidy_value(case, layer, str(each), labels) for each in typed if str(each).strip()))
    if blind and verdict in ("right", "wrong"):
        if not accepted:
            raise CorpusqaError(f"A blind judgement of '{case.form}' needs a value.", "Give one, or judge it doubtful.")
        verdict = verdict_for(case, accepted)
    elif verdict == "right" and not set(accepted) & set(case.offered):
        accepted = (*case.offered, *accepted)
    elif verdict == "wrong" and accepted == case.offered:
        cause = f"'{case.form}' is judged wrong, but the correction is what the corpus has: {', '.join(accepted)}."
        raise CorpusqaError(cause, "Judge it right, or give another value.")
    return verdict, accepted


def verdict_for(case: Case, accepted: Sequence[str]) -> str:
    return "right" if set(accepted) & set(case.offered) else "wrong"


def tidy_value(case: Case, layer: str, value: str, labels: Sequence[str]) -> str:
    value = normalize("NFC", value.strip())
    if layer == "head":
        head, words = number(value), len(case.context.forms)
        if head is None or head > words or head == case.word:
            raise CorpusqaError(
                f"'{value}' is not a head.", f"Give another word's number, up to {words}, or 0 for the root."
            )
        return str(head)
    value = features(value) if layer == "morph" else value
    alike = [label for label in labels if label.casefold() == value.casefold()]
    return alike[0] if len(alike) == 1 else value

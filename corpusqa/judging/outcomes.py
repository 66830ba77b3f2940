"""From judgements to what each case counts as."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from corpusqa.judging.concepts import OTHER_LEVEL, SOURCE_ERROR, Case, Disagreement, Judgement
from corpusqa.judging.kinds.kind import Kind

OUTCOMES = ("right", "wrong", "doubtful", "unresolved", "skipped", "apart")
POLICIES = ("apart", "judged")


class Outcome(NamedTuple):
    case: Case
    outcome: str
    accepted: tuple[str, ...]  # Empty where nobody said what is right.
    cause: str = ""


def outcome_of(kind: Kind, case: Case, verdict: str, accepted: tuple[str, ...]) -> Outcome:
    """The accepted values decide between right and wrong."""
    if verdict in ("doubtful", "skipped"):
        return Outcome(case, verdict, ())
    return Outcome(case, kind.outcome(case.offered, accepted), accepted)


def sets_apart(cause: str) -> bool:
    """Neither a fault in the text, nor what the scheme says elsewhere, is this layer's merit or error."""
    return cause.casefold() in (SOURCE_ERROR, OTHER_LEVEL)


def set_apart(outcome: Outcome) -> Outcome:
    marked = sets_apart(outcome.cause) and outcome.outcome != "skipped"
    return outcome._replace(outcome="apart") if marked else outcome


def outcomes(kind: Kind, cases: Sequence[Case], judgements: Iterable[Judgement]) -> list[Outcome]:
    """One for each case that was reached. An adjudication decides; without one, a disagreement is doubtful."""
    return [_settled(kind, cases[number - 1], *found) for number, found in _by_case(judgements).items()]


def disagreements(
    kind: Kind, cases: Sequence[Case], judgements: Iterable[Judgement], *, doubtful: bool = False
) -> list[Disagreement]:
    """The cases whose judges differ, open or settled. With `doubtful`, also those that all found doubtful."""
    found = []
    for number, (own, final) in _by_case(judgements).items():
        views = _views(kind, cases[number - 1], own)
        if _differ(kind, views) or (doubtful and any(view.outcome == "doubtful" for view in views)):
            found.append(Disagreement(cases[number - 1], own, final))
    return found


def _by_case(judgements: Iterable[Judgement]) -> dict[int, tuple[list[Judgement], Judgement | None]]:
    """The judges' own judgements of each case, and its last adjudication."""
    own, final = defaultdict(list), {}
    for judgement in judgements:
        if judgement.final:
            final[judgement.case] = judgement
        else:
            own[judgement.case].append(judgement)
    return {number: (own[number], final.get(number)) for number in sorted({*own, *final})}


def _views(kind: Kind, case: Case, judgements: list[Judgement]) -> list[Outcome]:
    views = [outcome_of(kind, case, judgement.verdict, judgement.accepted) for judgement in judgements]
    return [view for view in views if view.outcome != "skipped"] or views


def _differ(kind: Kind, views: list[Outcome]) -> bool:
    """A judge who names no correction does not contradict one who does. In a choice, "both" contradicts "first"."""
    correcting = [view for view in views if view.outcome == "wrong" or kind.by_word or kind.is_choice]
    corrections = {frozenset(view.accepted) for view in correcting if view.accepted}
    named = [set(view.accepted) for view in views if view.accepted]
    nothing_shared = bool(named) and not set.intersection(*named)
    return len({view.outcome for view in views}) > 1 or len(corrections) > 1 or nothing_shared


def _settled(kind: Kind, case: Case, own: list[Judgement], final: Judgement | None) -> Outcome:
    deciding = [final] if final else own
    views, causes = (
        _views(kind, case, deciding),
        {judgement.cause for judgement in deciding if judgement.verdict != "skipped"} - {""},
    )
    cause = causes.pop() if len(causes) == 1 else ""
    if not _differ(kind, views):
        return views[0]._replace(accepted=accepted_by_all(views), cause=cause)
    if shared := kind.undisputed([view.accepted for view in views]):
        return Outcome(case, kind.outcome(case.offered, shared), shared, cause=cause)
    return Outcome(case, "doubtful", ())


def accepted_by_all(views: Sequence[Outcome]) -> tuple[str, ...]:
    """Of the judges who named any value."""
    named = [view.accepted for view in views if view.accepted]
    return tuple(value for value in named[0] if all(value in values for values in named)) if named else ()

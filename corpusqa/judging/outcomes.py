"""From judgements to what each case counts as."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from corpusqa.judging.concepts import OTHER_LEVEL, SOURCE_ERROR, Case, Disagreement, Judgement

OUTCOMES = ("right", "wrong", "doubtful", "unresolved", "skipped", "apart")
POLICIES = ("apart", "judged")


class Outcome(NamedTuple):
    case: Case
    outcome: str
    accepted: tuple[str, ...]  # Empty where nobody said what is right.
    cause: str = ""


def outcome_of(case: Case, verdict: str, accepted: tuple[str, ...], offered: tuple[str, ...] = ()) -> Outcome:
    """The accepted values decide, where there are any. `offered` may be one feature of the case's."""
    offered = offered or case.offered
    if verdict in ("doubtful", "skipped"):
        return Outcome(case, verdict, ())
    if case.labels:
        return Outcome(case, "right" if set(accepted) == set(offered) else "wrong", accepted)
    if not set(accepted) & set(offered):
        return Outcome(case, "wrong", accepted)
    return Outcome(case, "unresolved" if len(offered) > 1 else "right", accepted)


def set_apart(outcome: Outcome) -> Outcome:
    """Neither a fault in the text, nor what the scheme says elsewhere, is this layer's merit or error."""
    marked = outcome.cause.casefold() in (SOURCE_ERROR, OTHER_LEVEL) and outcome.outcome != "skipped"
    return outcome._replace(outcome="apart") if marked else outcome


def outcomes(cases: Sequence[Case], judgements: Iterable[Judgement]) -> list[Outcome]:
    """One for each case that was reached. An adjudication decides; without one, a disagreement is doubtful."""
    return [_settled(cases[number - 1], *found) for number, found in _by_case(judgements).items()]


def disagreements(cases: Sequence[Case], judgements: Iterable[Judgement], doubtful: bool = False) -> list[Disagreement]:
    """The cases whose judges differ, open or settled. With `doubtful`, also those that all found doubtful."""
    return [
        Disagreement(cases[number - 1], own, final)
        for number, (own, final) in _by_case(judgements).items()
        for views in [_views(cases[number - 1], own)]
        if _differ(views) or (doubtful and any(view.outcome == "doubtful" for view in views))
    ]


def _by_case(judgements: Iterable[Judgement]) -> dict[int, tuple[list[Judgement], Judgement | None]]:
    """The judges' own judgements of each case, and its last adjudication."""
    own, final = defaultdict(list), {}
    for judgement in judgements:
        if judgement.final:
            final[judgement.case] = judgement
        else:
            own[judgement.case].append(judgement)
    return {number: (own[number], final.get(number)) for number in sorted({*own, *final})}


def _views(case: Case, judgements: list[Judgement]) -> list[Outcome]:
    views = [outcome_of(case, each.verdict, each.accepted) for each in judgements]
    return [view for view in views if view.outcome != "skipped"] or views


def _differ(views: list[Outcome]) -> bool:
    """A judge who names no correction does not contradict one who does."""
    corrections = {frozenset(view.accepted) for view in views if view.accepted and view.outcome == "wrong"}
    named = [set(view.accepted) for view in views if view.accepted]
    nothing_shared = bool(named) and not set.intersection(*named)
    return len({view.outcome for view in views}) > 1 or len(corrections) > 1 or nothing_shared


def _settled(case: Case, own: list[Judgement], final: Judgement | None) -> Outcome:
    deciding = [final] if final else own
    views, causes = _views(case, deciding), {each.cause for each in deciding if each.verdict != "skipped"} - {""}
    if _differ(views):
        return Outcome(case, "doubtful", ())
    named = [view.accepted for view in views if view.accepted]
    shared = tuple(value for value in (named[0] if named else ()) if all(value in each for each in named))
    return views[0]._replace(accepted=shared, cause=causes.pop() if len(causes) == 1 else "")

"""From judgements to what each case counts as."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from corpusqa.judging.concepts import Case, Judgement

OUTCOMES = ("right", "wrong", "doubtful", "unresolved", "skipped")


class Outcome(NamedTuple):
    case: Case
    outcome: str
    accepted: tuple[str, ...]  # Empty where nobody said what is right.


def outcome_of(case: Case, verdict: str, accepted: tuple[str, ...]) -> Outcome:
    """The accepted values decide, where there are any."""
    if verdict in ("doubtful", "skipped"):
        return Outcome(case, verdict, ())
    if not set(accepted) & set(case.offered):
        return Outcome(case, "wrong", accepted)
    return Outcome(case, "unresolved" if len(case.offered) > 1 else "right", accepted)


def outcomes(cases: Sequence[Case], judgements: Iterable[Judgement]) -> list[Outcome]:
    """One for each case that was reached. Where judges disagree, it is doubtful."""
    by_case = defaultdict(list)
    for judgement in judgements:
        by_case[judgement.case].append(outcome_of(cases[judgement.case - 1], judgement.verdict, judgement.accepted))
    return [_agreed(by_case[number]) for number in sorted(by_case)]


def _agreed(views: list[Outcome]) -> Outcome:
    views = [view for view in views if view.outcome != "skipped"] or views
    first = views[0]
    if any(view.outcome != first.outcome for view in views):
        return Outcome(first.case, "doubtful", ())
    named = [view.accepted for view in views if view.accepted]
    shared = tuple(value for value in (named[0] if named else ()) if all(value in each for each in named))
    return first._replace(accepted=shared)

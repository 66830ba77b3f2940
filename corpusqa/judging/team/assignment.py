"""Shares a sample's cases among annotators.

Only a case's number decides who gets it, and the numbers are in random order. So each annotator's share is a
random part of the sample, and so is whatever has been judged when the team stops.
"""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.tables import Displayable
from corpusqa.store.audit.database import fold_name, tidy_name


class TeamPlan(NamedTuple):
    annotators: list[str]
    overlap: float  # The share of cases with more than one judge.
    per_case: int  # The judges of each of those.


class Share(NamedTuple):
    """One annotator's work. With several layers, a case is judged once all of them are."""

    name: str
    cases: list[int]
    judged: int

    @property
    def remaining(self) -> int:
        return len(self.cases) - self.judged


@dataclass(frozen=True)
class TeamProgress(Displayable):
    sample: str
    n: int
    plan: TeamPlan | None
    annotators: list[Share]

    @property
    def shared(self) -> int:
        """The cases with more than one judge."""
        return sum(
            times > 1 for times in Counter(number for share in self.annotators for number in share.cases).values()
        )

    def share_of(self, name: str) -> Share:
        """Where no team is assigned, somebody who has not begun has all the cases to do."""
        untouched = Share(name, [] if self.plan else list(range(1, self.n + 1)), judged=0)
        return next((share for share in self.annotators if share.name == name), untouched)

    def to_dict(self) -> dict[str, Any]:
        return {
            "sample": self.sample,
            "n": self.n,
            "plan": self.plan and self.plan._asdict(),
            "shared": self.shared,
            "annotators": [share._asdict() | {"remaining": share.remaining} for share in self.annotators],
        }


def make_plan(annotators: str | Sequence[str], overlap: float, per_case: int) -> TeamPlan | None:
    typed = annotators.split(",") if isinstance(annotators, str) else annotators
    names = [tidy_name(name) for name in typed if name.strip()]
    if twice := [name for name, times in Counter(map(fold_name, names)).items() if times > 1]:
        raise CorpusqaError(f"'{twice[0]}' is named twice.", "Give each annotator a name of their own.")
    if len(names) == 1 and re.search(r";| (and|&) ", names[0]):
        raise CorpusqaError(f"'{names[0]}' looks like several people.", "Put commas between their names.")
    if not 0 <= overlap <= 1:
        raise CorpusqaError(f"An overlap of {overlap:g} is not a share.", "Give one from 0 to 1, such as 0.2 for 20%.")
    if not 2 <= per_case <= max(len(names), 2):
        cause = f"A shared case cannot go to {per_case} of the {len(names)} annotators."
        raise CorpusqaError(cause, "Give at least 2, and no more than there are annotators.")
    return TeamPlan(names, overlap if len(names) > 1 else 0, per_case) if names else None


def share_out(plan: Mapping[str, Any], size: int, held: Mapping[int, set[str]]) -> dict[int, set[str]]:
    """The judges of each case. Those in `held` stay; each free place goes to whoever has had fewest so far."""
    names, overlap, per_case = TeamPlan(**plan)
    load, shared, together = Counter[str](), Counter[str](), Counter[tuple[str, str]]()
    found = {}
    for number in range(1, size + 1):
        # Shared cases come at even steps from the first, so that agreement shows early.
        is_shared = math.ceil(number * overlap - 1e-9) > math.ceil((number - 1) * overlap - 1e-9)
        judges = found[number] = set(held.get(number, ()))
        while len(judges) < (per_case if is_shared else 1):
            # A shared case goes to who has shared least, and least with these judges, so that the pairs vary.
            met = {name: sum(together[name, other] for other in judges) for name in names}
            rank = {
                name: (shared[name] if is_shared else 0, met[name], load[name], -shared[name])
                for name in names
                if name not in judges
            }
            judges.add(min(rank, key=rank.__getitem__))
        load.update(judges)
        if len(judges) > 1:
            shared.update(judges)
            together.update((judge, other) for judge in judges for other in judges)
    return found

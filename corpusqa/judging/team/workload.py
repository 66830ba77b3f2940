"""Who judges which case of a sample next, and whether they see the corpus's values."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from corpusqa.core.errors import CorpusqaError
from corpusqa.judging.concepts import Case
from corpusqa.judging.stored import StoredSample
from corpusqa.judging.team.assignment import Share, TeamPlan, TeamProgress, make_plan, share_out
from corpusqa.judging.team.roster import Team

if TYPE_CHECKING:
    from corpusqa.judging.queues.ranking import Queue


class Workload:
    def __init__(self, sample: StoredSample) -> None:
        self.sample, self.team = sample, Team(sample.audit)

    def assign(self, annotators: str | Sequence[str], overlap: float, per_case: int) -> None:
        plan = make_plan(annotators, overlap, per_case)
        self.team.store.assign(self.sample.family, plan and plan._asdict(), share_out)

    @property
    def plan(self) -> TeamPlan | None:
        plan = self.team.store.plan(self.sample.family)
        return TeamPlan(**plan) if plan else None

    @property
    def assignment(self) -> dict[str, list[int]]:
        return self.team.store.assignment(self.sample.family, share_out)

    def progress(self) -> TeamProgress:
        assignment, siblings = self.assignment, self.sample.siblings
        layers_judged = Counter(
            (judgement.by, judgement.case)
            for sibling in siblings
            for judgement in sibling.judgements()
            if judgement.verdict != "skipped"
        )
        layers_asked = Counter(case.number for sibling in siblings for case in sibling.asked(sibling.cases))
        size, shares = self.sample.size, []
        for name in dict.fromkeys([*assignment, *(by for by, _ in layers_judged)]):
            own = assignment.get(name, []) if assignment else range(1, size + 1)
            numbers = sorted({*own, *(number for by, number in layers_judged if by == name)})
            done = sum(layers_judged[name, number] >= layers_asked[number] for number in numbers)
            shares.append(Share(name, numbers, done))
        return TeamProgress(sample=self.sample.name, n=size, plan=self.plan, annotators=shares)

    def cases_for(self, by: str) -> list[Case]:
        return self._cases_for(by, {judgement.case for judgement in self.sample.judgements(by)})

    def _cases_for(self, by: str, judged: set[int]) -> list[Case]:
        sample, assignment = self.sample, self.assignment
        if not assignment:
            return sample.asked(sample.cases)
        name = self.team.name(by)
        if name not in assignment and not judged:
            raise self.not_in_team(name)
        cases = sample.cases
        return sample.asked([cases[number - 1] for number in sorted(judged.union(assignment.get(name, ())))])

    def not_in_team(self, name: str) -> CorpusqaError:
        team = ", ".join(self.plan.annotators if self.plan else [])
        hint = f"Its annotators are {team}. To change the team, use `corpusqa assign`."
        return CorpusqaError(f"No case of {self.sample.name} is assigned to {name}.", hint)

    def pending(self, by: str, layers: Sequence[StoredSample] = ()) -> list[Case]:
        """`layers` are siblings to go through together. By default, it is this sample alone."""
        waiting, skipped = [], []
        for sample in layers or [self.sample]:
            verdicts = {judgement.case: judgement.verdict for judgement in sample.judgements(by)}
            waiting += [case for case in Workload(sample)._cases_for(by, set(verdicts)) if case.number not in verdicts]
            skipped += [sample.case(number) for number, verdict in verdicts.items() if verdict == "skipped"]
        if self.sample.of_suspects:
            asked = {sample.layer for sample in layers or [self.sample]}
            numbers = dict.fromkeys(number for number, layer in self.queue.likeliest() if layer in asked)
            ranks = {number: at for at, number in enumerate(numbers)}
            waiting.sort(key=lambda case: (ranks.get(case.number, math.inf), case.number))
        return waiting + skipped

    @cached_property
    def queue(self) -> Queue:
        from corpusqa.judging.queues.ranking import Queue

        return Queue(self.sample.siblings)

    @property
    def is_blind(self) -> bool:
        """Whether it has been handed out blind, in a sheet or on the page, or holds a blind judgement."""
        store = self.team.store
        if self.sample.kind.is_choice:
            return False
        return bool(store.setting(f"blind {self._first_name}", False)) or store.has_blind_judgements(self.sample.family)

    @cached_property
    def _first_name(self) -> str:
        return self.sample.siblings[0].name

    def settle_blind(self, blind: bool | None) -> bool:
        """One look at the corpus's values cannot be taken back, so once blind, a sample is blind by default."""
        if self.sample.kind.is_choice:  # The judge must see both values, and is never told whose they are.
            return False
        if blind and not self.is_blind:
            self.team.store.change(f"blind {self._first_name}", True)
        return self.is_blind if blind is None else blind

    def invite(self, names: Sequence[str], *, blind: bool | None = None) -> None:
        """Put the sample on these people's lists of work. `blind=False` shows them a blind sample's values."""
        is_excepted = not self.settle_blind(blind) and self.is_blind
        invited = self._invited()
        changed = invited | {self.team.name(name): is_excepted for name in names}
        if changed != invited:
            self.team.store.change(f"invited {self._first_name}", changed)

    def _invited(self) -> dict[str, bool]:
        """By name, whether that person sees the corpus's values although the sample is blind."""
        shown = self.team.store.database.renamings()
        return {shown[name]: sees for name, sees in self.team.store.setting(f"invited {self._first_name}", {}).items()}

    def is_blind_for(self, by: str) -> bool:
        return self.is_blind and not self._invited().get(by, False)

    def is_open_to(self, by: str) -> bool:
        """A team's sample is open to its members. Any other is open to whoever was invited to it, or has begun it."""
        if plan := self.plan:
            return by in plan.annotators
        return by in self._invited() or any(sibling.judgements(by) for sibling in self.sample.siblings)

    @property
    def causes(self) -> list[str]:
        """What an error in this layer may be put down to."""
        return list(dict.fromkeys([*self.sample.kind.causes, *self.team.causes]))

"""How often a program that was entered as a judge accepts the corpus's values.

Two programs share many of their errors, so this is no accuracy. It therefore has none of a score's other figures.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from corpusqa.judging.outcomes import Outcome
from corpusqa.judging.scoring.basis import Basis
from corpusqa.judging.scoring.choice_score import whose
from corpusqa.judging.scoring.score import Score
from corpusqa.judging.scoring.tally import Key, RatioTally
from corpusqa.judging.word_outcomes import UNMATCHED, word_outcomes
from corpusqa.stats.estimates import Estimate


class ProgramAgreement(Score):
    leads_with_accuracy = is_about_quality = False
    _FIGURES = ("names",)

    def __init__(self, basis: Basis, reached: list[Outcome]) -> None:
        super().__init__(replace(basis, marked="judged"), reached)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The corpus, or the two of a choice."""
        return self.basis.scope.names if self.basis.scope else (self.basis.corpus,)

    def _estimates(self) -> dict[Key, Estimate]:
        basis = self.basis
        tally = RatioTally(basis.strata, self._by_stratum(self._reached), exhaustible=not basis.question.over_types)
        self._weights = tally.strata.weights.tolist()
        for judged in self.outcomes:
            for name, agreed, others in self._counted(judged):
                tally.add_cluster(("agrees", name), judged.case, agreed, others)
                for _, part in self._part(judged.case):
                    tally.add_cluster(("agrees in part", part, name), judged.case, agreed, others)
        return tally.estimates()

    def _counted(self, judged: Outcome) -> Iterator[tuple[str, int, int]]:
        """By layer, or by annotation in a choice: how many of a case's values were accepted, and how many were not."""
        kind = self.basis.question.kind
        if kind.is_choice:
            for side, name in zip("ab", self.names, strict=True):
                is_accepted = whose(judged) in (side, "both")
                yield name, int(is_accepted), int(not is_accepted)
            return
        for layer, words in word_outcomes(kind, judged).items():
            counts = Counter(word.outcome for word in words if word.outcome != UNMATCHED)
            yield layer, counts["right"], counts.total() - counts["right"]

    def _with_verdict(self, estimate: Estimate, worst: Estimate, best: Estimate) -> Estimate:
        """Agreement settles nothing."""
        return estimate

    @property
    def agreements(self) -> dict[str, Estimate]:
        """By layer, or in a choice by annotation. A doubtful or skipped case is no agreement."""
        return self._named("agrees")

    @property
    def agreements_by_part(self) -> dict[str, dict[str, Estimate]]:
        found: dict[str, dict[str, Estimate]] = {}
        for (scope, *rest), estimate in sorted(self._found.items()):
            if scope == "agrees in part":
                found.setdefault(str(rest[0]), {})[str(rest[1])] = estimate
        return found

    @cached_property
    def is_repair(self) -> bool:
        return False

    def _own_json(self) -> dict[str, Any]:
        found = {"program": self.basis.program, "program_agreement": self.agreements}
        return found | ({"program_agreement_by_part": self.agreements_by_part} if self.basis.split else {})

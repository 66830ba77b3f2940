"""A query's audit that compares groups: could errors of annotation explain the differences between their rates?"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from corpusqa.judging.outcomes import Outcome
from corpusqa.judging.scoring.basis import Basis
from corpusqa.judging.scoring.group_rates import Contrast, GroupFigures, GroupRates, groups_in
from corpusqa.judging.scoring.query_score import YES, QueryScore
from corpusqa.judging.scoring.tally import Key, RatioTally
from corpusqa.judging.strata import Group, Stratum
from corpusqa.stats.estimates import Estimate
from corpusqa.stats.verdicts import verdict_on
from corpusqa.store.corpus.file import CorpusFile


def query_score(basis: Basis, reached: list[Outcome], corpus: Callable[[], CorpusFile] | None = None) -> QueryScore:
    """The groups' sizes are known only for the whole sample, in the version that it was drawn from."""
    key = basis.question.split
    if key and reached and not (basis.only or basis.origin):
        return ContrastScore(replace(basis, split=basis.split or key), reached, corpus)
    return QueryScore(basis, reached, corpus)


class ContrastScore(QueryScore):
    """Recall and the corrected frequency come from the same model as the groups' rates, so that they all agree."""

    _FIGURES = ("by_group",)
    by_group: GroupFigures

    def _count(self, tally: RatioTally) -> None:
        super()._count(tally)
        if self.basis.split == self.basis.question.split:
            for group in self.compared:
                tally.confine(("part", group.name), partial(_holds_hits_of, group))

    def _figures(self) -> dict[Key, Estimate]:
        counts = np.zeros((3, len(self.basis.strata)))
        real, unreal, undecided = counts
        for case, outcome, accepted, _ in self._reached:
            if outcome in ("right", "wrong"):
                (real if YES in accepted else unreal)[case.stratum] += 1
            elif outcome != "apart":
                undecided[case.stratum] += 1
        self.by_group = GroupRates(self.basis.strata, real=real, unreal=unreal, undecided=undecided).figures()
        found = super()._figures()
        found.pop(("recall",), None)
        if self.is_reached and self.by_group.recall:
            found["recall",] = self.by_group.recall
        return found

    @property
    def compared(self) -> list[Group]:
        return groups_in(self.basis.strata)

    @property
    def is_reached(self) -> bool:
        """Whether every group has a decided case. Until then the figures would be the model's guess alone."""
        return all(rate.n or rate.low == rate.high for rate in self.by_group.rates)

    @property
    def recalls(self) -> list[Estimate | None]:
        """Of each group."""
        threshold = self.basis.threshold
        return [
            replace(recall, verdict=verdict_on(recall, threshold)) if recall and self.is_reached else None
            for recall in self.by_group.recalls
        ]

    @property
    def frequency(self) -> Estimate | None:
        return self.by_group.total if self.is_reached else None

    @property
    def contrasts(self) -> list[Contrast]:
        return self.by_group.contrasts if self.is_reached else []

    @property
    def trend(self) -> Contrast | None:
        return self.by_group.trend if self.is_reached else None

    def _own_json(self) -> dict[str, Any]:
        groups, figures = self.compared, self.by_group

        def named(contrast: Contrast) -> dict[str, Any]:
            return {"a": groups[contrast.a].name, "b": groups[contrast.b].name, **contrast.ratio.to_dict()}

        rates = {
            group.name: {
                "words": group.words,
                "hits": group.hits,
                "raw": group.hits / group.words,
                "corrected": rate if self.is_reached else None,
                "recall": recall,
            }
            for group, rate, recall in zip(groups, figures.rates, self.recalls, strict=True)
        }
        own = {"rates": rates, "contrasts": list(map(named, self.contrasts)), "trend": self.trend and named(self.trend)}
        return super()._own_json() | own


def _holds_hits_of(group: Group, stratum: Stratum) -> bool:
    return stratum.group == group and not stratum.is_net

"""A query's precision, its recall within the net, and the corrected frequency."""

import math
from dataclasses import replace
from functools import cached_property
from typing import Any

from corpusqa.judging.concepts import Case
from corpusqa.judging.outcomes import Outcome
from corpusqa.judging.question import EVERY_WORD
from corpusqa.judging.scoring.basis import LabelScore, within
from corpusqa.judging.scoring.score import Score
from corpusqa.judging.scoring.tally import Key, RatioTally
from corpusqa.judging.strata import Stratum
from corpusqa.stats.estimates import Estimate, scaled
from corpusqa.stats.figures import bounds_sentence, count, figure, plural, roughly
from corpusqa.stats.verdicts import verdict_on_all

YES, NO = "yes", "no"


class _PrecisionAlone(LabelScore):
    """With no net, nobody asked for recall."""

    @property
    def verdict(self) -> str:
        return verdict_on_all([self.precision])


class QueryScore(Score):
    leads_with_accuracy = False

    def _count(self, tally: RatioTally) -> None:
        for judged in self.outcomes:
            hit = YES in judged.case.offered
            self._count_claims(tally, judged, right=hit and YES in judged.accepted, claims=hit)
            tally.add(("real", "worst"), judged.case, YES in judged.accepted)
            tally.add(("real", "best"), judged.case, YES in judged.accepted or not judged.accepted)
        tally.confine_all(lambda key: key[0] == "part", _holds_hits)

    def _as_wrong(self, case: Case) -> Outcome:
        return Outcome(case, "wrong", (NO,) if YES in case.offered else (YES,))

    def _estimates(self) -> dict[Key, Estimate]:
        found = super()._estimates() | self._figures()
        if self.basis.origin and ("precision",) in found:
            found["precision",] = self.basis.origin.allowing_for_new(found["precision",])
        return found

    def _figures(self) -> dict[Key, Estimate]:
        """A doubtful case leaves its weight to its own stratum: a net's words are no guide to the hits."""
        basis = self.basis
        decided = [judged for judged in self._reached if judged.outcome in ("right", "wrong")]
        counts = self._by_stratum(decided)
        tally = RatioTally(basis.strata, counts, exhaustible=True)
        for case, _, accepted, _ in decided:
            hit, real, inside = YES in case.offered, YES in accepted, within(case, basis.only)
            tally.add(("real", "all"), case, real and inside)
            if hit and inside:
                tally.add(("precision",), case, real)
            if real and inside:
                tally.add(("recall",), case, hit)
        if not basis.origin:
            tally.confine(("precision",), _holds_hits)
            tally.separate(("recall",), _holds_hits)
        # Until every stratum has been reached, nothing can be said of the whole.
        return {key: estimate for key, estimate in tally.estimates().items() if all(counts) or key == ("precision",)}

    @property
    def hits(self) -> int | None:
        """How many words the query finds, where the sample knows that exactly."""
        if self.basis.only or self.basis.origin:
            return None
        return round(sum(stratum.stands_for for stratum in self.basis.strata if _holds_hits(stratum)))

    @property
    def precision(self) -> Estimate | None:
        return self._found.get(("precision",))

    @property
    def recall(self) -> Estimate | None:
        return self._found.get(("recall",)) if self.basis.question.net else None

    @property
    def frequency(self) -> Estimate | None:
        """How many real cases the hits and the net hold. This is a count, not a fraction."""
        if (share := self._found.get(("real", "all"))) is None:
            return None
        found = scaled(share, self.basis.population)
        if not self.undecided:
            return found
        fewest, most = (scaled(self._found["real", end], self.population) for end in ("worst", "best"))
        return replace(found, low=min(found.low, fewest.low), high=max(found.high, most.high))

    @property
    def main_figures(self) -> dict[str, Estimate | None]:
        if self.basis.question.net:
            return {"precision": self.precision, "recall": self.recall}
        return {"precision": self.precision}

    @cached_property
    def by_label(self) -> dict[str, LabelScore]:
        return {YES: (LabelScore if self.basis.question.net else _PrecisionAlone)(self.precision, self.recall)}

    @property
    def _has_own_net(self) -> bool:
        """Otherwise misses were sought among all words, or not at all."""
        return self.basis.question.net not in ("", EVERY_WORD)

    @property
    def measures(self) -> dict[str, Estimate]:
        found = {"Precision": self.precision, "Recall within the net" if self._has_own_net else "Recall": self.recall}
        return {name: estimate for name, estimate in found.items() if estimate}

    @property
    def statements(self) -> list[str]:
        said = [] if self.hits is None else [f"The query finds {plural(self.hits, 'word')}."]
        if self.precision:
            said.append(f"Precision, the share of its hits that are real cases, is {figure(self.precision)}.")
        if self.recall:
            cases = "the real cases in the net" if self._has_own_net else "all real cases"
            said.append(f"Recall, the share of {cases} that it finds, is {figure(self.recall)}.")
        if real := self.frequency:
            size = count(round(real.estimate))
            if real.low < real.high:
                limits = f"{roughly(real.low, 3, math.floor)} to {roughly(real.high, 3, math.ceil)}"
                size = f"about {roughly(real.estimate, 3)} (95% interval {limits})"
            holder = "the net holds" if self._has_own_net else "these texts hold"
            lead = f"Corrected frequency: {holder}" if self.basis.question.net else "The hits hold"
            said.append(f"{lead} {size} real cases.")
        if self.undecided and real:
            fewest, most = (self._found["real", end].estimate * self.population for end in ("worst", "best"))
            said.append(
                bounds_sentence(f"{roughly(fewest, 3)} real cases", roughly(most, 3), ends=("not real", "real"))
            )
        if not self.basis.question.net:
            said.append("What it misses is unknown, since no wider net was judged.")
        elif not real:
            said.append("Recall and the corrected frequency need a verdict in each stratum.")
        return said + super().statements

    def _own_json(self) -> dict[str, Any]:
        question = self.basis.question
        figures = {name: getattr(self, name) for name in ("hits", "precision", "recall", "frequency")}
        return {"where": question.where, "net": question.net or None, **figures}


def _holds_hits(stratum: Stratum) -> bool:
    return not stratum.is_net

"""Which of two annotations is better: the difference in their accuracy, from the words on which they differ."""

import math
from collections import Counter
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from corpusqa.core.model import Column, Ints
from corpusqa.judging.concepts import Case
from corpusqa.judging.outcomes import Outcome
from corpusqa.judging.pairs.leanings import STRATA
from corpusqa.judging.pairs.scope import ComparedWords
from corpusqa.judging.scoring.score import UNDECIDED, Score
from corpusqa.judging.scoring.tally import Key
from corpusqa.stats.balance import LOSS, TIE, WIN, balance, judged_to_settle
from corpusqa.stats.estimates import Estimate, scaled
from corpusqa.stats.figures import rounded
from corpusqa.stats.verdicts import RELIABLE, UNSETTLED

_FEWEST_MORE = 10
FEWEST_FOR_FORECAST = 30  # A few lucky cases would promise an early end.
_RESULTS = {"a": WIN, "b": LOSS, "both": TIE, "neither": TIE, "apart": TIE}


class KindOfChange(NamedTuple):
    a: str
    b: str
    words: int  # In the corpus.
    net: Estimate  # How many more of those words A has right than B.

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {"net": self.net.to_dict()}


class ChoiceScore(Score):
    """A is the sample's own corpus, and B the one that it was drawn against."""

    leads_with_accuracy = is_about_quality = False
    _FIGURES = ("names", "answers", "compared", "differing")

    @property
    def _scope(self) -> ComparedWords:
        assert self.basis.scope
        return self.basis.scope

    @cached_property
    def names(self) -> tuple[str, str]:
        return self._scope.names

    @cached_property
    def compared(self) -> int:
        """The words that both have."""
        return self._scope.words

    @cached_property
    def differing(self) -> int:
        return len(self._scope.positions)

    @property
    def population(self) -> int:
        return self.differing

    @property
    def best_possible(self) -> float:
        return self.differing / self.compared if self.compared else 0

    @cached_property
    def answers(self) -> dict[str, int]:
        """How many cases had each answer, without the weights."""
        counts = Counter(map(whose, self.outcomes))
        return {answer: counts[answer] for answer in (*_RESULTS, *UNDECIDED)}

    def _as_right(self, case: Case) -> Outcome:
        return Outcome(case, "right", (case.own_value,))

    def _as_wrong(self, case: Case) -> Outcome:
        return Outcome(case, "right", tuple(value for value in case.offered if value != case.own_value))

    def _estimates(self) -> dict[Key, Estimate]:
        """Every differing word had the same chance, so pooled samples are one sample of their distinct words."""
        self._weights, scope = [], self._scope
        by_word = {judged.case.position: whose(judged) for judged in self.outcomes if judged.outcome not in UNDECIDED}
        results = np.full(self.differing, -1)
        results[scope.positions.searchsorted(list(by_word))] = [_RESULTS[answer] for answer in by_word.values()]
        found: dict[Key, Estimate] = {}
        for whole in self._balances(Column([""], np.zeros(self.differing, np.int8)), results).values():
            found["difference",] = scaled(whole, 1 / self.compared)
        if self.basis.split:
            for part, net in self._balances(scope.parts, results).items():
                found["part", part] = scaled(net, 1 / scope.compared[part])
        sizes = scope.changes.totals(np.ones(self.differing, np.int8))
        for change, net in self._balances(scope.changes, results).items():
            found["change", *change] = net
            found["change size", *change] = replace(net, estimate=sizes[change], low=sizes[change], high=sizes[change])
        return found

    def _balances(self, groups: Column[Any], results: Ints) -> dict[Any, Estimate]:
        """For each group of the differing words that has a judged one."""
        cells, judged = groups.codes.astype(np.int64) * STRATA + self._scope.strata, results >= 0
        sizes = np.bincount(cells, minlength=len(groups.values) * STRATA).reshape(-1, STRATA)
        counts = np.bincount(cells[judged] * 3 + results[judged], minlength=sizes.size * 3).reshape(-1, STRATA, 3)
        return {
            groups.values[code]: net
            for code in np.unique(groups.codes[judged]).tolist()
            if (net := balance(sizes[code], counts[code]))
        }

    def _with_verdict(self, estimate: Estimate, worst: Estimate, best: Estimate) -> Estimate:
        """It is reliable if its sign is known. The worst case gives every undecided word to B, and the best to A."""
        low, high = (worst.low, best.high) if self.undecided else (estimate.low, estimate.high)
        low, high = min(low, estimate.estimate), max(high, estimate.estimate)
        estimate = replace(estimate, low=low, high=high)
        if low == high or ((low > 0 or high < 0) and not estimate.too_few):
            return replace(estimate, verdict=RELIABLE)
        more = None
        if estimate.n >= FEWEST_FOR_FORECAST and (worst.estimate * best.estimate > 0 or not self.undecided):
            nearest = min(worst, best, key=lambda found: abs(found.estimate))
            wanted = max(judged_to_settle(nearest, self.differing) - nearest.n, _FEWEST_MORE)
            more = min(rounded(wanted, rounding=math.ceil), self.unjudged) or None
        return replace(estimate, verdict=UNSETTLED, more=more)

    @cached_property
    def unjudged(self) -> int:
        return max(self.differing - len({judged.case.position for judged in self.outcomes}), 0)

    @property
    def difference(self) -> Estimate | None:
        """A's accuracy minus B's, over the words that both have."""
        return self._found.get(("difference",))

    @property
    def main_figures(self) -> dict[str, Estimate | None]:
        return {"difference": self.difference}

    @cached_property
    def more(self) -> int | None:
        return self.difference.more if self.difference else None

    @cached_property
    def is_repair(self) -> bool:
        return False

    @property
    def better(self) -> str | None:
        """The name of the annotation that is shown to be better, if either is."""
        if not self.difference or self.verdict != RELIABLE or not self.difference.estimate:
            return None
        return self.names[self.difference.estimate < 0]

    @property
    def parts(self) -> dict[str, Estimate]:
        """The difference by `split`."""
        return {part: replace(found, more=None) for part, found in super().parts.items()}

    @property
    def changes(self) -> list[KindOfChange]:
        """Those of which some word was judged, the commonest first."""
        found = []
        for (scope, *change), net in self._found.items():
            if scope == "change":
                (a, b), size = map(str, change), self._found["change size", *change]
                found.append(KindOfChange(a, b, words=round(size.estimate), net=replace(net, more=None)))
        return sorted(found, key=lambda change: (-change.words, change.a, change.b))

    def _own_json(self) -> dict[str, Any]:
        figures = ("difference", "better", "best_possible", "compared", "differing", "answers", "changes")
        names = {"against": self.basis.question.against[0], "names": list(self.names)}
        return names | {name: getattr(self, name) for name in figures}


def whose(judged: Outcome) -> str:
    """Whose value was accepted: a, b, both or neither. Otherwise the outcome, such as doubtful."""
    if judged.outcome not in ("right", "wrong"):
        return judged.outcome
    fitting = set(judged.accepted) & set(judged.case.offered)
    if len(fitting) == 1:
        return "a" if judged.case.own_value in fitting else "b"
    return "both" if fitting else "neither"

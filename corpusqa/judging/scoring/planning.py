"""How many more judgements a score needs to be as precise as wanted."""

import math
from collections import Counter
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.tables import Displayable
from corpusqa.judging.scoring.score import Score
from corpusqa.stats.balance import judged_for_reach
from corpusqa.stats.estimates import Estimate
from corpusqa.stats.planning import Forecast


@dataclass(frozen=True, kw_only=True)
class Needed(Displayable):
    """Widths are fractions, from the lower limit to the upper. A count is None if no number would do."""

    width: float
    current: float
    more: int | None  # If the accuracy stays as estimated.
    cautious: int | None  # If it turns out to be `hardest`.
    hardest: float  # The accuracy within today's interval that takes most judgements.
    waiting: int  # Cases that are drawn and not yet judged.
    of: str = "accuracy"  # The figure whose interval it is.

    @property
    def top_up(self) -> int:
        return max((self.more or 0) - self.waiting, 0)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"top_up": self.top_up}


def check_width(width: float) -> None:
    if not 0 < width < 1:
        raise CorpusqaError("An interval's width lies between 0 and 100%.", "For ±2.5 points, give 5% (0.05).")


def needed(score: Score, width: float) -> Needed:
    basis, accuracy = score.basis, score.accuracy
    check_width(width)
    if basis.program:
        raise CorpusqaError(f"{basis.program} is a program, and gives no accuracy.", "Have people judge a few cases.")
    if basis.only or basis.origin or basis.pooled:
        cause = "a part of the sample" if basis.only else "a pool" if basis.pooled else "a sample that was carried over"
        raise CorpusqaError(
            f"More cases cannot be drawn for {cause}.", "Draw a sample of those words, and judge a few."
        )
    if accuracy is None and not any(score.main_figures.values()):
        raise CorpusqaError("No case is right or wrong yet, so there is nothing to plan from.", "Judge a few first.")
    waiting = basis.drawn - len(score.outcomes) - len(basis.unmatched)
    if aimed_at := _aimed_at(score):
        name, widest = max(aimed_at.items(), key=lambda item: item[1].high - item[1].low)
        current, judged_now = widest.high - widest.low, len(score.outcomes)
        further = min(max(math.ceil(judged_now * ((current / width) ** 2 - 1)), 0), score.population - judged_now)
        if basis.question.against:  # The differences are few, so a sample is soon a good part of them.
            further = max(math.ceil(judged_for_reach(width / 2, widest, score.population) - widest.n), 0)
        return Needed(
            width=width,
            current=current,
            more=further,
            cautious=further,
            hardest=widest.estimate,
            waiting=waiting,
            of=name,
        )
    assert accuracy
    counts = Counter((outcome.outcome, outcome.case.stratum) for outcome in score.outcomes)
    by_outcome = {name: np.array([counts[name, at] for at in range(len(basis.strata))], float) for name in score.counts}
    sizes, judged = (
        np.array([stratum.size for stratum in basis.strata], float),
        np.sum(list(by_outcome.values()), axis=0),
    )
    forecast = Forecast(
        sizes, judged, right=by_outcome["right"], wrong=by_outcome["wrong"], exhaustible=not basis.question.over_types
    )
    more, hardest = forecast.needed(width), min(max(accuracy.low, 0.5), accuracy.high)
    forecast.shift(accuracy.estimate, hardest)
    cautious = forecast.needed(width) if more else more
    cautious, current = cautious and max(cautious, more or 0), accuracy.high - accuracy.low
    return Needed(width=width, current=current, more=more, cautious=cautious, hardest=hardest, waiting=waiting)


def _aimed_at(score: Score) -> dict[str, Estimate]:
    """Where a sample is not about accuracy. These intervals narrow with the square root of the cases."""
    if not score.leads_with_accuracy:
        return {name: estimate for name, estimate in score.main_figures.items() if estimate}
    found = {label: score.by_label[label].precision for label in score.basis.question.labels if label in score.by_label}
    return {f"precision of {label}": estimate for label, estimate in found.items() if estimate}

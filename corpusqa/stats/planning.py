"""How many judgements an interval of a wanted width needs."""

from bisect import bisect_left

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Floats
from corpusqa.stats.estimates import Estimate, Strata, ratios

_ASSUMED = 0.85  # The precision to plan for, before anything has been judged.


def check_width(width: float) -> None:
    if not 0 < width < 1:
        raise CorpusqaError("An interval's width lies between 0 and 100%.", "For ±2.5 points, give 5% (0.05).")


class Forecast:
    """The interval that more judgements would give, if each stratum's rates stayed as they are."""

    def __init__(self, sizes: Floats, judged: Floats, right: Floats, wrong: Floats, exhaustible: bool = True) -> None:
        """The arguments count, for each stratum, its words and its cases. Some judged cases are neither."""
        self.sizes, self.judged, self.exhaustible = sizes, judged, exhaustible
        seen = judged > 0
        # A stratum that the review has not reached is taken to be like the others.
        self.right = np.where(seen, right / np.maximum(judged, 1), right.sum() / judged.sum())
        self.wrong = np.where(seen, wrong / np.maximum(judged, 1), wrong.sum() / judged.sum())
        self.shares = np.where(seen, judged, judged.sum() * sizes / sizes.sum())
        self.room = int((sizes - judged).sum())

    def shift(self, accuracy: float, to: float) -> None:
        """Suppose another accuracy: the same share of every stratum's right (or wrong) cases changes sides."""
        if to < accuracy:
            moved = self.right * (1 - to / accuracy)
        elif accuracy < 1:
            moved = -self.wrong * (1 - (1 - to) / (1 - accuracy))
        else:
            return
        self.right, self.wrong = self.right - moved, self.wrong + moved

    def after(self, more: int) -> Estimate | None:
        judged, left = self.judged.copy(), float(more)
        while left > 1e-9 and (open := judged < self.sizes).any():  # What a full stratum cannot take goes to the rest.
            grown = np.minimum(judged + left * self.shares * open / (self.shares @ open), self.sizes)
            judged, left = grown, left - float((grown - judged).sum())
        strata = Strata(self.sizes, judged, (judged >= self.sizes - 1e-6) & self.exhaustible)
        return ratios(strata, (self.right * judged)[None, :], (self.wrong * judged)[None, :])[0]

    def needed(self, width: float) -> int | None:
        """The fewest further judgements. None if judging every word would not do."""

        def enough(more: int) -> bool:
            found = self.after(more)
            return found is not None and found.high - found.low <= width + 1e-12

        more = bisect_left(range(self.room + 1), True, key=enough)
        return more if more <= self.room else None


def cases_for(width: float, size: int) -> int:
    """How many of `size` words to judge, for an interval of this width on their precision."""
    judged = np.ones(1)  # One stratum, with a single case that has the assumed rates.
    forecast = Forecast(size * judged, judged, right=_ASSUMED * judged, wrong=(1 - _ASSUMED) * judged)
    return 1 + (forecast.needed(width) or 0)

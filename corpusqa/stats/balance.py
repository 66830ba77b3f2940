"""The balance of wins and losses among the words on which two annotations differ, from a sample of those words."""

import math

import numpy as np

from corpusqa.core.model import Floats
from corpusqa.stats.estimates import Estimate
from corpusqa.stats.verdicts import DEVIATE, DEVIATE_WITH_POWER

WIN, LOSS, TIE = range(3)
_FEWEST_IN_STRATUM = 5


def balance(sizes: Floats, counts: Floats) -> Estimate | None:
    """Wins less losses, in words. Each stratum has a size, and a row of `counts` with its wins, losses and ties.

    All words must have had the same chance to be judged. The judged words are known, so only the others are
    estimated. For the interval, one win and one loss are added (Bonett and Price's adjustment), and shared out among
    the strata. Alone, that covered 94% to 95% in simulation. So the spread has Bessel's correction, and the interval
    reaches further by half of what one judged word stands for (a continuity correction).
    """
    if not counts.any():
        return None
    sizes, counts = sizes[sizes > 0], counts[sizes > 0]
    if (counts.sum(axis=1) < np.minimum(sizes, _FEWEST_IN_STRATUM)).any():
        sizes, counts = sizes.sum(keepdims=True), counts.sum(axis=0, keepdims=True)
    judged, net = counts.sum(axis=1), counts[:, WIN] - counts[:, LOSS]
    unseen, added = sizes - judged, 2 * sizes / sizes.sum()
    mean = net / (judged + added)
    spread = (counts[:, WIN] + counts[:, LOSS] + added) / (judged + added) - mean**2
    spread *= (judged + added) / (judged + added - 1)
    # The error of the stratum's mean, and the scatter of the unseen words around that mean.
    variance = spread * unseen * (1 + unseen / (judged + added))
    centre = float(net.sum() + unseen @ mean)
    reach = DEVIATE * math.sqrt(variance.sum()) + float(unseen.sum() / judged.sum()) / 2
    point = float(sizes @ (net / judged))
    low = max(min(centre - reach, point), float(net.sum() - unseen.sum()))
    high = min(max(centre + reach, point), float(net.sum() + unseen.sum()))
    return Estimate(point, low, high, n=int(judged.sum()), hits=int(counts[:, WIN].sum()))


def judged_for_reach(reach: float, now: Estimate, size: int) -> float:
    """How many of `size` words must be judged for the interval to reach only so far each way."""
    present = (now.high - now.low) / 2
    if now.n >= size or not present:
        return now.n
    # The variance goes with 1 / judged - 1 / size.
    return 1 / ((reach / present) ** 2 * (1 / now.n - 1 / size) + 1 / size)


def judged_to_settle(now: Estimate, size: int) -> float:
    """How many must be judged for the interval probably to leave out 0."""
    return judged_for_reach(abs(now.estimate) * DEVIATE / DEVIATE_WITH_POWER, now, size)


def judged_at_most(reach: float, size: int) -> int:
    """As `judged_for_reach` before anything is judged, when every word may be a win or a loss. `reach` is in words."""
    return math.ceil(1 / ((reach / size / DEVIATE) ** 2 + 1 / size))

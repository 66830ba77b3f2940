"""Seeded draws that do not depend on a library's generator, or on how the work is divided."""

import heapq
from collections.abc import Sequence

import numpy as np

from corpusqa.core.model import Ints

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
MINIMUM_PER_STRATUM = 2


def _mix(values: Ints) -> Ints:
    """The output function of SplitMix64 (Steele, Lea & Flood 2014)."""
    values = (values ^ (values >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ (values >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return values ^ (values >> np.uint64(31))


def random_keys(items: Ints, seed: int, purpose: int = 0) -> Ints:
    """A fixed random number for each item. Different purposes give independent numbers."""
    start = _mix(_mix(np.array([seed], np.uint64) + _GOLDEN) + np.uint64(purpose))
    return _mix(start + items.astype(np.uint64) * _GOLDEN)


def smallest(keys: Ints, count: int) -> Ints:
    """Where the `count` smallest keys are. A larger count keeps them all, which is what makes a top-up fair."""
    return np.argpartition(keys, count)[:count] if count < len(keys) else np.arange(len(keys))


def allocate(
    n: int,
    sizes: Sequence[int],
    rates: Sequence[float],
    taken: Sequence[int] | None = None,
    *,
    least: int = MINIMUM_PER_STRATUM,
) -> list[int]:
    """Share n draws among strata in proportion to size times rate, by Sainte-Laguë.

    No stratum loses a draw when n grows, none gets more than it has, and each gets the `least` first.
    """
    counts = list(taken or [0] * len(sizes))

    def priority(at: int) -> tuple[float, float, int]:
        return min(counts[at], least), -sizes[at] * rates[at] / (counts[at] + 0.5), at

    queue = sorted(priority(at) for at in range(len(sizes)) if counts[at] < sizes[at])
    for _ in range(min(n, sum(sizes)) - sum(counts)):
        at = heapq.heappop(queue)[2]
        counts[at] += 1
        if counts[at] < sizes[at]:
            heapq.heappush(queue, priority(at))
    return counts

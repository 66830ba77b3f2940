"""Intervals and paired tests for ratios of counts that are summed over independent units, such as documents.

Variances come from the jackknife, which leaves out one unit at a time. docs/comparing.md gives the coverage.
The formulas are closed, because importing scipy would take longer than scoring a test set.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Floats
from corpusqa.stats.estimates import Estimate

SIGNIFICANCE = 0.05
FEWEST_DOCUMENTS = 10  # With fewer marked, runs of neighbouring sentences are taken as the independent units.
NORMAL_LIMIT = 1.959964  # The normal deviate that leaves 2.5% in each tail.
_LEAST_FREEDOM = 4  # Or one error in a large test set would give a wider interval than ten.


class Gap(NamedTuple):
    """The 95% interval of a difference, and its two-sided p."""

    low: float
    high: float
    p: float


def _t_quantile(freedom: Floats) -> Floats:
    """The t that leaves 2.5% in each tail, by Wallace's (1959) approximation."""
    deviate = NORMAL_LIMIT * (8 * freedom + 3) / (8 * freedom + 1)
    return np.asarray(np.sqrt(freedom * np.expm1(deviate**2 / freedom)))


def _t_tails(t: float, freedom: float) -> float:
    """The inverse of that: the chance of a t so far from 0."""
    deviate = (8 * freedom + 1) / (8 * freedom + 3) * math.sqrt(freedom * math.log1p(t**2 / freedom))
    return math.erfc(deviate / math.sqrt(2))


def _influences(hits: Floats, totals: Floats) -> Floats:
    """How far each column's ratio moves without each unit. The squares add up to the jackknife's variance."""
    without = (hits.sum(axis=0) - hits) / np.maximum(totals.sum(axis=0) - totals, 0.5)
    return np.asarray((without - without.mean(axis=0)) * math.sqrt(1 - 1 / len(hits)))


def _as_if_equal(sizes: Floats) -> Floats:
    """How many units of one size these are worth (Kish 1965)."""
    return np.asarray(sizes.sum(axis=0) ** 2 / (sizes**2).sum(axis=0))


def _freedom(squares: Floats, totals: Floats) -> Floats:
    """The degrees of freedom of a variance, which is uncertain if it comes from a few units.

    This is about a third of Satterthwaite's figure. With his, intervals are too narrow on test sets that happen to lack
    a treebank's few very long documents.
    """
    most = np.maximum(_as_if_equal(totals) - 1, 1)
    return np.asarray(np.minimum(np.fmax(_as_if_equal(squares), _LEAST_FREEDOM), most))


def _lower_limit(share: Floats, cases: Floats) -> Floats:
    """Wilson's, with the correction for continuity."""
    share = np.maximum(share - 0.5 / cases, 0)
    reach = NORMAL_LIMIT * np.sqrt(cases * share * (1 - share) + NORMAL_LIMIT**2 / 4)
    return np.asarray(np.maximum(cases * share + NORMAL_LIMIT**2 / 2 - reach, 0) / (cases + NORMAL_LIMIT**2))


def clustered_ratios(hits: Floats, totals: Floats) -> list[Estimate | None]:
    """Sum of hits over sum of totals, for each column, with its 95% interval. Rows are units.

    It is a binomial interval on the number of independent cases that would vary as much (Korn & Graubard 1998).
    """
    hit, total = hits.sum(axis=0), totals.sum(axis=0)
    with np.errstate(divide="ignore", invalid="ignore"):
        share, units = np.minimum(hit / total, 1), _as_if_equal(totals)
        squares = _influences(hits, totals) ** 2
        cases = share * (1 - share) / squares.sum(axis=0) * (NORMAL_LIMIT / _t_quantile(_freedom(squares, totals))) ** 2
        # A perfect record cannot show how errors cluster. Take the geometric mean of "wholly" and "not at all".
        cases = np.where((share == 0) | (share == 1), np.sqrt(units * total), cases)
        cases = np.clip(cases, units, np.maximum(total, units))
        low, high = _lower_limit(share, cases), 1 - _lower_limit(1 - share, cases)
    rows = np.column_stack([share, np.minimum(low, share), np.maximum(high, share), total, hit]).tolist()
    return [Estimate(point, lower, upper, n=n, hits=right) if n else None for point, lower, upper, n, right in rows]


def paired_gap(first: Floats, second: Floats) -> Gap:
    """A paired t-test of first's ratio minus second's. Each has a row of (hits, total) for every unit."""
    differing = int((first != second).any(axis=1).sum())
    if not differing:
        return Gap(0.0, 0.0, 1.0)
    hits, totals = np.stack([first, second], axis=2).transpose(1, 0, 2)
    ours, theirs = (hits.sum(axis=0) / totals.sum(axis=0)).tolist()
    gap, squares = ours - theirs, np.diff(_influences(hits, totals), axis=1) ** 2
    error = math.sqrt(squares.sum())
    # However steady the gap, chance puts all the units that differ on one side this often.
    one_sided = 2.0 ** (1 - differing)
    reach, p = 0.0, one_sided if gap else 1.0
    if error > 1e-12:
        freedom = _freedom(squares, totals.sum(axis=1, keepdims=True))
        reach, p = error * _t_quantile(freedom).item(), _t_tails(gap / error, freedom.item())
    if one_sided >= SIGNIFICANCE:
        reach, p = max(reach, abs(gap)), max(p, one_sided)
    return Gap(max(gap - reach, -1.0), min(gap + reach, 1.0), p)


def holm(ps: Sequence[float]) -> list[float]:
    """Holm's (1979) correction, for making several tests at once."""
    adjusted, reached = [1.0] * len(ps), 0.0
    for rank, at in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        adjusted[at] = reached = min(max(reached, (len(ps) - rank) * ps[at]), 1.0)
    return adjusted

"""Ratios from a stratified sample, with 95% intervals. docs/statistics.md gives the method and its coverage."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from corpusqa.core.model import Floats, Mask

TOO_FEW = 10
_TAIL = 0.025
_LONGEST_RUN = 8  # Of misses in one case, unless more were seen. A badly parsed sentence has about so many.


@dataclass(frozen=True)
class Estimate:
    estimate: float
    low: float
    high: float
    n: float  # The cases in the denominator, unweighted.
    hits: float  # Those in the numerator.
    cases: int | None = None  # Where `n` counts arcs or errors, the cases that they stand in.
    verdict: str | None = None  # Set where it measures quality: see `verdicts`.
    more: int | None = None  # If it is not settled, the further judgements that would probably settle it.

    @property
    def too_few(self) -> bool:
        """A census is exact, however small."""
        return (self.cases or self.n) < TOO_FEW and self.low < self.high

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None} | {"too_few": self.too_few}


@dataclass(frozen=True)
class Strata:
    sizes: Floats
    judged: Floats
    complete: Mask  # Every word of the stratum was judged, so it has no sampling error.
    single: Mask | bool = False  # Its cases are single words, which cannot hold a run of misses as a sentence can.

    @property
    def weights(self) -> Floats:
        """The words that each judged case stands for."""
        return self.sizes / np.maximum(self.judged, 1) * (self.judged > 0)


def ratios(
    strata: Strata,
    hits: Floats,
    misses: Floats,
    possible: Mask | None = None,
    unknown: Floats | None = None,
    clustering: Floats | None = None,
) -> list[Estimate | None]:
    """Estimate hits / (hits + misses) for each row. Columns are strata; an undefined ratio is None.

    `possible` says in which strata a row's cases can occur at all. `unknown` are cases that may be misses too.
    Where a case has h hits and m misses, `clustering` has the sums of h(h - 1), m(m - 1) and hm.
    """
    clustering = np.zeros((3, *hits.shape)) if clustering is None else clustering
    possible = np.ones(hits.shape, np.bool_) if possible is None else possible
    found, total = hits @ strata.weights, (hits + misses) @ strata.weights
    with np.errstate(divide="ignore", invalid="ignore"):
        point = found / total
        at_worst = misses if unknown is None else misses + unknown
        low = _lower_limit(strata, hits, at_worst, possible=possible, clustering=clustering)
        high = 1 - _lower_limit(strata, misses, hits, possible=possible, clustering=clustering[[1, 0, 2]])
        # Of a stratum that the review has not reached, nothing is known: it may be all wrong, or all right.
        unseen = possible @ (strata.sizes * (strata.judged == 0))
        low, high = low * (total / (total + unseen)), 1 - (1 - high) * (total / (total + unseen))
    exact = np.abs(high - low) < 1e-12
    low, high = np.where(exact, point, np.minimum(low, point)), np.where(exact, point, np.maximum(high, point))
    rows = np.column_stack([point, low, high, (hits + misses).sum(axis=1), hits.sum(axis=1)]).tolist()
    return [
        Estimate(estimate, lower, upper, n=_count(cases), hits=_count(right)) if cases > 1e-9 else None
        for estimate, lower, upper, cases, right in rows
    ]


def cluster_sums(hits: Floats, misses: Floats) -> Floats:
    """What cases with several hits and misses each add to the hits, the misses and the `clustering` of `ratios`."""
    return np.array([hits, misses, hits * (hits - 1), misses * (misses - 1), hits * misses])


def share_of(part: Estimate, rest: Estimate) -> tuple[float, float]:
    """The limits of part / (part + rest), for independent estimates: MOVER-R (Newcombe 2016)."""

    def lower(x: Estimate, y: Estimate) -> float:
        product, own = x.estimate * y.estimate, x.low * (2 * x.estimate - x.low)
        other = product + max(product**2 - own * y.high * (2 * y.estimate - y.high), 0) ** 0.5
        return own / (own + other) if own > 0 else 0.0

    return lower(part, rest), 1 - lower(rest, part)


def scaled(share: Estimate, size: float) -> Estimate:
    """A share of `size` things, as a number of them."""
    return replace(share, estimate=share.estimate * size, low=share.low * size, high=share.high * size)


def _count(cases: float) -> float:
    return round(cases) if abs(cases - round(cases)) < 1e-9 else cases


def _lower_limit(strata: Strata, hits: Floats, misses: Floats, possible: Mask, clustering: Floats) -> Floats:
    """Add a fraction of a miss to one stratum, fit a Beta to the ratio, and keep the worst 2.5% quantile.

    With one stratum and a whole miss this is Clopper & Pearson's limit.
    """
    from scipy.special import betaincinv

    sampled = possible & (strata.judged > 0) & ~strata.complete
    added = np.where(sampled.sum(axis=1, keepdims=True) > 1, 0.75, 1.0) * sampled
    as_judged = _moments(strata, hits, misses, judged=strata.judged, clustering=clustering)
    run = np.where(strata.single, 1, _run_of_misses(hits, misses, clustering))
    clustering = clustering + np.multiply.outer([0, 1, 0], added * run * (run - 1))
    with_miss = _moments(strata, hits, misses + added * run, judged=strata.judged + added, clustering=clustering)
    # Each column now holds the sums over all strata, with the miss added to that column's stratum.
    found, missed, found_var, missed_var, covariance = as_judged.sum(axis=2, keepdims=True) - as_judged + with_miss
    total = found + missed
    ratio = np.clip(found / total, 0, 1)
    variance = ((1 - ratio) ** 2 * found_var + ratio**2 * missed_var + 2 * ratio * (1 - ratio) * covariance) / total**2
    share = np.minimum(total / (strata.sizes @ (strata.judged > 0)), 1)
    size = np.maximum(ratio * (1 - ratio) / variance - share, 1e-9)
    uncertain = sampled & (variance > 1e-18) & (ratio > 1e-12) & (ratio < 1)
    limits = ratio.copy()
    limits[uncertain] = betaincinv((ratio * size)[uncertain], ((1 - ratio) * size)[uncertain], _TAIL)
    return np.asarray(limits.min(axis=1))


def _run_of_misses(hits: Floats, misses: Floats, clustering: Floats) -> Floats:
    """How many misses the added case has, where one case can have several, as a word can have several arcs.

    It is the mean number in the case of a miss drawn at random. A few misses say little about that, so one case
    that is wrong throughout is counted beside them, unless it would lower the mean.
    """
    whole = np.clip(1 + clustering[0].sum(axis=1) / np.maximum(hits.sum(axis=1), 1), 1, _LONGEST_RUN)
    seen, pairs = misses.sum(axis=1), clustering[1].sum(axis=1)
    as_seen, with_whole = pairs / np.maximum(seen, 1), (pairs + whole * (whole - 1)) / (seen + whole)
    return np.asarray(1 + np.maximum(as_seen, with_whole))[:, None]


def _moments(strata: Strata, hits: Floats, misses: Floats, judged: Floats, clustering: Floats) -> Floats:
    """Each stratum's part in the two totals, their variances and (negated) covariance, taking it as Dirichlet."""
    p, q, pp, qq, pq = (sums / np.maximum(judged, 1) for sums in (hits, misses, *clustering))
    spread = strata.sizes**2 / (judged + 1) * ~strata.complete
    variances = [spread * (p * (1 - p) + pp), spread * (q * (1 - q) + qq), spread * (p * q - pq)]
    return np.stack([strata.sizes * p, strata.sizes * q, *variances])

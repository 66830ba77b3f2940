"""How many real cases each stratum of a query's hits and net holds, as draws from a posterior distribution.

A net's strata are large and their real cases rare, so that each stratum's own few judgements say little. A logistic
mixed model therefore learns from all the groups how far the expected shares are out, and lets each group depart from
that. docs/statistics.md gives the method and its coverage.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from corpusqa.core.model import Floats, Ints, Mask
from corpusqa.stats.draws import random_keys

DRAWS = 4000
MISSES_PER_HIT = 0.3  # What is expected before anything is judged.
HITS, GRADED_NET, NEAR_NET, FAR_NET = range(4)

# Standard deviations of the prior, in log odds. First what all groups share.
_OF_WHOLE_NET = 1.2
_OF_SORT = np.array([1.2, 0.0, 1.0, 1.5])
_OF_SLOPE, _OF_CURVE, _CURVE_LENGTH = 0.35, 0.3, 1.5
_OF_RATE_EFFECT = 0.2  # A group with more hits may have more real cases everywhere.
# Then how groups differ. That is mostly a little and sometimes a lot, so three scales are mixed.
_OF_GROUP = 0.4
_OF_STRATUM = np.array([0.12, 0.12, 0.12, 0.4])  # By sort. Misses that no model sees may be one group's alone.
_SCALES, _SCALE_CHANCES = (0.6, 1.4, 3.0), (0.4, 0.4, 0.2)
_IF_UNSEARCHED = 2.0
_NEWTON_STEPS, _LONGEST_STEP = 60, 2.0


@dataclass(frozen=True, kw_only=True)
class QueryStrata:
    """Each array has a value for each stratum."""

    groups: Ints
    sorts: Ints  # HITS, or which part of the net.
    sizes: Floats
    expected: Floats  # The share of real cases, before anything is judged.
    scored: Floats  # The share of the stratum's words that could be drawn. The rest were not told apart.
    rates: Floats  # Its group's hits over its group's words.

    @property
    def in_net(self) -> Mask:
        return np.asarray(self.sorts != HITS)


def real_cases(strata: QueryStrata, *, judged: Floats, real: Floats) -> Floats:
    """Draws by strata. A stratum that was judged in full has its count in every draw."""
    shares = _share_draws(strata, judged=judged, real=real)
    unjudged = np.maximum(strata.sizes - judged, 0)
    mean = np.maximum(unjudged * shares, 1e-12)
    # The words that are left, and those that were never scored, hold their share only by and large.
    variance = mean * (1 - shares) + mean * (1 - strata.scored) / strata.scored
    spread = np.sqrt(np.log1p(variance / mean**2))
    found = mean * np.exp(spread * _deviates(len(unjudged), purpose=1) - spread**2 / 2)
    return np.asarray(real + np.minimum(found, unjudged))


def _share_draws(strata: QueryStrata, *, judged: Floats, real: Floats) -> Floats:
    centre = np.log(strata.expected / (1 - strata.expected))
    shared, own = _shared_covariance(strata, centre), _own_covariance(strata, judged)
    fits = [_laplace(centre, shared + scale**2 * own, judged=judged, real=real) for scale in _SCALES]
    evidence = np.array([log_evidence for *_, log_evidence in fits])
    chances = np.exp(evidence - evidence.max()) * _SCALE_CHANCES
    ends = np.round(np.cumsum(chances) / chances.sum() * DRAWS).astype(int)
    parts = np.split(_deviates(len(centre), purpose=0), ends[:-1])
    odds = np.concatenate([mean + part @ root.T for part, (mean, root, _) in zip(parts, fits, strict=True)])
    return _share(odds)


def _shared_covariance(strata: QueryStrata, centre: Floats) -> Floats:
    net, same_side = strata.in_net, np.equal.outer(strata.in_net, strata.in_net)
    real = same_side * strata.sizes * strata.expected
    from_middle = centre - real @ centre / np.maximum(real.sum(axis=1), 1e-12)
    curve = np.exp(-(np.subtract.outer(centre, centre) ** 2) / (2 * _CURVE_LENGTH**2))
    from_usual_rate = np.log(strata.rates) - np.log(strata.rates).mean()
    return np.asarray(
        np.outer(net, net) * _OF_WHOLE_NET**2
        + same_side * (np.outer(from_middle, from_middle) * _OF_SLOPE**2 + curve * _OF_CURVE**2)
        + np.equal.outer(strata.sorts, strata.sorts) * _OF_SORT[strata.sorts] ** 2
        + same_side * np.outer(from_usual_rate, from_usual_rate) * _OF_RATE_EFFECT**2
    )


def _own_covariance(strata: QueryStrata, judged: Floats) -> Floats:
    """Where a group's net was hardly searched, the other groups must not be taken to speak for it."""
    net = strata.in_net
    would_be_seen = np.bincount(strata.groups, judged * strata.expected * net) / MISSES_PER_HIT
    spread = _OF_GROUP * (1 + net * _IF_UNSEARCHED / (1 + would_be_seen[strata.groups] ** 2))
    together = np.equal.outer(strata.groups, strata.groups) & np.equal.outer(net, net)
    return np.asarray(together * np.outer(spread, spread) + np.diag(_OF_STRATUM[strata.sorts] ** 2))


def _laplace(centre: Floats, covariance: Floats, *, judged: Floats, real: Floats) -> tuple[Floats, Floats, float]:
    """The posterior's mean, a root of its covariance, and the log evidence (Rasmussen & Williams 2006, 3.4)."""
    precision, odds = np.linalg.inv(covariance), centre.copy()
    for _ in range(_NEWTON_STEPS):
        shares = _share(odds)
        curvature = precision + np.diag(judged * shares * (1 - shares))
        step = np.linalg.solve(curvature, real - judged * shares - precision @ (odds - centre))
        longest = np.abs(step).max()
        odds += step / max(longest / _LONGEST_STEP, 1)
        if longest < 1e-6:
            break
    fit = real @ odds - judged @ np.logaddexp(0, odds) - (odds - centre) @ precision @ (odds - centre) / 2
    volume = np.linalg.slogdet(covariance)[1] + np.linalg.slogdet(curvature)[1]
    posterior = np.linalg.inv(curvature)
    # With few real cases the posterior is skewed, and draws around its mode would hold too many.
    skew = judged * shares * (1 - shares) * (1 - 2 * shares) * np.diag(posterior)
    return odds - posterior @ skew / 2, np.linalg.cholesky(posterior), float(fit - volume / 2)


def _share(odds: Floats) -> Floats:
    return np.asarray(np.exp(-np.logaddexp(0, -odds)))


@lru_cache(maxsize=8)
def _deviates(columns: int, purpose: int) -> Floats:
    """Standard normal, by Box and Muller. They are always the same, so the same judgements give the same figures."""
    keys = random_keys(np.arange(2 * DRAWS * columns), seed=0, purpose=purpose)
    radius, angle = ((keys >> np.uint64(11)) + 0.5).reshape(columns, DRAWS, 2).T / 2.0**53
    return np.asarray(np.sqrt(-2 * np.log(radius)) * np.cos(2 * np.pi * angle))

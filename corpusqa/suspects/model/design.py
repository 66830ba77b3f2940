"""Divides words into strata by their risk, and says how often to draw from each."""

from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Floats, Ints
from corpusqa.stats.draws import allocate

# The share of the draws that is spread evenly, in case the errors lie where the model does not expect them.
# A lower floor gives less variance, but wider intervals.
FLOOR = 0.55
FEWEST_WORDS = 5000  # With fewer values in a layer, a classifier mostly doubts what is merely rare.
MOST_STRATA = 16
DRAWS_PER_STRATUM = 8  # With fewer, intervals were narrower still, but covered only 92% of the time.

# What a second annotation says of a word.
AGREES, SILENT, DIFFERS = range(3)
# Beside the rate of an agreeing word. The last was chosen by simulation, over weak and strong second annotations.
SILENT_RATE, DIFFERING_RATE = 1.5, 3.5
_RISKY = 1.6  # An agreeing word is drawn more often only if its spread is this many times the mean.
_MOST_DIFFERENCES = 1.2  # For each error that the model expects. Beyond that, they are mostly the second's errors.
_FINER = 1.5  # The differing words get this many times their share of the strata, since their risks vary most.


class Design(NamedTuple):
    strata: Ints  # Of each word. The safest words are in stratum 0, and no stratum is empty.
    rates: Floats  # Of each stratum, as `stats.draws.allocate` takes them.


def stratified(risks: Floats, n: int, floor: float = FLOOR) -> Design:
    """Neyman's allocation with a floor, in strata that get about equally many of the `n` draws."""
    rates = floor + (1 - floor) * _relative_spread(risks)
    return _design(_cut(risks, rates, _strata_for(n)), rates)


def stratified_by_second(risks: Floats, verdicts: Ints, n: int) -> Design:
    """No stratum mixes the words on which a second annotation agrees with those on which it differs.

    If it is strong, nearly all the first are right and nearly all the others wrong, so little is left to chance.
    The interval's width then comes from the errors that it shares, which are rare and may lie anywhere. So the
    agreeing words are drawn almost evenly.
    """
    if np.count_nonzero(verdicts == SILENT) <= np.count_nonzero(verdicts == DIFFERS):
        verdicts = np.where(verdicts == SILENT, DIFFERS, verdicts)  # Mostly words that it divides in another way.
    groups = {verdict: np.flatnonzero(verdicts == verdict) for verdict in np.unique(verdicts).tolist()}
    rates, expected = np.ones(len(risks)), risks[verdicts != SILENT].sum()
    for verdict, words in groups.items():
        if verdict == AGREES:
            rates[words] = np.maximum(_relative_spread(risks[words]) / _RISKY, 1)
        elif verdict == SILENT:
            rates[words] = SILENT_RATE * (FLOOR + (1 - FLOOR) * _relative_spread(risks[words]))
        else:
            rates[words] = np.clip(DIFFERING_RATE * _MOST_DIFFERENCES * expected / len(words), 1, DIFFERING_RATE)
    shares = [rates[words].sum() * (_FINER if verdict == DIFFERS else 1) for verdict, words in groups.items()]
    counts = allocate(max(_strata_for(n), len(groups)), [MOST_STRATA] * len(groups), shares, least=1)
    strata, made = np.zeros(len(risks), np.int64), 0
    for words, count in zip(groups.values(), counts, strict=True):
        strata[words] = made + _cut(risks[words], rates[words], count)
        made = int(strata[words].max()) + 1
    return _design(strata, rates)


def _strata_for(n: int) -> int:
    return min(max(n // DRAWS_PER_STRATUM, 1), MOST_STRATA)


def _relative_spread(risks: Floats) -> Floats:
    """Each word's standard deviation, beside the mean of all."""
    spread = np.sqrt(risks * (1 - risks))
    return np.asarray(spread / spread.mean()) if spread.any() else np.ones(len(risks))


def _cut(risks: Floats, rates: Floats, count: int) -> Ints:
    """Each word's stratum. There are fewer than `count` where many risks are equal."""
    order = np.argsort(risks, kind="stable")
    sums = np.cumsum(rates[order])
    limits = np.unique(risks[order[sums.searchsorted(sums[-1] * np.arange(1, count) / count)]])
    return np.asarray(limits[limits < risks.max()].searchsorted(risks))


def _design(strata: Ints, rates: Floats) -> Design:
    return Design(strata, np.bincount(strata, rates) / np.bincount(strata))

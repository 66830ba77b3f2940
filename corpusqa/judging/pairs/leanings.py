"""Guesses which of two values is right, from the words on which the annotations agree.

The guess only divides the differences into strata, which are all drawn from at one rate. So a good guess narrows the
interval, and a bad one biases nothing.
"""

import numpy as np

from corpusqa.core.model import Floats, Ints, Mask

STRATA = 4
_FEWEST_DIFFERENCES = 100
_SMOOTHING = 2.0  # In words.
_CONTEXT_WEIGHT = 0.5  # Neighbours say less than they seem to, since they depend on each other.


def leanings(forms: Ints, ours: Ints, theirs: Ints, *, agreed: Mask, differing: Ints) -> Floats:
    """For the differing words, the log odds of our value against theirs, by naive Bayes. The values are codes."""
    width = int(max(ours.max(), theirs.max())) + 2
    prior = (np.bincount(ours[agreed], minlength=width) + 0.5) / (agreed.sum() + 0.5 * width)
    both = np.stack([ours[differing], theirs[differing]])

    def evidence(cues: Ints) -> Floats:
        keys = cues.astype(np.int64) * width
        seen, asked = np.sort(keys[agreed] + ours[agreed]), keys[differing] + both
        counts = seen.searchsorted(asked, "right") - seen.searchsorted(asked, "left")
        return np.asarray(np.log(counts / prior[both] + _SMOOTHING))

    certain = np.where(agreed, ours, width - 1)
    context = evidence(np.roll(certain, 1)) + evidence(np.roll(certain, -1))
    odds = np.log(prior[both]) + evidence(forms) + _CONTEXT_WEIGHT * context
    return np.asarray(np.round(odds[0] - odds[1], 6))  # So that every machine draws the same sample.


def strata_by(odds: Floats) -> Ints:
    """Equally large, from the words where theirs looks right to those where ours does."""
    if len(odds) < _FEWEST_DIFFERENCES or odds.min() == odds.max():
        return np.zeros(len(odds), np.int8)
    ranks = np.argsort(np.argsort(odds, kind="stable"))
    return (ranks * STRATA // len(odds)).astype(np.int8)

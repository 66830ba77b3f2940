"""Multinomial logistic regression on hashed features, fitted by AdaGrad.

A word must not vouch for itself. Cross-validation would fit several models for that. Here one is fitted, and what each
word added to its own scores is taken off again, which found more errors in a seventh of the time.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic

from corpusqa.model import Floats, Ints, Mask
from corpusqa.parsing.lanes import LANES, compiled

BITS = 21
MOST_OUTPUTS = 256
_EPOCHS, _RATE = 2, 0.15
_NEGLIGIBLE = 0.02  # Smaller corrections are skipped, so most weights stay zero and seldom collide.
_SETTLED = 0.99  # A word that was already this likely is not gone over again.
_HOPELESS = np.float32(8)  # An output this far below the best has no probability.
SETTINGS = (BITS, _EPOCHS, _RATE, _NEGLIGIBLE, _SETTLED)
GIVEN, RIVAL_SHARE, RIVAL = range(3)  # The columns of an opinion.


class Choices(NamedTuple):
    """For each word, one or more choices among some outputs.

    A label is chosen from one row of features with many outputs, and a head from many rows with one output each.
    """

    features: Ints  # Templates by rows: places in the weights.
    rows: Ints  # Each word's first row, then the number of rows.
    width: int  # The outputs of a row.
    bounds: Ints  # Each choice's first output, then the end of the last.
    given: Ints  # Words by choices: the output that the corpus chose, or -1.


def places(keys: Ints) -> Ints:
    return (keys >> np.uint64(64 - BITS)).astype(np.uint32)


class Classifier(NamedTuple):
    weights: Floats
    known: Mask  # The features that were seen twice. The others go to place 0, whose weights stay zero.

    @staticmethod
    def fit(choices: Choices, epochs: int = _EPOCHS, rate: float = _RATE) -> tuple[Classifier, Floats]:
        """The classifier, and its opinion of each word without what that word taught it."""
        seen = np.zeros(1 << BITS, np.int32)
        for row in choices.features:
            np.add.at(seen, row, np.int32(1))
        seen[:MOST_OUTPUTS] = 0
        model = Classifier(np.zeros((1 << BITS) + MOST_OUTPUTS, np.float32), seen > 1)
        choices, own, found = model._prepared(choices)
        squares = np.ones(1 << BITS, np.float32)
        for _ in range(epochs):
            _sweep(*choices, model.weights, squares, own, np.float32(rate), found)
        found[:] = 0
        _sweep(*choices, model.weights, squares, own, np.float32(0), found)
        return model, found

    def opinions(self, choices: Choices) -> tuple[Floats, Floats]:
        """For each word, the columns GIVEN, RIVAL_SHARE and RIVAL of its least likely choice; and all probabilities."""
        choices, shares, found = self._prepared(choices)
        _sweep(*choices, self.weights, np.ones(0, np.float32), shares, np.float32(0), found)
        return found, shares

    def _prepared(self, choices: Choices) -> tuple[Choices, Floats, Floats]:
        words, features = len(choices.given), np.empty_like(choices.features)
        for row, kept in zip(choices.features, features, strict=True):  # All at once, the indexes would take more room.
            np.multiply(row, self.known.take(row), out=kept)
        arrays = np.zeros((words, choices.bounds[-1]), np.float32), np.zeros((words, 3), np.float32)
        return choices._replace(features=features), *arrays


def _add_lanes(typing: Any, scores: Any, to: Any, weights: Any, at: Any) -> Any:
    """scores[to:][:LANES] += weights[at:][:LANES], without the checks that a vectorized loop begins with."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        arrays = (context.make_array(signature.args[i])(context, builder, values[i]) for i in (0, 2))
        vector = ir.VectorType(ir.FloatType(), LANES).as_pointer()
        target, source = (
            builder.bitcast(builder.gep(array.data, [start]), vector)
            for array, start in zip(arrays, values[1::2], strict=True)
        )
        builder.store(builder.fadd(builder.load(target, align=4), builder.load(source, align=4)), target, align=4)

    return numba.void(scores, numba.int64, weights, numba.int64), generate


add_lanes: Any = intrinsic(_add_lanes)


@compiled
def _sweep(
    features: Any,
    rows: Any,
    width: int,
    bounds: Any,
    given: Any,
    weights: Any,
    squares: Any,
    own: Any,
    rate: Any,
    found: Any,
) -> None:
    """With a rate, learn, and add to `own` what each word does to its own scores.

    Without one, take `own` off the scores, and leave the probabilities in its place.
    """
    z = np.zeros(MOST_OUTPUTS, np.float32)
    likely: Any = np.zeros(MOST_OUTPUTS, np.uint8)  # Unsigned, so that indexing with them needs no check.
    for word in range(len(given)):
        if found[word, GIVEN] > _SETTLED:
            continue
        first = rows[word]
        size = (rows[word + 1] - first) * width
        for k in range(size):
            z[k] = 0 if rate else -own[word, k]
        for row in range(first, rows[word + 1]):
            for template in range(len(features)):
                at = features[template, row]
                if width == 1:
                    z[row - first] += weights[at]
                else:
                    for lane in range(0, width, LANES):
                        add_lanes(z, lane, weights, at + lane)
        found[word, GIVEN], found[word, RIVAL] = 1, -1
        for choice in range(given.shape[1]):
            low, high, label = bounds[choice], min(bounds[choice + 1], size), given[word, choice]
            if label < 0:
                continue
            top, total, count = z[low], np.float32(0), 0
            for k in range(low, high):
                top = z[k] if z[k] > top else top
            for k in range(low, high):
                likely[count] = k
                count += z[k] > top - _HOPELESS or k == label
            for i in range(count):
                z[likely[i]] = np.exp(z[likely[i]] - top)
                total += z[likely[i]]
            rival, best = -1, np.float32(0)
            for i in range(count):
                k = likely[i]
                z[k] /= total
                if k != label and z[k] > best:
                    rival, best = k, z[k]
                step = np.float32((k == label) - z[k])
                if not rate:
                    own[word, k] = z[k]
                elif abs(step) > _NEGLIGIBLE:
                    for template in range(len(features)):
                        at = features[template, first + k // width]
                        if at:
                            squares[at] += step * step
                            change = rate * step / np.sqrt(squares[at])
                            weights[at + k % width] += change
                            own[word, k] += change
            if z[label] < found[word, GIVEN]:
                found[word, GIVEN], found[word, RIVAL_SHARE], found[word, RIVAL] = z[label], best, rival

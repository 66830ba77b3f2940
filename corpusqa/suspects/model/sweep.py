"""One compiled pass of a classifier over some words."""

from typing import Any

import numpy as np

from corpusqa.core.caches import jit
from corpusqa.suspects.model.choices import GIVEN, MOST_OUTPUTS, RIVAL, RIVAL_SHARE

_HOPELESS = np.float32(8)  # An output this far below the best has no probability.


@jit
def sweep(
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
    negligible: float,
    settled: float,
) -> None:
    """With a rate, learn, and add to `own` what each word does to its own scores.

    Without one, take `own` off the scores, and leave the probabilities in its place.
    Either way, `found` gets an opinion of each word. The first five arguments are a `Choices`.
    """
    scores = np.zeros(MOST_OUTPUTS, np.float32)
    likely: Any = np.zeros(MOST_OUTPUTS, np.uint8)  # Unsigned, so that indexing with them needs no check.
    in_fours = len(features) // 4 * 4 if width > 1 else 0  # A loop over so few outputs costs more than its sums.
    for word in range(len(given)):
        if found[word, GIVEN] > settled:
            continue
        # Sum the weights of its features.
        first = rows[word]
        size = (rows[word + 1] - first) * width
        for output in range(size):
            scores[output] = 0 if rate else -own[word, output]
        for row in range(first, rows[word + 1]):
            for template in range(0, in_fours, 4):
                a, b = features[template, row], features[template + 1, row]
                c, d = features[template + 2, row], features[template + 3, row]
                for output in range(np.uint32(width)):
                    scores[output] += (
                        weights[a + output] + weights[b + output] + weights[c + output] + weights[d + output]
                    )
            for template in range(in_fours, len(features)):
                at = features[template, row]
                if width == 1:
                    scores[row - first] += weights[at]
                else:
                    for output in range(np.uint32(width)):
                        scores[output] += weights[at + output]
        found[word, GIVEN], found[word, RIVAL] = 1, -1
        for choice in range(given.shape[1]):
            low, high, label = bounds[choice], min(bounds[choice + 1], size), given[word, choice]
            if label < 0:
                continue
            # A softmax over the outputs that are not hopeless.
            top, total, count = scores[low], np.float32(0), 0
            for output in range(low, high):
                top = scores[output] if scores[output] > top else top
            for output in range(low, high):
                likely[count] = output
                count += scores[output] > top - _HOPELESS or output == label
            for nth in range(count):
                scores[likely[nth]] = np.exp(scores[likely[nth]] - top)
                total += scores[likely[nth]]
            # Find the best other output, and take a step of AdaGrad.
            rival, best = -1, np.float32(0)
            for nth in range(count):
                output = likely[nth]
                scores[output] /= total
                if output != label and scores[output] > best:
                    rival, best = output, scores[output]
                step = np.float32((output == label) - scores[output])
                if not rate:
                    own[word, output] = scores[output]
                elif abs(step) > negligible:
                    for template in range(len(features)):
                        at = features[template, first + output // width]
                        if at:
                            squares[at] += step * step
                            change = rate * step / np.sqrt(squares[at])
                            weights[at + output % width] += change
                            own[word, output] += change
            if scores[label] < found[word, GIVEN]:
                found[word, GIVEN], found[word, RIVAL_SHARE], found[word, RIVAL] = scores[label], best, rival

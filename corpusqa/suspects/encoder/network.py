"""What the small networks share: a hidden layer over the word vectors, dropout, and AdamW."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import numpy as np

from corpusqa.core.model import Floats, Ints
from corpusqa.suspects.encoder.vectors import STEPS

T = TypeVar("T")
Parameters = dict[str, Floats]
HIDDEN, BATCH = 256, 256
_WORDS_SEEN, _FEWEST_EPOCHS, _MOST_EPOCHS = 90_000, 2, 10
_RATE, _DECAY, _DROPOUT = 3e-3, 0.1, 0.4
SETTINGS = (HIDDEN, BATCH, _WORDS_SEEN, _FEWEST_EPOCHS, _MOST_EPOCHS, _RATE, _DECAY, _DROPOUT)
_LARGEST_SCORE = 30  # Its exponential is far from overflowing.


def epochs(words: int) -> int:
    """Few: a network that went over the words until it had them all right would have learnt the errors too."""
    return min(max(round(_WORDS_SEEN / max(words, 1)), _FEWEST_EPOCHS), _MOST_EPOCHS)


def layer(rng: np.random.Generator, name: str, inputs: int, outputs: int) -> Parameters:
    weights = rng.standard_normal((inputs, outputs), np.float32) * np.float32(0.5 / np.sqrt(inputs))
    return {name: weights, f"{name} bias": np.zeros(outputs, np.float32)}


def through(parameters: Parameters, name: str, inputs: Floats) -> Floats:
    return np.asarray(inputs @ parameters[name] + parameters[f"{name} bias"])


def gradients(name: str, inputs: Floats, errors: Floats) -> Parameters:
    """Of a layer, from the gradient of its outputs."""
    return {name: inputs.T @ errors, f"{name} bias": errors.sum(axis=0)}


def as_inputs(vectors: Ints) -> Floats:
    return np.multiply(vectors, np.float32(1 / STEPS), dtype=np.float32)


def dropped(vectors: Ints, rng: np.random.Generator) -> Floats:
    """As inputs, with a random share of the values set to 0."""
    kept = np.frombuffer(rng.bytes(vectors.size), np.uint8).reshape(vectors.shape) >= round(256 * _DROPOUT)
    return np.multiply(vectors * kept, np.float32(1 / STEPS / (1 - _DROPOUT)), dtype=np.float32)


def softmax(scores: Floats, bounds: Ints) -> Floats:
    """Along the last axis, in each of the choices that `bounds` delimit."""
    shares = np.exp(scores.clip(-_LARGEST_SCORE, _LARGEST_SCORE))
    return np.asarray(shares / np.repeat(np.add.reduceat(shares, bounds[:-1], axis=-1), np.diff(bounds), axis=-1))


def label_errors(shares: Floats, given: Ints, bounds: Ints) -> Floats:
    """The gradient of the cross-entropy. `given` is words by choices, and is -1 where there is nothing to learn."""
    errors = shares * np.repeat(given >= 0, np.diff(bounds), axis=1)
    words, choices = np.nonzero(given >= 0)
    errors[words, given[words, choices]] -= 1
    return np.asarray(errors)


def descend(parameters: Parameters, slope: Callable[[T], Parameters], batches: Sequence[T]) -> Iterator[float]:
    """AdamW (Loshchilov and Hutter 2019), in place, at a rate that falls to 0. Yields the share of each step."""
    means = {name: np.zeros_like(values) for name, values in parameters.items()}
    squares = {name: np.zeros_like(values) for name, values in parameters.items()}
    for step, batch in enumerate(batches, start=1):
        rate = _RATE * (1 - (step - 1) / len(batches))
        unbiased = rate * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
        for name, gradient in slope(batch).items():
            means[name] += 0.1 * (gradient - means[name])
            squares[name] += 0.01 * (gradient * gradient - squares[name])
            parameters[name] *= 1 - rate * _DECAY
            parameters[name] -= unbiased * means[name] / (np.sqrt(squares[name]) + 1e-3)
        yield 1 / len(batches)

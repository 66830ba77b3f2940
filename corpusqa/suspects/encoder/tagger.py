"""A network that predicts all of a word's labels from its vector."""

from collections.abc import Callable

import numpy as np

from corpusqa.core.model import Floats, Ints
from corpusqa.suspects.encoder import network
from corpusqa.suspects.encoder.network import BATCH, HIDDEN, Parameters


def fit(vectors: Ints, given: Ints, bounds: Ints, *, words: Ints, advance: Callable[[float], None]) -> Parameters:
    """Learns from `words`. `given` and `bounds` are as in `Choices`."""
    rng = np.random.default_rng(len(words))
    parameters = network.layer(rng, "hidden", vectors.shape[1], HIDDEN) | network.layer(rng, "out", HIDDEN, bounds[-1])
    count = len(words) // BATCH + 1
    batches = [
        batch for _ in range(network.epochs(len(words))) for batch in np.array_split(rng.permutation(words), count)
    ]

    def on_batch(batch: Ints) -> Parameters:
        return slope(parameters, network.dropped(vectors[batch], rng), given[batch], bounds)

    for share in network.descend(parameters, on_batch, batches):
        advance(share)
    return parameters


def forward(parameters: Parameters, inputs: Floats, bounds: Ints) -> tuple[Floats, Floats]:
    hidden = np.maximum(network.through(parameters, "hidden", inputs), 0)
    return hidden, network.softmax(network.through(parameters, "out", hidden), bounds)


def slope(parameters: Parameters, inputs: Floats, given: Ints, bounds: Ints) -> Parameters:
    hidden, shares = forward(parameters, inputs, bounds)
    errors = network.label_errors(shares, given, bounds)
    back = (errors @ parameters["out"].T) * (hidden > 0)
    return network.gradients("out", hidden, errors) | network.gradients("hidden", inputs, back)


def shares(parameters: Parameters, vectors: Ints, bounds: Ints) -> Floats:
    """Words by outputs."""
    return forward(parameters, network.as_inputs(vectors), bounds)[1]

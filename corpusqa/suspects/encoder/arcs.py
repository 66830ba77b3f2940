"""A network that chooses each word's head among the words of its sentence, and its function under the given head.

A head's score is bilinear in the two words (Dozat and Manning 2017), plus a term for the distance between them.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Floats, Ints, ranges, starts_of
from corpusqa.suspects.encoder import network
from corpusqa.suspects.encoder.network import BATCH, HIDDEN, Parameters

_ROLE = 96  # The size of a word as a dependent, and as a head.
_STEPS_AWAY = np.array([1, 2, 3, 4, 5, 7, 10, 15, 25])  # The least distance in each class.
_DISTANCES = 2 * len(_STEPS_AWAY) + 1
_LONGEST = 300  # Words. A longer sentence is cut, since the pairs grow with the square of its length.
_PARTS = np.cumsum([_ROLE, _ROLE, _DISTANCES, _ROLE])  # Of the layer `roles`, which ends with a word as a governor.


class Trees(NamedTuple):
    vectors: Ints
    heads: Ints  # A root is its own head. -1 is none.
    functions: Ints  # As outputs. -1 is none.
    lengths: Ints  # Of the sentences.


class ArcBatch:
    """Some stretches of words, and each pair of a word and a possible head. Both are numbered within the batch."""

    def __init__(self, trees: Trees, starts: Ints, lengths: Ints) -> None:
        self.words = ranges(starts, lengths)
        options, first = np.repeat(lengths, lengths), np.repeat(starts_of(lengths)[:-1], lengths)
        self.bounds = starts_of(options)
        own = np.arange(len(self.words))
        self.dependent, self.candidate = np.repeat(own, options), ranges(first, options)
        gaps = self.candidate - self.dependent
        self.distance = np.sign(gaps) * _STEPS_AWAY.searchsorted(np.abs(gaps), "right") + len(_STEPS_AWAY)
        place = trees.heads[self.words] - np.repeat(starts, lengths)
        self.attached = (trees.heads[self.words] >= 0) & (place >= 0) & (place < options)
        self.given = self.bounds[:-1] + place * self.attached  # Of each word, the pair that the corpus chose.
        self.functions = np.where(self.attached, trees.functions[self.words], -1)[:, None]


def stretches(lengths: Ints, sentences: Ints) -> tuple[Ints, Ints]:
    """The first word and the length of each of these sentences, or of its parts."""
    counts = -(-lengths[sentences] // _LONGEST)
    inside = ranges(np.zeros_like(counts), counts) * _LONGEST
    starts = np.repeat(starts_of(lengths)[sentences], counts) + inside
    return starts, np.minimum(np.repeat(lengths[sentences], counts) - inside, _LONGEST)


def _grouped(starts: Ints, lengths: Ints) -> Iterator[tuple[Ints, Ints]]:
    cuts = np.flatnonzero(np.diff(starts_of(lengths)[:-1] // BATCH)) + 1
    return zip(np.split(starts, cuts), np.split(lengths, cuts), strict=True)


def fit(trees: Trees, functions: int, *, sentences: Ints, advance: Callable[[float], None]) -> Parameters:
    """Learns from `sentences`. `functions` is the number of outputs for that layer."""
    rng = np.random.default_rng(len(sentences))
    parameters = initial(rng, trees.vectors.shape[1], functions)
    starts, lengths = stretches(trees.lengths, sentences)
    orders = (rng.permutation(len(starts)) for _ in range(network.epochs(int(lengths.sum()))))
    groups = [group for order in orders for group in _grouped(starts[order], lengths[order])]

    def on_group(group: tuple[Ints, Ints]) -> Parameters:
        batch = ArcBatch(trees, *group)
        return ArcPass(parameters, batch, network.dropped(trees.vectors[batch.words], rng)).slope()

    for share in network.descend(parameters, on_group, groups):
        advance(share)
    return parameters


def initial(rng: np.random.Generator, dimensions: int, functions: int) -> Parameters:
    return {
        **network.layer(rng, "hidden", dimensions, HIDDEN),
        **network.layer(rng, "roles", HIDDEN, _PARTS[-1] + _ROLE),
        **network.layer(rng, "way", _DISTANCES, _ROLE),
        **network.layer(rng, "out", _ROLE, functions),
    }


def passes(parameters: Parameters, trees: Trees, sentences: Ints) -> Iterator["ArcPass"]:
    for group in _grouped(*stretches(trees.lengths, sentences)):
        batch = ArcBatch(trees, *group)
        yield ArcPass(parameters, batch, network.as_inputs(trees.vectors[batch.words]))


class ArcPass:
    """The network's view of a batch: `head_shares` for each pair, and `function_shares` for each word."""

    def __init__(self, parameters: Parameters, batch: ArcBatch, inputs: Floats) -> None:
        self.parameters, self.batch, self.inputs = parameters, batch, inputs
        self.hidden = np.maximum(network.through(parameters, "hidden", inputs), 0)
        roles = np.split(network.through(parameters, "roles", self.hidden), _PARTS, axis=1)
        self.as_dependent, self.as_head, reach, governed, governing = roles
        fits = self.as_dependent @ self.as_head.T / _ROLE**0.5
        scores = fits[batch.dependent, batch.candidate] + reach[batch.dependent, batch.distance]
        self.head_shares = network.softmax(scores, batch.bounds)
        self.heads = batch.candidate[batch.given]
        self.way = np.eye(_DISTANCES, dtype=np.float32)[batch.distance[batch.given]]
        self.arc = np.maximum(governed + governing[self.heads] + network.through(parameters, "way", self.way), 0)
        self.outputs = np.array([0, parameters["out"].shape[1]])
        self.function_shares = network.softmax(network.through(parameters, "out", self.arc), self.outputs)

    def slope(self) -> Parameters:
        """The gradient of the cross-entropy of heads and functions."""
        batch, parameters, size = self.batch, self.parameters, len(self.inputs)
        of_functions = network.label_errors(self.function_shares, batch.functions, self.outputs)
        of_arc = (of_functions @ parameters["out"].T) * (self.arc > 0)
        of_governing = np.eye(size, dtype=np.float32)[self.heads].T @ of_arc
        of_scores = self.head_shares.copy()
        of_scores[batch.given] -= 1
        of_scores *= batch.attached[batch.dependent]
        of_fits = np.zeros((size, size), np.float32)
        of_fits[batch.dependent, batch.candidate] = of_scores / _ROLE**0.5
        of_reach = np.bincount(batch.dependent * _DISTANCES + batch.distance, of_scores, size * _DISTANCES)
        parts = [
            of_fits @ self.as_head,
            of_fits.T @ self.as_dependent,
            of_reach.reshape(size, -1),
            of_arc,
            of_governing,
        ]
        of_roles = np.concatenate(parts, axis=1, dtype=np.float32)
        of_hidden = (of_roles @ parameters["roles"].T) * (self.hidden > 0)
        return {
            **network.gradients("out", self.arc, of_functions),
            **network.gradients("way", self.way, of_arc),
            **network.gradients("roles", self.hidden, of_roles),
            **network.gradients("hidden", self.inputs, of_hidden),
        }

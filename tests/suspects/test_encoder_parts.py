"""The encoder's windows and its small networks, on made-up numbers."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

pytest.importorskip("onnxruntime")

from corpusqa.core.model import starts_of
from corpusqa.suspects.encoder import arcs, network, tagger
from corpusqa.suspects.encoder.panel import opinion_from
from corpusqa.suspects.encoder.vectors import windows


@given(st.lists(st.integers(1, 8), min_size=1, max_size=200), st.integers(32, 100))
def test_each_word_gets_its_vector_from_one_window_that_fits(pieces, room):
    offsets = starts_of(np.array(pieces))

    found = list(windows(offsets, 0, len(pieces), room))

    assert [word for window in found for word in range(window.first, window.last)] == list(range(len(pieces)))
    for window in found:
        assert window.start <= window.first < window.last <= window.end
        assert offsets[window.end] - offsets[window.start] <= room
    assert (len(found) == 1) == (sum(pieces) <= room)


def assert_is_gradient(slope, loss, parameters):
    """Against the difference quotient in a random direction."""
    rng, step = np.random.default_rng(1), 1e-6
    for name, values in parameters.items():
        direction = rng.standard_normal(values.shape)
        higher, lower = (loss(parameters | {name: values + sign * step * direction}) for sign in (1, -1))
        assert (slope[name] * direction).sum() == pytest.approx((higher - lower) / (2 * step), rel=1e-3, abs=1e-4), name


def test_the_tagger_descends_the_cross_entropy_of_the_labels_that_are_given():
    rng = np.random.default_rng(0)
    inputs, bounds, labels = rng.standard_normal((3, 6)), np.array([0, 2, 5]), np.array([[0, 4], [1, -1], [-1, 2]])
    parameters = network.layer(rng, "hidden", 6, 7) | network.layer(rng, "out", 7, 5)

    def loss(changed):
        return -np.log(tagger.forward(changed, inputs, bounds)[1][[0, 0, 1, 2], [0, 4, 1, 2]]).sum()

    assert_is_gradient(tagger.slope(parameters, inputs, labels, bounds), loss, parameters)


def test_the_network_of_arcs_descends_the_cross_entropy_of_heads_and_functions():
    rng = np.random.default_rng(0)
    # Two sentences. The fourth word has no head, and the last no function.
    trees = arcs.Trees(
        None, heads=np.array([1, 1, 1, -1, 4]), functions=np.array([0, 2, 1, 0, -1]), lengths=np.array([3, 2])
    )
    batch, inputs = arcs.ArcBatch(trees, np.array([0, 3]), trees.lengths), rng.standard_normal((5, 6))
    parameters = arcs.initial(rng, 6, 3)

    def loss(changed):
        seen = arcs.ArcPass(changed, batch, inputs)
        # The pairs are numbered word by word: three for each of the first three words, then two each.
        return -np.log(seen.head_shares[[1, 4, 7, 12]]).sum() - np.log(seen.function_shares[[0, 1, 2], [0, 2, 1]]).sum()

    assert_is_gradient(arcs.ArcPass(parameters, batch, inputs).slope(), loss, parameters)


def test_a_very_long_sentence_is_cut_and_a_head_beyond_the_cut_is_not_judged():
    lengths, heads = np.array([2, 650]), np.append([0, 0], np.full(650, 2))
    starts, sizes = arcs.stretches(lengths, np.array([1, 0]))

    batch = arcs.ArcBatch(arcs.Trees(None, heads, np.zeros(652, int), lengths), starts, sizes)

    assert (starts.tolist(), sizes.tolist()) == ([2, 302, 602, 0], [300, 300, 50, 2])
    assert batch.words[batch.attached].tolist() == [*range(2, 302), 0, 1]


def test_an_opinion_has_the_share_of_all_features_and_the_rival_of_the_weakest():
    shares = np.array([[0.9, 0.1, 0.2, 0.1, 0.7]] * 3)

    found = opinion_from(shares, np.array([[0, 2], [1, -1], [-1, -1]]), np.array([0, 2, 5]))

    assert found == pytest.approx(np.array([[0.9 * 0.2, 0.7, 4], [0.1, 0.9, 0], [1, 0, -1]]))

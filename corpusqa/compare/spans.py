"""Matching and crossing of spans, for all sentences at once."""

import numpy as np

from corpusqa.model import Ints, Mask


def pair_equal(ours: Ints, theirs: Ints) -> tuple[Ints, Ints]:
    """Pair the nth occurrence of each key on one side with its nth on the other: the intersection of multisets."""
    our_order, their_order = np.argsort(ours, kind="stable"), np.argsort(theirs, kind="stable")
    ours, theirs = ours[our_order], theirs[their_order]
    partners = np.searchsorted(theirs, ours) + np.arange(len(ours)) - np.searchsorted(ours, ours)
    paired = partners < np.searchsorted(theirs, ours, side="right")
    return our_order[paired], their_order[partners[paired]]


def crossing(first: Ints, end: Ints, gold_first: Ints, gold_end: Ints, words: int) -> Mask:
    """Which spans overlap a gold span without either holding the other. Gold spans nest, and come parents first."""
    if not len(gold_first):
        return np.zeros(len(first), np.bool_)
    opened, closed = (np.cumsum(np.bincount(each, minlength=words + 1)) for each in (gold_first, gold_end))
    depths = np.concatenate([[0], opened[:-1]]) - closed  # The gold spans that run across each gap between words.
    keys = (np.arange(len(gold_first)) - closed[gold_first]) * (words + 1) + gold_first
    order = np.argsort(keys, kind="stable")
    # A span crosses something if it crosses the innermost gold span around one of its ends.
    innermost = order[np.searchsorted(keys[order], (depths - 1) * (words + 1) + np.arange(words + 1)) - 1]
    leaves_one = (depths[first] > 0) & (gold_end[innermost[first]] < end)
    enters_one = (depths[end] > 0) & (gold_first[innermost[end]] > first)
    return np.asarray(leaves_one | enters_one)

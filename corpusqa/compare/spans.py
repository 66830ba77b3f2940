"""Matching and crossing of spans, for all sentences at once."""

import numpy as np

from corpusqa.core.model import Ints, Mask, ranges
from corpusqa.core.trees import by_depth


def span_keys(first: Ints, end: Ints, longest: int) -> Ints:
    """A number for each span. Those of trees, parents first, come out in order, which makes sorting them quick."""
    return first.astype(np.int64) * (longest + 1) - (end - first)


def pair_equal(ours: Ints, theirs: Ints) -> tuple[Ints, Ints]:
    """Pair the nth occurrence of each key on one side with its nth on the other: the intersection of multisets."""
    keys = np.concatenate([ours, theirs])
    order = np.argsort(keys, kind="stable")
    keys, is_ours = keys.take(order), order < len(ours)
    # Each key now has a run of ours, then a run of theirs.
    same = np.append(keys[1:] == keys[:-1], False)
    lasts = np.flatnonzero(~same | np.append(is_ours[1:] != is_ours[:-1], True))
    runs = np.flatnonzero(same.take(lasts))
    before = np.append(-1, lasts)
    left, right, ends = before.take(runs) + 1, lasts.take(runs) + 1, lasts.take(runs + 1) + 1
    more = np.minimum(right - left, ends - right) - 1
    some = np.flatnonzero(more)
    left, right = (np.append(each, ranges(each[some] + 1, more[some])) for each in (left, right))
    return order.take(left), order.take(right) - len(ours)


def crossing(first: Ints, end: Ints, gold_first: Ints, gold_end: Ints, words: int) -> Mask:
    """Which spans overlap a gold span without either holding the other. Gold spans nest, and come parents first."""
    if not len(gold_first):
        return np.zeros(len(first), np.bool_)
    opened, closed = (np.cumsum(np.bincount(each, minlength=words + 1)) for each in (gold_first, gold_end))
    above = np.arange(len(gold_first)) - closed.take(gold_first)
    order = by_depth(above)
    keys = (above * (words + 1) + gold_first).take(order)

    # A span crosses something if it crosses the innermost gold span around one of its ends.
    gaps = np.concatenate([first, end])
    depths = np.append(0, opened).take(gaps) - closed.take(gaps)  # How many run across each.
    asked, innermost = by_depth(depths), np.empty(len(gaps), np.intp)  # Searching in order is twice as quick.
    innermost[asked] = order.take(keys.searchsorted(((depths - 1) * (words + 1) + gaps).take(asked)) - 1)
    (left, right), (leaves, enters) = (depths > 0).reshape(2, -1), innermost.reshape(2, -1)
    return np.asarray((left & (gold_end[leaves] < end)) | (right & (gold_first[enters] > first)))

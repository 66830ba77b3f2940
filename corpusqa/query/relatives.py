"""Lists the relatives of some words or nodes: their heads, children, ancestors and so on."""

from dataclasses import dataclass
from typing import Protocol, TypeAlias

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Ints, Mask, distinct_numbers, ranges
from corpusqa.query.conditions import Link
from corpusqa.query.window import Window, followed, holds_at, marked

RelativePairs: TypeAlias = tuple[Ints, Ints]  # For each pair, which of the given words it is of, and the relative.
_MOST_CELLS = 30_000_000


class TooManyWaysError(CorpusqaError):
    """The names of a query can be given to words in too many ways to try them all."""


class Allowance:
    """Limits the work of one condition on one window. Each name can multiply it, so without this a query could hang."""

    def __init__(self) -> None:
        self._left = _MOST_CELLS

    def spend(self, cells: int) -> None:
        self._left -= cells
        if self._left < 0:
            hint = "Name fewer words, or say more about each. To ask how many there are, use count(child[...])."
            raise TooManyWaysError("The query has too many combinations of words to try.", hint)


class Relatives(Protocol):
    def pairs(self, window: Window, words: Ints, fits: Mask | None, allowance: Allowance) -> RelativePairs:
        """With `fits`, only the relatives that it marks."""


@dataclass(frozen=True)
class Upward:
    """Where the link leads. With `onward`, also wherever any number of those links lead from there."""

    link: Link
    onward: Link | None = None

    def pairs(self, window: Window, words: Ints, fits: Mask | None, allowance: Allowance) -> RelativePairs:
        rows, there = _kept((np.arange(len(words)), self.link(window)[words]), None)
        if self.onward:
            rows, there = _climbed(window, (rows, there), self.onward(window), allowance)
        return _kept((rows, there), fits)


@dataclass(frozen=True)
class Downward:
    """The reverse of `Upward`."""

    link: Link
    onward: Link | None = None

    def pairs(self, window: Window, words: Ints, fits: Mask | None, allowance: Allowance) -> RelativePairs:
        links = self.link(window)
        fits = np.ones(len(links), np.bool_) if fits is None else fits
        if not self.onward:  # Only the children of these words need be sorted.
            fits = fits & holds_at(marked(words, max(links.max(initial=0), words.max(initial=0)) + 1), links)
        below = np.flatnonzero(fits)
        rows, above = Upward(self.link, self.onward).pairs(window, below, None, allowance)
        return _looked_up(words, keys=above, values=below[rows], allowance=allowance)


@dataclass(frozen=True)
class Sideways:
    """The other words with the same head."""

    link: Link

    def pairs(self, window: Window, words: Ints, fits: Mask | None, allowance: Allowance) -> RelativePairs:
        rows, there = Downward(self.link).pairs(window, self.link(window)[words], fits, allowance)
        return _kept((rows, np.where(there == words[rows], -1, there)), None)


@dataclass(frozen=True)
class Crossing:
    """The words whose arc crosses the word's own. The arc of a root comes from before the sentence."""

    link: Link

    def pairs(self, window: Window, words: Ints, fits: Mask | None, allowance: Allowance) -> RelativePairs:
        left, right, leftmost, rightmost = window.kept((Crossing, id(self.link)), lambda: self._extents(window))
        crossed = np.flatnonzero(_is_crossed(left[words], right[words], leftmost=leftmost, rightmost=rightmost))
        low, high = left[words[crossed]], right[words[crossed]]
        allowance.spend(int((high - low).sum()))
        rows, inner = np.repeat(np.arange(len(crossed)), high - low - 1), ranges(low + 1, high - low - 1)
        # An arc crosses if one end is inside and the other outside. The inner end is its dependent, or its head.
        of_inner, children = Downward(self.link).pairs(window, inner, None, allowance)
        rows, there = np.concatenate([rows, rows[of_inner]]), np.concatenate([inner, children])
        leaves = (left[there] < low[rows]) | (right[there] > high[rows])
        return _kept((crossed[rows[leaves]], there[leaves]), fits)

    def _extents(self, window: Window) -> tuple[Ints, Ints, Ints, Ints]:
        """The ends of each word's arc, and how far its head and its children reach on each side."""
        links, places = self.link(window), np.arange(window.size)
        heads = np.where(links >= 0, links, places - window.numbers)
        leftmost, rightmost = np.append(heads, 0), np.append(heads, 0)
        np.minimum.at(leftmost, links, places)
        np.maximum.at(rightmost, links, places)
        return np.minimum(places, heads), np.maximum(places, heads), leftmost, rightmost


def _is_crossed(low: Ints, high: Ints, leftmost: Ints, rightmost: Ints) -> Mask:
    """Whether a word between `low` and `high` has its head or a child beyond them. It lists no pairs, for speed."""
    order = np.argsort(low, kind="stable")  # reduceat also runs through the gaps, which are then short.
    bounds = np.column_stack([low[order] + 1, high[order]]).ravel()
    found = np.zeros(len(low), np.bool_)
    if len(low):
        found[order] = np.minimum.reduceat(leftmost, bounds)[::2] < low[order]
        found[order] |= np.maximum.reduceat(rightmost, bounds)[::2] > high[order]
    return found & (high - low > 1)


def _kept(pairs: RelativePairs, fits: Mask | None) -> RelativePairs:
    rows, there = pairs
    kept = np.flatnonzero(there >= 0 if fits is None else holds_at(fits, there))
    return rows[kept], there[kept]


def _climbed(window: Window, first: RelativePairs, links: Ints, allowance: Allowance) -> RelativePairs:
    steps = [first]
    for _ in range(max(window.lengths.max(), window.column("sentences", "nodes").max())):
        rows, there = steps[-1]
        if not len(rows):
            break
        allowance.spend(len(rows))
        steps.append(_kept((rows, followed(links, there)), None))
    rows, there = map(np.concatenate, zip(*steps, strict=True))
    if len(steps[-1][0]):  # Heads that form a cycle have been passed again and again.
        rows, there = np.divmod(distinct_numbers(rows * len(links) + there), len(links))
    return rows, there


def _looked_up(wanted: Ints, *, keys: Ints, values: Ints, allowance: Allowance) -> RelativePairs:
    order = np.argsort(keys, kind="stable")
    keys = keys[order]
    firsts = keys.searchsorted(wanted)
    counts = keys.searchsorted(wanted, "right") - firsts
    allowance.spend(int(counts.sum()))
    return np.repeat(np.arange(len(wanted)), counts), values[order[ranges(firsts, counts)]]

"""Conditions on words and constituents. Each is picklable, and gives a mask over a window."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import filterfalse
from typing import TypeAlias

import numpy as np

from corpusqa.core.model import CHOICE, Column, Ints, Mask
from corpusqa.query.attributes import Attribute
from corpusqa.query.text_test import TextTest
from corpusqa.query.window import Window, followed, holds_at, marked

Condition: TypeAlias = Callable[[Window], Mask]
Link: TypeAlias = Callable[[Window], Ints]  # From each word or node to another, or to -1.
_VALUES_KEPT = 50_000
_VALUES_AT_ONCE = 1 << 18
_BITS = (1 << np.arange(64, dtype=np.int64)).tolist()


def size_of(window: Window, level: str) -> int:
    return window.size if level == "words" else int(window.column("sentences", "nodes").sum())


@dataclass(frozen=True)
class Anything:
    level: str = "words"

    def __call__(self, window: Window) -> Mask:
        return np.ones(size_of(window, self.level), np.bool_)


@dataclass(frozen=True)
class Not:
    condition: Condition

    def __call__(self, window: Window) -> Mask:
        return ~self.condition(window)


@dataclass(frozen=True)
class Joined:
    parts: tuple[Condition, ...]
    every: bool

    def __call__(self, window: Window) -> Mask:
        fits = self.parts[0](window)
        for part in self.parts[1:]:
            if self.every and not fits.any():
                break
            fits = fits & part(window) if self.every else fits | part(window)
        return fits


@dataclass(frozen=True)
class Remembered:
    """Worked out once for all the places where a pattern has it."""

    condition: Condition

    def __call__(self, window: Window) -> Mask:
        return window.mask(self.condition)


class OnLexicon:
    """Decided once for each analysis. A bit stands for each of its open readings; -1 is all of them."""

    def __init__(self, readings: Ints) -> None:
        self.readings = readings if ((readings != 0) & (readings != -1)).any() else readings.astype(np.int8)

    @staticmethod
    def where(analyses: Mask) -> "OnLexicon":
        return OnLexicon(-analyses.astype(np.int8))

    def __call__(self, window: Window) -> Mask:
        fits: Mask = self.readings.take(window.analyses) != 0
        return fits


def negated(condition: Condition) -> Condition:
    if isinstance(condition, OnLexicon):
        return OnLexicon.where(condition.readings == 0)
    return Not(condition)


def joined(parts: Sequence[Condition], every: bool) -> Condition:
    """What is asked of the lexicon is put together there, so that it must hold in one and the same reading."""
    flat: list[Condition] = []
    for part in parts:
        flat += part.parts if isinstance(part, Joined) and part.every == every else [part]
    others = [part for part in flat if not isinstance(part, OnLexicon)]
    if lexical := [part.readings for part in flat if isinstance(part, OnLexicon)]:
        others.insert(0, OnLexicon(reduce(np.bitwise_and if every else np.bitwise_or, lexical)))
    return others[0] if len(others) == 1 else Joined(tuple(others), every)


@dataclass(frozen=True)
class Matches:
    """A value matches as it is written, or by any value that it leaves open, or, with `items`, by any of its items."""

    attribute: Attribute
    test: TextTest
    items: bool = False
    _known: dict[str, bool] = field(default_factory=dict, compare=False)  # Most values recur in every window.

    def __call__(self, window: Window) -> Mask:
        return window.kept(self, lambda: self._mask(self.attribute.kept_values(window)))

    def _mask(self, column: Column[str]) -> Mask:
        if len(self._known) > _VALUES_KEPT:
            self._known.clear()
        if fresh := list(filterfalse(self._known.__contains__, column.values)):
            fits = self.readings(Column(fresh, np.arange(len(fresh)))) != 0
            self._known.update(zip(fresh, fits.tolist(), strict=True))
        found: Mask = np.fromiter(map(self._known.__getitem__, column.values), np.bool_).take(column.codes)
        return found

    def readings(self, column: Column[str]) -> Ints:
        """For each row, a bit for each of its readings that matches, as in `OnLexicon`."""
        values = column.values  # They may be millions, and packed.
        starts = range(0, len(values) or 1, _VALUES_AT_ONCE)
        bits: Ints = np.concatenate([self._bits(values[at : at + _VALUES_AT_ONCE]) for at in starts])
        return bits[column.codes]

    def _bits(self, values: list[str]) -> Ints:
        bits = -self.test(values).astype(np.int8)
        rows = range(len(values)) if self.items else self.attribute.maybe_open(values)
        if pieces := [(row, bit, text) for row in rows for bit, text in self._pieces(values[row])]:
            owners, piece_bits, texts = map(list, zip(*pieces, strict=True))
            fits, wide = self.test(texts), bits.astype(np.int64)
            wide[owners] = 0
            np.bitwise_or.at(wide, np.array(owners)[fits], np.array(piece_bits)[fits])
            return wide
        return bits

    def _pieces(self, value: str) -> Iterator[tuple[int, str]]:
        """The texts by which a value can match, each with the bit of its reading."""
        readings = value.split(CHOICE)
        for number, reading in enumerate(readings):
            bit = _BITS[number % len(_BITS)] if len(readings) > 1 else -1
            for option in dict.fromkeys((reading, *self.attribute.options(reading))):
                for text in self.attribute.items(option) if self.items else [option]:
                    yield bit, text


@dataclass(frozen=True)
class Unresolved:
    attribute: Attribute

    def __call__(self, window: Window) -> Mask:
        return self.among(self.attribute.values(window))

    def among(self, column: Column[str]) -> Mask:
        return column.where(lambda value: len(self.attribute.options(value)) > 1)


@dataclass(frozen=True)
class Beside:
    distance: int
    in_sentence: bool = True

    def __call__(self, window: Window) -> Ints:
        if self.in_sentence:
            return window.beside(self.distance)
        others = np.arange(window.size) + self.distance
        return np.where((others >= 0) & (others < window.size), others, -1)


@dataclass(frozen=True)
class Parent:
    level: str

    def __call__(self, window: Window) -> Ints:
        return window.parents(self.level)


@dataclass(frozen=True)
class Reached:
    """An attribute of the word that some links lead to, such as head.lemma."""

    links: tuple[Link, ...]
    attribute: Attribute
    start: str | None = None  # The named word from which they lead, if not from the word that is tested.

    def positions(self, window: Window) -> Ints:
        level = "nodes" if self.attribute.level == "nodes" else "words"
        return self.from_words(window, np.arange(size_of(window, level)))

    def from_words(self, window: Window, positions: Ints) -> Ints:
        for link in self.links:
            positions = followed(link(window), positions)
        return positions


@dataclass(frozen=True)
class Above:
    """The link leads to a word or node that fits. With `onward`, any number of those links may come after it."""

    link: Link
    condition: Condition
    onward: Link | None = None

    def __call__(self, window: Window) -> Mask:
        fits = self.condition(window)
        if self.onward:
            for links in _doublings(self.onward(window)):
                fits = fits | holds_at(fits, links)
        return holds_at(fits, self.link(window))


@dataclass(frozen=True)
class Below:
    """The reverse of `Above`: the links lead here from a word or node that fits."""

    link: Link
    condition: Condition
    onward: Link | None = None
    level: str = "words"

    def __call__(self, window: Window) -> Mask:
        size = size_of(window, self.level)
        fits = marked(self.link(window)[self.condition(window)], size)
        if self.onward:
            for links in _doublings(self.onward(window)):
                fits = fits | marked(links[fits], size)
        return fits


@dataclass(frozen=True)
class Sibling:
    link: Link
    condition: Condition

    def __call__(self, window: Window) -> Mask:
        heads, fits = self.link(window), self.condition(window)
        fitting = np.bincount(heads[fits & (heads >= 0)], minlength=window.size)
        found: Mask = (heads >= 0) & (fitting[heads] > fits)
        return found


def _doublings(links: Ints) -> list[Ints]:
    """The links followed 1, 2, 4... times. There are so few that a cycle of heads does no harm."""
    found: list[Ints] = []
    while (links >= 0).any() and len(found) <= len(links).bit_length():
        found.append(links)
        links = followed(links, links)
    return found

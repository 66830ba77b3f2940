"""Compares the values of two words, and numbers: positions, counts, and values that are written in digits."""

import operator
import re
from dataclasses import dataclass, field
from typing import Any, Protocol

import numpy as np

from corpusqa.core.grouping import paired, subset
from corpusqa.core.model import Column, Floats, Ints, Mask
from corpusqa.query.conditions import Reached
from corpusqa.query.ways import NameUse, Related, Ways, WayTest
from corpusqa.query.window import Window

NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,15})?")
_OPERATORS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_OPERATORS |= {"=": operator.eq, "==": operator.eq, "!=": operator.ne, "!==": operator.ne}


def reached_from(reached: Reached, window: Window, ways: Ways) -> Ints:
    return reached.from_words(window, ways.here if reached.start is None else ways.named[reached.start])


@dataclass(frozen=True)
class ValueComparison(WayTest):
    """Whether two values have an option in common. Where either is missing, they are neither equal nor unequal."""

    left: Reached
    right: Reached
    equal: bool
    _last: dict[str, Any] = field(default_factory=dict, compare=False)

    def ways(self, window: Window, ways: Ways) -> Ways:
        here, there = reached_from(self.left, window, ways), reached_from(self.right, window, ways)
        left, right = self.left.attribute.values(window), self.right.attribute.values(window)
        if left.values is right.values:  # The lexicon's, which may be millions.
            both = Column(left.values, np.concatenate([left.codes[here], right.codes[there]]))
        else:
            both = Column.concat([subset(left, here), subset(right, there)])
        ours, theirs = both.codes.reshape(2, -1)
        holds, unusual = (ours == theirs) == self.equal, self._unusual(both.values)
        words = np.flatnonzero(unusual[ours] | unusual[theirs])
        pairs = paired(Column(both.values, ours[words]), Column(both.values, theirs[words]))
        holds[words] = pairs.where(lambda pair: self._holds(*pair))
        return ways.take(holds & (here >= 0) & (there >= 0))

    def _unusual(self, values: list[str]) -> Mask:
        """The missing and open values, which need more than their codes."""
        last = self._last.get("found")
        if last is None or last[0] is not values:
            unusual = ~np.fromiter(map(bool, values), np.bool_)
            for reached in (self.left, self.right):
                unusual[list(reached.attribute.maybe_open(values))] = True
            last = self._last["found"] = values, unusual
        return np.asarray(last[1])

    def _holds(self, ours: str, theirs: str) -> bool:
        left, right = self.left.attribute.present(ours), self.right.attribute.present(theirs)
        return bool(left and right) and left.isdisjoint(right) != self.equal


class Quantity(Protocol):
    @property
    def names(self) -> NameUse: ...

    def numbers(self, window: Window, ways: Ways) -> Floats:
        """One for each row, or NaN."""


@dataclass(frozen=True)
class Constant:
    number: float
    names = NameUse()

    def numbers(self, window: Window, ways: Ways) -> Floats:
        return np.full(len(ways), self.number)


@dataclass(frozen=True)
class NumericValue:
    reached: Reached

    @property
    def names(self) -> NameUse:
        return NameUse.needing(self.reached.start)

    def numbers(self, window: Window, ways: Ways) -> Floats:
        of_words = window.kept((NumericValue, self.reached.attribute), lambda: self._of_words(window))
        return of_words.take(reached_from(self.reached, window, ways))

    def _of_words(self, window: Window) -> Floats:
        """With NaN at -1."""
        column = self.reached.attribute.values(window).compact()
        numbers = np.array([float(value) if NUMBER.fullmatch(value) else np.nan for value in column.values])
        return np.append(numbers[column.codes], np.nan)


@dataclass(frozen=True)
class RelativeCount:
    related: Related

    @property
    def names(self) -> NameUse:
        return NameUse(self.related.names.needed)

    def numbers(self, window: Window, ways: Ways) -> Floats:
        found = self.related.fitting(window, ways)
        origins = found.origins
        if self.related.names.given and len(found):  # One relative may fit in several ways.
            origins = np.unique(np.column_stack([origins, found.here]), axis=0)[:, 0]
        return np.bincount(origins, minlength=len(ways)).astype(np.float64)


@dataclass(frozen=True)
class NumberComparison(WayTest):
    """Each side is a sum of quantities, each with its sign. Where a number is missing, no comparison holds."""

    left: tuple[tuple[int, Quantity], ...]
    operator: str
    right: tuple[tuple[int, Quantity], ...]

    def ways(self, window: Window, ways: Ways) -> Ways:
        left, right = (
            np.sum([sign * quantity.numbers(window, ways) for sign, quantity in side], axis=0)
            for side in (self.left, self.right)
        )
        return ways.take(np.flatnonzero(_OPERATORS[self.operator](left, right) & ~np.isnan(left - right)))

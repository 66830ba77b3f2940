"""Conditions that must know which word fits, and not only that one does: those with names, counts or comparisons.

They work on a table with a row for each way in which the names can be given to words.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Ints, Mask
from corpusqa.query import conditions as c
from corpusqa.query.conditions import Condition
from corpusqa.query.relatives import Allowance, Relatives
from corpusqa.query.window import Window, followed, holds_at, marked

STEP = ""  # The name of the word whose brackets a condition stands in, however deep.


@dataclass(frozen=True)
class Ways:
    origins: Ints  # For each row, the row that it grew from.
    here: Ints  # The word or node that is being tested.
    named: dict[str, Ints]  # -1 where the name was given in another alternative.
    allowance: Allowance

    @staticmethod
    def starting_at(words: Ints) -> Ways:
        return Ways(np.arange(len(words)), words, {STEP: words}, Allowance())

    def __len__(self) -> int:
        return len(self.here)

    def take(self, rows: Ints | Mask) -> Ways:
        named = {name: words[rows] for name, words in self.named.items()}
        return Ways(self.origins[rows], self.here[rows], named, self.allowance)

    def afresh(self) -> Ways:
        """As the origins of whatever grows from them."""
        return replace(self, origins=np.arange(len(self)))

    def among(self, grown: Ways) -> Mask:
        """Which of these rows something has grown from, after `afresh`."""
        return marked(grown.origins, len(self))

    def with_names(self, grown: Ways, names: frozenset[str]) -> Ways:
        """These rows, once for each way of giving the names that has grown from them."""
        if not names:
            return self.take(self.among(grown))
        rows = self.take(grown.origins)
        nobody = np.full(len(grown), -1)
        return replace(rows, named=rows.named | {name: grown.named.get(name, nobody) for name in names})


class NameUse(NamedTuple):
    """The names that a test needs from outside, and those that it gives."""

    needed: frozenset[str] = frozenset()
    given: frozenset[str] = frozenset()

    @staticmethod
    def of(*conditions: Condition) -> NameUse:
        return NameUse.together([test.names for test in conditions if isinstance(test, WayTest)])

    @staticmethod
    def together(uses: Sequence[NameUse]) -> NameUse:
        given = frozenset[str]().union(*(use.given for use in uses))
        return NameUse(frozenset[str]().union(*(use.needed for use in uses)) - given, given)

    @staticmethod
    def needing(*names: str | None) -> NameUse:
        return NameUse(frozenset(name for name in names if name is not None))

    def __bool__(self) -> bool:
        return bool(self.needed or self.given)


@dataclass(frozen=True, kw_only=True)
class WayTest:
    """One that needs no name from outside is a `Condition` like any other."""

    level: str
    names: NameUse

    def ways(self, window: Window, ways: Ways) -> Ways:
        """The rows that pass, each once for every way of giving this test's own names."""
        raise NotImplementedError

    def __call__(self, window: Window) -> Mask:
        size, (plain, rest) = c.size_of(window, self.level), _plain_first(self)
        ways = Ways.starting_at(np.flatnonzero(window.mask(plain)) if plain else np.arange(size))
        for part in rest:
            ways = passing(part, window, ways)
        return marked(ways.here, size)


def passing(condition: Condition, window: Window, ways: Ways) -> Ways:
    if not len(ways):
        nobody = dict.fromkeys(NameUse.of(condition).given, ways.here)
        return replace(ways, named=ways.named | nobody)
    if isinstance(condition, WayTest):
        return condition.ways(window, ways)
    return ways.take(np.flatnonzero(window.mask(condition)[ways.here]))


@dataclass(frozen=True)
class Every(WayTest):
    parts: tuple[Condition, ...]  # Any plain condition comes first, since it leaves few rows.

    def ways(self, window: Window, ways: Ways) -> Ways:
        for part in self.parts:
            ways = passing(part, window, ways)
        return ways


@dataclass(frozen=True)
class Some(WayTest):
    parts: tuple[Condition, ...]

    def ways(self, window: Window, ways: Ways) -> Ways:
        found = [passing(part, window, ways.afresh()) for part in self.parts]
        origins = np.concatenate([grown.origins for grown in found])
        ways.allowance.spend(len(origins))
        named = {
            name: np.concatenate([grown.named.get(name, np.full(len(grown), -1)) for grown in found])
            for name in self.names.given
        }
        return ways.with_names(Ways(origins, origins, named, ways.allowance), self.names.given)


@dataclass(frozen=True)
class NoWay(WayTest):
    test: Condition

    def ways(self, window: Window, ways: Ways) -> Ways:
        return ways.take(~ways.among(passing(self.test, window, ways.afresh())))


@dataclass(frozen=True)
class OfNamed(WayTest):
    """The word of this name fits."""

    name: str
    condition: Condition

    def ways(self, window: Window, ways: Ways) -> Ways:
        return ways.take(holds_at(window.mask(self.condition), ways.named[self.name]))


@dataclass(frozen=True)
class Related(WayTest):
    """Some relative fits. With a `name`, each that does gives a row, unless one of the `rivals` names it already."""

    relatives: Relatives
    inner: Condition
    name: str | None = None
    rivals: tuple[str, ...] = ()

    def ways(self, window: Window, ways: Ways) -> Ways:
        return ways.with_names(self.fitting(window, ways), self.names.given)

    def fitting(self, window: Window, ways: Ways) -> Ways:
        """Rows that stand at the relatives, and whose origins are the rows of `ways`."""
        plain, rest = _plain_first(self.inner)
        fits = window.mask(plain) if plain else None
        rows, there = self.relatives.pairs(window, ways.here, fits, ways.allowance)
        for rival in self.rivals:
            is_other = ways.named[rival][rows] != there
            rows, there = rows[is_other], there[is_other]
        ways.allowance.spend(len(rows) * len(ways.named))
        found = replace(ways.afresh().take(rows), here=there)
        if self.name:
            found.named[self.name] = there
        for part in rest:
            found = passing(part, window, found)
        return found


@dataclass(frozen=True)
class AtStep(WayTest):
    """The test of another word of the match, which is `distance` words on."""

    distance: int
    test: Condition

    def ways(self, window: Window, ways: Ways) -> Ways:
        there = followed(c.Beside(self.distance, in_sentence=False)(window), ways.here)
        moved = replace(ways.afresh(), here=there, named=ways.named | {STEP: there}).take(there >= 0)
        return ways.with_names(passing(self.test, window, moved), self.names.given)


def _plain_first(condition: Condition) -> tuple[Condition | None, Sequence[Condition]]:
    parts = condition.parts if isinstance(condition, Every) else (condition,)
    return (None, parts) if isinstance(parts[0], WayTest) else (parts[0], parts[1:])


def combined(parts: Sequence[Condition], every: bool) -> Condition:
    """Like `conditions.joined`, for conditions of both sorts."""
    flat: list[Condition] = []
    for part in parts:
        flat += part.parts if every and isinstance(part, Every) else [part]
    tests = [part for part in flat if isinstance(part, WayTest)]
    plain = [part for part in flat if not isinstance(part, WayTest)]
    ordered: list[Condition] = [c.joined(plain, every), *tests] if plain else [*tests]
    if len(ordered) == 1:
        return ordered[0]
    return (Every if every else Some)(tuple(ordered), level=tests[0].level, names=NameUse.of(*tests))


def opposite(condition: Condition) -> Condition:
    if not isinstance(condition, WayTest):
        return c.negated(condition)
    return NoWay(condition, level=condition.level, names=NameUse(condition.names.needed))

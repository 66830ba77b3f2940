"""A sentence's values as a table of words by layers, and the strings in which its cells are stored.

"3 pos=NOUN" gives a value, and two such cells for one word say that either fits. "3 pos=" says that the word has none,
and "3 pos?" that its value is doubtful. "3 token" marks a word as wrongly divided, and "1 sentence" the sentence.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

TOKEN, SENTENCE = MARKS = ("token", "sentence")
Place = tuple[int, str]  # A word's number in its sentence, and a layer or a mark.


class CellChange(NamedTuple):
    word: int
    layer: str
    old: tuple[str, ...]
    new: tuple[str, ...]


@dataclass(frozen=True)
class Grid:
    values: dict[Place, tuple[str, ...]] = field(default_factory=dict)
    doubts: set[Place] = field(default_factory=set)  # These have no entry in `values` or `marks`.
    marks: set[Place] = field(default_factory=set)

    @staticmethod
    def of(cells: Iterable[str]) -> Grid:
        """Raises a ValueError for a cell that does not begin with a number."""
        grid = Grid()
        for cell in cells:
            number, _, said = cell.partition(" ")
            name, equals, value = said.partition("=")
            if equals:
                place = int(number), name
                earlier = grid.values.get(place, ())
                grid.values[place] = (*earlier, value) if value and value not in earlier else earlier
            elif name.endswith("?"):
                grid.doubts.add((int(number), name[:-1]))
            else:
                grid.marks.add((int(number), name))
        for place in grid.doubts:
            grid.values.pop(place, None)
            grid.marks.discard(place)
        return grid

    def cells(self) -> tuple[str, ...]:
        """In one order, so that equal grids give equal cells."""
        said = [(place, f"={value}") for place, values in self.values.items() for value in values or [""]]
        said += [(place, "?") for place in self.doubts] + [(place, "") for place in self.marks]
        return tuple(f"{word} {name}{rest}" for (word, name), rest in sorted(said, key=lambda pair: pair[0]))

    @property
    def words(self) -> list[int]:
        return sorted({word for word, _ in self.values})

    def marked(self, mark: str) -> set[int]:
        return {word for word, name in self.marks if name == mark}

    def doubted(self, name: str) -> set[int]:
        return {word for word, other in self.doubts if other == name}

    def updated(self, said: Grid) -> Grid:
        """With what a judge has said in place of its own cells."""
        values = {place: own for place, own in (self.values | said.values).items() if place not in said.doubts}
        doubts = (self.doubts - said.values.keys() - said.marks) | said.doubts
        return Grid(values, doubts, (self.marks - said.doubts) | said.marks)

    def changes(self, other: Grid) -> list[CellChange]:
        """The cells in which both have decided, and differ."""
        return [
            CellChange(*place, old=old, new=new)
            for place, old in self.values.items()
            if (new := other.values.get(place, old)) != old and set(new) != set(old)
        ]

    def renumbered(self, twins: Mapping[int, int]) -> Grid:
        """Without the words that have no twin. Values are left as they are."""
        return Grid(
            {(twins[word], layer): own for (word, layer), own in self.values.items() if word in twins},
            {(twins[word], name) for word, name in self.doubts if word in twins},
            {(twins[word], name) for word, name in self.marks if word in twins},
        )


def changed_cells(offered: Sequence[str], accepted: Sequence[str]) -> tuple[str, ...]:
    """What a judge has said beside "the rest is right"."""
    said = Grid.of(accepted)
    changes = {(word, layer): new for word, layer, _, new in Grid.of(offered).changes(said)}
    return Grid(changes, said.doubts, said.marks).cells()


def fitted(accepted: Sequence[str], offered: Sequence[str]) -> tuple[str, ...]:
    """A judgement of an earlier version, with just the cells of this one. Those that it never saw are doubtful."""
    said, places = Grid.of(accepted), Grid.of(offered).values
    values = {place: own for place, own in said.values.items() if place in places and (own or not places[place])}
    words = {word for word, _ in places}
    doubts, marks = (
        {(word, name) for word, name in own if name == SENTENCE or (name == TOKEN and word in words)}
        for own in (said.doubts, said.marks)
    )
    unseen = {(word, TOKEN) for word in words - {word for word, _ in (*said.values, *said.doubts)}}
    return Grid(values, doubts | unseen | (places.keys() - values.keys()), marks).cells()


def mended_cells(before: Sequence[str], now: Sequence[str], accepted: Sequence[str]) -> Grid:
    """The old values of the cells that were not known to be right, and whose new values are not known to be wrong."""
    right, old_values = Grid.of(accepted).values, {}
    for word, layer, old, new in Grid.of(before).changes(Grid.of(now)):
        own = set(right.get((word, layer), ()))
        was_right = len(old) == 1 and old[0] in own
        if not was_right and (not own or own & set(new)):
            old_values[word, layer] = old
    return Grid(old_values)


def common_ground(grids: Sequence[Grid]) -> Grid:
    """The cells on which all agree. The others are doubtful."""
    first, *others = grids
    values = {
        place: own
        for place, own in first.values.items()
        if all(place in other.values and set(other.values[place]) == set(own) for other in others)
    }
    marks = first.marks.intersection(*(other.marks for other in others))
    named = {place for grid in grids for place in (*grid.values, *grid.doubts, *grid.marks)}
    return Grid(values, named - values.keys() - marks, marks)

"""The other words that a phrase could hang from, while the rest of its tree stays as it is."""

from __future__ import annotations

from functools import cached_property
from zlib import crc32

import numpy as np

from corpusqa.model import Ints, starts_of
from corpusqa.suspects.learner import Choices, places
from corpusqa.suspects.passage import Passage, mixed
from corpusqa.suspects.tallies import Tally

_CLIMB = 5


def spans(passage: Passage) -> tuple[Ints, Ints]:
    """The first and last word under each word. Steps that double in length also get out of a cycle."""
    above = passage.path("head")
    left, right = np.arange(len(above)), np.arange(len(above))
    for _ in range(int(passage.lengths.max()).bit_length()):
        np.minimum.at(left, above, left.copy())
        np.maximum.at(right, above, right.copy())
        above = above[above]
    return left, right


class Attachments:
    """One row for each word and possible head: those above the phrase's two neighbours, and the head that it has."""

    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        none, above, heads = passage.size, passage.path("head"), passage.heads
        left, right = spans(passage)
        columns = []
        for step, edge in (("prev", left), ("next", right)):
            at = passage.path(step)[edge[:-1]]
            for _ in range(_CLIMB):
                columns.append(at)
                # Any higher, and the arc would cross that of a word which has dependents on both sides of the phrase.
                at = np.where((left[at] < left[:-1]) & (right[at] > right[:-1]), none, above[at])
        options = np.stack([*columns, heads])
        for later in range(_CLIMB, len(options)):
            options[later][(options[:later] == options[later]).any(axis=0)] = none
        options[(options == passage.words) | (heads == none)] = none
        self.crossing = options[-1] < none
        self.word, self.level = np.nonzero(none > options.T)
        self.to = options[self.level, self.word]
        self.rows = starts_of(np.bincount(self.word, minlength=none))
        self._traits: dict[str, Ints] = {}

    def choices(self, templates: list[str]) -> Choices:
        given = np.full((self.passage.size, 1), -1, np.int32)
        chosen = np.flatnonzero(self.to == self.passage.heads[self.word])
        given[self.word[chosen], 0] = chosen - self.rows[self.word[chosen]]
        keys = (mixed(*map(self._trait, each.split()), salt=crc32(each.encode())) for each in templates)
        return Choices(np.stack(list(map(places, keys))), self.rows, 1, np.array([0, 2 * _CLIMB + 1]), given)

    def _trait(self, name: str) -> Ints:
        if name not in self._traits:
            self._traits[name] = self._work_out(name).astype(np.uint64, copy=False)
        return self._traits[name]

    def _work_out(self, name: str) -> Ints:
        passage = self.passage
        if name in ("gap", "way"):
            return passage.offsets(self.word, self.to, name == "gap")
        if name == "level":  # The last level is the given head's alone, and must not give that away.
            return np.where(self.level == 2 * _CLIMB, _CLIMB * (1 + (self.to > self.word)) - 1, self.level)
        if name == "twin":
            return self._twins
        if not name.startswith("to."):
            return passage.trait(name)[self.word]
        *steps, last = name.split(".")[1:]
        at = self.to
        for step in steps:
            at = passage.path(step)[at]
            if step not in ("prev", "next"):
                at = np.where(at == self.word, passage.size, at)
        return passage.trait(last)[at]

    @cached_property
    def _twins(self) -> Ints:
        heads, functions = self.passage.heads, self.passage.column("function").codes
        same = Tally.of(mixed(heads), functions).look_up(mixed(self.to), functions[self.word]).same
        return np.asarray(same > (self.to == heads[self.word]), np.uint64)

"""A comparison goes stretch by stretch. What is counted in each is added up here."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from corpusqa.compare.differences import Disagreements, Kinds
from corpusqa.compare.scores import Tally
from corpusqa.model import Ints, starts_of

STRETCH_WORDS = 100_000
SECONDS_A_WORD = 0.8e-6  # Roughly, on one core.


def stretches(lengths: Ints) -> Iterator[slice]:
    """Runs of the units that have these numbers of words."""
    bounds = np.flatnonzero(np.diff(starts_of(lengths)[:-1] // STRETCH_WORDS, prepend=-1)).tolist()
    return (slice(*each) for each in pairwise([*bounds, len(lengths)]))


class Counted(NamedTuple):
    counts: dict[str, Ints]  # For each metric, a row of (correct, gold, system) for every gold sentence.
    tallies: dict[str, Tally]
    disagreements: list[Disagreements]
    sums: dict[str, int]


class Totals:
    def __init__(self, sentences: int) -> None:
        self.sentences, self.done = sentences, 0
        self.counts: dict[str, Ints] = {}
        self.tallies: dict[str, Tally] = {}
        self.differences = Kinds()
        self.sums = Counter[str]()

    def add(self, counted: Counted) -> None:
        """The stretches come in order."""
        size = 0
        for name, rows in counted.counts.items():
            size, kind = len(rows), np.min_scalar_type(-int(rows.max()) - 1)
            if name not in self.counts:  # The narrowest numbers that will do: they are most of what is kept.
                self.counts[name] = np.zeros((self.sentences, 3), np.int8)
            table = self.counts[name] = self.counts[name].astype(
                np.promote_types(self.counts[name].dtype, kind), copy=False
            )
            table[self.done : self.done + size] = rows
        for name, tally in counted.tallies.items():
            self.tallies.setdefault(name, Tally()).add(tally)
        for each in counted.disagreements:
            self.differences.add(each, self.done)
        self.sums.update(counted.sums)
        self.done += size

"""The distinct analyses of a corpus. Most questions about words are answered here, not word by word."""

from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse

import numpy as np

from corpusqa.model import CHOICE, Column, Floats, Ints, composed


@dataclass(frozen=True)
class Readings:
    """The analyses, with one row for each reading where several were left open."""

    analysis: Ints
    share: Floats  # Of its analysis: a word with k readings counts 1/k for each.
    columns: dict[str, Column[str]]


@dataclass(frozen=True)
class Lexicon:
    columns: dict[str, Column[str]]
    kinds: Ints
    counts: Ints

    def __len__(self) -> int:
        return len(self.counts)

    @cached_property
    def folded(self) -> Column[str]:
        forms = self.columns["form"]
        lowered = Column.of(map(str.lower, forms.values))
        return (
            lowered.renamed(changes).take(forms.codes) if (changes := composed(lowered)) else lowered.take(forms.codes)
        )

    @cached_property
    def readings(self) -> Readings:
        layers = {name: column for name, column in self.columns.items() if name != "form"}
        counts = np.ones(len(self), np.int32)
        for column in layers.values():
            if CHOICE[1] in "".join(filterfalse(str.isascii, column.values)):
                counts = np.maximum(counts, column.numbers(lambda value: value.count(CHOICE) + 1))
        rows = np.repeat(np.arange(len(self)), counts)
        if len(rows) > len(self):
            nth = (np.arange(len(rows)) - np.repeat(np.cumsum(counts) - counts, counts)).tolist()
            layers = {name: Column.of(map(_nth, column.take(rows).tolist(), nth)) for name, column in layers.items()}
        return Readings(rows, 1 / counts[rows], {"form": self.folded.take(rows), **layers})


def _nth(value: str, nth: int) -> str:
    parts = value.split(CHOICE)
    return parts[nth % len(parts)]

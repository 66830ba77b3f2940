"""How the words of each group are spread over the values of a layer."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from corpusqa.core.model import Column, Floats, Ints, Mask
from corpusqa.store.corpus.lexicon import Lexicon

_ALL = slice(None)


@dataclass(frozen=True)
class Spread:
    """Pairs of group and value, sorted by group and then by falling count."""

    starts: Ints  # Each group's first pair, then the number of pairs.
    counts: Floats  # By pair.
    rows: Ints  # By pair: one of the rows that have it.
    groups: Ints  # By group: its key.

    @staticmethod
    def of(groups: Ints, values: Column[str], weights: Floats) -> "Spread":
        """Rows with no value or no weight are left out."""
        rows = np.flatnonzero(values.where(bool) & (weights > 0))
        keys = groups[rows].astype(np.int64) * len(values.values) + values.codes[rows]
        order = np.argsort(keys)
        firsts = np.flatnonzero(np.diff(keys[order], prepend=-1))
        counts = np.add.reduceat(weights[rows[order]], firsts) if len(rows) else np.zeros(0)
        rows = rows[order[firsts]]
        ranked = np.lexsort((-counts, groups[rows]))
        rows, counts = rows[ranked], counts[ranked]
        starts = np.flatnonzero(np.diff(groups[rows], prepend=-1))
        return Spread(np.append(starts, len(rows)), counts, rows=rows, groups=groups[rows[starts]])

    @property
    def sizes(self) -> Ints:
        return np.diff(self.starts)

    @cached_property
    def totals(self) -> Floats:
        return self._sum(self.counts)

    @property
    def commonest(self) -> Floats:
        return self.counts[self.starts[:-1]]

    @cached_property
    def entropy(self) -> Floats:
        """In bits: the information gained by disambiguating one word of the group."""
        shares = self.counts / np.repeat(self.totals, self.sizes)
        return np.abs(self._sum(shares * np.log2(shares)))

    def _sum(self, by_pair: Floats) -> Floats:
        return np.add.reduceat(by_pair, self.starts[:-1]) if len(by_pair) else by_pair

    def is_ambiguous(self, groups: Ints) -> Mask:
        # The groups are sorted, so np.isin would waste time.
        ambiguous = np.append(self.groups[self.sizes > 1], np.iinfo(np.int64).max)
        return np.asarray(ambiguous[ambiguous.searchsorted(groups)] == groups)


def reading_groups(lexicon: Lexicon, layer: str, rows: Ints | slice = _ALL) -> Ints:
    """Lemma and morphology are ambiguous within a PoS, any other layer within a form."""
    columns = lexicon.readings.columns
    forms = columns["form"].codes[rows].astype(np.int64)
    return forms * len(columns["pos"].values) + columns["pos"].codes[rows] if layer in ("lemma", "morph") else forms


def whole(count: float) -> float:
    """Counts are whole, unless some words have several readings."""
    return round(count) if abs(count - round(count)) < 1e-6 else round(float(count), 3)

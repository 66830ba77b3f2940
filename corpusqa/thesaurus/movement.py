"""How far nouns' lists of neighbours move when their contexts are corrected (Santos & Gasperin 2002, Table 10)."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from corpusqa.core.model import Floats, Ints, Mask
from corpusqa.thesaurus.counts import ContextCounts
from corpusqa.thesaurus.similarity import Space, in_blocks

PERSISTENCE = 0.9
_BANDS = ((1, 4), (5, 19), (20, None))


@dataclass(frozen=True)
class Movement:
    """A row for each noun that has neighbours on either side, the most frequent first."""

    nouns: list[str]
    frequencies: Ints  # Its contexts, on the side that has more.
    shared: Ints  # Neighbours in both lists.
    lengths: Ints  # Of the longer list.
    rank_biased: Floats
    same_first: Mask
    spaces: tuple[Space, Space]  # From the extracted contexts, and from the corrected.

    def summary(self, least: int = 1, most: int | None = None) -> dict[str, Any]:
        """Overlap pools the counts. Rank-biased overlap has none to pool, and is a mean over nouns."""
        chosen = (self.frequencies >= least) & (self.frequencies <= (most or np.inf))
        nouns, shared, listed = int(chosen.sum()), int(self.shared[chosen].sum()), int(self.lengths[chosen].sum())
        return {
            "nouns": nouns,
            "shared": shared,
            "listed": listed,
            "overlap": shared / listed if nouns else None,
            "rank_biased_overlap": float(self.rank_biased[chosen].mean()) if nouns else None,
            "same_first": float(self.same_first[chosen].mean()) if nouns else None,
        }

    @property
    def bands(self) -> list[dict[str, Any]]:
        return [{"least": least, "most": most, **self.summary(least, most)} for least, most in _BANDS]


def movement(extracted: ContextCounts, corrected: ContextCounts, top: int = 10, min_count: int = 1) -> Movement:
    spaces = Space(extracted, min_count), Space(corrected, min_count)
    names = sorted({*spaces[0].nouns, *spaces[1].nouns})
    number = {name: at for at, name in enumerate(names)}
    # The last place of each answers for -1.
    common = [np.array([*map(number.__getitem__, space.nouns), -1]) for space in spaces]
    own, frequencies = np.full((2, len(names) + 1), -1), np.zeros(len(names), np.int64)
    for space, numbers, row in zip(spaces, common, own, strict=True):
        row[numbers[:-1]] = np.arange(len(space.nouns))
        frequencies[numbers[:-1]] = np.maximum(frequencies[numbers[:-1]], space.frequencies)
    order = np.argsort(-frequencies, kind="stable")[: (frequencies >= min_count).sum()]
    parts = [
        _agreement(*(common[side][spaces[side].lists(own[side][block], top).neighbours] for side in (0, 1)))
        for block in [*in_blocks(order, top)] or [order]
    ]
    shared, lengths, rank_biased, same_first = map(np.concatenate, zip(*parts, strict=True))
    kept = lengths > 0
    nouns = [names[at] for at in order[kept].tolist()]
    figures = shared[kept], lengths[kept], rank_biased[kept], same_first[kept]
    return Movement(nouns, frequencies[order[kept]], *figures, spaces)


def _agreement(ours: Ints, theirs: Ints) -> tuple[Ints, Ints, Floats, Mask]:
    """Extrapolated rank-biased overlap (Webber, Moffat & Zobel 2010). No depth counts past the longer list's end."""
    top = ours.shape[1]
    joining = np.zeros(ours.shape, np.int64)  # How many neighbours are first in both lists at each depth.
    for rank in range(top):
        rows, ranks = np.nonzero((theirs == ours[:, [rank]]) & (theirs >= 0))
        joining[rows, np.maximum(ranks, rank)] += 1
    shared, lengths = joining.cumsum(axis=1), ((ours >= 0) | (theirs >= 0)).cumsum(axis=1)
    weights = (1 - PERSISTENCE) * PERSISTENCE ** np.arange(top)
    weights[-1] += PERSISTENCE**top
    rank_biased = 1 - ((1 - shared / np.maximum(lengths, 1)) * weights).sum(axis=1)
    return shared[:, -1], lengths[:, -1], np.maximum(rank_biased.round(12), 0), shared[:, 0] > 0

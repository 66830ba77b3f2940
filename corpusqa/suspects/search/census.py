"""Counts chosen values in chosen contexts over the whole corpus, and finds examples of them."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Ints, distinct_numbers
from corpusqa.store.corpus.file import Chunk, CorpusFile
from corpusqa.suspects.model.scan import scan
from corpusqa.suspects.model.tallies import VALUE_BITS

# From a chunk: for each kind of context, its name, the keys from `pairs_of`, and the word at which each stands.
Observe = Callable[[Chunk], Iterable[tuple[str, Ints, Ints]]]
_ANY_VALUE = np.uint64((1 << VALUE_BITS) - 1)
_SIEVE = np.uint64(48)  # The bits above this rule out most other contexts, which spares sorting them.


class CensusCounts(NamedTuple):
    """For each pair of a context and a value."""

    count: Ints  # type: ignore[assignment]
    total: Ints  # Of the context.
    first: Ints  # Where it stands, if it does.
    last: Ints

    def followed_by(self, later: "CensusCounts") -> "CensusCounts":
        first = np.where(self.count > 0, self.first, later.first)
        last = np.where(later.count > 0, later.last, self.last)
        return CensusCounts(self.count + later.count, self.total + later.total, first=first, last=last)


def census(corpus: CorpusFile, observe: Observe, wanted: Mapping[str, Ints]) -> dict[str, CensusCounts]:
    distinct = {name: distinct_numbers(pairs) for name, pairs in wanted.items()}
    sums = {name: CensusCounts(*np.zeros((4, len(pairs)), np.int64)) for name, pairs in distinct.items()}
    for found in scan(corpus, partial(_in_chunk, observe, distinct)):
        for name, counts in found.items():
            sums[name] = sums[name].followed_by(counts)
    rows = {name: distinct[name].searchsorted(pairs) for name, pairs in wanted.items()}
    return {name: CensusCounts(*(column[rows[name]] for column in sums[name])) for name in wanted}


def _in_chunk(observe: Observe, wanted: Mapping[str, Ints], chunk: Chunk) -> dict[str, CensusCounts]:
    found = {}
    for name, pairs, positions in observe(chunk):
        asked, sieve = wanted[name], np.zeros(1 << 64 - int(_SIEVE), np.bool_)
        sieve[asked >> _SIEVE] = True
        if len(rows := np.flatnonzero(sieve[pairs >> _SIEVE])):
            rows = rows[np.argsort(pairs[rows])]
            found[name] = _counted(asked, pairs[rows], positions[rows])
    return found


def _counted(asked: Ints, sorted_pairs: Ints, positions: Ints) -> CensusCounts:
    starts = np.flatnonzero(np.append(True, sorted_pairs[1:] != sorted_pairs[:-1]))
    run = np.minimum(sorted_pairs[starts].searchsorted(asked), len(starts) - 1)
    return CensusCounts(
        count=sorted_pairs.searchsorted(asked, "right") - sorted_pairs.searchsorted(asked),
        total=sorted_pairs.searchsorted(asked | _ANY_VALUE, "right") - sorted_pairs.searchsorted(asked & ~_ANY_VALUE),
        first=np.minimum.reduceat(positions, starts)[run],
        last=np.maximum.reduceat(positions, starts)[run],
    )

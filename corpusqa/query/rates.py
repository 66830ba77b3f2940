"""A query's rate in each part of a corpus, with an interval that allows for hits coming in clumps."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Column, Ints, distinct_numbers
from corpusqa.stats.estimates import Estimate
from corpusqa.stats.significance import FEWEST_DOCUMENTS, NORMAL_LIMIT, clustered_ratios
from corpusqa.store.corpus.file import Chunk, CorpusFile

_RUNS, _LONGEST_RUN = 300, 100  # Runs of neighbouring sentences stand in for documents, where too few are marked.


class PartCounts(NamedTuple):
    """Neighbouring sentences that share a part of the corpus, a document and a run. A row for each such stretch."""

    parts: Column[str]
    documents: Ints
    runs: Ints
    hits: Ints
    words: Ints


class Rate(NamedTuple):
    share: Estimate  # Hits over words. The interval is for further texts like these.
    documents: int
    by_documents: bool  # If not, the interval rests on runs of sentences.

    @property
    def spread(self) -> float | None:
        """The standard error of its logarithm, where documents give one."""
        if not (self.by_documents and self.share.low):
            return None
        return round(math.log(self.share.high / self.share.low) / (2 * NORMAL_LIMIT), 4)


def counted_in(chunk: Chunk, parts: Column[str], *, hits: Ints, words: Ints) -> PartCounts:
    """`parts` and `words` have a row for each sentence, and `hits` are positions in the chunk."""
    run_length = min(max(chunk.corpus.sentences // _RUNS, 1), _LONGEST_RUN)
    documents, runs = chunk.column("sentences", "document"), np.asarray(chunk.numbers) // run_length
    changes = (np.diff(parts.codes) != 0) | (np.diff(documents) != 0) | (np.diff(runs) != 0)
    firsts = np.append(0, np.flatnonzero(changes) + 1)
    of_hits = np.asarray(chunk.starts)[firsts].searchsorted(hits, "right") - 1
    hit_counts, word_counts = np.bincount(of_hits, minlength=len(firsts)), np.add.reduceat(words, firsts)
    searched = word_counts > 0
    firsts = firsts[searched]
    return PartCounts(
        parts.take(firsts), documents[firsts], runs[firsts], hits=hit_counts[searched], words=word_counts[searched]
    )


def rates_of(corpus: CorpusFile, counted: Sequence[PartCounts]) -> dict[str, Rate]:
    parts = Column.concat([own.parts for own in counted]).compact()
    ids, runs, hits, words = map(np.concatenate, zip(*(own[1:] for own in counted), strict=True))
    ids, of_stretch = np.unique(ids, return_inverse=True)
    names = corpus.document_names(ids)  # A change of speaker or other metadata begins no new document.
    documents, codes = names.codes[of_stretch], parts.codes.astype(np.int64)
    counts = np.bincount(distinct_numbers(codes << 32 | documents) >> 32)
    by_documents = (counts > 1) & corpus.has_documents(FEWEST_DOCUMENTS)
    units, of_stretch = np.unique(codes << 32 | np.where(by_documents[codes], documents, runs), return_inverse=True)
    shares = _shares(units >> 32, hits=np.bincount(of_stretch, hits), words=np.bincount(of_stretch, words))
    return {
        part: Rate(shares[code], documents=int(counts[code]), by_documents=bool(by_documents[code]))
        for code, part in enumerate(parts.values)
    }


def _shares(parts: Ints, *, hits: Ints, words: Ints) -> dict[int, Estimate]:
    """The units of one part are neighbours. Parts with equally many are worked out together, since they may be many."""
    codes, firsts, sizes = np.unique(parts, return_index=True, return_counts=True)
    shares: dict[int, Estimate] = {}
    for size in np.unique(sizes).tolist():
        rows = firsts[sizes == size] + np.arange(size)[:, None]
        found = clustered_ratios(hits[rows], words[rows])
        shares |= {code: share for code, share in zip(codes[sizes == size].tolist(), found, strict=True) if share}
    return shares

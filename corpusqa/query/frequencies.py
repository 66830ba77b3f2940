"""Counts a query's hits, in all and by groups."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Column
from corpusqa.query.attributes import Attribute
from corpusqa.query.compiler import Compiler, Scope
from corpusqa.query.conditions import Reached
from corpusqa.query.rates import PartCounts, counted_in
from corpusqa.query.search import MatchPositions, Query
from corpusqa.query.syntax import QueryText
from corpusqa.query.window import Window, spans_of
from corpusqa.store.corpus import metadata, scales
from corpusqa.store.corpus.file import Chunk, CorpusFile

BETWEEN = "\0"  # Joins the values of a group: strings are counted much faster than tuples.


@dataclass
class HitCounts:
    hits: int = 0
    words: int = 0
    groups: Counter[str] = field(default_factory=Counter)
    sizes: Counter[str] = field(default_factory=Counter)  # The words of each part that the metadata make.
    by_document: list[PartCounts] = field(default_factory=list)  # Where the metadata alone make the groups.

    def add(self, other: HitCounts) -> None:
        self.hits += other.hits
        self.words += other.words
        self.groups.update(other.groups)
        self.sizes.update(other.sizes)
        self.by_document += other.by_document


class HitCounter:
    def __init__(self, query: Query, corpus: CorpusFile, by: Sequence[str]) -> None:
        compiler = Compiler(corpus)
        self.query, self.by = query, [_counted_by(compiler, name) for name in by]
        # Which of the names are metadata, and so divide the corpus into parts.
        self.dividing = [at for at, key in enumerate(self.by) if key.attribute.level == "sentences" and not key.links]
        self.notes = list(dict.fromkeys([*query.notes, *compiler.notes]))

    def count(self, chunk: Chunk) -> HitCounts:
        window = self.query.window(chunk)
        hits = self.query.hits_in(window)
        searched = chunk.column("sentences", "length") * metadata.select_in(chunk, self.query.only)
        groups = Counter(_joined([self._values(key, window, hits) for key in self.by]))
        counts = HitCounts(len(hits.starts), int(searched.sum()), groups)
        if self.dividing:
            firsts = np.array(chunk.starts[:-1]) + window.own.start
            columns = [self.by[at].attribute.values(window).take(firsts).tolist() for at in self.dividing]
            parts = Column.of(_joined(columns))
            counts.sizes.update(parts.totals(searched))
            if len(self.dividing) == len(self.by):
                counts.by_document = [counted_in(chunk, parts, hits=hits.starts - window.own.start, words=searched)]
        return counts

    def _values(self, by: Reached, window: Window, hits: MatchPositions) -> list[str]:
        """Those of the marked word, or else of the whole match."""
        column = by.attribute.values(window)
        if by.links:
            positions = by.positions(window)
            column = column.take(positions).compact()
            column = column.replaced(positions < 0, Column([""], np.zeros((positions < 0).sum(), np.int32)))
        if by.attribute.level == "sentences":
            return column.take(hits.starts).tolist()
        if self.query.has_target or self.query.limit == 1:
            return column.take(hits.targets).tolist()
        return spans_of(column, hits.starts, hits.ends)


def _counted_by(compiler: Compiler, name: str) -> Reached:
    """An attribute, or metadata in bins, as year/decade or just decade."""
    try:
        return compiler.reached(name, Scope(QueryText(name)))
    except CorpusqaError:
        if not scales.key_and_bin(name)[1] and name.casefold() not in scales.BINS:
            raise
    corpus = compiler.corpus
    return Reached((), Attribute(metadata.checked_key(corpus, name), "sentences", corpus.scheme))


def _joined(columns: list[list[str]]) -> Iterable[str]:
    return columns[0] if len(columns) == 1 else map(BETWEEN.join, zip(*columns, strict=True))

"""Counts a query's hits, in all and by groups."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.grouping import subset
from corpusqa.core.model import Column, Ints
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


class ChunkCounts(NamedTuple):
    hits: int
    words: int
    groups: list[str] | Ints  # Of each hit: its group, or the analysis that decides its group.
    sizes: dict[str, int]  # The words of each part that the metadata make.
    by_document: PartCounts | None  # Where the metadata alone make the groups.


class Groups(NamedTuple):
    """There may be millions, of which a screen shows twenty."""

    names: Column[str]
    counts: Ints

    def first(self, most: int | None) -> dict[str, int]:
        """The commonest first, and equally common ones by the alphabet."""
        rows = np.arange(len(self.counts))
        if most and most < len(rows):
            rows = rows[self.counts >= np.partition(self.counts, -most)[-most]]
        counts = dict(zip(self.names.take(rows).tolist(), self.counts[rows].tolist(), strict=True))
        return {name: counts[name] for name in sorted(sorted(counts), key=counts.__getitem__, reverse=True)[:most]}


class HitCounts:
    """The sum over the chunks."""

    def __init__(self, counter: HitCounter, corpus: CorpusFile) -> None:
        self.hits = self.words = 0
        self.sizes = Counter[str]()
        self.by_document: list[PartCounts] = []
        self._counter, self._corpus, self._by_name = counter, corpus, Counter[str]()
        self._by_analysis = np.zeros(len(corpus.lexicon) if counter.by_analysis else 0, np.int64)

    def add(self, counts: ChunkCounts) -> None:
        self.hits += counts.hits
        self.words += counts.words
        self.sizes.update(counts.sizes)
        if isinstance(counts.groups, list):
            self._by_name.update(counts.groups)
        else:
            np.add.at(self._by_analysis, counts.groups, 1)
        if counts.by_document:
            self.by_document.append(counts.by_document)

    @cached_property
    def groups(self) -> Groups:
        if self._counter.by_analysis:
            column = self._counter.by[0].attribute.of_analyses(self._corpus)
            totals = np.bincount(column.codes, self._by_analysis).astype(np.int64)
            found = np.flatnonzero(totals)
            return Groups(Column(column.values, found), totals[found])
        if self.by_document:
            self._by_name.update(dict.fromkeys(self.sizes, 0))  # A part without hits is listed too.
        counts = np.fromiter(self._by_name.values(), np.int64)
        return Groups(Column(list(self._by_name), np.arange(len(counts))), counts)


class HitCounter:
    def __init__(self, query: Query, corpus: CorpusFile, by: Sequence[str]) -> None:
        compiler = Compiler(corpus)
        self.query, self.by = query, [_counted_by(compiler, name) for name in by]
        # Which of the names are metadata, and so divide the corpus into parts.
        self.dividing = [at for at, key in enumerate(self.by) if key.attribute.level == "sentences" and not key.links]
        self.notes = list(dict.fromkeys([*query.notes, *compiler.notes]))
        self._of_one_word = query.has_target or query.limit == 1

    @property
    def by_analysis(self) -> bool:
        """Whether one word's analysis decides a hit's group. Nothing need then be spelt until the end."""
        if len(self.by) != 1 or not self._of_one_word:
            return False
        return self.by[0].attribute.level == "lexicon" and not self.by[0].links

    def count(self, chunk: Chunk) -> ChunkCounts:
        window = self.query.window(chunk)
        hits = self.query.hits_in(window)
        searched = chunk.column("sentences", "length") * metadata.select_in(chunk, self.query.only)
        sizes, by_document = {}, None
        if self.dividing:
            firsts = np.array(chunk.starts[:-1]) + window.own.start
            columns = [self.by[at].attribute.values(window).take(firsts).tolist() for at in self.dividing]
            parts = Column.of(_joined(columns))
            sizes = parts.totals(searched)
            if len(self.dividing) == len(self.by):
                by_document = counted_in(chunk, parts, hits=hits.starts - window.own.start, words=searched)
        groups = self._groups(window, hits)
        return ChunkCounts(len(hits.starts), int(searched.sum()), groups=groups, sizes=sizes, by_document=by_document)

    def _groups(self, window: Window, hits: MatchPositions) -> list[str] | Ints:
        if self.by_analysis:
            return window.analyses[hits.targets]
        return _joined([self._values(key, window, hits) for key in self.by])

    def _values(self, by: Reached, window: Window, hits: MatchPositions) -> list[str]:
        """Those of the marked word, or else of the whole match."""
        column = by.attribute.values(window)
        if by.links:
            positions = by.positions(window)
            column = subset(column, positions)
            column = column.replaced(positions < 0, Column([""], np.zeros((positions < 0).sum(), np.int32)))
        if by.attribute.level == "sentences":
            return column.take(hits.starts).tolist()
        if self._of_one_word:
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


def _joined(columns: list[list[str]]) -> list[str]:
    return columns[0] if len(columns) == 1 else list(map(BETWEEN.join, zip(*columns, strict=True)))

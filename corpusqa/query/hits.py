"""`corpusqa find`: the hits of a query, as a concordance or a table of frequencies."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from corpusqa.core.frames import table_frame
from corpusqa.core.outputs import File
from corpusqa.core.tables import Displayable
from corpusqa.core.text_cells import write_table
from corpusqa.query.concordance import Line, lines_in
from corpusqa.query.frequencies import BETWEEN, HitCounter, HitCounts
from corpusqa.query.rates import Rate, rates_of
from corpusqa.query.search import Query
from corpusqa.store.corpus import scales
from corpusqa.store.corpus.metadata import Only
from corpusqa.store.workspace import LoadedCorpus

if TYPE_CHECKING:
    from pandas import DataFrame


class Hits(Displayable):
    """`hits` counts them all. `lines` and `to_dict()` hold the first `limit` rows; the DataFrames hold every one."""

    def __init__(self, corpus: LoadedCorpus, query: str, only: Only, by: Sequence[str], limit: int, context: int):
        self.corpus, self.query, self.only, self.by, self.limit = corpus, query, only, list(by), limit
        compiled = Query(query, corpus.file, only)
        self._counter = HitCounter(compiled, corpus.file, by)
        self._lines_in = partial(lines_in, query=compiled, context=context)
        self.notes = self._counter.notes
        self._tally = HitCounts(self._counter, corpus.file)
        self.lines: list[Line] = []
        self.positions: list[int] = []  # Those of the lines' targets in the corpus, from 0.
        self.output: Path | None = None
        self.sample: str | None = None  # The queue in which they wait to be judged.
        for number, tally in enumerate(corpus.file.each_chunk(self._counter.count)):
            self._tally.add(tally)
            if tally.hits and not by and len(self.lines) < limit:
                chunk, most = corpus.file.chunk(number), limit - len(self.lines)
                self.lines += self._lines_in(chunk, most=most)
                self.positions += compiled.hits(chunk).targets[:most].tolist()
        self.rates_over = [self.by[at] for at in self._counter.dividing]
        self.hits, self.words = self._tally.hits, self._tally.words

    def __repr__(self) -> str:
        return f"<Found {self.query}: {self.hits:,} hits in {self.words:,} words>"

    @property
    def per_million(self) -> float | None:
        return self.hits * 1e6 / self.words if self.words else None

    @property
    def groups(self) -> int:
        return len(self._tally.groups.counts)

    @cached_property
    def rates(self) -> dict[tuple[str, ...], Rate]:
        """For each part of the corpus, where metadata alone make the groups."""
        if not self._tally.by_document:
            return {}
        rates = rates_of(self.corpus.file, self._tally.by_document)
        return {tuple(part.split(BETWEEN)): rate for part, rate in rates.items()}

    @cached_property
    def is_ordered(self) -> bool:
        """Whether the groups are listed by their numbers or dates, and not by their hits."""
        sizes = self._tally.sizes
        return self.rates_over == self.by and scales.are_ordered({part.partition(BETWEEN)[0] for part in sizes})

    def _listed(self, most: int | None) -> dict[str, int]:
        if not self.is_ordered:
            return self._tally.groups.first(most)
        counts = self._tally.groups.first(None)
        groups = sorted(counts, key=lambda group: list(map(scales.sort_key, group.split(BETWEEN))))
        return {group: counts[group] for group in groups[:most]}

    def _frequencies(self, most: int | None = None) -> Iterator[tuple[Any, ...]]:
        """The rate of a part of the corpus is over its own words."""
        for group, count in self._listed(most).items():
            values = group.split(BETWEEN)
            part = [values[at] for at in self._counter.dividing]
            words = self._tally.sizes[BETWEEN.join(part)] if part else self.words
            share = count / self.hits if self.hits else None
            row = (*values, count, share, words, count * 1e6 / words)
            if rate := self.rates.get(tuple(values)):
                row += (rate.share.low * 1e6, rate.share.high * 1e6, rate.documents)
            yield row

    @property
    def _columns(self) -> list[str]:
        of_parts = ["low", "high", "documents"] if self.rates else []
        return [*self.by, "count", "share", "words", "per_million", *of_parts]

    def _all_lines(self) -> Iterator[Line]:
        return chain.from_iterable(self.corpus.file.each_chunk(self._lines_in))

    @property
    def concordance(self) -> "DataFrame":
        return table_frame(Line._fields, self._all_lines())

    @property
    def frequencies(self) -> "DataFrame":
        return table_frame(self._columns, self._frequencies())

    def write(self, output: File, *, force: bool = False) -> Path:
        """The whole frequency table, or else the whole concordance, as CSV, TSV or .xlsx."""
        header, rows = (self._columns, self._frequencies()) if self.by else (Line._fields, self._all_lines())
        self.output = write_table(self.corpus.audit.outputs, output, header, rows=rows, force=force)
        return self.output

    def to_dict(self) -> dict[str, Any]:
        width = len(self.by)
        return {
            "corpus": self.corpus.name,
            "query": self.query,
            "only": self.only,
            "hits": self.hits,
            "words": self.words,
            "per_million": self.per_million,
            "concordance": [line._asdict() for line in self.lines],
            "by": self.by,
            "rates_over": self.rates_over,
            "groups": self.groups,
            "frequencies": [
                {"values": list(row[:width]), **dict(zip(self._columns[width:], row[width:], strict=True))}
                for row in self._frequencies(self.limit)
            ],
            "notes": self.notes,
            "output": self.output and str(self.output),
            "sample": self.sample,
        }

"""From the columns of rows to the columns of words."""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from corpusqa.formats.analyses import Fields
from corpusqa.formats.numbering import head_number, id_number
from corpusqa.formats.roles import ACDC_FEATURES, SKIP
from corpusqa.formats.rows import Rows, distinct_rows
from corpusqa.formats.source import Source
from corpusqa.formats.values import lemma_set
from corpusqa.model import NO_FEATURES, Column, Ints, Table

_LEMPOS = re.compile(r"(?<=.)-[a-z]$")
_WAITING_SPANS = 1_500_000


class Cleaner(NamedTuple):
    """Undoes a format's escapes, in cells that have one of the marks."""

    marks: str
    change: Callable[[str], str]


class Layout:
    def __init__(
        self, source: Source, roles: list[str], clean: Cleaner | None = None, lemma_sets: bool = False
    ) -> None:
        self.roles, self._clean, self._lemma_sets = roles, clean, lemma_sets
        self._zero_is_blank = any(role in ACDC_FEATURES for role in roles)
        self._features = [at for at, role in enumerate(roles) if role in ("morph", *ACDC_FEATURES)]
        self._lempos = "lempos" in roles and "lemma" not in roles
        names = ("form", "lempos" if self._lempos else "lemma", "pos", "tag")
        self._fields = [roles.index(name) if name in roles else None for name in names]
        self._used = [at for at in self._fields if at is not None] + self._features
        self._waiting: list[tuple[int, pa.Array]] = []  # Spans with the first of their provisional ids.
        self._table = source.findings.analyses
        self._table.settle()
        self._table.pending = self._define
        source.layout = "columns " + ", ".join(f"{at} {role}" for at, role in enumerate(roles, start=1) if role != SKIP)

    @property
    def width(self) -> int:
        return len(self.roles)

    def cells(self, rows: Rows, at: Ints, role: str) -> Column[str]:
        return self._tidied(rows.cells(at, self.roles.index(role)))

    def numbers(self, rows: Rows, at: Ints, role: str) -> Ints:
        return rows.numbers(at, self.roles.index(role), id_number if role == "id" else head_number)

    def words(self, rows: Rows, at: Ints) -> Table:
        """The analysis, the line, and every column that does not just say where a word stands."""
        table: Table = {"analysis": self._analyses(rows, at), "line": at + rows.line}
        for index, role in enumerate(self.roles):
            if index not in self._used and role not in (SKIP, "id", "head", "sentence_id", "document"):
                column = self._tidied(rows.filled_cells(at, index))
                if blanks := {"_", *"0" * self._zero_is_blank}.intersection(column.values):
                    column = column.renamed(dict.fromkeys(blanks, ""))
                if any(column.values):
                    table[role] = column
        return table

    def _tidied(self, column: Column[str]) -> Column[str]:
        text = "\t".join(column.values)
        if " " in text and (" \t" in text or "\t " in text or text != text.strip(" ")):
            column = column.map(lambda cell: cell.strip(" "))
        if self._clean and any(mark in text for mark in self._clean.marks):
            marked = [cell for mark in self._clean.marks if mark in text for cell in column.values if mark in cell]
            column = column.renamed({cell: self._clean.change(cell) for cell in marked})
        return column

    def _analyses(self, rows: Rows, at: Ints) -> Ints:
        """The cells of an analysis are encoded as one span. Spans are taken apart later, each distinct one once."""
        spans, codes = rows.spans(at, min(self._used), max(self._used))
        first = self._table.reserve(len(spans))
        self._waiting.append((first, spans))
        if sum(len(each) for _, each in self._waiting) > _WAITING_SPANS:
            self._define()
        return codes + first

    def _define(self) -> None:
        if self._waiting:
            ids = np.concatenate([np.arange(first, first + len(each), dtype=np.int32) for first, each in self._waiting])
            rows, codes = distinct_rows([each for _, each in self._waiting])
            self._waiting = []
            every, offset = np.arange(len(rows)), min(self._used)
            columns = {at: self._tidied(rows.cells(every, at - offset)) for at in self._used}
            self._table.define(ids, codes, self._assemble(columns))

    def _assemble(self, columns: dict[int, Column[str]]) -> Fields:
        blank = Column([""], np.zeros(len(columns[self._used[0]]), np.int32))
        forms, lemmas, pos, tags = (blank if at is None else columns[at] for at in self._fields)
        if self._lempos:
            lemmas = lemmas.map(lambda lemma: _LEMPOS.sub("", lemma))
        if self._lemma_sets:
            lemmas = _given_form(lemmas, forms, lambda lemma: "|" in lemma or lemma in ("-", "--"))
        pos, tags = (_given_form(each, forms, "-".__eq__) for each in (pos, tags))
        morph = columns[self._features[0]] if self._features else blank
        if len(self._features) > 1:
            parts = Column.of(zip(*(columns[at].tolist() for at in self._features), strict=True))
            morph = parts.map(lambda cells: " ".join([cell for cell in cells if cell not in ("", "0", "_", "-")]))
        return [forms, lemmas, pos, tags, morph.renamed({"": NO_FEATURES}) if self._features else morph]


def _given_form(column: Column[str], forms: Column[str], is_special: Callable[[str], object]) -> Column[str]:
    """A dash is no value, and a bar divides choices, unless the word itself is one."""
    rows = np.flatnonzero(column.where(is_special))
    if not len(rows):
        return column
    settled = Column.of(map(lemma_set, column.take(rows).tolist(), forms.take(rows).tolist()))
    return column.replaced(rows, settled).compact()

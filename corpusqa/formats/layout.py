"""From the columns of rows to the columns of words."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import compress, count
from typing import NamedTuple

import numpy as np

from corpusqa.formats.numbering import head_number, id_number
from corpusqa.formats.roles import ACDC_FEATURES, SKIP
from corpusqa.formats.rows import Rows
from corpusqa.formats.source import Source
from corpusqa.formats.values import lemma_set
from corpusqa.model import (
    NO_FEATURES,
    Analysis,
    Column,
    Ints,
    Table,
)

_LEMPOS = re.compile(r"(?<=.)-[a-z]$")


class Cleaner(NamedTuple):
    """Undoes a format's escapes, in cells that have one of the marks."""

    marks: str
    change: Callable[[str], str]


class Layout:
    def __init__(
        self, source: Source, roles: list[str], clean: Cleaner | None = None, lemma_sets: bool = False
    ) -> None:
        self.roles, self._clean, self._lemma_sets = roles, clean, lemma_sets
        self._table = source.findings.analyses
        self._zero_is_blank = any(role in ACDC_FEATURES for role in roles)
        self._features = [at for at, role in enumerate(roles) if role in ("morph", *ACDC_FEATURES)]
        self._lempos = "lempos" in roles and "lemma" not in roles
        names = ("form", "lempos" if self._lempos else "lemma", "pos", "tag")
        self._fields = [roles.index(name) if name in roles else None for name in names]
        self._used = [at for at in self._fields if at is not None] + self._features
        self._seen: defaultdict[bytes, int] = defaultdict(count().__next__)
        self._ids: Ints = np.zeros(0, np.int32)  # Of the spans seen, in their order.
        source.layout = "columns " + ", ".join(f"{at} {role}" for at, role in enumerate(roles, start=1) if role != SKIP)

    @property
    def width(self) -> int:
        return len(self.roles)

    def cells(self, rows: Rows, at: Ints, role: str) -> Column[str]:
        column = rows.cells(at, self.roles.index(role))
        return Column(self._tidied(column.values), column.codes)

    def numbers(self, rows: Rows, at: Ints, role: str) -> Ints:
        return rows.numbers(at, self.roles.index(role), id_number if role == "id" else head_number)

    def words(self, rows: Rows, at: Ints) -> Table:
        """The analysis, the line, and every column that does not just say where a word stands."""
        table: Table = {"analysis": self._analyses(rows, at), "line": at + rows.line}
        for index, role in enumerate(self.roles):
            if index not in self._used and role not in (SKIP, "id", "head", "sentence_id", "document"):
                column = self.cells(rows, at, role)
                values = column.values
                for blank in ("_", "0") if self._zero_is_blank else ("_",):
                    while blank in values:
                        values[values.index(blank)] = ""
                if any(values):
                    table[role] = column
        return table

    def _tidied(self, cells: list[str]) -> list[str]:
        text = "\t".join(cells)
        if " \t" in text or "\t " in text or text[:1] == " " or text[-1:] == " ":
            cells = [cell.strip(" ") for cell in cells]
        if self._clean and any(mark in text for mark in self._clean.marks):
            cells = list(map(self._clean.change, cells))
        return cells

    def _analyses(self, rows: Rows, at: Ints) -> Ints:
        """The cells of an analysis are encoded as one span, and only a span that is new is taken apart."""
        first, last = min(self._used), max(self._used)
        spans = rows.spans(at, first, last)
        seen = np.fromiter(map(self._seen.__getitem__, spans.values), np.int32)
        if new := list(compress(spans.values, (seen >= len(self._ids)).tolist())):
            cells = b"\t".join(new).decode().split("\t")
            columns = {at: self._tidied(cells[at - first :: last - first + 1]) for at in self._used}
            self._ids = np.concatenate([self._ids, self._table.ids(self._assemble(columns))])
        return self._ids[seen][spans.codes]

    def _assemble(self, columns: dict[int, list[str]]) -> Iterator[Analysis]:
        blank = [""] * len(columns[self._used[0]])
        forms, lemmas, pos, tags = (blank if at is None else columns[at] for at in self._fields)
        if "-" in tags or "-" in pos:  # No tag, unless the word is a dash.
            pos, tags = (
                [lemma_set(tag, form) if tag == "-" else tag for tag, form in zip(each, forms, strict=True)]
                for each in (pos, tags)
            )
        if self._lempos:
            lemmas = [_LEMPOS.sub("", lemma) for lemma in lemmas]
        if self._lemma_sets:
            lemmas = [
                lemma_set(lemma, form) if "|" in lemma or "-" in lemma else lemma
                for lemma, form in zip(lemmas, forms, strict=True)
            ]
        morph = columns[self._features[0]] if self._features else blank
        if len(self._features) > 1:
            parts = zip(*(columns[at] for at in self._features), strict=True)
            morph = [" ".join([cell for cell in cells if cell not in ("", "0", "_", "-")]) for cells in parts]
        if self._features and not all(morph):
            morph = [each or NO_FEATURES for each in morph]
        return zip(forms, lemmas, pos, tags, morph, strict=True)

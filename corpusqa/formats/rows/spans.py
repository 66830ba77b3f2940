"""The analyses in rows. The cells of one are encoded as one span, and each distinct span is taken apart once."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter, is_not
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from corpusqa.core.model import NO_FEATURES, Column, Ints
from corpusqa.formats.analyses import AnalysisTable
from corpusqa.formats.arrow import compute, from_buffers
from corpusqa.formats.columns import Fields
from corpusqa.formats.roles import ACDC_FEATURES
from corpusqa.formats.rows.offsets import Rows, distinct_rows
from corpusqa.formats.values import lemma_set

_LEMPOS = re.compile(r"(?<=.)-[a-z]$")
WAITING_SPANS = 1_500_000


class Cleaner(NamedTuple):
    """Undoes a format's escapes, in cells that have one of the marks."""

    marks: str
    change: Callable[[str], str]


def tidied(column: Column[str], clean: Cleaner | None) -> Column[str]:
    text = "\t".join(column.values)
    if " " in text and (" \t" in text or "\t " in text or text != text.strip(" ")):
        column = column.map(lambda cell: cell.strip(" "))
    if clean and any(mark in text for mark in clean.marks):
        marked = [cell for mark in clean.marks if mark in text for cell in column.values if mark in cell]
        if len(marked) > len(column.values) / 4:
            return column.map(clean.change)
        column = column.renamed({cell: clean.change(cell) for cell in marked})
    return column


class _Waiting(NamedTuple):
    file: object
    ids: Ints  # The provisional id of each span.
    spans: pa.Array
    shared: tuple[Ints, Ints] | None = None  # If several files share the block: each word's span, and the seams.

    def by_file(self) -> Iterator["_Waiting"]:
        if not self.shared:
            yield self
            return
        for codes in np.split(*self.shared):
            own = np.fromiter(dict.fromkeys(codes.tolist()), np.int32)
            spans = compute("take", self.spans, from_buffers(pa.int32(), len(own), [own]))
            yield _Waiting(object(), self.ids[own], spans)


@dataclass
class AnalysisSpans:
    """Files that are laid out alike share one, since taking spans apart has a cost however few they are."""

    table: AnalysisTable
    roles: list[str]
    clean: Cleaner | None
    lemma_sets: bool
    bars_join: bool = False  # Only a lemma with bars around it is a set.

    def __post_init__(self) -> None:
        roles = self.roles
        self._features = [at for at, role in enumerate(roles) if role in ("morph", *ACDC_FEATURES)]
        self._lempos = "lempos" in roles and "lemma" not in roles
        names = ("form", "lempos" if self._lempos else "lemma", "pos", "tag")
        self._fields = [roles.index(name) if name in roles else None for name in names]
        self.columns = [at for at in self._fields if at is not None] + self._features
        self._waiting: list[_Waiting] = []

    def ids(self, file: object, rows: Rows, at: Ints, seams: Ints | None) -> Ints:
        spans, codes = rows.spans(at, min(self.columns), max(self.columns))
        first = self.table.reserve(len(spans))
        ids = np.arange(first, first + len(spans), dtype=np.int32)
        shared = (codes, seams) if seams is not None and len(seams) else None
        self._waiting.append(_Waiting(file, ids, spans=spans, shared=shared))
        if first + len(spans) - self._waiting[0].ids[0] > WAITING_SPANS:
            self.define()
        return codes + first

    def define(self) -> None:
        waiting, self._waiting = self._waiting, []
        if waiting:
            self._define(waiting)

    def _define(self, waiting: list[_Waiting]) -> None:
        rows, codes = distinct_rows([block.spans for block in waiting])
        every, offset = np.arange(len(rows)), min(self.columns)
        fields = self._assemble({at: tidied(rows.cells(every, at - offset), self.clean) for at in self.columns})
        forms, lemmas, pos, tags, morph = fields
        if self.lemma_sets:
            lemmas = _given_form(lemmas, forms, _is_barred if self.bars_join else _may_be_set)
        settled = [forms, lemmas, _given_form(pos, forms, "-".__eq__), _given_form(tags, forms, "-".__eq__), morph]
        are_several = waiting[0].shared or waiting[0].file is not waiting[-1].file
        if are_several and any(map(is_not, fields, settled)):
            # The version's hash covers the order of the values, in which a changed one comes last in its own file.
            # So these files are taken apart one by one.
            for _, own in groupby((own for block in waiting for own in block.by_file()), attrgetter("file")):
                self._define(list(own))
            return
        self.table.define(np.concatenate([block.ids for block in waiting]), codes, settled)

    def _assemble(self, columns: dict[int, Column[str]]) -> Fields:
        blank = Column([""], np.zeros(len(columns[self.columns[0]]), np.int32))
        forms, lemmas, pos, tags = (blank if at is None else columns[at] for at in self._fields)
        if self._lempos:
            lemmas = lemmas.map(lambda lemma: _LEMPOS.sub("", lemma))
        morph = columns[self._features[0]] if self._features else blank
        if len(self._features) > 1:
            parts = Column.of(zip(*(columns[at].tolist() for at in self._features), strict=True))
            morph = parts.map(lambda cells: " ".join([cell for cell in cells if cell not in ("", "0", "_", "-")]))
        return [forms, lemmas, pos, tags, morph.renamed({"": NO_FEATURES}) if self._features else morph]


def _is_barred(lemma: str) -> bool:
    return lemma.startswith("|") or lemma in ("-", "--")


def _may_be_set(lemma: str) -> bool:
    return "|" in lemma or lemma in ("-", "--")


def _given_form(column: Column[str], forms: Column[str], is_special: Callable[[str], object]) -> Column[str]:
    """A dash is no value, and a bar divides choices, unless the word itself is one."""
    rows = np.flatnonzero(column.where(is_special))
    given = column.take(rows).tolist()
    settled = list(map(lemma_set, given, forms.take(rows).tolist()))
    return column if settled == given else column.replaced(rows, Column.of(settled)).compact()

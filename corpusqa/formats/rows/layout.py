"""From the columns of rows to the columns of words."""

import numpy as np

from corpusqa.core.model import OWN, Column, Ints, Table
from corpusqa.formats.io.source import Source
from corpusqa.formats.markup import KORP_HEADER
from corpusqa.formats.numbering import head_number, id_number
from corpusqa.formats.roles import ACDC_FEATURES, SKIP
from corpusqa.formats.rows.offsets import Rows
from corpusqa.formats.rows.spans import AnalysisSpans, Cleaner, tidied


class Layout:
    def __init__(
        self, source: Source, roles: list[str], clean: Cleaner | None = None, lemma_sets: bool = False
    ) -> None:
        self.roles, self._clean = roles, clean
        self._blanks = {"_", "0"} if any(role in ACDC_FEATURES for role in roles) else {"_"}
        table = source.findings.analyses
        is_korp = bool(KORP_HEADER.search(source.head))
        self._spans = AnalysisSpans(table, roles, clean=clean, lemma_sets=lemma_sets, bars_join=is_korp)
        if isinstance(table.reserver, AnalysisSpans) and table.reserver == self._spans:
            self._spans = table.reserver
        else:
            table.settle(self._spans)
        source.layout = "columns " + ", ".join(f"{at} {role}" for at, role in enumerate(roles, start=1) if role != SKIP)

    @property
    def width(self) -> int:
        return len(self.roles)

    def cells(self, rows: Rows, at: Ints, role: str) -> Column[str]:
        return tidied(rows.cells(at, self.roles.index(role)), self._clean)

    def numbers(self, rows: Rows, at: Ints, role: str) -> Ints:
        return rows.numbers(at, self.roles.index(role), id_number if role == "id" else head_number)

    def words(self, rows: Rows, at: Ints, seams: Ints | None = None) -> Table:
        """The analysis, the line, and every column that does not just say where a word stands.

        `seams` are the words at which further files begin.
        """
        table: Table = {"analysis": self._spans.ids(self, rows, at, seams=seams), "line": at + rows.line}
        for index, role in enumerate(self.roles):
            if index not in self._spans.columns and role not in (SKIP, "id", "head", "sentence_id", "document"):
                column = tidied(rows.filled_cells(at, index), self._clean)
                if blanks := self._blanks.intersection(column.values):
                    column = column.renamed(dict.fromkeys(blanks, ""))
                if any(column.values):
                    table[role] = column
        return table | self._as_written(rows, at)

    def _as_written(self, rows: Rows, at: Ints) -> Table:
        """For queries, what reading takes apart or puts together: the suffix of a lempos, and AC/DC's morphology."""
        table: Table = {}
        if "lempos" in self.roles and "lemma" not in self.roles:
            table[OWN + "lempos"] = rows.suffixes(at, self.roles.index("lempos"))
        if columns := [index for index, role in enumerate(self.roles) if role in ACDC_FEATURES]:
            together = rows.cells(at, columns[0], last=columns[-1])
            cells = [value.split("\t") for value in together.values]
            codes = together.codes.astype(np.intp)  # Otherwise each column would convert them.
            for index in columns:
                own = Column.of(row[index - columns[0]] for row in cells)
                table[OWN + self.roles[index]] = tidied(own, self._clean).take(codes)
        return table

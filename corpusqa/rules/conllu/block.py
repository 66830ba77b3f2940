"""Whole sentences of one or several CoNLL-U files, with their lines told apart, and the faults found in them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from corpusqa.core.model import Column, Fault, Ints, Mask, run_of, starts_of
from corpusqa.formats.arrow import compute
from corpusqa.formats.io.source import Block
from corpusqa.formats.numbering import EMPTY_NODE, RANGE, UNREADABLE
from corpusqa.formats.rows.offsets import NEWLINE, Rows

COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(len(COLUMNS))
MOST_LACKS = 100  # Of one kind in one file. More are one fault.
WORD_ID = "[1-9][0-9]{0,8}"
NODE_ID = rf"(?:0|{WORD_ID})\.{WORD_ID}"


class FilePiece(NamedTuple):
    """It ends with the empty line after a sentence."""

    file: str
    line: int  # The number of the first.
    lines: int
    data: bytes


class ConlluBlock(Rows):
    """`words`, `ranges`, `nodes` and `comments` are row numbers. A row that is none of them, nor empty, is `unread`."""

    def __init__(self, pieces: list[FilePiece]) -> None:
        super().__init__(Block(b"".join(piece.data for piece in pieces), 1))
        self.pieces, self._piece_starts = pieces, starts_of(np.array([piece.lines for piece in pieces]))
        self.is_empty_line: Mask = self.initials == NEWLINE
        opens = ~self.is_empty_line & np.append(True, self.is_empty_line[:-1])
        self.first_rows = np.flatnonzero(opens)
        self.sentence_of: Ints = np.maximum(np.cumsum(opens, dtype=np.int32) - 1, 0)
        is_comment = self.initials == ord("#")
        self.comments = np.flatnonzero(is_comment)
        rows = np.flatnonzero((self.widths == len(COLUMNS)) & ~is_comment)
        ids = self.strict_numbers(rows, ID, _id_number)
        self.words, self.ids = rows[ids > 0], ids[ids > 0]
        self.ranges, self.nodes = rows[ids == RANGE], rows[ids == EMPTY_NODE]
        self.tokens = rows[(ids != UNREADABLE) & (ids != 0)]  # All three sorts.
        is_read = self.is_empty_line | is_comment
        is_read[self.tokens] = True
        self.unread = np.flatnonzero(~is_read)
        self.sentence_of_word = self.sentence_of.take(self.words)
        self.lengths = np.bincount(self.sentence_of_word, minlength=len(self.first_rows))
        self.first_words = starts_of(self.lengths)
        # Where a row is unread or misplaced, the text and the graph would only repeat that fault.
        self.is_sound: Mask = self.lengths > 0
        self.sentence_ids = [""] * len(self.first_rows)
        self.lacks = Counter[tuple[str, str]]()  # By file and kind.
        self._found: list[tuple[str, int, str]] = []

    def strict_numbers(self, rows: Ints, column: int, read: Callable[[str], int]) -> Ints:
        """As `numbers`, but 01 is unreadable."""
        numbers = self.numbers(rows, column, read)
        starts, ends = self._bounds(rows, column, column)
        numbers[(ends - starts == 2) & (numbers < 10)] = UNREADABLE
        return numbers

    @cached_property
    def misc(self) -> Column[str]:
        """Of the `tokens`."""
        return self.filled_cells(self.tokens, MISC)

    def cell(self, row: int, column: int) -> str:
        return self.text(row).split("\t")[column]

    def bounds(self, rows: Ints, column: int) -> tuple[Ints, Ints]:
        return self._bounds(rows, column, column)

    def stretches(self, starts: Ints, ends: Ints) -> pa.Array:
        """Copied into one buffer, without what lies between them."""
        return compute("drop_null", self._stretches(starts, ends))

    @property
    def bytes(self) -> Ints:
        return self._bytes

    def report(self, kind: str, row: int, message: str) -> None:
        self._found.append((kind, int(row), message))

    def report_all(self, kind: str, rows: Ints, message: str) -> None:
        self._found += [(kind, row, message) for row in rows.tolist()]

    def report_lack(self, kind: str, sentences: Mask, message: str) -> None:
        """Whole files may lack something. So all are counted, but of each file only the first are listed."""
        rows = self.first_rows[sentences & self.is_sound]
        files = self.files_of(rows)
        self.lacks.update({(file, kind): count for file, count in files.totals(np.ones(len(rows), np.int8)).items()})
        is_early = np.arange(len(rows)) - files.codes.searchsorted(files.codes) < MOST_LACKS
        self.report_all(kind, rows[is_early], message)

    def report_cells(
        self, rows: Ints, cells: Column[str], faults_of: Callable[[str], Iterable[tuple[str, str]]]
    ) -> None:
        """`faults_of` gives the kinds and messages of a cell's faults. It is asked once for each distinct cell."""
        faults = list(map(faults_of, cells.values))
        if any(faults):
            faulty = np.flatnonzero(np.fromiter(map(bool, faults), np.bool_)[cells.codes])
            for row, code in zip(rows[faulty].tolist(), cells.codes[faulty].tolist(), strict=True):
                self._found += [(kind, row, message) for kind, message in faults[code]]

    def spoil(self, rows: Ints | int) -> None:
        self.is_sound[self.sentence_of[rows]] = False

    def files_of(self, rows: Ints) -> Column[str]:
        return Column.of(piece.file for piece in self.pieces).take(self._piece_starts.searchsorted(rows, "right") - 1)

    def fault_at(self, kind: str, row: int, message: str) -> Fault:
        at = run_of(self._piece_starts, row)
        line = self.pieces[at].line + row - int(self._piece_starts[at])
        sentence = self.sentence_ids[self.sentence_of[row]] if self.sentence_ids else ""
        return Fault(kind, file=self.pieces[at].file, line=line, sentence=sentence, message=message)

    def faults(self) -> list[Fault]:
        return [self.fault_at(*found) for found in self._found]


def _id_number(cell: str) -> int:
    if re.fullmatch(WORD_ID, cell):
        return int(cell)
    if re.fullmatch(f"{WORD_ID}-{WORD_ID}", cell):
        return RANGE
    return EMPTY_NODE if re.fullmatch(NODE_ID, cell) else UNREADABLE

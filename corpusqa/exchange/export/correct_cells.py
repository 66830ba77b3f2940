"""Finds the bytes that hold a word's value in a file of rows."""

import re
from functools import cache, partial
from itertools import islice

from corpusqa.core.model import NO_FEATURES, Ints
from corpusqa.exchange.export.change import CannotApply, Cell, Respelling, Spot
from corpusqa.exchange.export.word_texts import FileLines
from corpusqa.formats.roles import ACDC_FEATURES
from corpusqa.formats.values import Memo, unescape, unquote

PLAIN_COLUMNS = ("vertical", "conll-2000", "conll-2002", "conll-2003")  # What their columns are may be guessed.
ROW_FORMATS = ("conllu", "conllu-plus", "conll-x", "conll-2009", "table", *PLAIN_COLUMNS)
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}


def column_roles(layout: str) -> dict[str, int]:
    """The column of each role, from 0, out of a file's `layout`."""
    return {role: int(at) - 1 for at, role in re.findall(r"(?:^columns |, )(\d+) ([^,]+)", layout)}


class RowCells:
    def __init__(self, data: bytes, format: str, layout: str, lines: Ints) -> None:
        """`lines` has the line of each of the file's words."""
        self.data, self.format, self.roles = data, format, column_roles(layout)
        self.file_lines, self.lines = FileLines(data), lines
        self._last_column, self._is_acdc = max(self.roles.values()), bool(set(ACDC_FEATURES) & set(self.roles))
        self._is_escaped = cache(self._is_escaped_in)
        self._writers = Memo(self._writer)

    def cell(self, word: int, role: str) -> Cell:
        if role not in self.roles:
            raise CannotApply(f"the file has no column for {role}")
        start, end = self.file_lines.span(self.lines.item(word))
        row = self.data[start:end]
        separator = self._separator(row)
        span = _cell_span(row, separator, self.roles[role])
        if span is None:
            raise CannotApply(f"the row has no column for {role}")
        written = row[span[0] : span[1]].decode()
        text = unescape(written) if self.format == "vertical" else unquote(written)
        return Cell(start + span[0], start + span[1], text, self._writers[role, separator, written.startswith('"')])

    def spot(self, word: int, role: str, change: Respelling) -> Spot:
        if role == "lemma" and "lemma" not in self.roles and "lempos" in self.roles:
            return Spot(self.cell(word, "lempos"), lambda text: change(text) + "".join(re.findall("-[a-z]$", text)))
        if role == "morph" and self._is_acdc:
            return self._acdc_spot(word, change)
        return Spot(self.cell(word, role), change)

    def _acdc_spot(self, word: int, change: Respelling) -> Spot:
        """AC/DC has a column for tense or case, one for person and number, and one for gender."""
        first, _, last = (self.cell(word, role) for role in ACDC_FEATURES)
        text = self.data[first.start : last.end].decode()
        if text.count("\t") != 2:
            raise CannotApply("the file's columns of features do not stand side by side")
        return Spot(Cell(first.start, last.end, text), lambda _: _in_acdc_columns(change("")))

    def head_spot(self, word: int, head: int | None, number: int) -> Spot:
        """`head` is the new head among the file's words, or None for the root; `number` counts in the sentence."""
        name = self.cell(head, "id").text if head is not None and "id" in self.roles else str(number)
        return Spot(self.cell(word, "head"), lambda _: name)

    def _separator(self, row: bytes) -> bytes:
        if row.count(b"\t") < self._last_column:
            for mark in (b";", b",", b"|") if self.format == "table" else (b" ",):
                if _cell_span(row, mark, self._last_column):
                    return mark
        return b"\t"

    def _writer(self, place: tuple[str, bytes, bool]) -> Respelling:
        role, separator, is_quoted = place
        return cache(partial(self._escaped, role=role, separator=separator.decode(), is_quoted=is_quoted))

    def _escaped(self, value: str, role: str, separator: str, is_quoted: bool) -> str:
        if self.format == "table" and separator != "\t":
            plain = separator not in value and '"' not in value and not is_quoted
            return value if plain else '"' + value.replace('"', '""') + '"'
        if separator in value:
            raise CannotApply("the value holds the character that divides the file's columns")
        for char, entity in _ENTITIES.items():
            if self.format == "vertical" and char in value and self._is_escaped(char, self.roles[role]):
                value = value.replace(char, entity)
        return value

    def _is_escaped_in(self, char: str, column: int) -> bool:
        """Vertical files differ, even from column to column: a function may be SUBJ> beside a word &gt;."""
        bare = rb"(?<![^\r\n])(?:[^\t\r\n]*+\t){%d}[^\t\r\n]*?%b(?!#?\w+;)" % (column, char.encode())
        return bool(re.search(rb"&(amp|lt|gt);", self.data)) and not re.search(bare, self.data)


def _in_acdc_columns(morph: str) -> str:
    items = [item for item in morph.split() if item != NO_FEATURES]
    gender = items.pop() if items and re.fullmatch(r"[MF/+0]+", items[-1]) else "0"
    number = items.pop() if items and re.fullmatch(r"[SP/+0-3]+", items[-1]) else "0"
    return "\t".join([" ".join(items) or "0", number, gender])


def _cell_span(row: bytes, separator: bytes, column: int) -> tuple[int, int] | None:
    """Without the spaces around the cell. None if the row is too short."""
    if separator == b"\t":
        cells = row.split(separator, column + 1)
        if len(cells) <= column:
            return None
        end = len(separator.join(cells[: column + 1]))
        start = end - len(cells[column].lstrip(b" "))
        return start, start + len(cells[column].strip(b" "))
    mark = re.escape(separator)
    maybe_quoted = rb'(?:^|(?<=%b)) *+("(?:[^"]|"")*"|[^%b]*?) *(?=%b|$)' % (mark, mark, mark)
    found = next(islice(re.finditer(rb"([^ ]+)" if separator == b" " else maybe_quoted, row), column, None), None)
    return found.span(1) if found else None

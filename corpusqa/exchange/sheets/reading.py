"""Reads the rows of a sheet, as .xlsx, CSV or TSV, however it was saved."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from corpusqa.core.errors import CorpusqaError, FormatError
from corpusqa.core.text_cells import from_text
from corpusqa.exchange.sheets.columns import column_named, is_header, lacking_heading
from corpusqa.formats.io.inputs import InputFile
from corpusqa.formats.io.limits import MB
from corpusqa.formats.io.source import LoadFindings, Source
from corpusqa.formats.options import ReadOptions
from corpusqa.judging.kinds.sentence_parts import USUAL_LAYERS

MOST_BYTES = 200 * MB  # Unpacked.
_TITLE_ROWS = 50
_MOST_COLUMNS = 200
_SEPARATORS = ",;\t|"
_READ = ("id", "verdict", "correct", "your value", "cause", "note", "judge", "sample", "context")
_OF_WORDS = ("number", "word", "boundary")
_SAVE_AS = "Open it in a spreadsheet, and save it as .xlsx with no password."


class NoSheetError(CorpusqaError):
    """A table has no header of a sheet of cases."""


class Converted(str):
    """A cell that the spreadsheet holds as a number, a date or a truth value: not necessarily as it was typed."""


@dataclass(frozen=True)
class SheetRow:
    place: str  # File and row, for messages.
    cells: dict[str, str]  # Of the columns that are read and present.
    others: list[str]
    # Where it stands for all the rows of a sentence: the cells that were changed in them, and the place of each word.
    values: tuple[str, ...] = ()
    word_places: Mapping[int, str] = field(default_factory=dict)

    def __getitem__(self, name: str) -> str:
        return self.cells.get(name, "")


def is_workbook(path: Path) -> bool:
    """Refuses what is too large, or a spreadsheet of another kind."""
    if not path.is_file():
        raise CorpusqaError(f"{path}: there is no such file.", "Name the sheet or the file of judgements.")
    with path.open("rb") as file:
        magic = file.read(4)
    if magic == b"\xd0\xcf\x11\xe0" or path.suffix.lower() in (".ods", ".numbers"):
        raise CorpusqaError(f"{path}: this kind of spreadsheet cannot be read.", _SAVE_AS)
    size, zipped = path.stat().st_size, magic == b"PK\3\4"
    if zipped and zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
    if size > MOST_BYTES:
        raise CorpusqaError(f"{path} holds over {MOST_BYTES // MB} MB, which is the limit.", "Import it in parts.")
    return zipped


def read_text(path: Path, encoding: str | None) -> str:
    file = InputFile(str(path), path.name, size=path.stat().st_size, stamp="", open=lambda: path.open("rb"))
    with file.open() as raw:
        return b"".join(Source(file, raw, ReadOptions(encoding=encoding), LoadFindings()).pieces()).decode()


def text_rows(name: str, text: str) -> list[SheetRow]:
    """The header says which separator the file has."""
    lines = text.split("\n")
    found = _text_header(lines)
    if found is None:
        raise _no_header(name)
    first, separator = found
    reader = csv.reader(io.StringIO("\n".join(lines[first:])), delimiter=separator, skipinitialspace=True)
    rows, line = [], first + 1
    try:
        for cells in reader:
            rows.append((f"{name}:{line}", [from_text(cell.strip()) for cell in cells]))
            line = first + reader.line_num + 1
    except csv.Error as error:
        raise FormatError(name, line, f"this row cannot be read ({error}).", "Look for an unclosed quote.") from error
    return list(_under_header(rows))


def _text_header(lines: list[str]) -> tuple[int, str] | None:
    for at, line in enumerate(lines[:_TITLE_ROWS]):
        for separator in _SEPARATORS:
            if is_header(next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True), [])):
                return at, separator
    return None


def looks_like_sheet(head: bytes) -> bool:
    """Whether a file that begins so is a sheet of cases, in whatever encoding."""
    return bool(_text_header(re.split(r"[\r\n]+", re.sub(rb"[^\t\n\r -~]", b"", head).decode())))


def workbook_rows(path: Path) -> list[SheetRow]:
    """From every worksheet that has the header."""
    try:
        results, formulas = _worksheets(path, results=True), _worksheets(path, results=False)
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise.
        raise CorpusqaError(f"{path}: this is damaged, or is no .xlsx workbook ({error}).", _SAVE_AS) from error
    found, has_header = list[SheetRow](), False
    for title, values in results.items():
        name = str(path) if title == next(iter(results)) else f"{path}, sheet {title}"
        rows = [
            (f"{name}:{number}", list(map(_cell_text, cells, typed)))
            for number, (cells, typed) in enumerate(zip(values, formulas[title], strict=True), start=1)
        ]
        has_header |= any(is_header(cells) for _, cells in rows)
        found += _under_header(rows)
    if not has_header:
        raise _no_header(str(path))
    return found


def _worksheets(path: Path, results: bool) -> dict[str, list[Sequence[Any]]]:
    from openpyxl import load_workbook

    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):  # Of styles that it does not know.
        sheets = load_workbook(file, read_only=True, data_only=results).worksheets
        for sheet in sheets:
            sheet.reset_dimensions()  # Some programs record a wrong size.
        return {sheet.title: [row[:_MOST_COLUMNS] for row in sheet.iter_rows(values_only=True)] for sheet in sheets}


def _cell_text(value: Any, typed: Any) -> str:
    """`typed` differs from `value` where the cell has a formula."""
    if isinstance(value, str) and not (typed != value and value.startswith("#")):
        value = value.replace("_x005F_", "_")  # openpyxl undoes this escape only in shared strings.
        return from_text(value.strip())  # The workbook may have been saved from a CSV file.
    if value is None or isinstance(value, str):  # A formula that was never worked out, or that failed.
        return "" if typed is None else Converted(typed)
    return Converted(int(value) if isinstance(value, float) and value.is_integer() else value)


def _under_header(rows: Iterable[tuple[str, list[str]]]) -> Iterator[SheetRow]:
    """Rows above the header are a title. A later header begins a sheet that was pasted below."""
    columns: dict[str, int] = {}
    for place, cells in rows:
        if is_header(cells):
            names = list(map(column_named, cells))
            if lacking := lacking_heading(names):
                raise CorpusqaError(f"{place}: no column is headed '{lacking}'.", "Give it that heading again.")
            read = [name for name in names if name in _READ or _is_about_word(name, names)]
            if twice := [name for name in read if read.count(name) > 1]:
                raise CorpusqaError(f"{place}: two columns are headed '{twice[0]}'.", "Rename or remove one.")
            columns = {name: at for at, name in enumerate(names) if name in read}
            if "your value" not in columns and "correct" not in columns and {"corpus value", "first"} & set(names):
                hint = "Give it that heading again, or add it empty."
                raise CorpusqaError(f"{place}: no column is headed 'correct'.", hint)
        elif columns and any(cells):
            own = {name: cells[at] if at < len(cells) else "" for name, at in columns.items()}
            yield SheetRow(place, own, [cell for at, cell in enumerate(cells) if at != columns["id"]])


def _is_about_word(name: str, names: Sequence[str]) -> bool:
    """In a sheet of whole sentences."""
    layer = name.removeprefix("your ")
    return "number" in names and (name in _OF_WORDS or layer in USUAL_LAYERS or layer.startswith("column "))


def _no_header(name: str) -> NoSheetError:
    return NoSheetError(
        f"{name}:1: no row has the headings 'id' and 'verdict', so this is not a sheet of cases.",
        "Put the header row back as it was exported. To load a corpus, use `corpusqa profile`.",
    )

"""Knows the files that hold work which cannot be made again."""

import sqlite3
from contextlib import closing
from pathlib import Path

from corpusqa.core.errors import CorpusqaError
from corpusqa.exchange.judgement_file import is_judgement_file
from corpusqa.exchange.sheets import reading
from corpusqa.store.database import read_only

_FILLED_IN = ("verdict", "correct", "your value", "cause", "note")
_HOLDS, _MAY_HOLD = "holds someone's judgements", "may hold someone's judgements"


def work_in(path: Path) -> str:
    """Why the file must never be replaced, or "" if it may be."""
    with path.open("rb") as file:
        head = file.read(64 * 1024)
    if head.startswith(b"SQLite format 3"):
        return _work_in_database(path)
    if is_judgement_file(_in_any_encoding(head)):
        return _HOLDS
    try:
        rows = _sheet_rows(path, head)
    except reading.NoSheetError:
        return ""
    except CorpusqaError:  # Damaged, locked, or of a kind that we cannot look into.
        return _MAY_HOLD
    if any(row[name] for row in rows for name in _FILLED_IN):
        return _HOLDS
    # In a sheet of whole sentences, a correction is typed over the corpus's value, and cannot be told from one.
    return _MAY_HOLD if any("boundary" in row.cells for row in rows) else ""


def _work_in_database(path: Path) -> str:
    try:
        with closing(read_only(path)) as db:
            tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    except sqlite3.DatabaseError:
        return _MAY_HOLD
    return "belongs to an audit or a backup" if tables & {"judgement", "chunk_column", "last_used"} else ""


def _sheet_rows(path: Path, head: bytes) -> list[reading.SheetRow]:
    if reading.looks_like_sheet(head):
        return reading.text_rows(str(path), _in_any_encoding(path.read_bytes()))
    is_spreadsheet = path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers") and reading.is_workbook(path)
    return reading.workbook_rows(path) if is_spreadsheet else []


def _in_any_encoding(data: bytes) -> str:
    """Headings and ids are ASCII, and of a cell it only matters whether it is empty."""
    text = data.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff").decode("latin-1")
    return text.replace("\r\n", "\n").replace("\r", "\n")

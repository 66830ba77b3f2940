"""Keeps any command from writing over a file that holds judgements."""

from contextlib import closing
from pathlib import Path

from corpusqa.core.errors import CorpusqaError
from corpusqa.sheets.judgement_file import is_judgement_file
from corpusqa.sheets.reading import looks_like_sheet
from corpusqa.store.database import read_only


def _has_judgements(database: Path) -> bool:
    with closing(read_only(database)) as db:
        return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = 'judgement'").fetchone())


def refuse_judgements(path: Path) -> None:
    with path.open("rb") as file:
        head = file.read(64 * 1024)
    spreadsheet = path.suffix.lower() in (".xlsx", ".xls", ".ods")
    backup = head.startswith(b"SQLite format 3") and _has_judgements(path)
    if spreadsheet or backup or looks_like_sheet(head) or is_judgement_file(head.decode("utf-8-sig", "ignore")):
        raise CorpusqaError(f"{path} may hold someone's judgements, and is never overwritten.", "Choose another name.")

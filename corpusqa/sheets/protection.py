"""Keeps any command from writing over a file that holds judgements."""

from pathlib import Path

from corpusqa.errors import CorpusqaError
from corpusqa.sheets.judgement_file import is_judgement_file
from corpusqa.sheets.reading import looks_like_sheet


def refuse_judgements(path: Path) -> None:
    with path.open("rb") as file:
        head = file.read(64 * 1024)
    spreadsheet = path.suffix.lower() in (".xlsx", ".xls", ".ods")
    if spreadsheet or looks_like_sheet(head) or is_judgement_file(head.decode("utf-8-sig", "ignore")):
        raise CorpusqaError(f"{path} may hold someone's judgements, and is never overwritten.", "Choose another name.")

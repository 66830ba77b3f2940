"""From the rows of a sheet to judgements as they were typed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from unicodedata import normalize

from corpusqa.errors import CorpusqaError
from corpusqa.formats.values import excerpt
from corpusqa.judging.concepts import Case
from corpusqa.sheets.reading import Converted, Row
from corpusqa.store.audit_database import fold_name

# No x, s or n: each means opposite things to different people.
_SPELLINGS = {
    "right": "right r correct ok yes y ✓ ✔",
    "wrong": "wrong w incorrect no",
    "doubtful": "doubtful d doubt unsure ?",
    "skipped": "skipped skip",
}
_VERDICTS = {spelling: verdict for verdict, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_ID = re.compile(r"(?<!\w)k[a-z2-7]{12}(?!\w)", re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\ufeff"))


@dataclass(frozen=True)
class Entry:
    """One judgement in a file, not yet checked against its case."""

    place: str
    id: str
    sample: str
    by: str
    verdict: str
    accepted: tuple[str, ...] = ()
    cause: str = ""
    note: str = ""
    made: str = ""
    blind: bool = False
    final: bool = False


def plain(cell: str) -> str:
    return normalize("NFKC", cell).translate(_INVISIBLE).strip().casefold()


def stray_ids(row: Row) -> list[str]:
    """Ids that end a line outside the id's column, as when cells slip or a quote swallows the rows below."""
    lines = [line for cell in row.others for line in cell.split("\n") if "\n" in cell or not row["id"]]
    return [found.lower() for line in lines for found in _ID.findall(line.rstrip('"; ,\t')[-14:])]


def verdict_of(row: Row) -> str:
    """Empty for a row that has not been judged."""
    typed = plain(row["verdict"]).rstrip(".!") or plain(row["verdict"])
    if typed and typed not in _VERDICTS:
        raise CorpusqaError(f"{excerpt(row['verdict'])} is not a verdict.", "Write right, wrong, doubtful or skipped.")
    if not typed and row["correct"]:
        raise CorpusqaError("there is a correction but no verdict.", "Add the verdict, or clear the correction.")
    return _VERDICTS.get(typed, "right" * bool(row["your value"]))  # In a blind sheet, the value decides.


def values_of(row: Row, case: Case, layer: str, is_label: Callable[[str], bool]) -> tuple[str, ...]:
    cell = row["correct"] or row["your value"]
    if isinstance(cell, Converted) and not (
        cell.isdigit() and (layer == "head" or is_label(cell) or cell == case.form)
    ):
        raise CorpusqaError(
            f"the spreadsheet has turned the value into a number, a date or a formula: {excerpt(cell)}.",
            "Format the cell as text, and type it again.",
        )
    if layer == "head":  # As it is shown, 3 (house), or as a number column is saved, 3.0.
        cell = re.sub(r"(?<=\d)(\.0+\b|\s*\(.*?\)(?=$|[\s,;]))", "", cell)
        return tuple(filter(None, re.split(r"(?i)\s+or\s+|[\s,;]+", cell)))
    if not cell or is_label(cell):
        return (cell,) * bool(cell)
    parts = list(filter(None, re.split(r"(?i)\s+or\s+|[\s,;/]+", cell)))
    return tuple(parts if parts and all(map(is_label, parts)) else re.split(r"(?i)\s+or\s+", cell))


def default_judge(name: str, rows: Sequence[Row], by: str | None) -> str:
    """Whose the rows with no name are. Guessing would mix up two people's work."""
    named = {fold_name(row["judge"]): row["judge"] for row in rows if plain(row["judge"]) and _is_filled(row)}
    named = named or {fold_name(row["judge"]): row["judge"] for row in rows if plain(row["judge"])}
    if by and named and fold_name(by) not in named:
        raise CorpusqaError(
            f"{name} was judged by {', '.join(named.values())}, but --by says {by}.",
            "Leave out --by, or change the sheet's column 'judge'.",
        )
    if not by and not named and any(map(_is_filled, rows)):
        raise CorpusqaError(f"{name} does not say who judged it.", "Give the name with --by NAME.")
    return by or (next(iter(named.values())) if len(named) == 1 else "")


def _is_filled(row: Row) -> bool:
    return bool(row["verdict"] or row["your value"])

"""From the rows of a sheet to judgements as they were typed."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from unicodedata import normalize

from corpusqa.core.errors import CorpusqaError
from corpusqa.exchange.sheets.reading import Converted, SheetRow
from corpusqa.formats.values import excerpt
from corpusqa.judging.kinds.kind import Kind
from corpusqa.judging.kinds.vocabulary import Vocabulary
from corpusqa.store.audit.database import fold_name

# No x, s or n: each means opposite things to different people.
_SPELLINGS = {
    "right": "right r correct ok yes y ✓ ✔",
    "wrong": "wrong w incorrect no",
    "doubtful": "doubtful d doubt unsure ?",
    "skipped": "skipped skip",
}
_CHOICE_SPELLINGS = {
    "first": "first 1 1st",
    "second": "second 2 2nd",
    "both": "both",  # Not "b", which may be meant as the second.
    "neither": "neither",  # Not "none", which is a value of some layers.
    "doubtful": _SPELLINGS["doubtful"],
    "skipped": _SPELLINGS["skipped"],
}
_SENTENCE_SPELLINGS = {"checked": "checked done"} | _SPELLINGS
_ID = re.compile(r'(?:^|[,;\t|"]) *(k[a-z2-7]{12}) *(?=[,;\t|"]|$)', re.IGNORECASE | re.MULTILINE)
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\ufeff"))


@dataclass(frozen=True)
class SheetEntry:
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
    program: bool = False  # Whether its judge is one.


def plain(cell: str) -> str:
    return normalize("NFKC", cell).translate(_INVISIBLE).strip().casefold()


def stray_ids(row: SheetRow) -> list[str]:
    """Ids outside the id's column, as when cells slip or an open quote swallows the rows below."""
    texts = [cell.partition("\n")[2] if row["id"] else cell for cell in row.others]
    return [found.lower() for text in texts for found in _ID.findall(text)]


def check_letters(row: SheetRow) -> None:
    for name in ("correct", "your value", "judge", "cause", "note"):
        check_cell_letters(row[name])


def check_cell_letters(cell: str, was: str = "") -> None:
    """A CSV file in the wrong encoding would give a new judge, or a lemma that nobody typed."""
    meant = cell
    with suppress(UnicodeError):
        meant = cell.encode("cp1252").decode()
    if cell == was.encode("cp1252", "replace").decode("cp1252"):  # What was exported, less the letters that were lost.
        meant = was
    if meant != cell:
        hint = "The file was opened in another encoding than UTF-8. Retype those cells."
        raise CorpusqaError(f"{excerpt(cell)} looks like a garbled {excerpt(meant)}.", hint)


def typed_value(cell: str, kind: Kind, vocabulary: Vocabulary, *, form: str) -> str:
    """Refuses what the spreadsheet may have respelt."""
    if isinstance(cell, Converted) and not (
        cell.isdigit() and (kind.is_numbered or vocabulary.spelt(cell) or cell == form)
    ):
        raise CorpusqaError(
            f"the spreadsheet has turned the value into a number, a date or a formula: {excerpt(cell)}.",
            "Format the cell as text, and type it again.",
        )
    return str(cell)


def verdict_of(row: SheetRow, kind: Kind) -> str:
    """Empty for a row that has not been judged."""
    typed = plain(row["verdict"]).rstrip(".!") or plain(row["verdict"])
    if not typed and row["correct"]:
        raise CorpusqaError("there is a correction but no verdict.", "Add the verdict, or clear the correction.")
    if not typed:
        return "right" if row["your value"] else ""  # In a blind sheet, the value decides.
    if kind.is_about_query and typed in ("yes", "y", "no"):
        cause = f"{excerpt(row['verdict'])} may mean that the word is a real case, or that the query is right about it."
        raise CorpusqaError(cause, "In a query's sheet, the verdict is right, wrong or doubtful, for the corpus value.")
    if kind.is_choice and kind.is_numbered and typed in ("1", "2"):
        cause = f"{excerpt(row['verdict'])} may mean that column, or the word with that number."
        raise CorpusqaError(cause, "Write first or second.")
    known = _CHOICE_SPELLINGS if kind.is_choice else _SENTENCE_SPELLINGS if kind.by_word else _SPELLINGS
    for verdict, spellings in known.items():
        if typed in spellings.split():
            return verdict.replace("checked", "right")  # Of what has not been changed.
    *others, last = known
    raise CorpusqaError(f"{excerpt(row['verdict'])} is not a verdict.", f"Write {', '.join(others)} or {last}.")


def default_judge(name: str, rows: Sequence[SheetRow], by: str | None, shown: Callable[[str], str]) -> str:
    """Whose the rows with no name are. Guessing would mix up two people's work."""
    named = {fold_name(row["judge"]): row["judge"] for row in rows if plain(row["judge"]) and _is_filled(row)}
    named = named or {fold_name(row["judge"]): row["judge"] for row in rows if plain(row["judge"])}
    if by and named and fold_name(shown(by)) not in {fold_name(shown(judge)) for judge in named.values()}:
        raise CorpusqaError(
            f"{name} was judged by {', '.join(named.values())}, but --by says {by}.",
            "Leave out --by, or change the sheet's column 'judge'.",
        )
    if not by and not named and any(map(_is_filled, rows)):
        raise CorpusqaError(f"{name} does not say who judged it.", "Give the name with --by NAME.")
    return by or (next(iter(named.values())) if len(named) == 1 else "")


def _is_filled(row: SheetRow) -> bool:
    return bool(row["verdict"] or row["your value"])

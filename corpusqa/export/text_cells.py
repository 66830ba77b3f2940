"""CSV and TSV whose text stays text in a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from pathlib import Path

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.files import replacing

_MONTH = r"(jan|fe[bv]|mar|a[pbv]r|ma[iy]|ju[nl]|aug|ago|se[pt]|o[cku]t|nov|de[cz]|dic)[^\W\d]{0,6}"
_FORMULA = r"\s*[=+@-].+"
_PLAIN_NUMBER = r"(0|[1-9]\d{0,10})\Z"
_PIECE = rf"(?:[\d\s.,:/()%$€£+-]|(?<=\d)e(?=[\d+-])|[ap]m\Z|{_MONTH})"
# The first test turns most text away at its first letter.
_NUMBER_OR_DATE = rf"(?=[\W\dadfjmnos])(?={_PIECE})(?!{_PLAIN_NUMBER})(?=\D*+\d){_PIECE}{{1,30}}"
_ROWS_AT_ONCE = 2000
# What a spreadsheet would run, or would give back in another spelling. An apostrophe before it prevents both.
_AT_RISK = re.compile(rf"'*({_FORMULA}|{_NUMBER_OR_DATE}|true|false)", re.IGNORECASE | re.DOTALL)


def as_text(cell: str) -> str:
    return "'" + cell if _AT_RISK.fullmatch(cell) else cell


def from_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _AT_RISK.fullmatch(cell) else cell


def write_rows(path: Path, rows: Iterable[Sequence[str | float | None]], separator: str = ",") -> None:
    """Excel takes a file for UTF-8 only if it has a BOM."""
    with path.open("w", encoding="utf-8", newline="") as out:
        out.write("\ufeff")
        # A spreadsheet set to divide at semicolons would otherwise find a formula in the middle of a cell.
        writer, rest = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC), iter(rows)
        while some := list(islice(rest, _ROWS_AT_ONCE)):
            texts = [cell for cell in set(chain.from_iterable(some)) if isinstance(cell, str)]
            safe: dict[object, str] = {text: as_text(text) for text in filter(_AT_RISK.fullmatch, texts)}
            at_risk = set(safe)
            writer.writerows(row if at_risk.isdisjoint(row) else map(safe.get, row, row) for row in some)


def separator_for(path: Path) -> str:
    return "," if path.suffix.lower() == ".csv" else "\t"


def check_table_name(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".tsv"):
        raise CorpusqaError(f"{path} is not the name of a table.", "End it in .csv or .tsv; spreadsheets open both.")


def save_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[str | float | None]]) -> None:
    """Whole or not at all."""
    with replacing(path) as draft:
        write_rows(draft, chain([header], rows), separator_for(path))

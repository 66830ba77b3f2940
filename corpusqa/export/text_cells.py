"""CSV and TSV whose text stays text in a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

_MONTH = r"(jan|fe[bv]|mar|a[pbv]r|ma[iy]|ju[nl]|aug|ago|se[pt]|o[cku]t|nov|de[cz]|dic)[^\W\d]{0,6}"
_FORMULA = r"\s*[=+@-].+"
_PLAIN_NUMBER = r"(0|[1-9]\d{0,10})\Z"
_NUMBER_OR_DATE = rf"(?!{_PLAIN_NUMBER})(?=\D*\d)([\d\s.,:/()%$€£+-]|(?<=\d)e(?=[\d+-])|[ap]m\Z|{_MONTH}){{1,30}}"
# What a spreadsheet would run, or would give back in another spelling. An apostrophe before it prevents both.
_AT_RISK = re.compile(rf"'*({_FORMULA}|{_NUMBER_OR_DATE}|true|false)", re.IGNORECASE | re.DOTALL)


def as_text(cell: str) -> str:
    return "'" + cell if _AT_RISK.fullmatch(cell) else cell


def from_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _AT_RISK.fullmatch(cell) else cell


def write_rows(path: Path, rows: Iterable[Sequence[str | float | None]], separator: str = ",") -> None:
    """Excel takes a file for UTF-8 only if it has a BOM."""
    with path.open("w", encoding="utf-8-sig", newline="") as out:
        cells = ([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
        # A spreadsheet set to divide at semicolons would otherwise find a formula in the middle of a cell.
        csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(cells)


def separator_for(path: Path) -> str:
    return "," if path.suffix.lower() == ".csv" else "\t"

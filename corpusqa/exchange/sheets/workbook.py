"""Writes cases as an .xlsx workbook."""

import re
import unicodedata
from collections.abc import Sequence
from math import ceil
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import CellIsRule
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from corpusqa.core.text_cells import as_text
from corpusqa.exchange.sheets.columns import SheetCell, SheetContext
from corpusqa.exchange.sheets.layouts import SheetLayout

_WIDTHS = {"case": 7, "context": 70, "layer": 9, "verdict": 11, "cause": 26, "note": 30, "judge": 12, "sample": 10}
_TYPED_IN = ("verdict", "correct", "your value", "cause", "note", "judge")
_VERDICT_COLOURS = {"right": "D5EFD9", "wrong": "F8D7D4", "doubtful": "FCE9B8"}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_MARKED = InlineFont(rFont="Calibri", sz=11, b=True, color="FFB3261E")
_LINE_POINTS = 15
_FORWARD = Alignment(horizontal="left", vertical="top", wrap_text=True)
_BACKWARD = Alignment(horizontal="right", vertical="top", wrap_text=True, readingOrder=2)
TO_FILL = PatternFill("solid", fgColor="FFFBE6")

_OPENING = "Each row of the sheet Cases is one case, with its word shown [[like this]]. Fill in the yellow cells."
_CLOSING = (
    "cause and note may stay empty. judge is your name; once in the column is enough.",
    "Work from the top, and stop where you like: the order is random, so a part is still a fair sample.",
    "You may sort whole rows. Keep the column id, and save the file as .xlsx.",
)


def write_workbook(
    path: Path,
    rows: Sequence[Sequence[SheetCell]],
    *,
    layout: SheetLayout,
    labels: dict[str, list[str]],
    causes: list[str],
    guidelines: str,
) -> None:
    """`labels` has the values to offer for each layer of the rows."""
    book, names = Workbook(), layout.headings
    sheet = book.active
    sheet.title = "Cases"
    _write_cases(sheet, names, rows)
    write_guide(book.create_sheet("Guide"), [_OPENING, *layout.guide, *_CLOSING], guidelines)
    lists = book.create_sheet("Lists")
    letters = {name: get_column_letter(at) for at, name in enumerate(names, start=1)}
    verdicts = f"{letters['verdict']}2:{letters['verdict']}{len(rows) + 1}"
    choice = DataValidation("list", '"' + ",".join(layout.verdicts) + '"', allow_blank=True)
    choice.add(verdicts)
    sheet.add_data_validation(choice)
    for verdict, colour in _VERDICT_COLOURS.items():
        rule = CellIsRule(operator="equal", formula=[f'"{verdict}"'], fill=PatternFill("solid", bgColor=colour))
        sheet.conditional_formatting.add(verdicts, rule)
    offer(sheet, lists, column=1, title="cause", values=causes).add(
        f"{letters['cause']}2:{letters['cause']}{len(rows) + 1}"
    )
    value = letters[layout.value]
    for column, layer in enumerate(filter(labels.get, labels), start=2):
        cells = [f"{value}{at}" for at, row in enumerate(rows, start=2) if row[names.index("layer")] == layer]
        whole = len(cells) == len(rows)
        offer(sheet, lists, column=column, title=layer, values=labels[layer]).sqref = (
            f"{cells[0]}:{cells[-1]}" if whole else " ".join(cells)
        )
    save(book, path)


def save(book: Workbook, path: Path) -> None:
    sheet = book.active
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    sheet.print_title_rows = "1:1"
    book.properties.creator = "corpusqa"
    book.save(path)


def _escaped(text: str) -> str:
    """In a workbook, _x0041_ stands for A, and _x005F_ for the underscore itself (ECMA-376, ST_Xstring)."""
    return re.sub(r"_(?=x[0-9A-Fa-f]{1,4}_)", "_x005F_", _NOT_IN_XML.sub("\ufffd", text))


def put(sheet: Any, row: int, column: int, value: SheetCell) -> Any:
    """Text is stored as text, and stays so when it is typed over."""
    cell = sheet.cell(row, column)
    if isinstance(value, SheetContext):
        before, word, after = map(_escaped, value)
        cell.value = CellRichText([part for part in (before, TextBlock(_MARKED, word), after) if str(part).strip()])
    elif isinstance(value, int):
        cell.value = value
        return cell
    elif value:
        cell.value = _escaped(value)
        cell.data_type = "s"  # openpyxl takes =… for a formula, and #N/A for an error.
    cell.number_format = "@"
    return cell


def _write_cases(sheet: Any, names: list[str], rows: Sequence[Sequence[SheetCell]]) -> None:
    widths = [_WIDTHS.get(name, 16) for name in names]
    for name in {"corpus value", "first", "second", "correct", "your value", "seen elsewhere"}.intersection(names):
        if any(row[names.index("layer")] == "morph" for row in rows):
            widths[names.index(name)] = 36
    write_header(sheet, names, widths)
    rule = Border(bottom=Side("thin", color="D0D0D0"))
    for at, row in enumerate(rows, start=2):
        for column, (name, value) in enumerate(zip(names, row, strict=True), start=1):
            cell = put(sheet, at, column, as_read_back(str(value)) if name in _TYPED_IN else value)
            cell.border = rule
            cell.alignment = alignment_of(str(value)) if name == "context" else _FORWARD
            if name in _TYPED_IN:
                cell.fill = TO_FILL
        lines = max(ceil(len(str(value)) * 1.05 / width) for value, width in zip(row[:-3], widths, strict=False))
        fit_row(sheet, at, lines)
    sheet.freeze_panes = "C2"
    sheet.auto_filter.ref = sheet.dimensions


def write_header(sheet: Any, names: Sequence[str], widths: Sequence[int]) -> None:
    for column, (name, width) in enumerate(zip(names, widths, strict=True), start=1):
        cell = put(sheet, 1, column, name)
        cell.font, cell.fill = Font(name="Calibri", bold=True, color="FFFFFF"), PatternFill("solid", fgColor="2B3A4A")
        sheet.column_dimensions[get_column_letter(column)].width = width


def as_read_back(text: str) -> str:
    """The import takes one apostrophe off."""
    return as_text(text) if text.startswith("'") else text


def fit_row(sheet: Any, row: int, lines: int) -> None:
    """Excel does not fit a row to wrapped text when it opens a file."""
    sheet.row_dimensions[row].height = min(max(lines, 1) * _LINE_POINTS + 4, 409)


def alignment_of(text: str) -> Alignment:
    return _BACKWARD if _is_right_to_left(text) else _FORWARD


def _is_right_to_left(text: str) -> bool:
    directions = list(map(unicodedata.bidirectional, text))
    return directions.count("R") + directions.count("AL") > directions.count("L")


def write_guide(sheet: Any, guide: Sequence[str], guidelines: str) -> None:
    lines = ["How to judge", *guide]
    titles = {1, len(lines) + 2}
    lines += ["", "For this sample", *guidelines.splitlines()] if guidelines else []
    sheet.column_dimensions["A"].width = 110
    for at, line in enumerate(lines, start=1):
        cell = put(sheet, at, 1, line)
        cell.alignment, cell.font = Alignment(wrap_text=True, vertical="top"), Font(name="Calibri", bold=at in titles)


def offer(sheet: Any, lists: Any, *, column: int, title: str, values: list[str]) -> Any:
    """A drop-down list that also lets any other value be typed."""
    letter = get_column_letter(column)
    lists.column_dimensions[letter].width = 36
    for at, value in enumerate([title, *values], start=1):
        put(lists, at, column, value).font = Font(name="Calibri", bold=at == 1)
    choice = DataValidation("list", f"Lists!${letter}$2:${letter}${len(values) + 1}", allow_blank=True)
    sheet.add_data_validation(choice)
    return choice

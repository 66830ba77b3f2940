"""Writes whole sentences as an .xlsx workbook."""

from collections.abc import Mapping, Sequence
from math import ceil
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from corpusqa.exchange.sheets import workbook
from corpusqa.exchange.sheets.sentence_rows import VERDICTS, SentenceColumns
from corpusqa.judging.grid import MARKS

_WIDTHS = {"case": 6, "number": 9, "boundary": 11, "verdict": 11, "cause": 22, "note": 24, "judge": 12}
_NARROWEST, _WIDEST = 12, 80
_CENTRED = Alignment(horizontal="center")
_OF_SENTENCE = ("verdict", "cause", "note", "judge")
_GREY, _CHANGED = PatternFill("solid", fgColor="E4E8EC"), PatternFill("solid", bgColor="FCE9B8")


def write_sentence_workbook(
    path: Path,
    rows: Sequence[Mapping[str, str | int]],
    *,
    columns: SentenceColumns,
    labels: dict[str, list[str]],
    causes: list[str],
    guidelines: str,
) -> None:
    """`labels` has the values to offer for each layer."""
    book, layers = Workbook(), list(map(columns.heading, columns.kind.parts))
    sheet = book.active
    sheet.title = "Cases"
    # A hidden copy of the exported values lets a cell change its colour when it is typed over. It is never read back.
    copies = {} if columns.blind else {f"was {name}": name for name in layers}
    names = [*columns.headings[:-1], *copies, "id"]
    widths = [_WIDTHS.get(name) or _fitting(name, rows) for name in names]
    workbook.write_header(sheet, names, widths)
    for at, row in enumerate(rows, start=2):
        for column, name in enumerate(names, start=1):
            value = row.get(copies.get(name, name), "")
            workbook.put(sheet, at, column, workbook.as_read_back(value) if isinstance(value, str) else value)
        if "number" in row:
            sheet.cell(at, names.index("number") + 1).alignment = _CENTRED
        else:
            _style_text_row(sheet, at, names, widths)
    letters = {name: get_column_letter(at) for at, name in enumerate(names, start=1)}
    whole = {name: f"{letter}2:{letter}{len(rows) + 1}" for name, letter in letters.items()}
    for copy, name in copies.items():
        sheet.column_dimensions[letters[copy]].hidden = True
        differs = FormulaRule([f"NOT(EXACT({letters[name]}2,{letters[copy]}2))"], fill=_CHANGED, font=Font(bold=True))
        sheet.conditional_formatting.add(whole[name], differs)
    workbook.write_guide(book.create_sheet("Guide"), columns.guide, guidelines)
    lists = book.create_sheet("Lists")
    offered = {"verdict": list(VERDICTS[1:] if columns.blind else VERDICTS), "boundary": list(MARKS), "cause": causes}
    offered |= {columns.heading(layer): own for layer, own in labels.items() if own}
    for column, (name, values) in enumerate(offered.items(), start=1):
        workbook.offer(sheet, lists, column=column, title=name, values=values).add(whole[name])
    sheet.freeze_panes = "A2"
    workbook.save(book, path)


def _fitting(name: str, rows: Sequence[Mapping[str, str | int]]) -> int:
    """A width that shows the values of all the words."""
    longest = max(len(str(row.get(name, ""))) for row in rows if "number" in row)
    return min(max(longest + 2, _NARROWEST), _WIDEST)


def _style_text_row(sheet: Any, row: int, names: list[str], widths: list[int]) -> None:
    for column, name in enumerate(names, start=1):
        cell = sheet.cell(row, column)
        cell.fill = workbook.TO_FILL if name in _OF_SENTENCE else _GREY
        cell.alignment = Alignment(vertical="top")
    first, last = names.index("word") + 1, names.index("boundary") + 1
    text = sheet.cell(row, first)
    text.font, text.alignment = Font(name="Calibri", bold=True), workbook.alignment_of(text.value or "")
    workbook.fit_row(sheet, row, lines=ceil(len(text.value or "") * 1.1 / sum(widths[first - 1 : last])))
    # `merge_cells` would compare it with each earlier range.
    sheet.merged_cells.ranges.add(CellRange(min_col=first, min_row=row, max_col=last, max_row=row))

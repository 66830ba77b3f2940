"""Results as lines of aligned text."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from corpusqa.core.tables import Content, Remark, Section, Table, TableColumn, tables_in

_WIDEST = 60
_CHART_WIDTH = 25
_CUT_SHORT = ("label", "labels", "values", "form")


def as_lines(contents: Sequence[Content]) -> list[str]:
    lines: list[str] = []
    footnotes = dict.fromkeys(note for table in tables_in(contents) for note in table.footnotes(table.first_rows))
    for line in [*_lines(contents), "", *footnotes]:
        if line or (lines and lines[-1]):
            lines.append(line)
    return lines if lines[-1:] != [""] else lines[:-1]


def _lines(contents: Iterable[Content]) -> Iterator[str]:
    for content in contents:
        if isinstance(content, Section):
            yield from ["", content.title, *_lines(content.contents), ""]
        elif isinstance(content, Table):
            yield from _table_lines(content)
        elif isinstance(content, Remark):
            if content.in_terminal:
                yield content.text
        else:
            yield content


def _table_lines(table: Table) -> list[str]:
    if not table.rows:
        return []
    table = table.keeping(lambda column: not column.type.only_on_pages)
    header = [heading for column in table.columns for heading in (column.heading, *column.type.details)]
    rows = [[text for column, value in table.cells(row) for text in _cell(column, value)] for row in table.first_rows]
    if table.footnotes(table.first_rows):  # The stars stand beside the column of digits.
        for at in (at for at, heading in enumerate(header) if heading == "n"):
            for row in (header, *rows):
                row[at] += "" if row[at].endswith("*") else " "
    sides = "".join(map(_sides, table.columns))
    for at, column in enumerate(table.columns):
        if column.axis and (tick := column.type.tick):
            first, last = map(tick, column.axis)
            header.append(first + last.rjust(_CHART_WIDTH - len(first)))
            for cells, values in zip(rows, table.first_rows, strict=True):
                cells.append(_whisker(values[at], column.axis) if values[at] else "")
            sides += "<"
    lines = aligned([header, *rows] if any(header) else rows, sides)
    if left_off := len(table.rows) - len(rows):
        lines.append(f"  … and {left_off:,} more{table.rest}")
    return ["", table.title, *lines, ""]


def _whisker(found: Any, axis: tuple[float, float]) -> str:
    """An estimate and its interval, as a line with a dot."""
    low, point, high = (
        round((min(value, axis[1]) - axis[0]) / (axis[1] - axis[0]) * (_CHART_WIDTH - 1))
        for value in (found.low, found.estimate, found.high)
    )
    beyond = ">" if found.high > axis[1] else ""
    return f"{' ' * low}{'-' * (point - low)}o{'-' * (high - point)}{beyond}"


def _cell(column: TableColumn, value: object) -> list[str]:
    if column.type.name == "remark":  # Here it has a heading to say what it is.
        return [str(value)]
    text, *details = column.type.spelled(value)
    if column.type.name in _CUT_SHORT and len(text) > _WIDEST:
        text = text[: _WIDEST - 1] + "…"
    return [text, *details]


def _sides(column: TableColumn) -> str:
    side = ">" if column.type.is_number or column.type.name == "left context" else "<"
    return side * (1 + len(column.type.details))


def aligned(rows: Sequence[Sequence[str]], sides: str) -> list[str]:
    """`sides` has < or > for each column."""
    widths = [max(map(_width, cells)) for cells in zip(*rows, strict=True)]

    def padded(cell: str, width: int, side: str) -> str:
        space = " " * (width - _width(cell))
        return cell + space if side == "<" else space + cell

    return ["  " + "  ".join(map(padded, row, widths, sides)).rstrip() for row in rows]


def _width(text: str) -> int:
    spacing = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in spacing)

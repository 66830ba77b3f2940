"""Columns as readers and the store handle them: blank, joined, or spelt out."""

from collections.abc import Sequence

import numpy as np

from corpusqa.core.model import BLANKS, Column, Ints, Table

_AT_ONCE = 4096


def blank(name: str, rows: int) -> Ints | Column[str]:
    """The column of a file that lacks it."""
    return np.full(rows, BLANKS[name], np.int32) if name in BLANKS else Column([""], np.zeros(rows, np.int32))


def is_blank(name: str, column: Ints | Column[str]) -> bool:
    if isinstance(column, Column):
        return not any(column.values)
    return name in BLANKS and bool((column == BLANKS[name]).all())


def join(parts: Sequence[Ints | Column[str]]) -> Ints | Column[str]:
    texts = [part for part in parts if isinstance(part, Column)]
    return Column.concat(texts) if texts else np.concatenate(parts)  # type: ignore[arg-type]


def spelling(values: list[str]) -> bytes:
    """UTF-8 with zero bytes between. One string of them all could take four bytes a letter."""
    return b"\0".join(["\0".join(values[at : at + _AT_ONCE]).encode() for at in range(0, len(values), _AT_ONCE)])


def size_of(table: Table) -> int:
    return len(next(iter(table.values()), ()))


def join_tables(tables: Sequence[Table]) -> Table:
    names = dict.fromkeys(name for table in tables for name in table)
    return {
        name: join([table[name] if name in table else blank(name, size_of(table)) for table in tables if table])
        for name in names
    }

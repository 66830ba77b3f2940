"""Columns as readers and the store handle them: blank, joined, spelt out, or without repeated rows."""

from collections.abc import Sequence

import numpy as np

from corpusqa.core.model import BLANKS, Column, Ints, Mask, Table

Fields = list[Column[str]]  # Form, lemma, PoS, tag and features, for some rows.
Spelt = tuple[bytes, Ints]  # A column whose values are UTF-8, with zero bytes between.
_AT_ONCE = 4096


def blank(name: str, rows: int) -> Ints | Column[str]:
    """The column of a file that lacks it."""
    return np.full(rows, BLANKS[name], np.int32) if name in BLANKS else Column([""], np.zeros(rows, np.int32))


def is_blank(name: str, column: Ints | Column[str]) -> bool:
    if isinstance(column, Column):
        return not any(column.values)
    return name in BLANKS and bool((column == BLANKS[name]).all())


def filled_rows(name: str, column: Ints | Column[str]) -> Mask:
    if isinstance(column, Column):
        return column.where(bool)
    return np.not_equal(column, BLANKS[name]) if name in BLANKS else np.ones(len(column), np.bool_)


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


def distinct(columns: Sequence[Ints], sizes: Sequence[int]) -> tuple[Ints, Ints]:
    """One row of each set of equal rows, in order of first appearance, and each row's place among those.

    The codes in each column are below its size.
    """
    keys, size = np.zeros(len(columns[0]), np.int64), 1
    for codes, values in zip(columns, sizes, strict=True):
        if size * values >= 1 << 62:
            keys, size = np.unique(keys, return_inverse=True)[1], len(keys)
        keys *= values
        keys += codes
        size *= values
    order = np.argsort(keys).astype(np.int32)  # np.unique would take twice the memory, and a slower, stable sort.
    keys = keys[order]
    starts = np.flatnonzero(np.append(True, keys[1:] != keys[:-1]))
    first = np.minimum.reduceat(order, starts)
    is_first, places = np.zeros(len(keys), np.bool_), np.empty(len(keys), np.int32)
    is_first[first] = True
    places[order] = np.repeat((np.cumsum(is_first, dtype=np.int32) - 1)[first], np.diff(starts, append=len(keys)))
    return np.flatnonzero(is_first), places

"""Groups the rows of columns by their values."""

from typing import TypeVar

import numpy as np

from corpusqa.core.model import Column, Ints

A = TypeVar("A")
B = TypeVar("B")


def paired(left: Column[A], right: Column[B]) -> Column[tuple[A, B]]:
    """Both values of each row. It holds only the pairs that occur, in the order of their codes."""
    keys, codes = np.unique(left.codes * np.int64(len(right.values)) + right.codes, return_inverse=True)
    firsts, seconds = np.divmod(keys, len(right.values))
    pairs = zip(Column(left.values, firsts).tolist(), Column(right.values, seconds).tolist(), strict=True)
    return Column(list(pairs), codes)


def subset(column: Column[A], rows: Ints) -> Column[A]:
    """As `column.take(rows).compact()`, in a time that follows the rows and not the column's values."""
    used, codes = np.unique(column.codes[rows], return_inverse=True)
    return Column(Column(column.values, used).tolist(), codes)


def recurring(codes: Ints) -> Ints:
    """The rows whose code another row has too."""
    return np.flatnonzero((np.bincount(codes) > 1)[codes])

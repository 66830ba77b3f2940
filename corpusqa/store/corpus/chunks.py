"""Columns to compressed blobs and back."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import chain, islice
from operator import indexOf
from typing import Any, cast

import numpy as np
import zstandard

from corpusqa.core.model import Column, Ints, PackedValues, ranges
from corpusqa.formats.columns import spelling

LEVELS = ("words", "sentences", "nodes")
LEAST_WORDS = 30_000  # Smaller batches, such as files of one sentence, are put together in a chunk.
# Bytes of distinct values in a column of the lexicon. As strings, they take about six times that.
MOST_UNPACKED = 4_000_000
_AT_ONCE = 1 << 16
_BYTES_AT_ONCE = 1 << 22
Packed = tuple[str, bytes, bytes | None]
_NARROW = tuple(map(np.dtype, ("<i1", "<i2", "<i4", "<i8")))


def compressor() -> zstandard.ZstdCompressor:
    """With a checksum, damage is an error and not a wrong word."""
    return zstandard.ZstdCompressor(1, write_checksum=True)


def compress(data: bytes) -> bytes:
    return compressor().compress(data)


class _Decompressors(threading.local):
    """Making one takes longer than using it on a small file, and threads cannot share one."""

    def __init__(self) -> None:
        self.own = zstandard.ZstdDecompressor()


_DECOMPRESSORS = _Decompressors()


def decompress(data: bytes) -> bytes:
    return _DECOMPRESSORS.own.decompress(data)


def pack(name: str, column: Ints | Column[str]) -> Packed:
    numbers, strings = column, None
    if isinstance(column, Column):
        numbers, strings = column.codes, compress(spelling(column.values))
    assert isinstance(numbers, np.ndarray)
    if name == "line":
        numbers = np.diff(numbers, prepend=0)
    largest = max(int(numbers.max()), -int(numbers.min()))
    dtype = next(width for width in _NARROW if largest <= np.iinfo(width).max)
    # Copied, since zstandard's result holds on to as much memory as its input took.
    return dtype.str, bytes(memoryview(compress(numbers.astype(dtype).tobytes()))), strings


def unpack(name: str, dtype: str, numbers: bytes, strings: bytes | None) -> Ints | Column[str]:
    array = np.frombuffer(zstandard.decompress(numbers), dtype)
    if name == "line":
        array = np.cumsum(array, dtype=np.int64)
    elif array.itemsize < 4:
        array = array.astype(np.int32)
    return array if strings is None else Column(zstandard.decompress(strings).decode().split("\0"), array)


def read(db: sqlite3.Connection, level: str, name: str, chunk: int) -> Any:
    """None if the chunk lacks the column."""
    query = "SELECT dtype, numbers, strings FROM chunk_column WHERE level = ? AND name = ? AND chunk = ?"
    row = db.execute(query, (level, name, chunk)).fetchone()
    return row and unpack(name, *row)


def is_large(strings: bytes | None) -> bool:
    """Whether a packed column has so many values that they had better stay packed."""
    return strings is not None and zstandard.frame_content_size(strings) > MOST_UNPACKED


class Spelling(PackedValues):
    """A packed column of text, of which only the values that are asked for become strings."""

    def __init__(
        self, dtype: str, numbers: bytes, strings: bytes | None, *, decompress: Callable[[bytes], bytes]
    ) -> None:
        """`decompress` tells of damage, which may show only when the values are first needed."""
        self.codes = np.frombuffer(decompress(numbers), dtype)
        self._strings, self._decompress = strings or b"", decompress

    @cached_property
    def _data(self) -> Ints:
        """The values, each with a zero after it. Much work needs only the codes, and is spared these."""
        return np.frombuffer(self._decompress(self._strings) + b"\0", np.uint8)

    @cached_property
    def _starts(self) -> Ints:
        data, narrowest = self._data, np.min_scalar_type(-len(self._data) - 1)
        pieces = range(0, len(data), _BYTES_AT_ONCE)
        ends = ((np.flatnonzero(data[at : at + pieces.step] == 0) + at + 1).astype(narrowest) for at in pieces)
        return np.concatenate([np.zeros(1, narrowest), *ends])

    @property
    def column(self) -> Column[str]:
        return Column(cast(list[str], self), self.codes.astype(np.int32, copy=False))

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, code: Any) -> Any:
        if isinstance(code, slice):
            start, end, step = code.indices(len(self))
            return self._text(start, end)[:-1].split("\0")[::step] if start < end else []
        code = range(len(self))[code]
        return self._text(code, code + 1)[:-1]

    def _text(self, start: int, end: int) -> str:
        return self._data[self._starts[start] : self._starts[end]].tobytes().decode()

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(text[:-1].split("\0") for text in self.texts(_AT_ONCE))

    def __contains__(self, value: object) -> bool:
        return isinstance(value, str) and value in iter(self)

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        return start + indexOf(islice(self, start, stop), value)

    def at(self, codes: Ints) -> list[str]:
        return self._spelt(codes).tolist() if len(codes) else []

    def texts(self, at_once: int) -> Iterator[str]:
        """All the values in order, so many at a time, each with a zero after it."""
        return (self._text(at, min(at + at_once, len(self))) for at in range(0, len(self), at_once))

    def take(self, rows: Ints) -> Column[str]:
        """A column of these rows, with only the values that they have. There must be at least one row."""
        return self._spelt(self.codes.take(rows))

    def _spelt(self, codes: Ints) -> Column[str]:
        if len(codes) * 100 < len(self._starts):
            kept, places = np.unique(codes, return_inverse=True)
        else:
            used, table = np.zeros(len(self._starts), np.bool_), np.empty(len(self._starts), np.intp)
            used[codes] = True
            kept = np.flatnonzero(used)
            table[kept] = np.arange(len(kept))
            places = table.take(codes)
        data = self._data.take(ranges(self._starts[kept], self._starts[1:][kept] - self._starts[kept]))
        return Column(data[:-1].tobytes().decode().split("\0"), places)

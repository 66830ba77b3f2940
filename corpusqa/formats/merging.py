"""Makes one table of several tables of analyses. Arrow does the hashing, so only distinct values become strings."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa
from pyarrow._compute import call_function

from corpusqa.formats.analyses import Fields, Spelt, distinct
from corpusqa.formats.rows import codes_of
from corpusqa.model import Column, Ints


def merged(fields: Iterable[list[Spelt]]) -> tuple[Fields, Ints]:
    """Given each field of all the tables, the distinct analyses as they first appear, and each row's place there."""
    values, codes = zip(*map(_field, fields), strict=True)
    pa.default_memory_pool().release_unused()  # Its hash tables, and those of the readers.
    kept, rows = distinct(codes, list(map(len, values)))
    codes = tuple(each[kept] for each in codes)
    return list(map(Column, map(_decoded, values), codes)), rows


def _field(columns: list[Spelt]) -> tuple[pa.Array, Ints]:
    texts = pa.chunked_array([_encoded(data) for data, _ in columns])
    parts = call_function("dictionary_encode", [texts]).chunks  # They share one dictionary.
    codes = [codes_of(part)[own] for (_, own), part in zip(columns, parts, strict=True)]
    return parts[-1].dictionary, np.concatenate(codes)


def _encoded(values: bytes) -> pa.Array:
    """Each value keeps the zero byte after it."""
    data = values + b"\0"
    offsets = np.append(0, np.flatnonzero(np.frombuffer(data, np.uint8) == 0) + 1)
    return pa.Array.from_buffers(pa.large_binary(), len(offsets) - 1, [None, pa.py_buffer(offsets), pa.py_buffer(data)])


def _decoded(values: pa.Array) -> list[str]:
    _, offsets, data = values.buffers()
    return str(memoryview(data)[: np.frombuffer(offsets, np.int64)[len(values)] - 1], "utf-8").split("\0")

"""Makes one lexicon of the vocabularies of several parts."""

import sqlite3

import numpy as np
import pyarrow as pa
import zstandard
from pyarrow._compute import call_function

from corpusqa.formats.analyses import Fields, distinct
from corpusqa.model import ANALYSIS_FIELDS, Column, Ints, starts_of
from corpusqa.store.part import numbers, packed_column


def merged(db: sqlite3.Connection, keys: list[str]) -> tuple[Fields, list[Ints]]:
    """The distinct analyses in order of first appearance, and for each part, where its own are among them.

    Arrow does the hashing, so that only the distinct values ever become Python's strings.
    """
    values, codes = zip(*(_field(db, keys, name) for name in ANALYSIS_FIELDS), strict=True)
    kept, rows = distinct(codes, list(map(len, values)))
    codes = tuple(each[kept] for each in codes)
    bounds = starts_of(np.array([len(numbers(db, key, "used")) for key in keys]))
    return list(map(Column, map(_decoded, values), codes)), np.split(rows, bounds[1:-1])


def _field(db: sqlite3.Connection, keys: list[str], name: str) -> tuple[pa.Array, Ints]:
    texts = pa.chunked_array([_encoded(packed_column(db, key, name)[2] or b"") for key in keys])
    parts = call_function("dictionary_encode", [texts]).chunks  # They share one dictionary.
    codes = [
        np.frombuffer(part.indices.buffers()[1], np.int32, len(part))[numbers(db, key, name)]
        for key, part in zip(keys, parts, strict=True)
    ]
    return parts[-1].dictionary, np.concatenate(codes)


def _encoded(strings: bytes) -> pa.Array:
    """Each value keeps the zero byte after it."""
    data = zstandard.decompress(strings) + b"\0"
    offsets = np.append(0, np.flatnonzero(np.frombuffer(data, np.uint8) == 0) + 1)
    return pa.Array.from_buffers(pa.large_binary(), len(offsets) - 1, [None, pa.py_buffer(offsets), pa.py_buffer(data)])


def _decoded(values: pa.Array) -> list[str]:
    _, offsets, data = values.buffers()
    return str(memoryview(data)[: np.frombuffer(offsets, np.int64)[len(values)] - 1], "utf-8").split("\0")

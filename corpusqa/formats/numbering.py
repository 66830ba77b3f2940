"""Word ids, heads and sentence starts as arrays."""

import re
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from corpusqa.core.model import NO_HEAD, Ints, Mask, starts_of
from corpusqa.formats.values import number, unquote

UNREADABLE, RANGE, EMPTY_NODE = -2, -3, -4


def _plain(text: str) -> str:
    """pandas writes 2 as 2.0 in a column that has a gap."""
    return unquote(text.strip(" ")).removesuffix(".0")


def id_number(text: str) -> int:
    text = _plain(text)
    found = number(text)
    if found is not None:
        return found
    if re.fullmatch(r"\d{1,9}-\d{1,9}", text, re.ASCII):
        return RANGE
    return EMPTY_NODE if re.fullmatch(r"\d+\.\d+", text) else UNREADABLE


@lru_cache(maxsize=1024)  # Each file of a folder asks about the same few.
def head_number(text: str) -> int:
    text = _plain(text)
    if text in ("", "_", "-", "NA"):
        return NO_HEAD
    found = number(text.removeprefix("-"))
    if found is None:
        return UNREADABLE
    return 10**9 if text[0] == "-" else found  # A negative head is out of range like any other.


def positions_in(lengths: Ints) -> Ints:
    """Each word's number in its sentence, from 1."""
    starts = starts_of(lengths)
    return np.arange(1, starts[-1] + 1) - np.repeat(starts[:-1], lengths)


def heads_by_position(ids: Ints, heads: Ints, lengths: Ints) -> Ints:
    """Turn heads that name ids into heads that count words. An id that no word has stays out of range."""
    positions = positions_in(lengths)
    if np.array_equal(ids, positions):
        return heads
    sentences = np.repeat(np.arange(len(lengths), dtype=np.int64) << 32, lengths)
    order = np.argsort(sentences + ids, kind="stable")
    keys = (sentences + ids)[order]
    at = np.minimum(np.searchsorted(keys, sentences + heads), len(keys) - 1)
    missing = np.where(heads <= 0, heads, np.maximum(heads, np.repeat(lengths, lengths) + 1))
    return np.where((keys[at] == sentences + heads) & (heads >= 0), positions[order[at]], missing)


def drop_sentences(opens: Mask, bad: Mask, reject: Callable[[int], None]) -> Mask:
    """Reject the first bad word of each sentence that has one, and say which words remain."""
    sentences = np.cumsum(opens)
    spoilt, first = np.unique(sentences[bad], return_index=True)
    for word in np.flatnonzero(bad)[first].tolist():
        reject(word)
    return ~np.isin(sentences, spoilt)

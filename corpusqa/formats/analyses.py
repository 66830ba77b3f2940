"""Numbers the distinct analyses of a corpus as they are read, and normalises them once, at the end."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from unicodedata import is_normalized, normalize

import numpy as np

from corpusqa.formats.values import features
from corpusqa.model import ANALYSIS_FIELDS, Analysis, Column, Ints

_NO_LEMMA = ("_", "<unknown>", "<UNKNOWN>")


class AnalysisTable:
    def __init__(self) -> None:
        self._ids: defaultdict[Analysis, int] = defaultdict(count().__next__)

    def __len__(self) -> int:
        return len(self._ids)

    def id(self, form: str, lemma: str = "", pos: str = "", tag: str = "", morph: str = "") -> int:
        """Give `pos` only where the file has a coarse tag beside the full one."""
        return self._ids[form, lemma, pos, tag, morph]

    def ids(self, analyses: Iterable[Analysis]) -> Ints:
        return np.fromiter(map(self._ids.__getitem__, analyses), np.int32)

    def columns(self) -> dict[str, Column[str]]:
        """Two spellings of one analysis, such as two orders of its features, become two equal rows."""
        fields = list(zip(*self._ids, strict=True))
        self._ids.clear()
        form, lemma, pos, tag, morph = map(Column.of, fields)
        tidy = (
            _nfc(_blank(form, ("",), "_")),
            _nfc(_blank(lemma, _NO_LEMMA)),
            _blank(pos),
            _blank(tag),
            morph.map(features),
        )
        return dict(zip(ANALYSIS_FIELDS, tidy, strict=True))


def _nfc(column: Column[str]) -> Column[str]:
    if all(map(is_normalized, ["NFC"] * len(column.values), column.values)):
        return column
    return column.map(lambda value: normalize("NFC", value))


def _blank(column: Column[str], marks: tuple[str, ...] = ("_",), blank: str = "") -> Column[str]:
    """Make `marks` one value, `blank`, without going through all the others."""
    values, codes = list(column.values), np.arange(len(column.values), dtype=np.int32)
    found = sorted(values.index(mark) for mark in {*marks, blank} if mark in values)
    for at in reversed(found[1:]):
        del values[at]
        codes[at + 1 :] -= 1
        codes[at] = found[0]
    if found:
        values[found[0]] = blank
    return Column(values, codes[column.codes])

"""Gathers the analyses of a corpus. Readers use provisional ids, which become rows of the lexicon at the end."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import count

import numpy as np

from corpusqa.formats.values import features
from corpusqa.model import ANALYSIS_FIELDS, Analysis, Column, Ints, Mask, composed

Fields = list[Column[str]]  # Form, lemma, PoS, tag and features, for some rows.
_NO_LEMMA = dict.fromkeys(("_", "<unknown>", "<UNKNOWN>"), "")
_MERGE_ROWS = 500_000


class AnalysisTable:
    def __init__(self) -> None:
        self._ids = count()
        self._single: defaultdict[Analysis, int] = defaultdict(self._ids.__next__)
        self._parts: list[Fields] = []
        self._defined: list[tuple[Ints, Ints]] = []  # Provisional ids, and their rows in all the parts together.
        self._rows = self._merged_rows = 0
        self.pending: Callable[[], None] | None = None  # Defines what a reader has reserved.

    def id(self, form: str, lemma: str = "", pos: str = "", tag: str = "", morph: str = "") -> int:
        """Give `pos` only where the file has a coarse tag beside the full one."""
        return self._single[form, lemma, pos, tag, morph]

    def reserve(self, number: int) -> int:
        """The first of `number` ids, for a reader that will `define` many at once."""
        first = next(self._ids)
        self._ids = count(first + number)
        self._single.default_factory = self._ids.__next__
        return first

    def define(self, ids: Ints, rows: Ints, fields: Fields) -> None:
        self._defined.append((ids, rows + self._rows))
        self._parts.append(fields)
        self._rows += len(fields[0])
        if self._rows > max(2 * self._merged_rows, _MERGE_ROWS):
            self._merge()

    def settle(self) -> None:
        if self.pending:
            self.pending()
        self.pending = None

    def finish(self, used: Ints) -> tuple[dict[str, Column[str]], Ints]:
        """The distinct analyses of the `used` ids, and the row of each provisional id."""
        fields, rows = self.gathered()
        kept, places = only_used(fields, np.bincount(rows[used], minlength=self._rows) > 0)
        return kept, places[rows]

    def gathered(self) -> tuple[Fields, Ints]:
        """All distinct analyses, and the row of each provisional id."""
        self.settle()
        if self._single:
            ids = np.fromiter(self._single.values(), np.int32)
            self.define(ids, np.arange(len(ids)), list(map(Column.of, zip(*self._single, strict=True))))
            self._single.clear()
        self._merge()
        rows = np.zeros(next(self._ids), np.int32)
        rows[self._defined[0][0]] = self._defined[0][1]
        return self._parts[0], rows

    def _merge(self) -> None:
        form, lemma, pos, tag, morph = map(Column.concat, zip(*self._parts, strict=True))
        fields = [
            form.renamed(composed(form) | {"": "_"}),
            lemma.renamed(composed(lemma) | _NO_LEMMA),
            pos.renamed(composed(pos) | {"_": ""}),
            tag.renamed(composed(tag) | {"_": ""}),
            morph.renamed(composed(morph)).map(features),
        ]
        kept, rows = distinct([field.codes for field in fields], [len(field.values) for field in fields])
        ids, old = map(np.concatenate, zip(*self._defined, strict=True))
        self._parts, self._defined = [[field.take(kept) for field in fields]], [(ids, rows[old])]
        self._rows = self._merged_rows = len(kept)


def only_used(fields: Fields, used: Mask) -> tuple[dict[str, Column[str]], Ints]:
    """Without the analyses met only in sentences that were dropped. Also gives each row's new place."""
    kept = fields if used.all() else [field.take(used).compact() for field in fields]
    return dict(zip(ANALYSIS_FIELDS, kept, strict=True)), np.cumsum(used, dtype=np.int32) - 1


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
    _, first, inverse = np.unique(keys, return_index=True, return_inverse=True)
    is_first = np.zeros(len(keys), np.bool_)
    is_first[first] = True
    return np.flatnonzero(is_first), (np.cumsum(is_first, dtype=np.int32) - 1)[first[inverse]]

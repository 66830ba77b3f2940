"""The shapes that annotation has, whatever file it came from."""

from __future__ import annotations

import re
import unicodedata
from abc import abstractmethod
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial
from itertools import compress, count, filterfalse
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]
Mask: TypeAlias = NDArray[np.bool_]
T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)

# Form, lemma, PoS, full tag, features. In any layer, "" is no value.
Analysis: TypeAlias = tuple[str, str, str, str, str]
ANALYSIS_FIELDS = ("form", "lemma", "pos", "tag", "morph")
NO_FEATURES = "_"  # The empty feature set, which is a value.
NO_HEAD = -1
BRACKET_WORDS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
CHOICE = " ‖ "  # Between readings that the annotation left open.


class WordType(IntEnum):
    """Proper nouns and punctuation stay out of the ambiguity table."""

    PLAIN = 0
    PROPER = 1
    PUNCTUATION = 2


class PackedValues(Sequence[str]):
    """Stands in for the list of a column's values where they are millions, and would not fit in memory as strings."""

    @abstractmethod
    def at(self, codes: Ints) -> list[Any]:
        """Much quicker than asking for each."""

    def __add__(self, others: Sequence[str]) -> list[str]:
        return [*self, *others]

    def __radd__(self, others: Sequence[str]) -> list[str]:
        return [*others, *self]


@dataclass(frozen=True)
class Column(Generic[T]):
    """One value per row, held as the distinct values and a code for each row."""

    values: list[T]  # Or `PackedValues`, which can be read in the same ways.
    codes: Ints

    @staticmethod
    def of(items: Iterable[U]) -> Column[U]:
        index: defaultdict[U, int] = defaultdict(count().__next__)
        codes = np.fromiter(map(index.__getitem__, items), np.int32)
        return Column(list(index), codes)

    @staticmethod
    def concat(parts: Sequence[Column[U]]) -> Column[U]:
        if len(parts) == 1:
            return parts[0]
        index: defaultdict[U, int] = defaultdict(count().__next__)
        codes = [np.fromiter(map(index.__getitem__, part.values), np.int32)[part.codes] for part in parts]
        return Column(list(index), np.concatenate(codes))

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, row: int) -> T:
        return self.values[int(self.codes[row])]

    def equals(self, other: Column[T]) -> bool:
        return len(self) == len(other) and not self.differs_from(other).any()

    def differs_from(self, other: Column[T]) -> Mask:
        """For each row of two equally long columns."""
        if self.values == other.values:
            return np.not_equal(self.codes, other.codes)
        both = Column.concat([self, other]).codes
        return np.not_equal(both[: len(self)], both[len(self) :])

    def take(self, rows: Ints | Mask | slice) -> Column[T]:
        return Column(self.values, self.codes[rows])

    def tolist(self) -> list[T]:
        if isinstance(self.values, PackedValues):
            return self.values.at(self.codes)
        if len(self.codes) * 4 < max(len(self.values), 1000):
            return list(map(self.values.__getitem__, self.codes.tolist()))
        items: list[T] = np.fromiter(self.values, object, len(self.values))[self.codes].tolist()
        return items

    def map(self, change: Callable[[T], U]) -> Column[U]:
        """Change each distinct value once. Values that become equal share a code."""
        return Column.of(map(change, self.values)).take(self.codes)

    def renamed(self, changes: Mapping[T, T]) -> Column[T]:
        """Like `map`, for a few changes among very many values."""
        involved = np.fromiter(map({*changes, *changes.values()}.__contains__, self.values), np.bool_)
        values, targets = list(self.values), np.arange(len(self.values))
        first: dict[T, int] = {}
        for at in np.flatnonzero(involved).tolist():
            values[at] = changes.get(values[at], values[at])
            targets[at] = first.setdefault(values[at], at)
        return Column(values, targets[self.codes]).compact()

    def replaced(self, rows: Ints | Mask, others: Column[T]) -> Column[T]:
        """With the values of `others`, in order, in place of those at `rows`."""
        both = Column.concat([self, others])
        codes = both.codes[: len(self)]
        codes[rows] = both.codes[len(self) :]
        return Column(both.values, codes)

    def compact(self) -> Column[T]:
        """Without the values that no row has."""
        used = np.zeros(len(self.values), np.bool_)
        used[self.codes] = True
        if used.all():
            values = self.values
        elif isinstance(self.values, PackedValues):
            values = self.values.at(np.flatnonzero(used))
        else:
            values = list(compress(self.values, used.tolist()))
        return Column(values, (np.cumsum(used, dtype=np.int32) - 1)[self.codes])

    def numbers(self, number: Callable[[T], int]) -> Ints:
        return np.fromiter(map(number, self.values), np.int32)[self.codes]

    def where(self, test: Callable[[T], object]) -> Mask:
        return np.fromiter(map(bool, map(test, self.values)), np.bool_)[self.codes]

    def totals(self, weights: Ints) -> dict[T, int]:
        """The sum of `weights` for each value that has any."""
        sums = np.bincount(self.codes, weights, len(self.values)).tolist()
        return {value: round(total) for value, total in zip(self.values, sums, strict=True) if total}


Table: TypeAlias = dict[str, "Ints | Column[str]"]
# Word columns that say where a word stands.
PLACE_COLUMNS = frozenset({"analysis", "line", "joined", "token_length", "token_form", "parent", "number"})
OWN = "own "  # Begins the name of a word column that keeps, for queries, something as the file wrote it.
MARKUP = OWN + "markup"  # The start and end tags before each word, one a line.
# What a row has in a column of numbers that its file lacks. In a column of text it has "".
BLANKS = {"head": NO_HEAD, "parent": 0, "joined": 0, "token_length": 0, "nodes": 0}


def is_layer(column: str) -> bool:
    """Whether a word column holds annotation, and not a place or markup."""
    return column not in PLACE_COLUMNS and not column.startswith(OWN)


@dataclass
class Batch:
    """Whole sentences as columns. sql/corpus.sql lists the columns of each table."""

    words: Table
    sentences: Table
    nodes: Table = field(default_factory=dict)


class Document(NamedTuple):
    """The sentences of a file that share their metadata."""

    file: str
    name: str
    metadata: dict[str, str]


class Fault(NamedTuple):
    """Something wrong in the annotation that does not stop it from loading."""

    kind: str
    file: str
    line: int
    sentence: str
    message: str


class Token(NamedTuple):
    """What is written in the text: one word, or a contraction of several."""

    form: str
    first: int
    length: int
    joined: bool


@dataclass(frozen=True)
class Sentence:
    """The text of a sentence, and where it stands."""

    id: str
    file: str
    document: str
    forms: list[str]
    tokens: list[Token]

    def around(self, word: int, reach: int | None = None) -> tuple[str, str, str]:
        """The text before, of and after a word (from 0), at most `reach` tokens each way."""
        at = bisect_right(self.tokens, word, key=lambda token: token.first) - 1
        reach = reach or len(self.tokens)
        token = self.tokens[at]
        before, after = self.tokens[max(at - reach, 0) : at], self.tokens[at + 1 : at + 1 + reach]
        left = ("… " if at > reach else "") + _spell(before)
        right = ("" if token.joined else " ") + _spell(after)
        if at + 1 + reach < len(self.tokens):
            right += "…"
        return left, token.form, right.rstrip()

    @property
    def text(self) -> str:
        return _spell(self.tokens).rstrip()


def _spell(tokens: Iterable[Token]) -> str:
    return "".join([token.form if token.joined else token.form + " " for token in tokens])


def fold(form: str, turkish: bool = False) -> str:
    """The form under which a word is counted. A corpus's `Lexicon.fold` knows whether it is Turkish."""
    if turkish:
        form = unicodedata.normalize("NFC", form).replace("I", "ı")
    return unicodedata.normalize("NFC", form.lower().replace("i\u0307", "i"))  # İ becomes i and a second dot.


def composed(column: Column[str]) -> dict[str, str]:
    """The values that are not in NFC, with their NFC."""
    others = filterfalse(partial(unicodedata.is_normalized, "NFC"), filterfalse(str.isascii, column.values))
    return {value: unicodedata.normalize("NFC", value) for value in others}


def choices(value: str) -> tuple[str, ...]:
    """The distinct values among a word's open readings."""
    return tuple(dict.fromkeys(filter(None, value.split(CHOICE))))


def is_punctuation(form: str) -> bool:
    return all(unicodedata.category(char)[0] == "P" or char in "`´" for char in form)


def distinct_numbers(numbers: NDArray[Any]) -> NDArray[Any]:
    """In order. Asked for nothing else, np.unique hashes them, which is many times slower where most of them differ."""
    ordered = np.sort(numbers, axis=None)
    is_new = np.ones(len(ordered), np.bool_)
    is_new[1:] = ordered[1:] != ordered[:-1]
    return ordered[is_new]


def starts_of(lengths: Ints) -> Ints:
    """Where each run begins, then where the last one ends."""
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])


def run_of(starts: Ints, row: int) -> int:
    """Which of the runs that begin at `starts` has this row."""
    return int(starts.searchsorted(row, side="right")) - 1


def ranges(firsts: Ints, lengths: Ints) -> Ints:
    """The numbers of several ranges, one after another."""
    starts = starts_of(lengths)
    return np.arange(starts[-1]) + np.repeat(firsts - starts[:-1], lengths)


_COMMENT = re.compile(r"^#++ *+(?!sent_id|text\b|text_|newpar|translit|global\.)([^=\n]{1,60}?) *=(.*)", re.M)


def comment_fields(comments: str) -> dict[str, str]:
    """The metadata in a sentence's `# key = value` lines, without its id and text."""
    return {key.strip(): value.strip() for key, value in _COMMENT.findall(comments)}

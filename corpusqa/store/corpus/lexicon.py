"""The distinct analyses of a corpus. Most questions about words are answered here, not word by word."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import filterfalse
from typing import Any

import numpy as np

from corpusqa.core.grouping import recurring, subset
from corpusqa.core.model import ANALYSIS_FIELDS, CHOICE, Column, Floats, Ints, fold

_TURKISH = 0.15  # How often ı and İ occur for each i, at the least.
_NUMBERS = {"kind": np.int8, "count": np.int64}


@dataclass(frozen=True)
class Readings:
    """The analyses, with one row for each reading where several were left open."""

    analysis: Ints
    share: Floats  # Of its analysis: a word with k readings counts 1/k for each.
    columns: dict[str, Column[str]]

    @cached_property
    def of_varied_forms(self) -> Ints:
        """The rows of the forms that have several. In a large corpus most forms have one, and cannot be ambiguous."""
        return recurring(self.columns["form"].codes)


class _Fields(Mapping[str, Column[str]]):
    """The five fields by name, without reading those that are not asked for."""

    def __init__(self, column: Callable[[str], Any]) -> None:
        self._column = column

    def __getitem__(self, name: str) -> Column[str]:
        if name not in ANALYSIS_FIELDS:
            raise KeyError(name)
        column: Column[str] = self._column(name)
        return column

    def __contains__(self, name: object) -> bool:
        return name in ANALYSIS_FIELDS

    def __iter__(self) -> Iterator[str]:
        return iter(ANALYSIS_FIELDS)

    def __len__(self) -> int:
        return len(ANALYSIS_FIELDS)


class Lexicon:
    """Each column is read when it is first used. `read` gives one of STORED, or None for the last two."""

    STORED = (*ANALYSIS_FIELDS, "kind", "count", "folded", "turkish")

    def __init__(self, read: Callable[[str], Any]) -> None:
        self._read = read
        self._known: dict[str, Any] = {}

    def stored(self, name: str) -> Any:
        if name not in self._known:
            column = self._read(name)
            if name in _NUMBERS:
                column = np.asarray(column, _NUMBERS[name])
            self._known[name] = self._worked_out(name) if column is None else column
        return self._known[name]

    def _worked_out(self, name: str) -> Any:
        forms = self.columns["form"]
        return (
            _folded(forms, self.is_turkish) if name == "folded" else np.array([_has_dotless_i(forms.values)], np.int8)
        )

    @property
    def is_turkish(self) -> bool:
        """Whether I is the capital of ı, as in Turkish and Azerbaijani."""
        return bool(self.stored("turkish")[0])

    def fold(self, form: str) -> str:
        """The form under which this corpus counts a word."""
        return fold(form, self.is_turkish)

    def part(self, rows: Ints) -> "Lexicon":
        """With only these analyses, so that the work on it follows their number."""
        return Lexicon(partial(self._rows_of, rows))

    def _rows_of(self, rows: Ints, name: str) -> Any:
        column = self.stored(name)
        if name == "turkish":
            return column
        return subset(column, rows) if isinstance(column, Column) else column[rows]

    def __reduce__(self) -> tuple[Any, ...]:
        return Lexicon, (self._read,)

    def __len__(self) -> int:
        return len(self.kinds)

    @property
    def columns(self) -> Mapping[str, Column[str]]:
        return _Fields(self.stored)

    @cached_property
    def kinds(self) -> Ints:
        return np.asarray(self.stored("kind"), np.int8)

    @cached_property
    def counts(self) -> Ints:
        return np.asarray(self.stored("count"), np.int64)

    @property
    def folded(self) -> Column[str]:
        column: Column[str] = self.stored("folded")
        return column

    @cached_property
    def layers(self) -> list[str]:
        """The fields that the corpus annotates."""
        columns = self.columns
        found = [name for name in ("pos", "lemma", "morph") if any(columns[name].values)]
        if any(columns["tag"].values) and not columns["tag"].equals(columns["pos"]):
            found.append("tag")
        return found

    @cached_property
    def readings(self) -> Readings:
        layers = {name: self.columns[name] for name in ANALYSIS_FIELDS if name != "form"}
        counts = np.ones(len(self), np.int32)
        for column in layers.values():
            if any(CHOICE in value for value in filterfalse(str.isascii, column.values)):
                counts = np.maximum(counts, column.numbers(lambda value: value.count(CHOICE) + 1))
        if counts.max(initial=1) == 1:  # As in most corpora. The columns then serve as they are, and take no memory.
            whole = np.broadcast_to(1.0, len(self))
            return Readings(np.arange(len(self), dtype=np.int32), whole, {"form": self.folded, **layers})
        rows = np.repeat(np.arange(len(self)), counts)
        nth = (np.arange(len(rows)) - np.repeat(np.cumsum(counts) - counts, counts)).tolist()
        layers = {name: Column.of(map(_nth, column.take(rows).tolist(), nth)) for name, column in layers.items()}
        return Readings(rows, 1 / counts[rows], {"form": self.folded.take(rows), **layers})


def _has_dotless_i(forms: list[str]) -> bool:
    """In more than the odd Turkish name."""
    text = "".join(filterfalse(str.isascii, forms))
    return "ı" in text and text.count("ı") + text.count("İ") >= _TURKISH * "".join(forms).count("i")


def _folded(forms: Column[str], turkish: bool) -> Column[str]:
    """Most forms are folded already, and need neither a second string nor a place in a table."""
    others = [form for form in forms.values if not (form.islower() and form.isascii())]
    return forms.renamed({form: folded for form in others if (folded := fold(form, turkish)) != form})


def _nth(value: str, nth: int) -> str:
    parts = value.split(CHOICE)
    return parts[nth % len(parts)]

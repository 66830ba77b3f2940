"""Groups single disagreements into kinds, commonest first, each with an example."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from corpusqa.compare.scores import ERRORS_DRAWN, ERRORS_KEPT, Difference, Example, Sketch
from corpusqa.model import Column, Ints, starts_of

_REACH = 6  # Words on each side of an example.
_TELLING_LENGTH = 9  # An example is best this long: short enough to draw, long enough to be a sentence.
_LONGEST_DRAWN = 80
_MERGE_ROWS = 100_000
# The columns of a table of disagreements. The last four are those of the row's best example.
_GOLD, _SYSTEM, _FORM, _TIMES, _CLUTTER, _SENTENCE, _START, _END = range(8)


class Cases(NamedTuple):
    """Disagreements of one kind: the two values of each, and the gold words from `starts` up to `ends`."""

    kind: str
    gold: Column[str]
    system: Column[str]
    starts: Ints
    ends: Ints


class Disagreements(NamedTuple):
    """The cases of one kind in a stretch: a row for each gold value, system value and form."""

    kind: str
    names: list[list[str]]  # What the codes in the first three columns stand for.
    table: Ints
    of_single_words: bool


class Text(NamedTuple):
    """Some gold sentences."""

    forms: Column[str]
    starts: Ints
    id_of: Callable[[int], str]
    # A sentence's two annotations for one kind of difference, and the column of each of its gold words.
    sketch_of: Callable[[int, str], tuple[Sketch, Sequence[int]]]


# Given the sorted numbers of some sentences, a text that has them, and their places in it.
Texts = Callable[[Ints], tuple[Text, Ints]]


def constant(value: str, rows: int) -> Column[str]:
    return Column([value], np.zeros(rows, np.int32))


def grouped(forms: Column[str], starts: Ints, *kinds: Cases) -> list[Disagreements]:
    """`forms` and `starts` are the words and sentences of the gold stretch."""
    lengths = np.diff(starts)
    sentence_of = np.repeat(np.arange(len(lengths)), lengths)
    others = sum(np.bincount(sentence_of[cases.starts], minlength=len(lengths)) for cases in kinds)
    clutter, found = np.abs(lengths - _TELLING_LENGTH) + others, []
    for cases in kinds:
        sentences = sentence_of[cases.starts]
        keys = [each.compact() for each in (cases.gold, cases.system, forms.take(cases.starts))]
        example = clutter[sentences], sentences, cases.starts - starts[sentences], cases.ends - starts[sentences]
        table = np.column_stack([*(each.codes for each in keys), np.ones_like(sentences), *example]).astype(np.int32)
        single = bool((cases.ends - cases.starts == 1).all())
        found.append(Disagreements(cases.kind, [each.values for each in keys], _merged(table), single))
    return found


def _merged(table: Ints, keys: int = 3) -> Ints:
    """One row for those that agree in the first `keys` columns, with the least cluttered example."""
    if not len(table):
        return table
    columns = [table[:, at].astype(np.int64) for at in (_GOLD, _SYSTEM, _FORM, _CLUTTER, _SENTENCE)]
    order = np.lexsort((columns[3] << 32 | columns[4], *columns[2:keys], columns[0] << 32 | columns[1]))
    table = table[order]
    firsts = np.flatnonzero(np.append(True, (table[1:, :keys] != table[:-1, :keys]).any(axis=1)))
    rows = table[firsts]
    rows[:, _TIMES] = np.add.reduceat(table[:, _TIMES], firsts)
    return rows


class _Kind:
    def __init__(self) -> None:
        self.codes: list[defaultdict[str, int]] = [defaultdict(count().__next__) for _ in range(3)]
        self.tables: list[Ints] = []
        self.of_single_words = True

    def add(self, found: Disagreements, first: int) -> None:
        table = found.table.copy()
        for at, (codes, names) in enumerate(zip(self.codes, found.names, strict=True)):
            table[:, at] = np.fromiter(map(codes.__getitem__, names), np.int32)[table[:, at]]
        table[:, _SENTENCE] += first
        self.tables.append(table)
        self.of_single_words &= found.of_single_words
        if sum(map(len, self.tables)) > 2 * len(self.tables[0]) + _MERGE_ROWS:
            self.tables = [_merged(np.concatenate(self.tables))]

    def commonest(self) -> list[tuple[str, str, list[str], list[int]]]:
        """The gold value, the system's, the commonest forms, and the row."""
        table = _merged(np.concatenate(self.tables))
        pairs, (gold, system, forms) = _merged(table, keys=2), map(list, self.codes)
        bounds = starts_of(table[:, _TIMES]).searchsorted(starts_of(pairs[:, _TIMES]))
        found = []
        for at in np.argsort(-pairs[:, _TIMES], kind="stable")[:ERRORS_KEPT].tolist():
            rows = table[bounds[at] : bounds[at + 1]]
            usual = rows[np.argsort(-rows[:, _TIMES], kind="stable")[: 3 * self.of_single_words], _FORM]
            row = pairs[at].tolist()
            found.append((gold[row[_GOLD]], system[row[_SYSTEM]], [forms[code] for code in usual], row))
        return found


class Kinds:
    """The disagreements of all the stretches."""

    def __init__(self) -> None:
        self._kinds: defaultdict[str, _Kind] = defaultdict(_Kind)

    def add(self, found: Disagreements, first: int) -> None:
        """`first` is the number of the stretch's first sentence."""
        self._kinds[found.kind].add(found, first)

    def commonest(self, texts: Texts) -> list[Difference]:
        chosen = [
            (kind, rank < ERRORS_DRAWN, *each)
            for kind, found in self._kinds.items()
            for rank, each in enumerate(found.commonest())
        ]
        # Only the few sentences that are drawn need both annotations.
        places: dict[tuple[bool, int], tuple[Text, int]] = {}
        for drawn in {each[1] for each in chosen}:
            numbers = sorted({each[-1][_SENTENCE] for each in chosen if each[1] == drawn})
            text, own = texts(np.array(numbers))
            places |= {(drawn, number): (text, at) for number, at in zip(numbers, own.tolist(), strict=True)}
        listed = [
            Difference(
                kind,
                gold,
                system,
                row[_TIMES],
                forms,
                _example(kind, *places[drawn, row[_SENTENCE]], row[_START], row[_END], drawn),
            )
            for kind, drawn, gold, system, forms, row in chosen
        ]
        return sorted(listed, key=lambda each: -each.times)


def _example(kind: str, text: Text, sentence: int, start: int, end: int, drawn: bool) -> Example:
    forms = text.forms.take(slice(*text.starts[sentence : sentence + 2].tolist())).tolist()
    end = min(end, len(forms))
    left = ["…"] * (start > _REACH) + forms[max(start - _REACH, 0) : start]
    right = forms[end : end + _REACH] + ["…"] * (end + _REACH < len(forms))
    words = forms[start:end]
    if len(words) > 2 * _REACH:
        words = [*words[:_REACH], "…", *words[-_REACH + 1 :]]
    sketch, columns = text.sketch_of(sentence, kind) if drawn and len(forms) <= _LONGEST_DRAWN else (None, None)
    focus = (columns[start], columns[end - 1]) if columns else (start, end - 1)
    return Example(text.id_of(sentence), " ".join([*left, ""]), " ".join(words), " ".join(["", *right]), focus, sketch)

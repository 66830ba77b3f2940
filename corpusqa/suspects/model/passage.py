"""Whole sentences as columns, and the traits of each word that the model looks at.

A trait is a path and a property, such as `head.pos`. Its values are hashes of the text, not codes of one corpus file,
so an edit in one sentence changes no trait in another.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import starmap
from os.path import commonprefix
from zlib import crc32

import numpy as np

from corpusqa.core.grouping import paired
from corpusqa.core.model import (
    ANALYSIS_FIELDS,
    NO_HEAD,
    Column,
    Ints,
    Mask,
    WordType,
    distinct_numbers,
    fold,
    ranges,
    starts_of,
)
from corpusqa.store.corpus.file import Chunk, CorpusFile

_ODD = np.uint64(0x9E3779B97F4A7C15)
_SHAPES = ((re.compile(r"[^\W\d]+"), "a"), (re.compile(r"\d+"), "0"))
_DISTANCES = np.array([0, 1, 2, 3, 4, 4, 5, 5, 5, 5, 6])
_STEPS = {"prev": -1, "next": 1, "prev2": -2, "next2": 2}
_SPELLINGS: dict[str, Callable[[str], str]] = {
    **{f"suffix{n}": lambda form, n=n: form[-n:] for n in (1, 2, 3, 4)},
    **{f"prefix{n}": lambda form, n=n: form[:n] for n in (2, 3)},
}


def hashes(texts: Iterable[str]) -> Ints:
    return np.fromiter(map(crc32, map(str.encode, texts)), np.uint64)


def mixed(*parts: Ints, salt: int = 1) -> Ints:
    """One hash for several, in their order."""
    key = np.full(len(parts[0]), salt, np.uint64)
    for part in parts:
        key += part.astype(np.uint64, copy=False)
        key *= _ODD
    key ^= key >> np.uint64(29)
    key *= _ODD
    return key


def sentence_keys(forms: Ints, starts: Ints) -> Ints:
    """A hash of each sentence's words, which outlasts any change to their annotation."""
    places = np.arange(len(forms)) - np.repeat(starts[:-1], np.diff(starts))
    return mixed(np.add.reduceat(mixed(forms, places), starts[:-1]))


def script(form: str, lemma: str) -> str:
    """How a folded form becomes its lemma: whether it gets a capital, how much is cut, and what is added."""
    kept = len(commonprefix([form, lowered := lemma.lower()]))
    return f"{int(lemma != lowered)}{len(form) - kept} {lowered[kept:]}" if lemma else ""


def script_parts(how: str) -> tuple[bool, int, str]:
    cut, _, ending = how[1:].partition(" ")
    return how.startswith("1"), int(cut or 0), ending


def apply_script(how: str, form: str, folded: str) -> str:
    capital, cut, ending = script_parts(how)
    lemma = folded[: max(len(form) - cut, 0)] + ending
    if not capital:
        return lemma
    return form if form.lower() == lemma != form else lemma.capitalize()  # A form such as NATO keeps its capitals.


def _shape(form: str) -> str:
    case = "X" if form.isupper() else "Xx" if form[:1].isupper() else "x"
    if form.isalpha():
        return case
    for pattern, sign in _SHAPES:
        form = pattern.sub(sign, form)
    return case + form[:5]


@dataclass(eq=False)
class Passage:
    """Arrays of traits have one more item than there are words: what a path finds where there is no word."""

    corpus: CorpusFile
    positions: Ints
    lengths: Ints  # Of the sentences.
    analyses: Ints
    numbered_heads: Ints  # As the file has them.
    functions: Column[str]

    def __post_init__(self) -> None:
        self.size, self.starts = len(self.positions), starts_of(self.lengths)
        self.sentence = np.repeat(np.arange(len(self.lengths)), self.lengths)
        self.words = np.arange(self.size)
        self._traits: dict[str, Ints] = {}
        self._paths: dict[str, Ints] = {}
        self._columns: dict[str, Column[str]] = {}

    @staticmethod
    def of(chunk: Chunk) -> Passage:
        positions = chunk.first_word + np.arange(chunk.sizes["words"])
        analyses, heads, functions = (chunk.column("words", name) for name in ("analysis", "head", "function"))
        lengths = chunk.column("sentences", "length")
        return Passage(chunk.corpus, positions, lengths, analyses=analyses, numbered_heads=heads, functions=functions)

    @staticmethod
    def join(parts: Sequence[Passage]) -> Passage:
        names = ("positions", "lengths", "analyses", "numbered_heads")
        arrays = {name: np.concatenate([getattr(part, name) for part in parts]) for name in names}
        return Passage(parts[0].corpus, **arrays, functions=Column.concat([part.functions for part in parts]))

    @staticmethod
    def around(corpus: CorpusFile, positions: Ints) -> Passage:
        """The sentences that hold some words, in the corpus's order."""
        positions = np.sort(positions)
        homes = corpus.chunk_starts[:, 0].searchsorted(positions, "right") - 1
        parts = []
        for id in np.unique(homes).tolist():
            whole = Passage.of(corpus.chunk(id))
            own = positions[homes.searchsorted(id) : homes.searchsorted(id, "right")]
            parts.append(whole.take(distinct_numbers(whole.sentence[own - whole.positions[0]])))
        return Passage.join(parts)

    def take(self, sentences: Ints) -> Passage:
        lengths = self.lengths[sentences]
        rows = ranges(self.starts[sentences], lengths)
        arrays = {name: getattr(self, name)[rows] for name in ("positions", "analyses", "numbered_heads")}
        return Passage(self.corpus, lengths=lengths, **arrays, functions=self.functions.take(rows))

    @cached_property
    def keys(self) -> Ints:
        return sentence_keys(self.trait("written")[:-1], self.starts)

    @cached_property
    def heads(self) -> Ints:
        """Each word's head among these words, or `size` for a root and for a word that has none."""
        numbers = self.numbered_heads
        inside = (numbers > 0) & (numbers <= self.lengths[self.sentence])
        return np.where(inside, self.starts[self.sentence] + numbers - 1, self.size)

    @cached_property
    def kinds(self) -> Ints:
        return self.corpus.lexicon.kinds.take(self.analyses)

    def dependents(self, word: int) -> Ints:
        """Without punctuation."""
        sentence = self.sentence[word]
        words = self.words[self.starts[sentence] : self.starts[sentence + 1]]
        return words.compress((self.heads[words] == word) & (self.kinds[words] != WordType.PUNCTUATION))

    def has(self, layer: str) -> Mask:
        """The words that have a value in a layer."""
        return self.numbered_heads != NO_HEAD if layer == "head" else self.column(layer).where(bool)

    def column(self, name: str) -> Column[str]:
        """A layer or a spelling as text, with only the values that occur here."""
        if name not in self._columns:
            self._columns[name] = self._column(name)
        return self._columns[name]

    def _column(self, name: str) -> Column[str]:
        if name == "function":
            return self.functions.compact()
        if name == "form":
            return self.column("written").map(fold)
        if name in _SPELLINGS:
            return self.column("form").map(_SPELLINGS[name])
        if name == "script":
            pairs = paired(self.column("form"), self.column("lemma"))
            return Column.of(starmap(script, pairs.values)).take(pairs.codes)
        if not self.size:
            return Column([], self.analyses)
        return self.corpus.spelling("form" if name == "written" else name).take(self.analyses)

    def path(self, name: str) -> Ints:
        """For each word, the word that a step leads to."""
        if name not in self._paths:
            self._paths[name] = np.append(self._path(name), self.size)
        return self._paths[name]

    def _path(self, name: str) -> Ints:
        words, heads, none = self.words, self.heads, self.size
        if name in _STEPS:
            found = words + _STEPS[name]
            inside = (found >= self.starts[self.sentence]) & (found < self.starts[self.sentence + 1])
            return np.where(inside, found, none)
        if name == "head":
            return heads
        if name in ("before", "after"):  # The nearest sibling.
            order = np.argsort(heads, kind="stable")[:: 1 if name == "before" else -1]
            found = np.full(none, none)
            siblings = (heads[order[1:]] == heads[order[:-1]]) & (heads[order[1:]] < none)
            found[order[1:][siblings]] = order[:-1][siblings]
            return found
        children = self.kinds != WordType.PUNCTUATION
        if name == "marker":  # An adposition or a conjunction, in schemes where it depends on what it marks.
            children = self.column("function").where(lambda function: function.partition(":")[0] in ("case", "mark"))
        elif name in ("first", "last"):
            children &= (words < heads) == (name == "first")
        sign = -1 if name == "last" else 1
        found = np.full(none + 1, none)
        np.minimum.at(found, heads[children], sign * words[children])
        return np.abs(found[:-1])

    def trait(self, name: str) -> Ints:
        if name not in self._traits:
            step, _, rest = name.partition(".")
            if rest:
                self._traits[name] = self.trait(rest)[self.path(step)]
            else:
                self._traits[name] = np.append(self._trait(name).astype(np.uint64), _ODD)
        return self._traits[name]

    def _trait(self, name: str) -> Ints:
        if name in (*ANALYSIS_FIELDS, "written", "function", "script"):
            column = self.column(name)
            return hashes(column.values)[column.codes]
        if name in _SPELLINGS or name == "shape":
            column = self.column("written" if name == "shape" else "form")
            return hashes(map(_SPELLINGS.get(name, _shape), column.values))[column.codes]
        if name == "initial":
            return np.asarray(self.path("prev")[:-1] == self.size, np.int8)
        if name in ("side", "distance"):
            return self.offsets(self.words, self.heads, graded=name == "distance")
        if name in ("children", "siblings"):  # Their functions, in no order.
            own = mixed(self.trait("function")[:-1]) * (self.kinds != WordType.PUNCTUATION)
            sums = np.zeros(self.size + 1, np.uint64)
            np.add.at(sums, self.heads, own)
            return sums[:-1] if name == "children" else (sums[self.heads] - own) * (self.heads < self.size)
        if name == "same_pos":
            return np.asarray(self.trait("pos") == self.trait("head.pos"), np.int8)[:-1]
        raise KeyError(name)

    def offsets(self, words: Ints, heads: Ints, graded: bool = True) -> Ints:
        """Which way each head lies, and roughly how far."""
        far = _DISTANCES[np.minimum(np.abs(heads - words), len(_DISTANCES) - 1)] if graded else 1
        return np.where(heads == self.size, 0, np.where(heads > words, far, far + 8))

    def context(self, template: str) -> Ints:
        """A hash of some traits, for each word."""
        return mixed(*(self.trait(name)[:-1] for name in template.split()), salt=crc32(template.encode()))

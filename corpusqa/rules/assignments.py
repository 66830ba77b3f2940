"""What a fix sets, as in o.function=iobj, and the words and values that it comes to in a corpus."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from unicodedata import normalize

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Ints
from corpusqa.formats.values import excerpt, number
from corpusqa.query.compiler import Compiler
from corpusqa.query.window import Window
from corpusqa.rules.blanks import TARGET, Blank, TextWithBlanks
from corpusqa.rules.compiled import CompiledRule
from corpusqa.rules.rule import Rule
from corpusqa.store.corpus.file import Chunk, CorpusFile

_STEPS = ("head", "previous", "next")


class Assignment(NamedTuple):
    target: str  # The layer, perhaps after the way to its word.
    value: str

    @staticmethod
    def parse(text: str) -> "Assignment":
        target, equals, value = (part.strip() for part in normalize("NFC", text).partition("="))
        if not (target and equals and value):
            hint = "Write LAYER=VALUE, as in function=nmod or Number=Plur. The value _ takes a feature away."
            raise CorpusqaError(f"{excerpt(text)} does not give a layer and its value.", hint)
        if len(value) > 2 and value[0] == value[-1] == '"':  # As a query has it.
            value = value[1:-1]
        return Assignment(target, value)


class Assigned(NamedTuple):
    """What one assignment gives, with a row for each way in which a hit's names can be given to words."""

    hits: Ints  # The position of each row's target.
    positions: Ints
    values: list[str]  # Empty where the hit has no word that could give the value.


class CompiledAssignment:
    def __init__(self, assignment: Assignment, names: Sequence[str], compiler: Compiler) -> None:
        way, self.layer = _divided(assignment.target, names)
        self._word = Blank(".".join([*way, "word"]), names, compiler)
        self.is_head, value = self.layer.lower() == "head", assignment.value
        if self.is_head and number(value) is None:
            value = _head_blank(value.strip("{}"), names)
        first, dot, last = value.partition(".")
        if dot and first in (*names, *_STEPS) and last.rpartition(".")[2].casefold() == self.layer.casefold():
            hint = f"To copy another word's value, put it in braces: {assignment.target}={{{value}}}"
            raise CorpusqaError(f"{excerpt(value)} would be written as it stands.", hint)
        self._value = TextWithBlanks(value, names, compiler)
        self.literal = "" if self._value.blanks else value

    @property
    def names(self) -> set[str]:
        return {blank.name for blank in (self._word, *self._value.blanks)}

    def __call__(self, window: Window, words: Mapping[str, Ints]) -> Assigned:
        """A name that stands in an alternative which did not match sets nothing."""
        positions = self._word.positions(window, words)
        words = {name: own[positions >= 0] for name, own in words.items()}
        positions = positions[positions >= 0]
        values, is_usable = self._value.filled(window, words)
        if self.is_head:
            sentences = window.sentence_of[positions]
            heads = np.array([int(value) if value.isdecimal() else -1 for value in values], np.int64)
            is_usable &= (heads >= 0) & (heads <= window.lengths[sentences])
            is_usable &= heads != positions - window.starts[sentences] + 1
            for blank in self._value.blanks:
                is_usable &= window.sentence_of[blank.positions(window, words)] == sentences
        for row in np.flatnonzero(~is_usable).tolist():
            values[row] = ""
        return Assigned(words[TARGET] + window.first_word, positions + window.first_word, values)


def _divided(target: str, names: Sequence[str]) -> tuple[list[str], str]:
    """The way to the word, and the layer: o.head.pos is the pos of the head of o."""
    *parts, last = target.split(".")
    way = parts[:1] if parts[:1] and parts[0] in names else []
    while len(way) < len(parts) and parts[len(way)] in _STEPS:
        way.append(parts[len(way)])
    layer = ".".join([*parts[len(way) :], last])
    if "." in layer and layer.partition(".")[0].lower() not in ("morph", "feats", "misc"):
        name = layer.partition(".")[0]
        raise CorpusqaError(f"The query names no word {excerpt(name)}.", f"Name one, as in {name}:child[...].")
    return way, layer


def _head_blank(value: str, names: Sequence[str]) -> str:
    """A head is given as a word: v is the number of v, and v.head the number of its head."""
    first, *rest = value.split(".")
    if first not in (*names, *_STEPS) or not set(rest) <= set(_STEPS):
        hint = "Give 0 for the root, a word that the query names, or a way to one, such as head.head or v.next."
        raise CorpusqaError(f"{excerpt(value)} is not a head.", hint)
    return f"{{{value}}}" if value.rpartition(".")[2] == "head" else f"{{{value}.ref}}"


class CompiledFix:
    """A rule's fix, made ready for one corpus. It is picklable."""

    def __init__(self, rule: Rule, corpus: CorpusFile, compiler: Compiler) -> None:
        self.rule, self._compiled = rule, CompiledRule(rule, corpus, compiler)
        names = self._compiled.query.names
        try:
            self.assignments = [CompiledAssignment(Assignment.parse(text), names, compiler) for text in rule.fix]
        except CorpusqaError as error:
            raise rule.error("fix", error) from error

    def __call__(self, chunk: Chunk) -> tuple[int, list[Assigned]]:
        """The number of hits, and what each assignment gives."""
        query = self._compiled.query
        window = query.window(chunk)
        hits = self._compiled.hits_in(window)
        words = {TARGET: hits.targets}
        if any(assignment.names != {TARGET} for assignment in self.assignments):
            words = query.named_words(window, hits).words
        return len(hits.targets), [assignment(window, words) for assignment in self.assignments]

"""A text whose blanks, such as {o.lemma}, are filled in from the words of a query's hit."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from corpusqa.core.model import Ints, Mask
from corpusqa.query.compiler import Compiler
from corpusqa.query.scope import Scope
from corpusqa.query.syntax import QueryText
from corpusqa.query.window import Window

TARGET = "target"
_BLANK = re.compile(r"\{([\w.\[\]-]+)\}")


class Blank:
    """The way from a named word, or else the target, to a value."""

    def __init__(self, written: str, names: Sequence[str], compiler: Compiler) -> None:
        self.name, _, attribute = written.partition(".")
        if self.name not in names:
            self.name, attribute = TARGET, written
        self.reached = compiler.reached(attribute or "word", Scope(QueryText(written, "the blank")))

    def positions(self, window: Window, words: Mapping[str, Ints]) -> Ints:
        """Of the words that have the value. -1 where there is no such word."""
        return self.reached.from_words(window, words[self.name])


class TextWithBlanks:
    def __init__(self, text: str, names: Sequence[str], compiler: Compiler) -> None:
        parts = _BLANK.split(text)
        self._texts, self.blanks = parts[::2], [Blank(written, names, compiler) for written in parts[1::2]]

    def filled(self, window: Window, words: Mapping[str, Ints]) -> tuple[list[str], Mask]:
        """For each row of named words, the text, and whether each blank had a word. What a word lacks is _."""
        rows = len(words[TARGET])
        pieces, is_whole = [[self._texts[0]] * rows], np.ones(rows, np.bool_)
        for blank, text in zip(self.blanks, self._texts[1:], strict=True):
            positions = blank.positions(window, words)
            values = blank.reached.attribute.values(window).take(positions).tolist()
            is_there = positions >= 0
            is_whole &= is_there
            pairs = zip(values, is_there.tolist(), strict=True)
            pieces.append([(value if there and value else "_") + text for value, there in pairs])
        return list(map("".join, zip(*pieces, strict=True))), is_whole

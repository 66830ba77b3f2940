"""A rule, made ready for one corpus: its hits, without its exceptions, and its message for each."""

import re
from collections.abc import Sequence

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.query.compiler import Compiler
from corpusqa.query.conditions import Reached
from corpusqa.query.scope import Scope
from corpusqa.query.search import MatchPositions, Query
from corpusqa.query.syntax import QueryText
from corpusqa.query.window import Window
from corpusqa.rules.rule import Rule
from corpusqa.store.corpus.file import CorpusFile

_BLANK = re.compile(r"\{([\w.\[\]-]+)\}")
_USUAL_MESSAGE = "“{word}” breaks this rule."


class CompiledRule:
    """It is picklable. Its errors name the rule's file and line."""

    def __init__(self, rule: Rule, corpus: CorpusFile, compiler: Compiler | None = None) -> None:
        """Rules that share a `compiler` share their tests."""
        self.rule, compiler = rule, compiler or Compiler(corpus)
        try:
            self.query = Query(rule.query, corpus, compiler=compiler)
        except CorpusqaError as error:
            raise rule.error("query", error) from error
        parts = _BLANK.split(rule.message or _USUAL_MESSAGE)
        self._texts = parts[::2]
        try:
            self._blanks = [self._blank(name, compiler) for name in parts[1::2]]
        except CorpusqaError as error:
            raise rule.error("message", error) from error

    def _blank(self, written: str, compiler: Compiler) -> tuple[str, Reached]:
        """The named word that a blank such as {o.lemma} starts from, and the way from there to its value."""
        name, _, attribute = written.partition(".")
        if name not in self.query.names:
            name, attribute = "target", written
        return name, compiler.reached(attribute or "word", Scope(QueryText(written, "the message")))

    def hits_in(self, window: Window) -> MatchPositions:
        """Give it `query.window(chunk)`."""
        try:
            hits = self.query.hits_in(window)
        except CorpusqaError as error:
            raise self.rule.error("query", error) from error
        if not self.rule.exceptions:
            return hits
        return hits.take(~np.fromiter(map(self.rule.excepts, *window.places(hits.targets)), np.bool_))

    def messages(self, window: Window, hits: MatchPositions) -> list[str]:
        words = {"target": hits.targets}
        if any(name != "target" for name, _ in self._blanks):
            named = self.query.named_words(window, hits)
            first_ways = np.unique(named.hits, return_index=True)[1]
            words = {name: positions[first_ways] for name, positions in named.words.items()}
        pieces: list[Sequence[str]] = [[self._texts[0]] * len(hits.targets)]
        for (name, reached), text in zip(self._blanks, self._texts[1:], strict=True):
            positions = reached.from_words(window, words[name])
            values = reached.attribute.values(window).take(positions).tolist()
            is_there = (positions >= 0).tolist()
            pieces.append(
                [(value if there and value else "_") + text for value, there in zip(values, is_there, strict=True)]
            )
        return list(map("".join, zip(*pieces, strict=True)))

"""A rule, made ready for one corpus: its hits, without its exceptions, and its message for each."""

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.query.compiler import Compiler
from corpusqa.query.search import MatchPositions, Query
from corpusqa.query.window import Window
from corpusqa.rules.blanks import TARGET, TextWithBlanks
from corpusqa.rules.rule import Rule
from corpusqa.store.corpus.file import CorpusFile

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
        try:
            self._message = TextWithBlanks(rule.message or _USUAL_MESSAGE, self.query.names, compiler)
        except CorpusqaError as error:
            raise rule.error("message", error) from error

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
        words = {TARGET: hits.targets}
        if any(blank.name != TARGET for blank in self._message.blanks):
            named = self.query.named_words(window, hits)
            first_ways = np.unique(named.hits, return_index=True)[1]
            words = {name: positions[first_ways] for name, positions in named.words.items()}
        return self._message.filled(window, words)[0]

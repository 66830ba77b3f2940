"""The most probable tree of each sentence, on several threads."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from corpusqa.errors import CorpusqaError
from corpusqa.model import Floats, Ints
from corpusqa.parsing import cky
from corpusqa.parsing.binarize import restore
from corpusqa.parsing.chart import Chart, Item
from corpusqa.parsing.grammar import START, Grammar
from corpusqa.parsing.lanes import LANES
from corpusqa.parsing.lexicon import Choices, Lexicon
from corpusqa.parsing.tables import lay_out
from corpusqa.parsing.treebank import Words
from corpusqa.trees import Node, bracket_text, to_brackets

DEFAULT_LENGTH = 100
MOST_WORDS = 250
_FIRST_POOL = 1 << 22
_LARGEST_POOL = 1 << 29  # 2 GB of scores.
_BATCH = 16


class Parse(NamedTuple):
    """A sentence's best tree. Without a `logprob` the tree is flat, and `failure` says why."""

    id: str
    forms: list[str]
    tags: list[str]
    tree: Node
    logprob: float | None
    failure: str = ""
    unknown: str = ""  # The word or tag that the grammar lacks.

    def __str__(self) -> str:
        return to_brackets(self.tree, list(zip(self.forms, self.tags, strict=True)))


def check_length(max_length: int) -> None:
    if not 1 <= max_length <= MOST_WORDS:
        hint = f"Give --max-length a number from 1 to {MOST_WORDS}: time grows with the cube of the length."
        raise CorpusqaError(f"The length limit cannot be {max_length}.", hint)


def check_threads(threads: int | None) -> None:
    if threads is not None and threads < 1:
        raise CorpusqaError(f"There cannot be {threads} threads.", "Give --threads 1 or more.")


class Parser:
    def __init__(self, grammar: Grammar, given_tags: bool = False, max_length: int = DEFAULT_LENGTH) -> None:
        check_length(max_length)
        self.grammar = grammar = grammar if given_tags else grammar.with_words()
        self.given_tags, self.max_length = given_tags, max_length
        self.binarizer, self.tables = lay_out(grammar)
        self.lexicon = None if given_tags else Lexicon(grammar)
        self._tag_numbers = np.array([self.binarizer.numbers[tag] for tag in grammar.tags], np.uint32)
        # A tag such as $( comes back from a bracket file as $-LRB-.
        self._places = {bracket_text(tag[0]): place for place, tag in reversed(list(enumerate(grammar.tags)))}
        self._thread = threading.local()

    def warm_up(self) -> None:
        """Load the compiled code and learn the spellings now, rather than in a timing, or in each thread."""
        if self.lexicon:
            self.lexicon.choices("", False)
        if chart := self._fill([{}], whole=False):
            cky.best_derivation(self.tables, *chart)

    def parse(self, words: Words) -> Parse:
        choices = self._choices(words)
        if len(choices) > self.max_length:
            return self._flat(words, choices, "too long")
        if not all(choices):
            lacking = (words.tags if self.given_tags and words.tags else words.forms)[choices.index({})]
            return self._flat(words, choices, "unknown tag" if self.given_tags else "unknown word", lacking)
        chart = self._fill(choices, whole=False)
        if chart is None:
            return self._flat(words, choices, "too large")
        logprob, derivation = cky.best_derivation(self.tables, *chart)
        if not derivation:
            return self._flat(words, choices, "no parse")
        tree, tags = restore(derivation, self.binarizer.symbols, self.grammar.settings.functions)
        return Parse(words.id, words.forms, words.tags if self.given_tags and words.tags else tags, tree, logprob)

    def parse_all(
        self,
        sentences: Sequence[Words],
        threads: int | None = None,
        progress: Callable[[int, int], None] = lambda done, total: None,
    ) -> list[Parse]:
        """The parses in order. The number of threads, by default one for each core, changes none of them."""
        check_threads(threads)
        batches = (sentences[at : at + _BATCH] for at in range(0, len(sentences), _BATCH))
        parses: list[Parse] = []
        self.warm_up()
        cores = os.cpu_count() or 1
        with ThreadPoolExecutor(min(threads or cores, cores)) as workers:
            try:
                for batch in workers.map(lambda batch: list(map(self.parse, batch)), batches):
                    parses += batch
                    progress(len(parses), len(sentences))
            finally:  # Ctrl-C must not wait for the whole input.
                workers.shutdown(cancel_futures=True)
        return parses

    def chart(self, words: Words) -> Chart:
        length, symbols = len(words.forms), self.binarizer.symbols
        chart = self._fill(self._choices(words), whole=True) if length <= self.max_length else None
        if chart is None:
            hint = f"Choose one of at most {self.max_length} words, or raise --max-length."
            raise CorpusqaError(f"Sentence {words.id} is too long for a chart: it has {length:,} words.", hint)
        pool, rows = chart[3:]
        best = set(_spans(cky.best_derivation(self.tables, *chart)[1]))
        items = [
            Item(start, length - lane, symbols[number], score, (start, length - lane, number) in best)
            for start, number in np.argwhere(rows[:, : len(symbols)] != cky.NO_ROW).tolist()
            for lane, score in enumerate(pool[rows[start, number] :][: length - start].tolist())
            if score > -np.inf and symbols[number] != START
        ]
        items.sort(key=lambda item: (item.end - item.start, item.start, -item.logprob))
        return Chart(words.id, words.forms, items)

    def _choices(self, words: Words) -> list[Choices]:
        if self.lexicon:
            first = next((at for at, form in enumerate(words.forms) if form[:1].isalnum()), 0)
            return [self.lexicon.choices(form, at == first) for at, form in enumerate(words.forms)]
        if words.tags is None:
            hint = "Leave out --given-tags, or give a tagged corpus or text written as word/TAG."
            raise CorpusqaError("The input has no tags to parse from.", hint)
        places = (self._places.get(bracket_text(tag)) for tag in words.tags)
        return [{} if place is None else {place: 0.0} for place in places]

    def _fill(self, choices: list[Choices], whole: bool) -> tuple[Ints, Ints, Floats, Floats, Ints] | None:
        """A filled chart, valid until this thread fills another. None if it needs too much memory."""
        bounds = np.array([0, *accumulate(map(len, choices))], np.int64)
        tags = self._tag_numbers[[tag for each in choices for tag in each]]
        scores = np.array([score for each in choices for score in each.values()], np.float64)
        rows = np.empty((len(choices), len(self.binarizer)), np.uint32)
        if not hasattr(self._thread, "pool"):
            self._thread.pool = _pool(_FIRST_POOL)
        while not cky.fill(self.tables, bounds, tags, scores, pool := self._thread.pool, rows, whole):
            if len(pool) >= _LARGEST_POOL:
                return None
            self._thread.pool = _pool(2 * len(pool))
        return bounds, tags, scores, pool, rows

    def _flat(self, words: Words, choices: list[Choices], failure: str, unknown: str = "") -> Parse:
        tags = words.tags if self.given_tags and words.tags else list(map(self._likeliest_tag, choices))
        label = "ROOT" if self.grammar.start == START else self.grammar.start[0]
        tree = Node(label, children=list(range(len(tags))), end=len(tags))
        return Parse(words.id, words.forms, tags, tree, None, failure, unknown)

    def _likeliest_tag(self, choices: Choices) -> str:
        tags, totals = self.grammar.tags, self.grammar.totals
        return tags[max(choices, key=lambda tag: choices[tag] + np.log(totals[tags[tag]]))][0] if choices else "X"


def _pool(size: int) -> Floats:
    """Aligned, so that no row straddles two of the processor's cache lines."""
    pool = np.empty(size + LANES, np.float32)
    return pool[-pool.ctypes.data // pool.itemsize % LANES :][:size]


def _spans(derivation: list[tuple[int, int]]) -> Iterator[tuple[int, int, int]]:
    """The start, end and symbol of each step."""
    word = sum(not children for _, children in derivation)
    ends: list[int] = []
    for symbol, children in reversed(derivation):
        if not children:
            ends.append(word)
            word -= 1
        elif children == 2:
            ends.pop()
        yield word, ends[-1], symbol

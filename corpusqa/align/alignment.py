"""The words that are certainly the same in two corpora. A word of an edited sentence is not among them."""

from collections.abc import Iterator

import numpy as np

from corpusqa.align.blocks import AlignedWords, Blocks
from corpusqa.align.sentences import SentenceMatcher
from corpusqa.align.text_index import TextIndex
from corpusqa.core.model import Ints, distinct_numbers, ranges


class Alignment:
    def __init__(self, old: TextIndex, new: TextIndex) -> None:
        self.old, self.new = old, new
        matcher = SentenceMatcher(old, new)
        matcher.match_certain()
        self.blocks = Blocks.of(matcher)

    def around(self, sentences: Ints) -> Iterator[AlignedWords]:
        """The blocks that hold some old sentences, a stretch at a time."""
        holding = distinct_numbers(self.blocks.holding(sentences))
        return self._words(self.blocks.take(holding[holding >= 0]))

    def positions(self) -> Ints:
        """For each old word, its position in the new corpus, or -1."""
        old, new, blocks = self.old.corpus, self.new.corpus, self.blocks
        found = np.full(old.words, -1)
        # Most sentences have the very same words on both sides, and need not be read.
        alike = (blocks.sizes[0] == 1) & (blocks.sizes[1] == 1)
        alike &= self.old.by_forms[blocks.old.firsts] == self.new.by_forms[blocks.new.firsts]
        ours, theirs = blocks.old.firsts[alike], blocks.new.firsts[alike]
        lengths = np.diff(old.starts)[ours]
        found[ranges(old.starts[ours], lengths)] = ranges(new.starts[theirs], lengths)
        for words in self._words(blocks.take(~alike)):
            ours, theirs = words.positions()
            found[ours] = theirs
        return found

    def has_text_of(self, sentence: int) -> bool:
        """Whether the new corpus has that old sentence's text anywhere, as a sentence."""
        return bool((self.new.by_text == self.old.by_text[sentence]).any())

    def _words(self, blocks: Blocks) -> Iterator[AlignedWords]:
        if not len(blocks):
            return
        for stretch in blocks.in_stretches(self.old.corpus):
            yield blocks.take(stretch).aligned(self.old.corpus, self.new.corpus)

"""A stretch of text as two annotations both divide it, so that neither's own division shows.

A passage runs from one sentence boundary that both have to the next. Its words are those that both have, and one more
for each run of characters that they divide in different ways, such as `e-mail` against `e`, `-` and `mail`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

import numpy as np

from corpusqa.align.alignment import Alignment
from corpusqa.align.blocks import AlignedWords
from corpusqa.core.model import Ints, Sentence, Token

Numbering = dict[int, int]  # From a word's position in its corpus to its number in the passage, from 1.


class CommonPassage(NamedTuple):
    context: Sentence
    sentences: range  # Those of the old corpus.
    old: Numbering
    new: Numbering


class CommonWords:
    """For each word of both sides, its number in its passage. No block may be edited or missing."""

    def __init__(self, words: AlignedWords) -> None:
        self.words, partners = words, words.partners
        self._old_starts, self._new_starts = (
            side.starts[bounds] for side, bounds in zip((words.old, words.new), words.blocks.bounds, strict=True)
        )
        shared = partners >= 0
        begins = shared | np.append(True, shared[:-1])
        begins[self._old_starts[:-1]] = True
        counted = np.cumsum(begins)
        before = counted[self._old_starts[:-1]] - 1
        self.old: Ints = counted - np.repeat(before, np.diff(self._old_starts))

        # A new word without a partner is in the word that follows the last one with a partner.
        sizes = np.diff(self._new_starts)
        known = np.zeros(len(words.new), np.int64)
        known[partners[shared]] = counted[shared]
        following = np.maximum.accumulate(known) + (known == 0) - np.repeat(before, sizes)
        self.new: Ints = np.clip(following, 1, np.repeat(self.old[self._old_starts[1:] - 1], sizes))

    def block_of(self, old_words: Ints) -> Ints:
        return self._old_starts.searchsorted(old_words, "right") - 1

    def numberings(self, block: int) -> tuple[Numbering, Numbering]:
        old, new = (slice(*starts[block : block + 2].tolist()) for starts in (self._old_starts, self._new_starts))
        return (
            dict(zip(self.words.old.positions[old].tolist(), self.old[old].tolist(), strict=True)),
            dict(zip(self.words.new.positions[new].tolist(), self.new[new].tolist(), strict=True)),
        )

    def passage(self, block: int) -> CommonPassage:
        blocks, (old, new) = self.words.blocks, self.numberings(block)
        sentences = list(map(self.words.old.chunk.sentence, range(*blocks.bounds[0][block : block + 2].tolist())))
        context = _run_together(sentences, list(old.values()))
        return CommonPassage(context, range(blocks.old.firsts[block], blocks.old.ends[block]), old=old, new=new)


def passages_at(alignment: Alignment, positions: Sequence[int]) -> Iterator[tuple[int, CommonPassage]]:
    """Each of some old words that the new corpus has the text of, with its passage."""
    wanted = np.array(positions, np.int64)
    for words in alignment.around(alignment.old.corpus.starts.searchsorted(wanted, "right") - 1):
        common, here = CommonWords(words), np.flatnonzero(np.isin(words.old.positions, wanted))
        found = zip(common.block_of(here).tolist(), words.old.positions[here].tolist(), strict=True)
        for block, members in groupby(found, key=lambda member: member[0]):
            passage = common.passage(block)
            yield from ((position, passage) for _, position in members)


def _run_together(sentences: Sequence[Sentence], numbers: Sequence[int]) -> Sentence:
    """`numbers` has the passage's number for each word of the sentences."""
    forms, tokens, reached = [""] * numbers[-1], list[Token](), 0
    for sentence in sentences:
        for token in sentence.tokens:
            own = numbers[reached + token.first :][: token.length]
            spaced = "" if not tokens or tokens[-1].joined else " "
            for number, form in zip(own, sentence.forms[token.first :], strict=False):
                forms[number - 1] += spaced + form if forms[number - 1] else form
            first, form = own[0] - 1, token.form
            if tokens and first < tokens[-1].first + tokens[-1].length:
                last = tokens.pop()
                first, form = last.first, last.form + spaced + form
            tokens.append(Token(form, first=first, length=own[-1] - first, joined=token.joined))
        reached += len(sentence.forms)
    for token in tokens:
        if token.length == 1:  # A contraction that only one side splits is written as in the text.
            forms[token.first] = token.form
    return replace(sentences[0], forms=forms, tokens=tokens)

"""Blocks of sentences that belong together in two corpora, and the words that do within them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from corpusqa.align.characters import align
from corpusqa.align.sentences import Runs, SentenceMatcher
from corpusqa.align.words import ChunkWords
from corpusqa.core.model import Ints, Mask, ranges, starts_of
from corpusqa.store.corpus.file import CorpusFile
from corpusqa.store.corpus.selection import SentenceSelection

STRETCH_WORDS = 100_000


def stretches(lengths: Ints) -> Iterator[slice]:
    """Divides sentences or blocks of these lengths into runs that are small enough to be worked on at once."""
    bounds = np.flatnonzero(np.diff(starts_of(lengths)[:-1] // STRETCH_WORDS, prepend=-1)).tolist()
    return (slice(*pair) for pair in pairwise([*bounds, len(lengths)]))


@dataclass(frozen=True)
class Blocks:
    """In the old corpus's order. An old sentence that the new corpus lacks may be a block with an empty run."""

    old: Runs
    new: Runs
    edited: Mask  # One sentence on each side, with different texts.

    @staticmethod
    def of(matcher: SentenceMatcher, with_missing: bool = False) -> Blocks:
        missing = matcher.free(0) if with_missing else np.zeros(0, np.int32)
        (old_firsts, old_ends), new = matcher.runs
        nothing = np.zeros(len(missing), np.int32)
        blocks = Blocks(
            old=Runs(np.append(old_firsts, missing), np.append(old_ends, missing + 1)),
            new=Runs(np.append(new.firsts, nothing), np.append(new.ends, nothing)),
            edited=np.append(matcher.edited, np.zeros(len(missing), np.bool_)),
        )
        return blocks.take(np.argsort(blocks.old.firsts))

    def __len__(self) -> int:
        return len(self.edited)

    def take(self, chosen: Ints | Mask | slice) -> Blocks:
        old, new = (Runs(runs.firsts[chosen], runs.ends[chosen]) for runs in (self.old, self.new))
        return Blocks(old, new, self.edited[chosen])

    @cached_property
    def sizes(self) -> tuple[Ints, Ints]:
        """How many sentences each block has, on each side."""
        return self.old.ends - self.old.firsts, self.new.ends - self.new.firsts

    @cached_property
    def sentences(self) -> tuple[Ints, Ints]:
        """Those of each side, block after block."""
        return ranges(self.old.firsts, self.sizes[0]), ranges(self.new.firsts, self.sizes[1])

    @cached_property
    def bounds(self) -> tuple[Ints, Ints]:
        """Where each block begins among those, then where the last ends."""
        return starts_of(self.sizes[0]), starts_of(self.sizes[1])

    @property
    def missing(self) -> Mask:
        return np.asarray(self.sizes[1] == 0)

    def holding(self, old_sentences: Ints) -> Ints:
        """The block of each, or -1."""
        at = self.old.firsts.searchsorted(old_sentences, "right") - 1
        return np.where(old_sentences < np.append(self.old.ends, 0)[at], at, -1)

    def in_stretches(self, old: CorpusFile) -> Iterator[slice]:
        """Runs of blocks. Each must have some new sentences, so a missing block goes with the one before it."""
        present = np.flatnonzero(~self.missing)
        bounds = [0, *present[1:].tolist(), len(self)] if len(present) < len(self) else range(len(self) + 1)
        words = np.add.reduceat(old.starts[self.old.ends] - old.starts[self.old.firsts], np.asarray(bounds[:-1]))
        return (slice(bounds[run.start], bounds[run.stop]) for run in stretches(words))

    def aligned(self, old: CorpusFile, new: CorpusFile, as_written: bool = False) -> AlignedWords:
        """Some block must have sentences of the new corpus."""
        ours, theirs = (
            ChunkWords(SentenceSelection(corpus, numbers), as_written)
            for corpus, numbers in zip((old, new), self.sentences, strict=True)
        )
        return AlignedWords(self, old=ours, new=theirs, partners=self._partners(ours, theirs))

    def _partners(self, ours: ChunkWords, theirs: ChunkWords) -> Ints:
        """By characters where a block has one text, and by forms where it was edited."""
        same_text = ~self.edited & ~self.missing
        if same_text.all():
            return align(ours, theirs)
        partners = np.full(len(ours), -1)
        old_starts, new_starts = ours.starts[self.bounds[0]], theirs.starts[self.bounds[1]]
        if same_text.any():
            within = self.take(same_text).aligned(ours.chunk.corpus, theirs.chunk.corpus).partners
            old_words, new_words = (
                ranges(starts[:-1][same_text], np.diff(starts)[same_text]) for starts in (old_starts, new_starts)
            )
            partners[old_words] = np.where(within < 0, -1, new_words[within])
        for block in np.flatnonzero(self.edited).tolist():
            forms = ours.forms_of(self.bounds[0][block]), theirs.forms_of(self.bounds[1][block])
            for word, partner in _respelled_or_same(*forms):
                partners[old_starts[block] + word] = new_starts[block] + partner
        return partners


class AlignedWords(NamedTuple):
    blocks: Blocks
    old: ChunkWords
    new: ChunkWords
    partners: Ints  # For each old word here, its new word here, or -1.

    def positions(self) -> tuple[Ints, Ints]:
        """Where the aligned words stand in their corpora."""
        old, new = self.old.positions, self.new.positions
        found = self.partners >= 0
        return old[found], new[self.partners[found]]

    def partners_of_new(self) -> Ints:
        """For each new word here, its old word here, or -1."""
        back, found = np.full(len(self.new), -1), self.partners >= 0
        back[self.partners[found]] = np.flatnonzero(found)
        return back

    def is_whole(self, sentence: int) -> bool:
        """Whether an old sentence here begins and ends as a new one does."""
        block = int(self.blocks.bounds[0].searchsorted(sentence, "right")) - 1
        return bool(self.blocks.sizes[0][block] == self.blocks.sizes[1][block] == 1)

    def shifts(self) -> Ints:
        """For each new sentence, how much further on its block begins in the old side's text."""
        old, new = (
            words.sentence_offsets[bounds[:-1]]
            for words, bounds in zip((self.old, self.new), self.blocks.bounds, strict=True)
        )
        return np.repeat(old - new, self.blocks.sizes[1])

    def homes(self) -> Ints:
        """For each new word, the old sentence in which its text begins."""
        sentences = self.new.sentence_of_word
        offsets = self.new.tokens.offsets[self.new.token_of_word] + self.shifts()[sentences]
        last_of_block = np.repeat(self.blocks.bounds[0][1:] - 1, self.blocks.sizes[1])[sentences]
        return np.minimum(np.searchsorted(self.old.sentence_offsets, offsets, "right") - 1, last_of_block)


def _respelled_or_same(old: list[str], new: list[str]) -> Iterator[tuple[int, int]]:
    for _, first, end, new_first, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if end - first == new_end - new_first:
            yield from zip(range(first, end), range(new_first, new_end), strict=True)

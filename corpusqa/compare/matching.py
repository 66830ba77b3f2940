"""Which sentences of two corpora are compared with which."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from os.path import commonprefix

import numpy as np

from corpusqa.compare.alignment import align
from corpusqa.compare.metrics import Annotated, Pairing
from corpusqa.compare.releases import Releases, align_edited
from corpusqa.compare.words import Words, place_of
from corpusqa.core.model import Ints, ranges, starts_of
from corpusqa.formats.values import excerpt
from corpusqa.store.corpus_file import Chunk, CorpusFile
from corpusqa.store.selection import Selection


class TextsDiffer(Exception):
    """Two corpora that were taken to have one text do not."""


@dataclass(frozen=True)
class Matching:
    """Blocks of gold sentences, each with the block of the system's that it is compared with."""

    sentences: tuple[Ints, Ints]  # Of the gold and of the system, block after block.
    bounds: tuple[Ints, Ints]  # Where each block begins among those, then where the last ends.
    unchanged: int | None = None  # Between releases, how many blocks come first and have the same text.

    @staticmethod
    def of_text(ours: Ints, theirs: Ints) -> Matching:
        """A block ends wherever a sentence ends on both sides. Each side is given by `sentence_offsets`."""
        if ours[-1] != theirs[-1]:
            raise TextsDiffer
        at = theirs.searchsorted(ours).astype(np.int32)
        shared = np.flatnonzero(theirs[at] == ours).astype(np.int32)
        return Matching((_every(len(ours) - 1), _every(len(theirs) - 1)), (shared, at[shared]))

    @staticmethod
    def of_releases(releases: Releases) -> Matching:
        old, new = releases.shared()
        return Matching((old, new), (_every(len(old) + 1),) * 2, len(releases.same_text))

    def take(self, blocks: Ints) -> Matching:
        """Some of the blocks, in order."""
        sizes = [each[blocks + 1] - each[blocks] for each in self.bounds]
        gold, system = (self.sentences[side][ranges(self.bounds[side][blocks], sizes[side])] for side in (0, 1))
        unchanged = None if self.unchanged is None else int(blocks.searchsorted(self.unchanged))
        return Matching((gold, system), (starts_of(sizes[0]), starts_of(sizes[1])), unchanged)

    def pairing(self, gold: Annotated, system: Annotated) -> Pairing:
        ours, theirs = self.words(gold, 0), self.words(system, 1)
        if self.unchanged is not None:
            partners = align_edited(ours, theirs, self.unchanged)
            return Pairing(ours, theirs, partners, theirs.sentence_of_word, (gold, system))
        if ours.tokens.text != theirs.tokens.text:
            raise TextsDiffer
        homes = np.searchsorted(ours.sentence_offsets, theirs.tokens.offsets[theirs.token_of_word], "right") - 1
        return Pairing(ours, theirs, align(ours, theirs), homes, (gold, system))

    def words(self, corpus: Annotated, side: int) -> Words:
        return Words(Selection(corpus.file, self.sentences[side]), corpus.as_written)


def _every(count: int) -> Ints:
    return np.arange(count, dtype=np.int32)


def _characters(chunk: Chunk) -> Ints:
    return np.diff(Words(chunk).sentence_offsets)


def sentence_offsets(corpus: CorpusFile) -> Ints:
    """Each sentence's first character, then the length of the text."""
    return starts_of(np.concatenate(list(corpus.each_chunk(_characters, pace=0.15))))


def parting(old: CorpusFile, new: CorpusFile) -> int:
    """How many characters two texts have in common, before they part or one of them ends."""
    texts: list[Iterator[str]] = [(Words(chunk).tokens.text for chunk in side.chunks()) for side in (old, new)]
    ours, theirs, same = "", "", 0
    while (ours := ours or next(texts[0], "")) and (theirs := theirs or next(texts[1], "")):
        size = min(len(ours), len(theirs))
        if ours[:size] != theirs[:size]:
            return same + len(commonprefix([ours, theirs]))
        ours, theirs, same = ours[size:], theirs[size:], same + size
    return same


def reading_at(corpus: CorpusFile, offsets: Ints, character: int) -> str:
    """Where a character of the text stands, and the words from there on."""
    if character >= offsets[-1]:
        return "{}:{} is the last word".format(*place_of(corpus, corpus.words - 1))
    sentence = int(offsets.searchsorted(character, side="right")) - 1
    words = Words(Selection(corpus, np.arange(sentence, min(sentence + 6, corpus.sentences))))
    word = int(words.tokens.words[words.tokens.offsets.searchsorted(character - offsets[sentence], side="right") - 1])
    file, line = words.chunk.documents[0].file, words.chunk.column("words", "line")[word]
    return f"{file}:{line} has {excerpt(' '.join(words.forms.take(slice(word, word + 6)).tolist()))}"

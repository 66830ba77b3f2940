"""Reading the values of one kind from one corpus."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from corpusqa.core.model import Column, Ints, Mask
from corpusqa.judging.concepts import Case
from corpusqa.judging.strata import Role
from corpusqa.store.corpus.file import Chunk, CorpusFile

Classifier = Callable[[Chunk], Ints]  # Picklable. Gives the number of each word's band.


class Band(NamedTuple):
    """A stratum that a topic's words may fall into."""

    name: str
    rate: float | None  # How often its words are drawn, beside the others'. None is by the square root of its size.
    role: Role = Role.PLAIN


class Topic:
    """Reads the values that one corpus offers in one layer."""

    bands: Sequence[Band] = (Band("all", 1.0, Role.ALL),)
    of_sentences = False  # The first word of each sentence stands for it.

    def __init__(self, corpus: CorpusFile, layer: str) -> None:
        self.corpus, self.layer = corpus, layer
        self.notes: list[str] = []

    def values(self, chunk: Chunk, words: Ints) -> list[tuple[str, ...]]:
        """What is offered for these words of the chunk. A word with no value is offered nothing."""
        raise NotImplementedError

    def units(self, chunk: Chunk) -> Mask:
        """The words that a sample is drawn from."""
        return self.judgeable(chunk)

    def judgeable(self, chunk: Chunk) -> Mask:
        """The words that a wider net may bring in."""
        return np.ones(chunk.sizes["words"], np.bool_)

    @property
    def classifier(self) -> Classifier:
        return _one_stratum

    @property
    def labels(self) -> list[str]:
        """The values that the corpus uses. Empty where they are open-ended."""
        return []

    def fields(self, analysis: int, offered: tuple[str, ...]) -> dict[str, Any]:
        """Those of a `Case` that depend on the topic."""
        return {}

    def finished(self, cases: list[Case]) -> list[Case]:
        """The cases as they are stored, given those that one corpus alone makes."""
        return cases

    def in_order(self, positions: Sequence[int]) -> Iterator[tuple[Chunk, Ints, list[tuple[str, ...]]]]:
        """For each chunk that has any of these words, their places in it and their values."""
        for chunk, words in self.corpus.in_chunks(positions):
            yield chunk, words, self.values(chunk, words)

    def at(self, positions: Sequence[int]) -> dict[int, tuple[str, ...]]:
        return {
            chunk.first_word + word: values
            for chunk, words, offered in self.in_order(positions)
            for word, values in zip(words.tolist(), offered, strict=True)
        }

    def column(self) -> Column[tuple[str, ...]]:
        """Every word's values."""
        chunks = self.corpus.chunks()
        return Column.concat([Column.of(self.values(chunk, np.arange(chunk.sizes["words"]))) for chunk in chunks])


def _one_stratum(chunk: Chunk) -> Ints:
    return np.zeros(chunk.sizes["words"], np.int8)


class Targets:
    """The words that a query points to, one bit for each word of the corpus."""

    def __init__(self, text: str, corpus: CorpusFile) -> None:
        from corpusqa.query.search import Query

        self._bits = np.zeros(corpus.words // 8 + 1, np.uint8)
        query = Query(text, corpus)
        self.notes, self.layers_read = query.notes, query.layers_read
        for hits in corpus.each_chunk(query.hits):
            np.bitwise_or.at(self._bits, hits.targets >> 3, (1 << (hits.targets & 7)).astype(np.uint8))

    def __call__(self, chunk: Chunk) -> Mask:
        return unpacked(self._bits, chunk)


def unpacked(bits: Ints, chunk: Chunk) -> Mask:
    """A chunk's part of one bit for each word of the corpus."""
    first, words = chunk.first_word, chunk.sizes["words"]
    own = np.unpackbits(bits[first // 8 : (first + words) // 8 + 1].view(np.uint8), bitorder="little")
    return own[first % 8 :][:words].view(np.bool_)

"""Finds sentences by their text."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

import numpy as np

from corpusqa.anchors import bare
from corpusqa.model import Ints, Sentence
from corpusqa.store.corpus_file import Chunk, CorpusFile


class TextIndex:
    """Holds a hash of each sentence. It lasts as long as the process, so Python's own hash will do."""

    def __init__(self, corpus: CorpusFile) -> None:
        self.corpus = corpus

    @cached_property
    def _by_text(self) -> Ints:
        return np.fromiter((hash(bare("".join(each))) for each in self._sentences(written=True)), np.int64)

    @cached_property
    def by_forms(self) -> Ints:
        return np.fromiter(map(hash, map(tuple, self._sentences(written=False))), np.int64)

    def _sentences(self, written: bool) -> Iterator[list[str]]:
        for chunk in self.corpus.chunks():
            forms = _written(chunk) if written else chunk.layer("form").tolist()
            yield from (forms[start:end] for start, end in pairwise(chunk.starts))

    def with_text(self, text: str) -> list[int]:
        return list(np.flatnonzero(self._by_text == hash(bare(text))).tolist())

    def with_forms(self, forms: list[str]) -> list[int]:
        return list(np.flatnonzero(self.by_forms == hash(tuple(forms))).tolist())

    def sentence(self, number: int) -> Sentence:
        chunk, at, _ = self.corpus.locate(int(self.corpus.starts[number]))
        return chunk.sentence(at)


def _written(chunk: Chunk) -> list[str]:
    """The forms, with each contraction in place of its first word and nothing for the others."""
    forms, lengths = chunk.layer("form").tolist(), chunk.column("words", "token_length")
    firsts = np.flatnonzero(lengths)
    tokens = chunk.column("words", "token_form").take(firsts).tolist()
    reached = 0
    for first, length, token in zip(firsts.tolist(), lengths[firsts].tolist(), tokens, strict=True):
        if first >= reached:  # Of two that overlap, the first counts, as in `Chunk.sentence`.
            reached = first + length
            forms[first:reached] = [token] + [""] * (length - 1)
    return forms

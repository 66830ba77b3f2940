"""Strata by the model of errors. In a large corpus it scores only some sentences, which stand for the rest."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Floats, Ints
from corpusqa.judging.sampling.selection import WordSelection
from corpusqa.stats.draws import random_keys
from corpusqa.store.corpus.file import Chunk
from corpusqa.suspects.model.design import stratified

WORDS = 110_000
FEWEST_CASES = 50  # With fewer, the model's strata would each get too few.
MOST_MODEL_CASES = 3_000  # With more, the first phase's own sampling error would begin to matter.
_PURPOSE = 3
Guide = Callable[[Ints], Floats | None]  # For some words, the probability of what is to be estimated.


class Graded(NamedTuple):
    """The safest stratum first."""

    sizes: list[int]
    rates: list[float]
    members: list[Ints]


class FirstPhase:
    def __init__(self, selection: WordSelection, classes: Sequence[int], *, size: int, seed: int, guide: Guide) -> None:
        """Score some of the `size` words that are in these classes."""
        choose = partial(_chosen_in, selection, classes, min(WORDS / size, 1), seed)
        self.words, self.size = np.concatenate(list(selection.topic.corpus.each_chunk(choose))), size
        self.chances = guide(self.words) if len(self.words) >= min(size, WORDS // 4) else None

    def graded(self, n: int) -> Graded | None:
        """The strata that suit `n` draws. None if the model has nothing to say."""
        if self.chances is None:
            return None
        design = stratified(self.chances, n)
        members = [self.words[design.strata == at] for at in range(len(design.rates))]
        ends = np.cumsum([0, *map(len, members)]) * self.size // len(self.words)
        return Graded(np.diff(ends).tolist(), design.rates.tolist(), members)


def sentences_in_phase(chunk: Chunk, seed: int) -> Floats:
    """For each sentence, the least share of the corpus's sentences in which it is."""
    return np.asarray(random_keys(np.array(chunk.starts[:-1]) + chunk.first_word, seed, _PURPOSE) / 2.0**64)


def _chosen_in(selection: WordSelection, classes: Sequence[int], share: float, seed: int, chunk: Chunk) -> Ints:
    is_chosen = np.repeat(sentences_in_phase(chunk, seed) <= share, chunk.column("sentences", "length"))
    return np.asarray(np.flatnonzero(is_chosen & np.isin(selection(chunk), classes)) + chunk.first_word)

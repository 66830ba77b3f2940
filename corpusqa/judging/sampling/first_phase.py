"""Strata by the model of errors. In a large corpus it scores only some sentences, which stand for the rest."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Floats, Ints
from corpusqa.judging.sampling.selection import INSIDE, WordSelection
from corpusqa.stats.draws import random_keys
from corpusqa.store.corpus.file import Chunk
from corpusqa.suspects.model.design import Design, stratified, stratified_by_second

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
    remarks: list[str]  # What follows each one's name.


class FirstPhase:
    def __init__(self, selection: WordSelection, sizes: Mapping[int, int], *, seed: int, guide: Guide) -> None:
        """Score some of the words of these classes. `sizes` says how many each has."""
        self._selection, self._sizes, self.size = selection, sizes, sum(sizes.values())
        choose = partial(_chosen_in, selection, list(sizes), min(WORDS / self.size, 1), seed)
        self.words, self._classes = np.concatenate(list(selection.topic.corpus.each_chunk(choose)), axis=1)
        self.chances = guide(self.words) if len(self.words) >= min(self.size, WORDS // 4) else None

    def graded(self, n: int) -> Graded | None:
        """The strata that suit `n` draws. None if the model has nothing to say."""
        if self.chances is None:
            return None
        if self._selection.by_second:
            return self._by_second(stratified_by_second(self.chances, self._classes - INSIDE, n))
        design = stratified(self.chances, n)
        members = self._members(design)
        ends = np.cumsum([0, *map(len, members)]) * self.size // len(self.words)
        return Graded(np.diff(ends).tolist(), design.rates.tolist(), members, remarks=[""] * len(members))

    def _members(self, design: Design) -> list[Ints]:
        return [self.words[design.strata == at] for at in range(len(design.rates))]

    def _by_second(self, design: Design) -> Graded:
        """The differences were counted in the whole corpus. Their share in the scored words would be less sure."""
        codes, places, scored = np.unique(self._classes, return_inverse=True, return_counts=True)
        stands_for = np.array([self._sizes[code] for code in codes.tolist()]) / scored
        ends = np.cumsum([0, *np.bincount(design.strata, stands_for[places])])
        sizes = np.diff(np.rint(ends * self.size / ends[-1]).astype(np.int64))
        verdicts = [self._classes[design.strata == at].max() - INSIDE for at in range(len(sizes))]
        remarks = [f", {self._selection.bands[verdict].name}" for verdict in verdicts]
        return Graded(sizes.tolist(), design.rates.tolist(), self._members(design), remarks=remarks)


def sentences_in_phase(chunk: Chunk, seed: int) -> Floats:
    """For each sentence, the least share of the corpus's sentences in which it is."""
    return np.asarray(random_keys(np.array(chunk.starts[:-1]) + chunk.first_word, seed, _PURPOSE) / 2.0**64)


def _chosen_in(selection: WordSelection, classes: Sequence[int], share: float, seed: int, chunk: Chunk) -> Ints:
    """A row of positions, and one of their classes."""
    is_chosen = np.repeat(sentences_in_phase(chunk, seed) <= share, chunk.column("sentences", "length"))
    own = selection(chunk)
    words = np.flatnonzero(is_chosen & np.isin(own, classes))
    return np.stack([words + chunk.first_word, own[words]])

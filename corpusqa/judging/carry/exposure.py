"""How far a new version differs in the words that nobody judged.

A judged case stands for thousands of words. If it was put right because it was judged, those are as wrong as before.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Column, Ints
from corpusqa.judging.kinds.registry import Topics
from corpusqa.judging.kinds.sentence_topic import words_of_stretches
from corpusqa.judging.matching import aligned
from corpusqa.judging.question import Question
from corpusqa.judging.sampling.sampler import Sampler
from corpusqa.judging.stored import StoredSample
from corpusqa.store.workspace import LoadedCorpus


class Version(NamedTuple):
    values: Column[tuple[str, ...]]
    positions: Ints  # Of each word of the version drawn from, or -1.


class Changes(NamedTuple):
    """The words of each stratum that nobody judged."""

    unjudged: list[int]
    rates: list[float]  # The share that has another value now, where the sentence has the same words.

    @property
    def share(self) -> float:
        return float(np.average(self.rates, weights=self.unjudged)) if any(self.unjudged) else 0.0


def changes(old: Version, new: Version, strata: Sequence[Ints]) -> Changes:
    codes = Column.concat([old.values, new.values]).codes
    changed = codes[old.positions] != codes[len(old.values) + new.positions]
    shared = (old.positions >= 0) & (new.positions >= 0)
    compared = [changed[words[shared[words]]] for words in strata]
    return Changes([len(words) for words in strata], [float(flags.mean()) if len(flags) else 0.0 for flags in compared])


class DrawnWords:
    """The words that a family was drawn from, which are the same for all its layers."""

    def __init__(self, first: StoredSample) -> None:
        self._corpus, self._positions = first.corpus, dict[str, Ints]()
        population = first.corpus.kept(Sampler).population(first.question.as_drawn, first.strata, first.seed)
        if population and all(case.stratum < len(first.strata) for case in first.cases):
            self.members = population.members
            if first.kind.by_word:
                self.members = [words_of_stretches(first.corpus.file, firsts) for firsts in self.members]
        else:  # The model that made the strata has changed, so all words stand in for each, and for a supplement.
            self.members = [np.arange(first.corpus.words)] * (len(first.strata) + 1)

    def versions(self, corpora: list[LoadedCorpus], question: Question) -> list[Version]:
        found = {}
        for version, corpus in {corpus.version: corpus for corpus in corpora}.items():
            if version not in self._positions:
                self._positions[version] = aligned(self._corpus, corpus).positions()
            found[version] = Version(corpus.kept(Topics).of(question).column(), self._positions[version])
        return [found[corpus.version] for corpus in corpora]

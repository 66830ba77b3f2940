"""Reading a column of the corpus, or one feature of its morphology."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np

from corpusqa.core.model import ANALYSIS_FIELDS, NO_FEATURES, Column, Ints, Mask, WordType
from corpusqa.formats.values import Memo
from corpusqa.judging.concepts import FEATURE, PROPER, PUNCTUATION
from corpusqa.judging.kinds.layer_facts import RATES, LayerFacts
from corpusqa.judging.kinds.topic import Band, Classifier, Topic
from corpusqa.store.corpus.file import Chunk

_MOST_RIVALS = 50
_GROUPS = {WordType.PROPER: PROPER, WordType.PUNCTUATION: PUNCTUATION}


class LayerTopic(Topic):
    bands = tuple(Band(name, rate) for name, rate in RATES.items())

    def __getstate__(self) -> dict[str, Any]:
        return {"corpus": self.corpus, "layer": self.layer}

    @cached_property
    def _by_analysis(self) -> Column[str] | None:
        columns, feature = self.corpus.lexicon.columns, self.layer.removeprefix(FEATURE)
        if feature != self.layer and self.layer not in self.corpus.word_columns:
            return columns["morph"].map(partial(self.corpus.scheme.feature, feature))
        return columns[self.layer] if self.layer in ANALYSIS_FIELDS else None

    @cached_property
    def _valued(self) -> tuple[Mask, Mask]:
        """By analysis: whether it has a value, and whether that is more than the lack of this feature."""
        assert self._by_analysis is not None
        valued = self._by_analysis.where(bool)
        if self.layer in ANALYSIS_FIELDS:
            return valued, valued
        return valued, valued & self._by_analysis.where(NO_FEATURES.__ne__)

    @cached_property
    def facts(self) -> LayerFacts:
        return LayerFacts(self.corpus, self.layer, self._by_analysis)

    def in_chunk(self, chunk: Chunk) -> Column[str]:
        if self._by_analysis is None:
            return chunk.layer(self.layer)
        return self._by_analysis.take(chunk.column("words", "analysis"))

    def options(self, value: str) -> tuple[str, ...]:
        return self.corpus.scheme.options(self.layer, value)

    def values(self, chunk: Chunk, words: Ints) -> list[tuple[str, ...]]:
        return list(Memo(self.options).each(self.in_chunk(chunk).take(words).tolist()))

    def column(self) -> Column[tuple[str, ...]]:
        if self._by_analysis is None:
            return self.corpus.layer(self.layer).map(self.options)
        return self._by_analysis.map(self.options).take(self.corpus.analyses)

    def judgeable(self, chunk: Chunk) -> Mask:
        if self._by_analysis is None:
            return self.in_chunk(chunk).where(bool)
        return np.asarray(self._valued[0][chunk.column("words", "analysis")])

    def units(self, chunk: Chunk) -> Mask:
        if self._by_analysis is None:
            return self.judgeable(chunk)
        return np.asarray(self._valued[1][chunk.column("words", "analysis")])

    @property
    def classifier(self) -> Classifier:
        return self.facts.risks

    def numbering(self, labels: Sequence[str]) -> Classifier:
        """Gives each word the number of its label among these, or -1. An open choice is no label."""
        numbers = {label: at for at, label in enumerate(labels)}
        known = None if self._by_analysis is None else self._by_analysis.numbers(lambda value: numbers.get(value, -1))
        return partial(_numbered, self.layer, numbers, known)

    @cached_property
    def labels(self) -> list[str]:
        values = self.facts.values if self._by_analysis is None else self._by_analysis
        return sorted({option for value in values.values for option in self.options(value)})

    def fields(self, analysis: int, offered: tuple[str, ...]) -> dict[str, Any]:
        values = self.facts.values_of_form(analysis)[:_MOST_RIVALS]
        rivals = dict.fromkeys(option for value in values for option in self.options(value))
        group = _GROUPS.get(self.corpus.lexicon.kinds[analysis]) or self.facts.group(analysis)
        return {"group": group, "rivals": tuple(value for value in rivals if value not in offered)}


def _numbered(layer: str, numbers: dict[str, int], by_analysis: Ints | None, chunk: Chunk) -> Ints:
    if by_analysis is None:
        return chunk.layer(layer).numbers(lambda value: numbers.get(value, -1))
    return np.asarray(by_analysis[chunk.column("words", "analysis")])

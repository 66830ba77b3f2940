"""Divides a layer's words by what a second annotation of the same text says of them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from corpusqa.core.model import Ints
from corpusqa.formats.values import Memo
from corpusqa.judging.kinds.topic import Band, Classifier
from corpusqa.judging.question import Question
from corpusqa.store.corpus.file import Chunk
from corpusqa.store.workspace import LoadedCorpus
from corpusqa.suspects.model.design import AGREES, DIFFERING_RATE, DIFFERS, SILENT, SILENT_RATE

if TYPE_CHECKING:
    from corpusqa.suspects.model.outside import Second

BANDS = (
    Band("the second annotation agrees", 1.0),
    Band("the second annotation has no value", SILENT_RATE),
    Band("the second annotation differs", DIFFERING_RATE),
)


class SecondOpinions:
    """Those on one corpus, each aligned once. Get it from `corpus.kept(SecondOpinions)`."""

    def __init__(self, corpus: LoadedCorpus) -> None:
        self._corpus = corpus
        self._aligned: Memo[tuple[str, ...], Second] = Memo(self._align)

    def _align(self, name_and_version: tuple[str, ...]) -> Second:
        from corpusqa.suspects.detection import second_annotation

        second = second_annotation(self._corpus, self._corpus.audit.corpus_at(*name_and_version))
        assert second
        return second

    def of(self, question: Question) -> Second:
        return self._aligned[tuple(question.second)]

    def classifier(self, question: Question) -> Classifier | None:
        """It gives each word's place in `BANDS`. None if the second annotation says nothing of the layer."""
        second, layer = self.of(question), question.kind.column
        return partial(_verdicts_in, second, layer) if layer in second.layers else None

    def notes(self, question: Question) -> list[str]:
        second = self.of(question)
        if self.classifier(question):
            return second.notes
        return [f"{second.name} did not guide the draw: it lacks this layer, or differs in most words."]


def _verdicts_in(second: Second, layer: str, chunk: Chunk) -> Ints:
    verdicts = second.verdicts(chunk.first_word + np.arange(chunk.sizes["words"]), layer)
    return np.select([verdicts < 0, verdicts > 0], [AGREES, DIFFERS], SILENT).astype(np.int8)

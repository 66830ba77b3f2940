"""Reading one layer from two annotations at once."""

import zlib
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from corpusqa.align.alignment import Alignment
from corpusqa.align.passages import CommonPassage, passages_at
from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Ints, Mask
from corpusqa.judging.concepts import Case
from corpusqa.judging.kinds.kind import Kind, Values
from corpusqa.judging.kinds.topic import Band, Classifier, Topic, unpacked
from corpusqa.judging.pairs.differences import DifferingWords
from corpusqa.judging.pairs.leanings import STRATA
from corpusqa.judging.pairs.options import options_at
from corpusqa.stats.draws import random_keys
from corpusqa.store.corpus.file import Chunk


class PairTopic(Topic):
    """Its units are the words on which they differ. Positions are those of `ours`."""

    def __init__(self, kind: Kind, ours: Topic, theirs: Topic, alignment: Alignment) -> None:
        """`kind` is that of the layer in one annotation."""
        super().__init__(ours.corpus, ours.layer)
        if not len(alignment.blocks):
            raise CorpusqaError("The two have no sentence in common.", "Give two annotations of the same text.")
        self.kind, self.ours, self.theirs, self.alignment = kind, ours, theirs, alignment
        self.of_sentences = ours.of_sentences
        self.notes = list(ours.notes)
        if (shared := len(alignment.blocks.sentences[0])) < (sentences := ours.corpus.sentences):
            self.notes.append(f"The other annotation has {shared:,} of the {sentences:,} sentences. Only those count.")
        self.bands = [Band(f"stratum {number}", 1.0) for number in range(1, STRATA + 1)]

    def __getstate__(self) -> dict[str, Any]:
        """What a census needs."""
        return {name: getattr(self, name) for name in ("corpus", "layer", "of_sentences", "bands", "differences")}

    @cached_property
    def differences(self) -> DifferingWords:
        return DifferingWords.of(self.kind, self.ours, self.theirs, self.alignment)

    def judgeable(self, chunk: Chunk) -> Mask:
        """The words that both have."""
        return unpacked(self.differences.compared, chunk)

    def units(self, chunk: Chunk) -> Mask:
        return self._strata(chunk) >= 0

    @property
    def classifier(self) -> Classifier:
        return self._strata

    def _strata(self, chunk: Chunk) -> Ints:
        found, strata = self.differences, np.full(chunk.sizes["words"], -1, np.int8)
        rows = slice(*found.positions.searchsorted([chunk.first_word, chunk.first_word + len(strata)]).tolist())
        strata[found.positions[rows] - chunk.first_word] = found.strata[rows]
        return strata

    @property
    def labels(self) -> list[str]:
        """Those of both, in an order that does not tell which has which."""
        return sorted({*self.ours.labels, *self.theirs.labels})

    def values(self, chunk: Chunk, words: Ints) -> list[Values]:
        return [()] * len(words)  # They need the passage: see `finished`.

    def passages(self, cases: list[Case]) -> list[CommonPassage]:
        found = dict(passages_at(self.alignment, [case.position for case in cases]))
        return [found[case.position] for case in cases]

    def finished(self, cases: list[Case]) -> list[Case]:
        """Each with both values in random order, and with nothing else that is only one annotation's."""
        passages = self.passages(cases)
        places = list(zip((case.position for case in cases), passages, strict=True))
        own = options_at(self.kind, self.ours, [(position, passage.old) for position, passage in places])
        other = options_at(self.kind, self.theirs, [(partner_of(*place), place[1].new) for place in places])
        seed = zlib.crc32(f"{self.ours.corpus.version} {self.theirs.corpus.version}".encode())
        swapped = random_keys(np.array([case.position for case in cases]), seed) >> np.uint64(63)
        labels, choices = self.labels if self.kind.is_set else (), []
        for case, passage, ours, theirs, swap in zip(cases, passages, own, other, swapped.tolist(), strict=True):
            assert ours and theirs
            choice = {"ours": ours[0], "sentences": [passage.sentences.start, passage.sentences.stop]}
            shown = replace(case, context=passage.context, word=passage.old[case.position], analysis={}, labels=labels)
            choices.append(replace(shown, offered=theirs + ours if swap else ours + theirs, choice=choice))
        return choices


def partner_of(position: int, passage: CommonPassage) -> int:
    """The position of the same word in the other annotation."""
    return next(partner for partner, number in passage.new.items() if number == passage.old[position])

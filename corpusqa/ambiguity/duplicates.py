"""What a profile says of repeated sentences: how many there are, which conflict, and which files share them."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import asdict, dataclass
from itertools import permutations
from typing import Any, NamedTuple

import numpy as np

from corpusqa.ambiguity.examples import sentences_at
from corpusqa.ambiguity.repeats import Conflicts, Copies, repeats
from corpusqa.core.model import Ints, Mask, distinct_numbers
from corpusqa.store.corpus import metadata
from corpusqa.store.corpus.file import CorpusFile

LONG = 5  # Words. A shorter sentence, such as “Thanks!”, recurs by itself.
MOST_FILES = 20  # The pairs of thousands of files could be neither counted nor read.
_MOST_LISTED = 100
_OPENING = 500  # Characters.


@dataclass(frozen=True)
class Overlap:
    """The sentences of one file that another has too."""

    file: str
    other: str
    sentences: int
    long: int
    share: float  # Of the file's sentences.


@dataclass(frozen=True)
class CopyPlace:
    file: str
    line: int
    sentence: str


@dataclass(frozen=True)
class ConflictingSentence:
    text: str
    copies: int
    layers: list[str]
    places: list[CopyPlace]  # Two copies that differ in the first of those layers.


@dataclass(frozen=True)
class Duplicates:
    """A text counts once in `sentences`, `long`, `conflicting` and `between_files`, however many copies it has."""

    sentences: int
    long: int
    copies: int
    conflicting: int
    conflicting_by_layer: dict[str, int]
    conflicts: list[ConflictingSentence]  # The first of them.
    between_files: int
    files_involved: int
    overlaps: list[Overlap]  # Among the files that share most.

    @staticmethod
    def of(corpus: CorpusFile, only: metadata.Only) -> Duplicates:
        copies, conflicts = repeats(corpus, only)
        is_long = np.diff(corpus.starts)[copies.sentences] >= LONG
        by_layer = {layer: distinct_numbers(found.copies.texts) for layer, found in conflicts.items()}
        sharing = _sharing(corpus, only, copies, is_long)
        return Duplicates(
            sentences=_distinct(copies.texts),
            long=_distinct(copies.texts[is_long]),
            copies=len(copies.texts),
            conflicting=_distinct(np.concatenate([copies.texts[:0], *by_layer.values()])),
            conflicting_by_layer={layer: len(texts) for layer, texts in by_layer.items()},
            conflicts=_listed(corpus, copies, conflicts),
            **sharing._asdict(),
        )

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def _distinct(texts: Ints) -> int:
    return int(np.count_nonzero(np.bincount(texts)))


class _Sharing(NamedTuple):
    between_files: int
    files_involved: int
    overlaps: list[Overlap]


def _sharing(corpus: CorpusFile, only: metadata.Only, copies: Copies, is_long: Mask) -> _Sharing:
    if len(corpus.files) == 1 or not len(copies.texts):
        return _Sharing(0, 0, [])
    files = corpus.files_of_sentences()
    shared = copies.differing(files.codes[copies.sentences])
    texts, homes, is_long = copies.texts[shared], files.codes[copies.sentences[shared]], is_long[shared]
    sizes = np.bincount(files.codes[metadata.select(corpus, only)])
    involved = np.bincount(homes)
    chosen = np.argsort(-involved, kind="stable")[: min(np.count_nonzero(involved), MOST_FILES)].tolist()
    rows = {file: np.flatnonzero(homes == file) for file in chosen}
    overlaps = []
    for file, other in permutations(sorted(chosen), 2):
        both = rows[file][np.isin(texts[rows[file]], texts[rows[other]])]
        if len(both):
            names = files.values[file], files.values[other]
            long = int(is_long[both].sum())
            overlaps.append(Overlap(*names, sentences=len(both), long=long, share=len(both) / int(sizes[file])))
    overlaps.sort(key=lambda overlap: -overlap.share)
    return _Sharing(_distinct(texts), int(np.count_nonzero(involved)), overlaps)


def _listed(corpus: CorpusFile, copies: Copies, conflicts: dict[str, Conflicts]) -> list[ConflictingSentence]:
    """In the corpus's order."""
    if not conflicts:
        return []
    involved = copies.texts[np.isin(copies.texts, np.concatenate([found.copies.texts for found in conflicts.values()]))]
    texts = involved[np.sort(np.unique(involved, return_index=True)[1])[:_MOST_LISTED]]
    layers, pairs = defaultdict(list), dict[int, list[int]]()
    for layer, ((sentences, own), keys) in conflicts.items():
        for text in np.intersect1d(own, texts).tolist():
            layers[text].append(layer)
            rows = np.flatnonzero(own == text)
            rival = rows[np.argmax(keys[rows] != keys[rows[0]])]
            pairs.setdefault(text, corpus.starts[sentences[[rows[0], rival]]].tolist())
    starts = [start for pair in pairs.values() for start in pair]
    spelt, places = {}, {}
    for start, sentence, _, line in sentences_at(corpus, starts):
        spelt[start], places[start] = sentence.text, CopyPlace(sentence.file, line, sentence.id)
    times = np.bincount(involved)
    return [
        ConflictingSentence(
            text=spelt[pairs[text][0]],
            copies=int(times[text]),
            layers=layers[text],
            places=[places[start] for start in pairs[text]],
        )
        for text in texts.tolist()
    ]


def twin_files(corpus: CorpusFile) -> tuple[str, str] | None:
    """Two files that begin with the same text, however it is divided into words, as two parsers' outputs do."""
    if not 1 < len(corpus.files) <= MOST_FILES:
        return None
    by_opening, start = dict[str, str](), 0
    for file, words in corpus.files_of_sentences().totals(np.diff(corpus.starts)).items():
        first_words = corpus.in_chunks(range(start, start + min(words, _OPENING)))
        opening = "".join(form for chunk, own in first_words for form in chunk.layer("form").take(own).tolist())
        if len(opening) >= _OPENING and (twin := by_opening.setdefault(opening[:_OPENING], file)) != file:
            return twin, file
        start += words
    return None

"""Finds the sentences that a corpus has more than once, and the layers in which their copies differ.

Two sentences are the same if they have the same words, spelt alike. They are told apart by hashes of 64 bits.
"""

from __future__ import annotations

from functools import lru_cache, partial
from typing import NamedTuple
from zlib import crc32

import numpy as np

from corpusqa.core.model import ANALYSIS_FIELDS, NO_HEAD, Column, Ints, Mask, starts_of
from corpusqa.store.corpus import metadata
from corpusqa.store.corpus.file import Chunk, CorpusFile
from corpusqa.store.corpus.trees import tree_columns_in

BRACKETS = "brackets"
# Any other column may hold offsets, ids or comments, in which two copies differ for good reason.
_COMPARED = ("pos", "lemma", "morph", "tag", "function", "head", "chunk", "ner")
_ODD = np.uint64(0x9E3779B97F4A7C15)


class Copies(NamedTuple):
    """Sentences by their numbers, in order. Those with the same text have the same number in `texts`."""

    sentences: Ints
    texts: Ints

    def take(self, rows: Ints | Mask) -> Copies:
        return Copies(self.sentences[rows], self.texts[rows])

    def differing(self, keys: Ints) -> Mask:
        """The copies of each text whose copies do not all have the same key."""
        one = np.zeros(self.texts.max(initial=0) + 1, keys.dtype)
        one[self.texts] = keys
        differs = np.zeros(len(one), np.bool_)
        differs[self.texts[keys != one[self.texts]]] = True
        return differs[self.texts]


class Conflicts(NamedTuple):
    """The texts whose copies differ in one layer. A copy without that layer contradicts no other."""

    copies: Copies
    annotations: Ints  # A hash for each copy.


class Repeats(NamedTuple):
    copies: Copies
    conflicts: dict[str, Conflicts]  # By layer.


def repeats(corpus: CorpusFile, only: metadata.Only) -> Repeats:
    layers = [layer for layer in _COMPARED if layer in corpus.layers]
    if corpus.nodes:
        layers.append(BRACKETS)
    copies, annotation_keys = _copies(corpus, only, layers)
    return Repeats(copies, _conflicts(corpus, copies.take(copies.differing(annotation_keys)), layers))


def _copies(corpus: CorpusFile, only: metadata.Only, layers: list[str]) -> tuple[Copies, Ints]:
    """With a hash of each one's annotation. There may be ten million sentences, so few arrays are held at once."""
    numbers = np.empty(corpus.sentences, np.int32)
    texts, annotations = np.empty((2, corpus.sentences), np.uint64)
    end = 0
    for part in corpus.each_chunk(partial(_summaries, only, layers)):
        rows = slice(end, end := end + len(part[0]))
        numbers[rows], texts[rows], annotations[rows] = part
    repeated = _repeated(texts[:end])
    if not len(repeated):
        return Copies(numbers[:0], numbers[:0]), annotations[:0]
    places = np.minimum(repeated.searchsorted(texts[:end]).astype(np.int32), len(repeated) - 1)
    is_copy = repeated[places] == texts[:end]
    return Copies(numbers[:end][is_copy], places[is_copy]), annotations[:end][is_copy]


def _repeated(keys: Ints) -> Ints:
    """Those that occur more than once, in order."""
    ordered = np.sort(keys)
    is_like_last = np.append(False, ordered[1:] == ordered[:-1])
    return np.asarray(ordered[1:][is_like_last[1:] & ~is_like_last[:-1]])


def _summaries(only: metadata.Only, layers: list[str], chunk: Chunk) -> tuple[Ints, Ints, Ints]:
    """For each chosen sentence: its number, a hash of its words, and one of all its annotation."""
    analyses = chunk.column("words", "analysis")
    annotation = analyses.astype(np.uint64)
    for layer in layers:
        if layer not in ANALYSIS_FIELDS:
            annotation = annotation * _ODD + _word_keys(chunk, layer)
    forms = chunk.corpus.spelling("form").codes.take(analyses).astype(np.uint64) + np.uint64(1)
    texts, annotations = _sentence_keys(chunk, [forms, annotation])
    chosen = metadata.select_in(chunk, only)
    return chunk.numbers[chosen], texts[chosen], annotations[chosen]


def _conflicts(corpus: CorpusFile, copies: Copies, layers: list[str]) -> dict[str, Conflicts]:
    keys = np.zeros((len(layers), len(copies.sentences)), np.uint64)
    homes = corpus.chunk_starts[:, 1].searchsorted(copies.sentences, "right") - 1
    blanks = {layer: _blank_code(corpus, layer) for layer in layers if layer in ANALYSIS_FIELDS and len(homes)}
    for id in np.unique(homes).tolist():
        chunk, rows = corpus.chunk(id), slice(*homes.searchsorted([id, id + 1]))
        word_keys = [
            _analysis_keys(chunk, layer, blank=blanks[layer]) if layer in blanks else _word_keys(chunk, layer)
            for layer in layers
        ]
        for own, of_chunk in zip(keys, _sentence_keys(chunk, word_keys), strict=True):
            own[rows] = of_chunk[copies.sentences[rows] - chunk.first_sentence]
    found = {}
    for layer, own in zip(layers, keys, strict=True):
        annotated = np.flatnonzero(own)
        differing = annotated[copies.take(annotated).differing(own[annotated])]
        if len(differing):
            found[layer] = Conflicts(copies.take(differing), own[differing])
    return found


def _blank_code(corpus: CorpusFile, layer: str) -> int:
    """That of the empty value in the lexicon, or -1."""
    values = corpus.spelling(layer)
    return values.index("") if "" in values else -1


def _analysis_keys(chunk: Chunk, layer: str, *, blank: int) -> Ints:
    """As `_word_keys`, for a layer whose values the lexicon has numbered already."""
    codes = chunk.corpus.spelling(layer).codes.take(chunk.column("words", "analysis"))
    return np.where(codes == blank, 0, codes.astype(np.int64) + 1).astype(np.uint64)


def _word_keys(chunk: Chunk, layer: str) -> Ints:
    """A number for each word's value, which is the same in every chunk. No value is 0."""
    if layer == "head":
        return np.asarray(chunk.column("words", "head") - NO_HEAD, np.uint64)
    if layer != BRACKETS:
        return _checksums(chunk.spelt(layer))
    keys = np.zeros(chunk.sizes["words"], np.uint64)  # Each word has the constituents that begin with it.
    if chunk.sizes["nodes"]:
        firsts, ends, labels = tree_columns_in(chunk).spans
        np.add.at(keys, firsts, (_checksums(labels) + np.uint64(1)) * _weights(ends - firsts) >> np.uint64(8))
    return keys


def _checksums(column: Column[str]) -> Ints:
    return np.fromiter(map(crc32, map(str.encode, column.values)), np.uint64)[column.codes]


def _sentence_keys(chunk: Chunk, word_keys: list[Ints]) -> list[Ints]:
    """Sums in which each place in a sentence has a random weight. They are 0 where all the words' keys are."""
    lengths = chunk.column("sentences", "length")
    starts = starts_of(lengths)[:-1]
    weights = _weights(np.arange(chunk.sizes["words"]) - np.repeat(starts, lengths))
    return [np.add.reduceat(keys * weights, starts) for keys in word_keys]


def _weights(places: Ints) -> Ints:
    return _random_odd_numbers(int(places.max(initial=0)).bit_length()).take(places)


@lru_cache(8)
def _random_odd_numbers(bits: int) -> Ints:
    """A longer series begins with a shorter one."""
    return np.random.PCG64(0).random_raw(1 << bits) | np.uint64(1)

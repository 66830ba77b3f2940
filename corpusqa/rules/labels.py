"""The labels that a corpus uses, and the words whose labels are outside an inventory."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from functools import partial
from typing import NamedTuple, TypeAlias

import numpy as np

from corpusqa.core.errors import CorpusqaError, unknown
from corpusqa.core.model import ANALYSIS_FIELDS, NO_FEATURES, Column, Ints
from corpusqa.query.window import Window, followed
from corpusqa.store.corpus.file import CorpusFile

Labels: TypeAlias = Mapping[str, Set[str]]  # By layer, or by the name of a feature.
CONSTITUENT = "constituent"
_CLOSED_LAYERS = ("pos", "tag", "function")


class LabelUse(NamedTuple):
    word: int  # In its window. For a constituent, the first word.
    layer: str
    label: str


def labels_in(corpus: CorpusFile) -> dict[str, set[str]]:
    """Tags, functions, the values of each feature, and the labels of constituents."""
    found = defaultdict(set)
    for source in _sources(corpus):
        if source in ANALYSIS_FIELDS:
            values = set(corpus.lexicon.columns[source].values)
        else:
            columns = (_column(Window(chunk), source).compact() for chunk in corpus.chunks())
            values = {value for column in columns for value in column.values}
        for value in values:
            for layer, label in _labels_of(corpus, source, value):
                found[layer].add(label)
    return dict(found)


def is_feature(name: str) -> bool:
    """Layers are named in small letters."""
    return not name.islower()


def layer_for(corpus: CorpusFile, typed: str) -> str:
    """The name under which an inventory has a layer or a feature that somebody typed."""
    features = {*corpus.scheme.feature_values, *corpus.scheme.feature_names(corpus.lexicon.columns["morph"].values)}
    if typed in features or typed == CONSTITUENT:
        return typed
    try:
        if (layer := corpus.layer_named(typed)) not in ("morph", "head"):
            return layer
    except CorpusqaError:
        pass
    raise unknown(
        "layer of labels, or feature, named", typed, [*(set(_sources(corpus)) - {"morph"}), *sorted(features)]
    )


class Inventory:
    """It says nothing of a layer that it lacks. But if it `is_whole`, any other feature is outside it too."""

    def __init__(self, corpus: CorpusFile, allowed: Labels, is_whole: bool = False) -> None:
        self._corpus, self._allowed = corpus, allowed
        layers = {*corpus.layers, *_CLOSED_LAYERS, CONSTITUENT}
        names_features = not layers.issuperset(allowed)
        self._has_all_features = is_whole and names_features
        present = {*corpus.layers, *_sources(corpus)}
        self._sources = sorted(present & {*allowed, *(["morph"] if names_features else [])})
        self._strangers: dict[tuple[str, str], list[tuple[str, str]]] = {}
        # In the lexicon, it is settled once for all words.
        self._in_lexicon = {
            source: corpus.lexicon.columns[source].where(partial(self._outside, source))
            for source in self._sources
            if source in ANALYSIS_FIELDS
        }

    def _outside(self, source: str, value: str) -> list[tuple[str, str]]:
        if (source, value) not in self._strangers:
            is_closed = source == "morph" and self._has_all_features
            self._strangers[source, value] = [
                (layer, label)
                for layer, label in _labels_of(self._corpus, source, value)
                if (is_closed or layer in self._allowed) and label not in self._allowed.get(layer, ())
            ]
        return self._strangers[source, value]

    def uses_outside(self, window: Window) -> Iterator[LabelUse]:
        for source in self._sources:
            yield from self._uses(window, source)

    def _uses(self, window: Window, source: str) -> Iterator[LabelUse]:
        if source not in self._in_lexicon:
            rows = np.flatnonzero(_column(window, source).where(partial(self._outside, source)))
        elif self._in_lexicon[source].any():
            rows = np.flatnonzero(self._in_lexicon[source][window.column("words", "analysis")])
        else:
            return
        if len(rows):
            words = _first_words(window)[rows] if source == CONSTITUENT else rows
            for word, value in zip(words.tolist(), _column(window, source).take(rows).tolist(), strict=True):
                yield from (LabelUse(word, *stranger) for stranger in self._outside(source, value))


def _sources(corpus: CorpusFile) -> list[str]:
    of_words = [layer for layer in (*_CLOSED_LAYERS, "morph") if layer in corpus.layers]
    return [*of_words, CONSTITUENT] if corpus.nodes else of_words


def _column(window: Window, source: str) -> Column[str]:
    column: Column[str] = window.column("nodes", "label") if source == CONSTITUENT else window.chunk.layer(source)
    return column


def _labels_of(corpus: CorpusFile, source: str, value: str) -> list[tuple[str, str]]:
    """Each choice that was left open counts."""
    if source != "morph":
        return [(source, label) for label in corpus.scheme.options(source, value)]
    features = corpus.scheme.all_features(value)
    return [(name, label) for name, labels in features.items() for label in labels if label not in ("", NO_FEATURES)]


def _first_words(window: Window) -> Ints:
    """Of each constituent. For one without words, that of its sentence."""
    sizes, parents = window.column("sentences", "nodes"), window.parents("nodes")
    firsts = np.full(len(parents) + 1, window.size)
    words, above = np.arange(window.size), window.parents("words")
    for _ in range(sizes.max()):
        np.minimum.at(firsts, above, words)
        words, above = words[above >= 0], followed(parents, above[above >= 0])
    return np.where(firsts[:-1] < window.size, firsts[:-1], np.repeat(window.starts[:-1], sizes))

"""What a second annotation of the same text, or a lexicon, has against a word's value."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from corpusqa.compare.alignment import align
from corpusqa.compare.releases import Releases
from corpusqa.compare.words import ROOT, UNATTACHED, Words
from corpusqa.errors import CorpusqaError
from corpusqa.figures import layer_name, percent
from corpusqa.model import Column, Floats, Ints, Mask
from corpusqa.store.corpus_file import CorpusFile
from corpusqa.suspects.error_model import layers_of
from corpusqa.suspects.passage import Passage
from corpusqa.suspects.tallies import find

if TYPE_CHECKING:
    from corpusqa.ambiguity.allowed import Allowed

_LEAST_AGREEMENT = 0.5
_CONVENTION = 10  # So many words, and most of those with a value, that differ alike show another guideline.


class Differences(NamedTuple):
    compared: Mask  # Over the whole corpus.
    positions: Ints
    values: Column[str]


@dataclass
class Second:
    name: str
    layers: dict[str, Differences] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    @staticmethod
    def of(corpus: CorpusFile, other: CorpusFile, name: str) -> Second:
        ours, theirs = Words.of(corpus), Words.of(other)
        if ours.tokens.text == theirs.tokens.text:
            partners = align(ours, theirs)
        elif (releases := Releases(ours, theirs)).partners:
            ours, theirs, partners = releases.aligned()
        else:
            raise CorpusqaError(
                f"{name} has no sentence of this corpus.", "--second takes the same text, annotated anew."
            )
        second, positions = Second(name), np.arange(corpus.words)[ours.rows]
        if (share := np.count_nonzero(partners >= 0) / corpus.words) < 0.95:
            second.notes.append(f"{name} has {percent(share)} of the corpus's words.")
        for layer in layers_of(corpus):
            if layer in other.layers:
                second._compare(layer, *_pairs(ours, theirs, partners, layer), positions, corpus.words)
        return second

    def _compare(self, layer: str, given: Column[str], others: Column[str], positions: Ints, size: int) -> None:
        both = Column.concat([given, others])
        left, right = both.codes[: len(given)], both.codes[len(given) :]
        compared = given.where(bool) & others.where(bool)
        differing = np.flatnonzero(compared & (left != right))
        if not compared.any() or len(differing) > (1 - _LEAST_AGREEMENT) * compared.sum():
            self.notes.append(f"{self.name} seldom has the same {layer_name(layer)}, so it is not used for that.")
            return
        if layer != "head":
            pairs, sizes = (
                list(zip(left[differing].tolist(), right[differing].tolist(), strict=True)),
                np.bincount(left),
            )
            usual = {pair for pair, n in Counter(pairs).items() if n >= _CONVENTION and 2 * n > sizes[pair[0]]}
            compared[differing] = [pair not in usual for pair in pairs]
            differing = differing[compared[differing]]
        differing = differing[np.argsort(positions[differing])]
        everywhere = np.zeros(size, np.bool_)
        everywhere[positions[compared]] = True
        # The last position is a sentinel, so that there is always one to search.
        self.layers[layer] = Differences(
            everywhere, np.append(positions[differing], size), others.take(differing).compact()
        )

    def verdicts(self, positions: Ints, layer: str) -> Floats:
        """1 where it differs, -1 where it agrees, and 0 where it does not say."""
        if layer not in self.layers:
            return np.zeros(len(positions))
        found = self.layers[layer]
        return 2.0 * find(found.positions, positions)[1] - found.compared[positions]

    def value(self, position: int, layer: str) -> str | None:
        """Its value, if that is another."""
        found = self.layers.get(layer)
        at = int(found.positions.searchsorted(position)) if found else 0
        return found.values[at] if found and found.positions[at] == position else None


def _pairs(ours: Words, theirs: Words, partners: Ints, layer: str) -> tuple[Column[str], Column[str]]:
    """Both values of each of our words. Their heads are given by our numbers."""
    if layer != "head":
        others = theirs.layer(layer)
        return ours.layer(layer), Column(
            [*others.values, ""], np.where(partners < 0, len(others.values), others.codes[partners])
        )
    back = np.full(len(theirs), UNATTACHED)
    back[partners[partners >= 0]] = np.flatnonzero(partners >= 0)
    heads = np.where(partners < 0, UNATTACHED, theirs.heads[partners])
    heads = np.where(heads >= 0, back[np.maximum(heads, 0)], heads)
    inside = (heads >= 0) & (ours.sentence_of_word[np.maximum(heads, 0)] == ours.sentence_of_word)
    numbers = np.where(inside, heads - ours.starts[ours.sentence_of_word] + 2, heads == ROOT)
    return ours.layer("head"), Column(["", *map(str, range(int(numbers.max())))], numbers)


class Refusals(NamedTuple):
    """For each layer, the analyses that a lexicon does not allow, with the values that it has for them."""

    name: str
    layers: dict[str, dict[int, list[str]]]

    @staticmethod
    def of(allowed: Allowed) -> Refusals:
        layers = {
            (allowed.tag_layer or layer) if layer == "pos" else layer: {
                row: allowed.alternatives(row, layer) for row in np.flatnonzero(refused).tolist()
            }
            for layer, refused in allowed.refused.items()
        }
        return Refusals(allowed.lexicon.name, layers)

    def against(self, passage: Passage, layer: str) -> Mask:
        return np.isin(passage.analyses, np.fromiter(self.layers.get(layer, ()), np.int64))

    def values(self, analysis: int, layer: str) -> list[str]:
        return self.layers.get(layer, {}).get(analysis, [])

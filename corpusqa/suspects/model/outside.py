"""What a second annotation of the same text, or a lexicon, has against a word's value."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from corpusqa.align.alignment import Alignment
from corpusqa.align.blocks import AlignedWords, Blocks
from corpusqa.align.text_index import TextIndex
from corpusqa.align.words import ROOT, UNATTACHED
from corpusqa.core.errors import CorpusqaError
from corpusqa.core.grouping import paired
from corpusqa.core.model import Column, Floats, Ints, Mask
from corpusqa.stats.figures import layer_name
from corpusqa.store.corpus.file import CorpusFile
from corpusqa.suspects.model.encoder_opinions import EncoderOpinions
from corpusqa.suspects.model.error_model import layers_of
from corpusqa.suspects.model.passage import Passage
from corpusqa.suspects.model.tallies import find

if TYPE_CHECKING:
    from corpusqa.ambiguity.allowed import Allowed

_LEAST_AGREEMENT = 0.5
_CONVENTION = 10  # If this many words differ in one way, and most words with that value do, the guidelines differ.


class Differences(NamedTuple):
    compared: Ints  # One bit for each word of the corpus.
    positions: Ints  # The last is past the corpus's end, so that there is always one to search.
    values: Column[str]


class _ComparedLayer(NamedTuple):
    """One layer in a stretch of text."""

    words: Ints
    counts: Counter[str]  # Of our values.
    differing: Ints
    given: Column[str]
    others: Column[str]


def _compare(corpus: CorpusFile, other: CorpusFile, blocks: Blocks) -> dict[str, _ComparedLayer]:
    words, found = blocks.aligned(corpus, other), {}
    positions = words.old.positions
    for layer in filter(other.layers.__contains__, layers_of(corpus)):
        given, others = words.old.layer(layer), _their_heads(words) if layer == "head" else _their_values(words, layer)
        compared = given.where(bool) & others.where(bool)
        ours, theirs = np.split(Column.concat([given, others]).codes, 2)
        differs = compared & (ours != theirs)
        found[layer] = _ComparedLayer(
            words=positions[compared].astype(np.uint32),
            counts=Counter(given.totals(compared.astype(np.int64))),
            differing=positions[differs],
            given=given.take(differs).compact(),
            others=others.take(differs).compact(),
        )
    return found


@dataclass
class Second:
    name: str
    layers: dict[str, Differences] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    @staticmethod
    def of(corpus: CorpusFile, other: CorpusFile, name: str) -> Second:
        second, blocks = Second(name), Alignment(TextIndex(corpus), TextIndex(other)).blocks
        if not len(blocks):
            cause = f"{name} has no sentence of this corpus."
            raise CorpusqaError(cause, "--second takes another annotation of the same text.")
        if (shared := len(blocks.sentences[0])) < corpus.sentences:
            second.notes.append(f"{name} has {shared:,} of the {corpus.sentences:,} sentences.")
        stretches = [blocks.take(stretch) for stretch in blocks.in_stretches(corpus)]
        parts = list(corpus.workers.map(partial(_compare, corpus, other), stretches, seconds=corpus.words * 0.5e-6))
        for layer in parts[0]:
            second._add(layer, [part[layer] for part in parts], corpus.words)
        return second

    def _add(self, layer: str, parts: list[_ComparedLayer], size: int) -> None:
        counts = sum((part.counts for part in parts), Counter[str]())
        differing = np.concatenate([part.differing for part in parts])
        if len(differing) >= (1 - _LEAST_AGREEMENT) * counts.total():
            self.notes.append(f"{self.name} seldom has the same {layer_name(layer)}, so it is not used for that.")
            return
        given, others = Column.concat([part.given for part in parts]), Column.concat([part.others for part in parts])
        usual = np.zeros(len(differing), np.bool_)
        if layer != "head":
            pairs = paired(given, others).codes
            alike = np.bincount(pairs)[pairs]
            usual = (alike >= _CONVENTION) & (2 * alike > given.numbers(counts.__getitem__))
        compared = np.zeros(size, np.bool_)
        for part in parts:
            compared[part.words] = True
        compared[differing[usual]] = False
        kept = np.flatnonzero(~usual)
        kept = kept[np.argsort(differing[kept])]
        bits = np.packbits(compared, bitorder="little")
        self.layers[layer] = Differences(bits, np.append(differing[kept], size), others.take(kept))

    def verdicts(self, positions: Ints, layer: str) -> Floats:
        """1 where it differs, -1 where it agrees, and 0 where it does not say."""
        if layer not in self.layers:
            return np.zeros(len(positions))
        found = self.layers[layer]
        compared = found.compared[positions >> 3] >> (positions & 7) & 1
        return np.where(find(found.positions, positions)[1], 1.0, -1.0 * compared)

    def value(self, position: int, layer: str) -> str | None:
        """Its value, if that is another."""
        if layer not in self.layers:
            return None
        found = self.layers[layer]
        at = int(found.positions.searchsorted(position))
        return found.values[at] if found.positions[at] == position else None


def _their_values(words: AlignedWords, layer: str) -> Column[str]:
    """For each of our words, its partner's value, or ""."""
    others, partners = words.new.layer(layer), words.partners
    return Column([*others.values, ""], np.where(partners < 0, len(others.values), others.codes[partners]))


def _their_heads(words: AlignedWords) -> Column[str]:
    """For each of our words, its partner's head as our sentence numbers it, or ""."""
    ours, theirs, partners = words.old, words.new, words.partners
    back = np.full(len(theirs), UNATTACHED)
    back[partners[partners >= 0]] = np.flatnonzero(partners >= 0)
    heads = np.where(partners < 0, UNATTACHED, theirs.heads[partners])
    heads = np.where(heads >= 0, back[np.maximum(heads, 0)], heads)
    inside = (heads >= 0) & (ours.sentence_of_word[np.maximum(heads, 0)] == ours.sentence_of_word)
    numbers = np.where(inside, heads - ours.starts[ours.sentence_of_word] + 2, heads == ROOT)
    return Column(["", *map(str, range(int(numbers.max())))], numbers)


class Refusals(NamedTuple):
    """For each layer, the analyses that a lexicon does not allow, with the values that it has for them."""

    name: str
    layers: dict[str, dict[int, list[str]]]

    @staticmethod
    def of(allowed: Allowed) -> Refusals:
        layers = {}
        for layer, refused in allowed.refused.items():
            ours = "tag" if layer == "pos" and allowed.tag_layer == "tag" else layer
            layers[ours] = {row: allowed.alternatives(row, layer) for row in np.flatnonzero(refused).tolist()}
        return Refusals(allowed.lexicon.name, layers)

    def against(self, passage: Passage, layer: str) -> Mask:
        return np.isin(passage.analyses, np.fromiter(self.layers.get(layer, ()), np.int64))

    def values(self, analysis: int, layer: str) -> list[str]:
        return self.layers.get(layer, {}).get(analysis, [])


class Outside(NamedTuple):
    """The sources of evidence besides the corpus itself."""

    second: Second | None = None
    lexicon: Refusals | None = None
    encoder: EncoderOpinions | None = None


NO_OUTSIDE = Outside()

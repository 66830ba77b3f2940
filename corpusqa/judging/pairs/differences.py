"""Finds the words that two annotations both have, and those of them on which they differ."""

import re
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from corpusqa.align.alignment import Alignment
from corpusqa.align.blocks import AlignedWords, Blocks
from corpusqa.align.passages import CommonWords
from corpusqa.align.words import ROOT, ChunkWords
from corpusqa.core.grouping import paired, subset
from corpusqa.core.model import NO_FEATURES, Column, Floats, Ints, Mask
from corpusqa.judging.arcs import NONE, Arc, arcs_in
from corpusqa.judging.kinds.kind import Kind, Values
from corpusqa.judging.kinds.layer_topic import LayerTopic
from corpusqa.judging.kinds.topic import Topic
from corpusqa.judging.pairs.leanings import leanings, strata_by
from corpusqa.judging.pairs.options import as_values_of, options_at

Change = tuple[str, str]  # What the first annotation has, and what the second has, in general terms.


class _ComparedStretch(NamedTuple):
    compared: Ints  # Positions in the first corpus.
    differing: Ints
    changes: Column[Change]
    odds: Floats


@dataclass(frozen=True)
class DifferingWords:
    """Where sentences are judged, the first word of a passage stands for it."""

    compared: Ints  # One bit for each word of the first corpus.
    positions: Ints  # Of the words that differ, in order. The other fields have a row for each.
    changes: Column[Change]
    strata: Ints

    @staticmethod
    def of(kind: Kind, ours: Topic, theirs: Topic, alignment: Alignment) -> "DifferingWords":
        """The alignment must have some block."""
        corpus, blocks = ours.corpus, alignment.blocks
        stretches = [blocks.take(stretch) for stretch in blocks.in_stretches(corpus)]
        compared, parts = np.zeros(corpus.words, np.bool_), []
        work = partial(_compare, kind, ours, theirs)
        for part in corpus.workers.map(work, stretches, seconds=corpus.words * 0.3e-6):
            compared[part.compared] = True
            parts.append(part._replace(compared=part.compared[:0].copy()))
        return DifferingWords(
            compared=np.packbits(compared, bitorder="little"),
            positions=np.concatenate([part.differing for part in parts]),
            changes=Column.concat([part.changes for part in parts]),
            strata=strata_by(np.concatenate([part.odds for part in parts])),
        )


def _compare(kind: Kind, ours: Topic, theirs: Topic, blocks: Blocks) -> _ComparedStretch:
    words = blocks.aligned(ours.corpus, theirs.corpus)
    if not (isinstance(ours, LayerTopic) and isinstance(theirs, LayerTopic)):
        return _compare_sets(kind, ours, theirs, words)
    partners = np.maximum(words.partners, 0)
    if kind.is_numbered:
        common = CommonWords(words)
        own, other = _heads(words.old, common.old), _heads(words.new, common.new)[partners]
        labels = Column.concat([_head_classes(words.old), _head_classes(words.new).take(partners)])
    else:
        labels = Column.concat([_labels(ours, words.old), _labels(theirs, words.new).take(partners)])
        own, other = np.split(np.where(labels.where(bool), labels.codes, -1), 2)
    compared = (words.partners >= 0) & (own >= 0) & (other >= 0)
    differing = np.flatnonzero(compared & (own != other))
    changes = paired(subset(labels, differing), subset(labels, differing + len(own)))
    forms = ours.corpus.lexicon.folded.codes[words.old.chunk.column("words", "analysis")]
    odds = leanings(forms, *np.split(labels.codes, 2), agreed=compared & (own == other), differing=differing)
    if kind.is_numbered:
        is_nearer = np.abs(own - common.old)[differing] <= np.abs(other - common.old)[differing]
        changes = paired(changes, Column([False, True], is_nearer.astype(np.int8))).map(_told_by_distance)
    if kind.column == "morph" and not kind.feature:
        changes = changes.map(_changed_features)
    return _ComparedStretch(words.old.positions[compared], words.old.positions[differing], changes=changes, odds=odds)


def _labels(topic: LayerTopic, words: ChunkWords) -> Column[str]:
    """Empty where the word has no value, or has a choice left open."""
    options = subset(topic.in_chunk(words.chunk), np.arange(len(words))).map(topic.options)
    return options.map(lambda values: values[0] if len(values) == 1 else "")


def _heads(words: ChunkWords, numbers: Ints) -> Ints:
    """As the passage numbers them. Negative where a word has no head, or one that its sentence lacks."""
    heads = words.heads
    return np.select([heads >= 0, heads == ROOT], [numbers[np.maximum(heads, 0)], 0], -1)


def _head_classes(words: ChunkWords) -> Column[str]:
    """Such as `VERB on the left`. A number would make every change a kind of its own."""
    heads, here = words.heads, np.arange(len(words))
    sides = Column(["on the left", "on the right"], (heads > here).astype(np.int8))
    classes = paired(words.layer("pos").take(np.maximum(heads, 0)), sides)
    names = classes.map(lambda pair: f"{pair[0] or 'a word'} {pair[1]}")
    return Column([*names.values, "the root"], np.where(heads == ROOT, len(names.values), names.codes))


def _told_by_distance(described: tuple[Change, bool]) -> Change:
    """Two heads of one class on one side, with whether the first is the nearer."""
    (own, other), is_nearer = described
    if own != other:
        return own, other
    return (f"nearer {own}", f"farther {other}") if is_nearer else (f"farther {own}", f"nearer {other}")


def _changed_features(morphs: Change) -> Change:
    """Those that only one side has."""
    ours, theirs = (set(re.split(r"[| ]+", morph)) - {NO_FEATURES} for morph in morphs)
    return "|".join(sorted(ours - theirs)) or NONE, "|".join(sorted(theirs - ours)) or NONE


def _changed_arcs(own: Values, other: Values) -> Change:
    """The labels of those that only one side has."""

    def labels(arcs: set[Arc]) -> str:
        return ", ".join(sorted({arc.relation for arc in arcs})) or NONE

    ours, theirs = arcs_in(own), arcs_in(other)
    return labels(ours - theirs), labels(theirs - ours)


def _compare_sets(kind: Kind, ours: Topic, theirs: Topic, words: AlignedWords) -> _ComparedStretch:
    common = CommonWords(words)
    if ours.of_sentences:
        own, other = (
            side.starts[bounds[:-1]] for side, bounds in zip((words.old, words.new), words.blocks.bounds, strict=True)
        )
    else:
        is_unit: Mask = ours.units(words.old.chunk) & theirs.units(words.new.chunk)[words.partners]
        own = np.flatnonzero(is_unit & (words.partners >= 0))
        other = words.partners[own]
    blocks = common.block_of(own).tolist()
    numberings = {block: common.numberings(block) for block in set(blocks)}
    places = words.old.positions[own], words.new.positions[other]

    def values(side: int, topic: Topic) -> list[Values]:
        asked = [(place, numberings[block][side]) for place, block in zip(places[side].tolist(), blocks, strict=True)]
        return [as_values_of(kind, options or ()) for options in options_at(kind, topic, asked)]

    pairs = list(zip(values(0, ours), values(1, theirs), strict=True))
    compared = np.array([all(pair) for pair in pairs], np.bool_)
    differing = [at for at, (first, second) in enumerate(pairs) if compared[at] and first != second]
    changes = Column.of(_changed_arcs(*pairs[at]) for at in differing)
    return _ComparedStretch(places[0][compared], places[0][differing], changes=changes, odds=np.zeros(len(differing)))

"""Counts what a system got right in one stretch of a gold standard's tags, lemmas and dependencies."""

from dataclasses import dataclass
from itertools import chain

import numpy as np

from corpusqa.align.blocks import Blocks
from corpusqa.align.words import UNATTACHED
from corpusqa.compare.dependencies import enhanced
from corpusqa.compare.dependencies.changes import disagreements, expanded, features_of, morph_pairs
from corpusqa.compare.dependencies.metrics import Annotated, Pairing
from corpusqa.compare.differences import grouped
from corpusqa.compare.scores import Items, LabelCounts
from corpusqa.compare.totals import StretchCounts
from corpusqa.compare.units import Units
from corpusqa.core.model import Ints, Mask, distinct_numbers

LAYERS = ("pos", "tag", "lemma", "morph", "head", "function")
CHANGED = "changed "  # Before a kind of difference, it names the sum of the words that have one.
GROUPS = ("ambiguous", "unambiguous", "unseen", "proper_noun", "punctuation")


@dataclass(frozen=True)
class StretchCounter:
    gold: Annotated
    system: Annotated
    layers: list[str]  # Those of LAYERS that are compared.
    others: list[str]  # Between releases, what else is.
    groups: dict[str, Ints]  # For each metric that is split, each gold analysis's place in GROUPS.

    def __call__(self, stretch: tuple[Blocks, Units]) -> StretchCounts:
        blocks, units = stretch
        pairing = Pairing(blocks, (self.gold, self.system))
        counts = {} if self.others else pairing.division_counts()
        tallies = {name: _by_label(pairing, name, units) for name in self.layers if name not in ("lemma", "head")}
        for metric, groups in self.groups.items():
            tallies[metric] = _by_ambiguity(pairing, metric, groups=groups, units=units)
        sums = {"loose": int(np.count_nonzero(~pairing.attached[0]))}
        plain = [name for name in self.layers + self.others if name != enhanced.LAYER]
        cases = disagreements(pairing, plain, between_releases=bool(self.others))
        if enhanced.LAYER in self.others:
            own, sums["echoes"] = enhanced.enhanced_changes(pairing)
            cases.append(own)
        if self.others:
            sums["revised"] = _revised(pairing, [*LAYERS, *self.others])
            sums |= {CHANGED + found.kind: len(distinct_numbers(found.starts)) for found in cases}
        found = grouped(pairing.gold.forms, pairing.gold.starts, cases)
        return StretchCounts(counts | pairing.word_counts(), tallies=tallies, disagreements=found, sums=sums)


def _by_ambiguity(pairing: Pairing, metric: str, groups: Ints, units: Units) -> LabelCounts:
    """The share of the gold words of each kind that the system got right."""
    sentences, codes = pairing.gold.sentence_of_word, groups[pairing.gold.chunk.column("words", "analysis")]
    every = Items(sentences, codes, pairing.attached[0] if metric in ("UAS", "LAS") else None)
    tally = LabelCounts.of(
        GROUPS, units, correct=Items(sentences, codes, pairing.right[metric]), gold=every, system=every
    )
    tally.tables = {"without_punctuation": np.sum([tally.tables[name] for name in GROUPS[:-1]], axis=0)} | tally.tables
    return tally


def _revised(pairing: Pairing, layers: list[str]) -> int:
    """The sentences that differ in their words, or in a layer that both releases have."""
    old, new = pairing.gold, pairing.system
    loose = (old.heads == UNATTACHED) & (new.heads[pairing.partners] == UNATTACHED)
    shared = [name for name in layers if pairing.has(name) and pairing.has(name, side=1)]
    same = [pairing.right["UAS"] | loose if name == "head" else pairing.same(name) for name in shared]
    untouched = np.logical_and.reduceat(np.all(same, axis=0), old.starts[:-1])
    return int(np.count_nonzero(~untouched | (np.diff(old.starts) != np.diff(new.starts))))


def _by_label(pairing: Pairing, layer: str, units: Units) -> LabelCounts:
    """Precision and recall. A relation is right only with the right head, as in LAS."""
    if layer == "morph":
        return _by_feature(pairing, units)
    parsed = layer == "function" and pairing.has("head")
    ours, theirs = pairing.layer("relation" if parsed else layer)
    right = pairing.right["LAS"] if parsed else pairing.same(layer)
    scored: tuple[Mask | None, Mask | None] = pairing.attached if parsed else (None, None)
    sentences = pairing.gold.sentence_of_word
    gold, system = Items(sentences, ours.codes, scored[0]), Items(pairing.homes, theirs.codes, scored[1])
    return LabelCounts.of(ours.values, units, correct=Items(sentences, ours.codes, right), gold=gold, system=system)


def _by_feature(pairing: Pairing, units: Units) -> LabelCounts:
    ours, theirs = pairing.layer("morph")
    index = {name: at for at, name in enumerate(dict.fromkeys(chain.from_iterable(map(features_of, ours.values))))}
    lists = [[index[feature] for feature in features_of(morph)] for morph in ours.values]
    words = np.flatnonzero(pairing.aligned)
    pairs, codes = morph_pairs(pairing, words)
    shared = [[index[feature] for feature in gold if feature in system] for gold, system in pairs]

    def items(sentences: Ints, features: list[list[int]], codes: Ints) -> Items:
        rows, found = expanded(features, codes)
        return Items(sentences[rows], found)

    correct = items(pairing.gold.sentence_of_word[words], shared, codes)
    gold, system = items(pairing.gold.sentence_of_word, lists, ours.codes), items(pairing.homes, lists, theirs.codes)
    return LabelCounts.of(list(index), units, correct=correct, gold=gold, system=system)

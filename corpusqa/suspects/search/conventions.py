"""Annotation that looks odd to the model, and is deliberate.

The model predicts values from spelling and surroundings. So it doubts nearly every word that is marked as a typo, and
every lemma that takes in a particle. Such a doubt says little. If the words that follow a convention are doubted ten
times as often as others, a doubt about one of them counts a tenth as much.

Conventions are found in the corpus. None is named here.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from unicodedata import category

import numpy as np

from corpusqa.core.grouping import paired
from corpusqa.core.model import Column, Floats, Ints, Mask
from corpusqa.suspects.model.choices import GIVEN, RIVAL
from corpusqa.suspects.model.error_model import ErrorModel
from corpusqa.suspects.model.labels import features_in
from corpusqa.suspects.model.passage import Passage

# Each pair is where a convention begins to count and where it counts in full. With a plain threshold, one edit could
# move many scores at once. The shares were set on treebanks that the weights are fitted on, and on English EWT.
_UNFORESEEN = 0.35, 0.55  # Of the words with a feature, those that the model would have without it.
_UNFORESEEN_FORMS = 2, 6
_GOVERNED = 0.5, 0.8  # Of the words with one kind of dependent, those that have a feature.
_BORROWED = 0.3, 0.6  # Of the dependents with one function, those that their head's lemma spells.
_SIGNED_LEMMAS = 5, 15
_RARE_FEATURE = 0.05  # Of the words, at most. A commoner feature is part of the ordinary inflection.
_CAUTION = 3  # Words that speak against, added to every count: a few words make no convention.
_MOST_DISCOUNT = 3.0  # Log odds.
_SPELT_OUT = 5.0  # For a lemma that spells its dependent, which no slip does by chance.
_SIGN_WEIGHT = 0.6  # A compound is explained less well by its sign than a phrasal verb by its particle.
_FIRM = 1.5  # From this discount, a suggestion leaves the feature alone.


@dataclass(frozen=True)
class Feature:
    """A feature that the word itself does not show: a mark for typos, or one that a dependent calls for."""

    name: str
    layer = "morph"

    def followers(self, passage: Passage) -> Mask:
        return passage.column("morph").where(lambda value: self.name in value and self.name in features_in(value))


@dataclass(frozen=True)
class Borrowing:
    """The lemma spells the dependent with this function, such as the particle of a verb."""

    function: str
    layer = "lemma"

    def followers(self, passage: Passage) -> Mask:
        found = np.zeros(passage.size, np.bool_)
        dependents = np.flatnonzero(passage.column("function").where(self.function.__eq__))
        found[passage.heads[_spelt_in_heads(passage, dependents)]] = True
        return found


@dataclass(frozen=True)
class Sign:
    """The lemma has a sign that the form lacks, such as one between the parts of a compound."""

    sign: str
    layer = "lemma"

    def followers(self, passage: Passage) -> Mask:
        in_lemma, in_form = (passage.column(name).where(lambda text: self.sign in text) for name in ("lemma", "form"))
        return in_lemma & ~in_form


Convention = Feature | Borrowing | Sign


@dataclass(frozen=True)
class Conventions:
    discounts: list[tuple[Convention, dict[str, float]]] = field(default_factory=list)  # By layer, in log odds.

    @staticmethod
    def of(model: ErrorModel) -> Conventions:
        """Learnt from the words that the model learnt from, so they do not depend on what is asked for."""
        if not {"lemma", "morph"}.intersection(model.layers):
            return Conventions()
        part = Passage.around(model.corpus, model.positions)
        doubted = {
            layer: model.opinions[f"{layer}.wide"][:, GIVEN] < 0.5
            for layer in model.layers
            if f"{layer}.wide" in model.opinions
        }
        strengths: dict[Convention, float] = dict(_features(model, part))
        strengths.update(_borrowings(part))
        strengths.update(_signs(part, doubted.get("lemma")))
        followers = {own: own.followers(part) for own, strength in strengths.items() if strength > 0}
        ordinary = np.ones(part.size)  # How far each word follows no convention.
        for own, follows in followers.items():
            ordinary[follows] = np.minimum(ordinary[follows], 1 - strengths[own])
        usual = {layer: (ordinary @ doubts + 1) / (ordinary.sum() + 1) for layer, doubts in doubted.items()}
        discounts = []
        for own, follows in followers.items():
            layers = [own.layer] if isinstance(own, Sign) else doubted
            excess = {layer: excess_of(doubted[layer][follows], usual[layer]) for layer in layers}
            by_layer = {own.layer: _MOST_DISCOUNT} | excess  # A small corpus has no classifiers to measure it by.
            if isinstance(own, Borrowing):
                by_layer["lemma"] = _SPELT_OUT
            discounts.append((own, {layer: strengths[own] * discount for layer, discount in by_layer.items()}))
        return Conventions(discounts)

    def discount(self, passage: Passage, layer: str) -> Floats:
        """What to take off each word's log odds of being wrong."""
        found = np.zeros(passage.size)
        for convention, by_layer in self.discounts:
            if by_layer.get(layer):
                found = np.maximum(found, by_layer[layer] * convention.followers(passage))
        return found

    def keeping_marks(self, given: str, suggested: str) -> str:
        """A suggested set of features, with the deliberate ones of the given set put back."""
        marks = {
            own.name for own, by_layer in self.discounts if isinstance(own, Feature) and by_layer["morph"] >= _FIRM
        }
        own, others = features_in(given), features_in(suggested)
        if not (lost := marks.intersection(own).difference(others)):
            return suggested
        others |= {name: own[name] for name in lost}
        if others == own:
            return given
        return "|".join(f"{name}={others[name]}" for name in sorted(others, key=str.lower))


def excess_of(doubted: Mask, usual: float) -> float:
    """The logarithm of how many times as often these are doubted as ordinary ones."""
    share = (np.count_nonzero(doubted) + _CAUTION * usual) / (len(doubted) + _CAUTION)
    return float(np.clip(np.log(share / usual), 0, _MOST_DISCOUNT))


def _ramp(value: float, ends: tuple[float, float]) -> float:
    return float(np.interp(value, ends, (0, 1)))


def _kinds(column: Column[str], words: Mask) -> int:
    return len(np.unique(column.codes[words]))


def _features(model: ErrorModel, part: Passage) -> Iterator[tuple[Feature, float]]:
    sizes = Counter[str]()
    for value, words in part.column("morph").totals(np.ones(part.size, np.int8)).items():
        sizes.update(dict.fromkeys(features_in(value), words))
    attached = np.flatnonzero(part.heads < part.size)
    arcs = np.unique(part.heads[attached] << 24 | part.column("function").codes[attached])
    heads, functions = arcs >> 24, arcs & (1 << 24) - 1
    dropped = _dropped_features(model, part)
    for name in sorted(name for name, words in sizes.items() if words <= _RARE_FEATURE * part.size):
        having = Feature(name).followers(part)
        unforeseen = having & dropped.where(name.__eq__)
        as_mark = _ramp(unforeseen.sum() / (sizes[name] + _CAUTION), _UNFORESEEN)
        as_mark *= _ramp(_kinds(part.column("form"), unforeseen), _UNFORESEEN_FORMS)
        shares = np.bincount(functions, having[heads]) / (np.bincount(functions) + _CAUTION)
        yield Feature(name), max(as_mark, _ramp(shares.max(initial=0), _GOVERNED))


def _dropped_features(model: ErrorModel, part: Passage) -> Column[str]:
    """For each word, the feature that the model would rather leave out, or ""."""
    if "morph.wide" not in model.opinions:
        return Column([""], np.zeros(part.size, np.int8))
    opinions = model.opinions["morph.wide"]
    names = ["", *("" if value else feature for feature, value in model.labels["morph"].outputs)]
    return Column(names, np.where(opinions[:, GIVEN] < 0.5, opinions[:, RIVAL].astype(np.int64) + 1, 0))


def _spelt_in_heads(passage: Passage, dependents: Ints) -> Ints:
    """Those whose form is in their head's lemma, and not in their head's form."""
    dependents = dependents[passage.heads[dependents] < passage.size]
    forms, heads = passage.column("form"), passage.heads[dependents]
    of_heads = paired(forms.take(heads), passage.column("lemma").take(heads))
    adds = of_heads.where(lambda pair: pair[1].lower() not in pair[0])
    spelt = paired(forms.take(dependents[adds]), of_heads.take(adds))
    return dependents[adds][spelt.where(lambda pair: pair[0] in pair[1][1].lower() and pair[0] not in pair[1][0])]


def _borrowings(part: Passage) -> Iterator[tuple[Borrowing, float]]:
    functions, ones = part.column("function"), np.ones(part.size, np.int8)
    borrowed, sizes = _spelt_in_heads(part, part.words), functions.totals(ones)
    for function, words in sorted(functions.take(borrowed).totals(ones[borrowed]).items()):
        yield Borrowing(function), _ramp(words / (sizes[function] + _CAUTION), _BORROWED)


def _signs(part: Passage, doubted: Mask | None) -> Iterator[tuple[Sign, float]]:
    if doubted is None:
        return
    lemmas = part.column("lemma")
    uses = Counter(char for lemma in lemmas.take(doubted).compact().values for char in set(lemma) if _is_sign(char))
    for sign in sorted(sign for sign, times in uses.items() if times > _SIGNED_LEMMAS[0]):
        having = Sign(sign).followers(part)
        unforeseen = _ramp((having & doubted).sum() / (having.sum() + _CAUTION), _UNFORESEEN)
        yield Sign(sign), _SIGN_WEIGHT * unforeseen * _ramp(_kinds(lemmas, having & doubted), _SIGNED_LEMMAS)


def _is_sign(char: str) -> bool:
    """Many scripts write their vowels as combining marks, which are no signs."""
    return category(char)[0] not in "LM"

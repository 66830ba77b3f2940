"""The words that a question is about, divided into strata by what the counts show."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from corpusqa.ambiguity.spread import Spread
from corpusqa.ambiguity.tables import LayerAmbiguity
from corpusqa.errors import CorpusqaError
from corpusqa.judging.concepts import AMBIGUOUS, PROPER, PUNCTUATION, UNAMBIGUOUS, Question, Stratum
from corpusqa.model import ANALYSIS_FIELDS, Column, Ints, Kind, Mask, fold
from corpusqa.stats.draws import MINIMUM_PER_STRATUM
from corpusqa.store import metadata
from corpusqa.store.corpus_file import CorpusFile

# How much more often than its size each stratum is drawn. The rates are mild on purpose:
# where errors turn out to be spread evenly, the variance is only about a tenth above uniform sampling's.
RATES = {"minority value": 1.8, "rare form": 1.6, "ambiguous form": 1.0, "the rest": 0.7}
_MINORITY, _RARE, _AMBIGUOUS, _REST = range(4)
_RARE_COUNT = 3
_STRAY_SHARE = 0.02  # One stray label does not make the other uses of a form risky.


class LayerFacts:
    """What the counts say about each word in one layer."""

    def __init__(self, corpus: CorpusFile, layer: str) -> None:
        self.corpus, self.layer = corpus, layer
        self.values = corpus.layer(layer)
        lexicon = corpus.lexicon
        # The unit is an analysis where the layer is part of it, and otherwise an analysis with a value.
        if layer in ANALYSIS_FIELDS:
            self.units, self._analyses = corpus.analyses, np.arange(len(lexicon))
            self._values, self._counts = lexicon.columns[layer], lexicon.counts
        else:
            values = _directions(corpus) if layer == "head" else self.values
            keys = corpus.analyses.astype(np.int64) * len(values.values) + values.codes
            pairs, self.units, self._counts = np.unique(keys, return_inverse=True, return_counts=True)
            self._analyses, self._values = (
                pairs // len(values.values),
                Column(values.values, pairs % len(values.values)),
            )
        self._forms = lexicon.folded.codes[self._analyses]
        self._spread = Spread.of(self._forms, self._values, self._counts.astype(np.float64))

    @cached_property
    def risks(self) -> Ints:
        """By unit."""
        spread = self._spread
        group = np.minimum(np.searchsorted(spread.groups, self._forms), len(spread.groups) - 1)
        commonest = self._values.codes[spread.rows[spread.starts[:-1]]]
        mixed = spread.commonest < (1 - _STRAY_SHARE) * spread.totals
        conditions = [self._values.codes != commonest[group], spread.totals[group] <= _RARE_COUNT, mixed[group]]
        if self.layer == "head":  # A distant head is a risk whatever the form.
            conditions[0] |= self._values.where(lambda side: side.startswith("far"))
        return np.select(conditions, [_MINORITY, _RARE, _AMBIGUOUS], _REST).astype(np.int8)

    @cached_property
    def ambiguous(self) -> Mask:
        """By unit, as the ambiguity table counts it."""
        lexicon = self.corpus.lexicon
        if self.layer in ANALYSIS_FIELDS:
            return LayerAmbiguity.of(lexicon, lexicon.counts, self.layer).analyses
        plain = lexicon.kinds[self._analyses] == Kind.PLAIN
        spread = Spread.of(self._forms, self._values, self._counts * plain.astype(np.float64))
        ambiguous: Mask = spread.is_ambiguous(self._forms) & plain
        return ambiguous

    def kind(self, word: int) -> str:
        kind = self.corpus.lexicon.kinds[self.corpus.analyses[word]]
        if kind != Kind.PLAIN:
            return PROPER if kind == Kind.PROPER else PUNCTUATION
        return AMBIGUOUS if self.ambiguous[self.units[word]] else UNAMBIGUOUS

    def values_of_form(self, word: int) -> list[str]:
        """The values that the corpus gives this word's form, commonest first. A head is no such value."""
        if self.layer == "head":
            return []
        spread = self._spread
        group = spread.groups.searchsorted(self._forms[self.units[word]])
        return self._values.take(spread.rows[spread.starts[group] : spread.starts[group + 1]]).tolist()


def _directions(corpus: CorpusFile) -> Column[str]:
    """Head numbers say nothing about a form. Where the head lies does."""
    heads = corpus.column("words", "head")
    offsets = heads - (np.arange(corpus.words) - np.repeat(corpus.starts[:-1], np.diff(corpus.starts)) + 1)
    codes = np.select([heads < 0, heads == 0, offsets < -3, offsets < 0, offsets <= 3], range(5), 5)
    return Column(["", "root", "far left", "left", "right", "far right"], codes)


@dataclass(frozen=True)
class Population:
    strata: list[Stratum]
    rates: list[float]
    members: list[Ints]  # For each stratum, its words.


def words_in(facts: LayerFacts, question: Question) -> Ints:
    corpus, lexicon = facts.corpus, facts.corpus.lexicon
    chosen = facts.values.where(bool)
    for layer in question.layers[1:]:
        chosen &= corpus.layer(layer).where(bool)
    if question.only:
        chosen &= metadata.words_of(corpus, metadata.select(corpus, question.only))
    if question.ambiguous or question.over_types:
        chosen &= facts.ambiguous[facts.units]
    if question.over_types:
        chosen &= lexicon.columns["form"].where(lambda form: form == form.lower())[corpus.analyses]
    if question.forms:
        wanted = set(map(fold, question.forms))
        chosen &= lexicon.folded.where(wanted.__contains__)[corpus.analyses]
        if absent := wanted - set(lexicon.folded.take(np.unique(corpus.analyses[chosen])).tolist()):
            cause = f"There is nothing to judge for: {', '.join(sorted(absent))}."
            raise CorpusqaError(
                cause, "Check the spelling with `corpusqa profile --form`, and give one form to each --form."
            )
    if not chosen.any():
        cause = f"The corpus has no {question.population} in the layer {question.layer}."
        raise CorpusqaError(cause, "Choose another layer, or draw from all words.")
    return np.flatnonzero(chosen)


def divisions(facts: LayerFacts, question: Question) -> Iterator[Population]:
    """The ways to divide the question's words, the finest first."""
    words = words_in(facts, question)
    folded, analyses = facts.corpus.lexicon.folded, facts.corpus.analyses
    if question.design == "risk":
        risks = facts.risks[facts.units[words]]
        if question.forms:
            yield _by_form(words, risks == _MINORITY, folded.take(analyses[words]))
        members = {name: found for risk, name in enumerate(RATES) if len(found := words[risks == risk])}
        strata = [Stratum(name, len(found)) for name, found in members.items()]
        yield Population(strata, [RATES[name] for name in members], list(members.values()))
    size = len(np.unique(folded.codes[analyses[words]])) if question.over_types else len(words)
    yield Population([Stratum("all", size)], [1.0], [words])


def stratify(facts: LayerFacts, question: Question, n: int | None) -> Population:
    """The finest division in which `n` draws reach every stratum."""
    for division in divisions(facts, question):
        if n is None or n >= sum(min(stratum.size, MINIMUM_PER_STRATUM) for stratum in division.strata):
            break
    return division


def _by_form(words: Ints, minority: Mask, forms: Column[str]) -> Population:
    """Each form gets a figure of its own, so draws go by the square root of its size."""
    population = Population([], [], [])
    keys = forms.codes.astype(np.int64) * 2 + minority
    for key in np.unique(keys).tolist():
        members, form = words[keys == key], forms.values[key // 2]
        population.strata.append(Stratum(f"{form}, {'minority' if key % 2 else 'commonest'} value", len(members), form))
        population.rates.append(len(members) ** -0.5)
        population.members.append(members)
    return population

"""Scores a corpus chunk by chunk, and keeps the most doubtful words of each."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import CHOICE, Floats, Ints, Mask
from corpusqa.parallel.threads import Progress
from corpusqa.store.corpus import metadata
from corpusqa.store.corpus.file import Chunk, CorpusFile
from corpusqa.suspects.model import weights
from corpusqa.suspects.model.error_model import ErrorModel, of_layer
from corpusqa.suspects.model.evidence import Evidence
from corpusqa.suspects.model.outside import NO_OUTSIDE, Outside
from corpusqa.suspects.model.passage import Passage
from corpusqa.suspects.model.scan import scan
from corpusqa.suspects.search.conventions import Conventions
from corpusqa.suspects.search.second_pass import in_two_passes
from corpusqa.suspects.search.suggestions import Suggester

# What a lexicon's refusal adds to the log odds. Set on French GSD, with the analyses of French Sequoia as the lexicon.
_REFUSED = {"pos": 1.0, "tag": 1.0, "lemma": 2.5, "morph": 1.5}
_MINORITY = -4.0  # The log odds of a form's value that is as common as its rival.
_SURE = -6.3  # Words of which all classifiers are this sure are not weighed at all.
DOUBTFUL = float(np.log(0.2 / 0.8))
ClassCounts = dict[tuple[str, str], tuple[int, int]]  # By layer and class: the words, and the doubtful ones.


class Candidate(NamedTuple):
    """A doubted value, before it is explained."""

    odds: float  # Logarithmic.
    position: int
    layer: str
    given: str
    suggested: str
    length: int = 1  # A constituent's words.
    reason: str = ""  # Where the source of the doubt has its own.
    contrasts: tuple[tuple[int, int], ...] = ()  # The position and length of words that show the usual way.
    context: str = ""  # The traits of a context in which the suggested value is the rule, if there is one.
    parse: tuple[tuple[str, int, int], ...] = ()  # A parser's tree of the sentence: label, start, end; parents first.

    @property
    def order(self) -> tuple[float, int, str, int]:
        return -self.odds, self.position, self.layer, self.length

    @property
    def subject(self) -> tuple[int, str, int, str]:
        """The value that is doubted. Two sources may doubt the same."""
        return self.position, self.layer, self.length, self.given


class Doubts(NamedTuple):
    candidates: list[Candidate]
    counts: ClassCounts


def best(candidates: Iterable[Candidate], top: int | None) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: candidate.order)[:top]


def judgeable(passage: Passage, layer: str) -> Mask:
    """A choice that the annotation left open is not an error."""
    if layer == "head":
        return passage.has(layer)
    return passage.column(layer).where(lambda value: value and CHOICE not in value)


@dataclass(frozen=True)
class Search:
    model: ErrorModel
    layers: list[str]
    top: int | None
    least: float = -np.inf  # Log odds.
    only: metadata.Only = field(default_factory=dict)
    outside: Outside = NO_OUTSIDE
    conventions: Conventions = field(default_factory=Conventions)
    others: ErrorModel | None = None  # For a second pass, where `model` has only the layers that are asked about.

    def run(self, corpus: CorpusFile, progress: Progress) -> Doubts:
        kept: list[Candidate] = []
        counts: ClassCounts = {}
        for done, found in enumerate(scan(corpus, self.in_chunk), start=1):
            progress(done, len(corpus.chunk_sizes))
            kept += found.candidates
            if self.top and len(kept) > 2 * self.top:
                kept = best(kept, self.top)
            for key, (words, doubtful) in found.counts.items():
                before = counts.get(key, (0, 0))
                counts[key] = before[0] + words, before[1] + doubtful
        return Doubts(best(kept, self.top), counts)

    def in_chunk(self, chunk: Chunk) -> Doubts:
        found, passage = Doubts([], {}), Passage.of(chunk)
        if self.only:
            passage = passage.take(np.flatnonzero(metadata.select_in(chunk, self.only)))
        if not passage.size:
            return found
        evidence = Evidence(self.model, passage)
        for layer in self.layers:
            odds, words = self.odds(evidence, layer), judgeable(passage, layer)
            classes = passage.column("function" if layer in ("function", "head") else "pos")
            doubtful = classes.totals((words & (odds >= DOUBTFUL)).astype(np.int64))
            for name, count in classes.totals(words.astype(np.int64)).items():
                found.counts[layer, name] = count, doubtful.get(name, 0)
            among = np.flatnonzero(words & (odds > self.least))
            found.candidates.extend(islice(self._doubted(evidence, layer, odds=odds, among=among), self.top))
        return found

    def odds(self, evidence: Evidence, layer: str) -> Floats:
        """The log odds that each word's value is wrong."""
        return (self._odds(evidence, layer) - self.conventions.discount(evidence.passage, layer)).round(4)

    def _odds(self, evidence: Evidence, layer: str) -> Floats:
        from_outside = self._outside_odds(evidence.passage, layer)
        if not self.model.has_classifiers(layer):
            return np.asarray(_odds_by_counts(evidence, layer) + from_outside)
        weighed = (evidence.signals[f"{layer}.mean"] > _SURE) | (from_outside >= 1)
        if self.others:
            odds = in_two_passes(evidence, self.others, layer, weighed=weighed, from_outside=from_outside)
        else:
            curves, words = weights.shipped("suspect_weights")["model"], np.flatnonzero(weighed)
            odds = np.full(evidence.passage.size, -np.inf)
            odds[words] = weights.log_odds(evidence.signals, curves, layer, words=words)
        if self.outside.encoder:
            odds = self.outside.encoder.odds(evidence, layer, odds, purpose="suspects")
        return np.asarray(odds + from_outside)

    def _outside_odds(self, passage: Passage, layer: str) -> Floats:
        """What a second annotation and a lexicon add."""
        (second, lexicon, _), odds = self.outside, np.zeros(passage.size)
        if second:
            curve = weights.shipped("risk_weights")["second"][weights.weighed_as(layer)]["differs"]
            odds += np.interp(second.verdicts(passage.positions, layer), *curve)
        if lexicon:
            odds[lexicon.against(passage, layer)] += _REFUSED.get(layer, 0)
        return odds

    def _doubted(self, evidence: Evidence, layer: str, *, odds: Floats, among: Ints) -> Iterable[Candidate]:
        suggester = Suggester(evidence, layer, self.outside, self.conventions)
        for word in among[np.argsort(-odds[among], kind="stable")].tolist():
            suggested = suggester.suggestion(word)
            # A whole list is for `check`, which must know a word before an edit elsewhere gives it a suggestion.
            if suggested or self.top is None:
                position = int(evidence.passage.positions[word])
                yield Candidate(float(odds[word]), position, layer, given=suggester.given(word), suggested=suggested)


def _odds_by_counts(evidence: Evidence, layer: str) -> Floats:
    """The curves lean on other layers, which a corpus may lack. The counts of the form itself are always there."""
    of_form = [name for name in of_layer(evidence.seen, layer) if "form" in name.partition(".")[2].split()]
    margin = np.max([evidence.signals[f"{name}: margin"] for name in of_form], axis=0, initial=-np.inf)
    by_curves = weights.log_odds(evidence.signals, weights.shipped("suspect_weights")["counts"], layer)
    return np.asarray(np.logaddexp(by_curves, margin + _MINORITY))

"""The probability that a word's value is wrong, for drawing more often where errors are likely."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Floats, Ints
from corpusqa.parallel.threads import map_in_threads
from corpusqa.store.corpus.file import CorpusFile
from corpusqa.suspects.model import weights
from corpusqa.suspects.model.encoder_opinions import EncoderOpinions
from corpusqa.suspects.model.error_model import ErrorModel
from corpusqa.suspects.model.evidence import Evidence
from corpusqa.suspects.model.labels import OTHER
from corpusqa.suspects.model.outside import Second
from corpusqa.suspects.model.passage import Passage
from corpusqa.suspects.model.tallies import find

# Log odds. The curves were fitted on two weak parsers, and would ignore a better one wherever the model is sure.
_LEAST_IF_DIFFERENT = -3.0
_ENCODER_SHARE = 0.8  # In what a word deserves, if its value is wrong.
WORDS_AT_ONCE = 20_000


def second_signals(second: Second, positions: Ints, layer: str, *, odds: Floats) -> dict[str, Floats]:
    own = second.verdicts(positions, layer)
    others = (second.verdicts(positions, name).clip(min=0) for name in second.layers if name != layer)
    elsewhere: Floats = sum(others, np.zeros(len(positions)))
    return {"risk": odds, "differs": own, "risk if it differs": odds * (own > 0), "other layers differ": elsewhere}


class Risks:
    """Of some words, in the order in which they were given. The work grows with the length of their sentences."""

    def __init__(self, corpus: CorpusFile, model: ErrorModel, positions: Ints, second: Second | None = None) -> None:
        self.model, self.second = model, second
        self.encoder: EncoderOpinions | None = None  # Of these sentences, or of some of them.
        self.passage = Passage.around(corpus, positions)
        self._positions, self._order = np.unique(positions, return_inverse=True)

    def covers(self, layer: str) -> bool:
        """False for a layer that is too small for a classifier, or that the model does not know."""
        return self.model.has_classifiers(layer)

    def wrong(self, layer: str) -> Floats:
        return self._in_pieces(partial(self._wrong, layer))

    def wrong_by_layer(self) -> dict[str, Floats]:
        """For each layer that it covers. They share their signals, which take most of the time."""
        layers = list(filter(self.covers, self.model.layers))

        def in_all(evidence: Evidence, words: Ints) -> Floats:
            return np.column_stack([self._wrong(layer, evidence, words) for layer in layers])

        return dict(zip(layers, self._in_pieces(in_all).T, strict=True)) if layers else {}

    def deserved(self, layer: str) -> LabelShares:
        """For `pos`, `tag`, `function` and `morph`. Named features come one by one, as in Case=Acc."""
        kept = {
            at: f"{key}={value}" if key else value
            for at, (key, value) in enumerate(self.model.labels[layer].outputs)
            if value not in ("", OTHER)
        }
        return LabelShares(list(kept.values()), self._in_pieces(partial(self._deserved, layer))[:, list(kept)])

    def missed(self, hits: Ints, layers: Sequence[str]) -> Floats:
        """Roughly the probability that a query which tests some layers, and found `hits`, should have found each word.

        A word must deserve labels that the hits have. If it has them already, something else must be wrong with it.
        """
        found = Passage.around(self.passage.corpus, hits)
        rows = found.positions.searchsorted(hits)
        wanted = {
            layer: np.unique(self.model.labels[layer].given(found.column(layer).take(rows)))
            for layer in layers
            if self.covers(layer) and layer not in ("lemma", "head")
        }
        return self._in_pieces(partial(self._missed, list(filter(self.covers, layers)), wanted))

    def _in_pieces(self, work: Callable[[Evidence, Ints], Floats]) -> Floats:
        """A word's signals take over a kilobyte, so only a few sentences have them at a time."""

        def on_piece(sentences: Ints) -> Floats:
            piece = self.passage.take(sentences)
            return work(Evidence(self.model, piece), np.flatnonzero(find(self._positions, piece.positions)[1]))

        starts = self.passage.starts[:-1]
        pieces = np.split(np.arange(len(starts)), np.flatnonzero(np.diff(starts // WORDS_AT_ONCE)) + 1)
        results = list(map_in_threads(on_piece, pieces, self.model.threads))
        return np.asarray(np.concatenate(results)[self._order])

    def _wrong(self, layer: str, evidence: Evidence, words: Ints) -> Floats:
        tables = weights.shipped("risk_weights")
        if self.encoder:
            odds = weights.log_odds(evidence.signals, tables["model"], layer)
            odds = self.encoder.odds(evidence, layer, odds, purpose="risks")[words]
        else:
            odds = weights.log_odds(evidence.signals, tables["model"], layer, words=words)
        if self.second and layer in self.second.layers:
            signals = second_signals(self.second, evidence.passage.positions[words], layer, odds=odds)
            odds = np.where(signals["differs"] == 0, odds, weights.log_odds(signals, tables["second"], layer))
            odds = np.where(signals["differs"] > 0, np.maximum(odds, _LEAST_IF_DIFFERENT), odds)
        return weights.probability(odds)

    def _deserved(self, layer: str, evidence: Evidence, words: Ints) -> Floats:
        name = f"{layer}.narrow"
        choices = self.model.labels[layer].choices(evidence.passage, self.model.templates[name])
        shares, given = self.model.classifiers[name].opinions(choices)[1][words], choices.given[words]
        if self.encoder:
            rows, read = find(self.encoder.positions, evidence.passage.positions[words])
            shares[read] += (
                _ENCODER_SHARE * self.encoder.trust("risks") * (self.encoder.shares[layer][rows[read]] - shares[read])
            )
        has = np.zeros((len(given), shares.shape[1] + 1), np.float32)
        np.put_along_axis(has, given, 1, axis=1)
        has, wrong = has[:, :-1], self._wrong(layer, evidence, words)[:, None]
        if given.shape[1] == 1:  # If the value is wrong, it is one of the others.
            shares = (shares + 1e-5) * (1 - has)
            shares /= shares.sum(axis=1, keepdims=True)
        return np.asarray((1 - wrong) * has + wrong * shares, np.float32)

    def _missed(self, layers: list[str], wanted: dict[str, Ints], evidence: Evidence, words: Ints) -> Floats:
        """`wanted` has the outputs that the hits have, for each layer of labels."""
        deserves, has, right = np.ones(len(words)), np.ones(len(words), np.bool_), np.ones(len(words))
        for layer, outputs in wanted.items():
            labels, shares = self.model.labels[layer], self._deserved(layer, evidence, words)
            shares *= np.isin(np.arange(shares.shape[1]), outputs)
            deserves *= np.add.reduceat(shares, labels.bounds[:-1], axis=1).prod(axis=1)
            has &= np.isin(labels.given(evidence.passage.column(layer).take(words)), outputs).all(axis=1)
        for layer in layers:
            right *= 1 - self._wrong(layer, evidence, words)
        return np.clip(np.where(has, deserves * (1 - right), deserves), 0, 1)


class LabelShares(NamedTuple):
    labels: list[str]
    shares: Floats  # Words by labels: the probability that the word deserves the label.

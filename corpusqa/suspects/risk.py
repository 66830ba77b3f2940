"""The probability that a word's value is wrong, for drawing more often where errors are likely."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from corpusqa.model import Floats, Ints
from corpusqa.store.corpus_file import CorpusFile
from corpusqa.suspects import weights
from corpusqa.suspects.error_model import ErrorModel
from corpusqa.suspects.evidence import Evidence
from corpusqa.suspects.labels import OTHER
from corpusqa.suspects.outside import Second
from corpusqa.suspects.passage import Passage

# Log odds. The curves were fitted on two weak parsers, and would ignore a better one wherever the model is sure.
_LEAST_IF_DIFFERENT = -3.0


def second_signals(second: Second, positions: Ints, layer: str, odds: Floats) -> dict[str, Floats]:
    differs = {name: second.verdicts(positions, name) for name in second.layers}
    own = second.verdicts(positions, layer)
    elsewhere = sum((1.0 * (each > 0) for name, each in differs.items() if name != layer), np.zeros(len(positions)))
    return {"risk": odds, "differs": own, "risk if it differs": odds * (own > 0), "other layers differ": elsewhere}


class Risks:
    """Of some words, in the order in which they were given. The work grows with the length of their sentences."""

    def __init__(self, corpus: CorpusFile, model: ErrorModel, positions: Ints, second: Second | None = None) -> None:
        self.model, self.second = model, second
        self.evidence = Evidence(model, Passage.around(corpus, positions))
        self._words = self.evidence.passage.positions.searchsorted(positions)

    def covers(self, layer: str) -> bool:
        """False for a layer that is too small for a classifier, or that the model does not know."""
        return self.model.has_classifiers(layer)

    def wrong(self, layer: str) -> Floats:
        tables = weights.shipped("risk_weights")
        odds = weights.log_odds(self.evidence.signals, tables["model"], layer, self._words)
        if self.second and layer in self.second.layers:
            signals = second_signals(self.second, self.evidence.passage.positions[self._words], layer, odds)
            odds = np.where(signals["differs"] == 0, odds, weights.log_odds(signals, tables["second"], layer))
            odds = np.where(signals["differs"] > 0, np.maximum(odds, _LEAST_IF_DIFFERENT), odds)
        return weights.probability(odds)

    def deserved(self, layer: str) -> LabelShares:
        """For `pos`, `tag`, `function` and `morph`. Named features come one by one, as in Case=Acc."""
        labels, passage, name = self.model.labels[layer], self.evidence.passage, f"{layer}.narrow"
        choices = labels.choices(passage, self.model.templates[name])
        shares, given = self.model.classifiers[name].opinions(choices)[1][self._words], choices.given[self._words]
        has = np.zeros((len(given), shares.shape[1] + 1), np.float32)
        np.put_along_axis(has, given, 1, axis=1)
        has, wrong = has[:, :-1], self.wrong(layer)[:, None]
        if given.shape[1] == 1:  # If the value is wrong, it is one of the others.
            shares = (shares + 1e-5) * (1 - has)
            shares /= shares.sum(axis=1, keepdims=True)
        kept = {
            at: f"{key}={value}" if key else value
            for at, (key, value) in enumerate(labels.outputs)
            if value not in ("", OTHER)
        }
        return LabelShares(list(kept.values()), ((1 - wrong) * has + wrong * shares)[:, list(kept)])


class LabelShares(NamedTuple):
    labels: list[str]
    shares: Floats  # Words by labels: the probability that the word deserves the label.

"""What a pretrained encoder makes of each word's values, and what that changes in the odds that they are wrong."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Floats, Ints
from corpusqa.suspects.model import ranker, weights
from corpusqa.suspects.model.choices import GIVEN, RIVAL, RIVAL_SHARE
from corpusqa.suspects.model.error_model import ErrorModel, doubts, of_layer
from corpusqa.suspects.model.evidence import Evidence, around, doubt_signals, margin_of, odds_against
from corpusqa.suspects.model.labels import Labels, features_in
from corpusqa.suspects.model.passage import Passage, script
from corpusqa.suspects.model.tallies import ContextTally, find

ENCODER, UNDER_HEAD = "encoder", "encoder under its head"  # The views, as in `function.encoder`.
LOWEST_ODDS = -9.0  # Logarithmic. The model without the encoder does not weigh words that it is sure of.
# From this strangeness on, the encoder is not used at all.
_UNKNOWN = 2.5
# How far it is trusted at some values of strangeness. The first is about the highest in the corpora fitted on.
_TRUST = {"risks": ([1.25, 1.7, _UNKNOWN], [1, 0.5, 0]), "suspects": ([1, 1.25, _UNKNOWN], [1, 0.4, 0])}
# Of a suspect's log odds. The curves have the rest: the two rank better together than either alone.
_RANKER_SHARE = 0.6
_RAREST = 0.15  # The share of the words on which strangeness is measured.
_SLACK = 0.02  # Keeps that ratio steady in a corpus that hardly anything gainsays.


class EncoderOpinions(NamedTuple):
    """A rival head is given as the distance to it, and 0 is no head. A rival with no share is none."""

    positions: Ints  # Of the words that were read, in order.
    views: dict[str, Floats]  # Words by the columns GIVEN, RIVAL_SHARE and RIVAL.
    labels: Mapping[str, Labels]
    doubts: dict[str, ContextTally]
    learnt: int  # The number of words that were learnt from.
    strangeness: float  # Of the language, to the encoder. For one that it knows, it is about 1 or less.
    shares: Mapping[str, Floats]  # For some layers, words by outputs.

    @staticmethod
    def of(training: Passage, views: Mapping[str, Floats], model: ErrorModel) -> EncoderOpinions:
        kept = {name: view.astype(np.float16) for name, view in views.items()}
        tallies: dict[str, ContextTally] = {}
        for name, view in kept.items():
            layer, _, way = name.partition(".")
            if way == ENCODER:
                tallies |= {key: ContextTally.of(*pair) for key, pair in doubts(training, layer, view).items()}
        return EncoderOpinions(
            training.positions,
            kept,
            model.labels,
            doubts=tallies,
            learnt=training.size,
            strangeness=_strangeness(training, kept, model),
            shares={},
        )

    @property
    def knows_the_language(self) -> bool:
        return self.strangeness < _UNKNOWN

    def trust(self, purpose: str) -> float:
        """From 0 to 1. `purpose` is `risks` or `suspects`."""
        return float(np.interp(self.strangeness, *_TRUST[purpose]))

    def with_more(self, parts: Sequence[tuple[Ints, Mapping[str, Floats]]]) -> EncoderOpinions:
        """Each part is the positions of further words, and the views of them."""
        positions = np.concatenate([self.positions, *(positions for positions, _ in parts)])
        order = np.argsort(positions)
        views = {
            name: np.concatenate([view, *(more[name] for _, more in parts)])[order] for name, view in self.views.items()
        }
        return self._replace(positions=positions[order], views=views)

    def on(self, passage: Passage) -> dict[str, Floats]:
        """The views of a passage. Words that were not read get an opinion with no rival."""
        rows, read = find(self.positions, passage.positions)
        silent = np.array([1, 0, -1], np.float32)
        return {name: np.where(read[:, None], view[rows], silent) for name, view in self.views.items()}

    def support(self, passage: Passage, word: int, layer: str, suggested: str) -> str:
        """What it has in common with a suggestion, in words, if it finds that likelier than all else together."""
        (row,), (read,) = find(self.positions, passage.positions[word : word + 1])
        for view in of_layer(self.views, layer).values():
            rival = int(view[row, RIVAL])
            if not read or view[row, RIVAL_SHARE] <= 0.5:
                continue
            if layer == "head":
                number = word + rival - passage.starts[passage.sentence[word]] + 1 if rival else 0
                if str(number) == suggested:
                    return f"“{passage.column('written')[word + rival]}” as its head" if rival else "no head"
                continue
            feature, value = self.labels[layer].outputs[rival]
            if feature and features_in(suggested).get(feature, "") == value:
                return f"{feature}={value}" if value else f"no {feature}"
            if layer == "lemma" and script(passage.column("form")[word], suggested) == value:
                return f"the lemma “{suggested}”"
            if not feature and suggested == value:
                return value
        return ""

    def signals(self, evidence: Evidence, layer: str, odds: Floats) -> dict[str, Floats]:
        """`odds` are the model's own for each word of the passage. Each name but `odds` begins with a layer."""
        passage, views = evidence.passage, self.on(evidence.passage)
        own, first = of_layer(views, layer), views[f"{layer}.{ENCODER}"]
        found = {"odds": np.maximum(odds, LOWEST_ODDS)}
        found |= {name: odds_against(view) for name, view in views.items()}
        found |= {f"{name}: margin": margin_of(view) for name, view in own.items()}
        found |= around(passage, layer, np.mean([margin_of(view) for view in own.values()], axis=0))
        found |= doubt_signals(passage, layer, first, tallies=self.doubts, learnt=self.learnt)
        found[f"{layer}.without encoder"] = evidence.signals[f"{layer}.mean"]
        found[f"{layer}.one rival"] = _same_rival(evidence, layer, first)
        found["form.uses"] = evidence.signals["form.form: same"]
        return found

    def odds(self, evidence: Evidence, layer: str, odds: Floats, *, purpose: str) -> Floats:
        """The model's log `odds`, revised for the words that were read."""
        if f"{layer}.{ENCODER}" not in self.views:
            return odds
        curves, trust = weights.shipped("encoder_weights")[purpose], self.trust(purpose)
        signals = self.signals(evidence, layer, odds)
        revised = signals["odds"]
        if weights.weighed_as(layer) in curves:
            revised = revised + trust * weights.log_odds(signals, curves, layer)
        if purpose == "suspects":
            table = weights.shipped("ranker_weights")["ranker"]
            inputs = ranker.signal_inputs(layer, own=evidence.signals, of_encoder=signals)
            inputs |= ranker.label_inputs(evidence.passage, table["labels"])
            share = trust * _RANKER_SHARE  # It was fitted only on languages that the encoder knows.
            revised = revised + share * (ranker.log_odds(inputs, table, layer) - revised)
        return np.where(find(self.positions, evidence.passage.positions)[1], revised, odds)


def _same_rival(evidence: Evidence, layer: str, opinion: Floats) -> Floats:
    """The share of the model's own classifiers that have the encoder's rival."""
    rivals = np.array([own[:, RIVAL] for own in of_layer(evidence.opinions, layer).values()], np.int64)
    if layer == "head":
        options = evidence.attachments()
        heads = np.append(options.to, 0)[np.where(rivals < 0, -1, options.rows[:-1] + rivals)]
        rivals = np.where(rivals < 0, 0, heads - evidence.passage.words)
    return np.asarray((rivals == opinion[:, RIVAL]).mean(axis=0, dtype=np.float32))


def _strangeness(training: Passage, views: Mapping[str, Floats], model: ErrorModel) -> float:
    """How many times as often it gainsays the corpus as the classifiers do that see only the words.

    Only rare forms count, since the classifiers know the common ones by heart.
    """
    layers = [layer for layer in model.layers if f"{layer}.narrow" in model.opinions]
    layers = [layer for layer in layers if layer not in ("lemma", "head")] or layers  # Those need other knowledge.
    their_words, our_words = _rarest(training), _rarest(Passage.around(model.corpus, model.positions))
    theirs = sum(_share_gainsaid(views[f"{layer}.{ENCODER}"][their_words]) for layer in layers)
    ours = sum(_share_gainsaid(model.opinions[f"{layer}.narrow"][our_words]) for layer in layers)
    return (theirs + _SLACK) / (ours + _SLACK)


def _rarest(passage: Passage) -> Ints:
    forms = passage.column("form").codes
    return np.argsort(np.bincount(forms)[forms], kind="stable")[: int(_RAREST * passage.size) + 1]


def _share_gainsaid(opinions: Floats) -> float:
    return float(np.mean(opinions[:, RIVAL_SHARE] > opinions[:, GIVEN]))

"""The small networks of all folds. Each word is judged by those that did not learn from it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Floats, Ints, starts_of
from corpusqa.parallel.threads import map_in_threads
from corpusqa.suspects.encoder import arcs, tagger
from corpusqa.suspects.encoder.network import Parameters
from corpusqa.suspects.model.choices import GIVEN, RIVAL, RIVAL_SHARE
from corpusqa.suspects.model.encoder_opinions import ENCODER, UNDER_HEAD
from corpusqa.suspects.model.error_model import ErrorModel
from corpusqa.suspects.model.labels import Labels
from corpusqa.suspects.model.passage import Passage, mixed

FOLDS = 3
_COMMON = 20  # Uses of a form.
_WORDS_AT_ONCE = 4096
Networks = dict[str, Parameters]  # Named as `tagger 0` is.


class Panel(NamedTuple):
    labels: Mapping[str, Labels]
    has_trees: bool
    common: Ints  # The hashes of the common forms.

    @staticmethod
    def of(model: ErrorModel, training: Passage) -> Panel:
        forms, counts = np.unique(training.trait("form")[:-1], return_counts=True)
        return Panel(model.labels, model.has_classifiers("head"), forms[counts >= _COMMON])

    @property
    def jobs(self) -> list[tuple[str, int]]:
        kinds = []
        if self.has_trees:
            kinds.append("arcs")
        if self.labels:
            kinds.append("tagger")
        return [(kind, fold) for kind in kinds for fold in range(FOLDS)]

    @property
    def views(self) -> list[str]:
        names = [f"{layer}.{ENCODER}" for layer in self.labels]
        if self.has_trees:
            names.append(f"head.{ENCODER}")
        if self.has_trees and "function" in self.labels:
            names.append(f"function.{UNDER_HEAD}")
        return names

    def fit(self, passage: Passage, vectors: Ints, *, threads: int, advance: Callable[[float], None]) -> Networks:
        """`advance` is told each further share of the work."""
        word_folds, sentence_folds = self._word_folds(passage), _sentence_folds(passage)
        trees, given = self._trees(passage, vectors), self._given(passage)
        functions = len(self.labels["function"].outputs) if "function" in self.labels else 1

        def on_step(share: float) -> None:
            advance(share / len(self.jobs))

        def fitted(job: tuple[str, int]) -> Parameters:
            kind, fold = job
            if kind == "arcs":
                return arcs.fit(trees, functions, sentences=np.flatnonzero(sentence_folds != fold), advance=on_step)
            return tagger.fit(vectors, given, self._bounds, words=np.flatnonzero(word_folds != fold), advance=on_step)

        results = map_in_threads(fitted, self.jobs, threads)
        return {f"{kind} {fold}": result for (kind, fold), result in zip(self.jobs, results, strict=True)}

    def shares(self, networks: Networks, passage: Passage, vectors: Ints) -> dict[str, Floats]:
        """For each layer of labels: words by outputs."""
        if not self.labels:
            return {}
        found, folds, bounds = (
            np.empty((passage.size, self._bounds[-1]), np.float32),
            self._word_folds(passage),
            self._bounds,
        )
        for fold in range(FOLDS):
            words = np.flatnonzero(folds == fold)
            for some in np.array_split(words, len(words) // _WORDS_AT_ONCE + 1):
                found[some] = tagger.shares(networks[f"tagger {fold}"], vectors[some], bounds)
        return dict(zip(self.labels, np.split(found, self._firsts[1:-1], axis=1), strict=True))

    def opinions(self, networks: Networks, passage: Passage, vectors: Ints) -> dict[str, Floats]:
        """For each of the `views`, the columns GIVEN, RIVAL_SHARE and RIVAL."""
        found = {}
        for layer, shares in self.shares(networks, passage, vectors).items():
            labels = self.labels[layer]
            found[f"{layer}.{ENCODER}"] = opinion_from(
                shares, labels.given(passage.column(labels.column)), labels.bounds
            )
        if self.has_trees:
            found |= self._of_arcs(networks, passage, self._trees(passage, vectors))
        return {name: found[name] for name in self.views}

    def _of_arcs(self, networks: Networks, passage: Passage, trees: arcs.Trees) -> dict[str, Floats]:
        heads, functions = np.empty((2, passage.size, 3), np.float32)
        folds = _sentence_folds(passage)
        for fold in np.unique(folds).tolist():
            for seen in arcs.passes(networks[f"arcs {fold}"], trees, np.flatnonzero(folds == fold)):
                words = seen.batch.words
                heads[words] = _opinion_of_heads(seen)
                functions[words] = opinion_from(seen.function_shares, seen.batch.functions, seen.outputs)
        return {f"head.{ENCODER}": heads, f"function.{UNDER_HEAD}": functions}

    def _word_folds(self, passage: Passage) -> Ints:
        """All uses of a rare form are in one fold. Otherwise, an error that they share would vouch for itself."""
        forms = passage.trait("form")[:-1]
        by_form = (mixed(forms) >> np.uint64(32)).astype(np.int64) % FOLDS
        return np.where(np.isin(forms, self.common), _sentence_folds(passage)[passage.sentence], by_form)

    @property
    def _firsts(self) -> Ints:
        """Each layer's first output in the tagger, then the end of the last."""
        return starts_of(np.array([len(labels.outputs) for labels in self.labels.values()], np.int64))

    @property
    def _bounds(self) -> Ints:
        return np.cumsum([0, *(len(values) for labels in self.labels.values() for values in labels.values.values())])

    def _given(self, passage: Passage) -> Ints:
        """Words by the choices of all layers."""
        parts = [np.empty((passage.size, 0), np.int32)]
        for labels, first in zip(self.labels.values(), self._firsts.tolist(), strict=False):
            given = labels.given(passage.column(labels.column))
            parts.append(np.where(given < 0, -1, given + first))
        return np.concatenate(parts, axis=1)

    def _trees(self, passage: Passage, vectors: Ints) -> arcs.Trees:
        heads = np.where(passage.heads < passage.size, passage.heads, -1)
        heads = np.where(passage.numbered_heads == 0, passage.words, heads)
        functions = np.full(passage.size, -1)
        if "function" in self.labels:
            functions = self.labels["function"].given(passage.column("function"))[:, 0]
        return arcs.Trees(vectors, heads=heads, functions=functions, lengths=passage.lengths)


def _sentence_folds(passage: Passage) -> Ints:
    """By the words, so that the copies of a sentence are in one fold."""
    return (passage.keys >> np.uint64(32)).astype(np.int64) % FOLDS


def opinion_from(shares: Floats, given: Ints, bounds: Ints) -> Floats:
    """The share of all the given outputs together, and the best rival in the choice where they fare worst."""
    words = np.arange(len(shares))
    own = np.where(given >= 0, shares[words[:, None], given], 1)
    worst = np.where(given >= 0, own, 2).argmin(axis=1)
    outputs = np.arange(bounds[-1])
    is_rival = (outputs >= bounds[worst, None]) & (outputs < bounds[worst + 1, None])
    rivals = np.where(is_rival & (outputs != given[words, worst, None]), shares, 0)
    judged = (given >= 0).any(axis=1)
    found = np.empty((len(shares), 3), np.float32)
    found[:, GIVEN], found[:, RIVAL_SHARE] = own.prod(axis=1), rivals.max(axis=1) * judged
    found[:, RIVAL] = np.where(judged, rivals.argmax(axis=1), -1)
    return found


def _opinion_of_heads(seen: arcs.ArcPass) -> Floats:
    batch, size = seen.batch, len(seen.batch.words)
    shares = np.zeros((size, size), np.float32)
    shares[batch.dependent, batch.candidate] = seen.head_shares
    found = opinion_from(shares, np.where(batch.attached, seen.heads, -1)[:, None], np.array([0, size]))
    found[:, RIVAL] -= np.arange(size)
    return found

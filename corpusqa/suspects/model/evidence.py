"""What the model makes of each word of a passage, as named signals."""

from collections.abc import Mapping
from functools import cache, partial

import numpy as np

from corpusqa.core.grouping import paired
from corpusqa.core.model import Column, Floats, Ints, WordType, fold
from corpusqa.suspects.model.attachment import Attachments
from corpusqa.suspects.model.choices import GIVEN, RIVAL, RIVAL_SHARE
from corpusqa.suspects.model.error_model import ErrorModel, doubts, of_layer, value_codes
from corpusqa.suspects.model.labels import OTHER
from corpusqa.suspects.model.passage import Passage, apply_script, hashes, mixed, script_parts
from corpusqa.suspects.model.tallies import ContextTally, Seen, find

_SMALL = np.float32(0.001)
_CALM = -7.0  # The margin of a word that nothing speaks against.


def _log(counts: Ints) -> Floats:
    return np.log1p(counts, dtype=np.float32)


def _letters_changed(script: str) -> int:
    _, cut, ending = script_parts(script)
    return cut + len(ending)


def _word_signals(passage: Passage) -> dict[str, Floats]:
    return {
        "form.proper": (passage.kinds == WordType.PROPER).astype(np.float32),
        "form.punctuation": (passage.kinds == WordType.PUNCTUATION).astype(np.float32),
        "form.capital": passage.column("written").where(lambda form: form != form.lower()).astype(np.float32),
        "form.letters": _log(passage.column("written").numbers(len)),
        "form.sentence length": _log(passage.lengths[passage.sentence]),
    }


def _head_signals(passage: Passage) -> dict[str, Floats]:
    is_root = passage.heads == passage.size
    return {
        "head.distance": _log(np.where(is_root, 0, np.abs(passage.heads - passage.words))),
        "head.root": is_root.astype(np.float32),
        "head.dependents": _log(np.bincount(passage.heads, minlength=passage.size)[: passage.size]),
    }


def margin_of(opinion: Floats) -> Floats:
    """How much likelier a classifier finds the best other value, as a logarithm."""
    return np.log((opinion[:, RIVAL_SHARE] + _SMALL) / (opinion[:, GIVEN] + _SMALL))


def odds_against(opinion: Floats) -> Floats:
    return np.log((1 - opinion[:, GIVEN] + _SMALL) / (opinion[:, GIVEN] + _SMALL))


def around(passage: Passage, layer: str, margins: Floats) -> dict[str, Floats]:
    """Errors come in clusters, so doubts about the words nearby count too."""
    margin, doubt = np.append(margins, np.float32(_CALM)), 1 / (1 + np.exp(-margins))
    others = np.add.reduceat(doubt, passage.starts[:-1])[passage.sentence] - doubt
    found = {
        "mean": margins,
        "beside": np.maximum(margin[passage.path("prev")], margin[passage.path("next")])[:-1],
        "sentence": np.log(np.maximum(others, 0) / passage.lengths[passage.sentence] + 0.01, dtype=np.float32),
    }
    if "head" in passage.corpus.layers:
        below = np.full(len(margin), _CALM, np.float32)
        np.maximum.at(below, passage.heads, margins)
        found |= {"above": margin[passage.heads], "below": below[:-1]}
    return {f"{layer}.{name}": signal for name, signal in found.items()}


def doubt_signals(
    passage: Passage, layer: str, opinion: Floats, *, tallies: Mapping[str, ContextTally], learnt: int
) -> dict[str, Floats]:
    """How common a classifier's doubts are. `tallies` has those about the `learnt` words."""
    found: dict[str, Floats] = {}
    for name, (contexts, values) in doubts(passage, layer, opinion).items():
        calm = tallies[name].look_up(contexts, np.zeros_like(values))
        found[name] = _log(calm.total - calm.same) - _log(calm.total)
        if name.endswith("value"):
            found[f"{layer}.share"] = _log(calm.total) - _log(np.array(learnt))
            found[f"{layer}.same doubt"] = _log(tallies[name].look_up(contexts, values).same * (values > 0))
    return found


class Evidence:
    def __init__(self, model: ErrorModel, passage: Passage) -> None:
        self.model, self.passage = model, passage
        self._rows, self.learnt = find(model.positions, passage.positions)
        # Not cached properties: before Python 3.12, those let only one thread work at a time.
        self.attachments = cache(partial(Attachments, passage))
        self.opinions, self.seen = self._opinions(), self._seen()
        self.margins = {name: margin_of(opinion) for name, opinion in self.opinions.items()}
        self.signals = self._signals()

    def _opinions(self) -> dict[str, Floats]:
        found = {}
        for name, classifier in self.model.classifiers.items():
            found[name] = self.model.opinions[name][self._rows].astype(np.float32)
            if not self.learnt.all():
                fresh = classifier.opinions(self.model.choices(name, self.passage, self.attachments))[0]
                found[name][~self.learnt] = fresh[~self.learnt]
        return found

    def _seen(self) -> dict[str, Seen]:
        """The counts without the word itself."""
        found = {}
        for name, tally in self.model.tallies.items():
            layer, _, template = name.partition(".")
            seen = tally.look_up(self.passage.context(template), value_codes(self.passage, layer))
            own = self.learnt & (seen.same > 0)
            found[name] = seen._replace(same=seen.same - own, total=seen.total - own)
        return found

    def _signals(self) -> dict[str, Floats]:
        """A name begins with the layer that the signal is about."""
        found = dict(self.margins)
        for name, opinion in self.opinions.items():
            found[f"{name}: given"] = odds_against(opinion)
        for name, seen in self.seen.items():
            found[f"{name}: same"] = _log(seen.same)
            if name.startswith("form."):
                found[f"{name}: other"] = _log(seen.total - seen.same)
            else:
                found[f"{name}: other"] = _log(seen.rivals)
                found[f"{name}: margin"] = _log(seen.rivals) - _log(seen.same)
        for layer in self.model.layers:
            found |= self._around(layer) | self._doubts(layer)
        found |= _word_signals(self.passage)
        if "head" in self.model.layers:
            found |= _head_signals(self.passage)
        if any(name.startswith("head.") for name in (*self.opinions, *self.seen)):
            options = self.attachments()
            found |= {"head.crossing": options.crossing.astype(np.float32), "head.options": _log(np.diff(options.rows))}
        if "lemma.blind" in self.opinions:
            found |= self._lemma_signals()
        return found

    def _around(self, layer: str) -> dict[str, Floats]:
        views = list(of_layer(self.margins, layer))
        if not views:
            return {}
        rivals = np.array([self.opinions[name][:, RIVAL] for name in views])
        found = around(self.passage, layer, np.mean([self.margins[name] for name in views], axis=0))
        return found | {f"{layer}.one rival": (rivals == rivals[-1]).mean(axis=0, dtype=np.float32)}

    def _doubts(self, layer: str) -> dict[str, Floats]:
        if f"{layer}.wide" not in self.opinions:
            return {}
        opinion, model = self.opinions[f"{layer}.wide"], self.model
        return doubt_signals(self.passage, layer, opinion, tallies=model.doubts, learnt=len(model.positions))

    def _guessed_lemmas(self, words: Ints) -> Column[str]:
        """The lemma that the blind classifier would rather give. It is "" where that follows no common pattern."""
        rivals = self.opinions["lemma.blind"][words, RIVAL].astype(np.int64)
        scripts = Column([OTHER, *self.model.labels["lemma"].values[""]], rivals + 1)  # A rival of -1 is none.
        pairs = paired(scripts, self.passage.column("written").take(words))
        lexicon = self.passage.corpus.lexicon
        return Column(
            ["" if how == OTHER else apply_script(how, form, lexicon.fold(form)) for how, form in pairs.values],
            pairs.codes,
        )

    def _lemma_signals(self) -> dict[str, Floats]:
        """A real lemma tends to be a word of the corpus, and to have other forms there."""
        passage, tallies = self.passage, self.model.tallies

        def frequency(template: str, words: Column[str], spell: bool = False) -> Floats:
            keys = mixed(hashes(map(fold, words.values) if spell else words.values), salt=int(hashes([template])[0]))
            return _log(tallies[f"form.{template}"].look_up(keys, keys).total[words.codes])

        doubted = np.flatnonzero(self.margins["lemma.blind"] > -3)
        rival = np.zeros(passage.size, np.float32)
        rival[doubted] = frequency("lemma", self._guessed_lemmas(doubted))
        scripts = passage.column("script")
        return {
            "lemma.rival is a lemma": rival,
            "lemma.is a form": frequency("form", passage.column("lemma"), spell=True),
            "lemma.unchanged": scripts.where(lambda how: how[1:] == "0 ").astype(np.float32),
            "lemma.letters changed": _log(scripts.numbers(_letters_changed)),
        }

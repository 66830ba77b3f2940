"""The score of whole sentences: that of each layer, the attachment scores, and the rates of wrong boundaries."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from corpusqa.core.frames import frame
from corpusqa.judging.grid import Grid
from corpusqa.judging.outcomes import Outcome
from corpusqa.judging.scoring.basis import Basis, as_json
from corpusqa.judging.scoring.score import Score
from corpusqa.stats.estimates import Estimate
from corpusqa.stats.figures import and_list, layer_name, plural
from corpusqa.store.corpus import scales

if TYPE_CHECKING:
    from pandas import DataFrame

LAS, TOKENS, SENTENCES = JOINT = ("LAS", "Tokens", "Sentences")  # The figures that belong to no one layer.
WHOLLY_RIGHT = "Sentences with no error"


class SentenceScore(Score):
    """Its own `accuracy` is the share of sentences that have no error."""

    leads_with_accuracy = is_repair = False
    _FIGURES = ("doubtful_values", "words", "pooled_with")

    def __init__(self, basis: Basis, reached: list[Outcome], by_word: Mapping[str, Score]) -> None:
        """`by_word` has the score of each layer's words, and of the `JOINT` figures."""
        super().__init__(basis, reached)
        # The threshold is meant for single values, and few sentences have every one right.
        self.accuracy = self.accuracy and replace(self.accuracy, verdict=None, more=None)
        self.layers = {name: score for name, score in by_word.items() if name not in JOINT}
        self.doubtful_values = sum(score.undecided for score in self.layers.values())
        self.words = sum(len(outcome.case.words) for outcome in self.outcomes)
        # By layer, how many other samples its figures rest on too.
        own = {basis.sample, *basis.pooled}
        others = {layer: len(score.basis.pooled.keys() - own) for layer, score in self.layers.items()}
        self.pooled_with = {layer: samples for layer, samples in others.items() if samples}
        for name, score in by_word.items():
            self._found |= {("part", value, name): found for value, found in score.parts.items()}
            if score.accuracy:
                self._found["words", name] = score.accuracy

    def _errors(self, outcome: Outcome) -> int:
        said = Grid.of(outcome.accepted)
        return len(Grid.of(outcome.case.offered).changes(said)) + len(said.marks)

    @property
    def scored_layers(self) -> list[str]:
        return [layer for layer in self.basis.question.kind.parts if layer not in self.basis.unscored]

    @property
    def main_figures(self) -> dict[str, Estimate | None]:
        found = {layer_name(layer): self._found.get(("words", layer)) for layer in self.scored_layers}
        return found | ({LAS: self.las} if self.las else {})

    @property
    def leading_figures(self) -> dict[str, Estimate | None]:
        """The layers have their own places in a report."""
        found = {"UAS": self.uas, "LAS": self.las, WHOLLY_RIGHT: self.accuracy} | self.boundaries
        return {name: estimate for name, estimate in found.items() if estimate}

    @property
    def uas(self) -> Estimate | None:
        """The share of the words whose head is right."""
        return self._found.get(("words", "head"))

    @property
    def las(self) -> Estimate | None:
        """The share whose head and function are both right. A function's subtype does not count."""
        return self._found.get(("words", LAS))

    @property
    def wrong_tokens(self) -> Estimate | None:
        """The share of the words that are wrongly divided."""
        return _rest(self._found.get(("words", TOKENS)))

    @property
    def wrong_sentences(self) -> Estimate | None:
        """The share of the sentences that begin or end in the wrong place."""
        return _rest(self._found.get(("words", SENTENCES)))

    @property
    def measures(self) -> dict[str, Estimate]:
        found = {measure_name(name): self._found.get(("words", name)) for name in (*self.scored_layers, LAS)}
        return {name: estimate for name, estimate in found.items() if estimate}

    @property
    def boundaries(self) -> dict[str, Estimate]:
        found = {"Words wrongly divided": self.wrong_tokens, "Sentences wrongly divided": self.wrong_sentences}
        return {name: estimate for name, estimate in found.items() if estimate}

    @property
    def parts(self) -> dict[str, Estimate]:
        return {}

    @property
    def by_part(self) -> dict[str, dict[str, Estimate]]:
        """For each value of `split`, the accuracy of each layer, and LAS."""
        found: dict[str, dict[str, Estimate]] = {}
        for (scope, *names), estimate in self._found.items():
            if scope == "part" and names[1] not in (TOKENS, SENTENCES):
                found.setdefault(str(names[0]), {})[str(names[1])] = estimate
        return {value: found[value] for value in sorted(found, key=scales.sort_key)}

    @property
    def statements(self) -> list[str]:
        said = []
        if self.basis.origin and self.basis.origin.fates["lost"]:
            said.append("A sentence whose boundaries have changed is lost, so these figures are only about the others.")
        if self.pooled_with:
            layers = and_list(list(map(layer_name, self.pooled_with)))
            said.append(f"The figures of {layers} also rest on other samples that ask about the same words.")
        if self.wrong_tokens and self.wrong_tokens.hits:
            said.append(f"Wrongly divided, and left out of the layers: {plural(self.wrong_tokens.hits, 'word')}.")
        if self.doubtful_values:
            said.append(f"Doubtful, disputed or skipped: {plural(self.doubtful_values, 'value')}.")
            said.append("The intervals allow for those being all wrong, or all right.")
        for reason in dict.fromkeys(self.basis.unscored.values()):
            names = [layer_name(layer) for layer, own in self.basis.unscored.items() if own == reason]
            said.append(f"Not scored: {and_list(names)}. {reason}")
        return said + super().statements

    @property
    def labels(self) -> DataFrame:
        rows = [
            {"layer": layer, "label": label, **figures.flat()}
            for layer, score in self.layers.items()
            for label, figures in score.by_label.items()
        ]
        return frame(rows)

    def to_dict(self) -> dict[str, Any]:
        own = {
            "words": self.words,
            "layers": self.layers,
            "uas": self.uas,
            "las": self.las,
            "wrong_tokens": self.wrong_tokens,
            "wrong_sentences": self.wrong_sentences,
            "unscored": dict(self.basis.unscored),
        }
        return super().to_dict() | dict(as_json(own | ({"parts": self.by_part} if self.basis.split else {})))


def measure_name(name: str) -> str:
    """A layer or LAS, at the head of a row."""
    spelt = {"head": "syntactic head (UAS)", LAS: "head and function (LAS)"}.get(name) or layer_name(name)
    return spelt[:1].upper() + spelt[1:]


def _rest(right: Estimate | None) -> Estimate | None:
    if right is None:
        return None
    wrong = right.n - right.hits
    return Estimate(1 - right.estimate, 1 - right.high, 1 - right.low, n=right.n, hits=wrong, cases=right.cases)

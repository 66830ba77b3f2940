"""A layer's values as the outputs of a classifier."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import CHOICE, NO_FEATURES, Column, Ints
from corpusqa.suspects.model.choices import MOST_OUTPUTS, Choices, places
from corpusqa.suspects.model.passage import Passage

OTHER = "\0"  # Stands for all the values that are too rare to learn.
_MOST_VALUES = 95
_MOST_FEATURE_VALUES = 24


def features_in(value: str) -> dict[str, str]:
    return {name: setting for name, _, setting in (item.partition("=") for item in value.split("|")) if setting}


def _commonest(counts: Counter[str], most: int) -> list[str]:
    """In the order of their names, which a small edit is least likely to change."""
    return sorted([OTHER, *sorted(counts, key=lambda value: (-counts[value], value))[:most]])


def _feature_values(totals: Counter[str]) -> dict[str, list[str]]:
    """The values of as many of the commonest features as there is room for. "" stands for a word without it."""
    settings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for value, count in totals.items():
        for feature, setting in features_in(value).items():
            settings[feature][setting] += count
    chosen, room = {}, MOST_OUTPUTS // 2
    for feature in sorted(settings, key=lambda name: (-settings[name].total(), name)):
        values = ["", *_commonest(settings[feature], _MOST_FEATURE_VALUES)]
        if len(settings[feature]) < _MOST_FEATURE_VALUES:
            values.remove(OTHER)
        room -= len(values)
        if room >= 0:
            chosen[feature] = values
    return dict(sorted(chosen.items()))


class Labels(NamedTuple):
    """Named features are each a choice of their own. Anything else is one choice, under the name ""."""

    column: str
    values: dict[str, list[str]]

    @staticmethod
    def of(passage: Passage, layer: str) -> Labels:
        name = "script" if layer == "lemma" else layer
        totals = Counter(passage.column(name).totals(passage.has(layer).astype(np.int64)))
        named = sum(count for value, count in totals.items() if "=" in value or value == NO_FEATURES)
        if layer == "morph" and named >= 0.9 * totals.total() and any("=" in value for value in totals):
            return Labels(name, _feature_values(totals))
        return Labels(name, {"": _commonest(totals, _MOST_VALUES)})

    @property
    def outputs(self) -> list[tuple[str, str]]:
        return [(feature, value) for feature, values in self.values.items() for value in values]

    @property
    def bounds(self) -> Ints:
        """Each choice's first output, then the end of the last."""
        return np.cumsum([0, *map(len, self.values.values())])

    def given(self, column: Column[str]) -> Ints:
        index = {output: at for at, output in enumerate(self.outputs)}

        def row(value: str) -> list[int]:
            if not value or CHOICE in value:
                return [-1] * len(self.values)
            parts = {"": value} if "" in self.values else features_in(value)
            return [index.get((name, parts.get(name, "")), index.get((name, OTHER), -1)) for name in self.values]

        return np.array(list(map(row, column.values)), np.int32)[column.codes]

    def choices(self, passage: Passage, templates: list[str]) -> Choices:
        features = np.empty((len(templates), passage.size), np.uint32)
        for at, template in enumerate(templates):
            features[at] = places(passage.context(template))
        bounds, given = self.bounds, self.given(passage.column(self.column))
        return Choices(features, np.arange(passage.size + 1), width=int(bounds[-1]), bounds=bounds, given=given)

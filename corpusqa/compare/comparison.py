"""Any number of scores side by side, with paired tests between those that are comparable."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from corpusqa.compare.scores import Figure, Scores
from corpusqa.core.frames import frame
from corpusqa.core.model import Floats
from corpusqa.core.tables import Displayable
from corpusqa.stats.significance import SIGNIFICANCE, holm, paired_gap

if TYPE_CHECKING:
    from pandas import DataFrame

    from corpusqa.compare.corpora import CorpusFigures
    from corpusqa.compare.evalb.run import EvalbRun


class PairedTest(NamedTuple):
    metric: str
    first: str
    second: str
    difference: float  # Of F1: first minus second.
    low: float
    high: float
    p: float
    adjusted_p: float = 1.0  # For all the tests that were made with it.

    @property
    def significant(self) -> bool:
        return self.adjusted_p < SIGNIFICANCE

    def reversed(self) -> PairedTest:
        swapped = self._replace(first=self.second, second=self.first)
        return swapped._replace(difference=-self.difference, low=-self.high, high=-self.low)

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {"significant": self.significant}


class Comparison(Displayable):
    def __init__(self, systems: Iterable[Scores], corpora: Sequence[CorpusFigures] = ()) -> None:
        self._given, self.corpora = systems, list(corpora)
        # Further tests that the same page shows, and that are corrected together with those between the systems.
        self.further: list[tuple[str, Scores, Scores]] = []
        self.evalb: list[EvalbRun] = []  # One for each system, where evalb's rules were used.
        self.choices: list[Any] = []  # The scores of samples that were judged to learn which of two is better.
        self.name: str | None = None  # Under which the audit keeps it.
        self.report: Path | None = None

    def __repr__(self) -> str:
        names = [system.name for system in self.systems] + [corpus.name for corpus in self.corpora]
        return f"<Comparison of {', '.join(names)}>"

    @cached_property
    def systems(self) -> list[Scores]:
        """Made when first asked for: evalb's table needs no intervals."""
        return _named_apart(list(self._given))

    @property
    def comparable(self) -> bool:
        return len(self.groups) <= 1 and len({corpus.signature for corpus in self.corpora}) <= 1

    @cached_property
    def groups(self) -> list[list[Scores]]:
        """The systems by signature. Only those of one group are comparable."""
        found: dict[str, list[Scores]] = {}
        for system in self.systems:
            found.setdefault(system.signature, []).append(system)
        return list(found.values())

    def differing_settings(self, scores: Scores | CorpusFigures) -> list[str]:
        """Why a system or corpus is not comparable with the first. Empty if it is."""
        first = self.systems[0].settings if isinstance(scores, Scores) else self.corpora[0].settings
        return [key for key in first | scores.settings if first.get(key) != scores.settings.get(key)]

    @cached_property
    def tests(self) -> list[PairedTest]:
        pairs = [
            (metric, first, second)
            for group in self.groups
            for metric in group[0].counts
            for first, second in combinations(group, 2)
        ]
        tests = [
            _paired_test(metric, first, second)
            for metric, first, second in pairs + self.further
            if metric in first.shown and metric in second.shown
        ]
        adjusted = holm([test.p for test in tests])
        return [test._replace(adjusted_p=p) for test, p in zip(tests, adjusted, strict=True)]

    def test_of(self, metric: str, first: str, second: str) -> PairedTest | None:
        """The test between two systems, named in either order. None if they are not comparable."""
        for test in self.tests:
            if test[:3] == (metric, first, second):
                return test
            if test[:3] == (metric, second, first):
                return test.reversed()
        return None

    def metrics_table(self) -> DataFrame:
        """A row for each system and metric. `low` and `high` are the interval of F1."""
        return frame(
            [
                {"name": system.name, "metric": name, **system.metrics[name].row(), "signature": system.signature}
                for system in self.systems
                for name in system.shown
            ]
        )

    def labels_table(self) -> DataFrame:
        return self._table("layer", "label", [system.labels for system in self.systems])

    def parts_table(self) -> DataFrame:
        """Brackets by sentence length; tags and dependencies by the ambiguity of the form."""
        return self._table("metric", "part", [system.parts for system in self.systems])

    def _table(self, outer: str, inner: str, tables: list[dict[str, dict[str, Figure]]]) -> DataFrame:
        return frame(
            [
                {"name": system.name, outer: key, inner: label, **figure.row()}
                for system, found in zip(self.systems, tables, strict=True)
                for key, table in found.items()
                for label, figure in table.items()
            ]
        )

    def differences_table(self) -> DataFrame:
        rows = [
            {"name": system.name, **difference.row()} for system in self.systems for difference in system.differences
        ]
        return frame(rows, ["name", "kind", "gold", "system", "count", "forms", "sentence", "example"])

    def corpora_table(self) -> DataFrame:
        return frame(
            [
                {"name": corpus.name, "layer": layer, "ambiguous": share, "at_equal_size": corpus.at_equal_size[layer]}
                | {"accuracy": corpus.accuracy[layer].estimate if layer in corpus.accuracy else None}
                for corpus in self.corpora
                for layer, share in corpus.ambiguous.items()
            ]
        )

    def tests_table(self) -> DataFrame:
        return frame([test.to_dict() for test in self.tests], [*PairedTest._fields, "significant"])

    def to_dict(self) -> dict[str, Any]:
        def described(scores: Scores | CorpusFigures) -> dict[str, Any]:
            return scores.to_dict() | {"differing_settings": self.differing_settings(scores)}

        return {
            "name": self.name,
            "report": self.report and str(self.report),
            "comparable": self.comparable,
            "systems": list(map(described, self.systems)),
            "corpora": list(map(described, self.corpora)),
            "tests": [test.to_dict() for test in self.tests],
            "choices": [score.to_dict() for score in self.choices],
        }


def _named_apart(systems: Sequence[Scores]) -> list[Scores]:
    named: dict[str, Scores] = {}
    for system in systems:
        names = (system.name, *(f"{system.name} ({number})" for number in range(2, len(systems) + 2)))
        name = next(name for name in names if name not in named)
        named[name] = system if name == system.name else replace(system, name=name)
    return list(named.values())


def _paired_test(metric: str, first: Scores, second: Scores) -> PairedTest:
    # The same trees may have been read once with their documents, and once without.
    units = second.units if second.units.kind == "document" else first.units
    ours, theirs = (_f1_terms(units.summed(scores.counts[metric])) for scores in (first, second))
    difference = (first.f1_of(metric) or 0) - (second.f1_of(metric) or 0)
    return PairedTest(metric, first.name, second.name, difference=difference, **paired_gap(ours, theirs)._asdict())


def _f1_terms(counts: Floats) -> Floats:
    return np.column_stack([2 * counts[:, 0], counts[:, 1] + counts[:, 2]])

"""Ranks the remaining suspects anew after each judgement.

This is Bayesian logistic regression on top of the first ranking. Each weight is a Gaussian that a judgement moves and
narrows, so a step costs the same however many came before.
"""

import math
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Column
from corpusqa.suspects.search.suspect import Suspect

# What judged suspects may share with others, and how much it may matter (a variance of log odds).
_SHARED = {
    "layer": 0.5,
    "given": 0.3,
    "suggested": 0.3,
    "change": 2.0,
    "form": 1.0,
    "inconsistency": 3.0,
    "sentence": 1.0,
    "word": 1.0,
}


class SuspectVerdict(NamedTuple):
    position: int
    wrong: bool  # The corpus's value was.
    correction: str | None = None
    layer: str | None = None  # Needed only where the suspects are of several layers.


def _keys(suspect: Suspect) -> tuple[Hashable, ...]:
    """One for each item of `_SHARED`."""
    layer, form, given, suggested = suspect.inconsistency
    if layer == "head" and suspect.suggested:
        given, suggested = (str(int(head) - suspect.place.word) for head in (suspect.given, suspect.suggested))
    within_layer = (), given, suggested, (given, suggested), form, (form, given)
    return (*((layer, key) for key in within_layer), suspect.position - suspect.place.word, suspect.position)


class Reranker:
    def __init__(self, suspects: Sequence[Suspect]) -> None:
        self.suspects = list(suspects)
        self._rows: dict[tuple[int, str], int] = {}
        for row, suspect in enumerate(suspects):
            self._rows[suspect.position, suspect.layer] = row
            self._rows.setdefault((suspect.position, ""), row)  # For a verdict that names no layer.
        self._odds = np.array([suspect.candidate.odds for suspect in suspects])
        keys = list(map(_keys, suspects))
        columns = [Column.of(row[at] for row in keys) for at in range(len(_SHARED))]
        sizes = [len(column.values) for column in columns]
        self._places = np.column_stack([column.codes for column in columns]) + np.cumsum([0, *sizes[:-1]])
        self._prior = np.repeat([*_SHARED.values()], sizes)
        self._forget()

    def _forget(self) -> None:
        self._means, self._variances = np.zeros(len(self._prior)), self._prior.copy()
        self._open = np.ones(len(self.suspects), np.bool_)
        self._corrections: dict[tuple[str, ...], str] = {}
        self._verdicts: list[SuspectVerdict] = []

    def _learn(self, verdict: SuspectVerdict) -> None:
        self._verdicts.append(verdict)
        row = self._rows.get((verdict.position, verdict.layer or ""))
        if row is None:
            return
        places = self._places[row]
        spread = self._variances[places]
        variance = float(spread.sum())
        odds = (self._odds[row] + self._means[places].sum()) / math.sqrt(1 + math.pi * variance / 8)
        expected = (1 + math.tanh(odds / 2)) / 2
        information = expected * (1 - expected)
        self._means[places] += spread * (verdict.wrong - expected) / (1 + information * variance)
        self._variances[places] -= spread**2 * information / (1 + information * variance)
        self._open[row] = False
        if verdict.wrong and verdict.correction and self.suspects[row].layer != "head":
            self._corrections[self.suspects[row].inconsistency] = verdict.correction

    def remaining(self, verdicts: Iterable[Sequence[object]], top: int | None = None) -> list[Suspect]:
        """The suspects not yet judged, the likeliest error first. A repeat is offered the correction of its like.

        The result depends on `verdicts` alone: tuples as in `SuspectVerdict`, of which the last for each word counts.
        """
        given = [SuspectVerdict(*verdict) for verdict in verdicts]  # type: ignore[arg-type]
        latest = list({(verdict.position, verdict.layer): verdict for verdict in given}.values())
        if latest[: len(self._verdicts)] != self._verdicts:
            self._forget()
        for verdict in latest[len(self._verdicts) :]:
            self._learn(verdict)
        odds, rows = self._odds + self._means[self._places].sum(axis=1), np.flatnonzero(self._open)
        ranked = [self.suspects[row] for row in rows[np.argsort(-odds[rows], kind="stable")][:top].tolist()]
        return list(map(self._corrected, ranked)) if self._corrections else ranked

    def _corrected(self, suspect: Suspect) -> Suspect:
        value = self._corrections.get(suspect.inconsistency, suspect.suggested)
        if value == suspect.suggested:
            return suspect
        reason = f"A word like it was corrected to {value}."
        return replace(suspect, candidate=suspect.candidate._replace(suggested=value, reason=reason), examples=[])

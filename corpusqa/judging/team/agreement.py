"""How far the judges of a sample agreed before anything was adjudicated."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations
from typing import TYPE_CHECKING, Any

from corpusqa.core.frames import frame
from corpusqa.core.tables import Displayable
from corpusqa.judging.concepts import Case, Judgement
from corpusqa.judging.kinds.kind import Kind
from corpusqa.judging.outcomes import disagreements
from corpusqa.stats.agreement import Coefficients, Unit, coefficients
from corpusqa.stats.estimates import TOO_FEW

if TYPE_CHECKING:
    from pandas import DataFrame

MEASURES = {"raw": "Raw agreement", "kappa": "Cohen's kappa", "alpha": "Krippendorff's alpha", "ac1": "Gwet's AC1"}


class Agreement(Displayable):
    """Unweighted, over the cases that two judges or more did not skip."""

    def __init__(
        self, sample: str, kind: Kind, *, cases: Sequence[Case], before: list[Judgement], current: list[Judgement]
    ) -> None:
        self.sample, self.layer, self._kind = sample, kind.layer, kind
        by_case: defaultdict[int, dict[str, Judgement]] = defaultdict(dict)
        for judgement in before:
            if judgement.verdict != "skipped":
                answer = kind.answer(cases[judgement.case - 1], judgement)
                by_case[judgement.case][judgement.by] = replace(judgement, verdict=answer)
        shared = [number for number in sorted(by_case) if len(by_case[number]) > 1]
        self._shared = [by_case[number] for number in shared]
        # The words of a whole sentence have its number. They were drawn together, and so are resampled together.
        self._draws = [(sample, cases[number - 1].number) for number in shared]
        self.open = sum(not disagreement.adjudication for disagreement in disagreements(kind, cases, current))
        self.adjudicated = len({judgement.case for judgement in current if judgement.final})
        self.other_layers: list[Agreement] = []

    @property
    def layers(self) -> list[Agreement]:
        return [self, *self.other_layers]

    @property
    def open_in_all_layers(self) -> int:
        if self._kind.by_word:  # Its other layers count the words of the same sentences.
            return self.open
        return sum(layer.open for layer in self.layers)

    def joined(self, others: Sequence[Agreement]) -> Agreement:
        """Over the cases of other samples too."""
        whole = Agreement(self.sample, self._kind, cases=[], before=[], current=[])
        for part in (self, *others):
            whole._shared += part._shared
            whole._draws += part._draws
            whole.open += part.open
            whole.adjudicated += part.adjudicated
        return whole

    @property
    def n(self) -> int:
        return len(self._shared)

    @property
    def too_few(self) -> bool:
        return len(set(self._draws)) < TOO_FEW

    @property
    def unit(self) -> str:
        """What `n` counts."""
        if self._kind.by_word:
            return "sentence"
        return "word" if len(set(self._draws)) < self.n else "case"

    def _coefficients(self, units: Iterable[Unit]) -> Coefficients:
        """`units` has one for each shared case."""
        return coefficients(units, clusters=self._draws if self.unit == "word" else None)

    @property
    def judges(self) -> list[str]:
        return sorted({name for unit in self._shared for name in unit})

    @property
    def measures(self) -> dict[str, str]:
        """The name of each figure, as a paper should give it."""
        return MEASURES | ({"kappa": "Cohen's kappa (Conger's form)"} if len(self.judges) > 2 else {})

    @cached_property
    def verdicts(self) -> Coefficients:
        """On right, wrong and doubtful; or on the answers to a choice."""
        return self._coefficients(
            {name: judgement.verdict for name, judgement in unit.items()} for unit in self._shared
        )

    @cached_property
    def values(self) -> Coefficients:
        """On the set of accepted values, among judges who gave one."""
        found = self._coefficients(map(_accepted, self._shared))
        return Coefficients(found.n, found.raw) if self._kind.is_numbered else found  # A word's number is no category.

    @cached_property
    def by_pair(self) -> dict[tuple[str, str], Coefficients]:
        """The verdicts of each two judges, on the cases that they share."""
        pairs = {pair for unit in self._shared for pair in combinations(sorted(unit), 2)}
        return {
            pair: self._coefficients(
                {name: unit[name].verdict for name in pair if name in unit} for unit in self._shared
            )
            for pair in sorted(pairs)
        }

    @property
    def crossed(self) -> dict[tuple[str, str], int]:
        """How many pairs of judgements of one case had each two verdicts."""
        verdicts = (sorted(judgement.verdict for judgement in unit.values()) for unit in self._shared)
        return dict(Counter(pair for given in verdicts for pair in combinations(given, 2)).most_common())

    @property
    def table(self) -> DataFrame:
        rows = [("verdicts", "all", self.verdicts), ("values", "all", self.values)]
        rows += [("verdicts", " and ".join(pair), found) for pair, found in self.by_pair.items()]
        return frame(
            [
                {"on": on, "judges": judges, "measure": name, "n": found.n, **figure._asdict()}
                for on, judges, found in rows
                for name in MEASURES
                if (figure := getattr(found, name))
            ]
        )

    def summary(self) -> dict[str, Any]:
        return {
            "judges": self.judges,
            "n": self.n,
            "too_few": self.too_few,
            "verdicts": self.verdicts.to_dict(),
            "values": self.values.to_dict(),
            "open": self.open,
            "adjudicated": self.adjudicated,
        }

    def to_dict(self) -> dict[str, Any]:
        layers = {layer.layer: layer._in_full() for layer in self.layers}
        return self._in_full() | {"layers": layers, "open_in_all_layers": self.open_in_all_layers}

    def _in_full(self) -> dict[str, Any]:
        return {
            "sample": self.sample,
            "layer": self.layer,
            **self.summary(),
            "pairs": [{"judges": list(pair), **found.to_dict()} for pair, found in self.by_pair.items()],
            "crossed": [{"verdicts": list(pair), "count": count} for pair, count in self.crossed.items()],
        }


def _accepted(unit: dict[str, Judgement]) -> dict[str, Hashable]:
    decided = {
        name: judgement for name, judgement in unit.items() if judgement.accepted and judgement.verdict != "doubtful"
    }
    return {name: frozenset(judgement.accepted) for name, judgement in decided.items()}

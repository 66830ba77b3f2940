"""The weighted confusion table between what the corpus offers and what a judge accepts, read in every way."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING, Any, NamedTuple

from corpusqa import __version__
from corpusqa.frames import frame
from corpusqa.judging.agreement import Agreement
from corpusqa.judging.concepts import AMBIGUOUS, PROPER, PUNCTUATION, UNAMBIGUOUS, Case, Question, Stratum
from corpusqa.judging.origin import Origin
from corpusqa.judging.outcomes import OUTCOMES, Outcome
from corpusqa.judging.tally import Key, Tally
from corpusqa.model import fold
from corpusqa.stats.estimates import Estimate
from corpusqa.store import metadata

if TYPE_CHECKING:
    from pandas import DataFrame

GROUPS = ("without_punctuation", AMBIGUOUS, UNAMBIGUOUS, PROPER, PUNCTUATION)


class LabelScore(NamedTuple):
    precision: Estimate | None
    recall: Estimate | None

    def to_dict(self) -> dict[str, Any]:
        return {name: _json(estimate) for name, estimate in self._asdict().items()}


@dataclass(frozen=True)
class Basis:
    """What a score rests on."""

    sample: str
    corpus: str
    version: str
    question: Question
    seed: int
    strata: Sequence[Stratum]
    drawn: int
    judges: list[str]
    gold: str | None = None  # The version of the gold corpus, where that is the judge.
    unmatched: list[Case] = field(default_factory=list)
    only: metadata.Only = field(default_factory=dict)
    split: str | None = None
    agreement: Agreement | None = None  # Where several people judged.
    origin: Origin | None = None  # Where the sample was carried over from an earlier version.


class Score:
    def __init__(self, basis: Basis, reached: list[Outcome]) -> None:
        self.basis = basis
        reached = basis.origin.discount(reached) if basis.origin else reached
        self.outcomes = [each for each in reached if within(each.case, basis.only)]
        self.counts = dict.fromkeys(OUTCOMES, 0) | Counter(each.outcome for each in self.outcomes)
        self.decided = [each for each in self.outcomes if each.outcome in ("right", "wrong")]
        self.uncorrected = [each for each in self.decided if not each.accepted]
        # Cases outside --only still say how many words each judged case stands for.
        tally = Tally(basis.strata, self._by_stratum(reached), exhaustible=not basis.question.over_types)
        self._weights = tally.strata.weights.tolist()
        self._count_outcomes(tally)
        if basis.question.layer != "head":  # A head's number is no label.
            self._count_labels(tally)
        self._found = tally.estimates()
        for key in {("accuracy",), ("share", "right"), ("share", "wrong")} & self._found.keys():
            if basis.origin:
                self._found[key] = basis.origin.widen(self._found[key], good="wrong" not in key)
        self.accuracy = self._found.get(("accuracy",))

    def _by_stratum(self, outcomes: list[Outcome]) -> list[int]:
        counts = Counter(each.case.stratum for each in outcomes)
        return [counts[at] for at in range(len(self.basis.strata))]

    def _count_outcomes(self, tally: Tally) -> None:
        for case, outcome, _ in self.outcomes:
            for each in OUTCOMES:
                tally.add(("share", each), case.stratum, outcome == each)
            if outcome != "unresolved":
                tally.add(("bound", "worst"), case.stratum, outcome == "right")
                tally.add(("bound", "best"), case.stratum, outcome != "wrong")
        for case, outcome, _ in self.decided:
            keys: list[Key] = [("accuracy",), ("group", case.kind)]
            keys += [("group", "without_punctuation")] * (case.kind != PUNCTUATION)
            keys += [("part", case.metadata.get(self.basis.split, ""))] if self.basis.split else []
            for key in keys:
                tally.add(key, case.stratum, outcome == "right")

    def _count_labels(self, tally: Tally) -> None:
        cells = set()
        for case, offered, accepted, count in self._cells():
            form, right = fold(case.form), offered == accepted
            scopes: list[Key] = [("label",), ("form", form)]
            # A distinction is at stake where the form has both values, in the corpus or by the judge's correction.
            others = case.rivals if right else [accepted] if accepted else []
            scopes += [("distinction", tuple(sorted((offered, other)))) for other in others]
            for scope in scopes:
                of_form = form if scope[0] == "form" else None
                tally.add((*scope, offered, "precision"), case.stratum, right, count, of_form)
                if accepted:
                    tally.add((*scope, accepted, "recall"), case.stratum, right, count, of_form)
            cells.add(cell := ("cell", offered, accepted))
            tally.add(cell, case.stratum, True, count)
        whole = self._by_stratum(self.decided)
        for cell in cells:
            tally.fill(cell, whole)
        # A wrong case with no correction may be a miss of any other label.
        for (case, _, _), label in product(self.uncorrected, {cell[2] for cell in cells}):
            if label not in case.offered:
                for scope in (("label",), ("form", fold(case.form))):
                    tally.add_unknown((*scope, label, "recall"), case.stratum)

    def _cells(self) -> Iterator[tuple[Case, str, str, float]]:
        """A case with k accepted values counts 1/k for each, as in Santos & Gasperin's Table 4."""
        for case, _, accepted in self.decided:
            pairs = list(product(case.offered, accepted or [""]))
            yield from ((case, offered, value, 1 / len(pairs)) for offered, value in pairs)

    def _named(self, scope: str) -> dict[Any, Estimate]:
        return {key[1]: estimate for key, estimate in self._found.items() if key[0] == scope}

    def _label_scores(self, scope: str) -> dict[Any, dict[str, LabelScore]]:
        """For each member of the scope, its labels, the most judged first."""
        scores: dict[Any, dict[str, LabelScore]] = {}
        keys = sorted((key for key in self._found if key[0] == scope), key=lambda key: (-self._found[key].n, key))
        for *member, label, _ in keys:
            pair = (self._found.get((*member, label, measure)) for measure in LabelScore._fields)
            scores.setdefault(member[-1], {})[str(label)] = LabelScore(*pair)
        return scores

    @property
    def shares(self) -> dict[str, Estimate]:
        return self._named("share")

    @property
    def bounds(self) -> dict[str, Estimate]:
        """Accuracy if the doubtful and skipped cases are all wrong (worst), or all right (best)."""
        return self._named("bound")

    @property
    def groups(self) -> dict[str, Estimate]:
        found = self._named("group")
        return {name: found[name] for name in GROUPS if name in found}

    @property
    def parts(self) -> dict[str, Estimate]:
        return dict(sorted(self._named("part").items()))

    @cached_property
    def by_label(self) -> dict[str, LabelScore]:
        return self._label_scores("label").get("label", {})

    @cached_property
    def by_form(self) -> dict[str, dict[str, LabelScore]]:
        return self._label_scores("form")

    @cached_property
    def by_distinction(self) -> dict[tuple[str, str], dict[str, LabelScore]]:
        """Those with most errors first."""
        found = self._label_scores("distinction")
        return dict(sorted(found.items(), key=lambda item: -errors_in(item[1])))

    @cached_property
    def cells(self) -> list[dict[str, Any]]:
        rows = [
            {"offered": key[1], "accepted": key[2] or None, "cases": share.hits, "share": share}
            for key, share in self._found.items()
            if key[0] == "cell"
        ]
        return sorted(rows, key=lambda row: (-row["share"].estimate, row["offered"], row["accepted"] or ""))

    @property
    def population(self) -> int:
        """How many words, or forms, the score describes. Under `only` this is itself an estimate."""
        if self.basis.only:
            return round(sum(self._weights[each.case.stratum] for each in self.outcomes))
        return sum(stratum.size for stratum in self.basis.strata)

    @property
    def signature(self) -> str:
        """Equal signatures mean the same sample and method."""
        basis, question = self.basis, self.basis.question
        settings = {
            "corpusqa": __version__,
            "corpus": basis.version,
            "layer": question.layer,
            "drawn-with": ",".join(question.layers),
            "design": question.design,
            "ambiguous": "yes" * question.ambiguous,
            "forms": ",".join(question.forms),
            "drawn-from": metadata.describe(question.only),
            "only": metadata.describe(basis.only),
            "seed": str(basis.seed),
            "n": f"{len(self.outcomes)}/{basis.drawn}",
            "judge": f"gold:{basis.gold}" if basis.gold else f"review:{len(basis.judges)}",
            "adjudicated": str((basis.agreement and basis.agreement.adjudicated) or ""),
            "carried-from": basis.origin and basis.origin.version,
            "not-credited": str((basis.origin and len(basis.origin.withheld)) or ""),
            "interval": "stratified-beta-95",
        }
        return " ".join(f"{name}={value}" for name, value in settings.items() if value)

    @property
    def labels(self) -> DataFrame:
        return frame([{"label": label, **_flat(score)} for label, score in self.by_label.items()], index="label")

    @property
    def forms(self) -> DataFrame:
        return frame([{"form": form, "label": label, **_flat(score)} for form, label, score in _rows(self.by_form)])

    @property
    def distinctions(self) -> DataFrame:
        rows = _rows(self.by_distinction)
        return frame([{"distinction": "/".join(pair), "label": label, **_flat(score)} for pair, label, score in rows])

    @property
    def confusion(self) -> DataFrame:
        """Judged cases, with what the corpus offers as rows and what was accepted as columns."""
        cells = frame(
            [cell | {"accepted": cell["accepted"] or "?"} for cell in self.cells], ["offered", "accepted", "cases"]
        )
        return cells.pivot_table("cases", "offered", "accepted", aggfunc="sum", fill_value=0)

    def to_dict(self) -> dict[str, Any]:
        basis = self.basis
        result = {
            "sample": basis.sample,
            "corpus": basis.corpus,
            "layer": basis.question.layer,
            "design": basis.question.design,
            "unit": "types" if basis.question.over_types else "tokens",
            "population": self.population,
            "judges": basis.judges,
            "gold": basis.gold is not None,
            "drawn": basis.drawn,
            "judged": len(self.outcomes),
            "counts": self.counts,
            "uncorrected": len(self.uncorrected),
            "unmatched": [case.to_dict() for case in basis.unmatched],
            "accuracy": self.accuracy,
            "shares": self.shares,
            "bounds": self.bounds,
            "groups": self.groups,
            "labels": self.by_label,
            "forms": self.by_form,
            "distinctions": {"/".join(pair): labels for pair, labels in self.by_distinction.items()},
            "confusion": self.cells,
            "agreement": basis.agreement and basis.agreement.summary(),
            "carried": basis.origin and basis.origin.to_dict(),
            "signature": self.signature,
        }
        return dict(_json(result | ({"split": basis.split, "parts": self.parts} if basis.split else {})))


def errors_in(labels: dict[str, LabelScore]) -> float:
    return sum(score.precision.n - score.precision.hits for score in labels.values() if score.precision)


def within(case: Case, only: metadata.Only) -> bool:
    return all(metadata.matches(key, case.metadata.get(key, ""), wanted) for key, wanted in only.items())


def _json(value: Any) -> Any:
    if isinstance(value, Estimate | LabelScore):
        return value.to_dict()
    if isinstance(value, dict):
        return {key: _json(each) for key, each in value.items()}
    return [_json(each) for each in value] if isinstance(value, list) else value


def _rows(scores: dict[Any, dict[str, LabelScore]]) -> Iterator[tuple[Any, str, LabelScore]]:
    return ((member, label, score) for member, labels in scores.items() for label, score in labels.items())


def _flat(score: LabelScore) -> dict[str, float | None]:
    return {
        measure + suffix: getattr(estimate, name, None)
        for measure, estimate in score._asdict().items()
        for suffix, name in (("", "estimate"), ("_low", "low"), ("_high", "high"), ("_n", "n"))
    }

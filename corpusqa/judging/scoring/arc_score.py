"""Precision and recall of arcs and brackets, where one case has several."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

from corpusqa.core.frames import frame
from corpusqa.core.model import fold
from corpusqa.judging.arcs import OBJECT, RECIPIENT, Arc, arcs_in, as_values
from corpusqa.judging.concepts import Case
from corpusqa.judging.outcomes import Outcome
from corpusqa.judging.scoring.basis import LabelScore, LabelTable
from corpusqa.judging.scoring.score import Score
from corpusqa.judging.scoring.tally import Key, RatioTally
from corpusqa.judging.strata import Role, Stratum
from corpusqa.stats.estimates import Estimate
from corpusqa.stats.figures import count, figure, layer_name, percent

if TYPE_CHECKING:
    from pandas import DataFrame

DITRANSITIVE = "ditransitive frame"
CLASSES = {"C": "Correct (C)", "E": "Wrong (E)", "FE": "Missed (FE)"}  # Santos & Gasperin 2002, Table 8.
_ALL = "all"


class ArcScore(Score):
    leads_with_accuracy = False
    _ABOUT_LEMMAS = ""  # What the figures for each lemma are of, if not of all its arcs.

    def _errors(self, outcome: Outcome) -> int:
        return len(arcs_in(outcome.case.offered) ^ arcs_in(outcome.accepted))

    def _as_wrong(self, case: Case) -> Outcome:
        """Each of its arcs should have pointed to another word. If it has none, one was missed."""
        offered = arcs_in(case.offered) or {Arc(0, 0, case.labels[0])}
        beyond = len(case.context.forms) + 1
        return Outcome(case, "wrong", as_values(arc._replace(first=arc.first + beyond) for arc in offered))

    def _estimates(self) -> dict[Key, Estimate]:
        found, key = super()._estimates(), ("arcs", _ALL, "precision")
        if self.basis.origin and key in found:
            found[key] = self.basis.origin.allowing_for_new(found[key])
        return found

    @property
    def main_figures(self) -> dict[str, Estimate | None]:
        return {"precision": self.precision, "recall": self.recall}

    def _count(self, tally: RatioTally) -> None:
        for judged in self.outcomes:
            claims = arcs_in(judged.case.offered)
            self._count_claims(tally, judged, right=len(claims & arcs_in(judged.accepted)), claims=len(claims))
        for case, _, accepted, _ in self.decided:
            offered, right = arcs_in(case.offered), arcs_in(accepted)
            self._add(tally, ("arcs", _ALL), case, offered=offered, right=right)
            for relation in {arc.relation for arc in offered | right}:
                own_offered = {arc for arc in offered if arc.relation == relation}
                own_right = {arc for arc in right if arc.relation == relation}
                self._add(tally, ("label", relation), case, offered=own_offered, right=own_right)
            sizes = {"C": len(offered & right), "E": len(offered - right), "FE": len(right - offered)}
            for name, size in sizes.items():
                tally.add_cluster(("class", name), case, size, len(offered | right) - size)
            self._count_by_lemma(tally, case, offered=offered, right=right)

    def _count_by_lemma(self, tally: RatioTally, case: Case, offered: set[Arc], right: set[Arc]) -> None:
        if self.basis.question.unit != "sentences":
            self._add(tally, ("lemma", _lemma(case), _ALL), case, offered=offered, right=right)

    def _add(self, tally: RatioTally, key: Key, case: Case, *, offered: set[Any], right: set[Any]) -> None:
        for measure, own in zip(LabelScore._fields, (offered, right), strict=True):
            if own:
                tally.add_cluster((*key, measure), case, len(offered & right), len(own) - len(offered & right))
        question = self.basis.question
        if not self.basis.origin and question.is_stratified and question == question.as_drawn:
            tally.confine((*key, "precision"), _has_frames if key[-1] == DITRANSITIVE else _has_arcs)

    @property
    def precision(self) -> Estimate | None:
        return self._found.get(("arcs", _ALL, "precision"))

    @property
    def recall(self) -> Estimate | None:
        return self._found.get(("arcs", _ALL, "recall"))

    @property
    def classes(self) -> dict[str, Estimate]:
        """Of all that the corpus has or should have, the shares that are correct, wrong and missed."""
        return self._named("class")

    @cached_property
    def by_lemma(self) -> dict[str, LabelScore]:
        """For each verb or noun."""
        return {lemma: next(iter(labels.values())) for lemma, labels in self._label_scores("lemma").items()}

    @property
    def lemmas(self) -> DataFrame:
        return frame([{"lemma": lemma, **score.flat()} for lemma, score in self.by_lemma.items()], index="lemma")

    @property
    def measures(self) -> dict[str, Estimate]:
        unit, recall = self.basis.question.unit, "Recall"
        if self.basis.question.net:
            recall += " within the net"
        elif unit != "sentences":
            recall += f" among tagged {unit}"
        found = {"Precision": self.precision, recall: self.recall, f"{unit.capitalize()} wholly right": self.accuracy}
        found |= {CLASSES[key]: share for key, share in self.classes.items()}
        return {name: estimate for name, estimate in found.items() if estimate}

    @property
    def statements(self) -> list[str]:
        question = self.basis.question
        said = [
            f"{name} of {layer_name(question.layer)} is {figure(estimate)}."
            for name, estimate in (("Precision", self.precision), ("Recall", self.recall))
            if estimate
        ]
        if self.classes:
            shares = [
                f"{CLASSES[key]}: {count(share.hits)}, {percent(share.estimate)}."
                for key, share in self.classes.items()
            ]
            if self.is_weighted:
                shares.append("The shares are weighted.")
            said.append(" ".join(shares))
        if question.unit != "sentences" and not question.net:
            what = "contexts" if question.unit == "nouns" else "arcs"
            said.append(f"Recall leaves out the {what} of words that are wrongly not tagged as {question.unit}.")
        return said + super().statements

    @property
    def all_tables(self) -> list[LabelTable]:
        question = self.basis.question
        unit = question.unit.removesuffix("s")
        labels = [(label, "", score) for label, score in self.by_label.items()] if len(self.by_label) > 1 else []
        lemmas = [(lemma, "", score) for lemma, score in self.by_lemma.items()]
        return [
            LabelTable("labels", title="Label by label", explanation="", headings=("Label", ""), rows=labels),
            LabelTable(
                "lemmas",
                title=f"{unit} by {unit}".capitalize(),
                explanation=self._ABOUT_LEMMAS,
                headings=(unit.capitalize(), ""),
                rows=lemmas,
            ),
        ]

    def _own_json(self) -> dict[str, Any]:
        return {"precision": self.precision, "recall": self.recall, "classes": self.classes, "lemmas": self.by_lemma}


class FrameScore(ArcScore):
    _ABOUT_LEMMAS = "Ditransitive frames. "

    def _count_by_lemma(self, tally: RatioTally, case: Case, offered: set[Arc], right: set[Arc]) -> None:
        for scope in (("label",), ("lemma", _lemma(case))):
            self._add(tally, (*scope, DITRANSITIVE), case, offered=_frame(offered), right=_frame(right))


def _lemma(case: Case) -> str:
    return case.analysis.get("lemma") or fold(case.form)


def _frame(arcs: set[Arc]) -> set[frozenset[Arc]]:
    """A ditransitive frame is right only if all its objects are."""
    return {frozenset(arcs)} if {OBJECT, RECIPIENT} <= {arc.label for arc in arcs} else set()


def _has_arcs(stratum: Stratum) -> bool:
    return stratum.role != Role.NO_ARCS and not stratum.is_net


def _has_frames(stratum: Stratum) -> bool:
    return stratum.role in (Role.BOTH_OBJECTS, Role.ALL)

"""The weighted confusion table between the values that the corpus offers and those that a judge accepts."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import product
from typing import TYPE_CHECKING, Any

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.frames import frame
from corpusqa.core.model import NO_FEATURES, fold
from corpusqa.judging.concepts import PROPER, Case
from corpusqa.judging.outcomes import Outcome
from corpusqa.judging.resolution import resolution
from corpusqa.judging.scoring.basis import Basis, LabelScore, LabelTable
from corpusqa.judging.scoring.credit import Credit
from corpusqa.judging.scoring.score import Score
from corpusqa.judging.scoring.tally import Key, RatioTally
from corpusqa.judging.strata import Role, Stratum
from corpusqa.stats.estimates import Estimate
from corpusqa.stats.figures import count, figure, percent, plural
from corpusqa.store.corpus.file import CorpusFile

if TYPE_CHECKING:
    from pandas import DataFrame

_NOTHING = LabelScore(None, None)
PROPER_GENDER = "Gender of proper nouns"


class LayerScore(Score):
    _FIGURES = ("resolution",)

    def __init__(self, basis: Basis, reached: list[Outcome], corpus: Callable[[], CorpusFile]) -> None:
        question, self._credit = basis.question, None
        self._fold: Callable[[str], str] = fold
        with suppress(CorpusqaError):  # The other figures need only the judgements, even if the corpus file is gone.
            self._fold = corpus().lexicon.fold
            if question.kind.is_fixed_by_form:
                self._credit = Credit(corpus(), question, [outcome.case for outcome in reached])
        self.resolution = None  # How many words were ambiguous in the sample's distinction, and how many resolved.
        if question.distinction and not (question.only or basis.only or question.where or question.forms):
            self.resolution = resolution(corpus(), question.distinction)[1:]
        super().__init__(basis, reached)

    def _count(self, tally: RatioTally) -> None:
        for case, outcome, *_ in self.outcomes:
            tally.add(("partly",), case, outcome == "unresolved" and bool(case.rivals))
        if not self.basis.question.kind.is_numbered:  # A head's number is no label.
            self._count_labels(tally)
        question, credit = self.basis.question, self._credit
        if credit:
            for case, outcome, *_ in self.decided:
                if credit.is_open(case):
                    tally.add(("earned",), case, outcome == "right")
            if question.kind.column == "morph":
                self._count_features(tally, credit)
        is_as_drawn = question == question.as_drawn and not self.basis.origin
        if question.feature and question.net and is_as_drawn and not question.where:
            # No word of the net has the feature, and in the rest of the net no form has it at all.
            tally.confine_all(lambda key: key[0] in ("feature", "feature accuracy", "earned"), _is_near)
            tally.confine_all(
                lambda key: key[-1] == "precision" and key[0] != "form" and NO_FEATURES not in key, _is_own
            )

    def _count_labels(self, tally: RatioTally) -> None:
        cells = set()
        for judged in self.decided:
            case, form = judged.case, self._fold(judged.case.form)
            for offered, accepted, share in _cells(case.offered, judged.accepted):
                # A distinction is at stake where the form has both values, in the corpus or by the judge's correction.
                others = case.rivals if offered == accepted else filter(None, [accepted])
                scopes: list[Key] = [("label",), ("form", form)]
                scopes += [("distinction", tuple(sorted((offered, other)))) for other in others]
                _add_cell(tally, scopes, case, cell=(offered, accepted, share))
                for key in (("form", form, offered, "precision"), ("form", form, accepted, "recall")):
                    tally.confine(key, partial(_may_hold, form))
                cells.add(cell := ("cell", offered, accepted))
                tally.add(cell, case, True, share)
        if not self.basis.origin:
            for label in self._aimed_at:
                if any(_has(label, stratum) for stratum in self.basis.strata):
                    tally.confine(("label", label, "precision"), partial(_has, label))
                    tally.separate(("label", label, "recall"), partial(_has, label))
        tally.fill(cells, [judged.case for judged in self.decided])
        self._count_uncorrected(tally)

    def _count_uncorrected(self, tally: RatioTally) -> None:
        """A wrong case with no correction may be a miss of any other label, and an error in any distinction."""
        cases = [judged.case for judged in self.uncorrected]
        if not cases:
            return
        in_stratum = Counter(case.stratum for case in cases)
        with_label = Counter((case.stratum, label) for case in cases for label in case.offered)
        for (_, label, measure), stratum in product(tally.keys_in("label"), in_stratum):
            if measure == "recall":
                tally.add_unknown(("label", label, measure), stratum, in_stratum[stratum] - with_label[stratum, label])
        for (scope, pair, label, measure), stratum in product(tally.keys_in("distinction"), in_stratum):
            offered = label if measure == "precision" else pair[1 - pair.index(label)]
            tally.add_unknown((scope, pair, label, measure), stratum, with_label[stratum, offered])
        of_form = defaultdict(list)
        for case in cases:
            of_form[self._fold(case.form)].append(case)
        for scope, form, label, measure in tally.keys_in("form"):
            if measure == "recall":
                for case in of_form.get(form, ()):
                    if label not in case.offered:
                        tally.add_unknown((scope, form, label, measure), case.stratum)

    def _is_undefined(self, key: Key) -> bool:
        if not self.lacks_corrections:
            return False
        if "feature" in str(key[0]) and not self.basis.question.feature:  # Nobody said which feature is wrong.
            return True
        return key[0] == "distinction" or (key[0] != "part" and key[-1] == "recall")

    def _count_features(self, tally: RatioTally, credit: Credit) -> None:
        """A word whose morphology is wrong or unresolved may still have the right tense."""
        known = set()
        for judged in self.outcomes:
            case = judged.case
            # With no accepted value, only a sample of one feature says which feature is wrong.
            if not judged.accepted and not (judged.outcome == "wrong" and self.basis.question.feature):
                continue
            for name, offered, accepted in credit.features(case, judged.accepted):
                outcome = self.basis.question.kind.outcome(offered, accepted)
                if outcome == "unresolved" or judged.outcome == "apart":
                    continue
                scopes: list[Key] = [("all features", name)]
                if credit.is_open(case, name):
                    scopes.append(("feature", name))
                if name.lower() == "gender" and case.group == PROPER:  # No form tells the gender of a name.
                    scopes += [("all features", PROPER_GENDER), ("feature", PROPER_GENDER)]
                for scope in scopes:
                    tally.add((f"{scope[0]} accuracy", scope[1]), case, outcome == "right")
                for cell in _cells(offered, accepted):
                    _add_cell(tally, scopes, case, cell=cell)
                known |= {(*scope, value) for scope in scopes for value in (*offered, *accepted)}
        # Of a wrong case with no correction, any feature may be the wrong one.
        in_stratum = Counter(judged.case.stratum for judged in self.uncorrected)
        for stratum, cases in in_stratum.items():
            for key in known:
                tally.add_unknown((*key, "recall"), stratum, cases)
            if not self.basis.question.feature:  # Otherwise they have been counted as wrong.
                for key in known:
                    tally.add_unknown((*key, "precision"), stratum, cases)
                for among, feature in {key[:2] for key in known}:
                    tally.add_unknown((f"{among} accuracy", feature), stratum, cases)

    @property
    def main_figures(self) -> dict[str, Estimate | None]:
        question = self.basis.question
        if self._aimed_at:
            return {
                f"{measure} of {label}": found
                for label in self._aimed_at
                for measure, found in self.by_label.get(label, _NOTHING)._asdict().items()
            }
        if question.feature and question.net:  # Most words lack the feature, and rightly so.
            return {"accuracy": self._found.get(("all features accuracy", question.feature))}
        return super().main_figures

    @property
    def _aimed_at(self) -> list[str]:
        question = self.basis.question
        return question.labels if question == question.as_drawn else []

    @cached_property
    def by_label(self) -> dict[str, LabelScore]:
        found = self._label_scores("label").get("label", {})
        return {
            label: figures
            for label, figures in found.items()
            if label != NO_FEATURES or not self.basis.question.feature
        }

    @cached_property
    def by_form(self) -> dict[str, dict[str, LabelScore]]:
        return self._label_scores("form")

    @cached_property
    def by_distinction(self) -> dict[tuple[str, str], dict[str, LabelScore]]:
        """Those with most errors first."""
        found = self._label_scores("distinction")
        return dict(sorted(found.items(), key=lambda item: -errors_in(item[1])))

    @cached_property
    def by_feature(self) -> dict[str, dict[str, Any]]:
        """Over the words whose form and PoS leave the feature open, and under `all` over every word that has it."""

        def figures(scope: str) -> dict[str, dict[str, Any]]:
            labels, found = self._label_scores(scope), {}
            for name, accuracy in self._named(f"{scope} accuracy").items():
                values = {value: score for value, score in labels[name].items() if value != NO_FEATURES}
                found[name] = {"accuracy": accuracy, "labels": values}
            return found

        earned = figures("feature")
        return {
            name: earned.get(name, {"accuracy": None, "labels": {}}) | {"all": every}
            for name, every in sorted(figures("all features").items())
        }

    @property
    def earned(self) -> Estimate | None:
        """Accuracy over the words whose form and PoS do not already fix the value."""
        return self._found.get(("earned",))

    @property
    def partly(self) -> Estimate | None:
        """The share that is unresolved though some of the form's values were ruled out."""
        return self._found.get(("partly",))

    @property
    def statements(self) -> list[str]:
        said = []
        if self.resolution:
            ambiguous, resolved = self.resolution
            said.append(
                f"Of {plural(ambiguous, 'word')} that could have had either value, the corpus resolved "
                f"{count(resolved)} ({percent(resolved / ambiguous)}). The other figures are about those alone."
            )
        for label in self._aimed_at:
            figures = self.by_label.get(label, _NOTHING)._asdict()
            said += [f"The {name} of {label} is {figure(found)}." for name, found in figures.items() if found]
        question = self.basis.question
        if question.where and self.by_label:
            said.append("Recall is only among the words that were drawn from. It leaves out what the query misses.")
        if question.net and (every := self.by_feature.get(question.feature, {}).get("all")):
            said.append(f"Over the words that have or deserve it: {figure(every['accuracy'])}.")
        if self.earned and self.earned != self.accuracy:
            said.append(f"Over the words whose form and part of speech leave a choice: {figure(self.earned)}.")
        if self.partly and self.partly.hits:
            said.append(f"Partly disambiguated, among the unresolved: {figure(self.partly)} of all cases.")
        return said + super().statements

    @property
    def all_tables(self) -> list[LabelTable]:
        def features(of: dict[str, dict[str, Any]]) -> list[tuple[str, str, LabelScore]]:
            return [(name, label, score) for name, feature in of.items() for label, score in feature["labels"].items()]

        question = self.basis.question
        distinctions = [
            (label, other, labels[label])
            for pair, labels in self.by_distinction.items()
            for label, other in (pair, pair[::-1])
            if label in labels
        ]
        every = {name: feature["all"] for name, feature in self.by_feature.items() if not question.feature}
        return [
            LabelTable(
                "features",
                title="Single features, where they had to be decided",
                explanation="A word counts only if its form and part of speech have more than one value for that "
                "feature.",
                headings=("Feature", "Value"),
                rows=features(self.by_feature),
            ),
            LabelTable(
                "all-features",
                title="Single features, over all words",
                explanation="This is what a search for a feature gives. It credits what the form alone would have "
                "told.",
                headings=("Feature", "Value"),
                rows=features(every),
            ),
            LabelTable(
                "labels",
                title="If you search for a label",
                explanation="Precision is how many of your hits will be right. Recall is how many of the real cases "
                "you will find.",
                headings=("Label", ""),
                rows=[(label, "", score) for label, score in self.by_label.items()],
            ),
            LabelTable(
                "distinctions",
                title="If you depend on a distinction",
                explanation="These count only the words whose form has both labels in the corpus, and every word where "
                "one was put for the other. Without the easy words, they can be far below a label's own figures.",
                headings=("Label", "Against"),
                rows=distinctions,
            ),
            LabelTable(
                "forms",
                title="Word by word",
                explanation="The same figures, if you search for one form with one label.",
                headings=("Form", "Label"),
                rows=list(_rows(self.by_form)),
            ),
        ]

    @property
    def forms(self) -> DataFrame:
        return frame([{"form": form, "label": label, **score.flat()} for form, label, score in _rows(self.by_form)])

    @property
    def distinctions(self) -> DataFrame:
        rows = _rows(self.by_distinction)
        return frame([{"distinction": "/".join(pair), "label": label, **score.flat()} for pair, label, score in rows])

    @property
    def features(self) -> DataFrame:
        return frame(
            [
                {"feature": name, "words": words, "label": label, **score.flat()}
                for name, feature in self.by_feature.items()
                for words, figures in (("open", feature), ("all", feature["all"]))
                for label, score in figures["labels"].items()
            ]
        )

    @property
    def confusion(self) -> DataFrame:
        """Judged cases, with what the corpus offers as rows and what was accepted as columns."""
        cells = frame(
            [cell | {"accepted": cell["accepted"] or "?"} for cell in self.cells], ["offered", "accepted", "cases"]
        )
        return cells.pivot_table("cases", "offered", "accepted", aggfunc="sum", fill_value=0)

    def _own_json(self) -> dict[str, Any]:
        return {
            "forms": self.by_form,
            "distinctions": {"/".join(pair): labels for pair, labels in self.by_distinction.items()},
            "confusion": self.cells,
            "features": self.by_feature,
            "earned": self.earned,
            "partly_disambiguated": self.partly,
            "resolution": self.resolution and dict(zip(("ambiguous", "resolved"), self.resolution, strict=True)),
        }


def errors_in(labels: dict[str, LabelScore]) -> float:
    return sum(score.precision.n - score.precision.hits for score in labels.values() if score.precision)


def _cells(offered: Sequence[str], accepted: Sequence[str]) -> list[tuple[str, str, float]]:
    """A case with k accepted values counts 1/k for each, as in Santos & Gasperin's Table 4."""
    pairs = list(product(offered, accepted or [""]))
    return [(*pair, 1 / len(pairs)) for pair in pairs]


def _add_cell(tally: RatioTally, scopes: list[Key], case: Case, *, cell: tuple[str, str, float]) -> None:
    offered, accepted, share = cell
    for scope in scopes:
        tally.add((*scope, offered, "precision"), case, offered == accepted, share)
        if accepted:
            tally.add((*scope, accepted, "recall"), case, offered == accepted, share)


def _is_own(stratum: Stratum) -> bool:
    return not stratum.is_net


def _is_near(stratum: Stratum) -> bool:
    return stratum.role != Role.FAR


def _has(label: str, stratum: Stratum) -> bool:
    return stratum.label == label


def _may_hold(form: str, stratum: Stratum) -> bool:
    return stratum.form in (None, form)


def _rows(scores: dict[Any, dict[str, LabelScore]]) -> Iterator[tuple[Any, str, LabelScore]]:
    return ((member, label, score) for member, labels in scores.items() for label, score in labels.items())

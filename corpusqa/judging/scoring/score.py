"""What every score has: the outcomes of its cases, weighted, and the causes of its errors."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from copy import copy
from dataclasses import replace
from functools import cached_property
from statistics import median
from typing import TYPE_CHECKING, Any, Self

from corpusqa.core.frames import frame
from corpusqa.core.tables import Displayable
from corpusqa.judging.concepts import AMBIGUOUS, PROPER, PUNCTUATION, UNAMBIGUOUS, Case
from corpusqa.judging.outcomes import OUTCOMES, Outcome, set_apart
from corpusqa.judging.scoring.basis import Basis, LabelScore, LabelTable, as_json, within
from corpusqa.judging.scoring.tally import Key, RatioTally
from corpusqa.stats.estimates import Estimate
from corpusqa.stats.figures import bounds_sentence, figure, percent, plural, rounded
from corpusqa.stats.verdicts import UNSETTLED, growth_to_settle, more_to_settle_all, verdict_on, verdict_on_all
from corpusqa.store.corpus import metadata, scales
from corpusqa.store.corpus.file import CorpusFile

if TYPE_CHECKING:
    from pandas import DataFrame

GROUPS = ("without_punctuation", AMBIGUOUS, UNAMBIGUOUS, PROPER, PUNCTUATION)
NO_CAUSE = "no cause given"
_FEWEST_MORE = 10
_COMMON = 0.02  # Of the words.
UNDECIDED = ("doubtful", "skipped")
# The scopes of the figures that are no measure of quality. They get no verdict, and say nothing of undecided cases.
_DESCRIPTIVE = ("share", "bound", "claims", "cause", "cell", "class", "partly", "real", "as judged")


class Score(Displayable):
    """A subclass counts what its kind of layer has, and says it in `statements`, `measures` and `all_tables`."""

    leads_with_accuracy = with_text = True
    is_about_quality = True  # Otherwise it says nothing of how right the corpus is, and a report sets it apart.
    _FIGURES: tuple[str, ...] = ()  # A subclass's own attributes that hold nothing but numbers.

    def __init__(self, basis: Basis, reached: list[Outcome], corpus: Callable[[], CorpusFile] | None = None) -> None:
        """`corpus` opens the sample's own, for a subclass that needs more than the judgements."""
        self.basis = basis
        self._as_judged = reached
        if basis.origin and not basis.sentences:  # The words of sentences come with their old values already.
            self._as_judged = basis.origin.discount(basis.question.kind, reached)
        self._take(list(map(set_apart, self._as_judged)) if basis.marked == "apart" else self._as_judged)
        found = worst = best = self._estimates()
        if self.undecided:
            worst, best = self._supposing(self._as_wrong), self._supposing(self._as_right)
        self._found = {}
        for key, estimate in found.items():
            if key[0] in _DESCRIPTIVE:
                self._found[key] = estimate
            elif not self._is_undefined(key):
                self._found[key] = self._with_verdict(estimate, worst.get(key, estimate), best.get(key, estimate))
        self.accuracy = self._found.get(("accuracy",))

    def _take(self, reached: list[Outcome]) -> None:
        self._reached = reached
        self.outcomes = [judged for judged in reached if within(judged.case, self.basis.only)]
        self.counts = dict.fromkeys(OUTCOMES, 0) | Counter(judged.outcome for judged in self.outcomes)
        self.decided = [judged for judged in self.outcomes if judged.outcome in ("right", "wrong")]
        self.uncorrected = [judged for judged in self.decided if not judged.accepted]

    def _tallied(self) -> RatioTally:
        """The decided cases alone."""
        basis = self.basis
        # Cases outside --only still say how many words each judged case stands for.
        tally = RatioTally(basis.strata, self._by_stratum(self._reached), exhaustible=not basis.question.over_types)
        self._weights = tally.strata.weights.tolist()
        self._count_outcomes(tally)
        self._count_causes(tally)
        if self.counts["apart"]:
            self._count_as_judged(tally, self._as_judged)
        self._count(tally)
        return tally

    def _estimates(self) -> dict[Key, Estimate]:
        found, basis = self._tallied().estimates(), self.basis
        if basis.origin:
            for key in {("accuracy",), ("share", "right"), ("share", "wrong")} & found.keys():
                found[key] = basis.origin.widen(found[key], good="wrong" not in key)
        return found

    def _supposing(self, decide: Callable[[Case], Outcome]) -> dict[Key, Estimate]:
        """The figures if each doubtful or skipped case had this outcome."""
        other = copy(self)
        other._take([decide(judged.case) if judged.outcome in UNDECIDED else judged for judged in self._reached])
        return other._estimates()

    def _as_right(self, case: Case) -> Outcome:
        return Outcome(case, self.basis.question.kind.outcome(case.offered, case.offered), case.offered)

    def _as_wrong(self, case: Case) -> Outcome:
        return Outcome(case, "wrong", ())

    @cached_property
    def lacks_corrections(self) -> bool:
        """Whether most errors have none. The figures that need them would then look perfect."""
        return 2 * len(self.uncorrected) > self.counts["wrong"]

    def _is_undefined(self, key: Key) -> bool:
        return False

    def _with_verdict(self, estimate: Estimate, worst: Estimate, best: Estimate) -> Estimate:
        """Its interval goes from the lower limit of the worst case to the upper limit of the best."""
        threshold, judged = self.basis.threshold, self._judged_so_far
        estimate = replace(estimate, low=min(estimate.low, worst.low), high=max(estimate.high, best.high))
        verdict, more = verdict_on(estimate, threshold), None
        if verdict == UNSETTLED and (growth := growth_to_settle(worst, best, threshold)):
            wanted = min(max((growth - 1) * judged, _FEWEST_MORE), self.unjudged + _FEWEST_MORE)
            more = min(rounded(wanted, rounding=math.ceil), self.unjudged) or None
        return replace(estimate, verdict=verdict, more=more)

    def cases_for_width(self, keys: Collection[Key], width: float) -> int | None:
        """How many in all would bring the median of these figures' intervals to this width, at most a census.

        None if the undecided cases alone keep it wider.
        """
        forecast, judged = self._tallied().forecast(keys), round(self._judged_so_far)
        now = _median_width(map(self._found.get, keys))
        wanted = width - max(now - _median_width(forecast(1)), 0) if self.undecided else width
        if wanted <= 0:
            return None
        sizes = range(1, judged + self.unjudged)
        return 1 + bisect_left(sizes, True, key=lambda cases: _median_width(forecast(cases / judged)) <= wanted + 1e-12)

    @cached_property
    def common_label_keys(self) -> list[Key]:
        """The precision and the recall of the labels that are common. Empty where the values are words or numbers."""
        if self.basis.question.kind.label_type not in ("tags", "categories"):
            return []
        labels = [label for label, share in self._label_shares.items() if share > _COMMON]
        keys: list[Key] = [("label", label, measure) for label in labels for measure in LabelScore._fields]
        return [key for key in keys if key in self._found]

    @property
    def label_width(self) -> float | None:
        """The median width of those."""
        return _median_width(map(self._found.get, self.common_label_keys)) if self.common_label_keys else None

    @cached_property
    def _judged_so_far(self) -> float:
        """In the basis's `case_noun`. Single words that are pooled with sentences count as their worth in those."""
        shares = [stratum.share for stratum in self.basis.strata if stratum.sentences]
        return self.basis.sentences / sum(shares) if shares else len(self._reached)

    @cached_property
    def unjudged(self) -> int:
        """How many more cases there could be."""
        if sizes := [stratum.size for stratum in self.basis.strata if stratum.sentences]:
            return max(max(sizes) - self.basis.sentences, 0)
        return max(self.basis.population - len(self._reached) - len(self.basis.unmatched), 0)

    @property
    def main_figures(self) -> dict[str, Estimate | None]:
        """What the sample was drawn to find out. Its verdict is on these."""
        return {"accuracy": self.accuracy}

    @property
    def leading_figures(self) -> dict[str, Estimate | None]:
        """What a report's summary gives of it."""
        return self.main_figures

    @cached_property
    def verdict(self) -> str:
        return verdict_on_all(self.main_figures.values())

    @cached_property
    def more(self) -> int | None:
        """The further judgements that would probably settle the verdict. None if it is settled, or if none would."""
        return more_to_settle_all(self.main_figures.values(), self.basis.threshold)

    @cached_property
    def is_repair(self) -> bool:
        """Whether its words were evidently chosen because they are wrong. A rate would then say nothing."""
        question, right = self.basis.question, self.counts["right"]
        is_chosen = bool(question.where or question.forms) and not (question.audits_query or question.net)
        took_all = self.basis.drawn >= self.basis.population
        return is_chosen and self.counts["wrong"] > right and (took_all or not right)

    def renamed(self, basis: Basis, rename: Callable[[Key], Key | None]) -> Self:
        """The same figures under other names, less those that get none. It keeps nothing of the cases' words."""
        bare = object.__new__(type(self))
        kept = (
            "counts",
            "accuracy",
            "verdict",
            "more",
            "is_repair",
            "lacks_corrections",
            "unjudged",
            "_weights",
            *self._FIGURES,
        )
        vars(bare).update({name: getattr(self, name) for name in kept})
        bare.basis, bare.with_text = basis, False
        bare._found = {new: estimate for key, estimate in self._found.items() if (new := rename(key))}
        bare.outcomes = [Outcome(outcome.case.without_text(), outcome.outcome, ()) for outcome in self.outcomes]
        return bare

    def _count(self, tally: RatioTally) -> None:
        pass

    def _errors(self, outcome: Outcome) -> int:
        """How many errors a wrong case has."""
        return 1

    def _by_stratum(self, outcomes: Iterable[Outcome]) -> list[int]:
        counts = Counter(judged.case.stratum for judged in outcomes)
        return [counts[at] for at in range(len(self.basis.strata))]

    def _count_outcomes(self, tally: RatioTally) -> None:
        for case, outcome, *_ in self.outcomes:
            for name in OUTCOMES:
                tally.add(("share", name), case, outcome == name)
            if outcome not in ("unresolved", "apart"):
                tally.add(("bound", "worst"), case, outcome == "right")
                tally.add(("bound", "best"), case, outcome != "wrong")
        for case, outcome, *_ in self.decided:
            keys: list[Key] = [("accuracy",)]
            if case.group:
                keys.append(("group", case.group))
            if case.group not in ("", PUNCTUATION):
                keys.append(("group", "without_punctuation"))
            if self.leads_with_accuracy:
                keys += self._part(case)
            for key in keys:
                tally.add(key, case, outcome == "right")

    def _count_as_judged(self, tally: RatioTally, outcomes: list[Outcome]) -> None:
        """The accuracy with no case set apart."""
        for case, outcome, *_ in outcomes:
            if outcome in ("right", "wrong") and within(case, self.basis.only):
                tally.add(("as judged",), case, outcome == "right")

    def _part(self, case: Case) -> list[Key]:
        return [("part", metadata.value_in(case.metadata, self.basis.split))] if self.basis.split else []

    def _count_claims(self, tally: RatioTally, outcome: Outcome, right: int, claims: int) -> None:
        """Where precision leads: that of each part, and its bounds if the undecided are all wrong or all right."""
        if not claims or outcome.outcome == "apart":
            return
        if outcome.outcome in ("right", "wrong"):
            counts = dict.fromkeys([("claims", "worst"), ("claims", "best"), *self._part(outcome.case)], right)
        else:
            counts = {("claims", "worst"): 0, ("claims", "best"): claims}
        for key, hits in counts.items():
            tally.add_cluster(key, outcome.case, hits, claims - hits)

    @property
    def undecided(self) -> int:
        return self.counts["doubtful"] + self.counts["skipped"]

    def _count_causes(self, tally: RatioTally) -> None:
        wrong = [(judged, self._errors(judged)) for judged in self.decided if judged.outcome == "wrong"]
        causes = {judged.cause for judged, _ in wrong}
        if not any(causes):
            return
        for cause in causes:
            for judged, errors in wrong:
                own = errors if judged.cause == cause else 0
                tally.add_cluster(("cause", cause or NO_CAUSE), judged.case, own, errors - own)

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
        """Accuracy by `split`; for a query or arcs, precision."""
        return dict(sorted(self._named("part").items(), key=lambda part: scales.sort_key(part[0])))

    @property
    def causes(self) -> dict[str, Estimate]:
        """Each cause's share of the errors, as in Santos & Gasperin's Table 9."""
        return dict(sorted(self._named("cause").items(), key=lambda item: (-item[1].estimate, item[0])))

    @cached_property
    def by_label(self) -> dict[str, LabelScore]:
        return self._label_scores("label").get("label", {})

    @cached_property
    def cells(self) -> list[dict[str, Any]]:
        """The confusion table."""
        rows = [
            {"offered": key[1], "accepted": key[2] or None, "cases": share.hits, "share": share}
            for key, share in self._found.items()
            if key[0] == "cell"
        ]
        return sorted(rows, key=lambda row: (-row["share"].estimate, row["offered"], row["accepted"] or ""))

    @property
    def _label_shares(self) -> Counter[str]:
        """The estimated frequency of each in the corpus."""
        shares = Counter[str]()
        for cell in self.cells:
            shares[cell["offered"]] += cell["share"].estimate
        return shares

    @property
    def commonest_first(self) -> dict[str, LabelScore]:
        shares = self._label_shares
        return dict(sorted(self.by_label.items(), key=lambda item: -shares[item[0]]))

    @property
    def population(self) -> int:
        """How many words, or forms, the score describes. Under `only` this is itself an estimate."""
        if self.basis.only:
            return round(sum(self._weights[judged.case.stratum] for judged in self.outcomes))
        return self.basis.population

    @property
    def is_weighted(self) -> bool:
        """Whether some of its cases stand for more words than others."""
        weights = [weight for weight in self._weights if weight]
        return not math.isclose(min(weights), max(weights))

    @property
    def signature(self) -> str:
        return self.basis.signature(len(self.outcomes))

    @property
    def statements(self) -> list[str]:
        """What a reader must know beside the accuracy, in sentences that hold no word of the corpus."""
        said, claims, as_judged = [], self._named("claims"), self._found.get(("as judged",))
        if self.undecided and claims:
            worst, best = percent(claims["worst"].estimate), percent(claims["best"].estimate)
            said.append(f"Doubtful, disputed or skipped, and left out: {plural(self.undecided, 'case')}.")
            said.append(bounds_sentence(f"a precision of {worst}", best))
        if behind := ", ".join(self.basis.behind):
            said.append(f"These figures lack what was judged in {behind} after the cases were carried over.")
        if left_out := self.basis.left_out:
            lacking = " or without a value in the gold corpus" if self.basis.gold else ""
            said.append(f"Wrongly divided{lacking}, and not scored: {plural(left_out, 'word')}.")
        if apart := self.counts["apart"]:
            said.append(
                f"Counted apart, as errors in the source text or as encoded at another level: {plural(apart, 'case')} "
                f"({percent(self.shares['apart'].estimate)})."
                + (f" With their verdicts, accuracy would be {figure(as_judged)}." if as_judged else "")
            )
        return said

    @property
    def measures(self) -> dict[str, Estimate]:
        """The main figures, where those are not the accuracy."""
        return {}

    @property
    def all_tables(self) -> list[LabelTable]:
        return []

    @property
    def tables(self) -> list[LabelTable]:
        return [table for table in self.all_tables if table.rows]

    @property
    def labels(self) -> DataFrame:
        return frame([{"label": label, **score.flat()} for label, score in self.by_label.items()], index="label")

    def _own_json(self) -> dict[str, Any]:
        return {}

    def to_dict(self) -> dict[str, Any]:
        basis = self.basis
        result = {
            "sample": basis.sample,
            "corpus": basis.corpus,
            "layer": basis.question.layer,
            "design": basis.question.design,
            "unit": {"forms": "types", "words": "tokens"}.get(basis.question.unit, basis.question.unit),
            "population": self.population,
            "judges": basis.judges,
            "gold": basis.gold is not None,
            "drawn": basis.drawn,
            "judged": len(self.outcomes),
            "counts": self.counts,
            "uncorrected": len(self.uncorrected),
            "unmatched": basis.unmatched,
            "verdict": self.verdict,
            "threshold": basis.threshold,
            "more": self.more,
            "seconds_each": basis.pace,
            "pooled": list(basis.pooled),
            "alike": list(basis.alike),
            "accuracy": self.accuracy,
            "shares": self.shares,
            "bounds": self.bounds,
            "groups": self.groups,
            "labels": self.by_label,
            **self._own_json(),
            "causes": self.causes,
            "agreement": basis.agreement and basis.agreement.summary(),
            "carried": basis.origin,
            "signature": self.signature,
        }
        if basis.sentences:
            result |= {"sentences": basis.sentences, "left_out": basis.left_out}
        return dict(as_json(result | ({"split": basis.split, "parts": self.parts} if basis.split else {})))


def _median_width(estimates: Iterable[Estimate | None]) -> float:
    return median(found.high - found.low for found in estimates if found)

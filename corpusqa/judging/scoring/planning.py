"""How many more judgements a score needs to be as precise as wanted."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.tables import Displayable
from corpusqa.judging.pace import seconds_each
from corpusqa.judging.scoring.basis import as_json
from corpusqa.judging.scoring.costs import DesignCost, design_costs
from corpusqa.judging.scoring.score import Score
from corpusqa.judging.scoring.scorer import Scorer
from corpusqa.judging.scoring.sentence_score import SentenceScore
from corpusqa.judging.stored import StoredSample
from corpusqa.stats.balance import judged_for_reach
from corpusqa.stats.estimates import Estimate
from corpusqa.stats.figures import layer_name
from corpusqa.stats.planning import Forecast, check_width


@dataclass(frozen=True, kw_only=True)
class Needed(Displayable):
    """Widths are fractions, from the lower limit to the upper. A count is None if no number would do."""

    width: float
    current: float
    more: int | None  # If the accuracy stays as estimated.
    cautious: int | None  # If it turns out to be `hardest`.
    hardest: float  # The accuracy within today's interval that takes most judgements.
    waiting: int  # Cases that are drawn and not yet judged.
    of: str = "accuracy"  # The figure whose interval it is.
    unit: str = "case"  # What the counts count: that, or "sentence".
    undecided: int = 0  # The doubtful and skipped cases, which no further ones make up for.
    seconds_each: float | None = None  # What people have taken over one, without pauses.
    designs: Sequence[DesignCost] = ()  # Where the same question was timed in several.

    @property
    def minutes(self) -> float | None:
        """For `more`, with one judge for each case."""
        if self.more is None or self.seconds_each is None:
            return None
        return round(self.more * self.seconds_each / 60, 1)

    @property
    def top_up(self) -> int:
        return max((self.more or 0) - self.waiting, 0)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"top_up": self.top_up, "minutes": self.minutes, "designs": as_json(list(self.designs))}


def needed(sample: StoredSample, score: Score, width: float) -> Needed:
    """`score` is the sample's own."""
    basis, plan = score.basis, _planned(score, width)
    others = [StoredSample.named(sample.audit, name) for name in basis.alike] if basis.pace else []
    scorer = Scorer(marked=basis.marked, threshold=basis.threshold)
    designs = design_costs([score, *(scorer.score(other) for other in others if seconds_each(other))], width)
    return replace(plan, unit=basis.case_noun, seconds_each=basis.pace, designs=designs)


def _planned(score: Score, width: float) -> Needed:
    basis, accuracy = score.basis, score.accuracy
    check_width(width)
    if basis.program:
        raise CorpusqaError(f"{basis.program} is a program, and gives no accuracy.", "Have people judge a few cases.")
    if basis.only or basis.origin or basis.pooled:
        cause = "a part of the sample" if basis.only else "a pool" if basis.pooled else "a sample that was carried over"
        raise CorpusqaError(
            f"More cases cannot be drawn for {cause}.", "Draw a sample of those words, and judge a few."
        )
    if accuracy is None and not any(score.main_figures.values()):
        raise CorpusqaError("No case is right or wrong yet, so there is nothing to plan from.", "Judge a few first.")
    waiting = basis.drawn - len(score.outcomes) - len(basis.unmatched)
    if isinstance(score, SentenceScore):
        return _for_sentences(score, width, waiting)
    if aimed_at := _aimed_at(score):
        name, widest = max(aimed_at.items(), key=lambda item: item[1].high - item[1].low)
        current, judged_now = widest.high - widest.low, len(score.outcomes)
        further = min(max(math.ceil(judged_now * ((current / width) ** 2 - 1)), 0), score.population - judged_now)
        if basis.question.against:  # The differences are few, so a sample is soon a good part of them.
            further = max(math.ceil(judged_for_reach(width / 2, widest, score.population) - widest.n), 0)
        return Needed(
            width=width,
            current=current,
            more=further,
            cautious=further,
            hardest=widest.estimate,
            waiting=waiting,
            of=name,
        )
    assert accuracy
    counts = Counter((outcome.outcome, outcome.case.stratum) for outcome in score.outcomes)
    by_outcome = {name: np.array([counts[name, at] for at in range(len(basis.strata))], float) for name in score.counts}
    sizes, judged = (
        np.array([stratum.size for stratum in basis.strata], float),
        np.sum(list(by_outcome.values()), axis=0),
    )
    forecast = Forecast(
        sizes, judged, right=by_outcome["right"], wrong=by_outcome["wrong"], exhaustible=not basis.question.over_types
    )
    current, decided = accuracy.high - accuracy.low, forecast.after(0)
    # The doubtful and skipped cases add to the width, and will be as common among further ones.
    wanted = width - max(current - (decided.high - decided.low), 0) if decided and score.undecided else width
    more, hardest = forecast.needed(wanted), min(max(accuracy.low, 0.5), accuracy.high)
    forecast.shift(accuracy.estimate, hardest)
    cautious = forecast.needed(wanted) if more else more
    return Needed(
        width=width,
        current=current,
        more=more,
        cautious=cautious and max(cautious, more or 0),
        hardest=hardest,
        waiting=waiting,
        undecided=score.undecided,
    )


def _for_sentences(score: SentenceScore, width: float, waiting: int) -> Needed:
    """Enough for the accuracy of every layer."""
    found = {layer: own.accuracy for layer, own in score.layers.items() if own.accuracy}
    layer, widest = max(found.items(), key=lambda item: item[1].high - item[1].low)
    totals = [
        score.layers[name].cases_for_width([("accuracy",)], width)
        for name, accuracy in found.items()
        if accuracy.high - accuracy.low > width
    ]
    more = None if None in totals else max([0, *(total - len(score.outcomes) for total in filter(None, totals))])
    return Needed(
        width=width,
        current=widest.high - widest.low,
        more=more,
        cautious=more,
        hardest=widest.estimate,
        waiting=waiting,
        of=f"accuracy of {layer_name(layer)}",
        undecided=score.doubtful_values,
    )


def _aimed_at(score: Score) -> dict[str, Estimate]:
    """Where a sample is not about accuracy. These intervals narrow with the square root of the cases."""
    if not score.leads_with_accuracy:
        return {name: estimate for name, estimate in score.main_figures.items() if estimate}
    found = {label: score.by_label[label].precision for label in score.basis.question.labels if label in score.by_label}
    return {f"precision of {label}": estimate for label, estimate in found.items() if estimate}

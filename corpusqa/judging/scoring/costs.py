"""What each design of sample costs the judges of an audit, at the pace at which they have worked."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from corpusqa.judging.scoring.score import Score
from corpusqa.judging.scoring.sentence_score import SentenceScore


class DesignCost(NamedTuple):
    """Of one layer in one sample. Its times count from the first case, and are None where they cannot be told."""

    layer: str
    sample: str
    design: str  # "sentences", or the design of a sample of words.
    seconds_each: float
    for_accuracy: float | None  # The seconds until the interval of the accuracy has the wanted width.
    for_labels: float | None  # Until the median interval of the common labels has.

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


def design_costs(scores: Sequence[Score], width: float) -> list[DesignCost]:
    """For the layers of the first score that have been timed in more than one design."""
    timed = [layer for score in scores if score.basis.pace for layer in _layers(score) if layer.accuracy]
    costs = []
    for layer in (own.basis.question.layer for own in _layers(scores[0])):
        rivals = [score for score in timed if score.basis.question.layer == layer and score.leads_with_accuracy]
        if len(set(map(_design, rivals))) > 1:
            costs += [_cost(score, width) for score in rivals]
    return costs


def _layers(score: Score) -> list[Score]:
    return list(score.layers.values()) if isinstance(score, SentenceScore) else [score]


def _design(score: Score) -> str:
    return "sentences" if score.basis.sentences else score.basis.question.design


def _cost(score: Score, width: float) -> DesignCost:
    basis, pace = score.basis, score.basis.pace or 0
    for_accuracy = score.cases_for_width([("accuracy",)], width)
    for_labels = score.cases_for_width(score.common_label_keys, width) if score.common_label_keys else None
    return DesignCost(
        layer=basis.question.layer,
        sample=basis.sample,
        design=_design(score),
        seconds_each=pace,
        for_accuracy=for_accuracy and round(for_accuracy * pace),
        for_labels=for_labels and round(for_labels * pace),
    )

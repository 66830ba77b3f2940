"""Whether a figure can be relied on. This is the one rule for every layer, label, query and subset."""

import math
from collections.abc import Iterable

from corpusqa.core.errors import CorpusqaError
from corpusqa.stats.estimates import Estimate

RELIABLE, CARE, UNSETTLED = "reliable", "care", "unsettled"
VERDICT_NAMES = {RELIABLE: "reliable", CARE: "needs care", UNSETTLED: "not settled"}
USUAL_THRESHOLD = 0.9
DEVIATE = 1.96
DEVIATE_WITH_POWER = 2.8  # With 0.84 more, four samples in five get there, if the estimate is the truth.


def check_threshold(threshold: float) -> None:
    if not 0 < threshold < 1:
        raise CorpusqaError("The threshold lies between 0 and 100%.", "Give one such as 95% (in Python, 0.95).")


def verdict_on(estimate: Estimate, threshold: float) -> str:
    """The interval must already allow for the doubtful and skipped cases."""
    if estimate.low >= threshold - 1e-12:
        return RELIABLE
    return CARE if estimate.high < threshold else UNSETTLED


def verdict_on_all(estimates: Iterable[Estimate | None]) -> str:
    """A search is only as good as the worse of its precision and its recall. What is undefined is not settled."""
    verdicts = {estimate.verdict if estimate else UNSETTLED for estimate in estimates}
    if CARE in verdicts:
        return CARE
    return RELIABLE if verdicts == {RELIABLE} else UNSETTLED


def more_to_settle_all(estimates: Iterable[Estimate | None], threshold: float) -> int | None:
    """One figure under the threshold settles them all. Otherwise each must be shown to lie above it."""
    estimates = list(estimates)
    if verdict_on_all(estimates) != UNSETTLED:
        return None
    if below := [found.more for found in estimates if found and found.more and found.estimate < threshold]:
        return min(below)
    needed = [found.more if found else None for found in estimates if not found or found.verdict == UNSETTLED]
    return max(filter(None, needed)) if needed and all(needed) else None


def growth_to_settle(worst: Estimate, best: Estimate, threshold: float) -> float | None:
    """How many times as many cases would probably settle a figure. None if only deciding the undecided ones can.

    `worst` and `best` count those as all wrong and as all right. The limit that has to cross the threshold tells how
    many uniformly drawn cases the sample is worth, by Wilson's formula, and the same formula how many it takes.
    """
    if worst.estimate >= threshold:
        estimate, limit = worst.estimate, worst.low
    elif best.estimate < threshold:
        estimate, limit = best.estimate, best.high
    else:
        return None
    if math.isclose(estimate, threshold) or math.isclose(estimate, limit):
        return math.inf
    worth = max(DEVIATE**2 * limit * (1 - limit) / (estimate - limit) ** 2, 1)
    return DEVIATE_WITH_POWER**2 * threshold * (1 - threshold) / (estimate - threshold) ** 2 / worth

"""How long people take over the cases of a sample."""

from statistics import fmean

from corpusqa.judging.stored import StoredSample

FEWEST_TIMED = 5


def seconds_each(sample: StoredSample, by: str | None = None) -> float | None:
    """The mean for one judgement of a case, in all the layers that were drawn together. None if too few were timed."""
    means = []
    for sibling in sample.siblings:
        timed = [said.seconds for said in sibling.judgements(by) if said.seconds and said.verdict != "skipped"]
        if len(timed) >= FEWEST_TIMED:
            means.append(fmean(timed))
    return round(sum(means), 2) or None

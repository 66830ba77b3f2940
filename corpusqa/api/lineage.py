"""How the samples that were carried over from one draw stand to each other."""

from __future__ import annotations

from collections import Counter
from shlex import join
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from corpusqa.api.judged_cases import JudgedCases
    from corpusqa.api.sample import Sample


def ancestors(sample: JudgedCases) -> list[Sample]:
    """The sample that it was carried over from, and so on back to the one that was drawn."""
    parent = sample.origin and sample.audit.sample(sample.origin.sample)
    return [parent, *ancestors(parent)] if parent else []


def first(sample: Sample) -> Sample:
    """The sample as it was drawn, before any carry-over."""
    return [sample, *ancestors(sample)][-1]


def carried(sample: JudgedCases, **equal: str) -> list[Sample]:
    """All that were carried over from the same draw, oldest first."""
    root = [sample, *ancestors(sample)][-1].name
    return [each for each in sample.audit.samples(**equal) if each.origin and first(each).name == root]


def is_superseded(sample: JudgedCases) -> bool:
    return bool(sample.origin) and carried(sample, version=sample.version)[-1].name != sample.name


def ahead_of(sample: JudgedCases) -> list[Sample]:
    """The samples whose judgements it took, and which have had more since."""
    if not sample.origin:
        return []
    parent, span = sample.audit.sample(sample.origin.sample), sample._store.span
    earlier = [each for each in carried(sample, version=sample.version) if each._id < sample._id]
    made = min(id for each in sample.siblings for id in span(each._id))
    return [each for each in (parent, *earlier) if max(span(each._id), default=0) > made] + ahead_of(parent)


def left_aside(source: Sample, sample: Sample) -> list[Sample]:
    """The carry-overs of `source` to other versions in which people went on judging."""

    def marks(each: Sample) -> Counter[tuple[str, str]]:
        return Counter((row["judge"], row["made"]) for one in each.siblings for row in one._store.history(one._id))

    others = [each for each in carried(source) if each.version != sample.version and not is_superseded(each)]
    return [each for each in others if ancestors(each)[0].name == source.name and marks(each) - marks(source)]


def catching_up(sample: JudgedCases, late: JudgedCases) -> str:
    """The commands that bring the judgements of `late` to the version of `sample`."""
    chain = [sample, *ancestors(sample)]
    missed_by = next(
        at
        for at, each in enumerate(chain)
        if each.origin and (late.name == each.origin.sample or late.version == each.version)
    )
    source, *steps = (each.name for each in chain[missed_by + 1 :: -1])
    return " && ".join(join(["corpusqa", "carry-over", *[source] * (to == steps[0]), "--to", to]) for to in steps)

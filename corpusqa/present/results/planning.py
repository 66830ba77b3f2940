"""How much more judging a score needs, and which design of sample would do it sooner."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from corpusqa.core.tables import Content, Table
from corpusqa.present.cells import WORDS, number
from corpusqa.stats.figures import count, duration, layer_name, percent, plural

if TYPE_CHECKING:
    from corpusqa.judging.scoring.costs import DesignCost
    from corpusqa.judging.scoring.planning import Needed

_CLEARLY = 1.5  # Times as long. The forecasts are too rough for a smaller gap to decide.


def needed_contents(needed: Needed) -> list[Content]:
    return [*_how_many_more(needed), *_costs(needed)]


def _how_many_more(needed: Needed) -> list[str]:
    lead = f"The interval of the {needed.of} is {needed.current * 100:.1f} points wide."
    wanted = f"{needed.width * 100:g} (about ±{needed.width * 50:g})"
    if needed.more is None and needed.undecided:
        return [f"{lead} More cases would not bring it to {wanted}: decide those that are doubtful or skipped."]
    if needed.more is None:
        return [f"{lead} Even judging every form would not bring it to {wanted}."]
    if not needed.more:
        return [f"{lead} That is within {wanted}: no more judgements are needed."]
    noun = "judgement" if needed.unit == "case" else needed.unit
    said = [f"{lead} A width of {wanted} needs about {plural(needed.more, f'more {noun}')}."]
    if pace := needed.seconds_each:
        said.append(f"At {pace:.1f} seconds a {needed.unit}, as so far, that is {duration(needed.more * pace)}.")
    if needed.cautious != needed.more:
        cautious = f"about {count(needed.cautious)}" if needed.cautious else "more than there are"
        said.append(f"If the accuracy turns out to be {percent(needed.hardest)}, it needs {cautious}.")
    if needed.waiting:
        said.append(f"{plural(needed.waiting, needed.unit)} of the sample can be judged at once.")
    return said


def _costs(needed: Needed) -> list[Content]:
    if not needed.designs:
        return []
    rows = [
        (layer_name(cost.layer), cost.sample, _design(cost), cost.seconds_each, *map(_time, _times(cost)))
        for cost in needed.designs
    ]
    table = Table(
        [
            *map(WORDS, ("Layer", "Sample", "Design")),
            number("{:.1f}")("Seconds each"),
            WORDS("Accuracy"),
            WORDS("Labels"),
        ],
        rows,
        title=f"The time that each design takes to reach a width of {needed.width * 100:g} points",
    )
    said = ["The times count from the first case. Labels are the precision and recall of a typical common label."]
    if any(cost.design == "sentences" for cost in needed.designs):
        said.append("Whole sentences give all their layers in the same time.")
    return [table, *said, *_cheapest(needed.designs)]


def _design(cost: DesignCost) -> str:
    return "whole sentences" if cost.design == "sentences" else f"single words ({cost.design})"


def _times(cost: DesignCost) -> tuple[float | None, float | None]:
    return cost.for_accuracy, cost.for_labels


def _time(seconds: float | None) -> str:
    return "–" if seconds is None else duration(seconds)


def _cheapest(costs: Sequence[DesignCost]) -> Iterator[str]:
    for layer, group in groupby(costs, key=lambda cost: cost.layer):
        of_layer = list(group)
        for at, aim in enumerate(("accuracy", "labels")):
            times = sorted((time, _design(cost)) for cost in of_layer if (time := _times(cost)[at]))
            rivals = [time for time, design in times if design != times[0][1]]
            if rivals and rivals[0] >= _CLEARLY * times[0][0]:
                yield f"For the {aim} of {layer_name(layer)}, {times[0][1]} are cheaper."
            elif rivals:
                yield f"For the {aim} of {layer_name(layer)}, no design is clearly cheaper."

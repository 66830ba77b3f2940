"""The types of cell. Called with a heading, each gives a column: `COUNT("Tokens")`."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from corpusqa.core.tables import CellType, Printed
from corpusqa.present.grades import grade
from corpusqa.stats.estimates import TOO_FEW, Estimate
from corpusqa.stats.figures import (
    coefficient,
    coefficient_limits,
    count,
    interval,
    limits,
    per_million,
    percent,
    plural,
    points,
    rate_limits,
    rounded,
)

INTERVAL = "95% interval"


def axis_for(estimates: Iterable[Estimate | None], steps: int = 5) -> tuple[float, float]:
    """It begins at a round figure below every interval."""
    lowest = min((estimate.low for estimate in estimates if estimate), default=0)
    return min(math.floor(lowest * steps), steps - 1) / steps, 1


def rate_axis(rates: Sequence[Estimate]) -> tuple[float, float]:
    """From zero, since rates are compared by their ratio. An interval that would dwarf the others runs off its end."""
    highest = max((rate.high for rate in rates), default=0)
    if top := max((rate.estimate for rate in rates), default=0):
        highest = min(highest, 2 * top)
    return 0, max(rounded(highest * 1e6, rounding=math.ceil), 1) / 1e6


def starred(text: str, estimate: Estimate) -> str:
    return f"{text}*" if estimate.too_few else text


def printed_points(estimate: Estimate) -> Printed:
    tone = "few" if estimate.too_few else "measured"
    figure = starred(points(estimate.estimate), estimate)
    return Printed(figure, [limits(estimate)], tone=tone, value=estimate.estimate)


def _printed_estimate(estimate: Estimate) -> Printed:
    figure = starred(percent(estimate.estimate), estimate)
    small_print = f"{interval(estimate)} · {count(estimate.n)}\u00a0judged"
    if estimate.too_few and estimate.cases:  # The star is for the cases, such as sentences, that those stand in.
        small_print += f" in {plural(estimate.cases, 'case')}"
    return Printed(figure, [small_print], tone=grade(estimate), value=estimate.estimate)


def _values(counts: dict[str, float]) -> str:
    return ", ".join(f"{value} {times:g}" if times % 1 else f"{value} {times}" for value, times in counts.items())


def _form(entry: dict[str, Any]) -> str:
    return f"{entry['form']} ({entry['pos']})" if entry.get("pos") else str(entry["form"])


def _in_one_line(printed: Printed) -> str:
    return f"{printed.figure} ({', '.join(printed.small_print)})" if printed.small_print else printed.figure


# Our own words, and the names of files, samples and people.
WORDS = CellType("words")
# A tag, a function or a value of the metadata.
LABEL = CellType("label", lambda label: label or "(none)")
LABELS = CellType("labels", " or ".join)
VALUES = CellType("values", _values)  # Labels, each with its count.
# In the second column, these are set in the cell of the first.
REMARK = CellType("remark")
READING = CellType("remark", "as {}".format)
RIVAL = CellType("remark", "against {}".format)
GLOSS = CellType("remark", only_on_pages=True)

TEXT = CellType("text", is_corpus_text=True)
TEXT_LABEL = replace(LABEL, is_corpus_text=True)  # A form or a lemma in the place of a label.
LEFT_CONTEXT = CellType("left context", is_corpus_text=True)
FORM = CellType("form", _form, is_corpus_text=True)  # A dict with `form`, and perhaps `pos`.
FORMS = CellType("forms", ", ".join, is_corpus_text=True)
# A dict with `left`, `word`, `right` and `sentence`.
LINE = CellType("line", "{left}[{word}]{right}  ({sentence})".format_map, is_corpus_text=True)

COUNT = CellType("count", count, is_number=True)
SHARE = CellType("share", percent, is_number=True)
DECIMAL = CellType("decimal", "{:.2f}".format, is_number=True)
BAR = CellType("bar", only_on_pages=True)  # Two shares of its length: a pale part, and a dark one.
PRINTED = CellType("printed", _in_one_line, is_number=True, printed=lambda printed: printed)
ESTIMATE = CellType(
    "estimate",
    lambda estimate: percent(estimate.estimate),
    is_number=True,
    details={INTERVAL: interval, "n": lambda estimate: starred(count(estimate.n), estimate)},
    printed=_printed_estimate,
    fields=("estimate", "low", "high", "n", "too_few"),
    footnote=f"* Fewer than {TOO_FEW} cases: too few to rely on.",
)
# A share of the words, shown as so many a million.
RATE = CellType(
    "rate",
    lambda rate: per_million(rate.estimate),
    is_number=True,
    details={INTERVAL: rate_limits},
    printed=lambda rate: Printed(per_million(rate.estimate), [rate_limits(rate)], "measured", value=rate.estimate),
    fields=("estimate", "low", "high"),
    tick=per_million,
)
COEFFICIENT = CellType(
    "coefficient",
    lambda found: coefficient(found.estimate),
    is_number=True,
    details={INTERVAL: coefficient_limits},
    fields=("estimate", "low", "high"),
)
# An estimate as parsers' scores are given. Only a page has room for the intervals of all.
POINTS = CellType("points", lambda estimate: points(estimate.estimate), is_number=True, printed=printed_points)
MAIN_POINTS = replace(POINTS, details={INTERVAL: limits})


def number(spelling: str) -> CellType:
    """For a measure with a spelling of its own, such as "{:.2f} s"."""
    return CellType("number", spelling.format, is_number=True)

"""Figures as people read them. Rounding never makes one look better than it is."""

import math
from collections.abc import Callable, Sequence
from typing import Protocol

from corpusqa.stats.estimates import Estimate

GROUP_NAMES = {
    "without_punctuation": "All but punctuation",
    "ambiguous": "Ambiguous forms",
    "unambiguous": "Forms that look unambiguous",
    "proper_noun": "Proper nouns",
    "punctuation": "Punctuation",
}
_LAYERS = {
    "pos": "part of speech",
    "morph": "morphology",
    "tag": "full tag",
    "function": "syntactic function",
    "head": "syntactic head",
    "main_verb": "main verbs",
    "frames": "direct and indirect objects",
    "contexts": "noun contexts",
    "query": "a query",
}


class HasLimits(Protocol):
    @property
    def low(self) -> float: ...
    @property
    def high(self) -> float: ...


def count(number: float) -> str:
    return f"{number:,.0f}" if number == round(number) else f"{number:,.1f}"


def rounded(number: float, digits: int = 2, rounding: Callable[[float], int] = round) -> int:
    """To a few significant digits, for what is extrapolated."""
    step: int = 10 ** max(0, math.floor(math.log10(max(number, 1))) + 1 - digits)
    return rounding(number / step) * step


def roughly(number: float, digits: int = 2, rounding: Callable[[float], int] = round) -> str:
    return f"{rounded(number, digits, rounding):,}"


def duration(seconds: float) -> str:
    """Of work that is forecast, and so never rounded down."""
    minutes = max(rounded(seconds / 60, rounding=math.ceil), 1)
    if minutes < 120:
        return plural(minutes, "minute")
    hours = seconds / 3600
    return plural(math.ceil(2 * hours) / 2 if hours < 10 else rounded(hours, rounding=math.ceil), "hour")


def round_percent(share: float) -> str:
    """For a figure that the user has set."""
    return f"{100 * share:.10g}%"


def percent(share: float | None) -> str:
    if share is None:
        return "–"
    if share <= 0 or share >= 1:
        return f"{share:.0%}"
    return "<0.1%" if share < 0.0005 else f"{min(share, 0.999):.1%}"


def points(share: float | None) -> str:
    """A percentage with the two decimals that papers give. Only a perfect score is 100."""
    if share is None:
        return "–"
    return f"{100 * share if share >= 1 else min(100 * share, 99.99):.2f}"


def signed(share: float) -> str:
    return f"{100 * share:+.2f}".replace("-", "−") if share else "0.00"


def p_value(p: float) -> str:
    return "<0.001" if p < 0.001 else f"{math.ceil(p * 1000 - 1e-9) / 1000:.3f}"


def coefficient(value: float) -> str:
    """Only perfect agreement is 1."""
    return f"{min(value, 0.99) if value < 1 else 1:z.2f}"


def outwards(found: HasLimits, steps: int) -> tuple[float, float]:
    return math.floor(found.low * steps + 1e-9) / steps, math.ceil(found.high * steps - 1e-9) / steps


def coefficient_limits(found: HasLimits) -> str:
    low, high = outwards(found, 100)
    return f"{low:z.2f} to {high:z.2f}"


def limits(found: HasLimits | None) -> str:
    """An interval in percentage points."""
    if found is None:
        return ""
    low, high = outwards(found, 1000)
    return f"{100 * low:.1f}–{100 * high:.1f}".replace("100.0", "100")


def interval(found: HasLimits | None) -> str:
    if found is None:
        return ""
    return "exact" if found.low == found.high else f"{limits(found)}%"


def per_million(share: float, rounding: Callable[[float], int] = round) -> str:
    """A rate, to three digits or one decimal."""
    rate = share * 1e6
    return roughly(rate, 3, rounding) if rate >= 100 else f"{rounding(rate * 10) / 10:g}"


def rate_limits(found: HasLimits) -> str:
    if found.low == found.high:
        return "exact"
    return f"{per_million(found.low, math.floor)}–{per_million(found.high, math.ceil)}"


def figure(estimate: Estimate) -> str:
    """For a sentence: with its interval and its cases."""
    if estimate.low == estimate.high:
        return f"{percent(estimate.estimate)} (exact, n = {count(estimate.n)})"
    few = ", too few to rely on" if estimate.too_few else ""
    return f"{percent(estimate.estimate)} (95% interval {interval(estimate)}, n = {count(estimate.n)}{few})"


def bounds_sentence(worst: str, best: str, ends: tuple[str, str] = ("wrong", "right")) -> str:
    """How far the undecided cases could move a figure."""
    return f"Counting the doubtful and skipped cases as all {ends[0]} gives {worst}, and as all {ends[1]} {best}."


def plural(number: float, noun: str, nouns: str = "") -> str:
    return f"{count(number)} {noun if number == 1 else nouns or noun + 's'}"


def and_list(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def first_few(items: Sequence[str], most: int) -> str:
    rest = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(items[:most]) + rest


def layer_name(layer: str) -> str:
    if layer.startswith("sentences:"):
        return "whole sentences"
    return _LAYERS.get(layer, layer.removeprefix("morph."))

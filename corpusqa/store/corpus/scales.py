"""Metadata that are numbers or dates: their order, ranges such as 2010..2019, and bins such as year/decade."""

import math
import re
from collections.abc import Iterable

from corpusqa.core.errors import CorpusqaError

Place = tuple[float, ...]  # A number, or a year with perhaps its month and day.

_YEARS_IN = {"year": 1, "decade": 10, "century": 100}
BINS = (*_YEARS_IN, "month")
_BINNED = re.compile(rf"(.+)/(\d{{1,9}}|{'|'.join(BINS)})", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?\d{1,15}(?:\.\d+)?")
_DECADE = re.compile(r"(\d{3}0)s")
_YEAR_FIRST = re.compile(r"(?P<year>\d{4})[-/.](?P<month>\d\d?)(?:[-/.](?P<day>\d\d?)(?:[T ].*)?)?")
_DAY_FIRST = re.compile(r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?(?P<year>\d{4})")
_UNCLEAR_DAY = re.compile(r"\d\d?[-/]\d\d?[-/](\d{4})")  # Day and month may be in either order.


def place_of(value: str) -> Place | None:
    """Where a value stands on its scale. A range stands at its start."""
    value = value.partition("..")[0].strip()
    if _NUMBER.fullmatch(value):
        return (float(value),)
    if year := _DECADE.fullmatch(value) or _UNCLEAR_DAY.fullmatch(value):
        return (float(year[1]),)
    date = _YEAR_FIRST.fullmatch(value) or _DAY_FIRST.fullmatch(value)
    if date and 1 <= int(date["month"]) <= 12:
        return tuple(float(part) for part in date.group("year", "month", "day") if part)
    return None


def as_number(place: Place) -> float:
    """A date is its year and a fraction."""
    return place[0] + sum((part - 1) / parts for part, parts in zip(place[1:], (12, 372), strict=False))


def are_ordered(values: Iterable[str]) -> bool:
    """Whether most are numbers or dates. Real metadata have a few such as "unknown" among them."""
    placed = [place_of(value) is not None for value in values if value]
    return sum(placed) > max(len(placed) / 2, 1)


def sort_key(value: str) -> tuple[Place, str]:
    """Numbers and dates in order, then the rest by the alphabet."""
    return place_of(value) or (math.inf,), value


def is_in_range(value: str, wanted: str) -> bool:
    """Both ends are included, and either may be left out. So 2010..2019 holds all dates of 2019."""
    first, dots, last = wanted.partition("..")
    if not dots or (place := place_of(value)) is None:
        return False
    low, high = place_of(first), place_of(last)
    if (first.strip() and not low) or (last.strip() and not high) or not (low or high):
        return False
    return (not low or place >= low) and (not high or place[: len(high)] <= high)


def key_and_bin(key: str) -> tuple[str, str]:
    """The bin is empty for a plain key."""
    if not (found := _BINNED.fullmatch(key)):
        return key, ""
    if not found[2].strip("0"):
        raise CorpusqaError(f"{key} asks for bins of no width.", f"Write it as {found[1]}/10.")
    return found[1], found[2].lower()


def binned(value: str, bin: str) -> str:
    """A bin is named by its first and last whole number. What is no number or date stays as it is."""
    place = place_of(value) if bin else None
    if place is None:
        return value
    if bin == "month":
        return f"{place[0]:.0f}-{place[1]:02.0f}" if len(place) > 1 else value
    width = _YEARS_IN.get(bin) or int(bin)
    first = math.floor(place[0] / width) * width
    return f"{first}..{first + width - 1}" if width > 1 else str(first)

"""Tells a corpus's scheme of relations by its functions, since one tagset comes with several."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from corpusqa.core.model import choices
from corpusqa.schemes.scheme import RECOGNISED, Scheme

_AS_GOOD = 0.02  # A scheme that knows this much less than the best one still fits: some labels are slips.
_IN_COMMON = 0.5


@dataclass(frozen=True)
class RelationScheme:
    name: str
    title: str
    functions: list[str] = field(default_factory=list)
    syntax: dict[str, Any] = field(default_factory=dict)  # Read by query/rules.py.

    def knows(self, function: str) -> bool:
        """Whatever its subtype and letter case."""
        return _main_type(function) in self._main_types

    @cached_property
    def _main_types(self) -> set[str]:
        return set(map(_main_type, self.functions))


UNKNOWN = RelationScheme("unknown", "unknown")


def _main_type(function: str) -> str:
    return function.partition(":")[0].lower()


@cache
def relation_schemes() -> dict[str, RelationScheme]:
    """In order of preference, where two fit a corpus equally well."""
    texts = {
        name: Path(__file__).with_name(f"{name}.relations.toml").read_text(encoding="utf-8")
        for name in ("ud", "ud1", "clearnlp", "stanford")
    }
    return {name: RelationScheme(name, **tomllib.loads(text)) for name, text in texts.items()}


class FunctionCounts:
    """The functions of a corpus, and the schemes that they fit."""

    def __init__(self, counts: Mapping[str, int]) -> None:
        self.as_written = counts
        self._counts = [(choices(value)[0], words) for value, words in counts.items() if choices(value)]
        self._total = sum(words for _, words in self._counts)

    def scheme(self, tagset: Scheme) -> RelationScheme | None:
        """None without functions. A tagset such as PALAVRAS has its own."""
        if not self._total:
            return None
        if self._fitting:
            return self._fitting[0]
        if tagset.syntax:
            return RelationScheme(tagset.name, tagset.title, tagset.functions)
        return UNKNOWN

    @cached_property
    def _fitting(self) -> list[RelationScheme]:
        """The best first. A few sentences may fit several, and then even ROOT for root tells them apart."""
        schemes = relation_schemes()
        known = {name: self._share(scheme._main_types) for name, scheme in schemes.items()}
        least = max(RECOGNISED, max(known.values()) - _AS_GOOD)

        def rank(scheme: RelationScheme) -> tuple[float, int]:
            return known[scheme.name], sum(words for function, words in self._counts if function in scheme.functions)

        return sorted((schemes[name] for name in known if known[name] >= least), key=rank, reverse=True)

    def _share(self, main_types: set[str]) -> float:
        return sum(words for function, words in self._counts if _main_type(function) in main_types) / self._total

    def clash_with(self, other: "FunctionCounts") -> bool:
        """Whether the two follow different schemes. One that is not known goes by the functions that they share."""
        if not (self._total and other._total):
            return False
        if self._fitting and other._fitting:
            return not any(scheme in other._fitting for scheme in self._fitting)
        ours, theirs = ({_main_type(function) for function, _ in side._counts} for side in (self, other))
        return max(self._share(theirs), other._share(ours)) < _IN_COMMON

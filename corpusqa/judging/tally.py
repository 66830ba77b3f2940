"""Counts hits and misses by stratum for many ratios at once."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

import numpy as np

from corpusqa.judging.concepts import Stratum
from corpusqa.stats.estimates import Estimate, Strata, ratios

Key = tuple[Hashable, ...]
_HIT, _MISS, _UNKNOWN = range(3)


class Tally:
    def __init__(self, strata: Sequence[Stratum], judged: Sequence[int], exhaustible: bool) -> None:
        sizes, reached = np.array([each.size for each in strata], np.float64), np.array(judged, np.float64)
        self.strata = Strata(sizes, reached, (reached >= sizes) & exhaustible)
        self._forms = [stratum.form for stratum in strata]
        self._counts: defaultdict[Key, list[list[float]]] = defaultdict(lambda: [[0.0] * len(strata) for _ in range(3)])
        self._of_form: dict[Key, str] = {}

    def add(self, key: Key, stratum: int, hit: bool, count: float = 1, form: str | None = None) -> None:
        self._counts[key][_HIT if hit else _MISS][stratum] += count
        if form is not None:
            self._of_form[key] = form

    def add_unknown(self, key: Key, stratum: int) -> None:
        """A case that may or may not be a miss."""
        if key in self._counts:
            self._counts[key][_UNKNOWN][stratum] += 1

    def fill(self, key: Key, whole: Sequence[float]) -> None:
        """Make a share of `whole`: every case of it that is no hit is a miss."""
        counts = self._counts[key]
        counts[_MISS] = [max(total - hits, 0) for total, hits in zip(whole, counts[_HIT], strict=True)]

    def estimates(self) -> dict[Key, Estimate]:
        if not self._counts:
            return {}
        counts = np.array(list(self._counts.values()))
        forms = [self._of_form.get(key) for key in self._counts]
        possible = np.array([[None in (form, own) or form == own for own in self._forms] for form in forms])
        found = ratios(self.strata, counts[:, _HIT], counts[:, _MISS], possible, counts[:, _UNKNOWN])
        return {key: estimate for key, estimate in zip(self._counts, found, strict=True) if estimate}

"""Counts hits and misses by stratum for many ratios at once."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from corpusqa.core.model import Floats, Mask
from corpusqa.judging.concepts import Case
from corpusqa.judging.scoring.sentence_tally import SentenceTally
from corpusqa.judging.strata import Stratum
from corpusqa.stats.estimates import Estimate, Strata, ratios, scaled, share_of

Key = tuple[Hashable, ...]
_HIT, _MISS, _UNKNOWN = range(3)
_SUMS = [_HIT, _MISS, 3, 4, 5]  # The rows of `cluster_sums`.
_LIKE_THE_OTHERS = 20  # Cases. A ratio with far fewer, and no miss, is forecast to be about as good as the others.


class RatioTally:
    def __init__(self, strata: Sequence[Stratum], judged: Sequence[int], exhaustible: bool) -> None:
        """`judged` counts the cases of each stratum. Where those are the words of sentences, the stratum says."""
        drawn = [
            stratum.sentences.judged if stratum.sentences else cases
            for stratum, cases in zip(strata, judged, strict=True)
        ]
        sizes, counted = np.array([stratum.size for stratum in strata], np.float64), np.array(drawn, np.float64)
        # A stratum that was not reached has no weight to give, and counts by its words.
        shared = np.where(
            counted, sizes * [stratum.share for stratum in strata], [stratum.stands_for for stratum in strata]
        )
        self._strata, self._is_of_sentences = strata, [stratum.sentences is not None for stratum in strata]
        # Only labels and heads are pooled with sentences. Elsewhere, one word may have several arcs.
        single = ~np.array(self._is_of_sentences, np.bool_) & any(self._is_of_sentences)
        self.strata = Strata(shared, counted, complete=(counted >= sizes) & exhaustible & (counted > 0), single=single)
        self._in_sentences = SentenceTally(len(strata))
        self._counts: defaultdict[Key, list[list[float]]] = defaultdict(lambda: [[0.0] * len(strata) for _ in range(6)])
        self._clusters = Counter[Key]()
        self._separate: dict[Key, Mask] = {}
        self._possible: dict[Key, Callable[[Stratum], bool]] = {}

    def add(self, key: Key, case: Case, hit: bool, count: float = 1) -> None:
        counts = self._counts[key]
        if self._is_of_sentences[case.stratum]:
            self._in_sentences.words[key] += (case.stratum, case.number, hit, count)
        else:
            counts[_HIT if hit else _MISS][case.stratum] += count

    def add_cluster(self, key: Key, case: Case, hits: int, misses: int) -> None:
        """One case with several hits and misses, as a sentence has among its brackets."""
        if self._is_of_sentences[case.stratum]:
            self.add(key, case, True, hits)
            self.add(key, case, False, misses)
            return
        sums = (hits, misses, 0, hits * (hits - 1), misses * (misses - 1), hits * misses)
        for counts, count in zip(self._counts[key], sums, strict=True):
            counts[case.stratum] += count
        self._clusters[key] += bool(hits + misses)

    def add_unknown(self, key: Key, stratum: int, count: int = 1) -> None:
        """Cases that may or may not be misses."""
        if key in self._counts:
            self._counts[key][_UNKNOWN][stratum] += count

    def keys_in(self, scope: str) -> list[Any]:
        return [key for key in self._counts if key[0] == scope]

    def confine(self, key: Key, possible: Callable[[Stratum], bool]) -> None:
        """Say in which strata the cases of a ratio can occur at all."""
        self._possible[key] = possible

    def confine_all(self, wanted: Callable[[Key], bool], possible: Callable[[Stratum], bool]) -> None:
        self._possible |= dict.fromkeys(filter(wanted, self._counts), possible)

    def separate(self, key: Key, holds_hits: Callable[[Stratum], bool]) -> None:
        """Say that hits occur only in some strata, and misses only in the others. That narrows the interval."""
        self._separate[key] = np.array(list(map(holds_hits, self._strata)))

    def _narrowed(self, estimate: Estimate, key: Key) -> Estimate:
        """The hits and the misses are then independent totals."""
        own, (hits, misses, unknown, *_) = self._separate[key], np.array(self._counts[key])
        if estimate.low == estimate.high or hits[~own].any() or misses[own].any() or not self.strata.judged.all():
            return estimate
        counts, possible = np.array([hits, misses, misses + unknown * ~own]), np.array([own, ~own, ~own])
        shares = ratios(self.strata, counts, self.strata.judged * possible - counts, possible)
        totals = [
            scaled(share, size)
            for share, size in zip(shares, (possible @ self.strata.sizes).tolist(), strict=True)
            if share
        ]
        if len(totals) < len(shares):
            return estimate
        low, high = share_of(totals[0], totals[2])[0], share_of(totals[0], totals[1])[1]
        return replace(estimate, low=min(low, estimate.estimate), high=max(high, estimate.estimate))

    def fill(self, keys: Collection[Key], whole: Sequence[Case]) -> None:
        """Make shares of `whole`: every case of it that is no hit is a miss."""
        single = Counter(case.stratum for case in whole if not self._is_of_sentences[case.stratum])
        for counts in map(self._counts.__getitem__, keys):
            counts[_MISS] = [max(single[stratum] - hits, 0) for stratum, hits in enumerate(counts[_HIT])]
        self._in_sentences.fill(keys, [case for case in whole if self._is_of_sentences[case.stratum]])

    def _with_sentences(self, counts: Floats) -> Counter[Key]:
        """Adds their sums to `counts`, and gives the number of cases that each ratio's hits and misses stand in."""
        if not self._in_sentences.words:
            return self._clusters
        sums, sentences = self._in_sentences.sums(list(self._counts))
        cases = np.ceil(counts[[_HIT, _MISS]].sum(axis=(0, 2))) + sentences
        counts[_SUMS] += sums
        return Counter(dict(zip(self._counts, cases.astype(int).tolist(), strict=True)))

    def _table(self) -> tuple[Floats, Mask, Counter[Key]]:
        """The sums by key and stratum, where each key's cases can occur, and how many cases each rests on."""
        counts = np.array(list(self._counts.values())).swapaxes(0, 1)
        clusters = self._with_sentences(counts)
        possible = np.ones(counts.shape[1:], np.bool_)
        for row, key in enumerate(self._counts):
            if test := self._possible.get(key):
                possible[row] = list(map(test, self._strata))
        possible |= counts[_HIT] + counts[_MISS] > 0  # A carried-over case may have left its stratum's kind.
        return counts, possible, clusters

    def forecast(self, keys: Collection[Key]) -> Callable[[float], list[Estimate | None]]:
        """What these ratios would be if so many times as many cases came out in the same way."""
        counts, possible, _ = self._table()
        rows = [row for row, key in enumerate(self._counts) if key in keys]
        counts = _with_likely_misses(counts[:, rows], self.strata.weights)

        def grown(times: float) -> list[Estimate | None]:
            unfinished = np.zeros_like(self.strata.complete)
            strata = replace(self.strata, judged=self.strata.judged * times, complete=unfinished)
            return _ratios(strata, counts * times, possible[rows])

        return grown

    def estimates(self) -> dict[Key, Estimate]:
        if not self._counts:
            return {}
        counts, possible, clusters = self._table()
        found = _ratios(self.strata, counts, possible)
        estimates = {}
        for key, estimate in zip(self._counts, found, strict=True):
            if estimate and 0 < clusters[key] < estimate.n:
                estimate = replace(estimate, cases=clusters[key])
            if estimate:
                estimates[key] = self._narrowed(estimate, key) if key in self._separate else estimate
        return estimates


def _ratios(strata: Strata, counts: Floats, possible: Mask) -> list[Estimate | None]:
    return ratios(
        strata,
        counts[_HIT],
        counts[_MISS],
        possible=possible,
        unknown=counts[_UNKNOWN],
        clustering=counts[_UNKNOWN + 1 :],
    )


def _with_likely_misses(counts: Floats, weights: Floats) -> Floats:
    """A few cases with no miss will not stay so. Each of their hits becomes a miss with a small chance."""
    hits, misses, unknown, hit_pairs, miss_pairs, mixed_pairs = counts
    usual = (misses @ weights).sum() / ((hits + misses) @ weights).sum()
    chance = usual * _LIKE_THE_OTHERS / (hits.sum(axis=1, keepdims=True) + _LIKE_THE_OTHERS)
    chance *= ~misses.any(axis=1, keepdims=True)
    kept = 1 - chance
    pairs = [hit_pairs * kept**2, miss_pairs + hit_pairs * chance**2, mixed_pairs + hit_pairs * kept * chance]
    return np.array([hits * kept, misses + hits * chance, unknown, *pairs])

"""A query's rate in each group once its errors are corrected, and whether the differences between groups survive."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from corpusqa.core.model import Floats
from corpusqa.judging.strata import Group, Role, Stratum
from corpusqa.stats.estimates import TOO_FEW, Estimate
from corpusqa.stats.real_cases import FAR_NET, GRADED_NET, HITS, NEAR_NET, QueryStrata, real_cases
from corpusqa.stats.significance import NORMAL_LIMIT
from corpusqa.stats.verdicts import UNSETTLED
from corpusqa.store.corpus import scales

SURVIVES, EXPLAINED, NO_DIFFERENCE = "survives", "explained", "no difference"
_SORTS = {Role.PLAIN: HITS, Role.GRADED_NET: GRADED_NET, Role.NEAR: NEAR_NET, Role.FAR: FAR_NET}
_FEWEST_FOR_TREND = 3
_IN_PLACE_OF_NONE = 0.5  # A count of 0 has no logarithm.


class Ratio(NamedTuple):
    """One rate over another. It is turned so that the uncorrected ratio is at least 1."""

    raw: float | None  # None where the second has no hit.
    corrected: Estimate | None  # Its interval is for these texts.
    for_further_texts: Estimate | None  # It also allows for documents that differ, where there are enough.
    verdict: str

    def to_dict(self) -> dict[str, Any]:
        ratio, further = (found and found.to_dict() for found in (self.corrected, self.for_further_texts))
        return {"raw": self.raw, "ratio": ratio, "for_further_texts": further, "verdict": self.verdict}


class Contrast(NamedTuple):
    """Of the groups with these numbers. For a trend, the ends of the line that is fitted through all the groups."""

    a: int
    b: int
    ratio: Ratio


class GroupFigures(NamedTuple):
    """Numbers alone, in the order of `groups_in`."""

    rates: list[Estimate]  # Real cases over words.
    recalls: list[Estimate | None]
    contrasts: list[Contrast]
    trend: Contrast | None
    total: Estimate  # A count of real cases.
    recall: Estimate | None


class _Counts(NamedTuple):
    """Draws, as found and with the undecided cases at each extreme."""

    found: Floats
    fewest: Floats
    most: Floats

    def summed(self, weights: Floats) -> "_Counts":
        return _Counts(*(draws @ weights for draws in self))


def groups_in(strata: Sequence[Stratum]) -> list[Group]:
    return list(dict.fromkeys(stratum.group for stratum in strata if stratum.group))


class GroupRates:
    """The arrays count each stratum's cases."""

    def __init__(self, strata: Sequence[Stratum], *, real: Floats, unreal: Floats, undecided: Floats) -> None:
        self._groups = groups_in(strata)
        numbers = {group: at for at, group in enumerate(self._groups)}
        of_strata = np.array([numbers[stratum.group] for stratum in strata if stratum.group])
        model = QueryStrata(
            groups=of_strata,
            sorts=np.array([_SORTS[stratum.role] for stratum in strata]),
            sizes=np.array([stratum.size for stratum in strata], np.float64),
            expected=np.array([stratum.expected for stratum in strata]),
            scored=np.array([stratum.scored for stratum in strata]),
            rates=np.array([group.rate for group in self._groups])[of_strata],
        )
        found = fewest = most = real_cases(model, judged=real + unreal, real=real)
        if undecided.any():
            judged = real + unreal + undecided
            fewest, most = (real_cases(model, judged=judged, real=real + extra) for extra in (0, undecided))
        in_group = np.equal.outer(of_strata, np.arange(len(self._groups)))
        shares = in_group * np.array([[stratum.share] for stratum in strata])
        self._real_hits = _Counts(found, fewest, most).summed(shares * ~model.in_net[:, None])
        self._misses = _Counts(found, fewest, most).summed(shares * model.in_net[:, None])
        self._all = _Counts(*(hits + misses for hits, misses in zip(self._real_hits, self._misses, strict=True)))
        self._decided, self._real = (real + unreal) @ in_group, real @ in_group
        self._real_among_hits = (real * ~model.in_net) @ in_group
        self._words = np.array([group.words for group in self._groups], np.float64)
        self._hits = np.array([group.hits for group in self._groups], np.float64)
        self._has_enough = (self._decided >= TOO_FEW) | (self._decided >= model.sizes @ shares)

    def figures(self) -> GroupFigures:
        count = len(self._groups)
        alone, together, raw = np.eye(count), np.ones(count), self._hits / self._words
        pairs = [(a, b) if raw[a] >= raw[b] else (b, a) for a, b in combinations(range(count), 2)]
        return GroupFigures(
            rates=[self._estimate(self._all.summed(own / self._words), own) for own in alone],
            recalls=list(map(self._recall, alone)),
            contrasts=[Contrast(a, b, self._ratio(alone[a] - alone[b])) for a, b in pairs],
            trend=self._trend(),
            total=self._estimate(self._all.summed(together), together),
            recall=self._recall(together),
        )

    def _estimate(self, draws: _Counts, of_groups: Floats) -> Estimate:
        low, middle, high = np.quantile(draws.found, [0.025, 0.5, 0.975]).tolist()
        if draws.fewest is not draws.found:
            low, high = min(low, np.quantile(draws.fewest, 0.025)), max(high, np.quantile(draws.most, 0.975))
        used = of_groups != 0
        return Estimate(middle, float(low), float(high), n=int(self._decided @ used), hits=int(self._real @ used))

    def _recall(self, of_groups: Floats) -> Estimate | None:
        hits, misses = self._real_hits.summed(of_groups), self._misses.summed(of_groups)
        if not (hits.fewest + misses.fewest).all() or not (hits.found + misses.found).all():
            return None
        ends = ((hits.found, misses.found), (hits.fewest, misses.most), (hits.most, misses.fewest))
        recall = self._estimate(_Counts(*(found / (found + missed) for found, missed in ends)), of_groups)
        return replace(recall, n=recall.hits, hits=int(self._real_among_hits @ of_groups))

    def _trend(self) -> Contrast | None:
        """By least squares on the logarithms of the rates, each group weighted by its words."""
        names = [group.name for group in self._groups]
        places = list(map(scales.place_of, names))
        placed = [at for at, place in enumerate(places) if place]
        along = np.array([scales.as_number(place) if place else 0 for place in places])
        if len(set(along[placed])) < _FEWEST_FOR_TREND or not scales.are_ordered(names):
            return None
        weights = self._words * np.isin(np.arange(len(names)), placed)
        centred = along - weights @ along / weights.sum()
        first, last = placed[0], placed[-1]
        powers = weights * centred / (weights @ centred**2) * (along[last] - along[first])
        if powers @ np.log(np.maximum(self._hits, _IN_PLACE_OF_NONE) / self._words) < 0:
            return Contrast(first, last, self._ratio(-powers, floor=_IN_PLACE_OF_NONE))
        return Contrast(last, first, self._ratio(powers, floor=_IN_PLACE_OF_NONE))

    def _ratio(self, powers: Floats, floor: float = 0) -> Ratio:
        """The product of the groups' rates to these powers. Counts are taken as at least `floor`."""
        used, above = powers != 0, powers > 0

        def product(counts: Floats) -> Floats:
            with np.errstate(divide="ignore", invalid="ignore"):
                rates = np.maximum(counts, floor)[..., used] / self._words[used]
                return np.asarray(np.prod(rates ** powers[used], axis=-1))

        found, fewest, most = self._all
        draws = _Counts(product(found), product(np.where(above, fewest, most)), product(np.where(above, most, fewest)))
        raw = float(product(self._hits))
        if not np.isfinite(draws).all():  # A group that was judged in full has no real case.
            is_seen = self._has_enough[used].all() and np.isposinf(draws.fewest).all()
            return Ratio(raw if math.isfinite(raw) else None, None, None, SURVIVES if is_seen else UNSETTLED)
        corrected = self._estimate(draws, powers)
        verdict = UNSETTLED
        if self._has_enough[used].all():
            by_chance = math.sqrt(powers**2 @ (1 / np.maximum(self._hits, 1)))
            verdict = verdict_on_ratio(corrected, raw=raw, by_chance=math.exp(NORMAL_LIMIT * by_chance))
        return Ratio(raw if math.isfinite(raw) else None, corrected, self._further(corrected, powers), verdict)

    def _further(self, ratio: Estimate, powers: Floats) -> Estimate | None:
        """The errors' uncertainty and the documents' are independent, so their squares add."""
        spreads = [(group.spread, power) for group, power in zip(self._groups, powers, strict=True) if power]
        if not ratio.low or any(spread is None for spread, _ in spreads):
            return None
        reach = NORMAL_LIMIT * math.hypot(*((spread or 0) * power for spread, power in spreads))
        down, up = (math.hypot(math.log(limit / ratio.estimate), reach) for limit in (ratio.low, ratio.high))
        low, high = ratio.estimate * math.exp(-down), ratio.estimate * math.exp(up)
        return Estimate(ratio.estimate, low, high, n=ratio.n, hits=ratio.hits)


def verdict_on_ratio(corrected: Estimate, *, raw: float, by_chance: float) -> str:
    """`by_chance` is the ratio that so many hits reach now and then where two rates are equal.

    No interval can show that a ratio is exactly 1. So errors explain a difference if they are sure to account for most
    of it, and what may be left is within chance.
    """
    if corrected.low > 1:
        return SURVIVES
    if raw == corrected.low == corrected.high == 1:
        return NO_DIFFERENCE
    return EXPLAINED if corrected.high < min(math.sqrt(raw), by_chance) else UNSETTLED

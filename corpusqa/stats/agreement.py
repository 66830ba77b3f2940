"""Agreement between judges on nominal categories, where a case need not have the same judges as the next.

Every coefficient is (observed - chance) / (1 - chance). They differ in what they take chance to be.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from corpusqa.core.model import Column, Floats

Unit = Mapping[str, Hashable]  # The category that each judge gave one case.
_Pattern = tuple[tuple[str, Hashable], ...]
_REPLICATES, _AT_ONCE, _TAIL = 2000, 250, 0.025
_UNSEEN = object()


class Coefficient(NamedTuple):
    estimate: float
    low: float
    high: float


class Coefficients(NamedTuple):
    """None where a figure is undefined, as kappa and alpha are when only one category was ever given."""

    n: int = 0  # The cases with two judges or more. No others are used.
    raw: Coefficient | None = None
    kappa: Coefficient | None = None
    alpha: Coefficient | None = None
    ac1: Coefficient | None = None

    def to_dict(self) -> dict[str, Any]:
        figures = {"raw": self.raw, "kappa": self.kappa, "alpha": self.alpha, "ac1": self.ac1}
        return {"n": self.n} | {name: figure._asdict() if figure else None for name, figure in figures.items()}


def coefficients(units: Iterable[Unit], seed: int = 1, clusters: Sequence[Hashable] | None = None) -> Coefficients:
    """The four figures, with 95% intervals from a Bayesian bootstrap of the cases.

    A plain bootstrap would be certain of a perfect record. So the lower limit adds one disagreement and the upper
    one agreement, which for the raw agreement of two judges gives Clopper & Pearson's interval.
    `clusters` names the sentence of each unit, where whole sentences were drawn. Those are then resampled.
    """
    judged = {at: tuple(sorted(unit.items())) for at, unit in enumerate(units) if len(unit) > 1}
    patterns = Counter(judged.values())
    if not patterns:
        return Coefficients()
    ratings = [rating for pattern in patterns.elements() for rating in pattern]
    categories = [category for category, _ in Counter(category for _, category in ratings).most_common()]
    if len(categories) == 1:  # A judge always had a choice.
        categories.append(_UNSEEN)
    busiest, next_busiest = (judge for judge, _ in Counter(judge for judge, _ in ratings).most_common(2))
    common, second, rare = categories[0], categories[1], categories[-1]
    added = [(common, second), (second, common), (common, common), (rare, rare)]  # Two to disagree, two to agree.
    table = _Patterns([*patterns, *(((busiest, first), (next_busiest, last)) for first, last in added)])
    counts = np.array([*patterns.values(), 0, 0, 0, 0], np.float64)
    point = table.figures(counts[None, :])[0]
    sizes, members = (counts, None) if clusters is None else _by_cluster(judged, clusters)
    limits = []
    for at, quantile in zip(range(-4, 0), (_TAIL, _TAIL, 1 - _TAIL, 1 - _TAIL), strict=True):
        shape, random = sizes.copy(), np.random.default_rng(seed)
        shape[at] = 1
        draws = (random.gamma(shape, size=(_AT_ONCE, len(shape))) for _ in range(_REPLICATES // _AT_ONCE))
        weights = (draw if members is None else draw @ members for draw in draws)
        figures = [table.figures(own * (counts.sum() / own.sum(axis=1, keepdims=True))) for own in weights]
        limits.append(np.quantile(np.concatenate(figures), quantile, axis=0))
    low, high = np.fmin.reduce([point, *limits[:2]]), np.fmax.reduce([point, *limits[2:]])
    found = np.minimum(np.column_stack([point, low, high]), 1).round(12).tolist()
    return Coefficients(patterns.total(), *(None if np.isnan(row[0]) else Coefficient(*row) for row in found))


def _by_cluster(judged: Mapping[int, _Pattern], clusters: Sequence[Hashable]) -> tuple[Floats, Any]:
    """A weight for each cluster, and how often it has each pattern. The four added cases come last in both."""
    from scipy.sparse import block_diag, csr_array

    rows, columns = Column.of(clusters[at] for at in judged), Column.of(judged.values())
    members = csr_array((np.ones(len(judged)), (rows.codes, columns.codes)))
    return np.append(np.ones(len(rows.values)), np.zeros(4)), block_diag([members, np.eye(4)], format="csr")


class _Patterns:
    """The distinct ways in which a case was judged, ready to be weighted by how often each occurs."""

    def __init__(self, patterns: list[_Pattern]) -> None:
        from scipy.sparse import csr_array

        def counted(rows: Any, columns: Any) -> Any:
            return csr_array((np.ones(len(rows)), (rows, columns)))

        self.sizes = np.array([len(pattern) for pattern in patterns])
        rows = np.repeat(np.arange(len(patterns)), self.sizes)
        ratings = Column.of(rating for pattern in patterns for rating in pattern)
        self.judge_of, category_of = (Column.of(rating[part] for rating in ratings.values).codes for part in (0, 1))
        self.by_rating = counted(rows, ratings.codes)
        self.to_judge = counted(np.arange(len(self.judge_of)), self.judge_of)
        self.to_category = counted(np.arange(len(category_of)), category_of)
        self.by_category = self.by_rating @ self.to_category
        # The share of each pattern's pairs of judges that agree.
        self.agreeing = (self.by_category.power(2).sum(axis=1) - self.sizes) / (self.sizes * (self.sizes - 1))

    def figures(self, weights: Floats) -> Floats:
        """Raw agreement, kappa, alpha and AC1 for each row of weights."""
        cases, ratings = weights.sum(axis=1), weights @ self.sizes
        raw = weights @ self.agreeing / cases

        # Cohen 1960: each judge has shares of their own. Over more than two judges this is Conger's (1980) form.
        given = weights @ self.by_rating
        own = given / (given @ self.to_judge)[:, self.judge_of]
        judges = self.to_judge.shape[1]
        cohen = (((own @ self.to_category) ** 2).sum(axis=1) - (own**2).sum(axis=1)) / (judges * (judges - 1))

        # Krippendorff 2004: ratings are pooled, and chance draws two of them without replacement.
        pooled = weights @ self.by_category
        coincident = weights @ (self.agreeing * self.sizes) / ratings
        krippendorff = (pooled * (pooled - 1)).sum(axis=1) / (ratings * (ratings - 1))

        # Gwet 2008: chance agreement is small where one category prevails.
        shares = (weights / self.sizes) @ self.by_category / cases[:, None]
        gwet = (shares * (1 - shares)).sum(axis=1) / (shares.shape[1] - 1)

        beyond = (_beyond(raw, cohen), _beyond(coincident, krippendorff), _beyond(raw, gwet))
        return np.column_stack([raw, *beyond])


def _beyond(observed: Floats, chance: Floats) -> Floats:
    return (observed - chance) / np.where(chance < 1 - 1e-12, 1 - chance, np.nan)

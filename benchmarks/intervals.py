"""Checks the default design and its intervals by simulation, on automatic annotation whose errors are known.

Usage: python benchmarks/intervals.py [--draws 1000]
Needs ../shared. Exits with 1 if a target is missed.
"""

import argparse
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from scipy.stats import beta, binom

import corpusqa
from corpusqa.judging.concepts import Question
from corpusqa.judging.sampling import draw
from corpusqa.stats.estimates import Strata, ratios

PAIRS = Path(__file__).resolve().parents[2] / "shared" / "goldens" / "errors"
LAYERS = ("pos", "lemma", "morph", "function", "head")


def clopper_pearson_width(n: int, rate: float) -> float:
    """The expected width on a uniform sample."""
    x = np.arange(n + 1)
    widths = np.nan_to_num(beta.ppf(0.975, x + 1, n - x), nan=1) - np.nan_to_num(beta.ppf(0.025, x, n - x + 1))
    return float(binom.pmf(x, n, rate) @ widths)


def simulate(automatic, gold, layer: str, n: int, draws: int, judged_share: float = 1) -> dict[str, float]:
    offered, true = (np.array(each.file.layer(layer).tolist()) for each in (automatic, gold))
    population = next(
        automatic.sampler.census(Question(layer)).by_model(0, partial(automatic.sampler._chances, Question(layer)), [n])
    )
    inside = np.zeros(len(offered), np.bool_)
    inside[np.concatenate(population.members)] = True
    inside &= true != ""  # A case that the gold file leaves without a value is not scored.
    right = offered == true
    labels = [] if layer == "head" else sorted({*_common(offered), *_common(true)} - {""})
    # One row of hits and one of misses for the accuracy, and for each label's precision and recall.
    scopes = [inside, *(inside & (side == label) for label in labels for side in (offered, true))]
    hits, misses = (np.array([scope & outcome for scope in scopes], np.float32) for outcome in (right, ~right))
    truth = hits.sum(axis=1, dtype=np.float64) / (hits + misses).sum(axis=1, dtype=np.float64)
    sizes = np.array([stratum.size for stratum in population.strata], np.float64)
    results = np.full((draws, len(scopes), 3), np.nan)
    for seed in range(draws):
        words, strata = np.array(draw(population, n, seed)[: round(n * judged_share)]).T
        by_stratum = np.eye(len(sizes))[strata] * inside[words, None]
        judged = by_stratum.sum(axis=0)
        found = ratios(
            Strata(sizes, judged, judged >= sizes), hits[:, words] @ by_stratum, misses[:, words] @ by_stratum
        )
        results[seed] = [(each.estimate, each.low, each.high) if each else (np.nan,) * 3 for each in found]
    estimates, lows, highs = results.transpose(2, 0, 1)
    coverage = ((lows <= truth) & (truth <= highs)).sum(axis=0) / (~np.isnan(lows)).sum(axis=0)
    uniform_variance = truth[0] * (1 - truth[0]) / n
    return {
        "error rate": 1 - truth[0],
        "bias in standard errors": (estimates[:, 0].mean() - truth[0]) / (estimates[:, 0].std() / draws**0.5),
        "variance / uniform": estimates[:, 0].var() / uniform_variance,
        "coverage": coverage[0],
        "width / Clopper-Pearson": (highs - lows)[:, 0].mean() / clopper_pearson_width(n, truth[0]),
        "labels": len(labels),
        "worst label's coverage": coverage[1:].min(initial=1),
    }


def _common(values: np.ndarray) -> list[str]:
    labels, counts = np.unique(values, return_counts=True)
    return labels[counts > 0.02 * len(values)].tolist()


def meets_targets(row: dict[str, float]) -> bool:
    unbiased = abs(row["bias in standard errors"]) < 3.3
    efficient = row["variance / uniform"] <= 1.05 and row["width / Clopper-Pearson"] <= 1.15
    return unbiased and efficient and min(row["coverage"], row["worst label's coverage"]) >= 0.93


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draws", type=int, default=1000)
    draws = parser.parse_args().draws
    rows = {}
    with tempfile.TemporaryDirectory() as folder:
        audit = corpusqa.open(folder)
        for name in ("ewt", "bosque"):
            pair = [audit.load(PAIRS / f"{name}-udpipe.{kind}.conllu.gz") for kind in ("auto", "gold")]
            rows |= {
                f"{name} | {layer} | {n}": simulate(*pair, layer, n, draws) for layer in LAYERS for n in (100, 400)
            }
    columns = list(next(iter(rows.values())))
    print(f"| corpus | layer | n | {' | '.join(columns)} |\n|---|---|{'--:|' * (len(columns) + 1)}")
    for name, row in rows.items():
        figures = (f"{value}" if isinstance(value, int) else f"{value:.3f}" for value in row.values())
        print(f"| {name} | {' | '.join(figures)} |" + ("" if meets_targets(row) else " MISSED"))
    sys.exit(not all(map(meets_targets, rows.values())))


if __name__ == "__main__":
    main()

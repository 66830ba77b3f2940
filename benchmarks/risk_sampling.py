"""Checks the design that stratifies on the error model, by simulation on automatic annotation with known errors.

Usage: python benchmarks/risk_sampling.py [--draws 1000] [--pairs FOLDER] [--learn N [--alone]]
Needs ../shared. The folder comes from automatic_pairs.py. Exits with 1 if a target is missed.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import known_errors
import numpy as np
from intervals import clopper_pearson_width

import corpusqa
from corpusqa.stats.draws import allocate
from corpusqa.stats.estimates import Strata, ratios
from corpusqa.suspects.model.design import Design, stratified
from corpusqa.suspects.model.error_model import QUICK, train
from corpusqa.suspects.model.risk import Risks

SIZES = (100, 200, 400)


def simulate(design: Design, wrong: np.ndarray, n: int, draws: int) -> tuple[float, float, float]:
    """Variance relative to uniform sampling's, width relative to Clopper and Pearson's, and coverage."""
    truth = wrong.mean()
    sizes = np.bincount(design.strata)
    judged, errors = (
        np.array(allocate(n, sizes.tolist(), design.rates.tolist())),
        np.bincount(design.strata, wrong).astype(int),
    )
    found = np.random.default_rng(1).hypergeometric(errors, sizes - errors, judged, (draws, len(sizes))).astype(float)
    estimates = ratios(Strata(sizes.astype(float), judged.astype(float), judged >= sizes), found, judged - found)
    low, high = np.array([(each.low, each.high) for each in estimates]).T
    rates = errors / sizes
    variance = ((sizes / sizes.sum()) ** 2 * rates * (1 - rates) / judged).sum() / (truth * (1 - truth) / n)
    return variance, (high - low).mean() / clopper_pearson_width(n, truth), np.mean((low <= truth) & (truth <= high))


def awkward(risks: np.ndarray, wrong: np.ndarray) -> dict[str, np.ndarray]:
    """Errors that are rare, or that lie where the model does not expect them."""
    chance = np.random.default_rng(2).random(len(wrong))
    safest, riskiest = risks <= np.median(risks), risks >= np.quantile(risks, 0.98)
    found = {f"one in {k} of the errors": wrong & (chance < 1 / k) for k in (3, 10, 30)}
    found |= {f"{rate:.0%}, anywhere": chance < rate for rate in (0.01, 0.03, 0.1, 0.3)}
    found |= {f"{rate:.0%} of the safest half": safest & (chance < rate) for rate in (0.02, 0.05, 0.1, 0.3)}
    found |= {
        f"the errors, and {rate:.0%} of the safest half": wrong | (safest & (chance < rate)) for rate in (0.03, 0.1)
    }
    return found | {"the riskiest 2%": riskiest}


def populations(audit, options):
    for name, automatic, gold, _ in known_errors.pairs(options.pairs or known_errors.SHARED):
        corpus, truth = audit.load(automatic).file, audit.load(gold).file
        model = train(corpus, QUICK._replace(most_words=options.learn), audit.folder / "models")
        words = model.positions if options.alone else np.arange(corpus.words)
        risks = Risks(corpus, model, words)
        for layer in known_errors.LAYERS.values():
            wrong = known_errors.wrong(corpus, truth, layer)[words]
            yield name, layer, risks.wrong(layer)[wrong >= 0], wrong[wrong >= 0] > 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draws", type=int, default=1000)
    parser.add_argument("--learn", type=int, default=QUICK.most_words, help="Learn from this many words only.")
    parser.add_argument("--alone", action="store_true", help="Draw from those alone, as from a small corpus.")
    for option in ("--pairs", "--audit"):
        parser.add_argument(option, type=Path)
    options, rows = parser.parse_args(), []
    print("| corpus | layer | error rate | variance | width | coverage | worst coverage when awkward |")
    print("|---|---|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        for name, layer, risks, wrong in populations(corpusqa.open(options.audit or scratch), options):
            designs, hard = {n: stratified(risks, n) for n in SIZES}, awkward(risks, wrong).values()
            results = np.array([simulate(designs[n], wrong, n, options.draws) for n in SIZES])
            worst = min(
                simulate(designs[n], each, n, options.draws)[2] for each in hard if each.any() for n in SIZES[::2]
            )
            row = [*results[:, :2].mean(axis=0), results[:, 2].min(), worst]
            rows += [row] * (layer != "head")
            cells = " | ".join(f"{each:.3f}" for each in (wrong.mean(), *row))
            print(f"| {name} | {layer} | {cells} |", flush=True)
    row = [*np.mean(rows, axis=0)[:2], *np.min(rows, axis=0)[2:]]
    print(f"| all | without head | | {' | '.join(f'{each:.3f}' for each in row)} |")
    variance, width, *_ = np.max(rows, axis=0)
    sys.exit(not (variance <= 0.60 and width <= 0.82 and min(row[2:]) >= 0.93))


if __name__ == "__main__":
    main()

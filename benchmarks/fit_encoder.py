"""Fits the curves by which an encoder's signals revise the model's log odds, and writes encoder_weights.toml.

Usage: python benchmarks/fit_encoder.py --suspects FOLDER --risk FOLDER [--audit DIR]
The folders are those of fit_weights.py. Run this after it, since it builds on its curves.
"""

import argparse
import tempfile
from pathlib import Path

import known_errors
import numpy as np
from fit_weights import FEWEST_ERRORS, LAYERS, Cases, cases, fit, write

import corpusqa
from corpusqa.parallel.threads import unwatched
from corpusqa.suspects.encoder import reading
from corpusqa.suspects.encoder.source import DEFAULT_MODEL, checkpoint_of
from corpusqa.suspects.model import weights
from corpusqa.suspects.model.error_model import QUICK, THOROUGH, train
from corpusqa.suspects.model.evidence import Evidence
from corpusqa.suspects.search.candidates import Search, judgeable
from corpusqa.suspects.search.conventions import Conventions

RANKED = [layer for layer in LAYERS if layer != "lemma"]  # For wrong lemmas, only fit_ranker.py gains from it.
DOUBTED_SHARE = 0.15


def read(corpus, plan, audit):
    model = train(corpus, plan, audit.folder / "models")
    opinions = reading.for_suspects(checkpoint_of(DEFAULT_MODEL), model, only={}, progress=unwatched)
    return Evidence(model, known_errors.whole(corpus)), opinions


def ranked_cases(signals: dict[str, np.ndarray], outcome: np.ndarray, layer: str, discount: np.ndarray) -> Cases:
    """The more doubtful words, with most weight on those that a list would begin with."""
    offset = signals["odds"] - discount
    order = np.argsort(-(offset + 0.25 * signals[f"{layer}.mean"]), kind="stable")
    rows = order[outcome[order] >= 0][: int(DOUBTED_SHARE * len(order))]
    errors = np.count_nonzero(outcome[rows])
    importance = 200 / max(errors, 100) * (0.15 + 1 / (1 + np.arange(len(rows)) / max(errors, 50)))
    kept = {name: signal[rows] for name, signal in signals.items()} | {"offset": offset[rows]}
    return Cases(kept, outcome[rows], importance)


def suspect_table(parts: list[Cases]) -> dict:
    return fit(parts, penalty=100, pieces=2, offset="offset")


def risk_table(parts: list[Cases]) -> dict:
    """The model's own odds are weighed anew, like any signal. The table says what to add to them."""
    table = fit(parts, penalty=20, pieces=3)
    knots, values = table["odds"]
    return table | {"odds": [knots, np.subtract(values, knots).round(2).tolist()]}


def suspect_tables(audit, folder: Path) -> dict:
    parts = {layer: [] for layer in RANKED}
    for _, old, corrections in known_errors.corrected(folder):
        corpus = audit.load(old).file
        (evidence, opinions), outcomes = read(corpus, THOROUGH, audit), known_errors.outcomes(corpus, corrections)[0]
        # This search has no conventions, since the encoder joins before their discount.
        search, conventions = Search(evidence.model, RANKED, top=None), Conventions.of(evidence.model)
        for layer in filter(evidence.model.has_classifiers, RANKED):
            outcome = np.where(judgeable(evidence.passage, layer), outcomes[layer], -1)
            if np.count_nonzero(outcome == 1) >= FEWEST_ERRORS:
                discount = conventions.discount(evidence.passage, layer)
                signals = opinions.signals(evidence, layer, search.odds(evidence, layer))
                parts[layer].append(ranked_cases(signals, outcome, layer, discount))
    return {layer: suspect_table(own) for layer, own in parts.items()}


def risk_tables(audit, folder: Path) -> dict:
    parts = {layer: [] for layer in LAYERS}
    for _, automatic, gold, _ in known_errors.pairs(folder):
        corpus, truth = audit.load(automatic).file, audit.load(gold).file
        evidence, opinions = read(corpus, QUICK, audit)
        for layer in LAYERS:
            odds = weights.log_odds(evidence.signals, weights.shipped("risk_weights")["model"], layer)
            signals = opinions.signals(evidence, layer, odds)
            parts[layer].append(cases(signals, known_errors.wrong(corpus, truth, layer), layer, thin=False))
    return {layer: risk_table(own) for layer, own in parts.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suspects", type=Path, required=True)
    parser.add_argument("--risk", type=Path, required=True)
    parser.add_argument("--audit", type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        audit = corpusqa.open(options.audit or scratch)
        tables = {"risks": risk_tables(audit, options.risk), "suspects": suspect_tables(audit, options.suspects)}
    sources = [*known_errors.pairs(options.risk), *known_errors.corrected(options.suspects)]
    write("encoder_weights", tables, [name for name, *_ in sources], by=Path(__file__).name)


if __name__ == "__main__":
    main()

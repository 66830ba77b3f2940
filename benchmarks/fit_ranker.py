"""Fits the network that weighs all signals together for `suspects --encoder`, and writes ranker_weights.toml.

Usage: python benchmarks/fit_ranker.py FOLDER [--audit DIR]
The folder is the one that fit_weights.py takes as --suspects. Run this after it, since its curves choose the words.
"""

import argparse
import tempfile
from pathlib import Path

import known_errors
import numpy as np
from fit_encoder import ranked_cases, read
from fit_weights import FEWEST_ERRORS, LAYERS, Cases, write

import corpusqa
from corpusqa.suspects.encoder import network
from corpusqa.suspects.model import ranker, weights
from corpusqa.suspects.model.error_model import THOROUGH
from corpusqa.suspects.search.candidates import Search, judgeable
from corpusqa.suspects.search.conventions import Conventions

HIDDEN, EPOCHS, BATCH, DROPOUT = 64, 6, 512, 0.3
HEAD_IMPORTANCE = 0.5  # Heads have the most corrections.
INTERCEPT_SPEED = 5  # The intercepts must move further than the weights do.
LEGEND = "Each input has its centre, its spread, and its weight in each hidden unit."
Part = tuple[str, Cases]  # A layer, and its words in one treebank.


def thinned(cases: Cases) -> Cases:
    """Far down the list, a word that is right stands for up to ten."""
    ranks = np.arange(1, len(cases.wrong) + 1)
    share = np.where(cases.wrong, 1, np.clip(max(cases.wrong.sum(), 200) / ranks, 0.1, 1))
    kept = np.random.default_rng(0).random(len(share)) < share
    signals = {name: signal[kept] for name, signal in cases.signals.items()}
    return Cases(signals, cases.wrong[kept], (cases.weights / share)[kept])


def parts_of(corpus, corrections: Path, audit) -> tuple[list[Part], list[tuple[str, str]]]:
    """Also the labels that the treebank has."""
    (evidence, opinions), outcomes = read(corpus, THOROUGH, audit), known_errors.outcomes(corpus, corrections)[0]
    search, conventions = Search(evidence.model, LAYERS, top=None), Conventions.of(evidence.model)
    parts, labels = [], ranker.labels_in(evidence.passage)
    for layer in filter(evidence.model.has_classifiers, LAYERS):
        outcome = np.where(judgeable(evidence.passage, layer), outcomes[layer], -1)
        if np.count_nonzero(outcome == 1) < FEWEST_ERRORS:
            continue
        signals = opinions.signals(evidence, layer, search.odds(evidence, layer))
        discount = conventions.discount(evidence.passage, layer)
        inputs = ranker.signal_inputs(layer, own=evidence.signals, of_encoder=signals)
        inputs |= ranker.label_inputs(evidence.passage, labels)
        ranked = ranked_cases(signals | {"word": evidence.passage.words}, outcome, layer, discount)
        words = ranked.signals["word"]
        chosen = {name: signal[words] for name, signal in (inputs | {"discount": discount}).items()}
        parts.append((layer, thinned(ranked._replace(signals=chosen))))
    return parts, labels


def scale_of(name: str, parts: list[Part]) -> list[float]:
    """The centre and the spread. A label's centre is 0, so that a corpus without the label is an ordinary case."""
    if name.startswith(ranker.LABEL):
        return [0, 1 / ranker.FURTHEST]
    values = np.concatenate([cases.signals[name] for _, cases in parts if name in cases.signals])
    return [round(float(values.mean()), 2), round(float(values.std()) + 0.01, 2)]


def matrix(cases: Cases, scales: dict[str, list[float]]) -> np.ndarray:
    found = np.zeros((len(cases.wrong), len(scales)), np.float32)
    for at, (name, scale) in enumerate(scales.items()):
        if name in cases.signals:
            found[:, at] = ranker.standardised(cases.signals[name], *scale)
    return found


def fit(parts: list[Part]) -> dict:
    """Each part has an intercept of its own, so the network need not learn how much a treebank was corrected."""
    names = sorted({name for _, cases in parts for name in cases.signals} - {"discount"})
    scales = {name: scale_of(name, parts) for name in names}
    x = np.concatenate([matrix(cases, scales) for _, cases in parts])
    wrong = np.concatenate([cases.wrong for _, cases in parts])
    importance = np.concatenate([cases.weights * (HEAD_IMPORTANCE if layer == "head" else 1) for layer, cases in parts])
    importance /= importance.mean()
    part = np.repeat(np.arange(len(parts)), [len(cases.wrong) for _, cases in parts])
    rates = np.log((np.bincount(part, importance * wrong) + 1) / (np.bincount(part, importance * (1 - wrong)) + 1))
    offset = rates[part] - np.concatenate([cases.signals["discount"] for _, cases in parts])

    rng = np.random.default_rng(0)
    parameters = network.layer(rng, "hidden", len(names), HIDDEN)
    parameters |= {"out": 0.02 * rng.standard_normal(HIDDEN, np.float32), "parts": np.zeros(len(parts), np.float32)}

    def slope(rows: np.ndarray) -> network.Parameters:
        inputs = x[rows] * (rng.random((len(rows), len(names)), np.float32) >= DROPOUT) / np.float32(1 - DROPOUT)
        hidden = np.maximum(network.through(parameters, "hidden", inputs), 0)
        odds = offset[rows] + hidden @ parameters["out"] + INTERCEPT_SPEED * parameters["parts"][part[rows]]
        errors = (importance[rows] * (weights.probability(odds) - wrong[rows])).astype(np.float32)
        found = network.gradients("hidden", inputs, np.outer(errors, parameters["out"]) * (hidden > 0))
        return found | {"out": errors @ hidden, "parts": np.bincount(part[rows], errors, len(parts))}

    batches = [rows for _ in range(EPOCHS) for rows in np.array_split(rng.permutation(len(x)), len(x) // BATCH)]
    for _ in network.descend(parameters, slope, batches):
        pass
    intercepts, layers = rates + INTERCEPT_SPEED * parameters["parts"], np.array([layer for layer, _ in parts])
    return {
        "hidden bias": rounded(parameters["hidden bias"]),
        "out": rounded(parameters["out"]),
        "intercepts": {layer: rounded(intercepts[layers == layer].mean()) for layer in LAYERS},
        "inputs": {name: scales[name] + rounded(row) for name, row in zip(names, parameters["hidden"], strict=True)},
    }


def rounded(values: np.ndarray) -> list[float] | float:
    return values.astype(float).round(3).tolist()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--audit", type=Path)
    options = parser.parse_args()
    treebanks, parts, labels = list(known_errors.corrected(options.folder)), [], set()
    with tempfile.TemporaryDirectory() as scratch:
        audit = corpusqa.open(options.audit or scratch)
        for _, old, corrections in treebanks:
            own_parts, own_labels = parts_of(audit.load(old).file, corrections, audit)
            parts += own_parts
            labels.update(own_labels)
    tables = {"ranker": {"labels": sorted(labels), **fit(parts)}}
    write("ranker_weights", tables, [name for name, *_ in treebanks], by=Path(__file__).name, legend=LEGEND)


if __name__ == "__main__":
    main()

"""Fits the curves that turn signals into log odds, and writes them to corpusqa/suspects/model/.

Usage: python benchmarks/fit_weights.py [--suspects FOLDER] [--risk FOLDER] [--without TEXT]... [--audit DIR]
The folders come from corrections.py and automatic_pairs.py. Keep the treebanks that will be scored out of them.
To see what some signals give, leave out those whose names contain TEXT, and run suspects.py.
"""

import argparse
import json
import tempfile
from pathlib import Path
from typing import NamedTuple

import known_errors
import numpy as np
from scipy.optimize import minimize

import corpusqa
from corpusqa.suspects.model import weights
from corpusqa.suspects.model.design import FEWEST_WORDS
from corpusqa.suspects.model.error_model import QUICK, THOROUGH, of_layer, train, training_part
from corpusqa.suspects.model.evidence import Evidence
from corpusqa.suspects.model.outside import Second
from corpusqa.suspects.model.ranker import bears_on_any_layer
from corpusqa.suspects.model.risk import second_signals
from corpusqa.suspects.search.candidates import judgeable

LAYERS = list(known_errors.LAYERS.values())
FEWEST_ERRORS = 20
CURVES = "A curve is values of a signal, and what each adds to the log odds."


class Cases(NamedTuple):
    """Words of one treebank, each standing for `weights` words."""

    signals: dict[str, np.ndarray]
    wrong: np.ndarray
    weights: np.ndarray


def cases(signals: dict[str, np.ndarray], outcome: np.ndarray, layer: str, thin: bool = True) -> Cases:
    """Most words that are right and that nobody doubts are left out, to save time."""
    share = np.ones(len(outcome))
    if thin:
        share = np.where(outcome == 1, 1, np.clip(np.exp(0.7 * signals[f"{layer}.mean"]), 0.02, 1))
    rows = np.flatnonzero((outcome >= 0) & (np.random.default_rng(0).random(len(outcome)) < share))
    # A treebank that had many corrections must not drown the others.
    importance = (300 / max(np.count_nonzero(outcome == 1), 150)) ** 0.7
    return Cases({name: signal[rows] for name, signal in signals.items()}, outcome[rows], importance / share[rows])


def relevant(signals: dict[str, np.ndarray], layer: str) -> dict[str, np.ndarray]:
    return {
        name: signal for name, signal in signals.items() if name.startswith(f"{layer}.") or bears_on_any_layer(name)
    }


class Shape(NamedTuple):
    """One term of the regression: a function of a signal, given by its values at some knots."""

    signal: str
    knots: np.ndarray
    values: np.ndarray
    gated: bool = False  # It counts only as far as the classifiers doubt the word.


def shapes_of(signal: str, column: np.ndarray, pieces: int, *, gated: bool, rising: bool) -> list[Shape]:
    """A slope, and a small step between each two knots. Each averages zero."""
    edge = 0 if rising else 0.002
    knots = np.unique(np.nanquantile(column, np.linspace(edge, 1 - edge, pieces + 1)).astype(float).round(2))
    if len(knots) < 2:
        return []
    curves = [4 * (knots - knots[0]) / np.ptp(knots)]
    if len(knots) > 2:
        curves += [(knots >= knot).astype(float) for knot in knots[1:]]
    shapes = [Shape(signal, knots, curve - np.nanmean(np.interp(column, knots, curve))) for curve in curves]
    if gated:
        shapes.append(Shape(signal, knots[[0, -1]], shapes[0].values[[0, -1]], gated=True))
    return shapes


class Regression(NamedTuple):
    """Ridge logistic regression. Its parameters are a weight for each shape, then an intercept for each treebank."""

    x: np.ndarray
    y: np.ndarray
    treebanks: np.ndarray
    penalty: float
    rising: bool
    offset: np.ndarray  # Log odds that are added as they are.

    def solve(self, importance: np.ndarray, start: np.ndarray) -> np.ndarray:
        x, y, treebanks, penalty, rising, offset = self
        size = x.shape[1]

        def loss(parameters):
            slopes, intercepts = np.split(parameters.astype(np.float32), [size])
            odds = offset + x @ slopes + 3 * intercepts[treebanks]
            residual = importance * (weights.probability(odds) - y)
            value = (importance * (np.logaddexp(0, odds) - y * odds)).sum(dtype=float) + penalty * slopes @ slopes / 2
            return value, np.append(x.T @ residual + penalty * slopes, 3 * np.bincount(treebanks, residual))

        bounds = [(0 if rising and at < size else None, None) for at in range(len(start))]
        return minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": 50}).x

    def favouring_top(self, importance: np.ndarray, parameters: np.ndarray) -> np.ndarray:
        """More importance for the words that each treebank ranks first."""
        odds, rank = (
            self.offset + self.x @ parameters[: self.x.shape[1]].astype(np.float32),
            np.zeros(len(self.y), np.float32),
        )
        for treebank in np.unique(self.treebanks):
            rows = np.flatnonzero(self.treebanks == treebank)
            rows = rows[np.argsort(-odds[rows])]
            rank[rows] = np.cumsum(importance[rows]) / importance[rows].sum()
        return importance * (0.6 + 1.8 / (1 + rank / 0.01))


def fit(
    parts: list[Cases], *, penalty: float, pieces: int, gate: str = "", rising: bool = False, offset: str = ""
) -> dict:
    """With a `gate`, the signal of the classifiers' doubt, the curves are for ranking, and favour the top ranks.

    With an `offset`, they are what is to be added to that signal.
    """
    columns, shapes = {}, []
    for name in dict.fromkeys(name for part in parts for name in part.signals):
        columns[name] = np.concatenate([part.signals.get(name, part.wrong * np.float32("nan")) for part in parts])
        if name != offset:
            shapes += shapes_of(name, columns[name], pieces, gated=bool(gate), rising=rising)
    y = np.concatenate([part.wrong for part in parts]).astype(np.float32)
    importance = np.concatenate([part.weights for part in parts]).astype(np.float32)
    x = np.empty((len(y), len(shapes)), np.float32, order="F")
    for at, shape in enumerate(shapes):
        term = np.nan_to_num(np.interp(columns[shape.signal], shape.knots, shape.values))
        x[:, at] = term * weights.probability(columns[gate]) if shape.gated else term
    treebanks = np.repeat(np.arange(len(parts)), [len(part.wrong) for part in parts])
    regression = Regression(x, y, treebanks, penalty=penalty, rising=rising, offset=columns.get(offset, 0 * y))
    parameters = regression.solve(importance, np.append(np.zeros(len(shapes)), np.full(len(parts), -1.0)))
    if gate:
        parameters = regression.solve(regression.favouring_top(importance, parameters), parameters)
    table = {"intercept": round(3 * float(parameters[len(shapes) :].mean()), 2), **curves(shapes, parameters, False)}
    if gate:
        table[weights.DOUBTED] = {"intercept": 0, **curves(shapes, parameters, True)}
    return table


def curves(shapes: list[Shape], parameters: np.ndarray, gated: bool) -> dict:
    """Each signal's shapes added up, unless they make hardly any difference."""
    knots, sums = {}, {}
    for shape, weight in zip(shapes, parameters, strict=False):
        if shape.gated == gated:
            knots[shape.signal], sums[shape.signal] = shape.knots, sums.get(shape.signal, 0) + weight * shape.values
    return {name: [knots[name].tolist(), adds.round(2).tolist()] for name, adds in sums.items() if np.ptp(adds) > 0.04}


def suspect_cases(audit, folder: Path, without: list[str]) -> tuple[dict[str, list[Cases]], dict[str, list[Cases]]]:
    """For the model, and for a corpus so small that it has only counts."""
    large, small = ({layer: [] for layer in LAYERS} for _ in range(2))
    for _, old, corrections in known_errors.corrected(folder):
        corpus = audit.load(old).file
        outcomes, plan = known_errors.outcomes(corpus, corrections)[0], THOROUGH._replace(most_words=FEWEST_WORDS - 1)
        full = Evidence(train(corpus, THOROUGH, audit.folder / "models"), known_errors.whole(corpus))
        part = Evidence(train(corpus, plan, audit.folder / "models"), training_part(corpus, plan.most_words))
        for layer in LAYERS:
            outcome = np.where(judgeable(full.passage, layer), outcomes[layer], -1)
            if np.count_nonzero(outcome == 1) >= FEWEST_ERRORS and full.model.has_classifiers(layer):
                signals = relevant(full.signals, layer)
                signals = {name: signals[name] for name in signals if not any(text in name for text in without)}
                large[layer].append(cases(signals, outcome, layer))
                counts = {name: part.signals[name] for name in of_layer(part.signals, layer) if name.endswith("margin")}
                small[layer].append(cases(counts, outcome[part.passage.positions], layer, thin=False))
    return large, small


def suspect_tables(large: dict[str, list[Cases]], small: dict[str, list[Cases]]) -> dict:
    return {
        "model": {layer: fit(parts, penalty=300, pieces=4, gate=f"{layer}.mean") for layer, parts in large.items()},
        "counts": {layer: fit(parts, penalty=5, pieces=1, rising=True) for layer, parts in small.items()},
    }


def risk_tables(audit, folder: Path) -> dict:
    known = []
    for name, *files in known_errors.pairs(folder):
        corpus, gold, other = (file and audit.load(file).file for file in files)
        evidence = Evidence(train(corpus, QUICK, audit.folder / "models"), known_errors.whole(corpus))
        wrong = {layer: known_errors.wrong(corpus, gold, layer) for layer in LAYERS}
        known.append((evidence, wrong, other and Second.of(corpus, other, name)))
    tables = {"model": {}, "second": {}}
    for layer in LAYERS:
        parts = [
            cases(relevant(evidence.signals, layer), wrong[layer], layer, thin=False) for evidence, wrong, _ in known
        ]
        tables["model"][layer] = fit(parts, penalty=20, pieces=3)
        parts = []
        for evidence, wrong, second in known:
            if second:
                odds = weights.log_odds(evidence.signals, tables["model"], layer)
                signals = second_signals(second, evidence.passage.positions, layer, odds=odds)
                parts.append(cases(signals, np.where(signals["differs"] == 0, -1, wrong[layer]), layer, thin=False))
        tables["second"][layer] = fit(parts, penalty=0.1, pieces=1)
    return tables


def toml_lines(table: dict, path: str = "") -> list[str]:
    lines = [f"{json.dumps(key)} = {json.dumps(value)}" for key, value in table.items() if not isinstance(value, dict)]
    lines = ["", f"[{path}]", *lines] if lines else []
    for key, value in table.items():
        if isinstance(value, dict):
            lines += toml_lines(value, f"{path}.{json.dumps(key) if ' ' in key else key}".lstrip("."))
    return lines


def write(name: str, tables: dict, sources: list[str], by: str = "fit_weights.py", legend: str = CURVES) -> None:
    heading = [
        f"# Written by benchmarks/{by}. {legend}",
        "# Fitted on these Universal Dependencies treebanks:",
        *(f"#   {source}" for source in sources),
    ]
    text = "\n".join([*heading, *toml_lines(tables), ""])
    Path(weights.__file__).with_name(f"{name}.toml").write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for option in ("--suspects", "--risk", "--audit"):
        parser.add_argument(option, type=Path)
    parser.add_argument("--without", action="append", default=[])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        audit = corpusqa.open(options.audit or scratch)
        if folder := options.suspects:
            tables = suspect_tables(*suspect_cases(audit, folder, options.without))
            write("suspect_weights", tables, [name for name, *_ in known_errors.corrected(folder)])
        if folder := options.risk:
            write("risk_weights", risk_tables(audit, folder), [name for name, *_ in known_errors.pairs(folder)])


if __name__ == "__main__":
    main()

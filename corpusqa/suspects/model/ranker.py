"""A small network that weighs all the signals about a word together. benchmarks/fit_ranker.py fits it.

Each layer has curves of its own, and few treebanks to fit them on. This one network serves all layers, so what the
corrections to one layer teach also holds for the others.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from corpusqa.core.model import Floats
from corpusqa.suspects.model import weights
from corpusqa.suspects.model.passage import Passage

OF_ENCODER, LABEL = "encoder: ", "is: "  # How the names of those inputs begin.
FURTHEST = 4  # Standard deviations. An input that is further from its mean counts as this far.
_OF_ANY_LAYER = {"mean", "wide", "own", "above", "below", "beside", "sentence", "distance", "crossing", "dependents"}
_OF_ANY_LAYER |= {"root", "unchanged", "encoder", "encoder under its head"}
_WORDS_AT_ONCE = 4096


def bears_on_any_layer(signal: str) -> bool:
    return signal.startswith(("form.", "pos.form: ")) or signal.partition(".")[2] in _OF_ANY_LAYER


def signal_inputs(layer: str, *, own: Mapping[str, Floats], of_encoder: Mapping[str, Floats]) -> dict[str, Floats]:
    """From the model's `own` signals and the encoder's. The judged layer's are also named as `this.mean` is."""
    found = {f"{LABEL}layer {weights.weighed_as(layer)}": np.ones_like(of_encoder["odds"])}
    for prefix, signals in (("", own), (OF_ENCODER, of_encoder)):
        for name, signal in signals.items():
            about, _, kind = name.partition(".")
            if about == layer:
                found[f"{prefix}this.{kind}"] = signal
            if bears_on_any_layer(name):
                found[f"{prefix}{name}"] = signal
    return found


def labels_in(passage: Passage) -> list[tuple[str, str]]:
    """Each part of speech and function, with its layer."""
    layers = [layer for layer in ("pos", "function") if layer in passage.corpus.layers]
    return sorted({(layer, _without_subtype(value)) for layer in layers for value in passage.column(layer).values})


def label_inputs(passage: Passage, labels: Iterable[Sequence[str]]) -> dict[str, Floats]:
    """Which words have these labels, since some are corrected more often than others. Another tagset has none."""
    found: dict[str, Floats] = {}
    for layer, label in set(labels_in(passage)).intersection(map(tuple, labels)):
        column = passage.column(layer)
        has_it = np.array([_without_subtype(value) == label for value in column.values], np.float32)[column.codes]
        found[f"{LABEL}{layer} {label}"] = has_it
        if layer == "pos" and "head" in passage.corpus.layers:
            found[f"{LABEL}under {label}"] = np.append(has_it, np.float32(0))[np.minimum(passage.heads, passage.size)]
    return found


def _without_subtype(label: str) -> str:
    return label.partition(":")[0]


def standardised(signal: Floats, centre: float, spread: float) -> Floats:
    return np.asarray(np.clip((signal - centre) / spread, -FURTHEST, FURTHEST))


def log_odds(given: Mapping[str, Floats], table: Mapping[str, Any], layer: str) -> Floats:
    """An input that is not `given` counts as its centre.

    The table has, for each input, its centre, its spread, and its weight in each hidden unit.
    """
    names = [name for name in table["inputs"] if name in given]
    rows = np.array([table["inputs"][name] for name in names])
    into_hidden = rows[:, 2:]
    found = np.empty(len(given[names[0]]))
    for start in range(0, len(found), _WORDS_AT_ONCE):
        words = slice(start, start + _WORDS_AT_ONCE)
        values = np.array([standardised(given[name][words], *row[:2]) for name, row in zip(names, rows, strict=True)])
        found[words] = np.maximum(values.T @ into_hidden + table["hidden bias"], 0) @ table["out"]
    return np.asarray(found + table["intercepts"][weights.weighed_as(layer)])

"""Turns signals into log odds. benchmarks/fit_weights.py fits the curves."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from corpusqa.model import Floats

Curves = Mapping[str, Any]  # An intercept, and for each signal some of its values and what each adds.
DOUBTED = "if doubted"  # Further curves, which count as far as the classifiers doubt the word.


@cache
def shipped(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


def as_layer(signals: Mapping[str, Floats], layer: str) -> tuple[Mapping[str, Floats], str]:
    """A full tag is weighed as a part of speech is."""
    if layer != "tag":
        return signals, layer
    others = {name: signal for name, signal in signals.items() if not name.startswith("pos.")}
    return {f"pos.{name[4:]}" if name.startswith("tag.") else name: each for name, each in others.items()}, "pos"


def log_odds(signals: Mapping[str, Floats], table: Mapping[str, Curves], layer: str) -> Floats:
    """Each curve averages zero, so a signal that a corpus lacks can be left out."""
    signals, layer = as_layer(signals, layer)
    total = _sum(signals, table[layer])
    if DOUBTED in table[layer]:
        total += probability(signals[f"{layer}.mean"]) * _sum(signals, table[layer][DOUBTED])
    return total


def _sum(signals: Mapping[str, Floats], curves: Curves) -> Floats:
    total = np.full(len(next(iter(signals.values()))), float(curves["intercept"]))
    for name, curve in curves.items():
        if name in signals:
            total += np.interp(signals[name], *curve)
    return total


def probability(odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-odds)))

"""Keeps the risks of all the words of a corpus, so that a second sample of it needs no model."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from corpusqa.core.model import Floats
from corpusqa.suspects.model import weights
from corpusqa.suspects.model.shelf import Shelf

if TYPE_CHECKING:
    from corpusqa.suspects.model.risk import Risks


def kept_risks(folder: Path, version: str, layer: str, of_all_words: Callable[[], Risks]) -> Floats | None:
    """None if the model does not cover the layer. The other layers' are kept at once, as they cost little more."""
    shelf, curves = Shelf(folder, version, words=0), [repr(weights.shipped("risk_weights"))]

    def worked_out() -> bytes:
        by_layer = {name: risks.astype("<f8") for name, risks in of_all_words().wrong_by_layer().items()}
        own = by_layer.pop(layer, np.empty(0))
        for other, risks in by_layer.items():
            shelf.made(f"{other}.risks", risks.tobytes, curves)
        return own.tobytes()

    found = shelf.made(f"{layer}.risks", worked_out, curves)
    return np.frombuffer(found, "<f8") if found else None

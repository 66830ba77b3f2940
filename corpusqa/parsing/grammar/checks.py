"""Whether a grammar file's arrays fit its rules. The compiled code trusts every index in them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from corpusqa.core.model import distinct_numbers
from corpusqa.parsing.grammar.rules import Grammar


def check_arrays(grammar: Grammar) -> None:
    """Raises ValueError or KeyError."""
    if grammar.settings.model == "pcfg":
        return
    from corpusqa.parsing.forests.coarse import Coarse  # A PCFG is read without loading numba.
    from corpusqa.parsing.lanes import LANES

    coarse, arrays = Coarse(grammar), grammar.arrays
    _require(bool(grammar.rules and grammar.words and grammar.guesses))
    symbols = (coarse.size + 1,)
    if grammar.settings.model == "dop":
        subtrees = arrays["rule"].shape[:1]
        rule = _array(arrays["rule"], np.int32, subtrees, within=(0, len(coarse.parent) - 1))
        _require(_is_sorted(rule) and len(distinct_numbers(rule)) == len(coarse.parent))
        _require(np.count_nonzero(rule >= coarse.first_word) == len(grammar.words))
        for name in ("left", "right"):
            _array(arrays[name], np.int32, subtrees, within=(-1, len(rule) - 1))
        for name, shape in (("weight", subtrees), ("join", symbols), ("cut", symbols)):
            _array(arrays[name], np.float64, shape, within=(0, 1e300))
        return
    for number in range(grammar.settings.grammars):
        rows = arrays[f"rule-{number}"].shape[:1]
        _require(_is_sorted(_array(arrays[f"rule-{number}"], np.uint32, rows, within=(0, coarse.first_word - 1))))
        _array(arrays[f"states-{number}"], np.uint8, symbols, within=(1, LANES))
        for name, size in (("pair", rows), ("rows", (*rows, LANES)), ("words", (len(grammar.words), LANES))):
            _array(arrays[f"{name}-{number}"], np.uint8, size, within=(0, 255))


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("the arrays do not fit the rules")


def _array(array: NDArray[Any], kind: type, shape: tuple[int, ...], within: tuple[int, float]) -> NDArray[Any]:
    _require(array.dtype == kind and array.shape == shape and array.flags.c_contiguous)
    _require(within[0] <= array.min() and array.max() <= within[1])
    return array


def _is_sorted(numbers: NDArray[Any]) -> bool:
    return bool((numbers[1:] >= numbers[:-1]).all())

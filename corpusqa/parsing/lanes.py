"""The parsers' innermost steps, on sixteen scores at once.

They are numba intrinsics, because the compiler vectorizes a plain loop only behind checks that cost more than a short
row does. Intrinsics are why pyproject.toml bounds numba's version.

CPU seconds with intrinsics, and with plain numba loops: training one latent grammar 4.5 and 6.8; parsing with a PCFG
0.39 and 0.46, with DOP 1.40 and 1.44, and with one latent grammar 0.81 and 0.79. These are medians of three runs on one
thread of an AMD EPYC (Zen 5) with numba 0.68, on GUM's training set and 273 of its test sentences, from words.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic, models, register_jitable, register_model

from corpusqa.core.caches import jit
from corpusqa.core.model import Floats

F = TypeVar("F", bound=Callable[..., Any])
LANES = 16
_VECTOR, _INDEX = ir.VectorType(ir.FloatType(), LANES), ir.IntType(32)


def compiled(function: F) -> F:
    return cast(F, jit(function, no_cfunc_wrapper=True))


def helper(function: F) -> F:
    """For compiled code alone to call, which makes it quicker to compile."""
    return cast(F, register_jitable(error_model="numpy", no_cfunc_wrapper=True, _nrt=False)(function))


def reordered(function: F) -> F:
    """A helper whose sums may be taken several terms at a time."""
    options = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False, "fastmath": {"reassoc"}}
    return cast(F, register_jitable(**options)(function))


def aligned(rows: int) -> Floats:
    """Rows of zeros, none of which straddles two of the processor's cache lines."""
    pool = np.zeros((rows + 1) * LANES, np.float32)
    return pool[-pool.ctypes.data // pool.itemsize % LANES :][: rows * LANES].reshape(rows, LANES)


class _Lanes(numba.types.Type):  # type: ignore[misc]
    """Sixteen scores in a register."""


_LANES = _Lanes("lanes")
register_model(_Lanes)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _pointer(context: Any, builder: Any, signature: Any, values: Any, at: Any, step: Any = _VECTOR) -> Any:
    """Into the array that is the first argument."""
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    return builder.bitcast(builder.gep(builder.bitcast(data, step.as_pointer()), [at]), _VECTOR.as_pointer())


def _shuffled(builder: Any, vector: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INDEX, LANES)(order))


def _repeated(builder: Any, score: Any) -> Any:
    return _shuffled(builder, builder.insert_element(_VECTOR(ir.Undefined), score, _INDEX(0)), [0] * LANES)


def _instruction(function: Callable[..., Any]) -> Callable[..., Any]:
    return cast(Callable[..., Any], intrinsic(function))


@_instruction
def raise_lanes(typing: Any, pool: Any, target: Any, source: Any, score: Any) -> Any:
    """pool[target:][:LANES] = maximum(itself, pool[source:][:LANES] + score)"""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        to, origin = (_pointer(context, builder, signature, values, at, ir.FloatType()) for at in values[1:3])
        old = builder.load(to, align=4)
        new = builder.fadd(builder.load(origin, align=4), _repeated(builder, values[3]))
        builder.store(builder.select(builder.fcmp_ordered(">", new, old), new, old), to, align=4)

    return numba.void(pool, numba.int64, numba.int64, numba.float32), generate


@_instruction
def load(typing: Any, rows: Any, at: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_pointer(context, builder, signature, values, values[1]), align=4)

    return _LANES(rows, numba.int64), generate


@_instruction
def store(typing: Any, rows: Any, at: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], _pointer(context, builder, signature, values, values[1]), align=4)

    return numba.void(rows, numba.int64, _LANES), generate


@_instruction
def spread(typing: Any, score: Any) -> Any:
    """One score in every lane."""
    return _LANES(numba.float32), lambda context, builder, signature, values: _repeated(builder, values[0])


@_instruction
def plus(typing: Any, first: Any, second: Any) -> Any:
    return _LANES(_LANES, _LANES), lambda context, builder, signature, values: builder.fadd(*values)


@_instruction
def times(typing: Any, first: Any, second: Any) -> Any:
    return _LANES(_LANES, _LANES), lambda context, builder, signature, values: builder.fmul(*values)


@_instruction
def total(typing: Any, lanes: Any) -> Any:
    """The sum of the lanes, in the same order on every processor."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        sums = values[0]
        for half in (8, 4, 2, 1):
            sums = builder.fadd(sums, _shuffled(builder, sums, [lane ^ half for lane in range(LANES)]))
        return builder.extract_element(sums, _INDEX(0))

    return numba.float32(_LANES), generate

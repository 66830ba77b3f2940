"""The chart's innermost step, on sixteen scores at once.

The compiler vectorizes a plain loop only behind checks that cost more than a short row does.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.extending import intrinsic, register_jitable

F = TypeVar("F", bound=Callable[..., Any])
LANES = 16


def compiled(function: F) -> F:
    return cast(F, numba.njit(cache=True, nogil=True, error_model="numpy", no_cfunc_wrapper=True)(function))


def helper(function: F) -> F:
    """For compiled code alone to call, which makes it quicker to compile."""
    return cast(F, register_jitable(error_model="numpy", no_cfunc_wrapper=True, _nrt=False)(function))


def _raise_lanes(typing: Any, pool: Any, target: Any, source: Any, score: Any) -> Any:
    """pool[target:][:LANES] = maximum(itself, pool[source:][:LANES] + score)"""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        data = context.make_array(signature.args[0])(context, builder, values[0]).data
        vector, index = ir.VectorType(ir.FloatType(), LANES), ir.IntType(32)
        to, origin = (builder.bitcast(builder.gep(data, [at]), vector.as_pointer()) for at in values[1:3])
        first = builder.insert_element(vector(ir.Undefined), values[3], index(0))
        scores = builder.shuffle_vector(first, first, ir.VectorType(index, LANES)([0] * LANES))
        old, new = builder.load(to, align=4), builder.fadd(builder.load(origin, align=4), scores)
        builder.store(builder.select(builder.fcmp_ordered(">", new, old), new, old), to, align=4)

    return numba.void(pool, numba.int64, numba.int64, numba.float32), generate


raise_lanes: Callable[[Any, int, int, Any], None] = intrinsic(_raise_lanes)

"""What the numba kernels share: single instructions, and a place to keep their machine code."""

import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import cgutils, config, types
from numba.core.caching import NullCache
from numba.extending import intrinsic

log = logging.getLogger(__name__)

Kernel = Any
"""A function that numba compiles. Its arguments are arrays and machine integers."""


def kernel(function: Callable[..., Any]) -> Kernel:
    return numba.njit(function)


def inner(function: Callable[..., Any]) -> Kernel:
    """A part of a kernel. It allocates nothing, so it need not count references to arrays."""
    options: dict[str, Any] = {"_nrt": False, "forceinline": True, "no_cpython_wrapper": True}
    return numba.njit(function, **options)


def _popcount(_context: Any, _value: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return types.uint64(types.uint64), emit


def _prefetch(_context: Any, array: Any, _offset: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        data = context.make_array(array)(context, builder, args[0]).data
        address = builder.bitcast(builder.gep(data, [args[1]]), cgutils.voidptr_t)
        reading, keep, is_data = map(cgutils.int32_t, (0, 3, 1))
        signature = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, *[cgutils.int32_t] * 3])
        function = cgutils.get_or_insert_function(builder.module, signature, "llvm.prefetch.p0")
        builder.call(function, [address, reading, keep, is_data])

    return types.void(array, types.uint64), emit


def _write(_context: Any, _address: Any, _value: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        builder.store(args[1], builder.inttoptr(args[0], args[1].type.as_pointer()))

    return types.void(types.intp, types.intp), emit


write: Kernel = intrinsic(_write)
"""Store a machine word at an address."""
popcount: Kernel = intrinsic(_popcount)
prefetch: Kernel = intrinsic(_prefetch)
"""Start to load an element of an array into the processor's cache, without waiting for it."""


def run_cached(function: Kernel, cache_dir: Path, args: tuple[Any, ...]) -> Any:
    """Call a kernel, and if it must be compiled, keep the code under `cache_dir` for next time."""
    if function.overloads:
        return function(*args)
    config.CACHE_DIR = str(cache_dir / "numba")  # type: ignore[attr-defined]
    with suppress(RuntimeError):  # numba found no folder that it may write to
        function.enable_caching()
    try:
        return function(*args)
    except Exception as error:
        # A damaged file fails in any way that pickle can. A fault of ours fails again below.
        log.warning("Compiling afresh, since the cache of compiled code failed: %r", error)
        with suppress(OSError):
            function._cache.flush()
        function._cache = NullCache()
        return function(*args)

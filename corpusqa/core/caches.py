"""Where compiled templates and kernels are kept between commands."""

import getpass
import os
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any


@cache
def private_folder() -> Path | None:
    """A temporary folder that only this user can write, as it must be for code. None if there can be none."""
    try:
        user = os.getuid() if hasattr(os, "getuid") else getpass.getuser()
        folder = Path(tempfile.gettempdir()) / f"corpusqa-cache-{user}"
        folder.mkdir(mode=0o700, exist_ok=True)
        status = folder.lstat()
    except OSError:
        return None
    is_private = not hasattr(os, "getuid") or (status.st_uid == user and status.st_mode == 0o40700)
    return folder if is_private and os.access(folder, os.W_OK) else None


def jit(function: Callable[..., Any], **options: Any) -> Any:
    """numba's own places, beside the source and in the home folder, are read-only in many containers."""
    import numba

    options |= {"nogil": True, "error_model": "numpy"}
    try:
        return numba.njit(cache=True, **options)(function)
    except RuntimeError:
        folder = private_folder()
        numba.config.CACHE_DIR = str(folder or "")
        return numba.njit(cache=bool(folder), **options)(function)

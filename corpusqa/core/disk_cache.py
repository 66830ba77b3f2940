"""Keeps what is slow to make in a file. It can always be made again, so a damaged file is ignored."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import zstandard

from corpusqa.core.files import replacing


def read_kept(path: Path) -> bytes:
    """Empty, if the file is missing or damaged."""
    with suppress(OSError, zstandard.ZstdError):
        return zstandard.decompress(path.read_bytes())
    return b""


def keep(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(zstandard.ZstdCompressor(1, write_checksum=True).compress(data))


def read_or_make(path: Path, make: Callable[[], bytes]) -> bytes:
    if data := read_kept(path):
        return data
    data = make()
    with suppress(OSError):  # In a read-only audit, it is made each time.
        keep(path, data)
    return data

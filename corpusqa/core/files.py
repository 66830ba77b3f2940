"""Writes a file whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from corpusqa.core.errors import CorpusqaError


@contextmanager
def replacing(path: Path, folder: bool = False) -> Iterator[Path]:
    """A temporary name to write to, which takes the place of `path` if nothing goes wrong."""
    if path.exists() and (not path.is_dir() or any(path.iterdir()) if folder else not path.is_file()):
        wanted = "a new or empty folder" if folder else "a file"
        raise CorpusqaError(f"{path} exists, and is not {wanted}.", f"Name {wanted}.")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:100]}.{os.urandom(4).hex()}")
    try:
        yield draft
        draft.replace(path)
    finally:
        shutil.rmtree(draft) if draft.is_dir() else draft.unlink(missing_ok=True)

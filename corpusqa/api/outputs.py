"""What `-o` may replace in the commands that train, parse and compare: only what they can make again."""

from __future__ import annotations

import filecmp
import hashlib
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.files import replacing

if TYPE_CHECKING:
    from corpusqa.api.audit import Audit

File = str | os.PathLike[str]
_OUR_PAGE = b'<meta name="generator" content="corpusqa '


def _has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _kept(path: Path, cause: str) -> CorpusqaError:
    return CorpusqaError(f"{path} exists and {cause}, so it is kept.", "Choose another name, or delete the file.")


def writable_page(audit: Audit, output: File) -> Path:
    if _has_content(path := audit.writable(output)):
        with path.open("rb") as file:
            if _OUR_PAGE not in file.read(2_000):
                raise _kept(path, "is not a page that corpusqa wrote")
    return path


class EditableOutput:
    """A file of trees or rules. People correct those, and name their own alike, so the audit notes what it wrote."""

    def __init__(
        self,
        audit: Audit,
        output: File,
        verb: str,
        inputs: Sequence[File] = (),
        spare: Callable[[Path], bool] = lambda path: False,
    ) -> None:
        """`verb` is "parsed" or "trained". `spare` says whether a file holds nobody's work, whoever wrote it.

        No input is overwritten. Nor is a loaded corpus, unless it is the parser's own work, loaded to be scored.
        """
        self.path, self._digests, self._spare = Path(output), audit.folder / f"{verb}.sha256", spare
        self.refusal = _kept(self.path, f"was not {verb} in this audit, or has been edited")
        if self.path.is_file() and any(os.path.exists(each) and _holds(Path(each), self.path) for each in inputs):
            cause = f"{output} is an input of this command, and is never overwritten."
            raise CorpusqaError(cause, "Choose another name.")
        if not self._is_own():
            audit.writable(self.path)

    def _is_own(self) -> bool:
        known = self._digests.read_text().split() if self._digests.exists() else []
        return self.path.is_file() and _digest(self.path) in known

    @property
    def is_foreign(self) -> bool:
        return _has_content(self.path) and not self._spare(self.path) and not self._is_own()

    @contextmanager
    def writing(self) -> Iterator[Path]:
        """A foreign file may only be replaced by the same bytes, as when a script is run again with a new audit."""
        with replacing(self.path) as draft:
            yield draft
            if self.is_foreign and not filecmp.cmp(draft, self.path, shallow=False):
                raise self.refusal
            self._digests.parent.mkdir(parents=True, exist_ok=True)
            with self._digests.open("a") as digests:
                digests.write(_digest(draft) + "\n")


def _holds(input: Path, path: Path) -> bool:
    return path.samefile(input) or input.resolve() in path.resolve().parents


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()

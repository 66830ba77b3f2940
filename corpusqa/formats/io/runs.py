"""Files that one reader takes as one text, since a block costs much the same however few words it has."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import Protocol

import numpy as np

from corpusqa.core.model import Batch, Ints, starts_of
from corpusqa.formats.io.source import Block, Cut, Source


class SourceRun:
    """One file of any length, or several short ones. Lines are numbered through them all, from 1.

    What a reader has to say of a file after the first is held back until `release` is called for that file. So
    faults and errors come in the order in which they would come if each file were read by itself.
    """

    def __init__(self, sources: list[Source]) -> None:
        self.sources = sources
        self._texts = [source.whole_text() for source in sources] if len(sources) > 1 else []
        self._lines_before = starts_of(np.array([text.count(b"\n") for text in self._texts[:-1]], np.int64))
        self._held: defaultdict[int, list[Callable[[], None]]] = defaultdict(list)

    def blocks(self, cut: Cut) -> Iterator[Block]:
        if not self._texts:
            return self.sources[0].blocks(cut)
        return iter([Block(b"".join(self._texts), line=1, last=True)])

    def files_in(self, lines: Ints) -> tuple[Ints, Ints]:
        """The files that have any of these ascending lines, and the place among the lines where each begins."""
        starts = lines.searchsorted(self._lines_before, "right")
        files = np.flatnonzero(np.diff(starts, append=len(lines)))
        return files, starts[files]

    def first_lines(self, files: Ints) -> Ints:
        return self._lines_before[files] + 1

    def own_lines(self, lines: Ints) -> Ints:
        """As their own files number them."""
        if not self._texts:
            return lines
        return lines - self._lines_before[self._lines_before.searchsorted(lines) - 1]

    def place(self, line: int) -> tuple[int, int]:
        """The file that has a line, and the line's number there."""
        file = int(self._lines_before.searchsorted(line)) - 1
        return file, line - int(self._lines_before[file])

    def fault(self, kind: str, line: int, message: str, sentence: str) -> None:
        file, line = self.place(line)
        self._say(file, partial(self.sources[file].fault, kind, line, message, sentence=sentence))

    def reject(self, line: int, cause: str, hint: str) -> None:
        file, line = self.place(line)
        self._say(file, partial(self.sources[file].reject, line, cause, hint))

    def _say(self, file: int, say: Callable[[], None]) -> None:
        if file:
            self._held[file].append(say)
        else:
            say()

    def release(self, file: int) -> None:
        for say in self._held.pop(file, ()):
            say()


class RunReader(Protocol):
    @property
    def joins_files(self) -> bool:
        """Whether short files that have equal readers may share a run."""

    def __call__(self, run: SourceRun) -> Iterator[Batch]: ...

"""Opens and recognises the files of a part, and gathers short ones that are alike into runs."""

import os
import re
from collections.abc import Callable, Generator
from typing import IO, NamedTuple

from corpusqa.core.errors import NotACorpusError
from corpusqa.formats import registry
from corpusqa.formats.io.inputs import InputFile
from corpusqa.formats.io.runs import RunReader
from corpusqa.formats.io.source import BLOCK_BYTES, LoadFindings, Source
from corpusqa.formats.options import ReadOptions
from corpusqa.store.loading.plan import Task

# README.md and LICENSE.txt, but not license_agreement.conllu.
_PAPERWORK = re.compile(
    r"(?i)(readme|licen[cs]e|copying|changelog|contributing|citation|makefile)(\.(txt|cff)|.*\.(md|rst))?"
)
_HELD_BYTES = 1 << 16
RUN_LETTERS = BLOCK_BYTES // 2


class OpenedFile(NamedTuple):
    at: int  # Among the files of the task.
    file: InputFile
    raw: IO[bytes]
    source: Source
    format: str
    reader: RunReader

    @property
    def bytes_read(self) -> int:
        return self.file.size if self.raw.closed else self.raw.tell()


def runs_of(
    task: Task, options: ReadOptions, findings: LoadFindings, pass_over: Callable[[int, NotACorpusError], None]
) -> Generator[list[OpenedFile], None, None]:
    """Each run must be read before the next is asked for. `pass_over` is told of found files that are no corpus."""
    waiting: list[OpenedFile] = []
    letters = 0
    for at, file in enumerate(task.files):
        try:
            if not file.named and _PAPERWORK.fullmatch(os.path.basename(file.name)):
                raise NotACorpusError(
                    file.name, 1, cause="this is not a corpus file.", hint="Name the corpus's own files."
                )
            if file.size < _HELD_BYTES:
                file = file.held()
            with file.open() as raw:
                source = Source(file, raw, options, findings=findings, span=task.span)
                name = registry.format_of(source)
                opened = OpenedFile(
                    at, file, raw=raw, source=source, format=name, reader=registry.reader_of(source, name)
                )
                joins = source.is_short and opened.reader.joins_files
                if waiting and (not joins or opened.reader != waiting[0].reader or letters > RUN_LETTERS):
                    yield waiting
                    waiting, letters = [], 0
                if joins:
                    source.read_to_end()
                    waiting.append(opened)
                    letters += len(source.head)
                else:
                    yield [opened]
        except Exception as error:
            if isinstance(error, NotACorpusError) and not file.named:
                pass_over(at, error)
                continue
            if waiting:  # An error in one of those comes first.
                yield waiting
            raise
    if waiting:
        yield waiting

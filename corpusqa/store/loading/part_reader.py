"""Reads the files of one part into a database."""

import gc
import hashlib
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import accumulate, compress
from typing import NamedTuple, TypeAlias

import numpy as np
import zstandard

from corpusqa.core.errors import NotACorpusError
from corpusqa.core.model import OWN, Batch, Ints, Mask, Table, starts_of
from corpusqa.formats import registry
from corpusqa.formats.columns import filled_rows, is_blank, join_tables, size_of
from corpusqa.formats.io.inputs import InputFile
from corpusqa.formats.io.runs import SourceRun
from corpusqa.formats.io.source import BLOCK_BYTES, LoadFindings, pieces_of
from corpusqa.formats.options import ReadOptions
from corpusqa.parallel.threads import map_in_threads
from corpusqa.store.corpus import chunks
from corpusqa.store.loading.faults import check_heads
from corpusqa.store.loading.opening import OpenedFile, runs_of
from corpusqa.store.loading.part import FileRead, Part, PartVocabulary
from corpusqa.store.loading.plan import Task
from corpusqa.store.loading.writer import Writer

_SMALL_FILE = 1 << 19
_SourceBlock: TypeAlias = tuple[int, int, bytes]  # The file's id, the block's number, and its compressed bytes.
_FIRST = np.zeros(1, np.intp)


class _Copy(NamedTuple):
    """A file whose bytes are to be kept."""

    id: int
    file: InputFile
    compressor: zstandard.ZstdCompressor
    store: Callable[[list[_SourceBlock]], None]


class PartReader:
    def __init__(self, task: Task, options: ReadOptions, writer: Writer, progress: Callable[[int], None]) -> None:
        """`progress` is told how many of the part's bytes have been read."""
        self.task, self.options, self.writer, self.progress = task, options, writer, progress
        self.findings = LoadFindings()
        self.part = Part(task.key, steps=self.findings.steps, faults=self.findings.faults)
        self.vocabulary: PartVocabulary | None = None
        # For each file, how many bytes of the part come before its start.
        self.bytes_before = list(
            accumulate((file.size for file in task.files), initial=-task.span.start if task.span else 0)
        )
        self.stopped = False
        self.copied: dict[int, tuple[str, int]] = {}  # Each file's hash, and how many blocks it took.
        self.compressor = chunks.compressor()  # For small files. Making one takes as long as using it.
        self.small_blocks: list[_SourceBlock] = []  # Those of a run are stored together.
        self.used: Mask = np.zeros(0, np.bool_)
        self.waiting: list[tuple[Table, Table, Table]] = []
        self.waiting_words = 0

    def read(self) -> tuple[Part, PartVocabulary | None]:
        """A part without words has no vocabulary."""
        list(map_in_threads(self._copy, self._read_files(), threads=1))  # zstd and SHA release the GIL.
        part = self.part
        for id, (sha256, blocks) in self.copied.items():
            part.files[id] = part.files[id]._replace(sha256=sha256, blocks=[id, 0, blocks])
        part.passed_over.sort()
        part.fault_counts = dict(self.findings.fault_counts)
        part.notes = list(self.findings.notes)
        return part, self.vocabulary

    def _read_files(self) -> Iterator[_Copy]:
        """Does all the reading. On the way, it yields the copies that another thread is to make."""
        try:
            with closing(runs_of(self.task, self.options, self.findings, self._pass_over)) as runs:
                for number, opened in enumerate(runs):
                    try:
                        yield from self._read_run(opened)
                    except NotACorpusError as error:
                        if len(opened) > 1 or opened[0].file.named:
                            raise
                        self._pass_over(opened[0].at, error)
                    if number % 100 == 99 or len(opened) >= 100:
                        gc.collect(0)  # Collection is off during a load, but each file leaves a cycle behind.
            self._write_chunk()
            if self.part.batches:
                self.vocabulary = self._vocabulary()
        except BaseException:
            self.stopped = True
            raise

    def _pass_over(self, at: int, error: NotACorpusError) -> None:
        cause = error.cause.partition(f":{error.line}: ")[2]
        self.part.passed_over.append((at, error.line, cause, error.hint))

    def _read_run(self, opened: list[OpenedFile]) -> Iterator[_Copy]:
        span, findings, last = self.task.span, self.findings, opened[-1]
        first_step, first_fault = len(findings.steps), len(findings.faults)
        # Reading keeps two cores busy and finishing only one, so the copy of a file that is alone is left until late.
        late = span.start + self.task.size * 0.75 if span else last.file.size * 0.75
        copy_begun = False
        run, with_words = SourceRun([own.source for own in opened]), set[int]()
        for batch in registry.read_run(run, last.reader):
            check_heads(batch, run)
            with_words.update(self._add(batch, run))
            if not copy_begun and len(opened) == 1 and last.bytes_read > late:
                copy_begun = True
                yield from self._begin_copy(last.file)
            self.progress(self.bytes_before[last.at] + last.bytes_read)
        for number, own in enumerate(opened):
            run.release(number)
            if number in with_words or span:
                if not copy_begun:
                    yield from self._begin_copy(own.file)
                end_step = len(findings.steps) if own is last else own.source.documents.end
                self._keep(own, steps=[first_step, end_step], faults=[first_fault, len(findings.faults)])
                first_step = end_step
            else:
                error = registry.no_words(own.file.name, own.format, findings)
                if own.file.named:
                    raise error
                self._pass_over(own.at, error)
            first_fault = len(findings.faults)
        self._store(self.small_blocks)
        self.small_blocks = []

    def _keep(self, opened: OpenedFile, steps: list[int], faults: list[int]) -> None:
        """Its hash and its blocks are filled in when the copy is done."""
        layout = opened.source.layout
        self.part.files.append(
            FileRead(opened.at, opened.format, layout, sha256="", steps=steps, faults=faults, blocks=[])
        )

    def _begin_copy(self, file: InputFile) -> Iterator[_Copy]:
        """A small file is copied sooner than it is handed to another thread."""
        if file.size > _SMALL_FILE:
            yield _Copy(len(self.part.files), file, chunks.compressor(), store=self._store)
        else:
            self._copy(_Copy(len(self.part.files), file, self.compressor, store=self.small_blocks.extend))

    def _store(self, blocks: list[_SourceBlock]) -> None:
        self.writer.insert("source_block", blocks)

    def _copy(self, copy: _Copy) -> None:
        digest, span, blocks = hashlib.sha256(), self.task.span, 0
        with copy.file.open() as raw:
            for data in pieces_of(raw, span):
                if self.stopped:
                    return
                if not span:
                    digest.update(data)
                copy.store([(copy.id, blocks, copy.compressor.compress(data))])
                blocks += 1
        copy.file.refuse_if_changed()
        if copy.file.size > 4 * BLOCK_BYTES:
            self.writer.sync()  # Most of the waiting for the disk is then over before the end.
        self.copied[copy.id] = "" if span else digest.hexdigest(), blocks

    def _add(self, batch: Batch, run: SourceRun) -> list[int]:
        """Returns the run's files that have words in the batch."""
        lines = np.asarray(batch.words["line"])
        files, starts = run.files_in(lines) if len(run.sources) > 1 else (_FIRST, _FIRST)
        self.part.batches += _columns_by_file(batch, starts)
        self.waiting.append((batch.words | {"line": run.own_lines(lines)}, batch.sentences, batch.nodes))
        self.waiting_words += len(lines)
        if self.waiting_words >= chunks.LEAST_WORDS:
            self._write_chunk()
        return list(files.tolist())

    def _write_chunk(self) -> None:
        if not self.waiting:
            return
        tables = [join_tables(parts) for parts in zip(*self.waiting, strict=True)]
        self.waiting, self.waiting_words = [], 0
        ids, id = np.asarray(tables[0]["analysis"]), self.part.chunks[1]
        if ids.max() >= len(self.used):
            self.used = np.pad(self.used, (0, 2 * int(ids.max()) + 1 - len(self.used)))
        self.used[ids] = True
        columns = [
            (level, name, id, *chunks.pack(name, column))
            for level, table in zip(chunks.LEVELS, tables, strict=True)
            for name, column in table.items()
            if not is_blank(name, column)
        ]
        self.writer.insert("chunk_column", columns)
        self.writer.insert("chunk", [(id, *map(size_of, tables))])
        self.part.chunks[1] += 1

    def _vocabulary(self) -> PartVocabulary:
        fields, rows = self.findings.analyses.gathered()
        ids = np.flatnonzero(self.used).astype(np.int32)
        rows, used = rows[ids], np.zeros(len(fields[0]), np.int8)
        used[rows] = 1
        return PartVocabulary(fields, used=used, ids=ids, rows=rows)


def _columns_by_file(batch: Batch, starts: Ints) -> list[tuple[int, list[str]]]:
    """An entry of `Part.batches` for each file, given its first word. The version must not depend on the runs."""
    words = size_of(batch.words)
    columns = [
        (name, level, column)
        for level, table in enumerate((batch.words, batch.sentences, batch.nodes))
        for name, column in table.items()
        if name != "analysis" and not is_blank(name, column)
    ]
    names = [f"{name}\0{level}" for name, level, _ in columns]
    if len(starts) == 1:
        return [(words, names)]
    firsts = starts, starts_of(np.asarray(batch.sentences["length"])).searchsorted(starts)  # Runs have no nodes.
    filled = [
        np.logical_or.reduceat(filled_rows(name, column), firsts[level]) | name.startswith(OWN)
        for name, level, column in columns
    ]
    own_names = (list(compress(names, flags)) for flags in np.transpose(filled).tolist())
    return list(zip(np.diff(starts, append=words).tolist(), own_names, strict=True))

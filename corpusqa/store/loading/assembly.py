"""Puts the parts of a load together as one corpus file."""

import hashlib
import json
import os
import sqlite3
from collections import Counter
from dataclasses import asdict, replace
from functools import partial
from typing import Any

import numpy as np

from corpusqa.core.errors import NotACorpusError
from corpusqa.core.model import ANALYSIS_FIELDS, NO_FEATURES, OWN, Document, Fault, Ints
from corpusqa.formats import registry
from corpusqa.formats.analyses import only_used
from corpusqa.formats.columns import Fields, spelling
from corpusqa.formats.documents import Regions
from corpusqa.formats.io.inputs import InputFile
from corpusqa.formats.io.source import LoadFindings
from corpusqa.schemes.apply import interpret
from corpusqa.schemes.scheme import Scheme
from corpusqa.store.corpus import chunks
from corpusqa.store.corpus.file import SourceFile
from corpusqa.store.corpus.lexicon import Lexicon
from corpusqa.store.loading.faults import RepeatedIds
from corpusqa.store.loading.lexicon_writer import write_lexicon
from corpusqa.store.loading.part import FileRead, Part, PartVocabulary, numbers, save_columns, spelt
from corpusqa.store.loading.plan import Task
from corpusqa.store.loading.writer import Writer


class Assembly:
    """Takes the parts in order. Their chunks get the corpus's own ids for documents at once, and for analyses last."""

    def __init__(self, writer: Writer) -> None:
        self.writer, self.findings = writer, LoadFindings()
        self._column = partial(chunks.read, writer.db)
        self.files: list[SourceFile] = []
        self.passed_over: list[NotACorpusError] = []
        self.documents: list[Document] = []
        self.regions = Regions("", self.documents)
        self.repeated = RepeatedIds(self.documents)
        self.ranges: dict[str, range] = {}  # The chunks of each part that has any.
        self.chunks = 0
        self.blocks = self.file_words = 0  # Of the last file so far, which may have several spans.
        self.digest = hashlib.sha256()
        self.unhashed_words, self.unhashed = 0, set[str]()

    def add(self, task: Task, part: Part, origin: sqlite3.Connection | None) -> None:
        """`origin` has the part's chunks and bytes, unless it was read straight into this file as the only one."""
        documents = np.full(len(part.steps), -1)
        for read in part.files:
            file = task.files[read.at]
            if not task.span or not task.span.start:
                self._begin_file(file, read)
            documents[slice(*read.steps)] = self.regions.resolve(part.steps[slice(*read.steps)])
            for fault in part.faults[slice(*read.faults)]:
                self.findings.add_fault(Fault(*fault)._replace(file=file.name))
        self._add_findings(task, part)
        own = range(self.chunks, self.chunks + part.chunks[1] - part.chunks[0])
        self.chunks = own.stop
        if origin:
            files = self._copy_bytes(origin, part.files) if part.files else []
            self._copy_chunks(origin, part, own.start)
            replace(part, files=files, chunks=[own.start, own.stop], documents=documents.tolist()).save(self.writer)
        if own:
            self.ranges[part.key] = own
            stored = np.arange(len(documents)) if part.documents is None else np.array(part.documents)
            new_ids = _lookup_table(old=stored[documents >= 0], new=documents[documents >= 0])
            for chunk in own:
                ids = self._renumber("sentences", "document", chunk, new_ids=new_ids)
                self.repeated.see(self._column("sentences", "id", chunk), ids)

    def _begin_file(self, file: InputFile, read: FileRead) -> None:
        facts = {"format": read.format, "layout": read.layout, "sha256": read.sha256}
        self.files.append(SourceFile(len(self.files), file.name, file.relative, **facts))
        self.regions = Regions(file.name, self.documents)
        self.blocks = self.file_words = 0

    def _add_findings(self, task: Task, part: Part) -> None:
        # `add_fault` has counted the faults that the part lists. It may have counted more than it lists.
        unlisted = Counter(part.fault_counts)
        for read in part.files:
            unlisted.subtract(kind for kind, *_ in part.faults[slice(*read.faults)])
        self.findings.fault_counts.update(unlisted)
        self.findings.notes |= dict.fromkeys(part.notes)
        for index, line, cause, hint in part.passed_over:
            self.passed_over.append(NotACorpusError(task.files[index].name, line=line, cause=cause, hint=hint))
        for words, columns in part.batches:
            self.unhashed_words += words
            self.file_words += words
            self.unhashed.update(columns)
            if self.unhashed_words >= chunks.LEAST_WORDS:
                self._hash_columns()
        if task.span and task.span.last:
            self._end_spans(task.files[0], task.sha256)

    def _end_spans(self, file: InputFile, sha256: str) -> None:
        file.refuse_if_changed()
        self.files[-1] = self.files[-1]._replace(sha256=sha256)
        if not self.file_words:
            raise registry.no_words(file.name, self.files[-1].format, self.findings)

    def _hash_columns(self) -> None:
        """The version covers which columns each run of batches has, wherever the parts end."""
        names = sorted(column.partition("\0")[0] for column in self.unhashed if not column.startswith(OWN))
        self.digest.update(" ".join(names).encode())
        self.unhashed_words, self.unhashed = 0, set()

    def _copy_bytes(self, origin: sqlite3.Connection, files: list[FileRead]) -> list[FileRead]:
        """Returns the files with their new `blocks`. They are whole and numbered in a row, or one is a span."""
        first_id, first_block, _ = files[0].blocks
        id_shift, block_shift = len(self.files) - len(files) - first_id, self.blocks - first_block
        query = """SELECT file + ?, number + ?, data FROM source_block
            WHERE file >= ? AND file < ? AND number >= ? AND number < ?"""
        bounds = first_id, first_id + len(files), first_block, max(read.blocks[2] for read in files)
        rows = origin.execute(query, (id_shift, block_shift, *bounds))
        self.writer.insert("source_block", rows, at_once=min(len(files), 100))
        self.blocks = files[-1].blocks[2] + block_shift
        return [
            read._replace(
                blocks=[read.blocks[0] + id_shift, read.blocks[1] + block_shift, read.blocks[2] + block_shift]
            )
            for read in files
        ]

    def _copy_chunks(self, origin: sqlite3.Connection, part: Part, first: int) -> None:
        moved = (first - part.chunks[0], *part.chunks)
        query = "SELECT id + ?, words, sentences, nodes FROM chunk WHERE id >= ? AND id < ?"
        self.writer.insert("chunk", origin.execute(query, moved))
        query = """SELECT level, name, chunk + ?, dtype, numbers, strings FROM chunk_column
            WHERE chunk >= ? AND chunk < ? AND level = ? AND name = ?"""
        names = {"analysis\x000", *(name for _, columns in part.batches for name in columns)}
        for name, _, level in sorted(column.partition("\0") for column in names):
            rows = origin.execute(query, (*moved, chunks.LEVELS[int(level)], name))
            self.writer.insert("chunk_column", rows, at_once=8)
        self.writer.insert("part_column", origin.execute("SELECT * FROM part_column WHERE part = ?", (part.key,)))

    def _renumber(self, level: str, name: str, chunk: int, new_ids: Ints) -> Ints:
        """Rewrite a stored column of ids, and return it."""
        ids = new_ids.take(self._column(level, name, chunk))
        dtype, packed, _ = chunks.pack(name, ids)
        statement = "UPDATE chunk_column SET dtype = ?, numbers = ? WHERE level = ? AND name = ? AND chunk = ?"
        self.writer.db.execute(statement, (dtype, packed, level, name, chunk))
        return np.asarray(ids)

    def finish(
        self, only: PartVocabulary | None, scheme: Scheme | None, loaded_as: list[str] | None
    ) -> tuple[str, Lexicon]:
        """`only` is the vocabulary of a part with no origin. The version hashes the bytes and how they were read."""
        if not self.files:
            raise max(self.passed_over, key=lambda error: len(error.hint))
        if self.unhashed_words:
            self._hash_columns()
        self._note_mixture()
        self.repeated.report(self._column, self.findings)
        self._write_places()
        fields, counts = self._number_analyses(only)
        given = [name for name, field in fields.items() if any(text not in ("", NO_FEATURES) for text in field.values)]
        read = interpret(fields, counts, scheme)
        lexicon = Lexicon({**read.columns, "kind": read.kinds, "count": counts}.get)
        write_lexicon(self.writer, lexicon)
        for column in lexicon.columns.values():
            self.digest.update(spelling(column.values))
        self.digest.update(read.kinds.tobytes() + "".join(file.sha256 for file in self.files).encode())
        version = self.digest.hexdigest()[:16]
        info = {
            "version": version,
            "given": given,
            "layers": lexicon.layers,
            "scheme": asdict(read.scheme),
            "notes": [*self.findings.notes, *read.notes],
            "fault_counts": self.findings.fault_counts,
            "loaded_as": loaded_as,
        }
        self.writer.insert("info", [(key, json.dumps(value)) for key, value in info.items()])
        self.writer.commit()
        return version, lexicon

    def _write_places(self) -> None:
        self.writer.insert("file", self.files)
        self.writer.insert("fault", self.findings.faults)
        rows = (
            (id, file, name, json.dumps(metadata) if metadata else "{}")
            for id, (file, name, metadata) in enumerate(self.documents)
        )
        self.writer.insert("document", rows)
        self.documents.clear()  # The lexicon needs the memory.
        self.regions = Regions("", self.documents)

    def _number_analyses(self, only: PartVocabulary | None) -> tuple[dict[str, Any], Ints]:
        """Store each word's row in the lexicon. Returns the lexicon's fields, and how many words each row has."""
        db, keys = self.writer.db, list(self.ranges)

        def own(key: str, name: str) -> Ints:
            return np.asarray(getattr(only, name)) if only else numbers(db, key, name)

        places: list[Ints]  # For each part, where its analyses are among the `fields`.
        if only:
            fields, places = only.fields, [np.arange(len(only.used))]
        else:
            fields, places = _merged(db, keys)
        used = np.zeros(len(fields[0]), np.bool_)
        for key, place in zip(keys, places, strict=True):
            used[place[own(key, "used") > 0]] = True
        kept, final = only_used(fields, used)
        counts = np.zeros(np.count_nonzero(used), np.int64)
        for key, place in zip(keys, places, strict=True):
            new_ids = _lookup_table(old=own(key, "ids"), new=final[place[own(key, "rows")]])
            for chunk in self.ranges[key]:
                ids = self._renumber("words", "analysis", chunk, new_ids=new_ids)
                self.digest.update(ids.astype("<i4", copy=False).data)
                np.add.at(counts, ids, 1)
            if not only:  # A later load may reuse this part, whose chunks now have the lexicon's ids.
                rows = np.flatnonzero(own(key, "used"))
                db.execute("DELETE FROM part_column WHERE part = ? AND name IN ('ids', 'rows')", (key,))
                save_columns(self.writer, key, {"ids": final[place[rows]], "rows": rows})
        return kept, counts

    def _note_mixture(self) -> None:
        if left := self.passed_over:
            some = ", ".join(os.path.basename(error.file) for error in left[:5])
            if len(left) > 5:
                some += ", …"
            self.findings.note(f"Left out {len(left)} of the files, in which no annotated words were found: {some}.")
        if len(formats := dict.fromkeys(registry.FORMATS[file.format].title for file in self.files)) > 1:
            names = ", ".join(formats)
            self.findings.note(f"The files are in several formats ({names}). Check that they share one tagset.")


def _lookup_table(old: Ints, new: Ints) -> Ints:
    table = np.zeros(old.max() + 1, np.int32)
    table[old] = new
    return table


def _merged(db: sqlite3.Connection, keys: list[str]) -> tuple[Fields, list[Ints]]:
    """The distinct analyses of some parts, and for each part, where its own are among them."""
    from corpusqa.formats.merging import merged  # One part of XML needs no Arrow.

    fields, rows = merged([spelt(db, key, name) for key in keys] for name in ANALYSIS_FIELDS)
    return fields, np.split(rows, np.cumsum([len(numbers(db, key, "used")) for key in keys[:-1]], dtype=np.int64))

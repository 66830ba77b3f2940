"""Writes one corpus file."""

import hashlib
import json
import os
import sqlite3
import threading
from collections.abc import Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import asdict
from itertools import chain, count, islice
from pathlib import Path
from typing import Any

import numpy as np
import zstandard

from corpusqa.errors import CorpusqaError
from corpusqa.formats.inputs import InputFile
from corpusqa.formats.source import BLOCK_BYTES, Findings
from corpusqa.model import ANALYSIS_FIELDS, NO_FEATURES, Batch, Ints, Mask, Table
from corpusqa.schemes.apply import interpret
from corpusqa.schemes.scheme import Scheme
from corpusqa.store import chunks
from corpusqa.store.database import schema
from corpusqa.store.lexicon import Lexicon

_SMALL_FILE = 1 << 19
_ROWS_AT_ONCE = 120
_CHUNK_WORDS = 30_000  # Smaller batches, such as files of one sentence, are put together.


class CorpusWriter:
    """Uses sqlite3 itself: SQLAlchemy's import takes as long as loading 70,000 words."""

    def __init__(self, path: Path) -> None:
        self.db = sqlite3.connect(path, check_same_thread=False, isolation_level=None)
        # No journal: a file that is not finished is never renamed into the audit.
        self.db.executescript(
            "PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
            f"PRAGMA locking_mode = EXCLUSIVE; {schema('corpus')} BEGIN;"
        )
        self._handle = path.open("rb+")  # Closing it early would drop SQLite's lock.
        self.lock = threading.Lock()
        self.copier, self.stopped = ThreadPoolExecutor(1), False
        self.files: list[tuple[InputFile, str, str, Future[str]]] = []  # With format, layout and hash.
        self.provisional: list[chunks.Packed] = []  # Each chunk's analyses, until their final ids are known.
        self.used: Mask = np.zeros(0, np.bool_)
        self.waiting: list[tuple[Table, Table, Table]] = []
        self.waiting_words = self.chunks = 0
        self.digest = hashlib.sha256()

    def insert(self, table: str, rows: Iterable[Sequence[Any]]) -> None:
        with self.lock:
            width = len(self.db.execute(f"SELECT * FROM {table} LIMIT 0").description)
        cells = chain.from_iterable(rows)
        # Many rows to a statement take half the time of executemany.
        while some := tuple(islice(cells, width * _ROWS_AT_ONCE)):
            places = ",".join([f"({','.join('?' * width)})"] * (len(some) // width))
            with self.lock:
                self.db.execute(f"INSERT INTO {table} VALUES {places}", some)

    def start_copy(self, file: InputFile) -> Future[str]:
        """Keep the bytes of the file that is being read."""
        if file.size > _SMALL_FILE:
            return self.copier.submit(self._copy, len(self.files), file)
        done: Future[str] = Future()
        done.set_result(self._copy(len(self.files), file))
        return done

    def _copy(self, id: int, file: InputFile) -> str:
        """Copy a file in, and return its hash. This runs beside the reader: zstd and SHA release the GIL."""
        digest = hashlib.sha256()
        with file.open() as raw:
            for number, data in enumerate(iter(lambda: raw.read(BLOCK_BYTES), b"")):
                if self.stopped:
                    break
                digest.update(data)
                self.insert("source_block", [(id, number, zstandard.compress(data, 1))])
        if not self.stopped and file.has_changed():
            raise CorpusqaError(f"{file.name} changed while it was being read.", "Try again when it is finished.")
        if file.size > 4 * BLOCK_BYTES:
            self.sync()  # Most of the waiting for the disk is then over before the end.
        return digest.hexdigest()

    def sync(self) -> None:
        os.fsync(self._handle.fileno())

    def close(self) -> None:
        self.stopped = True
        self.copier.shutdown(cancel_futures=True)
        self.db.close()
        self._handle.close()

    def add(self, batch: Batch) -> None:
        self.waiting.append((batch.words, batch.sentences, batch.nodes))
        self.waiting_words += chunks.size_of(batch.words)
        if self.waiting_words >= _CHUNK_WORDS:
            self._write_chunk()

    def _write_chunk(self) -> None:
        if not self.waiting:
            return
        tables = [chunks.join_tables(parts) for parts in zip(*self.waiting, strict=True)]
        self.waiting, self.waiting_words = [], 0
        ids = np.asarray(tables[0]["analysis"])
        self.provisional.append(chunks.pack("analysis", ids))
        if ids.max() >= len(self.used):
            self.used = np.pad(self.used, (0, 2 * int(ids.max()) + 1 - len(self.used)))
        self.used[ids] = True
        columns = [
            (level, name, self.chunks, *chunks.pack(name, column))
            for level, table in zip(chunks.LEVELS, tables, strict=True)
            for name, column in table.items()
            if name != "analysis" and not chunks.is_blank(name, column)
        ]
        self.digest.update(" ".join(sorted(column[1] for column in columns)).encode())
        self.insert("chunk_column", columns)
        self.insert("chunk", [(self.chunks, *map(chunks.size_of, tables))])
        self.chunks += 1

    def _write_analyses(self, rows: Ints) -> Ints:
        """Store each word's row in the lexicon, and return how many words each row has."""
        counts = np.zeros(rows.max() + 1, np.int64)
        for chunk, packed in enumerate(self.provisional):
            ids = rows[np.asarray(chunks.unpack("analysis", *packed))]
            self.digest.update(ids.astype("<i4", copy=False).data)
            np.add.at(counts, ids, 1)
            self.insert("chunk_column", [("words", "analysis", chunk, *chunks.pack("analysis", ids))])
        return counts

    def finish(self, findings: Findings, scheme: Scheme | None) -> tuple[str, Lexicon]:
        """Write what is known only at the end. The version hashes both the bytes and how they were read."""
        self._write_chunk()
        fields, rows = findings.analyses.finish(np.flatnonzero(self.used))
        counts = self._write_analyses(rows)
        read = interpret(fields, counts, scheme)
        lexicon = Lexicon({**read.columns, "kind": read.kinds, "count": counts}.get)
        self.insert("lexicon_column", [(name, *chunks.pack(name, lexicon.stored(name))) for name in Lexicon.STORED])
        values = [lexicon.columns[name].tolist() for name in ANALYSIS_FIELDS]
        self.insert("analysis", zip(count(), *values, read.kinds.tolist(), counts.tolist()))
        self.insert(
            "document",
            [
                (id, *each[:2], json.dumps(each.metadata) if each.metadata else "{}")
                for id, each in enumerate(findings.documents)
            ],
        )
        self.insert("fault", findings.faults)
        for column in lexicon.columns.values():
            self.digest.update("\0".join(column.values).encode())
        files = [
            (id, each.name, each.relative, format, layout, copy.result())
            for id, (each, format, layout, copy) in enumerate(self.files)
        ]
        self.insert("file", files)
        self.digest.update(read.kinds.tobytes() + "".join(file[-1] for file in files).encode())
        version = self.digest.hexdigest()[:16]
        info = {
            "version": version,
            "given": [
                name
                for name, column in fields.items()
                if any(value not in ("", NO_FEATURES) for value in column.values)
            ],
            "layers": lexicon.layers,
            "scheme": asdict(read.scheme),
            "notes": [*findings.notes, *read.notes],
            "fault_counts": findings.fault_counts,
        }
        self.insert("info", [(key, json.dumps(value)) for key, value in info.items()])
        self.db.execute("COMMIT")
        self.sync()
        return version, lexicon

"""A plain SQLite database with one row per word, for people who write SQL."""

import sqlite3
from contextlib import closing
from pathlib import Path

from corpusqa.export.sentences import passages
from corpusqa.export.text_formats import losses
from corpusqa.model import Mask, fold, starts_of
from corpusqa.store import metadata
from corpusqa.store.corpus_file import Chunk, CorpusFile
from corpusqa.store.database import sql

_FIXED = ("form", "lemma", "pos", "tag", "morph", "head", "function", "line", "parent")
_OWN_COLUMNS = ("sentence", "number", "folded", "kind")
_KINDS = ("plain", "proper noun", "punctuation")


def write_sqlite(corpus: CorpusFile, chosen: Mask, path: Path) -> list[str]:
    extra = [layer for layer in corpus.layers if layer not in _FIXED]
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript("PRAGMA journal_mode = OFF;" + sql("words"))
        for layer in extra:
            name = f"file_{layer}" if layer in _OWN_COLUMNS else layer
            db.execute('ALTER TABLE word ADD COLUMN "' + name.replace('"', '""') + '" TEXT')
        add_word = "INSERT INTO word VALUES (?, ?, ?, ?" + ", nullif(?, '')" * (len(_FIXED) + len(extra)) + ")"
        for passage in passages(corpus, chosen, [*_FIXED, *extra]):
            chunk, at = passage.chunk, passage.at
            number = chunk.first_sentence + at + 1
            db.execute("INSERT INTO sentence VALUES (?, ?, ?)", (number, passage.id, chunk.sentence(at).text))
            fields = [(number, *pair) for pair in metadata.of_sentence(chunk, at).items() if pair[1]]
            db.executemany("INSERT INTO metadata VALUES (?, ?, ?)", fields)
            kinds = corpus.lexicon.kinds[chunk.column("words", "analysis")[chunk.starts[at] : chunk.starts[at + 1]]]
            words = enumerate(zip(passage.words, kinds.tolist(), strict=True), start=1)
            db.executemany(add_word, [(number, n, fold(word[0]), _KINDS[kind], *word) for n, (word, kind) in words])
        for chunk in corpus.chunks():
            db.executemany("INSERT INTO constituent VALUES (?, ?, ?, ?, ?, ?)", _constituents(chunk, chosen))
    return losses(corpus, corpus.layers, ("constituency trees", "spacing", "document metadata", "sentence comments"))


def _constituents(chunk: Chunk, chosen: Mask) -> list[tuple[object, ...]]:
    columns = [chunk.column("nodes", name).tolist() for name in ("parent", "label", "function", "trace")]
    starts = starts_of(chunk.column("sentences", "nodes")).tolist()
    return [
        (
            chunk.first_sentence + at + 1,
            node - starts[at] + 1,
            columns[0][node],
            *(each[node] or None for each in columns[1:]),
        )
        for at in range(len(starts) - 1)
        if chosen[chunk.first_sentence + at]
        for node in range(starts[at], starts[at + 1])
    ]

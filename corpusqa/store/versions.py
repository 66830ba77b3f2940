"""Which versions of the corpora an audit still needs."""

import sqlite3
import time
from collections import Counter
from collections.abc import Collection
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from corpusqa.store.catalog import Catalog, Entry
from corpusqa.store.corpus_file import CorpusFile
from corpusqa.store.database import check_format


class Removed(NamedTuple):
    entry: Entry
    size: int


def judged_versions(judgements: Path) -> set[str]:
    """Those that a sample was drawn from, or is scored against."""
    if not judgements.exists():
        return set()
    with closing(sqlite3.connect(judgements, timeout=60)) as db:
        check_format(judgements, format := db.execute("PRAGMA user_version").fetchone()[0])
        rows = db.execute("SELECT version FROM sample UNION SELECT version FROM gold") if format else []
        return {version for (version,) in rows}


def remove_unneeded(
    catalog: Catalog, judgements: Path, in_use: Collection[str], age: float, spare: int
) -> list[Removed]:
    """Remove the versions that were replaced over `age` seconds ago, but for `spare` of each corpus's newest.

    A saved comparison holds all its own counts and examples, so it needs none.
    """
    entries, needed = catalog.entries(), set(in_use)
    newer: dict[tuple[str, ...], list[Entry]] = {}
    for entry in entries:
        later = newer.setdefault((entry.name, *entry.paths), [])
        if len(later) <= spare or time.time() - datetime.fromisoformat(later[-1].loaded).timestamp() < age:
            needed.add(entry.version)
        later.append(entry)
    if needed.issuperset(entry.version for entry in entries):
        return []
    needed |= judged_versions(judgements) | set(catalog.last_used("corpus") or ())
    removed = []
    for entry in entries:
        if entry.version not in needed:
            with suppress(PermissionError):  # Windows keeps a file that another command has open.
                path = catalog.file(entry.version)
                size = path.stat().st_size if path.exists() else 0
                path.unlink(missing_ok=True)
                catalog.forget(entry.version)
                removed.append(Removed(entry, size))
    return removed


def same_reading(old: CorpusFile, new: CorpusFile) -> bool:
    """Whether two versions are the same bytes, read in the same way.

    The hash of a version also covers the order of the lexicon. In a load of several parts, that may differ from the
    order which the first release gave it.
    """

    def outline(corpus: CorpusFile) -> tuple[object, ...]:
        files = [(file.format, file.layout, file.sha256) for file in corpus.files]
        return files, corpus.words, corpus.sentences, corpus.nodes, corpus.scheme, sorted(corpus.word_columns)

    def analyses(corpus: CorpusFile) -> Counter[int]:
        return Counter(map(hash, corpus.db.execute("SELECT form, lemma, pos, tag, morph, kind, count FROM analysis")))

    return outline(old) == outline(new) and analyses(old) == analyses(new)

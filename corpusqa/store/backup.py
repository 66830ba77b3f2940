"""Copies an audit's work as it is at one moment, while other commands may go on writing."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from corpusqa.core.errors import CorpusqaError
from corpusqa.store.catalog import Catalog
from corpusqa.store.database import read_only
from corpusqa.store.versions import judged_versions


def copy_database(source: Path, target: Path) -> None:
    """SQLite's own backup sees one committed state, with what is still in the write-ahead log."""
    # A log cannot be begun in a read-only folder. Where there is none, nobody is writing.
    frozen = not os.access(source.parent, os.W_OK) and not Path(f"{source}-wal").exists()
    original = read_only(source) if frozen else sqlite3.connect(source, timeout=60)
    with closing(original), closing(sqlite3.connect(target)) as copy:
        original.backup(copy)
        if (verdict := copy.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
            raise CorpusqaError(
                f"{source} is damaged ({verdict}).", "Keep it as it is, and go back to an earlier backup."
            )


def contents(judgements: Path) -> tuple[int, int]:
    """How many samples, and how many judgements."""
    with closing(sqlite3.connect(judgements)) as db:
        samples, judged = (db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in ("sample", "judgement"))
    return samples, judged


def copy_corpora(catalog: Catalog, judgements: Path, folder: Path) -> tuple[list[str], list[str]]:
    """Give `folder` the versions that some judgements need. Returns those copied, and those that the audit lacks."""
    folder.mkdir()
    copy, needed = Catalog(folder), sorted(judged_versions(judgements))
    present = [version for version in needed if catalog.file(version).exists()]
    for version in present:
        shutil.copyfile(catalog.file(version), copy.file(version))
        with copy.file(version).open("rb+") as file:
            os.fsync(file.fileno())
    if catalog.path.exists():
        copy_database(catalog.path, copy.path)
        for version in {entry.version for entry in copy.entries()}.difference(present):
            copy.forget(version)
    return present, [version for version in needed if version not in present]

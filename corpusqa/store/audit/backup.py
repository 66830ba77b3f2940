"""Copies an audit's work as it is at one moment, while other commands may go on writing."""

import os
import shutil
from contextlib import closing
from pathlib import Path

from corpusqa.store.audit.judgements_file import JudgementsFile
from corpusqa.store.catalog import Catalog
from corpusqa.store.database import connect


def copy_judgements(judgements: JudgementsFile, target: Path) -> tuple[int, int, int]:
    """Returns how many samples, judgements and edits the copy has."""
    with judgements.checked() as db, closing(connect(target, create=True)) as copy:
        db.backup(copy)
        samples, judged, edits = (
            copy.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in ("sample", "judgement", "edit")
        )
    return samples, judged, edits


def copy_corpora(catalog: Catalog, copy: Catalog, versions: list[str]) -> None:
    copy.folder.mkdir()
    for version in versions:
        shutil.copyfile(catalog.file(version), copy.file(version))
        with copy.file(version).open("rb+") as file:
            os.fsync(file.fileno())
    catalog.copy_to(copy)
    for version in {entry.version for entry in copy.entries()}.difference(versions):
        copy.forget(version)

"""Looking after an audit: `backup` and `tidy`."""

from __future__ import annotations

import os
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.files import replacing
from corpusqa.store.backup import contents, copy_corpora, copy_database
from corpusqa.store.leftovers import remove_abandoned
from corpusqa.store.versions import Removed, remove_unneeded

if TYPE_CHECKING:
    from corpusqa.api.audit import Audit


@dataclass(frozen=True)
class Backup:
    output: Path
    samples: int
    judgements: int  # With those that were changed or undone.
    corpora: list[str]  # The versions that it holds.
    missing: list[str]  # Those that its samples need, and the audit lacks.

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"output": str(self.output)}


@dataclass(frozen=True)
class Tidied:
    removed: list[Removed]
    freed: int  # In bytes.

    def to_dict(self) -> dict[str, Any]:
        versions = [{"name": entry.name, "version": entry.version, "bytes": size} for entry, size in self.removed]
        return {"removed": versions, "freed": self.freed}


def backup(audit: Audit, output: str | os.PathLike[str] | None) -> Backup:
    if not audit.judgements_file.exists():
        raise CorpusqaError(f"{audit.folder} has no samples or judgements to back up.", "Name the audit with --audit.")
    path = Path(output or audit.folder.with_name(f"{audit.folder.name}-backup-{time.strftime('%Y%m%d-%H%M%S')}"))
    if path.suffix.lower() in (".zip", ".tar", ".gz", ".tgz"):
        raise CorpusqaError(
            "A backup is a folder, or one .sqlite file of judgements.", "Name it so, and pack it afterwards."
        )
    alone = path.suffix.lower() in (".sqlite", ".db")
    if path.exists() and (alone or not path.is_dir() or any(path.iterdir())):
        raise CorpusqaError(f"{path} exists, and a backup never replaces anything.", "Give -o a new name.")
    with replacing(audit.writable(path), folder=not alone) as draft:
        copy = draft if alone else draft / audit.judgements_file.name
        copy.parent.mkdir(exist_ok=True)
        copy_database(audit.judgements_file, copy)
        corpora = ([], []) if alone else copy_corpora(audit.catalog, copy, draft / "corpora")
        return Backup(path, *contents(copy), *corpora)


def tidy(audit: Audit) -> Tidied:
    removed = remove_unneeded(audit.catalog, audit.judgements_file, audit.open_versions, age=0, spare=0)
    return Tidied(removed, sum(each.size for each in removed) + remove_abandoned(audit.folder / "corpora", part_age=60))

"""Looking after an audit: `backup` and `tidy`."""

import shutil
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.files import abandoned_drafts, files_in, remove
from corpusqa.core.outputs import BACKUP, File, Ledger
from corpusqa.core.tables import Displayable
from corpusqa.store.audit.backup import copy_corpora, copy_judgements
from corpusqa.store.audit.judgements_file import JudgementsFile
from corpusqa.store.catalog import Catalog, Entry
from corpusqa.store.loading.leftovers import remove_abandoned
from corpusqa.store.workspace import Workspace


@dataclass(frozen=True)
class Backup(Displayable):
    output: Path
    samples: int
    judgements: int  # With those that were changed or undone.
    edits: int
    corpora: list[str]  # The versions that it holds.
    missing: list[str]  # Those that its samples need, and the audit lacks.

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"output": str(self.output)}


class Removed(NamedTuple):
    entry: Entry
    size: int


@dataclass(frozen=True)
class Tidied(Displayable):
    removed: list[Removed]
    freed: int  # In bytes.

    def to_dict(self) -> dict[str, Any]:
        versions = [{"name": entry.name, "version": entry.version, "bytes": size} for entry, size in self.removed]
        return {"removed": versions, "freed": self.freed}


def backup(audit: Workspace, output: File | None, force: bool) -> Backup:
    if not audit.judgements_file.exists():
        raise CorpusqaError(f"{audit.folder} has no samples or judgements to back up.", "Name the audit with --audit.")
    path = Path(output or audit.folder.with_name(f"{audit.folder.name}-backup-{time.strftime('%Y%m%d-%H%M%S')}"))
    if path.suffix.lower() in (".zip", ".tar", ".gz", ".tgz"):
        cause = "A backup is a folder, or one .sqlite file of judgements."
        raise CorpusqaError(cause, "Name it so, and pack it afterwards.")
    target = audit.outputs.claim(path, BACKUP, force=force)
    if path.suffix.lower() in (".sqlite", ".db"):
        with target.writing() as draft:
            return Backup(path, *copy_judgements(audit.judgements_file, draft), corpora=[], missing=[])
    if path.is_dir() and any(path.iterdir()):
        raise CorpusqaError(f"{path} has files in it, and a backup needs a folder of its own.", "Give -o a new name.")
    with target.writing_folder() as draft:
        copy = Catalog(draft)
        judgements = JudgementsFile(copy)
        counts = copy_judgements(audit.judgements_file, judgements.path)
        needed = sorted(judgements.needed_versions())
        sound = [version for version in needed if audit.library.is_sound(version)]
        copy_corpora(audit.catalog, copy, sound)
        if (audit.folder / "risks").is_dir():  # Top-ups of the samples that an encoder guided need them.
            shutil.copytree(audit.folder / "risks", draft / "risks")
        return Backup(path, *counts, corpora=sound, missing=sorted(set(needed) - set(sound)))


def tidy(audit: Workspace) -> Tidied:
    needed = audit.judgements_file.needed_versions() | {corpus.version for corpus in audit.open_corpora}
    removed = _remove_unneeded(audit.catalog, needed)
    freed = sum(version.size for version in removed) + remove_abandoned(audit.catalog.folder, part_age=60)
    for draft in _abandoned_drafts(audit.folder):
        freed += sum(file.stat().st_size for file in files_in(draft))
        remove(draft)
    return Tidied(removed, freed)


def _remove_unneeded(catalog: Catalog, needed: set[str]) -> list[Removed]:
    """All but the `needed` ones, each corpus's current one, and the one last used.

    A saved comparison holds all its own counts and examples, so it needs none.
    """
    entries = catalog.entries()
    current = {(entry.name, *entry.paths): entry.version for entry in reversed(entries)}
    kept = {*needed, *current.values(), *(catalog.last_used("corpus") or ())}
    removed = []
    for entry in entries:
        if entry.version in kept:
            continue
        with suppress(PermissionError):  # Windows keeps a file that another command has open.
            paths = list(catalog.folder.glob(f"{entry.version}.*"))  # Its file, and the marks and caches beside it.
            size = sum(path.stat().st_size for path in paths)
            for path in paths:
                path.unlink(missing_ok=True)
            catalog.forget(entry.version)
            removed.append(Removed(entry, size))
    return removed


def _abandoned_drafts(audit: Path) -> set[Path]:
    """In the audit, beside it where backups go, and wherever else it began to write."""
    names: dict[Path, list[str]] = defaultdict(list)
    for paths in Ledger(audit).read().values():
        for path in paths:
            names[path.parent].append(path.name)
    audit = audit.resolve()
    names[audit.parent] += [f"{audit.name}-backup-", f"{audit.name}-rescued-"]
    for folder in (audit, *audit.glob("[!.]*/"), *audit.glob("[!.]*/[!.]*/")):
        names[folder] = [""]
    return {draft for folder, prefixes in names.items() for draft in abandoned_drafts(folder, tuple(prefixes))}

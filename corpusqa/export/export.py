"""Chooses what to write, and gives back the original bytes."""

import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from corpusqa.errors import CorpusqaError, unknown
from corpusqa.export.text_formats import write_conllu, write_penn, write_table, write_vertical
from corpusqa.export.word_table import write_sqlite
from corpusqa.files import replacing
from corpusqa.formats.inputs import COMPRESSED_SUFFIXES
from corpusqa.formats.source import SKIPPED, decompressed
from corpusqa.model import Mask
from corpusqa.store import metadata
from corpusqa.store.corpus_file import CorpusFile, SourceFile

_WRITERS: dict[str, Callable[[CorpusFile, Mask, TextIO], list[str]]] = {
    "conllu": write_conllu,
    "vertical": write_vertical,
    "penn": write_penn,
    "tsv": write_table,
    "csv": partial(write_table, separator=","),
}
TARGETS = ("original", *_WRITERS, "sqlite")
OTHER_NAMES = {"vrt": "vertical", "vert": "vertical", "mrg": "penn", "ptb": "penn", "table": "tsv", "db": "sqlite"}


@dataclass(frozen=True)
class Export:
    path: Path
    to: str
    files: int
    sentences: int
    lost: list[str]  # What the target cannot hold.

    def to_dict(self) -> dict[str, Any]:
        return {
            "output": str(self.path),
            "to": self.to,
            "files": self.files,
            "sentences": self.sentences,
            "lost": self.lost,
        }


def export(corpus: CorpusFile, path: Path, to: str | None, only: metadata.Only) -> Export:
    target = _target(corpus, path, to, bool(only))
    if target == "original":
        if only:
            raise CorpusqaError(
                "The original files can only be written whole.", "Add --to conllu, or leave out --only."
            )
        _write_originals(corpus, path)
        return Export(path, target, len(corpus.files), corpus.sentences, [])
    if path.suffix.lower() in COMPRESSED_SUFFIXES:
        raise CorpusqaError("A converted corpus is written uncompressed.", f"Leave out {path.suffix}.")
    chosen = metadata.select(corpus, only)
    with replacing(path) as draft:
        if target == "sqlite":
            lost = write_sqlite(corpus, chosen, draft)
        else:  # Excel takes a CSV file for UTF-8 only if it has a BOM.
            with draft.open("w", encoding="utf-8-sig" if target == "csv" else "utf-8", newline="") as out:
                lost = _WRITERS[target](corpus, chosen, out)
    if skipped := corpus.fault_counts.get(SKIPPED):
        lost.append(f"the {skipped:,} sentences that were skipped on loading")
    return Export(path, target, 1, int(chosen.sum()), lost)


def _inner_suffix(name: str) -> str:
    path = Path(name.lower())
    return (path.with_suffix("") if path.suffix in COMPRESSED_SUFFIXES else path).suffix


def _target(corpus: CorpusFile, path: Path, to: str | None, limited: bool) -> str:
    """A name that ends as the source's does, or in no known way, asks for the original."""
    if to:
        if OTHER_NAMES.get(to.lower(), to.lower()) not in TARGETS:
            raise unknown("export format", to, TARGETS)
        return OTHER_NAMES.get(to.lower(), to.lower())
    suffix, first = _inner_suffix(path.name), corpus.files[0]
    target = OTHER_NAMES.get(suffix[1:], suffix[1:])
    same = suffix == _inner_suffix(first.relative) or (target == first.format and not _inner_suffix(first.relative))
    return "original" if target not in TARGETS or (same and len(corpus.files) == 1 and not limited) else target


def _write_originals(corpus: CorpusFile, path: Path) -> None:
    with replacing(path, folder=len(corpus.files) > 1) as draft:
        if len(corpus.files) == 1:
            # corpus.conllu.gz is unpacked if it is asked for as a .conllu.
            name = corpus.files[0].relative
            _write_original(
                corpus, corpus.files[0], draft, path.suffix.lower() == _inner_suffix(name) != Path(name).suffix.lower()
            )
            return
        for file in corpus.files:
            target = draft / corpus.short_names[file.name]
            target.parent.mkdir(parents=True, exist_ok=True)
            _write_original(corpus, file, target, unpack=False)


def _write_original(corpus: CorpusFile, file: SourceFile, path: Path, unpack: bool) -> None:
    with path.open("wb") as out:
        if not unpack:
            out.writelines(corpus.source_bytes(file))
            return
        with tempfile.TemporaryFile(dir=path.parent) as packed:
            packed.writelines(corpus.source_bytes(file))
            packed.seek(0)
            shutil.copyfileobj(decompressed(packed), out)

"""Loads files into a new corpus file. The audit changes only when all has been read."""

import gc
import os
import re
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from corpusqa.collector import no_collection
from corpusqa.errors import NotACorpusError
from corpusqa.formats import registry
from corpusqa.formats.inputs import InputFile
from corpusqa.formats.options import ReadOptions
from corpusqa.formats.source import Findings, Source
from corpusqa.schemes.scheme import find_scheme
from corpusqa.store.faults import FaultFinder
from corpusqa.store.lexicon import Lexicon
from corpusqa.store.writer import CorpusWriter

Progress = Callable[[int, int], None]  # Bytes read, of bytes in all.
# README.md and LICENSE.txt, but not license_agreement.conllu.
_PAPERWORK = re.compile(
    r"(?i)(readme|licen[cs]e|copying|changelog|contributing|citation|makefile)(\.(txt|cff)|.*\.(md|rst))?"
)


def load(files: list[InputFile], options: ReadOptions, folder: Path, progress: Progress) -> tuple[str, Lexicon]:
    """Write `folder`/<version>.sqlite."""
    scheme = find_scheme(options.scheme) if options.scheme else None
    with _draft(folder) as draft, no_collection():
        writer = CorpusWriter(draft)
        with closing(writer):
            findings = Findings()
            _read_all(files, options, writer, findings, progress)
            version, lexicon = writer.finish(findings, scheme)
        draft.replace(folder / f"{version}.sqlite")
    return version, lexicon


def _read_all(
    files: list[InputFile], options: ReadOptions, writer: CorpusWriter, findings: Findings, progress: Progress
) -> None:
    total, done = sum(file.size for file in files), 0
    passed_over: list[NotACorpusError] = []
    for number, file in enumerate(files, start=1):
        try:
            for position in _read_file(file, options, writer, findings):
                progress(done + position, total)
        except NotACorpusError as error:
            if file.named:
                raise
            passed_over.append(error)
        done += file.size
        if number % 100 == 0:
            gc.collect(0)  # Each reader does leave a cycle behind.
    if not writer.files:
        raise max(passed_over, key=lambda error: len(error.hint))
    _note_mixture([name for _, name, _, _ in writer.files], passed_over, findings)


def _read_file(file: InputFile, options: ReadOptions, writer: CorpusWriter, findings: Findings) -> Iterator[int]:
    """Yields how many bytes have been read."""
    if not file.named and _PAPERWORK.fullmatch(os.path.basename(file.name)):
        raise NotACorpusError(file.name, 1, "this is not a corpus file.", "Name the corpus's own files.")
    copy = None
    with file.open() as raw:
        source = Source(file, raw, options, findings)
        name, faults = registry.format_of(source), FaultFinder(source)
        for batch in registry.read(source, name):
            faults.check(batch)
            writer.add(batch)
            # Reading keeps two cores busy and finishing only one, so the copy is left until late.
            if copy is None and raw.tell() > file.size * 0.75:
                copy = writer.start_copy(file)
            yield raw.tell()
    writer.files.append((file, name, source.layout, copy or writer.start_copy(file)))


def _note_mixture(names: list[str], passed_over: list[NotACorpusError], findings: Findings) -> None:
    if passed_over:
        some = ", ".join(os.path.basename(error.file) for error in passed_over[:5]) + ", …" * (len(passed_over) > 5)
        findings.note(f"Left out {len(passed_over)} of the files, in which no annotated words were found: {some}.")
    if len(formats := dict.fromkeys(registry.FORMATS[name][0] for name in names)) > 1:
        findings.note(f"The files are in several formats ({', '.join(formats)}). Check that they share one tagset.")


@contextmanager
def _draft(folder: Path) -> Iterator[Path]:
    """A temporary name in `folder`. If it is not renamed, it goes, with any folder that was made for it."""
    made = [each for each in (folder, *folder.parents) if not each.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    _remove_abandoned(folder)
    draft = folder / f".loading-{os.urandom(6).hex()}"
    try:
        yield draft
    except BaseException:
        draft.unlink(missing_ok=True)
        for each in made:
            with suppress(OSError):
                each.rmdir()
        raise


def _remove_abandoned(folder: Path) -> None:
    """A load that was killed leaves its draft. One that is running holds a lock on it."""
    for draft in folder.glob(".loading-*"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > 60 and not _is_locked(draft):
                draft.unlink()


def _is_locked(draft: Path) -> bool:
    try:
        with closing(sqlite3.connect(draft, timeout=0)) as db:
            db.execute("PRAGMA user_version")
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False

"""The corpora of one audit: loads them when their files have changed, and makes a damaged one again."""

import hashlib
import os
import re
import sqlite3
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path

import zstandard

from corpusqa.core.errors import CorpusqaError, DamagedError
from corpusqa.formats.io.inputs import COMPRESSED_SUFFIXES, STDIN, InputFile, find_inputs
from corpusqa.formats.options import READERS_REVISION, ReadOptions
from corpusqa.parallel.threads import Progress
from corpusqa.parallel.workers import Workers
from corpusqa.store.catalog import Catalog, Entry, Sources, names_from
from corpusqa.store.corpus.file import DAMAGE_MARK, CorpusFile
from corpusqa.store.database import is_damage, now
from corpusqa.version import __version__

_ANALYSES_KEPT = 300_000  # A lexicon of up to so many stays in memory after its load.


class Library:
    def __init__(self, catalog: Catalog, workers: Workers, progress: Progress) -> None:
        self.catalog, self.workers, self.progress = catalog, workers, progress

    def load(self, paths: list[str], name: str | None, options: ReadOptions) -> tuple[Entry, CorpusFile | None]:
        """The file is None if the corpus was loaded already. Given no options, it is read as it was last time."""
        audit, entries = self.catalog.audit, self.catalog.entries()
        with ExitStack() as cleanup:
            files = find_inputs(paths, audit, cleanup)
            absolute = [path if path == STDIN else os.path.abspath(path) for path in paths]
            last = next((entry for entry in entries if name in (None, entry.name) and entry.paths == absolute), None)
            if options == ReadOptions() and last and STDIN not in paths:
                options = last.options
            if options.format == "auto":
                options = replace(options, format=None)
            sources, stamp = Sources.of(audit, absolute, options), _stamp(files, options)
            # A corpus file cites its sources by name, so it is out of date once they have moved.
            if last and not last.sources.have_moved:
                if last.stamp == stamp:
                    return last, None
                if options == last.options:  # Files that were found at their old place are still sought at the new.
                    sources = last.sources
            file = self._read(files, sources, name or name_for(absolute, None, entries), earlier=last)
        # Another command may have loaded these files, or taken a name, meanwhile.
        name = name or name_for(absolute, file.version, self.catalog.entries())
        entry = Entry.of(file, name, sources, stamp=stamp, loaded=now())
        self.catalog.add(entry)
        return entry, file

    def load_data(self, data: InputFile, name: str | None, options: ReadOptions) -> tuple[Entry, CorpusFile]:
        """What is in memory cannot be read again, as a pipe cannot. Other data never takes its name unasked."""
        sources, stem = Sources.of(self.catalog.audit, [STDIN], options), _stem(data.name)
        file = self._read([data], sources, name or stem, earlier=None)
        current = {entry.name: entry.version for entry in reversed(self.catalog.entries())}
        name = name or next(free for free in names_from(stem) if current.get(free, file.version) == file.version)
        entry = Entry.of(file, name, sources, stamp="", loaded=now())
        self.catalog.add(entry)
        return entry, file

    def open(self, version: str) -> CorpusFile:
        """One that is missing or damaged is made again, if its files are as they were."""
        path = self.catalog.file(version)
        if not path.with_suffix(DAMAGE_MARK).exists():
            with suppress(DamagedError):
                return CorpusFile(path, workers=self.workers)
        if made := self._make_again(version):
            return made
        try:
            return CorpusFile(path, workers=self.workers)
        except DamagedError as error:
            cause = f"{error.cause} The files that it was made from have changed, or are gone."
            hint = "Load them as they were, or copy that file from a backup. The judgements are not affected."
            raise DamagedError(cause, hint) from error

    def is_sound(self, version: str) -> bool:
        """Whether every page of it can be read, once it has been made again if need be."""
        for _ in range(2):  # Damage that the first look finds is mended by the second.
            with suppress(DamagedError), closing(self.open(version)) as file:
                file.check_whole()
                return True
        return False

    def _make_again(self, version: str) -> CorpusFile | None:
        entries = self.catalog.entries()
        for entry in entries:
            if entry.version != version or not entry.sources.can_be_read:
                continue
            with suppress(CorpusqaError), ExitStack() as cleanup:
                files = find_inputs(as_typed(entry.paths), self.catalog.audit, cleanup)
                file = self._read(files, entry.sources, entry.name, earlier=None)
                if file.version == version:
                    return file
                file.close()
                if all(file.version != known.version for known in entries):
                    file.path.unlink()
        return None

    def _read(self, files: list[InputFile], sources: Sources, name: str, earlier: Entry | None) -> CorpusFile:
        """Parts that the `earlier` version has are taken from there."""
        from corpusqa.store.loading.loader import load

        old = self.catalog.file(earlier.version) if earlier else None
        if old and old.with_suffix(DAMAGE_MARK).exists():
            old = None
        try:
            version, lexicon = load(
                files,
                sources.options,
                folder=self.catalog.folder,
                progress=self.progress,
                workers=self.workers,
                earlier=old,
                loaded_as=[name, *sources.as_row()],
            )
        except (sqlite3.DatabaseError, zstandard.ZstdError) as error:
            if old and (is_damage(error) or isinstance(error, zstandard.ZstdError)):
                return self._read(files, sources, name, earlier=None)
            raise
        path = self.catalog.file(version)
        path.with_suffix(DAMAGE_MARK).unlink(missing_ok=True)
        return CorpusFile(path, lexicon if len(lexicon) <= _ANALYSES_KEPT else None, self.workers)


def as_typed(paths: list[str]) -> list[str]:
    """Relative to the working folder where they lie in it, which is how messages and concordances then cite them."""
    here = Path.cwd()
    return [str(Path(path).relative_to(here)) if Path(path).is_relative_to(here) else path for path in paths]


def _stamp(files: list[InputFile], options: ReadOptions) -> str:
    scheme = Path(options.scheme).read_bytes() if options.scheme and os.path.isfile(options.scheme) else b""
    facts = (__version__, READERS_REVISION, options, scheme, [(file.relative, file.stamp) for file in files])
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def name_for(paths: list[str], version: str | None, entries: list[Entry]) -> str:
    """That of the same files; or of the same corpus, if its files are not known; or else a free one."""
    for entry in entries:
        if entry.paths == paths:
            return entry.name
    current = {entry.name: entry for entry in reversed(entries)}
    for name, entry in current.items():
        if entry.version == version and not entry.paths:
            return name
    stems = ["stdin" if path == STDIN else _stem(path) for path in paths]
    stem = stems[0]
    if len(paths) > 1:
        shared = os.path.commonprefix(stems).rstrip("-_. ")
        stem = shared if len(shared) > 2 else f"{stem}-etc"
    return next(name for name in names_from(stem) if name not in current)


def _stem(path: str) -> str:
    name = os.fsencode(os.path.basename(path)).decode(errors="replace")
    if not os.path.isdir(path):
        compressed = "|".join(map(re.escape, COMPRESSED_SUFFIXES))
        name = re.sub(rf"(\.\w+)?({compressed})?$", "", name, count=1)
    return name or "corpus"

"""An audit: one folder with its corpora, samples and reports."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from corpusqa import __version__
from corpusqa.api.corpus import Corpus
from corpusqa.core.errors import CorpusqaError, unknown
from corpusqa.formats.inputs import STDIN, InputFile, find_inputs
from corpusqa.formats.options import ReadOptions
from corpusqa.store.catalog import Catalog, Entry
from corpusqa.store.corpus_file import CorpusFile
from corpusqa.store.leftovers import WEEK
from corpusqa.store.versions import remove_unneeded, same_reading
from corpusqa.workers import Workers

if TYPE_CHECKING:
    from corpusqa.api.compare import Given
    from corpusqa.api.exchange import Handout, Output
    from corpusqa.api.importing import Imported
    from corpusqa.api.loaded import LoadedCorpus
    from corpusqa.api.parsing import Parsing
    from corpusqa.api.sample import Sample
    from corpusqa.api.team import Team
    from corpusqa.api.upkeep import Backup, Tidied
    from corpusqa.compare.comparison import Comparison
    from corpusqa.store.judgements import JudgementStore
    from corpusqa.store.lexicon import Lexicon
    from corpusqa.store.loader import Progress

Paths = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]
_ANALYSES_KEPT = 300_000


class Audit:
    """Nothing is written to the folder until something has been loaded."""

    def __init__(self, folder: str | os.PathLike[str], scheduler: str | None = None) -> None:
        self.folder = Path(folder).absolute()
        if self.folder.exists() and not self.folder.is_dir():
            raise CorpusqaError(f"{folder} is a file, but an audit is a folder.", "Name another with --audit.")
        self.catalog = Catalog(self.folder / "corpora")
        self.judgements_file = self.folder / "judgements.sqlite"
        self.workers = Workers(scheduler)
        self.progress: Progress = lambda done, total: None
        self._open: dict[tuple[str, str], Corpus] = {}

    def load(self, paths: Paths, *more: str | os.PathLike[str], name: str | None = None, **options: Any) -> Corpus:
        """Load files, folders or "-", unless they are loaded and unchanged. A loaded corpus's name works too.

        The options are those of the command line. Given none, a corpus is read as it was last time.
        """
        given = [os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
        given += [os.fspath(path) for path in more]
        if not given:
            raise CorpusqaError("No file was given.", "Name a file or a folder.")
        entries, read = self.catalog.entries(), _read_options(options)
        named = next((entry for entry in entries if [entry.name] == given), None)
        if named and not os.path.exists(given[0]) and name is None:
            return self.corpus(named.name, **options)
        with ExitStack() as cleanup:
            files = find_inputs(given, self.folder, cleanup)
            absolute = [path if path == STDIN else os.path.abspath(path) for path in given]
            last = next((entry for entry in entries if entry.paths == absolute and name in (None, entry.name)), None)
            if read == ReadOptions() and last and STDIN not in given:
                read = last.options
            read = replace(read, format=None) if read.format == "auto" else read
            stamp = _stamp(files, read)
            if last and last.stamp == stamp and self.catalog.file(last.version).exists():
                return self.corpus_at(last.name, last.version)
            version, lexicon = self._load(files, read, last)
        entries = self.catalog.entries()  # Another command may have loaded these files, or taken a name, meanwhile.
        name = name or next((entry.name for entry in entries if entry.paths == absolute), None)
        name = name or _free_name(given, {entry.name for entry in entries})
        file = CorpusFile(self.catalog.file(version), lexicon, self.workers)
        entry = self.catalog.add(name, version, absolute, read, stamp, (file.sentences, file.words))
        corpus = self._open[name, version] = Corpus(self, entry, file)
        if last:
            remove_unneeded(self.catalog, self.judgements_file, self.open_versions, age=WEEK, spare=1)
        return corpus

    def _load(self, files: list[InputFile], options: ReadOptions, last: Entry | None) -> tuple[str, Lexicon | None]:
        """The version, and its lexicon if that is small enough to keep at hand."""
        from corpusqa.store.loader import load

        known = {entry.version for entry in self.catalog.entries()}
        earlier = self.catalog.file(last.version) if last and self.catalog.file(last.version).exists() else None
        version, lexicon = load(files, options, self.folder / "corpora", self.progress, self.workers, earlier)
        kept = lexicon if len(lexicon) <= _ANALYSES_KEPT else None
        del lexicon
        if last and earlier and last.options == options and version not in known:
            with closing(CorpusFile(earlier)) as old, closing(CorpusFile(self.catalog.file(version))) as new:
                same = same_reading(old, new)
            if same:  # Its samples stay those of the current version.
                self.catalog.file(version).unlink()
                return last.version, None
        return version, kept

    @property
    def open_versions(self) -> set[str]:
        """Those that this audit has handed out, which its user may still sample."""
        return {version for _, version in self._open}

    def corpus_at(self, name: str, version: str) -> Corpus:
        """One version of a corpus, whatever has become of its files."""
        if (name, version) not in self._open:
            entry = next(
                (each for each in self.catalog.entries() if each.version == version and each.name == name), None
            )
            file = CorpusFile(self.catalog.file(version), workers=self.workers)
            entry = entry or Entry(name, version, [STDIN], ReadOptions(), "", "", file.sentences, file.words)
            self._open[name, version] = Corpus(self, entry, file)
        return self._open[name, version]

    def corpus(self, name: str | None = None, *, reload: bool = True, **options: Any) -> Corpus:
        """A loaded corpus by name, or the one last profiled or sampled. Changed files are loaded again."""
        entries = self.catalog.entries()
        if name is None:
            last = self.catalog.last_used("corpus")
            if last is None:
                self._refuse_absent()
                raise CorpusqaError("No corpus has been profiled in this audit.", "Start with: corpusqa profile FILE")
            if not reload:
                return self.corpus_at(*last)
            name = last[0]
        entry = next((each for each in entries if each.name == name), None)
        if entry is None:
            raise unknown("corpus", name, dict.fromkeys(each.name for each in entries))
        if reload and _can_reload(entry):
            return self.load([_short(path) for path in entry.paths], name=name, **options)
        return self.corpus_at(name, entry.version)

    @cached_property
    def judgements(self) -> JudgementStore:
        from corpusqa.store.judgements import JudgementStore

        return JudgementStore(self.judgements_file)

    @cached_property
    def team(self) -> Team:
        """The guidelines, causes and links that all samples share."""
        from corpusqa.api.team import Team

        return Team(self)

    def samples(self, **equal: str) -> list[Sample]:
        """The samples, oldest first."""
        if not self.judgements_file.exists():
            return []
        from corpusqa.api.sample import Sample

        return [Sample(self, row) for row in self.judgements.samples(**equal)]

    def sample(self, name: str | None = None) -> Sample:
        """A sample by name, or the one last drawn."""
        found = self.samples(name=name) if name else self.samples()
        if found and not name:
            preferred, since = self.catalog.last_used("sample") or ("", "")
            return next(
                (each for each in found if (each.name, found[-1].name) == (preferred, since)), found[-1]
            ).siblings[0]
        if found:
            return found[-1]
        if name and self.samples():
            raise unknown("sample", name, [each.name for each in self.samples()])
        self._refuse_absent()
        raise CorpusqaError("No sample has been drawn in this audit.", "Draw one with: corpusqa sample --n 100")

    def prefer(self, sample: Sample) -> None:
        """Make an earlier sample the default, until another is drawn."""
        self.catalog.use("sample", sample.name, self.samples()[-1].name)

    def _refuse_absent(self) -> None:
        if not self.folder.exists():
            hint = "Go to the folder in which you began, or give --audit. To begin one: corpusqa profile FILE"
            raise CorpusqaError(f"There is no audit at {self.folder}.", hint)

    def has_changed(self, corpus: LoadedCorpus) -> bool:
        """Whether the files now differ from this version. Changed ones are loaded, to tell."""
        try:
            return self.corpus(corpus.name).version != corpus.version
        except CorpusqaError:
            return True

    def parse(self, grammar: Any, input: Corpus | Paths = (), output: Any = None, **options: Any) -> Parsing:
        """Parse with a grammar or its file. `corpusqa.api.parsing.parse` lists the options."""
        from corpusqa.api.parsing import parse

        return parse(self, grammar, input, output, **options)

    def compare(self, gold: Given, *systems: Given, **options: Any) -> Comparison:
        """Score tags and dependencies, or compare releases. The options are those of the command."""
        from corpusqa.api.compare import compare

        return compare(self, gold, *systems, **options)

    def brackets(self, gold: Given, *systems: Given, **options: Any) -> Comparison:
        """Score constituency trees. The options are those of the command."""
        from corpusqa.api.compare import brackets

        return brackets(self, gold, *systems, **options)

    def side_by_side(self, *items: Any, **options: Any) -> Comparison:
        """Show comparisons, by name or as results, or corpora on one page."""
        from corpusqa.api.compare import side_by_side

        return side_by_side(self, *items, **options)

    def import_judgements(self, *files: Output, **options: Any) -> Imported:
        """Take in sheets or files of judgements, all or nothing. The options are those of `corpusqa import`."""
        from corpusqa.api.importing import import_judgements

        return import_judgements(self, *files, **options)

    def export_judgements(self, output: Output, samples: Sequence[Sample] | None = None) -> Handout:
        """Write the judgements as a text file that suits git."""
        from corpusqa.api.exchange import export_judgements

        return export_judgements(self, output, samples)

    def backup(self, output: Output | None = None) -> Backup:
        """Copy the samples and judgements, with the corpora that they need, into a folder that is itself an audit.

        A name that ends in .sqlite gets the samples and judgements alone.
        """
        from corpusqa.api.upkeep import backup

        return backup(self, output)

    def tidy(self) -> Tidied:
        """Remove the earlier versions of corpora that no sample needs, and what unfinished loads have left."""
        from corpusqa.api.upkeep import tidy

        return tidy(self)

    def writable(self, output: str | os.PathLike[str]) -> Path:
        """Refuse to write over a corpus's own files, the audit's databases, or a file of judgements or corrections."""
        path = Path(output).resolve()
        sources = [Path(each).resolve() for entry in self.catalog.entries() for each in entry.paths]
        if any(
            path == source or (path.exists() and path.is_relative_to(source)) for source in sources if source.exists()
        ):
            raise CorpusqaError(
                f"{output} belongs to a loaded corpus, and is never overwritten.", "Choose another name."
            )
        audit = self.folder.resolve()
        if (
            path == audit
            or path.is_relative_to(audit / "corpora")
            or str(path).startswith(str(audit / "judgements.sqlite"))
        ):
            raise CorpusqaError(f"{output} is part of the audit itself.", "Choose another name.")
        if path.is_file():
            from corpusqa.sheets.protection import refuse_judgements

            refuse_judgements(Path(output))
            if self.judgements_file.exists() and str(path) in self.team.store.setting("corrected files", []):
                raise CorpusqaError(
                    f"{output} is a corrected corpus, and is never overwritten.", "Choose another name."
                )
        return Path(output)

    def to_dict(self) -> dict[str, Any]:
        """What `corpusqa list` shows."""
        entries = self.catalog.entries()
        current = {entry.name: entry.version for entry in reversed(entries)}
        keys = ("name", "version", "paths", "loaded", "sentences", "words")
        return {
            "audit": str(self.folder),
            "corpora": [
                {key: getattr(entry, key) for key in keys} | {"current": current[entry.name] == entry.version}
                for entry in reversed(entries)
            ],
            "samples": [sample.summary() for sample in self.samples()],
        }


def _read_options(options: dict[str, Any]) -> ReadOptions:
    read = ReadOptions(**options)
    if read.columns is not None and not isinstance(options["columns"], str):
        read = replace(read, columns=",".join(options["columns"]))
    if read.scheme and os.path.isfile(read.scheme):
        read = replace(read, scheme=os.path.abspath(read.scheme))
    return read


def _can_reload(entry: Entry) -> bool:
    """Pipes and files that have gone cannot be read again."""
    return all((os.path.isfile(path) or os.path.isdir(path)) and not path.startswith("/dev/fd") for path in entry.paths)


def _short(path: str) -> str:
    return str(Path(path).relative_to(Path.cwd())) if Path(path).is_relative_to(Path.cwd()) else path


def _stamp(files: list[InputFile], options: ReadOptions) -> str:
    scheme = Path(options.scheme).read_bytes() if options.scheme and os.path.isfile(options.scheme) else b""
    facts = (__version__, options, scheme, [(file.relative, file.stamp) for file in files])
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def _free_name(paths: list[str], taken: set[str]) -> str:
    stems = ["stdin" if path == STDIN else _stem(os.path.abspath(path)) for path in paths]
    stem = os.path.commonprefix(stems).rstrip("-_. ") if len(paths) > 1 else stems[0]
    stem = stem if len(stem) > 2 or len(paths) == 1 else f"{stems[0]}-etc"
    return next(name for n in range(1, len(taken) + 2) if (name := f"{stem}-{n}" if n > 1 else stem) not in taken)


def _stem(path: str) -> str:
    name = os.fsencode(os.path.basename(path)).decode(errors="replace")
    return (name if os.path.isdir(path) else re.sub(r"(\.\w+)?(\.(gz|bz2|xz|zst))?$", "", name, count=1)) or "corpus"

"""Whether a file may be written. Every output goes through here.

A new path may be written, and so may our own output of the same kind that nobody has changed. Anything else takes
`force`. An input, a backup, and a file with judgements in it are never replaced.
"""

import hashlib
import json
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.files import drafting, files_in

File = str | os.PathLike[str]
LEDGER = "written.jsonl"
_OWN_NAMES = ("judgements.sqlite", "corpora", "backups", LEDGER)
_PAGE_START, _SEAL = b"<!doctype html>", b"\n<!-- SHA-256 of all above: %s -->\n"
_NO_TEXT = b"\n<!-- Without the text of the corpus. -->"
_OTHER_NAME = "Choose another name."


class OutputKind(NamedTuple):
    name: str
    # The same command gives the same bytes, so a file from another audit or release may turn out to be this output.
    repeatable: bool = False
    # Our own file is replaced even if it has been loaded since, as a parser's trees are in order to be scored.
    renewable: bool = False
    # For a file that shows by itself that it is ours and unchanged, whichever audit wrote it.
    is_intact: Callable[[Path], bool] | None = None
    # The name of another kind whose files it may replace, though that one may not replace these.
    supersedes: str = ""


def sealed(page: bytes, kind: OutputKind) -> bytes:
    return _with_digest(page + _NO_TEXT if kind == TEXTLESS_PAGE else page)


def _with_digest(page: bytes) -> bytes:
    return page + _SEAL % hashlib.sha256(page).hexdigest().encode()


def _sealed_page(path: Path) -> bytes | None:
    """What stands above the seal, if that is unbroken."""
    with path.open("rb") as file:
        if file.read(len(_PAGE_START)) != _PAGE_START:
            return None
    whole = path.read_bytes()
    page = whole[: -len(_with_digest(b""))]
    return page if _with_digest(page) == whole else None


def _is_page(path: Path) -> bool:
    return _sealed_page(path) is not None


def _is_page_with_text(path: Path) -> bool:
    page = _sealed_page(path)
    return page is not None and not page.endswith(_NO_TEXT)


PAGE = OutputKind("page", renewable=True, is_intact=_is_page_with_text)
# What has no text may be where it is published, so a forgotten --no-text must not put text there.
TEXTLESS_PAGE = OutputKind("page without text", renewable=True, is_intact=_is_page, supersedes=PAGE.name)
TABLE = OutputKind("table", repeatable=True)
TABLES = OutputKind("table for a paper", repeatable=True)
TEXTLESS_TABLES = OutputKind("table without text", repeatable=True, supersedes=TABLES.name)
CORPUS = OutputKind("corpus", repeatable=True)
CORRECTED = OutputKind("corrected corpus", repeatable=True)
SHEET = OutputKind("sheet")
JUDGEMENTS = OutputKind("file of judgements")
ACCEPTED = OutputKind("file of accepted findings")
SUMMARY = OutputKind("summary")
GRAMMAR = OutputKind("grammar")
RULES = OutputKind("grammar", repeatable=True)
TREES = OutputKind("file of trees", repeatable=True, renewable=True)
BACKUP = OutputKind("backup")


class Ledger:
    """The digest of each file that an audit has written. Paths are relative to it, so a project can be moved."""

    def __init__(self, audit: Path) -> None:
        self.audit, self.path = audit.resolve(), audit / LEDGER

    def read(self) -> dict[str, dict[Path, set[str]]]:
        """For each writer, the paths that it wrote, with every digest that it gave them."""
        found: dict[str, dict[Path, set[str]]] = defaultdict(lambda: defaultdict(set))
        if self.path.is_file():
            for line in self.path.read_bytes().splitlines():
                with suppress(ValueError, TypeError):  # A line that a sync tool has garbled only costs a --force.
                    writer, path, digest = json.loads(line)
                    found[writer][Path(os.path.normpath(self.audit / path))].add(digest)
        return found

    def folder_writer(self, kind: OutputKind, folder: Path) -> str:
        """The files that were written together as a folder have a writer of their own. A single file's is its kind."""
        return f"{kind.name} in {relative_to(self.audit, folder.resolve())}"

    def add(self, writer: str, digests: dict[Path, str]) -> None:
        if not digests:
            return
        lines = [json.dumps([writer, relative_to(self.audit, path), digest]) + "\n" for path, digest in digests.items()]
        with suppress(OSError):  # A read-only audit may still write elsewhere.
            self.audit.mkdir(parents=True, exist_ok=True)
            with self.path.open("a", encoding="ascii") as file:
                file.write("".join(lines))


@dataclass(frozen=True)
class Outputs:
    """What one audit may write."""

    audit: Path
    sources: Callable[[], Iterable[File]]  # The files and folders of its corpora.
    work_in: Callable[[Path], str]  # What a file holds that cannot be made again, in words, or "".

    def claim(
        self, path: File, kind: OutputKind, *, force: bool, inputs: Iterable[File] = (), updating: bool = False
    ) -> "Output":
        """Refuses as early as it can, so that no long work is wasted.

        `inputs` are what the command reads besides loaded corpora. With `updating`, the caller has read the file, and
        will keep all that it holds.
        """
        output = Output(self, Path(path), kind, force=force, inputs=tuple(inputs), updating=updating)
        output.check()
        return output

    def append(self, path: File, text: str) -> None:
        """For a summary that other programs add to as well. Nothing is replaced, but no data may get it at its end."""
        output = self.claim(path, SUMMARY, force=False, updating=True)
        if output.path.suffix.lower() not in ("", ".md", ".markdown"):
            raise CorpusqaError(f"{path} is not a Markdown file.", "Name one that ends in .md.")
        with output.path.open("a", encoding="utf-8") as file:
            file.write(text)


@dataclass(frozen=True)
class Output:
    """A place to write a file, or a folder of files."""

    outputs: Outputs
    path: Path
    kind: OutputKind
    force: bool
    inputs: tuple[File, ...] = ()
    updating: bool = False

    def check(self) -> None:
        if self.path.is_dir():
            _Guard(self, writer="").refuse_protected(self.path)
        elif self.is_foreign() and not self.kind.repeatable:
            raise self.refusal()

    def is_foreign(self) -> bool:
        """Whether a file is in the way that only `force`, or the same bytes, may replace."""
        return _Guard(self, self.kind.name).is_foreign(self.path)

    def refusal(self) -> CorpusqaError:
        return _Guard(self, self.kind.name).refusal(self.path)

    @contextmanager
    def writing(self) -> Iterator[Path]:
        """A draft for one file, which takes its place if nothing goes wrong."""
        if self.path.is_dir():
            raise CorpusqaError(f"{self.path} exists, and is not a file.", "Name a file.")
        with self._draft() as draft:
            yield draft
            _Guard(self, self.kind.name).install({self.path: draft})

    @contextmanager
    def writing_folder(self, earlier: Iterable[str] = ()) -> Iterator[Path]:
        """A draft folder. What an earlier run wrote and this one does not is removed, and no other file is touched.

        `earlier` names more files that are known to be from such a run.
        """
        if self.path.exists() and not self.path.is_dir():
            raise CorpusqaError(f"{self.path} is a file, but this output is a folder.", "Name a folder.")
        writer = Ledger(self.outputs.audit).folder_writer(self.kind, self.path)
        with self._draft() as draft:
            draft.mkdir()
            yield draft
            drafts = {self.path / file.relative_to(draft): file for file in files_in(draft)}
            guard = _Guard(self, writer)
            if not self.path.exists():
                guard.record(drafts)
                draft.rename(self.path)
                return
            old = {*guard.written, *((self.path / name).resolve() for name in earlier)}
            obsolete = old - {path.resolve() for path in drafts}
            guard.install(drafts, obsolete=sorted(filter(Path.is_file, obsolete)))

    @contextmanager
    def _draft(self) -> Iterator[Path]:
        ledger, target = Ledger(self.outputs.audit), self.path.resolve()
        if not target.exists():
            ledger.add("", {target: ""})  # So that `tidy` finds the draft if this command is killed.
        with drafting(target) as draft:
            yield draft


class _Guard:
    """Holds files against the policy, as things stand at one moment."""

    def __init__(self, output: Output, writer: str) -> None:
        self.output, self.writer, self.ledger = output, writer, Ledger(output.outputs.audit)
        writers = self.ledger.read() if writer else {}
        self._recorded = writers.get(writer, {})
        self.written = dict(self._recorded)
        if superseded := output.kind.supersedes:
            for path, digests in writers.get(writer.replace(output.kind.name, superseded, 1), {}).items():
                self.written[path] = digests | self._recorded.get(path, set())
        self._sources: set[Path] | None = None

    def install(self, drafts: dict[Path, Path], obsolete: Iterable[Path] = ()) -> None:
        """Put each draft at its path, and remove the obsolete files. Nothing changes unless all of that is allowed."""
        for path, draft in drafts.items():
            if self.is_foreign(path) and digest_of(draft) != digest_of(path):
                raise self.refusal(path)
        for path in obsolete:
            if self.is_foreign(path):
                raise self.refusal(path)
        self.record(drafts)
        for path in obsolete:
            path.unlink()
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.replace(path.resolve())

    def record(self, drafts: dict[Path, Path]) -> None:
        if self.output.kind == BACKUP:  # It is never ours to replace.
            return
        digests = {path.resolve(): digest_of(draft) for path, draft in drafts.items()}
        news = {path: digest for path, digest in digests.items() if digest not in self._recorded.get(path, ())}
        self.ledger.add(self.writer, news)

    def is_foreign(self, path: Path) -> bool:
        """Refuses what is never replaced."""
        if path.exists() and not path.is_file():
            raise CorpusqaError(f"{path} exists, and is not a file.", "Name a file.")
        own = path.exists() and self._is_own(path)
        self.refuse_protected(path, spare_loaded=own and self.output.kind.renewable)
        if own or self.output.updating or not path.exists() or not path.stat().st_size:
            return False
        if work := self.output.outputs.work_in(path):
            raise CorpusqaError(f"{path} {work}, and is never overwritten.", _OTHER_NAME)
        return not self.output.force

    def _is_own(self, path: Path) -> bool:
        digests, is_intact = self.written.get(path.resolve()), self.output.kind.is_intact
        return bool(digests and digest_of(path) in digests) or bool(is_intact and is_intact(path))

    def refuse_protected(self, path: Path, spare_loaded: bool = False) -> None:
        real, audit = path.resolve(), self.ledger.audit
        in_audit = real.is_relative_to(audit)
        if real == audit or (in_audit and real.relative_to(audit).parts[0].startswith(_OWN_NAMES)):
            raise CorpusqaError(f"{path} is part of the audit itself.", _OTHER_NAME)
        if not path.exists():
            return
        # A folder that is read as a corpus may have the audit in it, which is not read.
        places = {real} if in_audit else {real, *real.parents}
        if places & _resolved(self.output.inputs):
            raise CorpusqaError(f"{path} is an input of this command, and is never overwritten.", _OTHER_NAME)
        if self._sources is None:
            self._sources = _resolved(self.output.outputs.sources())
        if places & self._sources and not spare_loaded:
            raise CorpusqaError(f"{path} belongs to a loaded corpus, and is never overwritten.", _OTHER_NAME)

    def refusal(self, path: Path) -> CorpusqaError:
        cause = f"is not a {self.output.kind.name} that this audit wrote"
        if path.resolve() in self.written:
            cause = "has been changed since corpusqa wrote it"
        if self._is_without_text(path):
            hint = "Give --no-text again, or --force to put the corpus's text in it."
            return CorpusqaError(f"{path} was written without the corpus's text, so it is kept.", hint)
        return CorpusqaError(f"{path} {cause}, so it is kept.", "Choose another name, or give --force to replace it.")

    def _is_without_text(self, path: Path) -> bool:
        if self.output.kind == PAGE:
            return _is_page(path)  # One with text would have been ours to replace.
        if self.output.kind == TABLES:
            written = self.ledger.read()[self.ledger.folder_writer(TEXTLESS_TABLES, self.output.path)]
            return digest_of(path) in written[path.resolve()]
        return False


def relative_to(folder: Path, path: File) -> str:
    """With / between its parts on any system."""
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # On Windows, another drive.
        return Path(path).as_posix()


def digest_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _resolved(paths: Iterable[File]) -> set[Path]:
    return {Path(path).resolve() for path in set(paths)}

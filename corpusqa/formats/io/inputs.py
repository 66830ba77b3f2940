"""From what the user named to the files to read: folders, zip archives and standard input."""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from typing import IO

from corpusqa.core.errors import CorpusqaError

STDIN = "-"
COMPRESSED_SUFFIXES = (".gz", ".bz2", ".xz", ".zst")
_NUMBER = re.compile(r"(\d+)")


@dataclass(frozen=True)
class InputFile:
    name: str  # As messages show it.
    relative: str  # Within what the user named, as an export writes it.
    size: int
    stamp: str  # Differs when the content may have changed.
    open: Callable[[], IO[bytes]]
    named: bool = True  # False for a file that was only found in a folder.
    path: str = ""  # Where its stamp can be taken again.
    spooled: bool = False  # A copy of a pipe, which only this computer has.

    def held(self) -> "InputFile":
        """The same file, read from the disk once however often it is opened."""
        if not self.path:  # A damaged member of an archive must be met by its reader, which knows the line.
            return self
        with open(self.path, "rb", buffering=0) as raw:
            return replace(self, open=partial(BytesIO, raw.read()))

    def refuse_if_changed(self) -> None:
        if self.path and _stamp(os.stat(self.path)) != self.stamp:
            raise CorpusqaError(f"{self.name} changed while it was being read.", "Try again when it is finished.")


def find_inputs(paths: Sequence[str], audit: Path, cleanup: ExitStack) -> list[InputFile]:
    """Each file once, in the order given; folders in natural order (2.xml before 10.xml)."""
    found: dict[str, InputFile] = {}
    real_folder = cache(os.path.realpath)  # Thousands of files may share one.
    for path in paths:
        files = list(_expand(path, audit, cleanup))
        if not files:
            raise CorpusqaError(f"{path} holds no files.", "Name the folder that has the corpus in it.")
        for file in files:
            if os.path.islink(file.name):
                real = os.path.realpath(file.name)
            else:
                folder, name = os.path.split(file.name)
                real = os.path.join(real_folder(folder), name)
            found.setdefault(real, file)
    return list(found.values())


def _expand(path: str, audit: Path, cleanup: ExitStack) -> Iterator[InputFile]:
    if path == STDIN:
        yield _spool(sys.stdin.buffer, "stdin", cleanup)
    elif os.path.isdir(path):
        folder = os.path.join(path, "")
        for name in sorted(_walk(path, os.path.realpath(audit)), key=_natural):
            yield _on_disk(name, name.removeprefix(folder), named=False)
    elif not os.path.exists(path):
        raise CorpusqaError(
            f"{path}: there is no such file or folder.",
            "Check the name. `corpusqa list` shows the corpora that are already loaded.\n"
            "It was taken for the corpus, which comes after any query or noun. --help shows the order and the options.",
        )
    elif not os.path.isfile(path):
        yield _spool(cleanup.enter_context(_open(path)), path, cleanup)
    elif path.lower().endswith(".zip"):
        yield from _zipped(path, cleanup)
    else:
        yield _on_disk(path, os.path.basename(path))


def _walk(folder: str, audit: str) -> Iterator[str]:
    """A folder's entries know what they are, which saves asking about each file."""
    try:
        with os.scandir(folder) as listing:
            entries = [entry for entry in listing if entry.name[0] != "."]
    except OSError:  # Such as lost+found.
        return
    for entry in entries:
        if entry.is_dir(follow_symlinks=False):
            if os.path.realpath(entry.path) != audit:
                yield from _walk(entry.path, audit)
        elif entry.name[-1] != "~" and (os.path.isfile(entry.path) if entry.is_symlink() else entry.is_file()):
            yield entry.path


def _natural(name: str) -> list[str]:
    return [part.zfill(20) if part.isdigit() else part for part in _NUMBER.split(name)]


def _open(path: str) -> IO[bytes]:
    return open(path, "rb")


def _stamp(status: os.stat_result) -> str:
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def _printable(path: str) -> str:
    return path if path.isascii() else os.fsencode(path).decode(errors="replace")


def _on_disk(path: str, relative: str, named: bool = True) -> InputFile:
    absolute = os.path.join(os.getcwd(), path)  # A worker has a working folder of its own.
    status = os.stat(path)
    return InputFile(
        name=_printable(path),
        relative=_printable(relative),
        size=status.st_size,
        stamp=_stamp(status),
        open=partial(_open, absolute),
        named=named,
        path=absolute,
    )


def _spool(stream: IO[bytes], name: str, cleanup: ExitStack) -> InputFile:
    """A pipe can be read only once, and a load reads twice: to parse and to keep the bytes."""
    copy = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="corpusqa-"))) / "input"
    with copy.open("wb") as out:
        shutil.copyfileobj(stream, out)
    size, opener = copy.stat().st_size, partial(_open, str(copy))
    return InputFile(name, os.path.basename(name), size=size, stamp=str(copy), open=opener, spooled=True)


class _Archive:
    """Another process opens it for itself."""

    def __init__(self, path: str) -> None:
        import zipfile

        self.path, self.zip = os.path.abspath(path), zipfile.ZipFile(path)

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return _Archive, (self.path,)

    def open(self, at: int) -> IO[bytes]:
        return self.zip.open(self.zip.infolist()[at])


def _zipped(path: str, cleanup: ExitStack) -> Iterator[InputFile]:
    import zipfile

    try:
        archive = _Archive(path)
    except zipfile.BadZipFile as error:
        raise CorpusqaError(f"{path}: the archive is damaged or cut short.", "Fetch it again.") from error
    cleanup.enter_context(archive.zip)
    for at, member in sorted(enumerate(archive.zip.infolist()), key=lambda numbered: _natural(numbered[1].filename)):
        parts = [part for part in re.split(r"[/\\]", member.filename) if part not in ("", ".")]
        if member.is_dir() or any(part.startswith((".", "__MACOSX")) for part in parts):
            continue
        if member.flag_bits & 1:
            raise CorpusqaError(f"{path}: the archive has a password.", "Unpack it, and name the folder.")
        relative, stamp = "/".join(parts), f"{member.file_size} {member.CRC}"
        opener = partial(archive.open, at)
        yield InputFile(f"{path}/{relative}", relative, size=member.file_size, stamp=stamp, open=opener, named=False)

"""Files that are dropped on the page. They come in pieces, and land in a folder of their own inside the audit."""

import json
import os
import re
import secrets
import shutil
import time
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from corpusqa.core.errors import CorpusqaError
from corpusqa.store.workspace import Workspace

LARGEST_UPLOAD = 2_000_000_000  # Bytes, of all the files that are dropped together.
MOST_FILES = 5_000
PIECE = 1_000_000
_FOLDER, _LIST = "uploads", ".files.json"
_ID = re.compile(r"[0-9a-f]{8}")
_UNSAFE = re.compile(r'[\x00-\x1f\x7f\ud800-\udfff<>:"|?*]|^[-. ]|[. ~]$')  # On some system, or hidden from a load.
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)  # Windows has these in every folder.
_LONGEST_PART, _DEEPEST = 200, 12
_ROOM_FOR_THE_LOAD = 2  # The files, and the audit's own copy.
_DAY = 24 * 3600
_BY_COMMAND = "Compress the files as one .zip, or load them in a terminal: corpusqa profile FOLDER"


class Upload:
    def __init__(self, audit: Workspace, id: str) -> None:
        self.audit, self.id, self.folder = audit, id, audit.folder / _FOLDER / id
        if not _ID.fullmatch(id) or not (self.folder / _LIST).is_file():
            raise CorpusqaError("The audit no longer has these files.", "Drop them on the page again.")
        self._files = _listed_files(self.folder)

    @staticmethod
    def begin(audit: Workspace, announced: Any) -> "Upload":
        """`announced` has the name and the size of each file. Whatever is too large is refused before it is sent."""
        files = _checked(announced)
        _remove_abandoned(audit)
        size, free = sum(size for _, size in files), shutil.disk_usage(audit.folder).free
        if size * _ROOM_FOR_THE_LOAD > free:
            cause = f"These files need {megabytes(size * _ROOM_FOR_THE_LOAD)}, and the disk has {megabytes(free)} free."
            raise CorpusqaError(cause, "Free some space, and drop them again.")
        folder = audit.folder / _FOLDER / secrets.token_hex(4)
        folder.mkdir(parents=True)
        for name, _ in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).touch()
        (folder / _LIST).write_text(json.dumps(files), encoding="ascii")
        return Upload(audit, folder.name)

    def add(self, number: int, offset: int, piece: bytes) -> None:
        """A file only grows, up to its announced size. So a loaded one cannot be changed."""
        if not 0 <= number < len(self._files):
            raise CorpusqaError("No such file was announced.", "Drop the files again.")
        name, size = self._files[number]
        with (self.folder / name).open("ab") as file:
            if offset != file.tell() or offset + len(piece) > size:
                raise CorpusqaError(f"A piece of {name} does not fit what has arrived.", "Drop the files again.")
            file.write(piece)

    @property
    def dropped(self) -> list[Path]:
        """The files and folders, as they were dropped."""
        return [self.folder / name for name in dict.fromkeys(name.split("/")[0] for name, _ in self._files)]

    def check_whole(self) -> None:
        for name, size in self._files:
            if (self.folder / name).stat().st_size != size:
                raise CorpusqaError(f"Only a part of {name} has arrived.", "Drop the files again.")

    def discard(self) -> None:
        """Unless a corpus was loaded from it."""
        if not _is_loaded(self.audit, self.folder):
            shutil.rmtree(self.folder)


def megabytes(size: int) -> str:
    return f"{size / 1e6:,.0f} MB"


@lru_cache(maxsize=4)  # Every piece asks for it.
def _listed_files(folder: Path) -> list[tuple[str, int]]:
    return [(name, size) for name, size in json.loads((folder / _LIST).read_text(encoding="ascii"))]


def _checked(announced: Any) -> list[tuple[str, int]]:
    if not isinstance(announced, list) or not announced or not all(map(_is_name_and_size, announced)):
        raise CorpusqaError("No file was dropped.", "Drop the corpus's files, or the folder that has them.")
    if len(announced) > MOST_FILES:
        raise CorpusqaError(f"These are {len(announced):,} files, and the page takes {MOST_FILES:,}.", _BY_COMMAND)
    if (size := sum(file["size"] for file in announced)) > LARGEST_UPLOAD:
        cause = f"These files have {megabytes(size)}, and the page takes {megabytes(LARGEST_UPLOAD)} at a time."
        raise CorpusqaError(cause, _BY_COMMAND)
    names = [safe_name(file["name"]) for file in announced]
    _refuse_clashes(names)
    return [(name, file["size"]) for name, file in zip(names, announced, strict=True)]


def _is_name_and_size(file: Any) -> bool:
    if not isinstance(file, dict):
        return False
    return isinstance(file.get("name"), str) and isinstance(file.get("size"), int) and file["size"] >= 0


def safe_name(given: str) -> str:
    """A path that stays below any folder, on any system. Letters of every script are kept."""
    parts = [_UNSAFE.sub("_", part) for part in re.split(r"[/\\]", given) if part]
    if not 0 < len(parts) <= _DEEPEST or any(len(part.encode()) > _LONGEST_PART for part in parts):
        raise CorpusqaError(f"The name {given[:60]!r} is empty or too long.", "Rename the file, and drop it again.")
    return "/".join(f"_{part}" if _DEVICE.match(part) else part for part in parts)


def _refuse_clashes(names: Sequence[str]) -> None:
    """Some disks do not tell capitals from small letters."""
    taken = {folder.as_posix().casefold() for name in names for folder in Path(name).parents}
    for name in names:
        if name.casefold() in taken:
            raise CorpusqaError(f"Two of the files are called {name}.", "Rename one, or drop the folder that has both.")
        taken.add(name.casefold())


def _is_loaded(audit: Workspace, folder: Path) -> bool:
    """By the folder's name alone, since the audit may have been moved or copied."""
    return any(folder.name in Path(path).parts for entry in audit.catalog.entries() for path in entry.paths)


def _remove_abandoned(audit: Workspace) -> None:
    for listing in (audit.folder / _FOLDER).glob(f"*/{_LIST}"):
        if time.time() - os.path.getmtime(listing) > _DAY and not _is_loaded(audit, listing.parent):
            shutil.rmtree(listing.parent)

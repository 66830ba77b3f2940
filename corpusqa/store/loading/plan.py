"""Divides a load into parts. The division depends on the files alone, never on who does the work."""

import hashlib
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from operator import attrgetter

from corpusqa.core.errors import CorpusqaError
from corpusqa.formats import registry
from corpusqa.formats.io import cutting
from corpusqa.formats.io.compression import is_compressed
from corpusqa.formats.io.inputs import InputFile
from corpusqa.formats.io.limits import MB
from corpusqa.formats.io.source import Source, Span
from corpusqa.formats.options import READERS_REVISION, ReadOptions
from corpusqa.version import __version__

CUT_FROM = 256 * MB  # A smaller file is read sooner whole, by threads.
SPAN_BYTES = 64 * MB
# A group of files has about this many bytes, or this many files if they are small.
GROUP_BYTES = 8 * MB
GROUP_FILES = 2000
_FILE_SECONDS = 0.001
_JOINED_FILE_SECONDS = 0.0001
_QUICK_READERS = ("rows.conll", "rows.vertical", "rows.table", "rows.shared_tasks", "records.reader")


@dataclass(frozen=True)
class Task:
    """Whole files, or a span of one."""

    key: str  # Differs when what is read may differ.
    files: list[InputFile]
    span: Span | None = None
    sha256: str = ""  # On a file's last span: that of the whole file.

    @property
    def size(self) -> int:
        return self.span.end - self.span.start if self.span else sum(file.size for file in self.files)


class LoadPlan:
    def __init__(self, files: list[InputFile], options: ReadOptions) -> None:
        self.options = options
        self._groups = [Task(self._key(group), group) for group in _groups(files)]
        huge = (group for group in self._groups if len(group.files) == 1 and group.size > CUT_FROM)
        self._cutters = {group.key: cut for group in huge if (cut := cutting.cutter(group.files[0], options))}
        self.is_one_part = len(self._groups) == 1 and not self._cutters

    def _key(self, files: list[InputFile]) -> str:
        facts = [(os.path.abspath(file.name), file.stamp, file.named) for file in files]
        reading = __version__, READERS_REVISION, replace(self.options, scheme=None)
        return hashlib.sha256(repr((reading, facts)).encode()).hexdigest()[:20]

    def tasks(self) -> Iterator[Task]:
        """Huge files are scanned as their spans are asked for."""
        for group in self._groups:
            if group.key in self._cutters:
                yield from self._spans(group)
            else:
                yield group

    def _spans(self, whole: Task) -> Iterator[Task]:
        digest = hashlib.sha256()
        with whole.files[0].open() as raw:
            for span in cutting.spans(raw, self._cutters[whole.key], size=SPAN_BYTES, see=digest.update):
                key = f"{whole.key}-{span.start}-{span.end}"
                yield Task(key, whole.files, span=span, sha256=digest.hexdigest() if span.last else "")

    def seconds(self, done: set[str]) -> float:
        """Roughly how much work could be shared, if the parts with these keys need none."""
        # A span's key is its file's key, its start and its end. A file is done if a span that ends it is.
        ends = {(key.partition("-")[0], key.rpartition("-")[2]) for key in done}
        left = [task for task in self._groups if task.key not in done and (task.key, str(task.size)) not in ends]
        if not left:
            return 0
        largest = max((file for task in left for file in task.files), key=attrgetter("size"))
        a_byte, a_file = _pace(largest, self.options)
        times = {task.key: task.size * a_byte + len(task.files) * a_file for task in left}
        total = sum(times.values())
        # One long part that cannot be cut keeps the other cores idle.
        longest = max((time for key, time in times.items() if key not in self._cutters), default=0)
        return min(total, 2 * (total - longest))


def _groups(files: list[InputFile]) -> Iterator[list[InputFile]]:
    """Each file decides by its own name and size whether a group ends with it, so a change moves no other group."""
    if sum(map(_weight, files)) <= 1:
        yield files
        return
    group: list[InputFile] = []
    for file in files:
        if group and _weight(file) > 1:
            yield group
            group = []
        group.append(file)
        draw = int.from_bytes(hashlib.sha256(file.relative.encode()).digest()[:4]) / 2**32
        if draw < _weight(file):
            yield group
            group = []
    if group:
        yield group


def _weight(file: InputFile) -> float:
    """The share of a group that a file fills. Sizes are rounded up to a power of two, which an edit seldom changes."""
    return (1 << file.size.bit_length()) / (1.5 * GROUP_BYTES) + 1 / GROUP_FILES


def _pace(file: InputFile, options: ReadOptions) -> tuple[float, float]:
    """The seconds for each byte, and for each file, of files like this one."""
    with file.open() as raw:
        expansion = 6 if is_compressed(raw) else 1
        try:
            source = Source(file, raw, options)
            name = registry.format_of(source)
            are_joined = registry.reader_of(source, name).joins_files
        except CorpusqaError:  # Reading it will say why, in its turn.
            return 0, _FILE_SECONDS
    is_quick = registry.FORMATS[name].module in _QUICK_READERS
    megabytes_a_second = 90 if is_quick else 25
    return expansion / MB / megabytes_a_second, _JOINED_FILE_SECONDS if are_joined else _FILE_SECONDS

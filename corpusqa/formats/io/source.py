"""One file being read: its text in blocks, and what the reader has to say about it."""

import io
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain, repeat
from typing import IO, NamedTuple, TypeVar

from corpusqa.core.errors import FormatError
from corpusqa.core.model import Fault
from corpusqa.formats.analyses import AnalysisTable
from corpusqa.formats.documents import Documents, Step
from corpusqa.formats.io import limits
from corpusqa.formats.io.compression import decompressed, is_compressed, is_damage
from corpusqa.formats.io.containers import container_of
from corpusqa.formats.io.decoding import TextDecoder
from corpusqa.formats.io.inputs import InputFile
from corpusqa.formats.options import ReadOptions
from corpusqa.parallel.threads import map_in_threads

T = TypeVar("T")
BLOCK_BYTES = 4 * limits.MB
HEAD_BYTES = 256 * 1024
FAULTS_KEPT = 1_000  # Of each kind. All are counted.
SKIPPED = "skipped sentence"


class Block(NamedTuple):
    """Whole lines of UTF-8, each ending in a line feed."""

    data: bytes
    line: int  # The number of the first.
    last: bool = False


class Span(NamedTuple):
    """The bytes of some whole sentences of a file."""

    start: int
    end: int
    line: int  # The number of the first.
    last: bool


Cut = Callable[[bytes], int]  # Gives the offset in some lines of what must be read with the lines that follow.


@dataclass
class LoadFindings:
    """What a load learns besides the words."""

    analyses: AnalysisTable = field(default_factory=AnalysisTable)
    steps: list[Step] = field(default_factory=list)  # From which the documents follow.
    faults: list[Fault] = field(default_factory=list)
    fault_counts: Counter[str] = field(default_factory=Counter)
    notes: dict[str, None] = field(default_factory=dict)

    def note(self, text: str) -> None:
        self.notes[text] = None

    def add_fault(self, fault: Fault) -> None:
        self.fault_counts[fault.kind] += 1
        if self.fault_counts[fault.kind] <= FAULTS_KEPT:
            self.faults.append(fault)


def pieces_of(stream: IO[bytes], span: Span | None = None) -> Iterator[bytes]:
    """The bytes, a block at a time. A span's pieces end at the same offsets as the whole file's."""
    if span is None:
        yield from iter(lambda: stream.read(BLOCK_BYTES), b"")
        return
    at = stream.seek(span.start)
    while data := stream.read(min(BLOCK_BYTES - at % BLOCK_BYTES, span.end - at)):
        at += len(data)
        yield data


class Source:
    def __init__(
        self,
        file: InputFile,
        raw: IO[bytes],
        options: ReadOptions,
        findings: LoadFindings | None = None,
        span: Span | None = None,
    ) -> None:
        """With a `span`, only that is read. The head, from which the layout is guessed, is the file's own."""
        findings = findings or LoadFindings()
        self.name = file.name
        self.options = options
        self.findings = findings
        self.analysis = findings.analyses.id
        self.layout = ""  # Which columns or attributes were taken for what.
        self.decoder = TextDecoder(file.name, options.encoding, self.error)
        self.documents = Documents(findings.steps)
        self.span, self._raw = span, raw
        unpacked = self._unpacked(raw, None)
        opening = next(unpacked)
        self.container = container_of(opening)  # A binary file of records has no text, and so no head.
        self._pieces = self.decoder.utf8(iter([b""]) if self.container else chain([opening], unpacked))
        self._first = next(self._pieces, b"")
        # Spans keep the cores busy without threads.
        self.is_long = len(opening if self.container else self._first) > BLOCK_BYTES // 2 and not span
        self.is_short = len(opening) < BLOCK_BYTES // 16 and not span and not self.container
        head = self._first[:HEAD_BYTES]
        if len(head) == HEAD_BYTES and head.rfind(b"\n") > HEAD_BYTES // 2:
            head = head[: head.rfind(b"\n") + 1]
        self.head = head.decode(errors="ignore")
        if span:
            self._first, self._pieces = b"", self.decoder.utf8(self._unpacked(raw, span))
            self.decoder.line = span.line

    def error(self, line: int, cause: str, hint: str) -> FormatError:
        return FormatError(self.name, line=line, cause=cause, hint=hint)

    def reject(self, line: int, cause: str, hint: str) -> None:
        """Stop at a sentence that cannot be read, or record it if the user chose to skip those."""
        if not self.options.skip_bad:
            raise self.error(line, cause, f"{hint} Or leave such sentences out with --skip-bad.")
        self.fault(SKIPPED, line, cause)

    def fault(self, kind: str, line: int, message: str, sentence: str = "") -> None:
        self.findings.add_fault(Fault(kind, file=self.name, line=line, sentence=sentence, message=message))

    def note(self, text: str) -> None:
        self.findings.note(text)

    def pieces(self) -> Iterator[bytes]:
        """The text as UTF-8, cut anywhere."""
        first, self._first = self._first, b""
        yield first
        yield from self._pieces

    def read_to_end(self) -> None:
        """Keep all of a short file's text, so that the file can be closed."""
        self._first = b"".join([self._first, *self._pieces])

    def whole_text(self) -> bytes:
        """That of a short file, ending in a line feed."""
        text = b"".join(self.pieces())
        return text if text.endswith(b"\n") else text + b"\n"

    def binary(self) -> IO[bytes]:
        """The bytes from the start, for a reader that seeks in them."""
        if is_compressed(self._raw):
            return io.BytesIO(b"".join(self._unpacked(self._raw, None)))
        return self._raw

    def blocks(self, cut: Cut | None = None) -> Iterator[Block]:
        """The text in blocks. `cut` gives the offset of what must wait for the next: by default, half a line."""
        cut = cut or before_last(b"\n")
        rest, line = b"", self.span.line if self.span else 1
        for piece in self.pieces():
            data = rest + piece
            self._check_line(data, len(rest), line)
            end = 0
            if len(data) >= BLOCK_BYTES // 2 and not self._span_is_read():
                end = max(cut(data), 0)
            rest = data[end:]
            if len(rest) > limits.SENTENCE_BYTES:
                raise self.too_long(line)
            if end:
                yield Block(data[:end], line)
                line = self.decoder.line - rest.count(b"\n")
        if rest:
            yield Block(rest if rest.endswith(b"\n") else rest + b"\n", line, last=True)

    def read_ahead(self, items: Iterator[T]) -> Iterator[T]:
        """In a long file, a thread makes the next item while this one is used. numpy and Arrow release the GIL."""
        if not self.is_long:
            yield from items
            return
        for item in map_in_threads(lambda rest: next(rest, None), repeat(items), threads=1):
            if item is None:
                return
            yield item

    def _span_is_read(self) -> bool:
        """Such a span ends with a sentence, so nothing need wait for the next block."""
        return bool(self.span and not self.span.last and self._raw.tell() == self.span.end)

    def too_long(self, line: int) -> FormatError:
        return self.error(
            line,
            f"no sentence ends within {limits.SENTENCE_BYTES // limits.MB} MB or "
            f"{limits.SENTENCE_WORDS:,} words of here, which is the limit.",
            "Check that the file marks its sentences, and that --format is right for it.",
        )

    def too_deep(self, line: int) -> FormatError:
        cause = f"the nesting here is more than {limits.NESTING} levels deep, which is the limit."
        return self.error(line, cause, "Look for brackets or tags that are opened and never closed.")

    def _check_line(self, data: bytes, seam: int, line: int) -> None:
        """Only the line across the `seam` of two pieces can be longer than a piece."""
        start, end = data.rfind(b"\n", 0, seam) + 1, data.find(b"\n", seam)
        if (len(data) if end < 0 else end) - start > limits.LINE_BYTES:
            cause = f"this line is longer than {limits.LINE_BYTES // limits.MB} MB, which is the limit."
            raise self.error(line + data.count(b"\n", 0, start), cause, "Check that the file has line ends.")

    def _unpacked(self, raw: IO[bytes], span: Span | None) -> Iterator[bytes]:
        """The bytes in pieces, then an empty one."""
        try:
            yield from pieces_of(decompressed(raw), span)
        except Exception as error:
            if not is_damage(error):
                raise
            cause = f"the file is damaged or cut short near here ({error})."
            raise self.error(self.decoder.line, cause, "Copy or download it again.") from error
        yield b""


def before_last(*marks: bytes) -> Cut:
    """Cut a block before the last line that one of `marks`, each led by a line feed, begins."""
    return lambda data: max(data.rfind(mark) for mark in marks) + 1

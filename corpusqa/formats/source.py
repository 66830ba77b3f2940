"""One file being read: its text in blocks, and what the reader has to say about it."""

import codecs
import io
import lzma
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import IO, NamedTuple, cast

import numpy as np

from corpusqa.errors import CorpusqaError, FormatError, NotACorpusError
from corpusqa.formats import limits
from corpusqa.formats.analyses import AnalysisTable
from corpusqa.formats.documents import Documents, Step
from corpusqa.formats.inputs import InputFile
from corpusqa.formats.options import ReadOptions
from corpusqa.model import Fault

BLOCK_BYTES = 4 * limits.MB
HEAD_BYTES = 256 * 1024
_DECODE_BYTES = 32 * 1024  # Small enough for the text to stay in the cache.
FAULTS_KEPT = 1_000  # Of each kind. All are counted.
SKIPPED = "skipped sentence"
_COMPRESSED = (b"\x1f\x8b", b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd")
_DECLARED = re.compile(rb"""\s*<\?xml[^>]*?encoding\s*=\s*["']([\w.:-]+)""")
_UTF16_XML = (b"\xff\xfe<\0", b"\xfe\xff\0<", b"<\0?\0")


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
class Findings:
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


def is_compressed(raw: IO[bytes]) -> bool:
    raw.seek(0)
    magic = raw.read(6)
    raw.seek(0)
    return magic.startswith(_COMPRESSED)


def pieces_of(stream: IO[bytes], span: Span | None = None) -> Iterator[bytes]:
    """Those of a span end where those of the whole file would."""
    if span is None:
        yield from iter(lambda: stream.read(BLOCK_BYTES), b"")
        return
    at = stream.seek(span.start)
    while data := stream.read(min(BLOCK_BYTES - at % BLOCK_BYTES, span.end - at)):
        at += len(data)
        yield data


def decompressed(raw: IO[bytes]) -> IO[bytes]:
    if not is_compressed(raw):
        return raw
    from xopen import xopen

    return cast(IO[bytes], xopen(io.BufferedReader(_Nameless(raw)), "rb", threads=0))


class _Nameless(io.RawIOBase):
    """Hides a file's name, so that xopen goes by the content."""

    def __init__(self, stream: IO[bytes]) -> None:
        self.stream = stream

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: object) -> int:
        return cast(io.BufferedIOBase, self.stream).readinto(cast(memoryview, buffer))


class Source:
    def __init__(
        self, file: InputFile, raw: IO[bytes], options: ReadOptions, findings: Findings, span: Span | None = None
    ) -> None:
        """With a `span`, only that is read. The head, from which the layout is guessed, is the file's own."""
        self.name = file.name
        self.options = options
        self.findings = findings
        self.analysis = findings.analyses.id
        self.layout = ""  # Which columns or attributes were taken for what.
        self.line = 1  # The first line that has not been handed out.
        self.documents = Documents(findings.steps)
        self.span, self._raw, self.encoding = span, raw, ""
        self._pieces = self._utf8(raw)
        self._first = next(self._pieces, b"")
        self.is_long = len(self._first) > BLOCK_BYTES // 2 and not span  # Spans keep the cores busy without threads.
        head = self._first[:HEAD_BYTES]
        if len(head) == HEAD_BYTES and head.rfind(b"\n") > HEAD_BYTES // 2:
            head = head[: head.rfind(b"\n") + 1]
        self.head = head.decode(errors="ignore")
        if span:
            self._first, self.line, self._pieces = b"", span.line, self._utf8(raw, span)

    def error(self, line: int, cause: str, hint: str) -> FormatError:
        return FormatError(self.name, line, cause, hint)

    def reject(self, line: int, cause: str, hint: str) -> None:
        """Stop at a sentence that cannot be read, or record it if the user chose to skip those."""
        if not self.options.skip_bad:
            raise self.error(line, cause, f"{hint} Or leave such sentences out with --skip-bad.")
        self.fault(SKIPPED, line, cause)

    def fault(self, kind: str, line: int, message: str, sentence: str = "") -> None:
        self.findings.add_fault(Fault(kind, self.name, line, sentence, message))

    def note(self, text: str) -> None:
        self.findings.note(text)

    def pieces(self) -> Iterator[bytes]:
        """The text as UTF-8, cut anywhere."""
        first, self._first = self._first, b""
        yield first
        yield from self._pieces

    def blocks(self, cut: Cut | None = None) -> Iterator[Block]:
        """The text in blocks. `cut` gives the offset of what must wait for the next: by default, half a line."""
        cut = cut or before_last(b"\n")
        rest, line = b"", self.span.line if self.span else 1
        for piece in self.pieces():
            data = rest + piece
            self._check_line(data, len(rest), line)
            end = max(cut(data), 0) if len(data) >= BLOCK_BYTES // 2 and not self._at_cut() else 0
            rest = data[end:]
            if len(rest) > limits.SENTENCE_BYTES:
                raise self.too_long(line)
            if end:
                yield Block(data[:end], line)
                line = self.line - rest.count(b"\n")
        if rest:
            yield Block(rest if rest.endswith(b"\n") else rest + b"\n", line, last=True)

    def _at_cut(self) -> bool:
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
        start, end = data.rfind(b"\n", 0, seam) + 1, data.find(b"\n", seam)
        if (len(data) if end < 0 else end) - start > limits.LINE_BYTES:
            cause = f"this line is longer than {limits.LINE_BYTES // limits.MB} MB, which is the limit."
            raise self.error(line + data.count(b"\n", 0, start), cause, "Check that the file has line ends.")

    def _utf8(self, raw: IO[bytes], span: Span | None = None) -> Iterator[bytes]:
        decoder: codecs.IncrementalDecoder | None = None
        held = b""
        for data in self._unpacked(raw, span):
            if decoder is None:
                encoding = self.encoding = self.encoding or self._encoding(data)
                decoder = codecs.getincrementaldecoder(encoding)()
            data = held + self._decoded(data, decoder, encoding)
            # A carriage return's line feed may be in the next piece.
            data, held = (data[:-1], b"\r") if data.endswith(b"\r") and len(data) > len(held) else (data, b"")
            yield self._tidy(data)

    def _decoded(self, data: bytes, decoder: codecs.IncrementalDecoder, encoding: str) -> bytes:
        pending, view = decoder.getstate()[0], memoryview(data)
        parts = []
        for start in range(0, len(data) or 1, _DECODE_BYTES):
            try:
                text = decoder.decode(view[start : start + _DECODE_BYTES], final=not data)
            except UnicodeError as error:
                raise self._undecodable(error, encoding, data[:start].decode(encoding, "ignore").count("\n")) from error
            if encoding != "utf-8":
                parts.append(text.encode(errors="replace"))
        if encoding != "utf-8":
            return b"".join(parts)
        return (pending + data)[: len(pending) + len(data) - len(decoder.getstate()[0])]

    def _unpacked(self, raw: IO[bytes], span: Span | None) -> Iterator[bytes]:
        """The bytes in pieces, then an empty one."""
        try:
            yield from pieces_of(decompressed(raw), span)
        except Exception as error:  # Each decompressor has an error class of its own.
            damaged = isinstance(error, EOFError | OSError | lzma.LZMAError | zlib.error)
            if not damaged and not re.search("isal|zstd|zlib|zip", type(error).__module__ + repr(error), re.I):
                raise
            cause = f"the file is damaged or cut short near here ({error})."
            raise self.error(self.line, cause, "Copy or download it again.") from error
        yield b""

    def _tidy(self, data: bytes) -> bytes:
        if b"\0" in data:
            raise self._binary(data)
        data = line_feeds(data)
        if b"\xef" in data:  # A BOM, at the start or where files were joined.
            data = data.removeprefix(codecs.BOM_UTF8).replace(b"\n" + codecs.BOM_UTF8, b"\n")
        lines = count_lines(data)
        if lines > len(data) // 4 and (at := data.find(b"\n" * limits.BLANK_LINES)) >= 0:
            cause = f"over {limits.BLANK_LINES:,} blank lines follow here, which is the limit."
            raise self.error(self.line + data.count(b"\n", 0, at), cause, "Remove them.")
        self.line += lines
        return data

    def _encoding(self, first: bytes) -> str:
        declared = _DECLARED.match(first)
        name = self.options.encoding or (declared[1].decode() if declared else "utf-8")
        if not self.options.encoding and first.startswith(_UTF16_XML):
            name = "utf-16"
        try:
            "".encode(name)
            b"    ".decode(name, "ignore")
        except (LookupError, UnicodeError) as error:
            hint = "Give --encoding a name such as utf-8, latin-1, cp1252 or utf-16."
            if self.options.encoding:
                raise CorpusqaError(f"There is no encoding '{name}'.", hint) from error
            raise self.error(1, f"the file declares an unknown encoding, '{name}'.", hint) from error
        encoding = codecs.lookup(name).name
        if not encoding.startswith("utf") and _reads_as_utf8(first[:HEAD_BYTES]):
            line = first.count(b"\n", 0, re.match(rb"[\0-\x7f]*", first).end()) + 1  # type: ignore[union-attr]
            cause = f"the file is UTF-8, and reading it as {name} would garble its words."
            raise self.error(line, cause, "Give --encoding utf-8.")
        return encoding

    def _undecodable(self, error: UnicodeError, encoding: str, lines_before: int) -> FormatError:
        data, start = getattr(error, "object", b""), getattr(error, "start", 0)
        if b"\0" in data and encoding == "utf-8" and not lines_before:
            return self._binary(data)
        line = self.line + lines_before + data[:start].decode(encoding, "ignore").count("\n")
        if "unexpected end" in str(error):
            return self.error(line, "the file is cut short in the middle of a letter.", "Copy it again.")
        hint = "Name the file's encoding, for example --encoding latin-1 or --encoding cp1252."
        return self.error(line, f"this line is not {encoding.upper()} text.", hint)

    def _binary(self, data: bytes) -> FormatError:
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or data[1:8:2] == bytes(4) != data[:8:2]:
            return self.error(1, "the file is UTF-16 text, not UTF-8.", "Give --encoding utf-16.")
        if self.line == 1 and data.find(b"\0") < 512:
            hint = "Unpack an archive first, and save a spreadsheet or a document as text."
            return NotACorpusError(self.name, 1, "this is a binary file, not text.", hint)
        line = self.line + data.count(b"\n", 0, data.find(b"\0"))
        return self.error(line, "this line has a zero byte, so the file is binary or damaged.", "Copy it again.")


def _reads_as_utf8(data: bytes) -> bool:
    """Text with accents in another encoding is all but never valid UTF-8."""
    try:
        return not codecs.getincrementaldecoder("utf-8")().decode(data).isascii()
    except UnicodeDecodeError:
        return False


def line_feeds(data: bytes) -> bytes:
    return data.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in data else data


def count_lines(data: bytes) -> int:
    return int(np.count_nonzero(np.frombuffer(data, np.uint8) == 10))  # Ten times as fast as bytes.count.


def before_last(*marks: bytes) -> Cut:
    """Cut a block before the last line that one of `marks`, each led by a line feed, begins."""
    return lambda data: max(data.rfind(mark) for mark in marks) + 1

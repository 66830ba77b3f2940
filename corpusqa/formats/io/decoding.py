"""From a file's bytes to UTF-8 with line feeds, or to a message that says why they are not text."""

import codecs
import re
from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain

import numpy as np

from corpusqa.core.errors import CorpusqaError, FormatError, NotACorpusError
from corpusqa.formats.io import limits

_SAMPLE_BYTES = 256 * 1024
_STEP_BYTES = 32 * 1024  # Small enough for the decoded text to stay in the cache.
_SHORT_BYTES = 4096
_DECLARED = re.compile(rb"""\s*<\?xml[^>]*?encoding\s*=\s*["']([\w.:-]+)""")
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
_UTF16_XML = (b"\xff\xfe<\0", b"\xfe\xff\0<", b"<\0?\0")


class TextDecoder:
    def __init__(self, name: str, encoding: str | None, error: Callable[[int, str, str], FormatError]) -> None:
        self.name, self._given, self._error = name, encoding, error
        self.encoding = ""  # Settled by the first bytes of the file.
        self.line = 1  # The first line that has not been handed out.

    def utf8(self, pieces: Iterator[bytes]) -> Iterator[bytes]:
        """One piece of whole letters for each of the `pieces`, the last of which is empty."""
        first = next(pieces)
        self.encoding = self.encoding or self._encoding(first)
        decoder = codecs.getincrementaldecoder(self.encoding)()
        held = b""
        for piece in chain([first], pieces):
            texts = self._decoded(piece, decoder)
            if self.encoding == "utf-8":  # It is only checked: encoding it again would take twice as long.
                deque(texts, maxlen=0)
                data, unfinished = held + piece, len(decoder.getstate()[0])
            else:
                data, unfinished = held + "".join(texts).encode(errors="replace"), 0
            end = len(data) - unfinished
            if piece and data.endswith(b"\r", 0, end):  # Its line feed may be in the next piece.
                end -= 1
            held = data[end:]
            yield self._tidy(data[:end])

    def _decoded(self, piece: bytes, decoder: codecs.IncrementalDecoder) -> Iterator[str]:
        for start in range(0, len(piece) or 1, _STEP_BYTES):
            try:
                yield decoder.decode(memoryview(piece)[start : start + _STEP_BYTES], final=not piece)
            except UnicodeError as error:
                raise self._undecodable(error, before=piece[:start]) from error

    def _tidy(self, data: bytes) -> bytes:
        if b"\0" in data:
            raise self._binary(data)
        data = line_feeds(data)
        if b"\xef" in data:  # A BOM, at the start or where files were joined.
            data = data.removeprefix(codecs.BOM_UTF8).replace(b"\n" + codecs.BOM_UTF8, b"\n")
        lines = count_lines(data)
        if lines > len(data) // 4 and (at := data.find(b"\n" * limits.BLANK_LINES)) >= 0:
            cause = f"over {limits.BLANK_LINES:,} blank lines follow here, which is the limit."
            raise self._error(self.line + data.count(b"\n", 0, at), cause, "Remove them.")
        self.line += lines
        return data

    def _encoding(self, first: bytes) -> str:
        declared = _DECLARED.match(first)
        name = self._given or (declared[1].decode() if declared else "utf-8")
        if not self._given and first.startswith(_UTF16_XML):
            name = "utf-16"
        try:
            "".encode(name)
            b"    ".decode(name, "ignore")
        except (LookupError, UnicodeError) as error:
            hint = "Give --encoding a name such as utf-8, latin-1, cp1252 or utf-16."
            if self._given:
                raise CorpusqaError(f"There is no encoding '{name}'.", hint) from error
            raise self._error(1, f"the file declares an unknown encoding, '{name}'.", hint) from error
        encoding = codecs.lookup(name).name
        if not encoding.startswith("utf") and _reads_as_utf8(first[:_SAMPLE_BYTES]):
            line = count_lines(_NOT_ASCII.split(first, maxsplit=1)[0]) + 1
            cause = f"the file is UTF-8, and reading it as {name} would garble its words."
            raise self._error(line, cause, "Give --encoding utf-8.")
        return encoding

    def _undecodable(self, error: UnicodeError, before: bytes) -> FormatError:
        data, start = getattr(error, "object", b""), getattr(error, "start", 0)
        if self.encoding == "utf-8" and b"\0" in before + data:
            return self._binary(before + data)
        line = self.line + sum(part.decode(self.encoding, "ignore").count("\n") for part in (before, data[:start]))
        if "unexpected end" in str(error):
            return self._error(line, "the file is cut short in the middle of a letter.", "Copy it again.")
        hint = "Name the file's encoding, for example --encoding latin-1 or --encoding cp1252."
        return self._error(line, f"this line is not {self.encoding.upper()} text.", hint)

    def _binary(self, data: bytes) -> FormatError:
        every_other_is_zero = data[1:8:2] == bytes(4) and data[:8:2] != bytes(4)
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or every_other_is_zero:
            return self._error(1, "the file is UTF-16 text, not UTF-8.", "Give --encoding utf-16.")
        if self.line == 1 and data.find(b"\0") < 512:
            hint = "Unpack an archive first, and save a spreadsheet or a document as text."
            return NotACorpusError(self.name, 1, "this is a binary file, not text.", hint=hint)
        line = self.line + data.count(b"\n", 0, data.find(b"\0"))
        return self._error(line, "this line has a zero byte, so the file is binary or damaged.", "Copy it again.")


def _reads_as_utf8(data: bytes) -> bool:
    """Text with accents in another encoding is all but never valid UTF-8."""
    try:
        return not codecs.getincrementaldecoder("utf-8")().decode(data).isascii()
    except UnicodeDecodeError:
        return False


def line_feeds(data: bytes) -> bytes:
    if b"\r" not in data:
        return data
    return data.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def count_lines(data: bytes) -> int:
    if len(data) < _SHORT_BYTES:
        return data.count(b"\n")
    return int(np.count_nonzero(np.frombuffer(data, np.uint8) == 10))  # Ten times as fast, once it has started.

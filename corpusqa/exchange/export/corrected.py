"""Writes a corpus with some values changed and every other byte as it was, and checks that by reading it back."""

import codecs
import io
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from corpusqa.core.model import Fault
from corpusqa.core.outputs import Output
from corpusqa.exchange.export.change import Change
from corpusqa.exchange.export.correct_records import edited_docbin, edited_table
from corpusqa.exchange.export.correct_xml import source_of
from corpusqa.exchange.export.enhanced import mirrored
from corpusqa.exchange.export.file_changes import FileChanges, by_file
from corpusqa.exchange.export.read_back import excerpt_will_do, read_back, reads_as_intended, second_roots
from corpusqa.exchange.export.splicing import Splicer, record_edits
from corpusqa.formats.io.compression import decompressed, is_compressed
from corpusqa.formats.io.inputs import COMPRESSED_SUFFIXES
from corpusqa.formats.options import ReadOptions
from corpusqa.store.corpus.file import CorpusFile, SourceFile

_BIG_ENDIAN = (codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE, b"\0")


@dataclass(frozen=True)
class Written:
    left_out: dict[Change, str]  # With the reason.
    faults: list[Fault]  # Those that the changes brought in, such as a cycle of heads.
    other_arcs: int  # The words with a new head or function whose DEPS do more than mirror those.


def write_corrected(corpus: CorpusFile, options: ReadOptions, changes: Sequence[Change], output: Output) -> Written:
    """The output is a folder if the corpus has several files. Nothing is written unless it reads back as intended."""
    if len(corpus.files) == 1:
        with output.writing() as draft:
            return write_files(corpus, options, changes, targets={corpus.files[0]: draft}, suffix=output.path.suffix)
    with output.writing_folder() as draft:
        targets = {file: draft / corpus.short_names[file.name] for file in corpus.files}
        return write_files(corpus, options, changes, targets=targets)


def try_corrected(corpus: CorpusFile, options: ReadOptions, changes: Sequence[Change]) -> Written:
    """What writing would say. Nothing is kept."""
    if not changes:
        return Written({}, [], other_arcs=0)
    with tempfile.TemporaryDirectory(prefix="corpusqa-") as folder:
        targets = {file: Path(folder) / str(file.id) for file in corpus.files}
        return write_files(corpus, options, changes, targets=targets, suffix=".plain")


def write_files(
    corpus: CorpusFile,
    options: ReadOptions,
    changes: Sequence[Change],
    targets: dict[SourceFile, Path],
    suffix: str | None = None,
) -> Written:
    """Into drafts. `suffix` is that of the name which a draft will get, if not its own."""
    left_out: dict[Change, str] = {}
    while True:  # Each round leaves out the changes that were misread in the one before.
        wanted = [change for change in changes if change not in left_out]
        followers, other_arcs = mirrored(corpus, wanted)
        followers = [change for change in followers if change not in left_out]
        excerpts, by_excerpt = [], excerpt_will_do(corpus, wanted)
        for own in by_file(corpus, wanted + followers):
            target = targets[own.file]
            data = _write(own, options, target, suffix=(target.suffix if suffix is None else suffix).lower())
            if by_excerpt and own.changes:
                excerpts.append(own.changed_sentences(data))
            left_out |= own.left_out
        if followers and any(change in left_out for change in wanted):
            continue  # DEPS must not follow a change that was not made.
        made = [change for change in wanted + followers if change not in left_out]
        if by_excerpt and reads_as_intended(corpus, options, b"".join(excerpts), changes=made):
            return Written(left_out, second_roots(corpus, made), other_arcs)
        misread, faults = read_back(corpus, options, files=targets, changes=made)
        if not misread:
            return Written(left_out, faults + second_roots(corpus, made), other_arcs)
        left_out |= misread


def _write(own: FileChanges, options: ReadOptions, target: Path, suffix: str) -> bytes:
    """The name says whether the file is compressed. Returns what a changed file now holds."""
    from xopen import xopen

    target.parent.mkdir(parents=True, exist_ok=True)
    original = io.BytesIO()
    original.writelines(own.corpus.source_bytes(own.file))
    if not own.changes and suffix == Path(own.file.relative).suffix.lower():
        target.write_bytes(original.getvalue())
        return b""
    original.seek(0)
    data = decompressed(original).read() if is_compressed(original) else original.getvalue()
    if own.changes:
        data = _edited(own, options, data)
    if suffix in COMPRESSED_SUFFIXES:
        with xopen(target, "wb", format=suffix[1:], threads=0) as out:
            out.write(data)
    else:
        target.write_bytes(data)
    return data


def _edited(own: FileChanges, options: ReadOptions, data: bytes) -> bytes:
    if own.file.format == "docbin":
        return edited_docbin(source_of(data, options), record_edits(own, data, options))
    if own.file.format in ("parquet", "arrow"):
        return edited_table(data, own.file.format, record_edits(own, data, options))
    encoding = _encoding(data, options)
    splicer = Splicer(own, options, encoding)
    if encoding == "utf-8":
        return splicer.edited(data)
    if data.decode(encoding).encode(encoding) != data:
        own.left_out |= dict.fromkeys(own.changes, f"writing {encoding} again would change other bytes")
        return data
    return splicer.edited(data.decode(encoding).encode()).decode().encode(encoding)


def _encoding(data: bytes, options: ReadOptions) -> str:
    """The readers' own, but in a form that keeps the byte order and any BOM."""
    encoding = source_of(data, options).decoder.encoding
    if encoding in ("utf-16", "utf-32"):
        return encoding + ("-be" if data.startswith(_BIG_ENDIAN) else "-le")
    return encoding.removesuffix("-sig")

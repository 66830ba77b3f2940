"""Takes the CoNLL-U files of a corpus through all the checks, block by block."""

import codecs
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from itertools import chain

import numpy as np

from corpusqa.core.model import Fault
from corpusqa.formats.io.compression import decompressed, is_compressed
from corpusqa.formats.io.decoding import count_lines, line_feeds
from corpusqa.formats.io.source import BLOCK_BYTES, pieces_of
from corpusqa.parallel.threads import map_in_threads
from corpusqa.rules.conllu.block import COLUMNS, MOST_LACKS, ConlluBlock, FilePiece
from corpusqa.rules.conllu.cells import check_cells, check_letters
from corpusqa.rules.conllu.comments import CommentCheck
from corpusqa.rules.conllu.graphs import GraphCheck
from corpusqa.rules.conllu.kinds import CAPITAL_ROOT, EMPTY_LINES, NO_GRAPH, NO_ID, NO_TEXT, SAVING
from corpusqa.rules.conllu.lines import Multiwords, check_lines
from corpusqa.rules.conllu.text import check_text
from corpusqa.store.corpus.file import CorpusFile, SourceFile

_NOT_UTF8 = "the file is not UTF-8, so its format was not checked"
_LACKS = {
    CAPITAL_ROOT: "root, but ROOT",
    NO_ID: "comment # sent_id",
    NO_TEXT: "comment # text",
    NO_GRAPH: "DEPS, though others have",
}


def format_faults(corpus: CorpusFile, is_ud: bool, most_words: int | None = None) -> list[Fault]:
    """Without `is_ud`, labels may have any shape. With `most_words`, it stops at the block that has so many."""
    faults: list[Fault] = []
    sentences, lacks, words = Counter[str](), Counter[tuple[str, str]](), 0
    comments, graphs = CommentCheck(is_ud), GraphCheck()
    files = (file for file in corpus.files if file.format == "conllu")
    pieces = chain.from_iterable(_pieces(corpus, file, faults) for file in files)
    for examined in map_in_threads(partial(_examined, is_ud=is_ud), _in_blocks(pieces), threads=2, per_thread=1):
        if isinstance(examined, Fault):
            return [examined]
        block, multiwords = examined
        described = comments.check(block)
        check_text(block, described, multiwords)
        if is_ud and len(block.words):
            graphs.check(block)
        faults += block.faults()
        sound = block.files_of(block.first_rows[block.is_sound])
        sentences.update(sound.totals(np.ones(len(sound), np.int8)))
        lacks += block.lacks
        words += len(block.words)
        if most_words and words >= most_words:
            break
    return _with_lacks_gathered([*faults, *graphs.last_faults()], sentences, lacks)


def _examined(pieces: list[FilePiece], is_ud: bool) -> tuple[ConlluBlock, Multiwords] | Fault:
    """The checks that need nothing from other blocks."""
    block = ConlluBlock(pieces)
    try:
        spaced_rows = check_letters(block)
    except UnicodeDecodeError:  # It was read with --encoding, and so were all the files.
        return Fault(SAVING, file=pieces[0].file, line=1, sentence="", message=_NOT_UTF8)
    multiwords = check_lines(block)
    check_cells(block, spaced_rows, is_ud)
    return block, multiwords


def _in_blocks(pieces: Iterator[FilePiece]) -> Iterator[list[FilePiece]]:
    """Small files share a block."""
    waiting, size = [], 0
    for piece in pieces:
        waiting.append(piece)
        size += len(piece.data)
        if size > BLOCK_BYTES // 2:
            yield waiting
            waiting, size = [], 0
    if waiting:
        yield waiting


def _pieces(corpus: CorpusFile, file: SourceFile, faults: list[Fault]) -> Iterator[FilePiece]:
    """What is wrong with the file as a whole is added to `faults`, once."""
    said: set[str] = set()

    def report(kind: str, at: int, message: str) -> None:
        if message not in said:
            said.add(message)
            faults.append(Fault(kind, file=file.name, line=at, sentence="", message=message))

    line, rest = 1, b""
    for read in chain(_unpacked(corpus, file), [b""]):
        data = rest + read
        if line == 1 and (cause := _why_unreadable(data)):
            report(SAVING, 1, cause)
            return
        if line == 1 and data.startswith(codecs.BOM_UTF8):
            report(SAVING, 1, "the file begins with a byte order mark. Save it as UTF-8 without one")
            data = data.removeprefix(codecs.BOM_UTF8)
        if b"\r" in data:
            at = line + data.count(b"\n", 0, data.find(b"\r"))
            report(SAVING, at, "lines end as on Windows. Save the file with Unix line ends (LF)")
            whole = data.rstrip(b"\r") if read else data  # The line feed may come with the next bytes.
            data = line_feeds(whole) + data[len(whole) :]
        if data and not read and not data.endswith(b"\n\n") and data.strip(b"\n"):
            data = data.rstrip(b"\n") + b"\n\n"
            report(EMPTY_LINES, line + count_lines(data) - 2, "an empty line must follow the last sentence")
        end = len(data) if not read else data.rfind(b"\n\n") + 2 if b"\n\n" in data else 0
        data, rest = data[:end], data[end:]
        if not data:
            continue
        lines = count_lines(data)
        yield FilePiece(file.name, line=line, lines=lines, data=data)
        line += lines


def _unpacked(corpus: CorpusFile, file: SourceFile) -> Iterator[bytes]:
    pieces = corpus.source_bytes(file)
    first = next(pieces, b"")
    if is_compressed(BytesIO(first)):
        return pieces_of(decompressed(BytesIO(b"".join([first, *pieces]))))
    return chain([first], pieces)


def _why_unreadable(start: bytes) -> str:
    """The reader also takes other encodings, spaces for tabs, and further columns. Every row would be a fault."""
    if b"\0" in start[:1000]:
        return _NOT_UTF8
    rows = [row for row in start[:20_000].splitlines() if row[:1].isdigit()]
    if sum(row.count(b"\t") == len(COLUMNS) - 1 for row in rows) * 2 < len(rows):
        return "the rows do not have 10 columns with tabs between, so the file's format was not checked"
    return ""


def _with_lacks_gathered(faults: list[Fault], sentences: Counter[str], counts: Counter[tuple[str, str]]) -> list[Fault]:
    """What no sentence of a file has is not demanded: a parser may write no ids, and most treebanks have no DEPS."""
    kept, lacks = [fault for fault in faults if fault.kind not in _LACKS], defaultdict(list)
    for fault in faults:
        if fault.kind in _LACKS:
            lacks[fault.file, fault.kind].append(fault)
    for (file, kind), own in lacks.items():
        if counts[file, kind] == sentences[file]:
            continue
        if counts[file, kind] > MOST_LACKS:
            own = [own[0]._replace(sentence="", message=f"from here on, many sentences have no {_LACKS[kind]}")]
        kept += own
    return kept

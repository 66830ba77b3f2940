"""Finds the sentences of bracketed text, and its faults."""

import re
from collections.abc import Iterator
from operator import attrgetter

import numpy as np

from corpusqa.core.model import Column, Mask
from corpusqa.formats.brackets.block import (
    HIDDEN_BRACKETS,
    ID,
    NODE,
    BracketBlock,
    BracketFault,
    Notation,
    PieceShape,
    Sentences,
)
from corpusqa.formats.brackets.floresta import is_second_analysis
from corpusqa.formats.brackets.pieces import CLOSING, MARGIN, OPENING, SPACE, BracketPieces, piece_bounds
from corpusqa.formats.io import limits
from corpusqa.formats.io.source import Source
from corpusqa.formats.values import Memo

_BRACKET_AS_WORD = re.compile(rb"\((?:-[LR]RB-|\$\(|[()]) [()]\)")
_HIDDEN = bytes.maketrans(b"()", HIDDEN_BRACKETS)


class TreeReader:
    def __init__(self, source: Source, notation: Notation) -> None:
        self.source, self.notation = source, notation
        self.parsed = Memo(notation._replace(node=Memo(notation.node).__getitem__).parse)
        self.open_tree, self.next_id = b"", ""  # What waits for the next text.
        self.margin_line = self.tree_line = self.end_line = 0
        self.rejected = -1

    def read(self, text: bytes, line: int) -> Sentences | None:
        """Those that end in a text, if any."""
        if not (data := without_brackets_as_words(self.open_tree + text)):
            return None
        pieces = BracketPieces(data, bounds := piece_bounds(data))
        fields, analyses = zip(*map(self.parsed.__getitem__, pieces.column().values), strict=True)
        shapes = Column.of(fields).map(PieceShape._make)
        block = BracketBlock(pieces, shapes, line - self.open_tree.count(b"\n"))
        self.open_tree, self.end_line = data[bounds[block.closed_pieces] :], int(block.lines[-1])
        ids = self._ids(block)
        words, misnumbered = block.in_sentence_order() if self.notation.has_places else (block.words, {})
        kept = self._sound(block, misnumbered)
        self._refuse_endless(block)
        if floresta := self.notation.floresta:
            kept &= ~ids.where(is_second_analysis)
        if not kept.any():
            return None
        document = self.source.documents.current
        return Sentences(
            block, kept, words=words, ids=ids, analyses=np.array(analyses), document=document, continues=floresta
        )

    def finish(self) -> None:
        if self.open_tree:
            self.read(MARGIN, self.end_line)

    def _ids(self, block: BracketBlock) -> Column[str]:
        """Each tree's is the last before its end. Floresta has it after the first label."""
        if self.notation.floresta:
            marks = block.bare[block.bare_depths == 1]
            found = [[*block.bare_words(at)][-1][1] for at in marks.tolist()]
        else:
            marks = np.flatnonzero(block.kinds[: block.closed_pieces] == ID)
            found = block.texts(marks, "text")[0].tolist()
        ids = {0: self.next_id} | dict(zip(block.ends.searchsorted(marks, "right").tolist(), found, strict=True))
        self.next_id = ids.get(block.closed_trees, "")
        codes = np.zeros(len(block.trees) + 1, np.int32)
        codes[list(ids)] = np.arange(1, len(ids) + 1)
        return Column.of(["", *ids.values()]).take(codes[:-1])

    def _sound(self, block: BracketBlock, misnumbered: dict[int, BracketFault]) -> Mask:
        """Which trees are sentences. Faults are raised, or recorded, in the order of the text."""
        kept = block.words.searchsorted(block.ends) > block.words.searchsorted(block.trees)
        kept[block.closed_trees :] = False
        bare_depth = 1 if self.notation.floresta else 0  # Floresta has its ids there.
        broken = misnumbered | block.broken_trees(bare_depth)
        kept[list(broken)] = False
        faults = [*broken.values(), *block.words_outside(), *self._closing_nothing(block, kept)]
        deep = np.flatnonzero(block.depths[:-1] >= limits.NESTING)
        deep = deep[block.kinds[deep] == NODE]
        for fault in sorted(faults, key=attrgetter("piece")):
            if not len(deep) or fault.piece < deep[0]:
                self.source.reject(fault.line, fault.cause, fault.hint)
        if len(deep):
            raise self.source.too_deep(int(block.lines[deep[0]]))
        return kept

    def _closing_nothing(self, block: BracketBlock, kept: Mask) -> Iterator[BracketFault]:
        """Such a tree was closed too early, so every part of it that was taken for a tree is no longer `kept`."""
        margins, roots = (
            block.margins,
            block.trees[block.kinds[block.trees] == NODE],
        )
        margin_lines = np.append(self.margin_line, block.lines[margins + 1])
        tree_lines = np.append(self.tree_line, block.lines[roots])
        self.margin_line, self.tree_line = margin_lines[-1], tree_lines[-1]
        last_lines = np.append(0, block.lines[block.words])[block.words.searchsorted(block.ends)]
        for piece in block.closing_nothing.tolist():
            since = margin_lines[margins.searchsorted(piece)] or tree_lines[roots.searchsorted(piece)]
            kept[last_lines.searchsorted(since) : block.trees.searchsorted(piece)] = False
            if self.rejected != since:
                yield block.closes_nothing(piece)
            self.rejected = since

    def _refuse_endless(self, block: BracketBlock) -> None:
        begin = block.closed_pieces
        words, nodes = block.words[block.words >= begin], int(np.count_nonzero(block.kinds[begin:] == NODE))
        if max(len(words), nodes // 4) > limits.SENTENCE_WORDS or len(self.open_tree) > limits.SENTENCE_BYTES:
            raise self.source.too_long(int(block.lines[words[0] if len(words) else begin]))


def without_brackets_as_words(data: bytes) -> bytes:
    """Hides the inner brackets of leaves such as `(-LRB- ()`."""
    text = np.frombuffer(data, np.uint8)
    brackets = (text[1:-1] == OPENING) | (text[1:-1] == CLOSING)
    if not ((text[:-2] == SPACE) & brackets & (text[2:] == CLOSING)).any():
        return data
    return _BRACKET_AS_WORD.sub(lambda found: b"(%s)" % found[0][1:-1].translate(_HIDDEN), data)

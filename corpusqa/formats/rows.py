"""Tab-separated lines as arrays of offsets, so that no Python runs per word."""

from collections.abc import Callable

import numpy as np
import pyarrow as pa

from corpusqa.formats.source import Block
from corpusqa.model import Column, Ints, Mask

TAB, NEWLINE = 9, 10


class Rows:
    def __init__(self, block: Block) -> None:
        self.data, self.line = block.data, block.line
        text = np.frombuffer(self.data, np.uint8)
        marks = np.flatnonzero(text <= NEWLINE)
        kinds = text[marks]
        if kinds.min() < TAB:
            marks, kinds = marks[kinds >= TAB], kinds[kinds >= TAB]
        last = np.flatnonzero(kinds == NEWLINE)
        self._marks = marks
        self._first = np.concatenate([[0], last[:-1] + 1])
        self.ends = marks[last]
        self.starts = np.concatenate([[0], self.ends[:-1] + 1])
        self.widths = last - self._first + 1
        self.initials = text[self.starts]

    def __len__(self) -> int:
        return len(self.starts)

    def begin_with(self, characters: bytes) -> Mask:
        table = np.zeros(256, np.bool_)
        table[list(characters)] = True
        return table[self.initials]

    def text(self, row: int) -> str:
        return self.data[self.starts[row] : self.ends[row]].decode()

    def whole(self, rows: Ints) -> Column[str]:
        return self.spans(self.starts[rows], self.ends[rows])

    def cells(self, rows: Ints, first: int, last: int | None = None) -> Column[str]:
        """One cell of each row, or the cells from `first` to `last` with their tabs."""
        at = self._first[rows]
        starts = self._marks[at + (first - 1)] + 1 if first else self.starts[rows]
        return self.spans(starts, self._marks[at + (first if last is None else last)])

    def spans(self, starts: Ints, ends: Ints) -> Column[str]:
        """Dictionary-encode ascending stretches of the block."""
        if not len(starts):
            return Column([], np.zeros(0, np.int32))
        # The gaps between the stretches are made nulls, so Arrow reads the block with no copy.
        offsets = np.empty(2 * len(starts), np.int32)
        offsets[::2], offsets[1::2] = starts, ends
        valid = b"\x55" * (len(offsets) // 8 + 1)
        buffers = [pa.py_buffer(buffer) for buffer in (valid, offsets, self.data)]
        encoded = pa.Array.from_buffers(pa.binary(), len(offsets) - 1, buffers).dictionary_encode()
        codes = np.frombuffer(encoded.indices.buffers()[1], np.int32, len(offsets) - 1)[::2].copy()
        return Column(_strings(encoded.dictionary), codes)

    def repaired(self, odd: Mask, repair: Callable[[str], str]) -> "Rows":
        """These rows with each odd one passed through `repair`. Line numbers stay."""
        rows = np.flatnonzero(odd)
        texts = self.whole(rows)
        mended = [repair(text) for text in texts.values]
        if mended == texts.values:
            return self
        lines = self.data.split(b"\n")
        for row, code in zip(rows.tolist(), texts.codes.tolist(), strict=True):
            lines[row] = mended[code].encode()
        return Rows(Block(b"\n".join(lines), self.line))


def _strings(array: pa.Array) -> list[str]:
    """Decode all values in one call, with zero bytes (which no input has) between them."""
    _, offsets, data = array.buffers()
    bounds = np.frombuffer(offsets, np.int32, len(array) + 1)
    joined = np.insert(np.frombuffer(data, np.uint8, bounds[-1]), bounds[1:-1], 0)
    return joined.tobytes().decode().split("\0")


def fit(line: str, width: int) -> str:
    """Mend stray tabs and spaces around a row, where only one reading gives `width` cells."""
    cells = line.strip(" ").split("\t")
    if not any(cell.strip() for cell in cells):
        return ""
    while len(cells) > width and not cells[-1].strip():
        cells.pop()
    filled = [cell for cell in cells if cell.strip()]
    return "\t".join(filled if len(filled) == width else cells)

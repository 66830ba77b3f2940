"""What the formats share in which a word's annotation is one stretch of text, found by the line that it begins on."""

import codecs
import re
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from corpusqa.core.model import NO_FEATURES, Ints
from corpusqa.exchange.export.change import CannotApply, Cell, Respelling, Spot
from corpusqa.formats.io.source import Source

Span = tuple[int, int]
_LINE_FEED, _RETURN = b"\n\r"
_BLOCK = 1 << 20  # It fits in the processor's cache.


class FileLines:
    """They are counted from 1 as the readers count them, whatever their ends."""

    def __init__(self, data: bytes) -> None:
        self.data, text = data, np.frombuffer(data, np.uint8)
        blocks = range(0, len(text) + 1, _BLOCK)
        breaks = np.concatenate([at + np.flatnonzero(text[at : at + _BLOCK] == _LINE_FEED) for at in blocks])
        if b"\r" in data:
            returns = np.flatnonzero(text == _RETURN)
            following, next_but_one = (text.take(returns + step, mode="clip") for step in (1, 2))
            in_break = (following == _LINE_FEED) | ((following == _RETURN) & (next_but_one == _LINE_FEED))
            breaks = np.union1d(breaks, returns[~in_break])
        self._bounds = np.concatenate([[-1], breaks, [len(data)]])

    def __len__(self) -> int:
        return len(self._bounds) - 1

    def span(self, number: int) -> Span:
        """Without its end, or a BOM."""
        start, end = self._bounds.item(number - 1) + 1, self._bounds.item(number)
        while end > start and self.data[end - 1] == _RETURN:
            end -= 1
        return start + 3 * self.data.startswith(codecs.BOM_UTF8, start), end

    def between(self, firsts: Ints, lasts: Ints) -> list[memoryview]:
        """Each run of lines, without the last line feed."""
        ends = zip((self._bounds[firsts - 1] + 1).tolist(), self._bounds[lasts].tolist(), strict=True)
        whole = memoryview(self.data)
        return [whole[start:end] for start, end in ends]

    def text(self, number: int) -> str:
        start, end = self.span(number)
        return self.data[start:end].decode()


class WordTexts:
    """A subclass rewrites a word's text. Words are counted from the file's first."""

    def __init__(self, data: bytes, source: Source, format: str, *, lines: Ints, numbers: Ints) -> None:
        """Each word has a line, and a number in its sentence from 0."""
        self.data, self.source, self.format = data, source, format
        self.file_lines, self.lines, self.numbers = FileLines(data), lines, numbers

    def spot(self, word: int, role: str, change: Respelling) -> Spot:
        return Spot(self.cell(word), lambda text: self.rewritten(text, role, change))

    def head_spot(self, word: int, head: int | None, number: int) -> Spot:
        """`head` is the new head among the file's words, or None for the root; `number` counts in the sentence."""
        raise lacking("head")

    def rewritten(self, text: str, role: str, change: Respelling) -> str:
        raise NotImplementedError

    def cell(self, word: int) -> Cell:
        start, end = self.stretch(word)
        return Cell(start, end, self.data[start:end].decode())

    def stretch(self, word: int) -> Span:
        return self.file_lines.span(self.lines.item(word))

    def among(self, spans: Sequence[Span], word: int) -> Span:
        """The word's own, given those of all that are alike on its line."""
        if self._ranks[word] >= len(spans):
            raise CannotApply("the word was not found on its line")
        return spans[self._ranks.item(word)]

    @property
    def alike(self) -> Ints:
        """Equal for the words that only their order in the file tells apart."""
        return self.lines

    @cached_property
    def _ranks(self) -> Ints:
        order = np.argsort(self.alike, kind="stable")
        ordered, ranks = self.alike[order], np.empty(len(order), np.int64)
        ranks[order] = np.arange(len(order)) - ordered.searchsorted(ordered)
        return ranks


def lacking(role: str) -> CannotApply:
    return CannotApply(f"the file has no place for this word's {role}")


def spliced(text: str, span: Span, new: str) -> str:
    return text[: span[0]] + new + text[span[1] :]


def respelt(text: str, span: Span, change: Respelling) -> str:
    return spliced(text, span, change(text[span[0] : span[1]]))


def row_cells(row: str) -> list[Span]:
    """Of a row whose columns are lined up with any number of tabs, or else of spaces."""
    pattern = r"[^\t ](?:[^\t]*[^\t ])?" if "\t" in row.strip() else r"\S+"
    return [found.span() for found in re.finditer(pattern, row)]


def with_items(text: str, spans: Sequence[Span], change: Respelling, after: int) -> str:
    """Change a value whose items stand apart, with other things between them. `after` is where the first may go."""
    old = [text[start:end] for start, end in spans]
    new = [item for item in change(" ".join(old)).split() if item != NO_FEATURES]
    kept = next((at for at, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]), None)
    kept = min(len(old), len(new)) if kept is None else kept
    # An item that takes another's place stays there, so that no tag between them has to move.
    places = [span for span in spans[kept:] if span[0] >= after][: len(new) - kept]
    end = max([after, *(span[1] for span in (*spans[:kept], *places))])
    edits = [((end, end), "".join(f" {item}" for item in new[kept + len(places) :]))]
    edits += zip(places, new[kept:], strict=False)
    edits += [((len(text[:start].rstrip(" ")), end), "") for start, end in spans[kept:] if (start, end) not in places]
    for span, item in sorted(edits, reverse=True):
        text = spliced(text, span, item)
    return text

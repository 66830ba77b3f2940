"""The words that a query looks at in one go: a chunk, with enough of its neighbours for matches that cross its ends."""

from collections.abc import Callable
from functools import cached_property
from itertools import islice, repeat
from typing import Any, NamedTuple, TypeVar

import numpy as np

from corpusqa.core.model import Column, Ints, Mask, ranges, starts_of
from corpusqa.formats.columns import join
from corpusqa.formats.numbering import positions_in
from corpusqa.store.corpus import metadata
from corpusqa.store.corpus.file import Chunk

T = TypeVar("T")
_NOWHERE = np.zeros(1, np.bool_)
_COUNTED_IN = {"words": "length", "nodes": "nodes"}


class ChunkPart(NamedTuple):
    """Some sentences of a chunk."""

    chunk: Chunk
    first: int
    last: int  # Exclusive.

    def cut(self, level: str, column: Any) -> Any:
        if self.last - self.first == self.chunk.sizes["sentences"]:
            return column
        start, stop = self.first, self.last
        if level in _COUNTED_IN:
            sizes = self.chunk.column("sentences", _COUNTED_IN[level])
            start, stop = sizes[:start].sum(), sizes[:stop].sum()
        return column.take(slice(start, stop)).compact() if isinstance(column, Column) else column[start:stop]


class Window:
    """Whole sentences. Positions count from its first word, and -1 is no word."""

    def __init__(self, chunk: Chunk, reach: int = 0) -> None:
        self.corpus, self.chunk = chunk.corpus, chunk
        earlier, later = _neighbours(chunk, -1, reach), _neighbours(chunk, 1, reach)
        self.parts = [*reversed(earlier), ChunkPart(chunk, 0, chunk.sizes["sentences"]), *later]
        self._kept: dict[object, Any] = {}
        self.lengths: Ints = self.column("sentences", "length")
        self.starts = starts_of(self.lengths)
        self.size = int(self.starts[-1])
        lead = int(self.starts[sum(part.last - part.first for part in earlier)])
        self.first_word = chunk.first_word - lead
        self.own = slice(lead, lead + chunk.sizes["words"])

    def kept(self, key: object, make: Callable[[], T]) -> T:
        if key not in self._kept:
            self._kept[key] = make()
        found: T = self._kept[key]
        return found

    def mask(self, condition: Callable[["Window"], Mask]) -> Mask:
        """For a condition that several rules share."""
        return self.kept(id(condition), lambda: (condition, condition(self)))[1]  # While it lives, its id is its own.

    def texts(self, level: str, of_chunk: Callable[[Chunk], Column[str]]) -> Column[str]:
        return Column.concat([part.cut(level, of_chunk(part.chunk)) for part in self.parts])

    def column(self, level: str, name: str) -> Any:
        cuts = (part.cut(level, part.chunk.column(level, name)) for part in self.parts)
        return self.kept((level, name), lambda: next(cuts) if len(self.parts) == 1 else join(list(cuts)))

    @cached_property
    def analyses(self) -> Ints:
        """In the type that numpy would otherwise convert them to at each use."""
        return np.asarray(self.column("words", "analysis"), np.intp)

    @cached_property
    def sentence_of(self) -> Ints:
        return np.repeat(np.arange(len(self.lengths)), self.lengths)

    def places(self, words: Ints) -> tuple[list[str], list[int]]:
        """The id of each word's sentence, or else its number in the corpus, and the word's own number in it."""
        sentences = self.sentence_of[words]
        given = self.column("sentences", "id").take(sentences).tolist()
        numbers = sentences + self.chunk.first_sentence - self.sentence_of[self.own.start] + 1
        ids = [id or str(number) for id, number in zip(given, numbers.tolist(), strict=True)]
        return ids, (words - self.starts[sentences] + 1).tolist()

    def files(self, words: Ints) -> list[str]:
        names = self.texts("sentences", lambda part: part.documents.map(lambda document: document.file))
        return names.take(self.sentence_of[words]).tolist()

    def beside(self, distance: int) -> Ints:
        """For each word, the one at this distance in the same sentence."""

        def find() -> Ints:
            others = self.numbers - 1 + distance
            return np.where(
                (others >= 0) & (others < self.lengths[self.sentence_of]), np.arange(self.size) + distance, -1
            )

        return self.kept(("beside", distance), find)

    @cached_property
    def numbers(self) -> Ints:
        """Each word's in its sentence, from 1."""
        return positions_in(self.lengths)

    @cached_property
    def given_heads(self) -> Ints:
        heads = self.column("words", "head")
        inside = (heads > 0) & (heads <= np.repeat(self.lengths, self.lengths))
        return np.where(inside, np.repeat(self.starts[:-1] - 1, self.lengths) + heads, -1)

    def parents(self, level: str) -> Ints:
        """The constituent directly above each of the words, or of the nodes."""
        nodes = self.column("sentences", "nodes")
        firsts = np.repeat(starts_of(nodes)[:-1], self.lengths if level == "words" else nodes)
        parents = self.column(level, "parent")
        return np.where(parents > 0, firsts + parents - 1, -1)


def _neighbours(chunk: Chunk, direction: int, words: int) -> list[ChunkPart]:
    parts = []
    while words > 0 and 0 <= chunk.id + direction < len(chunk.corpus.chunk_sizes):
        chunk = chunk.corpus.chunk(chunk.id + direction)
        lengths = chunk.column("sentences", "length")
        count = min(int(np.cumsum(lengths[::direction]).searchsorted(words)) + 1, len(lengths))
        first = 0 if direction > 0 else len(lengths) - count
        parts.append(ChunkPart(chunk, first, first + count))
        words -= chunk.sizes["words"]
    return parts


def chosen_words(chunk: Chunk, only: metadata.Only) -> Mask:
    """The words of a chunk's chosen sentences."""
    if not only:
        return np.ones(chunk.sizes["words"], np.bool_)
    return np.repeat(metadata.select_in(chunk, only), chunk.column("sentences", "length"))


def holds_at(mask: Mask, positions: Ints) -> Mask:
    """The mask's value at each position, and false at -1."""
    return np.concatenate([mask, _NOWHERE]).take(positions)


def followed(links: Ints, positions: Ints) -> Ints:
    """Where the links lead from each position. From -1 they lead to -1."""
    return np.append(links, -1).take(positions)


def marked(positions: Ints, size: int) -> Mask:
    mask = np.zeros(size + 1, np.bool_)
    mask[positions] = True
    return mask[:size]


def spans_of(column: Column[str], starts: Ints, ends: Ints) -> list[str]:
    """The values of each span of words, with spaces between."""
    values, lengths = iter(column.take(ranges(starts, ends - starts)).tolist()), (ends - starts).tolist()
    return list(map(" ".join, map(islice, repeat(values), lengths)))

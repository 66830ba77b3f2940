"""Reading all the judged layers of a sentence, or of a stretch of an overlong one."""

from itertools import pairwise
from typing import Any

import numpy as np

from corpusqa.core.model import CHOICE, Column, Ints, Mask, ranges, starts_of
from corpusqa.judging.grid import Grid
from corpusqa.judging.kinds.kind import Values
from corpusqa.judging.kinds.layer_topic import LayerTopic
from corpusqa.judging.kinds.sentence_parts import parts_of
from corpusqa.judging.kinds.topic import Topic
from corpusqa.store.corpus.file import Chunk, CorpusFile

LONGEST_WHOLE = 100  # In words. A longer sentence would be a long sitting, and weigh too much in every figure.
LONGEST_STRETCH = 50
ABOUT_STRETCHES = (
    f"Any sentence of over {LONGEST_WHOLE} words is cut into stretches of at most {LONGEST_STRETCH}, "
    "and each of those counts as a sentence."
)


def stretch_starts(lengths: Ints) -> Ints:
    """Where the stretches begin among sentences of these lengths, then where the last one ends."""
    lengths = lengths.astype(np.int64)
    pieces = np.where(lengths > LONGEST_WHOLE, -(-lengths // LONGEST_STRETCH), 1)
    starts, nth = starts_of(lengths), ranges(np.zeros_like(pieces), pieces)
    firsts = np.repeat(starts[:-1], pieces) + nth * np.repeat(lengths, pieces) // np.repeat(pieces, pieces)
    return np.append(firsts, starts[-1])


def words_of_stretches(corpus: CorpusFile, firsts: Ints) -> Ints:
    """The positions of all the words of the cases that begin at these."""
    starts = stretch_starts(np.diff(corpus.starts))
    return ranges(firsts, starts[starts.searchsorted(firsts) + 1] - firsts)


class WholeSentenceTopic(Topic):
    of_sentences = True

    def __init__(self, corpus: CorpusFile, layer: str) -> None:
        super().__init__(corpus, layer)
        self.parts = {name: LayerTopic(corpus, name) for name in parts_of(layer)}
        if np.diff(corpus.starts).max() > LONGEST_WHOLE:
            self.notes.append(ABOUT_STRETCHES)

    def judgeable(self, chunk: Chunk) -> Mask:
        first = np.zeros(chunk.sizes["words"], np.bool_)
        first[_starts(chunk)[:-1]] = True
        return first

    def words_in_cases(self, chunk: Chunk) -> dict[str, Ints]:
        """By layer, how many words of each of the chunk's cases have a value."""
        firsts = _starts(chunk)[:-1]
        return {
            name: np.add.reduceat(part.judgeable(chunk), firsts, dtype=np.int64) for name, part in self.parts.items()
        }

    def values(self, chunk: Chunk, words: Ints) -> list[Values]:
        starts, sentences = _starts(chunk), np.array(chunk.starts)
        at = starts.searchsorted(words)
        lengths = np.where(starts[at] == words, np.diff(starts, append=starts[-1])[at], 0)
        inside = ranges(words, lengths)
        numbers = (inside - sentences[sentences.searchsorted(inside, "right") - 1] + 1).tolist()
        columns = {name: part.values(chunk, inside) for name, part in self.parts.items()}
        bounds = starts_of(lengths).tolist()
        return [
            Grid({(numbers[row], name): own[row] for row in range(first, end) for name, own in columns.items()}).cells()
            for first, end in pairwise(bounds)
        ]

    def column(self) -> Column[Values]:
        """Each word's own values, in all the layers."""
        columns = [part.column().map(CHOICE.join) for part in self.parts.values()]
        joint = np.zeros(self.corpus.words, np.int64)
        for column in columns:
            _, firsts, joint = np.unique(
                joint * len(column.values) + column.codes, return_index=True, return_inverse=True
            )
        return Column(list(zip(*(column.take(firsts).tolist() for column in columns), strict=True)), joint)

    def word_facts(self, chunk: Chunk, word: int, offered: Values) -> list[dict[str, Any]]:
        """The `words` of the case that begins here."""
        grid, words = Grid.of(offered), []
        for in_chunk, number in enumerate(grid.words, start=word):
            analysis, layers = int(chunk.column("words", "analysis")[in_chunk]), {}
            for name, part in self.parts.items():
                fields = part.fields(analysis, grid.values[number, name])
                layers[name] = [fields["group"], *fields["rivals"]]
            words.append({"line": int(chunk.column("words", "line")[in_chunk]), "layers": layers})
        return words


def _starts(chunk: Chunk) -> Ints:
    return stretch_starts(chunk.column("sentences", "length"))

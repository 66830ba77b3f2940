"""Example lines for analyses."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from corpusqa.model import Ints, Mask
from corpusqa.store.corpus_file import CorpusFile

_REACH = 7


class Example(NamedTuple):
    left: str
    word: str
    right: str
    sentence: str
    file: str
    line: int


def first_words(corpus: CorpusFile, words: Mask | None) -> Ints:
    """Where each analysis first occurs among `words`."""
    first = np.zeros(len(corpus.lexicon), np.int64)
    positions = np.arange(corpus.words) if words is None else np.flatnonzero(words)
    first[corpus.analyses[positions][::-1]] = positions[::-1]
    return first


def examples_at(corpus: CorpusFile, positions: Iterable[int]) -> dict[int, Example]:
    found = {}
    for position in sorted(set(positions)):  # In order, so that each chunk is unpacked once.
        chunk, at, word = corpus.locate(position)
        sentence = chunk.sentence(at)
        line = int(chunk.column("words", "line")[position - chunk.first_word])
        found[position] = Example(*sentence.around(word, _REACH), sentence.id, sentence.file, line)
    return found

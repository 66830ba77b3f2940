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


def first_words(corpus: CorpusFile, analyses: Ints, words: Mask | None) -> dict[int, int]:
    """Where each of `analyses` first occurs among `words`."""
    wanted = np.zeros(len(corpus.lexicon), np.bool_)
    wanted[analyses] = True
    first: dict[int, int] = {}
    for chunk in corpus.chunks():
        ids = chunk.column("words", "analysis")
        hits = np.flatnonzero(wanted[ids] if words is None else wanted[ids] & words[chunk.first_word :][: len(ids)])
        found, at = np.unique(ids[hits], return_index=True)
        first |= zip(found.tolist(), (hits[at] + chunk.first_word).tolist(), strict=True)
        wanted[found] = False
        if not wanted.any():
            break
    return first


def examples_at(corpus: CorpusFile, positions: Iterable[int]) -> dict[int, Example]:
    found = {}
    for position in sorted(set(positions)):  # In order, so that each chunk is unpacked once.
        chunk, at, word = corpus.locate(position)
        sentence = chunk.sentence(at)
        line = int(chunk.column("words", "line")[position - chunk.first_word])
        found[position] = Example(*sentence.around(word, _REACH), sentence.id, sentence.file, line)
    return found

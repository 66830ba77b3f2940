"""Where words stand, as a user would look for them."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.store.corpus.file import CorpusFile


class WordAddress(NamedTuple):
    file: str
    line: int
    sentence: str
    word: int  # From 1.
    form: str


def word_places(corpus: CorpusFile, positions: Iterable[int]) -> dict[int, WordAddress]:
    places: dict[int, WordAddress] = {}
    for chunk, words in corpus.in_chunks(positions):
        starts = np.array(chunk.starts)
        sentences = starts.searchsorted(words, "right") - 1
        given = zip(chunk.column("sentences", "id").take(sentences).tolist(), sentences.tolist(), strict=True)
        columns = (
            [document.file for document in chunk.documents.take(sentences).tolist()],
            chunk.column("words", "line")[words].tolist(),
            [id or chunk.sentence_id(at) for id, at in given],
            (words - starts[sentences] + 1).tolist(),
            corpus.spelling("form").take(chunk.column("words", "analysis")[words]).tolist(),
        )
        places.update(zip((words + chunk.first_word).tolist(), map(WordAddress, *columns), strict=True))
    return places


def position_of(corpus: CorpusFile, sentence: str, word: int) -> int:
    """Of a word that is named by its sentence's id, and its number from 1."""
    found = [
        range(chunk.first_word + chunk.starts[at], chunk.first_word + chunk.starts[at + 1])
        for chunk in corpus.chunks()
        for at, id in enumerate(chunk.column("sentences", "id").tolist())
        if (id or str(chunk.first_sentence + at + 1)) == sentence
    ]
    if not found:
        raise CorpusqaError(f"No sentence has the id '{sentence}'.", "Give it as `corpusqa find` shows it.")
    if len(found) > 1:
        hint = "Edit the word on the review page, or give the sentences ids of their own."
        raise CorpusqaError(f"{len(found)} sentences have the id '{sentence}'.", hint)
    if not 0 < word <= len(found[0]):
        raise CorpusqaError(f"Sentence {sentence} has no word {word}.", f"Count from 1 to {len(found[0])}.")
    return found[0][word - 1]

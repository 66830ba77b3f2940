"""Sets a query's hits in their context."""

from typing import NamedTuple

import numpy as np

from corpusqa.query.search import Query
from corpusqa.query.window import spans_of
from corpusqa.store.corpus.file import Chunk


class Line(NamedTuple):
    """One hit. The sentence, the word (from 1) and the line are those of its target."""

    file: str
    line: int
    sentence: str
    word: int
    left: str
    match: str
    right: str
    target: str


def lines_in(chunk: Chunk, query: Query, context: int, most: int | None = None) -> list[Line]:
    window = query.window(chunk)
    starts, ends, targets = query.hits_in(window).take(slice(most))
    if not len(starts):
        return []
    forms = chunk.corpus.lexicon.columns["form"].take(window.column("words", "analysis"))
    first = np.maximum(starts - context, window.starts[window.sentence_of[starts]])
    last = np.minimum(ends + context, window.starts[window.sentence_of[ends - 1] + 1])
    cells = zip(
        window.files(targets),
        window.column("words", "line")[targets].tolist(),
        *window.places(targets),
        *(spans_of(forms, *span) for span in ((first, starts), (starts, ends), (ends, last))),
        forms.take(targets).tolist(),
        strict=True,
    )
    return list(map(Line._make, cells))

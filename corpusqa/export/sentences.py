"""A corpus sentence by sentence, with its words as rows, for the writers."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from corpusqa.model import Document, Mask
from corpusqa.store.corpus_file import Chunk, CorpusFile

_BREAKS = str.maketrans("\t\n\r", "   ")


class Passage(NamedTuple):
    chunk: Chunk
    at: int  # The sentence's place in its chunk.
    id: str
    comments: str
    document: Document
    opens_document: bool
    words: list[tuple[str, ...]]


def one_line(text: str) -> str:
    return text.translate(_BREAKS)


def passages(corpus: CorpusFile, chosen: Mask, layers: Sequence[str]) -> Iterator[Passage]:
    """Each chosen sentence, with one value per word for each of `layers`."""
    last = None
    for chunk in corpus.chunks():
        rows = list(zip(*(_cells(chunk, layer) for layer in layers), strict=True))
        comments, documents = (chunk.column("sentences", name).tolist() for name in ("comments", "document"))
        for at, (start, end) in enumerate(pairwise(chunk.starts)):
            if chosen[chunk.first_sentence + at]:
                document, opens = corpus.documents[documents[at]], documents[at] != last
                yield Passage(
                    chunk, at, one_line(chunk.sentence_id(at)), comments[at], document, opens, rows[start:end]
                )
                last = documents[at]


def _cells(chunk: Chunk, layer: str) -> list[str]:
    cells = chunk.layer(layer).tolist()
    text = "".join(cells)
    return list(map(one_line, cells)) if "\t" in text or "\n" in text or "\r" in text else cells


def column_layers(corpus: CorpusFile) -> list[str]:
    """The layers for a format whose columns can be anything."""
    return ["form", *sorted(corpus.layers, key=lambda layer: layer != "lemma")]

"""A change to a corpus's file, and the stretch of the file that it goes into."""

from collections.abc import Callable
from typing import NamedTuple

from corpusqa.store.corpus.file import CorpusFile

Respelling = Callable[[str], str]  # From a text as the file has it to the corrected text.
BRACKETS = "brackets"  # A change of this layer is at a sentence's first word, and lists all of its brackets.
_TAGS = ("pos", "tag", "morph")


class Change(NamedTuple):
    position: int  # The word's place in the corpus, from 0.
    layer: str
    value: str


class CannotApply(Exception):
    """Why one correction is left out."""


class Cell(NamedTuple):
    """A stretch of the file, as UTF-8."""

    start: int
    end: int
    text: str  # Without the format's escapes.
    write: Respelling = str  # Puts them back.


class Spot(NamedTuple):
    """Where one layer of one word is written."""

    cell: Cell
    change: Respelling


def home_of(corpus: CorpusFile, layer: str) -> str:
    """The field that a layer is written in. A scheme derives the PoS and features from a lone tag."""
    if layer == "morph" and not corpus.scheme.morph_in_tag:
        return layer
    if layer in _TAGS and layer not in corpus.given:
        return "tag" if "tag" in corpus.given else "pos"
    return layer

"""The words of a corpus as columns, with their places in its text."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from corpusqa.anchors import bare
from corpusqa.compare.differences import constant
from corpusqa.compare.forest import ranges
from corpusqa.model import ANALYSIS_FIELDS, NO_HEAD, Column, Ints, Mask, starts_of
from corpusqa.store.corpus_file import CorpusFile

ROOT, UNATTACHED, NOWHERE = -1, -2, -3  # In place of a head's number. The last lies outside its sentence.


class Named(NamedTuple):
    """A corpus, as a comparison calls it."""

    name: str
    file: CorpusFile
    encoding: str | None = None


class Tokens(NamedTuple):
    """What is written, in the text without its spaces."""

    text: str
    offsets: Ints  # Each token's first character, then the length of the text.
    words: Ints  # Each token's first word, then the number of words.
    contracted: Mask


@dataclass(frozen=True)
class Words:
    corpus: CorpusFile
    sentences: Ints  # Those of the corpus that take part, in the order in which they do.
    rows: Ints | slice  # Their words.
    starts: Ints
    as_written: bool = False  # Leave out the tags and features that the scheme derives from another column.

    @staticmethod
    def of(corpus: CorpusFile, as_written: bool = False) -> Words:
        return Words(corpus, np.arange(corpus.sentences), slice(None), corpus.starts, as_written)

    def take(self, sentences: Ints) -> Words:
        chosen = self.sentences[sentences]
        lengths = np.diff(self.corpus.starts)[chosen]
        rows = ranges(self.corpus.starts[chosen], lengths)
        return Words(self.corpus, chosen, rows, starts_of(lengths), self.as_written)

    def __len__(self) -> int:
        return int(self.starts[-1])

    def layer(self, name: str) -> Column[str]:
        if self.as_written and name in ANALYSIS_FIELDS and name not in self.corpus.given:
            return constant("", len(self))
        return self.corpus.layer(name).take(self.rows)

    @cached_property
    def forms(self) -> Column[str]:
        return self.corpus.layer("form").take(self.rows)

    @cached_property
    def sentence_of_word(self) -> Ints:
        return np.repeat(np.arange(len(self.sentences)), np.diff(self.starts))

    @cached_property
    def heads(self) -> Ints:
        """As numbers of words here."""
        heads, sentences = self.corpus.column("words", "head")[self.rows], self.sentence_of_word
        special = [heads == 0, heads == NO_HEAD, heads > np.diff(self.starts)[sentences]]
        return np.select(special, [ROOT, UNATTACHED, NOWHERE], self.starts[sentences] + heads - 1)

    @cached_property
    def tokens(self) -> Tokens:
        lengths = self.corpus.column("words", "token_length")[self.rows]
        firsts = np.flatnonzero(lengths)
        written = np.ones(len(self), np.bool_)
        written[ranges(firsts + 1, lengths[firsts] - 1)] = False
        contractions = self.corpus.column("words", "token_form").take(self.rows)
        codes = np.where(lengths > 0, contractions.codes + len(self.forms.values), self.forms.codes)[written]
        forms = Column([bare(form) or "_" for form in self.forms.values + contractions.values], codes)
        words = np.append(np.flatnonzero(written), len(self))
        return Tokens("".join(forms.tolist()), starts_of(forms.numbers(len)), words, lengths[written] > 0)

    @cached_property
    def token_of_word(self) -> Ints:
        return np.repeat(np.arange(len(self.tokens.contracted)), np.diff(self.tokens.words))

    @cached_property
    def sentence_offsets(self) -> Ints:
        """Each sentence's first character, then the length of the text."""
        return self.tokens.offsets[np.searchsorted(self.tokens.words, self.starts)]

    @cached_property
    def ids(self) -> Column[str]:
        ids: Column[str] = self.corpus.column("sentences", "id")
        return ids.take(self.sentences)

    def id_of(self, sentence: int) -> str:
        return self.ids[sentence] or str(self.sentences[sentence] + 1)

    def forms_of(self, sentence: int) -> list[str]:
        return self.forms.take(slice(*self.starts[sentence : sentence + 2].tolist())).tolist()


def place_of(corpus: CorpusFile, word: int) -> tuple[str, int]:
    """A word's file and line."""
    chunk, sentence, _ = corpus.locate(word)
    document = corpus.document(int(chunk.column("sentences", "document")[sentence]))
    return document.file, int(chunk.column("words", "line")[word - chunk.first_word])

"""Finds a case's word in another corpus: a gold file, or a new version."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from corpusqa.align.alignment import Alignment
from corpusqa.align.blocks import AlignedWords
from corpusqa.align.text_index import TextIndex
from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Ints
from corpusqa.judging.concepts import Case
from corpusqa.judging.question import Question
from corpusqa.schemes.scheme import recognise
from corpusqa.store.corpus.file import CorpusFile
from corpusqa.store.workspace import LoadedCorpus


class SentenceMatch(NamedTuple):
    """The sentence of the other corpus in which a case's word stands."""

    sentence: str  # Its id.
    start: int  # The position of its first word.
    twins: dict[int, int]  # For each word number in the case's sentence, that of the same word here.
    beyond: frozenset[int]  # The numbers of its words that the case's corpus has in another sentence.
    is_whole: bool  # Whether the two sentences begin and end alike.

    def position(self, case: Case) -> int | None:
        """None if the text is divided into words in another way."""
        return self.start + self.twins[case.word] - 1 if case.word in self.twins else None


def _tagset(corpus: CorpusFile, layer: str) -> str:
    """Where a corpus has both, its scheme describes the PoS and not the full tag."""
    if layer != "tag" or "tag" not in corpus.layers:
        return corpus.scheme.title
    scheme = recognise(corpus.lexicon.columns["tag"].totals(corpus.lexicon.counts))
    return scheme.title if scheme else "unknown"


def check_schemes(question: Question, own: LoadedCorpus, other: LoadedCorpus, *, hint: str) -> None:
    """Across two schemes, a difference is a matter of convention, and no error."""
    kind = question.kind
    if kind.depends_on_tagset:
        ours, theirs = _tagset(own.file, kind.layer), _tagset(other.file, kind.layer)
        if ours != theirs and "unknown" not in (ours, theirs):
            raise CorpusqaError(f"{other.name} is tagged in {theirs}, but the sample in {ours}.", hint)
    is_syntax = kind.depends_on_relations
    if kind.is_about_query:
        from corpusqa.query.search import Query

        is_syntax = Query(question.where, own.file).reads_syntax
    if is_syntax and own.file.relations_clash(other.file):
        schemes = f"{other.file.relations_title} against {own.file.relations_title}"
        raise CorpusqaError(f"{other.name} follows another scheme of relations than the sample ({schemes}).", hint)


def aligned(old: LoadedCorpus, new: LoadedCorpus) -> Alignment:
    return Alignment(old.kept(_text_index), new.kept(_text_index))


def _text_index(corpus: LoadedCorpus) -> TextIndex:
    return TextIndex(corpus.file)


def sentence_of(case: Case, corpus: CorpusFile) -> int:
    return int(corpus.starts.searchsorted(case.position, "right")) - 1


def matches(cases: Sequence[Case], alignment: Alignment) -> dict[int, SentenceMatch]:
    """By case number, for the cases whose text the other corpus has."""
    return {number: match for words, own in cases_in(cases, alignment) for number, match in _matches_in(words, own)}


def cases_in(cases: Sequence[Case], alignment: Alignment) -> Iterator[tuple[AlignedWords, list[Case]]]:
    """A stretch of text at a time: the words of both corpora, and the cases that lie among them."""
    ordered = sorted(cases, key=lambda case: case.position)
    positions = np.array([case.position for case in ordered])
    for words in alignment.around(alignment.old.corpus.starts.searchsorted(positions, "right") - 1):
        yield words, [ordered[at] for at in np.flatnonzero(np.isin(positions, words.old.positions)).tolist()]


def _matches_in(words: AlignedWords, cases: Sequence[Case]) -> Iterator[tuple[int, SentenceMatch]]:
    old, new, partners = words.old, words.new, words.partners
    back, homes, made = words.partners_of_new(), words.homes(), {}
    for case in cases:
        word = int(old.positions.searchsorted(case.position))
        own = int(old.sentence_of_word[word])
        # A word that is divided in another way has no partner, but its sentence still has a place.
        near = int(partners[word]) if partners[word] >= 0 else min(int(homes.searchsorted(own)), len(new) - 1)
        key = own, int(new.sentence_of_word[near])
        if key not in made:
            made[key] = _match(words, back, *key)
        yield case.number, made[key]


def _match(words: AlignedWords, back: Ints, own: int, other: int) -> SentenceMatch:
    """`own` and `other` are sentences of the two sides, and `back` has the partner of each new word."""
    (first, end), (new_first, new_end) = (
        words.old.starts[own : own + 2].tolist(),
        words.new.starts[other : other + 2].tolist(),
    )
    partners = dict(enumerate(back[new_first:new_end].tolist(), start=1))
    return SentenceMatch(
        sentence=words.new.chunk.sentence_id(other),
        start=int(words.new.positions[new_first]),
        twins={word - first + 1: number for number, word in partners.items() if first <= word < end},
        beyond=frozenset(number for number, word in partners.items() if word >= 0 and not first <= word < end),
        is_whole=words.is_whole(own),
    )

"""Suspects from repeated sentences: where two copies are annotated differently, one of them is probably wrong."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from corpusqa.ambiguity.repeats import Conflicts, repeats
from corpusqa.core.model import Floats, Ints
from corpusqa.store.corpus import metadata
from corpusqa.store.corpus.file import CorpusFile
from corpusqa.store.corpus.trees import tree_columns_in
from corpusqa.suspects.model.evidence import Evidence
from corpusqa.suspects.model.passage import Passage
from corpusqa.suspects.search import wording
from corpusqa.suspects.search.brackets import LAYER, UNBRACKETED
from corpusqa.suspects.search.candidates import Candidate, Search, judgeable

# In 14 treebanks, later releases corrected a third of these values, whatever the model thought of them.
_AT_LEAST, _ADDED = -1.0, 1.0  # Log odds.
_CALM = -9.0  # The log odds of a word that the model does not doubt at all.
_MAJORITY = 2.0  # How much the number of copies weighs against the model's doubts.
_MOST_WORDS = 100_000  # In one layer. A corpus with more conflicts than that has the first ones looked at.


class _RepeatedText(NamedTuple):
    """The copies of one sentence, by their first words. Those in one list are annotated alike."""

    variants: list[list[int]]
    length: int

    def reason(self, usual: list[int], *, suggested: str, given: str) -> str:
        total = sum(map(len, self.variants))
        if total == 2:
            return f"This sentence occurs twice. Here the other copy has {suggested}, and this one has {given}."
        others = "1 has" if len(usual) == 1 else f"{len(usual):,} have"
        return f"Of the {total:,} copies of this sentence, {others} {suggested} here, and this one has {given}."


def conflicting(corpus: CorpusFile, layers: list[str], search: Search | None, only: metadata.Only) -> list[Candidate]:
    """The values in which a copy differs from the likeliest one. They have their reasons."""
    found: list[Candidate] = []
    conflicts = repeats(corpus, {}).conflicts
    for layer in filter(conflicts.__contains__, layers):
        texts = _texts(corpus, conflicts[layer])
        if layer == LAYER:
            found += (candidate for text in texts for candidate in _in_brackets(corpus, text))
        elif search and texts:
            found += _in_words(corpus, texts, search, layer)
    if not only or not found:
        return found
    chosen = metadata.select(corpus, only)
    return [candidate for candidate in found if chosen[corpus.starts.searchsorted(candidate.position, "right") - 1]]


def _texts(corpus: CorpusFile, conflicts: Conflicts) -> list[_RepeatedText]:
    (sentences, texts), annotations = conflicts
    firsts = corpus.starts[sentences]
    lengths = corpus.starts[sentences + 1] - firsts
    _, earliest, numbers = np.unique(texts, return_index=True, return_inverse=True)
    order = np.argsort(earliest[numbers], kind="stable")
    beyond = texts[order][np.cumsum(lengths[order]) > _MOST_WORDS]
    found: defaultdict[tuple[int, int], defaultdict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for row in np.flatnonzero(~np.isin(texts, beyond)).tolist():
        found[int(texts[row]), int(lengths[row])][int(annotations[row])].append(int(firsts[row]))
    return [_RepeatedText(list(variants.values()), length) for (_, length), variants in found.items()]


def _in_words(corpus: CorpusFile, texts: list[_RepeatedText], search: Search, layer: str) -> Iterator[Candidate]:
    passage = Passage.around(corpus, np.array([first for text in texts for own in text.variants for first in own]))
    odds = np.maximum(search.odds(Evidence(search.model, passage), layer), _CALM)
    codes = passage.numbered_heads if layer == "head" else passage.column(layer).codes
    has_value = judgeable(passage, layer)
    for text in texts:
        # For each variant, a row of words for each copy.
        words = [passage.positions.searchsorted(own)[:, None] + np.arange(text.length) for own in text.variants]
        best = _likeliest(words, codes, odds)
        usual = words[best][0]
        for rows in words:
            for at in np.flatnonzero((codes[rows[0]] != codes[usual]) & has_value[rows[0]] & has_value[usual]).tolist():
                (given, as_given), (suggested, as_suggested) = (
                    _value(passage, layer, int(word)) for word in (rows[0, at], usual[at])
                )
                reason = text.reason(text.variants[best], suggested=as_suggested, given=as_given)
                for word in rows[:, at].tolist():
                    yield Candidate(
                        odds=round(float(np.logaddexp(odds[word] + _ADDED, _AT_LEAST)), 4),
                        position=int(passage.positions[word]),
                        layer=layer,
                        given=given,
                        suggested=suggested,
                        reason=reason,
                        contrasts=((text.variants[best][0] + at, 1),),
                    )


def _likeliest(words: Sequence[Ints], codes: Ints, odds: Floats) -> int:
    """One variant is chosen for the whole sentence, so that its heads make a tree."""
    values = codes[np.array([rows[0] for rows in words])]
    disputed = (values != values[0]).any(axis=0)
    return int(np.argmax([_MAJORITY * np.log(len(rows)) - odds[rows[:, disputed]].mean() for rows in words]))


def _value(passage: Passage, layer: str, word: int) -> tuple[str, str]:
    """As the corpus has it, and as a reason says it."""
    if layer == "head":
        return str(passage.numbered_heads[word]), wording.head_of(passage, word, int(passage.heads[word]), "written")
    value = passage.column(layer)[word]
    return value, wording.label(layer, value)


def _in_brackets(corpus: CorpusFile, text: _RepeatedText) -> Iterator[Candidate]:
    """Against the commonest variant, and of equally common ones the first. A copy's shortest difference is listed."""
    usual = max(text.variants, key=len)
    theirs = _brackets_at(corpus, usual[0])
    for own in text.variants:
        ours = _brackets_at(corpus, own[0])
        if ours == theirs:
            continue
        length, at, _ = min(ours ^ theirs)
        given, suggested = (
            min((label for *span, label in extra if span == [length, at]), default=UNBRACKETED)
            for extra in (ours - theirs, theirs - ours)
        )
        reason = text.reason(usual, suggested=suggested, given=given)
        for first in own:
            yield Candidate(
                _AT_LEAST,
                first + at,
                LAYER,
                given=given,
                suggested=suggested,
                length=length,
                reason=reason,
                contrasts=((usual[0] + at, length),),
            )


def _brackets_at(corpus: CorpusFile, position: int) -> set[tuple[int, int, str]]:
    """The length, first word and label of each constituent of a sentence."""
    chunk, sentence, _ = corpus.locate(position)
    firsts, ends, labels = tree_columns_in(chunk).take(np.array([sentence])).spans
    return set(zip((ends - firsts).tolist(), firsts.tolist(), labels.tolist(), strict=True))

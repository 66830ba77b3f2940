"""Counts the words that a question about two annotations is about."""

from collections import Counter
from functools import partial
from typing import cast

import numpy as np

from corpusqa.core.grouping import subset
from corpusqa.core.model import Column, Ints
from corpusqa.judging.kinds.registry import Topics
from corpusqa.judging.pairs.pair_topic import PairTopic
from corpusqa.judging.pairs.scope import ComparedWords
from corpusqa.judging.question import Question
from corpusqa.judging.sampling.selection import WordSelection
from corpusqa.store.corpus import metadata
from corpusqa.store.corpus.file import Chunk
from corpusqa.store.workspace import LoadedCorpus


def scope_of(
    corpus: LoadedCorpus, question: Question, only: metadata.Only | None = None, split: str | None = None
) -> ComparedWords:
    """`only` and `split` are those of a score, as the corpus spells them."""
    selection = WordSelection(question, corpus.kept(Topics))
    compared, positions, parts = Counter[str](), [], []
    for totals, differing, own_parts in corpus.file.each_chunk(partial(_count_in, selection, only or {}, split)):
        compared.update(totals)
        positions.append(differing)
        parts.append(own_parts)
    found = cast(PairTopic, selection.topic).differences
    rows = found.positions.searchsorted(np.concatenate(positions))
    return ComparedWords(
        names=_told_apart(corpus, corpus.audit.corpus_at(*question.against)),
        compared=dict(compared),
        positions=found.positions[rows],
        strata=found.strata[rows],
        changes=subset(found.changes, rows),
        parts=Column.concat(parts),
    )


def _told_apart(ours: LoadedCorpus, theirs: LoadedCorpus) -> tuple[str, str]:
    """By their folders if the files have one name, and by their versions if they are one file."""
    from corpusqa.compare.runs import corpus_names

    own, other = corpus_names(ours.audit, [ours, theirs])
    if own == other:
        return f"{own} ({ours.version[:8]})", f"{other} ({theirs.version[:8]})"
    return own, other


def _count_in(
    selection: WordSelection, only: metadata.Only, split: str | None, chunk: Chunk
) -> tuple[dict[str, int], Ints, Column[str]]:
    sentences = np.repeat(np.arange(chunk.sizes["sentences"]), chunk.column("sentences", "length"))
    compared = selection.allowed(chunk) & selection.wanted(chunk) & metadata.select_in(chunk, only)[sentences]
    parts = metadata.column_in(chunk, split).take(sentences) if split else Column([""], np.zeros_like(sentences))
    differing = np.flatnonzero(compared & selection.topic.units(chunk))
    return parts.totals(compared.astype(np.int64)), differing + chunk.first_word, subset(parts, differing)

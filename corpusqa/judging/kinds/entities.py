"""A sentence's named entities, from a column of tags such as B-PER, I-PER and O."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Column, Ints
from corpusqa.formats.values import excerpt
from corpusqa.judging.arcs import Arc, as_values
from corpusqa.judging.kinds.kind import Values
from corpusqa.judging.kinds.sets import SentenceTopic, SpanKind
from corpusqa.judging.kinds.topic import Band, Classifier, Targets, Topic
from corpusqa.judging.strata import Role
from corpusqa.store.corpus.file import Chunk, CorpusFile

TAG = re.compile(r"([BIESLU])(?:[-_](\S+))?", re.IGNORECASE)  # Also BIOES and BILOU.
IN_MISC = re.compile(r"(?:^|\|)(?:NER|NE)=([^|]*)", re.IGNORECASE)
_OUTSIDE = ("O", "o", "0", "_", "-", "")
_USUAL_NAME = re.compile(r"(.*_)?(ner|ne|ent|entity|entities)(_.*)?|nertags?|netags?")


class _EntityTag(NamedTuple):
    place: str  # Its letter.
    label: str  # Empty outside an entity.


def tags_in(chunk: Chunk, column: str) -> Column[str]:
    values = chunk.spelt(column)
    return values.map(lambda misc: found[1] if (found := IN_MISC.search(misc)) else "") if column == "misc" else values


def _parsed(tag: str) -> _EntityTag:
    found = TAG.fullmatch(tag)
    return _EntityTag(found[1].upper(), found[2] or "entity") if found else _EntityTag("O", "")


def _spans(tags: Sequence[_EntityTag]) -> Iterator[Arc]:
    """As the CoNLL shared tasks count them: an I that continues nothing begins an entity too."""
    first, label, is_open = 0, "", False
    for number, tag in enumerate([*tags, _EntityTag("O", "")], start=1):
        if not (is_open and tag.label == label and tag.place in "IEL"):
            if label:
                yield Arc(first, number - 1, label)
            first, label = number, tag.label
        is_open = tag.place in "BI"


def spans_of(tags: Sequence[str]) -> Iterator[Arc]:
    """Of one sentence."""
    return _spans(list(map(_parsed, tags)))


def _tag_columns(corpus: CorpusFile) -> list[str]:
    """Those that mostly have such tags, and have an entity."""
    columns = []
    for column in (layer for layer in corpus.layers if layer not in ("lemma", "morph", "head")):
        for chunk in corpus.chunks():
            tags = tags_in(chunk, column)
            if tags.where(lambda tag: tag in _OUTSIDE or TAG.fullmatch(tag)).mean() < 0.9:
                break
            if any(map(TAG.fullmatch, tags.values)):
                columns.append(column)
                break
    return columns


class EntityTopic(SentenceTopic):
    bands = (Band("with none", None, Role.NO_ARCS), Band("with some", None, Role.SOME_ARCS))

    def __init__(self, corpus: CorpusFile, layer: str, column: str) -> None:
        super().__init__(corpus, layer)
        self.source, self._counts = column, Counter[str]()
        self.notes = [f"The entities are those of the column {column}."]
        for chunk in corpus.chunks():
            tags = tags_in(chunk, column)
            for word in np.flatnonzero(tags.where(lambda tag: tag not in _OUTSIDE and not TAG.fullmatch(tag)))[:1]:
                file = chunk.sentence(corpus.locate(chunk.first_word + word)[1]).file
                cause = f"{file}:{chunk.column('words', 'line')[word]}: {excerpt(tags[word])} is not an entity's tag."
                raise CorpusqaError(cause, "Write it as B-PER, I-PER or O.")
            self._counts.update(tags.map(lambda tag: _parsed(tag).label).totals(np.ones(len(tags), np.int8)))

    @property
    def labels(self) -> list[str]:
        return [label for label, _ in self._counts.most_common() if label]

    @property
    def classifier(self) -> Classifier:
        return self._has_entity

    def _has_entity(self, chunk: Chunk) -> Ints:
        inside = tags_in(chunk, self.source).where(TAG.fullmatch)
        return np.repeat(np.logical_or.reduceat(inside, chunk.starts[:-1]), np.diff(chunk.starts)).astype(np.int8)

    def values(self, chunk: Chunk, words: Ints) -> list[Values]:
        tags = tags_in(chunk, self.source).map(_parsed)
        ends = dict(zip(chunk.starts, chunk.starts[1:], strict=False))
        return [
            as_values(_spans(tags.take(slice(word, ends[word])).tolist())) if word in ends else ()
            for word in words.tolist()
        ]


class Entities(SpanKind):
    """The layer `entities.chunk` has the spans of the column `chunk`."""

    name, other_names = "entities", ("entity", "named_entities")

    @classmethod
    def layers_in(cls, corpus: CorpusFile) -> list[str]:
        return [cls.name] if _tag_columns(corpus) else []

    @classmethod
    def layer_named(cls, corpus: CorpusFile, typed: str) -> str | None:
        name, dot, column = typed.partition(".")
        return f"{cls.name}{dot}{column.lower()}" if super().layer_named(corpus, name) else None

    def topic(self, corpus: CorpusFile, hits: Callable[[], Targets]) -> Topic:
        columns, wanted = _tag_columns(corpus), self.layer.partition(".")[2]
        if not columns:
            hint = "They need a column of tags such as B-PER, I-PER and O. Name the file's columns with --columns."
            raise CorpusqaError("This corpus has no named entities.", hint)
        fitting = [column for column in columns if column == wanted]
        if not wanted:
            fitting = list(filter(_USUAL_NAME.fullmatch, columns)) or columns
        if len(fitting) != 1:
            layers = " or ".join(f"{self.name}.{column}" for column in columns)
            raise CorpusqaError("It is not clear which column has the entities.", f"Give the layer as {layers}.")
        return EntityTopic(corpus, self.layer, fitting[0])

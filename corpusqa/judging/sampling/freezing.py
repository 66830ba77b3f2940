"""Makes cases of words, with all that is needed to show them when the corpus has changed or gone."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from corpusqa.core.anchors import Anchor, anchors_in
from corpusqa.core.model import Sentence
from corpusqa.formats.values import Memo
from corpusqa.judging.concepts import Case
from corpusqa.judging.kinds.sentence_topic import WholeSentenceTopic
from corpusqa.judging.kinds.topic import Topic
from corpusqa.store.corpus import metadata
from corpusqa.store.corpus.file import Chunk


class _SharedSentence(NamedTuple):
    context: Sentence
    anchors: list[Anchor]
    metadata: dict[str, str]


def frozen(topic: Topic, drawn: Sequence[tuple[int, int]]) -> list[Case]:
    """`drawn` has the position and stratum of each word."""
    strata, cases = dict(drawn), {}
    for chunk, words, offered in topic.in_order(list(strata)):
        sentences = Memo(partial(_shared_sentence, chunk))
        for in_chunk, values in zip(words.tolist(), offered, strict=True):
            position = chunk.first_word + in_chunk
            _, at, word = topic.corpus.locate(position)
            cases[position] = Case(
                position=position,
                stratum=strata[position],
                anchor=sentences[at].anchors[word],
                context=sentences[at].context,
                metadata=sentences[at].metadata,
                word=word + 1,
                line=int(chunk.column("words", "line")[in_chunk]),
                offered=values,
                analysis={} if topic.of_sentences else _other_layers(chunk, in_chunk, topic.layer),
                words=topic.word_facts(chunk, in_chunk, values) if isinstance(topic, WholeSentenceTopic) else (),
                **topic.fields(int(chunk.column("words", "analysis")[in_chunk]), values),
            )
    return topic.finished([cases[position] for position in strata])


def _shared_sentence(chunk: Chunk, at: int) -> _SharedSentence:
    sentence = chunk.sentence(at)
    return _SharedSentence(sentence, anchors_in(sentence), metadata.of_sentence(chunk, at))


def _other_layers(chunk: Chunk, word: int, judged: str) -> dict[str, str]:
    analysis = np.array([chunk.column("words", "analysis")[word]])
    values = {name: chunk.corpus.spelling(name).take(analysis)[0] for name in ("lemma", "pos", "morph")}
    values["function"] = chunk.column("words", "function")[word]
    return {name: value for name, value in values.items() if value and name != judged}

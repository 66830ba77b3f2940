"""What is particular to drawing whole sentences."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import cast

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.judging.kinds.registry import kind_named
from corpusqa.judging.kinds.sentence_parts import USUAL_LAYERS, joint_layer
from corpusqa.judging.kinds.sentence_topic import WholeSentenceTopic
from corpusqa.judging.kinds.sentences import WholeSentence
from corpusqa.judging.question import Question
from corpusqa.judging.sampling.selection import WordSelection
from corpusqa.judging.strata import Stratum
from corpusqa.store.corpus.file import Chunk, CorpusFile

UNITS = ("word", "sentence")
_APPLICABLE = ("layer", "design", "only", "where", "sought")
_OPTIONS = {"forms": "form", "labels": "label"}  # Where an option and its setting differ in name.


def about_sentences(corpus: CorpusFile, named: Sequence[str], asked: Question) -> Question:
    """Without `named` layers, those of CoNLL's that the corpus has."""
    refused = [name for name, value in asked.settings.items() if value and name not in _APPLICABLE]
    if refused or asked.over_types:
        option = _OPTIONS.get(refused[0], refused[0]) if refused else "design types"
        hint = "Leave it out, or draw single words. To keep to the sentences that have certain words, give --where."
        raise CorpusqaError(f"--{option} picks words, and --unit sentence takes every word of a sentence.", hint)
    layers = [_column(corpus, typed.strip()) for typed in named]
    layers = layers or [layer for layer in corpus.layers if layer in USUAL_LAYERS] or corpus.layers
    if not layers:
        raise CorpusqaError("This corpus has no annotation of its words.", "Name the file's columns with --columns.")
    kind = WholeSentence(joint_layer(layers))
    return replace(asked, kinds={kind.layer: kind}, layer=kind.layer, design="random", by_sentence=True)


def _column(corpus: CorpusFile, typed: str) -> str:
    """A single feature is judged as part of the morphology."""
    kind = kind_named(corpus, typed)
    if not kind.column:
        cause = f"--unit sentence judges the layers in which each word has a value, and {kind.layer} is not one."
        raise CorpusqaError(cause, f"Draw a sample of it alone, with --layer {kind.layer}.")
    return kind.column


def with_word_counts(
    selection: WordSelection, strata: Sequence[Stratum], classes: Sequence[Sequence[int]]
) -> list[Stratum]:
    """Each with the mean number of words in its sentences. `classes` are those that make up each stratum."""
    totals: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for found in selection.topic.corpus.each_chunk(partial(_words_by_class, selection)):
        for layer, words in found.items():
            totals[layer].update(words)
    return [
        stratum._replace(
            words={layer: sum(own[code] for code in codes) / stratum.size for layer, own in totals.items()}
        )
        for stratum, codes in zip(strata, classes, strict=True)
    ]


def _words_by_class(selection: WordSelection, chunk: Chunk) -> dict[str, dict[int, int]]:
    topic = cast(WholeSentenceTopic, selection.topic)
    classes = selection(chunk)[topic.judgeable(chunk)]
    return {
        layer: {code: int(words[classes == code].sum()) for code in np.unique(classes).tolist()}
        for layer, words in topic.words_in_cases(chunk).items()
    }

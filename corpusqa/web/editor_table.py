"""What the sentence editor is told: each word's values, and what lets it offer the likeliest correction first."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from corpusqa.core.model import ANALYSIS_FIELDS
from corpusqa.judging.concepts import Case
from corpusqa.judging.grid import Grid
from corpusqa.judging.kinds.kind import Kind
from corpusqa.judging.kinds.vocabulary import Vocabulary
from corpusqa.stats.figures import layer_name
from corpusqa.store.corpus.file import Chunk, CorpusFile

_MOST_ANALYSES = 3_000
_MOST_READINGS = 12  # Of one form.
_CHUNKS_COUNTED = 4  # They only order the choices.


def layer_for_script(kind: Kind, vocabulary: Vocabulary, case: Case) -> dict[str, Any]:
    """What a kind's script is given. It is the same for all cases, and so tells a blind judge nothing."""
    return {
        "name": kind.layer,
        "title": layer_name(kind.layer),
        "script": kind.script,
        "labels": vocabulary.choices(case),
        "glosses": vocabulary.glosses,
    }


def columns(corpus: CorpusFile, kind: Kind, vocabulary: Vocabulary, case: Case) -> dict[str, Any]:
    """For a kind that holds whole sentences."""
    parts = kind.parts
    return {
        "parts": [layer_for_script(part, vocabulary.parts[layer], case) for layer, part in parts.items()],
        "analyses": _analyses(corpus, [layer for layer in ("pos", "tag", "morph") if layer in parts]),
        "attachments": _attachments(corpus) if "function" in parts and "head" in corpus.layers else {},
    }


def blind_rows(case: Case) -> list[dict[str, Any]]:
    """Only which cells are asked for."""
    offered = Grid.of(case.offered).values
    return [
        {"word": word, "asked": [layer for layer in facts["layers"] if offered.get((word, layer))]}
        for word, facts in enumerate(case.words, start=case.word)
    ]


def rows(corpus: CorpusFile, case: Case) -> list[dict[str, Any]]:
    """The part of speech is given even where it is not judged, since the likely functions depend on it."""
    offered = Grid.of(case.offered).values
    chunk, _, _ = corpus.locate(case.position)
    analyses = chunk.column("words", "analysis")[case.position - chunk.first_word :][: len(case.words)]
    layers = [layer for layer in ANALYSIS_FIELDS if layer in case.words[0]["layers"]]
    forms, tags = corpus.lexicon.folded.codes[analyses].tolist(), corpus.lexicon.columns["pos"].take(analyses).tolist()
    readings = _readings(corpus, forms, layers)
    return [
        {
            "word": case.word + at,
            "values": {"pos": [tags[at]]}
            | {layer: offered.get((case.word + at, layer), ()) for layer in facts["layers"]},
            "rivals": {layer: rivals for layer, (_, *rivals) in facts["layers"].items()},
            "readings": readings[forms[at]],
        }
        for at, facts in enumerate(case.words)
    ]


def _readings(corpus: CorpusFile, forms: Sequence[int], layers: Sequence[str]) -> dict[int, list[dict[str, str]]]:
    """The analyses that the corpus gives each of these forms, commonest first."""
    readings = corpus.lexicon.readings
    found = np.flatnonzero(np.isin(readings.columns["form"].codes, forms))
    counts: defaultdict[int, Counter[tuple[str, ...]]] = defaultdict(Counter)
    for row, count in zip(found.tolist(), corpus.lexicon.counts[readings.analysis[found]].tolist(), strict=True):
        form = int(readings.columns["form"].codes[row])
        counts[form][tuple(readings.columns[layer][row] for layer in layers)] += count
    return {
        form: [dict(zip(layers, values, strict=True)) for values, _ in counts[form].most_common(_MOST_READINGS)]
        for form in forms
    }


def _analyses(corpus: CorpusFile, layers: Sequence[str]) -> list[tuple[dict[str, str], int]]:
    """The values that go together in these layers, whatever the form, each with its count."""
    if len(layers) < 2:
        return []
    readings = corpus.lexicon.readings
    own = [readings.columns[layer] for layer in layers]
    keys = np.ravel_multi_index([column.codes for column in own], [len(column.values) for column in own])
    _, firsts, groups = np.unique(keys, return_index=True, return_inverse=True)
    counts = np.bincount(groups, corpus.lexicon.counts[readings.analysis])
    return [
        ({layer: column[firsts[group]] for layer, column in zip(layers, own, strict=True)}, int(counts[group]))
        for group in np.argsort(-counts, kind="stable")[:_MOST_ANALYSES].tolist()
    ]


def _attachments(corpus: CorpusFile) -> dict[str, Counter[str]]:
    """The functions of words by their part of speech and their head's, as in "DET before NOUN" or "VERB root"."""
    last = len(corpus.chunk_starts) - 1
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for number in np.unique(np.linspace(0, last, _CHUNKS_COUNTED).astype(int)).tolist():
        for (attachment, function), count in _attachments_in(corpus.chunk(number)).items():
            counts[attachment][function] += count
    return counts


def _attachments_in(chunk: Chunk) -> Counter[tuple[str, str]]:
    tags = chunk.corpus.lexicon.columns["pos"].take(chunk.column("words", "analysis")).tolist()
    heads, functions = chunk.column("words", "head").tolist(), chunk.layer("function").tolist()
    counts = Counter[tuple[str, str]]()
    for start, end in pairwise(chunk.starts):
        for word in range(start, end):
            head = start + heads[word] - 1
            if heads[word] == 0:
                counts[f"{tags[word]} root", functions[word]] += 1
            elif start <= head < end:
                counts[f"{tags[word]} {'before' if word < head else 'after'} {tags[head]}", functions[word]] += 1
    return counts

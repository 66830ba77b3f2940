"""`find --queue`: the hits of a query as cases to judge, one by one."""

import re
from contextlib import suppress

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Ints, distinct_numbers
from corpusqa.judging.kinds.kind import Kind
from corpusqa.judging.kinds.registry import Topics, kind_named
from corpusqa.judging.question import Question
from corpusqa.judging.queues.storing import store_queue
from corpusqa.judging.sampling.drawing import MOST_QUEUED
from corpusqa.query.hits import Hits
from corpusqa.query.search import Query
from corpusqa.stats.figures import layer_name
from corpusqa.store.corpus.file import CorpusFile
from corpusqa.store.workspace import LoadedCorpus
from corpusqa.suspects.search.candidates import Candidate
from corpusqa.suspects.search.suspect import located

_QUOTED = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""")
_TESTED = re.compile(r"(?<![\w.])(\w+)(?:\s*!?=|\s+(?:not\s+)?contains\b)")


def queue_hits(corpus: LoadedCorpus, hits: Hits, layers: list[str], name: str | None) -> str:
    """Each hit's target is a case. Returns the name of the queue's first sample."""
    if hits.corpus.version != corpus.version or not hits.hits:
        raise CorpusqaError(f"The query has no hits in {corpus.name} to judge.", "Widen the query.")
    if hits.hits > MOST_QUEUED:
        cause = f"The query has {hits.hits:,} hits, and a queue holds at most {MOST_QUEUED:,}."
        raise CorpusqaError(cause, "Narrow it, or judge a random part of them with `corpusqa sample --where`.")
    kinds = [kind_named(corpus.file, layer.strip()) for layer in layers] or [_tested(corpus.file, hits.query)]
    units = {kind.unit for kind in kinds}
    if units not in ({"words"}, {"sentences"}) or any(kind.is_about_query or kind.by_word for kind in kinds):
        hint = "Name layers of words, such as pos, function and head, or else brackets alone."
        raise CorpusqaError(f"Hits cannot be queued for {', '.join(layers)}.", hint)

    query = Query(hits.query, corpus.file, hits.only)
    targets = distinct_numbers(np.concatenate([found.targets for found in corpus.file.each_chunk(query.hits)]))
    reason = f"Found by the query {hits.query}"
    candidates = [
        Candidate(0.0, position, kind.layer, given=given, suggested="", reason=reason)
        for kind in kinds
        for position, given in _values(corpus, kind, targets)
    ]
    if not candidates:
        raise CorpusqaError(f"None of the hits has a {layer_name(kinds[0].layer)}.", "Name another with --layer.")
    suspects = located(corpus.file, sorted(candidates, key=lambda candidate: candidate.position))
    by_layer = {kind.layer: kind for kind in kinds}
    return store_queue(corpus, suspects, by_layer, name=name, where=hits.query, only=hits.only)


def _tested(corpus: CorpusFile, query: str) -> Kind:
    """The first layer that the query tests, from its target on. Without one, the part of speech."""
    for name in _TESTED.findall(_QUOTED.sub("", query).rpartition("@")[2]):
        with suppress(CorpusqaError):
            kind = kind_named(corpus, name)
            if kind.is_modelled:
                return kind
    return kind_named(corpus, "pos")


def _values(corpus: LoadedCorpus, kind: Kind, positions: Ints) -> list[tuple[int, str]]:
    """Of the words that have a value to judge."""
    if kind.unit == "sentences":
        return [(position, "") for position in positions.tolist()]
    topic = corpus.kept(Topics).of(Question(kinds={kind.layer: kind}, layer=kind.layer))
    return [
        (chunk.first_word + word, values[0])
        for chunk, words, offered in topic.in_order(positions.tolist())
        for word, values in zip(words.tolist(), offered, strict=True)
        if values
    ]

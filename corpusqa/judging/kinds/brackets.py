"""A sentence's brackets, without function tags, empty elements and the root's own. Two that are alike count once."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Ints, Mask
from corpusqa.judging.arcs import Arc, arcs_in, as_values
from corpusqa.judging.concepts import Case
from corpusqa.judging.kinds.kind import Values
from corpusqa.judging.kinds.sets import SentenceTopic, SpanKind
from corpusqa.judging.kinds.topic import Targets, Topic
from corpusqa.store.corpus.file import Chunk, CorpusFile
from corpusqa.store.corpus.trees import trees_in

TOPS = ("ROOT", "TOP", "VROOT", "S1", "")


class BracketTopic(SentenceTopic):
    @cached_property
    def labels(self) -> list[str]:
        """The commonest first."""
        counts = Counter[str]()
        for chunk in islice(self.corpus.chunks(), 10):
            labels = chunk.column("nodes", "label")
            counts.update(labels.totals(np.ones(len(labels), np.int8)))
        return sorted(counts.keys() - {*TOPS, "-NONE-"}, key=lambda label: (-counts[label], label))[:100] or ["X"]

    def judgeable(self, chunk: Chunk) -> Mask:
        has_tree = np.repeat(chunk.column("sentences", "nodes") > 0, chunk.column("sentences", "length"))
        return np.asarray(super().judgeable(chunk) & has_tree)

    def values(self, chunk: Chunk, words: Ints) -> list[tuple[str, ...]]:
        wanted = self.judgeable(chunk)[words]
        sentences = np.searchsorted(chunk.starts, words[wanted]).tolist()
        trees = dict(zip(words[wanted].tolist(), _brackets(chunk, sentences), strict=True))
        return [trees.get(word, ()) for word in words.tolist()]


class Brackets(SpanKind):
    name = "brackets"
    script = "review_brackets.js"

    @classmethod
    def layers_in(cls, corpus: CorpusFile) -> list[str]:
        return [cls.name] if corpus.nodes else []

    def topic(self, corpus: CorpusFile, hits: Callable[[], Targets]) -> Topic:
        if not corpus.nodes:
            raise CorpusqaError("This corpus has no constituency trees.", "For dependencies, judge the layer head.")
        return BracketTopic(corpus, self.layer)

    def suggestion(self, doubt: Mapping[str, Any], offered: Values) -> Values:
        """Of several doubts about one sentence, it meets the first."""
        from corpusqa.suspects.search.brackets import UNBRACKETED

        first, last = doubt["span"]
        given, suggested = (
            set() if label == UNBRACKETED else {Arc(first, last, label)}
            for label in (doubt["given"], doubt["suggested"])
        )
        brackets = arcs_in(offered)
        changed = brackets - given | suggested
        return as_values(changed) if given <= brackets and changed != brackets else ()

    def suggested(self, case: Case) -> str:
        return str(case.doubt["suggested"]) if case.doubt else ""


def _brackets(chunk: Chunk, sentences: list[int]) -> Iterator[tuple[str, ...]]:
    trees, reached = trees_in(chunk), 0
    for at in sentences:
        root, _ = next(islice(trees, at - reached, None))
        reached = at + 1
        nodes = [node for node in root.nodes() if node.end and node.label and not (node is root and node.label in TOPS)]
        yield as_values(Arc(_first_word(node) + 1, node.end, node.label) for node in nodes)


def _first_word(node: Any) -> int:
    """A node that begins with a trace starts half a word early."""
    return int(node.start + 0.5)

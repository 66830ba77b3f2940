"""Changes in the enhanced dependencies (DEPS), without those that only repeat a change in the basic tree."""

from typing import NamedTuple

import numpy as np

from corpusqa.align.words import ROOT, ChunkWords
from corpusqa.compare.dependencies.metrics import Pairing
from corpusqa.compare.differences import Cases
from corpusqa.core.model import Column, Ints

LAYER = "deps"


class _Edge(NamedTuple):
    head: int  # As a word of the old release, so that renumbering changes nothing.
    empty_node: str
    relation: str

    def repeats(self, basic: "_Edge") -> bool:
        """`obl:in` repeats `obl`."""
        return self[:2] == basic[:2] and f"{self.relation}:".startswith(f"{basic.relation.partition(':')[0]}:")


class _Graphs:
    """One release's edges."""

    def __init__(self, words: ChunkWords, deps: Column[str], functions: Column[str], as_old: Ints) -> None:
        self._deps, self._functions = deps, functions
        self._heads, self._as_old = words.heads.tolist(), as_old.tolist()
        self._starts, self._sentences = words.starts.tolist(), words.sentence_of_word.tolist()

    def enhanced(self, word: int) -> set[_Edge]:
        start, end = self._starts[self._sentences[word]], self._starts[self._sentences[word] + 1]
        edges = set()
        for item in filter(None, self._deps[word].split("|")):
            head, _, relation = item.partition(":")
            number, _, empty_node = head.partition(".")
            if number.isdecimal() and int(number) <= end - start:
                edges.add(_Edge(self._as_old[start + int(number) - 1] if int(number) else ROOT, empty_node, relation))
            else:
                edges.add(_Edge(ROOT, "", item))
        return edges

    def basic(self, word: int) -> list[_Edge]:
        """The word's own edge, and for a conjunct the one that it takes over from the first conjunct."""
        head = self._heads[word]
        words = [word, head] if head >= 0 and self._functions[word].startswith("conj") else [word]
        heads = (self._heads[own] for own in words)
        return [
            _Edge(self._as_old[head] if head >= 0 else head, "", self._functions[own])
            for own, head in zip(words, heads, strict=True)
        ]


def enhanced_changes(pairing: Pairing) -> tuple[Cases, int]:
    """The changes that are the enhanced graph's own, and how many words have only echoes."""
    (old_deps, new_deps), functions = pairing.layer(LAYER), pairing.layer("function")
    as_old = -len(pairing.system) - 3 + np.arange(len(pairing.system))  # A new word is none of the old ones.
    as_old[pairing.partners[pairing.aligned]] = np.flatnonzero(pairing.aligned)
    old = _Graphs(pairing.gold, old_deps, functions[0], np.arange(len(pairing.gold)))
    new = _Graphs(pairing.system, new_deps, functions[1], as_old)
    differing = np.flatnonzero(pairing.aligned & ~pairing.same(LAYER))
    words, lost, gained = [], [], []
    for word, partner in zip(differing.tolist(), pairing.partners[differing].tolist(), strict=True):
        before, after, old_basic, new_basic = (
            old.enhanced(word),
            new.enhanced(partner),
            old.basic(word),
            new.basic(partner),
        )
        gone = _unexplained(before - after, [edge for edge in old_basic if edge not in new_basic])
        come = _unexplained(after - before, [edge for edge in new_basic if edge not in old_basic])
        if gone or come:
            words.append(word)
            lost.append(gone)
            gained.append(f"{come} of another word" if come == gone else come)
    cases = Cases.of_words(LAYER, (Column.of(lost), Column.of(gained)), np.array(words, np.int64))
    return cases, len(differing) - len(words)


def _unexplained(changed: set[_Edge], basic_changes: list[_Edge]) -> str:
    """The relations alone. With their heads' numbers, like changes would not be counted together."""
    return "|".join(sorted(edge.relation for edge in changed if not any(map(edge.repeats, basic_changes))))

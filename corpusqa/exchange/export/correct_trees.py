"""Adds, removes and renames the brackets of a Penn tree. Function tags, traces and spacing stay."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from corpusqa.core.model import starts_of
from corpusqa.core.trees import bracket_text
from corpusqa.exchange.export.change import CannotApply
from corpusqa.exchange.export.correct_leaves import LEAF, PennLeaves
from corpusqa.formats.brackets import penn
from corpusqa.judging.arcs import Arc
from corpusqa.judging.kinds.brackets import TOPS
from corpusqa.store.corpus.file import Chunk

_TOKEN = re.compile(rb"(\s*)(?:(?P<leaf>%b)|\((?P<label>\s*[^\s()]*)|(?P<closing>\)))" % LEAF.pattern)


@dataclass(eq=False)
class _WrittenNode:
    """A node or a leaf, with the very text that it has in the file."""

    space: bytes  # Before it.
    opening: bytes  # All of a leaf.
    first: int = 0  # Words count from 1. A trace has none.
    last: int = 0
    children: list[_WrittenNode] = field(default_factory=list)
    closing: bytes = b""

    @property
    def label(self) -> str:
        return penn.penn_node(self.opening[1:].strip().decode()).label if self.children else ""

    @property
    def text(self) -> bytes:
        return b"".join([self.space, self.opening, *(child.text for child in self.children), self.closing])

    def below(self) -> Iterator[tuple[_WrittenNode, _WrittenNode]]:
        """Each node with its parent, the lowest first."""
        for child in list(self.children):
            if child.children:
                yield from child.below()
                yield self, child


class PennTrees:
    def __init__(self, leaves: PennLeaves) -> None:
        self.leaves, self.data, self.trees = leaves, leaves.data, leaves.trees
        self._has_margin = penn.keeps_margin(leaves.source.head)
        self._trees_from = cache(self._read_from)
        self._nestings = cache(_nestings)

    def rebracketed(self, word: int, old: set[Arc], new: set[Arc], chunk: Chunk) -> tuple[int, int, bytes]:
        """The stretch of the tree that has this word, and its new text."""
        if self.leaves.packing.has_places:
            raise CannotApply("brackets cannot be written into trees whose branches may cross")
        leaf = self.leaves.stretch(word)[0]
        margin = self.trees.rfind(b"\n(", 0, leaf + 1) + 1 if self._has_margin else 0
        start, end, tree = next(found for found in self._trees_from(margin) if found[1] > leaf)
        top, added = _WrittenNode(b"", b"", tree.first, tree.last, children=[tree]), new - old
        for parent, node in top.below():
            if Arc(node.first, node.last, node.label) in old - new:
                _rename_or_remove(parent, node, added)
        for arc in sorted(added):
            _add(top, arc, self._nestings(chunk))
        if len(top.children) > 1:
            raise CannotApply("no bracket would be left around the whole sentence")
        return start, end, top.text

    def _read_from(self, margin: int) -> list[tuple[int, int, _WrittenNode]]:
        """The trees up to the next margin, each with its start and end."""
        limit = self.trees.find(b"\n(", margin + 1) if self._has_margin else -1
        trees, path, words, start, done = [], list[_WrittenNode](), 0, margin, margin
        for token in _TOKEN.finditer(self.trees, margin, len(self.trees) if limit < 0 else limit):
            if not path:
                start, done, words = token.end(1), token.end(1), 0
            node = _WrittenNode(self.data[done : token.end(1)], self.data[token.end(1) : token.end()])
            done = token.end()
            if token["label"] is not None:
                path.append(node)
                continue
            if token["closing"] and path:
                path[-1].closing = node.text
                node = path.pop()
                spanned = [child for child in node.children if child.first]
                node.first, node.last = (spanned[0].first, spanned[-1].last) if spanned else (0, 0)
            elif (leaf := LEAF.match(self.trees, token.end(1))) and self.leaves.is_word(leaf):
                node.first = node.last = words = words + 1
            if path:
                path[-1].children.append(node)
            else:
                trees.append((start, done, node))
        return trees


def _rename_or_remove(parent: _WrittenNode, node: _WrittenNode, added: set[Arc]) -> None:
    if same_words := sorted(arc for arc in added if arc[:2] == (node.first, node.last)):
        added.remove(same_words[0])
        node.opening = node.opening.replace(node.label.encode(), bracket_text(same_words[0].label).encode(), 1)
        return
    at = parent.children.index(node)
    first = node.children[0]
    first.space = node.space + first.space if first.space.strip() else node.space  # It may hold a comment.
    parent.children[at : at + 1] = node.children


def _add(top: _WrittenNode, arc: Arc, nestings: Counter[tuple[str, str]]) -> None:
    parent = top
    while holder := next((child for child in parent.children if _holds(child, arc, nestings)), None):
        parent = holder
    inside = [at for at, child in enumerate(parent.children) if arc.first <= child.first <= child.last <= arc.last]
    if not inside or (parent.children[inside[0]].first, parent.children[inside[-1]].last) != arc[:2]:
        raise CannotApply(f"{arc} would cross another bracket")
    children = parent.children[inside[0] : inside[-1] + 1]
    opening = b"(" + bracket_text(arc.label).encode()
    node = _WrittenNode(children[0].space, opening, arc.first, arc.last, children=children, closing=b")")
    children[0].space = b" "
    parent.children[inside[0] : inside[-1] + 1] = [node]


def _holds(node: _WrittenNode, arc: Arc, nestings: Counter[tuple[str, str]]) -> bool:
    """Of two brackets around the same words, that one is outside which more often is in the treebank."""
    if not node.children or not node.first <= arc.first <= arc.last <= node.last:
        return False
    if (node.first, node.last) != arc[:2] or node.label in TOPS:
        return True
    return nestings[node.label, arc.label] > nestings[arc.label, node.label]


def _nestings(chunk: Chunk) -> Counter[tuple[str, str]]:
    """How often each label stands right above each other one."""
    labels, parents, sizes = (
        chunk.column("nodes", "label"),
        chunk.column("nodes", "parent"),
        chunk.column("sentences", "nodes"),
    )
    inner = np.flatnonzero(parents)
    above = (np.repeat(starts_of(sizes)[:-1], sizes) + parents - 1)[inner]
    return Counter(zip(labels.take(above).tolist(), labels.take(inner).tolist(), strict=True))

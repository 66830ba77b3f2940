"""The enhanced graph in DEPS: universaldependencies.org/u/overview/enhanced-syntax.html."""

import re
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple
from unicodedata import category

import numpy as np

from corpusqa.core.model import Column, Fault, Ints, Mask, ranges, starts_of
from corpusqa.formats.values import excerpt
from corpusqa.rules.conllu.block import DEPREL, DEPS, HEAD, ID, NODE_ID, WORD_ID, ConlluBlock
from corpusqa.rules.conllu.kinds import COPIED_GRAPH, NO_GRAPH
from corpusqa.schemes.relations import relation_schemes

_KIND = "enhanced graph"
_HEAD = re.compile(f"0|{WORD_ID}|{NODE_ID}")
# With each letter beyond ASCII that may stand in a case marker written as é.
_RELATION = re.compile(r"([a-z]+)(:[a-z]+)?(:[a-zé]+(_[a-zé]+)*)?(:[a-z]+)?")
_MINOR_BITS = 32


class _Deps(NamedTuple):
    heads: tuple[int, ...]  # With an empty node's second number in the low bits.
    faults: list[tuple[str, str]]
    has_orphan: bool = False


class GraphCheck:
    """Two faults show only in the whole corpus: orphans beside empty nodes, and graphs that enhance nothing."""

    def __init__(self) -> None:
        self._orphans: list[Fault] = []
        self._has_nodes = self._enhances = False
        self._first_graph: list[Fault] = []

    def last_faults(self) -> list[Fault]:
        return (self._orphans if self._has_nodes else []) + ([] if self._enhances else self._first_graph)

    def check(self, block: ConlluBlock) -> None:
        rows = np.concatenate([block.words, block.nodes])  # The graph's vertices are numbered in this order.
        cells = block.filled_cells(block.words, DEPS)
        if len(block.nodes):
            of_nodes = block.filled_cells(block.nodes, DEPS)
            codes = np.where(of_nodes.codes > 0, of_nodes.codes + len(cells.values), 0)
            cells = Column(cells.values + of_nodes.values, np.concatenate([cells.codes, codes]))
        parsed, sentences = list(map(_parsed, cells.values)), block.sentence_of.take(rows)
        all_heads, faults, orphaned = zip(*parsed, strict=True)
        is_faulty = np.fromiter(map(bool, faults), np.bool_)
        if is_faulty.any():
            block.report_cells(rows, cells, lambda cell: _parsed(cell).faults)
        self._has_nodes |= len(block.nodes) > 0
        if any(orphaned):
            message = "orphan stands in DEPS, though elsewhere such gaps are filled with empty nodes"
            orphans = rows[np.array(orphaned)[cells.codes]]
            self._orphans += [block.fault_at(_KIND, row, message) for row in orphans.tolist()]

        if not self._enhances and cells.codes.any():
            self._look_for_enhancement(block, cells.take(slice(len(block.words))))

        has_graph = np.zeros(len(block.lengths), np.bool_)
        has_graph[sentences[cells.codes > 0]] = has_graph[block.sentence_of[block.nodes]] = True
        block.report_lack(NO_GRAPH, ~has_graph, "this sentence has no DEPS, though others in the file have")
        is_checked = has_graph & block.is_sound
        if not is_checked.any():
            return
        counts = np.fromiter(map(len, all_heads), np.int64)
        own_counts = counts.take(cells.codes) * is_checked.take(sentences)
        dependents = np.repeat(np.arange(len(rows)), own_counts)
        ids = np.fromiter(chain.from_iterable(all_heads), np.int64)
        ids = ids.take(ranges(starts_of(counts).take(cells.codes), own_counts))
        heads = _vertices(block, ids, sentences.take(dependents))
        for edge in np.flatnonzero((heads < 0) | (heads == dependents)).tolist():
            row, cause = rows[dependents[edge]], "this word itself" if heads[edge] >= 0 else "no word of this sentence"
            block.report(_KIND, row, f"DEPS has the head {_written(int(ids[edge]))}, which is {cause}")
            is_checked[sentences[dependents[edge]]] = False
        is_checked[sentences[is_faulty.take(cells.codes)]] = False
        lost = np.flatnonzero(~_reached(len(rows), heads, dependents) & is_checked.take(sentences))
        lost = lost[np.unique(sentences[lost], return_index=True)[1]]
        block.report_all(_KIND, rows[lost], "no path in DEPS leads from the root to this word")

    def _look_for_enhancement(self, block: ConlluBlock, deps: Column[str]) -> None:
        basic = block.cells(block.words, HEAD, DEPREL).map(lambda cells: cells.replace("\t", ":"))
        filled = np.flatnonzero(deps.codes)
        self._enhances = self._has_nodes or not deps.take(filled).equals(basic.take(filled))
        if not self._enhances and not self._first_graph:
            message = "DEPS only copies HEAD and DEPREL, in the whole corpus. A released treebank leaves it empty then"
            self._first_graph = [block.fault_at(COPIED_GRAPH, int(block.words[filled[0]]), message)]


def _vertices(block: ConlluBlock, ids: Ints, sentences: Ints) -> Ints:
    """The root is the last vertex. -1 where the sentence has no such id."""
    words, root = ids >> _MINOR_BITS, len(block.words) + len(block.nodes)
    found = np.where(words > block.lengths.take(sentences), -1, block.first_words.take(sentences) + words - 1)
    found[words == 0] = root
    nodes = {
        (int(block.sentence_of[row]), _number(block.cell(row, ID))): len(block.words) + at
        for at, row in enumerate(block.nodes.tolist())
    }
    for edge in np.flatnonzero(ids & (1 << _MINOR_BITS) - 1).tolist():
        found[edge] = nodes.get((int(sentences[edge]), int(ids[edge])), -1)
    return found


def _reached(size: int, heads: Ints, dependents: Ints) -> Mask:
    """Most vertices get to the root by following just one of their heads, which can be done in long strides."""
    above = np.arange(size + 1)
    above[dependents] = np.where(heads < 0, dependents, heads)
    for _ in range(4):
        above = above.take(above)
    reached: Mask = above == size
    waiting = np.flatnonzero(~reached.take(dependents) & (heads >= 0))
    while len(arrived := waiting[reached[heads[waiting]]]):
        reached[dependents[arrived]] = True
        waiting = waiting[~reached[dependents[waiting]]]
    return reached[:size]


def _number(id: str) -> int:
    word, _, minor = id.partition(".")
    return int(word) << _MINOR_BITS | int(minor or 0)


def _written(number: int) -> str:
    word, minor = divmod(number, 1 << _MINOR_BITS)
    return f"{word}.{minor}" if minor else str(word)


@lru_cache(maxsize=200_000)
def _parsed(cell: str) -> _Deps:
    if cell.strip() in ("", "_"):
        return _Deps((), [])
    edges, messages = [], []
    for item in cell.strip().split("|"):
        head, _, relation = item.partition(":")
        if not _HEAD.fullmatch(head) or not relation:
            messages.append(f"{excerpt(item)} in DEPS is not written like 2:nsubj")
            continue
        edges.append((_number(head), relation))
        if not (main := _main_relation(relation)):
            messages.append(f"the relation {excerpt(relation)} in DEPS is none of UD's, or is not written like obl:in")
        elif (head == "0") != (main == "root"):
            messages.append(f"{item} cannot stand in DEPS: the head 0 and the relation root go together")
    if len(edges) > 1 and len(set(edges)) < len(edges):
        messages.append(f"DEPS has the same head and relation twice: {excerpt(cell)}")
    elif len(edges) > 1 and edges != sorted(edges):
        messages.append(f"DEPS is not sorted by head, then by relation: {excerpt(cell)}")
    faults = [(_KIND, message) for message in messages]
    return _Deps(tuple([head for head, _ in edges]), faults, has_orphan=":orphan" in cell)


@cache
def _main_relation(relation: str) -> str:
    """Empty if it is not well formed."""
    letters = ("é" if not letter.isascii() and _may_mark_case(letter) else letter for letter in relation)
    found = _RELATION.fullmatch("".join(letters))
    return found[1] if found and (found[1] == "ref" or relation_schemes()["ud"].knows(found[1])) else ""


def _may_mark_case(letter: str) -> bool:
    return category(letter) in ("Ll", "Lm", "Lo", "Mn", "Mc", "Me")

"""Constituents that are bracketed or labelled otherwise than their like elsewhere.

The same words or tags between the same neighbours should be bracketed alike, and the same children labelled alike.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Column, Ints
from corpusqa.core.tree_columns import TreeColumns
from corpusqa.store.corpus import metadata
from corpusqa.store.corpus.file import Chunk, CorpusFile
from corpusqa.store.corpus.trees import tree_columns_in
from corpusqa.suspects.model.passage import Passage, hashes, mixed
from corpusqa.suspects.model.scan import scan
from corpusqa.suspects.model.tallies import VALUE_BITS, ContextTally, pairs_of
from corpusqa.suspects.search.candidates import Candidate, best
from corpusqa.suspects.search.census import census

LAYER, UNBRACKETED = "brackets", "no constituent"
_LONGEST = 7
_SPAN = 1 << 20  # A first word and a length go through the census as one number.
_MOST_WORDS = 600_000
_FEWEST_RIVALS, _ENOUGH_RIVALS, _LEAST_SHARE = 2, 1000, 0.75
# For each kind of context: what it adds to the log odds, and how a reason names it.
_KINDS = {
    "words": (-2.2, "times that “{}” stands between the same two words"),
    "words among tags": (-3.2, "times that “{}” stands between the same two tags"),
    "tags": (-5.5, "sequences tagged like “{}” and its two neighbours"),
    "children": (-6.6, "constituents with the same children and parent as “{}”"),
}


class BracketSpans(NamedTuple):
    contexts: Ints
    values: Ints
    firsts: Ints
    lengths: Ints


def _codes(labels: Column[str]) -> Ints:
    return (hashes(labels.values) % np.uint64(1 << VALUE_BITS)).astype(np.int64)[labels.codes]


def _observations(chunk: Chunk) -> dict[str, BracketSpans]:
    """For each kind of context, the spans of a chunk. A tree's top and the nodes without words do not count."""
    if not chunk.sizes["nodes"]:
        return {}
    passage, trees = Passage.of(chunk), tree_columns_in(chunk)
    nodes = np.flatnonzero((trees.extents.end > 0) & (trees.node_parents > 0))
    return _by_surroundings(passage, trees, nodes) | {"children": _by_children(passage, trees, nodes)}


def _by_surroundings(passage: Passage, trees: TreeColumns, nodes: Ints) -> dict[str, BracketSpans]:
    """Every short run of words, with the label of the highest constituent over just those words."""
    labels, (node_firsts, node_ends, _) = np.append(_codes(trees.labels), 0), trees.extents.take(nodes)
    forms, tags = passage.trait("form"), passage.trait("pos")
    text, tagging, rows = forms[:-1], tags[:-1], []
    parsed, sentence_ends = trees.sizes[passage.sentence] > 0, passage.starts[passage.sentence + 1]
    for length in range(2, _LONGEST + 1):
        lasts = np.minimum(passage.words + length - 1, passage.size - 1)
        text, tagging = mixed(text, forms[lasts]), mixed(tagging, tags[lasts])
        fits = (passage.words + length <= sentence_ends) & (passage.lengths[passage.sentence] > length)
        firsts, as_long = np.flatnonzero(fits & parsed), node_ends - node_firsts == length
        highest = np.full(passage.size, len(labels) - 1)
        np.minimum.at(highest, node_firsts[as_long], nodes[as_long])  # Parents come first.
        before, after = passage.path("prev")[firsts], passage.path("next")[lasts[firsts]]
        keys = [
            mixed(around[before], middle[firsts], around[after])
            for around, middle in ((forms, text), (tags, text), (tags, tagging))
        ]
        rows.append((*keys, labels[highest[firsts]], firsts, np.full(len(firsts), length)))
    *contexts, values, firsts, lengths = map(np.concatenate, zip(*rows, strict=True))
    kinds = zip(("words", "words among tags", "tags"), contexts, strict=True)
    return {kind: BracketSpans(keys, values, firsts=firsts, lengths=lengths) for kind, keys in kinds}


def _by_children(passage: Passage, trees: TreeColumns, nodes: Ints) -> BracketSpans:
    labels, (firsts, ends, _) = _codes(trees.labels), trees.extents.take(nodes)
    parents = np.append(trees.above_nodes[nodes], trees.above_words)
    symbols = np.append(labels[nodes].astype(np.uint64), passage.trait("pos")[:-1])
    order = np.lexsort((np.append(firsts, passage.words), parents))
    nth = np.arange(len(order)) - parents[order].searchsorted(parents[order])
    children = np.zeros(len(labels) + 1, np.uint64)
    np.add.at(children, parents[order], mixed(symbols[order], nth))
    contexts = mixed(children[nodes], labels[trees.above_nodes[nodes]])
    return BracketSpans(contexts, labels[nodes], firsts=firsts, lengths=ends - firsts)


def _observe(chunk: Chunk) -> Iterator[tuple[str, Ints, Ints]]:
    for kind, spans in _observations(chunk).items():
        places = (spans.firsts + chunk.first_word) * _SPAN + spans.lengths % _SPAN
        yield kind, pairs_of(spans.contexts, spans.values), places


class _Doubt(NamedTuple):
    candidate: Candidate
    kind: str
    text: str
    pairs: tuple[int, int]  # With the suggested value, and with the given one.


@dataclass(frozen=True)
class _BracketCounts:
    tallies: dict[str, ContextTally]
    names: dict[int, str]
    counted: list[int]  # Chunks.

    @staticmethod
    def of(corpus: CorpusFile) -> _BracketCounts:
        ids = np.flatnonzero(corpus.chunk_sizes[:, 2])
        ids = ids[:: -(-int(corpus.chunk_sizes[ids, 0].sum()) // _MOST_WORDS)].tolist()
        parts, tallies = [_observations(corpus.chunk(id)) for id in ids], {}
        for kind in _KINDS:
            if len(contexts := np.concatenate([part[kind].contexts for part in parts])):
                tallies[kind] = ContextTally.of(contexts, np.concatenate([part[kind].values for part in parts]))
        labels = Column.of({label for id in ids for label in corpus.chunk(id).column("nodes", "label").values})
        return _BracketCounts(tallies, dict(zip(_codes(labels).tolist(), labels.values, strict=True)), ids)

    def doubts(self, only: metadata.Only, least: float, chunk: Chunk) -> list[_Doubt]:
        if not chunk.sizes["nodes"]:
            return []
        found, passage, own = [], Passage.of(chunk), chunk.column("nodes", "label")
        names = self.names | dict(zip(_codes(own).tolist(), own.tolist(), strict=True)) | {0: UNBRACKETED}
        chosen = metadata.select_in(chunk, only)[passage.sentence]
        for kind, spans in _observations(chunk).items():
            if kind not in self.tallies:
                continue
            seen = self.tallies[kind].look_up(spans.contexts, spans.values)
            itself = 0 if chunk.id in self.counted else 1
            same, total = seen.same + itself, seen.total + itself
            odds = (np.log(np.clip(seen.rivals, 1, _ENOUGH_RIVALS) / same) + _KINDS[kind][0]).round(4)
            doubted = (seen.rivals >= _FEWEST_RIVALS * same) & (seen.rivals >= _LEAST_SHARE * (total - 1))
            for at in np.flatnonzero(doubted & chosen[spans.firsts] & (odds >= least)).tolist():
                first, length = int(spans.firsts[at]), int(spans.lengths[at])
                values = np.array([seen.rival[at], spans.values[at]])
                suggested, given = (names[value] for value in values.tolist())
                position = chunk.first_word + first
                candidate = Candidate(float(odds[at]), position, LAYER, given=given, suggested=suggested, length=length)
                forms = passage.column("written").take(slice(first, first + length)).tolist()
                text = " ".join(forms if length <= _LONGEST else [*forms[:4], "…", *forms[-2:]])
                pairs = tuple(pairs_of(spans.contexts[[at, at]], values).tolist())
                found.append(_Doubt(candidate, kind, text=text, pairs=pairs))
        return _apart(found)


def _apart(doubts: list[_Doubt]) -> list[_Doubt]:
    """One slip makes several overlapping spans unusual. Only the clearest is kept."""
    taken: set[int] = set()
    kept = []
    for doubt in sorted(doubts, key=lambda doubt: doubt.candidate.order):
        words = range(doubt.candidate.position, doubt.candidate.position + doubt.candidate.length)
        if taken.isdisjoint(words):
            taken.update(words)
            kept.append(doubt)
    return kept


def inconsistent(corpus: CorpusFile, top: int | None, least: float, only: metadata.Only) -> list[Candidate]:
    """The candidates have their reasons, so those from any other source can be merged in with `best`."""
    doubts: dict[Candidate, _Doubt] = {}
    for found in scan(corpus, partial(_BracketCounts.of(corpus).doubts, only, least)):
        doubts |= {doubt.candidate: doubt for doubt in found}
        doubts = {candidate: doubts[candidate] for candidate in best(doubts, top)} if top else doubts
    by_kind = {kind: [doubt for doubt in doubts.values() if doubt.kind == kind] for kind in _KINDS}
    wanted = {kind: np.array([doubt.pairs for doubt in some], np.uint64).ravel() for kind, some in by_kind.items()}
    explained = []
    for kind, (count, total, first, last) in census(corpus, _observe, wanted).items():
        for at, (candidate, _, text, _) in zip(range(0, len(count), 2), by_kind[kind], strict=True):
            others = "only this one is" if count[at + 1] == 1 else f"{count[at + 1]:,} are"
            reason = f"Of the {total[at]:,} {_KINDS[kind][1].format(text)}, {count[at]:,} are {candidate.suggested}, "
            contrasts = tuple({divmod(int(places[at]), _SPAN): None for places in (first, last) if count[at]})
            explained.append(candidate._replace(reason=f"{reason}and {others} {candidate.given}.", contrasts=contrasts))
    return best(explained, top)

"""Finds faults in the annotation of a batch. They are listed, and do not stop the load."""

from collections import defaultdict

import numpy as np

from corpusqa.formats.source import Source
from corpusqa.model import Batch, Column, Ints, starts_of


class FaultFinder:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.seen: defaultdict[str, set[str]] = defaultdict(set)

    def check(self, batch: Batch) -> None:
        lengths, lines = np.asarray(batch.sentences["length"]), np.asarray(batch.words["line"])
        starts, ids = starts_of(lengths), batch.sentences["id"]
        assert isinstance(ids, Column)
        self._repeated_ids(ids.tolist(), lines[starts[:-1]], np.asarray(batch.sentences["document"]))
        if "head" in batch.words:
            self._heads(np.asarray(batch.words["head"]), starts, lines, ids)

    def _repeated_ids(self, ids: list[str], lines: Ints, documents: Ints) -> None:
        fresh = set(ids)
        if not any(fresh):
            return
        # Plain numbers commonly start again in each document.
        names = self.source.findings.documents
        scopes = [names[at].name for at in documents.tolist()] if ids[0].isdigit() else [""] * len(ids)
        if len(set(scopes)) == 1 and len(fresh) == len(ids) and self.seen[scopes[0]].isdisjoint(fresh):
            self.seen[scopes[0]] |= fresh
            return
        for id, line, scope in zip(ids, lines.tolist(), scopes, strict=True):
            if id and id in self.seen[scope]:
                self.source.fault("repeated sentence id", line, "an earlier sentence has the same id", id)
            self.seen[scope].add(id)

    def _heads(self, heads: Ints, starts: Ints, lines: Ints, ids: Column[str]) -> None:
        lengths = np.diff(starts)
        outside = heads > np.repeat(lengths, lengths)
        for word in np.flatnonzero(outside).tolist():
            id = ids[int(np.searchsorted(starts, word, side="right")) - 1]
            self.source.fault("head out of range", int(lines[word]), "the head is no word of this sentence", id)
        # Each word points to its head, and roots to one extra place. After enough doublings only cycles are left.
        end = len(heads)
        parents = np.append(np.where((heads > 0) & ~outside, np.repeat(starts[:-1], lengths) + heads - 1, end), end)
        reached = parents
        for _ in range(int(lengths.max()).bit_length()):
            reached = reached[reached]
            if reached.min() == end:
                return
        done = {end}
        for word in np.unique(reached).tolist():
            cycle = []
            while word not in done:
                done.add(word)
                cycle.append(word)
                word = int(parents[word])
            if cycle:
                sentence = int(np.searchsorted(starts, word, side="right")) - 1
                self._cycle(sorted(cycle), int(starts[sentence]), lines, ids[sentence])

    def _cycle(self, words: list[int], start: int, lines: Ints, id: str) -> None:
        message = f"word {words[0] - start + 1} is its own head"
        if len(words) > 1:
            numbers = ", ".join(str(word - start + 1) for word in words[:20])
            message = f"words {numbers} head each other (lines {', '.join(map(str, lines[words[:20]]))})"
        self.source.fault("head cycle", int(lines[words[0]]), message, id)

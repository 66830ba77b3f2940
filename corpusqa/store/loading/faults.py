"""Finds faults in the annotation. They are listed, and do not stop the load."""

from collections.abc import Callable
from typing import Any

import numpy as np

from corpusqa.core.model import Batch, Column, Document, Fault, Ints, run_of, starts_of
from corpusqa.formats.io.runs import SourceRun
from corpusqa.formats.io.source import FAULTS_KEPT, LoadFindings

_REPEATED = "repeated sentence id"


class RepeatedIds:
    """Keeps a hash of each sentence's id and file. Plain numbers commonly start again in each document."""

    def __init__(self, documents: list[Document]) -> None:
        self.documents = documents
        self.hashes: list[Ints] = []  # By chunk, with 0 for no id.

    def see(self, ids: Column[str] | None, documents: Ints) -> None:
        if ids is None:
            self.hashes.append(np.zeros(len(documents), np.int64))
            return
        distinct, codes = np.unique(documents, return_inverse=True)
        own = [self.documents[id] for id in distinct.tolist()]
        files = np.array([hash((document.file,)) for document in own])[codes]
        names = np.array([hash((document.file, document.name)) for document in own])[codes]
        hashes = np.fromiter(map(hash, ids.values), np.int64)[ids.codes]  # That of "" is 0.
        self.hashes.append(np.where(hashes, hashes + np.where(ids.where(str.isdigit), names, files), 0))

    def report(self, column: Callable[[str, str, int], Any], findings: LoadFindings) -> None:
        """`column` reads a chunk's column, given its level, its name and the chunk."""
        hashes, bounds = np.concatenate(self.hashes), starts_of(np.array(list(map(len, self.hashes))))
        self.hashes = []
        ordered = np.sort(hashes[hashes != 0])
        if not (ordered[1:] == ordered[:-1]).any():
            return
        repeated = hashes != 0
        repeated[np.unique(hashes, return_index=True)[1]] = False
        listed = np.flatnonzero(repeated)[:FAULTS_KEPT]
        for chunk in np.unique(bounds.searchsorted(listed, "right") - 1).tolist():
            ids, lengths, documents = (column("sentences", name, chunk) for name in ("id", "length", "document"))
            lines = column("words", "line", chunk)[starts_of(lengths)[:-1]]
            for at in (listed[(listed >= bounds[chunk]) & (listed < bounds[chunk + 1])] - bounds[chunk]).tolist():
                file = self.documents[documents[at]].file
                message = "an earlier sentence has the same id"
                findings.add_fault(Fault(_REPEATED, file=file, line=int(lines[at]), sentence=ids[at], message=message))
        findings.fault_counts[_REPEATED] = int(repeated.sum())


def check_heads(batch: Batch, run: SourceRun) -> None:
    if "head" not in batch.words:
        return
    heads, lines, lengths = map(np.asarray, (batch.words["head"], batch.words["line"], batch.sentences["length"]))
    starts, ids = starts_of(lengths), batch.sentences["id"]
    outside = heads > np.repeat(lengths, lengths)
    for word in np.flatnonzero(outside).tolist():
        id = str(ids[run_of(starts, word)])
        run.fault("head out of range", int(lines[word]), "the head is no word of this sentence", sentence=id)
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
            sentence = run_of(starts, word)
            message = _describe_cycle(sorted(cycle), int(starts[sentence]), run.own_lines(lines[sorted(cycle)]))
            run.fault("head cycle", int(lines[min(cycle)]), message, sentence=str(ids[sentence]))


def _describe_cycle(words: list[int], start: int, lines: Ints) -> str:
    if len(words) == 1:
        return f"word {words[0] - start + 1} is its own head"
    numbers = ", ".join(str(word - start + 1) for word in words[:20])
    return f"words {numbers} head each other (lines {', '.join(map(str, lines[:20]))})"

"""Finds the same sentences in two releases of a corpus, where some have moved, changed or gone."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any

import numpy as np

from corpusqa.compare.alignment import align
from corpusqa.compare.spans import pair_equal
from corpusqa.compare.words import Words
from corpusqa.core.model import Ints
from corpusqa.store.corpus_file import CorpusFile
from corpusqa.store.selection import Selection
from corpusqa.store.text_index import TextIndex

_LISTED = 200
_SIMILAR = 0.6  # The share of its words that an edited sentence keeps.
_SIMILAR_WITH_ID = 0.4
_CLUES, _CLUE_SENTENCES, _CANDIDATES = 6, 30, 3


class Releases:
    """Sentences are matched by their text, then by their word forms, and the rest by how alike their words are."""

    def __init__(self, old: CorpusFile, new: CorpusFile) -> None:
        self.old, self.new = old, new
        self.partners = np.full(old.sentences, -1, np.int32)
        self.gone: Ints = np.arange(old.sentences)
        self.added: Ints = np.arange(new.sentences)
        ours, theirs = TextIndex(old), TextIndex(new)
        # Ids tell repeated sentences apart, but are never enough alone: releases renumber.
        self._match(ours.by_text ^ _id_hashes(old), theirs.by_text ^ _id_hashes(new))
        self._match(ours.by_text, theirs.by_text)
        self.same_text = np.flatnonzero(self.partners >= 0)
        if len(self.gone) and len(self.added):
            self._match(ours.by_forms, theirs.by_forms)
        self.same = old.sentences - len(self.gone)
        self.edited: list[int] = []

    def _match(self, old_keys: Ints, new_keys: Ints) -> None:
        """Pair the unmatched sentences that have equal keys, in order."""
        ours, theirs = pair_equal(old_keys[self.gone], new_keys[self.added])
        self.partners[self.gone[ours]] = self.added[theirs]
        self.gone, self.added = np.delete(self.gone, ours), np.delete(self.added, theirs)

    def find_edited(self) -> None:
        taken = set()
        for _, old, new in sorted(self._candidates()) if len(self.gone) and len(self.added) else ():
            if self.partners[old] < 0 and new not in taken:
                self.partners[old] = new
                self.edited.append(old)
                taken.add(new)
        self.gone, self.added = self.gone[self.partners[self.gone] < 0], self.added[~np.isin(self.added, list(taken))]

    def _candidates(self) -> Iterator[tuple[float, int, int]]:
        """Only sentences that share an id or rare words are compared, so the time grows with the corpus alone."""
        forms, by_id, holding = {}, {}, defaultdict(list)
        for at, id, words in _read(self.new, self.added):
            forms[at], by_id[id] = words, at
            for form in dict.fromkeys(words):
                holding[form].append(at)
        for old, id, words in _read(self.old, self.gone):
            clues = sorted((holding[form] for form in dict.fromkeys(words) if form in holding), key=len)[:_CLUES]
            votes = Counter(at for clue in clues if len(clue) <= _CLUE_SENTENCES for at in clue)
            needed = {at: _SIMILAR for at, _ in votes.most_common(_CANDIDATES)}
            if id and id in by_id:
                needed[by_id[id]] = _SIMILAR_WITH_ID
            for new, least in needed.items():
                matcher = _matcher(words, forms[new])
                if matcher.quick_ratio() >= least and (ratio := matcher.ratio()) >= least:
                    yield least - ratio, old, new

    def shared(self) -> tuple[Ints, Ints]:
        """The old sentences that have a partner, first those with the same text, and the partner of each."""
        others = self.partners >= 0
        others[self.same_text] = False
        order = np.concatenate([self.same_text, np.flatnonzero(others)]).astype(np.int32)
        return order, self.partners[order]

    @property
    def moved(self) -> int:
        """The fewest sentences that must be moved to give the new order."""
        places, ends = self.partners[self.partners >= 0], list[int]()
        if (np.diff(places) > 0).all():
            return 0
        for new in places.tolist():
            at = bisect_left(ends, new)
            ends[at : at + 1] = [new]
        return len(places) - len(ends)

    def to_dict(self) -> dict[str, Any]:
        def shown(key: str, corpus: CorpusFile, numbers: Ints) -> list[dict[str, str]]:
            found = {
                at: {f"{key}_id": id or str(at + 1), key: " ".join(forms)}
                for at, id, forms in _read(corpus, np.sort(numbers))
            }
            return [found[at] for at in numbers.tolist()]

        blank = dict.fromkeys(("change", "old_id", "old", "new_id", "new"))
        edited = np.array(sorted(self.edited)[:_LISTED], np.int64)
        both = zip(shown("old", self.old, edited), shown("new", self.new, self.partners[edited]), strict=True)
        listed = [{**blank, "change": "edited", **old, **new} for old, new in both]
        listed += [{**blank, "change": "removed", **each} for each in shown("old", self.old, self.gone[:_LISTED])]
        listed += [{**blank, "change": "added", **each} for each in shown("new", self.new, self.added[:_LISTED])]
        counts = {"same_text": self.same, "edited": len(self.edited), "moved": self.moved}
        return counts | {"removed": len(self.gone), "added": len(self.added), "sentences": listed}


def _id_hashes(corpus: CorpusFile) -> Ints:
    ids = (chunk.column("sentences", "id") for chunk in corpus.chunks())
    return np.concatenate([np.fromiter(map(hash, each.values), np.int64)[each.codes] for each in ids]).view(np.uint64)


def _read(corpus: CorpusFile, numbers: Ints) -> Iterator[tuple[int, str, list[str]]]:
    """The number, id and forms of some sentences, whose numbers are sorted."""
    for own in filter(len, np.split(numbers, numbers.searchsorted(corpus.chunk_starts[1:, 1]))):
        chunk = Selection(corpus, own)
        forms, ids = chunk.spelt("form").tolist(), chunk.column("sentences", "id").tolist()
        yield from zip(own.tolist(), ids, (forms[start:end] for start, end in pairwise(chunk.starts)), strict=True)


def align_edited(old: Words, new: Words, unchanged: int) -> Ints:
    """Each old word's new word or -1, in sentences that pair up. The first `unchanged` have the same text."""
    partners, size = np.full(len(old), -1), len(old.starts) - 1
    if unchanged:
        same = [
            each if unchanged == size else Words(Selection(each.chunk.corpus, each.chunk.numbers[:unchanged]))
            for each in (old, new)
        ]
        partners[: old.starts[unchanged]] = align(*same)
    for at in range(unchanged, size):
        ours, theirs = old.starts[at], new.starts[at]
        for _, a, a_end, b, b_end in _matcher(old.forms_of(at), new.forms_of(at)).get_opcodes():
            if a_end - a == b_end - b:  # The same words, or each one respelled.
                partners[ours + a : ours + a_end] = np.arange(theirs + b, theirs + b_end)
    return partners


def _matcher(old: list[str], new: list[str]) -> SequenceMatcher[str]:
    return SequenceMatcher(None, old, new)

"""Finds the same sentences in two releases of a corpus, where some have moved, changed or gone."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any

import numpy as np

from corpusqa.compare.alignment import align
from corpusqa.compare.words import Words
from corpusqa.model import Ints

_LISTED = 200
_SIMILAR = 0.6  # The share of its words that an edited sentence keeps.
_SIMILAR_WITH_ID = 0.4
_CLUES, _CLUE_SENTENCES, _CANDIDATES = 6, 30, 3


class Releases:
    """Sentences are matched by their text, then by their word forms, and the rest by how alike their words are."""

    def __init__(self, old: Words, new: Words) -> None:
        self.old, self.new = old, new
        self.partners: dict[int, int] = {}
        self.gone, self.added = list(range(len(old.sentences))), list(range(len(new.sentences)))
        sides = (old, new)
        texts = [[side.tokens.text[a:b] for a, b in pairwise(side.sentence_offsets.tolist())] for side in sides]
        self._ids = [side.ids.tolist() for side in sides]
        # Ids tell repeated sentences apart, but are never enough alone: releases renumber.
        self._match(*(list(zip(text, ids, strict=True)) for text, ids in zip(texts, self._ids, strict=True)))
        self._match(*([text[at] for at in left] for text, left in zip(texts, (self.gone, self.added), strict=True)))
        self.same_text = sorted(self.partners)
        self._match([tuple(old.forms_of(at)) for at in self.gone], [tuple(new.forms_of(at)) for at in self.added])
        self.same = len(self.partners)
        self.edited: list[int] = []

    def _match(self, old_keys: Sequence[Hashable], new_keys: Sequence[Hashable]) -> None:
        """Pair the unmatched sentences that have equal keys, in order."""
        waiting = defaultdict(list)
        for sentence, key in zip(self.added[::-1], new_keys[::-1], strict=True):
            waiting[key].append(sentence)
        for sentence, key in zip(self.gone, old_keys, strict=True):
            if waiting.get(key):
                self.partners[sentence] = waiting[key].pop()
        self._tidy()

    def _tidy(self) -> None:
        taken = set(self.partners.values())
        self.gone = [at for at in self.gone if at not in self.partners]
        self.added = [at for at in self.added if at not in taken]

    def find_edited(self) -> None:
        taken = set()
        for _, old, new in sorted(self._candidates()):
            if old not in self.partners and new not in taken:
                self.partners[old] = new
                self.edited.append(old)
                taken.add(new)
        self._tidy()

    def _candidates(self) -> Iterator[tuple[float, int, int]]:
        """Only sentences that share an id or rare words are compared, so the time grows with the corpus alone."""
        forms = {at: self.new.forms_of(at) for at in self.added}
        by_id, holding = {self._ids[1][at]: at for at in self.added}, defaultdict(list)
        for at, words in forms.items():
            for form in dict.fromkeys(words):
                holding[form].append(at)
        for old in self.gone:
            words, id = self.old.forms_of(old), self._ids[0][old]
            clues = sorted((holding[form] for form in dict.fromkeys(words) if form in holding), key=len)[:_CLUES]
            votes = Counter(at for clue in clues if len(clue) <= _CLUE_SENTENCES for at in clue)
            needed = {at: _SIMILAR for at, _ in votes.most_common(_CANDIDATES)}
            if id and id in by_id:
                needed[by_id[id]] = _SIMILAR_WITH_ID
            for new, least in needed.items():
                matcher = _matcher(words, forms[new])
                if matcher.quick_ratio() >= least and (ratio := matcher.ratio()) >= least:
                    yield least - ratio, old, new

    def aligned(self) -> tuple[Words, Words, Ints]:
        """The shared sentences of each release, and each old word's new word or -1."""
        order = np.array(self.same_text + sorted(self.partners.keys() - set(self.same_text)), np.int64)
        old, new = self.old.take(order), self.new.take(np.array([self.partners[at] for at in order.tolist()]))
        partners, unchanged = np.full(len(old), -1), np.arange(len(self.same_text))
        if self.same_text:
            partners[: old.starts[len(unchanged)]] = align(old.take(unchanged), new.take(unchanged))
        for at in range(len(unchanged), len(order)):
            ours, theirs = old.starts[at], new.starts[at]
            for _, a, a_end, b, b_end in _matcher(old.forms_of(at), new.forms_of(at)).get_opcodes():
                if a_end - a == b_end - b:  # The same words, or each one respelled.
                    partners[ours + a : ours + a_end] = np.arange(theirs + b, theirs + b_end)
        return old, new, partners

    @property
    def moved(self) -> int:
        """The fewest sentences that must be moved to give the new order."""
        ends: list[int] = []
        for _, new in sorted(self.partners.items()):
            at = bisect_left(ends, new)
            ends[at : at + 1] = [new]
        return len(self.partners) - len(ends)

    def to_dict(self) -> dict[str, Any]:
        def row(change: str, old: int | None, new: int | None) -> dict[str, Any]:
            found: dict[str, Any] = {"change": change}
            for key, side, at in (("old", self.old, old), ("new", self.new, new)):
                found[f"{key}_id"] = None if at is None else side.id_of(at)
                found[key] = None if at is None else " ".join(side.forms_of(at))
            return found

        listed = [row("edited", at, self.partners[at]) for at in sorted(self.edited)[:_LISTED]]
        listed += [row("removed", at, None) for at in self.gone[:_LISTED]]
        listed += [row("added", None, at) for at in self.added[:_LISTED]]
        counts = {"same_text": self.same, "edited": len(self.edited), "moved": self.moved}
        return counts | {"removed": len(self.gone), "added": len(self.added), "sentences": listed}


def _matcher(old: list[str], new: list[str]) -> SequenceMatcher[str]:
    return SequenceMatcher(None, old, new)

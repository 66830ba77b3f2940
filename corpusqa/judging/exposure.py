"""How far a new version differs in the words that nobody judged.

A judged case stands for thousands of words. If it was put right because it was judged, those are as wrong as before.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Column, Ints
from corpusqa.store.text_index import TextIndex


class Version(NamedTuple):
    values: Column[tuple[str, ...]]
    positions: Ints  # Of each word of the version drawn from, or -1.


class Changes(NamedTuple):
    """The words of each stratum that nobody judged."""

    unjudged: list[int]
    rates: list[float]  # The share that has another value now, where the sentence has the same words.

    @property
    def share(self) -> float:
        return float(np.average(self.rates, weights=self.unjudged)) if any(self.unjudged) else 0.0


def same_words(old: TextIndex, new: TextIndex) -> Ints:
    """For each old word, its new position, or -1 if no sentence has the same forms. Repeats pair up in order."""
    before, after = old.by_forms, new.by_forms
    own, others = np.argsort(before, kind="stable"), np.argsort(after, kind="stable")
    hashes, found = before[own], after[others]
    # The nth copy of a sentence here is the nth of its run there.
    at = found.searchsorted(hashes) + np.arange(len(own)) - hashes.searchsorted(hashes)
    twins = np.empty(len(own), np.int64)
    twins[own] = np.where(at < found.searchsorted(hashes, "right"), others[np.minimum(at, len(others) - 1)], -1)
    lengths = np.diff(old.corpus.starts)
    shifts = np.repeat(new.corpus.starts[twins] - old.corpus.starts[:-1], lengths)
    return np.where(np.repeat(twins, lengths) < 0, -1, np.arange(len(shifts)) + shifts)


def changes(old: Version, new: Version, strata: Sequence[Ints]) -> Changes:
    codes = Column.concat([old.values, new.values]).codes
    changed = codes[old.positions] != codes[len(old.values) + new.positions]
    shared = (old.positions >= 0) & (new.positions >= 0)
    compared = [changed[words[shared[words]]] for words in strata]
    return Changes([len(words) for words in strata], [float(each.mean()) if len(each) else 0.0 for each in compared])

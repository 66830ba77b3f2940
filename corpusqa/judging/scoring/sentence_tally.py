"""Sums the words of each sentence before they enter a ratio, since they were drawn together and are often alike."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Sequence
from itertools import chain

import numpy as np

from corpusqa.core.model import Floats, Ints
from corpusqa.judging.concepts import Case
from corpusqa.stats.estimates import cluster_sums


class SentenceTally:
    """The words of one sentence have that sentence's number as a case."""

    def __init__(self, strata: int) -> None:
        # Four numbers for each word: its stratum, its sentence, whether it is a hit, and how much it counts.
        self.words: defaultdict[Hashable, list[float]] = defaultdict(list)
        self._strata = strata
        self._shares: Collection[Hashable] = ()
        self._whole = Counter[tuple[int, int]]()

    def fill(self, keys: Collection[Hashable], whole: Sequence[Case]) -> None:
        """For these keys, every word of `whole` that is no hit is a miss."""
        self._shares, self._whole = keys, Counter((case.stratum, case.number) for case in whole)

    def sums(self, keys: Sequence[Hashable]) -> tuple[Floats, Ints]:
        """The `cluster_sums` by key and stratum, and the number of sentences that each key has words in."""
        lists = [self.words.get(key, []) for key in keys]
        table = np.fromiter(chain.from_iterable(lists), np.float64).reshape(-1, 4).T
        (strata, numbers), (is_hit, counts) = table[:2].astype(np.int64), table[2:]
        rows = np.repeat(np.arange(len(keys)), [len(own) // 4 for own in lists])
        width = int(numbers.max()) + 1
        _, firsts, groups = np.unique(rows * width + numbers, return_index=True, return_inverse=True)
        hits, misses = (np.bincount(groups, counts * side).astype(np.float64) for side in (is_hit, 1 - is_hit))
        rows, strata, numbers = rows[firsts], strata[firsts], numbers[firsts]

        # A share begins as if all words were misses. Each sentence with a hit then takes its own part of that back.
        is_share = np.array([key in self._shares for key in keys])
        lengths, all_missed = self._whole_sums(width)
        words = lengths[numbers] * is_share[rows]
        added = cluster_sums(hits, np.where(is_share[rows], words - hits, misses)) - cluster_sums(0 * words, words)
        sums = np.array([np.bincount(rows * self._strata + strata, part, len(keys) * self._strata) for part in added])
        sums = sums.reshape(-1, len(keys), self._strata) + all_missed[:, None, :] * is_share[:, None]
        return sums, np.where(is_share, len(self._whole), np.bincount(rows, minlength=len(keys)))

    def _whole_sums(self, width: int) -> tuple[Floats, Floats]:
        """The words of the whole in each sentence, and the sums by stratum if all of them were misses."""
        strata, numbers = np.array(list(self._whole), np.int64).reshape(-1, 2).T
        words = np.array(list(self._whole.values()), np.float64)
        sums = [np.bincount(strata, part, self._strata) for part in cluster_sums(0 * words, words)]
        return np.bincount(numbers, words, width).astype(np.float64), np.array(sums, np.float64)

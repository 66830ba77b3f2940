"""A vector for each word of some sentences: the mean of those of its pieces."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Column, Floats, Ints, ranges, starts_of
from corpusqa.parallel.threads import map_in_threads
from corpusqa.suspects.encoder.checkpoint import Checkpoint
from corpusqa.suspects.encoder.graph import Transformer

_MOST_PIECES = 8  # Of a word. A web address would fill a window, so it keeps only its two ends.
_WINDOW = 192  # Pieces. The time for one grows with the square of its length.
_BATCH = 768  # Pieces.
_PROBE = (8, 20)
_COMMON_PIECES = 20_000
_WORDS_FOR_SCALE = 10_000
STEPS = 16


class PieceWindow(NamedTuple):
    """Words that are read together. Those from `first` to before `last` get their vectors here."""

    start: int
    first: int
    last: int
    end: int


def windows(offsets: Ints, start: int, end: int, room: int) -> Iterator[PieceWindow]:
    """Of the sentence from word `start` to `end`. `offsets` has each word's first piece.

    In a sentence of more than `room` pieces, they overlap by a quarter on each side, so that every word has context.
    """
    first = start
    while first < end:
        left = max(int(offsets.searchsorted(offsets[first] - room // 4)), start)
        right = min(int(offsets.searchsorted(offsets[left] + room, "right")) - 1, end)
        last = end if right == end else max(int(offsets.searchsorted(offsets[right] - room // 4)), first + 1)
        yield PieceWindow(left, first, last, right)
        first = last


class WordEncoder:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.checkpoint, self._tokeniser = checkpoint, checkpoint.tokeniser()
        opening, closing = self._tokeniser.encode("").ids
        self._marks = (opening, closing)
        common = min(_COMMON_PIECES, self._tokeniser.get_vocab_size())
        probe = np.random.default_rng(0).integers(common, size=_PROBE)
        self._transformer = Transformer(checkpoint, checkpoint.embeddings(self._framed(probe)))

    def pieces(self, forms: Sequence[str]) -> list[list[int]]:
        """At least one for each form."""
        encode = partial(self._tokeniser.encode, add_special_tokens=False, encode_special_tokens=True)
        found = [encode(f" {form}").ids or encode(" _").ids for form in forms]
        half = _MOST_PIECES // 2
        return [ids if len(ids) <= _MOST_PIECES else ids[:half] + ids[-half:] for ids in found]

    def vectors(self, forms: Column[str], lengths: Ints, *, threads: int, on_read: Callable[[int], None]) -> Floats:
        """`lengths` are those of the sentences. `on_read` is told the number of words in each batch."""
        of_forms = self.pieces(forms.values)
        counts = np.array(list(map(len, of_forms)))
        pieces = np.fromiter(chain.from_iterable(of_forms), np.int64)
        pieces = pieces[ranges(starts_of(counts)[forms.codes], counts[forms.codes])]
        offsets = starts_of(counts[forms.codes])
        found = np.empty((len(forms.codes), self.checkpoint.places.shape[1]), np.float32)
        batches = self._batches(offsets, starts_of(lengths).tolist())
        for words, vectors in map_in_threads(partial(self._read, pieces, offsets), batches, threads):
            found[words] = vectors
            on_read(len(words))
        return found

    def _batches(self, offsets: Ints, starts: list[int]) -> Iterator[list[PieceWindow]]:
        def size(window: PieceWindow) -> int:
            return int(offsets[window.end] - offsets[window.start])

        room = min(_WINDOW, len(self.checkpoint.places)) - 2
        every = chain.from_iterable(map(partial(windows, offsets, room=room), starts, starts[1:]))
        for length, group in groupby(sorted(every, key=size), key=size):
            alike, most = list(group), _BATCH // (length + 2)
            yield from (alike[at : at + most] for at in range(0, len(alike), most))

    def _read(self, pieces: Ints, offsets: Ints, batch: list[PieceWindow]) -> tuple[Ints, Floats]:
        rows = np.array([pieces[offsets[window.start] : offsets[window.end]] for window in batch])
        states = self._transformer(self.checkpoint.embeddings(self._framed(rows)))[:, 1:]
        vectors = []
        for window, state in zip(batch, states, strict=True):
            bounds = offsets[window.first : window.last + 1] - offsets[window.start]
            vectors.append(np.add.reduceat(state[: bounds[-1]], bounds[:-1]) / np.diff(bounds)[:, None])
        return np.concatenate([np.arange(window.first, window.last) for window in batch]), np.concatenate(vectors)

    def _framed(self, rows: Ints) -> Ints:
        return np.pad(rows, ((0, 0), (1, 1)), constant_values=((0, 0), self._marks))


class Scale(NamedTuple):
    """Brings each dimension to a mean of 0 and a deviation of `STEPS`, so that a byte holds it."""

    means: Floats
    factors: Floats

    @staticmethod
    def of(vectors: Floats) -> "Scale":
        some = vectors[:: len(vectors) // _WORDS_FOR_SCALE + 1]
        return Scale(some.mean(axis=0), STEPS / (some.std(axis=0) + np.float32(1e-4)))

    def rounded(self, vectors: Floats) -> Ints:
        """Overwrites the vectors, which are large."""
        vectors -= self.means
        vectors *= self.factors
        return np.rint(vectors, out=vectors).clip(-127, 127, out=vectors).astype(np.int8)

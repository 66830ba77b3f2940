"""Has the encoder read a corpus, or a part of it, and gathers the small networks' opinions. All of it is cached."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from hashlib import blake2b
from io import BytesIO
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Floats, Ints
from corpusqa.parallel.threads import Progress
from corpusqa.store.corpus import metadata
from corpusqa.store.corpus.file import CorpusFile
from corpusqa.suspects.encoder import network
from corpusqa.suspects.encoder.checkpoint import Checkpoint
from corpusqa.suspects.encoder.panel import Networks, Panel
from corpusqa.suspects.encoder.vectors import Scale, WordEncoder
from corpusqa.suspects.model.encoder_opinions import EncoderOpinions
from corpusqa.suspects.model.error_model import ErrorModel, training_part
from corpusqa.suspects.model.passage import Passage
from corpusqa.suspects.model.shelf import Shelf

MOST_LEARNT = 120_000  # Words. It is also all that is read for a sample.
MOST_SEARCHED = 5_000_000  # Words. Their opinions are all held in memory.
_FEWEST_LEARNT = 40_000  # Words, where the corpus has them.
_LEARNING = 0.4  # The time that it takes, as a share of that for reading the same words.
_STRETCH = 50_000  # The words that are read and cached together, beyond those learnt from.
Arrays = Mapping[str, Any]


def for_risks(
    checkpoint: Checkpoint, model: ErrorModel, wanted: Passage, *, progress: Progress
) -> EncoderOpinions | None:
    """Of the `wanted` sentences, or of as many as it learns from, with the shares of all labels.

    None if the encoder does not know the language.
    """
    with threadpool_limits(1):  # The work is shared out in larger pieces.
        reader = _Reader(checkpoint, model, _training_around(wanted), further=0, progress=progress)
        opinions = reader.learnt_opinions()
        if not opinions.knows_the_language:
            return None
        shares = reader.panel.shares(reader.networks, reader.training, reader.vectors)
    return opinions._replace(shares=shares)


def for_suspects(
    checkpoint: Checkpoint, model: ErrorModel, *, only: metadata.Only, progress: Progress
) -> EncoderOpinions | None:
    """Of all the sentences that `only` chooses. None if the encoder does not know the language."""
    corpus = model.corpus
    training = _in_order(training_part(corpus, MOST_LEARNT))
    unread = metadata.select(corpus, only) & ~np.isin(corpus.starts[:-1], training.positions)
    further = int(np.diff(corpus.starts)[unread].sum())
    with threadpool_limits(1):
        reader = _Reader(checkpoint, model, training, further=further, progress=progress)
        opinions = reader.learnt_opinions()
        if not opinions.knows_the_language:
            return None
        stretches = _stretches(corpus.starts[:-1][unread], np.diff(corpus.starts)[unread])
        return opinions.with_more([reader.opinions_of(Passage.around(corpus, firsts)) for firsts in stretches])


def check_size(corpus: CorpusFile, only: metadata.Only) -> None:
    words = int(np.diff(corpus.starts)[metadata.select(corpus, only)].sum()) if only else corpus.words
    if words > MOST_SEARCHED:
        cause = f"With the encoder, suspects are sought in {MOST_SEARCHED:,} words at most, and these are {words:,}."
        raise CorpusqaError(cause, "Keep to a part of the corpus with --only, or leave out --encoder.")


def _stretches(firsts: Ints, lengths: Ints) -> Iterator[Ints]:
    cuts = np.flatnonzero(np.diff(np.cumsum(lengths) // _STRETCH)) + 1
    return filter(len, np.split(firsts, cuts))


def _training_around(wanted: Passage) -> Passage:
    """A small corpus is read whole, so that all commands share its vectors."""
    corpus = wanted.corpus
    if corpus.words <= MOST_LEARNT:
        return _in_order(training_part(corpus, MOST_LEARNT))
    if wanted.size < _FEWEST_LEARNT:
        return Passage.around(corpus, np.append(wanted.positions, training_part(corpus, _FEWEST_LEARNT).positions))
    order = np.argsort(wanted.keys, kind="stable")
    return _in_order(wanted.take(order[: max(np.cumsum(wanted.lengths[order]).searchsorted(MOST_LEARNT, "right"), 1)]))


def _in_order(passage: Passage) -> Passage:
    return passage.take(np.argsort(passage.positions[passage.starts[:-1]]))


class _Reader:
    """Reads the `training` passage and learns from it, in order to judge that and `further` words more."""

    def __init__(
        self, checkpoint: Checkpoint, model: ErrorModel, training: Passage, *, further: int, progress: Progress
    ) -> None:
        self.checkpoint, self.training, self.panel = checkpoint, training, Panel.of(model, training)
        self._model = model
        self._shelf, self._threads = Shelf(model.folder, model.corpus.version, 0), model.corpus.workers.cores
        self._meter = _ReadingMeter(progress, total=training.size * (1 + _LEARNING) + further)
        read = self._kept("vectors", self._read_training, key=[_digest(training)], work=training.size)
        self.vectors, self._scale = read["vectors"], Scale(read["means"], read["factors"])
        self._key = [_digest(training), repr((self.panel.labels, self.panel.has_trees, network.SETTINGS))]
        self.networks: Networks = {}
        for name, values in self._kept("networks", self._learn, key=self._key, work=training.size * _LEARNING).items():
            owner, _, parameter = name.partition(": ")
            self.networks.setdefault(owner, {})[parameter] = values

    @cached_property
    def _encoder(self) -> WordEncoder:
        try:
            return WordEncoder(self.checkpoint)
        except Exception as error:  # The tokeniser's library and ONNX Runtime raise nothing more specific.
            hint = "Copy or download the model again, or name another with --encoder-model."
            raise CorpusqaError(f"The encoder's files cannot be used: {error}", hint) from error

    def learnt_opinions(self) -> EncoderOpinions:
        views = self.panel.opinions(self.networks, self.training, self.vectors)
        return EncoderOpinions.of(self.training, views, self._model)

    def opinions_of(self, passage: Passage) -> tuple[Ints, Arrays]:
        def judge() -> Arrays:
            views = self.panel.opinions(self.networks, passage, self._scale.rounded(self._read(passage)))
            return {name: view.astype(np.float16) for name, view in views.items()}

        return passage.positions, self._kept("opinions", judge, key=[*self._key, _digest(passage)], work=passage.size)

    def _read(self, passage: Passage) -> Floats:
        forms = passage.column("written")
        return self._encoder.vectors(forms, passage.lengths, threads=self._threads, on_read=self._meter.advance)

    def _read_training(self) -> Arrays:
        vectors = self._read(self.training)
        scale = Scale.of(vectors)
        return {"vectors": scale.rounded(vectors), **scale._asdict()}

    def _learn(self) -> Arrays:
        def advance(share: float) -> None:
            self._meter.advance(share * self.training.size * _LEARNING)

        networks = self.panel.fit(self.training, self.vectors, threads=self._threads, advance=advance)
        return {f"{owner}: {name}": values for owner, own in networks.items() for name, values in own.items()}

    def _kept(self, name: str, make: Callable[[], Arrays], *, key: list[str], work: float) -> Arrays:
        def packed() -> bytes:
            file = BytesIO()
            np.savez(file, **make())
            return file.getvalue()

        done = self._meter.done
        data = self._shelf.made(f"encoder-{name}", packed, [self.checkpoint.fingerprint, *key])
        self._meter.done = done + work
        return dict(np.load(BytesIO(data)))


def _digest(passage: Passage) -> str:
    return blake2b(passage.positions.astype("<i8").tobytes()).hexdigest()


class _ReadingMeter:
    """One measure of progress for all stages and threads, in the time that it takes to read a word."""

    def __init__(self, progress: Progress, total: float) -> None:
        self.done, self._progress, self._total, self._lock = 0.0, progress, total, threading.Lock()

    def advance(self, work: float) -> None:
        with self._lock:
            self.done += work
            self._progress(int(self.done), int(self._total))

"""Decides from the size of a job where it runs: in this process, in several, or on a Dask cluster."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator, Sized
from contextlib import closing
from copy import copy
from itertools import islice
from typing import Self, TypeVar

from corpusqa.core.errors import CorpusqaError

T = TypeVar("T")
R = TypeVar("R")
_START_SECONDS = 1.0  # What starting processes must save, to be worth it.
_TASK_SECONDS = 0.2  # Quick items travel together, in tasks of about this long,
_LEAST_TASKS = 32  # as long as that leaves enough tasks to share out.
_LEAST_PROCESSES = 2
_MB = 1e6


class Workers:
    """`scheduler` is the address of a Dask scheduler. Without one, the cores and the memory limit the processes."""

    def __init__(self, scheduler: str | None = None, cores: int | None = None) -> None:
        self.scheduler = scheduler
        self.cores = cores or _cores_allowed()
        self._gigabytes = _number_in("CORPUSQA_GB")
        self._words = 0.0
        self._loading = False
        self._cluster = None
        if scheduler:
            from corpusqa.parallel.cluster import Cluster

            self._cluster = Cluster(scheduler)

    def for_corpus(self, words: float, loading: bool = False) -> Self:
        """The same workers, for work on a corpus of this size."""
        sized = copy(self)
        sized._words, sized._loading = words, loading
        return sized

    @property
    def processes(self) -> int:
        """As many as fit in memory beside this one."""
        import psutil

        allowed = self._gigabytes * 1000 * _MB or max(1000 * _MB, 33 * self._words)
        own_size = 100 * _MB + 16 * self._words
        # A part of a load has a fixed size. Later work holds the lexicon, which grows with the corpus.
        worker_size = 300 * _MB if self._loading else 150 * _MB + 5 * self._words
        room = min(allowed - own_size, psutil.virtual_memory().available / 2)
        return min(self.cores, max(_LEAST_PROCESSES, int(room / worker_size)))

    def map(self, work: Callable[[T], R], items: Iterable[T], seconds: float | None = None) -> Generator[R, None, None]:
        """The results in order. `work`, the items and the results must be picklable, and `work` may be run twice.

        `seconds` is about how long one core would need. Without it, no processes are started on this computer.
        """
        saved = (seconds or 0) * (1 - 1 / self.cores)
        if not self._cluster and saved <= _START_SECONDS:
            yield from map(work, items)
            return
        from corpusqa.parallel.parcels import Parcel, pickled  # Short commands are spared these imports.

        parcel, tasks = Parcel.of(work), map(pickled, _in_tasks(items, seconds))
        if self._cluster:
            done = self._cluster.map(parcel, tasks)
        else:
            from corpusqa.parallel.processes import map_in_processes

            done = map_in_processes(parcel, tasks, self.processes)
        with closing(done):
            for results in done:
                yield from results


def _in_tasks(items: Iterable[T], seconds: float | None) -> Iterator[list[T]]:
    size = 1
    if seconds and isinstance(items, Sized):
        tasks = max(seconds / _TASK_SECONDS, _LEAST_TASKS)
        size = max(int(len(items) / tasks), 1)
    rest = iter(items)
    while task := list(islice(rest, size)):
        yield task


def _number_in(variable: str) -> int:
    """0 if the environment variable is not set."""
    given = os.environ.get(variable, "")
    if given and not (given.isdecimal() and int(given)):
        raise CorpusqaError(f"{variable} is '{given}'.", "Set it to a number such as 4, or not at all.")
    return int(given or 0)


def _cores_allowed() -> int:
    present = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return _number_in("CORPUSQA_CORES") or present

"""Threads share one grammar or model, which processes would each need. Compiled code runs outside Python's lock."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeAlias

from corpusqa.errors import CorpusqaError
from corpusqa.workers import Workers

Progress: TypeAlias = Callable[[int, int], None]


def unwatched(done: int, total: int) -> None:
    pass


def check_threads(threads: int | None) -> None:
    if threads is not None and threads < 1:
        raise CorpusqaError(f"There cannot be {threads} threads.", "Give --threads 1 or more.")


@contextmanager
def in_threads(threads: int | None) -> Iterator[ThreadPoolExecutor]:
    check_threads(threads)
    cores = Workers().cores
    workers = ThreadPoolExecutor(min(threads or cores, cores))
    try:
        yield workers
    finally:  # Ctrl-C must not wait for all the work.
        workers.shutdown(cancel_futures=True)

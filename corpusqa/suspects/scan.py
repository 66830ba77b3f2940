"""Goes through a corpus's chunks, in memory that does not grow with the number of cores."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import TypeVar

from corpusqa.store.corpus_file import Chunk, CorpusFile
from corpusqa.threads import in_threads

T = TypeVar("T")
MOST_THREADS = 4  # Each needs up to half a gigabyte.


def scan(corpus: CorpusFile, work: Callable[[Chunk], T]) -> Iterator[T]:
    """Like `each_chunk`. On one computer it uses threads, which share the model that each process would need."""
    own = threading.local()

    def on_chunk(id: int) -> T:
        own.corpus = getattr(own, "corpus", None) or CorpusFile(corpus.path)  # Threads do not share connections.
        return work(Chunk(own.corpus, id))

    if corpus.workers.scheduler:
        yield from corpus.each_chunk(work)
    else:
        with in_threads(width := min(corpus.workers.cores, MOST_THREADS)) as threads:
            tasks = (threads.submit(on_chunk, id) for id in range(len(corpus.chunk_sizes)))
            running = deque(islice(tasks, 2 * width))  # Only a few ahead of the reader, so that results never pile up.
            while running:
                yield running.popleft().result()
                running.extend(islice(tasks, 1))

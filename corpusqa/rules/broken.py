"""All that is plainly wrong in a corpus, whatever a model may think: in its files, and by the shipped rules."""

import hashlib
import json
from collections import Counter
from itertools import chain, islice
from typing import NamedTuple

from corpusqa.core.disk_cache import read_or_make
from corpusqa.core.model import Fault
from corpusqa.formats.io.source import LoadFindings
from corpusqa.formats.options import READERS_REVISION
from corpusqa.rules.breaches import RuleRun
from corpusqa.rules.choice import packs_for
from corpusqa.rules.conllu.files import format_faults
from corpusqa.rules.conllu.kinds import HARMLESS
from corpusqa.rules.rulebook import shipped_rules
from corpusqa.store.corpus.file import CorpusFile
from corpusqa.version import __version__

_MOST_WORDS = 500_000  # The checks take as long as loading, which a profile of a large corpus cannot spare.
_CACHED_FROM = 10_000  # Words.


class BrokenAnnotation(NamedTuple):
    faults: list[Fault]  # The first thousand of each kind.
    counts: dict[str, int]
    passed_over: dict[str, int]  # Slips in how the files are saved, which change nothing that is read.
    words: int  # How many were checked, from the first. The reader's own faults are those of all.

    @staticmethod
    def of(corpus: CorpusFile) -> "BrokenAnnotation":
        if corpus.words < _CACHED_FROM:
            return _found(corpus)
        facts = (__version__, READERS_REVISION, corpus.scheme, corpus.files)
        path = corpus.path.with_suffix(f".broken-{hashlib.sha256(repr(facts).encode()).hexdigest()[:12]}.zst")
        faults, *counts = json.loads(read_or_make(path, lambda: json.dumps(_found(corpus)).encode()))
        return BrokenAnnotation(list(map(Fault._make, faults)), *counts)


def further_faults(corpus: CorpusFile, most_words: int | None = None) -> list[Fault]:
    """Those of its files that the reader did not list."""
    if all(file.format != "conllu" for file in corpus.files):
        return []
    is_ud = not packs_for(corpus).isdisjoint({"ud-tags", "ud-relations"})
    listed = {(fault.file, fault.line) for fault in corpus.faults}
    repeated_ids = {(fault.file, fault.sentence, fault.message) for fault in corpus.faults}
    return [
        fault
        for fault in format_faults(corpus, is_ud, most_words)
        if (fault.file, fault.line) not in listed and (fault.file, fault.sentence, fault.message) not in repeated_ids
    ]


def _found(corpus: CorpusFile) -> BrokenAnnotation:
    findings = LoadFindings(faults=list(corpus.faults), fault_counts=Counter(corpus.fault_counts))
    passed_over = Counter[str]()
    chunks = int(corpus.chunk_starts[:, 0].searchsorted(_MOST_WORDS))
    words = int(corpus.chunk_sizes[:chunks, 0].sum())
    for fault in further_faults(corpus, most_words=words if words < corpus.words else None):
        if fault.kind in HARMLESS:
            passed_over[fault.kind] += 1
        else:
            findings.add_fault(fault)
    packs = packs_for(corpus)
    checked = corpus.for_first_chunks(chunks) if words < corpus.words else corpus
    run = RuleRun(checked, [rule for rule in shipped_rules().values() if rule.pack in packs])
    for breach in chain.from_iterable(map(run.in_chunk, islice(checked.chunks(), chunks))):
        findings.add_fault(Fault(breach.rule, breach.file, breach.line, breach.sentence, message=breach.message))
    faults = sorted(findings.faults, key=lambda fault: (fault.file, fault.line))
    return BrokenAnnotation(faults, dict(findings.fault_counts), dict(passed_over), words)

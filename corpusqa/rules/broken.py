"""All that is plainly wrong in a corpus, whatever a model may think: in its files, and by the shipped rules."""

import hashlib
import json
from collections import Counter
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

_CACHED_FROM = 10_000  # Words.


class BrokenAnnotation(NamedTuple):
    faults: list[Fault]  # The first thousand of each kind.
    counts: dict[str, int]
    passed_over: dict[str, int]  # Slips in how the files are saved, which change nothing that is read.

    @staticmethod
    def of(corpus: CorpusFile) -> "BrokenAnnotation":
        if corpus.words < _CACHED_FROM:
            return _found(corpus)
        facts = (__version__, READERS_REVISION, corpus.scheme, corpus.files)
        path = corpus.path.with_suffix(f".broken-{hashlib.sha256(repr(facts).encode()).hexdigest()[:12]}.zst")
        faults, counts, passed_over = json.loads(read_or_make(path, lambda: json.dumps(_found(corpus)).encode()))
        return BrokenAnnotation(list(map(Fault._make, faults)), counts, passed_over)


def further_faults(corpus: CorpusFile) -> list[Fault]:
    """Those of its files that the reader did not list."""
    if all(file.format != "conllu" for file in corpus.files):
        return []
    listed = {(fault.file, fault.line) for fault in corpus.faults}
    repeated_ids = {(fault.file, fault.sentence, fault.message) for fault in corpus.faults}
    return [
        fault
        for fault in format_faults(corpus, is_ud=not packs_for(corpus).isdisjoint({"ud-tags", "ud-relations"}))
        if (fault.file, fault.line) not in listed and (fault.file, fault.sentence, fault.message) not in repeated_ids
    ]


def _found(corpus: CorpusFile) -> BrokenAnnotation:
    findings = LoadFindings(faults=list(corpus.faults), fault_counts=Counter(corpus.fault_counts))
    passed_over = Counter[str]()
    for fault in further_faults(corpus):
        if fault.kind in HARMLESS:
            passed_over[fault.kind] += 1
        else:
            findings.add_fault(fault)
    packs = packs_for(corpus)
    for breach in RuleRun(corpus, [rule for rule in shipped_rules().values() if rule.pack in packs]).breaches():
        findings.add_fault(Fault(breach.rule, breach.file, breach.line, breach.sentence, message=breach.message))
    faults = sorted(findings.faults, key=lambda fault: (fault.file, fault.line))
    return BrokenAnnotation(faults, dict(findings.fault_counts), dict(passed_over))

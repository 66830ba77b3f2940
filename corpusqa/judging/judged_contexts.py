"""What a review of contexts says should be removed from them, and added."""

from __future__ import annotations

from collections import Counter

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.judging.arcs import arcs_in
from corpusqa.judging.kinds.relation_topics import context_relation
from corpusqa.judging.kinds.relations import ContextKind
from corpusqa.judging.scoring.basis import within
from corpusqa.judging.stored import StoredSample
from corpusqa.store.corpus.metadata import Only
from corpusqa.thesaurus.contexts import ROLES, lemmas_at
from corpusqa.thesaurus.counts import Context


def judged_contexts(sample: StoredSample, version: str, only: Only) -> tuple[Counter[Context], Counter[Context], int]:
    """The wrong contexts, the missed ones, and how many nouns were judged."""
    if not isinstance(sample.kind, ContextKind) or sample.kind.is_choice or sample.version != version:
        hint = "Draw one with `corpusqa sample --layer contexts`, and judge it."
        raise CorpusqaError(f"{sample.name} is not a sample of the contexts in this version of the corpus.", hint)
    found = sample.outcomes()
    decided = [noun for noun in found if noun.outcome in ("right", "wrong") and within(noun.case, only)]
    if not decided:
        raise CorpusqaError(f"No noun of {sample.name} has been judged.", f"Run `corpusqa review {sample.name}`.")
    wrong, missed = Counter[Context](), Counter[Context]()
    for case, _, accepted, _ in sorted(decided, key=lambda noun: noun.case.position):
        chunk, at, _ = sample.corpus.file.locate(case.position)
        lemmas = lemmas_at(chunk, np.arange(chunk.starts[at], chunk.starts[at + 1]))
        offered, right = arcs_in(case.offered), arcs_in(accepted)
        for counts, arcs in ((wrong, offered - right), (missed, right - offered)):
            for arc in arcs:
                relation, is_head = context_relation(arc.label)
                counts[Context(lemmas[case.word - 1], relation, ROLES[is_head], lemmas[arc.first - 1])] += 1
    return wrong, missed, len(decided)

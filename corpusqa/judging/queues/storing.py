"""Keeps suspects as cases to judge."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from corpusqa.core.errors import CorpusqaError
from corpusqa.judging.concepts import Case
from corpusqa.judging.kinds.kind import Kind
from corpusqa.judging.kinds.registry import kind_named
from corpusqa.judging.question import SUSPECTS, Question
from corpusqa.judging.sampling.drawing import MOST_QUEUED, store_family
from corpusqa.judging.sampling.sampler import Sampler
from corpusqa.judging.stored import StoredSample
from corpusqa.judging.strata import Stratum
from corpusqa.store.corpus.metadata import Only
from corpusqa.store.workspace import LoadedCorpus
from corpusqa.suspects.search.findings import Suspects
from corpusqa.suspects.search.suspect import Suspect

Doubt = dict[str, Any]


def queues_of(corpus: LoadedCorpus) -> list[StoredSample]:
    """Oldest first. Each layer of a queue is a sample of its own."""
    if not corpus.audit.judgements_file.exists():
        return []
    return [sample for sample in StoredSample.all_in(corpus.audit, version=corpus.version) if sample.of_suspects]


def queue_suspects(corpus: LoadedCorpus, found: Suspects, name: str | None) -> str:
    """Returns the name of the queue's first sample."""
    if found.version != corpus.version or not found.suspects:
        raise CorpusqaError(f"There are no suspects of {corpus.name} to judge.", "Find some with `corpusqa suspects`.")
    kinds = {layer: kind_named(corpus.file, layer) for layer in found.layers}
    unit = kinds[found.suspects[0].layer].unit
    queued = [suspect for suspect in found.suspects[:MOST_QUEUED] if kinds[suspect.layer].unit == unit]
    return store_queue(corpus, queued, kinds, name=name)


def store_queue(
    corpus: LoadedCorpus,
    suspects: Sequence[Suspect],
    kinds: Mapping[str, Kind],
    *,
    name: str | None,
    where: str = "",
    only: Only | None = None,
) -> str:
    """Those that no earlier queue has had judged. `where` and `only` are the query that found them, if one did."""
    doubts = _by_case(suspects, of_sentences=kinds[suspects[0].layer].unit == "sentences")
    seed = zlib.crc32(repr([(position, sorted(own)) for position, own in doubts.items()]).encode())
    for earlier in queues_of(corpus):
        is_same = (earlier.seed, earlier.question.where) == (seed, where) and earlier.id == earlier.family
        if is_same and name in (None, earlier.name):
            earlier.prefer()
            return earlier.name
        for judgement in earlier.judgements():
            if judgement.verdict != "skipped":
                doubts.get(earlier.case(judgement.case).position, {}).pop(earlier.layer, None)
    if not (layers := _doubted_layers(kinds, doubts)):
        hint = "Widen the query, or name another --layer." if where else "List more with --top."
        raise CorpusqaError("All these words have been judged in earlier queues.", hint)

    question = Question(
        kinds={layer: kinds[layer] for layer in layers},
        layer=layers[0],
        layers=layers if len(layers) > 1 else [],
        design=SUSPECTS,
        where=where,
        only=only or {},
    )
    words, cases = [(position, 0) for position, own in doubts.items() if own], {}
    for layer, kind in question.kinds.items():
        frozen = corpus.kept(Sampler).freeze(question.about(layer), words)
        cases[layer] = [_doubted(kind, case, doubts[case.position].get(layer)) for case in frozen]
    name = name or _free_name(corpus, "hits" if where else SUSPECTS)
    return store_family(corpus, question, cases, name=name, seed=seed, strata=[Stratum(SUSPECTS, len(words))])


def _doubted_layers(layers: Iterable[str], doubts: Mapping[int, Mapping[str, Doubt]]) -> list[str]:
    return [layer for layer in layers if any(layer in own for own in doubts.values())]


def _free_name(corpus: LoadedCorpus, stem: str) -> str:
    taken = {sample.name for sample in StoredSample.all_in(corpus.audit)}
    return next(f"{stem}-{number}" for number in count(1) if f"{stem}-{number}" not in taken)


def _by_case(suspects: Iterable[Suspect], of_sentences: bool) -> dict[int, dict[str, Doubt]]:
    """By position, in order of doubt, and then by layer. A sentence's first suspect leads its case."""
    found: defaultdict[int, dict[str, Doubt]] = defaultdict(dict)
    for suspect in suspects:
        position, reason, word = suspect.position, suspect.reason, suspect.place.word
        if of_sentences:
            change = f", {suspect.change}" if suspect.suggested else ""
            position, reason = position - word + 1, f"“{suspect.place.form}”{change}: {reason}"
        if suspect.layer not in found[position]:
            found[position][suspect.layer] = {
                "odds": suspect.candidate.odds,
                "reasons": [],
                "examples": [[place.left, place.form, place.right, place.value] for place in suspect.examples],
                "given": suspect.given,
                "suggested": suspect.suggested,
                "span": [word, word + suspect.candidate.length - 1],
            }
        doubt = found[position][suspect.layer]
        if reason not in doubt["reasons"]:
            doubt["reasons"].append(reason)
        doubt["parse"] = doubt.get("parse") or suspect.candidate.parse
    return found


def _doubted(kind: Kind, case: Case, doubt: Doubt | None) -> Case:
    """With the values that one key accepts."""
    if not doubt or not case.offered:
        return case
    correction = kind.suggestion(doubt, case.offered) if doubt["suggested"] else ()
    return replace(case, doubt=doubt | {"correction": correction})

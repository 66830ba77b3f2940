"""Carries a sample, with its siblings and their judgements, over to a new version of the corpus."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from shlex import quote
from typing import TYPE_CHECKING, Any

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.frames import frame
from corpusqa.core.tables import Displayable
from corpusqa.judging.carry import lineage
from corpusqa.judging.carry.carried_layer import CarriedLayer
from corpusqa.judging.carry.exposure import DrawnWords
from corpusqa.judging.carry.moves import FATES, Move, count_fates, follow
from corpusqa.judging.carry.origin import UndeclaredCorrectionsError
from corpusqa.judging.kinds.registry import Topics
from corpusqa.judging.matching import aligned, check_schemes
from corpusqa.judging.recording import save_all
from corpusqa.judging.stored import StoredSample
from corpusqa.judging.summary import summary
from corpusqa.judging.team.workload import Workload
from corpusqa.stats.figures import plural
from corpusqa.store.workspace import LoadedCorpus

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True)
class CarryOver(Displayable):
    source: StoredSample
    sample: StoredSample  # The new one. Its siblings are new too.
    moves: list[Move]
    verdicts: list[dict[str, Any]]  # The judged cases whose value changed, in all layers.
    repeated: bool  # The same carry-over had been made before, so nothing was stored.

    @property
    def counts(self) -> dict[str, int]:
        return count_fates(self.moves)

    @property
    def notes(self) -> list[str]:
        return [
            f"What was judged in {aside.name} is not here. To have it all: corpusqa carry-over "
            f"{quote(self.source.name)} --to {quote(aside.name)} && corpusqa carry-over --to {quote(self.sample.name)}"
            for aside in lineage.left_aside(self.source, self.sample)
        ]

    def listed(self, fate: str) -> list[Move]:
        return [move for move in self.moves if move.fate == fate]

    @property
    def table(self) -> DataFrame:
        return frame([move.to_dict() for move in self.moves], index="number")

    def to_dict(self) -> dict[str, Any]:
        return {
            "name": self.sample.name,
            "from": self.source.name,
            "corpus": self.sample.corpus_name,
            "version": self.sample.version,
            "counts": self.counts,
            **{fate: [move.to_dict() for move in self.listed(fate)] for fate in FATES[1:]},
            "changed": self.verdicts,
            "notes": self.notes,
            "samples": [summary(sibling) for sibling in self.sample.siblings],
        }


def carry_over(source: StoredSample, corpus: LoadedCorpus, *, name: str | None, corrected: bool | None) -> CarryOver:
    source.refuse_suspects("be carried over", "Look for suspects in the new version.")
    family = source.siblings
    _check(family, corpus)
    topics = [corpus.kept(Topics).of(sibling.question) for sibling in family]
    moves = follow(source.cases, aligned(source.corpus, corpus), topics)
    judged = {judgement.case for sibling in family for judgement in sibling.current()}
    if not any(move.position is not None and move.case.number in judged for move in moves):
        cause = f"No judged case of {source.name} is in {corpus.name}. For '{moves[0].case.form}', {moves[0].reason}."
        raise CorpusqaError(cause, "Give a version with the same sentences, or draw a new sample from this one.")
    layers = [CarriedLayer(sibling, corpus, moves=moves, corrected=corrected) for sibling in family]
    if corrected is None:
        _require_declaration(layers, source)

    state = json.dumps([len(moves), [len(layer.history) for layer in layers], corrected])
    carried = lineage.carried(source, version=corpus.version, corpus=corpus.name)
    repeats = [other for other in carried if name in (None, other.name) and _is_repeat(other, source, state)]
    sample = repeats[-1] if repeats else _store(source, layers, name=name, state=state)
    for other in carried:
        if other.id < sample.id:
            _take_judgements(other, sample)
    source.audit.catalog.use("corpus", corpus.name, corpus.version)
    verdicts = [row for layer in layers for row in layer.verdicts()]
    return CarryOver(source=source, sample=sample, moves=moves, verdicts=verdicts, repeated=bool(repeats))


def _is_repeat(other: StoredSample, source: StoredSample, state: str) -> bool:
    """Whether `other` is this same carry-over, and lacks nothing that was judged in its own version."""
    if not other.origin or (other.origin.sample, other.origin.state) != (source.name, state):
        return False
    return not any(late.version == other.version for sibling in other.siblings for late in lineage.ahead_of(sibling))


def _store(source: StoredSample, layers: list[CarriedLayer], *, name: str | None, state: str) -> StoredSample:
    words, family = DrawnWords(lineage.first(source)), []
    for layer in layers:
        own_name = f"{name}-{layer.old.layer}" if name and layer.old is not source else name
        family.append(layer.as_new(own_name, state, words))
    names = source.audit.judgements.add_samples(family)
    sample = source.named(source.audit, names[[layer.old for layer in layers].index(source)])
    if plan := Workload(source).plan:
        Workload(sample).assign(*plan)
    return sample


def _require_declaration(layers: list[CarriedLayer], source: StoredSample) -> None:
    mended = sum(layer.mended.total() for layer in layers)
    if not mended:
        return
    cause = f"The new version has mended {plural(mended, 'value')} that the judges of {source.name} did not accept."
    raise UndeclaredCorrectionsError(
        cause,
        "If any was mended because it was judged, give --corrected. If the version was made without sight of the "
        "judgements, give --independent. In Python, give corrected=True or corrected=False.",
    )


def _take_judgements(earlier: StoredSample, sample: StoredSample) -> None:
    """What was judged in an earlier carry-over to the same version. The copies among it are there already."""
    for old, new in zip(earlier.siblings, sample.siblings, strict=True):
        numbers = {case.position: case.number for case in new.cases}
        judgements = old.current(programs_too=True)
        found = [(numbers.get(old.case(judgement.case).position), judgement) for judgement in judgements]
        save_all([(new, replace(judgement, case=number)) for number, judgement in found if number], new_labels=True)


def _check(family: list[StoredSample], corpus: LoadedCorpus) -> None:
    first = family[0]
    if first.kind.is_choice:
        cause = f"{first.name} was drawn where two annotations differ. A new version differs in other words."
        raise CorpusqaError(cause, "Draw a new sample with --against. The judged values still serve as corrections.")
    if corpus.version == first.version:
        hint = "Name the new version's files, or change the corpus's own files first."
        raise CorpusqaError(f"{first.name} already belongs to this version of {corpus.name}.", hint)
    if not any(sibling.current() for sibling in family):
        raise CorpusqaError(f"{first.name} has no judgements to carry over.", "Draw a sample from the new version.")
    for sibling in family:
        hint = "Judgements in one scheme say nothing about another. Draw a new sample."
        check_schemes(sibling.question, sibling.corpus, corpus, hint=hint)

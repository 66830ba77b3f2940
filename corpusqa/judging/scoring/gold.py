"""A corrected corpus as the judge."""

from dataclasses import replace
from typing import cast

from corpusqa.align.alignment import Alignment
from corpusqa.core.errors import CorpusqaError
from corpusqa.judging.concepts import Case, Judgement
from corpusqa.judging.kinds.kind import Values
from corpusqa.judging.kinds.registry import Topics
from corpusqa.judging.kinds.topic import Topic
from corpusqa.judging.matching import SentenceMatch, aligned, check_schemes, matches
from corpusqa.judging.pairs.gold_choices import accepted_by_gold
from corpusqa.judging.pairs.pair_topic import PairTopic
from corpusqa.judging.stored import StoredSample
from corpusqa.store.workspace import LoadedCorpus

MOST_UNMATCHED = 0.05


def judged_by_gold(sample: StoredSample, gold: LoadedCorpus, real: str) -> tuple[list[Judgement], list[Case]]:
    """The judgements, and the cases that the gold corpus does not have. `real` stands in for the sample's query."""
    kind, cases = sample.kind, sample.cases
    if kind.column not in (*gold.layers, "tag", ""):
        raise CorpusqaError(
            f"{gold.name} has no annotation in the layer {kind.column}.", "Give a gold file that has it."
        )
    if not real:
        hint = "Give a gold file annotated in the same way, or load both with one --scheme."
        check_schemes(sample.question, sample.corpus, gold, hint=hint)
    topic = gold.kept(Topics).of(replace(sample.question.in_one_annotation, where=real or sample.question.where))
    alignment = aligned(sample.corpus, gold)
    if kind.is_choice:
        other = sample.audit.corpus_at(*sample.question.against)
        found = accepted_by_gold(
            cases, cast(PairTopic, sample.topic), topic, alignments=(alignment, aligned(other, gold))
        )
    else:
        found = _accepted(sample, topic, alignment)
    judgements, unmatched = [], []
    for case, accepted in zip(cases, found, strict=True):
        if accepted is None:
            unmatched.append(case)
        else:
            judgements.append(Judgement(case.number, gold.name, "right" if accepted else "wrong", accepted=accepted))
    if len(unmatched) > MOST_UNMATCHED * len(cases):
        first = unmatched[0]
        raise CorpusqaError(
            f"{gold.name} has no {kind.layer} for {len(unmatched)} of the {len(cases)} cases, such as "
            f"'{first.form}' at {first.context.file}:{first.line}. Past {MOST_UNMATCHED:.0%}, a score would mislead.",
            "The gold file must have the same text, divided into words in nearly the same way.",
        )
    return judgements, unmatched


def _accepted(sample: StoredSample, gold: Topic, alignment: Alignment) -> list[Values | None]:
    cases = sample.cases
    found = matches(cases, alignment)
    positions = [_position(case, found.get(case.number), gold.of_sentences) for case in cases]
    values = gold.at([position for position in positions if position is not None])
    accepted: list[Values | None] = []
    for case, position in zip(cases, positions, strict=True):
        if position is None:
            accepted.append(None)
        else:
            match = found[case.number]
            accepted.append(sample.kind.from_gold(case, values[position], twins=match.twins, beyond=match.beyond))
    return accepted


def _position(case: Case, match: SentenceMatch | None, of_sentences: bool) -> int | None:
    if match and of_sentences:
        return match.start if match.is_whole else None
    return match.position(case) if match else None

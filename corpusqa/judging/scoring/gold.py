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
from corpusqa.judging.question import Question
from corpusqa.judging.scoring.gold_sentences import gold_cells
from corpusqa.judging.stored import StoredSample
from corpusqa.store.workspace import LoadedCorpus

MOST_UNMATCHED = 0.05


def judged_by_gold(
    sample: StoredSample, gold: LoadedCorpus, real: str
) -> tuple[list[Judgement], list[Case], dict[str, str]]:
    """The judgements, the cases that the gold corpus does not have, and the layers of a sentence that it cannot judge.

    `real` stands in for the sample's query.
    """
    kind, cases = sample.kind, sample.cases
    if kind.by_word:
        unscored = _unscored(sample, gold)
        layers = [layer for layer in kind.parts if layer not in unscored]
        cells = {case.number: own for case, own in gold_cells(cases, layers, own=sample.corpus, gold=gold)}
        found = [cells.get(case.number) for case in cases]
    else:
        unscored, found = {}, _values(sample, gold, real)
    judgements, unmatched = [], []
    for case, accepted in zip(cases, found, strict=True):
        if accepted is None:
            unmatched.append(case)
        else:
            judgements.append(Judgement(case.number, gold.name, "right" if accepted else "wrong", accepted=accepted))
    if len(unmatched) > MOST_UNMATCHED * len(cases):
        first, lacking = unmatched[0], "text" if kind.by_word else kind.layer
        raise CorpusqaError(
            f"{gold.name} has no {lacking} for {len(unmatched)} of the {len(cases)} cases, such as "
            f"'{first.form}' at {first.context.file}:{first.line}. Past {MOST_UNMATCHED:.0%}, a score would mislead.",
            "The gold file must have the same text, divided into words in nearly the same way.",
        )
    return judgements, unmatched, unscored


def _check_layer(question: Question, own: LoadedCorpus, gold: LoadedCorpus) -> None:
    if question.kind.column not in (*gold.layers, "tag", ""):
        cause = f"{gold.name} has no annotation in the layer {question.kind.column}."
        raise CorpusqaError(cause, "Give a gold file that has it.")
    hint = "Give a gold file annotated in the same way, or load both with one --scheme."
    check_schemes(question, own, gold, hint=hint)


def _unscored(sample: StoredSample, gold: LoadedCorpus) -> dict[str, str]:
    """Whole sentences are scored in the layers that the gold corpus can judge, provided that there is one."""
    refusals = {}
    for layer in sample.kind.parts:
        try:
            _check_layer(sample.question.about_words(layer), sample.corpus, gold)
        except CorpusqaError as refusal:
            refusals[layer] = refusal
    if len(refusals) == len(sample.kind.parts):
        raise next(iter(refusals.values()))
    return {layer: refusal.cause for layer, refusal in refusals.items()}


def _values(sample: StoredSample, gold: LoadedCorpus, real: str) -> list[Values | None]:
    if not real:
        _check_layer(sample.question, sample.corpus, gold)
    topic = gold.kept(Topics).of(replace(sample.question.in_one_annotation, where=real or sample.question.where))
    alignment = aligned(sample.corpus, gold)
    if not sample.kind.is_choice:
        return _accepted(sample, topic, alignment)
    other = sample.audit.corpus_at(*sample.question.against)
    alignments = alignment, aligned(other, gold)
    return accepted_by_gold(sample.cases, cast(PairTopic, sample.topic), topic, alignments=alignments)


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

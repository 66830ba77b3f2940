"""Several samples of one question, as one. Otherwise drawing until one looks good would make the headline."""

import json
from collections.abc import Hashable, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from corpusqa.judging.outcomes import Outcome
from corpusqa.judging.question import Question
from corpusqa.judging.scoring.basis import Basis
from corpusqa.judging.scoring.sentence_score import JOINT
from corpusqa.judging.stored import StoredSample
from corpusqa.judging.strata import Stratum

# Beside a word that was drawn alone. The words of a sentence are alike, and were not picked for their risk.
_WORTH_IN_SENTENCE = 0.5
_SENTENCES_FOR_FULL_WORTH = 10  # Fewer say little of how errors cluster, and would widen the pool's interval.


class ReachedCases(NamedTuple):
    basis: Basis
    reached: list[Outcome]

    @property
    def worth(self) -> float:
        if not self.basis.sentences:
            return len(self.reached)
        return len(self.reached) * _WORTH_IN_SENTENCE * min(self.basis.sentences / _SENTENCES_FOR_FULL_WORTH, 1)

    @property
    def is_census(self) -> bool:
        basis = self.basis
        cases = basis.sentences or len(self.reached)
        is_whole = cases + len(basis.unmatched) >= sum(stratum.size for stratum in basis.strata)
        return is_whole and not basis.question.over_types


def _own_question(sample: StoredSample) -> Hashable:
    """Equal for the samples that ask the same about the same words, however they were stratified."""
    if sample.origin or sample.of_suspects:  # Their weights are not those of this version's words.
        return sample.id
    return _asked(sample.version, sample.question, words=sum(stratum.size for stratum in sample.strata))


def questions_of(sample: StoredSample) -> dict[str, Hashable]:
    """Its own, under its layer. Whole sentences also answer what a sample of words asks, for each of their layers."""
    own, question = _own_question(sample), sample.question
    found = {sample.layer: own}
    if sample.kind.by_word:
        for name in (*sample.kind.parts, *JOINT):
            found[name] = own, name
            if name not in JOINT and not sample.origin:
                words = sum(stratum.size * (stratum.words or {})[name] for stratum in sample.strata)
                found[name] = _asked(sample.version, question.about_words(name), words=round(words))
    return found


def _asked(version: str, question: Question, words: int) -> Hashable:
    same_words = question.settings | {"design": question.over_types, "second": [], "sought": "", "layers": []}
    same_words |= {"encoder": [], "encoder_unused": False}
    same_words |= {"forms": sorted(question.forms), "labels": sorted(question.labels)}
    same_words["by_sentence"] = question.by_sentence and bool(question.where)  # Then it is about other words too.
    if question.is_narrowed or question.net or question.labels or question.kind.is_set:
        same_words["layers"] = question.as_drawn.layer  # That layer then decides which words are drawn.
    return version, question.kind, words, json.dumps(same_words, sort_keys=True)


def pooled(samples: Sequence[ReachedCases]) -> ReachedCases:
    """The mean of the samples' estimates, weighted by their `worth`, as one sample with all their strata."""
    samples = _independent(samples)
    if len(samples) == 1:
        return samples[0]
    worth = sum(sample.worth for sample in samples)
    strata: list[Stratum] = []
    outcomes, numbered = [], 0
    for sample in samples:
        basis = sample.basis
        for outcome in sample.reached:
            case = replace(
                outcome.case, stratum=outcome.case.stratum + len(strata), number=outcome.case.number + numbered
            )
            outcomes.append(outcome._replace(case=case))
        strata += [stratum._replace(share=sample.worth / worth) for stratum in basis.strata]
        numbered += max(basis.drawn, *(outcome.case.number for outcome in sample.reached))
    bases = [sample.basis for sample in samples]
    agreements = [basis.agreement for basis in bases if basis.agreement]
    whole = replace(
        bases[0],
        sample=f"{bases[0].sample}-pooled",
        pooled={basis.sample: basis.seed for basis in bases},
        strata=strata,
        drawn=sum(basis.drawn for basis in bases),
        judges=sorted({judge for basis in bases for judge in basis.judges}),
        agreement=agreements[0].joined(agreements[1:]) if agreements else None,
        unmatched=[case for basis in bases for case in basis.unmatched],
        left_out=sum(basis.left_out for basis in bases),
        pace=_pace(bases),
    )
    return ReachedCases(whole, outcomes)


def _pace(bases: Sequence[Basis]) -> float | None:
    """Where words are pooled with sentences, further work is counted in sentences."""
    counted = [basis for basis in bases if basis.sentences] or bases
    timed = [basis.pace for basis in counted if basis.pace]
    return fmean(timed) if timed else None


def _independent(samples: Sequence[ReachedCases]) -> list[ReachedCases]:
    """A census needs no other sample. One seed draws much the same words again, so its largest sample counts alone."""
    largest_first = sorted(samples, key=lambda sample: -len(sample.reached))
    by_seed: dict[tuple[int, bool], ReachedCases] = {}
    for sample in largest_first:
        if sample.is_census:
            return [sample]
        by_seed.setdefault((sample.basis.seed, sample.basis.question.by_sentence), sample)
    return [sample for sample in samples if any(sample is kept for kept in by_seed.values())]

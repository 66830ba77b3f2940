"""Sorts what samples say by the questions that it answers, and scores each question."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from corpusqa.formats.values import Memo
from corpusqa.judging.scoring.pooling import ReachedCases, pooled, questions_of
from corpusqa.judging.scoring.program_agreement import ProgramAgreement
from corpusqa.judging.scoring.score import Score
from corpusqa.judging.scoring.sentence_score import JOINT, SentenceScore
from corpusqa.judging.scoring.sentence_words import word_samples
from corpusqa.judging.stored import StoredSample


class QuestionPools:
    """Of samples that have one kind of judge: people, one program, or the same gold corpus."""

    def __init__(self, samples: Sequence[StoredSample], gather: Callable[[StoredSample], ReachedCases]) -> None:
        self._samples, self._gather = samples, gather
        self._answers: defaultdict[Hashable, list[tuple[StoredSample, str]]] = defaultdict(list)
        for sample in samples:
            for name, question in questions_of(sample).items():
                self._answers[question].append((sample, name))
        self._said = Memo(self._said_by)
        self._scores: dict[Hashable, Score] = {}

    def _said_by(self, sample: StoredSample) -> dict[str, ReachedCases]:
        """Under the names of its `questions_of`."""
        own = self._gather(sample)
        has_layers = sample.kind.by_word and own.reached and not own.basis.program
        return {sample.layer: own} | (word_samples(own) if has_layers else {})

    def score(self, sample: StoredSample, name: str, alike: Sequence[str] = ()) -> Score:
        """The answer to one of a sample's questions, from all the samples that ask it."""
        question = questions_of(sample)[name]
        if question not in self._scores:
            parts = [self._said[other].get(own) for other, own in self._answers[question]]
            basis, reached = pooled([part for part in parts if part and part.reached] or [self._said[sample][name]])
            self._scores[question] = self._scored(sample, name, ReachedCases(replace(basis, alike=alike), reached))
        return self._scores[question]

    def _scored(self, sample: StoredSample, name: str, cases: ReachedCases) -> Score:
        kind = cases.basis.question.kind
        if cases.basis.program:
            return ProgramAgreement(*cases)
        if kind.by_word:
            names = [own for own, words in self._said[sample].items() if own != name and words.reached]
            return SentenceScore(*cases, {own: self.score(sample, own) for own in names})
        if sample.kind.by_word and name in JOINT:
            return Score(*cases)
        score: Score = type(kind).score_type(*cases, lambda: sample.corpus.file)
        return score

    def all_scores(self) -> list[Score]:
        """One for each question. Whole sentences are followed by their layers."""
        scores: list[Score] = []
        for sample in self._samples:
            score = self.score(sample, sample.layer)
            layers = score.layers.values() if isinstance(score, SentenceScore) else ()
            scores += [own for own in (score, *layers) if own.outcomes and own not in scores]
        return scores

"""How far the judges of whole sentences agreed on single words, layer by layer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from corpusqa.judging.concepts import Case, Judgement
from corpusqa.judging.kinds.kind import Kind
from corpusqa.judging.outcomes import disagreements, outcome_of
from corpusqa.judging.team.agreement import Agreement
from corpusqa.judging.word_outcomes import word_outcomes


def word_agreements(
    sample: str, kind: Kind, *, cases: Sequence[Case], before: list[Judgement], current: list[Judgement]
) -> list[Agreement]:
    """The arguments are those of the sentences' own `Agreement`."""
    judges = Counter(judgement.case for judgement in before)
    words = _WordJudgements(kind, cases, shared={number for number, times in judges.items() if times > 1})
    earlier, now, agreements = words.of(before), words.of(current), []
    for layer, part in kind.parts.items():
        # An adjudication of a sentence settles only the words that were in dispute.
        disputed = {case.position for case, *_ in disagreements(part, words.cases[layer], now[layer])}
        own = [said for said in now[layer] if not said.final or words.cases[layer][said.case - 1].position in disputed]
        agreements.append(Agreement(sample, part, cases=words.cases[layer], before=earlier[layer], current=own))
    return agreements


class _WordJudgements:
    """Here a judgement's `case` counts the words of the shared sentences, from 1."""

    def __init__(self, kind: Kind, cases: Sequence[Case], shared: set[int]) -> None:
        self._kind, self._sentences = kind, {number: cases[number - 1] for number in sorted(shared)}
        self.cases: dict[str, list[Case]] = {layer: [] for layer in kind.parts}
        for sentence in self._sentences.values():
            for layer, words in kind.word_cases(sentence).items():
                self.cases[layer] += words
        self._numbers = {case.position: at for at, case in enumerate(next(iter(self.cases.values())), start=1)}

    def of(self, judgements: Sequence[Judgement]) -> dict[str, list[Judgement]]:
        found: dict[str, list[Judgement]] = {layer: [] for layer in self.cases}
        for said in judgements:
            if said.case not in self._sentences:
                continue
            whole = outcome_of(self._kind, self._sentences[said.case], said.verdict, said.accepted)
            for layer, words in word_outcomes(self._kind, whole).items():
                for case, outcome, accepted, _ in words:
                    verdict = "right" if outcome == "unresolved" else outcome
                    found[layer].append(
                        replace(said, case=self._numbers[case.position], verdict=verdict, accepted=accepted)
                    )
        return found

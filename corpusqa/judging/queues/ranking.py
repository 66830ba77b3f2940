"""The order of a queue, which learns from each judgement."""

from collections.abc import Sequence
from threading import Lock

from corpusqa.judging.concepts import Case
from corpusqa.judging.outcomes import outcomes
from corpusqa.judging.stored import StoredSample
from corpusqa.suspects.search.candidates import Candidate
from corpusqa.suspects.search.feedback import Reranker, SuspectVerdict
from corpusqa.suspects.search.suspect import Suspect, TextPlace


class Queue:
    def __init__(self, family: Sequence[StoredSample]) -> None:
        self._family = family
        cases = [(sample.layer, case) for sample in family for case in sample.cases if case.doubt]
        self._numbers = {case.position: case.number for _, case in cases}
        self._ranker, self._lock = Reranker([suspect_of(layer, case) for layer, case in cases]), Lock()

    def likeliest(self, top: int | None = None) -> list[tuple[int, str]]:
        """The number and layer of the cases that nobody has judged right or wrong, the likeliest error first."""
        dated = []
        for sample in self._family:
            current = sample.current()
            made = {judgement.case: judgement.made for judgement in current}
            for case, outcome, accepted, _ in outcomes(sample.kind, sample.cases, current):
                if outcome in ("right", "wrong"):
                    correction = next(iter(accepted), None)
                    verdict = SuspectVerdict(
                        case.position, outcome == "wrong", correction=correction, layer=sample.layer
                    )
                    dated.append((made[case.number], verdict))
        verdicts = [verdict for _, verdict in sorted(dated, key=lambda pair: pair[0])]
        with self._lock:
            remaining = self._ranker.remaining(verdicts, top)
        return [(self._numbers[suspect.position], suspect.layer) for suspect in remaining]


def suspect_of(layer: str, case: Case) -> Suspect:
    assert case.doubt
    stored = {name: case.doubt[name] for name in ("odds", "given", "suggested")}
    place = TextPlace(
        file=case.context.file,
        line=case.line,
        sentence=case.sentence,
        word=case.word,
        left="",
        form=case.form,
        right="",
    )
    return Suspect(
        Candidate(position=case.position, layer=layer, **stored),
        place,
        forms=case.context.forms,
        examples=[],
        rank=case.number,
    )

"""A corrected corpus as the judge."""

from collections.abc import Sequence
from itertools import islice

from corpusqa.core.errors import CorpusqaError
from corpusqa.judging import arcs
from corpusqa.judging.concepts import Case, Judgement
from corpusqa.judging.matching import Match, matches
from corpusqa.judging.topics import Topic
from corpusqa.store.text_index import TextIndex

MOST_UNMATCHED = 0.05


class GoldJudge:
    def __init__(self, name: str, index: TextIndex, topic: Topic) -> None:
        """`topic` reads the gold corpus."""
        self.name, self.index, self.topic, self.layer = name, index, topic, topic.layer

    def judge(self, cases: Sequence[Case]) -> tuple[list[Judgement], list[Case]]:
        """The judgements, and the cases that the gold corpus does not have."""
        accepted: dict[int, tuple[str, ...]] = {}
        ways = [(case, iter(matches(case, self.index))) for case in sorted(cases, key=lambda case: case.position)]
        while found := [(case, each) for case, way in ways if not accepted.get(case.number) for each in islice(way, 1)]:
            values = self.topic.at([at for case, some in found for each in some if (at := self._at(case, each)) >= 0])
            for case, some in found:
                # Repeated sentences that cannot be told apart will do, if they agree.
                views = {self._as_here(case, match, values.get(self._at(case, match), ())) for match in some}
                accepted[case.number] = views.pop() if len(views) == 1 else ()
        unmatched = [case for case in cases if not accepted[case.number]]
        if len(unmatched) > MOST_UNMATCHED * len(cases):
            first = unmatched[0]
            raise CorpusqaError(
                f"{self.name} has no {self.layer} for {len(unmatched)} of the {len(cases)} cases, such as "
                f"'{first.form}' at {first.context.file}:{first.line}. "
                f"Past {MOST_UNMATCHED:.0%}, a score would mislead.",
                "The gold file must have the same sentences, divided into words in the same way.",
            )
        judgements = [Judgement(number, self.name, "right", values) for number, values in accepted.items() if values]
        return judgements, unmatched

    def _at(self, case: Case, match: Match) -> int:
        position = match.start if self.topic.of_sentences else match.position(case)
        return -1 if position is None else position

    def _as_here(self, case: Case, match: Match, values: tuple[str, ...]) -> tuple[str, ...]:
        """In the word numbers of the case's sentence."""
        own = {twin: word for word, twin in match.twins.items()}
        if case.labels:
            return arcs.renumbered(values, own) if arcs.renumbered(case.offered, match.twins) else ()
        if self.layer != "head" or values == ("0",):
            return values
        return tuple(str(own[int(head)]) for head in values if int(head) in own)

"""A corrected corpus as the judge."""

from collections.abc import Sequence

from corpusqa.errors import CorpusqaError
from corpusqa.judging.concepts import Case, Judgement
from corpusqa.judging.matching import Match, check_tagsets, matches
from corpusqa.store.corpus_file import CorpusFile
from corpusqa.store.text_index import TextIndex

MOST_UNMATCHED = 0.05


class GoldJudge:
    def __init__(self, name: str, index: TextIndex, judged: CorpusFile, layer: str) -> None:
        gold = index.corpus
        if layer not in (*gold.layers, "tag"):
            raise CorpusqaError(f"{name} has no annotation in the layer {layer}.", "Give a gold file that has it.")
        check_tagsets(
            name, gold, judged, layer, "Give a gold file with the same tagset, or load both with one --scheme."
        )
        self.name, self.index, self.layer = name, index, layer
        self.values = gold.layer(layer)

    def judge(self, cases: Sequence[Case]) -> tuple[list[Judgement], list[Case]]:
        """The judgements, and the cases that the gold corpus does not have."""
        accepted = {case.number: self._accepted(case) for case in sorted(cases, key=lambda case: case.position)}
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

    def _accepted(self, case: Case) -> tuple[str, ...]:
        """Repeated sentences that cannot be told apart will do, if they agree."""
        for found in matches(case, self.index):
            values = {self._value(case, match) for match in found}
            if len(values) == 1 and (accepted := values.pop()):
                return accepted
        return ()

    def _value(self, case: Case, match: Match) -> tuple[str, ...]:
        if (position := match.position(case)) is None:
            return ()
        value = self.values[position]
        if self.layer != "head" or value in ("", "0"):
            return self.index.corpus.scheme.options(self.layer, value)
        return tuple(str(own) for own, twin in match.twins.items() if str(twin) == value)

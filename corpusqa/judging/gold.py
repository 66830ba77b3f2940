"""A corrected corpus as the judge."""

from collections.abc import Sequence

from corpusqa.anchors import places
from corpusqa.errors import CorpusqaError
from corpusqa.judging.concepts import Case, Judgement
from corpusqa.model import Sentence, fold
from corpusqa.store.corpus_file import CorpusFile
from corpusqa.store.text_index import TextIndex

MOST_UNMATCHED = 0.05


class GoldJudge:
    def __init__(self, name: str, index: TextIndex, judged: CorpusFile, layer: str) -> None:
        gold = index.corpus
        schemes = gold.scheme.title, judged.scheme.title
        if layer in ("pos", "tag") and schemes[0] != schemes[1] and "unknown" not in schemes:
            cause = f"{name} is tagged in {schemes[0]}, but the sample in {schemes[1]}."
            raise CorpusqaError(cause, "Give a gold file with the same tagset, or load both with one --scheme.")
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
        """By the anchor; where that fails, as when one file lacks the contraction lines, by the words."""
        return self._among(case, self.index.with_text(case.context.text)) or self._among(
            case, self.index.with_forms(case.context.forms)
        )

    def _among(self, case: Case, numbers: list[int]) -> tuple[str, ...]:
        """Tell repeated sentences apart by id and document, then by their order."""
        occurrence = case.anchor.occurrence
        in_order = numbers[occurrence] if occurrence < len(numbers) else None
        if in_order is not None and self._is_same(case, sentence := self.index.sentence(in_order)):
            return self._value(case, in_order, sentence)
        found = {number: self.index.sentence(number) for number in numbers}
        document = {number: each for number, each in found.items() if each.document == case.anchor.document} or found
        found = {number: each for number, each in document.items() if each.id == case.sentence} or document
        if in_order in found:
            return self._value(case, in_order, found[in_order])
        values = {self._value(case, number, each) for number, each in found.items()}
        return values.pop() if len(values) == 1 else ()

    @staticmethod
    def _is_same(case: Case, sentence: Sentence) -> bool:
        return (sentence.id, sentence.document) == (case.sentence, case.anchor.document)

    def _value(self, case: Case, number: int, sentence: Sentence) -> tuple[str, ...]:
        twins = _twins(case.context, sentence)
        if case.word not in twins:
            return ()
        corpus = self.index.corpus
        value = self.values[int(corpus.starts[number]) + twins[case.word] - 1]
        if self.layer != "head" or value in ("", "0"):
            return corpus.scheme.options(self.layer, value)
        return tuple(str(own) for own, twin in twins.items() if str(twin) == value)


def _twins(own: Sentence, gold: Sentence) -> dict[int, int]:
    """For each word number, that of the same word in the gold sentence."""
    if own.forms == gold.forms:
        return {word: word for word in range(1, len(own.forms) + 1)}
    at = {
        (place, fold(form)): word
        for word, (place, form) in enumerate(zip(places(gold), gold.forms, strict=False), start=1)
    }
    keys = zip(places(own), map(fold, own.forms), strict=False)
    return {word: at[key] for word, key in enumerate(keys, start=1) if key in at}

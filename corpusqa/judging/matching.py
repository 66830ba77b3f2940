"""Finds a case's word in another corpus: a gold file, or a new version."""

from collections.abc import Iterable
from typing import NamedTuple

from corpusqa.core.anchors import places
from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Sentence, fold
from corpusqa.judging.concepts import QUERY, Case
from corpusqa.schemes.scheme import recognise
from corpusqa.store.corpus_file import CorpusFile
from corpusqa.store.text_index import TextIndex


class Match(NamedTuple):
    """A case's sentence in the other corpus."""

    sentence: Sentence
    start: int  # The position of its first word.
    twins: dict[int, int]  # For each word number in the case's sentence, that of the same word here.

    def position(self, case: Case) -> int | None:
        """None if the text is divided into words in another way."""
        return self.start + self.twins[case.word] - 1 if case.word in self.twins else None


def _tagset(corpus: CorpusFile, layer: str) -> str:
    """Where a corpus has both, its scheme describes the PoS and not the full tag."""
    if layer != "tag" or "tag" not in corpus.layers:
        return corpus.scheme.title
    scheme = recognise(corpus.lexicon.columns["tag"].totals(corpus.lexicon.counts))
    return scheme.title if scheme else "unknown"


def check_tagsets(name: str, other: CorpusFile, own: CorpusFile, layer: str, hint: str) -> None:
    schemes = _tagset(other, layer), _tagset(own, layer)
    if layer in ("pos", "tag", QUERY) and schemes[0] != schemes[1] and "unknown" not in schemes:
        raise CorpusqaError(f"{name} is tagged in {schemes[0]}, but the sample in {schemes[1]}.", hint)


def matches(case: Case, index: TextIndex) -> Iterable[list[Match]]:
    """By the anchor, then by the words, as when one file lacks the contraction lines.

    Each way gives several matches only if repeated sentences cannot be told apart.
    """
    yield _among(case, index, index.with_text(case.context.text))
    yield _among(case, index, index.with_forms(case.context.forms))


def _among(case: Case, index: TextIndex, numbers: list[int]) -> list[Match]:
    """Tell repeated sentences apart by id and document, then by their order."""
    occurrence = case.anchor.occurrence
    in_order = numbers[occurrence] if occurrence < len(numbers) else None
    if in_order is not None and _is_same(case, sentence := index.sentence(in_order)):
        found = {in_order: sentence}
    else:
        found = {number: index.sentence(number) for number in numbers}
        document = {number: each for number, each in found.items() if each.document == case.anchor.document} or found
        found = {number: each for number, each in document.items() if each.id == case.sentence} or document
    if in_order in found:
        found = {in_order: found[in_order]}
    return [Match(each, int(index.corpus.starts[number]), _twins(case.context, each)) for number, each in found.items()]


def _is_same(case: Case, sentence: Sentence) -> bool:
    return (sentence.id, sentence.document) == (case.sentence, case.anchor.document)


def _twins(own: Sentence, other: Sentence) -> dict[int, int]:
    if own.forms == other.forms:
        return {word: word for word in range(1, len(own.forms) + 1)}
    at = {
        (place, fold(form)): word
        for word, (place, form) in enumerate(zip(places(other), other.forms, strict=False), start=1)
    }
    keys = zip(places(own), map(fold, own.forms), strict=False)
    return {word: at[key] for word, key in enumerate(keys, start=1) if key in at}

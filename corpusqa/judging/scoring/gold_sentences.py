"""A corrected corpus as the judge of whole sentences, whose words and boundaries it may have otherwise."""

from collections.abc import Iterator, Sequence

from corpusqa.align.blocks import AlignedWords
from corpusqa.align.words import ROOT, UNATTACHED
from corpusqa.core.model import NO_HEAD
from corpusqa.formats.values import Memo
from corpusqa.judging.concepts import Case
from corpusqa.judging.grid import SENTENCE, TOKEN, Grid
from corpusqa.judging.kinds.kind import Values
from corpusqa.judging.matching import aligned, cases_in
from corpusqa.store.workspace import LoadedCorpus


def gold_cells(
    cases: Sequence[Case], layers: Sequence[str], *, own: LoadedCorpus, gold: LoadedCorpus
) -> Iterator[tuple[Case, Values]]:
    """For the cases whose text the gold corpus has. In any other than these `layers`, it says nothing."""
    for words, found in cases_in(cases, aligned(own, gold)):
        judge = _GoldWords(words, layers)
        for case in found:
            yield case, Grid.of(case.offered).updated(judge.said_of(case)).cells()


class _GoldWords:
    def __init__(self, words: AlignedWords, layers: Sequence[str]) -> None:
        self._words, scheme = words, words.new.chunk.corpus.scheme
        self._layers = layers
        self._columns = {layer: words.new.layer(layer) for layer in layers if layer != "head"}
        self._options: Memo[tuple[str, str], Values] = Memo(lambda pair: scheme.options(*pair))
        self._back = words.partners_of_new()

    def said_of(self, case: Case) -> Grid:
        words, said = self._words, Grid()
        first = int(words.old.positions.searchsorted(case.position))
        sentence = int(words.old.sentence_of_word[first])
        start, end = words.old.starts[sentence : sentence + 2].tolist()
        if not words.is_whole(sentence):
            said.marks.add((case.word, SENTENCE))
        for word, partner in enumerate(words.partners[first : first + len(case.words)].tolist(), start=case.word):
            if partner < 0:
                said.marks.add((word, TOKEN))
                continue
            for layer, column in self._columns.items():
                said.values[word, layer] = self._options[layer, column[partner]]
            if "head" in self._layers:
                said.values[word, "head"] = self._head(partner, start, end)
        return said

    def _head(self, partner: int, start: int, end: int) -> Values:
        """In the numbers of the judged sentence, which runs from `start` to `end` and may lack that word."""
        head = int(self._words.new.heads[partner])
        if head == UNATTACHED:
            return ()
        if head == ROOT:
            return ("0",)
        own = int(self._back[head]) if head >= 0 else -1
        return (str(own - start + 1 if start <= own < end else NO_HEAD),)

"""Reads and checks the values of the layers that edits name."""

from collections.abc import Sequence
from typing import NoReturn

from corpusqa.core.errors import CorpusqaError
from corpusqa.exchange.edits.edit import BOUNDARIES
from corpusqa.formats.values import Memo, excerpt
from corpusqa.judging.concepts import FEATURE
from corpusqa.judging.kinds.kind import Kind, Values
from corpusqa.judging.kinds.morphology import SingleFeature
from corpusqa.judging.kinds.registry import kind_named
from corpusqa.judging.kinds.topic import Topic
from corpusqa.judging.kinds.vocabulary import Vocabulary, cell_text
from corpusqa.judging.sampling.freezing import frozen
from corpusqa.store.workspace import LoadedCorpus


class EditedLayers:
    """Those of one corpus. Get it from `corpus.kept(EditedLayers)`."""

    def __init__(self, corpus: LoadedCorpus) -> None:
        self.corpus = corpus.file
        self.kinds: Memo[str, Kind] = Memo(self._kind)
        self.topics: Memo[str, Topic] = Memo(self._topic)
        self._vocabularies: Memo[str, Vocabulary] = Memo(self._vocabulary)

    def _kind(self, typed: str) -> Kind:
        is_feature = typed.startswith(FEATURE) and "morph" in self.corpus.layers
        if is_feature and not SingleFeature.layer_named(self.corpus, typed):
            return SingleFeature(typed)  # An edit may bring in a feature that no word has yet.
        return kind_named(self.corpus, typed)

    def _topic(self, layer: str) -> Topic:
        return self.kinds[layer].topic(self.corpus, hits=_no_query)

    def _vocabulary(self, layer: str) -> Vocabulary:
        return self.kinds[layer].vocabulary_type(layer, lambda: self.topics[layer])

    def settable(self, typed: str) -> str:
        """The name of a layer in which each word has one value."""
        kind = self.kinds[typed]
        if not kind.column:
            hint = "Edit the words' own layers, such as function and head."
            raise CorpusqaError(f"The layer {kind.layer} cannot be set word by word.", hint)
        if kind.layer == "tag" and "tag" not in self.corpus.given:
            raise CorpusqaError("This corpus has no tags beside its parts of speech.", "Edit the layer pos.")
        return kind.layer

    def values(self, layer: str, positions: Sequence[int]) -> dict[int, Values]:
        """What the corpus has."""
        return dict.fromkeys(positions, ()) if layer in BOUNDARIES else self.topics[layer].at(positions)

    def checked(self, position: int, layer: str, typed: str | int, *, new_labels: bool) -> str:
        """A value as it is stored. It is held to the same checks as a judge's."""
        [case] = frozen(self.topics[layer], [(position, 0)])
        vocabulary = self._vocabularies[layer]
        values = self.kinds[layer].read(case, vocabulary.typed(case, typed), vocabulary, blind=False)
        if len(values) != 1:
            cause = f"{excerpt(cell_text(typed))} is not one value for the {layer} of '{case.form}'."
            raise CorpusqaError(cause, "Give exactly one.")
        if not new_labels:
            vocabulary.check(case, values, blind=False)
        return values[0]


def _no_query() -> NoReturn:
    raise CorpusqaError("The hits of a query cannot be edited.", "Name a layer, such as pos.")

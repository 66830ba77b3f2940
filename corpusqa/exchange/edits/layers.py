"""Reads and checks the values of the layers that edits name."""

import re
from collections.abc import Sequence
from typing import NoReturn

from corpusqa.core.errors import CorpusqaError
from corpusqa.exchange.edits.edit import BOUNDARIES
from corpusqa.exchange.export.correct_cells import column_roles
from corpusqa.formats.values import Memo, excerpt
from corpusqa.judging.concepts import FEATURE
from corpusqa.judging.kinds.kind import Kind, Values
from corpusqa.judging.kinds.label_vocabulary import LabelVocabulary
from corpusqa.judging.kinds.labels import FurtherColumn, Lemmas
from corpusqa.judging.kinds.morphology import Morphology, SingleFeature
from corpusqa.judging.kinds.registry import kind_named
from corpusqa.judging.kinds.topic import Topic
from corpusqa.judging.kinds.vocabulary import Vocabulary, cell_text
from corpusqa.judging.sampling.freezing import frozen
from corpusqa.schemes.scheme import up_to_date
from corpusqa.store.workspace import LoadedCorpus

# A file may have these columns though no word has a value in them.
_OFTEN_EMPTY = {"lemma": Lemmas("lemma"), "morph": Morphology("morph"), "misc": FurtherColumn("misc")}


class EditedLayers:
    """Those of one corpus. Get it from `corpus.kept(EditedLayers)`."""

    def __init__(self, corpus: LoadedCorpus) -> None:
        self.corpus = corpus.file
        self.kinds: Memo[str, Kind] = Memo(self._kind)
        self.topics: Memo[str, Topic] = Memo(self._topic)
        self._vocabularies: Memo[str, Vocabulary] = Memo(self._vocabulary)

    def _kind(self, typed: str) -> Kind:
        name = re.sub(r"(?i)^(morph|feats)\.", "", typed)
        is_feature = name != typed or name in up_to_date(self.corpus.scheme).feature_values
        if is_feature and self._has_column("morph") and not SingleFeature.layer_named(self.corpus, name):
            return SingleFeature(FEATURE + name)  # An edit may bring in a feature that no word has yet.
        if typed.lower() in _OFTEN_EMPTY and self._has_column(typed.lower()):
            return _OFTEN_EMPTY[typed.lower()]
        return kind_named(self.corpus, typed)

    def _has_column(self, layer: str) -> bool:
        return layer in self.corpus.layers or all(layer in column_roles(file.layout) for file in self.corpus.files)

    def _topic(self, layer: str) -> Topic:
        return self.kinds[layer].topic(self.corpus, hits=_no_query)

    def _vocabulary(self, layer: str) -> Vocabulary:
        return self.kinds[layer].vocabulary_type(layer, lambda: self.topics[layer])

    def settable(self, typed: str) -> str:
        """The name of a layer in which each word has one value."""
        try:
            kind = self.kinds[typed]
        except CorpusqaError as error:
            hint = f"Choose from: {', '.join(self.corpus.layers)}."
            if typed.lower() in ("form", "word"):
                hint = "Edits change the annotation, and never the words. Change those in the file itself."
            elif self._has_column("morph"):
                hint += f" A feature has its own name, as in Number=Plur. For a new feature, write morph.{typed}."
            raise CorpusqaError(error.cause, hint) from None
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
        if self.kinds[layer].feature and "," in str(typed):  # As in PronType=Int,Rel.
            parts = tuple(vocabulary.tidied(part) for part in str(typed).split(","))
            if not new_labels:
                vocabulary.check(case, parts, blind=False)
            return ",".join(parts)
        if len(values) != 1:
            cause = f"{excerpt(cell_text(typed))} is not one value for the {layer} of '{case.form}'."
            raise CorpusqaError(cause, "Give exactly one.")
        if not new_labels:
            vocabulary.check(case, values, blind=False)
        return values[0]

    def is_ruled_out(self, layer: str, value: str) -> bool:
        """Whether the tagset lists all the labels of this sort, and not this one."""
        vocabulary = self._vocabularies[layer]
        return isinstance(vocabulary, LabelVocabulary) and vocabulary.rules_out(value)


def _no_query() -> NoReturn:
    raise CorpusqaError("The hits of a query cannot be edited.", "Name a layer, such as pos.")

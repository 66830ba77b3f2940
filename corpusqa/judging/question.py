"""What a sample asks, and how that is put in words."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from corpusqa.judging.kinds.kind import Kind
from corpusqa.stats.figures import and_list, layer_name
from corpusqa.store.corpus.metadata import Only, describe

DESIGNS = ("risk", "counts", "random", "types")
SUSPECTS = "suspects"  # As a design: picked by suspicion, and so never scored.
EVERY_WORD = "[]"
_FORMS_NAMED = 5


@dataclass(frozen=True, kw_only=True)
class Question:
    """Which layer of which words is judged, and how they are drawn."""

    kinds: Mapping[str, Kind]  # By layer.
    layer: str
    design: str = "risk"
    ambiguous: bool = False
    forms: list[str] = field(default_factory=list)
    only: Only = field(default_factory=dict)
    layers: list[str] = field(default_factory=list)  # Where several were drawn together. The first sets the strata.
    where: str = ""  # A query. In the layer `query`, it is itself what is judged.
    net: str = ""  # A wider query, for the words that `where` or the annotation may have missed.
    sought: str = ""  # What the query is meant to find, in words for the judges.
    split: str = ""  # A key of the metadata. The query's rate is then compared between the groups that it makes.
    distinction: str = ""  # As Tense=PR,PS: keeps to the words where the corpus made that choice.
    labels: list[str] = field(default_factory=list)  # Values whose precision and recall the draws aim at.
    second: list[str] = field(default_factory=list)  # The name and version of another annotation, for the model.
    against: list[str] = field(default_factory=list)  # The same, of one to compare with. Only differences are drawn.
    encoder: list[str] = field(default_factory=list)  # The name and fingerprint of a pretrained one, for the model.
    encoder_unused: bool = False  # It was asked for, and turned out to be of no help.
    by_sentence: bool = False  # Whole sentences are drawn, also where the question is about one layer of their words.

    def about(self, layer: str) -> "Question":
        return replace(self, layer=layer)

    def about_words(self, layer: str) -> "Question":
        """Of whole sentences, the question about one layer of their words."""
        return replace(self, kinds={layer: self.kind.parts[layer]}, layer=layer)

    @property
    def as_drawn(self) -> "Question":
        return self.about(self.layers[0]) if self.layers else self

    @property
    def in_one_annotation(self) -> "Question":
        """Without `against`."""
        return replace(self, kinds={layer: kind.plain for layer, kind in self.kinds.items()}, against=[])

    @property
    def over_types(self) -> bool:
        return self.design == "types"

    @property
    def is_stratified(self) -> bool:
        return self.design in ("risk", "counts")

    @property
    def kind(self) -> Kind:
        return self.kinds[self.layer]

    @property
    def all_layers(self) -> list[str]:
        return self.layers or [self.layer]

    @property
    def settings(self) -> dict[str, Any]:
        """What the user chose."""
        return {name: value for name, value in vars(self).items() if name != "kinds"}

    @property
    def suits_model(self) -> bool:
        """The model of errors scores whole sentences, so it serves a question about all their words."""
        if self.design != "risk" or self.is_narrowed or self.net or not self.kind.is_modelled:
            return False
        return bool(self.labels) or not self.feature

    @property
    def suits_encoder(self) -> bool:
        return self.suits_model or (self.design == "risk" and self.audits_query and bool(self.net))

    @property
    def is_in_groups(self) -> bool:
        """A query's net that the encoder aims is drawn as that of a single group."""
        return bool(self.split or (self.encoder and self.audits_query))

    @property
    def has_encoder(self) -> bool:
        return bool(self.encoder) and not self.encoder_unused

    @property
    def audits_query(self) -> bool:
        return self.kind.is_about_query

    @property
    def feature(self) -> str:
        return self.kind.feature

    @property
    def unit(self) -> str:
        """What is drawn, in the plural."""
        return "forms" if self.over_types else self.kind.unit

    @property
    def is_narrowed(self) -> bool:
        """Whether it leaves out words for what they are, and not only for where they stand."""
        return bool(self.over_types or self.ambiguous or self.forms or self.where or self.distinction)

    @property
    def title(self) -> str:
        if self.audits_query:
            return f"The query {self.where}{self._limit}" + (f", by {self.split}" if self.split else "")
        name = layer_name(self.layer)
        name = name[:1].upper() + name[1:]
        if self.against:
            return name if self.compared_population == self.unit else f"{name} of {self.compared_population}"
        is_whole = not (self.is_narrowed or self.only or self.net not in ("", EVERY_WORD))
        return name if is_whole else f"{name} of {self.population}"

    @property
    def instruction(self) -> str:
        """What the judges need to be told beside the layer's name."""
        if self.against:
            return f"Two annotations differ here. Which value fits? They come in random order. {self.sought}".strip()
        if not self.audits_query:
            return self.sought
        return f"Is the marked word a real case of {self.sought or 'what this query is meant to find: ' + self.where}?"

    @property
    def own_population(self) -> str:
        """In plain words, without the net."""
        return f"differing {self._own_words}" if self.against else self._own_words

    @property
    def compared_population(self) -> str:
        """With `against`, the words that are compared, whether they differ or not."""
        return self._own_words + self._limit

    @property
    def _own_words(self) -> str:
        parts = ["hits" if self.audits_query else self.unit]
        if self.over_types or self.ambiguous:
            parts = ["ambiguous", "lower-case forms" if self.over_types else self.unit]
            if self.as_drawn.layer != self.layer:
                parts.append(f"(ambiguous in {self.layers[0]})")
        if self.forms:
            parts.append("written " + ", ".join(self.forms[:_FORMS_NAMED]))
        if len(self.forms) > _FORMS_NAMED:
            parts.append(f"and {len(self.forms) - _FORMS_NAMED} more")
        if self.where and self.by_sentence:
            sentences = "" if self.kind.by_word else "of the sentences "
            parts.append(f"{sentences}with a hit of {self.where}")
        elif self.where:
            parts.append(f"of {self.where}" if self.audits_query else f"found by {self.where}")
        if self.distinction:
            parts.append(f"where the corpus decided {self.distinction}")
        elif self.unit == "words" and not (self.labels or self.against) and (self.layers or self.feature):
            first, *others = (self.kinds[layer] for layer in self.all_layers)
            needed = [first, *(kind for kind in others if not kind.feature)]
            names = and_list([layer_name(kind.layer) for kind in needed])
            parts.append(f"annotated for {names}" if len(needed) < 3 else f"annotated in all {len(needed)} layers")
        return " ".join(parts)

    @property
    def population(self) -> str:
        if self.net == EVERY_WORD:
            return f"words{self._limit}"
        if self.net:
            return f"words among the {self.own_population} and the net {self.net}{self._limit}"
        return self.own_population + self._limit

    @property
    def _limit(self) -> str:
        return f" with {describe(self.only)}" if self.only else ""

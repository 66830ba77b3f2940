"""Question, case and judgement."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from corpusqa.anchors import Anchor
from corpusqa.model import Sentence, Token
from corpusqa.store.metadata import Only, describe

DESIGNS = ("risk", "random", "types")
VERDICTS = ("right", "wrong", "doubtful", "skipped")
AMBIGUOUS, UNAMBIGUOUS, PROPER, PUNCTUATION = "ambiguous", "unambiguous", "proper_noun", "punctuation"


@dataclass(frozen=True)
class Question:
    """Which layer of which words is judged, and how they are drawn."""

    layer: str = "pos"
    design: str = "risk"
    ambiguous: bool = False
    forms: list[str] = field(default_factory=list)
    only: Only = field(default_factory=dict)

    @property
    def over_types(self) -> bool:
        return self.design == "types"

    @property
    def population(self) -> str:
        """In plain words."""
        words = "ambiguous lower-case forms" if self.over_types else "ambiguous words" if self.ambiguous else "words"
        if self.forms:
            words += (
                " written " + ", ".join(self.forms[:5]) + f" and {len(self.forms) - 5} more" * (len(self.forms) > 5)
            )
        return words + (f" with {describe(self.only)}" if self.only else "")


class Stratum(NamedTuple):
    name: str
    size: int
    form: str | None = None  # Set where all its words have one form.


@dataclass(frozen=True)
class Case:
    """One word to judge, with all that is needed to show it and to find it again."""

    sample: str
    number: int
    position: int
    stratum: int
    weight: float  # One over its probability of being drawn.
    anchor: Anchor
    context: Sentence
    word: int  # From 1.
    line: int
    kind: str
    offered: tuple[str, ...]
    rivals: tuple[str, ...]  # The other values that the corpus gives this form, commonest first.
    analysis: dict[str, str]  # The word's other layers.
    metadata: dict[str, str]

    @property
    def sentence(self) -> str:
        return self.context.id

    @property
    def form(self) -> str:
        return self.context.forms[self.word - 1]

    @staticmethod
    def restore(
        sample: str, number: int, position: int, stratum: int, weight: float, content: dict[str, Any]
    ) -> "Case":
        context = content["context"]
        typed: dict[str, Any] = {
            "anchor": Anchor(*content["anchor"]),
            "context": Sentence(**context | {"tokens": [Token(*token) for token in context["tokens"]]}),
            "offered": tuple(content["offered"]),
            "rivals": tuple(content["rivals"]),
        }
        return Case(sample, number, position, stratum, weight, **content | typed)

    def to_dict(self) -> dict[str, Any]:
        return {
            "number": self.number,
            "sentence": self.sentence,
            "word": self.word,
            "form": self.form,
            "offered": list(self.offered),
            "weight": self.weight,
            "stratum": self.stratum,
            "kind": self.kind,
            "file": self.context.file,
            "line": self.line,
            "text": self.context.text,
        }


@dataclass(frozen=True)
class Judgement:
    case: int
    by: str
    verdict: str
    accepted: tuple[str, ...] = ()
    cause: str = ""
    note: str = ""
    made: str = ""

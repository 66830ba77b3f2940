"""The parts into which a sample's words are divided."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple


class Role(StrEnum):
    """What estimators and top-ups need to know of a stratum. Its name is only for people."""

    PLAIN = "plain"
    ALL = "all"  # The question's words, undivided.
    GRADED = "graded"  # Made by the model of errors.
    SUPPLEMENT = "supplement"
    LABEL = "label"  # The words with one of the labels that the sample aims at.
    NEAR = "near"  # In the net, with a form that some of the question's own words have.
    FAR = "far"  # The rest of the net.
    GRADED_NET = "graded net"  # A part of the net, by how likely the model of errors finds a miss.
    NO_ARCS = "no arcs"
    SOME_ARCS = "some arcs"
    BOTH_OBJECTS = "both objects"


# A stratum's name is stored, and a top-up goes by it. So it stays, and this is what a reader is told instead.
_DESCRIBED = {
    "minority value": "words with a less usual value for their form",
    "rare form": "words of a rare form",
    "ambiguous form": "other words of an ambiguous form",
    "the rest": "all other words",
    "in the net, with one of those forms": "words not found, but spelt like one that was",
    "the rest of the net": "other words that may have been missed",
    "other words with one of those forms": "words spelt like one of those, with another label",
}


class JudgedSentences(NamedTuple):
    """Where the cases that are scored are the words of whole sentences."""

    judged: int
    words_each: float  # The mean over all the stratum's sentences.


class Group(NamedTuple):
    """One of the parts of a corpus that a query's audit compares."""

    name: str
    words: int
    hits: int
    spread: float | None  # The standard error of its rate's logarithm, between documents. None if they are too few.

    @property
    def rate(self) -> float:
        """Never 0."""
        return (self.hits + 0.5) / self.words


class Stratum(NamedTuple):
    name: str
    size: int
    role: Role = Role.PLAIN
    form: str | None = None  # Set where all its words have one form.
    label: str | None = None  # Set where all have one label.
    share: float = 1  # Where samples are pooled, its sample's part in the pool.
    words: Mapping[str, float] | None = None  # Of sentences: by layer, the mean number of words that have a value.
    sentences: JudgedSentences | None = None
    group: Group | None = None
    expected: float = 0  # In a group: the share of real cases, as guessed when the sample was drawn.
    scored: float = 1  # In a group: the share of its words that the model saw, and that could be drawn.

    @classmethod
    def restored(cls, fields: Mapping[str, Any]) -> "Stratum":
        """From JSON."""
        group = fields.get("group")
        return cls(**{**fields, "role": Role(fields["role"]), "group": group and Group(*group)})

    @property
    def description(self) -> str:
        if self.role == Role.LABEL:
            return f"words with {self.label}"
        return _DESCRIBED.get(self.name, self.name)

    @property
    def stands_for(self) -> float:
        """In words."""
        return self.size * self.share * (self.sentences.words_each if self.sentences else 1)

    @property
    def is_net(self) -> bool:
        return self.role in (Role.NEAR, Role.FAR, Role.GRADED_NET)


def graded(strata: Sequence[Stratum]) -> int:
    """How many of them the model of errors made."""
    return sum(stratum.role == Role.GRADED for stratum in strata)

"""The parts into which a sample's words are divided."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple


class Role(StrEnum):
    """What estimators and top-ups need to know of a stratum. Its name is only for people."""

    PLAIN = "plain"
    ALL = "all"  # The question's words, undivided.
    GRADED = "graded"  # Made by the model of errors.
    SUPPLEMENT = "supplement"
    LABEL = "label"  # The words with one of the labels that the sample aims at.
    NEAR = "near"  # In the net, with a form that some of the question's own words have.
    FAR = "far"  # The rest of the net.
    NO_ARCS = "no arcs"
    SOME_ARCS = "some arcs"
    BOTH_OBJECTS = "both objects"


class JudgedSentences(NamedTuple):
    """Where the cases that are scored are the words of whole sentences."""

    judged: int
    words_each: float  # The mean over all the stratum's sentences.


class Stratum(NamedTuple):
    name: str
    size: int
    role: Role = Role.PLAIN
    form: str | None = None  # Set where all its words have one form.
    label: str | None = None  # Set where all have one label.
    share: float = 1  # Where samples are pooled, its sample's part in the pool.
    words: Mapping[str, float] | None = None  # Of sentences: by layer, the mean number of words that have a value.
    sentences: JudgedSentences | None = None

    @property
    def stands_for(self) -> float:
        """In words."""
        return self.size * self.share * (self.sentences.words_each if self.sentences else 1)

    @property
    def is_net(self) -> bool:
        return self.role in (Role.NEAR, Role.FAR)


def graded(strata: Sequence[Stratum]) -> int:
    """How many of them the model of errors made."""
    return sum(stratum.role == Role.GRADED for stratum in strata)

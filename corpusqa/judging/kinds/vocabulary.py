"""Tells apart the values that a judge gives, and says whether they look like slips, wherever they were given."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from numbers import Real
from typing import Any
from unicodedata import normalize

from corpusqa.core.errors import CorpusqaError
from corpusqa.judging.concepts import Case
from corpusqa.judging.kinds.topic import Topic

Correct = str | float | Sequence[str | float] | Mapping[int, Mapping[str, Any]] | None


class DoubtfulValueError(CorpusqaError):
    """A value that is probably a slip. Whoever gave it can confirm it."""

    def __init__(self, cause: str, hint: str, meant: str = "") -> None:
        super().__init__(cause, hint)
        self.meant = meant  # What was probably intended, if that is known.
        self.place: tuple[int, str] | None = None  # In a whole sentence, the word's number and the layer.


def cell_text(cell: object) -> str:
    """An argument that may have come from a DataFrame."""
    if cell is None or type(cell).__name__ == "NAType" or (isinstance(cell, Real) and cell != cell):
        return ""
    if isinstance(cell, Real) and float(cell).is_integer():
        return str(int(float(cell)))
    return str(cell)


class Vocabulary:
    """What one layer of one corpus may have. Here, anything that its kind can read."""

    def __init__(self, layer: str, topic: Callable[[], Topic]) -> None:
        """The corpus is opened only if it is needed."""
        self.layer, self._topic = layer, topic

    @cached_property
    def parts(self) -> Mapping[str, "Vocabulary"]:
        """Those of the kind's `parts`."""
        return {self.layer: self}

    @cached_property
    def labels(self) -> list[str]:
        """Those that the corpus uses. Empty where values are open-ended."""
        return []

    @property
    def allowed(self) -> list[str]:
        """The `labels`, and any others that can be offered."""
        return self.labels

    @property
    def glosses(self) -> dict[str, str]:
        return {}

    def choices(self, case: Case) -> Sequence[str]:
        """The labels for the review page. Their order is the same for all cases, so it says nothing about any."""
        return case.labels

    def typed(self, case: Case, correct: Correct) -> tuple[str, ...]:
        """The single values in what a judge gave, spelt as the corpus or its tagset spells them."""
        given: Any = correct if isinstance(correct, Iterable) and not isinstance(correct, str) else [correct]
        texts = [text for cell in given if (text := normalize("NFC", cell_text(cell)).strip())]
        return tuple(self.spelt(value) or value for text in texts for value in self._split(case, text))

    def _split(self, case: Case, text: str) -> list[str]:
        return [text]

    def spelt(self, value: str) -> str | None:
        """As the corpus or its tagset has the label, whatever its letter case. None if neither has it."""
        return None

    def tidied(self, value: str) -> str:
        value = normalize("NFC", value.strip())
        alike = [label for label in self.allowed if label.casefold() == value.casefold()]
        return alike[0] if len(alike) == 1 else value

    def check(self, case: Case, values: Sequence[str], blind: bool) -> None:
        """Raises for a probable slip, which would otherwise become a label with a recall of its own."""

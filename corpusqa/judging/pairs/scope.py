"""The words that a sample of differences describes, counted exactly."""

from typing import NamedTuple

from corpusqa.core.model import Column, Ints


class ComparedWords(NamedTuple):
    names: tuple[str, str]  # What to call the sample's own corpus, and the other.
    compared: dict[str, int]  # The words that both annotations have, by part. Without a split, the one part is "".
    positions: Ints  # Of those on which they differ. The other fields have a row for each.
    strata: Ints
    changes: Column[tuple[str, str]]
    parts: Column[str]

    @property
    def words(self) -> int:
        return sum(self.compared.values())

    @property
    def most(self) -> float:
        """The difference in accuracy if one annotation were right wherever they differ."""
        return len(self.positions) / self.words if self.words else 0

"""What the names in a condition refer to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from corpusqa.query.regions import Stretches
from corpusqa.query.syntax import QueryText


class GivenName(NamedTuple):
    """What is known of a name such as the s of s:child[...]."""

    level: str
    is_one_of_many: bool  # As a child is, and a head is not.


@dataclass(frozen=True)
class Scope:
    source: QueryText
    level: str = "words"
    structure: str = ""  # In <doc genre="x"/>, names are metadata.
    labels: Mapping[str, int | None] = field(default_factory=dict)  # How far away each is, if that is fixed.
    regions: Stretches | None = None  # In <ne type="x">, names are attributes of these regions' tags.
    names: dict[str, GivenName] = field(default_factory=dict)  # It grows as the query is read.
    is_nested: bool = False  # Inside child[...] or the like.

    def apart(self) -> "Scope":
        """For a part whose names are not known outside it."""
        return replace(self, names=dict(self.names))

"""A rule, and a place where it is broken."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from corpusqa.core.errors import CorpusqaError


@dataclass(frozen=True)
class Rule:
    """docs/rules.md explains each field. A rule has either a `query` or the labels that are `allowed`."""

    name: str
    query: str = ""
    message: str = ""
    fix: tuple[str, ...] = ()
    exceptions: tuple[str, ...] = ()  # Ids of sentences, each perhaps with # and the number of a word.
    allowed: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    pack: str = ""  # That of a shipped rule.
    file: str = ""
    line: int = 0
    lines: Mapping[str, int] = field(default_factory=dict)  # Of each setting that the file gives.

    def error(self, setting: str, error: CorpusqaError) -> CorpusqaError:
        """The same error, at the line of one of this rule's settings."""
        place = f"{self.file}:{self.lines.get(setting, self.line)}: " if self.file else ""
        return CorpusqaError(f"{place}in the rule {self.name}: {error.cause[0].lower()}{error.cause[1:]}", error.hint)


class Breach(NamedTuple):
    """A place where the annotation breaks a rule, or a file breaks its format."""

    rule: str
    file: str
    line: int
    sentence: str
    message: str
    context: str  # The words around it, by which it is known again when lines have moved.

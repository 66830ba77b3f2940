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
    exceptions: frozenset[str] = frozenset()  # Ids of sentences, each perhaps with # and the number of a word.
    allowed: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    pack: str = ""  # That of a shipped rule.
    file: str = ""
    line: int = 0
    lines: Mapping[str, int] = field(default_factory=dict)  # Of each setting that the file gives.

    def excepts(self, sentence: str, word: int) -> bool:
        return sentence in self.exceptions or f"{sentence}#{word}" in self.exceptions

    def error(self, setting: str, error: CorpusqaError) -> CorpusqaError:
        """The same error, at the line of one of this rule's settings."""
        place = f"{self.file}:{self.lines.get(setting, self.line)}: " if self.file else ""
        return CorpusqaError(f"{place}in the rule {self.name}: {error.cause[0].lower()}{error.cause[1:]}", error.hint)


class Breach(NamedTuple):
    """A word at which a rule is broken."""

    rule: str
    file: str
    line: int
    position: int  # In the corpus, from 0.
    sentence: str
    word: int  # In its sentence, from 1.
    left: str
    form: str
    right: str
    message: str

"""Errors that are meant for users: where, what, and what to try."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any


class CorpusqaError(Exception):
    """Bad input or usage. Commands print it without a traceback and exit with status 2."""

    def __init__(self, cause: str, hint: str = "") -> None:
        super().__init__(f"{cause}\n{hint}" if hint else cause)
        self.cause = cause
        self.hint = hint

    def __reduce__(self) -> tuple[Any, ...]:
        """An error from another process is restored without `__init__`, whose arguments differ among the subclasses."""
        return _restored, (type(self), *self.args), vars(self)


def _restored(kind: type[CorpusqaError], *arguments: object) -> CorpusqaError:
    return kind.__new__(kind, *arguments)


class FormatError(CorpusqaError):
    """A file cannot be read as a corpus."""

    # For a page that asks how to read it: the options that the hint suggests, and the rows that need names.
    suggested: Mapping[str, str] = MappingProxyType({})
    rows: Sequence[Sequence[str]] = ()

    def __init__(self, file: str, line: int, cause: str, hint: str) -> None:
        super().__init__(f"{file}:{line}: {cause}", hint)
        self.file = file
        self.line = line


class NotACorpusError(FormatError):
    """A file holds no annotated words, as a README in a corpus folder does not."""


class AuditUnavailableError(CorpusqaError):
    """The audit has been moved, replaced or damaged. What was asked for is not at fault, and may be tried again."""


class DamagedError(AuditUnavailableError):
    """One of the audit's files cannot be read."""


def unknown(kind: str, name: str, known: Iterable[str]) -> CorpusqaError:
    """Answer an unknown name by listing the valid ones."""
    names = list(known)
    listed = ", ".join(names[:30]) + (f" and {len(names) - 30} more" if len(names) > 30 else "")
    return CorpusqaError(f"There is no {kind} '{name}'.", f"Choose from: {listed}." if names else "")


def as_known(kind: str, name: str, known: Sequence[str]) -> str:
    """The name as it is spelt among the known ones, whatever its letter case. Refuses any other."""
    if name in known:
        return name
    for candidate in known:
        if candidate.casefold() == name.casefold():
            return candidate
    raise unknown(kind, name, known)

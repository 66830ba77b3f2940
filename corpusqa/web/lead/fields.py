"""A field of a form. It has the name of the API's keyword, and turns what is typed into that keyword's value."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from corpusqa.core.errors import CorpusqaError, unknown
from corpusqa.stats.figures import round_percent
from corpusqa.web.lead.choices import Choices
from corpusqa.web.lead.subject import Subject

FieldType = Literal[
    "text", "query", "passage", "list", "number", "percent", "part", "flag", "one", "several", "corpus", "files"
]
_CHOSEN = ("one", "several", "corpus")
_MOST_DIGITS = 9
_BETWEEN_PARTS = re.compile(r",(?=[^,=]+=)")  # Any other comma belongs to a value, such as a title.


@dataclass(frozen=True)
class FormField:
    name: str
    label: str
    type: FieldType = "text"
    help: str = ""
    default: str = ""
    example: str = ""  # Shown while it is empty.
    choices: Callable[[Subject], Choices] | None = None  # For `one`, `several` and `corpus`. For others, suggestions.
    required: bool = False
    further: bool = False  # Folded away at first.
    option: str = ""  # The command's name for it, where that is another.
    positional: bool = False  # In the command, it is the first argument.

    def offered(self, subject: Subject) -> Choices:
        return self.choices(subject) if self.choices else {}

    def has_nothing_to_offer(self, subject: Subject) -> bool:
        return self.type in _CHOSEN and not self.offered(subject)

    def at_first(self, subject: Subject) -> str:
        """A choice that must be made begins as the first on offer."""
        if self.required and self.type in _CHOSEN and not self.default:
            return next(iter(self.offered(subject)), "")
        return self.default

    def as_typed(self, value: Any) -> str:
        """The reverse of `read`, for a value that the audit has kept."""
        if isinstance(value, list):
            return ", ".join(value)
        if self.type == "percent" and not isinstance(value, str):
            return round_percent(value).removesuffix("%")
        return str(value or "")

    def read(self, typed: str, subject: Subject) -> Any:
        """None if it is left to the API's default."""
        typed = typed.strip()
        if "\0" in typed or typed != typed.encode(errors="replace").decode():
            raise CorpusqaError(f"“{self.label}” holds a character that cannot be shown.", "Type it again.")
        if self.type == "passage":
            return typed
        if not typed:
            return None
        if self.type in _CHOSEN:
            return self._chosen(typed, subject)
        if self.type == "list":
            return [item.strip() for item in typed.split(",") if item.strip()] or None
        if self.type == "files":  # Their names only. `Form.call` puts the uploaded files in their place.
            return typed.split("/")
        if self.type == "number":
            return self._whole(typed)
        if self.type == "percent":
            return self._share(typed)
        if self.type == "part":
            return self._parts(typed)
        return True if self.type == "flag" else typed

    def _chosen(self, typed: str, subject: Subject) -> str:
        """Only what was offered. The API would take some other names for files."""
        offered = self.offered(subject)
        for value in typed.split(",") if self.type == "several" else [typed]:
            if value not in offered:
                raise unknown("choice", value, offered)
        return typed

    def _whole(self, typed: str) -> int:
        if not typed.isdecimal() or len(typed) > _MOST_DIGITS:
            raise CorpusqaError(f"“{self.label}” cannot be {typed}.", "Give a whole number, such as 100.")
        return int(typed)

    def _share(self, typed: str) -> float:
        number = typed.removesuffix("%").strip().replace(",", ".")
        if not number.replace(".", "", 1).isdecimal() or float(number) > 100:
            raise CorpusqaError(f"“{self.label}” cannot be {typed}.", "Give a percentage from 0 to 100.")
        return float(number) / 100

    def _parts(self, typed: str) -> dict[str, list[str]]:
        parts: dict[str, list[str]] = {}
        for part in _BETWEEN_PARTS.split(typed):
            key, equals, value = part.partition("=")
            if not equals:
                raise CorpusqaError(f"“{self.label}” gives no value for {part}.", "Write it as genre=news.")
            parts.setdefault(key.strip(), []).append(value.strip())
        return parts

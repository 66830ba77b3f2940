"""A form says once what can be asked for. Its page, its call of the API and its command all follow from that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from corpusqa.core.errors import CorpusqaError
from corpusqa.web.lead.answers import FormAnswer
from corpusqa.web.lead.commands import TypedCommand
from corpusqa.web.lead.fields import FormField
from corpusqa.web.lead.subject import Subject

Values = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Form:
    button: str
    perform: Callable[..., FormAnswer]  # Takes the subject, and the values as keywords.
    command: Callable[[Subject], TypedCommand]  # Without the values.
    fields: Sequence[FormField] = ()
    fixed: Mapping[str, Any] = field(default_factory=dict)  # Values that nobody is asked for.
    working: str = ""  # What the progress bar says. A form that has one is performed in another process.
    page: str = ""  # For a form that only looks: the page that shows its answer, and has its values in the address.
    is_lasting: bool = False  # Whether that answer holds until a corpus is loaded or a case is judged.
    title: str = ""
    explanation: str = ""
    needs: str = ""  # What to do first, where it does not suit yet. Without this, it is then left out.

    def suits(self, subject: Subject) -> bool:
        return not any(field.required and field.has_nothing_to_offer(subject) for field in self.fields)

    def read(self, subject: Subject, typed: Mapping[str, str]) -> Values:
        values = self._given(subject, typed)
        for own in self.fields:
            if own.required and own.name not in values:
                raise CorpusqaError(f"“{own.label}” is empty.", "Fill it in.")
        return values

    def _given(self, subject: Subject, typed: Mapping[str, str]) -> Values:
        values = {field.name: field.read(typed.get(field.name, ""), subject) for field in self.fields}
        return {**self.fixed, **{name: value for name, value in values.items() if value is not None}}

    def call(self, subject: Subject, values: Values) -> FormAnswer:
        found = {own.name: _looked_up(own, values[own.name], subject) for own in self.fields if own.name in values}
        return self.perform(subject, **values | found)

    def spelled(self, subject: Subject, typed: Mapping[str, str]) -> str:
        """The command that does the same. Capitals stand for what has yet to be filled in."""
        try:
            values = self._given(subject, typed)
        except CorpusqaError:  # Sending the form says what is wrong.
            return ""
        arguments: list[str] = []
        options = dict(self.fixed)
        for own in self.fields:
            value = values.get(own.name, own.name.upper() if own.required else None)
            if value is None:
                continue
            if own.positional:
                arguments += value if isinstance(value, list) else [value]
            else:
                options[own.option or own.name] = value
        return str(self.command(subject).extended(arguments, options | {"audit": subject.audit.folder}))

    def typed(self, subject: Subject, given: Mapping[str, Any]) -> dict[str, str]:
        """What the fields hold when the page is opened."""
        return {
            own.name: own.as_typed(given[own.name]) if own.name in given else own.at_first(subject)
            for own in self.fields
        }


def _looked_up(own: FormField, value: Any, subject: Subject) -> Any:
    """What the API takes for a field's value."""
    if own.type == "corpus":
        return subject.audit.corpus(value, reload=False)
    if own.type == "files":
        subject.upload.check_whole()
        return subject.upload.dropped
    return value

"""Spells a call of the API as the command that does the same. The two have the same names for their options."""

import shlex
from collections.abc import Iterator, Mapping
from typing import Any

from corpusqa.stats.figures import round_percent


class TypedCommand:
    def __init__(self, verb: str, *arguments: str, **options: Any) -> None:
        self.verb, self.arguments, self.options = verb, arguments, options

    def extended(self, first_arguments: list[str], options: Mapping[str, Any]) -> "TypedCommand":
        return TypedCommand(self.verb, *first_arguments, *self.arguments, **{**self.options, **options})

    def __str__(self) -> str:
        options = [word for name, value in self.options.items() for word in _option(name, value)]
        if any(argument.startswith("-") for argument in self.arguments):  # It would be taken for an option.
            return shlex.join(["corpusqa", self.verb, *options, "--", *self.arguments])
        return shlex.join(["corpusqa", self.verb, *self.arguments, *options])


def _option(name: str, value: Any) -> Iterator[str]:
    flag = "--" + name.replace("_", "-")
    if value is True:
        yield flag
    elif isinstance(value, float):
        yield from (flag, round_percent(value))
    elif isinstance(value, dict):
        yield from _option(name, [f"{key}={wanted}" for key in value for wanted in value[key]])
    elif isinstance(value, list):
        for item in value:
            yield from (flag, item)
    else:
        yield from (flag, str(value))

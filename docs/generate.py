"""Write commands.md and api.md from the help texts and the docstrings: python docs/generate.py"""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import typer

import corpusqa
import corpusqa.cli.main  # Registers the commands.
from corpusqa.api.audit import Audit
from corpusqa.api.corpus import Corpus
from corpusqa.api.sample import Sample
from corpusqa.cli.command import app
from corpusqa.cli.help import COMMANDS
from corpusqa.cli.shared_options import COMMON, LEXICON, READING
from corpusqa.exchange.edits.editing import Edits
from corpusqa.judging.team.roster import Team

DOCS = Path(__file__).parent
# What stands outside these two lines is written by hand.
BEGIN, END = "<!-- Written by docs/generate.py -->", "<!-- end -->"

GROUPS = {"reading": READING, "lexicon": LEXICON}
# An option that this many commands describe in the same words is described once.
SHARED_FROM = 3
# These mean different things in different commands, so that their names alone would not do.
NEVER_SHARED = ("by", "output")

# Every name here is a promise to those who write programs. The other members serve the commands and the app.
PUBLIC = {
    "audit": (
        Audit,
        "load corpus sample samples team compare brackets side_by_side parse import_judgements export_judgements "
        "backup tidy",
    ),
    "corpus": (
        Corpus,
        "profile allowed_by sample report find contexts thesaurus suspects queue judge_groups make_rules risks "
        "check fix edits corrections export train experiment gone",
    ),
    "sample": (
        Sample,
        "cases table siblings top_up judge check judge_many undo judgements score needed forget_gold assign "
        "progress pending agreement disagreements adjudicate carry_over export_sheet",
    ),
    "audit.team": (
        Team,
        "judges rename programs declare_program declare_person guidelines set_guidelines causes change_causes "
        "new_link links revoke",
    ),
    "corpus.edits": (Edits, "position add undo overview"),
}


def commands_reference() -> list[str]:
    commands = typer.main.get_command(app).commands  # type: ignore[attr-defined]
    options = [option for command in commands.values() for option in command.params if _is_option(option)]
    rows = [_row(option) for option in options if option.name not in (*COMMON, *NEVER_SHARED) and not _group_of(option)]
    shared = sorted({row for row in rows if rows.count(row) >= SHARED_FROM})

    lines = []
    for heading, names in COMMANDS.items():
        lines += [f"## {heading}", ""]
        for name in names:
            lines += _command(name, commands[name], shared)
    lines += ["## Shared options", "", "Every command has these:", ""]
    lines += [*dict.fromkeys(_row(option) for option in options if option.name in COMMON), ""]
    lines += ["These mean the same in each command that lists them:", "", *shared, ""]
    for group in GROUPS:
        lines += [f"### {group.capitalize()} options", ""]
        lines += [*dict.fromkeys(_row(option) for option in options if _group_of(option) == group), ""]
    return lines


def _command(name: str, command: Any, shared: list[str]) -> list[str]:
    arguments = [parameter for parameter in command.params if not _is_option(parameter)]
    usage = " ".join(["corpusqa", name, *(argument.metavar for argument in arguments)])
    # The page's opening explains these two.
    rows = [_row(argument) for argument in arguments if argument.metavar not in ("[CORPUS]...", "[SAMPLE]")]
    also = []
    for option in command.params:
        if not _is_option(option) or option.name in COMMON:
            continue
        if group := _group_of(option):
            also.append(f"[{group} options](#{group}-options)")
        elif _row(option) in shared:
            also.append(f"`{option.opts[0]}`")
        else:
            rows.append(_row(option))
    if also:
        rows.append(f"- Also {', '.join(dict.fromkeys(also))}.")
    return [f"### `{usage}`", "", _first_paragraph(command.help), "", *_followed_by_a_gap(rows)]


def _is_option(parameter: Any) -> bool:
    return bool(parameter.param_type_name == "option")


def _group_of(option: Any) -> str | None:
    """The help must match too, since `compare` has a --lexicon of its own."""
    for title, group in GROUPS.items():
        if option.name in group and group[option.name][1].help == option.help:
            return title
    return None


def _row(parameter: Any) -> str:
    if not _is_option(parameter):
        return f"- `{parameter.metavar.strip('[].')}` {_escaped(parameter.help)}"
    term = "/".join([*parameter.opts, *parameter.secondary_opts])
    if parameter.is_flag:
        return f"- `{term}` {_escaped(parameter.help)}"
    default = f" Default: {parameter.default}." if parameter.default else ""
    repeated = "..." if parameter.multiple else ""
    text = _escaped(parameter.help).replace(" May be repeated.", "")
    return f"- `{term} {parameter.metavar}{repeated}` {text}{default}"


def _escaped(text: str) -> str:
    """Many renderers make a dash of the two hyphens that begin an option."""
    return re.sub(r"(?<![\w`])--[a-z-]+", r"`\g<0>`", text)


def _first_paragraph(text: str) -> str:
    return _escaped(" ".join(text.partition("\n\n")[0].split()))


def _followed_by_a_gap(rows: list[str]) -> list[str]:
    return [*rows, ""] if rows else []


def api_reference() -> list[str]:
    lines = ["## `corpusqa`", "", _member("open", corpusqa.open), ""]
    for title, (kind, names) in PUBLIC.items():
        lines += [f"## `{title}`", "", *(_member(name, getattr(kind, name)) for name in names.split()), ""]
    return lines


def _member(name: str, member: Any) -> str:
    if not member.__doc__:
        raise ValueError(f"{name} is public, so it needs a docstring.")
    first_sentence = re.split(r"(?<=\.) (?=[A-Z`])", _first_paragraph(member.__doc__))[0]
    if inspect.isfunction(member):
        name += _signature(inspect.signature(member).parameters.values())
    return f"- `{name}` {first_sentence}"


def _signature(parameters: Iterable[inspect.Parameter]) -> str:
    """Without the types, which would treble its length."""
    untyped = [parameter.replace(annotation=parameter.empty) for parameter in parameters if parameter.name != "self"]
    return str(inspect.Signature(untyped))


def pages() -> dict[Path, str]:
    """What each page should hold."""
    texts = {}
    for name, lines in {"commands.md": commands_reference(), "api.md": api_reference()}.items():
        text = (DOCS / name).read_text(encoding="utf-8")
        opening, closing = text[: text.index(BEGIN)], text[text.index(END) :]
        texts[DOCS / name] = "\n".join([opening + BEGIN, "", *lines, closing])
    return texts


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")

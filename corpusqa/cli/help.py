"""`--help`, with the commands and the options under headings by task."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from typer.core import TyperCommand, TyperGroup

from corpusqa.cli.shared_options import COMMON, MEASURES, READING

Headings = Mapping[str, Iterable[str]]

COMMANDS: Headings = {
    "Measure a corpus, in five steps": ["profile", "sample", "review", "score", "report"],
    "Or do it all in a browser": ["app"],
    "Search": ["find", "contexts", "thesaurus"],
    "Mend a treebank": ["suspects", "check", "fix", "edit", "edits", "export", "carry-over"],
    "Compare parsers and releases": ["compare", "brackets", "side-by-side"],
    "Run a team": ["assign", "guidelines", "causes", "import", "agreement", "judges", "links"],
    "Parse": ["train", "parse", "experiment"],
    "Look after the audit": ["list", "backup", "tidy"],
}
# By the names of parameters. The options that no heading lists come first.
_OPTIONS: dict[str, Headings] = {
    "sample": {
        "Keep to some words": ["only", "form", "ambiguous", "distinction", "label"],
        "Test a query, or a finding": ["where", "sought", "net", "split"],
        "Learn which of two annotations is better": ["against"],
        "How the cases are drawn": ["width", "seed", "design", "second", "encoder", "encoder_model"],
    },
    "report": {
        "What is shown": ["only", "split", "suspects", "encoder", "encoder_model"],
        "How scores are judged": ["threshold", "marked"],
        "Further measures": MEASURES,
    },
    "profile": {"Further measures": MEASURES},
}
_SHARED: Headings = {"Reading files": READING, "For every command": [*COMMON, "help"]}


def _write(formatter: Any, rows: Mapping[str, Sequence[str]], headings: Headings) -> None:
    """The first column has one width under all the headings."""
    width = max((len(term) for term, _ in rows.values()), default=0)
    for heading, names in headings.items():
        if own := [rows[name] for name in names if name in rows]:
            with formatter.section(heading):
                formatter.write_dl([(term.ljust(width), text) for term, text in own])


class CommandsByTask(TyperGroup):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        rows = {name: (name, _first_sentence(command.help or "")) for name, command in self.commands.items()}
        _write(formatter, rows, COMMANDS)
        formatter.write_paragraph()
        formatter.write_text(
            "`corpusqa COMMAND --help` explains a command, and `corpusqa --version` gives the version."
        )


def _first_sentence(text: str) -> str:
    return " ".join(text.partition("\n\n")[0].split()).partition(". ")[0].removesuffix(".") + "."


class OptionsByTask(TyperCommand):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        parameters = self.get_params(ctx)
        rows = {parameter.name or "": row for parameter in parameters if (row := parameter.get_help_record(ctx))}
        headings = {**_OPTIONS.get(self.name or "", {}), **_SHARED}
        arguments = [parameter.name or "" for parameter in parameters if parameter.param_type_name == "argument"]
        listed = {*arguments, *(name for names in headings.values() for name in names)}
        _write(
            formatter,
            rows,
            {"Arguments": arguments, "Options": [name for name in rows if name not in listed], **headings},
        )

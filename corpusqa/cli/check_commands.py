"""The command check."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

import corpusqa
from corpusqa.cli.command import Corpora, Run, command
from corpusqa.cli.output import note_all
from corpusqa.cli.suspect_commands import Layers
from corpusqa.core.errors import CorpusqaError, FormatError

if TYPE_CHECKING:
    from corpusqa.api.corpus import Corpus


@command(reads=True, writes=True)
def check(
    run: Run,
    corpus: Corpora = None,
    rules: Annotated[
        list[str] | None,
        Option(metavar="FILE", help="Your own rules, or a further pack. Default: ./corpusqa-rules.toml, if it exists."),
    ] = None,
    no_suspects: Annotated[
        bool, Option("--no-suspects", help="Leave out the statistical model's guesses. This is much quicker.")
    ] = False,
    layer: Layers = None,
    accepted: Annotated[
        str | None, Option(metavar="FILE", help="The file of accepted findings. Default: ./corpusqa-accepted.txt.")
    ] = None,
    accept: Annotated[bool, Option("--accept", help="Accept today's findings, by writing them to that file.")] = False,
    github: Annotated[
        bool, Option("--github", envvar="GITHUB_ACTIONS", help="Print findings as annotations for GitHub Actions.")
    ] = False,
    summary: Annotated[
        str | None,
        Option(metavar="FILE", envvar="GITHUB_STEP_SUMMARY", help="Add a summary in Markdown to the end of this file."),
    ] = None,
) -> None:
    """Fail, with status 1, on broken annotation, broken rules, new labels and likely errors that are not accepted."""
    from corpusqa.present.results.check import check_contents

    with _loaded(run, corpus) as loaded, run.working("Looking for errors"):
        result = loaded.check(
            accepted, accept, layer, rules=rules, suspects=not no_suspects, summary=summary, force=run.force
        )
    note_all(result.notes)
    again = ["check", *(corpus or []), *(f"--layer={name}" for name in layer or [])]
    again += [f"--rules={name}" for name in rules or []]
    if no_suspects:
        again.append("--no-suspects")
    if accepted:
        again.append(f"--accepted={accepted}")
    if result.written:
        step = f"commit {result.file}, and run {run.step(*again)} on each change"
    elif result.passed:
        step = f"see what else is doubtful with {run.step('suspects', *(corpus or [loaded.name]))}"
    else:
        step = f"correct them, or accept them with {run.step(*again, '--accept')}"
    run.finish(result, lambda: check_contents(result, github), step)
    raise typer.Exit(0 if result.passed else 1)


@contextmanager
def _loaded(run: Run, paths: list[str] | None) -> Iterator["Corpus"]:
    """A row that cannot be read is one finding among others. The audit never gets the corpus without its sentence."""
    with TemporaryDirectory(prefix="corpusqa-", ignore_cleanup_errors=True) as folder:
        try:
            corpus = run.corpus(paths)
        except FormatError as error:
            forgiving = replace(run, audit=corpusqa.open(folder), reading=run.reading | {"skip_bad": True})
            try:
                corpus = forgiving.corpus(paths)
            except CorpusqaError:
                raise error from None
        yield corpus

"""The command profile."""

from shlex import quote
from typing import Annotated

from typer import Option

from corpusqa.cli.command import Corpora, Only, Run, Split, command, conditions
from corpusqa.cli.output import note


@command(reads=True)
def profile(
    run: Run,
    corpus: Corpora = None,
    form: Annotated[str | None, Option(metavar="WORD", help="Show one form, with examples.")] = None,
    only: Only = None,
    split: Split = None,
    name: Annotated[str | None, Option(metavar="TEXT", help="A name for the corpus. By default, its file's.")] = None,
) -> None:
    """Load a corpus, measure its ambiguity and write the report."""
    from corpusqa.cli.profile_text import profile_lines

    result = run.corpus(corpus, name).profile(form, conditions(only), split)
    for text in result.corpus.notes:
        note(f"Note: {text}")
    draw = f"sample --form {quote(form)}" if result.readings and form else "sample --n 100"
    run.finish(result, lambda: profile_lines(result), f"draw cases to judge with `{run.typed(draw)}`")

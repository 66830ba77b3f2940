"""The `review` command."""

import getpass
from shlex import quote
from typing import Annotated

from typer import Option

from corpusqa.cli.command import Run, SampleName, command


@command()
def review(
    run: Run,
    sample: SampleName = None,
    by: Annotated[str | None, Option(metavar="NAME", help="Who is judging. By default, your login name.")] = None,
    terminal: Annotated[bool, Option("--terminal", help="Judge in this terminal.")] = False,
) -> None:
    """Judge the cases, one key each. Stop at any time: all is saved."""
    from corpusqa.cli.terminal_review import TerminalReview

    chosen = run.sample(sample)
    session = TerminalReview(chosen, by or getpass.getuser(), to_stderr=run.as_json)
    session.run()
    resume = f"review {quote(chosen.name)} --terminal" + (f" --by {quote(by)}" if by else "")
    again = f"go on with `{run.typed(resume)}`, or "
    scoring = f"see the figures with `{run.typed(f'score {quote(chosen.name)}')}`"
    run.finish(session, session.lines, again * bool(session.to_dict()["remaining"]) + scoring)

"""The `review` command."""

import getpass
import sys
from shlex import quote
from typing import TYPE_CHECKING, Annotated

from typer import Option, prompt

from corpusqa.cli.command import Run, SampleName, command
from corpusqa.cli.output import note
from corpusqa.core.errors import CorpusqaError

if TYPE_CHECKING:
    from corpusqa.api.sample import Sample


@command()
def review(
    run: Run,
    sample: SampleName = None,
    by: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Who is judging. By default, your login name. Repeat it for a link each."),
    ] = None,
    blind: Annotated[
        bool | None,
        Option("--blind/--no-blind", help="Hide the corpus's values. A sample begun blind stays blind."),
    ] = None,
    adjudicate: Annotated[bool, Option("--adjudicate", help="Settle the cases on which annotators differ.")] = False,
    terminal: Annotated[bool, Option("--terminal", help="Judge in this terminal.")] = False,
    host: Annotated[
        str | None,
        Option(metavar="ADDRESS", help="Serve a team, on this computer's name or address; 0.0.0.0 for all of them."),
    ] = None,
    port: Annotated[
        int | None, Option(metavar="N", min=0, max=65535, help="By default, one that the sample keeps.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Print the link, and open nothing.")] = False,
) -> None:
    """Judge the cases in a browser, one key each. Stop at any time: all is saved."""
    if blind and adjudicate:
        raise CorpusqaError("An adjudicator sees the verdicts, and so the corpus's values.", "Leave out --blind.")
    if terminal and (host is not None or port is not None or len(by or []) > 1):
        raise CorpusqaError("The terminal serves one person.", "Leave out --terminal, or --host, --port and more --by.")
    chosen = run.sample(sample)
    if blind is None and not adjudicate and (blind := _is_blind(chosen)):
        note(f"{chosen.name} is being judged blind. To see the corpus's values, give --no-blind.")
    if terminal and blind:
        raise CorpusqaError("The terminal shows the corpus's values.", "For a blind review, leave out --terminal.")
    by = by or (None if adjudicate or host else _asked_name(chosen))
    if terminal:
        _in_terminal(run, chosen, by[0] if by else None, adjudicate)
    else:
        from corpusqa.cli.browser_review import BrowserReview

        session = BrowserReview(chosen, by or [], host, port, bool(blind), adjudicate)
        run.finish(session, session.lines, "judge in the browser. Keep this running, and press Ctrl-C here to stop.")
        session.run(open_browser=not no_browser)
        note("\n".join(["", *session.progress(), "", f"Next: {_scoring(run, chosen)}"]))


def _asked_name(sample: "Sample") -> list[str] | None:
    """Forgetting --by would begin the sample again, as a second judge."""
    judges, login = sample.summary()["judges"], sample.audit.team.name(getpass.getuser())
    if not judges or login in judges or sample.plan:
        return None
    note(f"{sample.name} has been judged by {', '.join(judges)}. To go on as one of them, give that name.")
    return [prompt("Who is judging?", default=login, prompt_suffix=" ", err=True)] if sys.stdin.isatty() else None


def _is_blind(sample: "Sample") -> bool:
    """One look at the corpus's values cannot be taken back, so forgetting --blind must not show them."""
    return any(judgement.blind for each in sample.siblings for judgement in each.judgements())


def _in_terminal(run: Run, sample: "Sample", by: str | None, adjudicate: bool) -> None:
    from corpusqa.cli.terminal_review import TerminalReview

    session = TerminalReview(sample, by or getpass.getuser(), to_stderr=run.as_json, adjudicate=adjudicate)
    session.run()
    # The terminal takes one layer at a time.
    left = [each for each in sample.siblings if (each.disagreements() if adjudicate else each.pending(session.by))]
    following = sample if sample in left or not left else left[0]
    resume = f"review {quote(following.name)} --terminal" + " --adjudicate" * adjudicate
    again = f"go on with `{run.typed(resume + (f' --by {quote(by)}' if by else ''))}`, or "
    run.finish(session, session.lines, again * bool(left) + _scoring(run, sample))


def _scoring(run: Run, sample: "Sample") -> str:
    if sample.of_suspects:
        return f"list the corrections with `{run.typed(f'export {quote(sample.name)} --to corrections -o FILE.csv')}`"
    return f"see the figures with `{run.typed(f'score {quote(sample.name)}')}`"

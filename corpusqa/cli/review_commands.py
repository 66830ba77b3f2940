"""The commands `app` and `review`."""

import getpass
from shlex import quote
from typing import TYPE_CHECKING, Annotated

from typer import Option, prompt

from corpusqa.cli.command import Run, SampleName, command
from corpusqa.cli.output import can_ask, note
from corpusqa.core.errors import CorpusqaError

if TYPE_CHECKING:
    from corpusqa.api.sample import Sample

_Host = Annotated[
    str | None,
    Option(metavar="ADDRESS", help="Serve a team, on this computer's name or address; 0.0.0.0 for all of them."),
]
_Port = Annotated[
    int | None, Option(metavar="N", min=0, max=65535, help="The server's port. By default, the audit's own.")
]
_NoBrowser = Annotated[bool, Option("--no-browser", help="Print the link, and open nothing.")]
_KEEP_RUNNING = "Keep this running, and press Ctrl-C here to stop."


@command()
def app(
    run: Run,
    by: Annotated[str | None, Option(metavar="NAME", help="Your name. By default, your login name.")] = None,
    host: _Host = None,
    port: _Port = None,
    no_browser: _NoBrowser = False,
) -> None:
    """Do the whole audit in a browser."""
    from corpusqa.cli.browser_review import LeadSession, serve
    from corpusqa.web.server import AuditServer

    with AuditServer(run.audit, host=host, port=port, warn=note) as server:
        session = LeadSession(server, by)
        run.finish(session, session.lines, f"go on in the browser. {_KEEP_RUNNING}")
        serve(server, opening=None if no_browser else session.url)
    note(f"\nStopped. To go on: {run.step('app')}")


@command()
def review(
    run: Run,
    sample: SampleName = None,
    by: Annotated[
        list[str] | None,
        Option(
            metavar="NAME",
            help="Who is judging. By default, your login name, unless others have begun. Repeat it for a link each.",
        ),
    ] = None,
    blind: Annotated[
        bool | None,
        Option("--blind/--no-blind", help="Hide the corpus's values. A sample begun blind stays blind."),
    ] = None,
    adjudicate: Annotated[bool, Option("--adjudicate", help="Settle the cases on which annotators differ.")] = False,
    terminal: Annotated[bool, Option("--terminal", help="Judge in this terminal.")] = False,
    host: _Host = None,
    port: _Port = None,
    no_browser: _NoBrowser = False,
) -> None:
    """Judge the cases in a browser, one key each. Stop at any time: all is saved."""
    if blind and adjudicate:
        raise CorpusqaError("An adjudicator sees the verdicts, and so the corpus's values.", "Leave out --blind.")
    if terminal and (host is not None or port is not None or len(by or []) > 1):
        raise CorpusqaError("The terminal serves one person.", "Leave out --terminal, or --host, --port and more --by.")
    chosen = run.sample(sample)
    if blind is None and not adjudicate and (blind := chosen.workload.is_blind):
        note(f"{chosen.name} is being judged blind. To see the corpus's values, give --no-blind.")
    if terminal and blind:
        raise CorpusqaError(
            "The terminal shows the corpus's values.",
            "For a blind review, leave out --terminal. To see them, give --no-blind.",
        )
    by = by or _asked_name(chosen, adjudicate)
    if terminal:
        _in_terminal(run, chosen, by[0] if by else None, adjudicate)
        return
    from corpusqa.cli.browser_review import BrowserReview, serve
    from corpusqa.web.server import AuditServer

    session = BrowserReview(chosen, by or [], for_team=host is not None, blind=bool(blind), adjudicate=adjudicate)
    with AuditServer(run.audit, host=host, port=port, warn=note) as server:
        session.hand_out(server)
        run.finish(session, session.lines, f"judge in the browser. {_KEEP_RUNNING}")
        serve(server, opening=None if no_browser else session.own_link)
    note("\n".join(["", *session.progress(), "", f"Next: {run.after_judging(chosen)}"]))


def _asked_name(sample: "Sample", adjudicate: bool) -> list[str] | None:
    """None where the login name, or the team, will do. Under a wrong name, the sample would be begun again."""
    if adjudicate:
        question, cause = "Who is adjudicating?", "An adjudication needs the name of who made it."
    else:
        judges = sorted({judgement.by for sibling in sample.siblings for judgement in sibling.judgements()})
        if not judges or sample.plan or sample.workload.team.name(getpass.getuser()) in judges:
            return None
        question = "Who is judging?"
        cause = (
            f"{sample.name} has been judged by {', '.join(judges)}. Any other name begins it again, as a further judge."
        )
    if not can_ask():
        raise CorpusqaError(cause, "Say who you are with --by NAME.")
    note(cause)
    return [prompt(question, prompt_suffix=" ", err=True)]


def _in_terminal(run: Run, sample: "Sample", by: str | None, adjudicate: bool) -> None:
    from corpusqa.cli.terminal_review import TerminalReview

    session = TerminalReview(sample, by or getpass.getuser(), to_stderr=run.as_json, adjudicate=adjudicate)
    with sample.kept_safe(warn=note):
        session.run()
    # The terminal takes one layer at a time.
    left = [
        sibling
        for sibling in sample.siblings
        if (sibling.disagreements() if adjudicate else sibling.pending(session.by))
    ]
    following = sample if sample in left or not left else left[0]
    resume = f"review {quote(following.name)} --terminal"
    if adjudicate:
        resume += " --adjudicate"
    if by:
        resume += f" --by {quote(by)}"
    scoring = run.after_judging(sample)
    run.finish(session, session.lines, f"go on with `{run.typed(resume)}`, or {scoring}" if left else scoring)

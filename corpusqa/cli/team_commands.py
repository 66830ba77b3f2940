"""Commands for teams, and for taking judgements to a new version."""

import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, confirm

from corpusqa.cli.command import Run, SampleName, command
from corpusqa.cli.output import can_ask, note, note_all
from corpusqa.core.errors import CorpusqaError, unknown


@command()
def assign(
    run: Run,
    sample: SampleName = None,
    to: Annotated[list[str] | None, Option(metavar="NAME,NAME", help="The annotators. May be repeated.")] = None,
    overlap: Annotated[
        str | None, Option(metavar="SHARE", help="The cases that several judge, such as 30% or 0.3. Default: 20%.")
    ] = None,
    per_case: Annotated[int | None, Option(metavar="N", help="The judges of each of those. Default: 2.")] = None,
    clear: Annotated[bool, Option("--clear", help="Open all cases to everybody again.")] = False,
) -> None:
    """Share a sample among annotators. Without options, show how far each has got."""
    chosen = run.sample(sample)
    given = {"annotators": to and ",".join(to), "overlap": _share(overlap), "per_case": per_case}
    changes: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    if clear and changes:
        raise CorpusqaError("--clear takes the team away.", "Leave out --to, --overlap and --per-case.")
    if clear:
        chosen.assign([])
    elif changes:
        arguments = (chosen.plan._asdict() if chosen.plan else {}) | changes
        if not "".join(arguments.get("annotators", "")).strip(", "):
            raise CorpusqaError("No annotators are named.", "Name them with --to NAME,NAME.")
        chosen.assign(**arguments)
    result, name = chosen.progress(), chosen.name
    step = f"judge with {run.step('review', name, '--by', 'NAME')}"
    if not any(share.remaining for share in result.annotators):
        step = run.after_judging(chosen)
    if not result.plan:
        step = f"share it out with {run.step('assign', name, '--to', 'NAME,NAME')}"
    run.show(result, step)


def _share(typed: str | None) -> float | None:
    if typed is None:
        return None
    text = typed.strip().replace(",", ".")
    try:
        share = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        share = -1
    if not 0 <= share <= 1:
        raise CorpusqaError(f"--overlap {typed} is not a share of the cases.", "Write it as 20% or 0.2.")
    return share


@command()
def agreement(run: Run, sample: SampleName = None) -> None:
    """Measure how far the annotators agreed before adjudication."""
    chosen = run.sample(sample)
    result = chosen.agreement()
    if chosen.origin:
        note(f"These verdicts were worked out again for this version. {chosen.origin.sample} has them as judged.")
    run.show(result, run.after_judging(chosen))


@command("carry-over", reads=True)
def carry_over(
    run: Run,
    sample: SampleName = None,
    to: Annotated[
        list[str] | None,
        Option(metavar="CORPUS", help="The new version, or a sample of it. By default, the files as they are now."),
    ] = None,
    name: Annotated[str | None, Option(metavar="TEXT", help="A name for the new sample.")] = None,
    corrected: Annotated[
        bool | None,
        Option(
            "--corrected/--independent",
            help="Whether the new version was corrected on this sample. You are asked if it matters.",
        ),
    ] = None,
) -> None:
    """Take a sample's judgements to a new version of the corpus. The old sample stays as it is."""
    from corpusqa.judging.carry.origin import UndeclaredCorrectionsError

    chosen = run.sample(sample)
    if named := run.sample_named(to):
        corpus = named.corpus
    else:
        corpus = run.corpus(to) if to else run.audit.corpus(chosen.corpus_name, **run.reading)
    try:
        result = chosen.carry_over(corpus, name, corrected)
    except UndeclaredCorrectionsError as question:
        if not can_ask():
            raise
        note(question.cause)
        corrected = confirm("Was any of them mended because it was judged?", default=None, err=True)
        result = chosen.carry_over(corpus, name, corrected)
    note_all(result.notes)
    new = result.sample.name
    step = run.after_judging(run.audit.sample(new))
    if any(verdict["after"]["outcome"] == "skipped" for verdict in result.verdicts):
        step = f"judge the open cases with {run.step('review', new)}, or {step}"
    run.show(result, step)


@command()
def guidelines(
    run: Run,
    file: Annotated[str | None, Argument(metavar="[FILE]", help="A UTF-8 text file, or - for standard input.")] = None,
    text: Annotated[str | None, Option("--text", metavar="TEXT", help='The guidelines; "" removes them.')] = None,
) -> None:
    """Set the guidelines that annotators see while they judge, or show them."""
    from corpusqa.present.results.team import guidelines_text

    if file is not None and text is not None:
        raise CorpusqaError("The guidelines are given twice.", "Give a file or --text, not both.")
    team = run.audit.team
    if (text := text if file is None else _read_text(file)) is not None:
        team.set_guidelines(text)
    run.finish(team, lambda: [guidelines_text(team)], run.step("review"))


def _read_text(file: str) -> str:
    data = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise CorpusqaError(f"{file} is not plain text in UTF-8.", "Save it as a .txt file, with the encoding UTF-8.")
    return text.replace("\r\n", "\n")


@command()
def causes(
    run: Run,
    add: Annotated[list[str] | None, Option(metavar="TEXT", help="A cause of your own. May be repeated.")] = None,
    remove: Annotated[list[str] | None, Option(metavar="TEXT", help="Stop offering one of your own.")] = None,
) -> None:
    """List the causes that annotators can give for an error, or change the audit's own."""
    from corpusqa.present.results.team import cause_table

    team = run.audit.team
    if add or remove:
        team.change_causes(add, remove)
    run.finish(team, lambda: [cause_table(team)], run.step("review"))


@command()
def judges(
    run: Run,
    rename: Annotated[str | None, Option(metavar="NAME", help="A name that was mistyped, or used by a slip.")] = None,
    to: Annotated[str | None, Option(metavar="NAME", help="Whose work it is. The same name undoes a renaming.")] = None,
    merge: Annotated[bool, Option("--merge", help="Go on although both names have judged the same cases.")] = False,
    program: Annotated[
        str | None,
        Option(metavar="NAME", help="This judge, or gold corpus, is a program. It gives agreement, never accuracy."),
    ] = None,
    person: Annotated[str | None, Option(metavar="NAME", help="Take back --program.")] = None,
) -> None:
    """List the judges, rename or merge them, or say which are programs."""
    from corpusqa.present.results.team import judge_table

    team = run.audit.team
    if (rename is None) != (to is None):
        raise CorpusqaError("--rename and --to go together.", "Write: corpusqa judges --rename Anna --to Ana")
    if rename is not None and to is not None:
        team.rename(rename, to, merge)
    if program is not None:
        is_corpus = any(entry.name == program for entry in run.audit.catalog.entries())
        if not is_corpus and not team.judges.get(team.name(program)):
            note(f"Nothing has been judged under the name {program} so far. Check its spelling in the list below.")
        team.declare_program(program)
    if person is not None:
        team.declare_person(person)
    step = run.after_judging(run.audit.sample()) if any(team.judges.values()) else run.step("review")
    run.finish(team, lambda: [judge_table(team)], step)


@command()
def links(
    run: Run,
    revoke: Annotated[
        list[str] | None, Option(metavar="NAME", help="End this person's links at once. Their judgements stay.")
    ] = None,
) -> None:
    """List who has a link to the review page, or revoke a person's links."""
    from corpusqa.present.results.team import link_table

    team = run.audit.team
    holders = dict.fromkeys(link.by for link in team.links())
    for name in revoke or []:
        if team.name(name) not in holders:
            raise unknown("link for", name, holders)
    for name in revoke or []:
        team.revoke(name, lead_too=True)
    run.finish(team, lambda: [link_table(team)], f"make a new link with {run.step('review', '--by', 'NAME')}")

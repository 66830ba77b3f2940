"""The commands that compare annotations."""

import os
import sys
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from corpusqa.cli.command import Run, command, output_option
from corpusqa.cli.output import harmless, note, note_all

if TYPE_CHECKING:
    from corpusqa.compare.comparison import Comparison
    from corpusqa.compare.runs import Given

Gold = Annotated[str, Argument(metavar="GOLD", help="A file, a folder, or a loaded corpus's name.")]
Systems = Annotated[
    list[str], Argument(metavar="SYSTEM...", help="The same for each system. NAME=FILE says what to call it.")
]
Name = Annotated[str | None, Option(metavar="TEXT", help="The name under which the audit keeps this comparison.")]
Output = Annotated[str | None, output_option("The HTML report. By default, in the audit folder.")]
Title = Annotated[str | None, Option(metavar="TEXT", help="The report's heading.")]


@command(reads=True, writes=True)
def compare(
    run: Run,
    gold: Gold,
    systems: Systems,
    releases: Annotated[
        bool, Option("--releases", help="They are releases of one corpus, the oldest first. Show what changed.")
    ] = False,
    first_is_gold: Annotated[
        bool | None,
        Option(
            "--first-is-gold/--no-gold",
            help="Speak of errors, or of differences. By default, the first of two is gold if its name says so.",
        ),
    ] = None,
    lexicon: Annotated[
        str | None,
        Option(metavar="CORPUS", help="Take ambiguous and unseen forms from this corpus, such as the training data."),
    ] = None,
    name: Name = None,
    output: Output = None,
    title: Title = None,
) -> None:
    """Score tags and dependencies against a gold standard, or see how two parsers or releases differ."""
    corpora = [_loaded(run, typed) for typed in (gold, *systems)]
    source = run.corpus([lexicon]) if lexicon else None
    result = run.audit.compare(
        *corpora,
        releases=releases,
        first_is_gold=first_is_gold,
        lexicon=source,
        name=name,
        output=output,
        title=title,
        force=run.force,
    )
    if result.systems[0].facts.get("has_gold") is False and not result.choices:
        first, second = (
            given[1] if isinstance(given := _named(typed), tuple) else typed for typed in (gold, systems[0])
        )
        _finish(run, result, f"learn which is better with {run.step('sample', first, '--against', second)}, or ")
    else:
        _finish(run, result)


@command(reads=True, writes=True)
def brackets(
    run: Run,
    gold: Gold,
    systems: Systems,
    evalb: Annotated[
        str | None, Option(metavar="FILE", help="Score as evalb does with this parameter file, and print its output.")
    ] = None,
    punctuation: Annotated[
        str,
        Option(
            metavar="RULE",
            help="What to leave out. standard: all of it, but in Penn tags only Collins's five. Or all, or none.",
        ),
    ] = "standard",
    equal: Annotated[
        list[str] | None,
        Option(metavar="A=B", help="Categories that count as one, or none. May be repeated. Default: ADVP=PRT."),
    ] = None,
    max_length: Annotated[int | None, Option(metavar="N", min=1, help="Keep to sentences of at most N words.")] = None,
    name: Name = None,
    output: Output = None,
    title: Title = None,
) -> None:
    """Score constituency trees against gold trees."""
    first, *others = (_named(typed) if evalb else _loaded(run, typed) for typed in (gold, *systems))
    settings: dict[str, Any] = {"punctuation": punctuation, "equal": equal, "max_length": max_length}
    result = run.audit.brackets(
        first, *others, evalb=evalb, **settings, name=name, output=output, title=title, force=run.force, **run.reading
    )
    if not evalb or run.as_json:
        _finish(run, result)
        return
    for printed in result.evalb:  # Nothing but evalb's own bytes, because scripts read them.
        sys.stderr.write(harmless(printed.complaints))
        sys.stdout.write(printed.output)
    if result.report:
        note(f"Wrote {result.report}.")


@command("side-by-side", writes=True)
def side_by_side(
    run: Run,
    names: Annotated[
        list[str] | None, Argument(metavar="NAME...", help="Earlier comparisons by name, or corpora.")
    ] = None,
    output: Output = None,
    title: Title = None,
) -> None:
    """Show earlier comparisons, or corpora, on one page. What is not comparable is marked."""
    _finish(run, run.audit.side_by_side(*(names or []), output=output, title=title, force=run.force))


def _named(typed: str) -> "tuple[str, str] | str":
    name, equals, path = typed.partition("=")
    return (name, path) if name and equals and not os.path.exists(typed) else typed


def _loaded(run: Run, typed: str) -> "Given":
    given = _named(typed)
    return (given[0], run.corpus([given[1]])) if isinstance(given, tuple) else run.corpus([given])


def _finish(run: Run, result: "Comparison", first_step: str = "") -> None:
    from corpusqa.present.comparison_names import notes_of

    note_all(notes_of(result))
    next_step = f"open {result.report} in a browser" if result.report else "add -o FILE for a report"
    if result.name:
        next_step += f", or show it beside others with {run.step('side-by-side', result.name, 'OTHER')}"
    run.show(result, first_step + next_step)

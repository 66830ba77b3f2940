"""The commands fix, edit and edits."""

import getpass
import os
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from corpusqa.cli.command import Corpora, Run, command, output_option
from corpusqa.cli.output import note_all
from corpusqa.core.errors import CorpusqaError

if TYPE_CHECKING:
    from corpusqa.exchange.edits.fixed import Fixed
    from corpusqa.exchange.edits.overview import EditOverview

By = Annotated[str | None, Option(metavar="NAME", help="Who is editing. By default, your login name.")]
Note = Annotated[str, Option(metavar="TEXT", help="Why. It is kept with the edit.")]
Settle = Annotated[bool, Option("--settle", help="Overrule the values that other edits or judgements give.")]
NewLabels = Annotated[bool, Option("--new-labels", help="Accept labels that neither the corpus nor its tagset has.")]


@command(reads=True, writes=True)
def fix(
    run: Run,
    query: Annotated[str | None, Argument(metavar="[QUERY]", help="As for find. Leave it out with --rules.")] = None,
    corpus: Corpora = None,
    settings: Annotated[
        list[str] | None, Option("--set", metavar="LAYER=VALUE", help="What each hit gets. May be repeated.")
    ] = None,
    rules: Annotated[
        list[str] | None,
        Option(metavar="FILE", help="Apply the fixes of these rules. By default, those of ./corpusqa-rules.toml."),
    ] = None,
    output: Annotated[str | None, output_option("Write the fixed corpus. Without it, nothing is changed.")] = None,
    limit: Annotated[int, Option(metavar="N", help="How many changes to show.")] = 20,
    by: By = None,
    note: Note = "",
    settle: Settle = False,
    new_labels: NewLabels = False,
) -> None:
    """Change all the hits of a query, or of your rules. Without -o, it shows what would change.

    \b
    '[function="dobj"]' --set function=obj                 a label
    '[pos="DET" & head[Number="Plur"]]' --set Number=Plur  one feature; _ takes it away
    '@[function="cc"] n:[function="conj"]' --set head=n    a head
    '[pos="ADJ"]' --set 'Gender={head.Gender}'             a copy
    """
    if query and not settings and (rules or _is_corpus(run, query)):
        corpus = [query, *(corpus or [])]
        query = None
    elif query and _is_corpus(run, query):
        raise CorpusqaError("The query comes first, and then the corpus.", "Write: corpusqa fix QUERY CORPUS --set ...")
    loaded = run.corpus(corpus)
    with run.working("Fixing"):
        result = loaded.fix(
            query,
            settings,
            output,
            rules=rules,
            by=by,
            note=note,
            settle=settle,
            new_labels=new_labels,
            limit=limit,
            force=run.force,
        )
    note_all(result.notes)
    run.show(result, _after_fix(run, result))


def _is_corpus(run: Run, name: str) -> bool:
    return os.path.exists(name) or any(entry.name == name for entry in run.audit.catalog.entries())


def _after_fix(run: Run, result: "Fixed") -> str:
    name = result.corrections.corpus.name
    if not result.changed and result.corrections.left_out:
        return "decide on those that are left. To overrule other edits with this fix, add --settle"
    if not result.changed:
        return f"see what the query finds with {run.step('find', result.rules[0].rule.query, name)}"
    if not result.path:
        return "add -o FILE to make these changes in a copy of the corpus"
    return f"use the new file. The source is as it was. To list or undo edits, see {run.step('edits', name)}"


@command(reads=True)
def edit(
    run: Run,
    sentence: Annotated[str, Argument(metavar="SENTENCE", help="Its id, as find shows it.")],
    word: Annotated[int, Argument(metavar="WORD", help="The word's number in it, from 1.")],
    settings: Annotated[
        list[str], Option("--set", metavar="LAYER=VALUE", help="The word's new value. May be repeated.")
    ],
    corpus: Corpora = None,
    by: By = None,
    note: Note = "",
    settle: Settle = False,
    new_labels: NewLabels = False,
) -> None:
    """Change one word, or settle a conflict about it. The change is kept in the audit until you export it."""
    from corpusqa.rules.assignments import Assignment

    loaded = run.corpus(corpus)
    position = loaded.edits.position(sentence, word)
    asked = [(position, *Assignment.parse(text)) for text in settings]
    made = loaded.edits.add(asked, by=by or getpass.getuser(), note=note, settle=settle, new_labels=new_labels)
    run.audit.catalog.use("corpus", loaded.name, loaded.version)
    _show(run, replace(loaded.edits.overview(), made=made))


@command(reads=True)
def edits(
    run: Run,
    corpus: Corpora = None,
    undo: Annotated[int | None, Option(metavar="N", help="Take back the edit with this number.")] = None,
    by: By = None,
) -> None:
    """List the edits of a corpus and the conflicts among them, or undo one."""
    loaded = run.corpus(corpus)
    undone = None if undo is None else loaded.edits.undo(undo, by=by or getpass.getuser())
    if undo is not None and not undone:
        raise CorpusqaError(f"Edit {undo} has been undone already.", "To have it back, make it again.")
    _show(run, replace(loaded.edits.overview(), undone=undone))


def _show(run: Run, overview: "EditOverview") -> None:
    from corpusqa.exchange.edits.edit import BOUNDARIES

    corrections, name = overview.corrections, overview.corrections.corpus.name
    step = f"change words with {run.step('fix', 'QUERY', name, '--set', 'LAYER=VALUE')}"
    if corrections.ready:
        export = run.step("export", name, "--to", "corrected", "-o", "FILE")
        step = f"write the corrected corpus with {export}"
    if undecided := [item for item in corrections.left_out if not item.difference and item.layer not in BOUNDARIES]:
        place, layer = undecided[0].place, undecided[0].layer
        deciding = run.step("edit", place.sentence, str(place.word), name, "--set", f"{layer}=VALUE", "--settle")
        step = f"decide with {deciding}" + (f", or {step}" if corrections.ready else "")
    run.show(overview, step)

"""The commands suspects and check."""

from dataclasses import replace
from shlex import quote
from typing import Annotated

import typer
from typer import Option

from corpusqa.cli import profile_options as options
from corpusqa.cli.command import Corpora, Only, Run, command, conditions
from corpusqa.cli.output import note
from corpusqa.core.errors import CorpusqaError

Layers = Annotated[
    list[str] | None,
    Option(metavar="NAME", help="pos, lemma, morph, tag, function, head or brackets. By default, all that it has."),
]


@command(reads=True, writes=True)
def suspects(
    run: Run,
    corpus: Corpora = None,
    layer: Layers = None,
    top: Annotated[
        int | None, Option(metavar="N", help="How many to list. Default: 20, or 100 in JSON, 1000 in a file or queue.")
    ] = None,
    only: Only = None,
    second: Annotated[
        str | None, Option(metavar="CORPUS", help="Another annotation of the same text, as a further signal.")
    ] = None,
    lexicon: Annotated[
        list[str] | None, Option(metavar="FILE", help="A table of forms or an analyser's output, as a further signal.")
    ] = None,
    lexicon_columns: options.LexiconColumns = None,
    lexicon_encoding: options.LexiconEncoding = None,
    lexicon_tags: options.LexiconTags = None,
    output: Annotated[
        str | None, Option("--output", "-o", metavar="FILE", help="Write the list as CSV or TSV.")
    ] = None,
    queue: Annotated[bool, Option("--queue", help="Keep them as cases, to judge with corpusqa review.")] = False,
    no_parser: Annotated[
        bool, Option("--no-parser", help="Doubt brackets by counts alone, without parsing the treebank.")
    ] = False,
) -> None:
    """List the values that are likeliest to be wrong, each with a suggestion and a reason."""
    from corpusqa.cli.suspect_text import suspect_lines

    if not lexicon and (lexicon_columns or lexicon_encoding or lexicon_tags):
        raise CorpusqaError("No lexicon was named.", "Give its file with --lexicon.")
    loaded = run.corpus(corpus)
    allowed = loaded.allowed_by(lexicon, lexicon_columns, lexicon_encoding, lexicon_tags) if lexicon else None
    top = (1000 if output or queue else 100 if run.as_json else 20) if top is None else top
    with run.working("Looking for errors"):
        other = run.audit.load(second, **run.reading) if second else None
        result = loaded.suspects(layer, top, conditions(only), other, allowed, output, not no_parser, force=run.force)
    for text in result.notes:
        note(f"Note: {text}")
    step = "judge and correct them: add --queue to this command. Suspects give no error rate; a sample does."
    if queue:
        name = loaded.queue(result).name
        result, step = replace(result, sample=name), f"judge them with `{run.typed(f'review {quote(name)}')}`"
    run.finish(result, lambda: suspect_lines(result), step)


@command(reads=True, writes=True)
def check(
    run: Run,
    corpus: Corpora = None,
    layer: Layers = None,
    accepted: Annotated[
        str | None, Option(metavar="FILE", help="The file of accepted findings. Default: ./corpusqa-accepted.txt.")
    ] = None,
    accept: Annotated[bool, Option("--accept", help="Accept today's findings, by writing them to that file.")] = False,
    github: Annotated[
        bool, Option("--github", envvar="GITHUB_ACTIONS", help="Print findings as annotations for GitHub Actions.")
    ] = False,
) -> None:
    """For a treebank's CI: fail, with status 1, on likely errors that have not been accepted."""
    from corpusqa.cli.suspect_text import check_lines

    loaded = run.corpus(corpus)
    with run.working("Looking for errors"):
        result = loaded.check(accepted, accept, layer, force=run.force)
    for text in result.notes:
        note(f"Note: {text}")
    own = [
        *(corpus or []),
        *(f"--layer={each}" for each in layer or []),
        *([f"--accepted={accepted}"] if accepted else []),
    ]
    again = " ".join(["check", *map(quote, own)])
    if result.written:
        step = f"commit {result.file}, and run `{run.typed(again)}` on each change"
    elif result.passed:
        step = f"see what else is doubtful with `{run.typed(f'suspects {quote(loaded.name)}')}`"
    else:
        step = f"correct them, or accept them with `{run.typed(f'{again} --accept')}`"
    run.finish(result, lambda: check_lines(result, github), step)
    raise typer.Exit(0 if result.passed else 1)

"""The commands that write results out and take judgements in."""

from shlex import quote
from typing import Annotated

from typer import Option

from corpusqa.cli.command import Corpora, Only, Run, Split, command, conditions
from corpusqa.cli.output import note


@command(reads=True)
def report(
    run: Run,
    corpus: Corpora = None,
    output: Annotated[
        str | None, Option("--output", "-o", metavar="FILE", help="By default, in the audit folder.")
    ] = None,
    title: Annotated[str | None, Option(metavar="TEXT", help="The corpus's name, as readers should see it.")] = None,
    only: Only = None,
    split: Split = None,
) -> None:
    """Write one HTML page for the corpus's users. A sample's name stands for the version it was drawn from."""
    samples = run.audit.samples(name=corpus[0]) if corpus and len(corpus) == 1 else []
    chosen = samples[0].corpus if samples else run.corpus(corpus) if corpus else run.audit.corpus(reload=False)
    if not corpus:
        note(f"Using the corpus {chosen.name}, as it was last profiled or sampled.")
    result = chosen.report(output, conditions(only), split, title)
    for name in result.earlier_samples:
        note(f"{name} was drawn from another version of this corpus. Its report: {run.typed(f'report {quote(name)}')}")
    shown = (
        f"with the scores of {', '.join(result.samples)}"
        if result.samples
        else "with no scores, since nothing is judged yet"
    )
    run.finish(
        result, lambda: [f"Wrote {result.path}, {shown}."], "open it in a browser. It is one file, ready to publish."
    )


@command(reads=True)
def export(
    run: Run,
    output: Annotated[
        str, Option("--output", "-o", metavar="FILE", help="The file to write; a folder for several originals.")
    ],
    corpus: Corpora = None,
    to: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="original, conllu, vertical, penn, tsv, csv or sqlite. By default the file's name says.",
        ),
    ] = None,
    only: Only = None,
) -> None:
    """Give a corpus back byte for byte, or convert it."""
    result = run.corpus(corpus).export(output, to, conditions(only))
    lines = [
        f"Wrote {result.path}: "
        + ("the original bytes." if result.to == "original" else f"{result.sentences:,} sentences as {result.to}.")
    ]
    lines += ["That format cannot hold:", *(f"  - {each}" for each in result.lost)] if result.lost else []
    run.finish(result, lambda: lines, f"use the file, or go on with `{run.typed('profile')}`")

"""The commands of an audit but `review`, with `list` and `export`."""

from shlex import quote
from typing import Annotated

from typer import Option

from corpusqa.cli.command import Corpora, Only, Run, SampleName, Split, command, conditions
from corpusqa.cli.output import note
from corpusqa.errors import CorpusqaError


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


@command(reads=True)
def sample(
    run: Run,
    corpus: Corpora = None,
    n: Annotated[
        int | None, Option("--n", "-n", metavar="N", help="How many cases. Default: 100, or all of --form.")
    ] = None,
    layer: Annotated[
        str, Option(metavar="NAME", help="pos, lemma, morph, tag, function, head or another column.")
    ] = "pos",
    seed: Annotated[
        int | None, Option(metavar="N", help="The same seed draws the same cases. Default: the first unused.")
    ] = None,
    design: Annotated[
        str,
        Option(
            metavar="NAME",
            help="risk: more draws where errors are likely. random: uniform. types: one word per ambiguous form.",
        ),
    ] = "risk",
    form: Annotated[list[str] | None, Option(metavar="WORD", help="Keep to this form. May be repeated.")] = None,
    ambiguous: Annotated[bool, Option("--ambiguous", help="Keep to ambiguous forms.")] = False,
    only: Only = None,
    name: Annotated[str | None, Option(metavar="TEXT", help="A name for the sample.")] = None,
    top_up: Annotated[
        int | None, Option(metavar="N", help="Add N cases to the last sample, or to that of --name.")
    ] = None,
) -> None:
    """Draw cases to judge."""
    from corpusqa.cli.judging_text import sample_lines

    if top_up is None:
        drawn = run.corpus(corpus).sample(n, layer, seed, design, form, ambiguous, conditions(only), name)
        earlier = [each for each in run.audit.samples(version=drawn.version)[:-1] if each.question == drawn.question]
        if earlier and earlier[-1].judgements():
            typed = run.typed(f"sample --name {quote(earlier[-1].name)} --top-up 100")
            note(f"The sample {earlier[-1].name} and its judgements are kept. To enlarge it instead: {typed}")
    elif corpus or n or seed is not None or form or ambiguous or only or (layer, design) != ("pos", "risk"):
        raise CorpusqaError("A top-up keeps all the sample's settings.", "Give only --top-up, and perhaps --name.")
    else:
        drawn = run.sample(name).top_up(top_up)
    next_step = f"judge them with `{run.typed('review')}`, "
    next_step += f"or by a corrected file with `{run.typed('score --gold FILE')}`"
    run.finish(drawn, lambda: sample_lines(drawn), next_step)


@command(reads=True)
def score(
    run: Run,
    sample: SampleName = None,
    gold: Annotated[list[str] | None, Option(metavar="CORPUS", help="A corrected corpus to use as the judge.")] = None,
    by: Annotated[str | None, Option(metavar="NAME", help="Use only this judge's judgements.")] = None,
    only: Only = None,
    split: Split = None,
) -> None:
    """Estimate accuracy, precision and recall from the judgements."""
    from corpusqa.cli.judging_text import score_lines

    chosen = run.sample(sample)
    result = chosen.score(run.corpus(gold) if gold else None, conditions(only), split, by)
    run.finish(
        result,
        lambda: score_lines(result),
        f"write the report with `{run.typed(f'report {quote(chosen.name)}' if sample else 'report')}`",
    )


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


@command("list")
def list_contents(run: Run) -> None:
    """Show the audit's corpora and samples."""
    from corpusqa.cli.judging_text import audit_lines

    step = "score" if run.audit.samples() else "sample --n 100" if run.audit.catalog.entries() else "profile FILE"
    run.finish(run.audit, lambda: audit_lines(run.audit.to_dict()), f"`{run.typed(step)}`")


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

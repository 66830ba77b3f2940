"""The embedded parser: `train`, `parse` and `experiment`."""

from typing import Annotated

from typer import Argument, Option

from corpusqa.cli.command import Corpora, Run, command, output_option
from corpusqa.cli.output import note, note_all, say
from corpusqa.present.renderers.terminal import as_lines
from corpusqa.present.results.catalogue import contents_of

Estimator = Annotated[
    str | None, Option(metavar="shared|dop1", help="How DOP weighs fragments. dop1 is the classic, and less accurate.")
]
Decode = Annotated[
    str | None,
    Option(metavar="brackets|derivation", help="DOP's tree has the most expected brackets, or the best derivation."),
]
Grammars = Annotated[int | None, Option(metavar="N", help="How many grammars the latent model joins. Default: 4.")]
Functions = Annotated[bool, Option("--keep-functions", help="Keep function tags: NP-SBJ and NP are two categories.")]
Tags = Annotated[str | None, Option(metavar="tag|pos", help="The full tags (the default), or only the part of speech.")]
Threads = Annotated[int | None, Option(metavar="N", help="How many cores to use. By default, all.")]


@command(reads=True, writes=True)
def train(
    run: Run,
    output: Annotated[str, output_option("The file to write. A name in .txt or .cfg gives text.", "GRAMMAR")],
    treebank: Corpora = None,
    model: Annotated[
        str | None,
        Option(
            metavar="latent|dop|pcfg",
            help="latent (the default and most accurate), dop (all fragments of the trees) or pcfg (plain rules).",
        ),
    ] = None,
    horizontal: Annotated[
        str | None, Option(metavar="N|all", help="How many sisters a binarized rule remembers. Implies a PCFG.")
    ] = None,
    vertical: Annotated[
        int | None, Option(metavar="N", help="1 for plain labels, 2 to add the parent's, up to 4. Implies a PCFG.")
    ] = None,
    estimator: Estimator = None,
    depth: Annotated[str | None, Option(metavar="N|all", help="DOP's deepest fragments. Default: all.")] = None,
    decode: Decode = None,
    grammars: Grammars = None,
    seed: Annotated[int | None, Option(metavar="N", help="The same seed gives the same latent states.")] = None,
    threads: Threads = None,
    functions: Functions = False,
    tags: Tags = None,
    text: Annotated[bool, Option("--text", help="Write a PCFG's rules as text, to read or edit.")] = False,
) -> None:
    """Read a probabilistic grammar off a treebank."""
    corpus = run.corpus(treebank)
    settings = {"model": model, "horizontal": horizontal, "vertical": vertical, "functions": functions, "tags": tags}
    own = {"estimator": estimator, "depth": depth, "decode": decode, "grammars": grammars, "seed": seed}
    with run.working("Training"):
        result = corpus.train(output, text, threads=threads, force=run.force, **settings, **own)
    run.show(result, f"parse with {run.step('parse', output, 'INPUT', '-o', 'parsed.mrg')}")


@command(reads=True, writes=True)
def parse(
    run: Run,
    grammar: Annotated[str, Argument(metavar="GRAMMAR", help="A file from `train`, or rules that you typed.")],
    input: Annotated[
        list[str] | None,
        Argument(metavar="[INPUT]...", help="A corpus, or text with one sentence a line and spaces between words."),
    ] = None,
    output: Annotated[str | None, output_option("One tree a line. By default they are printed.", "TREES")] = None,
    given_tags: Annotated[bool, Option("--given-tags", help="Parse from the input's tags, not its words.")] = False,
    sentence: Annotated[
        list[str] | None, Option(metavar="TEXT", help="Parse these words instead of a file. May be repeated.")
    ] = None,
    chart: Annotated[str | None, Option(metavar="N|ID", help="Show this sentence's chart.")] = None,
    max_length: Annotated[
        int | None, Option(metavar="N", help="Longer sentences get a flat tree. Default: 100 words; at most 250.")
    ] = None,
    threads: Threads = None,
    decode: Decode = None,
    beam: Annotated[
        float | None, Option(metavar="P", help="DOP and latent skip steps less likely than this. 0 prunes nothing.")
    ] = None,
) -> None:
    """Find each sentence's best tree."""
    from corpusqa.present.results.parsing import parsing_summary

    with run.working("Parsing"):
        result = run.audit.parse(
            grammar,
            input or (),
            output,
            sentences=sentence or (),
            given_tags=given_tags,
            max_length=max_length,
            threads=threads,
            chart=chart,
            decode=decode,
            beam=beam,
            force=run.force,
            **run.reading,
        )
    note_all(result.notes)
    if output:
        run.show(result, f"score the trees with {run.step('brackets', 'GOLD', output)}")
    elif run.as_json:
        run.show(result, "keep the trees with -o FILE")
    else:  # Only the chart and the trees go to a pipe.
        chart_lines = [*as_lines(contents_of(result.chart)), ""] if result.chart else []
        say("\n".join([*chart_lines, *map(str, result.parses)]))
        note("\n".join(["", *parsing_summary(result), "", "Next: keep the trees with -o FILE"]))


@command(reads=True, writes=True)
def experiment(
    run: Run,
    treebank: Corpora = None,
    test: Annotated[
        list[str] | None, Option(metavar="CORPUS", help="Your own test set. The whole treebank is then trained on.")
    ] = None,
    tune: Annotated[list[str] | None, Option(metavar="CORPUS", help="Your own tuning set, with --test.")] = None,
    folds: Annotated[int | None, Option(metavar="K", help="Test every sentence, in K folds.")] = None,
    seed: Annotated[int, Option(metavar="N", help="The same seed gives the same split.")] = 1,
    model: Annotated[
        str | None, Option(metavar="latent|dop|pcfg", help="Try only this beside the PCFGs. By default, all are tried.")
    ] = None,
    horizontal: Annotated[str | None, Option(metavar="N|all", help="Use this order, instead of tuning it.")] = None,
    vertical: Annotated[int | None, Option(metavar="N", help="Use this order, instead of tuning it.")] = None,
    estimator: Estimator = None,
    depth: Annotated[str | None, Option(metavar="N|all", help="Try DOP at this depth only.")] = None,
    decode: Decode = None,
    grammars: Grammars = None,
    functions: Functions = False,
    tags: Tags = None,
    max_length: Annotated[int, Option(metavar="N", help="Test only sentences of at most N words.")] = 40,
    threads: Threads = None,
    name: Annotated[str | None, Option(metavar="TEXT", help="A name for the experiment.")] = None,
    output: Annotated[str | None, output_option("The report. By default, in the audit folder.")] = None,
    title: Annotated[str | None, Option(metavar="TEXT", help="The treebank's name, as readers should see it.")] = None,
) -> None:
    """Find what standard parsers score on a treebank, and write a report."""
    corpus = run.corpus(treebank)
    tested, tuned = (run.corpus(paths) if paths else None for paths in (test, tune))
    settings = {"model": model, "horizontal": horizontal, "vertical": vertical, "functions": functions, "tags": tags}
    settings |= {"estimator": estimator, "depth": depth, "decode": decode, "grammars": grammars}
    options = {"folds": folds, "seed": seed, "max_length": max_length, "threads": threads}
    with run.working("Training and parsing"):
        result = corpus.experiment(
            tested, tuned, name=name, output=output, title=title, force=run.force, **options, **settings
        )
    run.show(result, f"open {result.report} in a browser.")

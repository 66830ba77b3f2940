"""The command suspects."""

from dataclasses import replace
from typing import Annotated, Any

from typer import Option

from corpusqa.cli.command import Corpora, Encoder, EncoderModel, Only, Run, command, conditions, output_option
from corpusqa.cli.output import note_all
from corpusqa.cli.shared_options import LEXICON
from corpusqa.core.errors import CorpusqaError

Layers = Annotated[
    list[str] | None,
    Option(metavar="NAME", help="pos, lemma, morph, tag, function, head or brackets. By default, all that it has."),
]


@command(reads=True, writes=True, options=LEXICON)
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
    encoder: Encoder = False,
    encoder_model: EncoderModel = None,
    output: Annotated[str | None, output_option("Write the list as CSV, TSV or .xlsx.")] = None,
    queue: Annotated[bool, Option("--queue", help="Keep them as cases, to judge with corpusqa review.")] = False,
    no_parser: Annotated[
        bool, Option("--no-parser", help="Doubt brackets by counts alone, without parsing the treebank.")
    ] = False,
    **lexicon: Any,
) -> None:
    """List the values that are likeliest to be wrong, each with a suggestion and a reason."""
    files = lexicon.pop("lexicon")
    if not files and any(lexicon.values()):
        raise CorpusqaError("No lexicon was named.", "Give its file with --lexicon.")
    loaded = run.corpus(corpus)
    how_to_read = {name.removeprefix("lexicon_"): value for name, value in lexicon.items()}
    allowed = loaded.allowed_by(files, **how_to_read) if files else None
    if top is None:
        top = 1000 if output or queue else 100 if run.as_json else 20
    with run.working("Looking for errors"):
        other = run.audit.load(second, **run.reading) if second else None
        result = loaded.suspects(
            layer,
            top=top,
            only=conditions(only),
            second=other,
            lexicon=allowed,
            encoder=encoder,
            encoder_model=encoder_model,
            output=output,
            parser=not no_parser,
            force=run.force,
        )
    note_all(result.notes)
    step = "judge and correct them: add --queue to this command. Suspects give no error rate; a sample does."
    if queue:
        name = loaded.queue(result).name
        result, step = replace(result, sample=name), f"judge them with {run.step('review', name)}"
    run.show(result, step)

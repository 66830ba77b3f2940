"""The command profile."""

from shlex import quote
from typing import Annotated

from typer import Option

from corpusqa.cli import profile_options as options
from corpusqa.cli.command import Corpora, Only, Run, Split, command, conditions
from corpusqa.cli.output import note


@command(reads=True, writes=True)
def profile(
    run: Run,
    corpus: Corpora = None,
    form: Annotated[str | None, Option(metavar="WORD", help="Show one form, with examples.")] = None,
    only: Only = None,
    split: Split = None,
    name: Annotated[str | None, Option(metavar="TEXT", help="A name for the corpus. By default, its file's.")] = None,
    distinction: options.Distinctions = None,
    functions: options.Functions = False,
    pool: options.Pool = None,
    lexicon: options.Lexicon = None,
    lexicon_columns: options.LexiconColumns = None,
    lexicon_encoding: options.LexiconEncoding = None,
    lexicon_tags: options.LexiconTags = None,
    not_allowed: Annotated[
        str | None, Option(metavar="FILE", help="Write the analyses that the lexicon does not allow, as CSV or TSV.")
    ] = None,
) -> None:
    """Load a corpus, measure its ambiguity and write the report."""
    from corpusqa.cli.profile_text import profile_lines

    loaded = run.corpus(corpus, name)
    with run.working("Loading"):
        result = loaded.profile(
            form=form,
            only=conditions(only),
            split=split,
            not_allowed=not_allowed,
            force=run.force,
            distinction=distinction,
            functions=functions,
            pool=pool,
            lexicon=lexicon,
            lexicon_columns=lexicon_columns,
            lexicon_encoding=lexicon_encoding,
            lexicon_tags=lexicon_tags,
        )
    for text in (*result.corpus.notes, *result.cautions):
        note(f"Note: {text}")
    if not_allowed:
        note(f"Wrote {not_allowed}.")
    draw = f"sample --form {quote(form)}" if result.readings and form else "sample --n 100"
    run.finish(result, lambda: profile_lines(result), f"draw cases to judge with `{run.typed(draw)}`")

"""The commands find, contexts and thesaurus."""

from shlex import quote
from typing import Annotated

from typer import Argument, Option

from corpusqa.cli.command import Corpora, Only, Run, command, conditions
from corpusqa.cli.output import note

Limit = Annotated[int, Option(metavar="N", help="How many rows to show.")]
Output = Annotated[str | None, Option("--output", "-o", metavar="FILE", help="Write every row to a .csv or .tsv file.")]


def _notes(notes: list[str]) -> None:
    for text in notes:
        note(f"Note: {text}")


@command(reads=True)
def find(
    run: Run,
    query: Annotated[str, Argument(metavar="QUERY", help="""In CQL, such as '"talvez"%c [Mood="Sub"]'.""")],
    corpus: Corpora = None,
    by: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Count the hits by an attribute or a metadata key. May be repeated."),
    ] = None,
    only: Only = None,
    limit: Limit = 20,
    context: Annotated[int, Option(metavar="N", help="How many words to show on each side.")] = 6,
    output: Output = None,
) -> None:
    """Search with a query: a concordance, or a frequency table.

    \b
    '[lemma="casa"]'                           one word, by any attribute
    '"talvez"%c []{0,3} [Mood="Sub"] within s'  a sequence
    '[function="obj" & head[lemma="ver"]]'     a dependency
    '[pos="NN" & inside[label="PP"]]'          a constituent
    """
    from corpusqa.cli.search_text import found_lines

    loaded = run.corpus(corpus)
    result = loaded.find(query, by or [], conditions(only), limit, context)
    if output:
        result.write(output)
    _notes(result.notes)
    audit = run.typed(f"sample {quote(loaded.name)} --where {quote(query)}")
    wider = "widen the query: %c after a value ignores case, and .* stands for any letters"
    run.finish(result, lambda: found_lines(result), f"see how many are right with `{audit}`" if result.hits else wider)

"""The commands find, contexts and thesaurus."""

import os
from shlex import join
from typing import Annotated

from typer import Argument, Option

from corpusqa.cli.command import Corpora, Only, Run, command, conditions, output_option
from corpusqa.cli.output import note_all
from corpusqa.core.errors import CorpusqaError

Limit = Annotated[int, Option(metavar="N", help="How many rows to show.")]
Output = Annotated[str | None, output_option("Write every row to a .csv, .tsv or .xlsx file.")]
Noun = Annotated[str | None, Argument(metavar="[NOUN]", help="A lemma. Without one, all nouns.")]


def _noun_and_corpus(run: Run, noun: str | None, corpus: list[str] | None) -> tuple[str | None, list[str] | None]:
    """The noun may be left out, and then the first argument is a corpus."""
    if noun is None:
        return None, None
    if corpus:
        is_corpus = os.path.isfile(noun)
    else:
        is_corpus = os.path.exists(noun) or any(entry.name == noun for entry in run.audit.catalog.entries())
    if is_corpus or "/" in noun or noun == "-":
        return None, [noun, *(corpus or [])]
    return noun, corpus


@command(reads=True, writes=True)
def find(
    run: Run,
    query: Annotated[str, Argument(metavar="QUERY", help="""In CQL, such as '"talvez"%c [Mood="Sub"]'.""")],
    corpus: Corpora = None,
    by: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Count the hits by an attribute or a metadata key, as genre or year/decade."),
    ] = None,
    only: Only = None,
    limit: Limit = 20,
    context: Annotated[int, Option(metavar="N", help="How many words to show on each side.")] = 6,
    output: Output = None,
    queue: Annotated[bool, Option("--queue", help="Keep the hits as cases, to judge and correct one by one.")] = False,
    layer: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="With --queue, what to judge. Default: the first layer that the query tests."),
    ] = None,
) -> None:
    """Search with a query: a concordance, or a frequency table.

    \b
    '[lemma="casa"]'                           one word, by any attribute
    '"talvez"%c []{0,3} [Mood="Sub"] within s'  a sequence
    '[function="obj" & head[lemma="ver"]]'     a dependency
    '[pos="NN" & inside[label="PP"]]'          a constituent
    """
    if corpus and os.path.exists(query) and not os.path.exists(corpus[-1]):
        typed = run.typed(join(["find", corpus[-1], query, *corpus[:-1]]))
        raise CorpusqaError("The query comes first, and then the corpus.", f"Write: {typed}")
    if layer and not queue:
        raise CorpusqaError("--layer says what to judge in a queue.", f"Add --queue, or count with --by {layer[0]}.")
    loaded = run.corpus(corpus)
    result = loaded.find(query, by=by or [], only=conditions(only), limit=limit, context=context)
    if output:
        result.write(output, force=run.force)
    note_all(result.notes)
    if queue:
        from corpusqa.present.results.search import hit_contents
        from corpusqa.present.results.suspects import queue_sentence

        queued = loaded.queue(result, layer=layer or [])
        result.sample, step = queued.name, f"judge them with {run.step('review', queued.name)}"
        run.finish(result, lambda: [*hit_contents(result), queue_sentence(queued)], step)
        return
    limits = [word for condition in only or [] for word in ("--only", condition)]
    step = f"see how many are right with {run.step('sample', loaded.name, '--where', query, *limits)}"
    if len(result.rates) > 1 and len(result.by) == 1:
        test = run.step("sample", loaded.name, "--where", query, *limits, "--split", result.by[0])
        step = f"see whether errors could explain the differences with {test}"
    wider = "widen the query: %c after a value ignores case, and .* stands for any letters"
    run.show(result, step if result.hits else wider)


@command(reads=True, writes=True)
def contexts(
    run: Run,
    noun: Noun = None,
    corpus: Corpora = None,
    only: Only = None,
    limit: Annotated[int | None, Option(metavar="N", help="How many rows to show.")] = None,
    output: Output = None,
) -> None:
    """List the syntactic contexts of a noun: its adjectives, nouns and verbs."""
    noun, corpus = _noun_and_corpus(run, noun, corpus)
    loaded = run.corpus(corpus)
    result = loaded.contexts(noun, conditions(only), limit)
    if output:
        result.write(output, force=run.force)
    note_all(result.notes)
    similar = run.step("thesaurus", *filter(None, [result.noun, loaded.name]))
    run.show(result, f"find nouns with like contexts with {similar}")


@command(reads=True, writes=True)
def thesaurus(
    run: Run,
    noun: Noun = None,
    corpus: Corpora = None,
    top: Annotated[int, Option(metavar="N", help="How many neighbours each noun gets.")] = 10,
    min_count: Annotated[int, Option(metavar="N", help="Leave out nouns with fewer contexts than this.")] = 1,
    gold: Annotated[
        list[str] | None, Option(metavar="CORPUS", help="Measure how far the lists move with this corrected corpus.")
    ] = None,
    judged: Annotated[
        str | None, Option(metavar="SAMPLE", help="The same, with the corrections in this sample of contexts.")
    ] = None,
    only: Only = None,
    output: Output = None,
) -> None:
    """Find the nouns whose contexts are most like a noun's, or write the whole thesaurus."""
    noun, corpus = _noun_and_corpus(run, noun, corpus)
    loaded = run.corpus(corpus)
    result = loaded.thesaurus(noun, only=conditions(only), top=top, min_count=min_count)
    gold_corpus, sample = run.corpus(gold) if gold else None, run.audit.sample(judged) if judged else None
    change = result.against(gold_corpus, judged=sample) if gold or judged else None
    note_all(result.notes)
    if change:
        if output:
            change.write(output, force=run.force)
        look = run.step("contexts", result.noun or "NOUN", loaded.name)
        run.show(change, f"see what a list rests on with {look}")
        return
    if output or noun is None:
        result.write(output, force=run.force)
    check = run.step("thesaurus", loaded.name, "--gold", "FILE")
    run.show(result, f"see how far parsing errors move the lists with {check}")

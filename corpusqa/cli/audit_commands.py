"""The commands sample, score and list."""

from shlex import quote
from typing import Annotated

from typer import Option

from corpusqa.cli.command import Corpora, Marked, Only, Run, SampleName, Split, command, conditions
from corpusqa.cli.output import note
from corpusqa.core.errors import CorpusqaError


@command(reads=True)
def sample(
    run: Run,
    corpus: Corpora = None,
    n: Annotated[
        int | None, Option("--n", "-n", metavar="N", help="How many cases. Default: 100, or all of --form.")
    ] = None,
    layer: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="pos (the default), lemma, morph, tag, function, head or another column; one feature, as Tense; "
            "objects, subjects, frames, main_verb, contexts or brackets; or several, as pos,lemma.",
        ),
    ] = None,
    seed: Annotated[
        int | None, Option(metavar="N", help="The same seed draws the same cases. Default: one from the corpus.")
    ] = None,
    design: Annotated[
        str,
        Option(
            metavar="NAME",
            help="risk: more draws where errors are likely. counts: the same, without the model. "
            "random: uniform. types: one word per ambiguous form.",
        ),
    ] = "risk",
    form: Annotated[list[str] | None, Option(metavar="WORD", help="Keep to this form. May be repeated.")] = None,
    ambiguous: Annotated[bool, Option("--ambiguous", help="Keep to ambiguous forms.")] = False,
    where: Annotated[
        str, Option(metavar="QUERY", help="Audit this query. With --layer, judge that layer of its hits.")
    ] = "",
    net: Annotated[str, Option(metavar="QUERY", help="Also judge this wider query's words, to measure recall.")] = "",
    sought: Annotated[str, Option(metavar="TEXT", help="Tell the judges what the query is meant to find.")] = "",
    distinction: Annotated[
        str, Option(metavar="FEATURE=A,B", help="Keep to the words where the corpus made this choice.")
    ] = "",
    label: Annotated[
        list[str] | None, Option(metavar="VALUE", help="Aim the draws at this label, however rare. May be repeated.")
    ] = None,
    width: Annotated[
        str | None, Option(metavar="N%", help="In place of --n: enough cases for intervals about this wide.")
    ] = None,
    second: Annotated[
        str | None, Option(metavar="CORPUS", help="Another annotation of the same text, to show where errors are.")
    ] = None,
    only: Only = None,
    name: Annotated[str | None, Option(metavar="TEXT", help="A name for the sample.")] = None,
    top_up: Annotated[
        int | None, Option(metavar="N", help="Add N cases to the last sample, or to that of --name.")
    ] = None,
) -> None:
    """Draw cases to judge."""
    from corpusqa.cli.exchange_text import width_typed
    from corpusqa.cli.judging_text import sample_lines

    texts = (where, net, sought, distinction)
    if top_up is None:
        loaded, wide = run.corpus(corpus), None if width is None else width_typed(width)
        with run.working("Learning where errors are"):
            settings = (design, form, ambiguous, conditions(only), name, *texts, label, wide, second)
            drawn = loaded.sample(n, layer, seed, *settings)
        alike = [each for each in run.audit.samples() if each.layer == drawn.layer and each.name != drawn.name]
        for each in alike:
            if each.version != drawn.version and each.seed == drawn.seed and not each.origin and each.judgements():
                note(f"The judged sample {each.name} has this seed too, and may hold the same words.")
                note("If this corpus was corrected on that sample, its score will be too good: leave out --seed.")
        earlier = [
            each
            for each in alike
            if (each.version, each.question, each.origin) == (drawn.version, drawn.question, None)
        ]
        if earlier and earlier[-1].judgements():
            typed = run.typed(f"sample --name {quote(earlier[-1].name)} --top-up 100")
            note(f"The sample {earlier[-1].name} and its judgements are kept. To enlarge it instead: {typed}")
    elif (
        corpus
        or n
        or seed is not None
        or form
        or ambiguous
        or only
        or layer
        or any((*texts, label, width, second))
        or design != "risk"
    ):
        raise CorpusqaError("A top-up keeps all the sample's settings.", "Give only --top-up, and perhaps --name.")
    else:
        drawn = run.sample(name).top_up(top_up)
    for text in drawn.notes:
        note(f"Note: {text}")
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
    marked: Marked = "apart",
    real: Annotated[
        str, Option(metavar="QUERY", help="In a query's audit, the query that finds the real cases in --gold.")
    ] = "",
    width: Annotated[
        str | None, Option(metavar="N%", help="Say how many more judgements an interval this wide needs.")
    ] = None,
    forget_gold: Annotated[bool, Option("--forget-gold", help="Take the score by --gold out of the report.")] = False,
) -> None:
    """Estimate accuracy, precision and recall from the judgements."""
    from corpusqa.api.lineage import catching_up
    from corpusqa.cli.exchange_text import finish_with_plan
    from corpusqa.cli.judging_text import score_lines

    drawn = [each.siblings[0].name for each in run.audit.samples()[::-1] if not each.of_suspects][:1]
    if not sample and drawn and run.audit.sample().of_suspects:
        note(f"Using the sample {(sample := drawn[0])}, since suspects are never scored.")
    chosen = run.sample(sample)
    if forget_gold:
        chosen.forget_gold()
        if not gold and not chosen.judgements():
            lines = [f"No gold corpus is kept for {', '.join(each.name for each in chosen.siblings)} now."]
            return run.finish(chosen, lambda: lines, f"judge it with `{run.typed(f'review {quote(chosen.name)}')}`")
    result = chosen.score(run.corpus(gold) if gold else None, conditions(only), split, by, marked.lower(), real)
    if result.basis.gold == chosen.version and not real:
        note("The gold corpus is the sample's own corpus, so this score says nothing. No report will show it.")
    name = quote(chosen.name)
    step = f"write the report with `{run.typed(f'report {name}' if sample else 'report')}`"
    for other in chosen.siblings[chosen.siblings.index(chosen) + 1 :][:1]:
        step = f"score {other.layer} with `{run.typed(f'score {quote(other.name)}')}`, or {step}"
    if result.basis.agreement and result.basis.agreement.open:
        step = f"settle the disagreements with `{run.typed(f'review {name} --adjudicate --by NAME')}`, or {step}"
    if behind := result.basis.behind:
        step = f"bring those in with `{catching_up(chosen, run.audit.sample(behind[-1]))}`"
    if width is None:
        run.finish(result, lambda: score_lines(result), step)
    else:
        finish_with_plan(run, result, width, step)


@command("list")
def list_contents(run: Run) -> None:
    """Show the audit's corpora and samples."""
    from corpusqa.cli.judging_text import audit_lines

    step = "sample --n 100" if run.audit.catalog.entries() else "profile FILE"
    if samples := run.audit.samples():
        last = samples[-1].summary()
        step = "score" if last["judged"] else "report" if last["gold"] else "review"
    run.finish(run.audit, lambda: audit_lines(run.audit.to_dict()), f"`{run.typed(step)}`")

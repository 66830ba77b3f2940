"""The commands sample, score and list."""

from shlex import quote
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from typer import Option

from corpusqa.cli.command import (
    Corpora,
    Encoder,
    EncoderModel,
    Marked,
    Only,
    Run,
    SampleName,
    Split,
    command,
    conditions,
)
from corpusqa.cli.output import note, note_all
from corpusqa.cli.shares import Threshold, share_in, threshold_in
from corpusqa.core.errors import CorpusqaError
from corpusqa.present.results.catalogue import contents_of

if TYPE_CHECKING:
    from corpusqa.api.sample import Sample
    from corpusqa.judging.scoring.planning import Needed
    from corpusqa.judging.scoring.score import Score


@command(reads=True)
def sample(
    run: Run,
    corpus: Corpora = None,
    n: Annotated[
        int | None,
        Option("--n", "-n", metavar="N", help="How many cases. Default: 100; 400 with --split; all of --form."),
    ] = None,
    layer: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="pos (the default), lemma, morph, tag, function, head or another column; one feature, as Tense; "
            "objects, subjects, frames, main_verb, contexts or brackets; or several, as pos,lemma.",
        ),
    ] = None,
    unit: Annotated[
        str,
        Option(
            metavar="NAME",
            help="word, or sentence: judge whole sentences in all layers (or those of --layer), "
            "which gives precision and recall for every label.",
        ),
    ] = "word",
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
    split: Annotated[
        str | None,
        Option(metavar="KEY", help="Learn whether errors could explain the query's differences by genre, year or so."),
    ] = None,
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
    encoder: Encoder = False,
    encoder_model: EncoderModel = None,
    against: Annotated[
        str | None,
        Option(
            metavar="CORPUS", help="Learn whether this annotation of the same text is better: draw where they differ."
        ),
    ] = None,
    only: Only = None,
    name: Annotated[str | None, Option(metavar="TEXT", help="A name for the sample.")] = None,
    top_up: Annotated[
        int | None, Option(metavar="N", help="Add N cases to the last sample, or to that of --name.")
    ] = None,
) -> None:
    """Draw cases to judge."""
    if top_up is None:
        loaded = run.corpus(corpus)
        other = None if against is None else run.corpus([against])
        with run.working("Finding the differences" if other else "Learning where errors are"):
            drawn = loaded.sample(
                n=n,
                layer=layer,
                unit=unit,
                seed=seed,
                design=design,
                form=form,
                ambiguous=ambiguous,
                only=conditions(only),
                name=name,
                where=where,
                net=net,
                sought=sought,
                split=split,
                distinction=distinction,
                label=label,
                width=None if width is None else share_in("--width", width, "For ±2.5 points, give --width 5%."),
                second=second,
                encoder=encoder,
                encoder_model=encoder_model,
                against=other,
            )
        _note_twin_files(run, drawn)
        _note_earlier_samples(run, drawn)
    else:
        settings = (corpus, n, layer, form, ambiguous, only, where, net, sought, distinction, label, width, second)
        if (
            any(settings)
            or encoder
            or encoder_model
            or against
            or split
            or seed is not None
            or design != "risk"
            or unit != "word"
        ):
            raise CorpusqaError("A top-up keeps all the sample's settings.", "Give only --top-up, and perhaps --name.")
        drawn = run.sample(name).top_up(top_up)
    note_all(drawn.notes)
    by_file = run.step("score", "--gold", "FILE")
    run.show(drawn, f"judge them with {run.step('review')}, or by a corrected file with {by_file}")


def _note_twin_files(run: Run, drawn: "Sample") -> None:
    from corpusqa.ambiguity.duplicates import twin_files

    if twins := twin_files(drawn.corpus.file):
        first, second = map(quote, twins)
        note(f"{first} and {second} begin with the same text. This sample measures them together, as one corpus.")
        note(f"To learn which is annotated better: {run.typed(f'sample {first} --against {second}')}")


def _note_earlier_samples(run: Run, drawn: "Sample") -> None:
    same_question = []
    for other in run.audit.samples():
        if other.layer != drawn.layer or other.name == drawn.name or other.origin:
            continue
        if other.version == drawn.version and other.question == drawn.question:
            same_question.append(other)
        if other.version != drawn.version and other.seed == drawn.seed and other.judgements():
            note(f"The judged sample {other.name} has this seed too, and may hold the same words.")
            note("If this corpus was corrected on that sample, its score will be too good: leave out --seed.")
    if same_question and (latest := same_question[-1]).judgements():
        typed = run.typed(f"sample --name {quote(latest.name)} --top-up 100")
        note(f"The sample {latest.name} and its judgements are kept. To enlarge it instead: {typed}")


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
    threshold: Threshold = None,
    pooled: Annotated[
        bool, Option("--pooled", help="Add the other judged samples of the same question, as the report does.")
    ] = False,
    forget_gold: Annotated[bool, Option("--forget-gold", help="Take the score by --gold out of the report.")] = False,
) -> None:
    """Estimate accuracy, precision and recall from the judgements."""
    sample = sample or _in_place_of_suspects(run)
    chosen = run.sample(sample)
    if forget_gold:
        chosen.forget_gold()
        if not gold and not chosen.judgements():
            said = f"No gold corpus is kept for {', '.join(sibling.name for sibling in chosen.siblings)} now."
            run.finish(chosen, lambda: [said], f"judge it with {run.step('review', chosen.name)}")
            return
    gold_corpus = run.corpus(gold) if gold else None
    result = chosen.score(
        gold_corpus,
        only=conditions(only),
        split=split,
        by=by,
        marked=marked.lower(),
        real=real,
        threshold=threshold_in(threshold),
        pooled=pooled,
    )
    if result.basis.gold and chosen.is_of(result.basis.gold) and not real:
        note("The gold corpus is the sample's own corpus, so this score says nothing. No report will show it.")
    if not (result.basis.program or gold or by):
        for program in chosen.judging_programs():
            typed = run.typed(f"score {quote(chosen.name)} --by {quote(program)}")
            note(f"The verdicts of the program {program} are not counted here. To see how often it agrees: {typed}")
    step = _step_after_score(run, chosen, result, was_named=bool(sample))
    if width is None:
        run.show(result, step)
    else:
        wanted = share_in("--width", width, "For ±2.5 points, give --width 5%.")
        _show_with_plan(run, chosen, result, width=wanted, step=step)


def _in_place_of_suspects(run: Run) -> str | None:
    drawn = [sample for sample in run.audit.samples() if not sample.of_suspects]
    if not drawn or not run.audit.sample().of_suspects:
        return None
    name = drawn[-1].siblings[0].name
    note(f"Using the sample {name}, since suspects are never scored.")
    return name


def _step_after_score(run: Run, sample: "Sample", result: "Score", *, was_named: bool) -> str:
    from corpusqa.judging.carry.lineage import catching_up

    if result.basis.program:
        return f"learn the accuracy by having people judge it, with {run.step('review', sample.name)}"
    if behind := result.basis.behind:
        return f"bring those in with `{catching_up(sample, run.audit.sample(behind[-1]))}`"
    step = f"write the report with {run.step('report', sample.name) if was_named else run.step('report')}"
    if sample.kind.is_choice and result.verdict != "reliable" and result.unjudged:
        waiting = result.basis.drawn - len(result.outcomes) - len(result.basis.unmatched)
        more = run.step("sample", "--name", sample.name, "--top-up", str(result.more or 100))
        go_on = f"go on with {run.step('review', sample.name)}" if waiting else f"draw more with {more}"
        step = f"{go_on}, or {step}"
    if result.basis.alike:
        gold = ["--gold", result.basis.judges[0]] if result.basis.gold else []
        step = f"see the pooled figures with {run.step('score', sample.name, *gold, '--pooled')}, or {step}"
    if later := sample.siblings[sample.siblings.index(sample) + 1 :]:
        step = f"score {later[0].layer} with {run.step('score', later[0].name)}, or {step}"
    if result.basis.agreement and result.basis.agreement.open:
        adjudicate = run.step("review", sample.name, "--adjudicate", "--by", "NAME")
        step = f"settle the disagreements with {adjudicate}, or {step}"
    return step


class _Planned(NamedTuple):
    score: "Score"
    needed: "Needed"

    def to_dict(self) -> dict[str, Any]:
        return self.score.to_dict() | {"needed": self.needed.to_dict()}


def _show_with_plan(run: Run, sample: "Sample", result: "Score", *, width: float, step: str) -> None:
    from corpusqa.judging.scoring.planning import needed

    plan, name = needed(sample, result, width), result.basis.sample
    if plan.top_up:
        step = f"draw more cases with {run.step('sample', '--name', name, '--top-up', str(plan.top_up))}"
    elif plan.more:
        step = f"go on judging with {run.step('review', name)}"
    run.finish(_Planned(result, plan), lambda: [*contents_of(result), "", *contents_of(plan)], step)


@command("list")
def list_contents(run: Run) -> None:
    """Show the audit's corpora and samples."""
    step = run.step("sample", "--n", "100") if run.audit.catalog.entries() else run.step("profile", "FILE")
    if samples := run.audit.samples():
        last = samples[-1].siblings[0]
        if any(sibling.current() for sibling in last.siblings):
            step = run.after_judging(last)
        else:
            step = run.step("report" if last.summary()["gold"] else "review")
    run.show(run.audit, step)

"""The commands that write results out and take judgements in."""

from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from corpusqa.cli.command import (
    Corpora,
    Encoder,
    EncoderModel,
    Marked,
    Only,
    Run,
    Split,
    command,
    conditions,
    output_option,
)
from corpusqa.cli.output import note
from corpusqa.cli.shared_options import MEASURES
from corpusqa.cli.shares import Threshold, threshold_in
from corpusqa.core.errors import CorpusqaError, unknown

if TYPE_CHECKING:
    from corpusqa.api.sample import Sample

_OF_JUDGEMENTS = ("sheet", "judgements", "corrected", "corrections")
_BY_SUFFIX = {".xlsx": "sheet", ".xls": "sheet", ".ods": "sheet", ".jsonl": "judgements"}
_OTHER_NAMES = {"xlsx": "sheet", "judgments": "judgements", "jsonl": "judgements"}


@command(reads=True, writes=True, options=MEASURES)
def report(
    run: Run,
    corpus: Corpora = None,
    output: Annotated[str | None, output_option("The page. By default, in the audit folder.")] = None,
    title: Annotated[str | None, Option(metavar="TEXT", help="The corpus's name, as readers should see it.")] = None,
    only: Only = None,
    split: Split = None,
    tables: Annotated[
        str | None,
        Option(metavar="DIR|FILE", help="Also write the tables and the methods: as CSV and LaTeX, or to FILE.xlsx."),
    ] = None,
    no_text: Annotated[
        bool, Option("--no-text", help="Leave out every word and sentence, for a licensed corpus.")
    ] = False,
    suspects: Annotated[
        bool | None,
        Option("--suspects/--no-suspects", help="Show where errors probably are. Default: up to 300,000 words."),
    ] = None,
    encoder: Encoder = False,
    encoder_model: EncoderModel = None,
    marked: Marked = "apart",
    threshold: Threshold = None,
    **measures: Any,
) -> None:
    """Write one HTML page for the corpus's users. A sample's name stands for the version it was drawn from."""
    from corpusqa.present.pages.publish import SUSPECTS_UNASKED

    sample = run.sample_named(corpus)
    if corpus:
        chosen = sample.corpus if sample else run.corpus(corpus)
    else:
        chosen = run.audit.corpus(reload=False)
        note(f"Using the corpus {chosen.name}, as it was last profiled or sampled.")
        if run.audit.has_changed(chosen):
            note("Its files have changed since, and this report is of the earlier version.")
            note(f"To bring the judgements to the new one: {run.typed('carry-over')}")
    with run.working("Looking for errors"):
        result = chosen.report(
            output,
            only=conditions(only),
            split=split,
            title=title,
            text=not no_text,
            tables=tables,
            suspects=suspects,
            encoder=encoder,
            encoder_model=encoder_model,
            marked=marked.lower(),
            threshold=threshold_in(threshold),
            force=run.force,
            **measures,
        )
    if suspects is None and not (encoder or encoder_model) and chosen.words > SUSPECTS_UNASKED:
        note("To add where errors probably are, give --suspects. That takes about half a minute for a million words.")
    if no_text and split:
        note(
            f"A value of {split} that may be text is shown as … and a number. To show it, name it: --only {split}=VALUE"
        )
    for name in result.earlier_samples:
        note(f"{name} was drawn from another version of this corpus. Its report: {run.typed(f'report {quote(name)}')}")
    without = ", with no text of the corpus" if no_text else ""
    run.show(result, f"open the page in a browser. It is one file{without}, ready to publish.")


@command(reads=True, writes=True)
def export(
    run: Run,
    output: Annotated[str, output_option("The file to write; a folder for a corpus of several.")],
    corpus: Annotated[
        list[str] | None,
        Argument(metavar="[CORPUS|SAMPLE]...", help="Files, or the name of a corpus or sample. By default, the last."),
    ] = None,
    to: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="A corpus as original, conllu, vertical, penn, tsv, csv or sqlite. A sample as a sheet (.xlsx) or "
            "judgements (.jsonl). The corpus corrected, or a list of corrections. By default the file's name says.",
        ),
    ] = None,
    only: Only = None,
    by: Annotated[str | None, Option(metavar="NAME", help="Whose sheet it is.")] = None,
    blind: Annotated[
        bool | None,
        Option(
            "--blind/--no-blind", help="Keep the corpus's values out of the sheet. A sample begun blind stays blind."
        ),
    ] = None,
) -> None:
    """Write a corpus, a sheet of cases to judge, the judgements, or the corrections."""
    sample, suffix = run.sample_named(corpus), Path(output).suffix.lower()
    target = _OTHER_NAMES.get(to.lower(), to.lower()) if to else _BY_SUFFIX.get(suffix)
    if target is None and (sample or by or blind) and suffix in (".csv", ".tsv"):
        target = "sheet"
    if (by or blind) and target != "sheet":
        raise CorpusqaError("--by and --blind are for a sheet of cases.", "Name it so: -o cases.xlsx")
    if target not in _OF_JUDGEMENTS:
        _export_corpus(run, corpus, sample, output=output, to=to, only=only)
    elif only:
        raise CorpusqaError(f"--only does not apply to --to {target}.", "Leave it out.")
    elif target in ("corrected", "corrections"):
        _export_corrections(run, corpus, sample, output=output, apply=target == "corrected")
    else:
        samples = [sample] if sample else _samples_of(run, corpus) if corpus else None
        if target == "sheet":
            _export_sheet(run, samples[-1] if samples else run.sample(None), output, by=by, blind=blind)
        else:
            _export_judgements(run, samples, output)


def _samples_of(run: Run, names: list[str]) -> "list[Sample]":
    is_corpus = Path(names[0]).exists() or names[0] in {entry.name for entry in run.audit.catalog.entries()}
    if not is_corpus:
        return [run.audit.sample(name) for name in names]
    corpus = run.corpus(names)
    if samples := run.audit.samples(version=corpus.version):
        return samples
    raise CorpusqaError(f"No sample has been drawn from {corpus.name}.", f"Draw one: {run.typed('sample --n 100')}")


def _export_corpus(
    run: Run, corpus: list[str] | None, sample: "Sample | None", output: str, to: str | None, only: list[str] | None
) -> None:
    from corpusqa.exchange.export.export import OTHER_NAMES, TARGETS

    if to and to.lower() not in (*TARGETS, *OTHER_NAMES):
        raise unknown("export format", to, (*TARGETS, *_OF_JUDGEMENTS))
    if sample and not to and corpus and not Path(corpus[0]).exists() and sample.name != sample.corpus_name:
        hint = f"Add --to with one of: {', '.join(_OF_JUDGEMENTS)}, original."
        raise CorpusqaError(f"The name {output} does not say what to write for the sample {sample.name}.", hint)
    chosen = sample.corpus if sample and to else run.corpus(corpus)
    result = chosen.export(output, to, conditions(only), force=run.force)
    run.show(result, f"use the file, or go on with {run.step('profile')}")


def _export_sheet(run: Run, sample: "Sample", output: str, by: str | None, blind: bool | None) -> None:
    result = sample.export_sheet(output, by, blind, force=run.force)
    if result.blind and not blind:
        note(f"{sample.name} is being judged blind. To put the corpus's values in the sheet, give --no-blind.")
    step = run.step("import", output) if by else run.step("import", output, "--by", "NAME")
    run.show(result, f"have it filled in, then take it back with {step}")


def _export_judgements(run: Run, samples: "list[Sample] | None", output: str) -> None:
    with_siblings = samples and [sibling for sample in samples for sibling in sample.siblings]
    result = run.audit.export_judgements(output, with_siblings, force=run.force)
    run.show(result, f"commit it. Others merge it with `corpusqa import {quote(output)}`")


def _export_corrections(run: Run, names: list[str] | None, sample: "Sample | None", output: str, apply: bool) -> None:
    corpus = sample.corpus if sample else run.corpus(names)
    found = corpus.corrections(sample.siblings if sample else None)
    result = (found.apply if apply else found.write_list)(output, force=run.force)
    step = "make the changes by hand"
    if apply:
        step = "use the new file. The source is as it was. To measure the new one, draw a new sample from it."
    elif result.ready:
        step += f", or let {run.step('export', (sample or corpus).name, '--to', 'corrected', '-o', 'FILE')} make them"
    run.show(result, step)


@command("import")
def import_judgements(
    run: Run,
    files: Annotated[list[str], Argument(metavar="FILE...", help="Sheets (.xlsx, CSV, TSV) or files of judgements.")],
    by: Annotated[str | None, Option(metavar="NAME", help="Who judged, if the sheet does not say.")] = None,
    sample: Annotated[str | None, Option(metavar="NAME", help="The sample, if two have the same cases.")] = None,
    encoding: Annotated[str | None, Option(metavar="NAME", help="A CSV file's encoding, if it is not UTF-8.")] = None,
    new_labels: Annotated[
        bool, Option("--new-labels", help="Accept labels that neither the corpus nor its tagset has.")
    ] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Check the files and count, but store nothing.")] = False,
    empty: Annotated[
        str | None, Option(metavar="right|unjudged", help="What empty rows mean, where only errors are marked.")
    ] = None,
    revert: Annotated[bool, Option("--revert", help="Let the sheet undo what its judge has changed since.")] = False,
    program: Annotated[
        bool, Option("--program", help="A program filled it in, such as a language model. It gives no accuracy.")
    ] = False,
) -> None:
    """Take in judgements from sheets or from a colleague's file: all of them, or none."""
    options = {"sample": sample, "encoding": encoding, "new_labels": new_labels, "dry_run": dry_run}
    result = run.audit.import_judgements(*files, by=by, empty=empty, revert=revert, program=program, **options)
    if not result.samples:
        step = "fill in the column verdict, save the sheet, and import it again"
    else:
        step = run.after_judging(run.audit.sample(result.samples[0]))
    run.show(result, "import it without --dry-run" if dry_run else step)

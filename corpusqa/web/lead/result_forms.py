"""Scores, and what can be downloaded."""

import zipfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from corpusqa.ambiguity.profile import Profile
from corpusqa.api.corpus import Corpus
from corpusqa.core.files import files_in
from corpusqa.core.outputs import CORRECTED
from corpusqa.core.tables import Section
from corpusqa.present.results.catalogue import contents_of
from corpusqa.stats.figures import layer_name
from corpusqa.web.lead import choices
from corpusqa.web.lead.answers import FormAnswer, filled, showing
from corpusqa.web.lead.commands import TypedCommand
from corpusqa.web.lead.fields import FormField
from corpusqa.web.lead.form import Form
from corpusqa.web.lead.shared_fields import ENCODER, ONLY, SPLIT
from corpusqa.web.lead.subject import Subject

_THRESHOLD = FormField("threshold", "Call a figure reliable from", "percent", example="90", further=True)
_WIDTH = FormField("width", "How many more judgements for an interval this wide?", "percent", example="5")
_OF_REPORTS = [
    FormField("title", "The corpus's name, as readers should see it", further=True),
    FormField("no_text", "Leave out every word and sentence, for a licensed corpus", "flag", further=True),
    ONLY,
    SPLIT,
    _THRESHOLD,
]


def _scores(subject: Subject, width: float | None = None, **options: Any) -> FormAnswer:
    siblings, sections = subject.sample.siblings, []
    for sibling in [sibling for sibling in siblings if sibling.current() or "gold" in options] or siblings:
        plan = [] if width is None else [*contents_of(sibling.needed(width, **options)), ""]
        sections.append(
            Section(layer_name(sibling.layer).capitalize(), [*plan, *contents_of(sibling.score(**options))])
        )
    return showing(sections)


def _agreement(subject: Subject) -> FormAnswer:
    return showing(contents_of(subject.sample.agreement()))


def _findings(subject: Subject) -> FormAnswer:
    from corpusqa.judging.scoring.scorer import Scorer
    from corpusqa.judging.stored import StoredSample
    from corpusqa.present.pages.page import judged_part

    corpus = subject.corpus
    scores = Scorer().reported(StoredSample.all_of(subject.audit, corpus.version))
    values = judged_part(Profile(corpus.name, corpus.file, {}), scores, text=True)
    values["findings"].in_the_corpus = []  # The profile has its own page.
    return FormAnswer(filled("app_findings.html", **values))


def _report(subject: Subject, no_text: bool = False, **options: Any) -> FormAnswer:
    report = subject.corpus.report(text=not no_text, **options)
    return showing(contents_of(report), file=report.path)


def _tables(subject: Subject, no_text: bool = False, **options: Any) -> FormAnswer:
    # One without text is never replaced by one with it, so each has its own name.
    path = subject.download("-tables-no-text.xlsx" if no_text else "-tables.xlsx")
    return showing(contents_of(subject.corpus.report(text=not no_text, tables=path, **options))[1:], file=path)


def _corrections_of(subject: Subject) -> Any:
    return subject.corpus.corrections(subject.sample.siblings if "sample" in subject.names else None)


def _corrected(subject: Subject) -> FormAnswer:
    path = subject.download("-corrected" + subject.ending)
    result = _corrections_of(subject).apply(path)
    return showing(contents_of(result), file=_zipped(subject.corpus, path) if path.is_dir() else path)


def _zipped(corpus: Corpus, folder: Path) -> Path:
    output = corpus.audit.outputs.claim(f"{folder}.zip", CORRECTED, force=False)
    with output.writing() as draft, zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in files_in(folder):
            archive.write(file, file.relative_to(folder.parent))
    return output.path


def _corrections(subject: Subject) -> FormAnswer:
    result = _corrections_of(subject).write_list(subject.download("-corrections.xlsx"))
    return showing(contents_of(result), file=result.path)


FORMS = {
    "scores": Form(
        button="Show",
        perform=_scores,
        command=lambda subject: TypedCommand("score", subject.name),
        fields=[_WIDTH, ONLY, SPLIT, _THRESHOLD],
        working="Scoring",
        page="scores",
    ),
    "gold": Form(
        button="Score",
        perform=_scores,
        command=lambda subject: TypedCommand("score", subject.name),
        fields=[FormField("gold", "The corrected corpus", "corpus", choices=choices.other_corpora, required=True)],
        working="Scoring",
    ),
    "agreement": Form(
        button="Show",
        perform=_agreement,
        command=lambda subject: TypedCommand("agreement", subject.name),
        working="Measuring the agreement",
        page="agreement",
    ),
    "results": Form(
        button="Show",
        perform=_findings,
        command=lambda subject: TypedCommand("report", subject.name),
        working="Scoring",
        page="results",
    ),
    "report": Form(
        title="The report",
        explanation="One web page for the corpus's users. It works offline, and is ready to publish.",
        button="Download the report",
        perform=_report,
        command=lambda subject: TypedCommand("report", subject.name),
        fields=[
            *_OF_REPORTS,
            replace(ENCODER, label="Ask a pretrained language model for likely errors too", further=True),
        ],
        working="Writing the report",
    ),
    "corrected": Form(
        title="The corrected corpus",
        explanation="A copy in the corpus's own format, with the corrections and no other change.",
        button="Download the corrected corpus",
        perform=_corrected,
        command=lambda subject: TypedCommand(
            "export", subject.name, to="corrected", output=subject.file_name("-corrected" + subject.ending)
        ),
        working="Writing the corrected corpus",
    ),
    "tables": Form(
        title="Tables for a paper",
        explanation="The report's tables as a workbook, with a paragraph on the method.",
        button="Download the tables",
        perform=_tables,
        command=lambda subject: TypedCommand("report", subject.name, tables=subject.file_name("-tables.xlsx")),
        fields=_OF_REPORTS,
        working="Writing the tables",
    ),
    "corrections": Form(
        title="The list of corrections",
        explanation="Each with its file and line, as a workbook.",
        button="Download the list",
        perform=_corrections,
        command=lambda subject: TypedCommand(
            "export", subject.name, to="corrections", output=subject.file_name("-corrections.xlsx")
        ),
        working="Listing the corrections",
    ),
}

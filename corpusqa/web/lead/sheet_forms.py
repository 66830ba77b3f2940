"""Judging in a spreadsheet: a sheet is downloaded, filled in, and taken back."""

from pathlib import Path
from typing import Any

from corpusqa.present.results.catalogue import contents_of
from corpusqa.web.lead.answers import FormAnswer, showing
from corpusqa.web.lead.commands import TypedCommand
from corpusqa.web.lead.fields import FormField
from corpusqa.web.lead.form import Form
from corpusqa.web.lead.subject import Subject


def _sheet(subject: Subject, by: str) -> FormAnswer:
    path = subject.download(f"-{by}.xlsx")
    return showing(contents_of(subject.sample.export_sheet(path, by=by)), file=path)


def _import(subject: Subject, files: list[Path], **options: Any) -> FormAnswer:
    return showing(contents_of(subject.audit.import_judgements(*files, **options)))


FORMS = {
    "sheet": Form(
        title="Hand out a sheet",
        explanation="A workbook with one annotator's cases, to fill in with Excel or LibreOffice.",
        button="Download the sheet",
        perform=_sheet,
        command=lambda subject: TypedCommand("export", subject.name, output=subject.file_name(".xlsx")),
        fields=[FormField("by", "For", example="Ana", required=True)],
        working="Writing the sheet",
    ),
    "import": Form(
        title="Take sheets back",
        explanation="All of their judgements are taken in, or none, and then you are told which row is at fault.",
        button="Take them in",
        perform=_import,
        command=lambda subject: TypedCommand("import"),
        fields=[
            FormField("files", "The filled sheets", "files", required=True, positional=True),
            FormField(
                "program",
                "A program filled them in, such as a language model",
                "flag",
                help="Its verdicts then give agreement, and never accuracy.",
            ),
            FormField("by", "Who judged, if the sheet does not say", further=True),
            FormField(
                "empty",
                "If only errors are marked, an empty row is",
                "one",
                choices=lambda subject: {"right": "right", "unjudged": "not judged"},
                further=True,
            ),
            FormField("encoding", "Encoding of a CSV file", example="cp1252", further=True),
            FormField("new_labels", "Accept labels that the corpus and its tagset lack", "flag", further=True),
            FormField("revert", "Let a sheet undo what its judge has changed since", "flag", further=True),
        ],
        working="Reading the sheets",
    ),
}

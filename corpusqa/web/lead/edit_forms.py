"""The edits of a corpus: what they come to, undoing one, and making many at once."""

from dataclasses import replace
from typing import Any

from corpusqa.present.results.catalogue import contents_of
from corpusqa.web.lead.answers import FormAnswer, filled, showing
from corpusqa.web.lead.commands import TypedCommand
from corpusqa.web.lead.fields import FormField
from corpusqa.web.lead.form import Form
from corpusqa.web.lead.shared_fields import OWN_NAME, QUERY, RULES
from corpusqa.web.lead.subject import Subject, address

_CHANGES_SHOWN = 25
_OF_A_FIX = [
    replace(QUERY, example='[function="dobj"]', required=False),
    FormField("set", "What each hit gets", example="function=obj", help="Or a feature, as Number=Plur, or a head."),
    RULES,
    replace(OWN_NAME, further=True),
    FormField("note", "A note, which is kept with the edit", further=True),
    FormField("settle", "Overrule what other edits and judgements say", "flag", further=True),
    FormField("new_labels", "Accept labels that the corpus and its tagset lack", "flag", further=True),
]


def _overview(subject: Subject) -> FormAnswer:
    return FormAnswer(filled("app_edits.html", subject=subject, overview=subject.corpus.edits.overview()))


def _undo(subject: Subject, undo: int, by: str) -> FormAnswer:
    subject.corpus.edits.undo(undo, by=by)
    return FormAnswer(go=address("corrections", corpus=subject.name))


def _preview(subject: Subject, **options: Any) -> FormAnswer:
    fixed = subject.corpus.fix(limit=_CHANGES_SHOWN, **options)
    shown = showing(contents_of(fixed), notes=fixed.notes).html
    return FormAnswer(filled("app_fixed.html", shown=shown, changed=fixed.changed))


def _fix(subject: Subject, **options: Any) -> FormAnswer:
    subject.corpus.fix(output=subject.download("-fixed" + subject.ending), **options)
    return FormAnswer(go=address("corrections", corpus=subject.name))


FORMS = {
    "edits": Form(
        button="Show",
        perform=_overview,
        command=lambda subject: TypedCommand("edits", subject.name),
        working="Gathering the corrections",
        page="corrections",
    ),
    "undo": Form(
        button="Undo",
        perform=_undo,
        command=lambda subject: TypedCommand("edits", subject.name),
        fields=[FormField("undo", "Edit", "number", required=True), OWN_NAME],
        working="Undoing",
    ),
    "try-fix": Form(
        button="Show what would change",
        perform=_preview,
        command=lambda subject: TypedCommand("fix", subject.name),
        fields=_OF_A_FIX,
        working="Trying the changes",
        page="fix",
    ),
    "fix": Form(
        button="Make these changes",
        perform=_fix,
        command=lambda subject: TypedCommand("fix", subject.name, output=subject.file_name("-fixed" + subject.ending)),
        fields=_OF_A_FIX,
        working="Making the changes",
    ),
}

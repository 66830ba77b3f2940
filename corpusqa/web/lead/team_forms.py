"""Who judges what. These are quick, and need the server's links, so the server performs them itself."""

from collections.abc import Sequence
from typing import Any

from flask import g

from corpusqa.core.errors import unknown
from corpusqa.stats.figures import plural
from corpusqa.web.lead import choices
from corpusqa.web.lead.answers import FormAnswer, filled, showing
from corpusqa.web.lead.commands import TypedCommand
from corpusqa.web.lead.fields import FormField
from corpusqa.web.lead.form import Form
from corpusqa.web.lead.shared_fields import OWN_NAME
from corpusqa.web.lead.subject import Subject, address

_BLIND = FormField(
    "blind",
    "Blind: hide the corpus's values, and ask for the right one",
    "flag",
    help="It is slower, but nobody is swayed. A sample that was begun blind stays blind.",
    further=True,
)


def _judge(subject: Subject, by: str, blind: bool | None = None) -> FormAnswer:
    sample, name = subject.sample, subject.audit.team.name(by)
    if sample.plan and name not in sample.plan.annotators:
        raise sample.workload.not_in_team(name)
    return FormAnswer(go=g.site.review_path(sample, name, blind=blind))


def _adjudicate(subject: Subject, by: str, adjudicate: bool) -> FormAnswer:
    return FormAnswer(go=g.site.review_path(subject.sample, by, adjudicate=adjudicate))


def _assign(subject: Subject, **plan: Any) -> FormAnswer:
    """Whoever has never had a link gets one. One that was revoked is given again only on request."""
    names = list(subject.sample.assign(**plan))
    known = {link.by for link in subject.audit.team.links() if link.role == "annotator"}
    newcomers = [name for name in names if name not in known]
    return _handed_out(newcomers, said=f"The cases are shared among {plural(len(names), 'annotator')}.")


def _blind(subject: Subject, blind: bool) -> FormAnswer:
    subject.sample.workload.settle_blind(blind)
    return FormAnswer(go=address("sample", sample=subject.name))


def _unassign(subject: Subject, clear: bool) -> FormAnswer:
    subject.sample.assign([])
    return FormAnswer(go=address("sample", sample=subject.name))


def _link(subject: Subject, by: str, adjudicate: bool = False) -> FormAnswer:
    return _handed_out([subject.audit.team.name(by)], adjudicator=adjudicate)


def _handed_out(names: Sequence[str], *, adjudicator: bool = False, said: str = "") -> FormAnswer:
    links = {name: g.site.link(name, adjudicator) for name in names}
    return FormAnswer(filled("app_links.html", links=links, said=said, private=g.site.private))


def _revoke(subject: Subject, revoke: str) -> FormAnswer:
    team = subject.audit.team
    if team.name(revoke) not in (holders := [link.by for link in team.links()]):
        raise unknown("link for", revoke, dict.fromkeys(holders))
    return showing([f"Revoked {plural(team.revoke(revoke), 'link')} of {revoke}. The judgements stay."])


def _declare(subject: Subject, program: str = "", person: str = "") -> FormAnswer:
    if program:
        subject.audit.team.declare_program(program)
    if person:
        subject.audit.team.declare_person(person)
    return FormAnswer(go="team")


def _guidelines(subject: Subject, text: str) -> FormAnswer:
    subject.audit.team.set_guidelines(text)
    return showing(["Saved. The annotators' open pages will show them." if text else "There are no guidelines now."])


def _causes(subject: Subject, **changes: list[str]) -> FormAnswer:
    subject.audit.team.change_causes(**changes)
    return FormAnswer(go="team")


def _top_up(subject: Subject, top_up: int) -> FormAnswer:
    subject.sample.top_up(top_up)
    return FormAnswer(go=address("sample", sample=subject.name))


def _review(subject: Subject) -> TypedCommand:
    return TypedCommand("review", subject.name)


FORMS = {
    "judge": Form(button="Start judging", perform=_judge, command=_review, fields=[OWN_NAME, _BLIND]),
    "adjudicate": Form(
        button="Adjudicate", perform=_adjudicate, command=_review, fields=[OWN_NAME], fixed={"adjudicate": True}
    ),
    "assign": Form(
        button="Share it out",
        perform=_assign,
        command=lambda subject: TypedCommand("assign", subject.name),
        fields=[
            FormField("annotators", "The annotators", "list", example="Ana, Rui", required=True, option="to"),
            FormField(
                "overlap",
                "Cases that several judge",
                "percent",
                default="20",
                required=True,
                help="These show how far the annotators agree.",
            ),
            FormField("per_case", "Judges for each of those", "number", example="2", further=True),
        ],
    ),
    "blind": Form(button="Make it blind", perform=_blind, command=_review, fixed={"blind": True}),
    "unassign": Form(
        button="Take the team away",
        perform=_unassign,
        command=lambda subject: TypedCommand("assign", subject.name),
        fixed={"clear": True},
    ),
    "top-up": Form(
        button="Add cases",
        perform=_top_up,
        command=lambda subject: TypedCommand("sample", name=subject.name),
        fields=[FormField("top_up", "How many more", "number", default="100", required=True)],
        working="Drawing more cases",
    ),
    "link": Form(
        button="Make a link",
        perform=_link,
        command=lambda subject: TypedCommand("review", no_browser=True),
        fields=[
            FormField("by", "For", example="Ana", required=True),
            FormField("adjudicate", "As an adjudicator, who sees the annotators' verdicts", "flag"),
        ],
    ),
    "revoke": Form(
        button="Revoke",
        perform=_revoke,
        command=lambda subject: TypedCommand("links"),
        fields=[FormField("revoke", "Name", required=True)],
    ),
    "declare": Form(
        button="Save",
        perform=_declare,
        command=lambda subject: TypedCommand("judges"),
        fields=[
            FormField("program", "This judge is a program", "one", choices=choices.judges),
            FormField("person", "This one is a person after all", "one", choices=choices.programs),
        ],
    ),
    "guidelines": Form(
        button="Save the guidelines",
        perform=_guidelines,
        command=lambda subject: TypedCommand("guidelines"),
        fields=[FormField("text", "Guidelines", "passage")],
    ),
    "causes": Form(
        button="Change the causes",
        perform=_causes,
        command=lambda subject: TypedCommand("causes"),
        fields=[FormField("add", "Add", "list", example="foreign word"), FormField("remove", "Stop offering", "list")],
    ),
}

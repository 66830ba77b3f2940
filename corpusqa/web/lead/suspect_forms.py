"""What may be wrong with a corpus: the model's suspects, and what breaks a rule."""

from typing import Any

from corpusqa.present.results.catalogue import contents_of
from corpusqa.web.lead import choices
from corpusqa.web.lead.answers import FormAnswer, filled, showing
from corpusqa.web.lead.commands import TypedCommand
from corpusqa.web.lead.fields import FormField
from corpusqa.web.lead.form import Form
from corpusqa.web.lead.shared_fields import ENCODER, ONLY, OWN_NAME, RULES, SECOND
from corpusqa.web.lead.subject import Subject, address

_OF_SUSPECTS = [
    FormField("layer", "Look in", "several", choices=choices.doubted, help="With none ticked, in all of them."),
    FormField("top", "How many", "number", default="100", required=True),
    ENCODER,
    ONLY,
    SECOND,
]


def _suspects(subject: Subject, **options: Any) -> FormAnswer:
    return FormAnswer(filled("app_doubts.html", subject=subject, found=subject.corpus.suspects(**options)))


def _queue(subject: Subject, queue: bool, **options: Any) -> FormAnswer:
    corpus = subject.corpus
    return FormAnswer(go=address("sample", sample=corpus.queue(corpus.suspects(**options)).name))


def _judge_groups(subject: Subject, by: str, **options: Any) -> FormAnswer:
    verdicts = {name: options.pop(name, []) for name in ("correct", "dismiss")}
    return showing(contents_of(subject.corpus.judge_groups(subject.corpus.suspects(**options), by, **verdicts)))


def _check(subject: Subject, no_suspects: bool, **options: Any) -> FormAnswer:
    return FormAnswer(
        filled("app_breaches.html", subject=subject, check=subject.corpus.check(suspects=False, **options))
    )


def _command(subject: Subject) -> TypedCommand:
    return TypedCommand("suspects", subject.name)


FORMS = {
    "suspects": Form(
        button="Find suspects",
        perform=_suspects,
        command=_command,
        fields=_OF_SUSPECTS,
        working="Looking for errors",
        page="suspects",
        is_lasting=True,
    ),
    "queue-suspects": Form(
        title="Go through them one by one",
        explanation="By yourself or with a team. The order adapts to what you find.",
        button="Queue the suspects",
        perform=_queue,
        command=_command,
        fields=_OF_SUSPECTS,
        fixed={"queue": True},
        working="Queueing the suspects",
    ),
    "judge-groups": Form(
        title="Save what you have ticked",
        explanation="Each word of a ticked group gets your verdict, unless it has one already.",
        button="Save the verdicts",
        perform=_judge_groups,
        command=_command,
        fields=[*_OF_SUSPECTS, FormField("correct", "Correct", "list"), FormField("dismiss", "Keep", "list"), OWN_NAME],
        working="Saving the verdicts",
    ),
    "check": Form(
        button="Check",
        perform=_check,
        command=lambda subject: TypedCommand("check", subject.name),
        fields=[RULES],
        fixed={"no_suspects": True},
        working="Checking the rules",
        page="rules",
        is_lasting=True,
    ),
}

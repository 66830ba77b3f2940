"""A search, and what can be done with its hits."""

from typing import Any

from corpusqa.present.results.catalogue import contents_of
from corpusqa.web.lead import choices
from corpusqa.web.lead.answers import FormAnswer, filled
from corpusqa.web.lead.commands import TypedCommand
from corpusqa.web.lead.fields import FormField
from corpusqa.web.lead.form import Form
from corpusqa.web.lead.shared_fields import ONLY, QUERY
from corpusqa.web.lead.subject import Subject, address

_MOST_HITS = 500
_COUNTED_BY = FormField("by", "Count the hits by", "list", example="lemma, or genre", choices=choices.attributes)


def _find(subject: Subject, query: str, **options: Any) -> FormAnswer:
    hits = subject.corpus.find(query, limit=_MOST_HITS, context=8, **options)
    size, table, *remarks, _about_the_limit = contents_of(hits)
    return FormAnswer(filled("app_hits.html", subject=subject, hits=hits, size=size, table=table, remarks=remarks))


def _write(subject: Subject, query: str, **options: Any) -> FormAnswer:
    hits = subject.corpus.find(query, limit=0, **options)
    return FormAnswer(file=str(hits.write(subject.download("-hits.csv"))))


def _queue(subject: Subject, query: str, queue: bool, layer: str = "", **options: Any) -> FormAnswer:
    hits = subject.corpus.find(query, limit=0, **options)
    return FormAnswer(go=address("sample", sample=subject.corpus.queue(hits, layer=layer).name))


FORMS = {
    "search": Form(
        button="Search",
        perform=_find,
        command=lambda subject: TypedCommand("find", subject.name),
        fields=[QUERY, _COUNTED_BY, ONLY],
        working="Searching",
        page="search",
        is_lasting=True,
    ),
    "hits": Form(
        title="All the hits",
        explanation="Or all their counts, as a table for a spreadsheet.",
        button="Download them as CSV",
        perform=_write,
        command=lambda subject: TypedCommand("find", subject.name, output=subject.file_name("-hits.csv")),
        fields=[QUERY, _COUNTED_BY, ONLY],
        working="Writing the hits",
    ),
    "queue-hits": Form(
        title="Go through them one by one",
        explanation="By yourself or with a team. That gives corrections, and no error rate.",
        button="Queue the hits",
        perform=_queue,
        command=lambda subject: TypedCommand("find", subject.name),
        fields=[QUERY, FormField("layer", "What to judge", "one", choices=choices.layers, required=True), ONLY],
        fixed={"queue": True},
        working="Queueing the hits",
    ),
}

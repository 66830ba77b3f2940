"""The requests of the editor's own page. The lead names any word of a corpus, and a judge a case of her sample."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from flask import Blueprint, Response, abort, g, jsonify, request, url_for

from corpusqa.judging.outcomes import outcome_of
from corpusqa.judging.word_outcomes import word_outcomes
from corpusqa.present.renderers.html import render
from corpusqa.web import review_routes
from corpusqa.web.desk import LONGEST_NOTE, digest
from corpusqa.web.editor_desk import EditorDesk
from corpusqa.web.surroundings import reading

blueprint = Blueprint("editor", __name__)
review_routes.blueprint.register_blueprint(blueprint, url_prefix="/edit")


@blueprint.before_request
def _find_the_corpus() -> None:
    if "desk" in g:  # Within a review, which has let the link in.
        if not g.desk.can_edit:
            abort(403, "This review has no editor: it hides the corpus's values, or judges whole sentences.")
        g.corpus, g.outbox = g.sample.corpus, g.desk.name
        return
    if not g.link.lead:
        abort(403, "This page is for whoever runs the audit.")
    version, audit = (request.view_args or {}).pop("version"), g.site.audit
    entry = next((entry for entry in audit.catalog.entries() if entry.version == version), None)
    if entry is None:
        abort(404, "This audit has no such corpus. It may be another audit that is served here now.")
    g.corpus, g.outbox = audit.corpus_at(entry.name, version), digest(version, g.link.by)


@contextmanager
def _desk_at(place: Mapping[str, Any]) -> Iterator[EditorDesk]:
    number = str(place.get("case" if "desk" in g else "word", ""))
    if not number.isdecimal() or len(number) > 12:
        abort(422, "The address names no sentence. Open the editor from a case or a hit.")
    if "desk" in g:
        position, verdicts = g.sample.case(int(number)).position, _own_corrections(int(number))
    else:
        position, verdicts = int(number), {}
    with reading(g.corpus.file):
        yield EditorDesk(g.corpus, position, g.link, verdicts)


def _own_corrections(number: int) -> dict[tuple[int, str], str]:
    """Those of her verdicts on this case, by position and layer."""
    found: dict[tuple[int, str], str] = {}
    for sample in g.desk.samples.values():
        for judgement in sample.judgements(g.link.by):
            if judgement.case == number:
                whole = outcome_of(sample.kind, sample.case(number), judgement.verdict, judgement.accepted)
                for layer, words in word_outcomes(sample.kind, whole).items():
                    corrected = [word for word in words if word.outcome == "wrong" and len(word.accepted) == 1]
                    found |= {(word.case.position, layer): word.accepted[0] for word in corrected}
    return found


@blueprint.get("/")
def page() -> str:
    return render(
        "editor.html",
        corpus=g.corpus.name,
        by=g.link.by,
        outbox=g.outbox,
        in_review="desk" in g,
        home=url_for("home"),
        longest_note=LONGEST_NOTE,
    )


@blueprint.get("/sentence")
def _sentence() -> Response:
    with _desk_at(request.args) as desk:
        return jsonify(desk.opening())


@blueprint.post("/save")
def _save() -> Response:
    sent = review_routes.sent_object()
    with _desk_at(sent) as desk:
        if sent.get("undo"):
            desk.undo(sent)
        else:
            desk.save(sent)
        return jsonify(desk.standing())

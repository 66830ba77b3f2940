"""The lead's addresses. The server admits only her links to them."""

import time
from functools import cache, partial
from pathlib import Path
from typing import Any, cast
from urllib.parse import urlencode

from flask import Blueprint, Response, abort, current_app, g, jsonify, request, send_file

from corpusqa.core.errors import CorpusqaError
from corpusqa.web.lead import uploads
from corpusqa.web.lead.answers import FormAnswer, failure, filled
from corpusqa.web.lead.catalogue import FORMS
from corpusqa.web.lead.commands import TypedCommand
from corpusqa.web.lead.form import Form
from corpusqa.web.lead.jobs import Job, Jobs
from corpusqa.web.lead.questions import QUESTIONS
from corpusqa.web.lead.shared_fields import OWN_NAME
from corpusqa.web.lead.standing import Standing, members
from corpusqa.web.lead.subject import Subject
from corpusqa.web.lead.uploads import Upload

_PAGES = "any(profile, search, samples, suspects, rules, corrections, fix, results, sample, scores, agreement, team)"
_PARTS = "any(corpora, list, progress, people)"
_SECONDS_OF_PATIENCE = 0.25  # Work that is done by then comes with its page. Other work shows its progress there.

blueprint = Blueprint("lead", __name__)
blueprint.record_once(lambda setup: setup.app.extensions.update(jobs=Jobs()))


@blueprint.before_request
def _start_the_clock() -> None:
    g.patient_until = time.monotonic() + _SECONDS_OF_PATIENCE


def _jobs() -> Jobs:
    return cast(Jobs, current_app.extensions["jobs"])


def _subject() -> Subject:
    return Subject(g.audit, request.args)


def _form(name: str) -> Form:
    return FORMS.get(name) or abort(404, "There is no such form.")


def _typed() -> dict[str, str]:
    sent = request.get_json()
    if not isinstance(sent, dict) or not all(isinstance(value, str) for value in sent.values()):
        abort(400, "Send a JSON object of texts.")
    return sent


def _standing(name: str) -> Standing:
    """From the server's own sample of that name, which has read its cases already."""
    return Standing.of(next(sample for sample in g.site.samples().values() if sample.name == name))


def _render(template: str, **values: Any) -> str:
    return filled(
        template,
        subject=_subject(),
        audit=g.audit,
        site=g.site,
        own_name=g.link.by,
        asked=request.args,
        forms=FORMS,
        questions=QUESTIONS,
        jobs=_jobs(),
        standing_of=cache(_standing),
        members_of=members,
        uploads=uploads,
        typed=partial(TypedCommand, audit=g.audit.folder),
        **values,
    )


@blueprint.get("/", defaults={"page": "home"})
@blueprint.get(f"/<{_PAGES}:page>")
def show_page(page: str) -> str:
    _jobs().warm_up()
    return _render(f"app_{page}.html", page=page, look=_look)


def _look(name: str) -> dict[str, Any]:
    """For a page that shows the answer to the values in its address."""
    subject, form = _subject(), FORMS[name]
    try:
        job = _jobs().start(name, subject, form.read(subject, request.args))
    except CorpusqaError as error:
        return _state_after(failure(error))
    job.page = f"{form.page}?{urlencode(request.args)}"
    return _state_of(_waited_for(job))


@blueprint.get(f"/live/<{_PARTS}:part>")
def show_part(part: str) -> str:
    """What an open page asks for again and again."""
    return _render(f"app_live_{part}.html")


@blueprint.post("/command/<name>")
def spell_command(name: str) -> Response:
    return jsonify(command=_form(name).spelled(_subject(), _typed()))


@blueprint.post("/do/<name>")
def perform(name: str) -> Response:
    subject, form = _subject(), _form(name)
    values = form.read(subject, _typed())
    if any(field.label == OWN_NAME.label for field in form.fields):
        g.site.typed_names[g.token] = g.audit.team.name(values["by"])
    if form.working:
        return jsonify(_state_of(_waited_for(_jobs().start(name, subject, values))))
    return jsonify(_state_after(form.call(subject, values)))


def _waited_for(job: Job) -> Job:
    job.ended.wait(max(g.patient_until - time.monotonic(), 0))
    return job


def _state_after(answer: FormAnswer) -> dict[str, Any]:
    return {"state": "failed" if answer.failed else "done", "html": answer.html, "go": answer.go}


def _state_of(job: Job) -> dict[str, Any]:
    state = job.state  # First, since the answer is there before the state says so.
    job.is_seen = state != "running"
    known = {"job": job.id, "state": state, "title": job.form.working, "share": job.share, "seconds": job.seconds}
    if state == "running" or not job.answer:
        return known
    return known | _state_after(job.answer) | {"file": Path(job.answer.file).name}


@blueprint.get("/jobs/<id>")
def show_job(id: str) -> Response:
    return jsonify(_state_of(_jobs().get(id)))


@blueprint.post("/jobs/<id>/cancel")
def cancel_job(id: str) -> Response:
    job = _jobs().get(id)
    _jobs().cancel(job)
    return jsonify(_state_of(job))


@blueprint.get("/jobs/<id>/file")
def download(id: str) -> Response:
    """Only what a job has written can be fetched."""
    answer = _jobs().get(id).answer
    if not answer or not answer.file:
        abort(404, "This work has left no file.")
    return send_file(answer.file, mimetype="application/octet-stream", as_attachment=True)


@blueprint.post("/uploads")
def begin_upload() -> Response:
    return jsonify(upload=Upload.begin(g.audit, request.get_json()).id, piece=uploads.PIECE)


@blueprint.post("/uploads/<id>/<int:number>/<int:offset>")
def add_piece(id: str, number: int, offset: int) -> Response:
    Upload(g.audit, id).add(number, offset, request.get_data())
    return jsonify()


@blueprint.post("/uploads/<id>/discard")
def discard_upload(id: str) -> Response:
    Upload(g.audit, id).discard()
    return jsonify()

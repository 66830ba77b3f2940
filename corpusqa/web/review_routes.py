"""The requests that the review page makes, for one sample."""

from typing import Any

from flask import Blueprint, Response, abort, g, jsonify, request

from corpusqa.present.renderers.html import render
from corpusqa.version import __version__
from corpusqa.web.desk import LONGEST_NOTE, Desk, digest

_MOST_SCREENS = 20

blueprint = Blueprint("review", __name__)


@blueprint.before_request
def _take_a_seat() -> None:
    screens, link = g.site.screens((request.view_args or {}).pop("mark")), g.link
    if screens is None:
        abort(404, "This audit has no such sample. It may be another audit that is served here now.")
    g.sample = next(iter(screens.samples.values()))
    workload = g.sample.workload
    if not link.adjudicator and not workload.is_open_to(link.by):
        abort(403, f"{g.sample.name} is not on the list of work of {link.by}. Ask whoever runs the audit.")
    g.desk = Desk(screens, link, workload.is_blind_for(link.by))


@blueprint.get("/")
def page() -> str:
    return render("review.html", title=f"{g.sample.name}: review", longest_note=LONGEST_NOTE)


def _setup() -> str:
    """When this changes, an open page loads itself again."""
    return digest(__version__, g.desk.blind)


@blueprint.get("/state")
def _state() -> Response:
    return jsonify(g.desk.state() | {"setup": _setup()})


@blueprint.get("/pulse")
def _pulse() -> Response:
    return jsonify(setup=_setup(), revision=g.desk.revision())


@blueprint.get("/screens")
def _screens() -> Response:
    numbers = request.args.get("numbers", "").split(",")
    if len(numbers) > _MOST_SCREENS or not all(number.isdecimal() and len(number) < 10 for number in numbers):
        abort(400, f"Ask for up to {_MOST_SCREENS} cases by their numbers.")
    return jsonify(screens=g.desk.show(list(map(int, numbers))), setup=_setup())


@blueprint.post("/judge")
def _judge() -> Response:
    holds = g.desk.judge(sent_object())
    return jsonify(saved=True, holds=holds, next=g.desk.upcoming())


@blueprint.post("/undo")
def _undo() -> Response:
    return jsonify(undone=g.desk.undo(sent_object()), state=g.desk.state() | {"setup": _setup()})


def sent_object() -> dict[str, Any]:
    sent = request.get_json()
    return sent if isinstance(sent, dict) else abort(400, "Send a JSON object.")

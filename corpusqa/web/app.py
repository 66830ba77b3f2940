"""All that is served for one audit. Every address begins with a secret link, which says who is asking."""

import sqlite3
from collections.abc import Collection
from pathlib import Path
from typing import Any

import corpusqa_templates
from flask import Flask, Response, abort, g, jsonify, redirect, request
from sqlalchemy.exc import DBAPIError
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response as Redirection

from corpusqa.core.errors import AuditUnavailableError, CorpusqaError
from corpusqa.present.renderers.html import render
from corpusqa.web import editor_routes, guard, review_routes
from corpusqa.web.lead import routes as lead_routes
from corpusqa.web.site import Site
from corpusqa.web.work_list import work_of

LARGEST_REQUEST = 1 << 20  # An upload comes in pieces, so that no request has to be kept outside the audit.
_TEMPLATES = Path(corpusqa_templates.__file__).parent
_KINDS = {".css": "text/css", ".js": "text/javascript"}  # Windows may be set to guess otherwise.
_ASSETS = {path.name for path in _TEMPLATES.iterdir() if path.suffix in _KINDS}
_NO_LINK = "This link is incomplete, or has been revoked. Ask whoever runs the audit for a new one."


def create_app(site: Site, names: Collection[str] = (), any_address: bool = False) -> Flask:
    """`names` are what the server may be called besides localhost."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_REQUEST

    @app.before_request
    def admit() -> None:
        guard.check_host(request, names, any_address)
        guard.check_origin(request)
        g.site, g.audit, g.token = site, site.lead_audit, (request.view_args or {}).pop("token", "")
        g.link = site.holder(g.token) or abort(403, _NO_LINK)
        if "lead" in request.blueprints and not g.link.lead:
            abort(403, "This page is for whoever runs the audit.")

    @app.url_defaults
    def keep_the_link(endpoint: str, values: dict[str, Any]) -> None:
        values.setdefault("token", g.token)

    @app.after_request
    def protect(response: Response) -> Response:
        for name, value in guard.HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    app.add_url_rule("/<token>/", "home", _home)
    app.add_url_rule("/<token>/assets/<name>", "asset", _asset)
    app.add_url_rule("/<token>/review/<mark>/assets/<name>", "review_asset", _asset)
    app.register_blueprint(review_routes.blueprint, url_prefix="/<token>/review/<mark>")
    app.register_blueprint(editor_routes.blueprint, url_prefix="/<token>/edit/<version>")
    app.register_blueprint(lead_routes.blueprint, url_prefix="/<token>/lead")
    app.register_error_handler(HTTPException, lambda error: _refusal(error.code, error.description))
    app.register_error_handler(CorpusqaError, lambda error: _refusal(422, f"{error.cause} {error.hint}"))
    # The page keeps a judgement that was not itself at fault, and sends it again.
    app.register_error_handler(AuditUnavailableError, lambda error: _refusal(503, f"{error.cause} {error.hint}"))
    for kind in (OSError, DBAPIError, sqlite3.DatabaseError):
        app.register_error_handler(kind, _cannot_store)
    return app


def _home() -> str | Redirection:
    if g.link.lead:
        return redirect("lead/")
    return render("work.html", link=g.link, tasks=work_of(g.site, g.link), guidelines=g.site.audit.team.guidelines)


def _asset(name: str, mark: str = "") -> Response:
    if name not in _ASSETS:
        abort(404)
    return Response((_TEMPLATES / name).read_bytes(), mimetype=_KINDS[Path(name).suffix])


def _cannot_store(error: Exception) -> tuple[Response, int]:
    cause = getattr(error, "orig", error)
    return _refusal(503, f"The server cannot use the audit: {cause}. Check its permissions and the free space.")


def _refusal(status: int, message: str) -> tuple[Response, int]:
    if "text/html" not in request.accept_mimetypes.values():
        return jsonify(error=message), status
    # A person is looking at it. Without a link no style sheet can be fetched, so the page holds its own.
    page = Response(render("refusal.html", message=message), mimetype="text/html")
    page.headers["Content-Security-Policy"] = guard.FOR_A_PAGE_WITHOUT_SCRIPTS
    return page, status

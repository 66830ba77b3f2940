import os
import shutil
import threading
from contextlib import ExitStack, closing
from importlib.util import find_spec

import pytest
from werkzeug.serving import make_server

from corpusqa.api.audit import Audit
from corpusqa.web.app import create_app
from corpusqa.web.lead.jobs import Jobs
from corpusqa.web.site import Site
from tests.web.lead import Lead
from tests.web.people import Person, Server


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium or not find_spec("playwright"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("needs playwright, and chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(browser, cleanup):
    def start(*options):
        server = Server(*options)
        cleanup.callback(lambda: server.process.returncode is None and server.kill())
        return server

    return start


@pytest.fixture
def visit(browser, cleanup):
    errors = []
    yield lambda url, context=None, **device: Person(
        context or cleanup.enter_context(browser.new_context(**device)), url, errors
    )
    assert errors == []


@pytest.fixture
def site(audit, cleanup, jobs):
    """The audit, served from this process, which starts sooner than the command does."""
    served = Site(Audit(audit.folder))
    app = create_app(served)
    app.extensions["jobs"] = jobs
    server = make_server("127.0.0.1", 0, app, threaded=True)
    served.origin = f"http://127.0.0.1:{server.port}"
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    cleanup.callback(server.server_close)
    cleanup.callback(server.shutdown)
    return served


@pytest.fixture
def seat(site, visit):
    """Somebody opens a sample's review page."""

    def open_review(sample, by="one", adjudicate=False, blind=None, **device):
        return visit(site.origin + site.review_path(sample, by, adjudicate, blind=blind), **device)

    return open_review


@pytest.fixture(scope="session")
def jobs():
    """For all the tests together, since a process for long work takes a second to start."""
    with closing(Jobs()) as shared_jobs:
        yield shared_jobs


@pytest.fixture
def lead(audit, jobs):
    return Lead(audit.folder, jobs)

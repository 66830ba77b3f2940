"""One server for the audit: who is let in where, and that its address lasts."""

import json
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from corpusqa.web.app import create_app
from corpusqa.web.desk import sample_mark
from corpusqa.web.server import AuditServer
from corpusqa.web.site import Site
from tests.web.test_review_server import ROWS, conllu

# What Chromium sends for a page. Its last type is the most specific one.
AS_A_BROWSER = {"Accept": "text/html,application/xml;q=0.9,*/*;q=0.8,application/signed-exchange;v=b3;q=0.7"}


@pytest.fixture
def corpus(load):
    return load(conllu(ROWS), "fish.conllu")


@pytest.fixture
def site(audit):
    return Site(audit)


@pytest.fixture
def client(site):
    return create_app(site).test_client()


def requests_to_every_route(client, token, mark):
    """An address that led nowhere would be refused too, so each is seen to reach its own route."""
    routes = client.application.url_map
    values = {"token": token, "mark": mark, "page": "profile", "part": "people", "number": 1, "offset": 1}
    for rule in routes.iter_rules():
        _, path = rule.build({name: values.get(name, "x") for name in rule.arguments}, append_unknown=False)
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            assert routes.bind("localhost").match(path, method, return_rule=True)[0] is rule
            yield rule, client.open(path, method=method, json={} if method == "POST" else None)


def test_every_route_refuses_a_missing_and_a_revoked_link(audit, corpus, client):
    sample = corpus.sample(4)
    sample.workload.invite(["gone"])
    revoked = [audit.team.new_link("gone"), audit.team.new_link("gone", True), audit.team.new_link("gone", lead=True)]
    audit.team.revoke("gone", lead_too=True)

    for token in ("none", *revoked):
        answers = list(requests_to_every_route(client, token, sample_mark(sample)))
        assert {"lead", "review", "editor"} <= {rule.endpoint.partition(".")[0] for rule, _ in answers}
        assert [rule for rule, response in answers if response.status_code != 403] == []
    page = client.get(f"/{revoked[0]}/", headers=AS_A_BROWSER)
    assert page.mimetype == "text/html" and "has been revoked" in page.text
    assert client.get("/").status_code == 403


@pytest.mark.parametrize("adjudicator", [False, True])
def test_only_the_lead_s_link_opens_any_route_but_those_for_judging(audit, corpus, client, adjudicator):
    sample = corpus.sample(4)
    sample.workload.invite(["one"])
    answers = list(requests_to_every_route(client, audit.team.new_link("one", adjudicator), sample_mark(sample)))

    let_in = {rule.endpoint.partition(".")[0] for rule, response in answers if response.status_code != 403}
    assert let_in == {"home", "asset", "review", "review_asset"}


def test_revoking_her_links_as_an_annotator_leaves_the_lead_her_own_pages(audit, corpus):
    judging, leading = audit.team.new_link("one"), audit.team.new_link("one", lead=True)

    assert audit.team.revoke("one") == 1
    assert (audit.team.link(judging), audit.team.link(leading).role) == (None, "lead")


def test_one_link_lists_her_work_as_it_comes_and_goes(audit, corpus, site, client):
    home = site.link("one")
    assert "Nothing has been given to you yet" in client.get(home).text

    shared, invited, other = (corpus.sample(8, name=name) for name in ("shared", "<invited>", "other"))
    shared.judge(shared.assign(["one", "two"], overlap=0)["one"][0], "one", "right")
    shared.judge(shared.assignment["two"][0], "two", "doubtful", note="a secret")
    invited.workload.invite(["ONE"])
    audit.team.set_guidelines("Mind <b>fish</b>.")
    page = client.get(home).text

    def status(sample):
        return client.get(f"{home}review/{sample_mark(sample)}/state").status_code

    assert re.findall(r"\d+ of \d+ cases", page) == ["0 of 8 cases", "1 of 4 cases"]
    assert "&lt;invited&gt;" in page and "Mind &lt;b&gt;fish" in page
    assert "other" not in page and "secret" not in page and "two" not in page
    assert [status(sample) for sample in (shared, invited, other)] == [200, 200, 403]

    shared.assign(["two", "three"])
    assert status(shared) == 403 and "shared" not in client.get(home).text


def test_an_adjudicator_s_list_counts_the_disagreements_of_all_layers(corpus, site, client):
    pos, lemma = corpus.sample(4, ["pos", "lemma"]).siblings
    for sample, number in ((pos, 1), (lemma, 1), (lemma, 2)):
        sample.judge(number, "one", "right")
        sample.judge(number, "two", "wrong")
    pos.adjudicate(1, "chief", "right")

    assert "1 of 3 disagreements settled" in client.get(site.link("chief", adjudicator=True)).text


def test_showing_a_blind_sample_s_values_to_one_person_shows_them_to_nobody_else(corpus, site, client):
    sample = corpus.sample(4)
    sample.workload.invite(["one", "two"], blind=True)
    sample.workload.invite(["one"], blind=False)

    def is_blind(name):
        return client.get(site.link(name, sample=sample) + "state").json["blind"]

    assert (is_blind("one"), is_blind("two")) == (False, True)
    sample.workload.invite(["one"])
    assert is_blind("one")


def test_somebody_invited_before_the_sample_was_made_blind_is_blind_too(corpus):
    workload = corpus.sample(4).workload
    workload.invite(["one"], blind=False)
    workload.invite(["two"], blind=True)

    assert workload.is_blind_for("one")


def server_of(audit, port=None, host=None):
    return AuditServer(audit, host=host, port=port, warn=pytest.fail)


def free_port():
    with closing(socket.create_server(("127.0.0.1", 0))) as listener:
        return listener.getsockname()[1]


def test_the_port_lasts_through_restarts_and_earlier_ones_still_answer(audit):
    with server_of(audit, port=0) as server:
        first = server.berth.port
    with server_of(audit, port=0) as server:
        assert (server.berth.port, server.notes()) == (first, [])
    with server_of(audit, port=free_port()) as server:
        moved = server.berth.port
        assert {listener.getsockname()[1] for listener in server.berth.listeners} == {first, moved}
    with server_of(audit) as server:
        assert (server.berth.port, server.berth.earlier_ports) == (moved, [first])


def test_another_program_on_its_port_is_never_joined_and_does_not_move_it_for_good(audit):
    with server_of(audit) as server:
        usual = server.berth.port
    with closing(socket.create_server(("127.0.0.1", usual))), server_of(audit) as server:
        assert server.berth.listeners and server.berth.port != usual
        assert f"usual port, {usual}, is in use" in server.notes()[0]
    with server_of(audit) as server:
        assert server.berth.port == usual


def test_by_default_it_listens_on_this_computer_alone(audit):
    with server_of(audit) as server:
        assert [listener.getsockname()[0] for listener in server.berth.listeners] == ["127.0.0.1"]


def fetch(url, body=None):
    request = Request(url, body and json.dumps(body).encode(), {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request, timeout=20) as response:
        return json.load(response)


@pytest.fixture
def start():
    with ExitStack() as cleanup:

        def started(*arguments):
            command = [sys.executable, "-m", "corpusqa", *arguments, "--json", "--no-browser"]
            process = cleanup.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE))
            cleanup.callback(process.kill)
            return process, json.loads(process.stdout.readline())

        yield started


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_reviews_join_the_app_s_server_and_keep_the_audit_served_when_it_stops(audit, corpus, start):
    first, second = corpus.sample(4), corpus.sample(4, "lemma")
    first.assign(["one", "two"], overlap=0)
    app, lead = start("app", "--host", "127.0.0.2")
    _, team = start("review", first.name, "--host", "127.0.0.2")
    _, own = start("review", second.name, "--by", "chief")

    places = [urlsplit(url).netloc for url in (lead["url"], *team["links"].values(), own["url"])]
    assert places == [f"127.0.0.{last}:{lead['port']}" for last in (1, 2, 2, 1)]
    number = first.assignment["two"][0]
    assert fetch(team["links"]["two"] + "judge", {"key": "k", "number": number, "layer": "pos", "verdict": "right"})
    assert [(judgement.by, judgement.case) for judgement in first.judgements()] == [("two", number)]
    audit.team.revoke("one")
    with pytest.raises(HTTPError, match="403"):
        fetch(team["links"]["one"] + "state")

    app.send_signal(signal.SIGINT)
    assert app.wait(20) == 0
    for url, name in ((team["links"]["two"], "two"), (own["url"], "chief")):
        for _ in range(200):
            try:
                assert fetch(url + "state")["by"] == name
                break
            except (URLError, ConnectionError):
                time.sleep(0.1)
        else:
            pytest.fail(f"Nobody took over for {name}.")

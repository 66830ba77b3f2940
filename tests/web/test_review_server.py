"""The review server, as the page and other programs on the same machine meet it."""

import json
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpusqa.web.app import create_app
from corpusqa.web.site import Site

ROOT = Path(__file__).parents[2]
ROWS = [
    ["They they PRON Case=Nom 2 nsubj", "fish fish VERB Tense=Pres 0 root", "daily daily ADV _ 2 advmod"],
    ["The the DET _ 2 det", "fish fish NOUN Number=Plur 3 nsubj", "swam swim VERB Tense=Past 0 root"],
    ["Nets net NOUN Number=Plur 2 nsubj", "tore tear VERB Tense=Past 0 root"],
]


def conllu(sentences):
    rows = (
        f"{n}\t{form}\t{lemma}\t{pos}\t_\t{morph}\t{head}\t{function}\t_\t_\n" + "\n" * (n == len(sentence))
        for sentence in sentences
        for n, (form, lemma, pos, morph, head, function) in enumerate(map(str.split, sentence), start=1)
    )
    return "".join(rows)


class Visitor:
    def __init__(self, sample, by="one", adjudicator=False, blind=None, **options):
        site = Site(sample.audit)
        self.client = create_app(site, **options).test_client()
        self.address = site.review_path(sample, by, adjudicator, blind=blind)
        self.sent = 0

    def get(self, path="", **options):
        return self.client.get(self.address + path, **options)

    def post(self, path, body, **options):
        return self.client.post(self.address + path, json=body, **options)

    def screen(self, number):
        return self.get(f"screens?numbers={number}").json["screens"][0]

    def judge(self, number=1, verdict="right", headers=None, **more):
        self.sent += 1
        body = {"key": f"{self.address} {self.sent}", "number": number, "layer": "pos", "verdict": verdict}
        return self.post("judge", body | more, headers=headers)


@pytest.fixture
def corpus(load):
    return load(conllu(ROWS), "fish.conllu")


@pytest.fixture
def sample(corpus):
    return corpus.sample(8)


def number_of(sample, sentence, word):
    return next(case.number for case in sample.cases if (case.sentence, case.word) == (str(sentence), word))


def test_a_screen_has_the_neighbours_the_other_values_and_the_tree(sample):
    screen = Visitor(sample).screen(number_of(sample, 2, 2))

    assert (screen["before"], screen["after"]) == (["They fish daily"], ["Nets tore"])
    assert screen["questions"] == {"pos": {"offered": ["NOUN"], "rivals": ["VERB"], "doubt": None, "like": []}}
    assert ["head", "swam"] in screen["facts"]
    assert screen["tree"]["description"] == "The is det of fish. fish is nsubj of swam."


def test_neighbours_stop_at_the_document(load):
    sample = load("".join(f"# newdoc id = d{n}\n{conllu([ROWS[n]])}" for n in range(3)), "docs.conllu").sample(8)
    screen = Visitor(sample).screen(number_of(sample, 2, 2))

    assert (screen["before"], screen["after"]) == ([], [])


def test_a_constituency_tree_is_that_of_the_word_s_own_sentence(load):
    sample = load("(S (NP (NN Rain)) (VP (VBD fell)))\n(S (NP (PRP We)) (VP (VBD ran) (ADVP (RB home))))\n").sample(5)

    assert Visitor(sample).screen(number_of(sample, 2, 3))["tree"]["description"] == "home is in ADVP, in VP, in S."


def test_broken_heads_are_named_and_the_rest_is_drawn(load):
    sample = load(conllu([["a a X _ 2 dep", "b b X _ 1 dep", "c c X _ 3 dep"]]), "cycle.conllu").sample(3)
    tree = Visitor(sample).screen(1)["tree"]

    assert "1 → 2 → 1" in tree["remark"] and "Word 3 has itself" in tree["remark"]
    assert [label[2] for label in tree["labels"]].count("dep") == 2


def test_arabic_runs_from_the_right_even_after_a_latin_word(load):
    sample = load(conllu([["BBC BBC X _ 2 nsubj", "نشرت نشر VERB _ 0 root", "الخبر خبر NOUN _ 2 obj"]])).sample(3)
    screen = Visitor(sample).screen(1)
    places = [x for x, _, _, style, _ in screen["tree"]["labels"] if style == "form"]

    assert screen["direction"] == "rtl"
    assert places[0] > places[1] > places[2]


@pytest.mark.parametrize("layers", ["pos", "lemma", "morph", "head", ["function", "head"]])
def test_blind_nothing_sent_depends_on_which_word_has_which_value(load, layers):
    """Two corpora have the same text and the same labels, on other words. The browser cannot tell them apart."""
    seen = []
    for name, values in (
        ("a", ["x NOUN A=1 2 obj", "y VERB A=2 0 root", "z ADV A=3 2 advmod"]),
        ("b", ["z ADV A=3 3 advmod", "x NOUN A=1 3 obj", "y VERB A=2 0 root"]),
    ):
        rows = [f"{form} {value}" for form, value in zip(["Fish", "fish", "well"], values, strict=True)]
        sample = load(conllu([rows]), f"{name}.conllu").sample(3, layers)
        visitor, number = Visitor(sample, blind=True), number_of(sample, 1, 1)
        value = {"pos": "NOUN", "lemma": "x", "morph": "A=1", "head": "2", "function": "obj"}[sample.layer]
        reply = visitor.judge(number, "answered", layer=sample.layer, values=[value], blind=True, key="k").json
        state = visitor.get("state").json
        screens = [visitor.screen(number_of(sample, 1, word)) | {"number": 0} for word in (1, 2, 3)]
        seen.append([reply, state["layers"], [each["answer"] for each in state["items"] if each["answer"]], screens])
        assert [(each.verdict, each.blind) for each in sample.judgements()] == [
            ({"a": "right"}.get(name, "wrong"), True)
        ]

    assert seen[0] == seen[1]


def test_blind_the_root_looks_like_any_other_word(corpus):
    sample = corpus.sample(8, layer="function")
    visitor = Visitor(sample, blind=True)

    screens = [visitor.screen(case.number) for case in sample.cases]

    assert {case.offered for case in sample.cases} > {("root",)}
    assert [(screen["heads"], screen["facts"], screen["tree"]) for screen in screens] == [([], [], None)] * 8


def test_blind_a_judgement_made_earlier_in_the_open_does_not_bring_the_value(sample):
    sample.judge(1, "one", "right")

    assert Visitor(sample, blind=True).get("state").json["items"][0]["answer"]["values"] == []


def test_annotators_neither_see_nor_write_as_each_other(sample):
    sample.judge(1, "two", "doubtful", note="my secret")
    visitor = Visitor(sample)
    visitor.judge(1, by="two", judge="two", adjudicating=True, final=True)
    shown = visitor.get("state").text + visitor.get("screens?numbers=1").text

    assert [(each.by, each.verdict) for each in sample.judgements()] == [("two", "doubtful"), ("one", "right")]
    assert sample.adjudications() == []
    assert "secret" not in shown and "doubtful" not in shown
    assert "my secret" in Visitor(sample, "chief", adjudicator=True).get("state").text


def test_an_annotator_gets_their_share(sample):
    shares = sample.assign(["one", "two"], overlap=0)

    assert [item["number"] for item in Visitor(sample).get("state").json["items"]] == shares["one"]
    assert len(shares["one"]) == 4


def test_nothing_is_served_without_a_valid_link(sample):
    visitor = Visitor(sample)
    valid = visitor.address
    assert visitor.get().status_code == 200
    for visitor.address in ("/" + valid[2:], "/review" + valid.split("/review")[1]):
        assert {visitor.get(path).status_code for path in ("", "state", "assets/review.js")} == {403}
        assert visitor.judge().status_code == 403
    visitor.address = valid
    assert visitor.get("assets/report.html").status_code == 404

    sample.audit.team.revoke("one")

    assert visitor.get("state").status_code == visitor.judge().status_code == 403
    assert sample.judgements() == []


def test_a_page_left_open_writes_to_its_own_sample(corpus, sample):
    stale, later = Visitor(sample), corpus.sample(8)
    stale.client = Visitor(later).client

    assert stale.judge().status_code == 200
    assert (len(sample.judgements()), later.judgements()) == (1, [])


@pytest.mark.parametrize(
    ("host", "options", "status"),
    [
        ("127.0.0.1:8100", {}, 200),
        ("[::1]:8100", {}, 200),
        ("other.example", {}, 403),
        ("localhost.other.example", {}, 403),
        ("192.0.2.1:8100", {}, 403),
        ("192.0.2.1:8100", {"any_address": True}, 200),
        ("Lab.example:8100", {"names": {"lab.example"}}, 200),
        ("other.example", {"names": {"lab.example"}, "any_address": True}, 403),
    ],
)
def test_the_host_header_is_checked(sample, host, options, status):
    assert Visitor(sample, **options).get("state", headers={"Host": host}).status_code == status


def test_other_sites_may_link_to_the_page_and_nothing_more(sample):
    visitor = Visitor(sample)
    for headers in ({"Origin": "http://localhost:1"}, {"Origin": "null"}, {"Sec-Fetch-Site": "cross-site"}):
        assert visitor.judge(headers=headers).status_code == visitor.get("state", headers=headers).status_code == 403
    as_a_form = json.dumps({"key": "k", "number": 1, "layer": "pos", "verdict": "right"})
    page = visitor.get(headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"})

    assert visitor.client.post(visitor.address + "judge", data=as_a_form, content_type="text/plain").status_code == 415
    assert sample.judgements() == []
    assert page.status_code == 200 and "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]


def test_undo_goes_back_through_the_layers_after_a_restart(corpus):
    sample = corpus.sample(8, ["pos", "lemma"])
    first, order = Visitor(sample), [(2, "lemma"), (1, "pos"), (1, "lemma"), (2, "pos")]
    for number, layer in order:
        first.judge(number, layer=layer)
    again = Visitor(sample)
    *undone, nothing = [again.post("undo", {"key": str(n)}).json["undone"] for n in range(5)]

    assert [(said["number"], said["layer"]) for said in undone] == order[::-1] and nothing is None


def test_a_full_disk_is_not_acknowledged_and_not_a_refusal_of_the_judgement(sample, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(sample.audit.judgements, "add_judgement", full)
    response = Visitor(sample).judge()

    assert response.status_code == 503 and "disk is full" in response.json["error"]


def test_whatever_is_sent_is_stored_once_or_refused_with_a_reason(sample):
    visitor, keys = Visitor(sample), iter(range(10**6))
    text = st.text(st.characters(codec=None), max_size=5)
    junk = st.none() | st.booleans() | st.integers() | text | st.lists(text | st.integers(), max_size=2)
    fields = st.sampled_from(["number", "layer", "verdict", "values", "cause", "note", "blind", "seconds", "replaces"])

    def judgements_stored():
        return sum(row["verdict"] != "undone" for row in sample.history())

    @given(st.dictionaries(fields, junk, max_size=2))
    def check(changes):
        key, before = str(next(keys)), judgements_stored()
        replies = [visitor.judge(key=key, **changes) for _ in range(2)]
        stored = judgements_stored() - before
        assert (*(each.status_code for each in replies), stored) in [(200, 200, 1), (422, 422, 0)]
        assert stored or replies[0].json["error"]

    check()


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--blind", "--adjudicate"], "Leave out --blind"),
        (["--terminal", "--port", "0"], "one person"),
        (["--terminal", "--blind"], "leave out --terminal"),
        (["--by", "three"], "one, two"),
        (["--by", "one", "--host", ""], "names no address"),
        ([], "--by"),
    ],
)
def test_the_command_explains_what_it_refuses(cli, sample, options, said):
    sample.assign(["one", "two"])
    result = cli("review", *options)

    assert result.status == 2 and said in result.err


def test_the_terminal_adjudicates_and_points_to_the_next_layer(cli, corpus):
    pos, lemma = corpus.sample(2, ["pos", "lemma"]).siblings
    assert f"review {lemma.name} --terminal" in cli("review", "--terminal", "--by", "one", stdin="rrq").out
    pos.judge(2, "two", "wrong")
    cli("review", "--terminal", "--adjudicate", "--by", "chief", stdin="dq")

    assert [(each.case, each.by, each.verdict) for each in pos.adjudications()] == [(2, "chief", "doubtful")]


def test_a_port_in_use_is_explained(cli, sample):
    with closing(socket.create_server(("127.0.0.1", 0))) as taken:
        result = cli("review", "--port", taken.getsockname()[1])

    assert result.status == 2 and "is in use" in result.err


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C as a signal")
def test_the_command_serves_a_team_stays_blind_and_stops_on_ctrl_c(sample):
    sample.assign(["one", "two", "gone"], overlap=0)
    sample.judge(sample.assignment["one"][0], "one", "right", "NOUN", blind=True)
    sample.audit.team.new_link("gone")
    sample.audit.team.revoke("gone")
    command = [sys.executable, "-m", "corpusqa", "review", "--host", "127.0.0.1", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as server:
        try:
            links = json.loads(server.stdout.readline())["links"]
            states = [json.load(build_opener(ProxyHandler({})).open(Request(url + "state"))) for url in links.values()]
            server.send_signal(signal.SIGINT)
            _, said = server.communicate(timeout=20)
        finally:
            server.kill()

    assert [(state["by"], state["blind"]) for state in states] == [("one", True), ("two", True)]
    assert server.returncode == 0 and "one has judged 1 of" in said and "corpusqa score" in said


def test_killing_the_server_loses_and_doubles_nothing(samples):
    script = [sys.executable, ROOT / "benchmarks/review_kills.py", samples / "corpus.xml"]
    run = subprocess.run([*script, "--annotators", "6", "--kills", "3"], capture_output=True, text=True, timeout=120)

    assert run.returncode == 0, run.stdout + run.stderr
    assert json.loads(run.stdout)["judgements acknowledged"] >= 6

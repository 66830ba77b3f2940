"""What the lead's pages show, and their long work."""

import os
import re
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from corpusqa.web.lead.jobs import Jobs
from tests.web.lead import Lead, text_of
from tests.web.test_review_server import ROWS, conllu

CORPUS_PAGES = ("profile", "search", "samples", "suspects", "results")
SAMPLE_PAGES = ("sample", "scores", "agreement")
MARKUP = "<i>&amp;"


@pytest.fixture
def corpus(load):
    return load(conllu(ROWS), "fish.conllu")


def test_every_page_shows_its_command_and_keeps_markup_as_text(audit, lead, load):
    corpus = load(conllu(ROWS).replace("fish", MARKUP), "fish.conllu")
    sample = corpus.sample(8, name=MARKUP)
    sample.assign([MARKUP, "two"], overlap=1)
    for case in sample.cases:
        sample.judge(case, MARKUP, "wrong", note=MARKUP)
        sample.judge(case, "two", "right")
    audit.team.set_guidelines(MARKUP)
    pages = [lead.page(name) for name in ("", "team")]
    pages += [lead.page(name, corpus="fish", query="[]") for name in CORPUS_PAGES]
    pages += [lead.page(name, sample=MARKUP) for name in SAMPLE_PAGES]

    for page in pages:
        assert "In a terminal corpusqa " in text_of(page) and MARKUP not in page
    assert MARKUP in text_of(pages[0]) and MARKUP in text_of(pages[3])


def test_progress_and_disagreements_follow_the_judging_in_every_layer(corpus, lead):
    pos, lemma = corpus.sample(4, ["pos", "lemma"]).siblings
    pos.assign(["one", "two"], overlap=1)
    for sample in (pos, lemma):
        sample.judge(1, "one", "right")
        sample.judge(2, "one", "right")
        sample.judge(1, "two", "wrong")

    def shown():
        return text_of(lead.page("live/progress", sample=lemma.name))

    assert re.findall(r"\d of 4", shown()) == ["2 of 4", "1 of 4"] and "2 open , 0 settled" in shown()
    lemma.adjudicate(1, "chief", "right")
    assert "1 open , 1 settled" in shown() and "1 open disagreement" in text_of(lead.page(""))


def test_the_scores_and_the_results_give_the_figure_of_a_census(corpus, lead):
    sample = corpus.sample(8)
    for case in sample.cases:
        sample.judge(case, "one", "wrong" if case.number <= 2 else "right")

    assert "Accuracy: 75.0%" in text_of(lead.page("scores", sample=sample.name))
    assert "Part of speech 75.0%" in text_of(lead.page("results", corpus="fish"))


def test_sharing_out_gives_links_that_open_that_work_and_nothing_else(corpus, lead):
    about = {"sample": corpus.sample(8).name}
    one, two = re.findall("<code>(http.*?)</code>", lead.do("assign", about, annotators="one,two", overlap="0")["html"])

    assert "0 of 4 cases" in lead.client.get(one).text and lead.client.get(one + "lead/").status_code == 403
    lead.do("revoke", {}, revoke="two")
    again = lead.do("assign", about, annotators="one,two,three", overlap="0")["html"]
    assert re.findall(r'data-name="(\w+)"', again) == ["three"] and lead.client.get(two).status_code == 403


def test_a_name_in_an_address_is_never_taken_for_a_file(corpus, lead):
    Path("private.conllu").write_text(conllu(ROWS))
    for page, key in (("profile", "corpus"), ("sample", "sample")):
        assert lead.get(page, **{key: "private.conllu"}).status_code == 422
    assert "no longer has these files" in lead.do("load", {"upload": ".."})["html"]
    assert [entry.name for entry in corpus.audit.catalog.entries()] == ["fish"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
@pytest.mark.parametrize("ending", ["cancelled", "failed"])
def test_work_that_takes_long_has_a_low_priority_and_stops_cleanly(corpus, ending):
    others = set(psutil.Process().children())
    with closing(Jobs()) as jobs:
        lead = Lead(corpus.audit.folder, jobs)
        about = lead.upload({"endless.txt": b""})
        [endless] = corpus.audit.folder.rglob("endless.txt")
        endless.unlink()
        os.mkfifo(endless)
        with endless.open("r+b", buffering=0):  # Its reader waits for as long as this is open.
            work = lead.post("do/load", {}, **about).json
            [process] = set(psutil.Process().children()) - others
            assert process.nice() >= 10 and work["job"] in lead.page("")
            if ending == "cancelled":
                lead.post(f"jobs/{work['job']}/cancel", {})
            else:
                process.kill()
            work = lead.follow(work)
        process.wait(10)

    assert work["state"] == ending and ("All that was saved is safe" in work.get("html", "")) == (ending == "failed")
    assert [entry.version for entry in corpus.audit.catalog.entries()] == [corpus.version]

"""What the lead's pages show, and their long work."""

import os
import re
import shutil
import sys
from contextlib import closing, contextmanager
from dataclasses import replace
from html import unescape
from pathlib import Path

import psutil
import pytest

from corpusqa.web.lead import jobs as long_work
from corpusqa.web.lead.catalogue import FORMS
from corpusqa.web.lead.jobs import Jobs
from tests.web.lead import Lead, text_of
from tests.web.test_review_server import ROWS, conllu

CORPUS_PAGES = ("profile", "search", "samples", "suspects", "rules", "corrections", "results")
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
    pages += [lead.page(name, corpus="fish", query="[]", top="5") for name in CORPUS_PAGES]
    pages.append(lead.page("fix", corpus="fish", query="[]", set=f"lemma={MARKUP}", by="two"))
    pages += [lead.page(name, sample=MARKUP) for name in SAMPLE_PAGES]

    for page in pages:
        assert "In a terminal corpusqa " in text_of(page) and MARKUP not in page
        assert 'class="trouble" role="alert"' not in page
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


def test_a_new_sample_s_pages_say_how_it_was_drawn_and_that_nothing_can_be_scored(corpus, lead):
    sample = corpus.sample(4)

    assert sample.notes[0] in text_of(lead.page("sample", sample=sample.name))
    assert "nothing to score" in lead.page("scores", sample=sample.name)


def test_sharing_out_gives_links_that_open_that_work_and_nothing_else(corpus, lead):
    about = {"sample": corpus.sample(8).name}
    one, two = re.findall("<code>(http.*?)</code>", lead.do("assign", about, annotators="one,two", overlap="0")["html"])

    assert "0 of 4 cases" in lead.client.get(one).text and lead.client.get(one + "lead/").status_code == 403
    lead.do("revoke", {}, revoke="two")
    again = lead.do("assign", about, annotators="one,two,three", overlap="0")["html"]
    assert re.findall(r'data-name="(\w+)"', again) == ["three"] and lead.client.get(two).status_code == 403


def editor_links(page):
    return [int(position) for position in re.findall(r'href="../edit/\w+/\?word=(\d+)"', page)]


def test_each_hit_leads_to_its_own_word_in_the_editor(lead, load):
    """Two files, whose sentences have the same ids."""
    corpus = load(conllu(ROWS), "first.conllu").audit.load("first.conllu", shutil.copy("first.conllu", "second.conllu"))
    forms = [line.split("\t")[1] for line in conllu(ROWS).splitlines() if line[:1].isdigit()] * 2
    page = lead.page("search", corpus=corpus.name, query='[] @"fish"')

    assert editor_links(page) == [at for at, form in enumerate(forms) if form == "fish"]
    assert lead.client.get(f"{lead.home.removesuffix('lead/')}edit/{corpus.version}/sentence?word=9").status_code == 200


def test_her_own_rules_are_checked_and_their_fixes_made_only_when_she_says_so(corpus, lead):
    about = {"corpus": "fish"} | lead.upload({"my.toml": b"""[adverb]\nquery = '[pos="ADV"]'\nfix = "pos=PART"\n"""})
    found = lead.page("rules", rules="my.toml", **about)
    tried = lead.page(unescape(re.search(r'href="(fix\?.*?)"', found)[1]))

    assert "Against a rule: adverb 1" in text_of(found) and 2 in editor_links(found)
    assert "would change 1 word" in text_of(tried) and corpus.edits.history() == []
    page = text_of(lead.page(lead.do("fix", about, rules="my.toml", by="chief")["go"]))
    assert "give 1 correction" in page and "part of speech ADV PART chief" in page


def test_a_conflict_of_edits_is_shown_with_the_way_to_the_editor(corpus, lead):
    corpus.edits.add([(2, "pos", "NOUN")], by="one")
    corpus.edits.add([(2, "pos", "VERB")], by="two")
    page = lead.page("corrections", corpus="fish")

    assert "give 0 corrections, and 1 more" in text_of(page) and "NOUN by one" in text_of(page)
    assert editor_links(page) == [2]


def test_a_group_of_suspects_is_corrected_at_once_and_the_list_then_says_so(lead, load):
    sentence = "1\tthe\tthe\t{}\t_\t_\t2\tdet\t_\t_\n2\tw{}\tw\tNOUN\t_\t_\t0\troot\t_\t_\n\n"
    corpus = load("".join(sentence.format("DET" if n > 1 else "VERB", n) for n in range(200)), "slips.conllu")
    asked = {"layer": "pos", "top": "2"}
    page = lead.page("suspects", corpus="slips", **asked)
    [code] = re.findall(r'name="correct" value="(\w+)"', page)
    lead.do("judge-groups", {"corpus": "slips"}, correct=code, by="chief", **asked)

    assert sorted(editor_links(page)) == [0, 2] and "was judged" not in page
    assert [(item.position, item.after) for item in corpus.corrections().ready] == [(0, "DET"), (2, "DET")]
    assert lead.page("suspects", corpus="slips", **asked).count("was judged wrong") == 2
    lead.do("judge-groups", {"corpus": "slips"}, dismiss=code, by="chief", **asked)
    assert "was judged wrong" not in lead.page("suspects", corpus="slips", **asked)


def test_a_name_in_an_address_is_never_taken_for_a_file(corpus, lead):
    Path("private.conllu").write_text(conllu(ROWS))
    for page, key in (("profile", "corpus"), ("sample", "sample")):
        assert lead.get(page, **{key: "private.conllu"}).status_code == 422
    assert "no longer has these files" in lead.do("load", {"upload": ".."})["html"]
    assert [entry.name for entry in corpus.audit.catalog.entries()] == ["fish"]


@contextmanager
def endless_upload(lead):
    """Whoever reads it waits for as long as this lasts."""
    if sys.platform == "win32":
        pytest.skip("needs a named pipe")
    about = lead.upload({"endless.txt": b""})
    [endless] = lead.site.audit.folder.rglob("endless.txt")
    endless.unlink()
    os.mkfifo(endless)
    with endless.open("r+b", buffering=0):
        yield about


@pytest.mark.parametrize("ending", ["cancelled", "failed"])
def test_work_that_takes_long_has_a_low_priority_and_stops_cleanly(corpus, ending):
    others = set(psutil.Process().children())
    with closing(Jobs()) as jobs:
        lead = Lead(corpus.audit.folder, jobs)
        with endless_upload(lead) as about:
            work = lead.post("do/load", {}, **about).json
            [process] = set(psutil.Process().children()) - others
            assert process.nice() == min(os.nice(0) + 10, 19) and work["job"] in lead.page("")
            if ending == "cancelled":
                lead.post(f"jobs/{work['job']}/cancel", {})
            else:
                process.kill()
            work = lead.follow(work)
        process.wait(10)

    assert work["state"] == ending and ("All that was saved is safe" in work.get("html", "")) == (ending == "failed")
    assert [entry.version for entry in corpus.audit.catalog.entries()] == [corpus.version]


def test_a_page_that_was_left_gives_way_to_the_next_but_one_that_is_watched_does_not(corpus, lead, monkeypatch):
    monkeypatch.setattr(long_work, "MOST_AT_ONCE", 1)
    monkeypatch.setitem(FORMS, "load", replace(FORMS["load"], page="home"))  # As if it only looked.
    with endless_upload(lead) as about:
        job = lead.post("do/load", {}, **about).json["job"]
        monkeypatch.setattr(long_work, "_SECONDS_UNWATCHED", 1000)
        assert "under way already" in lead.page("corrections", corpus="fish")
        monkeypatch.setattr(long_work, "_SECONDS_UNWATCHED", 0)
        assert "There are no corrections" in lead.page("corrections", corpus="fish")
        assert lead.follow({"state": "running", "job": job})["state"] == "cancelled"


def test_the_name_that_she_types_stands_on_her_later_forms_and_edits(corpus, lead):
    corpus.sample(n=5, name="s")
    assert 'data-by="chief"' in lead.page("")

    lead.do("judge", {"sample": "s"}, by="Ana")
    lead.do("link", {}, by="Bo")

    assert 'data-by="Ana"' in lead.page("")
    assert lead.site.holder(lead.home.split("/")[1]).by == "Ana"

"""From a dropped file to the report, with no terminal after the first command, in each browser."""

from urllib.request import ProxyHandler, build_opener

import pytest

from tests.present import browsers
from tests.web.lead import text_of
from tests.web.people import Server, said
from tests.web.test_review_server import ROWS, conllu, number_of


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def tab(request, tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    with browsers.chromium() if request.param == "chromium" else getattr(browsers, request.param)(home) as browser:
        yield browser
        assert browser.errors == []


def is_at(tab, case):
    tab.sees("#case #place", f"Case {case} ")
    tab.sees("#dock:not([aria-busy=true])")


def downloaded(tab, form):
    tab.click(f"#{form} [type=submit]")
    tab.sees(f"#{form} a.download")
    with build_opener(ProxyHandler({})).open(tab.run(f"document.querySelector('#{form} a.download').href")) as file:
        return file.read().decode()


def test_from_a_file_to_the_report_with_two_annotators_and_an_adjudication(audit, tab, tmp_path, cleanup):
    (tmp_path / "fish.conllu").write_text(conllu(ROWS), encoding="utf-8")
    server = Server("--by", "chief", verb="app")
    cleanup.callback(server.kill)
    tab.go(server.url)
    tab.choose_file("#files", tmp_path / "fish.conllu")
    tab.sees("#shown", "fish: 8 words")

    tab.click(".next a")
    tab.click("#ask-draw-layers summary")
    tab.type("#draw-layers-n", "8")
    tab.sees("#draw-layers .command", "corpusqa sample fish --layer pos --n 8")
    tab.click("#draw-layers [type=submit]")
    tab.sees("#assign")
    tab.type("#assign-annotators", "one, two")
    tab.type("#assign-overlap", "100")
    tab.click("#assign [type=submit]")
    tab.sees(".handed")
    links, sample_page = tab.texts(".handed .command code"), tab.run("location.href")

    # Both say that the verb is a noun. Only the second doubts the adverb.
    sample = audit.sample()
    verb, adverb = number_of(sample, 1, 2), number_of(sample, 1, 3)
    for link, keys in zip(links, [{verb: "w1"}, {verb: "w1", adverb: "d"}], strict=True):
        tab.go(link)
        tab.click("a.card")
        for case in range(1, 9):
            is_at(tab, case)
            tab.press(keys.get(case, "r"))
        tab.sees("#onward")

    tab.go(sample_page)
    tab.sees("#disputes", "1 open")
    tab.click("#adjudicate [type=submit]")
    is_at(tab, adverb)
    tab.press("r")
    tab.sees("#onward")
    tab.click("#onward a")
    tab.sees("#disputes", "0 open, 1 settled")

    tab.click(".next a")
    tab.sees("#summary", "87.5%")  # Seven of all eight words are right.
    assert "Part of speech 87.5%" in text_of(downloaded(tab, "report"))
    changed = set(downloaded(tab, "corrected").splitlines()) - set(conllu(ROWS).splitlines())
    assert [line.split("\t")[:4:3] for line in changed] == [["2", "NOUN"]]
    assert said(sample, "two")[adverb][0] == "doubtful"

"""The review page in real Chromium, served by the real command."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from corpusqa.judging.concepts import STANDARD_CAUSES
from tests.web.people import said
from tests.web.test_review_server import ROWS, conllu, number_of


@pytest.fixture
def corpus(load):
    return load(conllu(ROWS), "fish.conllu")


def test_two_annotators_then_adjudication_then_the_score(cli, corpus, serve, visit):
    sample = corpus.sample(8, design="random")
    verb, noun, adverb = number_of(sample, 1, 2), number_of(sample, 2, 2), number_of(sample, 1, 3)
    sample.assign(["one", "two"], overlap=1)
    links = serve("--host", "127.0.0.1").links
    plans = {
        "one": {verb: ["w", "1"], adverb: ["w", ["det"], "Enter"]},
        "two": {verb: ["w", "1"], noun: ["c", "2", "n", ["draws <b>"], "Enter", "d"]},
    }
    for name, plan in plans.items():
        person = visit(links[name])
        for number in range(1, 9):
            person.on(number, *plan.get(number, "r"))
        person.sees("#ending", "All done")
    before = cli("score", "--json").json["accuracy"]["estimate"]

    chief = visit(serve("--adjudicate", "--by", "chief").url)
    for number in sorted([noun, adverb]):
        chief.on(number)
        chief.sees("#views", "“draws <b>”" if number == noun else "should be \u2068DET")
        chief.press("r" if number == noun else "1")
    chief.sees("#ending", "Every disagreement is settled")

    assert said(sample, "one")[verb] == said(sample, "two")[verb] == ("wrong", "NOUN")
    assert [(each.cause, each.note) for each in sample.judgements() if each.note] == [(STANDARD_CAUSES[1], "draws <b>")]
    assert {each.case: each.accepted for each in sample.adjudications()} == {noun: ("NOUN",), adverb: ("DET",)}
    # All 8 words were drawn. Both found one wrong and five right; of the two they differed on, one is settled each way.
    assert before == pytest.approx(5 / 6)
    assert cli("score", "--json").json["accuracy"]["estimate"] == pytest.approx(6 / 8)


def test_nothing_is_lost_when_the_server_and_then_the_page_go_away(corpus, serve, visit):
    sample = corpus.sample(8)
    server = serve("--by", "one")
    person = visit(server.url)
    for number in range(1, 6):
        person.on(number, "ArrowRight")
    person.on(6, *["ArrowLeft"] * 5)
    person.on(1, "r")
    person.saved()
    server.kill()
    person.on(2)
    person.page.dblclick("#doubtful")  # Counts once.
    person.on(3, "r")
    person.on(4, "n", ["half a thought"])
    person.sees("#trouble", "2 judgements will be saved")
    person.page.close()
    assert list(said(sample)) == [1]

    serve("--by", "one")
    person = visit(server.url, person.context)
    person.on(4)
    person.saved()
    assert [verdict for verdict, *_ in said(sample).values()] == ["right", "doubtful", "right"]
    assert person.page.input_value("#note") == "half a thought"
    person.press("u")
    person.on(3)
    assert list(said(sample)) == [1, 2]


def test_guidelines_that_were_read_on_the_list_of_work_are_no_news_in_the_review(corpus, site, visit):
    corpus.sample(3).assign(["one"])
    corpus.audit.team.set_guidelines("Judge the use.\r\nNot the form.")
    person = visit(site.link("one"))
    person.page.click("a.card")
    person.on(1)
    assert person.page.is_hidden("#guidance")

    corpus.audit.team.set_guidelines("Judge the form.")
    person.sees("#guidance", "The guidelines have changed.")


def test_keys_going_back_skipping_and_a_lost_answer(corpus, serve, visit):
    corpus.sample(3)
    corpus.audit.team.set_guidelines("Judge <i>use</i>, not form.")
    person = visit(serve("--by", "one").url)
    person.on(1, "r")  # The first time, the guidelines are in the way.
    person.sees("#rules", "Judge <i>use</i>, not form.")
    person.press("Escape", "g", "r", "Escape", "Alt+r")
    # The first judgement is stored, but its answer never arrives.
    person.page.route("**/judge", lambda route: (route.fetch(), route.abort()), times=1)
    for _ in range(3):
        person.page.keyboard.down("s")  # Held down.
    person.page.keyboard.up("s")
    person.on(2)
    person.page.dispatch_event("body", "keydown", {"key": "в", "code": "KeyD"})  # A Russian keyboard.
    person.on(3, "ArrowLeft")
    person.on(2, "n", ["second thoughts"], "Enter", "ArrowRight")
    person.on(3, "w", ["NUON"], "Enter")
    person.sees("#options", "not in the corpus")
    person.press("Escape", "w", "?")
    person.sees("#ending", "1 case still to judge")
    person.press("Enter")
    person.on(1, "d")
    person.sees("#ending", "All done")

    assert [(row["number"], row["verdict"], row["note"]) for row in corpus.audit.judgements.history(1)] == [
        (1, "skipped", ""),
        (2, "doubtful", ""),
        (2, "doubtful", "second thoughts"),
        (3, "wrong", ""),
        (1, "doubtful", ""),
    ]


def test_several_layers_several_values_and_a_head_by_touch(corpus, serve, visit):
    pos, lemma, head = corpus.sample(2, ["pos", "lemma", "head"], form="fish").siblings
    noun = number_of(pos, 2, 2)
    person = visit(serve("--by", "one").url, viewport={"width": 360, "height": 700}, has_touch=True, is_mobile=True)
    for number in (1, 2):
        person.on(number)
        if number == noun:
            person.press("w", "+", "1", "2", "Enter", "w", "=", ["es"], "Enter")
            person.page.tap("#wrong")
            person.page.tap("#sentence button:has-text('The')")
        else:
            assert person.page.evaluate("document.documentElement.scrollWidth") == 360
            person.page.tap("#all")
    person.sees("#ending", "All done")

    assert said(pos) == {noun: ("right", "NOUN", "VERB"), 3 - noun: ("right", "VERB")}
    assert said(lemma) == {noun: ("wrong", "fishes"), 3 - noun: ("right", "fish")}
    assert said(head) == {noun: ("wrong", "1"), 3 - noun: ("right", "0")}


def test_blind_the_value_given_decides_and_a_revoked_link_keeps_its_work(corpus, serve, visit):
    sample = corpus.sample(2, ["pos", "head"], form="fish")
    noun = number_of(sample, 2, 2)
    person = visit(serve("--by", "one", "--blind").url)
    person.on(1, "Escape", "n", ["hard"], "Enter", ["noun"], "Enter", "3", "Enter")
    person.on(2)
    assert "NOUN" not in person.page.inner_text("main") and "VERB" not in person.page.inner_text("main")
    person.press("Escape", "d", "ArrowUp", ["adv"], "Enter")  # Without Escape, a d is only a letter.
    person.saved()
    person.page.route("**/pulse", lambda route: None)  # The page does not hear of it before the next verdict.
    corpus.audit.team.revoke("one")
    person.press("3", "Enter")
    person.sees("#trouble", "revoked")
    person.sees("#trouble", "1 judgement could not be saved")
    person.sees("#ending", "cannot judge")

    assert said(sample) == {1: ("right" if noun == 1 else "wrong", "NOUN"), 2: ("wrong", "ADV")}
    assert [row["note"] or row["verdict"] for row in corpus.audit.judgements.history(1)] == [
        "hard",
        "doubtful",
        "wrong",
    ]
    assert said(sample.siblings[1]) == {1: ("right" if noun == 1 else "wrong", "3")}


def test_markup_in_the_corpus_and_in_names_stays_text(load, serve, visit):
    markup = "</script><img/src=x>"
    sample = load(conllu([[f"{markup} {markup} {markup} _ 0 {markup}"]]), "marked.conllu").sample(1, name="<b>s</b>")
    sample.audit.team.change_causes([markup])
    person = visit(serve("--by", markup).url)
    person.on(1, "c")
    for part in ("#form", "#sentence mark", "#drawing", "#questions", "#by", "#causes", "#spoken"):
        assert markup in person.page.text_content(part), part

    assert person.page.locator("img").count() == 0
    assert person.page.title() == "<b>s</b>: review"
    assert person.page.get_by_role("button", name="Right", exact=True).get_attribute("aria-keyshortcuts") == "R"


def test_arcs_and_brackets_are_unticked_and_added_by_clicking(load, serve, visit):
    corpus = load("(S (VP (V eat) (NP (N figs) (PP (P with) (NP (N forks))))))", "tree.mrg")
    brackets = corpus.sample(layer="brackets")
    judge = visit(serve("--by", "A").url)

    judge.on(1, "w", "3")  # The third bracket is NP 2-4.
    judge.page.click("#kinds button:has-text('NP')")
    for _ in range(2):
        judge.page.click("#sentence [data-word='2']")
    judge.press("Enter")
    judge.sees("#ending", "All done")

    assert brackets.judgements()[0].accepted == ("S 1-4", "VP 1-4", "NP 2-2", "PP 3-4", "NP 4-4")


def test_entities_are_corrected_as_brackets_are(load, serve, visit):
    from tests.judging.test_entities import table

    sample = load(table(["New/B-LOC York/B-LOC won/O"]), "a.tsv").sample(layer="entities")
    judge = visit(serve("--by", "A").url)

    judge.on(1, "w", "1", "2")
    for word in (1, 2):
        judge.page.click(f"#sentence [data-word='{word}']")
    judge.press("Enter")
    judge.sees("#ending", "All done")

    assert sample.judgements()[0].accepted == ("LOC 1-2",)


def test_a_query_is_judged_with_one_key(load, serve, visit):
    sample = load(conllu(ROWS), "corpus.conllu").sample(n=2, where='[word=".*"]', sought="a <b>word</b>")
    judge = visit(serve("--by", "A").url)

    judge.sees("#sought", "a real case of a <b>word</b>?")
    assert judge.buttons() == ["Yes", "No", "Doubtful", "Skip"]
    judge.on(1, "o", ["not one"], "Enter", "n")
    judge.on(2, "y")
    judge.sees("#ending", "All done")

    assert said(sample) == {1: ("wrong", "no"), 2: ("right", "yes")}
    assert sample.judgements()[0].note == "not one"
    assert "corpusqa" not in judge.page.inner_text("main")


def test_suspects_show_their_reason_and_are_ranked_anew(load, serve, visit):
    from tests.judging.test_model_sampling import text

    corpus = load(text(0.08), "automatic.conllu")
    queue = corpus.queue(corpus.suspects(["pos", "lemma"], top=150))
    judge = visit(serve("--by", "A").url)

    judge.sees("#doubt", "NOUN")
    judge.sees("#count", f"0 of {queue.progress().n} judged")
    assert judge.buttons()[:3] == ["Keep the corpus's VERB", "Change to NOUN", "Change to another"]
    queue.judge(3, "B", "right")  # The ranking learns from colleagues too.
    judge.on(1, "r")
    judge.saved()
    judge.on(2)
    expected = next(number for number, _ in queue.likeliest() if number != 2)
    judge.press("y")

    judge.on(expected)
    judge.saved()
    assert expected != 3
    assert said(queue, "A") == {1: ("right", "VERB"), 2: ("wrong", "NOUN")}


def test_like_suspects_are_corrected_together_and_undone_together(load, serve, visit):
    corpus = load("the/DT owl/NN\n" * 40 + "a/DT cat/NN\n" * 40 + "the/VB owl/NN\n" * 2 + "a/VB cat/NN\n" * 2)
    queue = corpus.queue(corpus.suspects())
    judge = visit(serve("--by", "A").url)

    judge.sees("#group", "3 more words would need the same change")
    judge.page.click("#group summary")
    judge.page.locator("#group input").nth(1).uncheck()
    judge.sees("#change-group", "Change 3 words")
    judge.page.click("#change-group")
    judge.sees("#count", "3 of 4 judged")
    judge.saved()
    assert said(queue, "A") == dict.fromkeys((1, 2, 4), ("wrong", "DT"))

    judge.press("u")
    judge.sees("#count", "0 of 4 judged")
    assert not queue.judgements()


def test_one_typed_feature_keeps_the_words_others(load, serve, visit):
    rows = [["she she PRON Case=Nom|Number=Sing|Person=3 0 root", "cats cat NOUN Number=Plur 1 obj"]]
    sample = load(conllu(rows)).sample(form="she", layer="morph")
    person = visit(serve("--by", "one").url)

    person.on(1, "w", ["number=plur"])
    person.sees(".highlighted", "keeps the other features")
    person.press("Enter")
    person.sees("#ending", "All done")

    assert said(sample) == {1: ("wrong", "Case=Nom|Number=Plur|Person=3")}


def test_nothing_is_lost_when_the_audit_is_replaced_moved_and_damaged(corpus, serve, visit):
    sample, audit = corpus.sample(8), Path("corpusqa-audit")
    shutil.copytree(audit, "stale")
    server = serve("--by", "one")
    person = visit(server.url)

    def judge(case):
        person.on(case, "r")
        person.sees("#place", f"Case {case + 1} ")

    judge(1)
    person.saved()
    shutil.rmtree(audit)
    Path("stale").rename(audit)
    judge(2)
    person.saved()
    assert list(said(sample)) == [1, 2]

    audit.rename("moved")
    judge(3)
    person.sees("#trouble", "no longer at")
    person.sees("#saving", "1 not saved")
    Path("moved").rename(audit)
    person.saved()
    assert list(said(sample)) == [1, 2, 3]

    os.truncate(audit / "judgements.sqlite", 5000)
    person.sees("#saving", "Audit not available")
    judge(4)
    person.sees("#trouble", "judgements.sqlite is damaged")
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(30) == 2
    server.process.stdout.close()
    shutil.copy(max(Path().glob("corpusqa-audit-rescued-*")), audit / "judgements.sqlite")
    serve("--by", "one")
    person.saved()
    assert list(said(sample)) == [1, 2, 3, 4]


def test_the_browser_gets_a_private_file_and_not_the_link(corpus, visit, cleanup):
    corpus.sample(8)
    Path("browser").write_text('#!/bin/sh\necho "$@" > arguments.tmp && mv arguments.tmp arguments\n')
    Path("browser").chmod(0o755)
    environment = os.environ | {"BROWSER": os.path.abspath("browser"), "TMPDIR": os.getcwd()}
    process = subprocess.Popen(
        [sys.executable, "-m", "corpusqa", "review", "--json"], stdout=subprocess.PIPE, env=environment
    )
    cleanup.enter_context(process)
    cleanup.callback(process.kill)
    token = json.loads(process.stdout.readline())["url"].split("/")[-2]
    for _ in range(300):
        if not Path("arguments").exists():
            time.sleep(0.1)
    address = Path("arguments").read_text().strip()
    page = Path(address.removeprefix("file://"))

    assert token not in address
    assert (page.stat().st_mode & 0o777, page.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    visit(address).sees("#place", "Case 1 ")

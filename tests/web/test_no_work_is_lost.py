"""Each way in which the review page once lost or changed a judge's work, or said what was no longer true."""

import pytest

from corpusqa.judging.concepts import SOURCE_ERROR
from tests.web.people import said
from tests.web.test_review_server import ROWS, conllu, number_of

ALT, CONTROL = 1, 2  # Together they are AltGr.
TREE = "(S (VP (V eat) (NP (N figs) (PP (P with) (NP (N forks))))))"


@pytest.fixture
def corpus(load):
    return load(conllu(ROWS), "fish.conllu")


def cut_off(person):
    person.page.route("**/{judge,pulse}", lambda route: route.abort())


def fetched_ahead(person, cases):
    for number in range(1, cases + 1):
        person.on(number, "ArrowRight")
    person.press(*["ArrowLeft"] * cases)


def test_verdicts_that_cannot_be_sent_are_counted_and_offered_as_a_file(cli, corpus, seat):
    sample = corpus.sample(6)
    person = seat(sample)
    fetched_ahead(person, 6)
    cut_off(person)
    person.on(1, "c", "1", "n", ["žádat 🐟"], "Enter", "w", ["intj"], "Enter", "Enter")
    for number, key in enumerate("rdsr", start=2):
        person.on(number, key)
    person.sees("#trouble", "5 judgements will be saved")
    with person.page.expect_download() as download:
        person.page.click("#download")

    assert said(sample) == {}
    assert cli("import", download.value.path(), "--json").json["added"] == 5
    imported = sample.judgements("one")
    assert [judgement.verdict for judgement in imported] == ["wrong", "right", "doubtful", "skipped", "right"]
    assert (imported[0].accepted, imported[0].cause, imported[0].note) == (("INTJ",), SOURCE_ERROR, "žádat 🐟")

    person.page.unroute_all()
    person.saved()
    assert sample.judgements("one")[0].note == "žádat 🐟" and len(sample.judgements()) == 5
    assert person.page.is_hidden("#conflicts")


def test_older_verdicts_that_arrive_late_replace_nothing_and_the_judge_chooses(corpus, seat):
    sample = corpus.sample(2)
    old = seat(sample)
    fetched_ahead(old, 2)
    cut_off(old)
    old.on(1, "n", ["first thought"], "Enter", "d")
    old.on(2, "d")
    for number in (1, 2):
        sample.judge(number, "one", "right", note="newer")
    old.page.unroute_all()

    old.sees("#conflicts", "2 cases got two verdicts")
    old.sees("#ending", "verdicts to choose between")
    assert [(own.verdict, own.note) for own in sample.judgements()] == [("right", "newer")] * 2

    anywhere = seat(sample)  # The conflict is in the audit, and not only in that browser.
    anywhere.page.click("#choose")
    anywhere.on(1)
    assert "“newer”" in anywhere.page.inner_text("#views") and "“first thought”" in anywhere.page.inner_text("#views")
    anywhere.press("2")
    anywhere.on(2, "1")
    anywhere.sees("#ending", "All done")
    assert [(own.verdict, own.note) for own in sample.judgements()] == [
        ("doubtful", "first thought"),
        ("right", "newer"),
    ]
    old.looks_again()
    old.sees("#ending", "All done")


def test_a_second_tab_follows_the_first_and_never_overwrites_it(corpus, seat):
    sample = corpus.sample(3)
    first = seat(sample)
    second = seat(sample, context=first.context)
    second.on(1)
    first.on(1, "d")
    first.saved()
    second.looks_again()
    second.sees("#news", "Case 1 has been judged on another page")
    second.on(2)

    second.page.route("**/pulse", lambda route: route.abort())
    first.on(2, "n", ["my reason"], "Enter", "w", ["intj"], "Enter", "Enter")
    first.saved()
    second.press("r")
    second.page.unroute_all()
    second.sees("#conflicts", "1 case got two verdicts")

    assert said(sample) == {1: ("doubtful",), 2: ("wrong", "INTJ")}
    assert sample.judgements()[1].note == "my reason"


def test_an_adopted_verdict_brings_its_cause_as_in_the_terminal(cli, corpus, seat):
    samples = [corpus.sample(8, design="random") for _ in range(2)]
    for sample in samples:
        for case in sample.cases:
            sample.judge(case, "a", "right")
        sample.judge(1, "b", "wrong", cause=SOURCE_ERROR)
    chief = seat(samples[0], "chief", adjudicate=True)
    chief.on(1, "2")
    chief.sees("#ending", "Every disagreement is settled")
    cli("review", samples[1].name, "--terminal", "--adjudicate", "--by", "chief", stdin="2q")

    # The one error is put down to the text, so 7 of 7 are right, and not 7 of 8.
    assert [sample.score().to_dict()["accuracy"]["estimate"] for sample in samples] == [1, 1]


def test_a_lemma_keeps_its_first_letters_on_any_keyboard(corpus, seat):
    sample = corpus.sample(6, "lemma", design="random")
    person = seat(sample)
    beginnings = [
        [("ž", "Digit6"), ("á", "Digit8")],
        [("é", "Digit2")],
        [("1", "Digit1"), ("9", "Digit9")],
        [("3", "Digit3")],
        [("ż", "KeyZ", ALT, CONTROL)],
        [("1", "Digit1")],
    ]
    for number, (keys, rest) in enumerate(
        zip(beginnings, ["dat", "cole", "90", "D", "aba", "st"], strict=True), start=1
    ):
        person.on(number, "w")
        person.types_on(*keys)
        if keys[0][0] == "ż":  # Chromium on Linux makes no text of Ctrl and Alt. The key must find the field ready.
            assert person.page.evaluate("document.activeElement.id") == "value"
            person.page.fill("#value", "ż")
        person.press([rest], "Enter")
    person.sees("#ending", "All done")

    assert [own.accepted[0] for own in sample.judgements()] == ["žádat", "école", "1990", "3D", "żaba", "1st"]


def test_numbers_still_choose_on_a_french_keyboard_and_among_lemmas(load, seat):
    corpus = load(conllu([["saw see VERB _ 0 root", "saw saw NOUN _ 1 obj"]]), "saw.conllu")
    pos, lemma = corpus.sample(2, ["pos", "lemma"]).siblings
    verb = number_of(pos, 1, 1)
    person = seat(pos)
    for number in (1, 2):
        person.on(number, "w")
        person.types_on(("&", "Digit1"))
        person.press("w", "1", "Enter")
    person.sees("#ending", "All done")

    assert (said(pos)[verb], said(lemma)[verb]) == (("wrong", "NOUN"), ("wrong", "saw"))


def test_wrong_again_goes_on_from_the_earlier_changes_and_only_those_are_shown(load, seat):
    sample = load(TREE, "tree.mrg").sample(layer="brackets")
    person = seat(sample)
    person.on(1, "w", "3", "Enter")  # The third bracket is NP 2-4.
    person.sees("#ending", "All done")
    person.press("ArrowLeft")
    person.on(1, "w", ["NP 2-2"], "Enter", "Enter")
    person.sees("#ending", "All done")
    sample.judge(1, "two", "right")
    chief = seat(sample, "chief", adjudicate=True)
    chief.on(1)

    assert said(sample, "one") == {1: ("wrong", "S 1-4", "VP 1-4", "NP 2-2", "PP 3-4", "NP 4-4")}
    changes = "wrong: remove \u2068NP figs with forks\u2069 · add \u2068NP figs\u2069"
    assert chief.page.inner_text("#views .card strong >> nth=0") == changes


def test_undo_keeps_the_note_and_the_cause_and_a_double_click_undoes_one(corpus, seat):
    sample = corpus.sample(3)
    sample.judge(1, "one", "right")
    sample.judge(2, "one", "doubtful", cause=SOURCE_ERROR, note="a typo?")
    person = seat(sample)
    person.on(3)
    person.page.click("#undo")
    person.on(2)
    box = person.page.locator("#undo").bounding_box()
    person.page.mouse.move(box["x"] + 5, box["y"] + 5)
    person.page.mouse.down(click_count=2)  # The second half comes after the first has been answered.
    person.page.mouse.up(click_count=2)
    person.sees("#cause", "takes the case out of the accuracy")
    person.on(2, "r")
    person.on(3)
    person.saved()

    assert [(own.case, own.cause, own.note) for own in sample.judgements()] == [
        (1, "", ""),
        (2, SOURCE_ERROR, "a typo?"),
    ]


def test_skip_keeps_a_verdict_and_says_so(corpus, seat):
    sample = corpus.sample(2)
    person = seat(sample)
    person.on(1, "d")
    person.on(2, "ArrowLeft")
    person.on(1, "s")
    person.sees("#news", "Case 1 keeps its verdict: doubtful")
    person.on(2)
    person.saved()

    assert said(sample) == {1: ("doubtful",)}


@pytest.mark.parametrize("how", ["revoked", "removed"])
def test_who_is_shut_out_is_stopped_and_promised_nothing(cli, corpus, seat, how):
    sample = corpus.sample(4)
    sample.assign(["one", "two"], overlap=1)
    person = seat(sample)
    fetched_ahead(person, 2)
    cut_off(person)
    person.on(1, "d")
    corpus.audit.team.revoke("one") if how == "revoked" else sample.assign(["two", "three"])
    person.page.unroute_all()
    person.sees("#ending", "You cannot judge here any more")
    person.press("r", "r")

    assert "1 judgement could not be saved" in person.page.inner_text("#trouble")
    assert "will be saved" not in person.page.inner_text("body") and person.page.is_hidden("#dock")
    with person.page.expect_download() as download:
        person.page.click("#download")
    cli("import", download.value.path())
    assert said(sample, "one") == {1: ("doubtful",)}


def test_open_pages_follow_top_ups_disagreements_teams_and_guidelines(corpus, seat):
    sample = corpus.sample(2)
    person, chief = seat(sample), seat(sample, "chief", adjudicate=True)
    chief.sees("#ending", "There is no disagreement")
    person.on(1, "r")
    person.on(2, "r")
    person.sees("#ending", "All done")

    sample.top_up(2)
    sample.judge(1, "two", "doubtful")
    corpus.audit.team.set_guidelines("Judge the use.")
    person.sees("#ending", "2 cases still to judge")  # Unasked.
    person.page.click("#reread")
    person.sees("#rules", "Judge the use.")
    chief.sees("#ending", "1 disagreement still to settle")
    chief.press("Enter")
    chief.on(1, "1")
    chief.sees("#ending", "Every disagreement is settled")
    sample.judge(2, "two", "doubtful")
    chief.looks_again()
    chief.sees("#ending", "1 disagreement still to settle")

    person.press("Escape", "Enter")
    person.on(3)
    assert sample.assign(["one", "three"], overlap=0)["one"] == [1, 2]  # She has her half.
    person.looks_again()
    person.sees("#news", "Case 3 is no longer yours")
    person.sees("#ending", "All done")


def test_an_impossible_head_is_explained_and_a_second_root_named(corpus, seat):
    person = seat(corpus.sample(1, "head", form="daily"))
    person.on(1, "w")
    person.sees("#options", "a second root")
    person.press("3", "Enter")
    person.sees("#prompt", "cannot be its own head")
    person.press("3", "Enter")
    person.sees("#prompt", "only 3 words")


def test_the_seconds_of_a_case_leave_out_pauses_and_add_up_over_visits(corpus, seat):
    sample = corpus.sample(3)
    person = seat(sample)
    person.on(1)
    person.page.evaluate("() => { window.time = performance.now(); performance.now = () => window.time; }")

    def after(seconds, *keys):
        person.page.evaluate(f"window.time += {seconds * 1000}")
        person.press(*keys)

    after(0, "r")
    person.on(2)
    after(7, "x")
    after(3600, "x")
    after(5, "r")
    person.on(3)
    after(2, "ArrowLeft")
    after(10, "d")
    after(4, "r")
    person.sees("#ending", "All done")

    assert {own.case: own.seconds for own in sample.judgements() if own.case > 1} == {2: 7 + 5 + 10, 3: 2 + 4}


@pytest.mark.parametrize("form", ["word", "كلمة"])
def test_on_a_phone_the_word_and_its_part_of_the_tree_are_in_view(load, seat, form):
    rows = [f"{form}{'x' * (n == 70)} {form} NOUN _ {n - 1} {'nmod' if n > 1 else 'root'}" for n in range(1, 121)]
    sample = load(conllu([rows]), "long.conllu").sample(1, form=f"{form}x")
    person = seat(sample, viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    person.on(1)
    is_on_top = """(found, selector) => {
        const { x, y, width, height } = found.getBoundingClientRect();
        return Boolean(document.elementFromPoint(x + width / 2, y + height / 2)?.closest(selector));
    }"""

    assert person.page.locator("#sentence mark").evaluate(is_on_top, "mark")
    assert person.page.locator("#drawing .focus").evaluate(is_on_top, "#drawing")
    assert person.page.locator("#drawing .node.other").evaluate(is_on_top, "#drawing")
    assert person.page.locator("#drawing .node.other text").bounding_box()["height"] >= 12

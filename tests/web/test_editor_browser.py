"""The sentence editor in Chromium: judging whole sentences, and mending the corpus from a case or a hit."""

import gzip
from pathlib import Path

import pytest

from corpusqa.judging.grid import changed_cells
from tests.web.test_review_server import ROWS, conllu, number_of


@pytest.fixture
def corpus(load):
    return load(conllu(ROWS), "fish.conllu")


@pytest.fixture
def edit(site, visit):
    """The lead opens the editor at a word, as from a hit."""

    def open_editor(corpus, position, by="lead", **device):
        token = site.audit.team.new_link(by, lead=True)
        person = visit(f"{site.origin}/{token}/edit/{corpus.version}/?word={position}", **device)
        person.sees("#words tr.selected")
        return person

    return open_editor


def only(corpus, form, **options):
    return corpus.sample(1, unit="sentence", where=f'[word="{form}"]', **options)


def changes(sample, by=None):
    [judgement] = [own for own in sample.current() if by in (None, own.by)]
    return judgement.verdict, *changed_cells(sample.case(1).offered, judgement.accepted)


def corrected(corpus):
    return [(item.place.form, item.layer, item.obstacle or item.accepted[0]) for item in corpus.corrections().items]


def cell(word, layer):
    return f'#words tr[data-word="{word}"] [data-layer="{layer}"]'


@pytest.mark.parametrize("way", ["judged", "edited"])
def test_a_real_parser_s_sentence_is_mended_and_the_export_differs_in_just_those_cells(shared, load, seat, edit, way):
    def sentences(name):
        text = gzip.decompress((shared / f"goldens/errors/ewt-udpipe.{name}.conllu.gz").read_bytes()).decode()
        return [block + "\n\n" for block in text.split("\n\n")[2600:2765]]

    parsed, gold = sentences("auto"), sentences("gold")
    corpus = load("".join(parsed), "parsed.conllu")
    keys = ["26h21", "fobl", "\n", "27psc", "\n", "13h8"]
    if way == "judged":
        person = seat(corpus.sample(1, unit="sentence", where='[word="minutes"] [word="until"]'))
        person.on(1, *([key] for key in keys), "r")
    else:
        person = edit(corpus, corpus.words - 1)
        person.press(*([key] for key in keys))
    person.saved()
    corpus.corrections().apply("mended.conllu")

    before, after = ("".join(parsed).split("\n"), Path("mended.conllu").read_text().split("\n"))
    differences = [
        (old.split("\t")[1], column, was, now)
        for old, new in zip(before, after, strict=True)
        for column, (was, now) in enumerate(zip(old.split("\t"), new.split("\t"), strict=True), start=1)
        if was != now
    ]
    assert differences == [
        ("what", 7, "11", "8"),
        ("minutes", 7, "23", "21"),
        ("minutes", 8, "nmod", "obl"),
        ("until", 4, "ADP", "SCONJ"),
    ]
    assert "\n".join(after).endswith(gold[-1])


def test_a_right_sentence_takes_one_key_and_a_correction_three(corpus, seat):
    right, wrong = only(corpus, "Nets"), only(corpus, "swam")
    person = seat(right)
    person.on(1, "r")
    person.saved()
    person = seat(wrong)
    person.on(1, "2", "p", "1")  # Elsewhere "fish" is a verb.
    assert person.buttons()[0] == "The rest is right"
    person.press("r")
    person.sees("#ending", "All done")

    assert (changes(right), changes(wrong)) == (("right",), ("wrong", "2 pos=VERB"))


def test_a_whole_analysis_a_lemma_a_doubt_boundaries_and_undo(corpus, seat):
    sample = only(corpus, "swam")
    person = seat(sample)
    person.on(1, "2", "a", "1", "ArrowDown", "l", ["1st"], "Enter", "f", "?", "b", "k", "1", "p", "2", "u")
    person.page.reload()  # What was begun is kept.
    person.on(1, "r")
    person.sees("#ending", "All done")

    assert set(changes(sample)) == {
        "wrong",
        "2 pos=VERB",
        "2 morph=Tense=Pres",
        "3 lemma=1st",
        "3 function?",
        "3 token",
        "1 sentence",
    }


def test_by_mouse_one_feature_and_a_head(load, seat):
    rows = ["We we PRON Case=Nom|Number=Sing 2 nsubj", "saw see VERB _ 0 root", "them they PRON Number=Plur 1 obj"]
    sample = only(load(conllu([rows]), "we.conllu"), "We")
    page = seat(sample).page
    page.click(cell(1, "morph") + " >> text=Number=Sing")
    page.click("#options .choice >> nth=0")
    page.click(cell(3, "head"))
    page.click('#words tr[data-word="2"] th')
    page.click("#right")
    page.wait_for_selector("text=All done")

    assert changes(sample) == ("wrong", "1 morph=Case=Nom|Number=Plur", "3 head=2")


def test_cycles_and_second_roots_show_at_once_and_need_a_second_key(corpus, seat):
    sample = only(corpus, "swam")
    person = seat(sample)
    person.on(1, "1", "h", "0")
    person.sees("#faults", "There are 2 roots: words 1, 3.")
    person.press("u", "2", "h", "1")
    person.sees("#faults", "The heads form a cycle: 1 → 2 → 1.")
    assert person.page.locator("#arrows .faulty").count() == 2
    person.press("r")
    person.sees("#faults", "press R again")
    assert sample.judgements() == []
    person.press("r")
    person.sees("#ending", "All done")

    assert changes(sample) == ("wrong", "2 head=1")
    assert person.page.is_hidden("#faults") and person.page.is_hidden("#mending")


def test_changes_outlast_a_skip_and_those_after_a_verdict_are_not_taken_for_saved(corpus, seat):
    sample = only(corpus, "swam")
    person = seat(sample)
    person.on(1, "2", "p", "1", "s")
    person.saved()
    assert sample.outcomes()[0].outcome == "skipped"

    person = seat(sample)  # In another browser.
    person.sees("#ending", "1 case still to judge")
    person.press("Enter")
    person.on(1, "r", "ArrowLeft")
    person.on(1, "3", "b", "ArrowRight")
    person.sees("#ending", "there are changes to confirm")
    person.saved()
    assert changes(sample) == ("wrong", "2 pos=VERB")
    person.page.click("#revisit")
    person.on(1, "r")
    person.sees("#ending", "All done")
    assert changes(sample) == ("wrong", "2 pos=VERB", "3 token")


def test_blind_each_value_is_asked_for_in_turn_and_none_is_sent(corpus, seat):
    sample = only(corpus, "Nets", layer=["pos", "head"])
    person = seat(sample, blind=True)
    person.on(1, ["noun"], "Enter", "2", "Escape", "r")  # R leads back to what is missing.
    person.sees("#prompt", "tore")
    sent = person.page.evaluate("fetch('screens?numbers=1').then(reply => reply.json())")["screens"][0]
    person.press(["adj"], "Enter", "0", "r")
    person.sees("#ending", "All done")

    assert changes(sample) == ("wrong", "2 pos=ADJ") and sample.judgements()[0].blind
    assert sent["rows"] == [{"word": word, "asked": ["pos", "head"]} for word in (1, 2)]
    assert (sent["arcs"], sent["tree"]) == ([], None) and "NOUN" not in str(sent)


def test_an_adjudicator_settles_only_the_cells_on_which_the_annotators_differ(corpus, seat):
    sample = only(corpus, "swam")
    sample.judge(1, "a", "right", "1 pos=PRON; 2 function=obj; 3 lemma=swum; 3 token")
    sample.judge(1, "b", "right", "1 pos=PRON; 2 function=advmod")
    chief = seat(sample, "chief", adjudicate=True)
    chief.on(1)
    assert chief.page.locator("#words .disputed").count() == 2
    chief.press("2", "2", "2", "Enter", "r")  # The function of b, a right token, and the corpus's lemma.
    chief.sees("#ending", "Every disagreement is settled")

    assert changes(sample, "chief") == ("wrong", "1 pos=PRON", "2 function=advmod")


def test_sentences_are_judged_offline_and_saved_later(corpus, seat):
    sample = corpus.sample(3, unit="sentence")
    person = seat(sample)
    for number in (1, 2, 3):
        person.on(number, "ArrowRight")
    person.context.set_offline(True)
    person.press(*["ArrowLeft"] * 3)
    for number in (1, 2, 3):
        person.on(number, "2", "l", ["x"], "Enter", "r")
    person.sees("#trouble", "3 judgements will be saved")
    person.context.set_offline(False)
    person.sees("#ending", "All done")

    assert [item[1:] for item in corrected(corpus)] == [("lemma", "x")] * 3


def test_right_to_left_and_a_stretch_of_a_long_sentence_whose_head_lies_outside(load, seat):
    rows = [f"كلمة <b>{n} NOUN _ {n - 1} {'nmod' if n > 1 else 'root'}" for n in range(1, 121)]
    sample = load(conllu([rows]), "long.conllu").sample(3, unit="sentence")
    last = next(case for case in sample.cases if case.word == 81)
    person = seat(sample)
    for number in range(1, last.number):
        person.on(number, "ArrowRight")
    person.on(last.number, ["118h7 "])
    tree, word, head = (
        person.page.locator(part).bounding_box() for part in ("#arrows", "tr.selected th", cell(118, "head"))
    )

    assert tree["x"] > word["x"] > head["x"]
    assert person.page.locator("#words tbody tr").count() == 40 and person.page.inner_text(cell(81, "lemma")) == "<b>81"
    person.sees("#place", "of its 120 words, judge 81 to 120")
    person.page.evaluate("() => { const later = performance.now() + 300_000; performance.now = () => later; }")
    person.press("r")
    person.saved()
    assert 300 < sample.judgements()[0].seconds < 400  # Reading 40 words for five minutes is no pause.
    assert changed_cells(last.offered, sample.judgements()[0].accepted) == ("118 head=7",)


def test_from_a_case_one_key_opens_its_sentence_and_what_is_changed_is_an_edit(corpus, seat):
    sample = corpus.sample(8)
    fish = number_of(sample, 2, 2)
    sample.judge(fish, "one", "wrong", "VERB")
    person = seat(sample)
    person.sees("#case")
    person.press(*["ArrowLeft"] * 8, *["ArrowRight"] * (fish - 1))
    person.on(fish, "e")
    person.sees("#words tr.selected [data-layer=pos] b", "VERB")  # Her own verdict.
    person.press("p", ["adv"], "Enter", "1", "l", ["a"], "Enter", "n", ["an article"], "Enter", "3", "b", "u", "Escape")
    person.on(fish)

    assert corrected(corpus) == [("The", "lemma", "a"), ("fish", "pos", "ADV")]
    standing = [(batch.by, batch.note) for batch in corpus.edits.history() if not batch.undone]
    assert standing == [("one", ""), ("one", "an article")]
    assert [(own.verdict, own.accepted) for own in sample.judgements()] == [("wrong", ("VERB",))]


def test_conflicting_edits_are_shown_and_the_lead_chooses(corpus, edit):
    corpus.edits.add([(4, "pos", "VERB")], by="a", note="<i>why</i>")
    corpus.edits.add([(4, "pos", "ADV"), (0, "pos", "DET")], by="b")
    corpus.edits.add([(5, "morph.Tense", "Pres")], by="b")
    lead = edit(corpus, 4)
    lead.sees("#edits", "Not applied: the edits conflict")
    assert lead.page.inner_text(cell(2, "pos")).split() == ["VERB", "a", "ADV", "b"]
    assert (
        "<i>why</i>" in lead.page.inner_text("#edits") and lead.page.inner_text(cell(3, "morph") + " b") == "Tense=Pres"
    )
    assert lead.page.locator("#edits button").count() == 2  # One edit reaches beyond this sentence.
    lead.page.click("#edits li:has-text('Tense') button")
    lead.press("p", "2")
    lead.saved()

    assert corrected(corpus) == [("They", "pos", "DET"), ("fish", "pos", "ADV")]


def test_a_wide_table_keeps_its_tree_in_view_and_a_tree_of_constituents_follows_the_word(load, edit):
    long = "|".join(f"Feature{n}=Value" for n in range(20))
    lead = edit(load(conllu([[f"a a NOUN {long} 0 root", "b b NOUN _ 1 obj"]]), "wide.conllu"), 0)
    lead.press("m")
    assert lead.page.locator("#arrows").bounding_box()["x"] > 0

    lead = edit(load(f"(S {' '.join(f'(NP (NN word{n}))' for n in range(60))})", "wide.mrg"), 0)
    lead.press("6", "0")
    assert 0 < lead.page.locator('#drawing [data-word="60"]').bounding_box()["x"] < lead.page.viewport_size["width"]


def test_a_refused_edit_leaves_the_table_and_a_lone_note_is_not_dropped_unsaid(corpus, edit):
    lead = edit(corpus, 4)
    lead.press("l", ["a or b"], "Enter")
    lead.sees("#refused", "is not one value")
    lead.page.locator("#words .changed").wait_for(state="detached")
    lead.page.fill("#note", "odd")
    lead.press("Enter", "Escape")
    lead.sees("#faults", "A note is saved only with a change")
    lead.press("p", "?")
    lead.saved()

    assert corrected(corpus) == [("fish", "pos", "it was marked as doubtful")]
    assert [batch.note for batch in corpus.edits.history()] == ["odd"]


def test_edits_wait_for_the_server_even_if_the_page_is_closed_and_are_stored_once(corpus, seat):
    sample = corpus.sample(1, form="swam")
    person = seat(sample)
    person.on(1, "e")
    person.sees("#words tr.selected")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    person.page.route("**/save", lose_the_answer)
    person.press("l", ["x"], "Enter", "2", "p", "1", "1", "b", "u", "Escape")
    person.sees("#trouble", "4 edits will be saved")
    person.page.unroute_all(behavior="ignoreErrors")
    person.page.close()
    again = seat(sample, context=person.context)
    again.page.wait_for_function(
        "() => document.querySelector('#case:not([hidden])') && !Object.keys(localStorage).some(key => key.includes('edits'))"
    )

    assert corrected(corpus) == [("fish", "pos", "VERB"), ("swam", "lemma", "x")]
    assert [batch.undone for batch in corpus.edits.history()] == [False, False, True]

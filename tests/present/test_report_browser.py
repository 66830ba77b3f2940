"""The report as a reader meets it. All labels and verdicts here are model-labelled."""

import re
from hashlib import sha256

import pytest

from tests.corpora import conllu
from tests.present import browsers


@pytest.fixture(scope="module")
def chromium():
    with browsers.chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with browsers.firefox(tmp_path_factory.mktemp("firefox")) as browser:
        yield browser


def without_errors(browser):
    browser.errors.clear()
    yield browser
    browser.run("0")  # Collects what the last step raised.
    assert browser.errors == []


@pytest.fixture(params=["chromium", "firefox"])
def either(request):
    yield from without_errors(request.getfixturevalue(request.param))


@pytest.fixture
def browser(chromium):
    yield from without_errors(chromium)


@pytest.fixture
def audited(audit, samples):
    corpus = audit.load(samples / "corpus.xml")
    for layer in ("pos", "morph", "function"):
        corpus.sample(n=2000, layer=layer).score(gold=samples / "corpus.gold.xml")
    return corpus


def treebank(*sentences, genre="news"):
    """A word is `form lemma tag head`, with `+` after it if no space follows. A contraction is `1-2 form`."""
    lines = []
    for sentence in sentences:
        lines.append(f"# genre = {genre}")
        number = 0
        for cells in map(str.split, sentence.split(";")):
            if len(cells) == 2:
                lines.append("\t".join([*cells, *"________"]))
            else:
                number += 1
                form, lemma, tag, head, *joined = cells
                function, misc = "root" if head == "0" else "dep", "SpaceAfter=No" if joined else "_"
                lines.append("\t".join([str(number), form, lemma, tag, "_", "_", head, function, "_", misc]))
        lines.append("")
    return "\n".join(lines) + "\n"


PORTUGUESE = [
    "gosta gostar VERB 0; 2-3 do; de de ADP 4; o o DET 4; mar mar NOUN 1",
    "1-2 Do; De de ADP 3; o o DET 3; rio rio NOUN 0",
    "vai ir VERB 0; 2-3 à; a a ADP 4; a o DET 4; praia praia NOUN 1",
    "vem vir VERB 0; 2-3 da; de de ADP 4; a o DET 4; serra serra NOUN 1",
    "1-2 da; de de ADP 3; a o DET 3; vila vila NOUN 0",
    "Vasco Vasco PROPN 0; da da PROPN 1; Gama Gama PROPN 1",
]


def test_a_word_is_found_whatever_its_case(audited, either):
    either.open(audited.report(suspects=False))

    assert re.search(r"8 occurrences.*leaf.*Judged cases Part of speech \d right, \d wrong", either.look_up("Leaves"))


def test_a_tag_that_misses_its_words_needs_care_in_the_search_too(load, browser):
    corpus = load(conllu(*["owl/owl/NOUN"] * 20, *["hunt/hunt/VERB"] * 20))
    sample = corpus.sample()
    for case in sample.cases:
        sample.judge(case, "model", *(["right"] if case.form == "owl" else ["wrong", "NOUN"]))
    browser.open(corpus.report(suspects=False))

    browser.look_up("owl")

    tag, verdict, precision, recall = browser.texts("#entry .tags td")
    assert (tag, verdict, precision[:4], recall[:5]) == ("NOUN", "needs care", "100%", "50.0%")


def test_a_contraction_is_found_with_its_words(load, either):
    either.open(load(treebank(*PORTUGUESE), "pt.conllu").report(suspects=False))

    assert "2 occurrences split into words" in either.look_up("do")
    assert either.texts("#entry tbody td")[:3] == ["de + o", "ADP + DET", "de + o"]
    assert either.text("#entry .example .line") == "gosta do mar"
    assert "1 occurrence split into words" in either.look_up("à")
    assert re.search("2 occurrences split into words.*1 occurrence as one word.*PROPN", either.look_up("da"))
    assert "4 occurrences, with one analysis. Written together with another word in 4 of them" in either.look_up("de")
    either.run("[...document.querySelectorAll('#entry .aside button')].find((form) => form.innerText === 'do').click()")
    either.wait_for("document.querySelector('#entry h3').textContent === 'do'")


def test_words_without_a_space_between_are_found_as_they_are_written(load, either):
    text = treebank("I I PRON 4; do do AUX 4 +; n’t not PART 4; know know VERB 0 +; . . PUNCT 4")
    either.open(load(text, "en.conllu").report(suspects=False))

    assert "do + n’t" in either.look_up("don’t")
    assert "is not in the corpus" in either.look_up("know.")
    assert "may have only its separate words" in either.look_up("don't")
    assert either.texts("#suggestions button") == ["don’t"]


def test_a_lemma_and_a_word_without_its_vowel_signs_lead_to_the_forms(load, either):
    either.open(
        load(conllu("كَتَبَ/كَتَبَ/VERB", "went/go/VERB goes/go/VERB goes/go/VERB New=York/NY/PROPN")).report(suspects=False)
    )

    for typed, forms in [("كتب", ["كَتَبَ"]), ("go", ["goes", "went"]), ("new york", ["new=york"])]:
        either.look_up(typed)
        assert either.texts("#suggestions button") == forms


def test_a_turkish_capital_is_folded_as_the_corpus_folds_it(load, either):
    either.open(
        load(conllu("Işık/ışık/NOUN ışık/ışık/NOUN ılık/ılık/ADJ İyi/iyi/ADJ iyi/iyi/ADJ")).report(suspects=False)
    )

    for typed, form in [("Işık", "ışık"), ("İyi", "iyi")]:
        either.type("#word", typed)
        either.wait_for(f"document.querySelector('#entry h3')?.textContent === '{form}'")
        assert "2 occurrences" in either.text("#entry")


def test_a_report_of_one_part_does_not_speak_for_the_whole_corpus(load, browser):
    corpus = load(treebank(*PORTUGUESE[:1]) + treebank(*PORTUGUESE[1:], genre="blog"), "pt.conllu")
    browser.open(corpus.report(only={"genre": "news"}, suspects=False))

    assert "1 occurrence split" in browser.look_up("do")
    assert "is not in this part of the corpus (genre" in browser.look_up("à")


def test_a_wrong_head_is_named_by_its_word_under_a_heading(load, either):
    corpus = load(treebank(PORTUGUESE[0]), "pt.conllu")
    sample = corpus.sample(layer="head")
    sample.judge(next(case for case in sample.cases if case.form == "de"), "model", "wrong", "1")
    either.open(corpus.report(suspects=False))

    for word in ("de", "do"):
        assert "The errors that were found" in either.look_up(word)
        assert either.texts("#entry .errors th") == ["In context", "Layer", "The corpus has", "Should be"]
        assert either.texts("#entry .errors td")[1:] == ["Syntactic head of “de”", "mar", "gosta"]


def test_the_word_search_drops_rare_forms_to_keep_the_page_small(load, browser, monkeypatch):
    rare = [sha256(bytes(at)).hexdigest() for at in range(2000)]
    corpus = load(conllu("owl/owl/NOUN " * 3, *(f"{word}/{word}/NOUN" for word in rare)))
    whole = corpus.report().path.stat().st_size
    monkeypatch.setattr("corpusqa.present.pages.word_index._MOST_BYTES", 20_000)

    report = corpus.report()

    assert report.path.stat().st_size < whole - 2000 * 32  # No compression takes a hash below its 32 bytes.
    browser.open(report)
    assert "3 occurrences" in browser.look_up("owl")
    assert "so rare a form is left out" in browser.look_up(rare[0])


def test_corpus_text_stays_text(load, either):
    markup = "</script><img src=x><b>"
    words = [
        f"1\t{form}\t{form}\t{pos}\t_\t_\t0\troot\t_\t_\n\n"
        for form in (markup, "constructor")
        for pos in ("NOUN", "<img>")
    ]
    corpus = load("".join(words) + treebank("1-2 <img>ب; a a X 0; <img> b X 1", "1-2 __proto__; a a X 0; b b X 1"))
    sample = corpus.sample()
    for case in sample.cases:
        sample.judge(case, by="<img>", verdict="wrong", correct="<img src=y>")
    either.open(corpus.report(title="<img>"))

    for form in (markup, "constructor", "<img>ب", "__proto__"):
        assert "occurrence" in either.look_up(form)
        assert either.run("document.images.length") == 0


def test_a_filter_finds_a_label_and_not_others_that_contain_it(audited, browser):
    browser.open(audited.report(suspects=False))

    def labels(typed):
        browser.type("#score-0 [aria-label='Filter the labels']", typed)
        return browser.texts("#score-0 table[data-noun=labels] tbody .tag")

    assert labels("NOUN") == labels("noun") == labels("nou") == ["NOUN"]
    assert sorted(labels("pro")) == ["PRON", "PROPN"]
    assert labels("oun") == []


def test_a_table_can_be_sorted_and_filtered_by_form(audited, browser):
    browser.open(audited.report(suspects=False), width=360)
    table = browser.page.locator("table.forms").first

    table.get_by_role("button", name="Form", exact=False).first.click()
    forms = table.locator("tbody th").all_inner_texts()
    assert len(forms) == 8 and forms == sorted(forms)
    browser.page.get_by_label("Filter the forms").first.fill("wound")
    assert table.locator("tbody th").all_inner_texts() == ["wound"]


def test_nothing_lies_off_a_phone_or_is_squeezed_to_a_few_letters(audited, either):
    either.open(audited.report(), width=360)
    either.run("document.querySelectorAll('details').forEach((fold) => { fold.open = true; })")
    either.look_up("leaves")

    either.wait_for(
        "[...document.querySelectorAll('.scroll')].every((frame) => frame.scrollWidth <= frame.clientWidth + 1)"
    )
    assert either.run("document.documentElement.scrollWidth") <= 360
    assert either.run("document.querySelectorAll('#entry .errors .line, #scores .errors .line').length") > 6
    assert min(either.run("[...document.querySelectorAll('.line')].map((line) => line.offsetWidth)")) > 200


def test_a_label_has_its_verdict_beside_it_at_any_width(audited, browser):
    report = audited.report(suspects=False)

    for width in (360, 760, 1200):
        browser.open(report, width=width)
        assert re.search("reliable|needs care|not settled", browser.text("#score-0 table[data-noun=labels] tbody tr"))
        assert browser.run("document.documentElement.scrollWidth") <= width


def test_a_link_opens_a_closed_section(audited, either):
    report = audited.report(suspects=False)
    either.open(report, anchor="#score-1")
    is_open = "[...document.querySelectorAll('details.score')].map((fold) => fold.open)"

    assert either.run(is_open) == [True, True, False]
    either.run("location.hash = 'score-2'")
    either.wait_for("document.getElementById('score-2').open")


def test_print_has_every_row_and_section_and_leaves_the_page_as_it_was(load, browser):
    tags = [f"T{number}" for number in range(36)]
    corpus = load(conllu(*(f"w/w/{tag}" for tag in tags)))
    for layer in ("lemma", "pos"):
        sample = corpus.sample(layer=layer, design="random")
        sample.judge_many(sample.check(case, "model", "right") for case in sample.cases)
    browser.open(corpus.report(suspects=False))
    state = """({labels: [...document.querySelectorAll('#score-0 table[data-noun=labels] tbody .tag')].map((tag) => tag.textContent),
        closed: document.querySelectorAll('details.score:not([open])').length})"""
    browser.type("#score-0 [aria-label='Filter the labels']", "T7")
    browser.run(f"addEventListener('beforeprint', () => {{ window.printed = {state}; }})")

    browser.page.pdf()

    printed = browser.run("printed")
    assert (sorted(printed["labels"]), printed["closed"]) == (sorted(tags), 0)
    assert browser.run(state) == {"labels": ["T7"], "closed": 1}


# The left edge of each Latin letter and digit of an element, in the order in which they are read.
_LEFT_EDGES = """(element) => {
  element.style.cssText = "white-space: nowrap; width: max-content";
  const [nodes, range, edges] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), new Range(), []];
  while (nodes.nextNode()) for (const { index } of nodes.currentNode.data.matchAll(/[\\w“”]/g)) {
    range.setStart(nodes.currentNode, index);
    range.setEnd(nodes.currentNode, index + 1);
    edges.push(range.getBoundingClientRect().left);
  }
  return edges;
}"""


def test_arabic_words_leave_the_english_of_a_reason_in_order(load, browser):
    usual = [f"IBM/IBM/PROPN قرأ/قرأ/VERB في/في/ADP بيت{'ا' * (n % 5)}/بيت/NOUN {n}/{n}/NUM" for n in range(300)]
    browser.open(load(conllu(*usual, usual[0].replace("ADP", "NOUN").replace("0", "300"))).report())

    assert re.match("Of the 301 uses of “في”, 300 have ADP", browser.text(".reason"))
    edges = browser.page.locator(".reason").first.evaluate(_LEFT_EDGES)
    assert edges == sorted(edges)
    assert browser.run("getComputedStyle(document.querySelector('#suspects .line')).direction") == "rtl"


def test_a_page_without_text_says_so_before_anything_else(audited, browser):
    for text in (True, False):
        browser.open(audited.report(text=text, suspects=False), width=360)
        assert ("none of the corpus’s text" in browser.text("header")) is not text


def test_suspects_are_not_charted_as_if_they_ranked_the_layers(audited, browser):
    browser.open(audited.report())

    assert "not which layer is worse" in browser.text("#suspects")
    assert browser.texts("#suspects svg") == []

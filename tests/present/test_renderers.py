"""One table in every format, and every result in a notebook. All verdicts here are model-labelled."""

import re
import shutil
from html import unescape
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from corpusqa.core.tables import Section, Table
from corpusqa.present.cells import BAR, COUNT, ESTIMATE, FORMS, LABEL, TEXT
from corpusqa.present.renderers.html import for_a_notebook
from corpusqa.present.renderers.latex import as_latex
from corpusqa.present.renderers.spreadsheet import as_rows
from corpusqa.present.renderers.terminal import as_lines
from corpusqa.present.results.catalogue import PRESENTERS
from corpusqa.stats.estimates import Estimate

TABLE = Table(
    [LABEL("Label"), COUNT("Tokens"), ESTIMATE("Recall")],
    [("名詞", 1200, Estimate(0.9, 0.6830, 0.9877, 20, 18)), ("X", 3, Estimate(0.5, 0.1, 0.9, 4, 2)), ("", 0, None)],
)


def test_one_table_has_the_same_figures_in_every_format():
    assert as_lines([TABLE]) == [
        "  Label   Tokens  Recall  95% interval   n",
        "  名詞     1,200   90.0%    68.3–98.8%  20",
        "  X            3   50.0%    10.0–90.0%   4*",
        "  (none)       0       –",
        "",
        "* Fewer than 10 cases: too few to rely on.",
    ]
    assert as_rows(TABLE) == [
        ["label", "tokens", "recall", "recall_low", "recall_high", "recall_n", "recall_too_few"],
        ["名詞", 1200, 0.9, 0.6830, 0.9877, 20, False],
        ["X", 3, 0.5, 0.1, 0.9, 4, True],
        ["", 0, None, None, None, None, None],
    ]
    assert r"名詞 & 1,200 & 90.0\% & 68.3--98.8\% & 20 \\" in as_latex(TABLE)
    assert "<b>50.0%*</b><small>10.0–90.0% · 4\u00a0judged</small>" in for_a_notebook([TABLE])


def test_rows_that_are_left_off_are_counted():
    table = Table([COUNT("n"), BAR()], [(number, (0, 1)) for number in range(5)], shown=2)

    assert as_lines([table]) == ["  n", "  0", "  1", "  … and 3 more in the report"]
    assert "the first 2 of 5" in for_a_notebook([table])


def test_corpus_text_is_dropped_by_the_type_of_its_column():
    classes = Table([LABEL("Class"), FORMS("Such as")], [("NOUN/VERB", ["zqa"])])
    forms = Table([TEXT("Form"), COUNT("Tokens")], [("zqb", 7)])

    bare = Section("Ambiguity", [classes, Section("Forms", [forms])]).without_text()

    assert as_lines([bare]) == ["Ambiguity", "", "  Class", "  NOUN/VERB", "", "Forms"]


@given(st.text("<>&\"'/ab{%", min_size=1))
def test_no_text_becomes_markup(text):
    def shown(text):
        table = Table([LABEL(text), TEXT(text), FORMS(text)], [(text, text, [text])], title=text, explanation=text)
        return for_a_notebook([Section(text, [text, table])]).replace("<wbr>", "")

    assert re.findall("<[^>]*>", shown(text)) == re.findall("<[^>]*>", shown("a"))
    assert f"<p>{text}</p>" in unescape(shown(text))


def test_every_result_shows_in_a_notebook(audit, samples):
    shutil.copy(samples / "corpus.gold.xml", "gold.xml")
    corpus, treebank = audit.load(samples / "corpus.xml", name="<img>"), audit.load(samples / "treebank.mrg")
    sample = corpus.sample(n=20, name="<img>")
    for judge in ("ana", "<img>"):
        sample.judge_many(sample.check(case, judge, "wrong", "X") for case in sample.cases)
    training = treebank.train("grammar", model="pcfg")
    parsing = audit.parse("grammar", sentences=["The <img> hunts ."], chart="1")
    comparison = audit.compare("gold.xml", ("<img>", corpus))
    gold, suspects = audit.load("gold.xml"), corpus.suspects(layer="pos", top=3)
    codes = [group["code"] for group in suspects.to_dict()["groups"]]
    by_program = corpus.sample(n=20, layer="lemma")
    by_program.judge_many(by_program.check(case, "<img> 2", "right") for case in by_program.cases)
    audit.team.declare_program("<img> 2")
    results = [
        corpus.sample(n=5, unit="sentence", name="<img> 2").score(gold=gold),
        corpus.sample(n=20, against=gold, name="<img> 3").score(gold=gold),
        corpus.sample(n=50, where='[pos="NOUN"]', split="genre", name="<img> 4").score(gold=gold),
        *(
            by_program.score(),
            corpus.judge_groups(suspects, "<img>", dismiss=codes[0]),
            corpus.make_rules(suspects, codes, "rules.toml"),
        ),
        *(audit, audit.team, sample, sample.progress(), sample.agreement(), sample.score(), sample.needed(0.1)),
        *(corpus.profile(), corpus.report(suspects=False), corpus.find("[]"), corpus.suspects(top=3), corpus.check()),
        *(corpus.contexts(), corpus.thesaurus(), corpus.thesaurus().against(audit.load("gold.xml"))),
        *(corpus.export("out.conllu"), corpus.corrections(), sample.export_sheet("sheet.csv", by="bo")),
        *(audit.import_judgements("sheet.csv"), sample.carry_over("gold.xml", corrected=False)),
        *(comparison, comparison.systems[0], training, parsing, parsing.chart, treebank.experiment(model="pcfg")),
        *(corpus.fix('"the"', "lemma=<img>", "fixed.xml", by="<img>", note="<img>"), corpus.edits.overview()),
        *(audit.backup(Path("copy")), audit.tidy()),
    ]

    shown = {type(result).__name__.replace("LayerScore", "Score"): result._repr_html_() for result in results}

    assert shown.keys() == PRESENTERS.keys()
    assert all("<p>" in html or "<table" in html for html in shown.values())
    assert not any("<img" in html for html in shown.values())
    assert "&lt;img&gt;" in shown["Score"] and "Accuracy: 0%" in shown["Score"]

"""Whole sentences in a sheet, which has a row for each word."""

import csv
import random
import shlex
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

import corpusqa
from corpusqa import CorpusqaError

TEXT = """\
1	Dogs	dog	NOUN	_	Number=Plur	2	nsubj	_	_
2	chase	chase	VERB	_	Mood=Ind|Tense=Pres	0	root	_	_
3	łosie	łoś	NOUN	_	Number=Plur	2	obj	_	_
4	?	?	PUNCT	_	_	2	punct	_	_

1	=1+1	=1+1	NUM	_	_	0	root	_	_
2	007	007	NUM	_	_	1	flat	_	_
3	'TRUE	'TRUE	X	_	_	1	flat	_	_

"""


class Sheet:
    """A CSV file, in which the word 0 is the row of a sentence's text."""

    def __init__(self, sample, **options):
        self.sample = sample
        Path("sheet.csv").unlink(missing_ok=True)
        sample.export_sheet("sheet.csv", by="Ana", **options)
        with open("sheet.csv", encoding="utf-8-sig", newline="") as file:
            self.rows = list(csv.DictReader(file))
        self.cases = sorted(sample.cases, key=lambda case: case.position)

    def row(self, sentence, word):
        wanted = self.cases[sentence - 1].id, str(word or "")
        return next(row for row in self.rows if (row["id"], row["number"]) == wanted)

    def imported(self, **options):
        with open("sheet.csv", "w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(self.rows[0]))
            writer.writeheader()
            writer.writerows(self.rows)
        return self.sample.audit.import_judgements("sheet.csv", **options)


def said(sample):
    """By the place of each sentence in the corpus."""
    found = {sample.case(own.case).position: own for own in sample.judgements()}
    return [
        (own.verdict, sample.kind.written(sample.case(own.case), own.accepted), own.note)
        for _, own in sorted(found.items())
    ]


@pytest.fixture
def sample(load):
    return load(TEXT, "a.conllu").sample(unit="sentence")


def test_what_is_typed_over_is_the_correction(sample):
    sheet = Sheet(sample)
    sheet.row(1, 0).update(verdict="Checked")
    sheet.row(1, 1).update(pos="propn", morph="", note="a band")
    sheet.row(1, 3).update(head="1 (chase)", function="?", boundary="Token")
    sheet.row(1, 4).update(lemma="??")
    sheet.row(2, 3).update(verdict="ok")
    random.Random(1).shuffle(sheet.rows)

    sheet.imported()

    assert said(sample) == [
        ("wrong", "1 morph=_ pos=PROPN; 3 head=1 function? token; 4 lemma?", "Word 1: a band"),
        ("right", "", ""),
    ]
    assert Sheet(sample).imported().merged.unchanged == 2


def test_a_sentence_without_a_verdict_is_not_judged(sample):
    assert (Sheet(sample).imported().blank, sample.judgements()) == (2, [])


@pytest.mark.parametrize(
    ("word", "cells", "message"),
    [
        (3, {"pos": "NOUNN"}, "{line}: 'NOUNN' is a tag neither"),
        (3, {"head": "9"}, "{line}: '9' is not a head"),
        (3, {"lemma": ""}, "{line}: The lemma of 'łosie' is left empty"),
        (3, {"lemma": "?o?"}, "{line}: '.o.' looks like a garbled 'łoś'"),
        (3, {"word": "Dogs"}, "{line}: word 3 of this sentence is 'łosie'"),
        (3, {"boundary": "x"}, "{line}: 'x' is not a boundary"),
        (3, {"number": "7"}, "{line} is not a word of the sentence"),
        (3, {"number": "2"}, "{line} differ on one word"),
        (3, {"id": ""}, "lacks the row of word 3"),
        (3, {"verdict": "doubtful"}, "more than one verdict"),
        (2, {"head": "3"}, "cycle: words 2, 3"),
        (0, {"verdict": "wrong"}, "nothing in it is corrected"),
    ],
)
def test_a_bad_cell_is_named_and_nothing_is_imported(sample, word, cells, message):
    sheet = Sheet(sample)
    for sentence in (1, 2):
        sheet.row(sentence, 0).update(verdict="checked")
    row = sheet.row(1, word)
    row.update(cells)

    with pytest.raises(CorpusqaError, match=message.format(line=f"sheet.csv:{sheet.rows.index(row) + 2}")):
        sheet.imported()

    assert not sample.judgements()


def test_a_half_done_sentence_is_not_taken_for_a_checked_one(sample):
    sheet = Sheet(sample)
    sheet.row(1, 1).update(pos="PROPN")
    with pytest.raises(CorpusqaError, match="a correction but no verdict"):
        sheet.imported()
    with pytest.raises(CorpusqaError, match="never overwritten"):
        sample.export_sheet("sheet.csv", force=True)

    sheet.imported(empty="right")

    assert said(sample) == [("wrong", "1 pos=PROPN", ""), ("right", "", "")]


def test_a_column_that_is_gone_does_not_pass_for_right(sample):
    sheet = Sheet(sample)
    sheet.row(1, 0).update(verdict="checked")
    for row in sheet.rows:
        del row["function"]

    with pytest.raises(CorpusqaError, match="no column is headed 'function'"):
        sheet.imported()


def test_two_peoples_sheets_may_be_pasted_together(sample):
    ana, bo = Sheet(sample), Sheet(sample)
    ana.row(1, 0).update(verdict="checked")
    for sentence in (1, 2):
        bo.row(sentence, 0).update(verdict="checked", judge="Bo")
    bo.row(1, 2).update(pos="AUX")
    ana.rows += bo.rows

    ana.imported()

    assert sorted((own.by, own.verdict) for own in sample.judgements()) == [
        ("Ana", "right"),
        ("Bo", "right"),
        ("Bo", "wrong"),
    ]


def test_a_blind_sheet_has_no_value_of_the_corpus_and_needs_them_all(load):
    sample = load(TEXT, "a.conllu").sample(unit="sentence", layer="pos")
    sheet = Sheet(sample, blind=True)
    assert "NUM" not in Path("sheet.csv").read_text(encoding="utf-8")
    sheet.row(2, 1)["your pos"], sheet.row(2, 2)["your pos"] = "NUM", "PROPN"
    with pytest.raises(CorpusqaError, match="lacks the pos of word 3"):
        sheet.imported()
    sheet.row(2, 3)["your pos"] = "X"

    sheet.imported()

    assert (said(sample), sample.judgements()[0].blind) == ([("wrong", "2 pos=PROPN", "")], True)


def test_a_further_column_may_have_the_name_of_one_of_ours(load):
    text = "# global.columns = ID FORM UPOS NOTE\n1\tDogs\tNOUN\tloud\n2\tbark\tVERB\tsoft\n\n"
    sample = load(text, "a.conllup").sample(unit="sentence", layer="pos,note")
    sheet = Sheet(sample)
    sheet.row(1, 2).update({"column note": "loud", "verdict": "checked", "note": "heard"})

    sheet.imported()

    assert said(sample) == [("wrong", "2 note=loud", "Word 2: heard")]


def test_a_workbook_takes_a_head_as_a_number(sample):
    sample.export_sheet("sheet.xlsx", by="Ana")
    book = load_workbook("sheet.xlsx")
    header, *rows = book["Cases"].rows
    for row in rows:
        cells = {heading.value: cell for heading, cell in zip(header, row, strict=True)}
        if cells["number"].value is None:
            cells["verdict"].value = "checked"
        elif cells["word"].value == "łosie":
            cells["head"].value = 1
    book.save("sheet.xlsx")

    sample.audit.import_judgements("sheet.xlsx")

    assert said(sample) == [("wrong", "3 head=1", ""), ("right", "", "")]


VALUES = st.text("aé =+-'\"1.,;()?_", min_size=1, max_size=5).map(str.strip).filter(bool)


@settings(max_examples=12)
@given(st.lists(st.tuples(VALUES, VALUES), min_size=1, max_size=8), st.sampled_from([".csv", ".tsv", ".xlsx"]))
def test_an_untouched_sheet_corrects_nothing(words, suffix):
    lines = [
        f"{number}\t{form}\t{lemma}\tX\t_\t_\t{number - 1}\tdep\t_\t_\n"
        for number, (form, lemma) in enumerate(words, start=1)
    ]
    with tempfile.TemporaryDirectory() as folder:
        corpus, sheet = Path(folder, "a.conllu"), Path(folder, f"sheet{suffix}")
        corpus.write_text("".join(lines) + "\n", encoding="utf-8")
        sample = (
            corpusqa.open(Path(folder, "audit"))
            .load(corpus, columns="id,form,lemma,pos,tag,morph,head,function,_,_")
            .sample(unit="sentence")
        )
        sample.export_sheet(sheet, by="Ana")

        sample.audit.import_judgements(sheet, empty="right")

        assert said(sample) == [("right", "", "")]


def test_a_colleague_is_told_how_to_draw_the_same_sentences(sample, cli):
    sample.judge(1, "Ana", "wrong", "1 pos=PROPN; 2 token")
    sample.audit.export_judgements("all.jsonl")
    colleague = corpusqa.open("colleague")
    colleague.load("a.conllu").sample(n=1)
    with pytest.raises(CorpusqaError) as refusal:
        colleague.import_judgements("all.jsonl")

    cli(*shlex.split(refusal.value.hint.partition(": corpusqa ")[2]), "--audit", "colleague")
    colleague.import_judgements("all.jsonl")

    assert said(colleague.sample()) == [("wrong", "1 pos=PROPN; 2 token", "")]

"""Edits are kept, undone, held against each other and followed. All of them here are model-labelled."""

import csv
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import corpusqa
from corpusqa import CorpusqaError
from corpusqa.exchange.edits.edit import NewEdit
from tests.corpora import conllu

FIRST = "we/we/PRON/Case=Nom|Number=Plur saw/see/VERB her/her/PRON duck/duck/NOUN/Number=Sing"
SECOND = "verão/verão/NOUN é/ser/AUX bom/bom/ADJ"
TEXT = conllu(FIRST, SECOND)


@pytest.fixture
def corpus(load):
    return load(TEXT, "corpus.conllu")


def listed(corpus):
    return [(item.place.form, item.layer, *item.accepted, item.obstacle) for item in corpus.corrections().items]


def judge(corpus, position, layer, value, by="ana", **said):
    sample = corpus.sample(n=corpus.words, layer=layer)
    sample.judge(next(case for case in sample.cases if case.position == position), by, "wrong", value, **said)
    return sample


def test_edits_and_judgements_are_written_together_and_listed_with_their_notes(corpus):
    judge(corpus, 3, "pos", "VERB", note="she ducks")
    corpus.edits.add([(2, "upos", "det"), (2, "head", 4), (0, "Number", "Sing")], by="Bo", note="possessive")

    corpus.corrections().apply("fixed.conllu")
    corpus.corrections().write_list("list.csv")

    wanted = TEXT.replace("duck\tNOUN", "duck\tVERB").replace("her\tPRON\t_\t_\t1", "her\tDET\t_\t_\t4")
    assert Path("fixed.conllu").read_text(encoding="utf-8") == wanted.replace("Number=Plur", "Number=Sing")
    rows = csv.DictReader(Path("list.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [[row[name] for name in ("line", "layer", "offered", "accepted", "by", "note")] for row in rows] == [
        ["2", "morph.Number", "Plur", "Sing", "Bo", "possessive"],
        ["4", "head", "1", "4", "Bo", "possessive"],
        ["4", "pos", "PRON", "DET", "Bo", "possessive"],
        ["5", "pos", "NOUN", "VERB", "ana", "she ducks"],
    ]


def test_edits_change_no_estimate(corpus):
    sample = judge(corpus, 3, "pos", "VERB")
    sample.judge(next(case for case in sample.cases if case.position == 2), "ana", "right")
    before = sample.score().to_dict()

    corpus.edits.add([(2, "pos", "DET"), (3, "pos", "ADJ")], by="ana")

    assert sample.score().to_dict() == before


def test_a_request_that_is_sent_twice_is_stored_once(corpus):
    for lemma in ("x", "y"):
        for _ in range(2):
            corpus.edits.add([(0, "lemma", lemma)], by="ana", key=lemma)
    undone = [corpus.edits.undo(by="ANA", key="back").number for _ in range(2)]

    assert undone == [2, 2]
    assert [(batch.number, batch.undone) for batch in corpus.edits.history()] == [(1, False), (2, True)]
    assert listed(corpus) == [("we", "lemma", "x", "")]


def test_nobody_undoes_anothers_edit_without_naming_it(corpus):
    assert corpus.edits.undo(by="bo") is None
    corpus.edits.add([(0, "lemma", "I")], by="ana")

    assert corpus.edits.undo(by="bo") is None
    assert corpus.edits.undo(1, by="bo").by == "ana"
    assert listed(corpus) == []
    with pytest.raises(CorpusqaError, match="no edit 7"):
        corpus.edits.undo(7, by="bo")


@pytest.mark.parametrize("statement", ["DELETE FROM edit", "UPDATE edit SET new = ''", "UPDATE edit_batch SET why = 1"])
def test_stored_edits_cannot_be_changed(corpus, statement):
    corpus.edits.add([(0, "lemma", "I")], by="ana")

    with closing(corpus.audit.judgements_file.connect()) as db, pytest.raises(sqlite3.Error, match="append-only"):
        db.execute(statement)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ((7, "pos", "NOUN"), "no word at the position 7"),
        ((0, "pos", "NUON"), "a tag neither of the corpus"),
        ((0, "pos", "NOUN or VERB"), "not one value"),
        ((0, "head", 5), "not a head"),
        ((0, "head", 1), "not a head"),
        ((0, "colour", "red"), "colour"),
        ((0, "objects", "object 2"), "word by word"),
    ],
)
def test_one_bad_edit_stops_its_whole_batch(corpus, edit, message):
    with pytest.raises(CorpusqaError, match=message):
        corpus.edits.add([(1, "lemma", "saw"), edit], by="ana")

    assert corpus.edits.history() == []


def test_a_conflict_stays_until_somebody_has_seen_both_sides(corpus):
    judge(corpus, 2, "pos", "DET")
    corpus.edits.add([(2, "pos", "ADJ")], by="bo")
    conflict = listed(corpus)
    corpus.edits.add([NewEdit(2, "pos", "ADJ", replaces=["DET", "ADJ"])], by="chief")

    [(*_, obstacle)] = conflict
    assert obstacle.startswith("the edits conflict: DET by ana (case ") and obstacle.endswith("ADJ by bo (edit 1)")
    assert listed(corpus) == [("her", "pos", "ADJ", "")]


def test_a_stale_page_does_not_overwrite_its_own_authors_edit(corpus):
    for tag in ("DET", "ADJ"):
        corpus.edits.add([NewEdit(2, "pos", tag, replaces=[])], by="ana")

    assert "conflict" in listed(corpus)[0][-1]


def test_an_annotator_can_be_shown_only_her_own_edits(corpus):
    judge(corpus, 3, "pos", "VERB")
    corpus.edits.add([(2, "pos", "DET"), (4, "pos", "VERB")], by="ana")
    corpus.edits.add([(2, "pos", "ADJ")], by="bo")

    everything, own = corpus.edits.sentence(1), corpus.edits.sentence(1, by="Ana")

    assert [(cell.place.word, cell.accepted) for cell in everything.cells] == [(3, ("DET", "ADJ")), (4, ("VERB",))]
    assert [(cell.place.word, cell.accepted, cell.obstacle) for cell in own.cells] == [(3, ("DET",), "")]


def test_marks_are_listed_until_a_value_is_given(corpus):
    corpus.edits.add([(0, "lemma", None), (1, "lemma", None), (3, "token boundary", None)], by="ana")
    corpus.edits.add([(1, "lemma", "saw")], by="bo")

    assert listed(corpus) == [
        ("we", "lemma", "it was marked as doubtful"),
        ("saw", "lemma", "saw", ""),
        ("duck", "token boundary", "it was marked as wrong"),
    ]


def test_a_feature_and_the_whole_morphology_combine_or_conflict(corpus):
    corpus.edits.add([(0, "morph", "Case=Acc|Number=Plur"), (3, "morph", "Number=Dual")], by="ana")
    corpus.edits.add([(0, "Number", "Sing"), (3, "Number", "Plur")], by="bo")

    result = corpus.corrections().apply("fixed.conllu")

    assert Path("fixed.conllu").read_text(encoding="utf-8") == TEXT.replace("Nom|Number=Plur", "Acc|Number=Sing")
    assert [(item.place.form, item.layer) for item in result.left_out] == [("duck", "morph"), ("duck", "morph.Number")]


def test_editing_the_morphology_back_takes_back_a_feature(corpus):
    corpus.edits.add([(3, "Number", "Plur")], by="rule")
    corpus.edits.add([NewEdit(3, "morph", "Number=Sing", replaces=["Number=Plur"])], by="ana")

    assert listed(corpus) == []


@settings(max_examples=15)
@given(st.lists(st.tuples(st.integers(0, 2), st.sampled_from(["x", "y", "we", None])), min_size=1, max_size=8))
def test_one_persons_edits_and_undoings_behave_like_a_stack(corpus, steps):
    while corpus.edits.undo(by="ana"):
        pass
    stack = []
    for position, lemma in steps:
        if lemma is None:
            corpus.edits.undo(by="ana")
            stack = stack[:-1]
        else:
            corpus.edits.add([(position, "lemma", lemma)], by="ana")
            stack.append((position, lemma))

    assert {cell.position: cell.accepted[0] for cell in corpus.edits.sentence(0).cells} == dict(stack)


def test_edits_follow_the_corpus_to_its_next_version(corpus, load):
    judge(corpus, 1, "lemma", "saw")
    corpus.edits.add([(2, "head", 4), (3, "pos", "VERB"), (0, "pos", "DET"), (4, "lemma", "ver")], by="bo")
    by_hand = FIRST.replace("duck/NOUN", "duck/VERB").replace("we/PRON", "we/X")
    # The first sentence has moved, and the second is gone.
    new = load(conllu("new/new/ADJ", by_hand), "corpus.conllu")

    result = new.corrections()

    assert [(item.position, item.layer, *item.accepted, item.obstacle) for item in result.items] == [
        (1, "pos", "DET", "it was PRON when it was edited, and has changed since"),
        (2, "lemma", "saw", ""),
        (3, "head", "4", ""),
    ]
    assert [item.place.form for item in result.lost] == ["verão"]
    assert listed(corpus)[0] == ("we", "pos", "DET", "")


def test_a_head_is_renumbered_when_a_word_before_it_is_divided(corpus, load):
    corpus.edits.add([(2, "head", 4)], by="ana")

    new = load(conllu(FIRST.replace("saw/see/VERB", "sa/see/VERB w/w/X")), "corpus.conllu")

    assert listed(new) == [("her", "head", "5", "")]


def test_an_edit_of_a_value_that_an_earlier_edit_gave_is_no_conflict(corpus, load):
    corpus.edits.add([(2, "pos", "DET")], by="ana")
    second = load(TEXT.replace("her\tPRON", "her\tDET"), "corpus.conllu")
    second.edits.add([(2, "pos", "ADJ")], by="bo")

    assert listed(second) == [("her", "pos", "ADJ", "")]
    assert listed(load(TEXT.replace("her\tPRON", "her\tADJ"), "corpus.conllu")) == []
    assert listed(corpus) == [("her", "pos", "DET", "")]


def test_renamings_tidying_and_backups_cover_edits(corpus, load, cli):
    corpus.edits.add([(2, "pos", "DET")], by="ana")
    load(conllu(SECOND, FIRST), "corpus.conllu")
    corpus.audit.team.rename("ana", "Ana Lima")

    assert cli("tidy", "--json").json["removed"] == []
    assert cli("backup", "-o", "copy", "--json").json["edits"] == 1
    shutil.rmtree("corpusqa-audit")
    [item] = corpusqa.open("copy").load("corpus.conllu").corrections().ready
    assert (item.position, item.to_dict()["by"]) == (5, "Ana Lima")


def test_a_review_writes_its_edits_again_into_an_older_copy_of_the_audit(corpus):
    sample, path = judge(corpus, 3, "pos", "VERB"), corpus.audit.judgements_file.path
    older = path.read_bytes()

    with sample.kept_safe(warn=pytest.fail):
        for lemma in ("x", "y"):
            corpus.edits.add([(0, "lemma", lemma)], by="bo")
        corpus.edits.undo(by="bo")
        Path("older").write_bytes(older)
        with corpus.audit.judgements.turn:
            Path("older").replace(path)

    assert [(batch.by, batch.undone) for batch in corpus.edits.history()] == [("bo", False), ("bo", True)]


def test_a_value_given_to_a_word_that_had_none_is_a_correction(load):
    corpus = load(conllu("cats/cat/NOUN sleep/sleep/VERB ./_/PUNCT"))
    corpus.sample(unit="sentence", n=1).judge(1, "a", "wrong", {3: {"lemma": "."}})

    assert [(item.place.word, item.layer, item.accepted) for item in corpus.corrections().ready] == [
        (3, "lemma", (".",))
    ]

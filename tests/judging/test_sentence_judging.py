"""Drawing whole sentences, and what a judge can say of one."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import corpusqa
from corpusqa import CorpusqaError
from corpusqa.judging.grid import Grid, changed_cells
from corpusqa.judging.kinds.sentence_topic import stretch_starts
from corpusqa.judging.kinds.vocabulary import DoubtfulValueError

DOGS = """\
1	Dogs	dog	NOUN	_	Number=Plur	2	nsubj	_	_
2	chase	chase	VERB	_	Mood=Ind|Tense=Pres	0	root	_	_
3	cats	cat	NOUN	_	Number=Plur	2	obj	_	_
4	;	;	PUNCT	_	_	2	punct	_	_

"""


def flat(words: int) -> str:
    """One sentence, whose words all depend on the first."""
    rows = (
        f"{n}\tw{n}\tw\tNOUN\t_\t_\t{int(n > 1)}\t{'dep' if n > 1 else 'root'}\t_\t_\n" for n in range(1, words + 1)
    )
    return "".join(rows) + "\n"


@pytest.fixture
def dogs(load):
    return load(DOGS, "dogs.conllu").sample(unit="sentence")


def changes(sample, by="A"):
    [judgement] = sample.judgements(by)
    return judgement.verdict, list(changed_cells(sample.case(1).offered, judgement.accepted))


def said_of_words(sample):
    return {
        (found.case.word, kind.layer): found.outcome
        for kind, found in sample.word_outcomes()
        if found.outcome != "right"
    }


def test_a_case_has_every_layer_of_every_word(dogs):
    [case] = corpusqa.open().sample().cases

    assert (dogs.name, dogs.kind.layers) == ("sentences-1", ("lemma", "pos", "morph", "head", "function"))
    assert Grid.of(case.offered).values[2, "morph"] == ("Mood=Ind|Tense=Pres",)
    assert [(word.form, word.position, word.line, word.offered) for word in dogs.kind.word_cases(case)["head"]] == [
        ("Dogs", 0, 1, ("2",)),
        ("chase", 1, 2, ("0",)),
        ("cats", 2, 3, ("2",)),
        (";", 3, 4, ("2",)),
    ]


@pytest.mark.parametrize(
    ("typed", "cells"),
    [
        ("1 pos=propn; 3 head=1 deprel=nmod;", ["1 pos=PROPN", "3 function=nmod", "3 head=1"]),
        ("1 pos=PROPN, 3 lemma=Cat", ["1 pos=PROPN", "3 lemma=Cat"]),
        ("2 tense=past Mood=_ Person=3", ["2 morph=Person=3|Tense=Past"]),
        ("2 morph=Tense=Past|Mood=Sub", ["2 morph=Mood=Sub|Tense=Past"]),
        ("1 pos=PROPN or ADJ", ["1 pos=PROPN", "1 pos=ADJ"]),
        (
            "1 lemma=hot dog token; 2 pos? head=?; 4 sentence",
            ["1 lemma=hot dog", "1 sentence", "1 token", "2 head?", "2 pos?"],
        ),
        (["1 lemma=a; 2 pos=X", "4 lemma=;"], ["1 lemma=a; 2 pos=X"]),
        ({3: {"head": 1, "token": True, "pos": ["X", "ADJ"]}}, ["3 head=1", "3 pos=X", "3 pos=ADJ", "3 token"]),
    ],
)
def test_corrections_are_read_as_people_write_them(dogs, typed, cells):
    dogs.judge(1, "A", "right", typed)

    assert changes(dogs) == ("wrong", cells)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (None, "nothing in it is corrected"),
        ("NOUN", "does not begin with a word's number"),
        ("3 NOUN", "'3 NOUN' cannot be read"),
        ("5 pos=X", "from 1 to 4"),
        ("3 head=3", "'3' is not a head"),
        ("3 lemma=", "left empty"),
        ("3 pos=NOUNN", "a tag neither of the corpus"),
        ("3 head=0", "several roots: words 2, 3"),
        ("2 head=3", "cycle: words 2, 3"),
    ],
)
def test_a_slip_is_refused_and_nothing_is_stored(dogs, typed, message):
    with pytest.raises(CorpusqaError, match=message):
        dogs.judge(1, "A", "wrong", typed)

    assert not dogs.judgements()


def test_a_second_root_can_be_meant(dogs):
    with pytest.raises(DoubtfulValueError):
        dogs.judge(1, "A", "wrong", "3 head=0")
    dogs.judge(1, "A", "wrong", "3 head=0", new_labels=True)

    assert said_of_words(dogs) == {(3, "head"): "wrong"}


def test_a_blind_judge_gives_every_value(load):
    sample = load(DOGS, "dogs.conllu").sample(unit="sentence", layer="pos")
    with pytest.raises(CorpusqaError, match="lacks the pos of word 2, pos of word 4"):
        sample.judge(1, "A", "right", "1 pos=NOUN; 3 pos=NOUN", blind=True)

    sample.judge(1, "A", "right", "1 pos=NOUN; 2 pos=NOUN; 3 pos?; 4 token", blind=True)

    assert changes(sample) == ("wrong", ["2 pos=NOUN", "3 pos?", "4 pos?", "4 token"])


def test_only_the_cells_that_judges_differ_on_wait_for_adjudication(dogs):
    dogs.judge(1, "A", "wrong", "1 pos=PROPN; 3 function=iobj")
    dogs.judge(1, "B", "wrong", "1 pos=PROPN; 2 lemma?")

    assert said_of_words(dogs) == {(1, "pos"): "wrong", (2, "lemma"): "doubtful", (3, "function"): "doubtful"}
    assert [(kind.layer, case.form) for kind, case in dogs.disputed_words()] == [("function", "cats")]

    dogs.adjudicate(1, "C", "wrong", "3 function=iobj")

    assert said_of_words(dogs) == {(3, "function"): "wrong"}
    assert not dogs.disagreements()


def test_an_overlong_sentence_is_judged_in_stretches(load):
    sample = load(flat(100) + flat(120), "long.conllu").sample(unit="sentence", n=2)
    stretches = {(case.position, case.word, len(case.words)): case for case in sample.cases}

    assert sorted(stretches) == [(0, 1, 100), (100, 1, 40), (140, 41, 40), (180, 81, 40)]
    sample.judge(stretches[140, 41, 40], "A", "wrong", "41 head=120")
    with pytest.raises(CorpusqaError, match="from 41 to 80"):
        sample.judge(stretches[140, 41, 40], "A", "wrong", "40 head=120")
    assert [found.case.position for _, found in sample.word_outcomes() if found.outcome == "wrong"] == [140]


@given(st.lists(st.integers(1, 400), min_size=1, max_size=8))
def test_stretches_divide_the_text_and_keep_to_their_sentences(lengths):
    starts, ends = stretch_starts(np.array(lengths)).tolist(), np.cumsum([0, *lengths]).tolist()

    for first, end in pairwise(ends):
        sizes = np.diff(starts[starts.index(first) : starts.index(end) + 1])
        assert len(sizes) == 1 if end - first <= 100 else 33 <= sizes.min() <= sizes.max() <= 50


@given(st.dictionaries(st.tuples(st.integers(1, 9), st.sampled_from(["pos", "lemma"])), st.text(min_size=1)))
def test_any_value_survives_being_stored(values):
    grid = Grid({place: (value,) for place, value in values.items()}, doubts={(10, "pos")}, marks={(3, "token")})

    assert Grid.of(grid.cells()) == grid


def test_a_top_up_gives_the_sentences_of_a_larger_draw(load):
    corpus = load("".join(map(flat, range(1, 41))), "many.conllu")

    grown = corpus.sample(unit="sentence", n=5, seed=3).top_up(10)

    at_once = corpus.sample(unit="sentence", n=15, seed=3)
    assert {case.id for case in grown.cases} == {case.id for case in at_once.cases}


@pytest.mark.parametrize("options", [{"form": "cats"}, {"label": "NOUN"}, {"design": "types"}, {"layer": "objects"}])
def test_options_that_pick_words_are_refused(load, options):
    with pytest.raises(CorpusqaError, match="--unit sentence"):
        load(DOGS, "dogs.conllu").sample(unit="sentence", **options)

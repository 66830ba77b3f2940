"""Judging whole sentences in the terminal."""

import pytest

from tests.judging.test_sentence_judging import DOGS


@pytest.fixture
def sample(load):
    return load(DOGS, "dogs.conllu").sample(unit="sentence")


def review(cli, *lines, options=("--by", "A")):
    return cli("review", "--terminal", *options, stdin="\n".join(lines) + "\n").out


def written(sample, judgements):
    return [(said.verdict, sample.kind.written(sample.case(1), said.accepted)) for said in judgements]


def test_a_right_sentence_takes_one_key(cli, sample):
    shown = review(cli, "r")

    assert ["3", "cats", "cat", "NOUN", "Number=Plur", "2", "(chase)", "obj"] in map(str.split, shown.splitlines())
    assert written(sample, sample.judgements()) == [("right", "")]


def test_corrections_add_up_and_a_later_one_replaces_an_earlier(cli, sample):
    shown = review(cli, "w", "1 pos=ADJ; 2 Tense=Past", "9 pos=X", "1 pos=PROPN; 2 Mood=Sub; 4 token", "")

    assert "Not changed: Word 9 is not among those" in shown
    assert "*PROPN" in shown
    assert written(sample, sample.judgements()) == [("wrong", "1 pos=PROPN; 2 morph=Mood=Sub|Tense=Past; 4 token")]


def test_each_slip_is_asked_about(cli, sample):
    shown = review(cli, "w", "1 pos=NOUNN; 3 head=0", "", "y", "n", "3 head=1", "", "y")

    assert (shown.count("'NOUNN' is a tag neither"), shown.count("several roots")) == (2, 1)
    assert written(sample, sample.judgements()) == [("wrong", "1 pos=NOUNN; 3 head=1")]


def test_corrections_can_be_dropped(cli, sample):
    review(cli, "w", "1 pos=ADJ", "x", "w", "", "q")

    assert not sample.judgements()


def test_an_adjudicator_can_take_over_one_judges_sentence(cli, sample):
    sample.judge(1, "A", "right")
    sample.judge(1, "B", "wrong", "3 function=iobj; 1 lemma?")

    shown = review(cli, "2", options=("--adjudicate", "--by", "C"))

    assert "[2] B: wrong: 1 lemma?; 3 function=iobj" in shown
    assert written(sample, sample.adjudications()) == [("wrong", "1 lemma?; 3 function=iobj")]

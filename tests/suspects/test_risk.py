import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpusqa import CorpusqaError
from corpusqa.suspects.model import risk
from corpusqa.suspects.model.design import FLOOR, stratified
from tests.toy_treebank import plant, text, treebank


def test_a_wrong_word_is_the_riskiest_and_probably_deserves_its_usual_label(load):
    sentences = treebank(900)
    plant(sentences, 3, 1, "pos", "VERB")
    corpus = load(text(sentences), "a.conllu")
    positions = np.arange(200)[::-1]

    risks = corpus.risks(positions)

    at = risks.wrong("pos").argmax()
    labels, shares = risks.deserved("pos")
    assert positions[at] == len(sentences[0]) + len(sentences[1])
    assert shares[at, labels.index("DET")] > 0.5 and shares.sum(axis=1) == pytest.approx(1, abs=0.01)
    assert "Number=Plur" in risks.deserved("morph").labels and not risks.covers("misc")


@pytest.mark.parametrize("layers", [["pos"], ["pos", "function", "morph", "head"]])
def test_the_word_that_lost_the_label_of_a_querys_hits_is_its_likeliest_miss(load, layers):
    sentences = treebank(900)
    plant(sentences, 3, 1, "pos", "VERB")
    plant(sentences, 5, 2, "pos", "VERB")  # As wrong, but no determiner.
    corpus = load(text(sentences), "a.conllu")
    is_hit = np.array(corpus.file.layer("pos").tolist()) == "DET"
    net = np.flatnonzero(~is_hit)

    chances = corpus.risks(net).missed(np.flatnonzero(is_hit), layers)

    assert net[chances.argmax()] == len(sentences[0]) + len(sentences[1])
    assert np.sort(chances)[-2] < chances.max() / 3


def test_a_risk_depends_neither_on_the_other_words_asked_about_nor_on_the_pieces(load, monkeypatch):
    corpus = load(text(treebank(900)), "a.conllu")
    every, some = corpus.risks(np.arange(corpus.words)).wrong("head"), np.array([4000, 7, 7, 1234, 8, 2500])
    monkeypatch.setattr(risk, "WORDS_AT_ONCE", 5)

    assert corpus.risks(some).wrong("head") == pytest.approx(every[some])
    assert len(set(every[some])) > 3


@pytest.mark.parametrize("positions", [[], [-1], [0, 10**6]])
def test_risks_are_refused_for_positions_outside_the_corpus(load, positions):
    with pytest.raises(CorpusqaError, match="not positions of words"):
        load(text(treebank(5)), "a.conllu").risks(np.array(positions))


def test_two_kinds_of_word_get_neyman_rates_above_the_floor():
    # The standard deviations are .1 and .5, to within .001, and their mean is .2.
    design = stratified(np.array([0.0101] * 300 + [0.5] * 100), 100, floor=0.4)

    assert np.bincount(design.strata).tolist() == [300, 100]
    assert design.rates == pytest.approx([0.4 + 0.6 * 0.5, 0.4 + 0.6 * 2.5], abs=0.01)


@given(st.lists(st.floats(0, 1), min_size=1), st.integers(1, 500))
def test_every_word_can_be_drawn(risks, n):
    design = stratified(np.array(risks), n)

    sizes = np.bincount(design.strata)
    assert sizes.all() and design.rates.min() >= FLOOR - 1e-9
    assert sizes @ design.rates == pytest.approx(len(risks))
    assert (np.diff(design.strata[np.argsort(risks)]) >= 0).all()

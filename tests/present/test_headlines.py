"""Which score heads a report."""

from corpusqa.ambiguity.profile import Profile
from corpusqa.present.findings import headline_scores
from tests.corpora import conllu


def headlines(corpus):
    sample = corpus.sample(n=20, layer="pos,lemma")
    for sibling in sample.siblings:
        sibling.judge_many(sibling.check(case, "a", "right") for case in sibling.cases)
    scores = [sibling.score() for sibling in sample.siblings]
    return set(headline_scores(scores, Profile(corpus.name, corpus.file, {})))


def test_punctuation_without_lemmas_does_not_make_judged_layers_unchecked(load):
    assert headlines(load(conllu(*["cats/cat/NOUN sleep/sleep/VERB ./_/PUNCT"] * 30))) == {"pos", "lemma"}


def test_a_sample_that_leaves_out_many_words_does_not_speak_for_their_tags(load):
    assert headlines(load(conllu(*["cats/cat/NOUN sleep/sleep/VERB well/_/ADV"] * 30))) == {"lemma"}

"""How many more judgements are needed, in minutes too, and which design is cheaper."""

from dataclasses import replace

import pytest
from scipy.stats import beta

from corpusqa.stats.figures import duration
from tests.judging.test_sentence_scores import chases


def judge(sample, seconds, errors):
    """The first cases have an error. In a sentence, that is all its words, which are then as good as one."""
    wrong = "1 pos=X; 2 pos=X; 3 pos=X" if sample.kind.by_word else "X"
    said = [("wrong", wrong) if case.number <= errors else ("right",) for case in sample.cases]
    checked = [sample.check(case, "A", *own) for case, own in zip(sample.cases, said, strict=True)]
    sample.judge_many(replace(judgement, seconds=seconds) for judgement in checked)
    return sample


def fewest_for(width, share):
    """By Clopper and Pearson's interval, where that share of the cases is right."""

    def width_at(n):
        right = share * n
        return beta.ppf(0.975, right + 1, n - right) - beta.ppf(0.025, right, n - right + 1)

    return next(n for n in range(20, 1000) if width_at(n) <= width)


@pytest.fixture
def corpus(load):
    return load(chases(1000), "a.conllu")


@pytest.mark.parametrize("unit", ["word", "sentence"])
def test_further_cases_are_counted_in_minutes_too(corpus, cli, unit):
    sample = judge(corpus.sample(unit=unit, layer="pos", n=20, design="random"), seconds=6, errors=4)

    needed = cli("score", "--width", "20%", "--json").json["needed"]

    more = fewest_for(0.2, share=0.8) - 20
    assert (needed["more"], needed["seconds_each"], needed["minutes"]) == (more, 6, more / 10)
    assert needed == sample.needed(0.2).to_dict()
    assert f"that is {-(-more // 10)} minutes" in cli("score", "--width", "20%").out
    assert "minutes of judging" in cli("score").out


def test_no_time_is_told_from_skips_or_from_a_few_cases(corpus):
    sample = corpus.sample(n=20, design="random")
    verdicts = ["right"] * 4 + ["skipped"] * 10
    checked = [sample.check(number, "A", verdict) for number, verdict in enumerate(verdicts, start=1)]
    sample.judge_many(replace(judgement, seconds=3) for judgement in checked)

    assert sample.score().to_dict()["seconds_each"] is None


def test_layers_that_are_drawn_together_take_the_time_of_all(corpus):
    sample = corpus.sample(n=10, layer="pos,function", design="random")
    for sibling, seconds in zip(sample.siblings, (2, 5), strict=True):
        judge(sibling, seconds, errors=0)

    assert sample.needed(0.1).seconds_each == 7


@pytest.mark.parametrize("unit", ["word", "sentence"])
def test_further_cases_do_not_make_up_for_doubtful_ones(corpus, cli, unit):
    sample = corpus.sample(unit=unit, layer="pos", n=40, design="random")
    sample.judge_many(sample.check(case, "A", "right" if case.number % 2 else "doubtful") for case in sample.cases)

    assert sample.needed(0.3).more is None
    assert "decide those that are doubtful or skipped" in cli("score", "--width", "30%").out


def test_a_team_sees_which_design_is_cheaper(corpus, cli):
    judge(corpus.sample(n=20, design="random"), seconds=4, errors=4)
    sentences = judge(corpus.sample(unit="sentence", n=20), seconds=30, errors=4)

    costs = {cost.design: cost for cost in sentences.needed(0.2).designs}

    cases = fewest_for(0.2, share=0.8)
    assert {design: (cost.layer, cost.for_accuracy) for design, cost in costs.items()} == {
        "sentences": ("pos", 30 * cases),
        "random": ("pos", 4 * cases),
    }
    told = cli("score", "--width", "20%").out
    assert "For the accuracy of part of speech, single words (random) are cheaper." in told


def test_single_words_name_sentences_where_labels_stay_unknown(corpus, cli):
    hint = "--unit sentence"
    judge(corpus.sample(n=20, design="random"), seconds=None, errors=4)
    assert hint in cli("score").out
    judge(corpus.sample(n=400, design="random"), seconds=None, errors=4)
    assert hint not in cli("score").out
    labels = ["--label", "nsubj", "--label", "obj", "--label", "root"]
    assert hint in cli("sample", "--layer", "function", *labels, "--n", "30").err


def test_a_duration_is_never_rounded_down():
    assert [duration(seconds) for seconds in (1, 61, 6000, 7300, 40_000)] == [
        "1 minute",
        "2 minutes",
        "100 minutes",
        "2.5 hours",
        "12 hours",
    ]


def test_a_label_without_an_error_in_a_few_cases_is_not_forecast_to_stay_so(corpus):
    sample = corpus.sample(n=30, design="random")
    for case in sample.cases:
        sample.judge(case, "A", *(("wrong", "X") if case.form.startswith("dog") else ("right",)))
    score = sample.score()

    cases = score.cases_for_width(score.common_label_keys, width=0.05)

    # Three of the four figures have no miss. If that held, 72 verbs would do, and verbs are a third of the words.
    assert len(score.common_label_keys) == 4
    assert cases > 4 * 72 * 3

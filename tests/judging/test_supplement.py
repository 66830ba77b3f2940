"""Topping up a sample whose strata were made by a model that has changed since."""

from collections import Counter
from statistics import fmean, stdev
from types import SimpleNamespace

import numpy as np
import pytest

from corpusqa.judging.sampling import sampler as sampling
from corpusqa.judging.sampling.population import Population
from corpusqa.judging.sampling.supplement import draw_supplement, seed_for, shared_out
from corpusqa.judging.scoring.tally import RatioTally
from corpusqa.judging.strata import Role, Stratum
from tests.corpora import conllu


def test_the_weights_of_a_hand_calculation():
    # 100 words, 20 drawn and judged, and 20 added. Each added case stands for 100 / 40 words, 50 in all, which is 5/8
    # of the 80 undrawn. So the strata keep their 10 drawn words, and 3/8 of their 64 and 16 others.
    strata, drawn = (
        [Stratum("risk 1 of 2", 74, Role.GRADED), Stratum("risk 2 of 2", 26, Role.GRADED)],
        Counter({0: 10, 1: 10, 2: 20}),
    )

    assert [stratum.size for stratum in shared_out(strata, drawn, drawn)] == [34, 16, 50]
    assert shared_out(strata, drawn, Counter({0: 10, 1: 10})) == strata


@pytest.mark.parametrize(("added", "judged"), [(10, 10), (100, 100), (100, 40), (600, 600)])
def test_the_estimate_is_unbiased_and_its_interval_covers(added, judged):
    # A tenth of the words get half of the first draws, and hold two thirds of the errors.
    words = np.arange(1000)
    wrong = np.where(words < 100, words % 5 < 3, words % 30 == 0)
    strata = [Stratum("risk 1 of 2", 900, Role.GRADED), Stratum("risk 2 of 2", 100, Role.GRADED)]
    first, whole = (
        Population(strata, [1, 9], [words[100:], words[:100]]),
        Population([Stratum("all", 1000)], [1], [words]),
    )
    estimates = []
    for seed in range(500):
        drawn = sampling.draw(first, 100, seed)
        cases = [SimpleNamespace(position=position, stratum=stratum) for position, stratum in drawn]
        more = draw_supplement(whole, strata, cases, n=added, seed=seed_for(seed))
        reached = drawn + [more[at] for at in np.random.default_rng(seed).permutation(added)[:judged]]
        counts = Counter(stratum for _, stratum in reached)
        weighted = shared_out(strata, Counter(stratum for _, stratum in drawn + more), counts)
        tally = RatioTally(weighted, [counts[at] for at in range(3)], exhaustible=True)
        for position, stratum in reached:
            tally.add(("right",), SimpleNamespace(stratum=stratum), not wrong[position])
        estimates.append(tally.estimates()["right",])
    true, points = 1 - wrong.mean(), [estimate.estimate for estimate in estimates]

    assert abs(fmean(points) - true) < 3 * stdev(points) / len(points) ** 0.5
    assert fmean(estimate.low <= true <= estimate.high for estimate in estimates) >= 0.94


def use_model(monkeypatch, chances):
    monkeypatch.setattr(sampling.ModelGuide, "chances", lambda self, words: chances(words))


@pytest.fixture
def corpus(load):
    return load(conllu(*["a/a/DET b/b/NOUN c/c/NOUN d/d/VERB e/e/ADJ"] * 1200))


def test_strata_of_the_same_sizes_with_other_words_are_not_taken_for_the_old_ones(corpus, monkeypatch):
    use_model(monkeypatch, lambda words: words % 100 / 400)
    sample = corpus.sample(n=60, seed=1)
    assert {case.stratum for case in sample.top_up(20).cases} == set(range(len(sample.strata)))

    use_model(monkeypatch, lambda words: (99 - words % 100) / 400)
    assert corpus.sample(n=60, seed=1).strata == sample.strata

    assert {case.stratum for case in sample.top_up(20).cases[80:]} == {len(sample.strata)}


def test_a_sample_aimed_at_a_label_keeps_half_of_its_draws_for_it_and_is_carried_over(corpus, load, monkeypatch):
    use_model(monkeypatch, lambda words: words % 100 / 400)
    sample = corpus.sample(n=100, label="ADJ")
    use_model(monkeypatch, lambda words: None)

    sample.top_up(100).top_up(50)
    sample.judge_many(sample.check(case, "ana", "right") for case in sample.cases)

    assert len({case.position for case in sample.cases}) == 250
    assert sum(case.offered == ("ADJ",) for case in sample.cases) == 125
    assert sample.score().population == sum(stratum["size"] for stratum in sample.to_dict()["strata"]) == 6000
    longer = load(conllu(*["a/a/DET b/b/NOUN c/c/NOUN d/d/VERB e/e/ADJ"] * 1201), "longer.conllu")
    assert sample.carry_over(longer).sample.score().population == 6000

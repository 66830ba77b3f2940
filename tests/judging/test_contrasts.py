"""Could errors of annotation explain a difference between groups?"""

import csv
import json
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corpusqa import CorpusqaError
from corpusqa.judging.scoring.group_rates import GroupRates, verdict_on_ratio
from corpusqa.judging.strata import Group, Role, Stratum
from corpusqa.stats.estimates import Estimate

VERBS = '[pos="VERB"]'


def text(key, groups, gold=False):
    """For each group: its real hits, false hits, misses, and other words. Each word is a sentence of its own."""
    blocks = []
    for name, (found, false, missed, others) in groups.items():
        words = [("walks", "VERB", "VERB")] * found + [("talks", "VERB", "NOUN")] * false
        words += [("talks", "NOUN", "VERB")] * missed + [("cats", "NOUN", "NOUN")] * others
        for at, (form, automatic, right) in enumerate(words):
            row = f"1\t{form}\t{form}\t{right if gold else automatic}\t_\t_\t0\troot\t_\t_"
            blocks.append(f"# sent_id = {len(blocks)}\n# {key} = {name}\n{row}\n2\tw{at}\tw\tX\t_\t_\t1\tdep\t_\t_\n\n")
    return "".join(blocks)


@pytest.fixture
def pair(load):
    def both(groups, key="genre"):
        return load(text(key, groups), name="auto.conllu"), load(text(key, groups, gold=True), name="gold.conllu")

    return both


GENRES = {"blogs": (10, 10, 0, 30), "news": (5, 0, 5, 40), "talk": (28, 2, 2, 18)}  # 100 words each.


def by_pair(result):
    return {(found["a"], found["b"]): found for found in result["contrasts"]}


def test_a_census_gives_the_gold_ratios_exactly(pair):
    automatic, gold = pair(GENRES)

    result = automatic.sample(where=VERBS, split="genre", n=300).score(gold=gold, split="genre").to_dict()

    found = by_pair(result)
    assert {names: (own["raw"], own["ratio"]["low"], own["ratio"]["high"]) for names, own in found.items()} == {
        ("blogs", "news"): pytest.approx((4, 1, 1)),
        ("talk", "blogs"): pytest.approx((1.5, 3, 3)),
        ("talk", "news"): pytest.approx((6, 3, 3)),
    }
    assert [own["verdict"] for own in found.values()] == ["explained", "survives", "survives"]
    assert result["rates"]["news"]["corrected"]["estimate"] == pytest.approx(0.1)
    assert (result["frequency"]["estimate"], result["recall"]["estimate"]) == pytest.approx((50, 43 / 50))
    assert result["trend"] is None


def test_a_trend_is_fitted_through_binned_years(pair):
    # The real rates double each decade, and the parser hides that.
    years = {"1991": (4, 6, 0, 40), "2004": (8, 3, 0, 39), "2017": (12, 0, 4, 34)}
    automatic, gold = pair(years, key="year")

    result = automatic.sample(where=VERBS, split="year/decade", n=300).score(gold=gold).to_dict()

    trend = result["trend"]
    assert (trend["a"], trend["b"], trend["verdict"]) == ("2010..2019", "1990..1999", "survives")
    assert (trend["raw"], trend["ratio"]["estimate"]) == pytest.approx((1.2, 4))
    assert list(result["parts"]) == ["1990..1999", "2000..2009", "2010..2019"]


def test_the_draws_are_spread_evenly_over_groups_of_any_size(pair):
    automatic, _ = pair({"large": (300, 30, 30, 600), "small": (30, 3, 3, 60)})

    sample = automatic.sample(where=VERBS, split="genre", n=60)
    first = [case.position for case in sample.cases]
    cases = sample.top_up(20).cases

    assert [case.position for case in cases[:60]] == first and len({case.position for case in cases}) == 80
    assert sum(case.metadata["genre"] == "small" for case in cases) == pytest.approx(40, abs=2)


def test_nothing_is_said_until_each_group_is_reached_and_a_few_cases_settle_nothing(pair):
    automatic, _ = pair({"blogs": (400, 0, 0, 100), "news": (20, 0, 0, 480)})
    sample = automatic.sample(where=VERBS, split="genre", n=100)
    blogs, news = ([case for case in sample.cases if case.metadata["genre"] == name] for name in ("blogs", "news"))

    for case in blogs:
        sample.judge(case, by="a", verdict="right")
    unreached = sample.score().to_dict()
    sample.judge(news[0], by="a", verdict="right")

    assert (unreached["contrasts"], unreached["frequency"], unreached["recall"]) == ([], None, None)
    assert sample.score().to_dict()["contrasts"][0]["verdict"] == "unsettled"


def test_doubtful_cases_count_for_either_side(pair):
    automatic, _ = pair({"blogs": (12, 0, 0, 8), "news": (10, 0, 0, 10)})
    sample = automatic.sample(where=VERBS, split="genre", n=80)
    doubted = [case for case in sample.cases if case.metadata["genre"] == "blogs" and case.form == "walks"][:3]
    for case in sample.cases:
        sample.judge(case, by="a", verdict="doubtful" if case in doubted else "right")

    found = sample.score().to_dict()["contrasts"][0]

    assert (found["ratio"]["low"], found["ratio"]["high"], found["verdict"]) == (
        pytest.approx(0.9),
        pytest.approx(1.2),
        "unsettled",
    )


def test_a_group_without_a_real_case_has_no_ratio_and_valid_json(pair):
    automatic, gold = pair({"blogs": (12, 0, 0, 8), "news": (0, 0, 0, 20)})

    for net in ("", '"talks|walks|w13"'):
        result = automatic.sample(where=VERBS, net=net, split="genre", n=80).score(gold=gold).to_dict()

        json.dumps(result, allow_nan=False)
        assert [(found["raw"], found["ratio"], found["verdict"]) for found in result["contrasts"]] == [
            (None, None, "survives")
        ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"layer": "pos"}, "compares the rates of a query"),
        ({"where": VERBS, "layer": "lemma"}, "compares the rates of a query"),
        ({"where": VERBS, "only": {"genre": "news"}}, "nothing to compare"),
        ({"where": '"dogs"'}, "has no hits"),
        ({"where": VERBS, "width": 0.1}, "not for a ratio"),
    ],
)
def test_what_cannot_be_compared_is_refused(pair, options, message):
    with pytest.raises(CorpusqaError, match=message):
        pair(GENRES)[0].sample(split="genre", **options)


def test_too_many_groups_are_refused_with_a_way_out(pair):
    automatic, _ = pair({str(year): (1, 0, 0, 1) for year in range(1990, 2020)}, key="year")

    with pytest.raises(CorpusqaError, match="30 values") as refusal:
        automatic.sample(where=VERBS, split="year")

    assert "year/decade" in refusal.value.hint


def test_the_report_and_the_paper_have_the_ratios_and_no_text_hides_the_groups(pair, tmp_path):
    automatic, gold = pair({"zebrafolk": GENRES["blogs"], "news": GENRES["news"]})
    automatic.sample(where=VERBS, split="genre", n=200, sought="verbs").score(gold=gold)

    page = automatic.report(tables=tmp_path / "paper").path.read_text()
    bare = automatic.report(tables=tmp_path / "bare", text=False).path.read_text()

    said = "Hits are 4.00 times as frequent in zebrafolk as in news; corrected, the ratio is 1.00 (exactly). The errors explain"
    assert said in page and said in (tmp_path / "paper" / "methods.txt").read_text()
    (row,) = csv.DictReader((tmp_path / "paper" / "query-1-gold-ratios.csv").read_text("utf-8-sig").splitlines())
    assert (float(row["as_annotated"]), float(row["corrected"])) == pytest.approx((4, 1))
    assert "4.00 times" in bare
    assert "zebrafolk" not in bare + "".join(path.read_text() for path in (tmp_path / "bare").iterdir())


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [
        (1.01, 3, "survives"),
        (0.8, 1.15, "explained"),
        (0.5, 0.9, "explained"),
        (0.8, 1.3, "unsettled"),
        (1, 2, "unsettled"),
    ],
)
def test_errors_explain_a_difference_only_if_little_can_be_left(low, high, verdict):
    assert verdict_on_ratio(Estimate(1, low, high, n=100, hits=50), raw=2, by_chance=1.2) == verdict


def strata_of(hits, words=10_000):
    groups = [Group(f"g{at}", words, own, None) for at, own in enumerate(hits)]
    return [
        Stratum("", size, role, group=group, expected=expected)
        for group in groups
        for size, role, expected in (
            (group.hits, Role.PLAIN, 0.75),
            (500, Role.NEAR, 0.1),
            (words - 500 - group.hits, Role.FAR, 0.002),
        )
    ]


def test_intervals_cover_a_ratio_that_errors_have_made():
    # Both groups have 400 real cases. The parser finds 600 hits in one, and 300 in the other.
    strata, real = strata_of([600, 300]), np.array([360, 30, 10, 270, 110, 20])
    sizes, judged = np.array([stratum.size for stratum in strata]), np.array([80, 80, 40] * 2)
    draws = np.random.default_rng(0).hypergeometric(real, sizes - real, judged, (60, 6))

    ratios = [
        GroupRates(strata, real=found, unreal=judged - found, undecided=0 * found).figures().contrasts[0].ratio
        for found in draws
    ]

    assert np.mean([ratio.corrected.low <= 1 <= ratio.corrected.high for ratio in ratios]) >= 0.9
    assert np.mean([math.log(ratio.corrected.estimate) for ratio in ratios]) < math.log(2) / 3


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 40), st.integers(0, 40), st.integers(0, 3)), min_size=9, max_size=9))
def test_any_judgements_give_ordered_limits_within_what_was_seen(counts):
    strata = strata_of([100, 200, 300])
    real, unreal, undecided = np.array(counts, float).T

    figures = GroupRates(strata, real=real, unreal=unreal, undecided=undecided).figures()

    for found in [*figures.rates, *(contrast.ratio.corrected for contrast in figures.contrasts)]:
        assert 0 <= found.low <= found.estimate <= found.high < math.inf
    for at, rate in enumerate(figures.rates):
        own = slice(3 * at, 3 * at + 3)
        assert real[own].sum() - 1e-6 <= rate.low * 10_000 and rate.high * 10_000 <= 10_000 - unreal[own].sum() + 1e-6

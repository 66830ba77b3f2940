"""Rates by parts of a corpus: their intervals, their order, ranges and bins."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpusqa.store.corpus import scales
from tests.corpora import conllu


def document(name, hits, words, **metadata):
    """One word a sentence."""
    comments = "".join(f"# {key} = {value}\n" for key, value in metadata.items())
    rows = (f"{comments}1\t{'hit' if at < hits else 'other'}\t_\tX\t_\t_\t0\troot\t_\t_\n\n" for at in range(words))
    return f"# newdoc id = {name}\n{''.join(rows)}"


def rows_of(found):
    return {row["values"][0]: row for row in found.to_dict()["frequencies"]}


def test_hits_in_clumps_get_a_wider_interval_than_as_many_spread_evenly(load):
    even = [document(f"e{n}", 4, 40, genre="even") for n in range(10)]
    clumped = [document(f"c{n}", 20 if n < 2 else 0, 40, genre="clumped") for n in range(10)]
    rows = rows_of(load("".join(even + clumped), "c.conllu").find('"hit"', by="genre"))

    assert [(row["per_million"], row["documents"]) for row in rows.values()] == [(100_000, 10)] * 2
    # Wilson's limits for 40 of 400, with the correction for continuity (Newcombe 1998, method 4).
    assert (rows["even"]["low"], rows["even"]["high"]) == pytest.approx((73_221.5, 134_707.7), rel=1e-5)
    assert rows["clumped"]["low"] < 20_000 and rows["clumped"]["high"] > 350_000


def test_the_intervals_cover_the_rate_of_the_texts_that_documents_are_drawn_from(load):
    random = np.random.default_rng(1)
    hits = random.binomial(20, random.beta(2, 8, (150, 12)))  # The mean is a fifth.
    text = "".join(
        document(f"{part}-{at}", own, 20, part=f"p{part}")
        for part, row in enumerate(hits)
        for at, own in enumerate(row)
    )
    table = load(text, "c.conllu").find('"hit"', by="part").frequencies

    assert table["count"].sum() == hits.sum() and set(table["documents"]) == {12}
    assert ((table["low"] < 200_000) & (table["high"] > 200_000)).mean() > 0.93
    assert (table["high"] - table["low"]).median() < 300_000


@pytest.fixture
def dated(load):
    dates = {"2019-12-31": 1, "1999-01-05": 3, "2010-06": 2, "unknown": 4, "2020-01-01": 5}
    return load("".join(document(date, hits, 5, date=date) for date, hits in dates.items()), "dated.conllu")


def test_dates_are_listed_in_order_and_can_be_binned(dated):
    def counted(by):
        return [(value, row["count"]) for value, row in rows_of(dated.find('"hit"', by=by)).items()]

    assert [value for value, _ in counted("date")] == ["1999-01-05", "2010-06", "2019-12-31", "2020-01-01", "unknown"]
    by_decade = [("1990..1999", 3), ("2010..2019", 3), ("2020..2029", 5), ("unknown", 4)]
    assert counted("date/decade") == counted("decade") == counted("date/10") == by_decade
    assert [value for value, _ in counted("date/month")][:3] == ["1999-01", "2010-06", "2019-12"]
    assert set(dated.profile(split="decade").to_dict()["parts"]) == set(dict(by_decade))


@pytest.mark.parametrize(("wanted", "hits"), [("2010..2019", 3), ("..2010", 5), ("2019-06..", 6), ("2010-07..2019", 1)])
def test_a_range_includes_both_its_ends(dated, wanted, hits):
    assert dated.find('"hit"', only={"date": wanted}).hits == hits


def test_numbers_sort_by_size_and_other_values_by_hits(load):
    corpus = load(
        "".join(document(age, hits, 5, age=age, who=f"n{age}") for age, hits in ((10, 3), (9, 1), (100, 2))),
        "c.conllu",
    )

    assert list(rows_of(corpus.find('"hit"', by="age"))) == ["9", "10", "100"]
    assert list(rows_of(corpus.find('"hit"', by="who"))) == ["n10", "n100", "n9"]


def test_the_command_draws_the_rates_and_says_what_they_take_on_trust(cli, dated):
    said = cli("find", '"hit"', dated.name, "--by", "decade").out

    assert "-o-" in said and "take the annotation on trust" in said
    assert "--split" in said.splitlines()[-1]
    assert "no width" in cli("find", '"hit"', dated.name, "--by", "date/0").err


@given(st.integers(-3000, 3000), st.integers(1, 50), st.integers(-3000, 3000))
def test_a_bin_s_name_is_the_range_of_just_its_own_values(number, width, other):
    name = scales.binned(str(number), str(width))
    is_inside = name == str(other) or scales.is_in_range(str(other), name)

    assert is_inside == (number // width == other // width)


def test_keeping_to_some_groups_does_not_change_their_intervals(load):
    documents = [
        f"# newdoc id = d{at}\n# meta::genre = g{at % 4}\n" + conllu(*["a/a/X b/b/NOUN"] * (1 + at), "c/c/X")
        for at in range(12)
    ]
    corpus = load("".join(documents))

    whole = corpus.find('[pos="NOUN"]', by=["genre"]).rates
    part = corpus.find('[pos="NOUN"]', by=["genre"], only={"genre": ["g0", "g1"]}).rates

    assert part == {group: whole[group] for group in part} and all(rate.by_documents for rate in part.values())

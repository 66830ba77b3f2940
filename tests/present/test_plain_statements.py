"""Sentences that a reader could take for more than they say."""

import pytest

from corpusqa.present.methods import score_paragraph


@pytest.fixture
def pair(audit, samples):
    return audit.load(samples / "corpus.xml"), audit.load(samples / "corpus.gold.xml")


def test_a_query_s_cases_are_counted_as_real_or_not_and_never_as_right(pair):
    corpus, gold = pair
    score = corpus.sample(2000, where='[pos="NOUN"]', net="[]").score(gold=gold)
    nouns = gold.find('[pos="NOUN"]').hits

    assert f"{nouns} real and {1489 - nouns:,} not real" in score_paragraph(score)


@pytest.mark.parametrize(("cases", "has_forecast"), [(7, False), (30, True)])
def test_a_few_choices_give_no_forecast(audit, samples, cli, cases, has_forecast):
    corpus, gold = (audit.load(samples / name) for name in ("corpus.xml", "corpus.gold.xml"))
    sample = corpus.sample(cases, against=gold)
    for case in sample.cases:
        sample.judge(case, "one", "right", case.other_value if case.number % 5 < 3 else case.own_value)
    said = " ".join(cli("score").out.split())

    assert ("settle it" in said, "Once 30 cases are decided" in said) == (has_forecast, not has_forecast)


def test_the_table_of_distinctions_says_which_words_it_counts(pair):
    corpus, gold = pair
    corpus.sample(200).score(gold=gold)
    [table] = [
        table
        for table in corpus.report(tables="paper", suspects=False).citable.tables
        if table.name.endswith("distinctions")
    ]

    assert "whose form has both labels" in table.caption

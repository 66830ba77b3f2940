"""Which of two annotations is better. Expected values are counted by hand, or straight from the tags."""

import json
import tempfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import corpusqa
from corpusqa.core.errors import CorpusqaError
from corpusqa.stats.balance import balance
from tests.corpora import conllu, words
from tests.judging import pairs


@pytest.fixture
def corpora(load):
    return pairs.loaded(load)


@pytest.fixture
def sample(corpora):
    return corpora[0].sample(against=corpora[1], name="choice")


def tree(*sentences):
    """Each word is form/head, and all are nouns."""
    rows = [[word.split("/") for word in sentence.split()] for sentence in sentences]
    return "".join(
        "".join(f"{at}\t{form}\t_\tNOUN\t_\t_\t{head}\tdep\t_\t_\n" for at, (form, head) in enumerate(row, 1)) + "\n"
        for row in rows
    )


def test_only_differing_words_are_drawn_and_the_best_possible_difference_is_known_at_once(sample):
    drawn = sample.to_dict()

    assert sorted(case.form for case in sample.cases) == sorted(pairs.RIGHT)
    assert (drawn["differing"], drawn["compared"], drawn["best_possible"]) == (5, 12, 5 / 12)


def test_judging_every_difference_gives_the_exact_difference_and_each_kind_of_change(sample, cli):
    pairs.judge_rightly(sample)

    score = cli("score", "--json").json

    assert score == sample.score().to_dict()
    assert [score["difference"][key] for key in ("low", "estimate", "high")] == pytest.approx([2 / 12] * 3)
    assert (score["better"], score["verdict"], score["accuracy"]) == ("new", "reliable", None)
    assert {(row["a"], row["b"]): (row["words"], row["net"]["estimate"]) for row in score["changes"]} == {
        ("VERB", "NOUN"): (3, 2 - 1),
        ("ADV", "ADJ"): (1, 1),
        ("ADJ", "NOUN"): (1, 0),
    }
    assert "new is better than old, by 16.67 points (exactly)" in cli("score").out


def test_a_doubtful_case_may_go_to_either_annotation(sample):
    pairs.judge_rightly(sample)
    sample.judge(next(case for case in sample.cases if case.form == "fast"), "one", "doubtful")

    score = sample.score()

    # Without it, 2 for new and 1 for old.
    assert (score.difference.low, score.difference.high) == pytest.approx((0, 2 / 12))
    assert (score.verdict, score.better) == ("unsettled", None)


def test_both_against_one_of_the_two_is_a_disagreement(sample):
    sample.judge(1, "one", "both")
    sample.judge(1, "two", "first")

    assert [dispute.case.number for dispute in sample.disagreements()] == [1]
    assert sample.score().answers["doubtful"] == 1


def test_right_alone_is_no_answer_to_a_choice(sample):
    with pytest.raises(CorpusqaError, match="first, second, both or neither"):
        sample.judge(1, "one", "right")


TAGS = st.sampled_from(["NOUN", "VERB", "ADJ"])


@settings(max_examples=12)
@given(st.lists(st.tuples(TAGS, TAGS, TAGS, st.booleans(), st.booleans()), min_size=1, max_size=14))
def test_the_difference_is_that_of_the_two_accuracies_wherever_sentences_are_cut(rows):
    assume(any(row[0] != row[1] for row in rows))

    def text(column, cuts):
        tokens = (f"w{at}/w/{row[column]}" + ("|" if cuts and row[cuts] else " ") for at, row in enumerate(rows))
        return conllu(*filter(str.strip, "".join(tokens).split("|")))

    with tempfile.TemporaryDirectory(dir=".") as folder:
        audit, loaded = corpusqa.open(Path(folder, "audit")), []
        for column, cuts in enumerate((3, 4, None)):
            Path(folder, f"{column}.conllu").write_text(f"# file = {column}\n" + text(column, cuts))
            loaded.append(audit.load(Path(folder, f"{column}.conllu")))
        first, second, gold = loaded
        found = [a.sample(against=b).score(gold).difference.estimate for a, b in ((first, second), (second, first))]

    expected = sum((a == right) - (b == right) for a, b, right, *_ in rows) / len(rows)
    assert found == pytest.approx([expected, -expected])


def test_words_that_are_divided_differently_are_left_out_and_shown_whole(load):
    one = load(conllu("e-mail/e/NOUN works/w/VERB now/n/ADV"), "one.conllu")
    two = load(conllu("e/e/X -/-/PUNCT mail/m/VERB works/w/NOUN now/n/ADV"), "two.conllu")

    for sample in (one.sample(against=two), two.sample(against=one)):
        (case,) = sample.cases
        assert (case.form, case.word, sample.to_dict()["compared"]) == ("works", 2, 2)


def test_heads_are_compared_across_sentence_boundaries_and_corrected_in_each_files_own_numbers(load):
    # Counted from 1 over the text, `one` has the heads 2 0 2 5 2, and `two` has 2 0 5 5 0.
    one = load(tree("Go/2 home/0 then/2 we/5 eat/2"), "one.conllu")
    two = load(tree("Go/2 home/0", "then/3 we/3 eat/0"), "two.conllu")
    sample = one.sample(against=two, layer="head")
    cases = {case.form: case for case in sample.cases}

    sample.judge(cases["then"], "ana", "neither", 4)
    sample.judge(cases["eat"], "ana", "right", 2)

    assert {form: set(case.offered) for form, case in cases.items()} == {"then": {"2", "5"}, "eat": {"2", "0"}}
    assert sample.score().difference.estimate == pytest.approx(1 / 5)
    assert [(item.place.form, item.accepted) for item in one.corrections().ready] == [("then", ("4",))]
    assert [(item.place.form, item.accepted) for item in two.corrections().ready] == [("then", ("2",))]
    assert [item.place.form for item in two.corrections().left_out] == ["eat"]  # Its head is in another sentence.


def test_two_heads_of_one_class_are_told_apart_by_their_distance(load):
    high, low = (load(tree(f"saw/0 man/1 telescope/{head}"), f"{head}.conllu") for head in (1, 2))

    (change,) = high.sample(against=low, layer="head").score(low).changes

    assert (change.a, change.b, change.net.estimate) == ("farther NOUN on the left", "nearer NOUN on the left", -1)


def test_a_part_of_the_corpus_has_its_own_words_as_the_base(load):
    def in_genres(rows, name):
        genres = zip(("wild", "wild", "tame"), rows, strict=True)
        return load("".join(f"# genre = {genre}\n" + conllu(row, ids=[row[:4]]) for genre, row in genres), name)

    new, old = in_genres(pairs.NEW, "new.conllu"), in_genres(pairs.OLD, "old.conllu")
    samples = [
        new.sample(against=old, layer="pos", **part)
        for part in ({}, {"only": {"genre": "wild"}}, {"where": '[word="f.*"]'})
    ]
    for sample in samples:
        pairs.judge_rightly(sample)
    whole, wild, with_f = samples

    assert {part: found.estimate for part, found in whole.score(split="genre").parts.items()} == {"wild": 2 / 8, "tame": 0}  # fmt: skip
    assert whole.score(only={"genre": "wild"}).difference.estimate == wild.score().difference.estimate == 2 / 8
    assert with_f.score().difference.estimate == 2 / 2


@pytest.mark.parametrize(
    ("layer", "ending", "right", "wrong"),
    [
        ("brackets", "mrg", "(S (NP (NNS Owls)) (VP (VBP hunt)))\n", "(S (NP (NNS Owls) (VBP hunt)))\n"),
        ("entities", "conll", "New B-LOC\nYork I-LOC\nsleeps O\n\n", "New O\nYork B-PER\nsleeps O\n\n"),
    ],
)
def test_spans_are_compared_by_sentence(load, layer, ending, right, wrong):
    same = right.replace("hunt", "fly").replace("sleeps", "wakes")
    good, bad = load(right + same, f"good.{ending}"), load(wrong + same, f"bad.{ending}")

    score = bad.sample(against=good, layer=layer).score(good)

    assert (score.difference.estimate, score.better) == (-1 / 2, "good")


def test_the_judged_values_correct_either_corpus(audit, corpora, sample, cli):
    pairs.judge_rightly(sample)

    for name in ("new", "old"):
        assert cli("export", name, "--to", "corrected", "-o", f"{name}-mended.conllu").status == 0
        assert words(audit.load(f"{name}-mended.conllu"), "pos") == words(corpora[2], "pos")


def test_a_colleague_draws_the_same_cases_and_merges_the_judgements(audit, sample, cli):
    pairs.judge_rightly(sample)
    audit.export_judgements("judged.jsonl")
    other = corpusqa.open("other")
    theirs = other.load("new.conllu").sample(against=other.load("old.conllu"))

    other.import_judgements("judged.jsonl")

    assert theirs.score().difference == sample.score().difference
    assert "--against=old" in json.loads(Path("judged.jsonl").read_text().splitlines()[1])["draw"]


def test_two_versions_of_one_file_are_told_apart(audit, load):
    before = load(conllu(*pairs.OLD), "parsed.conllu")
    after = load(conllu(*pairs.NEW), "parsed.conllu")
    sample = after.sample(against=before)
    pairs.judge_rightly(sample)

    score = sample.score()

    assert score.names == (f"parsed ({after.version[:8]})", f"parsed ({before.version[:8]})")
    assert score.better == score.names[0]
    assert [item.place.form for item in after.corrections().items] == ["mice", "home"]


def test_both_reports_and_side_by_side_give_the_verdict_and_no_accuracy(audit, corpora, sample):
    pairs.judge_rightly(sample)
    new, old, _ = corpora
    compared = audit.compare(new, old)

    reports = [corpus.report(tables=f"tables-{corpus.name}") for corpus in (new, old)]
    pages = [report.path.read_text() for report in reports]
    pages += [audit.side_by_side(*items).report.read_text() for items in ([new, old], [compared.name])]

    assert all("new is better than old, by 16.67 points" in page for page in pages)
    assert all("error rate is not known" in page and "Measured quality" not in page for page in pages[:2])
    assert "Accuracy of new minus old: +16.67 points" in reports[1].citable.methods
    assert not audit.side_by_side(new, corpora[2]).choices


def test_a_report_without_text_has_the_verdict_and_no_lemma(load):
    one, two = (load(conllu(f"Zebras/{lemma}/NOUN graze/graze/VERB"), f"{at}.conllu") for at, lemma in enumerate(("zebrum", "zebrax")))  # fmt: skip
    sample = one.sample(against=two, layer="lemma")
    sample.judge(1, "ana", "right", "zebrum")

    report = one.report(text=False, tables="tables")

    written = report.path.read_text() + "".join(path.read_text() for path in Path("tables").iterdir())
    assert "0 is better than 1, by 50.00 points" in written
    assert "zebr" not in written.lower()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"layer": "lemma"}, "have the same lemma in all 12 words"),
        ({"layer": "pos,lemma"}, "takes one layer"),
        ({"unit": "sentence"}, "--unit sentence does not go with --against"),
    ],
)
def test_a_question_that_cannot_be_answered_is_refused(corpora, options, message):
    with pytest.raises(CorpusqaError, match=message):
        corpora[0].sample(against=corpora[1], **options)


def test_a_choice_is_not_carried_over(corpora, sample):
    pairs.judge_rightly(sample)

    with pytest.raises(CorpusqaError, match="A new version differs in other words"):
        sample.carry_over(corpora[2])


def test_in_a_large_corpus_the_interval_is_bonett_and_prices_with_a_continuity_correction():
    # One case is added to each side: 31 and 11 of 52. So 20/52 ± (1.96 √((42/52 − (20/52)²) / 51) + 0.5/50).
    found = balance(np.array([1e9]), np.array([[30, 10, 10]]))

    assert (found.estimate, found.low, found.high) == pytest.approx((0.4e9, 0.15169e9, 0.61754e9), rel=1e-4)


@given(st.lists(st.tuples(*[st.integers(0, 30)] * 3, st.integers(0, 200)), min_size=1, max_size=4))
def test_the_interval_holds_the_estimate_and_only_what_the_unjudged_words_allow(strata):
    counts, unseen = np.array(strata)[:, :3], np.array(strata)[:, 3]
    assume(counts.any())

    found = balance(counts.sum(axis=1) + unseen, counts)

    known = counts[:, 0].sum() - counts[:, 1].sum()
    assert known - unseen.sum() <= found.low <= found.estimate + 1e-9
    assert found.estimate - 1e-9 <= found.high <= known + unseen.sum()
    assert (found.low < found.high) == bool(unseen.any())


def test_the_spacy_pair(shared, audit):
    """Its README: the runs differ in 1,060 tags, of which md has 499 right and sm 407."""
    md, sm, gold = (audit.load(shared / f"goldens/spacy/gum.{name}.conllu.gz") for name in ("md", "sm", "gold"))
    sample = md.sample(against=sm, n=2000)

    score = sample.score(gold)

    assert (score.differing, score.answers["a"], score.answers["b"]) == (1060, 499, 407)
    assert 0.45 < np.mean([case.offered[0] == case.own_value for case in sample.cases]) < 0.55


@pytest.mark.parametrize(("first_number", "is_told"), [(0, True), (1, False)])
def test_two_parsers_files_that_are_sampled_as_one_corpus_get_the_way_to_compare_them(cli, first_number, is_told):
    Path("a.txt").write_text("".join(f"dog{at}/NOUN barks/VERB\n" for at in range(100)))
    Path("b.txt").write_text("".join(f"dog/NOUN {at}/NUM barks/NOUN\n" for at in range(first_number, 100)))

    result = cli("sample", "a.txt", "b.txt", "--n", "5", "--design", "random")

    assert result.status == 0
    assert ("sample a.txt --against b.txt" in result.err) == is_told

"""A program that is entered as a judge gives agreement, and never accuracy."""

import re
from pathlib import Path

import pytest

import corpusqa
from corpusqa.core.errors import CorpusqaError
from tests.corpora import words
from tests.judging import pairs


@pytest.fixture
def corpora(load):
    return pairs.loaded(load)


@pytest.fixture
def sample(corpora):
    """All 12 words of `new`. The program has the tags of `old`, so it agrees on 7. In truth 10 are right."""
    sample = corpora[0].sample(12, name="all")
    judge_like(sample, corpora[1], by="tagger")
    return sample


def judge_like(sample, corpus, by):
    tags = words(corpus, "pos")
    for case in sample.cases:
        sample.judge(case, by, "right", tags[case.position], blind=True)


def test_once_declared_its_earlier_verdicts_give_agreement_in_every_output(corpora, sample, cli):
    assert sample.score().accuracy.estimate == pytest.approx(7 / 12)

    assert "tagger (a program)" in cli("judges", "--program", "Tagger").out

    score = cli("score", "--json").json
    assert score["program_agreement"]["pos"]["estimate"] == pytest.approx(7 / 12)
    assert (score["accuracy"], score["labels"], score["shares"], score["verdict"]) == (None, {}, {}, "unsettled")
    for text in (True, False):
        report = corpora[0].report(tables=f"tables-{text}", text=text)
        page = report.path.read_text()
        assert "error rate is not known" in page and "Measured quality" not in page
        for said in (cli("score").out, report.citable.methods, page):
            assert "the program tagger agrees with the part of speech in 58.3%" in re.sub("[\u2068\u2069]", "", said)
            assert "no estimate of accuracy" in said
        assert [path.name for path in Path(f"tables-{text}").glob("all-*.csv")] == ["all-agreement-tagger.csv"]
    assert corpora[0].audit.side_by_side(*corpora[:2]).corpora[0].accuracy == {}


def test_peoples_figures_are_as_if_it_had_not_judged(audit, corpora, sample, cli):
    audit.team.declare_program("tagger")
    shares = sample.assign(["ana", "rui"], overlap=0)
    judge_like(sample, corpora[2], by="ana")

    score = sample.score()

    assert {name: len(cases) for name, cases in shares.items()} == {"ana": 6, "rui": 6}
    assert (score.accuracy.estimate, score.basis.judges) == (pytest.approx(10 / 12), ["ana"])
    assert not sample.disagreements() and not score.basis.agreement
    assert [item.place.form for item in corpora[0].corrections().items] == ["mice", "home"]
    assert "--by tagger" in cli("score").err
    assert sample.score(by="tagger").accuracy is None


def test_the_declaration_can_be_taken_back_and_follows_a_renaming(audit, sample):
    audit.team.declare_program("tagger")
    audit.team.rename("tagger", "model")
    assert sample.score().accuracy is None

    audit.team.declare_person("model")

    assert sample.score().accuracy.estimate == pytest.approx(7 / 12)


def test_its_work_is_not_merged_with_a_persons(audit, sample):
    audit.team.declare_program("tagger")
    sample.judge(1, "ana", "doubtful")

    with pytest.raises(CorpusqaError, match="one is a program"):
        audit.team.rename("tagger", "ana", merge=True)


def test_a_programs_output_given_as_gold_gives_agreement(audit, corpora):
    audit.team.declare_program("old")

    score = corpora[0].sample(12).score(corpora[1])

    assert (score.accuracy, score.agreements["pos"].estimate) == (None, pytest.approx(7 / 12))


def test_whole_sentences_give_agreement_for_each_layer(audit, corpora):
    audit.team.declare_program("old")

    score = corpora[0].sample(3, unit="sentence", layer="pos,lemma").score(corpora[1])

    assert {layer: found.estimate for layer, found in score.agreements.items()} == {"pos": 7 / 12, "lemma": 1}
    assert not {"layers", "las", "uas"} & score.to_dict().keys()


def test_a_program_does_not_say_which_annotation_is_better(audit, corpora):
    choice = corpora[0].sample(against=corpora[1])
    audit.team.declare_program("model")
    pairs.judge_rightly(choice, by="model")

    score = choice.score().to_dict()

    assert {name: found["estimate"] for name, found in score["program_agreement"].items()} == {"new": 0.6, "old": 0.2}
    assert not {"better", "difference"} & score.keys()


def test_a_sheet_declares_it_and_a_colleague_learns_it_from_the_file(audit, corpora, cli):
    rows = [f"{case.id}\tright\n" for case in corpora[0].sample(12).cases]
    Path("cases.tsv").write_text("".join(["id\tverdict\n", *rows]))

    assert cli("import", "cases.tsv", "--by", "model", "--program").status == 0
    audit.export_judgements("judged.jsonl")
    other = corpusqa.open("other")
    theirs = other.load("new.conllu").sample(12)
    other.import_judgements("judged.jsonl")

    assert other.team.programs == audit.team.programs == ["model"]
    assert (theirs.score().accuracy, theirs.score().agreements["pos"].estimate) == (None, 1)

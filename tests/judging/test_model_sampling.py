"""Samples that the model of errors guides, and suspects as a queue to judge."""

import random
import re
from collections import Counter
from pathlib import Path
from shlex import split

import numpy as np
import pytest

import corpusqa
from corpusqa import CorpusqaError
from corpusqa.judging.sampling import first_phase
from corpusqa.judging.sampling import sampler as sampling
from corpusqa.present.methods import score_paragraph
from corpusqa.suspects import detection
from corpusqa.suspects.model.design import stratified
from tests.corpora import conllu, words


def text(errors):
    """8,000 words. `errors` of the nouns are tagged as verbs, and one sentence in 100 has an interjection."""
    chance, sentences = random.Random(1), []
    for number in range(2000):
        noun, verb, tag = f"n{chance.randrange(40)}", f"v{chance.randrange(40)}", "NOUN"
        tag = "VERB" if chance.random() < errors else tag
        sentences.append(f"the/the/DET {noun}/{noun}/{tag} {verb}/{verb}/VERB " + ("oh/oh/INTJ" if number % 100 == 0 else "././PUNCT"))  # fmt: skip
    return conllu(*sentences)


@pytest.fixture
def pair(load):
    return load(text(0.08), "automatic.conllu"), load(text(0), "gold.conllu")


def errors_of(pair):
    return {
        at for at, tags in enumerate(zip(*(words(each, "pos") for each in pair), strict=True)) if len(set(tags)) > 1
    }


def test_the_default_draws_errors_more_often_and_weights_them_back(pair):
    errors = errors_of(pair)

    sample = pair[0].sample(n=1600, seed=1)
    score = sample.score(gold=pair[1])

    assert sum(case.position in errors for case in sample.cases) > 1.5 * 1600 * len(errors) / 8000
    assert sum(case.weight for case in sample.cases) == pytest.approx(8000)
    assert score.accuracy.low <= 1 - len(errors) / 8000 <= score.accuracy.high
    assert ("strata=model" in score.signature, sample.notes) == (True, [])


def test_a_large_corpus_is_scored_only_in_part_and_all_of_it_can_be_drawn(pair, monkeypatch):
    for module in (first_phase, sampling):
        monkeypatch.setattr(module, "WORDS", 2000)
    scored, risks = [], detection.risks

    def watched(corpus, words, **options):
        scored.append(set(words))
        return risks(corpus, words, **options)

    monkeypatch.setattr(detection, "risks", watched)

    samples = [pair[0].sample(n=100, seed=seed) for seed in (1, 2)]

    assert [1700 < len(each) < 2300 for each in scored] == [True, True]
    assert len(scored[0] & scored[1]) < 800
    assert [sum(each.size for each in sample.strata) for sample in samples] == [8000, 8000]
    with pytest.raises(CorpusqaError, match="3,000 cases at most"):
        samples[0].top_up(3000)


@pytest.mark.parametrize("design", ["risk", "counts"])
def test_a_colleague_can_draw_a_topped_up_sample_again(pair, cli, design):
    sample = pair[0].sample(n=60, design=design).top_up(70)
    sample.judge_many(sample.check(case, "a", "right") for case in sample.cases)
    pair[0].audit.export_judgements("judgements.jsonl")
    corpusqa.open("other").load("automatic.conllu")
    cli("sample", "automatic", "--n", 5, "--seed", 9, "--audit", "other")

    commands = cli("import", "judgements.jsonl", "--audit", "other").err.rpartition("first: ")[2].split(" && ")
    for command in commands:
        cli(*split(command)[1:], "--audit", "other")

    assert cli("import", "judgements.jsonl", "--audit", "other", "--json").json["added"] == 130


def test_a_small_corpus_gets_strata_from_counts_and_a_note(cli, samples):
    result = cli("sample", samples / "corpus.xml", "--json")

    assert result.json["strata"][0]["name"] == "minority value"
    assert "did not guide this draw" in result.err


@pytest.mark.parametrize("design", ["risk", "counts"])
def test_a_rare_label_gets_the_cases_that_its_precision_needs(pair, design):
    sample = pair[0].sample(label=["intj", "VERB"], width=0.2, design=design, seed=1)
    offered, score = Counter(case.offered for case in sample.cases), sample.score(gold=pair[1])
    verb = score.by_label["VERB"]

    assert offered["INTJ",] == 20
    assert score.by_label["INTJ"].precision.low == 1
    assert verb.precision.high - verb.precision.low < 0.2
    assert verb.precision.low <= 2000 / (2000 + len(errors_of(pair))) <= verb.precision.high
    assert verb.recall.low < verb.recall.estimate == 1
    verb = sample.top_up(sample.needed(0.05, gold=pair[1]).more).score(gold=pair[1]).by_label["VERB"]
    assert verb.precision.high - verb.precision.low < 0.08


def test_a_second_sample_of_any_layer_needs_no_model_and_draws_what_the_model_would(pair, monkeypatch):
    corpus = pair[0]
    expected = stratified(corpus.risks(np.arange(corpus.words)).wrong("function"), 100).strata
    corpus.sample(n=100)
    monkeypatch.delattr(detection, "risks")

    sample = corpus.sample(n=100, layer="function")

    assert [stratum.size for stratum in sample.strata] == np.bincount(expected).tolist()
    assert [case.stratum for case in sample.cases] == [expected[case.position] for case in sample.cases]


@pytest.fixture
def hidden(load):
    """Its errors are consistent, so no model can see them."""
    return load(re.sub(r"(n1\d?)\tNOUN", r"\1\tVERB", text(0)), "hidden.conllu")


@pytest.mark.parametrize("scored", [110_000, 3_000])
def test_a_perfect_second_annotation_leaves_nothing_to_chance_however_few_words_are_scored(
    pair, hidden, monkeypatch, scored
):
    monkeypatch.setattr(first_phase, "WORDS", scored)
    truth = 1 - len(errors_of((hidden, pair[1]))) / 8000

    alone, guided = (hidden.sample(n=200, seed=1, second=second) for second in (None, pair[1]))

    wide, narrow = (sample.score(pair[1]).accuracy for sample in (alone, guided))
    assert narrow.estimate == pytest.approx(truth)
    assert narrow.high - narrow.low < 0.65 * (wide.high - wide.low)
    assert guided.top_up(10).score(pair[1]).accuracy.estimate == pytest.approx(truth)
    assert "by whether a second annotation (gold) differs" in score_paragraph(guided.score(pair[1]))


def test_a_second_annotation_also_guides_a_sample_too_small_for_the_model(pair, hidden):
    errors = len(errors_of((hidden, pair[1])))

    sample = hidden.sample(n=20, second=pair[1])

    assert [stratum.size for stratum in sample.strata] == [8000 - errors, errors]
    assert len(sample.top_up(5).cases) == 25


def test_the_words_that_a_second_annotation_lacks_keep_their_share_of_the_draws(hidden, load):
    half = load("\n\n".join(text(0).split("\n\n")[:1000]) + "\n\n", "half.conllu")

    sample = hidden.sample(n=200, second=half)

    lacking = [at for at, stratum in enumerate(sample.strata) if "has no value" in stratum.name]
    assert sum(sample.strata[at].size for at in lacking) == 4000
    assert 100 <= sum(case.stratum in lacking for case in sample.cases) <= 130
    assert sample.notes == ["half has 1,000 of the 2,000 sentences."]


def test_judged_suspects_give_corrections_and_never_an_estimate(pair, cli):
    measured = pair[0].sample(n=20, design="random")
    measured.judge(1, "a", "right")
    queue = cli("suspects", "automatic", "--layer", "pos", "--top", 5, "--queue", "--json").json["sample"]

    assert cli("review", "--terminal", "--by", "a", stdin="yyyq").status == 0

    assert [each.accepted for each in pair[0].corrections().ready] == [("NOUN",)] * 3
    assert {each.case.position for each in pair[0].corrections().ready} <= errors_of(pair)
    assert "cannot be scored" in cli("score", queue).err
    assert cli("score", "--json").json["sample"] == measured.name
    assert cli("report", "--json").json["samples"] == [measured.name]
    assert cli("suspects", "automatic", "--layer", "pos", "--top", 5, "--queue", "--json").json["sample"] == queue
    assert cli("export", "--to", "corrected", "-o", "corrected.conllu").status == 0
    assert Path("corrected.conllu").read_text().count("NOUN") == text(0.08).count("NOUN") + 3


def test_a_longer_queue_leaves_out_what_is_judged_and_takes_a_colleagues_file(pair):
    first = pair[0].queue(pair[0].suspects("pos", top=5))
    first.judge(1, "a", "right")
    pair[0].audit.export_judgements("judgements.jsonl")
    other = corpusqa.open("other").load("automatic.conllu")
    other.queue(other.suspects("pos", top=30))

    assert len(pair[0].queue(pair[0].suspects("pos", top=8)).cases) == 7
    assert pair[0].queue(pair[0].suspects("pos", top=5)).name == pair[0].audit.sample().name == first.name
    assert other.audit.import_judgements("judgements.jsonl").merged.added == 1


def test_the_queue_learns_which_suspects_are_right_after_all(pair):
    queue = pair[0].queue(pair[0].suspects("pos", top=150))
    before = queue.pending("a")
    form = Counter(case.form for case in before[:40]).most_common(1)[0][0]
    alike = [case for case in before if case.form == form]

    queue.judge(alike[0], "a", "right")

    assert queue.pending("a").index(alike[1]) > before.index(alike[1]) + 20

"""Audits that earlier releases wrote must open whole. Never write these folders again; add one for each new format.

The judgements in them are model-labelled: they were taken from samples/corpus.gold.xml. expected.json has what the
release that wrote the audit said about it. The corpora's own files are gone.
"""

import json
import shutil
from pathlib import Path

import pytest

import corpusqa

FOLDERS = sorted((Path(__file__).parent / "audits").iterdir())


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def old(request):
    shutil.copytree(request.param / "audit", "corpusqa-audit")
    return corpusqa.open(), json.loads((request.param / "expected.json").read_text())


def _within(expected, found):
    if isinstance(expected, dict):
        return all(_within(value, found[key]) for key, value in expected.items())
    return found == pytest.approx(expected)


def test_its_sample_team_and_judgements_are_there_and_score_the_same(old):
    audit, expected = old
    sample = audit.sample("pos-1")
    score = sample.score().to_dict()

    assert [[case.position, case.sentence, case.word, case.form] for case in sample.cases] == expected["cases"]
    assert (sample.assignment, len(sample.judgements())) == (expected["assignment"], expected["judgements"])
    assert _within(expected.get("judges", {}), audit.team.judges)
    assert _within(expected["accuracy"], score["accuracy"])
    assert _within(expected["NOUN"], score["labels"]["NOUN"])


def test_its_corpora_profile_the_same_and_give_back_their_files(old, samples):
    audit, expected = old

    assert _within(expected["ambiguity"], audit.corpus().profile().to_dict()["ambiguity"])
    for name, file in (("corpus", "corpus.xml"), ("treebank", "treebank.mrg")):
        audit.corpus(name).export(file)
        assert Path(file).read_bytes() == (samples / file).read_bytes()


def test_work_goes_on_in_it(old, samples):
    audit, expected = old
    sample = audit.sample("pos-1")

    sample.judge(sample.pending("model-a")[0], by="model-a", verdict="right")

    assert len(sample.judgements()) == expected["judgements"] + 1
    assert sample.score(gold=audit.load(samples / "corpus.gold.xml")).to_dict()["judged"] == 40
    assert len(audit.corpus("corpus").sample(n=10, layer="lemma").cases) == 10
    assert len(sample.top_up(5).cases) == 45


def test_the_same_files_still_get_the_same_version_and_positions(old, samples):
    _, expected = old
    fresh = corpusqa.open("fresh")
    corpus, treebank = fresh.load(samples / "corpus.xml"), fresh.load(samples / "treebank.mrg")
    forms = corpus.file.layer("form")

    assert {"corpus": corpus.version, "treebank": treebank.version} == expected["versions"]
    assert [forms[case[0]] for case in expected["cases"]] == [case[3] for case in expected["cases"]]


def test_its_other_kinds_of_sample_give_the_same_figures(old):
    audit, expected = old
    found = {each.name: each for each in audit.samples()}

    assert found.keys() >= {"pos-1", *expected.get("labels", ()), *expected.get("queues", ())}
    for name, labels in expected.get("labels", {}).items():
        assert _within(labels, found[name].score().to_dict()["labels"]), name
    for name, judgements in expected.get("queues", {}).items():
        assert (len(found[name].judgements()), found[name].likeliest()) == (judgements, [])

"""The encoder from end to end, with a small real model. It is downloaded once, and is 90 MB."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

pytest.importorskip("onnxruntime")

import corpusqa
from corpusqa import CorpusqaError
from corpusqa.core.model import Column
from corpusqa.suspects.encoder import graph, reading, source
from corpusqa.suspects.encoder.vectors import WordEncoder
from tests.toy_treebank import plant, text, treebank

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
PLANTED = [(3, 1, "pos", "VERB"), (20, 1, "function", "obj"), (40, 1, "head", "5")]


@pytest.fixture(scope="module")
def model():
    try:
        source.checkpoint_of(MODEL)
    except CorpusqaError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(error.cause)
    return MODEL


@pytest.fixture(scope="module")
def first_audit(model, tmp_path_factory):
    """With the vectors and networks of a corpus that has the PLANTED errors."""
    folder, sentences = tmp_path_factory.mktemp("encoder"), treebank(760)
    (folder / "gold.conllu").write_text(text(sentences))
    for error in PLANTED:
        plant(sentences, *error)
    (folder / "toy.conllu").write_text(text(sentences))
    corpusqa.open(folder / "corpusqa-audit").load(folder / "toy.conllu").suspects(encoder_model=model)
    return folder


@pytest.fixture
def corpus(first_audit, monkeypatch):
    """In a copy of that audit. Nothing may be read again."""
    shutil.copytree(first_audit, ".", dirs_exist_ok=True)
    monkeypatch.delattr(WordEncoder, "vectors")
    return corpusqa.open().load("toy.conllu")


def without_packages(monkeypatch):
    monkeypatch.setattr(source, "find_spec", lambda name: None)


def test_the_vectors_are_those_of_the_models_own_onnx_export(model, monkeypatch):
    # From the last layer of Xenova/all-MiniLM-L6-v2, in 32 bits. "lamplighter" is the mean of three pieces.
    owls = [0.59, 0.22, -0.17, 0.14, -0.11, -0.63, -0.63, -1.49]
    lamplighter = [0.37, 0.01, 0.34, 0.0, 0.29, -0.15, 0.16, -0.11]
    monkeypatch.setattr(graph, "_AVERAGED", 1)
    forms = ["The", "owls", "watched", "a", "lamplighter", ".", "\u200b", "[SEP]", "x/" * 500, *["word"] * 700]

    encoder, read = WordEncoder(source.checkpoint_of(model)), []
    found = encoder.vectors(Column.of(forms), np.array([6, len(forms) - 6]), threads=1, on_read=read.append)

    assert found[[1, 4], :8] == pytest.approx(np.array([owls, lamplighter]), abs=0.15)
    assert sum(read) == len(forms) and np.isfinite(found).all()


def test_planted_errors_come_first_with_the_encoders_word_for_their_suggestions(corpus, cli):
    found = cli("suspects", "toy.conllu", "--encoder-model", MODEL, "--json").json
    first = {(each["sentence"], each["layer"]): each for each in found["suspects"][:5]}

    assert first["s3", "pos"]["suggested"] == "DET" and "encoder would give it DET." in first["s3", "pos"]["reason"]
    assert "encoder would give it det." in first["s20", "function"]["reason"]
    assert (
        first["s40", "head"]["suggested"] == treebank(40)[-1][0][6] and "as its head." in first["s40", "head"]["reason"]
    )
    assert MODEL in found["notes"][0]
    assert [each.score for each in corpus.suspects(top=3).suspects] != [each["score"] for each in found["suspects"][:3]]


def test_a_report_has_the_encoders_suspects(corpus):
    corpus.report("report.html", encoder_model=MODEL)

    assert "encoder would give it DET." in Path("report.html").read_text(encoding="utf-8")
    with pytest.raises(CorpusqaError, match="only the suspects"):
        corpus.report(suspects=False, encoder=True)


@pytest.mark.parametrize(
    "aim", [{}, {"label": "VERB"}, {"where": '[pos="DET"]', "net": "[]"}, {"where": '[pos="DET"]', "split": "half"}]
)
def test_a_sample_names_the_model_and_grows_without_it_as_a_larger_draw_would(corpus, cli, monkeypatch, aim):
    def positions(sample):
        return {case.position for case in sample.cases}

    # Both sizes have the most strata that there can be.
    n = 520 if "label" in aim else 130
    plain, larger = corpus.sample(n=n, seed=1, **aim), corpus.sample(n=n + 40, seed=1, encoder_model=MODEL, **aim)
    sample = corpus.sample(n=n, seed=1, encoder_model=MODEL, **aim)
    assert positions(sample) != positions(plain)
    without_packages(monkeypatch)
    shutil.rmtree("corpusqa-audit/models")

    assert cli("sample", "--top-up", 40).status == 0

    assert positions(sample) == positions(larger)
    assert f" encoder={MODEL}@" in cli("score", "--gold", "gold.conllu", "--json").json["signature"]


def test_a_sample_whose_kept_risks_are_lost_grows_at_random(corpus, monkeypatch):
    sample = corpus.sample(n=60, encoder_model=MODEL)
    without_packages(monkeypatch)
    shutil.rmtree("corpusqa-audit/risks")

    last = sample.top_up(20).to_dict()["strata"][-1]

    assert (last["name"], last["drawn"]) == ("added at random", 20)


def test_a_backup_of_a_sample_grows_from_the_same_strata(corpus, monkeypatch):
    sample = corpus.sample(n=60, encoder_model=MODEL)
    corpus.audit.backup("copy")
    without_packages(monkeypatch)

    in_copy = corpusqa.open("copy").sample().top_up(20)

    assert [case.position for case in in_copy.cases] == [case.position for case in sample.top_up(20).cases]


def test_a_word_that_lost_its_label_is_the_riskiest_and_the_likeliest_miss(corpus):
    is_hit = np.array(corpus.file.layer("pos").tolist()) == "DET"
    net, lost = np.flatnonzero(~is_hit), sum(map(len, treebank(2)))

    risks = corpus.risks(net, encoder_model=MODEL)

    assert net[risks.wrong("pos").argmax()] == net[risks.missed(np.flatnonzero(is_hit), ["pos"]).argmax()] == lost


def test_of_a_large_corpus_a_sample_has_only_a_part_read_and_suspects_all(model, first_audit, audit, monkeypatch):
    read, told, vectors = [], [], WordEncoder.vectors
    monkeypatch.setattr(reading, "MOST_LEARNT", 4500)
    monkeypatch.setattr(reading, "_FEWEST_LEARNT", 3000)
    monkeypatch.setattr(reading, "_STRETCH", 500)
    monkeypatch.setattr(
        WordEncoder, "vectors", lambda *given, **named: read.append(len(given[1].codes)) or vectors(*given, **named)
    )
    corpus = audit.load(first_audit / "toy.conllu")

    assert corpus.sample(encoder_model=model).question.has_encoder and 4400 < sum(read) <= 4500

    audit.progress = lambda done, total: told.append(done / total) if total > corpus.words else None
    found = corpus.suspects("pos", top=1, encoder_model=model).suspects[0]

    assert "encoder would give it DET." in found.reason and corpus.words <= sum(read) <= corpus.words + 4500
    assert told == sorted(told) and told[-1] == pytest.approx(1, abs=0.01)
    monkeypatch.setattr(reading, "MOST_SEARCHED", 5000)
    with pytest.raises(CorpusqaError, match="5,000 words at most"):
        corpus.suspects(encoder_model=model)


def test_a_script_that_the_encoder_lacks_changes_nothing_and_is_pointed_out(model, load):
    sentences, runes = treebank(760), {ord("a") + at: 0x16A0 + at for at in range(26)}
    for cells in (cells for rows in sentences for cells in rows):
        cells[1:3] = [cell.translate(runes) for cell in cells[1:3]]
    corpus = load(text(sentences), "runes.conllu")

    sample, plain = corpus.sample(seed=1, encoder_model=model), corpus.sample(seed=1)

    assert [case.position for case in sample.cases] == [case.position for case in plain.cases]
    assert "does not know this language" in sample.notes[-1] and "encoder" not in sample.score(gold=corpus).signature
    assert "had no part" in corpus.suspects("pos", encoder_model=model).notes[-1]


def test_a_folder_serves_as_the_model_and_only_its_name_is_published(corpus):
    from huggingface_hub import try_to_load_from_cache

    Path("private/mini").mkdir(parents=True)
    for name in source.FILES:
        Path("private/mini", name).symlink_to(try_to_load_from_cache(MODEL, name))

    signature = corpus.sample(encoder_model=Path("private/mini")).score(gold="gold.conllu").signature

    assert f" encoder=mini@{source.checkpoint_of(MODEL).fingerprint} " in signature


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"config.json": "{}"}, "has no tokenizer.json and no model.safetensors"),
        (dict.fromkeys(source.FILES, json.dumps({"model_type": "gpt2"})), "of the type gpt2"),
        (dict.fromkeys(source.FILES, "damaged"), "cannot be used as an encoder"),
        (dict.fromkeys(source.FILES, "[]"), "cannot be used as an encoder"),
        ({}, "neither a folder nor the name of a model"),
    ],
)
def test_an_unsuitable_model_is_refused_in_words(cli, samples, files, message):
    for name, content in files.items():
        Path("my model").mkdir(exist_ok=True)
        Path("my model", name).write_text(content)

    result = cli("suspects", samples / "corpus.xml", "--encoder-model", "my model")

    assert result.status == 2 and message in result.err


def test_a_damaged_tokeniser_is_refused_in_words(model, first_audit, audit):
    from huggingface_hub import try_to_load_from_cache

    Path("mini").mkdir()
    Path("mini", source.TOKENISER).write_text("{")
    for name in (source.CONFIG, source.WEIGHTS):
        Path("mini", name).symlink_to(try_to_load_from_cache(model, name))

    with pytest.raises(CorpusqaError, match="files cannot be used"):
        audit.load(first_audit / "toy.conllu").sample(encoder_model="mini")


def test_missing_packages_and_unsuitable_samples_are_named(cli, samples, monkeypatch):
    without_packages(monkeypatch)

    for command in ("sample", "suspects", "report"):
        assert 'pip install ".[encoder]"' in cli(command, samples / "corpus.xml", "--encoder").err
    assert "of no use" in cli("sample", samples / "corpus.xml", "--encoder", "--design", "random").err
    assert cli("list", "--json").json["samples"] == []


def test_without_a_network_the_message_says_what_to_do(samples):
    command = [sys.executable, "-m", "corpusqa", "sample", samples / "corpus.xml", "--encoder"]
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": "empty"}

    result = subprocess.run(command, env=offline, capture_output=True, text=True)

    assert result.returncode == 2 and "could not be downloaded" in result.stderr and "Traceback" not in result.stderr

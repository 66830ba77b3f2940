import random
from pathlib import Path

import pytest

from tests.corpora import conllu
from tests.toy_treebank import plant, text, treebank

ACCEPTED = Path("corpusqa-accepted.txt")


@pytest.fixture
def check(cli):
    def run(sentences, *arguments, first_id=1, name="a.conllu"):
        Path(name).write_text(text(sentences, first_id))
        return cli("check", name, *arguments)

    return run


@pytest.mark.parametrize("size", [60, 900])
def test_only_new_findings_fail(check, size):
    sentences = treebank(size)
    plant(sentences, 5, 1, "pos", "VERB")

    assert check(sentences).status == 1
    assert check(sentences, "--accept").status == 0
    assert "pos\tVERB\t[" in ACCEPTED.read_text()
    random.Random(1).shuffle(sentences)
    assert check(sentences, first_id=500).status == 0

    plant(sentences, 1, 1, "lemma", "owl")
    run = check(sentences)
    places = {line.split(": ")[0] for line in run.out.split("\n") if line.startswith("a.conllu:")}
    assert run.status == 1 and places == {"a.conllu:3"}


def test_accepting_again_changes_only_what_was_mended(check):
    sentences = treebank(80)
    right = plant(sentences, 5, 1, "pos", "VERB")
    plant(sentences, 9, 1, "lemma", "owl")
    check(sentences, "--accept")
    before = ACCEPTED.read_text().split("\n")
    ACCEPTED.write_bytes("\ufeff".encode() + "\r\n".join([*before, "# Ask Ana about these."]).encode())
    plant(sentences, 5, 1, "pos", right)

    assert check(sentences, "--json").json["obsolete"] >= 1
    check(sentences, "--accept")

    after = ACCEPTED.read_text().split("\n")
    assert set(after) - set(before) == {"# Ask Ana about these."}
    assert any(line.startswith("lemma\towl") for line in after) and not any("pos\tVERB\t[" in line for line in after)


def test_a_broken_tree_is_a_finding(check):
    sentences = treebank(5)
    plant(sentences, 2, 1, "head", "1")

    assert "head cycle: word 1 is its own head" in check(sentences).out
    check(sentences, "--accept")
    assert check([*treebank(2, seed=3), *sentences], first_id=-1).status == 0


def test_github_annotations_keep_text_as_text(check, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    sentences = treebank(60)
    for at in range(60):
        plant(sentences, at + 1, 1, "form", "5%0A::stop")
    plant(sentences, 1, 1, "pos", "VERB")

    line = check(sentences, "--layer", "pos", name="a,b.conllu").out.split("\n")[0]

    assert line.startswith("::error file=a%2Cb.conllu,line=3,title=corpusqa::") and "“5%250A::stop”" in line


def test_a_bad_file_of_accepted_findings_is_named_and_kept(check):
    ACCEPTED.write_text("<<<<<<< HEAD\n")
    Path("README.md").write_text("# Mine\n")

    assert "corpusqa-accepted.txt:1: a merge left a conflict marker" in check(treebank(3)).err
    assert check(treebank(3), "--accept", "--accepted", "README.md").status == 2
    assert check(treebank(3), "--accepted", "absent.txt").status == 2
    assert Path("README.md").read_text() == "# Mine\n"


def test_a_small_corpus_with_only_tags_can_be_checked(cli):
    Path("a.txt").write_text("the/DT owl/NN hunts/VBZ\n" * 20 + "the/VB cat/NN sleeps/VBZ\n")

    run = cli("check", "a.txt")

    assert run.status == 1 and run.out.startswith("a.txt:21: part of speech of “the”: VB → DT? Of the 21 uses")


def test_accepting_one_files_findings_keeps_those_of_another(load):
    def text(noun):
        return conllu(*[f"the/the/DET {noun}/{noun}/NOUN ran/run/VERB"] * 200, f"the/the/DET {noun}/{noun}/VERB ran/run/VERB")  # fmt: skip

    first, second = load(text("dog"), "dev.conllu"), load(text("cat"), "test.conllu")
    assert not first.check().passed

    first.check(accept=True)
    second.check(accept=True)

    assert (first.check().passed, first.check().obsolete, second.check().passed) == (True, 0, True)


def test_a_first_run_prints_only_the_likeliest_findings(check):
    sentences = treebank(900)
    for number in range(0, 900, 30):
        plant(sentences, number, 1, "pos", "VERB")
    lines = check(sentences).out.splitlines()

    assert check(sentences, "--json").out.count('"suggested"') > 20
    assert sum(" → " in line for line in lines) == 20 and "none has been accepted yet" in lines[-3]

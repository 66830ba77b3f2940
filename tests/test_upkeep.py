import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from corpora import conllu, words

import corpusqa
from corpusqa.store import plan


@pytest.fixture
def sample(audit, samples):
    shutil.copy(samples / "corpus.xml", "corpus.xml")
    audit.load(samples / "treebank.mrg")
    sample = audit.load("corpus.xml").sample(n=20, seed=1)
    for case in sample.cases[:12]:
        sample.judge(case, by="model", verdict="right")
    return sample


def test_a_backup_is_an_audit_that_needs_neither_the_original_nor_the_files(cli, sample):
    expected = sample.score().to_dict()
    with closing(sqlite3.connect("corpusqa-audit/judgements.sqlite")) as other:
        other.execute("INSERT INTO person VALUES ('unfinished', 'Unfinished')")  # Not committed.
        result = cli("backup", "--json").json
    shutil.rmtree("corpusqa-audit")
    Path("corpus.xml").unlink()
    restored = corpusqa.open(result["output"])

    assert (result["samples"], result["judgements"], result["corpora"]) == (1, 12, [sample.version])
    assert restored.sample().score().to_dict() == expected
    assert restored.team.name("unfinished") == "unfinished"
    assert cli("report", "--audit", result["output"]).status == 0


def test_the_judgements_alone_are_restored_beside_the_same_files(cli, sample):
    cli("backup", "-o", "work.sqlite")
    Path("restored").mkdir()
    shutil.copy("work.sqlite", "restored/judgements.sqlite")
    cli("profile", "corpus.xml", "--audit", "restored")

    assert cli("score", "--audit", "restored", "--json").json == cli("score", "--json").json
    assert "never replaces" in cli("backup", "-o", "work.sqlite").err


def load_version(form):
    """As a command of its own would."""
    Path("a.conllu").write_text(conllu(f"{form}/x/NOUN"))
    return corpusqa.open().load("a.conllu")


def kept():
    audit = corpusqa.open()
    entries = audit.catalog.entries()
    assert {path.stem for path in Path("corpusqa-audit/corpora").iterdir()} == {
        "catalog",
        *(e.version for e in entries),
    }
    return [words(audit.corpus_at(entry.name, entry.version), "form")[0] for entry in reversed(entries)]


def test_tidying_keeps_what_samples_need_and_the_current_version(cli):
    load_version("unused")
    load_version("sampled").sample(n=1)
    Path("a.conllu").write_text(conllu("sampled/x/VERB"))
    corpusqa.open().sample().score(gold="a.conllu")
    load_version("passing")
    load_version("current")

    assert len(cli("tidy", "--json").json["removed"]) == 2
    assert kept() == ["sampled", "sampled", "current"]


def test_a_load_removes_versions_a_week_after_they_were_replaced_but_never_the_last():
    for form in ("first", "second", "third"):
        load_version(form)
    assert kept() == ["first", "second", "third"]
    with closing(sqlite3.connect("corpusqa-audit/corpora/catalog.sqlite")) as db, db:
        db.execute("UPDATE corpus SET loaded = '2020-01-01T00:00:00+00:00'")

    load_version("fourth")

    assert kept() == ["third", "fourth"]


def test_a_version_that_a_script_holds_is_not_tidied_away(audit):
    Path("a.conllu").write_text(conllu("held/x/NOUN"))
    audit.load("a.conllu")
    load_version("current")

    assert audit.tidy().removed == []


def test_the_same_files_keep_their_version_when_parts_order_the_lexicon_otherwise(audit, monkeypatch):
    Path("a.txt").write_text("Owls/NOUN hunt/VERB\n")
    Path("b.conllu").write_text(conllu("Mice/mouse/NOUN"))
    first = audit.load("a.txt", "b.conllu")
    monkeypatch.setattr(plan, "_GROUP_FILES", 0.5)
    Path("a.txt").touch()

    assert corpusqa.open("fresh").load("a.txt", "b.conllu").version != first.version
    assert audit.load("a.txt", "b.conllu").version == first.version

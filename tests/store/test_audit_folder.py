"""An audit may be moved, copied, synced or damaged. Nothing is lost in silence, and what can be made again is."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import corpusqa
from corpusqa.core.errors import AuditUnavailableError, CorpusqaError
from corpusqa.store.audit import safekeeper
from corpusqa.store.database import connect, uri
from tests.corpora import conllu
from tests.web.test_review_server import Visitor

AUDIT, JUDGEMENTS = Path("corpusqa-audit"), Path("corpusqa-audit/judgements.sqlite")
CATALOG = AUDIT / "corpora/catalog.sqlite"
TEXT = conllu(*(f"w{n}/w/NOUN" for n in range(12)))


@pytest.fixture
def sample(load):
    return load(TEXT, "words.conllu").sample(n=10, seed=1)


def stored(folder=AUDIT):
    return {each.case: each.verdict for each in corpusqa.open(folder).sample().judgements()}


def put_in_place(copy):
    shutil.rmtree(AUDIT)
    Path(copy).rename(AUDIT)


def restored_from_the_rescued_copy():
    [rescued] = Path().glob("corpusqa-audit-rescued-*.sqlite")
    Path("restored").mkdir()
    shutil.copy(rescued, "restored/judgements.sqlite")
    return stored("restored")


def test_a_judgement_is_in_the_one_file_as_soon_as_it_is_saved(sample):
    sample.judge(1, "ana", "right")
    Path("copy").mkdir()
    shutil.copy(JUDGEMENTS, "copy")

    assert stored("copy") == {1: "right"}
    with closing(sample.audit.judgements_file.connect()) as db:
        settings = [db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "fullfsync", "synchronous")]
    assert settings == ["delete", 1, 3]


def test_a_script_writes_to_the_audit_that_is_there_now_and_to_no_other_sample(sample, load):
    sample.judge(1, "ana", "right")
    shutil.copytree(AUDIT, "copy")
    put_in_place("copy")
    sample.judge(2, "ana", "right")
    assert stored() == {1: "right", 2: "right"}

    corpusqa.open("other").load("words.conllu").sample(n=10, seed=2)
    put_in_place("other")
    with pytest.raises(AuditUnavailableError, match="does not have the sample pos-1"):
        sample.judge(3, "ana", "right")
    assert stored() == {}


@settings(max_examples=25)
@given(st.lists(st.sampled_from(["right", "wrong", "undo", "copy", "replace", "overwrite"]), min_size=4, max_size=14))
def test_whichever_copy_takes_the_audits_place_during_a_review_all_that_was_saved_is_in_it(steps):
    for folder in (AUDIT, "copy"):
        shutil.rmtree(folder, ignore_errors=True)
    Path("words.conllu").write_text(TEXT)
    sample, standing = corpusqa.open().load("words.conllu").sample(n=3), []
    shutil.copytree(AUDIT, "copy")  # It lacks even the link.
    with sample.kept_safe(warn=pytest.fail):
        visitor = Visitor(sample)
        for turn, step in enumerate(steps):
            if step == "copy":
                shutil.copytree(AUDIT, "copy", dirs_exist_ok=True)
            elif step == "replace":
                put_in_place(shutil.copytree("copy", "next"))
            elif step == "overwrite":
                with sample.audit.judgements.turn:  # Half a file is damage, which is another test's matter.
                    shutil.copyfile("copy/judgements.sqlite", JUDGEMENTS)
            elif step == "undo":
                assert visitor.post("undo", {"key": str(turn)}).status_code == 200
                standing = standing[:-1]
            else:
                assert visitor.judge(turn % 3 + 1, step).json["saved"]
                standing.append((turn % 3 + 1, step))

    assert stored() == dict(standing)


MISHAPS = {
    "moved": (lambda: AUDIT.rename("elsewhere"), "no longer at"),
    "deleted": (JUDGEMENTS.unlink, "is missing"),
    "emptied": (lambda: os.truncate(JUDGEMENTS, 0), "is damaged"),
    "cut short": (lambda: os.truncate(JUDGEMENTS, JUDGEMENTS.stat().st_size // 2), "is damaged"),
    "overwritten": (lambda: JUDGEMENTS.write_bytes(b"<<<<<<< HEAD\n" * 999), "is damaged"),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_the_page_is_told_why_it_cannot_save_and_all_that_it_saved_is_rescued(sample, mishap):
    happen, why = MISHAPS[mishap]
    sample.judge(1, "one", "doubtful")
    warnings = []

    with pytest.raises(AuditUnavailableError, match=why), sample.kept_safe(warnings.append):
        visitor = Visitor(sample)
        visitor.judge(2)
        happen()
        reply = visitor.judge(3)

    assert reply.status_code == 503 and why in reply.json["error"]
    assert "rescued" in warnings[-1]
    assert restored_from_the_rescued_copy() == {1: "doubtful", 2: "right"}
    assert AUDIT.exists() == (mishap != "moved")


class Terminal:
    def __init__(self, by="ana"):
        command = [sys.executable, "-u", "-m", "corpusqa", "review", "--terminal", "--by", by]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )

    def judge(self, times):
        for _ in range(times):
            print("r", file=self.process.stdin, flush=True)
            assert any(line.startswith("Saved") for line in self.process.stdout)
            assert any(line.startswith("[r] right") for line in self.process.stdout)

    def end(self, keys):
        return self.process.communicate(keys, timeout=60)[0], self.process.returncode


def test_the_terminal_goes_on_in_an_older_copy_and_brings_it_up_to_date(sample):
    terminal = Terminal()
    terminal.judge(2)
    shutil.copytree(AUDIT, "copy")
    terminal.judge(1)
    put_in_place("copy")
    terminal.judge(3)

    assert terminal.end("q\n")[1] == 0
    assert list(stored()) == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("mishap", ["moved", "cut short"])
def test_the_terminal_stops_and_says_why(sample, mishap):
    happen, why = MISHAPS[mishap]
    terminal = Terminal()
    terminal.judge(2)
    happen()

    said, status = terminal.end("r\nr\n")

    assert (status, "Saved" in said, "Traceback" in said) == (2, False, False)
    assert "Not saved" in said and why in said
    assert list(restored_from_the_rescued_copy()) == [1, 2]


def test_reviews_that_run_together_rescue_their_work_into_one_new_file(sample):
    Path("corpusqa-audit-rescued-1.sqlite").write_text("from last week")
    terminals = [Terminal("ana"), Terminal("bo")]
    for terminal, times in zip(terminals, (3, 2), strict=True):
        terminal.judge(times)
    os.truncate(JUDGEMENTS, 0)

    assert all("rescued-2.sqlite" in terminal.end("q\n")[0] for terminal in terminals)
    assert Path("corpusqa-audit-rescued-1.sqlite").read_text() == "from last week"
    shutil.copy("corpusqa-audit-rescued-2.sqlite", JUDGEMENTS)
    assert Counter(each.by for each in corpusqa.open().sample().judgements()) == {"ana": 3, "bo": 2}


def test_the_rescue_has_what_others_saved_during_the_review(sample, monkeypatch):
    monkeypatch.setattr(safekeeper, "_SECONDS_BETWEEN_LOOKS", 0.01)
    copies, check_whole = threading.Semaphore(0), safekeeper.check_whole
    monkeypatch.setattr(safekeeper, "check_whole", lambda db: (check_whole(db), copies.release()))

    with pytest.raises(AuditUnavailableError), sample.kept_safe(warn=print):
        corpusqa.open().sample().judge(1, "bo", "doubtful")
        assert copies.acquire(timeout=60) and copies.acquire(timeout=60)
        sample.judge(2, "ana", "right")
        os.truncate(JUDGEMENTS, 0)

    assert restored_from_the_rescued_copy() == {1: "doubtful", 2: "right"}


def test_a_project_that_is_deleted_whole_is_rescued_elsewhere(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    Path("words.conllu").write_text(TEXT)
    sample, warnings = corpusqa.open("project/audit").load("words.conllu").sample(n=3), []

    with pytest.raises(AuditUnavailableError), sample.kept_safe(warnings.append):
        sample.judge(1, "ana", "right")
        shutil.rmtree("project")

    [rescued] = tmp_path.glob("corpusqa-*/audit-rescued-1.sqlite")
    assert str(rescued) in warnings[-1]
    shutil.copy(rescued, "judgements.sqlite")
    assert stored(".") == {1: "right"}


@pytest.mark.parametrize("mishap", ["deleted", "emptied", "cut short", "overwritten", "last bytes"])
@pytest.mark.parametrize("arguments", ["score", "list", "tidy", "sample", "backup", "guidelines --text x"])
def test_damaged_judgements_are_named_and_never_taken_for_none(cli, sample, mishap, arguments):
    backup = cli("backup", "--json").json["output"]
    Path("words.conllu").write_text(TEXT + conllu("new/new/ADJ"))
    cli("profile")
    happen, why = MISHAPS.get(mishap, (lambda: os.truncate(JUDGEMENTS, JUDGEMENTS.stat().st_size - 9), "is damaged"))
    happen()
    before = {path: path.read_bytes() for path in AUDIT.rglob("*.sqlite") if path != CATALOG}

    result = cli(*arguments.split(), *["-o", "second"] * (arguments == "backup"))

    assert result.status == 2
    assert f"judgements.sqlite {why}" in result.err and backup in result.err
    assert {path: path.read_bytes() for path in AUDIT.rglob("*.sqlite") if path != CATALOG} == before


def spoil(path, how):
    if how == "deleted":
        path.unlink()
    elif how == "garbled":
        path.write_bytes(path.read_bytes()[:200] + b"x" * (path.stat().st_size - 200))
    else:
        os.truncate(path, 0 if how == "emptied" else path.stat().st_size // 2)


SPOILT = ["deleted", "emptied", "cut short", "garbled"]


@pytest.mark.parametrize("how", SPOILT)
def test_a_damaged_catalog_is_made_again(cli, audit, how):
    Path("words.txt").write_bytes("é\tNOUN\te\n".encode("latin-1"))
    cli("sample", "words.txt", "--encoding", "latin-1", "--columns", "form,tag,lemma")
    cli("profile", "words.txt", "--name", "other", "--encoding", "cp1251")
    before = cli("list", "--json").json
    spoil(CATALOG, how)

    assert cli("backup", "--json").json["samples"] == 1
    after = cli("list", "--json").json
    assert [[each[key] for key in ("name", "version", "paths")] for each in after["corpora"]] == [
        [each[key] for key in ("name", "version", "paths")] for each in before["corpora"]
    ]
    assert cli("find", '"é"', "words", "--json").json["hits"] == 1


@pytest.mark.parametrize("how", SPOILT)
@pytest.mark.parametrize("arguments", ["find []", "report pos-1", "backup"])
def test_a_damaged_corpus_version_is_made_again_from_its_files(cli, sample, how, arguments):
    spoil(path := AUDIT / f"corpora/{sample.version}.sqlite", how)

    assert cli(*arguments.split()).status == 0
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_changed_byte_in_a_corpus_file_is_an_error_once_and_never_a_wrong_word(cli, sample):
    with closing(sqlite3.connect(path := AUDIT / f"corpora/{sample.version}.sqlite")) as db, db:
        [(packed,)] = db.execute("SELECT numbers FROM chunk_column WHERE name = 'analysis'")
        spoilt = packed[:-6] + bytes([packed[-6] ^ 1]) + packed[-5:]
        db.execute("UPDATE chunk_column SET numbers = ? WHERE name = 'analysis'", (spoilt,))

    first = cli("find", '"w10"')

    assert first.status == 2 and f"{path.name} is damaged" in first.err
    assert cli("find", '"w10"', "--json").json["hits"] == 1


def test_a_damaged_version_whose_files_have_changed_is_named(cli, sample):
    sample.judge(1, "ana", "right")
    Path("words.conllu").write_text(conllu("new/new/ADJ"))
    spoil(AUDIT / f"corpora/{sample.version}.sqlite", "cut short")

    assert f"{sample.version}.sqlite is damaged" in cli("report", "pos-1").err
    assert cli("score", "--json").json["judged"] == 1
    assert cli("backup", "--json").json["missing"] == [sample.version]


@pytest.mark.parametrize("relocate", [shutil.move, shutil.copytree])
def test_a_project_that_is_moved_or_cloned_reads_its_own_files(cli, tmp_path, monkeypatch, relocate):
    Path("first/data").mkdir(parents=True)
    Path("first/data/words.conllu").write_text(TEXT)
    Path("first/mine.toml").write_text('title = "Mine"')
    monkeypatch.chdir("first")
    cli("profile", tmp_path / "first/data/words.conllu", "--scheme", "mine.toml")
    relocate(tmp_path / "first", tmp_path / "second")
    monkeypatch.chdir(tmp_path / "second")

    assert [line["file"] for line in cli("find", '"w1"', "--json").json["concordance"]] == ["data/words.conllu"]
    Path("data/words.conllu").write_text(TEXT.replace("w1\t", "edited\t"))
    assert cli("find", '"edited"', "--json").json["hits"] == 1


@pytest.mark.parametrize("folder", ["corpusqa-audit", "checks/audit"])
def test_a_clone_whose_file_was_away_for_a_while_does_not_turn_to_the_originals(cli, tmp_path, monkeypatch, folder):
    monkeypatch.setenv("CORPUSQA_AUDIT", folder)
    Path("first").mkdir()
    Path("first/words.conllu").write_text(TEXT)
    monkeypatch.chdir("first")
    cli("profile", "words.conllu")
    monkeypatch.chdir(shutil.copytree(tmp_path / "first", tmp_path / "second"))
    Path("words.conllu").unlink()

    away = cli("find", '"w1"')
    Path("words.conllu").write_text(TEXT.replace("w1\t", "edited\t"))

    assert "words.conllu is gone" in away.err or folder == "checks/audit"
    assert cli("find", '"edited"', "--json").json["hits"] == 1


def test_an_audit_that_is_moved_alone_still_finds_its_files(cli, sample):
    Path("archive").mkdir()
    AUDIT.rename("archive/audit")
    Path("words.conllu").write_text(TEXT.replace("w1\t", "edited\t"))

    assert cli("find", '"edited"', "--audit", "archive/audit", "--json").json["hits"] == 1


@pytest.mark.parametrize("arguments", ["find []", "report", "sample --n 2"])
def test_files_that_are_gone_are_said_to_be(cli, sample, arguments):
    assert "gone" not in cli(*arguments.split()).err
    Path("words.conllu").unlink()

    result = cli(*arguments.split())

    assert result.status == 0 and "words.conllu is gone" in result.err
    assert cli("list", "--json").json["corpora"][0]["gone"] == [os.path.abspath("words.conllu")]


def test_a_path_becomes_an_address_with_no_authority():
    # sqlite.org/uri.html: the authority must be blank, and a drive letter follows a slash.
    assert uri(PureWindowsPath(r"\\server\share\a b.sqlite"), "mode=ro") == "file:////server/share/a%20b.sqlite?mode=ro"
    assert uri(PureWindowsPath(r"C:\x.sqlite"), "mode=ro") == "file:///C%3A/x.sqlite?mode=ro"
    assert uri(PurePosixPath("/a?b#c%20"), "mode=ro") == "file:///a%3Fb%23c%2520?mode=ro"
    connect(Path("/" + os.path.abspath("é ?#%41")), create=True).execute("CREATE TABLE t (x)").connection.close()
    assert os.listdir() == ["é ?#%41"]


def test_nothing_is_left_where_there_was_no_audit(cli):
    with pytest.raises(CorpusqaError, match="no audit"):
        corpusqa.open().sample()
    assert (cli("list").status, cli("tidy").status, os.listdir()) == (0, 0, [])


@pytest.mark.skipif(not os.access("/dev/shm", os.W_OK), reason="needs /dev/shm")
def test_a_file_in_shared_memory_is_no_pipe(cli):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        Path(folder, "words.txt").write_text("Owls/NOUN hunt/VERB ./PUNCT\n")
        assert cli("profile", Path(folder, "words.txt")).status == 0

    assert "words.txt is gone" in cli("find", "Owls").err

"""What released versions stored must open whole. Never write these folders again; add one for each released format.

audits/format-1 is as commit fda3847 wrote it, and expected.json is what that commit said about it. Its judgements are
model-labelled: they were taken from tests/small/corpus.gold.xml. The corpora's own files are gone. The sample `by-model`
is from four copies of tests/small/corpus.xml.

audits/format-2 is as commit 58ceff0 wrote it, format-3 as 24ee563 did, and format-4 as release 0.6.0 does. Their
expected.json also has the cases that those commits would have added.
"""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import corpusqa
from corpusqa.judging import recording
from corpusqa.judging.concepts import Judgement
from corpusqa.judging.sampling.guide import ModelGuide
from corpusqa.judging.scoring.scorer import Scorer
from tests.store.test_mishaps import COMMAND, PIPES, _as_plain_user, read_only

STORED = Path(__file__).parents[1] / "audits/format-1"
EXPECTED = json.loads((STORED / "expected.json").read_text())


@pytest.fixture
def old():
    shutil.copytree(STORED / "audit", "corpusqa-audit")
    return corpusqa.open()


def _within(expected, found, undecided=False):
    """Format 1's intervals did not allow for the undecided cases, so with any they lie inside today's."""
    if undecided and isinstance(expected, dict) and "hits" in expected:
        inside = found["low"] <= expected["low"] + 1e-9 and expected["high"] <= found["high"] + 1e-9
        return inside and _within({key: expected[key] for key in expected.keys() - {"low", "high"}}, found)
    if isinstance(expected, dict):
        is_complete = expected.keys() <= found.keys()
        return is_complete and all(_within(value, found[key], undecided) for key, value in expected.items())
    return found == (pytest.approx(expected) if isinstance(expected, float) else expected)


def assert_as_it_was(audit):
    assert audit.team.judges == EXPECTED["judges"]
    assert [sample.name for sample in audit.samples()] == list(EXPECTED["samples"])
    for sample, expected in zip(audit.samples(), EXPECTED["samples"].values(), strict=True):
        assert [[case.id, case.position, case.form] for case in sample.cases] == expected["cases"]
        assert sample.assignment == expected["assignment"]
        assert (len(sample.judgements()), len(sample.adjudications())) == (
            expected["judgements"],
            expected["adjudications"],
        )
        for score, figures in zip(Scorer().reported([sample]), expected["scores"], strict=True):
            found = score.to_dict()
            found["withheld"] = found["carried"] and found["carried"]["withheld"]
            assert _within(figures, found, undecided=bool(score.undecided)), sample.name


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())


def test_its_teams_carry_overs_and_queues_are_there_and_score_the_same(old):
    before = dump(shutil.copy(STORED / "audit/judgements.sqlite", "before.sqlite"))

    assert_as_it_was(old)
    assert (old.team.guidelines, old.team.causes[-1]) == ("Follow the English guidelines of UD.", "foreign word")
    assert len(old.sample("suspects-1").likeliest()) == 2
    [backup] = Path("corpusqa-audit/backups").glob("judgements-*")
    assert dump(backup) == before
    assert dump("corpusqa-audit/judgements.sqlite")[0] == (4,)


KILLED = """
import os, sqlite3, sys
import corpusqa

steps, connect = [int(sys.argv[1])], sqlite3.connect


def count(statement):
    if statement.lstrip().startswith(("PRAGMA journal_mode", "PRAGMA user_version =", "--", "UPDATE", "COMMIT")):
        steps[0] -= 1
    if not steps[0]:
        os._exit(9)


def traced(*arguments, **options):
    db = connect(*arguments, **options)
    db.execute("PRAGMA cache_size = 1")  # So that half-made changes reach the file.
    db.set_trace_callback(count)
    return db


sqlite3.connect = traced
audit = corpusqa.open(sys.argv[2])
audit.judgements_file.connect(), audit.catalog.entries()
"""


def test_a_kill_at_any_step_of_the_migration_loses_nothing(old):
    assert_as_it_was(old)
    unharmed = dump("corpusqa-audit/judgements.sqlite")
    for step in range(1, 100):
        folder = shutil.copytree(STORED / "audit", f"killed-{step}")
        status = subprocess.run([sys.executable, "-c", KILLED, str(step), folder]).returncode
        assert status in (0, 9)

        audit = corpusqa.open(folder)
        assert len(audit.catalog.entries()) == 5 and audit.team.judges == EXPECTED["judges"]
        assert dump(Path(folder, "judgements.sqlite")) == unharmed
        if not status:
            break
    assert 10 < step < 99


def test_judgements_that_a_killed_server_left_in_the_log_come_along(old):
    crash = """if True:
        import os, sqlite3
        db = sqlite3.connect("corpusqa-audit/judgements.sqlite", isolation_level=None)
        db.execute("INSERT INTO judgement VALUES (NULL, 1, 40, 'model-a', 0, '2027', 'doubtful', '[]', '[]', '', 'last', NULL, NULL)")
        os._exit(0)"""
    subprocess.run([sys.executable, "-c", crash], check=True)
    assert Path("corpusqa-audit/judgements.sqlite-wal").stat().st_size

    assert old.sample("pos-1").judgements()[-1].note == "last"


def test_several_commands_may_be_the_first_to_open_it(old):
    running = [subprocess.Popen([*COMMAND, "list"], **PIPES) for _ in range(4)]

    assert [(process.communicate()[1], process.returncode) for process in running] == [("", 0)] * 4
    assert len(list(Path("corpusqa-audit/backups").iterdir())) == 2


def test_a_read_only_one_is_scored_and_backed_up_as_it_is(old):
    with read_only("corpusqa-audit"):
        for arguments in (["backup", "-o", "copy"], ["score", "by-model", "--json"]):
            run = subprocess.run([*COMMAND, *arguments], preexec_fn=_as_plain_user, **PIPES)
            assert run.returncode == 0, run.stderr

    assert _within(EXPECTED["samples"]["by-model"]["scores"][0]["accuracy"], json.loads(run.stdout)["accuracy"])
    assert Path("corpusqa-audit/judgements.sqlite").read_bytes() == (STORED / "audit/judgements.sqlite").read_bytes()
    assert_as_it_was(corpusqa.open("copy"))


def test_its_corpora_profile_the_same_and_give_back_their_files(old, samples):
    assert _within(EXPECTED["ambiguity"], old.corpus().profile().to_dict()["ambiguity"])
    for name, file in (("corpus", "corpus.xml"), ("treebank", "treebank.mrg")):
        old.corpus(name).export(f"back-{file}")
        assert Path(f"back-{file}").read_bytes() == (samples / file).read_bytes()


def test_files_that_have_moved_with_it_are_found_and_its_pages_are_still_its_own(old, samples):
    Path("corpus.xml").write_text(
        (samples / "corpus.xml").read_text(encoding="utf-8").replace(">river<", ">brook<"), encoding="utf-8"
    )
    Path("corpusqa-audit/reports").mkdir()
    Path("corpusqa-audit/reports/corpus.profile.html").write_text("As format 1 left it.")

    assert old.corpus("corpus").find('"brook"').hits > 0
    assert "brook" not in old.corpus("treebank").file.layer("form").values
    assert old.corpus().profile().report.read_text(encoding="utf-8").startswith("<!doctype")


def test_the_same_files_still_get_the_same_version(samples):
    fresh = corpusqa.open("fresh")

    assert {
        "corpus": fresh.load(samples / "corpus.xml").version,
        "treebank": fresh.load(samples / "treebank.mrg").version,
    } == EXPECTED["versions"]


@pytest.mark.parametrize("name", ["sheet.csv", "sheet.xlsx", "judgements.jsonl"])
def test_its_sheets_and_files_of_judgements_say_what_it_holds(old, name):
    merged = old.import_judgements(STORED / name).merged

    assert (merged.added, merged.changed, merged.outdated) == (0, 0, 0)
    assert merged.unchanged >= 40


def test_work_goes_on_in_it(old):
    sample = old.sample("pos-1")

    sample.judge(sample.pending("model-a")[0], by="model-a", verdict="right")

    assert len(sample.judgements()) == EXPECTED["samples"]["pos-1"]["judgements"] + 1
    assert len(old.corpus("corpus").sample(n=10, layer="lemma").cases) == 10
    assert [len(each.cases) for each in sample.top_up(5).siblings] == [45, 45]


def reversed_model(monkeypatch):
    monkeypatch.setattr(ModelGuide, "chances", lambda self, words: (words % 97) / 200)


@pytest.mark.parametrize("change", [lambda monkeypatch: None, reversed_model], ids=["same model", "another model"])
def test_a_sample_that_the_model_stratified_grows_to_a_census(old, samples, monkeypatch, change):
    change(monkeypatch)
    sample = old.sample("by-model")
    truth = corpusqa.open("gold").load(samples / "corpus.gold.xml").file.layer("pos").tolist() * 4
    before = sample.score().accuracy

    def judge_the_rest():
        sample.judge_many(
            Judgement(case.number, "model-a", "right", (truth[case.position],), blind=True)
            for case in sample.pending("model-a")
        )
        return sample.score().accuracy

    assert sample.top_up(100).score().accuracy == before
    assert sum(case.weight for case in sample.cases) == pytest.approx(4 * 1489)
    after = judge_the_rest()
    assert after.low < 1 - 93 / 1489 < after.high and after.high - after.low < before.high - before.low
    assert (
        "stratified random sample of 160 from the 5,956"
        in sample.corpus.report(tables="t", suspects=False).citable.methods
    )
    sample.top_up(10_000)
    census = judge_the_rest()
    assert (census.estimate, census.low) == pytest.approx([1 - 93 / 1489] * 2)  # tests/small/README.md has the count.


@pytest.mark.parametrize("folder", ["format-2", "format-3", "format-4"])
def test_later_formats_keep_their_cases_scores_and_top_ups_for_every_kind_and_role(folder):
    stored = STORED.with_name(folder)
    audit = corpusqa.open(shutil.copytree(stored / "audit", "corpusqa-audit"))
    expected = json.loads((stored / "expected.json").read_text(encoding="utf-8"))

    assert [sample.name for sample in audit.samples()] == list(expected)
    for name, was in expected.items():
        sample = audit.sample(name)
        assert _within(was["sample"], sample.to_dict()), name
        if name in ("frames", "brackets"):  # The changelog says that these two lower limits have moved since.
            del was["score"]["precision"]["low"], was["score"]["recall"]["low"]
        assert _within(was["score"], sample.score().to_dict()), name
    for name, was in expected.items():
        assert [case.id for case in audit.sample(name).top_up(2).cases] == was["topped_up"], name
    if folder == "format-2":
        assert audit.sample("column").score().to_dict()["unit"] == "tokens"


def test_format_4_keeps_its_edits_programs_times_and_conflicts():
    audit = corpusqa.open(shutil.copytree(STORED.with_name("format-4") / "audit", "corpusqa-audit"))
    overview, words = audit.corpus("corpus").edits.overview(), audit.sample("words")

    assert [(batch.by, batch.size, batch.undone) for batch in overview.history] == [
        ("model-a", 1, False),
        ("model-b", 1, False),
        ("model-a", 1, True),
    ]
    assert "conflict" in next(item.obstacle for item in overview.corrections.items if item.position == 1)
    assert audit.team.programs == ["tagger"] and words.judging_programs() == ["tagger"]
    assert {judgement.seconds for judgement in words.judgements("model-a")} == {2.5}
    assert list(recording.conflicts(words, "model-a", final=False)) == [1]
    assert [link.role for link in audit.team.links()] == ["annotator", "lead"]

"""One policy for every output: a new path, or our own unchanged output. Anything else takes --force, or is never replaced."""

import csv
import re
import shutil
from pathlib import Path

import openpyxl
import pytest
import typer

import corpusqa
from corpusqa.cli.main import app
from corpusqa.core.errors import CorpusqaError
from tests.corpora import conllu

WORDS = conllu("dogs/dog/NOUN bark/bark/VERB", "bark/bark/NOUN falls/fall/VERB", "dogs/dog/VERB bark/bark/VERB")
WORDS += conllu("chase/chase/VERB dogs/dog/NOUN").replace("dep", "obj")
TREES = "(S (NP (NN dogs)) (VP (VB bark)))\n" * 30
# For each command and option that names an output: the arguments before it, and the name of a file that it may write.
RUNS = {
    ("backup", "--output"): [("", "out.sqlite")],
    ("brackets", "--output"): [("trees.mrg trees.mrg", "out.html"), ("trees.mrg trees.mrg --evalb a.prm", "out.html")],
    ("check", "--accepted"): [("words --accept", "out.txt")],
    ("compare", "--output"): [("words words", "out.html")],
    ("contexts", "--output"): [("words", "out.csv")],
    ("experiment", "--output"): [("trees.mrg --model pcfg --horizontal 1 --vertical 1", "out.html")],
    ("export", "--output"): [
        ("words", "out.conllu"),
        ("words --to csv", "out.csv"),
        ("words --to sqlite", "out.sqlite"),
        ("words --to corrected", "out.conllu"),
        ("words --to corrections", "out.csv"),
        ("--to sheet", "out.csv"),
        ("--to sheet", "out.xlsx"),
        ("--to judgements", "out.jsonl"),
        ("many", "out/b.conllu"),
    ],
    ("find", "--output"): [("[] words", "out.csv")],
    ("fix", "--output"): [("dogs words --set lemma=hound", "out.conllu")],
    ("parse", "--output"): [("rules.cfg --sentence a", "out.mrg")],
    ("profile", "--not-allowed"): [("words --lexicon lexicon.tsv", "out.csv")],
    ("report", "--output"): [("words --no-suspects", "out.html")],
    ("report", "--tables"): [("words --no-suspects", "out/methods.tex")],
    ("side-by-side", "--output"): [("words", "out.html")],
    ("suspects", "--output"): [("words", "out.csv")],
    ("thesaurus", "--output"): [("words", "out.csv")],
    ("train", "--output"): [("trees.mrg --model pcfg", "out.grammar"), ("trees.mrg", "out.cfg")],
}
# Every other option that takes a path.
READ_ONLY = {"--audit", "--evalb", "--lexicon", "--scheme", "--rules", "--encoder-model"}
APPENDED = {"--summary"}  # Nothing is replaced. tests/rules has its tests.


def test_every_option_that_names_an_output_is_walked_and_its_command_has_force():
    found = set()
    for name, command in typer.main.get_command(app).commands.items():
        for option in (param for param in command.params if param.opts[0].startswith("--")):
            is_path = re.search(r"FILE|DIR|PATH|FOLDER", option.metavar or "") or "-o" in option.opts
            if is_path and option.opts[0] not in READ_ONLY | APPENDED:
                found.add((name, option.opts[0]))
                assert any("--force" in param.opts for param in command.params), name

    assert found == RUNS.keys()


@pytest.fixture
def project(audit):
    Path("many").mkdir()
    for name, text in {
        "words.conllu": WORDS,
        "many/a.conllu": WORDS,
        "many/b.conllu": WORDS[:-1],
        "trees.mrg": TREES,
        "a.prm": "LABELED 1\n",
        "rules.cfg": "S -> 'a' [1.0]\n",
        "lexicon.tsv": "form\tlemma\tupos\ndogs\tdog\tNOUN\nbark\tbark\tVERB\n",
    }.items():
        Path(name).write_text(text)
    audit.load("many")
    sample = audit.load("words.conllu").sample(n=6)
    sample.judge(1, "ana", "wrong", "X")
    return sample


@pytest.fixture(
    params=[(*key, *run) for key, runs in RUNS.items() for run in runs], ids=lambda run: " ".join(run).strip()
)
def walk(request, cli, project):
    command, option, arguments, name = request.param

    def run(*more):
        return cli(command, *arguments.split(), option, name.partition("/")[0], *more)

    run.command, run.path, run.is_folder = command, Path(name), "/" in name
    run.path.parent.mkdir(exist_ok=True)
    return run


def refused(result, path, content, words):
    assert (result.status, path.read_bytes()) == (2, content), result.err
    assert words in result.err and str(path) in result.err
    assert not list(Path().rglob(".*"))


def test_a_second_run_is_painless_but_a_changed_or_foreign_file_takes_force(walk):
    walk.path.write_bytes(mine := b"my,own\nnotes,here\n")
    if walk.path.suffix == ".xlsx":
        openpyxl.Workbook().save(walk.path)
        mine = walk.path.read_bytes()

    refused(walk(), walk.path, mine, "--force")
    assert walk("--force").status == 0
    assert walk.path.read_bytes() != mine
    if walk.command == "backup":
        return refused(walk("--force"), walk.path, walk.path.read_bytes(), "never overwritten")
    assert walk().status == 0
    with walk.path.open("ab") as file:
        file.write(b"\n# Changed by hand.\n")
    changed = walk.path.read_bytes()
    if walk.command == "check" or walk.path.suffix == ".jsonl":  # These are read first, and lose no line that counts.
        assert walk().status == 0
    else:
        refused(walk(), walk.path, changed, "has been changed")
        assert walk("--force").status == 0
        assert walk.path.read_bytes() != changed


def test_not_even_force_replaces_an_input_a_backup_or_judgements(walk, audit, project):
    audit.backup("backup.sqlite")
    project.export_sheet("filled.csv", by="ana")
    for original in ("backup.sqlite", "filled.csv"):
        shutil.copy(original, walk.path)
        refused(walk("--force"), walk.path, Path(original).read_bytes(), "never overwritten")

    walk.path.write_text(text := conllu("owls/owl/NOUN"))
    audit.load(walk.path, name="loaded")
    refused(walk("--force"), walk.path, text.encode(), "never overwritten")


@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        ("profile words --lexicon lexicon.tsv --not-allowed", "lexicon.tsv"),
        ("suspects words --lexicon lexicon.tsv -o", "lexicon.tsv"),
        ("report words --lexicon lexicon.tsv -o", "lexicon.tsv"),
        ("brackets trees.mrg trees.mrg --evalb a.prm -o", "a.prm"),
        ("brackets trees.mrg trees.mrg --evalb a.prm -o", "trees.mrg"),
        ("parse rules.cfg --sentence a -o", "rules.cfg"),
        ("report words -o", "many/a.conllu"),
    ],
)
def test_what_a_command_reads_is_never_its_output(cli, project, arguments, name):
    refused(cli(*arguments.split(), name, "--force"), Path(name), Path(name).read_bytes(), "never overwritten")


def test_a_forgotten_name_does_not_cost_the_first_corpus_file(cli):
    for name in "ab":
        Path(f"{name}.conllu").write_text(WORDS)

    refused(cli("report", "-o", "a.conllu", "b.conllu"), Path("a.conllu"), WORDS.encode(), "is kept")


def test_the_audits_own_files_are_no_outputs(cli, project):
    for name in ("judgements.sqlite", "judgements.sqlite-journal", "corpora/new.html", "written.jsonl"):
        assert "part of the audit" in cli("report", "words", "-o", f"corpusqa-audit/{name}", "--force").err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_sheet_is_kept_for_a_single_note_however_it_was_saved(project, encoding):
    project.export_sheet("cases.csv")
    rows = list(csv.reader(Path("cases.csv").read_text(encoding="utf-8-sig").splitlines()))

    def save():
        with open("cases.csv", "w", encoding=encoding, newline="") as file:
            csv.writer(file, delimiter=";").writerows(rows)

    save()
    project.export_sheet("cases.csv", force=True)
    rows[-1][rows[0].index("note")] = "é"
    save()
    with pytest.raises(CorpusqaError, match="holds someone's judgements"):
        project.export_sheet("cases.csv", force=True)


@pytest.mark.parametrize("heading", ["id", "verdict"])
def test_a_sheet_is_kept_though_a_heading_was_changed(project, heading):
    project.export_sheet("cases.csv")
    Path("cases.csv").write_bytes(Path("cases.csv").read_bytes().replace(f'"{heading}"'.encode(), b'"mine"', 1))

    with pytest.raises(CorpusqaError, match="may hold someone's judgements"):
        project.export_sheet("cases.csv", force=True)
    with pytest.raises(CorpusqaError, match=f"cases.csv:1: no column is headed '{heading}'"):
        project.audit.import_judgements("cases.csv")


def test_a_folder_loses_the_obsolete_files_of_an_earlier_run_and_no_others(project):
    project.corpus.report(tables="paper", suspects=False)
    Path("paper/article.tex").write_text("mine")
    forms = Path("paper/forms-pos.csv").read_bytes()
    Path("paper/forms-pos.csv").write_bytes(forms + b"edited")

    with pytest.raises(CorpusqaError, match=r"forms-pos\.csv has been changed"):
        project.corpus.report(tables="paper", text=False, suspects=False)
    Path("paper/forms-pos.csv").write_bytes(forms)
    project.corpus.report(tables="paper", text=False, suspects=False)

    assert not list(Path("paper").glob("forms-*"))
    assert Path("paper/article.tex").read_text() == "mine"


def test_outputs_stay_ours_and_sources_stay_safe_when_the_project_is_renamed(tmp_path, monkeypatch):
    Path("before").mkdir()
    monkeypatch.chdir("before")
    Path("words.conllu").write_text(WORDS)
    corpusqa.open().load("words.conllu").find("[]").write("hits.csv")
    (tmp_path / "before").rename(tmp_path / "after")
    monkeypatch.chdir(tmp_path / "after")
    corpus = corpusqa.open().corpus("words", reload=False)

    assert corpus.find('"dogs"').write("hits.csv").read_text(encoding="utf-8").count("\n") == 4
    with pytest.raises(CorpusqaError, match="loaded corpus"):
        corpus.report("words.conllu", force=True)

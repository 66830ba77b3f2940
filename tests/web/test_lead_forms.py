"""Every form of the lead's pages does what the command that it shows does."""

import shlex
import shutil
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
import typer

import corpusqa
from corpusqa.cli.main import app
from corpusqa.web.lead.catalogue import FORMS
from tests.conftest import SMALL
from tests.web.lead import Lead, text_of

CORPUS, SAMPLE = {"corpus": "corpus"}, {"sample": "shared"}
# Each form, what it is about, and what is typed into it.
CHANGING = [
    ("draw-layers", CORPUS, {"layer": "pos,lemma", "n": "12", "design": "random", "seed": "4", "name": "-it's new"}),
    ("draw-sentences", CORPUS, {"layer": "pos,lemma", "n": "5"}),
    ("draw-against", CORPUS, {"against": "gold", "layer": "pos", "n": "6"}),
    ("draw-query", CORPUS, {"where": '[pos="ADJ"]', "sought": "an adjective", "net": '[pos="NOUN"]', "n": "20"}),
    (
        "draw-contrast",
        CORPUS,
        {"where": '[pos="ADJ"]', "split": "genre", "only": "genre=news, genre=fiction", "n": "60"},
    ),
    ("draw-labels", CORPUS, {"layer": "pos", "label": "ADJ, ADV", "n": "20"}),
    ("draw-forms", CORPUS, {"form": "the, a", "layer": "pos", "n": "7"}),
    ("draw-feature", CORPUS, {"layer": "Number", "n": "9"}),
    ("draw-structures", CORPUS, {"layer": "objects", "n": "4"}),
    ("queue-suspects", CORPUS, {"layer": "pos", "top": "5"}),
    ("queue-hits", CORPUS, {"query": '"river"', "layer": "lemma"}),
    ("fix", CORPUS, {"query": '[pos="ADJ"]', "set": "pos=X", "by": "chief", "note": "Why not?"}),
    ("undo", CORPUS, {"undo": "1", "by": "chief"}),
    ("assign", SAMPLE, {"annotators": "one, three o'clock", "overlap": "12,5 %"}),
    ("unassign", SAMPLE, {}),
    ("top-up", SAMPLE, {"top_up": "3"}),
    ("gold", SAMPLE, {"gold": "gold"}),
    ("revoke", {}, {"revoke": "one"}),
    ("declare", {}, {"program": "one"}),
    ("guidelines", {}, {"text": "Mind $HOME,\n`this` and 'that'."}),
    ("causes", {}, {"add": "foreign word, slang"}),
    ("read-again", CORPUS, {"skip_bad": "yes"}),
]
DOWNLOADS = [
    ("corrected", CORPUS, {}),
    ("corrections", CORPUS, {}),
    ("tables", CORPUS, {"threshold": "80"}),
    ("hits", CORPUS, {"query": '[pos="ADJ"]', "by": "lemma"}),
    ("sheet", SAMPLE, {"by": "two"}),
]
OTHERS = [
    ("judge", SAMPLE, {"by": "one", "blind": "yes"}),
    ("adjudicate", SAMPLE, {"by": "chief"}),
    ("blind", SAMPLE, {}),
    ("link", {}, {"by": "two", "adjudicate": "yes"}),
    ("load", {}, {"columns": "form,pos", "encoding": "latin-1", "predicted": "yes"}),
    ("import", SAMPLE, {"files": "a b.xlsx/c.csv", "empty": "right", "revert": "yes", "program": "yes"}),
    ("profile", CORPUS, {"form": "the", "only": "genre=news"}),
    ("search", CORPUS, {"query": "-x", "by": "lemma, pos"}),
    ("scores", SAMPLE, {"threshold": "95", "width": "5"}),
    ("suspects", CORPUS, {"layer": "pos,lemma", "top": "5", "second": "gold", "encoder": "yes"}),
    ("judge-groups", CORPUS, {"top": "5", "correct": ",abc,def", "dismiss": "ghi", "by": "chief"}),
    ("check", CORPUS, {"rules": "mine.toml"}),
    ("try-fix", CORPUS, {"rules": "mine.toml", "by": "chief", "settle": "yes"}),
    ("drawn", SAMPLE, {}),
    ("edits", CORPUS, {}),
    ("agreement", SAMPLE, {}),
    ("results", CORPUS, {}),
    ("report", CORPUS, {"title": "A <corpus>", "no_text": "yes"}),
]


@pytest.fixture(scope="module")
def begun(tmp_path_factory):
    audit = corpusqa.open(tmp_path_factory.mktemp("begun"))
    audit.load(SMALL / "corpus.gold.xml", name="gold")
    sample = audit.load(SMALL / "corpus.xml").sample(10, name="shared", design="random")
    first, second, *_ = sample.assign(["one", "two"], overlap=1)["one"]
    sample.judge(first, "one", "wrong", "INTJ")
    sample.judge(second, "one", "right")
    audit.team.new_link("one")
    sample.corpus.edits.add([(3, "lemma", "edited")], by="two")
    return audit.folder


@pytest.fixture
def lead(begun, jobs):
    shutil.copytree(begun, "twin")
    return Lead(shutil.copytree(begun, "corpusqa-audit"), jobs)


def on_the_twin(command):
    *words, option, _ = shlex.split(command)
    assert (words[0], option) == ("corpusqa", "--audit")
    return [*words[1:], option, "twin"]


def state_of(folder):
    audit = corpusqa.open(folder)
    team = audit.team
    return (
        [(sample.to_dict(), sample.assignment) for sample in audit.samples()],
        (team.guidelines, team.causes, team.programs, [link.by for link in team.links() if link.revoked]),
        audit.corpus("corpus", reload=False).entry.options,
        [(batch.by, batch.size, batch.note, batch.undone) for batch in audit.corpus("corpus").edits.history()],
    )


def rows_of(name, content):
    """A workbook's bytes hold the time at which it was written."""
    if not name.endswith(".xlsx"):
        return content
    return [list(sheet.values) for sheet in openpyxl.load_workbook(BytesIO(content))]


def test_these_are_all_the_forms():
    assert {form for form, *_ in (*CHANGING, *DOWNLOADS, *OTHERS)} == set(FORMS)


@pytest.mark.parametrize(("form", "about", "typed"), CHANGING, ids=[form for form, *_ in CHANGING])
def test_the_form_and_its_command_change_the_audit_alike(cli, lead, form, about, typed):
    before, command = state_of("twin"), lead.command(form, about, **typed)
    work, result = lead.do(form, about, **typed), cli(*on_the_twin(command))

    assert (work.get("state"), result.status) == ("done", 0), (work, result.err)
    assert state_of("corpusqa-audit") == state_of("twin") != before
    if work["go"]:
        assert "<h1>" in lead.page(work["go"])


@pytest.mark.parametrize(("form", "about", "typed"), DOWNLOADS, ids=[form for form, *_ in DOWNLOADS])
def test_the_form_and_its_command_write_the_same_file(cli, lead, form, about, typed):
    work = lead.do(form, about, **typed)
    result = cli(*on_the_twin(lead.command(form, about, **typed)))
    [written] = [path for path in Path().iterdir() if path.is_file()]

    assert result.status == 0, result.err
    assert rows_of(work["file"], lead.download(work)) == rows_of(written.name, written.read_bytes())


def test_the_other_commands_are_understood(lead):
    commands = typer.main.get_command(app).commands
    for form, about, typed in OTHERS:
        _, verb, *words = shlex.split(lead.command(form, about, **typed))
        understood = commands[verb].make_context(verb, words).params
        assert set(typed) <= {name for name, value in understood.items() if value}, form


def test_a_sheet_that_was_downloaded_and_filled_in_is_taken_back(lead):
    book = openpyxl.load_workbook(BytesIO(lead.download(lead.do("sheet", SAMPLE, by="two"))))
    heading = next(cell for row in book.active.iter_rows() for cell in row if cell.value == "verdict")
    heading.offset(row=1).value = "doubtful"
    book.save(filled := BytesIO())
    work = lead.do("import", SAMPLE | lead.upload({"mine.xlsx": filled.getvalue()}), files="mine.xlsx")

    assert "Imported 1 judgement by two" in text_of(work["html"])
    assert [judgement.verdict for judgement in corpusqa.open().sample("shared").judgements("two")] == ["doubtful"]


@pytest.mark.parametrize(
    ("form", "typed", "cause"),
    [
        ("draw-layers", {"layer": "pos", "n": "many"}, "“How many cases” cannot be many"),
        ("draw-layers", {"layer": "", "n": "5"}, "“What to judge” is empty"),
        ("draw-layers", {"layer": "pos", "n": "5", "only": "news"}, "Write it as genre=news"),
        ("draw-against", {"against": str(SMALL / "corpus.gold.xml"), "layer": "pos", "n": "5"}, "no choice"),
        ("draw-query", {"where": "[pos=", "n": "5"}, "[pos="),
    ],
)
def test_what_is_mistyped_is_named_and_nothing_is_drawn(lead, form, typed, cause):
    work = lead.do(form, CORPUS, **typed)

    assert cause in (work.get("error") or text_of(work["html"]))
    assert state_of("corpusqa-audit") == state_of("twin")

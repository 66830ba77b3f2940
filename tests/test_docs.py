"""The manual: its commands and its Python run, its links lead somewhere, and it leaves nothing out."""

import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest
import typer

import corpusqa
from corpusqa.cli.main import app
from corpusqa.formats.registry import FORMATS
from corpusqa.schemes.scheme import shipped

ROOT = Path(__file__).parent.parent
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
}
GUIDES = [path for path in PAGES if path.parent == ROOT / "docs/guides"]
# Pages that go on from an audit in progress, and name the reader's own files.
MIDWAY = ("comparing.md", "formats.md", "publishing.md", "sheets.md", "store.md", "teams.md")
# The guides name public treebanks, for which the samples stand in.
STAND_INS = {"corpus.xml": "gum old treebank", "corpus.second.conllu": "new", "corpus.gold.xml": "gold"}
GENRES = {"court": "news", "conversation": "recipe", "academic": "fiction"}


def shown(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.S)


def commands_in(text):
    return re.findall(r"^corpusqa (.*)", "".join(shown(text, "sh")).replace("\\\n", ""), re.M)


def readers_own():
    """Files with the names that those pages use, and a judged sample."""
    audit = corpusqa.open()
    for source, names in {
        "corpus.xml": "corpus a old swedish",
        "corpus.gold.xml": "gold b new finnish release-2",
    }.items():
        for name in names.split():
            corpusqa.open("scratch").load(f"samples/{source}").export(f"{name}.conllu")
    for name in ("gold", "old", "new", "parsed", "a", "b"):
        corpusqa.open("scratch").load("samples/treebank.mrg").export(f"{name}.mrg", to="penn")
    shutil.copy("samples/corpus.xml", "corpus.xml")
    Path("COLLINS.prm").write_text("LABELED 1\nDELETE_LABEL -NONE-\n")
    corpus = audit.load("a.conllu")
    sample = corpus.sample(n=40)
    sample.judge_many(sample.check(case, "Ana", "wrong", "X") for case in sample.cases[:20])
    return {"corpusqa": corpusqa, "audit": audit, "corpus": corpus, "sample": sample}


@pytest.mark.parametrize(
    "page",
    [path for path, text in PAGES.items() if path not in GUIDES and (commands_in(text) or shown(text, "python"))],
    ids=lambda path: path.name,
)
def test_the_commands_and_the_python_run(cli, page):
    shutil.copytree(ROOT / "samples", "samples")
    names = readers_own() if page.name in MIDWAY else {}
    before = set(Path().iterdir())
    if page.name == "formats.md":
        Path("corpus.conllu").unlink()

    for command in commands_in(PAGES[page]):
        words = shlex.split(command, comments=True)
        in_browser = words[0] == "review" and "--terminal" not in words  # That would wait for Ctrl-C.
        result = cli(*words, *["--terminal"] * in_browser, stdin="yrrrq")
        assert result.status == 0, f"{command}\n{result.err}"
        if page.name == "teams.md" and words[:3] == ["review", "--by", "ana"]:
            cli("review", "--terminal", "--by", "bo", stdin="r" * 200)
            cli("review", "--terminal", "--by", "ana", stdin="d" * 200)
    for path in set(Path().iterdir()) - before if names else ():
        path.unlink() if path.is_file() else None  # The Python on such a page writes the same files again.
    if page.name == "sheets.md":
        names["sample"].export_sheet("bo.csv", by="Bo")
    for code in shown(PAGES[page], "python"):
        exec(code, names)


@pytest.mark.parametrize("guide", GUIDES, ids=lambda path: path.name)
def test_a_guide_can_be_followed(cli, guide):
    for source, names in STAND_INS.items():
        for name in names.split():
            corpusqa.open("scratch").load(ROOT / "samples" / source).export(f"{name}.conllu")

    for command in commands_in(PAGES[guide]):
        words = shlex.split(re.sub(r"genre=(\w+)", lambda match: f"genre={GENRES[match[1]]}", command))
        if words[0] == "agreement":  # By now the annotators have judged, and they differ.
            cli("review", "--terminal", "--by", "A", stdin="r" * 30 + "q")
            cli("review", "--terminal", "--by", "B", stdin="d" * 30 + "q")
        if words[0] == "review":  # In a browser, it would wait for Ctrl-C.
            words.append("--terminal")
        result = cli(*words, stdin="yrrrq")
        has_findings = words[:2] == ["check", "treebank.conllu"]
        assert result.status == (1 if has_findings else 0), f"{command}\n{result.err}"


def test_the_generated_pages_are_up_to_date():
    wanted = runpy.run_path(str(ROOT / "docs/generate.py"))["pages"]()

    assert [path.name for path, text in wanted.items() if text != PAGES[path]] == [], "Run python docs/generate.py."


def test_every_command_option_format_and_tagset_is_documented():
    commands = typer.main.get_command(app).commands
    options = {option for command in commands.values() for parameter in command.params for option in parameter.opts}
    wanted = [f"corpusqa {name}" for name in commands] + [option for option in options if option.startswith("--")]
    wanted += [f"`{name}`" for name in (*FORMATS, *shipped())]

    assert [name for name in wanted if not any(name in text for text in PAGES.values())] == []


def test_every_link_leads_somewhere():
    for page, text in PAGES.items():
        for file, anchor in re.findall(
            r"\]\((?!http)([\w./-]*)#?([\w-]*)\)", re.sub(r"(?s)```.*?```|`[^`]*`", "", text)
        ):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name}: {file}"
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8")) if anchor else [""]
            assert anchor in [re.sub(r"[^\w-]", "", title.lower().replace(" ", "-")) for title in titles], page.name


def test_the_readme_lists_every_page():
    paths = [page.relative_to(ROOT).as_posix() for page in PAGES]

    assert [path for path in paths if f"]({path})" not in PAGES[ROOT / "README.md"]] == ["README.md"]


def test_the_citation_and_the_changelog_have_this_version():
    assert f"\nversion: {corpusqa.__version__}\n" in (ROOT / "CITATION.cff").read_text(encoding="utf-8")
    assert f"\n## {corpusqa.__version__}\n" in (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")

"""The project's own rules: imports, docs and start-up."""

import ast
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer

import corpusqa
from corpusqa.cli.main import app
from corpusqa.formats.registry import FORMATS
from corpusqa.schemes.scheme import shipped

ROOT = Path(__file__).parent.parent
DOCS = "\n".join(path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")])
# Each may import only from its own line and the lines above.
LAYERS = [
    "errors model anchors trees frames files collector workers",
    "stats",
    "figures schemes",
    "formats",
    "store",
    "query",
    "ambiguity compare parsing thesaurus",
    "suspects",
    "judging",
    "export report",
    "api sheets",
    "review",
    "cli __main__",
]


def test_imports_point_one_way():
    rank = {name: at for at, line in enumerate(LAYERS) for name in line.split()}
    package = Path(corpusqa.__file__).parent
    for path in set(package.rglob("*.py")) - {package / "__init__.py"}:
        own = path.relative_to(package).parts[0].removesuffix(".py")
        source = re.sub(r"(?m)^if TYPE_CHECKING:\n(    .*\n|\n)*", "", path.read_text(encoding="utf-8"))
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("corpusqa."):
                assert rank[node.module.split(".")[1]] <= rank[own], f"{path} imports {node.module}"


def test_every_command_option_format_and_tagset_is_documented():
    commands = typer.main.get_command(app).commands
    options = {option for command in commands.values() for each in command.params for option in each.opts}
    wanted = [f"corpusqa {name}" for name in commands] + [option for option in options if option.startswith("--")]
    wanted += [f"`{name}`" for name in (*FORMATS, *shipped())]

    assert [each for each in wanted if each not in DOCS] == []


def test_every_link_in_the_docs_leads_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        text = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"))
        for file, anchor in re.findall(r"\]\((?!http)([\w./]*)#?([\w-]*)\)", text):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name}: {file}"
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8")) if anchor else [""]
            assert anchor in [re.sub(r"[^\w-]", "", each.lower().replace(" ", "-")) for each in titles], page.name


def test_the_citation_and_the_changelog_have_this_version():
    assert f"\nversion: {corpusqa.__version__}\n" in (ROOT / "CITATION.cff").read_text(encoding="utf-8")
    assert f"\n## {corpusqa.__version__}\n" in (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")


def test_every_command_has_json():
    for name, command in typer.main.get_command(app).commands.items():
        assert any("--json" in each.opts for each in command.params), name


@pytest.mark.parametrize(
    "page", ["README.md", *(f"docs/{name}.md" for name in ("audit", "api", "questions", "examples"))]
)
def test_the_commands_and_the_python_in_the_docs_run(cli, page):
    shutil.copytree(ROOT / "samples", "samples")
    text = (ROOT / page).read_text(encoding="utf-8")
    commands = re.findall(r"^corpusqa (.*)", "".join(re.findall(r"```sh\n(.*?)```", text, re.S)), re.M)

    programs = re.findall(r"```python\n(.*?)```", text, re.S)

    assert commands or programs
    for command in commands:
        assert cli(*shlex.split(command, comments=True), stdin="yrrrq").status == 0, command
    for code in programs:
        exec(code, {})


@pytest.mark.parametrize(
    ("arguments", "unused"),
    [
        (["--help"], {"numpy", "rich"}),
        (["profile", str(ROOT / "samples/corpus.xml")], {"pandas", "sqlalchemy", "scipy", "numba"}),
    ],
)
def test_a_command_does_not_import_what_it_does_not_use(arguments, unused):
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "corpusqa", *arguments], capture_output=True, text=True
    )

    assert run.returncode == 0
    assert not unused & set(re.findall(r"\| +(\w+)$", run.stderr, re.M))

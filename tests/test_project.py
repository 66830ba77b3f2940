"""The project's own rules: imports and start-up."""

import ast
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import typer

import corpusqa
from corpusqa.cli.main import app

ROOT = Path(__file__).parent.parent
# Each may import only from its own line and the lines above.
LAYERS = [
    "version core",
    "parallel",
    "stats",
    "schemes",
    "formats",
    "store",
    "query align",
    "ambiguity thesaurus rules",
    "compare",
    "parsing",
    "suspects",
    "judging",
    "exchange",
    "present",
    "api",
    "web",
    "cli __main__",
]


PACKAGE = Path(corpusqa.__file__).parent


def _trees():
    for path in PACKAGE.rglob("*.py"):
        name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
        yield name, ast.parse(path.read_text(encoding="utf-8"))


def _imports():
    """What each module imports anywhere, in functions and under TYPE_CHECKING too."""
    trees, found = dict(_trees()), {}
    for name, tree in trees.items():
        targets = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                targets |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{name} has a relative import"
                full_names = (f"{node.module}.{alias.name}" for alias in node.names)
                targets |= {full_name if full_name in trees else node.module for full_name in full_names}
        found[name] = targets & trees.keys()
    return found


def test_no_modules_import_each_other():
    imports = _imports()

    assert "corpusqa.api.sample" in imports["corpusqa.api.corpus"]  # Only in functions, and for types.
    TopologicalSorter(imports).prepare()  # Raises, and names the modules, if there is a cycle.


def test_imports_point_one_way():
    rank = {f"corpusqa.{name}": at for at, line in enumerate(LAYERS) for name in line.split()}
    rank["corpusqa"] = rank["corpusqa.api"]

    def rank_of(module):
        return rank[".".join(module.split(".")[:2])]

    imports = _imports()
    upward = [(name, target) for name in imports for target in imports[name] if rank_of(target) > rank_of(name)]
    assert upward == []


def test_no_two_classes_have_one_name():
    classes = [node for _, tree in _trees() for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]

    assert [name for name, times in Counter(node.name.lstrip("_") for node in classes).items() if times > 1] == []


def test_only_the_audits_own_files_are_written_past_the_policy_for_outputs():
    package = Path(corpusqa.__file__).parent
    users = {
        path.relative_to(package).as_posix()
        for path in package.rglob("*.py")
        if re.search(r"\b(replacing|drafting)\(", path.read_text(encoding="utf-8"))
    }

    assert {name for name in users if not name.startswith(("core/", "store/"))} == {"compare/saved.py"}


def test_every_command_has_json():
    for name, command in typer.main.get_command(app).commands.items():
        assert any("--json" in each.opts for each in command.params), name


def test_no_command_imports_what_it_does_not_use():
    heavy = {
        "flask",
        "jinja2",
        "lark",
        "loky",
        "numba",
        "numpy",
        "openpyxl",
        "pandas",
        "pydantic",
        "scipy",
        "sqlalchemy",
    }
    steps = [
        (["--help"], set()),
        (["profile", str(ROOT / "tests/small/corpus.xml")], {"numpy", "jinja2", "lark"}),
        (["find", "[]"], {"numpy", "lark"}),
        (["export", "-o", "out.conllu"], {"numpy"}),
        (["sample"], {"numpy", "sqlalchemy"}),
        (["score", "--gold", str(ROOT / "tests/small/corpus.gold.xml")], {"numpy", "scipy", "sqlalchemy"}),
        (["list"], {"numpy", "sqlalchemy"}),
        (["backup", "-o", "copy"], {"numpy"}),
    ]
    for arguments, needed in steps:
        command = [sys.executable, "-X", "importtime", "-m", "corpusqa", *arguments]
        run = subprocess.run(command, capture_output=True, text=True, check=True)
        imported = set(re.findall(r"\| +(\w+)$", run.stderr, re.M))

        assert heavy & imported == needed, arguments
        assert arguments != ["--help"] or "rich" not in imported

import gc
import io
import json
import os
import shutil
import signal
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import corpusqa
from corpusqa.cli.main import main

ROOT = Path(__file__).parent.parent
SMALL = ROOT / "tests" / "small"

settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, max_examples=30, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")

# A shell makes a background job ignore Ctrl-C, and the commands that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


# As the command does. Threads that wait for work would take the cores from the other tests.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_collection_finish():
    """Thousands of tests and their modules stay to the end, so the collector need not go through them."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def shared():
    """Real corpora and reference results, which may not be redistributed with the project."""
    folder = ROOT.parent / "shared"
    if not (folder / "corpora").is_dir():
        pytest.skip("../shared is absent")
    return folder


@pytest.fixture(scope="session")
def samples(tmp_path_factory):
    """The sample data, with the corpus of 1,489 words from tests/small in place of the manual's."""
    folder = tmp_path_factory.mktemp("data") / "samples"
    shutil.copytree(ROOT / "samples", folder, ignore=shutil.ignore_patterns("corpus.*"))
    return shutil.copytree(SMALL, folder, dirs_exist_ok=True)


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in ("CORPUSQA_AUDIT", "GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY"):
        monkeypatch.delenv(variable, raising=False)


@pytest.fixture
def audit():
    return corpusqa.open()


@pytest.fixture
def load(audit):
    """Write text to a file, and load it."""

    def load_text(text, name="corpus.txt", **options):
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return audit.load(name, **options)

    return load_text


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run a command in this process: cli("profile", path, "--json").json"""

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["corpusqa", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8"))
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main()
        return Result(stop.value.code or 0, *capsys.readouterr())

    return run

"""Runs `corpusqa review` as a user would, for the review benchmarks."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any


@contextmanager
def serving(audit: Path, *options: str) -> Iterator[dict[str, Any]]:
    """Yields the command's JSON. On leaving, the server is killed without warning."""
    command = [sys.executable, "-m", "corpusqa", "review", "--audit", str(audit), "--no-browser", "--json", *options]
    log = audit / "server.log"
    with log.open("a") as errors, subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors) as server:
        try:
            assert server.stdout
            if not (line := server.stdout.readline()):
                raise RuntimeError(f"The server did not start: {log.read_text()[-500:]}")
            yield json.loads(line)
        finally:
            server.kill()

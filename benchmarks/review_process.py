"""Runs an audit's server as a user would, and sends it what the lead's pages send. For the other benchmarks."""

import json
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener


@contextmanager
def serving(audit: Path, *words: str) -> Iterator[dict[str, Any]]:
    """`words` begin with app or review. Yields the command's JSON. On leaving, the server is killed without warning."""
    command = [sys.executable, "-m", "corpusqa", *words, "--audit", str(audit), "--no-browser", "--json"]
    log = audit / "server.log"
    with log.open("a") as errors, subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors) as server:
        try:
            assert server.stdout
            if not (line := server.stdout.readline()):
                raise RuntimeError(f"The server did not start: {log.read_text()[-500:]}")
            yield json.loads(line)
        finally:
            server.kill()


class LeadClient:
    def __init__(self, url: str) -> None:
        self.url, self._opener = url, build_opener(ProxyHandler({}))

    def send(self, address: str, body: Any = None) -> str:
        kind = "application/octet-stream" if isinstance(body, bytes) else "application/json"
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        with self._opener.open(Request(self.url + address, data, {"Content-Type": kind}), timeout=60) as response:
            return response.read().decode()

    def follow(self, job: str) -> dict[str, Any]:
        while (work := json.loads(self.send(f"jobs/{job}")))["state"] == "running":
            time.sleep(0.05)
        return work

    def do(self, form: str, about: dict[str, str], **typed: str) -> dict[str, Any]:
        work = json.loads(self.send(f"do/{form}?{urlencode(about)}", typed))
        work = self.follow(work["job"]) if work["state"] == "running" else work
        assert work["state"] == "done", work
        return work

    def assign(self, sample: str, names: list[str]) -> dict[str, str]:
        """Everybody gets every case. Returns the links of those who had none."""
        work = self.do(
            "assign", {"sample": sample}, annotators=",".join(names), overlap="100", per_case=str(len(names))
        )
        return dict(re.findall(r'data-name="(.*?)".*?<code>(http.*?)</code>', work["html"]))

    def upload(self, path: Path) -> None:
        """Returns once it is loaded."""
        begun = json.loads(self.send("uploads", [{"name": path.name, "size": path.stat().st_size}]))
        with path.open("rb") as file:
            for offset in range(0, path.stat().st_size, begun["piece"]):
                self.send(f"uploads/{begun['upload']}/0/{offset}", file.read(begun["piece"]))
        self.do("load", {"upload": begun["upload"]})

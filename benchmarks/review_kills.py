"""Kills an audit's server at random while simulated annotators judge two samples and a corpus is loaded into it.

Usage: python benchmarks/review_kills.py CORPUS [--annotators 20] [--kills 50] [--seed 1]
All traffic stays on 127.0.0.1. Exits with 1 if a judgement is lost or doubled, or anyone is locked out.
"""

import argparse
import http.client
import json
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from review_process import LeadClient, serving

import corpusqa
from corpusqa.api.sample import Sample
from corpusqa.web.desk import sample_mark

SAMPLED = Path(__file__).resolve().parents[1] / "samples" / "corpus.xml"
CASES = 200
PATIENCE = 20  # Seconds, as on the page. A live server that takes longer has locked the annotator out.
LAST_CHANCE = 30  # Seconds to get through, after the last restart.


class Annotator:
    """Sends as the page does: one request at a time, again and again with the same key until it is acknowledged."""

    def __init__(self, name: str, url: str, marks: dict[str, str], seed: int) -> None:
        """`marks` stand for the samples in an address, by their layers."""
        self.marks = marks
        self.name, self.url, self.random = name, urlsplit(url), random.Random(f"{seed} {name}")
        self.acknowledged: list[str] = []  # Each judgement has a note of its own, and is known by that.
        self.standing: dict[str, list[tuple[int, str]]] = {layer: [] for layer in marks}  # Those not undone.
        self.undos = self.cut_off = 0
        self.slowest, self.deadline = 0.0, float("inf")

    def work(self, finishing: threading.Event) -> None:
        for turn in count():
            last, number, note = finishing.is_set(), self.random.randint(1, CASES), f"{self.name} {turn}"
            layer = self.random.choice(list(self.marks))
            standing, review = self.standing[layer], f"review/{self.marks[layer]}/"
            if standing and not last and self.random.random() < 0.1:
                self.send(review + "undo", {"key": note})
                standing.pop()
                self.undos += 1
            else:
                said = {"verdict": self.random.choice(["right", "wrong", "doubtful"]), "note": note}
                case = {"number": number, "layer": layer, "replaces": dict(standing).get(number, "")}
                self.send(review + "judge", {"key": note, **case, **said})
                self.acknowledged.append(note)
                standing.append((number, note))
            if last:
                return
            time.sleep(self.random.uniform(0, 0.05))

    def agrees_with(self, samples: list[Sample]) -> bool:
        stored = {sample.layer: {own.case: own.note for own in sample.judgements(self.name)} for sample in samples}
        return stored == {layer: dict(standing) for layer, standing in self.standing.items()}

    def send(self, action: str, body: dict[str, Any]) -> None:
        while time.monotonic() < self.deadline:
            connection = http.client.HTTPConnection("127.0.0.1", self.url.port, timeout=PATIENCE)
            start = time.monotonic()
            try:
                connection.request(
                    "POST", self.url.path + action, json.dumps(body), {"Content-Type": "application/json"}
                )
                response = connection.getresponse()
                reply = response.read()
            except (ConnectionError, http.client.HTTPException) as error:
                self.cut_off += not isinstance(error, ConnectionRefusedError)
                time.sleep(0.1)
                continue
            finally:
                connection.close()
            if response.status != 200:
                raise RuntimeError(f"{self.name} was refused: {response.status} {reply!r}")
            self.slowest = max(self.slowest, time.monotonic() - start)
            return
        raise TimeoutError(f"{self.name} never got through.")


def keep_loading(corpus: Path, audit: Path, finishing: threading.Event) -> int:
    """Under a new name each time, so that the file is really read again."""
    loads = 0
    while not loads or not finishing.is_set():
        loads += 1
        command = ["profile", str(corpus), "--name", f"load-{loads}", "--audit", str(audit)]
        subprocess.run([sys.executable, "-m", "corpusqa", *command], check=True, capture_output=True, timeout=600)
    return loads


def run(corpus: Path, folder: Path, annotators: int, kills: int, seed: int) -> dict[str, float]:
    audit, chance, finishing = corpusqa.open(folder), random.Random(seed), threading.Event()
    samples = [audit.load(SAMPLED).sample(CASES, layer) for layer in ("pos", "lemma")]
    names, marks = [f"judge {n}" for n in range(annotators)], {sample.layer: sample_mark(sample) for sample in samples}
    with serving(folder, "app") as first:
        links, _ = (LeadClient(first["url"]).assign(sample.name, names) for sample in samples)
    team = [Annotator(name, links[name], marks, seed) for name in names]
    # Whichever command serves, the annotators keep the one link that each was given.
    commands = [["app"], ["review", samples[0].name, "--by", names[0]]]
    with ThreadPoolExecutor(annotators + 1) as pool:
        try:
            loading = pool.submit(keep_loading, corpus, folder, finishing)
            working = [pool.submit(each.work, finishing) for each in team]
            for _ in range(kills):
                with serving(folder, *chance.choice(commands)):
                    wait_for_work(team)
                    time.sleep(chance.uniform(0, 1))
            with serving(folder, "app"):
                finish(team, finishing, LAST_CHANCE)
                failures = [error for each in working if (error := each.exception())]
        finally:
            finish(team, finishing, 0)
    for error in failures:
        print(error, file=sys.stderr)
    history = [row for sample in samples for row in audit.judgements.history(sample.id)]
    stored = Counter(row["note"] for row in history if row["verdict"] != "undone")
    undone = Counter(row["judge"] for row in history if row["verdict"] == "undone")
    return {
        "words in each load": audit.corpus("load-1", reload=False).words,
        "loads": loading.result(),
        "kills": kills,
        "judgements acknowledged": sum(len(each.acknowledged) for each in team),
        "undos acknowledged": sum(each.undos for each in team),
        "requests cut off and sent again": sum(each.cut_off for each in team),
        "slowest answer, seconds": round(max(each.slowest for each in team), 2),
        "lost": sum(note not in stored for each in team for note in each.acknowledged)
        + sum(max(each.undos - undone[each.name], 0) for each in team),
        "doubled": stored.total() - len(stored) + sum(max(undone[each.name] - each.undos, 0) for each in team),
        "locked out": len(failures),
        "annotators whose final verdicts differ": sum(not each.agrees_with(samples) for each in team),
    }


def wait_for_work(team: list[Annotator]) -> None:
    """Until the server is in full swing, so that the kill falls among judgements on a slow machine too."""
    wanted, deadline = sum(len(each.acknowledged) + 2 for each in team), time.monotonic() + PATIENCE
    while sum(len(each.acknowledged) for each in team) < wanted and time.monotonic() < deadline:
        time.sleep(0.01)


def finish(team: list[Annotator], finishing: threading.Event, seconds: float) -> None:
    for each in team:
        each.deadline = time.monotonic() + seconds
    finishing.set()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--annotators", type=int, default=20)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        found = run(options.corpus, Path(folder), options.annotators, options.kills, options.seed)
    print(json.dumps(found, indent=1))
    return int(any(found[name] for name in ("lost", "doubled", "locked out", "annotators whose final verdicts differ")))


if __name__ == "__main__":
    sys.exit(main())

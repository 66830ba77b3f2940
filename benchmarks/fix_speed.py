"""Times `corpusqa fix` beside the same fix in udapi, each from a cold start to the written file.

Usage: python benchmarks/fix_speed.py CORPUS.conllu [FIX...] [--eval]
Both results are compared in every column but DEPS, which only corpusqa keeps in step.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

# The query, what it sets, and the same in udapi.
FIXES = {
    "label": (
        '[function="obl" & head[pos="NOUN"]]',
        "function=nmod",
        'if node.deprel == "obl" and node.parent.upos == "NOUN": node.deprel = "nmod"',
    ),
    "head": (
        '[function="cc" & head.function="conj" & head.head.function!="conj"]',
        "head=head.head",
        'if node.deprel == "cc" and node.parent.deprel == "conj" and node.parent.parent.deprel != "conj": '
        "node.parent = node.parent.parent",
    ),
    "feature": ('[pos="PROPN"]', "Animacy=Anim", 'if node.upos == "PROPN": node.feats["Animacy"] = "Anim"'),
}


# The quickest way to use udapi. `udapy util.Eval` compiles its code anew for each word.
SCRIPT = """
import os, sys, udapi
document = udapi.Document(sys.argv[1])
for node in document.nodes:
    {}
document.store_conllu(sys.argv[2])
os._exit(0)
"""


def seconds(command: list[str]) -> tuple[float, float]:
    """By the clock, and of the processor."""
    start, used = time.perf_counter(), sum(os.times()[2:4])
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start, sum(os.times()[2:4]) - used


def words(path: Path) -> Iterator[list[str]]:
    with path.open(encoding="utf-8") as lines:
        for line in lines:
            if (cells := line.split("\t"))[0].isdigit():
                yield cells[:8]


def main() -> None:
    with_eval = "--eval" in sys.argv
    corpus, *names = (argument for argument in sys.argv[1:] if argument != "--eval")
    for name in names or FIXES:
        query, setting, script = FIXES[name]
        with tempfile.TemporaryDirectory() as folder:
            ours, theirs, audit = (Path(folder) / file for file in ("ours.conllu", "theirs.conllu", "audit"))
            own = seconds(["corpusqa", "fix", query, corpus, "--set", setting, "-o", str(ours), "--audit", str(audit)])
            peers = {"script": seconds([sys.executable, "-c", SCRIPT.format(script), corpus, str(theirs)])}
            if with_eval:
                steps = ["read.Conllu", f"files={corpus}", "util.Eval", f"node={script}", "write.Conllu"]
                peers["util.Eval"] = seconds([sys.executable, "-m", "udapi.cli", "-q", *steps, f"files={theirs}"])
            changed = differing = 0
            for old, new, scripted in zip(words(Path(corpus)), words(ours), words(theirs), strict=True):
                changed += old != new
                differing += new != scripted
        print(f"{name}: {changed:,} words changed, of which {differing:,} differ from udapi's")
        print(f"  corpusqa: {own[0]:.1f} s, {own[1]:.1f} s of CPU")
        for way, peer in peers.items():
            ratios = f"{peer[0] / own[0]:.1f} and {peer[1] / own[1]:.1f} times as long"
            print(f"  udapi's {way}: {peer[0]:.1f} s, {peer[1]:.1f} s of CPU; {ratios}", flush=True)


if __name__ == "__main__":
    main()

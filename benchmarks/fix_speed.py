"""Times `corpusqa fix` beside the same fix in udapi, each from a cold start to the written file.

Usage: python benchmarks/fix_speed.py CORPUS.conllu [FIX...]
Both results are compared in every column but DEPS, which only corpusqa keeps in step.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

# The query, what it sets, and the same for udapi's util.Eval.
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


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def words(path: Path) -> Iterator[list[str]]:
    with path.open(encoding="utf-8") as lines:
        for line in lines:
            if (cells := line.split("\t"))[0].isdigit():
                yield cells[:8]


def main() -> None:
    corpus, *names = sys.argv[1:]
    for name in names or FIXES:
        query, setting, script = FIXES[name]
        with tempfile.TemporaryDirectory() as folder:
            ours, theirs, audit = (Path(folder) / file for file in ("ours.conllu", "theirs.conllu", "audit"))
            own = seconds(["corpusqa", "fix", query, corpus, "--set", setting, "-o", str(ours), "--audit", str(audit)])
            steps = ["read.Conllu", f"files={corpus}", "util.Eval", f"node={script}", "write.Conllu", f"files={theirs}"]
            peer = seconds(["udapy", "-q", *steps])
            changed = differing = 0
            for old, new, scripted in zip(words(Path(corpus)), words(ours), words(theirs), strict=True):
                changed += old != new
                differing += new != scripted
        print(f"{name}: {changed:,} words changed, {differing:,} differ from udapi's.", end=" ")
        print(f"corpusqa {own:.1f} s, udapi {peer:.1f} s, {peer / own:.1f} times as fast", flush=True)


if __name__ == "__main__":
    main()

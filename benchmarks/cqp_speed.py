"""Times `find` beside CQP on the same loaded corpus: as a whole command, and in a session that has the corpus open.

Usage: python benchmarks/cqp_speed.py FOLDER_OF_CQP_AND_CWB_ENCODE [SIZE ...] [--inputs DIR]
Both count all hits, and give 20 lines of a concordance or of a frequency table. The counts must be equal.
Exits with 1 if CQP takes over a second on some query, and `find` more than half as long.
"""

import argparse
import html
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import scale
from profile_speed import timed

import corpusqa
from corpusqa.api.corpus import Corpus

REPEAT = 3
# A query, and what to count its hits by.
QUERIES = [
    ('[lemma="house"]', ""),
    ('[word="the"%c]', ""),
    ('[word=".*ing"%c]', ""),
    ('[lemma="un.+(able|ible)"]', ""),
    ('[word=".*cao"%cd]', ""),
    ('"in" "front" "of"', ""),
    ('[pos="DET"] [pos="ADJ"] [pos="NOUN"] within s', ""),
    ('[word=".*ing"%c] []{0,3} [feats=".*Number=Plur.*"] within s', ""),
    ('[pos="DET"]? [pos="ADJ"]* [pos="NOUN"] within s', ""),
    ("a:[] [] b:[] :: a.word=b.word within s", ""),
    ('[pos="NOUN"]', "lemma"),
    ('[pos="ADJ"] [pos="NOUN"] within s', "lemma"),
    ("[]", "word"),
]


def vertical(conllu: Path) -> Iterator[str]:
    yield "<s>\n"
    with conllu.open(encoding="utf-8") as lines:
        for line in lines:
            cells = line.split("\t")
            if cells[0].isdigit():
                yield html.escape(f"{cells[1]}\t{cells[2]}\t{cells[3]}\t{cells[5]}\n", quote=False)
            elif line == "\n":
                yield "</s>\n<s>\n"


def index(programs: Path, conllu: Path, folder: Path) -> None:
    with (folder / "c.vrt").open("w", encoding="utf-8") as out:
        out.writelines(vertical(conllu))
    layout = "-xsB -c utf8 -P lemma -P pos -P feats -S s"
    encode = [programs / "cwb-encode", "-d", folder, "-f", folder / "c.vrt", "-R", folder / "c", *layout.split()]
    for command in (encode, [programs / "cwb-makeall", "-M", "1000", "-r", folder, "C"]):
        subprocess.run(command, check=True, capture_output=True)


def cqp_script(query: str, by: str) -> str:
    """`group` is the quicker way to count by one word. Only `count` can do it by a whole sequence."""
    if not by:
        shown = "cat A 0 19"
    elif " " in query:
        shown = f'count A by {by} > "| head -20"'
    else:
        shown = f'group A match {by} > "| head -20"'
    return f"A = {query}; size A; {shown};"


def ask(session: subprocess.Popen, script: str) -> int:
    session.stdin.write(f"{script}\n.EOL.;\n")
    session.stdin.flush()
    lines = list(iter(session.stdout.readline, "-::-EOL-::-\n"))
    return next(int(line) for line in lines if line.strip().isdigit())


def quickest(run: Callable[[], int]) -> tuple[float, int]:
    times = []
    for _ in range(REPEAT):
        start, hits = time.perf_counter(), run()
        times.append(time.perf_counter() - start)
    return min(times), hits


def find(corpus: Corpus, query: str, by: str) -> int:
    return corpus.find(query, by=by or ()).to_dict()["hits"]


def compare(programs: Path, conllu: Path, folder: Path) -> Iterator[tuple[str, list[float]]]:
    """For each query: our time and CQP's as commands, and the same in open sessions."""
    index(programs, conllu, folder)
    corpus = corpusqa.open(folder / "audit").load(conllu)
    cqp = [str(programs / "cqp"), "-r", str(folder), "-D", "C"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*cqp, "-c"], text=True, **pipes) as session:
        for query, by in QUERIES:
            (folder / "script").write_text(cqp_script(query, by) + "\n", encoding="utf-8")
            ours = [scale.CORPUSQA, "find", query, "--audit", str(folder / "audit"), str(conllu), "--json"]
            commands = [*ours, *(["--by", by] if by else [])], [*cqp, "-f", str(folder / "script")]
            times = [timed(lambda _, command=command: command, REPEAT).seconds for command in commands]
            own_time, hits = quickest(partial(find, corpus, query, by))
            peer_time, peer_hits = quickest(partial(ask, session, cqp_script(query, by)))
            if hits != peer_hits:
                sys.exit(f"{query}: {hits} hits, but CQP has {peer_hits}")
            yield f"`{query}`" + (f" by {by}" if by else ""), [*times, own_time, peer_time]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path)
    parser.add_argument("sizes", nargs="*", default=["3m", "30m"])
    parser.add_argument("--inputs", type=Path, default=scale.HERE / "inputs")
    given, missed = parser.parse_args(), False
    print("| Words | Query | Command, s | CQP, s | Ratio | Open corpus, s | CQP, s | Ratio |\n|--:|---|" + "--:|" * 6)
    for size in given.sizes:
        conllu = scale.built("conllu", size, given.inputs)
        with tempfile.TemporaryDirectory(dir=given.inputs) as folder:
            for name, times in compare(given.programs, conllu, Path(folder)):
                pairs = [times[:2], times[2:]]
                missed |= any(theirs > 1 and ours > theirs / 2 for ours, theirs in pairs)
                cells = " | ".join(f"{ours:.3f} | {theirs:.3f} | {ours / theirs:.2f}" for ours, theirs in pairs)
                print(f"| {size.upper()} | {name} | {cells} |", flush=True)
    sys.exit(missed)


if __name__ == "__main__":
    main()

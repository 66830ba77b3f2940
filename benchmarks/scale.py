"""Times every command on corpora of several sizes: wall time, CPU time, and the peak memory of all its processes.

Usage: python benchmarks/scale.py 3m 30m [200m] [--steps load,find] [--scheduler ADDRESS]
Needs ../shared. Inputs are built once, into --inputs. 200m needs about 90 GB of disk with
every step, and 35 GB without compare, brackets and the exports.
"""

import argparse
import contextlib
import json
import random
import re
import resource
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import inputs
import psutil

HERE = Path(__file__).resolve().parent
CORPORA = HERE.parent.parent / "shared" / "corpora"
CORPUSQA = str(Path(sys.executable).with_name("corpusqa"))
LOAD = "import corpusqa, sys; corpusqa.open(sys.argv[2], *sys.argv[3:]).load(sys.argv[1])"
# A name in braces is an input, which is loaded before the step is timed.
STEPS = {
    "load": None,
    "profile": "profile {conllu}",
    "sample": "sample {conllu} --n 100",
    "find": 'find [pos="ADJ"][pos="NOUN"] {conllu}',
    "compare": "compare {conllu} {parsed}",
    "brackets": "brackets {penn} {reparsed}",
    "export-original": "export {conllu} --to original -o OUTPUT",
    "export-conllu": "export {conllu} --to conllu -o OUTPUT",
    "export-sqlite": "export {conllu} --to sqlite -o OUTPUT",
    "suspects": "suspects {conllu} --layer pos --top 100",
    "thesaurus": "thesaurus time {conllu}",
}


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float
    output: str


def _parsed(words: int) -> Iterator[str]:
    """The same text with errors: one word in twenty has another's tag, function and head."""
    draw = random.Random(1)
    for sentence in inputs.conllu_sentences(CORPORA, words):
        lines = sentence.split("\n")
        rows = [at for at, line in enumerate(lines) if line.partition("\t")[0].isdigit()]
        for at in draw.sample(rows, int(len(rows) / 20 + draw.random())):
            own, other = lines[at].split("\t"), lines[draw.choice(rows)].split("\t")
            own[3], own[7], own[6] = other[3], other[7], "0" if other[6] == own[0] else other[6]
            lines[at] = "\t".join(own)
        yield "\n".join(lines)


def _penn(words: int, errors: bool = False) -> Iterator[str]:
    text = inputs.read(CORPORA / "large/gum-train.ptb.gz")
    times = -(-words // len(re.findall(r"\([^\s()]+ [^\s()]+\)", text)))
    for _, copy in zip(range(times), inputs.copies(text, percent=60), strict=False):
        yield (copy.replace("(PP (IN of)", "(NP (IN of)").replace("(VBN ", "(VBD ") if errors else copy) + "\n"


INPUTS: dict[str, tuple[str, Callable[[int], Iterable[str]]]] = {
    "conllu": (".conllu", lambda words: inputs.conllu_sentences(CORPORA, words)),
    "parsed": (".conllu", _parsed),
    "penn": (".ptb", _penn),
    "reparsed": (".ptb", lambda words: _penn(words, errors=True)),
}


def built(name: str, size: str, folder: Path) -> Path:
    suffix, lines = INPUTS[name]
    path = folder / f"{name}-{size}{suffix}"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        with (draft := path.with_suffix(".draft")).open("w", encoding="utf-8") as out:
            out.writelines(lines(int(float(size[:-1]) * {"k": 1e3, "m": 1e6}[size[-1]])))
        draft.replace(path)
    return path


def measured(command: list[str]) -> Cost:
    """Memory is the largest sum of the resident sizes, taken every 50 ms. Shared libraries count once a process."""
    before, peak, others = resource.getrusage(resource.RUSAGE_CHILDREN), 0, []
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = psutil.Popen(command, stdout=out, stderr=errors)
        for tick in range(sys.maxsize):
            if process.poll() is not None:
                break
            with contextlib.suppress(psutil.Error):
                others = process.children(recursive=True) if tick % 50 == 0 else others
                if tick % 10 == 0:
                    peak = max(peak, sum(each.memory_info().rss for each in (process, *others) if each.is_running()))
            time.sleep(0.005)
        seconds, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
        out.seek(0)
        errors.seek(0)
        if process.returncode:
            raise RuntimeError(errors.read()[-600:])
        return Cost(seconds, sum(after[:2]) - sum(before[:2]), peak / 1e6, out.read())


def run(size: str, arguments: argparse.Namespace, audit: Path) -> Iterator[tuple[str, Cost]]:
    cluster = [arguments.scheduler] if arguments.scheduler else []

    def load(name: str) -> Cost:
        return measured([sys.executable, "-c", LOAD, str(built(name, size, arguments.inputs)), str(audit), *cluster])

    for step in arguments.steps.split(","):
        if (line := STEPS[step]) is None:
            yield step, load("conllu")
            continue
        names = re.findall(r"{(\w+)}", line)
        for name in names:
            load(name)
        places = {f"{{{name}}}": built(name, size, arguments.inputs) for name in names} | {"OUTPUT": audit / "output"}
        command = [CORPUSQA, *(str(places.get(word, word)) for word in line.split()), "--audit", str(audit), "--json"]
        try:
            yield step, measured(command + ["--scheduler"] * len(cluster) + cluster)
        except RuntimeError as error:
            print(f"{step} failed: {error}", file=sys.stderr)
        (audit / "output").unlink(missing_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="+", help="in words, such as 300k or 30m")
    parser.add_argument("--steps", default=",".join(STEPS))
    parser.add_argument("--inputs", type=Path, default=HERE / "inputs")
    parser.add_argument("--audits", type=Path, help="keep the audits in this folder, and use those that are there")
    parser.add_argument("--scheduler")
    arguments = parser.parse_args()
    print("| Words | Step | s | CPU s | MB | Over the first size | Report, MB |\n|--:|---|--:|--:|--:|--:|--:|")
    first: dict[str, float] = {}
    for size in arguments.sizes:
        with tempfile.TemporaryDirectory(dir=arguments.inputs if arguments.inputs.exists() else None) as scratch:
            for step, cost in run(size, arguments, (arguments.audits or Path(scratch)) / size):
                report = json.loads(cost.output or "{}").get("report")
                figures = [f"{cost.seconds:.2f}", f"{cost.cpu:.2f}", f"{cost.megabytes:,.0f}"]
                figures += [f"{cost.seconds / first.setdefault(step, cost.seconds):.1f}"]
                figures += [f"{Path(report).stat().st_size / 1e6:.1f}" if report else ""]
                print(f"| {size.upper()} | {step} | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    main()

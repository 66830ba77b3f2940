"""How honest carried-over scores and the intervals of agreement are, by simulation.

Usage: python benchmarks/teams.py AUTO.conllu.gz GOLD.conllu.gz [RUNS], for two files that match line for line.
"""

import gzip
import random
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import mean

import corpusqa
from corpusqa.api.corpus import Corpus
from corpusqa.stats.agreement import coefficients

LINES, UPOS = 40_000, 3


def rows_of(path: str) -> list[list[str]]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        text = "".join(file.readlines()[:LINES])
    return [line.split("\t") for line in text[: text.rindex("\n\n") + 1].split("\n")]


def carry_over(auto: str, gold: str, runs: int, folder: Path) -> None:
    rows, audit, chance = rows_of(auto), corpusqa.open(folder / "audit"), random.Random(1)
    words = [row for row in rows if row[0].isdigit()]
    old = [row[UPOS] for row in words]
    truth = [row[UPOS] for row in rows_of(gold) if row[0].isdigit()]
    # Another tagger: it avoids half of the errors, and gets one word in a hundred wrong anew.
    reparsed = ["X" if chance.random() < 0.01 else chance.choice(pair) for pair in zip(old, truth, strict=True)]

    def version(name: str, tags: list[str]) -> Corpus:
        for row, tag in zip(words, tags, strict=True):
            row[UPOS] = tag
        (folder / name).write_text("\n".join(map("\t".join, rows)) + "\n", encoding="utf-8")
        return audit.load(folder / name)

    first, results = version("old.conllu", old), defaultdict(list)
    for seed in range(runs):
        sample = first.sample(100, seed=seed)
        sample.judge_many(
            sample.check(case, "gold", "right", truth[case.position], blind=True) for case in sample.cases
        )
        judged = {case.position for case in sample.cases}
        half = {case.position for case in sample.cases[:50]}
        for name, base, corrected in (
            ("corrected on the sample", old, judged),
            ("corrected on half of it", old, half),
            ("tagged again", reparsed, set()),
            ("again, and corrected", reparsed, judged),
            ("again, and half corrected", reparsed, half),
        ):
            tags = [truth[at] if at in corrected else tag for at, tag in enumerate(base)]
            if tags != old:
                corpus = version(f"{name}.conllu", tags)
                new, naive = (sample.carry_over(corpus, corrected=each).sample for each in (bool(corrected), False))
                true = mean(tag == right for tag, right in zip(tags, truth, strict=True))
                found = new.score().accuracy
                covered = found.low <= true <= found.high
                results[name].append((true, naive.score().accuracy.estimate, found.estimate, covered))
    print(f"{len(words):,} words, samples of 100")
    print(f"{'new version':25}", *(f"{each:>9}" for each in ("runs", "true", "naive", "estimate", "covered")))
    for name, found in results.items():
        print(f"{name:25} {len(found):9}", *(f"{mean(each):9.1%}" for each in zip(*found, strict=True)))


def agreement(runs: int) -> None:
    """Two judges each see the truth, but for slips."""
    chance = random.Random(1)
    print(f"\nCoverage of the intervals, in {runs} runs\n  wrong  slips  cases    raw  kappa  alpha    AC1")
    for wrong, slips, n in [(0.05, 0.02, 20), (0.05, 0.02, 100), (0.3, 0.1, 20), (0.3, 0.1, 100)]:
        raw, share = slips**2 + (1 - slips) ** 2, wrong * (1 - slips) + (1 - wrong) * slips
        differ = 2 * share * (1 - share)
        true = [raw, *[1 - (1 - raw) / differ] * 2, (raw - differ) / (1 - differ)]
        covered: list[list[bool]] = [[], [], [], []]
        for _ in range(runs):
            truths = [chance.random() < wrong for _ in range(n)]
            found = coefficients({judge: each != (chance.random() < slips) for judge in "ab"} for each in truths)
            for hits, figure, value in zip(covered, found[1:], true, strict=True):
                hits += [figure.low <= value <= figure.high] if figure else []
        print(f"{wrong:7.0%}{slips:7.0%}{n:7}", *(f"{mean(each):6.1%}" for each in covered))


if __name__ == "__main__":
    times = int(sys.argv[3]) if len(sys.argv) > 3 else 100
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        carry_over(sys.argv[1], sys.argv[2], times, Path(scratch))
    agreement(5 * times)

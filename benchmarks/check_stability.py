"""Measures whether small edits to a treebank stir up findings elsewhere, and whether planted errors are found.

Usage: python benchmarks/check_stability.py FILE.conllu[.gz] [--rounds 2]
Exits with 1 if a finding appears in a sentence that was not touched.
"""

import argparse
import random
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

from xopen import xopen

import corpusqa

COLUMNS = {"lemma": 2, "pos": 3, "morph": 5, "function": 7}
PLANTED = 10  # In each layer.


def plant(blocks: list[str], chance: random.Random) -> tuple[list[str], set[tuple[str, int, str]]]:
    """Give some words another word's value."""
    blocks, planted = list(blocks), set()
    words = [line.split("\t") for block in blocks for line in block.split("\n") if re.match(r"\d+\t", line)]
    for at, (layer, column) in zip(
        chance.sample(range(len(blocks)), 4 * PLANTED), [*COLUMNS.items()] * PLANTED, strict=True
    ):
        line = chance.choice([line for line in blocks[at].split("\n") if re.match(r"\d+\t", line)])
        cells = line.split("\t")
        cells[column] = chance.choice(
            [word[column] for word in chance.sample(words, 200) if word[column] != cells[column]]
        )
        blocks[at] = blocks[at].replace(line, "\t".join(cells))
        planted.add((id_of(blocks[at]), int(cells[0]), layer))
    return blocks, planted


def id_of(block: str) -> str:
    return re.search(r"sent_id = (.*)", block)[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--rounds", type=int, default=2)
    options, chance, stirred = parser.parse_args(), random.Random(1), 0
    with xopen(options.file) as file:
        everything = [block for block in file.read().split("\n\n") if block.strip()]
    spare, blocks = everything[:20], everything[20:]
    with tempfile.TemporaryDirectory() as folder:
        audit, path, accepted = (
            corpusqa.open(Path(folder, "audit")),
            Path(folder, "a.conllu"),
            Path(folder, "accepted.txt"),
        )

        def check(edited: list[str], accept: bool = False):
            path.write_text("\n\n".join(edited) + "\n\n", encoding="utf-8")
            return audit.load(path).check(accepted, accept)

        print(
            f"{check(blocks, accept=True).accepted:,} findings in {len(accepted.read_text().splitlines()):,} lines.\n"
        )
        print("| edit | new findings | in other sentences | planted errors found |\n|---|--:|--:|---|")
        edits = [
            ("all sentences shuffled", chance.sample(blocks, len(blocks)), set()),
            ("20 sentences added", spare + blocks, set()),
        ]
        for _ in range(options.rounds):
            gone = set(chance.sample(blocks, 20))
            edits.append(("20 sentences removed", [each for each in blocks if each not in gone], set()))
            edits.append((f"{4 * PLANTED} values changed", *plant(blocks, chance)))
        for name, edited, planted in edits:
            touched, new = {id_of(each) for each in set(edited) - set(blocks)}, check(edited).suspects
            elsewhere = sum(each.place.sentence not in touched for each in new)
            words = {(each.place.sentence, each.place.word) for each in new}
            found = Counter(layer for *word, layer in planted if tuple(word) in words)
            shares = ", ".join(f"{layer} {found[layer]}/{PLANTED}" for layer in COLUMNS) if planted else ""
            print(f"| {name} | {len(new)} | {elsewhere} | {shares} |", flush=True)
            stirred += elsewhere
    sys.exit(stirred > 0)


if __name__ == "__main__":
    main()

"""What the ranking of one layer loses, and what time it saves, when a large corpus is scored in two passes.

Usage: python benchmarks/two_passes.py FOLDER [--layer pos] [--audit DIR]
The treebanks in FOLDER, from corrections.py, are joined with EWT and Bosque from ../shared into one corpus.
Exits with 1 if average precision falls by more than 2%.
"""

import argparse
import gzip
import sys
import tempfile
import time
from pathlib import Path

import known_errors
import numpy as np

import corpusqa
from corpusqa.suspects.detection import search_of
from corpusqa.suspects.model.evidence import Evidence
from corpusqa.suspects.model.passage import Passage


def average_precision(corpus, layer: str, outcome: np.ndarray, may_hurry: bool) -> float:
    began, search = time.process_time(), search_of(corpus, [layer], may_hurry=may_hurry)
    odds = np.concatenate([search.odds(Evidence(search.model, Passage.of(own)), layer) for own in corpus.file.chunks()])
    hits = outcome[np.argsort(-odds, kind="stable")[: np.isfinite(odds).sum()]]
    hits = hits[hits >= 0]
    found = np.cumsum(hits) / np.arange(1, len(hits) + 1) @ hits / np.count_nonzero(outcome == 1)
    print(
        f"| {1 + may_hurry} | {found:.4f} | {hits[:1000].mean():.3f} | {time.process_time() - began:.1f} |", flush=True
    )
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--layer", default="pos")
    parser.add_argument("--audit")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        audit, joined, outcomes = corpusqa.open(options.audit or scratch), Path(scratch) / "joined.conllu", []
        with joined.open("wb") as file:
            for folder in (known_errors.SHARED, options.folder):
                for _, old, corrections in known_errors.corrected(folder):
                    file.write(gzip.decompress(old.read_bytes()) if old.suffix == ".gz" else old.read_bytes())
                    outcomes.append(known_errors.outcomes(audit.load(old).file, corrections)[0][options.layer])
        corpus, outcome = audit.load(joined), np.concatenate(outcomes)
        print(f"{corpus.words:,} words\n\n| passes | AP | P@1000 | CPU seconds |\n|--:|--:|--:|--:|")
        one, two = (average_precision(corpus, options.layer, outcome, may_hurry) for may_hurry in (False, True))
    sys.exit(bool(two < 0.98 * one))


if __name__ == "__main__":
    main()

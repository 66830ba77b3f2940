"""Plants faults in UD treebanks, and counts the sentences on which `check` and UD's validator, at level 3, disagree.

Usage: python benchmarks/validator_agreement.py [--as-they-are] FILE.conllu[.gz]...
Needs the `peers` extra. Exits with 1 if they disagree on any.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import inputs

import corpusqa

sys.path.append(str(Path(__file__).resolve().parent.parent))
from tests.rules import planted

TIMES = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--as-they-are", action="store_true", help="Plant nothing, and take every sentence.")
    options = parser.parse_args()
    print("| Treebank | Sentences | Kinds of fault | Broken, by the validator | Missed | False alarms |")
    print("|---|--:|--:|--:|--:|--:|")
    disagreements = []
    for path in options.files:
        treebank = inputs.read(path)
        if options.as_they_are:
            sentences = [("", f"{text}\n\n") for text in treebank.split("\n\n") if text]
        else:
            sentences = planted.with_faults(treebank, TIMES)
        with tempfile.TemporaryDirectory() as folder:
            texts = [text for _, text in sentences]
            theirs, ours = planted.broken_sentences(corpusqa.open(f"{folder}/audit"), texts, f"{folder}/a.conllu")
        kinds = {sentences[at][0] for at in theirs} - {""}
        counts = (sentences, kinds, theirs, theirs - ours, ours - theirs)
        print(f"| {path.name} | {' | '.join(str(len(counted)) for counted in counts)} |")
        disagreements += [sentences[at] for at in theirs ^ ours]
    for fault, text in disagreements:
        print(f"\n{fault}\n{text}", file=sys.stderr)
    sys.exit(bool(disagreements))


if __name__ == "__main__":
    main()

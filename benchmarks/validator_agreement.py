"""Plants faults in UD treebanks, and counts the sentences on which `check` and UD's validator, at level 3, disagree.

Usage: python benchmarks/validator_agreement.py FILE.conllu[.gz]...
Needs the `peers` extra. Exits with 1 if they disagree on any.
"""

import sys
import tempfile
from pathlib import Path

import inputs

import corpusqa

sys.path.append(str(Path(__file__).resolve().parent.parent))
from tests.rules import planted

TIMES = 5


def main() -> None:
    print("| Treebank | Sentences | Kinds of fault | Broken, by the validator | Missed | False alarms |")
    print("|---|--:|--:|--:|--:|--:|")
    disagreements = []
    for path in map(Path, sys.argv[1:]):
        sentences = planted.with_faults(inputs.read(path), TIMES)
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

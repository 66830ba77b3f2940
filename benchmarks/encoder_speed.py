"""Times a first and a second `sample` or `suspects` with the encoder, beside the same command without it.

Usage: python benchmarks/encoder_speed.py CORPUS [--commands sample suspects] [--model NAME]
The model's download, the loading of the corpus and the model of errors' own training come before the first.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time

import corpusqa
from corpusqa.suspects.encoder.source import DEFAULT_MODEL, checkpoint_of


def measured(*arguments: str) -> str:
    began = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-m", "corpusqa", *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"corpusqa {arguments[0]} failed.")
    return f"{time.perf_counter() - began:.1f} | {usage.ru_utime + usage.ru_stime:.1f} | {usage.ru_maxrss / 1e6:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus")
    parser.add_argument("--commands", nargs="+", default=["sample", "suspects"])
    parser.add_argument("--model", default=DEFAULT_MODEL)
    options = parser.parse_args()
    checkpoint_of(options.model)
    helped = ["--encoder-model", options.model]
    print("| command | words | run | seconds | seconds of CPU | GB |\n|---|--:|---|--:|--:|--:|")
    for command in options.commands:
        with tempfile.TemporaryDirectory() as audit:
            words = corpusqa.open(audit).load(options.corpus).words
            for run, more in (("without", []), ("first", helped), ("second", helped)):
                cells = measured(command, options.corpus, "--audit", audit, *more)
                print(f"| {command} | {words:,} | {run} | {cells} |", flush=True)


if __name__ == "__main__":
    main()

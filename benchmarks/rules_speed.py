"""Times `corpusqa check --no-suspects` in a fresh audit, beside UD's validator and udapi's ud.MarkBugs.

Usage: python benchmarks/rules_speed.py FILE.conllu [--no-validator]
Needs the `peers` extra. Exits with 1 unless, by the clock, it is 10 times as fast as the one and 5 times as the other.
"""

import argparse
import shlex
import sys

from profile_speed import timed


def _program(module: str, *arguments: str) -> list[str]:
    """Status 1 means that faults were found. It is taken for success only if there was no traceback."""
    run = shlex.join([sys.executable, "-c", f"import sys; from {module} import main; sys.exit(main())", *arguments])
    return ["sh", "-c", f"{run}; test $? -le 1"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--no-validator", action="store_true", help="It takes minutes.")
    options = parser.parse_args()
    peers = {"ud.MarkBugs": (5, _program("udapi.cli", "-q", "read.Conllu", f"files={options.file}", "ud.MarkBugs"))}
    if not options.no_validator:
        peers["validator, level 3"] = 10, _program("udtools.cli", "-q", "--lang", "ud", "--level", "3", options.file)

    ours = timed(
        lambda audit: _program("corpusqa.cli.main", "check", options.file, "--no-suspects", "--audit", audit), 3
    )
    timings = {"corpusqa": ours} | {name: timed(lambda _, run=run: run, 1) for name, (_, run) in peers.items()}
    print("| Program | s | CPU s | MB | Its time over ours | In CPU time |\n|---|--:|--:|--:|--:|--:|")
    for name, timing in timings.items():
        if "Traceback" in timing.output:
            sys.exit(f"{name} failed:\n{timing.output}")
        ratios = f"{timing.seconds / ours.seconds:.1f} | {timing.cpu / ours.cpu:.1f}"
        print(f"| {name} | {timing.seconds:.1f} | {timing.cpu:.1f} | {timing.megabytes:.0f} | {ratios} |")
    sys.exit(any(timings[name].seconds < target * ours.seconds for name, (target, _) in peers.items()))


if __name__ == "__main__":
    main()

"""Runs every benchmark, one after another, and writes their tables to one Markdown file.

Usage: python benchmarks/run_all.py [NAME ...] [-o results.md] [--cwb FOLDER] [--evalb PROGRAM] [--llncky PROGRAM]
                                    [--berkeley JAR] [--discodop PROGRAM]
Needs the `benchmarks` extra, ../shared, and a quiet machine. A peer that is not given is left out.
Exits with 1 if any benchmark fails or misses a target.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
SHARED = HERE.parents[1] / "shared"
PAIR = [SHARED / "goldens" / "errors" / f"bosque-udpipe.{kind}.conllu.gz" for kind in ("auto", "gold")]
TREEBANKS = ("large/en_ewt-ud-dev.conllu.gz", "large/pt_bosque-ud-dev.conllu.gz", "conllu/fi-tdt-dev.conllu")
PEERS = ("cwb", "evalb", "llncky", "berkeley", "discodop")


def benchmarks(options: argparse.Namespace) -> dict[str, list]:
    """The first builds the large input that some of the others read."""
    inputs, large = ["--inputs", options.inputs], options.inputs / "conllu-3m.conllu"

    def peers(*names: str) -> list[str]:
        return [f"--{name}={path}" for name in names if (path := getattr(options, name))]

    return {
        "profile_speed": [*inputs, "--repeat", 2, *peers("cwb")],
        "records_speed": ["--inputs", options.inputs / "records"],
        "search_speed": [large],
        **({"cqp_speed": [options.cwb, *inputs]} if options.cwb else {}),
        "every_feature": inputs,
        "suspects_speed": ["--large", large],
        "rules_speed": [large],
        "fix_speed": [large],
        "validator_agreement": [SHARED / "corpora" / name for name in TREEBANKS],
        "scoring": [*inputs, *peers("evalb")],
        "parsing": peers("llncky"),
        "parsing_models": peers("berkeley", "discodop"),
        "review_speed": [large],
        "editor_speed": [large],
        "editor_keys": PAIR,
        "app_speed": [large],
        "review_kills": [large],
        "scale": ["3m", "30m", *inputs],
        "suspects": [],
        "check_stability": [SHARED / "corpora" / "large" / "en_ewt-ud-test.conllu.gz"],
        "intervals": [],
        "risk_sampling": [],
        "encoder_sampling": [],
        "encoder_speed": [PAIR[0]],
        "better": [],
        "audit_intervals": [],
        "sentence_intervals": [],
        "verdicts": [],
        "contrasts": [],
        "compare_intervals": [],
        "teams": PAIR,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="By default, all.")
    parser.add_argument("-o", "--output", type=Path, default=HERE / "inputs" / "results.md")
    parser.add_argument("--inputs", type=Path, default=HERE / "inputs")
    for peer in PEERS:
        parser.add_argument(f"--{peer}")
    options = parser.parse_args()
    known, failed = benchmarks(options), []
    if unknown := set(options.names) - set(known):
        parser.error(f"no benchmark {', '.join(unknown)}; choose from {', '.join(known)}")
    options.output.parent.mkdir(parents=True, exist_ok=True)
    with options.output.open("w", encoding="utf-8") as results:
        for name in options.names or known:
            start = time.monotonic()
            print(f"\n## {name}\n", file=results, flush=True)
            status = subprocess.call([sys.executable, HERE / f"{name}.py", *map(str, known[name])], stdout=results)
            print(f"{name}: {'FAILED' if status else 'done'} in {time.monotonic() - start:.0f} s", flush=True)
            if status:
                failed.append(name)
    print(f"The tables are in {options.output}.")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()

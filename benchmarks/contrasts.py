"""Simulates `sample --where Q --split genre` on automatic annotation with known errors.

Usage: python benchmarks/contrasts.py [--draws 200] [--n 400] [--design risk] [--pairs FOLDER] [--only NAME]
Needs ../shared. The prior was chosen on EWT, Greek and Turkish. FOLDER comes from automatic_pairs.py, and each
of its corpora is cut into four parts. Exits with 1 if a target is missed.
"""

import argparse
import re
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import known_errors
import numpy as np
from inputs import read

import corpusqa
from corpusqa.judging.sampling.questions import question_about
from corpusqa.judging.sampling.sampler import Sampler, draw
from corpusqa.judging.scoring.group_rates import EXPLAINED, SURVIVES, GroupRates, groups_in

RELATIVE_CLAUSES = '[function="acl:relcl"]'
QUERIES = (
    RELATIVE_CLAUSES,
    *(f'[function="{name}"]' for name in ("advcl", "ccomp", "xcomp", "nsubj:pass", "appos", "conj", "obj", "amod")),
    *(f'[pos="{name}"]' for name in ("PROPN", "ADJ", "SCONJ", "NUM")),
    '[Tense="Past"]',
    '[VerbForm="Part"]',
    '[pos="NOUN" & function="nsubj"]',
    '[function="nsubj" & head.id < id]',
    '[lemma="have|ter|avoir" & pos="VERB"]',
)
FEWEST_HITS = 30
LARGE = 1.5


def with_genres(path: Path, folder: Path, by_id: bool) -> Path:
    """EWT's ids begin with the genre, and Bosque's with the newspaper."""
    sentences = read(path).strip().split("\n\n")
    marked = []
    for at, sentence in enumerate(sentences):
        genre = re.search(r"# sent_id = ([A-Za-z]+)", sentence)[1] if by_id else f"part{at * 4 // len(sentences)}"
        marked.append(f"# genre = {genre}\n{sentence}\n\n")
    written = folder / path.name.removesuffix(".gz")
    written.write_text("".join(marked), encoding="utf-8")
    return written


def simulate(automatic, gold, query: str, options) -> dict[tuple[str, str], tuple[float, float, Counter]]:
    """For each pair of genres: the raw ratio, the gold ratio, and how the draws came out."""
    question = question_about(automatic.file, [], where=query, split="genre", design=options.design)
    # A seed only picks the words here, since the model scores all of so small a corpus. So one plan serves all draws.
    sampler = automatic.kept(Sampler)
    by_model = options.design == "risk"
    population = sampler.plan(question, automatic.words // 4 if by_model else None, seed=0)
    is_real = np.concatenate(list(map(gold.kept(Sampler).topics.targets[query], gold.file.chunks())))
    groups, strata = groups_in(population.strata), len(population.strata)
    counted = gold.find(query, by=["genre"]).rates
    truth = [counted[group.name,].share.estimate for group in groups]
    results = {}
    for seed in range(options.draws):
        positions, drawn_in = np.array(draw(population, options.n, seed)).T
        real, judged = (np.bincount(drawn_in, weights, strata) for weights in (is_real[positions], None))
        figures = GroupRates(population.strata, real=real, unreal=judged - real, undecided=np.zeros(strata)).figures()
        for a, b, ratio in figures.contrasts:
            if truth[a] and truth[b] and ratio.raw:
                true, found = truth[a] / truth[b], ratio.corrected
                tally = results.setdefault((groups[a].name, groups[b].name), (ratio.raw, true, Counter()))[2]
                tally.update(
                    {
                        "covered": found.low <= true <= found.high,
                        "rate covered": figures.rates[a].low <= truth[a] <= figures.rates[a].high,
                        "log width": np.log(found.high / found.low),
                        "log error": abs(np.log(found.estimate / true)),
                        "shown": found.low > 1 if true > 1 else found.high < 1,
                        ratio.verdict: 1,
                    }
                )
    return results


def report(name: str, rows: list[tuple[float, float, Counter]], draws: int) -> float:
    def mean(key: str, among=rows) -> float:
        return sum(tally[key] for *_, tally in among) / draws / len(among) if among else float("nan")

    large = [row for row in rows if max(row[1], 1 / row[1]) >= LARGE]
    false = [row for row in rows if row[1] <= 1]
    raw_error = np.mean([abs(np.log(raw / true)) for raw, true, _ in rows])
    coverages = [tally["covered"] / draws for *_, tally in rows]
    print(
        f"| {name} | {len(rows)} | {mean('covered'):.1%} | {np.mean(np.less(coverages, 0.9)):.0%} "
        f"| {min(coverages):.0%} | {mean('rate covered'):.1%} "
        f"| {np.exp(mean('log width')):.2f} | {raw_error:.3f} | {mean('log error'):.3f} "
        f"| {mean('shown', large):.0%} of {len(large)} | {mean(SURVIVES, false):.1%} of {len(false)} "
        f"| {mean(EXPLAINED, false):.0%} | {mean(EXPLAINED, [row for row in large if row[1] > 1]):.1%} |",
        flush=True,
    )
    return mean("covered")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draws", type=int, default=200)
    parser.add_argument("--n", type=int, default=400)
    parser.add_argument("--design", default="risk")
    parser.add_argument("--only", default="")
    for option in ("--pairs", "--audit"):
        parser.add_argument(option, type=Path)
    options, rows, relative = parser.parse_args(), defaultdict(list), None
    print(
        "| corpus | contrasts | coverage | under 90% | lowest | coverage of rates | upper over lower limit "
        "| raw log error | corrected | large ones confirmed | false ones said to survive "
        "| false ones explained | large ones explained |"
    )
    print("|---|" + "--:|" * 12)
    with tempfile.TemporaryDirectory() as scratch:
        audit = corpusqa.open(options.audit or Path(scratch, "audit"))
        for name, *paths, _ in known_errors.pairs(options.pairs or known_errors.SHARED, None):
            if options.only not in name:
                continue
            automatic, gold = (audit.load(with_genres(path, Path(scratch), not options.pairs)) for path in paths)
            for query in QUERIES:
                try:
                    hits = automatic.find(query).hits
                except corpusqa.CorpusqaError:  # The language has no such feature.
                    continue
                if hits >= FEWEST_HITS:
                    results = simulate(automatic, gold, query, options)
                    rows[name] += results.values()
                    if query == RELATIVE_CLAUSES:
                        relative = results.get(("weblog", "reviews"), relative)
            report(name, rows[name], options.draws)
    coverage = report("all", [row for own in rows.values() for row in own], options.draws)
    survives = 0.0
    if relative:
        raw, true, tally = relative
        survives, explained = (tally[verdict] / options.draws for verdict in (SURVIVES, EXPLAINED))
        print(f"\nRelative clauses, weblogs over reviews: {raw:.2f} as annotated, and {true:.2f} in gold.")
        print(f"The difference is said to survive in {survives:.1%} of draws, and to be explained in {explained:.1%}.")
    sys.exit(coverage < 0.93 or survives > 0.05)


if __name__ == "__main__":
    main()

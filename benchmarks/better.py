"""Checks `sample --against` and `sample --second` by simulation, with a gold file as the judge.

Usage: python benchmarks/better.py [against|second] [--draws 1000]
Needs ../shared. The strata and the intervals are the product's own, and the true figures are counted here.
Exits with 1 if a target is missed.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import taggers
from known_errors import SHARED

import corpusqa
from corpusqa.judging.sampling.sampler import Sampler, draw
from corpusqa.stats.estimates import Strata, ratios

SPACY = SHARED.parent / "spacy"
CASES, SIZES = 200, (100, 200, 400)
Z = 1.96


def tags(path: Path) -> np.ndarray:
    return np.array([word[taggers.POS] for words in taggers.read(path) for word in words], object)


def gold_tags(path: Path, gold: Path) -> np.ndarray:
    """For each word of a file, the gold tag of the word with the same characters, or "" if there is none."""

    def spans(source: Path) -> Iterator[tuple[int, int]]:
        end = 0
        for word in (word for words in taggers.read(source) for word in words):
            start, end = end, end + len("".join(word[taggers.FORM].split()))
            yield start, end

    known = dict(zip(spans(gold), tags(gold), strict=True))
    return np.array([known.get(span, "") for span in spans(path)], object)


def tagger_pairs(folder: Path) -> Iterator[tuple[str, Path, Path, Path]]:
    """A name, the gold file, and two annotations with the same words as each other."""
    yield "spaCy md and sm, GUM", *(SPACY / f"gum.{name}.conllu.gz" for name in ("gold", "md", "sm"))
    for treebank in ("ewt", "bosque"):
        yield f"Two perceptrons, {treebank}", *taggers.tagged(treebank, folder)


class Redrawn:
    """Scores other draws of a stored sample's question, without storing a thousand samples."""

    def __init__(self, census, gold) -> None:
        self.whole = census.score(gold)
        self.outcomes = {judged.case.position: judged for judged in self.whole.outcomes}
        self.population = census.corpus.kept(Sampler).plan(census.question, None, seed=0)

    def score(self, n: int, seed: int):
        drawn = [self.outcomes[position] for position, _ in draw(self.population, n, seed)]
        return type(self.whole)(replace(self.whole.basis, drawn=n), drawn)


def check_against(audit, folder: Path, draws: int) -> bool:
    print("| Pair | Differ | True | Mean | Coverage | Width | Uniform needs | Wrong verdicts | Wrong kinds |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|--:|")
    is_met = True
    for name, gold, first, second in tagger_pairs(folder):
        right = gold_tags(first, gold)
        gains = (tags(first) == right).astype(int) - (tags(second) == right)
        truth, corpus = gains.mean(), audit.load(first)
        redrawn = Redrawn(corpus.sample(against=audit.load(second), n=corpus.words), audit.load(gold))
        scores = [redrawn.score(CASES, seed) for seed in range(draws)]
        point, low, high = np.array([(s.difference.estimate, s.difference.low, s.difference.high) for s in scores]).T
        coverage, width = np.mean((low <= truth) & (truth <= high)), np.mean(high - low)
        # A paired uniform sample with a plain Wald interval, which is the narrowest that it could claim.
        uniform = 1 / ((width / 2 / Z) ** 2 / gains.var() + 1 / len(gains))
        wrong = np.mean([bool(s.better) and s.difference.estimate * truth <= 0 for s in scores])
        kinds = wrong_kinds(scores, {(change.a, change.b): change.net.estimate for change in redrawn.whole.changes})
        print(
            f"| {name} | {redrawn.whole.differing:,} | {100 * truth:+.3f} | {100 * point.mean():+.3f} | {coverage:.1%} "
            f"| {100 * width:.2f} | {uniform / CASES:.1f}× | {wrong:.1%} | {kinds:.1%} |",
            flush=True,
        )
        is_unbiased = abs(point.mean() - truth) < 3 * point.std() / draws**0.5
        is_met &= is_unbiased and coverage >= 0.93 and uniform >= 10 * CASES
        print(f"  Topped up as advised until settled: {followed_advice(redrawn, truth, draws // 4)}", flush=True)
    return is_met


def wrong_kinds(scores, truth: dict[tuple[str, str], float]) -> float:
    """Of the kinds of change that were said to gain or lose, the share that did not."""
    settled = [change for score in scores for change in score.changes if change.net.verdict == "reliable"]
    said = [change for change in settled if change.net.low < change.net.high]
    return float(np.mean([change.net.estimate * truth[change.a, change.b] <= 0 for change in said]))


def followed_advice(redrawn: Redrawn, truth: float, draws: int) -> str:
    ends = []
    for seed in range(draws):
        score = redrawn.score(CASES, seed)
        while score.more:
            score = redrawn.score(len(score.outcomes) + score.more, seed)
        found = score.difference
        ends.append((len(score.outcomes), found.estimate * truth < 0, found.low - 1e-12 <= truth <= found.high + 1e-12))
    cases, wrong, covered = np.array(ends).T
    return f"median {np.median(cases):.0f} cases, wrong verdict {wrong.mean():.1%}, coverage {covered.mean():.1%}"


def second_annotations(first: Path, other: Path, right: np.ndarray) -> Iterator[tuple[str, np.ndarray]]:
    """No real annotation that is 98% right is at hand, so these are gold tags with 2% of errors put in."""
    chance, weak = np.random.default_rng(1).random(len(right)), tags(other)
    right = np.where(right == "", tags(first), right)
    yield "98%, errors at random", np.where(chance < 0.02, np.where(right == "NOUN", "VERB", "NOUN"), right)
    yield "98%, another tagger's errors", np.where(chance < 0.02 / np.mean(weak != right), weak, right)
    yield "that other tagger", weak


def accuracy_intervals(sample, wrong: np.ndarray, draws: int) -> tuple[float, float]:
    """The mean width and the coverage, over other draws from the sample's strata. `wrong` is -1 where unknown."""
    population = sample.corpus.kept(Sampler).population(sample.question, sample.strata, seed=sample.seed)
    drawn = np.bincount([case.stratum for case in sample.cases])
    chance, counts = np.random.default_rng(1), []
    for members, cases in zip(population.members, drawn, strict=True):
        counts.append(chance.multivariate_hypergeometric(np.bincount(wrong[members] + 1, minlength=3), cases, draws))
    _, right, errors = np.transpose(counts)
    sizes = np.array([stratum.size for stratum in sample.strata], float)
    found = ratios(Strata(sizes, drawn.astype(float), drawn >= sizes), right.astype(float), errors.astype(float))
    low, high = np.array([(estimate.low, estimate.high) for estimate in found]).T
    truth = 1 - wrong[wrong >= 0].mean()
    return float(np.mean(high - low)), float(np.mean((low <= truth) & (truth <= high)))


def check_second(audit, folder: Path, draws: int) -> bool:
    print(f"| Corpus | Right | Second annotation | {' | '.join(f'Width at {n}' for n in SIZES)} | Least coverage |")
    print(f"|---|--:|---|{'--:|' * len(SIZES)}--:|")
    corpora = [("GUM by spaCy sm", *(SPACY / f"gum.{name}.conllu.gz" for name in ("gold", "sm", "md")))]
    for treebank in ("ewt", "bosque"):
        gold, other, _ = taggers.tagged(treebank, folder)
        corpora.append((f"{treebank} by UDPipe", gold, SHARED / f"{treebank}-udpipe.auto.conllu.gz", other))
    strong = []
    for number, (name, gold, first, other) in enumerate(corpora):
        corpus, right = audit.load(first), gold_tags(first, gold)
        wrong = np.where(right == "", -1, tags(first) != right)
        accuracy = 1 - wrong[wrong >= 0].mean()
        usual = [accuracy_intervals(corpus.sample(n), wrong, draws)[0] for n in SIZES]
        for at, (kind, given) in enumerate(second_annotations(first, other, right)):
            second = audit.load(taggers.write(folder / f"second-{number}-{at}.conllu", taggers.read(first), given))
            widths, coverage = np.array(
                [accuracy_intervals(corpus.sample(n, second=second), wrong, draws) for n in SIZES]
            ).T
            cells = " | ".join(f"{ratio:.2f}" for ratio in widths / usual)
            print(f"| {name} | {accuracy:.1%} | {kind} | {cells} | {coverage.min():.1%} |", flush=True)
            if kind.startswith("98%"):
                strong.append((np.mean(widths / usual), coverage.min()))
    width, coverage = np.mean(strong, axis=0)[0], np.min(strong, axis=0)[1]
    print(f"With a second annotation that is 98% right: mean width {width:.2f}, least coverage {coverage:.1%}.")
    return width <= 0.65 and coverage >= 0.93


CHECKS = {"against": check_against, "second": check_second}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", nargs="?", choices=CHECKS, help="By default, both.")
    parser.add_argument("--draws", type=int, default=1000)
    parser.add_argument("--folder", type=Path, help="Keep the taggers' output here, for the next run.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        audit, folder = corpusqa.open(Path(scratch, "audit")), options.folder or Path(scratch)
        met = [check(audit, folder, options.draws) for name, check in CHECKS.items() if options.check in (None, name)]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()

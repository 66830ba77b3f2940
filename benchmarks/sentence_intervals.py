"""Checks by simulation the figures that whole sentences give, on automatic annotation whose errors are known.

Usage: python benchmarks/sentence_intervals.py [--draws 1000] [--corrected FOLDER] [STEM ...]
Needs ../shared. Each STEM adds a pair that automatic_pairs.py has written, and FOLDER adds treebanks with their later
corrections, whose errors are rare. Exits with 1 if an interval covers the truth less than 93% of the time,
or if the census or the first draws differ from what `compare` and `score` give.
"""

import argparse
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
from known_errors import SHARED, corrected, outcomes

import corpusqa
from corpusqa.judging.sampling.sampler import Sampler, draw
from corpusqa.stats.estimates import Estimate, Strata, cluster_sums, ratios

LABELLED = ("pos", "function")
COMMON = 0.02
SIZES = (100, 25)
CHECKED_DRAWS = 2
LENGTH_STRATA = 4

Key = tuple[str, ...]  # A layer or LAS; then perhaps a label, and precision or recall.


class KnownSentences:
    """The hits and the misses of each figure in each sentence, by a plain count over the judged words."""

    def __init__(self, automatic, gold) -> None:
        self.automatic, self.gold = automatic, gold
        census = automatic.sample(unit="sentence", n=automatic.sentences, layer="pos,head,function")
        self.population = automatic.kept(Sampler).population(census.question, census.strata)
        self.census = census.score(gold)
        self.column = {case.position: case.number - 1 for case in census.cases}
        self.lengths = np.array([len(case.words) for case in census.cases])
        counts = self._counted()
        words = self.lengths.sum()
        labels = {key[:2] for key, own in counts.items() if key[2:] == ("recall",) and own.sum() > COMMON * words}
        self.keys = [key for key in counts if len(key) == 1 or key[:2] in labels]
        self.misses, self.hits = np.array([counts[key] for key in self.keys]).swapaxes(0, 1)
        self.truth = self.hits.sum(axis=1) / (self.hits + self.misses).sum(axis=1)

    def _counted(self) -> dict[Key, np.ndarray]:
        counts: dict[Key, np.ndarray] = defaultdict(lambda: np.zeros((2, len(self.lengths))))
        right_heads = {}
        for layer, score in self.census.layers.items():
            for case, _, [accepted], _ in score.outcomes:
                [offered] = case.offered
                keys = [(layer,)]
                if layer in LABELLED:
                    keys += [(layer, offered, "precision"), (layer, accepted, "recall")]
                for key in keys:
                    counts[key][int(offered == accepted), case.number - 1] += 1
                if layer == "head":
                    right_heads[case.position] = offered == accepted
                if layer == "function":
                    is_right = right_heads[case.position] and offered.split(":")[0] == accepted.split(":")[0]
                    counts["LAS",][int(is_right), case.number - 1] += 1
        return counts

    def estimates(self, n: int, seed: int) -> list[Estimate | None]:
        """By the sampler and the estimator that `sample` and `score` use."""
        drawn = [self.column[position] for position, _ in draw(self.population, n, seed)]
        return estimated(self.hits[:, drawn], self.misses[:, drawn], population=len(self.lengths))

    def check_against_the_commands(self) -> None:
        metrics = self.automatic.audit.compare(self.gold, self.automatic).to_dict()["systems"][0]["metrics"]
        for key, name in {("pos",): "UPOS", ("head",): "UAS", ("LAS",): "LAS"}.items():
            if key in self.keys:
                whole = figure_in(self.census, key)
                assert (whole.hits, whole.n) == (metrics[name]["correct"], metrics["Words"]["correct"]), name
        for seed in range(CHECKED_DRAWS):
            sample = self.automatic.sample(unit="sentence", n=SIZES[0], seed=seed, layer="pos,head,function")
            score = sample.score(self.gold)
            for key, simulated in zip(self.keys, self.estimates(SIZES[0], seed), strict=True):
                assert np.allclose(limits_of(figure_in(score, key)), limits_of(simulated), equal_nan=True), key

    def variance_with_strata(self) -> float:
        """The median over the figures, if equal strata by the sentence's length got equal draws."""
        residuals = self.hits - self.truth[:, None] * (self.hits + self.misses)
        strata = np.array_split(np.argsort(self.lengths), LENGTH_STRATA)
        within = np.mean([residuals[:, stratum].var(axis=1) for stratum in strata], axis=0)
        varied = residuals.var(axis=1) > 0
        return float(np.median(within[varied] / residuals.var(axis=1)[varied]))


def estimated(hits: np.ndarray, misses: np.ndarray, population: int) -> list[Estimate | None]:
    """A row is a figure, and a column a sentence that was drawn."""
    sums = cluster_sums(hits, misses).sum(axis=2, keepdims=True)
    strata = Strata(np.array([population], float), np.array([hits.shape[1]], float), np.array([False]))
    return ratios(strata, sums[0], sums[1], clustering=sums[2:])


def figure_in(score, key: Key) -> Estimate | None:
    if key == ("LAS",):
        return score.las
    layer = score.layers[key[0]]
    return getattr(layer.by_label[key[1]], key[2]) if key[1:] else layer.accuracy


def limits_of(found: Estimate | None) -> tuple[float, ...]:
    return (found.estimate, found.low, found.high) if found else (np.nan,) * 3


def simulate(known: KnownSentences, n: int, draws: int) -> tuple[list[str], float]:
    """The cells of a row, and the worst coverage. A draw in which a figure is undefined gives no interval to test."""
    found = np.array([list(map(limits_of, known.estimates(n, seed))) for seed in range(draws)])
    point, low, high = found.transpose(2, 0, 1)
    defined = (~np.isnan(point)).sum(axis=0)
    coverage = ((low - 1e-9 <= known.truth) & (known.truth <= high + 1e-9)).sum(axis=0) / defined
    bias = np.abs(np.nanmean(point, axis=0) - known.truth)
    is_label = np.array([len(key) > 1 for key in known.keys])
    cells = []
    for layer in LABELLED:
        own = is_label & [key[0] == layer for key in known.keys]
        cells.append(f"{100 * np.nanmedian((high - low)[:, own]):.1f}" if own.any() else "")
    cells += [f"{coverage[own].min():.1%}" for own in (~is_label, is_label)]
    cells += [f"{100 * bias[own].max():.2f}" for own in (~is_label, is_label)]
    return cells, coverage.min()


def coverage_of_rare_errors(corpus, corrections: Path, draws: int) -> dict[int, dict[str, float]]:
    """By size and layer. Here a sample often has no error, or just one."""
    lengths, random = np.diff(corpus.starts), np.random.default_rng(1)
    found: dict[int, dict[str, float]] = {n: {} for n in SIZES}
    for layer, changed in outcomes(corpus, corrections)[0].items():
        misses = np.add.reduceat(changed == 1, corpus.starts[:-1], dtype=float)
        truth = 1 - misses.sum() / lengths.sum()
        for n in SIZES:
            drawn = np.array([random.choice(len(lengths), n, replace=False) for _ in range(draws)])
            estimates = estimated((lengths - misses)[drawn], misses[drawn], population=len(lengths))
            found[n][layer] = float(np.mean([own.low <= truth <= own.high for own in estimates]))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draws", type=int, default=1000)
    parser.add_argument("--corrected", type=Path, action="append", default=[SHARED])
    parser.add_argument("stems", nargs="*")
    arguments, worst = parser.parse_args(), 1.0
    pairs = [[SHARED / f"{name}-udpipe.{kind}.conllu.gz" for kind in ("auto", "gold")] for name in ("ewt", "bosque")]
    pairs.append([SHARED.parent / "spacy" / f"gum.{kind}.conllu.gz" for kind in ("sm", "gold")])
    pairs += [[Path(f"{stem}.{kind}.conllu") for kind in ("auto", "gold")] for stem in arguments.stems]
    headings = "Corpus, Sentences, Words, Width: PoS, Function, Coverage: layers, Labels, Bias: layers, Labels, Strata"
    print(f"| {headings.replace(', ', ' | ')} |\n|---|{'--:|' * 9}")
    with tempfile.TemporaryDirectory() as folder:
        audit = corpusqa.open(folder)
        for pair in pairs:
            known = KnownSentences(*map(audit.load, pair))
            known.check_against_the_commands()
            for n in SIZES:
                cells, coverage = simulate(known, n, arguments.draws)
                worst = min(worst, coverage)
                size = [known.automatic.name, str(n), f"{n * known.lengths.mean():,.0f}"]
                print(f"| {' | '.join([*size, *cells, f'{known.variance_with_strata():.3f}'])} |", flush=True)
        print("\n| Treebank | Worst layer's coverage: 100 sentences | 25 |\n|---|--:|--:|")
        for name, release, corrections in (found for own in arguments.corrected for found in corrected(own)):
            coverages = coverage_of_rare_errors(audit.load(release).file, corrections, arguments.draws)
            lowest = [min(coverages[n].values()) for n in SIZES]
            worst = min(worst, *lowest)
            print(f"| {name} | {lowest[0]:.1%} | {lowest[1]:.1%} |", flush=True)
    sys.exit(bool(worst < 0.93))


if __name__ == "__main__":
    main()

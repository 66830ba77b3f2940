"""Measures the ranking of suspects on real corrections, beside cleanlab.

Usage: python benchmarks/suspects.py [FOLDER] [--audit DIR] [--encoder]
Without a folder from corrections.py, it takes EWT and Bosque from ../shared. Exits with 1 if a target is missed.
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path

import known_errors
import numpy as np
from cleanlab.rank import get_label_quality_scores

import corpusqa
from corpusqa.suspects.model.contexts import VIEWS
from corpusqa.suspects.model.labels import Labels
from corpusqa.suspects.model.learner import Classifier
from corpusqa.suspects.search.candidates import judgeable
from corpusqa.suspects.search.feedback import Reranker

FOLDS, JUDGED, RERANKED = 5, 100, 3000
METHODS = ("self_confidence", "normalized_margin", "confidence_weighted_entropy")
COLUMNS = ("AP", "P@100", "P@500", "P@100, feedback", "suggestion right", "cleanlab AP", "cleanlab P@100")


def figures(ranked: np.ndarray, outcome: np.ndarray) -> tuple[float, float, float]:
    """Average precision, and precision at 100 and at 500. A correction that is not listed adds nothing."""
    hits = outcome[ranked][outcome[ranked] >= 0]
    precisions = np.cumsum(hits) / np.arange(1, len(hits) + 1)
    return precisions @ hits / np.count_nonzero(outcome == 1), hits[:100].sum() / 100, hits[:500].sum() / 500


def cleanlab_figures(passage, layer: str, outcome: np.ndarray) -> np.ndarray:
    """From a cross-validated tagger that sees only the words. In each figure, the best of cleanlab's three scores."""
    choices = Labels.of(passage, layer).choices(passage, VIEWS["pos"]["narrow"])
    folds, shares = passage.sentence % FOLDS, np.zeros((passage.size, choices.width), np.float32)
    for fold in range(FOLDS):
        hidden = choices._replace(given=np.where(folds[:, None] == fold, -1, choices.given).astype(np.int32))
        shares[folds == fold] = Classifier.fit(hidden, epochs=3, rate=0.3)[0].opinions(choices)[1][folds == fold]
    words, found = np.flatnonzero(judgeable(passage, layer)), []
    for method in METHODS:
        quality = np.ones(len(words))
        for labels, low, high in zip(choices.given[words].T, choices.bounds, choices.bounds[1:], strict=False):
            known, probabilities = labels >= 0, shares[words, low:high].astype(float) + 1e-6
            scores = get_label_quality_scores(labels[known] - low, probabilities[known] / (1 + 1e-3), method=method)
            quality[known] = np.minimum(quality[known], scores)
        found.append(figures(words[np.argsort(quality, kind="stable")], outcome)[:2])
    return np.max(found, axis=0)


def with_feedback(suspects, outcome: np.ndarray, values: dict) -> tuple[float, float]:
    """The share of errors among the first words that a judge is shown, and the slowest step in seconds."""
    reranker = Reranker([suspect for suspect in suspects if outcome[suspect.position] >= 0][:RERANKED])
    verdicts, slowest = [], 0.0
    for _ in range(min(JUDGED, len(reranker.suspects))):
        began = time.process_time()
        (shown,) = reranker.remaining(verdicts, 1)
        slowest = max(slowest, time.process_time() - began)
        verdicts.append((shown.position, bool(outcome[shown.position]), values.get((shown.layer, shown.position))))
    return sum(wrong for _, wrong, _ in verdicts) / JUDGED, slowest


def measure(corpus, corrections: Path, *, peer: bool, encoder: bool) -> dict[str, list[float]]:
    (outcomes, values), rows = known_errors.outcomes(corpus.file, corrections), {}
    passage = known_errors.whole(corpus.file)
    for layer, outcome in outcomes.items():
        suspects = corpus.suspects(layer, top=corpus.words, encoder=encoder).suspects
        fed, slowest = with_feedback(suspects, outcome, values)
        found = [suspect for suspect in suspects[:1000] if outcome[suspect.position] == 1]
        right = np.mean([suspect.suggested == values[layer, suspect.position] for suspect in found] or np.nan)
        theirs = cleanlab_figures(passage, layer, outcome) if peer and layer != "head" else (np.nan, np.nan)
        rows[layer] = [*figures(np.array([suspect.position for suspect in suspects]), outcome), fed, right, *theirs]
        cells = " | ".join(f"{value:.3f}" for value in rows[layer]).replace("nan", "")
        print(f"| {corpus.name} | {layer} | {cells} | {1000 * slowest:.1f} |", flush=True)
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--audit")
    parser.add_argument("--no-peer", action="store_true")
    parser.add_argument("--encoder", action="store_true")
    options = parser.parse_args()
    print(f"| treebank | layer | {' | '.join(COLUMNS)} | slowest step, ms |\n|---|---|{'--:|' * (len(COLUMNS) + 1)}")
    with tempfile.TemporaryDirectory() as scratch:
        audit = corpusqa.open(options.audit or scratch)
        treebanks = known_errors.corrected(options.folder or known_errors.SHARED)
        results = [
            measure(audit.load(old), corrections, peer=not options.no_peer, encoder=options.encoder)
            for _, old, corrections in treebanks
        ]
    means = np.nanmean([rows[layer] for rows in results for layer in known_errors.SCORED], axis=0)
    print(f"| mean | without head | {' | '.join(f'{value:.3f}' for value in means)} | |")
    print(f"\nAverage precision is {means[0] / means[5]:.2f} times cleanlab's.")
    met = means[0] >= 1.3 * means[5] if options.folder else means[0] >= 0.125 and means[1] >= 0.40 and means[3] >= 0.50
    sys.exit(not met)


if __name__ == "__main__":
    main()

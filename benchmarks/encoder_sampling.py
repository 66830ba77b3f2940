"""Measures what the encoder saves a sample, by simulation on automatic annotation with known errors.

Usage: python benchmarks/encoder_sampling.py [--pairs FOLDER] [--model NAME] [--draws 1000] [--audit DIR]
Without a folder from automatic_pairs.py, it takes the output of UDPipe and spaCy in ../shared.
Exits with 1 if an interval covers less than 93% of the time, or is over 5% wider than without the encoder.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import known_errors
import numpy as np
from risk_sampling import SIZES, simulate

import corpusqa
from corpusqa.judging.matching import aligned
from corpusqa.suspects.encoder.source import DEFAULT_MODEL
from corpusqa.suspects.model.design import stratified

SPACY = known_errors.SHARED.parent / "spacy"


def populations(audit, folder: Path | None):
    """Each corpus, and by layer 1 for a wrong word, 0 for a right one, and -1 for one that cannot be told."""
    for name, automatic, gold, _ in known_errors.pairs(folder or known_errors.SHARED):
        corpus, truth = audit.load(automatic), audit.load(gold).file
        yield (
            name,
            corpus,
            {layer: known_errors.wrong(corpus.file, truth, layer) for layer in known_errors.LAYERS.values()},
        )
    if not folder:
        corpus, gold = audit.load(SPACY / "gum.sm.conllu.gz"), audit.load(SPACY / "gum.gold.conllu.gz")
        partners = aligned(corpus, gold).positions()
        ours, theirs = (np.array(each.file.layer("pos").tolist()) for each in (corpus, gold))
        yield "gum-spacy", corpus, {"pos": np.where(partners < 0, -1, ours != theirs[partners])}


def figures(risks: np.ndarray, wrong: np.ndarray, draws: int) -> list[float]:
    """The mean variance and width, and the worst coverage."""
    known = wrong >= 0
    results = np.array([simulate(stratified(risks[known], n), wrong[known] > 0, n, draws) for n in SIZES])
    return [*results[:, :2].mean(axis=0), results[:, 2].min()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draws", type=int, default=1000)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    for option in ("--pairs", "--audit"):
        parser.add_argument(option, type=Path)
    options, rows = parser.parse_args(), []
    print("| corpus | layer | trust | variance | width | coverage | with the encoder: variance | width | coverage |")
    print(f"|---|---|{'--:|' * 7}")
    with tempfile.TemporaryDirectory() as scratch:
        for name, corpus, wrong in populations(corpusqa.open(options.audit or scratch), options.pairs):
            plain, helped = (
                corpus.risks(np.arange(corpus.words), encoder_model=model) for model in (None, options.model)
            )
            without, having = plain.wrong_by_layer(), helped.wrong_by_layer()
            for layer in wrong:
                rows.append([figures(risks[layer], wrong[layer], options.draws) for risks in (without, having)])
                cells = [helped.encoder.trust("risks") if helped.encoder else 0, *np.ravel(rows[-1])]
                print(f"| {name} | {layer} | {' | '.join(f'{cell:.3f}' for cell in cells)} |", flush=True)
    sys.exit(any(new[2] < 0.93 or new[1] > 1.05 * old[1] for old, new in rows))


if __name__ == "__main__":
    main()

"""In a large corpus, the layers that were not asked about are looked at only where there is a doubt.

Doubts about a word's other labels, and about its neighbours', add to its score. They cost most of the time, and seldom
lift a word from far down. So a first pass knows only the layers that were asked about, and a second pass takes the
sentences that it doubts.
"""

import numpy as np

from corpusqa.core.model import Floats, Mask, ranges
from corpusqa.suspects.model import weights
from corpusqa.suspects.model.error_model import QUICK, ErrorModel, TrainingPlan
from corpusqa.suspects.model.evidence import Evidence

MOST_LAYERS = 2  # With more, the first pass would be most of the work anyway.
_WORTH_A_LOOK = -3.0  # Log odds. A fifth to a third of a treebank's words are in a sentence with such a doubt.
_CALM = -4.0  # Where the classifiers' margin is lower, as for two words in three, the first pass goes by that alone.
_CALM_ODDS = -3.0  # What turns such a margin into log odds.


def plans(whole: TrainingPlan, layers: list[str]) -> tuple[TrainingPlan, TrainingPlan]:
    """For the first pass and for the second, whose narrow and blind views would add nothing to the ranking.

    The second has every layer's wide view, since conventions are found by those.
    """
    own = tuple(name for name in whole.classifiers if name.partition(".")[0] in layers)
    others = tuple(
        name for name in whole.classifiers if name.endswith(".wide") or (name.endswith(".own") and name not in own)
    )
    return whole._replace(classifiers=own), TrainingPlan(QUICK.most_words, others, has_counts=False)


def in_two_passes(first: Evidence, others: ErrorModel, layer: str, *, weighed: Mask, from_outside: Floats) -> Floats:
    """The log odds that the values of the words to be `weighed` are wrong. `from_outside` helps to choose."""
    passage, margin = first.passage, first.signals[f"{layer}.mean"]
    curves = weights.shipped("suspect_weights")["model"]
    odds = np.where(weighed, margin.astype(np.float64) + _CALM_ODDS, -np.inf)
    words = np.flatnonzero(weighed & ((margin > _CALM) | (from_outside > 0)))
    odds[words] = weights.log_odds(first.signals, curves, layer, words=words)

    sentences = np.unique(passage.sentence[odds + from_outside >= _WORTH_A_LOOK])
    if len(sentences):
        again = ranges(passage.starts[sentences], passage.lengths[sentences])
        signals = Evidence(others, passage.take(sentences)).signals
        signals |= {name: signal[again] for name, signal in first.signals.items()}
        rows = np.flatnonzero(weighed[again])
        odds[again[rows]] = weights.log_odds(signals, curves, layer, words=rows)
    return odds

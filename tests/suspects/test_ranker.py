"""The network that weighs all signals together, against sums done by hand."""

import numpy as np
import pytest

from corpusqa.suspects.model import ranker
from corpusqa.suspects.model.passage import Passage

TABLE = {
    "inputs": {"this.mean": [1, 2, 1, -1], "encoder: this.mean": [0, 1, 2, 0], "lacking": [5, 1, 9, 9]},
    "hidden bias": [0, 1],
    "out": [1, -3],
    "intercepts": {"pos": -2},
}
SENTENCE = """\
1\tOwls\towl\tNOUN\t_\t_\t3\tnsubj:pass\t_\t_
2\tare\tbe\tAUX\t_\t_\t3\taux\t_\t_
3\tseen\tsee\tVERB\t_\t_\t0\troot\t_\t_

"""


def test_inputs_are_standardised_and_those_that_are_lacking_add_nothing(monkeypatch):
    # `this.mean` is 2, -1 and 4 (capped) deviations from its centre. The hidden units are (4, 0), (0, 2) and (6, 0).
    monkeypatch.setattr(ranker, "_WORDS_AT_ONCE", 2)
    given = {"this.mean": np.array([5.0, -1, 99]), "encoder: this.mean": np.array([1.0, 0, 1]), "new": np.ones(3)}

    assert ranker.log_odds(given, TABLE, "tag") == pytest.approx([2, -8, 4])


def test_a_layer_has_all_its_own_signals_and_only_the_general_ones_of_others():
    own = {"lemma.blind": 1, "pos.blind": 2, "pos.mean": 3, "form.letters": 4}

    found = ranker.signal_inputs("lemma", own=own, of_encoder={"odds": 5, "lemma.one rival": 6})

    assert found == {
        "is: layer lemma": 1,
        "this.blind": 1,
        "pos.mean": 3,
        "form.letters": 4,
        "encoder: this.one rival": 6,
    }


def test_only_known_labels_are_inputs_and_subtypes_are_ignored(load):
    passage = Passage.of(load(SENTENCE, "owls.conllu").file.chunk(0))

    found = ranker.label_inputs(passage, [["pos", "VERB"], ["pos", "ADJ"], ["function", "nsubj"]])

    assert {name: values.tolist() for name, values in found.items()} == {
        "is: pos VERB": [0, 0, 1],
        "is: under VERB": [1, 1, 0],
        "is: function nsubj": [1, 0, 0],
    }

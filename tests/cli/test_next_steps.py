"""What a command says about open work, and the step that it names, hold for every layer and for queues."""

import pytest

import corpusqa
from tests.web.test_review_server import ROWS, conllu


@pytest.fixture
def layers(load):
    return load(conllu(ROWS), "fish.conllu").sample(4, ["pos", "lemma", "function"]).siblings


def test_agreement_covers_every_layer(cli, layers):
    pos, lemma, _ = layers
    for sample, second_verdict in ((pos, "right"), (lemma, "wrong")):
        for number in (1, 2):
            sample.judge(number, "one", "right")
            sample.judge(number, "two", second_verdict)

    said, result = cli("agreement").out, cli("agreement", "--json").json

    assert {layer: found["open"] for layer, found in result["layers"].items()} == {"pos": 0, "lemma": 2, "function": 0}
    assert result == pos.agreement().to_dict()
    assert "Open disagreements in all layers: 2" in said and "Open disagreements: 0" not in said
    assert "--adjudicate" in said.splitlines()[-1] and "--adjudicate" in cli("list").out.splitlines()[-1]


def test_agreement_needs_shared_cases_in_some_layer_only(cli, layers):
    for name in ("one", "two"):
        layers[2].judge(1, name, "right")

    assert cli("agreement", "--json").json["layers"]["function"]["n"] == 1


def test_no_command_suggests_scoring_a_queue(cli, samples):
    cli("suspects", samples / "corpus.xml", "--top", "3", "--queue")
    cli("assign", "--to", "one,two", "--overlap", "100%")

    for sample in corpusqa.open().sample().siblings:
        for name in ("one", "two"):
            for case in sample.pending(name):
                sample.judge(case, name, "right")

    for command in ("list", "assign", "agreement", "judges"):
        assert "--to corrections" in cli(command).out.splitlines()[-1], command

"""The sample corpus is large enough to show the product, and is what its README says."""

import re
from xml.etree import ElementTree

import pytest

from tests.conftest import ROOT

FOLDER = ROOT / "samples"


def values_in(name):
    """Each word's part of speech, lemma, features, function and head, read without corpusqa."""
    tree = ElementTree.parse(FOLDER / name)
    words = [element for element in tree.iter() if "pos" in element.attrib]
    return [
        (word.get("pos"), word.get("lemma"), word.get("msd"), link.get("ana"), link.get("target"))
        for word, link in zip(words, tree.iterfind(".//{*}link"), strict=True)
    ]


@pytest.mark.parametrize(("column", "layer"), [*enumerate(["Part of speech", "Lemma", "Features", "Function", "Head"])])
def test_the_readme_counts_the_planted_errors(column, layer):
    stated = re.search(rf"\| {layer} \| (\d+)", (FOLDER / "README.md").read_text(encoding="utf-8"))[1]

    pairs = zip(values_in("corpus.xml"), values_in("corpus.gold.xml"), strict=True)

    assert sum(given[column] != right[column] for given, right in pairs) == int(stated)


def test_only_the_file_with_planted_errors_has_broken_annotation(audit):
    kinds = [
        {finding.kind for finding in audit.load(FOLDER / name).check().findings}
        for name in ("corpus.xml", "corpus.gold.xml")
    ]

    assert ["broken" in found for found in kinds] == [True, False]


def test_errors_explain_the_proper_nouns_in_recipes(cli):
    cli("sample", FOLDER / "corpus.xml", "--where", '[pos="PROPN"]', "--split", "genre", "--seed", "1")

    contrasts = cli("score", "--gold", FOLDER / "corpus.gold.xml", "--json").json["contrasts"]

    verdicts = {(contrast["a"], contrast["b"]): contrast["verdict"] for contrast in contrasts}
    assert (verdicts["recipe", "fiction"], verdicts["news", "fiction"]) == ("explained", "survives")


def test_the_first_sample_is_drawn_by_the_model_of_errors(cli):
    drawn = cli("sample", FOLDER / "corpus.xml", "--n", "100")

    assert drawn.status == 0 and "did not guide this draw" not in drawn.err
    assert "strata=model" in cli("score", "--gold", FOLDER / "corpus.gold.xml").out

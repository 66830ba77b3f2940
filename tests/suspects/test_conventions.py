"""Deliberate annotation is no error, and a conflict between copies is one."""

import math
import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import corpusqa
from corpusqa.parsing.crossvalidation import BracketVerdict
from corpusqa.suspects.search.patterns import change_of
from corpusqa.suspects.search.rejected import label_discounts
from tests.toy_treebank import NOUNS, plant, text, treebank

PARTICLES = ["up", "out", "off", "away", "down", "back", "over", "along"]


@pytest.fixture(scope="module")
def conventional(tmp_path_factory):
    """A noun that was written for another has a mark, and a verb's lemma takes in its particle.

    Sentences 7 and 9 have real errors.
    """
    folder, sentences, chance = tmp_path_factory.mktemp("conventions"), treebank(1000), random.Random(1)
    for rows in sentences[20:60]:
        noun = rows[-2]
        noun[1], noun[5] = chance.choice([other for other in NOUNS if other != noun[2]]), f"{noun[5]}|Slip=Yes"
    for rows in sentences[60:100]:
        verb, particle = next(row for row in rows if row[7] == "root"), chance.choice(PARTICLES)
        verb[2] = f"{particle}_{verb[2]}"
        rows[-1][1:8] = [particle, particle, "ADP", "_", "_", verb[0], "part"]
    plant(sentences, 7, 1, "lemma", "thee")
    plant(sentences, 9, 1, "morph", "Number=Plur")
    (folder / "a.conllu").write_text(text(sentences))
    return corpusqa.open(folder / "audit").load(folder / "a.conllu")


@pytest.mark.parametrize(("layer", "sentence"), [("lemma", "s7"), ("morph", "s9")])
def test_a_real_error_stands_far_above_words_that_follow_a_convention(conventional, layer, sentence):
    first, *others = conventional.suspects(layer).suspects

    assert first.place.sentence == sentence
    assert all(other.score < first.score / 2 for other in others)


def test_no_suggestion_takes_a_mark_away(conventional):
    marked = [suspect for suspect in conventional.suspects("morph", top=1000).suspects if "Slip" in suspect.given]

    assert [suspect.change for suspect in marked if "Slip=Yes" not in suspect.suggested] == []


def test_no_reason_counts_against_its_own_suggestion(conventional):
    counted = r"Of the [\d,]+ .*?, ([\d,]+) ha(?:s|ve) .*, and (only this one|[\d,]+) ha"
    pairs = [found.groups() for own in conventional.suspects().suspects if (found := re.search(counted, own.reason))]

    numbers = [[int(count.replace("only this one", "1").replace(",", "")) for count in pair] for pair in pairs]
    assert numbers and all(usual > same for usual, same in numbers)


def test_the_current_ewt_is_not_accused_of_its_typos(shared, audit):
    found = audit.load(shared / "corpora/large/en_ewt-ud-dev.conllu.gz")
    marked = {(line.sentence, line.word) for line in found.find('[morph=".*(Typo|ExtPos).*"]', limit=10_000).lines}

    listed = {(suspect.place.sentence, suspect.place.word) for suspect in found.suspects(top=20).suspects}

    assert len(marked) > 100 and len(listed & marked) <= 3


def test_the_rarer_copy_of_a_sentence_is_a_suspect_with_the_others_value(load):
    # "duck" is a verb as often as a noun, so only the copies tell.
    others = "".join(f"w{at}/X duck/{'NN' if at % 2 else 'VB'}\n" for at in range(20))
    corpus = load("her/X duck/NN\n" * 2 + "her/X duck/VB\n" + others)

    first = corpus.suspects().suspects[0]

    assert (first.place.line, first.given, first.suggested) == (3, "VB", "NN")
    assert first.reason == "Of the 3 copies of this sentence, 2 have NN here, and this one has VB."
    assert [(example.line, example.value) for example in first.examples] == [(1, "NN")]


def test_two_copies_with_other_brackets_give_one_suspect(load):
    tree = "(S (NP (NNS owls)) (VP (VBP hunt) (NP (JJ small) (NNS mice))))\n"

    (suspect,) = load(tree + tree.replace("(NP (JJ", "(ADVP (JJ"), "trees.mrg").suspects("brackets").suspects

    assert (suspect.place.line, suspect.place.form, suspect.change) == (2, "small mice", "ADVP → NP")


@pytest.mark.parametrize(
    ("layer", "given", "suggested", "change"),
    [
        ("morph", "Case=Nom|Number=Sing", "Case=Acc|Number=Sing", "Case=Nom → Case=Acc"),
        ("morph", "_", "Number=Sing", "add Number=Sing"),
        ("lemma", "uit_stellen", "stellen", "remove the part that ends in “_”"),
        ("lemma", "humanos", "humano", "remove the ending -s"),
        ("lemma", "Rood", "rood", "fewer capitals"),
        ("lemma", "have", "be", "have → be"),
    ],
)
def test_a_change_is_named_by_what_differs(layer, given, suggested, change):
    assert change_of(layer, given, suggested) == change


@given(st.sampled_from(["lemma", "morph", "pos"]), st.text("abA_|=", min_size=1), st.text("abA_|=", min_size=1))
def test_a_change_and_its_reverse_are_never_one_group(layer, first, second):
    assert first == second or change_of(layer, first, second) != change_of(layer, second, first)


def test_a_label_that_the_parser_often_rejects_counts_for_less():
    def verdicts(label, rejected, total):
        return [BracketVerdict(0, label, 0, 1, 0.0, float(at < rejected), None) for at in range(total)]

    # One bracket in 20 is rejected. With three such brackets added, so are (17 + 0.15) / 35 = 0.49 of the questions.
    discounts = label_discounts(verdicts("NP", 32, 967) + verdicts("SQ", 17, 32))

    assert discounts == pytest.approx({"NP": 0, "SQ": math.log(0.49 / 0.05)})

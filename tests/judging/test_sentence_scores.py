"""What a sample of whole sentences says of each layer, alone and pooled with single words."""

from itertools import zip_longest
from pathlib import Path

import pytest
from scipy.stats import beta
from xopen import xopen

from corpusqa import CorpusqaError
from corpusqa.judging.carry.origin import UndeclaredCorrectionsError
from tests.judging.test_sentence_judging import flat


def sentence(*words: str) -> str:
    """Each word is its form, PoS, head and function."""
    rows = (word.split() for word in words)
    line = "{}\t{}\t_\t{}\t_\t_\t{}\t{}\t_\t_\n"
    return "".join(line.format(number, *row) for number, row in enumerate(rows, start=1)) + "\n"


def chases(count: int, tag: str = "NOUN", first: int = 0) -> str:
    """Sentences of three words, which all differ. Both their nouns have this tag."""
    return "".join(
        sentence(f"dog{at} {tag} 2 nsubj", "chases VERB 0 root", f"cat{at} {tag} 2 obj")
        for at in range(first, first + count)
    )


def in_order(sample):
    return sorted(sample.cases, key=lambda case: case.position)


def counted(estimate):
    return estimate.hits, estimate.n


def test_one_pass_gives_every_layer_and_the_attachment_scores(load):
    sample = load(chases(4), "a.conllu").sample(unit="sentence")
    first, second, third, fourth = in_order(sample)
    sample.judge(first, "A", "wrong", "1 pos=PROPN function=nsubj:pass; 3 head=1")
    sample.judge(second, "A", "wrong", "3 function=iobj")
    sample.judge(third, "A", "wrong", "1 token; 3 sentence")
    sample.judge(fourth, "A", "right")

    score = sample.score()

    # Of twelve words, one is wrongly divided. A wrong subtype is an error of the function, but not of LAS.
    assert {layer: counted(own.accuracy) for layer, own in score.layers.items()} == {
        "pos": (10, 11),
        "head": (10, 11),
        "function": (9, 11),
    }
    assert [counted(found) for found in (score.uas, score.las)] == [(10, 11), (9, 11)]
    assert [counted(found) for found in (score.wrong_tokens, score.wrong_sentences)] == [(1, 12), (1, 4)]
    assert counted(score.accuracy) == (1, 4)
    told = score.to_dict()
    assert told["layers"]["pos"]["labels"]["NOUN"]["precision"]["estimate"] == pytest.approx(6 / 7)
    assert told["layers"]["pos"]["labels"]["PROPN"]["recall"]["estimate"] == 0
    assert [told["las"][key] for key in ("estimate", "low", "high")] == pytest.approx([9 / 11] * 3)


def test_words_that_err_together_count_as_one_case(load):
    sample = load(chases(400), "a.conllu").sample(unit="sentence", n=40, layer="pos")
    for case in sample.cases:
        sample.judge(case, "A", "right", "1 pos=PROPN; 3 pos=PROPN" if case.number <= 8 else None)

    precision = sample.score().layers["pos"].by_label["NOUN"].precision

    # Clopper and Pearson's limits for 32 of 40 sentences, and not for 64 of 80 words.
    assert (precision.n, precision.cases) == (80, 40)
    assert (precision.low, precision.high) == pytest.approx((beta.ppf(0.025, 32, 9), beta.ppf(0.975, 33, 8)), abs=0.003)


def test_few_errors_do_not_show_that_errors_come_singly(load):
    sample = load("".join(flat(20 + at % 7) for at in range(100)), "a.conllu").sample(
        unit="sentence", n=30, layer="pos"
    )
    sample.judge_many(sample.check(case, "A", "right") for case in sample.cases)
    faultless = sample.score().layers["pos"].accuracy
    sample.judge(1, "A", "wrong", "2 pos=X")

    with_one_error = sample.score().layers["pos"].accuracy

    # Either lies between Clopper and Pearson's limits for the sentences, and for as many independent words.
    words = faultless.n
    assert beta.ppf(0.025, 30, 1) + 0.05 < faultless.low < beta.ppf(0.025, words, 1) - 0.02
    assert with_one_error.low == pytest.approx(faultless.low, abs=0.01)


def test_doubtful_values_and_skipped_sentences_widen_the_interval(load):
    sample = load(chases(3), "a.conllu").sample(unit="sentence")
    sample.judge(1, "A", "right", "1 pos?")
    sample.judge(2, "A", "skipped")
    sample.judge(3, "A", "right")

    layers = sample.score().layers

    assert (layers["pos"].accuracy.estimate, layers["pos"].accuracy.low) == pytest.approx((1, 5 / 9))
    assert layers["head"].accuracy.low == pytest.approx(6 / 9)


def test_a_gold_file_may_divide_words_and_sentences_otherwise(load):
    own = sentence("ice NOUN 2 compound", "cream NOUN 3 nsubj", "melts NOUN 0 root") + sentence("fast ADV 0 root")
    gold = sentence("icecream NOUN 2 nsubj", "melts VERB 0 root", "fast ADV 2 advmod")
    sample = load(own + chases(2), "a.conllu").sample(unit="sentence")

    score = sample.score(load(gold + chases(2), "gold.conllu"))

    assert [counted(found) for found in (score.wrong_tokens, score.wrong_sentences)] == [(2, 10), (2, 4)]
    assert counted(score.layers["pos"].accuracy) == (7, 8)
    assert counted(score.uas) == (7, 8)  # The head of "fast" is in another sentence.


def test_layers_that_the_gold_file_lacks_are_named_and_not_scored(load):
    sample = load(chases(2), "a.conllu").sample(unit="sentence")
    gold = load("dog0/PROPN chases/VERB cat0/NOUN\ndog1/NOUN chases/VERB cat1/NOUN\n", "gold.txt")

    score = sample.score(gold)

    assert (list(score.layers), score.las, counted(score.layers["pos"].accuracy)) == (["pos"], None, (5, 6))
    assert "Not scored: syntactic head. gold has no annotation in the layer head." in score.statements
    with pytest.raises(CorpusqaError, match="no annotation in the layer head"):
        sample.corpus.sample(unit="sentence", layer="head").score(gold)


@pytest.fixture
def both_designs(load):
    """Ten sentences with 3 errors in 30 words, and 15 single words with 6 errors."""
    corpus = load(chases(200), "a.conllu")
    sentences, words = corpus.sample(unit="sentence", n=10), corpus.sample(n=15, design="random")
    for case in sentences.cases:
        sentences.judge(case, "A", "right", "1 pos=X" if case.number <= 3 else None)
    for case in words.cases:
        words.judge(case, "A", *(("wrong", "X") if case.number <= 6 else ("right",)))
    return sentences, words


def test_sentences_pool_with_single_words_in_the_layer_that_they_share(both_designs):
    sentences, words = both_designs

    pool = sentences.score(pooled=True)

    assert (sentences.score().basis.alike, words.score().basis.alike) == (["pos-1"], ["sentences-1"])
    assert sentences.seed != words.seed  # Or a sentence's first word would be drawn with it.
    # The words of sentences count half, so the two samples weigh the same.
    assert pool.layers["pos"].accuracy.estimate == pytest.approx((0.9 + 0.6) / 2)
    assert words.score(pooled=True).accuracy == pool.layers["pos"].accuracy
    assert pool.uas == sentences.score().uas


def test_a_few_right_sentences_do_not_widen_the_interval_of_single_words(load):
    corpus = load(chases(200), "a.conllu")
    sentences, words = corpus.sample(unit="sentence", n=3), corpus.sample(n=30, design="random")
    for sample in (sentences, words):
        for case in sample.cases:
            sample.judge(case, "A", "right")

    assert words.score().accuracy.low == pytest.approx(0.025 ** (1 / 30))  # Clopper & Pearson.
    assert words.score(pooled=True).accuracy.low == pytest.approx(0.025 ** (1 / 30), abs=0.03)


@pytest.mark.parametrize("text", [True, False])
def test_the_report_gives_each_layer_once(both_designs, text):
    corpus = both_designs[0].corpus

    report = corpus.report("report.html", tables="tables", suspects=False, text=text, split="file")

    page, methods = Path("report.html").read_text(encoding="utf-8"), report.citable.methods
    assert page.count('<details class="score"') == 4
    assert "30 words in 10 whole sentences and 15 single words" in page
    assert "part of speech 75.0%" in methods
    assert "head and function (LAS) 100%" in methods
    assert Path("tables/sentences-1-function-labels.csv").exists()
    written = page + "".join(path.read_text(encoding="utf-8") for path in Path("tables").iterdir())
    assert ("chases" in written) == text


def test_agreement_is_given_for_the_words_of_each_layer(load, cli):
    sample = load(chases(4), "a.conllu").sample(unit="sentence")
    for case in sample.cases:
        sample.judge(case, "A", "right", "1 pos=PROPN")
        sample.judge(case, "B", "right", "1 pos=PROPN; 3 head=1" if case.number == 1 else "1 pos=PROPN")

    agreement = sample.agreement()

    same = {layer.layer: (layer.values.raw.estimate, layer.open) for layer in agreement.other_layers}
    assert same == {"pos": (1, 0), "head": (pytest.approx(11 / 12), 1), "function": (1, 0)}
    assert (agreement.values.raw.estimate, agreement.open_in_all_layers) == (0.75, 1)
    assert all(layer.too_few for layer in agreement.layers)  # Twelve words, but four sentences.
    assert "How far the judges agreed on single words" in cli("agreement").out
    assert "How far the judges agreed on single words" in cli("score").out


def test_a_version_that_was_corrected_on_the_sample_gets_no_credit_for_that(load):
    sample = load(chases(40), "a.conllu").sample(unit="sentence", n=10)
    for case in sample.cases:
        sample.judge(case, "A", "right", "2 pos=AUX" if case.number <= 4 else None)
    lines = chases(40).splitlines(keepends=True)
    for case in sample.cases[:4]:
        lines[case.line] = lines[case.line].replace("VERB", "AUX")
    spoilt = sample.case(1).line - 1
    lines[spoilt] = lines[spoilt].replace("NOUN", "X")
    new = load("".join(lines), "b.conllu")
    with pytest.raises(UndeclaredCorrectionsError, match="mended 4 values"):
        sample.carry_over(new)

    scores = [sample.carry_over(new, corrected=declared).sample.score() for declared in (True, False)]

    # The new error counts either way.
    assert [counted(score.layers["pos"].accuracy) for score in scores] == [(25, 30), (29, 30)]


def test_boundaries_that_were_mended_do_not_make_the_rest_look_good(load):
    split = (
        sentence("ice NOUN 2 compound", "cream NOUN 0 root")
        + sentence("it PRON 0 root")
        + sentence("melts VERB 0 root")
    )
    joined = sentence("icecream NOUN 0 root") + sentence("it PRON 2 nsubj", "melts VERB 0 root")
    sample = load(split + chases(9), "a.conllu").sample(unit="sentence")
    for case, said in zip_longest(in_order(sample), ["1 token; 2 token", "1 sentence", "1 sentence"]):
        sample.judge(case, "A", "right", said)

    score = sample.carry_over(load(joined + chases(9), "b.conllu"), corrected=True).sample.score()

    assert (score.wrong_tokens, score.wrong_sentences) == (None, None)
    assert "only about the others" in " ".join(score.statements)


@pytest.mark.parametrize("pair", ["errors/ewt-udpipe.{}", "spacy/gum.{}"])
def test_a_census_equals_compare(audit, shared, pair):
    def opening(name: str) -> str:
        """Its first documents, or without any, sentences."""
        with xopen(shared / "goldens" / f"{pair.format(name)}.conllu.gz", encoding="utf-8") as file:
            text = file.read()
        parts = text.split("# newdoc")[:3] if "spacy" in pair else text.split("\n\n")[:100]
        Path(f"{name}.conllu").write_text(("# newdoc" if "spacy" in pair else "\n\n").join(parts) + "\n\n", "utf-8")
        return f"{name}.conllu"

    own, gold = audit.load(opening("sm" if "spacy" in pair else "auto")), audit.load(opening("gold"))

    score = own.sample(unit="sentence", n=own.sentences).score(gold)

    metrics = audit.compare(gold, own).to_dict()["systems"][0]["metrics"]
    found = {"UPOS": score.layers["pos"].accuracy}
    if "spacy" not in pair:
        found |= {"UAS": score.uas, "LAS": score.las}
    for name, estimate in found.items():
        assert counted(estimate) == (metrics[name]["correct"], metrics["Words"]["correct"])
        assert estimate.low == estimate.high
    for name, wrong in {"Words": score.wrong_tokens, "Sentences": score.wrong_sentences}.items():
        assert 1 - wrong.estimate == pytest.approx(metrics[name]["precision"])

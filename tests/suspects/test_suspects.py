import csv
import gc
import pickle
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import corpusqa
from corpusqa.core.collector import no_collection
from corpusqa.core.errors import CorpusqaError
from corpusqa.suspects import detection
from corpusqa.suspects.model import learner
from corpusqa.suspects.model.attachment import Attachments
from corpusqa.suspects.model.error_model import THOROUGH, train
from corpusqa.suspects.model.evidence import Evidence
from corpusqa.suspects.model.passage import Passage, apply_script, mixed, script
from corpusqa.suspects.model.tallies import ContextTally
from corpusqa.suspects.search.candidates import Search
from tests.toy_treebank import plant, text, treebank

PLANTED = {"pos": (10, "VERB"), "lemma": (20, "thee"), "morph": (30, "Number=Plur"), "function": (40, "obj")}


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    """The corpus, and for each layer the sentence, the wrong value and the right one of a first word."""
    folder, sentences = tmp_path_factory.mktemp("toy"), treebank(1000)
    errors = {layer: (f"s{at}", value, plant(sentences, at, 1, layer, value)) for layer, (at, value) in PLANTED.items()}
    verb = sentences[49][-1][6]
    errors["head"] = ("s50", verb, plant(sentences, 50, 1, "head", verb))
    (folder / "toy.conllu").write_text(text(sentences))
    return corpusqa.open(folder / "audit").load(folder / "toy.conllu"), errors


@pytest.fixture(scope="module")
def ranked(toy):
    return toy[0].suspects(top=60)


@pytest.mark.parametrize("layer", [*PLANTED, "head"])
def test_a_planted_error_comes_first_with_its_line_and_the_right_value(toy, layer):
    corpus, errors = toy

    result = corpus.suspects(layer, top=3)

    first = result.to_dict()["suspects"][0]
    assert (first["sentence"], first["given"], first["suggested"], first["word"]) == (*errors[layer], 1)
    assert Path(first["file"]).read_text().split("\n")[first["line"] - 3] == f"# sent_id = {first['sentence']}"
    assert first["examples"] and not result.counts_only


def test_a_reason_gives_counts_that_can_be_repeated(load):
    corpus = load("the/DT owl/NN hunts/VBZ\n" * 41 + "the/VB cat/NN hunts/VBZ\n")

    (suspect,) = corpus.suspects().suspects

    assert suspect.reason == "Of the 42 uses of “the”, 41 have DT, and only this one has VB."
    assert [example.line for example in suspect.examples] == [1, 41]


def test_a_small_corpus_gets_counts_and_a_note(cli):
    sentences = treebank(40)
    plant(sentences, 7, 1, "pos", "NOUN")
    Path("small.conllu").write_text(text(sentences))

    run = cli("suspects", "small.conllu", "--layer", "upos", "--json")

    assert [(suspect["sentence"], suspect["suggested"]) for suspect in run.json["suspects"]][:1] == [("s7", "DET")]
    assert run.json["counts_only"] == ["pos"] and "too small for the model" in run.err
    assert run.json == corpusqa.open().load("small.conllu").suspects("pos").to_dict()


def test_a_layer_with_one_value_is_checked_by_counts_alone(load):
    result = load("a/X b/X c/X\n" * 2000, format="word-tag").suspects()

    assert not result.suspects and "two different values" in result.notes[0]


def test_repeats_are_grouped_and_only_narrows(load, cli):
    sentences = treebank(100)
    wrong = [at for at in range(1, 101) if sentences[at - 1][0][1] == "the"][:4]
    for at in wrong:
        plant(sentences, at, 1, "lemma", "teh")
    corpus = load(text(sentences), "a.conllu")

    [group], narrowed = corpus.suspects("lemma").groups, corpus.suspects("lemma", only={"half": "odd"}).suspects

    assert sorted(suspect.place.sentence for suspect in group) == sorted(f"s{at}" for at in wrong)
    assert {suspect.place.sentence for suspect in narrowed} == {f"s{at}" for at in wrong if at % 2}
    assert "(4 times)" in cli("suspects", "a.conllu", "--layer", "lemma").out


def test_the_model_is_reused_and_a_damaged_one_is_made_again(toy, ranked, monkeypatch):
    corpus = toy[0]
    with monkeypatch.context() as patch:
        patch.setattr(learner.Classifier, "fit", None)
        assert corpus.suspects(top=60).to_dict() == ranked.to_dict()
    saved = next((corpus.audit.folder / "models").rglob("pos.wide*"))
    saved.write_bytes(saved.read_bytes()[:100])

    assert corpus.suspects(top=60).to_dict() == ranked.to_dict()


def test_another_process_finds_the_same(toy):
    corpus = toy[0]
    search = Search(train(corpus.file, THOROUGH, corpus.audit.folder / "models"), ["pos", "head"], 20)

    assert pickle.loads(pickle.dumps(search)).in_chunk(corpus.file.chunk(0)) == search.in_chunk(corpus.file.chunk(0))


def test_no_evidence_outlives_its_chunk(toy):
    search = Search(train(toy[0].file, THOROUGH, toy[0].audit.folder / "models"), ["morph", "head"], 20)
    gc.collect()

    with no_collection():
        assert search.in_chunk(toy[0].file.chunk(0)).candidates
        assert not [thing for thing in gc.get_objects() if type(thing) is Evidence]


def test_errors_are_found_outside_the_part_that_was_learnt(load, tmp_path):
    sentences = treebank(3000, seed=2)
    for at in range(100, 3001, 300):
        plant(sentences, at, 1, "function", "nsubj")
    corpus = load(text(sentences), "a.conllu").file
    model = train(corpus, THOROUGH._replace(most_words=6000), tmp_path / "models")
    planted = set(corpus.starts[99::300].tolist())

    found = Search(model, ["function"], 10).run(corpus, lambda done, total: None).candidates

    assert planted - set(model.positions.tolist()) and len(model.positions) <= 6000
    assert {candidate.position for candidate in found} == planted


def test_two_passes_over_a_large_corpus_find_the_planted_errors(toy, monkeypatch):
    corpus, errors = toy
    monkeypatch.setattr(detection, "THOROUGH", THOROUGH._replace(most_words=corpus.words - 1))

    for layer, (sentence, _, right) in errors.items():
        assert detection.search_of(corpus, [layer], may_hurry=True).others
        first = corpus.suspects(layer, top=1).suspects[0]
        assert (first.place.sentence, first.suggested) == (sentence, right)


@pytest.mark.parametrize("top", [1, 4, 25])
def test_a_longer_list_begins_with_a_shorter_one(toy, ranked, top):
    assert toy[0].suspects(top=top).rows() == ranked.rows()[:top]


def test_a_second_annotation_exposes_a_consistent_error(load):
    def tagged(tag, joined=False):
        return "".join(
            f"owls/NNS {'hunt/VBP' if at % 4 else f'fly/{tag}'} {'mice.' if joined else 'mice/NNS .'}/.\n"
            for at in range(12)
        )

    corpus, second = load(tagged("NN")), load(tagged("VBP", joined=True), "second.txt")

    assert not corpus.suspects().suspects
    found = corpus.suspects(second=second).suspects
    assert [
        (suspect.place.line, suspect.place.form, suspect.suggested) for suspect in found if suspect.given == "NN"
    ] == [(at, "fly", "VBP") for at in (1, 5, 9)]
    assert "second has VBP." in next(suspect.reason for suspect in found if suspect.given == "NN")
    with pytest.raises(CorpusqaError, match="no sentence"):
        corpus.suspects(second=load("cats/NNS sleep/VBP\n", "other.txt"))


def test_a_second_annotation_gives_heads_by_our_numbers(load):
    ours, theirs = treebank(5), treebank(5)
    right = plant(ours, 3, 1, "head", ours[2][-1][6])

    first = load(text(ours), "a.conllu").suspects("head", second=load(text(theirs[::-1]), "b.conllu")).suspects[0]

    assert (first.place.sentence, first.place.word, first.suggested) == ("s3", 1, right)


def test_a_lexicon_exposes_a_wrong_lemma(load, cli):
    sentences = treebank(20)
    plant(sentences, 4, 1, "form", "those")
    load(text(sentences), "a.conllu")
    Path("words.tsv").write_text("form\tlemma\tpos\nthose\tthat\tDET\nthe\tthe\tDET\n")

    (first, *_) = cli("suspects", "a.conllu", "--layer", "lemma", "--lexicon", "words.tsv", "--json").json["suspects"]

    assert (first["sentence"], first["suggested"]) == ("s4", "that") and "allows only that" in first["reason"]


def test_a_missing_bracket_and_a_wrong_label_are_found(load):
    usual = "(S (NP (NNS owls)) (VP (VBP hunt) (PP (IN at) (NP (DT the) (NN river)))) (. .))\n"
    flat, mislabelled = usual.replace("(NP (DT the) (NN river))", "(DT the) (NN river)"), usual.replace("(PP", "(ADJP")

    found = load(usual * 20 + flat + mislabelled, "trees.mrg").suspects("brackets").suspects

    assert {(suspect.place.line, suspect.place.form, suspect.given, suspect.suggested) for suspect in found} == {
        (21, "the river", "no constituent", "NP"),
        (22, "at the river", "ADJP", "PP"),
    }
    assert "Of the 22 times that “the river” stands between the same two words, 21 are NP" in {
        suspect.reason[:77] for suspect in found
    }


def test_the_table_is_safe_in_a_spreadsheet_and_overwrites_only_itself(load):
    corpus = load("=cmd()/NN owl/NN\n" * 9 + "=cmd()/VB owl/NN\n")

    corpus.suspects(output="list.csv")
    corpus.suspects(output="list.csv")

    (row,) = csv.DictReader(Path("list.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (row["form"], row["line"], row["suggested"]) == ("'=cmd()", "10", "NN")
    Path("notes.csv").write_text("mine\n")
    with pytest.raises(CorpusqaError, match="so it is kept"):
        corpus.suspects(output="notes.csv")


@pytest.mark.parametrize(
    "arguments", [("--layer", "brackets"), ("--layer", "colour"), ("--top", "0"), ("--second", "a.conllu")]
)
def test_bad_usage_is_refused(cli, arguments):
    Path("a.conllu").write_text(text(treebank(3)))

    assert cli("suspects", "a.conllu", *arguments).status == 2


def test_judgements_move_like_suspects_up_or_down(load):
    lines = ["the/DT owl/NN\n"] * 40 + ["the/VB owl/NN\n"] * 3 + ["a/DT cat/NN\n"] * 40 + ["a/DT cat/JJ\n"] * 3
    result = load("".join(lines)).suspects()
    reranker, first = result.reranker(), result.suspects[0]

    dismissed = reranker.remaining([(first.position, False)])
    confirmed = reranker.remaining([(first.position, True, "X")])

    assert [suspect.given == first.given for suspect in confirmed] == [True] * 2 + [False] * 3
    assert [suspect.given == first.given for suspect in dismissed] == [False] * 3 + [True] * 2
    assert confirmed[0].suggested == "X" and reranker.remaining([]) == result.suspects


def test_the_report_section_escapes_text_and_can_leave_it_out(load):
    corpus = load("<b>owl/NN hunts/VBZ\n" * 9 + "<b>owl/VB hunts/VBZ\n" * 2, format="word-tag")

    shown, withheld = (corpus.report(text=text).path.read_text(encoding="utf-8") for text in (True, False))

    assert "<mark>&lt;b&gt;owl</mark>" in shown and "not measurements" in withheld
    assert not re.search("owl|hunts", withheld) and "VB" in withheld


def test_a_phrase_can_hang_only_where_no_arc_is_crossed(load):
    # In "I saw owls with glasses", the last phrase may hang from "owls" or "saw", but not from "I".
    rows = [("I", 2), ("saw", 0), ("owls", 2), ("with", 5), ("glasses", 3)]
    corpus = load(
        "".join(f"{at}\t{form}\t_\tX\t_\t_\t{head}\tdep\t_\t_\n" for at, (form, head) in enumerate(rows, 1)), "a.conllu"
    )

    options = Attachments(Passage.of(corpus.file.chunk(0)))

    assert sorted(options.to[options.word == 4].tolist()) == [1, 2]


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 3)), min_size=1), st.integers(0, 5), st.integers(0, 4))
def test_a_tally_agrees_with_plain_counting(pairs, context, value):
    contexts, values = np.array(pairs).T
    counts = Counter(seen for own, seen in pairs if own == context)

    seen = ContextTally.of(mixed(contexts), values).look_up(mixed(np.array([context])), np.array([value]))

    rivals = max((count for other, count in counts.items() if other != value), default=0)
    assert (seen.same[0], seen.total[0], seen.rivals[0]) == (counts[value], counts.total(), rivals)
    assert not rivals or (counts[seen.rival[0]] == rivals and seen.rival[0] != value)


@given(st.text("abcé 1", min_size=1), st.text("abcé 1", min_size=1))
def test_a_script_turns_the_form_into_its_lemma(form, lemma):
    assert apply_script(script(form, lemma), form, folded=form) == lemma


def test_suspects_run_on_every_kind_of_real_corpus(shared, audit):
    for name in (
        "penn/is-icepahc-1150-firstgrammar.psd",
        "ad/pt-bosque-cf-8.0.ad",
        "pairs/de-wikipedia.treetagger.conll",
    ):
        found = audit.load(shared / "corpora" / name).suspects(top=30).suspects
        assert found and all(suspect.reason and suspect.suggested != suspect.given for suspect in found), name


def test_suspects_that_have_been_judged_say_so(audit, samples):
    corpus = audit.load(samples / "corpus.xml")
    queue = corpus.queue(corpus.suspects("pos", 3))
    queue.judge(2, "ana", "right")

    assert [row["judged"] for row in corpus.suspects("pos", 3).rows()] == [None, "right", None]

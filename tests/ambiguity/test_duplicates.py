"""Repeated sentences. The expected counts are made by hand, or with plain dictionaries."""

import gzip
import tempfile
from collections import defaultdict
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

import corpusqa
from tests.corpora import conllu

THANKS, THANKS_OTHERWISE = "Thanks/thanks/NOUN !/!/PUNCT", "Thanks/thanks/INTJ !/!/PUNCT"
OWLS = "Old/old/ADJ owls/owl/NOUN hunt/hunt/VERB at/at/ADP dusk/dusk/NOUN"
MICE = "Mice/mouse/NOUN hide/hide/VERB"


def split_corpus(audit):
    Path("train.conllu").write_text(conllu(THANKS, OWLS, THANKS, MICE))
    Path("test.conllu").write_text(conllu(THANKS_OTHERWISE, OWLS, THANKS, "thanks/thanks/NOUN !/!/PUNCT", ids="abcd"))
    return audit.load(["train.conllu", "test.conllu"])


def test_repeats_conflicts_and_shared_sentences_are_counted(audit):
    found = split_corpus(audit).profile().to_dict()["duplicates"]

    assert (found["sentences"], found["copies"], found["long"], found["between_files"]) == (2, 6, 1, 2)
    assert (found["conflicting"], found["conflicting_by_layer"]) == (1, {"pos": 1})
    (conflict,) = found["conflicts"]
    assert (conflict["text"], conflict["copies"], conflict["layers"]) == ("Thanks !", 4, ["pos"])
    assert {(place["file"], place["line"]) for place in conflict["places"]} == {("train.conllu", 2), ("test.conllu", 2)}
    assert {"file": "test.conllu", "other": "train.conllu", "sentences": 3, "long": 1, "share": 0.75} in found[
        "overlaps"
    ]


def test_only_the_chosen_sentences_are_compared(audit):
    found = split_corpus(audit).profile(only={"file": "train.conllu"}).duplicates

    assert (found.sentences, found.copies, found.conflicting, found.overlaps) == (1, 2, 0, [])


def test_a_copy_without_annotation_contradicts_nothing(load):
    found = load(conllu(MICE, "Mice/_/_ hide/_/_"), "corpus.conllu").profile().duplicates

    assert (found.sentences, found.conflicting) == (1, 0)


def test_copies_conflict_in_their_brackets_but_not_in_their_traces(load):
    flat, nested = "(S (NP (JJ old) (NNS owls)) (VP (VBP hunt)))\n", "(S (JJ old) (NP (NNS owls)) (VP (VBP hunt)))\n"
    traced = "(S (NP (JJ old) (NNS owls)) (VP (VBP hunt) (NP (-NONE- *))))\n"

    assert load(flat + nested, "a.mrg").profile().duplicates.conflicting_by_layer == {"brackets": 1}
    assert load(flat + traced, "b.mrg").profile().duplicates.conflicting == 0


def test_the_report_quotes_a_conflict_unless_it_has_no_text(audit, cli):
    corpus = split_corpus(audit)

    with_text, without = (corpus.report(text=text, suspects=False).path.read_text() for text in (True, False))

    assert "Thanks !" in with_text and "Thanks !" in cli("profile", "train.conllu", "test.conllu").out
    assert "Annotated in conflicting ways" in without and "Thanks" not in without


words = st.tuples(st.sampled_from("ab"), st.sampled_from(["NOUN", "VERB"]))


@settings(max_examples=20)
@given(st.lists(st.lists(words, min_size=1, max_size=3).map(tuple), min_size=1, max_size=12))
def test_the_counts_are_those_of_a_dictionary(sentences):
    copies = defaultdict(list)
    for sentence in sentences:
        copies[tuple(form for form, _ in sentence)].append(sentence)
    repeated = [own for own in copies.values() if len(own) > 1]

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "corpus.conllu")
        path.write_text(conllu(*(" ".join(f"{form}/{form}/{pos}" for form, pos in own) for own in sentences)))
        found = corpusqa.open(Path(folder, "audit")).load(path).profile().duplicates

    assert (found.sentences, found.copies) == (len(repeated), sum(map(len, repeated)))
    assert found.conflicting == len(found.conflicts) == sum(len(set(own)) > 1 for own in repeated)


def test_ewt_has_the_repeats_that_plain_python_finds(audit, shared):
    paths = [shared / "corpora" / "large" / f"en_ewt-ud-{part}.conllu.gz" for part in ("train", "dev", "test")]
    copies = defaultdict(list)
    for path in paths:
        for block in gzip.decompress(path.read_bytes()).decode().split("\n\n"):
            rows = [cells for line in block.split("\n") if (cells := line.split("\t"))[0].isdigit()]
            copies[tuple(cells[1] for cells in rows)].append(str([cells[2:8] for cells in rows]))
    repeated = [own for text, own in copies.items() if text and len(own) > 1]

    found = audit.load(paths).profile().duplicates

    assert (found.sentences, found.copies) == (len(repeated), sum(map(len, repeated)))
    assert found.conflicting == sum(len(set(own)) > 1 for own in repeated)
    test_in_train = (row for row in found.overlaps if (row.file, row.other) == (str(paths[2]), str(paths[0])))
    assert next(test_in_train).sentences == 94

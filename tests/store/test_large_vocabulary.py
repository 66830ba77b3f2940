"""A very large vocabulary stays packed. Every result is as it is with plain lists."""

from pathlib import Path

import numpy as np
import pytest
import zstandard
from hypothesis import given
from hypothesis import strategies as st

import corpusqa
from corpusqa.core.model import Column, PackedValues
from corpusqa.rules import broken
from corpusqa.store.corpus import chunks
from corpusqa.store.loading import opening
from tests.corpora import conllu

VALUES = st.lists(st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=4), min_size=1, unique=True)


@given(VALUES, st.data())
def test_packed_values_read_as_their_list_does(values, data):
    codes = np.array(data.draw(st.lists(st.integers(0, len(values) - 1), min_size=1)))
    plain = Column(values, codes)

    packed = chunks.Spelling(*chunks.pack("form", plain), decompress=zstandard.decompress).column

    assert list(packed.values) == packed.values[:] == [] + packed.values == values  # noqa: RUF005
    assert [packed.values[at] for at in (0, -1)] == [values[0], values[-1]]
    assert packed.values.index(values[-1]) == len(values) - 1 and "longer" not in packed.values
    assert packed.tolist() == plain.tolist()
    assert packed.take(slice(0)).tolist() == []
    assert list(packed.compact().values) == plain.compact().values


@pytest.mark.parametrize(
    "ask",
    [
        lambda corpus: corpus.profile(split="genre").to_dict(),
        lambda corpus: corpus.profile(form="the").to_dict(),
        lambda corpus: corpus.find('[word="th.*"%c] [lemma!="be"]', by="lemma").to_dict(),
        lambda corpus: [(case.offered, case.rivals, case.group) for case in corpus.sample(30, "lemma", seed=1).cases],
        lambda corpus: corpus.thesaurus().to_dict(),
        lambda corpus: corpus.export("out.conllu").path.read_text(),
    ],
)
def test_results_are_the_same_with_the_vocabulary_packed(audit, samples, monkeypatch, ask):
    expected = ask(audit.load(samples / "corpus.xml"))
    monkeypatch.setattr(chunks, "MOST_UNPACKED", 1000)
    corpus = corpusqa.open().corpus("corpus")

    assert isinstance(corpus.file.lexicon.columns["lemma"].values, PackedValues)
    assert ask(corpus) == expected


def test_the_checks_of_a_profile_read_only_the_vocabulary_of_the_words_that_they_check(monkeypatch):
    first = conllu("dogs/dog/NOUN bark/bark/VREB", *["the/the/DET dog/dog/NOUN barks/bark/VERB"] * 20)
    monkeypatch.setattr(chunks, "LEAST_WORDS", 1)
    monkeypatch.setattr(opening, "RUN_LETTERS", 0)
    monkeypatch.setattr(broken, "_MOST_WORDS", 1)
    for name, text in (("a", first), ("b", conllu("cats/cat/NUON", ids=["last"]))):
        Path(f"{name}.conllu").write_text(text)
    corpus = corpusqa.open().load(["a.conllu", "b.conllu"])

    messages = " ".join(fault.message for fault in corpus.profile().broken.faults)

    assert len(corpus.file.for_first_chunks(1).lexicon) == 5 < len(corpus.file.lexicon)
    assert "VREB" in messages and "NUON" not in messages

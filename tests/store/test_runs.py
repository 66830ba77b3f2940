"""Short files that are read together give what they give one by one."""

from pathlib import Path

import pytest

import corpusqa
from corpusqa.formats import registry
from corpusqa.store.corpus import chunks
from corpusqa.store.loading import opening
from tests.store.small_files import write_folder
from tests.store.test_parts import everything


def outcome(audit, paths, options):
    try:
        corpus = corpusqa.open(audit).load(*paths, **options)
    except corpusqa.CorpusqaError as error:
        return error.cause, error.hint
    columns = {name: corpus.file.column("words", name).tolist() for name in corpus.file.word_columns}
    return everything(corpus), columns


@pytest.fixture
def run_lengths(monkeypatch):
    lengths, real = [], registry.read_run
    monkeypatch.setattr(registry, "read_run", lambda run, reader: lengths.append(len(run.sources)) or real(run, reader))
    return lengths


@pytest.mark.parametrize("seed", range(100))
def test_files_that_share_a_run_load_as_they_do_one_by_one(seed, monkeypatch, run_lengths):
    monkeypatch.setattr(chunks, "LEAST_WORDS", 1 + seed % 30)  # The version covers the columns of so many words.
    paths, options = write_folder(Path("corpus"), seed)
    together = outcome("together", paths, options)
    monkeypatch.setattr(opening, "RUN_LETTERS", -1)
    run_lengths.clear()

    assert outcome("apart", paths, options) == together
    assert set(run_lengths) <= {1}


def row(id, form, head):
    return f"{id}\t{form}\t{form}\tNOUN\t_\t_\t{head}\tdep\t_\t_\n"


def test_nothing_runs_on_from_one_file_into_the_next(audit, run_lengths):
    Path("a.conllu").write_text("# newdoc id = A\n" + row(1, "a", 0) + "# sent_id = stray\n2-3\tbc" + "\t_" * 8)
    Path("b.conllu").write_text(row(2, "b", 3) + row(3, "c", 2))
    Path("c.conllu").write_bytes(("\ufeff\n# sent_id = c\n" + row(1, "d", 7)).replace("\n", "\r\n").encode())

    file = audit.load("a.conllu", "b.conllu", "c.conllu", format="conllu").file

    assert run_lengths == [3]
    assert file.column("words", "line").tolist() == [2, 1, 2, 3]
    assert file.column("sentences", "length").tolist() == [1, 2, 1]
    assert file.column("sentences", "id").tolist() == ["", "", "c"]
    assert "token_form" not in file.word_columns
    assert [(own.file, own.name) for own in file.documents] == [("a.conllu", "A"), ("b.conllu", ""), ("c.conllu", "")]
    assert [(fault.file, fault.line, fault.message) for fault in file.faults] == [
        ("b.conllu", 1, "word 1 has the id 2"),
        ("b.conllu", 1, "words 1, 2 head each other (lines 1, 2)"),
        ("c.conllu", 3, "the head is no word of this sentence"),
    ]


def test_the_first_file_with_an_error_is_the_one_that_is_named(audit):
    Path("a.conllu").write_text(row(1, "a", 0))
    Path("b.conllu").write_text(row(1, "b", 0) + row(2, "b", 1) + "3\tbroken\n")
    Path("c.conllu").write_bytes(row(1, "é", 0).encode("latin-1"))

    with pytest.raises(corpusqa.CorpusqaError, match=r"b\.conllu:3: this row has 2 columns"):
        audit.load("a.conllu", "b.conllu", "c.conllu")


def test_a_file_is_read_once_under_all_its_names_and_linked_folders_are_not_entered(audit):
    Path("corpus/inner").mkdir(parents=True)
    Path("corpus/inner/a.conllu").write_text(row(1, "a", 0))
    Path("other.conllu").write_text(row(1, "b", 0))
    links = {"corpus/same": "inner/a.conllu", "corpus/loop": ".", "corpus/gone": "nowhere", "alias": "corpus"}
    for name, target in (links | {"corpus/z.conllu": "../other.conllu"}).items():
        Path(name).symlink_to(target)

    file = audit.load("corpus/", "alias", "other.conllu").file

    assert [own.relative for own in file.files] == ["inner/a.conllu", "z.conllu"]

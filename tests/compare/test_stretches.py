"""Comparisons and exports do not depend on where a corpus is divided."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import corpusqa
from corpusqa.align import blocks
from corpusqa.formats.io import source
from corpusqa.store.corpus import chunks


@pytest.fixture
def pair(audit, samples):
    for name in ("corpus.gold", "corpus"):
        audit.load(samples / f"{name}.xml").export(f"{name}.conllu")
    return Path("corpus.gold.conllu"), Path("corpus.conllu")


def whole_and_divided(monkeypatch, result):
    whole = result(corpusqa.open("whole"))
    monkeypatch.setattr(blocks, "STRETCH_WORDS", 90)
    monkeypatch.setattr(source, "BLOCK_BYTES", 3000)
    monkeypatch.setattr(source, "HEAD_BYTES", 3000)
    monkeypatch.setattr(chunks, "LEAST_WORDS", 20)
    divided = result(audit := corpusqa.open("divided"))
    assert len(audit.corpus(audit.catalog.entries()[0].name).file.chunk_sizes) > 3
    return whole, divided


def figures(comparison):
    found = comparison.systems[0].to_dict() | {"signature": "", "rows": comparison.systems[0].by_sentence().to_dict()}
    found["versions"] = []  # Like the signature, they name the stored corpora and are no figures.
    found["differences"] = sorted(
        str(row | {"forms": len(row["forms"]), "example": ""}) for row in found["differences"]
    )
    return found


def test_a_system_with_other_sentence_ends_scores_the_same(pair, monkeypatch):
    gold, system = pair
    rows = [line.split("\t") for line in system.read_text().split("\n") if line[:1].isdigit()]
    tagged = [f"{row[1]}\t{row[3]}\t{row[2]}\n" for row in rows if row[0].isdigit()]
    Path("tagged.vrt").write_text(
        "".join(f"<s>\n{''.join(tagged[at : at + 4])}</s>\n" for at in range(0, len(tagged), 4))
    )

    whole, divided = whole_and_divided(
        monkeypatch, lambda audit: [figures(audit.compare(gold, file)) for file in (system, "tagged.vrt")]
    )

    assert whole == divided
    assert [result["metrics"]["UPOS"]["correct"] for result in divided] == [1489 - 93] * 2  # tests/small/README.md


def test_releases_with_moved_and_edited_sentences_compare_the_same(pair, monkeypatch):
    gold, system = pair
    blocks = system.read_text().split("\n\n")[:-1]
    Path("new.conllu").write_text("\n\n".join([*blocks[60:], blocks[0].replace("\t.\t", "\t!\t"), *blocks[1:50]]))

    whole, divided = whole_and_divided(
        monkeypatch, lambda audit: figures(audit.compare(gold, "new.conllu", releases=True))
    )

    assert whole == divided
    assert [divided["releases"][key] for key in ("removed", "edited", "moved")] == [10, 1, 39]


def test_a_root_is_known_for_a_category_from_trees_in_other_stretches(monkeypatch):
    plain, nested = "(S (NP (NN a) (NN b)) (VP (VB c)))\n", "(S (NP (NN a)) (S (NN b) (VB c)))\n"
    Path("gold.mrg").write_text("".join(f"(TOP {tree[:-1]})\n" for tree in [plain] * 300 + [nested]))
    Path("system.mrg").write_text(plain * 300 + nested)

    whole, divided = whole_and_divided(monkeypatch, lambda audit: figures(audit.brackets("gold.mrg", "system.mrg")))

    assert whole == divided
    assert (divided["matched"], divided["f1"]) == (3 * 301, 1)


@pytest.mark.parametrize("only", [None, {"genre": ["news", "recipe"]}])
def test_every_export_is_the_same(pair, monkeypatch, only):
    def exported(audit):
        corpus, found = audit.load(pair[0]), []
        for to in ("conllu", "vertical", "penn", "csv", "sqlite"):
            result = corpus.export(path := audit.folder / to, to=to, only=only)
            with closing(sqlite3.connect(path)) as db:
                found.append(
                    (list(db.iterdump()) if to == "sqlite" else path.read_bytes(), result.sentences, result.lost)
                )
        return found

    whole, divided = whole_and_divided(monkeypatch, exported)

    assert whole == divided

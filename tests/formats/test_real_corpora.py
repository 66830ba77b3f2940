"""Against real corpora and reference results, which are not part of the project."""

import csv
from pathlib import Path

import pytest

import corpusqa
from corpusqa import CorpusqaError
from tests.corpora import brackets, faults, sentences, texts, words

LATIN_1 = ("cgd", "cgd.gz", "visl.ad", "acdc-layout.vrt", "latin1.vrt")
# The reference count misses the leaves whose form follows a tab and a space (2, and 4 in the large file), though
# they are words of their sentences. In the large file it also takes one constituent, followed by a tab, for a leaf.
CORRECTED = {"ad/pt-bosque-cf-8.0.ad": 20307 + 2, "large/pt-bosque-cf-8.0.ad.gz": 80283 + 4 - 1}


def rows_of(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.fixture(scope="module")
def real(shared, tmp_path_factory):
    audit = corpusqa.open(tmp_path_factory.mktemp("audit"))

    def load(name, folder="corpora"):
        columns = "form,tag,pos,usas,norm,_,lemma" if "empirist" in name else None
        return audit.load(
            shared / folder / name, encoding="latin-1" if name.endswith(LATIN_1) else None, columns=columns
        )

    return load


def test_every_corpus_has_its_counts_and_comes_back_unchanged(shared, real):
    for number, row in enumerate(rows_of(shared / "corpora/counts.tsv")):
        corpus, source, back = real(row["path"]), shared / "corpora" / row["path"], Path(f"back{number}")
        assert corpus.words == CORRECTED.get(row["path"], int(row["words"])), row
        assert row["sentences"] in ("NA", str(corpus.sentences)), row
        corpus.export(back)
        pairs = [(file, back / file.name) for file in source.iterdir()] if source.is_dir() else [(source, back)]
        assert all(given.read_bytes() == written.read_bytes() for given, written in pairs), row


def test_the_ambiguity_tables_equal_the_reference(shared, real):
    for row in rows_of(shared / "goldens/profile/ambiguity.tsv"):
        table = real(row.pop("path")).profile().table
        assert {key: str(table[key.split("_")[0]][key.split("_")[1]]) for key in row} == row


@pytest.mark.parametrize("table", ["table1_noun_verb", "table2_other_pos"])
def test_judgements_with_the_papers_counts_give_the_figures_that_follow(shared, load, table):
    cases = []
    for row in rows_of(shared / f"goldens/paper/{table}.tsv"):
        a, b = row["label_a"], row["label_b"]
        for key, pair in {"a_right": (a, a), "a_wrong": (a, b), "b_wrong": (b, a), "b_right": (b, b)}.items():
            cases += [(row["form"], *pair)] * int(row[key])
    corpus = load("<s>\n" + "".join(f"{form}\t{tag}\n" for form, tag, _ in cases))
    sample = corpus.sample(form=sorted({form for form, *_ in cases}))
    for case in sample.cases:
        _, offered, true = cases[case.position]
        sample.judge(case, by="a", verdict="right" if offered == true else "wrong", correct=true)

    score = sample.score().to_dict()

    printed = rows_of(shared / "goldens/paper/printed_figures.tsv")
    figures = [row for row in printed if row["where"].startswith(table[:6]) and ":" in row["measure"]]
    assert len(figures) >= 40
    for row in figures:
        measure, label = row["measure"].split(":")
        labels = score["distinctions"]["N/V"] if row["item"] == "pooled" else score["forms"][row["item"]]
        assert labels[label][measure]["estimate"] == pytest.approx(int(row["numerator"]) / int(row["denominator"])), row


@pytest.mark.parametrize(
    "name",
    [
        "tei/pt-eltec-canibais.xml",
        "tiger-xml/de-pcc-70-texts.xml",
        "vrt/pt-bosque-acdc-layout.vrt",
        "large/pt_bosque-ud-dev.conllu.gz",
    ],
)
def test_the_five_commands_run_on_a_real_file(shared, cli, name):
    assert (
        cli("profile", shared / "corpora" / name, *(["--encoding", "latin-1"] if name.endswith(LATIN_1) else [])).status
        == 0
    )
    assert cli("sample", "--n", "100").status == 0
    assert cli("review", "--terminal", stdin="r" * 18 + "w?d").status == 0
    assert cli("score", "--json").json["counts"] == {
        "apart": 0,
        "right": 18,
        "wrong": 1,
        "doubtful": 1,
        "unresolved": 0,
        "skipped": 0,
    }
    assert cli("report", "--json").json["samples"] == ["pos-1"]


def test_a_gold_file_with_other_sentence_ids_gives_the_pairs_agreement(shared, real):
    system, gold = real("pairs/pt-bosque-test.udpipe.conllu"), real("pairs/pt-bosque-test.gold.conllu")

    for layer, same in {"pos": 8402, "morph": 8339, "head": 7453}.items():
        assert system.sample(n=9000, layer=layer).score(gold=gold).counts["right"] == same


def test_conllu_and_conll_x_equal_udapi(shared, real):
    udapi = pytest.importorskip("udapi")
    for name in (
        "conllu/fi-tdt-dev.conllu",
        "conllu/pt-bosque-palavras-tags.conllu",
        "pairs/pt-bosque-test.udpipe.conllu",
    ):
        nodes = udapi.Document(str(shared / "corpora" / name)).nodes
        expected = [
            (
                n.form,
                n.lemma.replace("_", "", n.lemma == "_"),
                n.upos,
                set(str(n.feats).split("|")),
                str(n.parent.ord),
                n.deprel,
            )
            for n in nodes
        ]
        found = words(real(name), "form", "lemma", "pos", "morph", "head", "function")
        assert [(*word[:3], set(word[3].split("|")), *word[4:]) for word in found] == expected


def test_penn_trees_equal_nltks(shared, real):
    nltk = pytest.importorskip("nltk")
    text = (shared / "corpora/penn/en-gum-interview-hill.ptb").read_text(encoding="utf-8")

    found = [nltk.Tree.fromstring(tree) for tree in brackets(real("penn/en-gum-interview-hill.ptb"))]

    assert found == list(nltk.Tree.fromstring(f"(ALL {text})"))


XPATHS = {
    "tei/pt-eltec-canibais.xml": ("//*[local-name()='w' or local-name()='pc']", {"lemma": "lemma", "pos": "pos"}),
    "tei/en-bnc-fx8.xml": ("//w | //c", {"lemma": "hw", "pos": "c5"}),
    "sparv-xml/sv-sou-1950-1.xml": ("//w", {"tag": "msd", "pos": "pos"}),
    "proiel-xml/la-cicero-de-officiis.xml": (
        "//token[@form]",
        {"pos": "part-of-speech", "morph": "morphology", "function": "relation"},
    ),
    "agdt-xml/la-caesar.tb.xml": (
        "//word[not(@artificial)]",
        {"lemma": "lemma", "tag": "postag", "function": "relation"},
    ),
    "tiger-xml/de-pcc-70-texts.xml": ("//t", {"form": "word", "pos": "pos"}),
}


@pytest.mark.parametrize("name", XPATHS)
def test_xml_equals_what_xpath_finds(shared, real, name):
    etree = pytest.importorskip("lxml.etree")
    path, attributes = XPATHS[name]
    elements = etree.parse(shared / "corpora" / name).xpath(path)

    assert words(real(name), *attributes) == [
        tuple(element.get(key, "") for key in attributes.values()) for element in elements
    ]


def test_one_corpus_in_two_formats_reads_alike(real):
    tiger, negra = real("tiger-xml/de-pcc-70-texts.xml"), real("negra-export/de-pcc-70-texts.v4.export")
    gum, vertical = real("conllu/en-gum-interview-hill.conllu"), real("vrt/en-gum-interview-hill.xml")
    gold, conll09 = real("pairs/pt-bosque-test.gold.conllu"), real("conll-2009/pt-bosque-test.conll09")

    assert sentences(tiger, "form", "lemma", "pos", "morph", "function") == sentences(
        negra, "form", "lemma", "pos", "morph", "function"
    )
    assert brackets(tiger) == brackets(negra)
    assert sentences(gum, "form", "function") == sentences(vertical, "form", "function")
    assert words(gold, "lemma", "pos", "morph", "head") == words(conll09, "lemma", "pos", "morph", "head")


CASES = {
    "bom-crlf.conllu": (2, 7, lambda c: texts(c)[0].id == "w1" and words(c, "misc")[2] == "SpaceAfter=No"),
    "blank-lines.conllu": (3, 8, lambda c: words(c, "form")[-1] == "mopped"),
    "unicode-separators.conllu": (1, 5, lambda c: words(c, "lemma")[:3:2] == ["Chapter\u2028Two", "12\xa0000"]),
    "empty-node-in-range.conllu": (
        1,
        10,
        lambda c: len(texts(c)[0].tokens) == 9 and c.sample().score(c).counts["right"] == 10,
    ),
    "literal-underscore.conllu": (
        1,
        6,
        lambda c: texts(c)[0].text == "Type _ , then = ." and words(c, "misc")[4] == "Gloss==",
    ),
    "tags-only.conllu": (2, 7, lambda c: c.profile().layers["pos"].forms()[0]["values"] == {"NOUN": 1, "VERB": 1}),
    "positional-features.conll": (
        1,
        4,
        lambda c: (
            words(c, "morph", "head")[1:3:2] == [("n|-|p|-|-|-|m|a|-", "3")] and words(c, "head")[2:] == ["0", "0"]
        ),
    ),
    "head-cycle.conllu": (
        2,
        7,
        lambda c: faults(c) == [("head cycle", 9), ("head cycle", 12)] and c.file.faults[0].sentence == "c2",
    ),
    "spreadsheet-forms.conllu": (1, 16, lambda c: len(set(words(c, "form"))) == 16),
    "hash-quote-entities.vrt": (2, 9, lambda c: {"#harvest", "#", "<", "R&D", '"'} < set(words(c, "form"))),
    "latin1.vrt": (2, 5, lambda c: len({word for word in words(c, "form", "lemma", "pos") if word[0] == "verão"}) == 2),
    "quotes-and-spaces.cg": (
        1,
        7,
        lambda c: words(c, "lemma", "pos")[1:4] == [("ler", "V"), ("de novo", "ADV"), ('"', "PU")],
    ),
    "unlabelled-root.mrg": (2, 9, lambda c: brackets(c)[0] == "( (S (NP (NNS Gulls)) (VP (VBP circle))) (. .))"),
    "loose-punctuation.xml": (1, 4, lambda c: words(c, "form", "pos")[1] == ("Fähre", "NN")),
}


@pytest.mark.parametrize("name", CASES)
def test_an_awkward_file_gives_its_stated_result(real, name):
    *counts, holds = CASES[name]

    corpus = real(name, "cases")

    assert [corpus.sentences, corpus.words] == counts
    assert holds(corpus)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("newline-as-word.conllu", ":5: this row has 2 columns where 10 are needed"),
        ("latin1.vrt", r"(?s):3: this line is not UTF-8.*--encoding"),
        ("bracket-in-word.mrg", ":2: the brackets do not balance"),
    ],
)
def test_an_unreadable_file_is_refused_at_its_stated_line(shared, audit, name, said):
    with pytest.raises(CorpusqaError, match=said):
        audit.load(shared / "cases" / name)

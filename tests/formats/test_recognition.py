"""A format is chosen on evidence, and a guess is checked for sense."""

import shutil
from pathlib import Path

import pytest

from corpusqa import CorpusqaError
from corpusqa.core.errors import NotACorpusError
from corpusqa.formats import registry
from corpusqa.formats.io.inputs import InputFile
from corpusqa.formats.io.source import Source
from corpusqa.formats.options import ReadOptions
from tests.corpora import LINE_FORMATS, sentences, words
from tests.formats.test_real_corpora import LATIN_1
from tests.formats.test_xml_formats import DIALECTS

# The formats that the files in each folder of ../shared/corpora may have. Then those of files by their endings.
FOLDERS = {
    "conll-x": "conll-x", "conll-2009": "conll-2009", "conllu": "conllu", "conllu-plus": "conllu-plus", "ad": "ad",
    "cg3": "cg3", "palavras-flat": "palavras", "negra-export": "negra", "table": "table", "word-tag": "word-tag",
    "treetagger": "vertical", "vrt": "vertical", "tei": "tei", "tiger-xml": "tiger", "sparv-xml": "sparv",
    "proiel-xml": "proiel", "agdt-xml": "agdt", "nl-openboek-titaantjes": "alpino", "folia-xml": "folia",
    "corenlp-xml": "corenlp",
}  # fmt: skip
ENDINGS = {
    "bnc-fx8.xml": "bnc", "mini.ptb": "floresta", "wikipedia.gold.conll": "conll-x", "treetagger.conll": "conll-x",
    "positional-features.conll": "conll-x", "hash-spaced.txt": "conll-2000", "webanno.tsv": "webanno",
    "apertium.txt": "apertium", "conll2012.conll": "conll-2012", "mecab.txt": "mecab", "tagged.txt": "word-tag",
    "spaced-vertical.txt": "vertical", "loose-punctuation.xml": "tiger", ".conllu": "conllu", ".conllup": "conllu-plus",
    ".jsonl": "jsonl", ".vrt": "vertical", ".vert": "vertical", ".csv": "table", ".export": "negra", ".psd": "psd",
    ".ptb": "penn", ".mrg": "penn", ".gld": "penn", ".cg3": "cg3", ".cg": "cg3", ".cgd": "palavras", ".ad": "ad",
}  # fmt: skip


def recognised(path, encoding=None):
    with Path(path).open("rb") as raw:
        file = InputFile("file", "file", Path(path).stat().st_size, "", None)
        return registry.format_of(Source(file, raw, ReadOptions(encoding=encoding)))


def test_no_sample_is_taken_for_another_format():
    samples = LINE_FORMATS | {name: text for name, (text, _) in DIALECTS.items() if name in registry.FORMATS}
    found = {}
    for name, text in samples.items():
        Path("file").write_text(text, encoding="utf-8")
        found[name] = recognised("file")

    assert found == {name: name for name in samples}


def test_no_real_file_is_taken_for_another_format_when_its_name_is_hidden(shared):
    paths = [path for folder in ("corpora", "cases", "faults") for path in sorted((shared / folder).rglob("*.*"))]
    expected, found = {}, {}
    for path in paths:
        if path.name not in (".gitattributes", "README.md", "counts.tsv", "reading.tsv"):
            name = path.name.removesuffix(".gz")
            by_ending = next((format for ending, format in ENDINGS.items() if name.endswith(ending)), None)
            expected[path] = "tei" if name.startswith("tei-") else by_ending or FOLDERS.get(path.parent.name)
            shutil.copyfile(path, "file")
            found[path] = recognised("file", "latin-1" if path.name.endswith(LATIN_1) else None)

    assert len(found) > 150
    assert {path.name: name for path, name in found.items() if name != expected[path]} == {}


PROSE = (
    "It was a dark night, and the owls were out.\nNobody came, though we waited until dawn.\nThen it rained, hard.\n"
)
STRANGERS = [
    ("running text", PROSE),
    ("running text", PROSE.replace("\n", "\n\n") * 20),
    ("running text", "".join(f"Speaker\t{line}\n" for line in PROSE.splitlines())),
    ("source code", "import os\n\n\ndef list_files(top_folder):\n    return os.listdir(top_folder)\n"),
    ("source code", "#include <stdio.h>\nint main(void) {\n\tint\tn = 0;\n\tprintf(\"%d\", n);\n\treturn\t0;\n}\n"),
    ("source code", "max_size = 1\nmin_size = 2\nstep_size = 3\n"),
    ("source code", Path(registry.__file__).read_text(encoding="utf-8")),
    ("a log", "".join(f"2024-03-0{n} 10:00:0{n},123 INFO the job has started, as planned\n" for n in range(1, 9))),
    ("a log", "".join(f"2024-03-0{n}T10:00:0{n}\tINFO\tworker\tthe job has started\n" for n in range(1, 9))),
    ("a log", "".join(f"INFO\t10:00:0{n}\tthe job has started\n" for n in range(1, 9))),
    ("a log", "".join(f'host{n} - - [10/Oct/2024:13:55:3{n} +0000] "GET /a/b HTTP/1.1" 200 23\n' for n in range(9))),
    *[
        ("a table of numbers", (header + "".join(f"{n} {n * 7} 1{n}.5 0 4 3 {n % 2} 9\n" for n in range(1, 40))).replace(" ", mark))
        for header in ("", "id a b c d e f g\n")
        for mark in "\t,; "
    ],
    ("a table of numbers", "".join(f"0{n}/02/2024,1{n}.5\n" for n in range(1, 9))),
]  # fmt: skip


@pytest.mark.parametrize(("what", "text"), STRANGERS, ids=[f"{what} {at}" for at, (what, _) in enumerate(STRANGERS)])
def test_what_is_no_corpus_is_refused_for_what_it_is(load, what, text):
    with pytest.raises(NotACorpusError, match=rf"^stranger:1: this looks like {what}"):
        load(text, "stranger")


NAMES = ["Lima", "Oslo", "Rome", "Bern", "Kyiv", "Doha", "Baku", "Riga", "Suva", "Apia", "Male", "Dili"]


@pytest.mark.parametrize(
    "text",
    [
        "".join(f"{name}\t{len(name) * at}\t0.{at}\n" for at, name in enumerate(NAMES)),
        "".join(f"{name}\t{'North' if at % 2 else 'South'}\n" for at, name in enumerate(NAMES)),
        "".join(f"photos/{name.lower()}.jpeg\n" for name in NAMES),
        "".join(f"/usr/share/{name}/README\n" for name in NAMES),
        "".join(f"http://example.org/x/{name}\n" for name in NAMES),
        "".join(f"{name}_{at}\n" for at, name in enumerate(NAMES)),
    ],
)
def test_a_list_with_tabs_or_slashes_is_not_thereby_tagged_text(load, text):
    with pytest.raises(NotACorpusError):
        load(text)


TAGGED = [("Old", "JJ", "old"), ("owls", "NNS", "owl"), ("hunted", "VBD", "hunt"), ("mice", "NNS", "mouse")]


@pytest.mark.parametrize(
    ("row", "doubt", "columns"),
    [
        ("1-{n} {form} {tag} {lemma}", "column 1 holds numbers or ids", "_,form,tag,lemma"),
        ("t{n} {form} {tag} {lemma}", "column 1 holds numbers or ids", "_,form,tag,lemma"),
        ("wood {form} {tag} {lemma}", "column 1 stays the same", "document,form,tag,lemma"),
        ("{n} {form} {tag} {lemma} _ _ 0 ROOT _ _", "column 3 holds tags", "id,form,tag,lemma,_,_,head,function,_,_"),
        ("{n} {form} {lemma} {tag} _ _ _ _ {head} dep _ _", "heads are in column 9", "id,form,lemma,tag,_,_,_,_,head,function,_"),
    ],
)  # fmt: skip
def test_a_guess_that_makes_no_sense_shows_the_rows_and_asks(load, row, doubt, columns):
    rows = (
        row.format(n=n, form=form, tag=tag, lemma=lemma, head=n - 1) for n, (form, tag, lemma) in enumerate(TAGGED, 1)
    )
    text = "\n".join(rows).replace(" ", "\t")

    with pytest.raises(CorpusqaError, match=rf"(?s):1: .*{doubt}.*owls .*--columns"):
        load(text)
    assert words(load(text, columns=columns), "form", "tag", "lemma") == TAGGED


@pytest.mark.parametrize("extra", ["n3 id:7", "_ _", "a b c d", "_ _ _ _"])
def test_conllu_without_heads_and_with_further_columns_is_not_conll_2009(load, extra):
    text = f"1 Owls owl NOUN NNS Number=Plur _ _ _ _ {extra}\n2 hunt hunt VERB VBP Mood=Ind _ _ _ _ {extra}\n"

    assert words(load(text.replace(" ", "\t")), "pos", "morph") == [("NOUN", "Number=Plur"), ("VERB", "Mood=Ind")]


def test_conll_2009_without_heads_is_known_by_its_two_lemmas(load):
    text = "1 Owls owl owl NNS NNS pl pl _ _ _ _ _ _\n2 hunt hunt hunt VBP VBP pr pr _ _ _ _ _ _\n"

    assert words(load(text.replace(" ", "\t")), "pos", "morph") == [("NNS", "pl"), ("VBP", "pr")]


@pytest.mark.parametrize(
    "text",
    [
        "Ana B-PER\nsings O\n",
        "1\tAna\tB-PER\t-\tjo\n2\tsings\tO\t-\t-\n",
        "<s>\nAna\tB-PER\nsings\tO\n</s>\n",
        "Ana/B-PER sings/O\n",
        "token,label\nAna,B-PER\nsings,O\n",
        "word,tag\nAna,B-PER\nsings,O\n",
    ],
)
def test_a_column_of_entity_tags_is_never_the_part_of_speech(load, text):
    assert words(load(text), "form", "ner", "pos") == [("Ana", "B-PER", ""), ("sings", "O", "")]


@pytest.mark.parametrize(
    "text",
    ["Word,POS,Tag\nAna,NNP,B-PER\nsings,VBZ,O\n", "Ana/NNP/B-PER sings/VBZ/O\n", "Ana NNP B-PER\nsings VBZ O\n"],
)
def test_entities_beside_tags_can_be_sampled(load, text):
    corpus = load(text)

    assert words(corpus, "tag", "ner") == [("NNP", "B-PER"), ("VBZ", "O")]
    assert len(corpus.sample(layer="entities").cases[0].offered) == 1


@pytest.mark.parametrize(
    "text", ["Ana\tq7\nzingt\tw2\n.\tp0\n", "Ana/q7 zingt/w2 ./p0\n", "<s>\nAna q7\nzingt w2\n. p0\n</s>\n"]
)
def test_tags_of_an_unknown_tagset_are_still_tags(load, text):
    assert sentences(load(text), "form", "tag") == [[("Ana", "q7"), ("zingt", "w2"), (".", "p0")]]


@pytest.mark.parametrize("row", ["{n} w{n} w{n} X _ _ {head} dep _ _", "w{n} NN"])
def test_stand_ins_for_words_are_not_taken_for_ids(load, row):
    text = "\n".join(row.format(n=n, head=n - 1) for n in range(1, 31)).replace(" ", "\t")

    assert words(load(text), "form")[:2] == ["w1", "w2"]


def test_the_slashes_of_end_tags_do_not_make_xml_tagged_text(load):
    corpus = load('<TEI><text><s><w pos="X">a</w><hi><w pos="X">b</w></hi></s></text></TEI>')

    assert words(corpus, "form") == ["a", "b"]


def test_a_header_above_columns_with_spaces_between_is_not_a_word(load):
    with pytest.raises(CorpusqaError, match=r"(?s):1: .*looks like a header.*delete it"):
        load("word pos chunk ner\n" + "Ana NNP B-NP B-PER\nsings VBZ B-VP O\n" * 20)


@pytest.mark.parametrize("first", ["1-2 ab _ _ _ _ _ _ _ _\n1 a a X _ _ _ _ _ _", "1 a a X _ _ _ _ _ SpaceAfter=No"])
def test_a_range_or_spacing_shows_that_ten_columns_are_conllu(load, first):
    corpus = load(f"{first}\n2 b b X _ _ _ _ _ _\n".replace(" ", "\t"))

    assert corpus.file.files[0].format == "conllu"


def test_korps_header_may_have_a_no_break_space(load):
    corpus = load("<!-- #vrt\xa0positional-attributes: word norm lemma -->\n<s>\nOwles\tOwls\towl\n</s>\n")

    assert words(corpus, "norm", "lemma") == [("Owls", "owl")]


def test_a_file_of_punctuation_alone_has_lemmas(load):
    corpus = load("1\t(\t(\tPUNCT\t-LRB-\t_\t2\tpunct\t_\t_\n2\t--\t--\tPUNCT\t:\t_\t0\troot\t_\t_\n\n")

    assert corpus.file.layer("lemma").tolist() == ["(", "--"]

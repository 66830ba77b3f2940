"""Corrections go back into the corpus's own bytes. All verdicts here are model-labelled."""

import csv
import gzip
import lzma
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corpusqa import CorpusqaError
from corpusqa.core.outputs import CORRECTED
from corpusqa.exchange.export import corrected
from corpusqa.exchange.export.change import Change
from corpusqa.exchange.export.corrected import write_corrected
from tests.corpora import conllu

TEXT = conllu("we/we/PRON saw/see/VERB her/her/PRON duck/duck/NOUN", "verão/verão/NOUN é/ser/AUX bom/bom/ADJ")
TEI = """<?xml version="1.0"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0"><!-- <w pos="NOUN">duck</w> -->
<s xml:id="s"><w xml:id="a" lemma="duck" pos="NOUN">duck</w><w xml:id="b" n='pos="1" >' pos = 'NOUN'
   lemma='duck' msd="Number=Sing">duck</w><w xml:id="c" pos="PUNCT" lemma=".">.</w>
<linkGrp type="UD-SYN"><link ana="ud-syn:root" target="#s #a"/><link ana="ud-syn:dep" target="#a #b"/>
<link ana="ud-syn:punct" target="#a #c"/></linkGrp></s></TEI>"""


def claimed(corpus, path):
    return corpus.audit.outputs.claim(path, CORRECTED, force=False)


def correct(corpus, *changes, output="fixed"):
    """Each change is a word's place from 0, a layer and its value."""
    for position, layer, value in changes:
        sample = corpus.sample(n=corpus.words, layer=layer)
        sample.judge(
            next(case for case in sample.cases if case.position == position), "ana", "wrong", value, new_labels=True
        )
    return corpus.corrections().apply(output)


@pytest.mark.parametrize(
    ("encoding", "start", "ends", "option"),
    [
        ("utf-8", "", "\n", None),
        ("utf-8", "\ufeff", "\r\n", None),
        ("utf-8", "", "\r\r\n", None),
        ("latin-1", "", "\r", "latin-1"),
        ("utf-16-be", "\ufeff", "\r\n", "utf-16"),
        ("utf-16-le", "\ufeff", "\n", "utf-16"),
    ],
)
def test_only_the_corrected_cells_change(load, encoding, start, ends, option):
    def saved(text):
        return (start + text.rstrip("\n").replace("\n", ends)).encode(encoding)

    corpus = load(saved(TEXT), "corpus.conllu", encoding=option)
    changes = [(2, "pos", "DET"), (2, "head", "4"), (2, "function", "nmod:poss"), (4, "lemma", "pôr")]

    result = correct(corpus, *changes)

    wanted = TEXT.replace("her\tPRON\t_\t_\t1\tdep", "her\tDET\t_\t_\t4\tnmod:poss").replace("o\tverão", "o\tpôr")
    assert Path("fixed").read_bytes() == saved(wanted)
    assert Path("corpus.conllu").read_bytes() == saved(TEXT)
    assert (len(result.ready), result.left_out) == (4, [])


@settings(max_examples=20)
@given(
    st.dictionaries(
        st.tuples(st.integers(0, 6), st.sampled_from(["lemma", "function"])),
        st.text('aé&<"#中', min_size=1, max_size=4),
    )
)
def test_any_values_land_in_their_cells(load, values):
    corpus, path = load(TEXT, "corpus.conllu"), Path(os.urandom(4).hex())
    values = {key: f"x{value}" for key, value in values.items()}
    lines = [line.split("\t") for line in TEXT.split("\n")]
    words = [cells for cells in lines if len(cells) == 10]
    for (position, layer), value in values.items():
        words[position][2 if layer == "lemma" else 7] = value

    write_corrected(
        corpus.file, corpus.entry.options, [Change(*key, value) for key, value in values.items()], claimed(corpus, path)
    )

    assert path.read_bytes() == "\n".join(map("\t".join, lines)).encode()


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        ((1, "pos", "VERB"), "pos = 'NOUN'", "pos = 'VERB'"),
        ((1, "lemma", "d'<&\""), "lemma='duck'", "lemma='d&apos;&lt;&amp;\"'"),
        ((0, "morph", "Number=Plur"), 'pos="NOUN">duck</w><w', 'pos="NOUN" msd="Number=Plur">duck</w><w'),
        ((2, "head", "2"), 'target="#a #c"', 'target="#b #c"'),
        ((1, "function", "nmod:poss"), "ud-syn:dep", "ud-syn:nmod_poss"),
    ],
)
def test_one_xml_attribute_changes(load, change, old, new):
    correct(load(TEI.replace("\n", "\r\n"), "corpus.xml"), change)

    assert Path("fixed").read_bytes() == TEI.replace(old, new).replace("\n", "\r\n").encode()


def test_tags_among_the_features_are_corrected_in_place(load):
    text = TEI.replace('msd="Number=Sing"', 'msd="UPosTag=NOUN|Number=Sing"')

    correct(load(text, "corpus.xml"), (1, "pos", "VERB"), (1, "morph", "VerbForm=Inf"))

    assert Path("fixed").read_text() == text.replace("UPosTag=NOUN|Number=Sing", "UPosTag=VERB|VerbForm=Inf")


def test_a_letter_that_the_encoding_lacks_is_a_reference_in_xml_and_is_listed_elsewhere(load):
    text = TEI.replace('"1.0"?>', '"1.0" encoding="ISO-8859-1"?>')
    correct(load(text, "corpus.xml"), (1, "lemma", "éő"))
    result = correct(
        load(TEXT.encode("latin-1"), "corpus.conllu", encoding="latin-1"), (1, "lemma", "ő"), output="same"
    )

    assert Path("fixed").read_bytes() == text.replace("'duck'", "'é&#337;'").encode("latin-1")
    assert Path("same").read_bytes() == TEXT.encode("latin-1")
    assert "cannot be written in iso8859-1" in result.left_out[0].obstacle


def test_vertical_text_keeps_its_markup_and_entities(load):
    text = '<doc title="R&amp;D">\n<s>\nR&amp;D\tNN\trd\nworks\tNNS\twork \n.\tSENT\t.\n</s>\n</doc>\n'

    correct(load(text, "corpus.vrt", columns="form,tag,lemma"), (0, "lemma", "R&D"), (1, "pos", "VBZ"))

    assert Path("fixed").read_text() == text.replace("\trd", "\tR&amp;D").replace("NNS", "VBZ")


def test_a_column_that_has_bare_brackets_gets_bare_brackets(load):
    text = "<s>\n&gt;\tSYM\t>N\nworks\tNNS\t<ACC\n</s>\n"

    correct(load(text, "corpus.vrt", columns="form,tag,function"), (1, "function", "SUBJ>"))

    assert Path("fixed").read_text() == text.replace("<ACC", "SUBJ>")


def test_a_table_gets_the_quotes_that_a_value_needs(load):
    text = 'form,lemma,pos\n"1,5",15,NUM\n"dogs","dogs","NOUN"\n'

    correct(load(text, "corpus.csv"), (0, "lemma", "1,5"), (1, "lemma", "dog"))

    assert Path("fixed").read_text() == 'form,lemma,pos\n"1,5","1,5",NUM\n"dogs","dog","NOUN"\n'


def test_a_head_is_written_as_the_files_own_id(load):
    text = "".join(f"{id}\tw\tw\tNOUN\t_\t_\t{head}\tdep\t_\t_\n" for id, head in [(1, 0), (3, 1), (4, 1)])

    correct(load(text, "corpus.conllu"), (2, "head", "2"))

    assert Path("fixed").read_text().splitlines()[2].split("\t")[6] == "3"


def test_a_cycle_that_a_correction_closes_is_reported(load):
    result = correct(load(TEXT, "corpus.conllu"), (0, "head", "2"))

    assert result.warnings == ["fixed:2: head cycle: words 1, 2 head each other (lines 2, 3)."]


def test_several_files_become_a_folder_and_keep_their_compression(audit):
    Path("corpus/deep").mkdir(parents=True)
    files = {"a.conllu.gz": gzip.compress(TEXT.encode()), "deep/b.conllu.xz": lzma.compress(TEXT.encode())}
    for name, data in files.items():
        Path("corpus", name).write_bytes(data)

    correct(audit.load("corpus"), (7 + 3, "lemma", "dodge"))

    assert Path("fixed/a.conllu.gz").read_bytes() == files["a.conllu.gz"]
    assert lzma.decompress(Path("fixed/deep/b.conllu.xz").read_bytes()).decode() == TEXT.replace("k\tduck", "k\tdodge")


def test_the_name_says_whether_one_file_is_compressed(load):
    corpus = load(gzip.compress(TEXT.encode()), "corpus.conllu.gz")
    correct(corpus, (3, "pos", "VERB"), output="fixed.conllu.gz")
    corpus.corrections().apply("fixed.conllu")

    wanted = TEXT.replace("duck\tNOUN", "duck\tVERB").encode()
    assert gzip.decompress(Path("fixed.conllu.gz").read_bytes()) == Path("fixed.conllu").read_bytes() == wanted


def test_what_is_not_settled_is_listed_and_not_applied(cli, load):
    corpus = load(TEXT, "corpus.conllu")
    sample, other = corpus.sample(n=7), corpus.sample(n=7)
    case, again = ({each.form: each for each in one.cases} for one in (sample, other))
    sample.judge(case["we"], "ana", "wrong")
    sample.judge(case["saw"], "ana", "wrong", ["NOUN", "AUX"])
    for form in ("her", "duck"):
        sample.judge(case[form], "ana", "wrong", "DET")
        sample.judge(case[form], "bo", "right")
    sample.adjudicate(case["duck"], "chief", "wrong", "VERB")
    sample.judge(case["verão"], "ana", "wrong", "VERB")
    other.judge(again["verão"], "bo", "right")
    sample.judge(case["é"], "ana", "wrong", "_", new_labels=True)
    sample.judge(case["bom"], "ana", "doubtful", "NOUN")

    result = cli("export", "--to", "corrected", "-o", "fixed.conllu", "--json").json

    assert Path("fixed.conllu").read_text(encoding="utf-8") == TEXT.replace("duck\tNOUN", "duck\tVERB")
    assert [(each["line"], each["obstacle"]) for each in result["left_out"]] == [
        (2, "it was judged wrong, but no value was given"),
        (3, "several values were accepted"),
        (4, "the judges disagree, and nobody has adjudicated"),
        (8, "it was judged differently in two samples"),
        (9, "it would be read back as ''"),
    ]


def test_any_format_gets_a_list_with_file_and_line(cli, load):
    sample = load("(S (NP (PRP we))\n   (VP (NN =duck)))\n", "trees.mrg").sample(n=2)
    sample.judge(next(case for case in sample.cases if case.word == 2), "ana", "wrong", "VBP")

    assert cli("export", "--to", "corrections", "-o", "list.csv").status == 0
    [row] = csv.DictReader(Path("list.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [row[name] for name in ("file", "line", "form", "offered", "accepted")] == [
        "trees.mrg",
        "2",
        "'=duck",
        "NN",
        "VBP",
    ]


@pytest.mark.parametrize("output", ["corpus.conllu", "link.conllu", "other.conllu"])
def test_no_file_is_overwritten(load, output):
    corpus = load(TEXT, "corpus.conllu")
    Path("link.conllu").symlink_to("corpus.conllu")
    Path("other.conllu").write_text(TEXT, encoding="utf-8")

    with pytest.raises(CorpusqaError, match="Choose another name"):
        correct(corpus, (3, "pos", "VERB"), output=output)
    assert Path(output).read_text(encoding="utf-8") == TEXT


def test_a_change_to_another_word_is_caught_and_nothing_is_written(load, monkeypatch):
    monkeypatch.setattr(corrected, "_edited", lambda own, options, data: data.replace(b"NOUN", b"VERB"))

    with pytest.raises(CorpusqaError, match="the pos of another word, 'verão', would change"):
        correct(load(TEXT, "corpus.conllu"), (3, "pos", "VERB"))
    assert not list(Path().glob("*fixed*"))


def test_a_parsers_output_corrected_in_full_has_the_gold_tags(audit, shared):
    system, gold = (shared / f"corpora/pairs/pt-bosque-test.{name}.conllu" for name in ("udpipe", "gold"))
    own, right = (
        [line.split("\t") for line in path.read_text(encoding="utf-8").split("\n")] for path in (system, gold)
    )
    words, tags = [row for row in own if row[0].isdigit()], [row[3] for row in right if row[0].isdigit()]
    changes = [Change(at, "pos", tag) for at, tag in enumerate(tags) if words[at][3] != tag]
    for change in changes:
        words[change.position][3] = change.value
    corpus = audit.load(system)

    write_corrected(corpus.file, corpus.entry.options, changes, claimed(corpus, "fixed"))

    assert len(changes) > 100
    assert Path("fixed").read_bytes() == "\n".join(map("\t".join, own)).encode()


@pytest.mark.parametrize(
    "name",
    [
        "conll-2009/pt-bosque-test.conll09",
        "conllu-plus/de-c6-loehe-1847.conllup",
        "vrt/sl-siparl-sketch-engine.vert",
        "tei/cs-parlamint.ana.xml",
        "tiger-xml/de-pcc-maz-3415.xml",
        "agdt-xml/la-caesar.tb.xml",
        "folia-xml/nl-sonar.folia.xml",
    ],
)
def test_correcting_a_real_file_and_correcting_it_back_gives_its_bytes(audit, shared, name):
    corpus = audit.load(shared / "corpora" / name)
    values = corpus.file.layer("pos")
    places = [at for at in range(5, 90, 4) if values[at] and values[at + 1] not in ("", values[at])]
    for output, shift in (("there", 1), ("back", 0)):
        changes = [Change(at, "pos", values[at + shift]) for at in places]
        assert not write_corrected(corpus.file, corpus.entry.options, changes, claimed(corpus, output)).left_out
        corpus = audit.load(output)

    assert Path("there").read_bytes() != Path("back").read_bytes() == (shared / "corpora" / name).read_bytes()


def test_spacing_and_ids_among_the_features_are_no_morphology_and_outlast_a_correction(load):
    corpus = load(conllu("in/in/CCONJ/SpaceAfter=No in/in/CCONJ dom/dom/NOUN/Case=Gen|id=43"), "a.conllu")
    sample = corpus.sample(3, "morph")
    sample.judge(next(case for case in sample.cases if case.form == "dom"), "ana", "wrong", "Case=Acc")
    corpus.corrections().apply("b.conllu")

    assert corpus.file.layer("morph").tolist() == ["_", "_", "Case=Gen"]
    assert Path("b.conllu").read_text() == Path("a.conllu").read_text().replace("Case=Gen", "Case=Acc")


def test_a_tei_function_with_a_subtype_is_replaced_whole(load):
    correct(load(TEI.replace("ud-syn:dep", "ud-syn:obl:arg"), "corpus.xml"), (1, "function", "obj"))

    assert Path("fixed").read_text() == TEI.replace("ud-syn:dep", "ud-syn:obj")

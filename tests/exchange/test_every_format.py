"""Random edits go back into every format, and nothing else changes. All annotation here is model-labelled."""

import csv
import os
import random
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import corpusqa
from corpusqa.formats.registry import FORMATS
from tests.corpora import LINE_FORMATS, brackets, words
from tests.formats.test_packed_values import FEATURES, NESTED, PLACES
from tests.formats.test_row_layouts import MECAB
from tests.formats.test_xml_formats import DIALECTS, TIGER
from tests.records import CONTAINERS, SHAPES


def docbin():
    pytest.importorskip("spacy")
    from spacy.tokens import Doc, DocBin
    from spacy.vocab import Vocab

    layers = {"lemmas": ["owl", "hunt", "mouse"], "tags": ["NNS", "VBP", "NN"], "deps": ["nsubj", "ROOT", "dobj"]}
    doc = Doc(Vocab(), ["Owls", "hunt", "mice"], heads=[1, 1, 1], **layers)
    return DocBin(docs=[doc]).to_bytes()


WEBANNO_TREE = (
    "#FORMAT=WebAnno TSV 3.3\n#T_SP=a.POS|PosValue\n#T_RL=a.Dependency|DependencyType|flavor|BT_a.POS\n\n\n"
    "#Text=Owls hunt mice\n1-1\t0-4\tOwls\tNNS\tsubj\tbasic\t1-2\t\n1-2\t5-9\thunt\tVBP\troot\tbasic\t1-2\t\n"
    "1-3\t10-14\tmice\tNNS\tobj\tbasic\t1-2\t\n"
)
# The format, perhaps with a variety; the file; and the layers that it has a place for.
FILES = {
    "conllu": (LINE_FORMATS["conllu"], "lemma pos morph head function"),
    "conllu-plus": ("# global.columns = ID FORM UPOS LEMMA\n1\tOwls\tNOUN\towl\n2\thunt\tVERB\thunt\n", "lemma pos"),
    "conll-x": (LINE_FORMATS["conll-x"], "lemma pos tag morph head function"),
    "conll-2009": (
        "1\tOwls\towl\towl\tNNS\tNNS\t_\t_\t2\t2\tSBJ\tSBJ\t_\t_\n2\thunt\thunt\thunt\tVBP\tVBP\t_\t_\t0\t0\tROOT\tROOT\t_\t_\n",
        "lemma tag morph head function",
    ),
    "conll-2000": (LINE_FORMATS["conll-2000"], "tag chunk"),
    "conll-2002": (LINE_FORMATS["conll-2002"], "ner"),
    "conll-2003": (LINE_FORMATS["conll-2003"], "tag chunk ner"),
    "conll-2012": (LINE_FORMATS["conll-2012"], "tag lemma ner"),
    "webanno": (LINE_FORMATS["webanno"], "lemma pos tag"),
    "webanno with a tree": (WEBANNO_TREE, "tag head function"),
    **{f"mecab {name}": (f"{row}\nEOS\n" * 2, "lemma") for name, row in MECAB.items() if name != "a spreadsheet"},
    "mecab": (LINE_FORMATS["mecab"], "lemma tag"),
    "vertical": (LINE_FORMATS["vertical"], "lemma tag"),
    "table": (LINE_FORMATS["table"], "lemma pos"),
    "word-tag": (LINE_FORMATS["word-tag"], "tag"),
    "cg3": (LINE_FORMATS["cg3"], "lemma tag morph"),
    "palavras": (LINE_FORMATS["palavras"], "lemma tag morph head function"),
    "apertium": (LINE_FORMATS["apertium"], "lemma tag morph"),
    "penn": (LINE_FORMATS["penn"], "tag"),
    "penn with places": (PLACES * 2, "tag"),
    "penn with features": (FEATURES * 2, "lemma tag morph function"),
    "penn with nested lemmas": (NESTED, "lemma tag"),
    "psd": ("( (IP (NP-SBJ *pro*) (CODE x) (N Uglur-ugla) (VB veiða-veiða) (N mýs-mús)) (ID a,1))\n", "lemma tag"),
    "floresta": (
        "(FRASE CF1-1 (STA:fcl (SUBJ:n:coruja:F_P Corujas) (P:v-fin:piar:PR_3P piam) (.)))\n",
        "lemma tag morph function",
    ),
    "negra": (LINE_FORMATS["negra"], "tag morph function"),
    "ad": (LINE_FORMATS["ad"], "lemma tag morph function"),
    "tei": (DIALECTS["tei"][0], "lemma pos morph head function"),
    "bnc": (DIALECTS["bnc"][0], "lemma tag"),
    "tiger": (TIGER, "lemma tag morph function"),
    "sparv": (DIALECTS["sparv"][0], "lemma tag head function"),
    "proiel": (DIALECTS["proiel"][0], "lemma tag head function"),
    "agdt": (DIALECTS["agdt"][0], "lemma tag head"),
    "alpino": (DIALECTS["alpino"][0], "lemma tag"),
    "folia": (DIALECTS["folia"][0], "lemma tag"),
    "corenlp": (DIALECTS["corenlp"][0], "lemma tag head function"),
    "ancora": (DIALECTS["ancora"][0], "lemma tag"),
    "tcf": (DIALECTS["tcf"][0], "lemma tag head function"),
    "xml": ('<text><s><w lemma="owl" pos="NNS">Owls</w><w lemma="hunt" pos="VBP">hunt</w></s></text>', "lemma pos"),
    **{
        name: (CONTAINERS[container](SHAPES["lists"]() * 10), "lemma pos morph head function")
        for name, container in {"json": "json", "jsonl": "jsonl", "parquet": "parquet", "arrow": "feather"}.items()
    },
    "docbin": (docbin, "lemma tag head function"),
}
LEMMAS = ("strix", "mús", "鳥", "a&b", "o'er")


def stays_a_tree(heads, word, head):
    while head not in ("0", "", str(word)):
        head = heads[int(head) - 1]
    return head != str(word)


def random_edits(corpus, layers, chance, most):
    """Each word gets the value of another, or a new lemma. Stops are left alone, since they may end a sentence."""
    starts, edits, forms = corpus.file.starts.tolist(), {}, words(corpus, "form")
    columns = {layer: words(corpus, layer) for layer in layers}
    candidates = [at for at, form in enumerate(forms) if form[0].isalpha()]
    for _ in range(most):
        position, layer = chance.choice(candidates), chance.choice(layers)
        start = max(start for start in starts if start <= position)
        if layer == "head":
            value = str(chance.randint(1, starts[starts.index(start) + 1] - start))
            if not stays_a_tree(columns["head"][start:], position - start + 1, value):
                continue
        elif layer == "lemma":
            value = chance.choice(LEMMAS)
        else:
            value = columns[layer][chance.choice(candidates)]
        # In spaCy's files, the function ROOT takes a word's head away.
        is_plain = value not in ("", "ROOT") and len(corpus.file.scheme.options(layer, value)) == 1
        if is_plain and value != columns[layer][position]:
            edits[position, layer] = value
            if layer == "head":
                columns["head"][position] = value
    return {(at, layer): value for (at, layer), value in edits.items() if value != corpus.file.layer(layer)[at]}


def differences(corpus, mended):
    """Of the layers that the file itself has. Its PoS and features may be read off a lone tag."""
    derived = {"pos", "tag", "morph"} - set(corpus.file.given)
    return {
        (position, layer): new or "_"
        for layer in {"form", *corpus.file.given, *corpus.file.layers, *mended.file.layers} - derived
        for position, (old, new) in enumerate(zip(words(corpus, layer), words(mended, layer), strict=True))
        if (old or "_") != (new or "_")
    }


def written(corpus, edits, **options):
    corpus.edits.add([(*cell, value) for cell, value in edits.items()], by="ana", new_labels=True)
    result = corpus.corrections().apply(os.urandom(6).hex())
    return result, corpus.audit.load(result.path, format=corpus.file.files[0].format, **options)


def test_every_format_is_tried():
    assert {name.split()[0] for name in FILES} == set(FORMATS)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 1))))  # More on request.
def test_random_edits_are_found_again_and_no_others(name, seed):
    (text, layers), format, chance = FILES[name], name.split()[0], random.Random(f"{name}{seed}")
    data = text() if callable(text) else text
    if isinstance(data, str):
        data = (chance.choice(["", "\ufeff"]) + data.replace("\n", chance.choice(["\n", "\r\n"]))).encode()
    Path("corpus").write_bytes(data)
    options = {"xml": {"word_element": "w"}, "vertical": {"columns": "form,tag,lemma"}}.get(format, {})
    corpus = corpusqa.open(os.urandom(6).hex()).load("corpus", format=format, **options)
    while not (edits := random_edits(corpus, layers.split(), chance, most=20)):
        pass

    result, mended = written(corpus, edits, **options)

    found = differences(corpus, mended)
    if format == "mecab":  # The PoS is the first part of the tag.
        found = {cell: value for cell, value in found.items() if cell[1] != "pos"}
    assert [item.obstacle for item in result.left_out] == []
    assert found == edits
    assert mended.file.starts.tolist() == corpus.file.starts.tolist()
    assert mended.file.column("nodes", "label").tolist() == corpus.file.column("nodes", "label").tolist()


REAL = {
    "ad/pt-bosque-cf-8.0.ad": "lemma tag morph function",
    "conllu/fi-tdt-dev.conllu": "lemma pos tag morph",
    "corenlp-xml/en-wikipedia-nlp.xml": "lemma tag head function",
    "negra-export/de-pcc-70-texts.v4.export": "lemma tag function",
    "palavras-flat/pt-bosque-cf-7.4.cgd": "lemma tag morph function",
    "penn/en-gum-interview-hill.ptb": "tag",
    "penn/is-icepahc-1150-firstgrammar.psd": "lemma tag",
    "penn/pt-bosque-cf-8.0-mini.ptb": "tag function",
    "vrt/pt-bosque-acdc-layout.vrt": "lemma tag morph function",
    "word-tag/en-masc-bartok.txt": "tag",
}


@pytest.mark.parametrize("name", REAL)
def test_random_edits_of_a_real_corpus_change_only_the_lines_of_their_words(audit, shared, name):
    source = shared / "corpora" / name
    options = {"encoding": "latin-1"} if name.endswith(("cgd", "vrt")) else {}
    corpus = audit.load(source, **options)
    edits = random_edits(corpus, REAL[name].split(), random.Random(1), most=60)
    edits = {cell: value for cell, value in edits.items() if value != "鳥"}

    result, mended = written(corpus, edits, **options)

    assert (differences(corpus, mended), result.left_out) == (edits, [])
    before, after = (Counter(path.read_bytes().split(b"\n")) for path in (source, result.path))
    assert 0 < (after - before).total() <= len(edits)


def judge_sets(corpus, layer, *corrections):
    """One for each sentence or verb, in the corpus's order. None leaves it unjudged."""
    sample = corpus.sample(n=100, layer=layer)
    for case, correction in zip(sorted(sample.cases, key=lambda case: case.position), corrections, strict=False):
        if correction:
            sample.judge(case, "ana", "wrong", correction, new_labels=True)
    return corpus.corrections()


TREE = """( (S (NP-SBJ-1 (PRP We))
     (VP (VBD saw)
         (NP (PRP her) (NN duck))
         (S (NP-SBJ (-NONE- *-1)) (VP (VB fly))))
     (. .)) )
"""


@pytest.mark.parametrize(
    ("correction", "old", "new"),
    [
        ("remove NP 1-1; add ADJP 1-1", "NP-SBJ-1", "ADJP-SBJ-1"),
        ("remove NP 3-4", "(NP (PRP her) (NN duck))", "(PRP her) (NN duck)"),
        ("add NP 4-4", "(NN duck)", "(NP (NN duck))"),
        (
            "add X 2-4",
            "(VBD saw)\n         (NP (PRP her) (NN duck))",
            "(X (VBD saw)\n         (NP (PRP her) (NN duck)))",
        ),
    ],
)
def test_a_bracket_changes_and_traces_function_tags_and_layout_stay(load, correction, old, new):
    judge_sets(load(TREE * 2), "brackets", None, correction).apply("fixed")

    assert Path("fixed").read_text() == TREE + TREE.replace(old, new)


def test_a_tag_and_a_bracket_of_one_tree_are_written_together(load):
    corpus = load(TREE)
    corpus.edits.add([(3, "tag", "VB")], by="bo")

    judge_sets(corpus, "brackets", "add VP 4-4").apply("fixed")

    assert Path("fixed").read_text() == TREE.replace("(NN duck)", "(VP (VB duck))")


def test_crossing_brackets_are_listed_and_not_written(load):
    result = judge_sets(load(TREE), "brackets", "add NP 2-3").apply("fixed")

    assert Path("fixed").read_text() == TREE
    assert result.left_out[0].obstacle == "NP 2-3 would cross another bracket"


def random_tree(chance, first, last, spans):
    """As text. Its brackets are added to `spans`."""
    if first == last and (spans or first > 1) and chance.random() < 0.7:
        return f"(N w{first})"
    label = chance.choice(["NP", "VP", "PP"])
    spans.append(f"{label} {first}-{last}")
    if first == last:
        return f"({label} (N w{first}))"
    cuts = sorted(chance.sample(range(first, last), chance.randint(1, min(last - first, 3))))
    parts = zip([first, *(cut + 1 for cut in cuts)], [*cuts, last], strict=True)
    return f"({label} {' '.join(random_tree(chance, start, end, spans) for start, end in parts)})"


@settings(max_examples=8)
@given(st.integers(0, 10**6))
def test_any_tree_can_be_corrected_to_any_other(seed):
    chance = random.Random(seed)
    length, old_spans, spans = chance.randint(2, 9), [], []
    old, new = random_tree(chance, 1, length, old_spans), random_tree(chance, 1, length, spans)
    if old != new:
        Path("trees.mrg").write_text(f"{old}\n{old}\n")
        audit = corpusqa.open(os.urandom(6).hex())
        result = judge_sets(audit.load("trees.mrg"), "brackets", "; ".join(spans)).apply(os.urandom(6).hex())
        assert result.path.read_text() == f"{new}\n{old}\n"
        assert brackets(audit.load(result.path)) == [new, old]


def test_the_list_shows_only_the_brackets_that_change_at_their_own_words(load):
    corrections = judge_sets(load(TREE, "a.mrg"), "brackets", "remove NP 3-4; add S 3-4; add VP 4-4")

    corrections.write_list("list.csv")

    _, row = csv.reader(Path("list.csv").read_text(encoding="utf-8-sig").splitlines())
    assert row[:8] == [
        "a.mrg",
        "3",
        "1",
        "3",
        "her duck",
        "brackets",
        "NP 3-4 “her duck”",
        "S 3-4 “her duck”; VP 4-4 “duck”",
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("B-PER O B-ORG O B-LOC I-LOC", "B-PER I-PER B-PER O B-LOC I-LOC"),
        ("I-PER O I-ORG O I-LOC I-LOC", "I-PER I-PER B-PER O I-LOC I-LOC"),
        ("S-PER O S-ORG O B-LOC E-LOC", "B-PER E-PER S-PER O B-LOC E-LOC"),
        ("U-PER O U-ORG O B-LOC L-LOC", "B-PER L-PER U-PER O B-LOC L-LOC"),
    ],
)
@pytest.mark.parametrize("row", ["{0}\tw\t{1}\n", "{0}\tw\tw\tX\t_\t_\t0\troot\t_\tNER={1}|SpaceAfter=No\n"])
def test_entities_are_written_in_the_corpus_s_own_style(load, row, old, new):
    def text(tags):
        return "".join(row.format(*word) for word in enumerate(tags.split(), start=1))

    corpus = load(text(old), columns=None if "NER" in row else "id,form,ner")
    judge_sets(corpus, "entities", "PER 1-2; PER 3-3; LOC 5-6").apply("fixed")

    assert Path("fixed").read_text() == text(new)


def test_entities_are_written_as_spans_where_the_format_has_those(load):
    header = "#FORMAT=WebAnno TSV 3.3\n#T_SP=a.NamedEntity|value\n\n\n#Text=a b c\n"
    rows = "1-1\t0-1\ta\t{}\t\n1-2\t2-3\tb\t{}\t\n1-3\t4-5\tc\t{}\t\n"
    judge_sets(load(header + rows.format("PER", "_", "ORG")), "entities", "PER 1-2; LOC 3-3").apply("webanno")
    judge_sets(load(LINE_FORMATS["conll-2012"], "b"), "entities", "PER 1-2").apply("ontonotes")

    assert Path("webanno").read_text() == header + rows.format("PER[1]", "PER[1]", "LOC")
    assert Path("ontonotes").read_text() == LINE_FORMATS["conll-2012"].replace("(ORG)", "(PER*").replace(
        "- * (V", "- *) (V"
    )


def parsed(*links):
    """`We saw her duck`, with a head, a function and perhaps DEPS for each word."""
    tags = zip(["We", "saw", "her", "duck"], ["PRON", "VERB", "PRON", "NOUN"], links, strict=True)
    rows = [
        [str(at), form, form, pos, "_", "_", *f"{link} _".split()[:3], "_"]
        for at, (form, pos, link) in enumerate(tags, 1)
    ]
    return "".join("\t".join(row) + "\n" for row in rows) + "\n"


def test_a_missed_object_gets_its_head_and_function_and_a_false_one_waits_for_an_edit(load):
    corpus = load(parsed("2 nsubj", "0 root", "2 obj", "3 appos"), "a.conllu")

    [waiting] = judge_sets(corpus, "objects", "object 4").left_out
    corpus.edits.add([(2, "head", 4), (2, "function", "nmod")], by="ana")
    corpus.corrections().apply("fixed")

    assert "what head and function word 3 should have" in waiting.obstacle
    assert Path("fixed").read_text() == parsed("2 nsubj", "0 root", "4 nmod", "2 obj")


def test_an_enhanced_dependency_follows_the_basic_one_that_it_mirrors(load):
    corpus = load(parsed("2 nsubj 2:nsubj|4:nsubj", "0 root 0:root", "2 obl 2:obl:in", "2 obj 3:dep"), "a.conllu")
    corpus.edits.add(
        [(0, "function", "csubj"), (2, "head", 4), (2, "function", "nmod"), (3, "function", "iobj")], by="ana"
    )

    result = corpus.corrections().apply("fixed")

    assert Path("fixed").read_text() == parsed(
        "2 csubj 2:csubj|4:nsubj", "0 root 0:root", "4 nmod 4:nmod:in", "2 iobj 3:dep"
    )
    assert [warning.startswith("2 words with a new head or function") for warning in result.warnings] == [True]


@pytest.mark.parametrize(
    ("edits", "warnings"), [({3: 0}, ["fixed:4: several roots: words 2, 4 each have the head 0."]), ({3: 0, 1: 4}, [])]
)
def test_a_second_root_is_reported(load, edits, warnings):
    corpus = load(parsed("2 nsubj", "0 root", "4 nmod", "2 obj"), "a.conllu")
    corpus.edits.add([(position, "head", head) for position, head in edits.items()], by="ana")

    assert corpus.corrections().apply("fixed").warnings == warnings


@pytest.mark.parametrize(
    ("scheme", "old", "features", "new"),
    [("suc", "AB", "KOM", "AB.KOM"), ("penn-historical", "N", "D", "N-D"), ("penn-historical", "N-D-1", "_", "N-1")],
)
def test_features_inside_a_tag_come_and_go_with_their_mark(load, scheme, old, features, new):
    corpus = load(f"a\t{old}\nb\t{new}\n", columns="form,tag", scheme=scheme)
    corpus.edits.add([(0, "morph", features)], by="ana", new_labels=True)

    corpus.corrections().apply("fixed")

    assert Path("fixed").read_text() == f"a\t{new}\nb\t{new}\n"

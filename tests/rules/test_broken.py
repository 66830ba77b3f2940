"""Broken annotation, in `check` and in `profile`. All labels are model-labelled."""

import gzip
import json
import pickle
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corpusqa.formats.io import source
from corpusqa.rules import broken
from corpusqa.rules.breaches import RuleRun
from corpusqa.rules.choice import packs_for
from corpusqa.rules.conllu import files
from corpusqa.rules.rulebook import rules_for
from tests.rules import planted


def rows(text):
    return "".join(line + "\n" if line[:1] in "#" else "\t".join(line.split(" ")) + "\n" for line in text.split("\n"))


SOUND = rows("""# sent_id = a
# text = Sue can't go, Bo tea.
1 Sue Sue PROPN _ Number=Sing 4 nsubj 4:nsubj _
2-3 can't _ _ _ _ _ _ _ _
2 ca can AUX _ _ 4 aux 4:aux _
3 n't not PART _ Polarity=Neg 4 advmod 4:advmod _
4 go go VERB _ _ 0 root 0:root SpaceAfter=No
5 , , PUNCT _ _ 6 punct 6.1:punct _
6 Bo Bo PROPN _ _ 4 conj 6.1:nsubj _
6.1 likes like VERB _ _ _ _ 4:conj _
7 tea tea NOUN _ _ 6 orphan 6.1:obj SpaceAfter=No
8 . . PUNCT _ _ 4 punct 4:punct _
""")
TWO = SOUND + SOUND.replace("= a", "= b")
ISSUE = rows("""# sent_id = 1
# text = Owls they hunt rats at night
1 Owls owl NOUN _ Number=Sign 3 nsubj 3:nsubj _
2 they they PRON _ _ 3 nsubj 99:nsubj _
3 hunt hunt VERB _ _ 0 root 0:root _
4 mice mouse NOUN _ _ 3 nsbuj 3:obj _
5 at at ADP _ _  case 6:case _
6 night night NOUN _ _ 0 root 3:obl _
""")


def found(corpus):
    return [(finding.line, finding.rule) for finding in corpus.check(suspects=False).findings]


def test_every_fault_of_a_careless_sentence_fails_the_check_and_is_in_the_profile(cli):
    Path("a.conllu").write_text(ISSUE)
    expected = {
        (3, "several-subjects"),
        (3, "unknown-feature-value"),
        (4, "several-subjects"),
        (4, "enhanced graph"),
        (6, "unknown-relation"),
        (6, "wrong text"),
        (7, "no-head"),
        (7, "empty cell"),
        (8, "several-roots"),
    }

    run = cli("check", "a.conllu", "--json")
    findings = [finding for finding in json.loads(run.out)["findings"] if finding["kind"] != "suspect"]

    assert run.status == 1 and {finding["file"] for finding in findings} == {"a.conllu"}
    assert {(finding["line"], finding["rule"]) for finding in findings} == expected
    assert {(fault["line"], fault["kind"]) for fault in cli("profile", "a.conllu", "--json").json["faults"]} == expected
    assert "“night” is a second root" in cli("profile").out


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("# text = Sue can't", "#text=Sue  can't", []),
        ("Bo tea.", "Bo tea. ", [(2, "stray space")]),
        ("go, Bo", "go , Bo", [(7, "wrong text")]),
        ("0:root\tSpaceAfter=No", "0:root\t_", [(7, "wrong text")]),
        ("4:aux\t_", "4:aux\tSpaceAfter=No", [(5, "misplaced SpaceAfter")]),
        ("2-3\t", "2-9\t", [(4, "misplaced multiword token")]),
        ("can't\t_\t_\t_\t_", "can't\t_\t_\t_\tTypo=Yes", []),
        ("can't\t_", "can't\tcan", [(4, "annotated multiword token")]),
        ("6.1\tlikes", "6.2\tlikes", [(10, "misplaced empty node")]),
        ("4:conj", "7:conj", [(8, "enhanced graph")]),
        ("6.1:obj", "6.2:obj", [(11, "enhanced graph")]),
        ("6.1:obj", "6:orphan", [(11, "enhanced graph")]),
        ("6.1:obj", "6.1:obl:při:loc", []),
        ("\taux\t", "\t_\t", [(5, "no-function")]),
        ("\t4\tpunct\t", "\t4\t_\t", [(12, "sign-without-relation")]),
        ("\tNOUN\t", "\t_\t", [(11, "unknown-tag")]),
        ("\troot\t", "\tROOT\t", [(1, "ROOT for root")]),
        ("\tlike\t", "\tlike\u00a0\t", [(10, "stray space")]),
        ("\tlike\t", "\tli\u0301ke\t", [(10, "decomposed letters")]),
        ("4:punct\t_\n\n", "4:punct\tSpaceAfter=No\n\n# newpar\n", [(12, "end of a paragraph")]),
        ("# sent_id = a\n", "", [(1, "no sent_id")]),
        ("= a\n", "= a\n# parallel_id = pud/1/alt2\n", [(2, "parallel_id")]),
        ("4:punct\t_\n\n", "4:punct\t_\n\n\n", [(14, "empty lines")]),
        ("# sent_id = a", "\ufeff# sent_id = a", [(1, "how the file is saved")]),
    ],
)
def test_the_format(load, old, new, expected):
    assert found(load(TWO.replace(old, new, 1), "a.conllu")) == expected


def test_a_parsers_file_needs_no_comments_and_may_have_spacys_root(load):
    assert found(load(re.sub("#.*\n", "", TWO).replace("\troot\t", "\tROOT\t"), "a.conllu")) == []


def test_how_a_file_is_saved_fails_the_check_once_and_leaves_the_profile_clean(load):
    corpus = load(gzip.compress(TWO.rstrip().replace("\n", "\r\n").encode()), "a.conllu.gz")
    profile = corpus.profile().to_dict()

    assert found(corpus) == [(1, "how the file is saved"), (25, "empty lines")]
    assert (profile["faults"], profile["passed_over"]) == ([], {"how the file is saved": 1, "empty lines": 1})


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16"])
def test_another_encoding_is_one_finding(load, encoding):
    corpus = load(TWO.replace("Sue", "Sué").encode(encoding), "a.conllu", encoding=encoding)

    assert found(corpus) == [(1, "how the file is saved")]


def test_an_unreadable_row_is_a_finding_among_others_and_the_audit_does_not_forgive_it(cli):
    Path("a.conllu").write_text(TWO.replace("\tcan\tAUX", "\tAUX", 1).replace("\torphan", "\torfan"))

    lines = cli("check", "a.conllu", "--no-suspects").out.split("\n")

    assert lines[0].startswith("a.conllu:5: skipped sentence: this row has 9 columns")
    assert lines[1].startswith("a.conllu:24: unknown-relation")
    assert cli("profile", "a.conllu").status == 2


def test_files_that_share_a_block_keep_their_lines_and_may_not_share_an_id(audit):
    Path("a.conllu").write_text(TWO)
    Path("b.conllu").write_text(SOUND.replace("= a", "= c") + SOUND.replace("Sue can", "Al can"))

    findings = audit.load(["a.conllu", "b.conllu"]).check(suspects=False).findings

    assert [(finding.file, finding.line) for finding in findings] == [("b.conllu", 14), ("b.conllu", 16)]


def test_lines_hold_across_blocks_and_a_profile_says_where_it_stopped(load, monkeypatch):
    for module in (source, files):
        monkeypatch.setattr(module, "BLOCK_BYTES", 2**20)
    monkeypatch.setattr(broken, "_MOST_WORDS", 1000)
    sentences = [SOUND.replace("= a", f"= {number}") for number in range(9000)]
    corpus = load("".join(sentences).replace("\n", "\r\n") + SOUND.replace("Sue can", "Al can"), "a.conllu")
    profile = corpus.profile().to_dict()

    assert found(corpus) == [(1, "how the file is saved"), (9000 * 13 + 3, "wrong text")]
    assert profile["checked_words"] < corpus.words and not profile["faults"]


def test_a_language_models_records_get_the_packs(load):
    words = [("Owls", "NOUN", 2, "subj"), ("hunt", "VERB", 0, "root"), ("mice", "NOM", 0, "root")]
    tokens = [dict(zip(("form", "upos", "head", "deprel"), word, strict=True), id=at + 1) for at, word in enumerate(words)]  # fmt: skip

    corpus = load(json.dumps({"tokens": tokens}), "a.jsonl", columns="form=form,pos=upos,head1=head,function=deprel")

    assert sorted(corpus.profile().to_dict()["fault_counts"]) == ["several-roots", "unknown-relation", "unknown-tag"]


def test_rules_can_be_sent_to_another_process(load):
    corpus = load(ISSUE, "a.conllu").file
    work = pickle.loads(pickle.dumps(RuleRun(corpus, rules_for(corpus)).in_chunk))

    assert [breach.line for breach in work(corpus.chunk(0))] == [3, 3, 4, 6, 7, 8]


def test_constituents_without_a_label_are_broken(load):
    corpus = load("( (S (NP (NNS Owls)) (VP (VBP hunt))))\n( (S ( (NNS Mice) (NN here)) (VP (VBP hide))))\n", "a.mrg")

    assert packs_for(corpus.file) == {"constituents"} and set(found(corpus)) == {(2, "no-label")}


@pytest.mark.parametrize(
    "name",
    ["agdt-xml/grc-lysias-1.tb.xml", "cg3/sme-dependency.cg3", "proiel-xml/la-cicero-de-officiis.xml", "ad/pt-bosque-cf-8.0.ad"],
)  # fmt: skip
def test_other_schemes_are_not_held_to_one_tree(audit, shared, name):
    corpus = audit.load(shared / "corpora" / name)

    assert corpus.profile().broken.counts == corpus.file.fault_counts


@pytest.mark.parametrize(
    "name", ["large/en_ewt-ud-dev.conllu.gz", "large/pt_bosque-ud-dev.conllu.gz", "conllu/fi-tdt-dev.conllu"]
)
def test_the_same_sentences_are_broken_as_the_validator_says(audit, shared, name):
    pytest.importorskip("udtools")
    data = (shared / "corpora" / name).read_bytes()
    sentences = planted.with_faults((gzip.decompress(data) if name.endswith("gz") else data).decode(), times=1)

    theirs, ours = planted.broken_sentences(audit, [text for _, text in sentences], "a.conllu")

    assert [sentences[at] for at in theirs ^ ours] == []
    assert len({sentences[at][0] for at in theirs}) > 45


CELLS = st.sampled_from(
    ["", "_", " ", "0", "3", "99", "1-2", "3-1", "0.1", "6.1", "4:x|", "#", "é", "\t", "\n", "\n\n"]
)


@settings(max_examples=20)
@given(st.lists(st.tuples(st.integers(0, 200), CELLS), max_size=4))
def test_whatever_is_in_the_cells_each_finding_has_a_line_of_the_file(load, changes):
    cells = TWO.split("\t")
    for at, cell in changes:
        cells[at % (len(cells) - 1) + 1] = cell
    text = SOUND.replace("= a", "= c") + "\t".join(cells)

    lines = [line for line, _ in found(load(text, "a.conllu", skip_bad=True, format="conllu"))]

    assert all(13 < line <= text.count("\n") + 1 for line in lines)

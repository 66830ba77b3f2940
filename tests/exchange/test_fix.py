"""Fixes in bulk, and the commands for edits. All annotation here that is not a treebank's is model-labelled."""

import tomllib
from pathlib import Path

import pytest

from corpusqa import CorpusqaError
from corpusqa.exchange.export import corrected, read_back
from corpusqa.rules.rule import Rule
from corpusqa.rules.rule_file import rule_text
from tests.corpora import conllu

TEN_FIXES = tomllib.loads(Path(__file__).with_name("ten_fixes.toml").read_text(encoding="utf-8"))
ROWS = """We we PRON Case=Nom|Number=Plur 2 nsubj
saw see VERB _ 0 root
this this DET Number=Sing 4 det
ducks duck NOUN Number=Plur 2 obj
and and CCONJ _ 4 cc
owls owl NOUN Number=Plur 4 conj"""


def treebank(*replacements):
    text = ROWS
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    rows = [[str(at), *row[:3], "_", *row[3:], "_", "_"] for at, row in enumerate(map(str.split, text.split("\n")), 1)]
    return "# sent_id = s1\n" + "".join("\t".join(row) + "\n" for row in rows) + "\n"


@pytest.fixture
def corpus(load):
    return load(treebank(), "a.conllu")


@pytest.mark.parametrize(
    ("query", "settings", "old", "new"),
    [
        ('[function="obj"]', ["deprel=iobj"], "2 obj", "2 iobj"),
        ('[function="obj"]', ['function = "obl:arg"'], "2 obj", "2 obl:arg"),
        ('"this"', ["upos=pron"], "this DET", "this PRON"),
        ('"this"', ["Number={head.Number}"], "Number=Sing", "Number=Plur"),
        ('"We"', ["Case=_", "PronType=Int,Rel"], "Case=Nom|Number=Plur", "Number=Plur|PronType=Int,Rel"),
        ('"We"', ["feats=Person=1|Case=Nom"], "Case=Nom|Number=Plur", "Case=Nom|Person=1"),
        ('[function="cc"] n:[function="conj"]', ["head=n"], "4 cc", "6 cc"),
        ('[function="cc"]', ["head=next"], "4 cc", "6 cc"),
        ('[pos="VERB" & o:child[function="obj"]]', ["o.lemma={o.word}-{lemma}"], "ducks duck", "ducks ducks-see"),
        ('"this"', ["head.Number=Sing"], "Number=Plur 2 obj", "Number=Sing 2 obj"),
    ],
)
def test_only_the_cells_that_are_set_change_and_a_second_run_changes_nothing(cli, corpus, query, settings, old, new):
    arguments = [word for text in settings for word in ("--set", text)]

    first = cli("fix", query, "a.conllu", *arguments, "-o", "b.conllu", "--json").json
    second = cli("fix", query, "b.conllu", *arguments, "-o", "c.conllu", "--json").json

    assert Path("b.conllu").read_text() == Path("c.conllu").read_text() == treebank((old, new))
    assert (first["changed"], second["changed"], second["left_out"]) == (1, 0, [])


def test_without_an_output_it_shows_the_changes_and_keeps_nothing(cli, corpus):
    result = cli("fix", '[pos="NOUN"]', "a.conllu", "--set", "pos=PROPN")

    assert "would change 2 words" in result.out and "NOUN → PROPN  We saw this [ducks] and owls" in result.out
    assert corpus.edits.history() == []
    assert cli("fix", '[pos="NOUN"]', "a.conllu", "--set", "pos=PROPN", "--json").json == (
        corpus.fix('[pos="NOUN"]', {"pos": "PROPN"}).to_dict()
    )


def test_the_preview_warns_of_a_cycle_and_a_second_root(corpus):
    assert corpus.fix('"saw"', "head=next").corrections.warnings[0].startswith("a.conllu:3: head cycle")
    assert corpus.fix('"owls"', "head=0").corrections.warnings[0].startswith("a.conllu:7: several roots")


@pytest.mark.parametrize(
    ("query", "settings", "reason"),
    [
        ('[function="nsubj" & head[n:descendant[pos="NOUN"]]]', ["head=n", "function=nmod"], "which give 4 or 6"),
        ('"saw"', ["Number={head.Number}", "pos=AUX"], "no word to copy from"),
        ('"owls"', ["head=next", "function=obj"], "no other word of the sentence"),
        ('"owls"', ["head=6"], "no other word of the sentence"),
    ],
)
def test_a_hit_without_one_clear_value_is_left_whole_and_listed(corpus, query, settings, reason):
    result = corpus.fix(query, settings, "b.conllu")

    assert Path("b.conllu").read_text() == treebank()
    assert result.changed == 0 and [reason in item.obstacle for item in result.left_out] == [True]


def test_a_column_without_values_can_be_filled(load):
    row = "1\tA\t{}\tX\t_\t{}\t0\troot\t_\t{}\n\n"
    corpus = load("# sent_id = 1\n" + row.format("_", "_", "_"), "a.conllu")

    corpus.fix('"A"', ["lemma=a", "Case=Nom", "misc.Typo=Yes", "misc.Gloss=one"], "b.conllu")

    assert Path("b.conllu").read_text() == "# sent_id = 1\n" + row.format("a", "Case=Nom", "Gloss=one|Typo=Yes")


def test_a_head_in_another_sentence_is_no_head(load):
    corpus = load(conllu("a/a/X b/b/X c/c/X", "d/d/X e/e/X"))

    result = corpus.fix('"c" [] n:"e"', "head=n")

    assert (result.changed, len(result.left_out)) == (0, 1)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("pos=NUON", "'NUON' is a tag neither of the corpus nor of"),
        ("Number=Sign", "Sign"),
        ("Numbr=Plur", "For a new feature, write morph.Numbr"),
        ("morph=Number=Sing", "would take all the other features"),
        ("o.pos=NOUN", "The query names no word 'o'"),
        ("head=saw", "'saw' is not a head"),
        ("lemma={lemmma}", "lemmma"),
        ("form=Us", "never the words"),
        ("xpos=PRP", "no tags beside"),
        ("pos", "does not give a layer and its value"),
        ("Case=head.Case", "put it in braces: Case={head.Case}"),
    ],
)
def test_a_slip_is_refused_and_nothing_is_written(cli, corpus, setting, message):
    result = cli("fix", '"We"', "a.conllu", "--set", setting, "-o", "b.conllu")

    assert result.status == 2 and message in result.err
    assert not Path("b.conllu").exists() and corpus.edits.history() == []


def test_a_faulty_fix_in_a_rule_gets_its_file_and_line(corpus):
    Path("rules.toml").write_text("[mine]\nquery = '[]'\n\nfix = 'pos=NUON'\n")

    with pytest.raises(CorpusqaError, match=r"rules\.toml:4: in the rule mine: 'NUON'"):
        corpus.fix(rules="rules.toml")


def test_rules_spare_their_exceptions_and_two_that_differ_conflict_on_every_run(cli, corpus):
    rules = {"a": ('[pos="NOUN"]', "pos=PROPN"), "b": ('"ducks|We"', "pos=X")}
    text = "".join(rule_text(Rule(name, query=query, fix=(fix,))) for name, (query, fix) in rules.items())
    Path("corpusqa-rules.toml").write_text(text + 'except = ["s1#1"]\n')

    for _ in range(2):
        result = cli("fix", "a.conllu", "-o", "b.conllu", "--json").json
        assert Path("b.conllu").read_text() == treebank(("owl NOUN", "owl PROPN"))
        assert [(item["form"], "conflict" in item["obstacle"]) for item in result["left_out"]] == [("ducks", True)]
    assert len(corpus.edits.history()) == 2


def test_a_rule_that_is_run_again_takes_the_place_of_its_last_run(corpus):
    for query in ('[pos="NOUN"]', '"owls"'):
        Path("rules.toml").write_text(rule_text(Rule("names", query=query, fix=("pos=PROPN",))))
        corpus.fix(rules="rules.toml", output="b.conllu")

    assert [item.place.form for item in corpus.corrections().ready] == ["owls"]


def test_a_fix_never_overrules_a_person_unasked(cli, corpus):
    corpus.edits.add([(3, "pos", "VERB"), (0, "lemma", "I")], by="bo")

    cautious = corpus.fix('[pos="NOUN"]', "pos=PROPN", "b.conllu", by="bo")
    assert Path("b.conllu").read_text() == treebank(("owl NOUN", "owl PROPN"))
    assert "VERB by bo (edit 1)" in cautious.left_out[0].obstacle and cautious.others == 1

    corpus.fix('[pos="NOUN"]', "pos=PROPN", "b.conllu", by="bo", settle=True)
    corpus.corrections().apply("all.conllu")
    assert Path("all.conllu").read_text() == treebank(("NOUN", "PROPN"), ("We we", "We I"))


def test_a_fix_that_has_been_applied_is_done_with_in_the_next_version(audit, corpus):
    corpus.fix('"We"', ["PronType=Int,Rel", "lemma=_", "head=4"], "b.conllu")
    Path("b.conllu").replace("a.conllu")

    assert audit.load("a.conllu").corrections().items == []


def test_edits_are_made_listed_settled_and_undone_by_command(cli, corpus):
    def state(*arguments):
        found = cli(*arguments, "--json").json
        return [[item["accepted"] for item in found[key]] for key in ("corrections", "left_out")]

    assert state("edit", "s1", 4, "a.conllu", "--set", "pos=VERB", "--by", "ana") == [[["VERB"]], []]
    assert state("edit", "s1", 4, "--set", "pos=ADJ", "--by", "bo", "--note", "odd") == [[], [["VERB", "ADJ"]]]
    listed = cli("edits").out
    assert "VERB by ana (edit 1), ADJ by bo (edit 2)" in listed and "by hand: odd" in listed
    assert state("edit", "s1", 4, "--set", "pos=ADJ", "--settle") == [[["ADJ"]], []]
    assert state("edits", "--undo", 3) == [[], [["VERB", "ADJ"]]]
    assert state("edits", "--undo", 2) == [[["VERB"]], []]
    assert "undone already" in cli("edits", "--undo", 2).err
    assert cli("edits", "--json").json == corpus.edits.overview().to_dict()


def test_the_corrections_of_a_judged_sentence_are_edits(corpus):
    sample = corpus.sample(unit="sentence", n=1)
    sample.judge(sample.cases[0], "ana", "wrong", "3 Number=Plur; 5 head=6; 6 token; 1 pos?", note="two slips")

    result = corpus.corrections().apply("b.conllu")

    assert Path("b.conllu").read_text() == treebank(("Number=Sing", "Number=Plur"), ("4 cc", "6 cc"))
    assert {(item["by"], item["note"]) for item in result.to_dict()["corrections"]} == {("ana", "two slips")}
    assert [(item.place.form, item.layer) for item in result.left_out] == [("owls", "token boundary")]


def test_the_editor_sees_of_a_judged_sentence_what_the_whole_list_has(load):
    corpus = load(conllu("a/a/X b/b/X", "c/c/X d/d/X", "e/e/X f/f/X"), "a.conllu")
    sample = corpus.sample(unit="sentence", n=3)
    for case in sample.cases:
        sample.judge(case, "ana", "wrong", "1 pos=NOUN; 2 token")

    seen = [[(cell.position, cell.layer) for cell in corpus.edits.sentence(at).cells] for at in (0, 3, 4)]

    assert seen == [[(at, "pos"), (at + 1, "token boundary")] for at in (0, 2, 4)]


@pytest.mark.parametrize(
    ("setting", "warnings", "obstacles"),
    [("lemma=x", 0, []), ("head=next", 1, []), ("pos=_", 0, ["it would be read back as ''"])],
)
def test_a_large_corpus_is_checked_by_its_changed_sentences(load, monkeypatch, setting, warnings, obstacles):
    text = conllu("a/a/X b/b/X", "c/c/X d/d/X", "e/e/X f/f/X")
    corpus = load(text, "a.conllu")
    corpus.fix('"c"', setting, "whole.conllu")
    monkeypatch.setattr(read_back, "_LARGE", 0)

    result = corpus.fix('"c"', setting, "b.conllu")

    assert Path("b.conllu").read_text() == Path("whole.conllu").read_text()
    assert (len(result.corrections.warnings), [item.obstacle for item in result.left_out]) == (warnings, obstacles)


def test_a_slip_in_a_changed_sentence_of_a_large_corpus_is_caught(load, monkeypatch):
    monkeypatch.setattr(read_back, "_LARGE", 0)
    monkeypatch.setattr(corrected, "_edited", lambda own, options, data: data.replace(b"NOUN", b"VERB"))
    corpus = load(conllu("a/a/X b/b/X", "c/c/NOUN d/d/NOUN", "e/e/X f/f/X"), "a.conllu")

    with pytest.raises(CorpusqaError, match="the pos of another word, 'd', would change"):
        corpus.fix('"c"', "pos=VERB", "b.conllu")


def has_child(node, *functions):
    return any(child.deprel in functions for child in node.children)


def scripted(name, node):
    """What a maintainer would write in udapi. Each change waits until all the words have been looked at."""
    head, changes = node.parent, []
    leaves = ("case", "cc", "mark", "aux", "cop")
    match name:
        case "nominal-modifier" if (
            node.deprel == "obl" and head.upos in ("NOUN", "PROPN") and not has_child(head, "cop")
        ):
            changes = [(node, "deprel", "nmod")]
        case "copula-is-auxiliary" if node.udeprel in ("cop", "aux"):
            changes = [(node, "upos", "AUX")]
        case "agent-of-a-passive" if (node.deprel, head.upos) == ("obl", "VERB") and head.feats["VerbForm"] == "Part":
            if any((child.deprel, child.lemma) == ("case", "por") for child in node.children):
                changes = [(node, "deprel", "obl:agent"), (head.feats, "Voice", "Pass")]
        case "function-words-are-leaves" if head.deprel in leaves and head.parent.deprel not in leaves:
            changes = [] if node.deprel in ("fixed", "conj", "goeswith") else [(node, "parent", head.parent)]
        case "conjunction-on-the-first-conjunct" if (node.deprel, head.deprel) == ("cc", "conj"):
            changes = (
                [(node, "parent", head.parent)] if node.prev_node.form == "," and head.parent.deprel != "conj" else []
            )
        case "name-heads-its-title" if (node.deprel, node.upos, head.upos) == ("appos", "PROPN", "NOUN"):
            if (
                head.deprel != "appos"
                and head.precedes(node)
                and [own.deprel for own in head.children].count("appos") == 1
            ):
                changes = [(node, "parent", head.parent), (node, "deprel", head.deprel)]
                changes += [(head, "parent", node), (head, "deprel", "nmod")]
        case "determiners-agree" if (node.deprel, head.upos) == ("det", "NOUN"):
            if head.feats["Gender"] in ("Masc", "Fem") and head.feats["Number"] in ("Sing", "Plur"):
                changes = [(node.feats, feature, head.feats[feature]) for feature in ("Gender", "Number")]
        case "external-pos" if node.deprel == "case" and has_child(node, "fixed"):
            changes = [(node.feats, "ExtPos", "ADP")]
        case "no-gender-on-verbs" if node.upos in ("VERB", "AUX") and node.feats["Gender"]:
            changes = [(node.feats, "Gender", ""), (node.misc, "WasParticiple", "Yes")]
        case "lemmas-in-lower-case" if node.upos in ("ADV", "PROPN"):
            changes = [(node, "lemma", node.form.lower())]
    return changes


@pytest.mark.parametrize("name", TEN_FIXES)
def test_a_real_correction_is_one_rule_and_equals_a_script_in_udapi(audit, shared, name):
    udapi = pytest.importorskip("udapi")
    source = shared / "corpora/pairs/pt-bosque-test.gold.conllu"
    document = udapi.Document(str(source))
    for holder, key, value in [change for node in document.nodes for change in scripted(name, node)]:
        if key[0].isupper():
            holder[key] = value
        else:
            setattr(holder, key, value)
    document.store_conllu("expected.conllu")
    rule = TEN_FIXES[name]
    Path("rule.toml").write_text(rule_text(Rule(name, query=rule["query"], fix=tuple(rule["fix"]))), encoding="utf-8")

    first = audit.load(source).fix(rules="rule.toml", output="fixed.conllu")
    second = audit.load("fixed.conllu").fix(rules="rule.toml")

    def lines(path, of_words):
        every = Path(path).read_text(encoding="utf-8").replace("\t\t", "\t_\t").splitlines()  # udapi fills empty cells.
        return [line for line in every if line.partition("\t")[0].isdigit() == of_words]

    assert (
        lines("fixed.conllu", of_words=True) == lines("expected.conllu", of_words=True) != lines(source, of_words=True)
    )
    assert lines("fixed.conllu", of_words=False) == lines(source, of_words=False)
    assert (first.left_out, second.changed) == ([], 0)

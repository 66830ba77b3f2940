import tomllib
from pathlib import Path

import pytest

import corpusqa
from corpusqa.core.errors import CorpusqaError
from tests.toy_treebank import plant, text, treebank

# Two forms have DT miswritten as VB, three times in all, and one has NN miswritten as JJ.
TAGGED = "the/DT owl/NN\n" * 40 + "a/DT cat/NN\n" * 30 + "the/VB owl/NN\n" * 2 + "a/VB cat/NN\na/DT cat/JJ\n"
USUAL = "(S (NP (NNS owls)) (VP (VBP hunt) (PP (IN at) (NP (DT the) (NN river)))) (. .))\n"


def codes(found):
    return {group[0].pattern.change: group.code for group in found.groups}


def test_one_change_in_several_forms_is_one_group(load):
    groups = load(TAGGED).suspects().groups

    assert sorted(sorted(suspect.place.form for suspect in group) for group in groups) == [["a", "the", "the"], ["cat"]]


def test_a_group_is_corrected_and_another_dismissed_with_one_command(load, cli):
    vertical = TAGGED.replace("\n", "\n\n").replace(" ", "\n").replace("/", "\t")
    corpus = load(vertical, "a.tsv")
    code = codes(corpus.suspects())

    run = cli("suspects", "a.tsv", "--correct", code["VB → DT"], "--dismiss", code["JJ → NN"], "--by", "ana", "--json")
    cli("export", "a", "--to", "corrected", "-o", "mended.tsv")

    assert (len(run.json["corrected"]), len(run.json["dismissed"])) == (3, 1)
    assert Path("mended.tsv").read_text() == vertical.replace("VB", "DT")
    assert "Left out, as already judged: 2 groups." in cli("suspects", "a.tsv").out


def test_a_group_is_judged_in_its_queue_and_overrules_no_single_verdict(load):
    corpus = load(TAGGED)
    found = corpus.suspects()
    queue = corpus.queue(found)
    single = next(case for case in queue.cases if case.form == "a")
    queue.judge(single, "ana", "wrong", "NN", note="a letter")

    judged = corpus.judge_groups(found, "ana", correct=codes(found)["VB → DT"])
    corpus.judge_groups(found, "bo", dismiss=codes(found)["VB → DT"])

    assert [suspect.place.form for suspect in judged.judged_before] == ["a"] and judged.samples == [queue.name]
    assert [(said.by, said.accepted) for said in queue.judgements()] == [("ana", ("NN",)), *[("ana", ("DT",))] * 2]
    assert [case.form for case in queue.pending("ana")] == ["cat"]


def test_a_verdict_on_a_group_can_be_reversed_and_leaves_the_default_sample(load):
    corpus = load(TAGGED)
    drawn, found = corpus.sample(5), corpus.suspects()
    corpus.judge_groups(found, "ana", correct=codes(found)["VB → DT"])

    corpus.judge_groups(found, "ana", dismiss=codes(found)["VB → DT"])

    assert {suspect.judged for suspect in corpus.suspects().suspects if suspect.given == "VB"} == {"right"}
    assert corpus.audit.sample().name == drawn.name


def test_a_code_never_names_more_words_than_were_listed(load):
    corpus = load(TAGGED)
    (short,) = corpus.suspects(top=1).groups
    whole = corpus.suspects()
    assert len(next(group for group in whole.groups if group[0] == short[0])) == 3

    with pytest.raises(CorpusqaError, match="has no group"):
        corpus.judge_groups(whole, "ana", correct=short.code)
    assert not corpus.audit.samples()


def test_each_bracket_keeps_its_own_verdict_wherever_it_starts(load):
    flat = USUAL.replace("(NP (DT the) (NN river))", "(DT the) (NN river)")
    corpus = load(USUAL * 20 + flat + USUAL.replace("(PP", "(ADJP"), "trees.mrg")
    queue = corpus.queue(corpus.suspects("brackets"))
    by_line = {case.line: case for case in queue.cases}
    queue.judge(by_line[21], "ana", "wrong", by_line[21].doubt["correction"])
    queue.judge(by_line[22], "ana", "wrong", [*by_line[22].offered, "ADVP 2-2"], new_labels=True)

    judged = {suspect.place.form: suspect.judged for suspect in corpus.suspects("brackets").suspects}

    assert judged == {"the river": "wrong", "at the river": "right"}


def test_a_queue_of_several_layers_has_one_size_and_one_pass_in_the_terminal(load, cli):
    sentences = treebank(100)
    first, second = [at for at in range(1, 101) if sentences[at - 1][0][1] == "the"][:2]
    for at, layer, value in ((first, "pos", "VERB"), (first, "lemma", "teh"), (second, "lemma", "teh")):
        plant(sentences, at, 1, layer, value)
    load(text(sentences), "a.conllu")

    listed = cli("suspects", "a.conllu", "--layer", "pos,lemma", "--top", "3", "--queue")
    reviewed = cli("review", "--terminal", "--by", "ana", stdin="y\ny\ny\nu\ny\nq\n")

    assert "3 suspects" in listed.out and "has 2 cases" in listed.out
    assert "1 of 2" in reviewed.out and "ana has judged 2 of the 2 cases" in reviewed.out
    queue = corpusqa.open().sample()
    assert queue.progress().share_of("ana").judged == 2
    assert [len(sibling.judgements()) for sibling in queue.siblings] == [1, 2]


def test_hits_are_queued_in_the_layer_that_the_query_tests_and_corrected(load, cli):
    sentences = treebank(30)
    load(text(sentences), "a.conllu")
    objects = sum(word[7] == "obj" for sentence in sentences for word in sentence)

    run = cli("find", '[pos="DET"] []? @[head.pos="VERB" & deprel="obj"]', "a.conllu", "--queue", "--json")
    queue = corpusqa.open().sample(run.json["sample"])
    cli("review", "--terminal", "--by", "ana", stdin="w\nnsubj\nr\nq\n")
    cli("export", "--to", "corrected", "-o", "mended.conllu")

    assert (queue.layer, queue.size) == ("function", objects) and objects > 2
    assert Path("mended.conllu").read_text().count("\tobj\t") == objects - 1
    assert cli("score", queue.name).status == 2


@pytest.mark.parametrize("layer", ["head", "pos,lemma", "Number"])
def test_hits_are_queued_in_any_layer_of_words(load, layer):
    corpus = load(text(treebank(10)), "a.conllu")
    hits = corpus.find('[pos="NOUN"]')

    queue = corpus.queue(hits, layer=layer)
    queue.judge(1, "ana", "right")
    queue.export_sheet("hits.csv", by="bo")

    assert len(queue.pending("ana")) == hits.hits - 1
    assert "Suggested" not in Path("hits.csv").read_text(encoding="utf-8-sig")


@pytest.mark.parametrize(
    "arguments", [('"nothing"', "--queue"), ("[]", "--layer", "pos"), ("[]", "--queue", "--layer", "colour")]
)
def test_a_queue_of_hits_that_cannot_be_made_is_refused(load, cli, arguments):
    load(TAGGED, "a.txt")

    assert cli("find", arguments[0], "a.txt", *arguments[1:]).status == 2
    assert not corpusqa.open().samples()


def test_a_group_becomes_a_rule_that_finds_just_its_words(load, cli):
    sentences = treebank(100)
    wrong = [at for at in range(1, 101) if sentences[at - 1][0][1] == "the"][:3]
    for at in wrong:
        plant(sentences, at, 1, "pos", "VERB")
    corpus = load(text(sentences), "a.conllu")
    code = codes(corpus.suspects("pos"))["VERB → DET"]

    for _ in range(2):
        run = cli("suspects", "a.conllu", "--layer", "pos", "--rule", code, "--json")

    (rule,) = tomllib.loads(Path("corpusqa-rules.toml").read_text(encoding="utf-8")).values()
    assert rule["fix"] == ["pos=DET"] and run.json["rules"][0]["hits"] == 3
    assert [line.sentence for line in corpus.find(rule["query"]).lines] == [f"s{at}" for at in wrong]
    cli("fix", "a.conllu", "--rules", "corpusqa-rules.toml", "-o", "mended.conllu")
    assert Path("mended.conllu").read_text() == text(treebank(100))


@pytest.mark.parametrize("form", ['"', "\\", "a.*", "it's", "{x}", "İ"])
def test_a_rule_takes_any_form_literally(load, form):
    corpus = load(f"{form}\tA\nab\tB\n\n" * 30 + f"{form}\tB\nac\tB\n\n", "a.tsv", columns="form,pos")
    found = corpus.suspects()

    ((rule, hits),) = corpus.make_rules(found, found.groups[0].code).rules

    assert hits == 1 and corpus.find(rule.query).lines[0].line == 91


@pytest.mark.parametrize("lemma", ["{", '"a"', "a=b", "New York"])
def test_a_rule_sets_any_lemma_literally(load, cli, lemma):
    sentences = treebank(40)
    for rows in sentences:
        rows[-1][2] = lemma
    right = text(sentences)
    plant(sentences, 5, len(sentences[4]), "lemma", "stop")
    corpus = load(text(sentences), "a.conllu")
    found = corpus.suspects("lemma", top=1)

    corpus.make_rules(found, found.groups[0].code)
    run = cli("fix", "a.conllu", "--rules", "corpusqa-rules.toml", "-o", "mended.conllu")

    assert run.status == 0, run.err
    assert Path("mended.conllu").read_text() == right

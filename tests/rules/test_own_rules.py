"""A treebank's own rules, its accepted state, and its CI."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
import yaml

from tests.conftest import ROOT, SMALL
from tests.rules.test_broken import ISSUE, SOUND, TWO
from tests.toy_treebank import plant, text, treebank

ACCEPTED = Path("corpusqa-accepted.txt")


@pytest.fixture
def check(cli):
    def run(corpus, *arguments, rules=None):
        Path("a.conllu").write_text(corpus)
        if rules:
            Path("corpusqa-rules.toml").write_text(rules)
        result = cli("check", "a.conllu", "--no-suspects", "--json", *arguments)
        assert result.status < 2, result.err
        return [
            (finding["line"], finding["kind"], finding["message"]) for finding in json.loads(result.out)["findings"]
        ]

    return run


def test_a_rule_of_ones_own(check):
    rules = """[no-orphans]
query = '[udeprel="orphan" & id > head.id]'
message = "{word} hangs on {head.word}."
except = ["b#7"]

[numbers]
allowed.Number = "Plur"
allowed.upos = "PROPN AUX PART VERB PUNCT NOUN"
except = "a"
"""
    assert check(TWO, rules=rules) == [
        (11, "rule", "no-orphans: tea hangs on Bo."),
        (16, "label", "numbers: “Sue” has Number=Sing. That is not among the allowed labels."),
    ]


def test_a_shipped_rule_can_be_turned_off_or_given_exceptions_and_a_pack_can_be_added(check):
    corpus = TWO.replace("\tAUX", "\tVERB").replace("\tPART", "\tPRON")

    assert [line for line, *_ in check(corpus)] == [5, 6, 18, 19]
    assert [line for line, *_ in check(corpus, rules="[tag-of-aux]\noff = true\n[tag-of-advmod]\nexcept = 'a'")] == [19]
    assert [(line, kind) for line, kind, _ in check(corpus, "--rules", "ud-warnings")[1:]] == [
        (6, "rule"),
        (19, "rule"),
    ]


@pytest.mark.parametrize(
    ("rules", "place"),
    [
        ("[a]\nallowed.Nubmer = 'Sing'", "r.toml:2: in the rule a: there is no layer of labels, or feature, named"),
        ("\n[a]\nquery = '[" + " & ".join(f"w{n}:sibling[]" for n in range(9)) + "]'", "r.toml:3: .*too many comb"),
        ("[a]\nquery = '[]'\nfix = 'nmod'", "r.toml:3: in the rule a: "),
    ],
    ids=["layer", "explosion", "fix"],
)
def test_a_rule_that_cannot_run_is_named(cli, rules, place):
    Path("a.conllu").write_text(
        "".join(f"{n}\ta\ta\tX\t_\tNumber=Sing\t{int(n > 1)}\tdep\t_\t_\n" for n in range(1, 99))
    )
    Path("r.toml").write_text(rules)

    run = cli("check", "a.conllu", "--rules", "r.toml")

    assert run.status == 2 and re.search(place, run.err)


def test_a_regular_expression_cannot_hang(check):
    assert check(TWO.replace("\tgo\tVERB", f"\t{'a' * 5000}\tVERB"), rules="[a]\nquery = '[lemma=\"(a+)+b\"]'") == []


def test_a_label_that_is_new_against_the_accepted_state_is_a_finding(check):
    newer = TWO.replace("\tconj\t", "\tconj:gap\t", 1).replace("Polarity=Neg", "Polarity=Neg|Polte=Form", 1)
    assert check(newer) == []
    check(TWO, "--accept")

    assert check(newer) == [
        (6, "label", "new-label: “n't” has Polte=Form, which is not among the accepted labels."),
        (9, "label", "new-label: “Bo” has the syntactic function conj:gap, which is not among the accepted labels."),
    ]
    check(newer, "--accept")
    assert check(newer) == []
    check(TWO, "--accept")
    assert len(check(newer)) == 2


def test_a_rule_may_name_an_accepted_feature_that_one_file_lacks(check):
    check(TWO.replace("Polarity=Neg", "Style=Coll"), "--accept", rules="[a]\nquery = '[Style=\"Vulg\"]'")

    assert check(TWO.replace("Polarity=Neg", "_")) == []


def test_a_new_label_of_a_constituent_is_found_at_its_first_word(load):
    tree = "(S (NP (NNS Owls))\n (VP (VBP hunt)\n (NP (NNS mice))))\n"
    load(tree, "a.mrg").check(accept=True, suspects=False)

    [finding] = load(tree.replace("(VP", "(PV"), "a.mrg").check(suspects=False).findings

    assert finding.line == 2 and "constituent PV" in finding.message


def test_an_accepted_fault_does_not_cover_a_copy_of_it(check):
    faulty = SOUND.replace("\tAUX", "\tVERB")
    check(faulty + SOUND.replace("= a", "= b"), "--accept")

    assert "rule\ttag-of-aux\tSue [ca] n't go ,\n" in ACCEPTED.read_text()
    assert check(SOUND.replace("= a", "= b") + faulty) == []
    assert [line for line, *_ in check(faulty.replace("= a", "= b") + faulty)] == [5, 18]


def test_a_file_from_release_0_5_is_read_and_its_near_misses_become_fingerprints(load):
    corpus = load((SMALL / "corpus.xml").read_bytes(), "corpus.xml")
    shutil.copy(Path(__file__).with_name("accepted-0.5.txt"), ACCEPTED)
    before = corpus.check()
    old_lines = ACCEPTED.read_text().count("\n")

    after = corpus.check(accept=True)

    lines = [line for line in ACCEPTED.read_text().split("\n") if "\t" in line]
    listed = [line for line in lines if not line.startswith(("labels", "near", "checked"))]
    assert before.accepted and {finding.kind for finding in before.findings} <= {"broken", "suspect"}
    assert len(listed) == after.accepted < old_lines and corpus.check().passed


def test_accepting_without_suspects_keeps_those_that_were_accepted(load):
    sentences = treebank(80)
    plant(sentences, 5, 1, "pos", "VERB")
    corpus = load(text(sentences), "a.conllu")
    corpus.check(accept=True)
    before = ACCEPTED.read_text()

    corpus.check(accept=True, suspects=False)

    assert "pos\tVERB\t[" in before and ACCEPTED.read_text() == before


def test_in_ci_paths_are_from_the_top_of_the_repository_and_the_summary_has_all(cli, monkeypatch, tmp_path):
    Path(".git").mkdir()
    Path("data").mkdir()
    Path("summary").write_text("Earlier.\n")
    Path("data/a.conllu").write_text(
        "".join(ISSUE.replace("= 1", f"= {n}") for n in range(3)).replace("night", "`|<b>")
    )
    monkeypatch.chdir("data")
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary"))

    run = cli("check", tmp_path / "data" / "a.conllu", "--no-suspects")

    summary = (tmp_path / "summary").read_text()
    assert run.out.startswith("::error file=data/a.conllu,line=3,title=corpusqa::data/a.conllu:3: several-subjects")
    assert summary.startswith("Earlier.\n## ") and summary.count("| ` data/a.conllu:") == 27
    assert "| `` several-roots: “`\\|<b>” is a second root of its sentence. `` |" in summary
    assert cli("check", "a.conllu", "--summary", "a.conllu").status == 2


def test_the_manuals_workflow_and_hook_pass_and_fail(cli):
    manual = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    workflow, hooks = map(yaml.safe_load, re.findall(r"```yaml\n(.*?)```", manual, re.S))
    step = shlex.split(workflow["jobs"]["check"]["steps"][-1]["run"])
    [hook] = hooks["repos"][0]["hooks"]
    assert step[-1] == "*.conllu" and re.search(hook["files"], "a.conllu")

    for command in ([*step[1:-1], "a.conllu"], [*shlex.split(hook["entry"])[1:], "a.conllu"]):
        Path("a.conllu").write_text(TWO)
        assert cli(*command).status == 0
        Path("a.conllu").write_text(TWO + ISSUE)
        assert cli(*command).status == 1

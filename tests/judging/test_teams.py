"""Annotators, assignment, adjudication, and the store under them."""

import re
import sqlite3
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import corpusqa
from corpusqa.core.errors import CorpusqaError
from corpusqa.judging.concepts import STANDARD_CAUSES, Judgement
from corpusqa.judging.team.assignment import TeamPlan, share_out
from tests.corpora import conllu

TEXT = conllu(*(f"w{n}/a{n}/NOUN x{n}/b{n}/NOUN" for n in range(30)))


@pytest.fixture
def corpus(load):
    return load(TEXT, "c.conllu")


@pytest.fixture
def sample(corpus):
    return corpus.sample(20, design="random")


def numbers(cases):
    return [case.number for case in cases]


def stored(sample):
    with sqlite3.connect(sample.audit.folder / "judgements.sqlite") as db:
        return db.execute("SELECT verdict, shown FROM judgement ORDER BY id").fetchall()


def test_a_name_is_one_person_whatever_its_case_spaces_or_accent_encoding(sample):
    for number, name in enumerate(["José  Luís", " JOSÉ LUÍS ", "jose\u0301\u00a0luís"], start=1):
        sample.judge(number, name, "right")

    assert [each.by for each in sample.judgements("josé luís")] == ["José Luís"] * 3
    assert sample.undo("JOSÉ luís").number == 3
    with pytest.raises(CorpusqaError, match="named twice"):
        sample.assign(["ana", "Ana "])


def test_a_request_sent_many_times_at_once_is_stored_once(sample):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: sample.judge(1, "ana", "right", key="k1"), range(16)))
    sample.judge(2, "ana", "right", key="k2")
    sample.judge(2, "bo", "right", key="k2")
    undone = [sample.undo("ana", key="k3").number for _ in range(2)]
    sample.judge(2, "ana", "right", key="k2")  # Arriving late, it must not bring the undone judgement back.

    assert undone == [2, 2]
    assert [(each.case, each.by) for each in sample.judgements()] == [(1, "ana"), (2, "bo")]
    assert len(stored(sample)) == 4


def test_a_blind_judges_value_decides_the_verdict(sample):
    sample.judge(1, "ana", "wrong", "noun", blind=True)
    sample.judge(2, "ana", "right", "VERB", blind=True)
    sample.judge(3, "ana", "right")

    assert stored(sample) == [("right", "null"), ("wrong", "null"), ("right", '["NOUN"]')]
    with pytest.raises(CorpusqaError, match="needs a value"):
        sample.judge(4, "ana", "right", blind=True)


def test_many_judgements_are_stored_all_or_not_at_all_and_only_once(sample):
    good = [Judgement(1, "ana", "right"), Judgement(2, "ana", "wrong", ("VERB",), made="2026-03-01T15:30+01:00")]

    with pytest.raises(CorpusqaError, match="maybe"):
        sample.judge_many([*good, Judgement(3, "ana", "maybe")])
    assert sample.judge_many(good, dry_run=True).added == 2
    assert stored(sample) == []
    assert (sample.judge_many(good).added, sample.judge_many(good).unchanged, len(stored(sample))) == (2, 2, 2)
    assert {each.case: each.made for each in sample.judgements()}[2] == "2026-03-01T14:30:00+00:00"


def test_an_old_file_neither_overwrites_a_newer_judgement_nor_revives_an_undone_one(sample):
    old = [Judgement(number, "ana", "right", made="2020-01-01") for number in (1, 2)]
    sample.judge_many(old)
    sample.undo("ana", 2)
    sample.judge(1, "ana", "doubtful")

    assert sample.judge_many(old).outdated == 2
    assert [(each.case, each.verdict) for each in sample.judgements()] == [(1, "doubtful")]


def test_an_old_adjudication_does_not_overrule_a_newer_one_by_somebody_else(sample):
    sample.adjudicate(1, "cy", "right")

    assert sample.judge_many([Judgement(1, "dee", "doubtful", made="2020-01-01", final=True)]).outdated == 1
    assert [each.by for each in sample.adjudications()] == ["cy"]


def test_a_cases_id_is_the_same_in_another_audit_and_differs_between_samples(corpus, sample):
    Path("renamed.conllu").write_text(TEXT)
    twin = corpusqa.open("other").load("renamed.conllu").sample(20, design="random", seed=sample.seed, name="theirs")
    ids = [case.id for case in sample.cases]
    others = {case.id for layer in ("pos", "lemma") for case in corpus.sample(60, layer, design="random").cases}

    assert [case.id for case in twin.cases] == ids == [case.id for case in sample.top_up(5).cases[:20]]
    assert len(others | set(ids)) == 140
    assert all(re.fullmatch("k[a-z2-7]{12}", id) for id in ids)
    assert sample.case(ids[3].upper()).number == 4


@given(st.integers(2, 6), st.integers(1, 120), st.integers(0, 100), st.integers(2, 3))
def test_every_stretch_from_the_start_has_the_overlap_and_even_loads(team, size, percent, per_case):
    names, per_case = list("abcdef")[:team], min(per_case, team)
    found = share_out(TeamPlan(names, percent / 100, per_case)._asdict(), size, {})
    load, shared = Counter(dict.fromkeys(names, 0)), 0

    for number in range(1, size + 1):
        assert len(found[number]) in (1, per_case)
        load.update(found[number])
        shared += len(found[number]) > 1
        assert shared == -(-number * percent // 100)
        assert max(load.values()) - min(load.values()) <= 2


def test_all_pairs_of_annotators_meet():
    found = share_out(TeamPlan(list("abcd"), 0.5, 2)._asdict(), 48, {})
    pairs = Counter(pair for judges in found.values() for pair in combinations(sorted(judges), 2))

    assert sorted(pairs.values()) == [4] * 6


def test_annotators_get_only_their_own_cases_and_a_top_up_is_shared_out(sample):
    before = sample.assign(["ana", "bo"], overlap=0.2)
    sample.judge(1, "ana", "skipped")

    assert [len(each) for each in before.values()] == [12, 12]
    assert set(before["ana"]) & set(before["bo"]) == {1, 6, 11, 16}
    assert numbers(sample.pending("Ana")) == [*before["ana"][1:], 1]
    assert numbers(sample.pending("bo")) == before["bo"]
    with pytest.raises(CorpusqaError, match="annotators are ana, bo"):
        sample.pending("anna")
    after = sample.top_up(10).assignment
    assert all(after[name][:12] == before[name] and len(after[name]) == 18 for name in before)


def test_when_somebody_leaves_their_judgements_stay_and_the_rest_is_shared_out(sample):
    sample.assign("ana,bo", overlap=0)
    done = numbers(sample.pending("bo")[:3])
    for number in done:
        sample.judge(number, "bo", "right")
    sample.assign("ana,cy", overlap=0)

    assert sample.pending("bo") == []
    assert sorted(done + numbers(sample.pending("ana") + sample.pending("cy"))) == list(range(1, 21))


@pytest.mark.parametrize(
    ("ana", "bo", "outcome", "differ"),
    [
        (("right",), ("right",), "right", False),
        (("right",), ("right", ["NOUN", "ADJ"]), "right", False),
        (("right",), ("skipped",), "right", False),
        (("wrong", "ADJ"), ("wrong",), "wrong", False),
        (("doubtful",), ("doubtful",), "doubtful", False),
        (("right",), ("wrong", "ADJ"), "doubtful", True),
        (("right",), ("doubtful",), "doubtful", True),
        (("wrong", "ADJ"), ("wrong", "VERB"), "doubtful", True),
        (("wrong", "ADJ"), ("wrong", ["ADJ", "VERB"]), "doubtful", True),
    ],
)
def test_what_counts_as_a_disagreement(sample, ana, bo, outcome, differ):
    sample.judge(1, "ana", *ana)
    sample.judge(1, "bo", *bo)

    assert [each.outcome for each in sample.score().outcomes] == [outcome]
    assert len(sample.disagreements()) == differ
    assert len(sample.disagreements(doubtful=True)) == (outcome == "doubtful")


def test_the_score_uses_the_adjudicated_value_until_it_is_undone(sample):
    sample.judge(1, "ana", "right")
    sample.judge(1, "bo", "wrong", "ADJ")
    sample.adjudicate(1, "ana", "wrong", "VERB")

    assert [each[1:3] for each in sample.score().outcomes] == [("wrong", ("VERB",))]
    assert (sample.disagreements(), len(sample.disagreements(settled=True))) == ([], 1)
    assert sample.score(by="ana").counts["right"] == 1
    assert sample.undo("ana", final=True).number == 1
    assert (sample.score().counts["doubtful"], len(sample.judgements())) == (1, 2)


def test_only_an_adjudicator_sees_the_verdicts_of_others_in_the_terminal(sample, cli):
    for number in (1, 2):
        sample.judge(number, "ana", "wrong", "INTJ", note="see the manual")
    judging = cli("review", "--terminal", "--by", "bo", stdin="rrq")
    settling = cli("review", "--terminal", "--adjudicate", "--by", "cy", stdin="ruw1sq")

    assert not any(each in judging.out for each in ("INTJ", "manual", "ana:"))
    assert "ana: wrong, should be INTJ; see the manual" in settling.out
    assert "1 of the 2 disagreements" in settling.out
    assert [(each.case, each.by, each.accepted) for each in sample.adjudications()] == [(1, "cy", ("INTJ",))]


def test_several_layers_share_words_strata_team_and_top_ups(load, cli, audit):
    load(TEXT + conllu(*["y/_/NOUN"] * 40), "c.conllu")
    drawn = cli("sample", "c.conllu", "--n", 10, "--layer", "pos, lemma", "--json").json
    pos, lemma = audit.sample().top_up(5).siblings
    lemma.assign("ana,bo")
    pos.judge(1, "ana", "right")
    lemma.judge(1, "ana", "right")

    assert (drawn["name"], drawn["siblings"], drawn["population"]) == ("pos-1", ["lemma-1"], 60)
    assert [(case.position, case.weight) for case in pos.cases] == [
        (each.position, each.weight) for each in lemma.cases
    ]
    assert len(lemma.cases) == 15
    assert all(case.offered == (case.form.replace("w", "a").replace("x", "b"),) for case in lemma.cases)
    assert pos.assignment == lemma.assignment
    for _ in range(2):  # The repeated request must not go on to the other layer.
        pos.last_judged("ana", key="k").undo("ana", key="k")
    assert (len(pos.judgements()), len(lemma.judgements())) == (1, 0)


def test_the_assign_command_shows_progress_and_keeps_the_settings_not_given(sample, cli):
    cli("assign", "--to", "ana, bo", "--overlap", "50%")
    sample.judge(1, "bo", "right")
    result = cli("assign", "--json").json

    assert result == sample.progress().to_dict()
    assert [(each["name"], each["judged"], each["remaining"]) for each in result["annotators"]] == [
        ("ana", 0, 15),
        ("bo", 1, 14),
    ]
    assert cli("assign", "--to", "ana,bo", "--to", "cy", "--json").json["shared"] == 10
    assert cli("assign", "--clear", "--json").json["plan"] is None
    assert len(sample.pending("anybody")) == 20


@pytest.mark.parametrize(
    "options",
    ["--overlap 20", "--overlap nan", "--overlap half", "--per-case 3", "--to ,", "--to a,A", "--clear --to a"],
)
def test_a_bad_assignment_leaves_the_team_as_it_was(sample, cli, options):
    before = sample.assign("ana,bo")

    assert cli("assign", *options.split()).status == 2
    assert sample.assignment == before


def test_a_link_names_its_holder_until_it_is_revoked_and_is_not_stored(sample, audit, cli):
    ana, bo = audit.team.new_link("ana"), audit.team.new_link("bo", adjudicator=True)

    assert [audit.team.link(token)[:2] for token in (ana, bo)] == [("ana", False), ("bo", True)]
    assert not any(ana.encode() in path.read_bytes() for path in audit.folder.glob("judgements.*"))
    assert cli("links", "--revoke", "bo", "--revoke", "nobody").status == 2
    assert cli("links", "--revoke", "ANA").status == 0
    assert [bool(audit.team.link(token)) for token in (ana, bo, "", bo[:-1])] == [False, True, False, False]


def test_guidelines_and_causes(cli, audit):
    assert cli("causes", "--json").json["causes"] == list(STANDARD_CAUSES)
    assert not audit.folder.exists()
    Path("g.txt").write_bytes("\ufeffParticípios:\r\nADJ\r\n".encode())
    Path("g.docx").write_bytes(b"PK\x03\x04\0\0")

    assert cli("guidelines", "g.txt", "--json").json["guidelines"] == "Particípios:\nADJ"
    assert cli("guidelines", "g.docx").status == 2
    assert "ADJ" in cli("guidelines").out
    cli("causes", "--add", "foreign word", "--add", "Foreign  word", "--add", "typo")
    assert cli("causes", "--remove", "TYPO", "--json").json["causes"][4:] == ["foreign word"]
    assert cli("causes", "--remove", STANDARD_CAUSES[0]).status == 2


def test_a_mistyped_name_is_merged_and_can_be_parted_again(sample, audit, cli):
    for number, by, verdict in [(1, "Ana", "right"), (2, "Ana", "right"), (2, "Anna", "wrong"), (3, "Anna", "right")]:
        sample.judge(number, by, verdict)
    audit.export_judgements("before.jsonl")
    before = stored(sample)

    assert "both judged 1 case, and differ on 1" in cli("judges", "--rename", "anna", "--to", "ANA").err
    assert cli("judges", "--rename", "anna", "--to", "ANA", "--merge", "--json").json["judges"] == {"Ana": 3}
    assert [(each.case, each.by, each.verdict) for each in sample.judgements()] == [
        (1, "Ana", "right"),
        (2, "Ana", "wrong"),
        (3, "Ana", "right"),
    ]
    assert not sample.disagreements() and len(sample.pending("Anna")) == 17
    assert audit.import_judgements("before.jsonl").merged.added == 0
    assert stored(sample) == before
    audit.export_judgements("after.jsonl")
    assert set(Path("after.jsonl").read_text().splitlines()) < set(Path("before.jsonl").read_text().splitlines())

    audit.team.rename("Anna", "Anna")
    assert audit.team.judges == {"Ana": 2, "Anna": 2}


def test_a_renamed_judge_keeps_their_cases_link_and_undo(sample, audit):
    cases, token = sample.assign("root,bo")["root"], audit.team.new_link("root")
    sample.judge(cases[0], "root", "right")
    audit.team.rename("root", "Cy")
    audit.team.rename("cy", "Di")

    assert (sample.assignment["Di"], audit.team.link(token).by) == (cases, "Di")
    assert audit.team.judges == {"bo": 0, "Di": 1}
    assert sample.undo("Di").number == cases[0] and not sample.judgements()
    audit.team.rename("Di", "root")
    assert list(sample.assignment) == ["root", "bo"]
    with pytest.raises(CorpusqaError, match="bo, root"):
        audit.team.rename("nobody", "bo")


@given(st.lists(st.tuples(st.sampled_from("ABCD"), st.sampled_from("ABCD")), max_size=6))
def test_no_renaming_loses_a_judgement(tmp_path_factory, renamings):
    folder = tmp_path_factory.mktemp("renaming")
    (folder / "c.conllu").write_text(TEXT)
    audit = corpusqa.open(folder / "audit")
    sample = audit.load(folder / "c.conllu").sample(4, design="random")
    for number, name in enumerate("ABCD", start=1):
        sample.judge(number, name, "right")
    for old, new in renamings:
        audit.team.rename(old, new)

    assert [each.by for each in sample.judgements()] == list(map(audit.team.name, "ABCD"))
    assert sum(audit.team.judges.values()) == 4


def test_parting_two_names_gives_back_their_cases_and_links(sample, audit):
    shares, token = sample.assign("ana,bo", 0.5), audit.team.new_link("ana")
    audit.team.rename("ana", "bo")
    assert sample.assignment == {"bo": list(range(1, 21))}

    audit.team.rename("ana", "ana")
    assert (sample.assignment, audit.team.link(token).by) == (shares, "ana")
    audit.team.rename("ana", "Ana")
    assert list(sample.assignment) == ["Ana", "bo"] and audit.team.revoke("ANA") == 1


def test_a_sheet_under_the_old_name_imports_without_complaint(sample, audit):
    sample.judge(1, "ana", "right")
    sample.export_sheet("ana.csv", by="ana")
    sample.judge(2, "ana", "wrong", "X")
    audit.team.rename("ana", "Anna")
    result = audit.import_judgements("ana.csv", by="Anna", empty="right")

    assert (result.merged.added, result.merged.unchanged, result.judges) == (18, 1, ["Anna"])
    assert not any("left out" in each for each in result.warnings)
    assert sample.score().counts["wrong"] == 1  # Its empty row replaced nothing.


def test_in_the_terminal_a_digit_adopts_a_judges_verdict(sample, cli):
    sample.judge(1, "ana", "right")
    sample.judge(1, "bo", "wrong", "VERB")
    cli("review", "--terminal", "--adjudicate", "--by", "cy", stdin="2\nq\n")

    assert [(each.verdict, each.accepted) for each in sample.adjudications()] == [("wrong", ("VERB",))]


def test_forgetting_ones_name_is_pointed_out(sample, cli):
    sample.judge(1, "Ana B", "right")

    assert "has been judged by Ana B" in cli("review", "--terminal", stdin="q\n").err
    assert "Its judges are Ana B" in cli("score", "--by", "Anna").err

"""Judgements in a new version of the corpus, and the honesty of their score."""

import re
import tempfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import corpusqa
from corpusqa.core.errors import CorpusqaError
from tests.corpora import conllu


def tagged(nouns, size=400):
    """Sentences of one word. The words in `nouns` are tagged NOUN, and the rest VERB."""
    return conllu(*(f"w{n}/w/{'NOUN' if n in nouns else 'VERB'}" for n in range(size)))


def judge_all_as_verbs(sample):
    """Return the words found wrong."""
    for case in sample.cases:
        sample.judge(case, "ana", "right" if case.offered == ("VERB",) else "wrong", "VERB")
    return {case.position for case in sample.cases if case.offered != ("VERB",)}


ERRORS = set(range(0, 400, 4))


@pytest.fixture
def judged(load):
    """A quarter of the corpus is wrong."""
    sample = load(tagged(ERRORS), "v1.conllu").sample(40, design="random", seed=1)
    return sample, judge_all_as_verbs(sample)


def by_form(sample):
    return {sample.case(each.case).form: (each.verdict, *each.accepted) for each in sample.judgements()}


def test_each_word_is_kept_relocated_retokenised_or_lost(load, cli):
    old = conllu("a/a/DET", "b/b/NOUN", "cannot/can/AUX go/go/VERB", "d/d/NOUN", "e/e/NOUN")
    new = conllu("b/b/NOUN", "a/a/DET", "can/can/AUX not/not/PART go/go/VERB", "e/e/_", ids=["s9", "s1", "s3", "s5"])
    sample = load(old, "v1.conllu").sample(6)
    for case in sample.cases:
        sample.judge(case, "ana", "right")
    Path("v1.conllu").write_text(new)
    result = cli("carry-over", "--json").json

    assert result["counts"] == {"same": 1, "relocated": 2, "retokenised": 1, "lost": 2}
    assert {each["form"]: tuple(each["now"].values()) for each in result["relocated"]} == {
        "b": ("s9", 1),
        "go": ("s3", 3),
    }
    assert [each["form"] for each in result["retokenised"]] == ["cannot"]
    assert {each["form"] for each in result["lost"]} == {"d", "e"}
    assert by_form(sample.audit.sample()) == {"a": ("right", "DET"), "b": ("right", "NOUN"), "go": ("right", "VERB")}
    assert len(sample.judgements()) == 6
    assert result == sample.carry_over().to_dict()
    assert len(sample.audit.samples()) == 2  # The second time stored nothing.
    assert re.search("cannot +s3, word 1 +its text is divided into other words", cli("carry-over", sample.name).out)


def test_verdicts_are_recomputed_from_the_accepted_values(load):
    sample = load(conllu(" ".join(f"{form}/x/NOUN" for form in "abcdefg")), "v1.conllu").sample(7)
    said = {"a": ["right"], "b": ["wrong", "ADJ"], "c": ["wrong", "VERB"], "d": ["wrong"], "e": ["doubtful"]}
    said |= {"f": ["right", ["NOUN", "ADJ"]], "g": ["wrong"]}
    for case in sample.cases:
        sample.judge(case, "ana", *said[case.form], note=f"on {case.form}")
    new = sample.carry_over(
        load(conllu(" ".join(f"{form}/x/ADJ" for form in "abcdef") + " g/x/NOUN"), "v2.conllu"), corrected=False
    ).sample

    assert by_form(new) == {
        "a": ("wrong", "NOUN"),
        "b": ("right", "ADJ"),
        "c": ("wrong", "VERB"),
        "d": ("skipped",),
        "e": ("doubtful",),
        "f": ("right", "NOUN", "ADJ"),
        "g": ("wrong",),
    }
    assert [case.form for case in new.pending("ana")] == ["d"]
    assert [(each.note, each.made) for each in new.judgements()] == [(e.note, e.made) for e in sample.judgements()]


def test_heads_follow_their_words_when_numbers_shift(load):
    def tree(*words):
        rows = (f"{n}\t{form}\t_\tX\t_\t_\t{head}\tdep\t_\t_\n" for n, (form, head) in enumerate(words, start=1))
        return "".join(rows) + "\n"

    sample = load(tree(("cannot", 3), ("we", 3), ("go", 0), ("home", 2), ("now", 1)), "v1.conllu").sample(5, "head")
    for case in sample.cases:
        sample.judge(case, "ana", *(["wrong", 3] if case.form == "home" else ["right"]))
    new = load(tree(("can", 4), ("not", 4), ("we", 4), ("go", 0), ("home", 4), ("now", 1)), "v2.conllu")

    assert by_form(sample.carry_over(new, corrected=False).sample) == {
        "we": ("right", "4"),
        "go": ("right", "0"),
        "home": ("right", "4"),
        "now": ("skipped",),
    }


def test_two_copies_of_a_sentence_do_not_land_on_the_one_that_is_left(load):
    sample = load(conllu("a/a/NOUN", "a/a/NOUN"), "v1.conllu").sample(2)
    for case in sample.cases:
        sample.judge(case, "ana", "right", note=case.sentence)
    result = sample.carry_over(load(conllu("a/a/NOUN", ids=["s2"]), "v2.conllu"))

    assert [move.case.sentence for move in result.listed("lost")] == ["s1"]
    assert [each.note for each in result.sample.judgements()] == ["s2"]


def test_a_corpus_corrected_on_its_sample_scores_as_before(judged, load, cli):
    sample, found = judged
    new = sample.carry_over(load(tagged(ERRORS - found), "v2.conllu"), corrected=True).sample

    assert {each.verdict for each in new.judgements()} == {"right"}
    assert new.score().accuracy == sample.score().accuracy
    assert new.score().accuracy.estimate == pytest.approx(1 - len(found) / 40) != 1
    assert new.score().by_label == sample.score().by_label
    assert f"not-credited={len(found)}" in new.score().signature
    assert new.score(gold=load(tagged(()), "gold.conllu")).accuracy == sample.score().accuracy
    for text in (cli("score").out, new.corpus.report().path.read_text()):
        assert "corrected on the sample" in text
        assert "the weights describe that version" in text


def test_whether_a_mended_error_was_mended_because_it_was_judged_is_never_guessed(judged, cli, audit):
    sample, found = judged
    Path("v1.conllu").write_text(tagged(set(sorted(ERRORS)[::2]) - {min(found)} | found - {min(found)}))

    result = cli("carry-over")

    assert (result.status, len(audit.samples())) == (2, 1)
    assert all(part in result.err for part in ("mended 1 value", "--corrected", "--independent"))
    assert cli("carry-over", "--corrected").status == 0
    assert audit.sample().score().accuracy.estimate == sample.score().accuracy.estimate


@pytest.mark.parametrize(("answer", "credited"), [("y", False), ("n", True)])
def test_somebody_at_the_terminal_is_asked(judged, cli, audit, monkeypatch, answer, credited):
    _, found = judged
    Path("v1.conllu").write_text(tagged(ERRORS - found))
    monkeypatch.setattr("corpusqa.cli.team_commands.can_ask", lambda: True)

    result = cli("carry-over", stdin=f"\n{answer}\n")  # Enter alone is no answer.

    assert "because it was judged?" in result.err
    assert (audit.sample().score().accuracy.estimate == 1) == credited


def test_errors_judged_without_a_correction_and_then_changed_still_count(load):
    sample = load(tagged(ERRORS), "v1.conllu").sample(40, design="random", seed=1)
    for case in sample.cases:
        sample.judge(case, "ana", "wrong" if case.position in ERRORS else "right")
    corpus = load(tagged(ERRORS - {case.position for case in sample.cases}), "v2.conllu")
    with pytest.raises(CorpusqaError, match="--corrected"):
        sample.carry_over(corpus)
    new = sample.carry_over(corpus, corrected=True).sample

    assert new.score().accuracy == sample.score().accuracy


def test_corrections_hidden_among_other_changes_are_not_credited_but_the_interval_allows_for_them(judged, load):
    sample, found = judged
    left = set(sorted(ERRORS - found)[:8])
    corpus = load(tagged(left), "v2.conllu")
    accuracy = sample.carry_over(corpus, corrected=True).sample.score().accuracy

    assert accuracy.estimate == sample.score().accuracy.estimate
    assert accuracy.high >= 392 / 400
    assert sample.carry_over(corpus, corrected=False).sample.score().accuracy.estimate == 1


def test_an_independent_reparse_is_credited(judged, load):
    sample, _ = judged
    errors = set(range(0, 400, 8))
    corpus = load(tagged(errors), "v2.conllu")
    expected = sum(case.position not in errors for case in sample.cases) / 40

    assert sample.carry_over(corpus, corrected=False).sample.score().accuracy.estimate == pytest.approx(expected)
    assert sample.carry_over(corpus, corrected=True).sample.score().accuracy.estimate < expected


@pytest.mark.parametrize("corrected", [None, False, np.False_, True])
def test_a_second_carry_over_does_not_launder_the_corrections(judged, load, corrected):
    sample, found = judged
    second = sample.carry_over(load(tagged(ERRORS - found), "v2.conllu"), corrected=True).sample
    third = second.carry_over(load(tagged(ERRORS - found, 401), "v3.conllu"), corrected=corrected).sample

    assert third.score().accuracy == sample.score().accuracy
    assert third.origin.version == sample.version


def test_a_new_sample_of_the_corrected_corpus_does_not_draw_the_same_words(judged, load, cli):
    _, found = judged
    fresh = load(tagged(ERRORS - found), "v2.conllu").sample(40, design="random")

    assert judge_all_as_verbs(fresh)
    assert "too good" in cli("sample", "v2.conllu", "--n", 40, "--design", "random", "--seed", 1).err


def test_a_corrected_census_is_perfect(load):
    sample = load(tagged({1, 2}, 8), "v1.conllu").sample(8)
    judge_all_as_verbs(sample)
    accuracy = sample.carry_over(load(tagged((), 8), "v2.conllu"), corrected=True).sample.score().accuracy

    assert (accuracy.estimate, accuracy.low) == (1, 1)


def test_cases_keep_their_weights_and_say_nothing_of_new_text(judged, load):
    sample, _ = judged
    kept = sum(case.position < 200 for case in sample.cases)
    new = sample.carry_over(load(tagged(ERRORS, 200) + conllu(*["z/z/NOUN"] * 600), "v2.conllu")).sample
    page = new.corpus.report().path.read_text()

    assert {case.weight for case in new.cases} == {10}
    assert (new.score().population, new.origin.new_share) == (10 * kept, 0.75)
    assert "No sample of all the words has been judged" in page
    assert "75.0% of the words" in page
    with pytest.raises(CorpusqaError, match="cannot grow"):
        new.top_up(5)


def test_agreement_is_that_of_the_verdicts_as_they_were_given(load):
    sample = load(tagged({0, 1}, 4), "v1.conllu").sample(4)
    for case in sample.cases:
        sample.judge(case, "ana", "right" if case.position > 1 else "wrong", "VERB")
        sample.judge(case, "bo", "right" if case.position > 1 else "wrong", "ADJ" if case.position == 0 else "VERB")

    new = sample.carry_over(load(tagged(set(), 4), "v2.conllu"), corrected=True).sample

    assert new.agreement().verdicts.kappa.estimate == 1  # Recomputed, they would differ on the first word.
    assert new.agreement().open == 1


def test_layers_team_adjudications_and_undo_come_along(load):
    pos, lemma = load(tagged(ERRORS), "v1.conllu").sample(6, "pos,lemma", design="random").siblings
    pos.assign("ana,bo", overlap=1)
    lemma.judge(1, "ana", "right")
    lemma.judge(1, "bo", "wrong", "x")
    lemma.adjudicate(1, "cy", "wrong", "y")
    lemma.judge(1, "bo", "right")
    lemma.judge(2, "ana", "right")
    lemma.undo("ana")
    new = pos.carry_over(load(tagged(ERRORS, 401), "v2.conllu"), name="next").sample.siblings[1]

    assert (new.name, new.assignment) == ("next-lemma", pos.assignment)
    assert new.agreement().verdicts.raw.estimate == 0
    assert [each[1:3] for each in new.score().outcomes] == [("wrong", ("y",))]
    assert not {case.id for case in new.cases} & {case.id for case in lemma.cases}
    assert new.undo("ana").number == 1
    assert len(lemma.judgements("ana")) == 1
    assert pos.carry_over("v2.conllu").repeated
    lemma.judge(3, "ana", "right")
    assert not pos.carry_over("v2.conllu").repeated


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (tagged(ERRORS), "already belongs to this version"),
        (conllu("other/other/NOUN"), "No judged case"),
        ("Owls/NNS hunt/VBP the/DT mice/NNS ./.\n", "is tagged in"),
    ],
    ids=["same", "unrelated", "tagset"],
)
def test_a_version_that_will_not_do_is_refused(judged, cli, audit, text, message):
    Path("v2.txt").write_text(text)
    result = cli("carry-over", "--to", "v2.txt")

    assert (result.status, len(audit.samples())) == (2, 1)
    assert message in result.err


@settings(max_examples=12)
@given(st.permutations(range(8)), st.integers(1, 8), st.sets(st.integers(0, 7)))
def test_a_judgement_stays_with_its_word_however_sentences_move(order, kept, changed):
    with tempfile.TemporaryDirectory(dir=".") as folder:
        old, new, audit = Path(folder, "old.conllu"), Path(folder, "new.conllu"), corpusqa.open(Path(folder, "audit"))
        old.write_text(tagged((), 8))
        new.write_text(conllu("z/z/VERB", *(f"w{n}/w/{'NOUN' if n in changed else 'VERB'}" for n in order[:kept])))
        sample = audit.load(old).sample(8)
        judge_all_as_verbs(sample)

        assert by_form(sample.carry_over(new).sample) == {
            f"w{n}": ("wrong" if n in changed else "right", "VERB") for n in order[:kept]
        }


def test_between_two_releases_of_bosque_every_word_keeps_its_form_and_its_sentence(shared, audit):
    sample = audit.load(shared / "goldens/errors/bosque-r2.2.conllu.gz").sample(400, design="random")
    sample.judge_many([sample.check(case, "model", "right") for case in sample.cases])
    result = sample.carry_over(sorted((shared / "corpora/large").glob("pt_bosque-ud-*.conllu.gz")))
    kept = [move.case for move in result.moves if move.position is not None]

    assert len(kept) >= 396  # The old file holds only sentences that the later release has too.
    assert [(each.form, each.context.forms) for each in kept] == [
        (e.form, e.context.forms) for e in result.sample.cases
    ]


def test_a_late_sheet_and_work_on_the_new_version_end_in_one_sample(audit, load, judged):
    sample, _ = judged
    sample.export_sheet("bo.csv", by="bo")
    first = sample.carry_over(load(tagged(ERRORS, 401), "v2.conllu")).sample
    first.judge(2, "cy", "doubtful")

    assert "carry-over pos-1 --to pos-2" in audit.import_judgements("bo.csv", empty="right").warnings[-1]
    assert "lack what was judged in pos-1" in first.score().statements[-1]
    second = sample.carry_over("v2.conllu").sample
    assert [len(second.judgements(name)) for name in ("ana", "bo", "cy")] == [40, 40, 1]
    assert second.corpus.report().samples == ["pos-3"] and not second.score().basis.behind

    first.judge(3, "cy", "doubtful")  # In a sheet of the superseded sample.
    assert second.score().basis.behind == ["pos-2"]
    assert len(sample.carry_over("v2.conllu").sample.judgements("cy")) == 2
    assert sample.carry_over("v2.conllu").repeated


def test_the_commands_that_a_note_gives_bring_all_judgements_to_a_third_version(audit, judged, cli):
    sample, _ = judged
    Path("v1.conllu").write_text(tagged(ERRORS, 401))
    sample.carry_over().sample.judge(1, "cy", "doubtful")
    sample.judge(2, "bo", "doubtful")
    Path("v1.conllu").write_text(tagged(ERRORS, 402))

    for command in cli("carry-over", "pos-1").err.partition("To have it all: ")[2].split("&&"):
        assert cli(*command.split()[1:]).status == 0
    last = audit.sample()
    assert (last.corpus.words, last.summary()["judges"]) == (402, ["ana", "bo", "cy"])
    assert last.corpus.report().samples == [last.name]


def test_late_judgements_two_versions_back_are_noticed_and_brought_along(audit, load, judged, cli):
    sample, _ = judged
    second = sample.carry_over(load(tagged(ERRORS, 401), "v2.conllu")).sample
    sample.judge(2, "bo", "doubtful")
    second.carry_over(load(tagged(ERRORS, 402), "v3.conllu"))

    for command in cli("score").out.split("`")[-2].split("&&"):
        assert cli(*command.split()[1:]).status == 0
    score = audit.sample().score()
    assert (score.basis.corpus, score.basis.judges, score.basis.behind) == ("v3", ["ana", "bo"], [])


def test_a_corrected_corpus_in_a_new_audit_gets_other_words(load):
    sample = load(tagged(ERRORS), "v1.conllu").sample(40, design="random")
    Path("v2.conllu").write_text(tagged(ERRORS - judge_all_as_verbs(sample)))
    again = corpusqa.open("another").load("v2.conllu").sample(40, design="random")

    assert len({case.position for case in sample.cases} & {case.position for case in again.cases}) < 15  # 4 by chance.


def test_corrections_follow_a_file_that_has_changed(judged, cli):
    Path("v1.conllu").write_text(tagged(ERRORS, 401))

    assert cli("export", "--to", "corrected", "-o", "fixed.conllu").status == 0
    assert Path("fixed.conllu").read_text() == tagged(ERRORS - judged[1], 401)

"""A judgement says which one it replaces, and how long it took."""

import shutil
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpusqa.judging import recording
from corpusqa.judging.concepts import Judgement
from corpusqa.judging.stopwatch import Stopwatch
from tests.web.test_review_server import ROWS, conllu


@pytest.fixture
def sample(load):
    return load(conllu(ROWS), "fish.conllu").sample(8)


def send(sample, note, replaces, by="one", **more):
    judgement = Judgement(1, by, "doubtful", note=note, **more)
    return recording.save(sample, judgement, key=note, new_labels=True, replaces=replaces)


def waiting(sample, by="one", final=False):
    return [said.note for said in recording.conflicts(sample, by, final=final).get(1, [])]


def test_whatever_three_pages_do_nothing_unseen_is_replaced_and_nothing_is_lost(sample):
    judges = count()

    @given(st.lists(st.tuples(st.integers(0, 2), st.sampled_from(["judge", "judge", "look"])), max_size=6))
    def check(steps):
        by, seen, holding, aside = f"judge {next(judges)}", ["", "", ""], "", []
        for turn, (page, action) in enumerate(steps):
            note = f"{by} {turn}"
            if action == "look":
                seen[page] = holding
                continue
            is_up_to_date = seen[page] == holding
            assert [send(sample, note, seen[page], by) for _ in range(2)] == [is_up_to_date] * 2
            holding, aside = (note, []) if is_up_to_date else (holding, [*aside, note])
            seen[page] = note
        assert [said.note for said in sample.judgements(by)] == [holding] * bool(holding)
        assert waiting(sample, by) == aside

    check()


def test_an_imported_judgement_can_be_named_and_one_adjudicator_does_not_overrule_another_unseen(sample):
    sample.judge_many([sample.check(1, "one", "right")])
    assert not send(sample, "stale", "") and send(sample, "informed", sample.judgements()[0].key)

    assert send(sample, "first", "", by="chief", final=True) and not send(sample, "second", "", by="deputy", final=True)
    assert [said.note for said in sample.adjudications()] == ["first"]
    assert waiting(sample, "deputy", final=True) == ["second"]


def test_a_conflict_survives_an_older_copy_of_the_audit(sample):
    file = sample.audit.folder / "judgements.sqlite"
    shutil.copy(file, "older")
    with sample.kept_safe(print):
        send(sample, "first", "")
        send(sample, "second", "")
        shutil.copy("older", file)
        sample.audit.judgements.catch_up()

    assert ([said.note for said in sample.judgements()], waiting(sample)) == (["first"], ["second"])


def test_a_case_has_the_seconds_of_all_its_judgements(sample):
    send(sample, "a", "", seconds=4)
    sample.undo("one")
    send(sample, "b", "", seconds=1.5)
    sample.judge(2, "one", "right")

    assert [said.seconds for said in sample.judgements()] == [5.5, None]


def test_the_stopwatch_leaves_out_pauses():
    stopwatch, taken = Stopwatch(iter([0, 5, 1000, 1003, 5000]).__next__), []
    for ticks in (3, 1):
        for _ in range(ticks):
            stopwatch.tick()
        taken.append(stopwatch.take())

    assert taken == [5 + 3, None]


def test_the_terminal_times_keeps_a_note_through_undo_and_overwrites_nothing(sample, monkeypatch, capsys):
    from corpusqa.cli.terminal_review import TerminalReview

    sample.judge(1, "one", "doubtful", note="hard")

    def keys():
        yield from "ur"
        sample.judge(2, "one", "doubtful")  # On the page, meanwhile.
        yield from "rq"

    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("typer.getchar", keys().__next__)
    review = TerminalReview(sample, "one")
    review.stopwatch = Stopwatch(count(step=3).__next__)
    review.run()

    first, second = sample.judgements()
    assert (first.verdict, first.note, first.seconds) == ("right", "hard", 6)
    assert second.verdict == "doubtful" and "judged elsewhere" in capsys.readouterr().out

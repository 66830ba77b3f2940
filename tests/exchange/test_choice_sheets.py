"""A choice between two annotations, in a sheet and in the terminal."""

import csv
from pathlib import Path

import pytest
from openpyxl import load_workbook

from corpusqa.core.errors import CorpusqaError
from tests.judging import pairs


@pytest.fixture
def sample(load):
    new, old, _ = pairs.loaded(load)
    return new.sample(against=old, name="choice")


def rows_in(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def fill(path, verdicts):
    rows = rows_in(path)
    for row, verdict in zip(rows, verdicts, strict=True):
        row["verdict"], _, row["correct"] = verdict.partition(":")
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def test_a_sheet_has_both_values_and_names_neither_corpus(sample):
    sample.export_sheet("cases.csv")
    sample.export_sheet("cases.xlsx")

    assert [(row["first"], row["second"]) for row in rows_in("cases.csv")] == [case.offered for case in sample.cases]
    cells = [str(cell) for sheet in load_workbook("cases.xlsx") for row in sheet.values for cell in row]
    assert not [cell for cell in cells if {"new", "old"} & set(cell.split())]


def test_a_filled_sheet_gives_the_difference_and_comes_out_as_it_went_in(audit, sample):
    verdicts = [pairs.right_answer(case).replace("neither", "neither:ADV") for case in sample.cases]
    sample.export_sheet("cases.csv")
    fill("cases.csv", [verdict.replace("first", "1").replace("second", " Second.") for verdict in verdicts])

    audit.import_judgements("cases.csv", by="one")

    assert sample.score().difference.estimate == pytest.approx((3 - 1) / 12)
    sample.export_sheet("again.csv", by="one")
    assert [f"{row['verdict']}:{row['correct']}".rstrip(":") for row in rows_in("again.csv")] == verdicts
    assert audit.import_judgements("again.csv").merged.unchanged == 5


@pytest.mark.parametrize("verdict", ["right", "wrong", "NOUN", "b"])
def test_a_verdict_that_names_no_choice_is_refused_with_the_answers(audit, sample, verdict):
    sample.export_sheet("cases.csv")
    fill("cases.csv", ["first"] * 4 + [verdict])

    with pytest.raises(CorpusqaError, match=r"(?s)cases.csv:6: .* not a verdict.*first, second, both, neither"):
        audit.import_judgements("cases.csv", by="one")
    assert not sample.judgements()


def test_the_terminal_takes_keys_and_words(cli, sample):
    result = cli("review", "--terminal", "--by", "one", stdin="1\nsecond\nboth\nw?\nneither\nintj\n")

    first, second, third, *_ = (case.offered for case in sample.cases)
    assert f"[1] {first[0]}" in result.out and f"[2] {first[1]}" in result.out
    assert [(said.verdict, said.accepted) for said in sample.judgements()] == [
        ("right", first[:1]),
        ("right", second[1:]),
        ("right", third),
        ("wrong", ()),
        ("wrong", ("INTJ",)),
    ]

"""Writes a sample as a sheet to judge."""

from pathlib import Path
from typing import Any, NamedTuple

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.outputs import SHEET, File
from corpusqa.core.text_cells import is_workbook, separator_for, write_rows
from corpusqa.exchange.handout import Handout
from corpusqa.exchange.sheets.columns import SheetContext, row_of
from corpusqa.exchange.sheets.layouts import layout_of
from corpusqa.exchange.sheets.sentence_rows import SentenceColumns
from corpusqa.judging.concepts import Case, Judgement
from corpusqa.judging.kinds.kind import Kind
from corpusqa.judging.stored import StoredSample
from corpusqa.judging.team.workload import Workload

MOST_ROWS = 20_000
_MOST_LABELS = 500  # A longer drop-down list helps nobody.


def export_sheet(sample: StoredSample, output: File, *, by: str | None, blind: bool | None, force: bool) -> Handout:
    """With `by`, it has that annotator's cases and their own verdicts so far; never those of others."""
    workload, path, siblings = Workload(sample), Path(output), sample.siblings
    blind = workload.settle_blind(blind)
    if path.suffix.lower() not in (".xlsx", ".csv", ".tsv"):
        raise CorpusqaError(f"{path} does not name a kind of sheet.", "End the name in .xlsx, .csv or .tsv.")
    sheet = sample.audit.outputs.claim(path, SHEET, force=force)
    if not by and (team := workload.assignment):
        raise CorpusqaError(f"{sample.name} is shared among {', '.join(team)}.", "Say whose sheet it is with --by.")
    name = workload.team.name(by) if by else ""
    cases = _cases(siblings, name, blind)
    with sheet.writing() as draft:
        write = _write_sentences if sample.kind.by_word else _write_cases
        write(_SheetToWrite(sample, draft, name=path, by=name, blind=blind), cases)
    names = [sibling.name for sibling in siblings]
    return Handout(path, to="sheet", samples=names, rows=len(cases), by=name or None, blind=blind)


class _SheetCase(NamedTuple):
    kind: Kind
    case: Case
    judgement: Judgement | None


class _SheetToWrite(NamedTuple):
    sample: StoredSample
    draft: Path
    name: Path
    by: str
    blind: bool

    def aids(self) -> dict[str, Any]:
        """What only a workbook has room for."""
        workload = Workload(self.sample)
        vocabularies = {
            layer: own for sibling in self.sample.siblings for layer, own in sibling.vocabulary.parts.items()
        }
        return {
            "labels": {layer: own.labels for layer, own in vocabularies.items() if len(own.labels) <= _MOST_LABELS},
            "causes": workload.causes,
            "guidelines": "\n".join(filter(None, [*_guide(self.sample, self.blind), workload.team.guidelines])),
        }


def _write_cases(sheet: _SheetToWrite, cases: list[_SheetCase]) -> None:
    layout = layout_of(sheet.sample.kind, sheet.blind)
    rows = [row_of(kind, case, by=sheet.by, judgement=own, blind=sheet.blind) for kind, case, own in cases]
    if is_workbook(sheet.name):
        from corpusqa.exchange.sheets.workbook import write_workbook

        write_workbook(sheet.draft, rows, layout=layout, **sheet.aids())
    else:
        cells = [[str(cell) if isinstance(cell, SheetContext) else cell for cell in row] for row in rows]
        write_rows(sheet.draft, [layout.headings, *cells], separator_for(sheet.name))


def _write_sentences(sheet: _SheetToWrite, cases: list[_SheetCase]) -> None:
    columns = SentenceColumns(sheet.sample.kind, sheet.blind)
    rows = [row for _, case, own in cases for row in columns.rows(case, sheet.by, own)]
    if is_workbook(sheet.name):
        from corpusqa.exchange.sheets.sentence_workbook import write_sentence_workbook

        write_sentence_workbook(sheet.draft, rows, columns=columns, **sheet.aids())
    else:
        headings = columns.headings
        cells = [[row.get(heading, "") for heading in headings] for row in rows]
        write_rows(sheet.draft, [headings, *cells], separator_for(sheet.name))


def _cases(siblings: list[StoredSample], by: str, blind: bool) -> list[_SheetCase]:
    numbers = set(range(1, siblings[0].size + 1))
    if by:
        numbers = {case.number for sibling in siblings for case in Workload(sibling).cases_for(by)}
    rows = len(numbers) * len(siblings)
    if siblings[0].kind.by_word:
        rows += sum(len(siblings[0].case(number).words) for number in numbers)
    if not 0 < rows <= MOST_ROWS:
        hint = "Share out the cases with `corpusqa assign`."
        raise CorpusqaError(f"A sheet holds from 1 to {MOST_ROWS:,} rows.", hint)
    cases = {}
    for at, sibling in enumerate(siblings):
        own = {judgement.case: judgement for judgement in sibling.judgements(by)} if by else {}
        for case in sibling.asked([sibling.case(number) for number in numbers]):
            if not (blind and case.number in own):  # An earlier verdict would give the corpus's value away.
                cases[case.number, at] = _SheetCase(sibling.kind, case, own.get(case.number))
    if not cases:
        raise CorpusqaError(f"{by} has judged all their cases.", "Give --no-blind to see the verdicts.")
    return [cases[key] for key in sorted(cases)]


def _guide(sample: StoredSample, blind: bool) -> list[str]:
    parts = [sample.question.instruction]
    parts += [sibling.kind.guide(sibling.case(1), blind) for sibling in sample.siblings]
    if sample.of_suspects and not blind:
        parts.append("The column seen elsewhere has the suggested value, and the reason for the doubt.")
    return parts

"""Writes a sample as a sheet to judge."""

from pathlib import Path

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.outputs import SHEET, File
from corpusqa.core.text_cells import separator_for, write_rows
from corpusqa.exchange.handout import Handout
from corpusqa.exchange.sheets.columns import SheetCell, SheetContext, row_of
from corpusqa.exchange.sheets.layouts import layout_of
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
    rows, layout = _rows(siblings, name, blind), layout_of(sample.kind, blind)
    with sheet.writing() as draft:
        if path.suffix.lower() == ".xlsx":
            from corpusqa.exchange.sheets.workbook import write_workbook

            labels = {sibling.layer: sibling.vocabulary.labels for sibling in siblings}
            labels = {layer: own for layer, own in labels.items() if len(own) <= _MOST_LABELS}
            guide = "\n".join(filter(None, [*_guide(sample, blind), workload.team.guidelines]))
            write_workbook(draft, rows, layout=layout, labels=labels, causes=workload.causes, guidelines=guide)
        else:
            cells = [[str(cell) if isinstance(cell, SheetContext) else cell for cell in row] for row in rows]
            write_rows(draft, [layout.headings, *cells], separator_for(path))
    names = [sibling.name for sibling in siblings]
    return Handout(path, to="sheet", samples=names, rows=len(rows), by=name or None, blind=blind)


def _rows(siblings: list[StoredSample], by: str, blind: bool) -> list[list[SheetCell]]:
    numbers = set(range(1, siblings[0].size + 1))
    if by:
        numbers = {case.number for sibling in siblings for case in Workload(sibling).cases_for(by)}
    if not 0 < len(numbers) * len(siblings) <= MOST_ROWS:
        hint = "Share out the cases with `corpusqa assign`."
        raise CorpusqaError(f"A sheet holds from 1 to {MOST_ROWS:,} rows.", hint)
    rows = {}
    for at, sibling in enumerate(siblings):
        own = {judgement.case: judgement for judgement in sibling.judgements(by)} if by else {}
        for case in sibling.asked([sibling.case(number) for number in numbers]):
            if not (blind and case.number in own):  # An earlier verdict would give the corpus's value away.
                rows[case.number, at] = row_of(sibling.kind, case, by=by, judgement=own.get(case.number), blind=blind)
    if not rows:
        raise CorpusqaError(f"{by} has judged all their cases.", "Give --no-blind to see the verdicts.")
    return [rows[key] for key in sorted(rows)]


def _guide(sample: StoredSample, blind: bool) -> list[str]:
    parts = [sample.question.instruction]
    parts += [sibling.kind.guide(sibling.case(1), blind) for sibling in sample.siblings]
    if sample.of_suspects and not blind:
        parts.append("The column seen elsewhere has the suggested value, and the reason for the doubt.")
    return parts

"""Checks sheets and files of judgements against the audit's samples, row by row."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from corpusqa.core.errors import CorpusqaError
from corpusqa.exchange.judgement_file import is_judgement_file, read_entries
from corpusqa.exchange.sheets import entries, reading
from corpusqa.exchange.sheets.columns import context_of
from corpusqa.exchange.sheets.entries import SheetEntry, plain
from corpusqa.exchange.sheets.reading import SheetRow
from corpusqa.exchange.sheets.sentence_entries import SentenceReader, by_judge
from corpusqa.formats.values import excerpt
from corpusqa.judging.concepts import Case, Judgement
from corpusqa.judging.grid import Grid
from corpusqa.judging.kinds.vocabulary import DoubtfulValueError
from corpusqa.judging.recording import verified
from corpusqa.judging.stored import StoredSample
from corpusqa.judging.team.roster import Team
from corpusqa.judging.team.workload import Workload
from corpusqa.stats.figures import plural
from corpusqa.store.audit.database import same_name
from corpusqa.store.workspace import Workspace

_PROBLEMS_SHOWN = 20
_NO_SUCH_CASE = "no sample here has a case with the id"
EMPTY = ("right", "unjudged")
# With so many errors, few other verdicts and so many empty rows between, only the errors of a sheet were marked.
_FEWEST_ERRORS, _EMPTY_ROWS_PER_VERDICT = 3, 3


class Checked(NamedTuple):
    place: str
    sample: StoredSample
    judgement: Judgement
    judge: str  # As the audit shows the name.

    @property
    def slot(self) -> tuple[object, ...]:
        return slot(self.sample, replace(self.judgement, by=self.judge))


def said(judgement: Judgement) -> tuple[object, ...]:
    return judgement.verdict, frozenset(judgement.accepted), judgement.cause, judgement.note


def slot(sample: StoredSample, judgement: Judgement) -> tuple[object, ...]:
    return sample.name, judgement.case, judgement.by, judgement.final


class Importer:
    """It stores nothing."""

    def __init__(
        self,
        audit: Workspace,
        *,
        sample: str | None = None,
        new_labels: bool = False,
        empty: str | None = None,
        revert: bool = False,
    ) -> None:
        self.empty, self.revert = empty, revert
        self.new_labels, self.one_sample = new_labels, bool(sample)
        chosen = StoredSample.named(audit, sample)  # Refuses an audit with no sample.
        self.cases: defaultdict[str, list[tuple[StoredSample, Case]]] = defaultdict(list)
        for stored in chosen.siblings if sample else StoredSample.all_in(audit):
            for case in stored.cases:
                self.cases[case.id].append((stored, case))
        self.checked: list[Checked] = []
        self.problems: list[tuple[str, CorpusqaError]] = []
        self.warnings: list[str] = []
        self.programs: set[str] = set()  # The judges that a file says are programs.
        self.draws: dict[str, str] = {}
        self.blank: list[Case] = []
        self._team, self._new_names = Team(audit), list[str]()
        self._name = cache(self._spelt)
        self._judged = cache(lambda sample, by: {judgement.case for judgement in sample.judgements(by)})
        self._replaced = cache(_replaced)
        self._causes = cache(lambda sample: {plain(cause): cause for cause in Workload(sample).causes})

    def _spelt(self, typed: str) -> str:
        """A judge's name as the audit shows it, or will once the first spelling is stored."""
        name = self._team.name(typed)
        if name in self._team.judges:
            return name
        self._new_names.append(name)
        return next(known for known in self._new_names if same_name(known, name))

    def read(self, path: Path, by: str | None = None, encoding: str | None = None) -> None:
        if reading.is_workbook(path):
            self._read_sheet(path, reading.workbook_rows(path), by)
        elif not is_judgement_file(text := reading.read_text(path, encoding)):
            self._read_sheet(path, reading.text_rows(str(path), text), by)
        elif by:
            raise CorpusqaError(f"{path} names the judge on each line.", "Leave out --by.")
        else:
            found, self.draws = read_entries(str(path), text)
            own = [listed for listed in found if listed.id in self.cases] if self.one_sample else []
            if 0 < len(own) < len(found):
                self.warnings.append(f"{path}: left out {plural(len(found) - len(own), 'judgement')} of other samples.")
            for entry in own or found:
                with self._noting(entry.place):
                    self._add(entry, new_labels=True)  # Its values were checked when they were first stored.

    def finish(self) -> list[Checked]:
        if not self.problems:
            return self.checked
        foreign = not self.checked and all(error.cause.startswith(_NO_SUCH_CASE) for _, error in self.problems)
        shown = self.problems[: 1 if foreign else _PROBLEMS_SHOWN]
        lines = [f"{place}: {error.cause}" for place, error in shown]
        if len(self.problems) > len(shown):
            lines.append(f"… and {len(self.problems) - len(shown):,} more.")
        lines.append(f"Nothing was imported, because of {plural(len(self.problems), 'bad row')}.")
        raise CorpusqaError("\n".join(lines), "\n".join(dict.fromkeys(error.hint for _, error in shown)))

    @contextmanager
    def _noting(self, place: str, word_places: Mapping[int, str] | None = None) -> Iterator[None]:
        try:
            yield
        except DoubtfulValueError as slip:
            self.problems.append((word_places[slip.place[0]] if word_places and slip.place else place, slip))
        except CorpusqaError as error:
            self.problems.append((place, error))

    def _read_sheet(self, path: Path, rows: Sequence[SheetRow], by: str | None) -> None:
        rows = self._one_for_each_case(rows)
        judge = entries.default_judge(str(path), rows, by, self._name)
        # Dated by its last saving, an old sheet cannot undo what its judge has done since.
        made = "" if self.revert else datetime.fromtimestamp(min(path.stat().st_mtime, time.time()), UTC).isoformat()
        seen: dict[tuple[object, ...], Checked] = {}
        blank_before = len(self.blank)
        for row in rows:
            with self._noting(row.place, row.word_places):
                if entry := self._entry(row, judge, made):
                    own = self.checked[-1] = self._dated(self._add(entry, self.new_labels))
                    self._note_new_labels(own)
                    if (first := seen.setdefault(own.slot, own)) is not own:
                        self.checked.pop()
                    if said(first.judgement) != said(own.judgement):
                        raise CorpusqaError(f"{first.place} judges the same case differently.", "Keep one of the rows.")
        self._check_gaps(path, list(seen.values()), self.blank[blank_before:])

    def _one_for_each_case(self, rows: Sequence[SheetRow]) -> list[SheetRow]:
        """A whole sentence has a row for each word."""
        single, sentences = [], defaultdict(list)
        for row in rows:
            found = self.cases.get(plain(row["id"]))
            if found and found[0][0].kind.by_word:
                sentences[plain(row["id"]), plain(row["sample"])].append(row)
            else:
                single.append(row)
        for (id, name), together in sentences.items():
            for own in by_judge(together):
                with self._noting(own[0].place):
                    problems, reader = len(self.problems), SentenceReader(*self._find(id, name), own, self._noting)
                    row = reader.as_one_row(empty_is_right=self.empty == "right")
                    single += [row] if len(self.problems) == problems else []
        return single

    def _dated(self, row: Checked) -> Checked:
        """A row that repeats what its judge has since taken back is as old as that, however new its file is."""
        made = not self.revert and self._replaced(row.sample).get((*row.slot, *said(row.judgement)))
        return row._replace(judgement=replace(row.judgement, made=made)) if made else row

    def _check_gaps(self, path: Path, judged: list[Checked], blank: list[Case]) -> None:
        drawn = sorted((row for row in judged if not row.sample.of_suspects), key=lambda row: row.judgement.case)
        last = {row.sample.name: row.judgement.case for row in drawn}
        gaps = sum(case.number < last.get(case.sample, 0) for case in blank)
        only_errors = sum(row.judgement.verdict != "right" for row in drawn) >= max(_FEWEST_ERRORS, 0.75 * len(drawn))
        if only_errors and gaps >= _EMPTY_ROWS_PER_VERDICT * len(drawn) and not self.empty:
            raise CorpusqaError(
                f"{path} marks {plural(len(drawn), 'case')} among empty rows, and hardly any as right.",
                "That is no fair sample. If every row was read, and the empty ones are right, give --empty right. "
                "If they were not judged, give --empty unjudged.",
            )
        if gaps and self.empty != "right":
            self.warnings.append(
                f"{path}: {plural(gaps, 'case')} before the last one judged had no verdict. An empty row does not "
                "count as right, and the score is fair only if the judged rows were not picked."
            )

    def _entry(self, row: SheetRow, judge: str, made: str) -> SheetEntry | None:
        if any(id in self.cases for id in entries.stray_ids(row)):
            hint = "Look for a missing cell, or a quotation mark that is not closed."
            raise CorpusqaError("a case's id stands outside the column 'id'.", hint)
        if not (row["id"] or row["verdict"] or row["correct"] or row["your value"]):
            return None
        sample, case = self._find(plain(row["id"]), row["sample"])
        verdict = entries.verdict_of(row, sample.kind)
        by, blind = row["judge"] if plain(row["judge"]) else judge, "your value" in row.cells
        if not verdict and self.empty == "right" and case.offered and not (blind or sample.kind.is_choice):
            verdict = "" if by and case.number in self._judged(sample, by) else "right"
        if not verdict:
            self.blank.append(case)
            if row["note"] or row["cause"]:
                self.warnings.append(f"{row.place}: the note or cause was not stored, since the row has no verdict.")
            return None
        self._check_context(row, sample, case)
        entries.check_letters(row)
        if not by:
            raise CorpusqaError("the sheet has several judges, and this row names none.", "Fill in the column 'judge'.")
        value = entries.typed_value(row["correct"] or row["your value"], sample.kind, sample.vocabulary, form=case.form)
        values = sample.vocabulary.typed(case, row.values or value)
        cause = self._causes(sample).get(" ".join(plain(row["cause"]).split()), str(row["cause"]))
        return SheetEntry(
            place=row.place,
            id=case.id,
            sample=sample.name,
            by=by,
            verdict=verdict,
            accepted=values,
            cause=cause,
            note=str(row["note"]),
            made=made,
            blind=blind,
        )

    def _find(self, id: str, name: str) -> tuple[StoredSample, Case]:
        found = self.cases.get(id, [])
        if not id:
            raise CorpusqaError("this row has no id.", "Copy the id from a new export, or remove the row.")
        if not found:
            hint = "Use the audit that the file came from (--audit DIR), and leave the ids as they are."
            if draw := self.draws.get(name):
                hint = f"Draw the sample from the same corpus files first: {draw}"
            raise CorpusqaError(f"{_NO_SUCH_CASE} {excerpt(id)}.", hint)
        found = [pair for pair in found if plain(pair[0].name) == plain(name)] or found
        if len(found) > 1:
            names = " and ".join(sample.name for sample, _ in found)
            raise CorpusqaError(f"the samples {names} both have this case.", "Choose one with --sample NAME.")
        return found[0]

    @cached_property
    def _contexts(self) -> set[str]:
        return {_context(sample, case) for found in self.cases.values() for sample, case in found}

    def _check_context(self, row: SheetRow, sample: StoredSample, case: Case) -> None:
        """Sorting only some columns would put every verdict on another word."""
        shown = "".join(row["context"].split())
        if shown and shown != _context(sample, case) and shown in self._contexts:
            hint = "Some columns were sorted without the others. Undo that, or copy the verdicts to a new sheet."
            raise CorpusqaError(f"the id is that of '{case.form}', but the row shows another case.", hint)

    def _note_new_labels(self, row: Checked) -> None:
        kind, case = row.sample.kind, row.sample.case(row.judgement.case)
        given = [(kind.layer, value) for value in row.judgement.accepted]
        if kind.by_word:
            changes = Grid.of(case.offered).changes(Grid.of(row.judgement.accepted))
            given = [(change.layer, value) for change in changes for value in change.new]
        for layer, value in given:
            if (labels := row.sample.vocabulary.parts[layer].labels) and value not in labels:
                self.warnings.append(f"{row.place}: no word of the corpus has the {layer} {excerpt(value)}.")

    def _add(self, entry: SheetEntry, new_labels: bool) -> Checked:
        sample, case = self._find(entry.id, entry.sample)
        fields = {
            name: value for name, value in vars(entry).items() if name not in ("place", "id", "sample", "program")
        }
        judgement = verified(sample, Judgement(case.number, **fields), new_labels=new_labels)
        if entry.program:
            self.programs.add(judgement.by)
        self.checked.append(Checked(entry.place, sample, judgement, self._name(judgement.by)))
        return self.checked[-1]


def _replaced(sample: StoredSample) -> dict[tuple[object, ...], str]:
    """When each judgement was made that no longer holds."""
    earlier = (Judgement.restore(row) for row in sample.history() if row["verdict"] != "undone")
    found = {(*slot(sample, judgement), *said(judgement)): judgement.made for judgement in earlier}
    for judgement in sample.judgements():
        found.pop((*slot(sample, judgement), *said(judgement)))
    return found


def _context(sample: StoredSample, case: Case) -> str:
    return "".join(str(context_of(sample.kind, case)).split())

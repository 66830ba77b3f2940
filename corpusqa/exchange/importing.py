"""Takes in judgements from sheets and from judgement files: all of them, or none."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from shlex import quote
from typing import Any

from corpusqa.core.errors import as_known
from corpusqa.core.tables import Displayable
from corpusqa.exchange.importer import EMPTY, Checked, Importer, said, slot
from corpusqa.judging.carry import lineage
from corpusqa.judging.concepts import Judgement
from corpusqa.judging.recording import save_all
from corpusqa.judging.stored import StoredSample
from corpusqa.judging.team.roster import Team
from corpusqa.stats.figures import plural
from corpusqa.store.audit.judgements import Merged
from corpusqa.store.workspace import Workspace


@dataclass(frozen=True)
class Imported(Displayable):
    merged: Merged
    blank: int  # Rows that nobody has judged.
    samples: list[str]
    judges: list[str]
    warnings: list[str]
    dry_run: bool

    def to_dict(self) -> dict[str, Any]:
        return self.merged.to_dict() | {key: value for key, value in vars(self).items() if key != "merged"}


def import_judgements(
    audit: Workspace,
    *files: str | os.PathLike[str],
    by: str | None = None,
    sample: str | None = None,
    encoding: str | None = None,
    new_labels: bool = False,
    dry_run: bool = False,
    empty: str | None = None,
    revert: bool = False,
    program: bool = False,
) -> Imported:
    """`by` names the judge of a sheet that does not. `new_labels` admits values that look like slips.

    `empty` says whether rows with no verdict are "right" or "unjudged". With `revert`, a sheet's rows hold even
    where their judge has changed them since. `program` declares that a program gave these verdicts.
    """
    empty = empty and as_known("meaning of --empty", empty, EMPTY)
    importer = Importer(audit, sample=sample, new_labels=new_labels, empty=empty, revert=revert)
    for file in files:
        importer.read(Path(file), by, encoding)
    checked = importer.finish()
    before = _stored(checked)
    programs = {row.judge for row in checked} if program else importer.programs
    declared = _declare(Team(audit), programs, dry_run=dry_run)  # First, so that they never count as a person's.
    merged = save_all([(row.sample, row.judgement) for row in checked], dry_run=dry_run, new_labels=True)
    warnings = importer.warnings + declared + ([] if dry_run else list(_clashes(checked, before)))
    samples = list(dict.fromkeys(row.sample.name for row in checked))
    warnings += _carried_before(audit, samples) if merged.added + merged.changed else []
    judges = sorted({Team(audit).name(name) for name in {row.judgement.by for row in checked}})
    return Imported(
        merged, blank=len(importer.blank), samples=samples, judges=judges, warnings=warnings, dry_run=dry_run
    )


def _declare(team: Team, programs: set[str], *, dry_run: bool) -> list[str]:
    """Warns of those that have judged here as people."""
    warnings = []
    for name in sorted(set(map(team.name, programs)).difference(team.programs)):
        if judged := team.judges.get(name):
            warnings.append(
                f"{name} counts as a program from now on, also in {plural(judged, 'earlier judgement')}. "
                f"To take that back: corpusqa judges --person {quote(name)}"
            )
        if not dry_run:
            team.declare_program(name)
    return warnings


def _carried_before(audit: Workspace, samples: list[str]) -> list[str]:
    return [
        f"{sample.name} was carried over before these came. To bring them there too: "
        f"{lineage.catching_up(sample, late)}"
        for sample in StoredSample.all_in(audit)
        if not lineage.is_superseded(sample)
        for late in lineage.ahead_of(sample)
        if late.name in samples
    ]


def _stored(checked: list[Checked]) -> dict[tuple[object, ...], Judgement]:
    samples = {row.sample for row in checked}
    return {slot(sample, judgement): judgement for sample in samples for judgement in sample.current(programs_too=True)}


def _clashes(checked: list[Checked], before: dict[tuple[object, ...], Judgement]) -> Iterator[str]:
    """Where a file and the audit differed, and which of them holds now."""
    after = _stored(checked)
    for row in checked:
        place, new, old, now = row.place, row.judgement, before.get(row.slot), after.get(row.slot)
        if now is None or said(now) != said(new):
            yield f"{place}: left out, since {new.by} judged or undid case {new.case} later."
        elif old and said(old) != said(new):
            kind, case = row.sample.kind, row.sample.case(old.case)
            values = [kind.written(case, old.accepted)] if kind.by_word else old.accepted
            was = " ".join([old.verdict, *values]).strip()
            yield f"{place}: replaces what {new.by} said of case {new.case} ({was})."

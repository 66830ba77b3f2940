"""What was written out, and what was taken in."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from corpusqa.core.tables import Content, Table, TableColumn
from corpusqa.present.cells import TEXT, WORDS
from corpusqa.stats.figures import count, plural

if TYPE_CHECKING:
    from corpusqa.exchange.corrections import Corrections
    from corpusqa.exchange.edits.settling import Correction
    from corpusqa.exchange.export.export import Export
    from corpusqa.exchange.handout import Handout
    from corpusqa.exchange.importing import Imported
    from corpusqa.present.pages.page import Report


def listing(columns: list[TableColumn], rows: Sequence[Sequence[Any]], title: str = "") -> Table:
    return Table(columns, rows, title=title, shown=20, rest=", which --json lists")


def to_check(warnings: list[str]) -> Table:
    return listing([TEXT()], [(warning,) for warning in warnings], title="Please check:")


def report_contents(report: Report) -> list[Content]:
    scores = "no scores, since nothing of this version is judged"
    if report.samples:
        scores = f"the scores of {', '.join(report.samples)}"
    contents: list[Content] = [f"Wrote {report.path}, with {scores}."]
    if cited := report.citable:
        contents += [f"Wrote {len(cited.tables)} tables to {cited.folder}, and these methods:", "", cited.methods]
    return contents


def export_contents(export: Export) -> list[Content]:
    what = "the original bytes" if export.to == "original" else f"{export.sentences:,} sentences as {export.to}"
    lost = Table([WORDS()], [(loss,) for loss in export.lost], title="That format cannot hold:")
    return [f"Wrote {export.path}: {what}.", lost]


def handout_contents(handout: Handout) -> list[Content]:
    rows = "cases" if handout.to == "sheet" else "judgements"
    whose = f" for {handout.by}" if handout.by else ""
    return [f"Wrote {handout.path}: {handout.rows:,} {rows} of {', '.join(handout.samples)}{whose}."]


def import_contents(result: Imported) -> list[Content]:
    merged = result.merged
    verb = "Would import" if result.dry_run else "Imported"
    whose = f" by {', '.join(result.judges)} into {', '.join(result.samples)}" if result.samples else ""
    counts = {
        "replace an earlier judgement, which stays in the history": merged.changed,
        "already in the audit": merged.unchanged,
        "older than what their judge has done since, and left out (--revert takes them from a sheet)": merged.outdated,
        "not judged yet": result.blank,
    }
    return [
        f"{verb} {plural(merged.added + merged.changed, 'judgement')}{whose}.",
        *(f"  {count(rows)} {what}" for what, rows in counts.items() if rows),
        to_check(result.warnings),
    ]


def correction_contents(result: Corrections) -> list[Content]:
    ready = plural(len(result.ready), "correction")
    if result.to == "corrected":
        lead = f"Wrote {result.path} with {ready}. It was read back, and nothing else differs from its source."
    else:
        written = f"Wrote {result.path}: " if result.path else ""
        lead = f"{written}{ready}, and {len(result.left_out):,} more that need a decision."
    title = "Not applied:" if result.to == "corrected" else "To decide:"
    return [lead, obstacles(result.left_out, title), to_check(result.warnings)]


def obstacles(corrections: Sequence[Correction], title: str) -> Table:
    return listing([TEXT()], [(_obstacle(correction),) for correction in corrections], title)


def _obstacle(correction: Correction) -> str:
    place = correction.place
    said = ", ".join(correction.accepted)
    if difference := correction.difference:
        removed, added = (f"remove {arc}" for arc in difference.removed), (f"add {arc}" for arc in difference.added)
        said = "; ".join([*removed, *added])
    accepted = f" ({said})" if said and len(correction.edits) < 2 else ""  # A conflict names its values itself.
    word = f"'{place.form}' (sentence {place.sentence}, word {place.word})"
    return f"{place.file}:{place.line}: the {correction.layer} of {word}: {correction.obstacle}{accepted}"

"""What a fix changes, and the edits of a corpus."""

from __future__ import annotations

from typing import TYPE_CHECKING

from corpusqa.core.tables import Content, Table
from corpusqa.present.cells import COUNT, LINE, TEXT, WORDS
from corpusqa.present.results.exchange import listing, obstacles, to_check
from corpusqa.stats.figures import plural

if TYPE_CHECKING:
    from corpusqa.exchange.edits.edit import EditBatch
    from corpusqa.exchange.edits.fixed import Fixed
    from corpusqa.exchange.edits.overview import EditOverview

_LATEST = 20


def fix_contents(fixed: Fixed) -> list[Content]:
    rules = Table(
        [WORDS("Rule"), COUNT("Hits"), COUNT("Words changed")],
        [(own.rule.name, own.hits, own.changed) for own in fixed.rules if own.rule.name],
    )
    values = Table(
        [WORDS("Layer"), TEXT("From"), TEXT("To"), COUNT("Words")], fixed.values, shown=10, rest=" kinds of change"
    )
    changes = [(own["layer"], own["change"], own | {"word": own["token"]}) for own in fixed.changes]
    cells = len(fixed.corrections.ready)
    title = "The changes:" if len(changes) == cells else f"The first {len(changes):,} of {cells:,} changes:"
    return [
        *_fix_summary(fixed),
        rules,
        values,
        Table([WORDS(), TEXT(), LINE()], changes, title=title),
        obstacles(fixed.left_out, "Left as it was:"),
        to_check(fixed.corrections.warnings),
    ]


def _fix_summary(fixed: Fixed) -> list[str]:
    hits, words = plural(sum(own.hits for own in fixed.rules), "hit"), plural(fixed.changed, "word")
    if not fixed.path:
        return [f"Found {hits}, and would change {words}. Nothing has been written or stored."]
    lines = [f"Found {hits}, and wrote {fixed.path} with {words} changed. Read back, it differs in nothing else."]
    if numbers := [str(own.edit.number) for own in fixed.rules if own.edit]:
        lines.append(f"The audit keeps this as {'edit' if len(numbers) == 1 else 'edits'} {', '.join(numbers)}.")
    if fixed.others:
        others = plural(fixed.others, "other correction")
        lines.append(f"It has {others} of this corpus, not in that file. `export --to corrected` writes them all.")
    return lines


def overview_contents(overview: EditOverview) -> list[Content]:
    found = overview.corrections
    lines = []
    if overview.made:
        lines.append(f"Stored edit {overview.made.number}.")
    if overview.undone:
        lines.append(f"Undid edit {overview.undone.number}. Files that were written with it are as they were.")
    undecided = f", with {len(found.left_out):,} more still to decide" if found.left_out else ""
    ready = plural(len(found.ready), "correction")
    lines.append(f"The edits and judgements of {found.corpus.name} give {ready}{undecided}.")
    if judged := sum(item.case is not None for item in found.ready):
        lines.append(f"Judgements give {judged:,} of them, which `corpusqa export --to corrections` lists.")
    history = Table(
        [COUNT("Edit"), WORDS("When (UTC)"), WORDS("By"), COUNT("Values"), TEXT("Why")],
        [(own.number, own.made[:16].replace("T", " "), own.by, own.size, _why(own)) for own in overview.history[::-1]],
        shown=_LATEST,
        rest=", which --json lists",
    )
    gone = [(f"the {own.layer} of '{own.place.form}' in sentence {own.place.sentence}",) for own in found.lost]
    lost = listing([TEXT()], gone, title="Their words are gone:")
    return [*lines, history, obstacles(found.left_out, "To decide:"), to_check(found.warnings), lost]


def _why(batch: EditBatch) -> str:
    return ("(undone) " if batch.undone else "") + ": ".join(filter(None, [batch.why or "by hand", batch.note]))

"""The columns of a sheet of cases, and what one case puts in them."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from corpusqa.exchange.sheets.layouts import LAYOUTS, layout_of
from corpusqa.judging.concepts import Case, Judgement
from corpusqa.judging.kinds.kind import Kind

_REACH = 40  # Tokens on each side of the word.
_LONGEST = 2000  # Characters on each side. A cell holds 32,767.
_TELLING_HEADINGS = 9  # So many of ours in one row make it a header.
_OUR_HEADINGS = {heading for layout in LAYOUTS for heading in layout.headings}
_OTHER_NAMES = {
    "case id": "id",
    "judgement": "verdict",
    "judgment": "verdict",
    "correction": "correct",
    "correct value": "correct",
    "should be": "correct",
    "notes": "note",
    "comment": "note",
    "comments": "note",
    "causes": "cause",
    "annotator": "judge",
    "by": "judge",
    "verdicts": "verdict",
}


class SheetContext(NamedTuple):
    before: str
    word: str
    after: str

    def __str__(self) -> str:
        return "".join(self)


SheetCell = str | int | SheetContext


def column_named(heading: str) -> str:
    name = " ".join(re.sub(r"\(.*?\)|[\W_]+", " ", heading).casefold().split())
    return _OTHER_NAMES.get(name, name)


def is_header(cells: Sequence[str]) -> bool:
    """Also if a heading that is needed has been changed, but most of the others are as they were exported."""
    names = set(map(column_named, cells))
    return not lacking_heading(names) or len(names & _OUR_HEADINGS) >= _TELLING_HEADINGS


def lacking_heading(names: Collection[str]) -> str:
    if "id" not in names:
        return "id"
    return "" if "verdict" in names or "your value" in names else "verdict"


def context_of(kind: Kind, case: Case) -> SheetContext:
    """Brackets mark the word where bold type is lost. To name a head, the judge needs each word's number."""
    if kind.is_numbered:
        words = [f"{form}({number})" for number, form in enumerate(case.context.forms, start=1)]
        before, word = "".join(earlier + " " for earlier in words[: case.word - 1]), words[case.word - 1]
        after = "".join(" " + later for later in words[case.word :])
    else:
        before, word, after = case.context.around(case.word - 1, _REACH)
    before = before if len(before) <= _LONGEST else "… " + before[-_LONGEST:]
    return SheetContext(before, f"[[{word[:_LONGEST]}]]", after if len(after) <= _LONGEST else after[:_LONGEST] + "…")


def row_of(kind: Kind, case: Case, *, by: str, judgement: Judgement | None, blind: bool) -> list[SheetCell]:
    own = judgement or Judgement(case.number, by, "")
    plain = own.verdict == "right" and own.accepted == case.offered
    cells: dict[str, SheetCell] = {
        "case": case.number,
        "word": case.form,
        "context": context_of(kind, case),
        "layer": kind.layer,
        "corpus value": kind.glossed(case, case.offered),
        "verdict": own.verdict,
        "correct": "" if plain else kind.written(case, own.accepted),
        "your value": kind.written(case, own.accepted),
        "seen elsewhere": kind.hint(case),
        "cause": own.cause,
        "note": own.note,
        "judge": by,
        "sentence": case.sentence,
        "sample": case.sample,
        "id": case.id,
    }
    if kind.is_choice:
        cells["first"], cells["second"] = (kind.glossed(case, (value,)) for value in case.offered)
        cells["verdict"] = kind.answer(case, own)
        cells["correct"] = kind.written(case, tuple(value for value in own.accepted if value not in case.offered))
    return [cells[name] for name in layout_of(kind, blind).headings]

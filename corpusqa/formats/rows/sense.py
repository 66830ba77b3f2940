"""Checks that the columns that were guessed make sense, and asks about them when they do not."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NoReturn

from corpusqa.core.errors import FormatError
from corpusqa.formats.io.source import Source
from corpusqa.formats.rows.cells import NUMERIC, Cells, are_relations, is_phrase, resemble, share, span_role, tagset
from corpusqa.formats.strangers import refuse_stranger

ENOUGH = 60  # Rows.
_ROWS_SHOWN = 8
_NUMBERED = re.compile(r"\S*?[A-Za-z][-_.:]?\d[-_.:\d]*")


def nonsense(columns: Sequence[Cells], roles: list[str]) -> str:
    """Why the columns cannot have these roles, or ""."""
    columns = [cells[:ENOUGH] for cells in columns]
    at = roles.index("form")
    forms, others = columns[at], [*columns[:at], *columns[at + 1 :]]
    if len(forms) > 1 and _are_ids(forms, others):
        return f"column {at + 1} holds numbers or ids, not words"
    if share(forms, is_phrase) > 0.5:
        return f"column {at + 1} holds phrases, not words"
    varied = (cells for cells in others if len(set(cells)) > 2 * len(set(forms)))
    if _stay_the_same(forms) and any(_could_be_words(cells, forms) for cells in varied):
        return f"column {at + 1} stays the same from row to row, as words do not"
    if "lemma" in roles and _are_tags(columns[roles.index("lemma")], forms):
        return f"column {roles.index('lemma') + 1} holds tags, not lemmas"
    return ""


def _are_ids(forms: Cells, others: Sequence[Cells]) -> bool:
    """A few numbers, or stand-ins such as w1 and w2, may be the words if no other column is."""
    if share(forms, lambda form: NUMERIC.fullmatch(form) or _NUMBERED.fullmatch(form)) <= 0.8:
        return False
    is_numbers = len(forms) > 20 or not any(share(cells, str.isalpha) for cells in others)
    if is_numbers and share(forms, NUMERIC.fullmatch) > 0.8:
        return True
    return any(len(set(cells)) > max(len(cells) / 4, 1) and _could_be_words(cells, forms) for cells in others)


def _could_be_words(cells: Cells, forms: Cells) -> bool:
    if share(cells, lambda cell: cell.isalpha() and not cell.isupper()) <= 0.5:
        return False
    return not (tagset(cells) or are_relations(cells) or resemble(forms, cells))


def _stay_the_same(forms: Cells) -> bool:
    return sum(form == following for form, following in pairwise(forms)) > 0.7 * (len(forms) - 1) > 1


def _are_tags(lemmas: Cells, forms: Cells) -> bool:
    if share(lemmas, str.islower) > 0.5 and len(set(lemmas)) > len(set(forms)) / 2:
        return False  # The usual case, which is quick to see.
    if lemmas == forms:  # Punctuation is its own lemma, and in some tagsets its own tag.
        return False
    return not resemble(forms, lemmas) and len(set(lemmas)) > 1 and bool(tagset(lemmas) or span_role(lemmas))


def ask_for_columns(
    source: Source,
    rows: list[list[str]],
    *,
    line: int,
    doubt: str,
    example: list[str],
    error: type[FormatError] = FormatError,
) -> NoReturn:
    refuse_stranger(source)
    question = error(
        source.name,
        line,
        f"the columns have no names, and {doubt}. The first rows are:\n\n{_as_table(rows)}\n",
        "Name the columns in order, from form, lemma, pos, tag, morph, function, ner, chunk and _ (leave out). "
        f"For example: --columns {','.join(example)}",
    )
    question.suggested, question.rows = {"columns": ",".join(example)}, rows[:_ROWS_SHOWN]
    raise question


def _as_table(rows: list[list[str]]) -> str:
    """Under the columns' numbers."""
    shown = [
        [str(at) for at in range(1, len(rows[0]) + 1)],
        *([cell[:18] for cell in row] for row in rows[:_ROWS_SHOWN]),
    ]
    widths = [max(map(len, cells)) for cells in zip(*shown, strict=False)]
    return "\n".join("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in shown)

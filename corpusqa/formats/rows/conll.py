"""Tells CoNLL-U, CoNLL-U Plus, CoNLL-X and CoNLL-2009 apart, and names their columns."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from operator import eq
from typing import NamedTuple

from corpusqa.core.model import Batch
from corpusqa.formats.io import limits
from corpusqa.formats.io.runs import SourceRun
from corpusqa.formats.io.source import Cut, Source
from corpusqa.formats.numbering import UNREADABLE, head_number
from corpusqa.formats.roles import SKIP, given_roles, roles_from
from corpusqa.formats.rows.cells import BLANK, are_heads, resemble
from corpusqa.formats.rows.conll_rows import ConllRows, cut
from corpusqa.formats.rows.layout import Layout
from corpusqa.formats.rows.sense import ENOUGH, ask_for_columns, nonsense
from corpusqa.formats.rows.spans import Cleaner
from corpusqa.formats.rows.token_rows import TokenRows
from corpusqa.formats.values import unquote

CONLLU = ["id", "form", "lemma", "pos", "tag", "morph", "head", "function", "deps", "misc"]
_2008 = ["id", "form", "lemma", "tag", SKIP, SKIP, SKIP, SKIP, "head", "function", "pred"]
_ROW = re.compile(r"^\d+(?:[-.]\d+)?\t.*", re.M)
_SPACED_ROW = re.compile(r"^\d+(?: +\S+){7,} *$", re.M)
# The line's start is looked for after its #, since a pattern that begins with a fixed character is found much sooner.
_COLUMNS = re.compile(r"#(?<=^#)\s*global\.columns\s*=(.*)", re.M | re.I)


@lru_cache(maxsize=1)
def _lines(head: str) -> list[str]:
    """The first rows, with tabs between their cells."""
    rows = _ROW.findall(head[:40_000]) or _ROW.findall(head)
    return rows or ["\t".join(row.split()) for row in _SPACED_ROW.findall(head[:40_000])]


@lru_cache(maxsize=1)
def _sample(head: str) -> list[list[str]]:
    return [row.split("\t") for row in _lines(head)]


@lru_cache(maxsize=1)
def _widths(head: str) -> Counter[int]:
    return Counter([row.rstrip().count("\t") + 1 for row in _lines(head)])


def recognise(head: str) -> str | None:
    """Which member of the family this is."""
    if _COLUMNS.search(head[:2000]):
        return "conllu-plus"
    rows = _sample(head)
    if not rows or rows[0][0].split("-")[0] not in ("0", "1") or _has_more_lines(head[:40_000], than=2 * len(rows)):
        return None
    words = [row for row in rows if row[0].isdigit() and len(row) >= 8]
    # A first column that stays the same from row to row numbers paragraphs or sentences, not words.
    ids = [row[0] for row in words]
    repeats = sum(map(eq, ids, ids[1:])) - head[:40_000].count("\n\n")
    if len(words) < len(rows) / 3 or repeats > max(len(words) * 0.8, 20):
        return None
    wide = [row for row in words if len(row) >= 12]
    if sum(map(_has_2009_heads, wide)) > len(words) * 0.9 or (len(wide) > len(words) * 0.9 and _is_unparsed_2009(wide)):
        return "conll-2009"
    if list(map(head_number, [row[6].strip() for row in words])).count(UNREADABLE) > len(words) / 2:
        return None
    if any(mark in head for mark in ("# sent_id", "\tPUNCT\t", "\tNOUN\t")):
        return "conllu"
    # Only CoNLL-U has ranges, empty nodes and spacing.
    return "conllu" if "SpaceAfter=" in head or not all(row[0].isdigit() for row in rows) else "conll-x"


def _has_more_lines(text: str, than: int) -> bool:
    """Apart from blank lines, comments and tags."""
    if text.count("\n") < than:
        return False
    return sum(1 for line in text.split("\n") if line.strip() and line.lstrip('" ')[:1] not in "#<") > than


def _has_2009_heads(row: list[str]) -> bool:
    heads = [head_number(cell) for cell in row[6:10]]
    return heads[0] < 0 and UNREADABLE not in heads[2:] and max(heads[2:]) >= 0


def _is_unparsed_2009(rows: list[list[str]]) -> bool:
    """CoNLL-U with further columns is as wide. But its fourth column is no lemma, nor its sixth a tag."""
    columns = list(zip(*rows[:300], strict=False))
    if any(set(map(str.strip, cells)) - BLANK for cells in columns[8:12]) or any("=" in cell for cell in columns[5]):
        return False
    if set(columns[3]) - BLANK:
        return resemble(columns[1], columns[3])
    return len(columns) in (12, 14)


def _roles(source: Source, name: str) -> list[str]:
    if source.options.columns:
        return given_roles(source.options.columns)
    if declared := _COLUMNS.search(source.head):
        return roles_from(declared[1].strip('\t" ').split())
    rows = _sample(source.head)
    if name == "conll-2009":
        return _roles_2009(source, rows)
    if _is_ragged(source, name):
        return CONLLU[:8]
    width = min(_widths(source.head).most_common(1)[0][0], limits.COLUMNS) if rows else 10
    if name == "conllu" or width > 10:
        return CONLLU + [f"column{at}" for at in range(11, width + 1)]
    return [*CONLLU[:8], "phead", "pdeprel"][: max(width, 8)]


def _roles_2009(source: Source, rows: list[list[str]]) -> list[str]:
    """Each layer has a gold column and a predicted one. Read one set, never a mixture."""
    has_gold = any(len(row) > 8 and (row[4], row[8]) != ("_", "_") for row in rows)
    predicted = source.options.predicted or not has_gold
    source.note("Read the predicted columns." if predicted else "Read the gold columns; --predicted reads the others.")
    roles = ["id", "form"]
    for role in ("lemma", "tag", "morph", "head", "function"):
        roles += [SKIP, role] if predicted else [role, SKIP]
    if not rows or len(rows[0]) >= 14:
        roles += [SKIP, "pred"]
    return roles


class ConllReader(NamedTuple):
    """All that is settled by the look of a file. Short files that agree in it are read together."""

    roles: list[str]
    quoted: bool
    ragged: bool
    spaced: bool

    @property
    def joins_files(self) -> bool:
        return self.roles[0] == "id"

    def __call__(self, run: SourceRun) -> Iterator[Batch]:
        return self.rows(run).batches()

    def rows(self, run: SourceRun) -> ConllRows | TokenRows:
        first, *others = run.sources
        layout = Layout(first, self.roles, Cleaner('"', unquote) if self.quoted else None)
        for source in others:
            source.layout = first.layout
        if not self.joins_files:
            return TokenRows(first, layout, commented=True)
        return ConllRows(run, layout, ragged=self.ragged, spaced=self.spaced)


def reader(source: Source, name: str) -> ConllReader:
    roles = _roles(source, name)
    if "form" not in roles:
        raise source.error(1, "none of the columns is named as the form.", "Name them in order with --columns.")
    if name != "conllu-plus" and not source.options.columns:
        _check_sense(source, name, roles)
    spaced = not _ROW.search(source.head) and bool(_SPACED_ROW.search(source.head))
    return ConllReader(roles, quoted='\t""""\t' in source.head, ragged=_is_ragged(source, name), spaced=spaced)


def _check_sense(source: Source, name: str, roles: list[str]) -> None:
    """Nothing but the look of the rows says that the columns are in CoNLL's order, unless there are comments."""
    if "# sent_id" in source.head[:2000] or source.options.format not in (None, "auto"):
        return
    rows = [row for row in _sample(source.head)[:ENOUGH] if len(row) >= 8 and row[0].isdigit()]
    if len(rows) < 2:
        return
    columns = list(zip(*rows, strict=False))
    doubt = nonsense(columns[:6], roles)
    if name == "conll-x" and len(columns) > 10 and not set(columns[6]) - BLANK and are_heads(columns[0], columns[8]):
        doubt, roles = "the heads are in column 9, as in CoNLL-2008", _2008
    if doubt:
        line = source.head.count("\n", 0, max(source.head.find("\t".join(rows[0])), 0)) + 1
        ask_for_columns(source, rows, line=line, doubt=doubt, example=roles)


def _is_ragged(source: Source, name: str) -> bool:
    """Semantic roles take a column for each predicate, so their number varies from sentence to sentence."""
    varying = sum(rows > 2 for width, rows in _widths(source.head).items() if width > 10) > 1
    if source.options.columns:
        return name == "conll-2009" or min(_widths(source.head), default=0) > source.options.columns.count(",") >= 10
    return name == "conll-2009" or (varying and not _COLUMNS.search(source.head))


def cutter(source: Source, name: str) -> Cut:
    rows = reader(source, name).rows(SourceRun([source]))
    return rows.cut if isinstance(rows, TokenRows) else cut

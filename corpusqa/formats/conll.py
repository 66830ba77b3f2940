"""The CoNLL family: CoNLL-U, CoNLL-U Plus, CoNLL-X and CoNLL-2009."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from corpusqa.formats import limits
from corpusqa.formats.comments import describe_sentences
from corpusqa.formats.layout import Layout
from corpusqa.formats.numbering import (
    RANGE,
    UNREADABLE,
    drop_sentences,
    head_number,
    heads_by_position,
    positions_in,
)
from corpusqa.formats.prefetch import ahead
from corpusqa.formats.roles import SKIP, given_roles, roles_from
from corpusqa.formats.rows import NEWLINE, Rows, fit
from corpusqa.formats.source import Cut, Source
from corpusqa.formats.spans import Cleaner
from corpusqa.formats.values import attributes, excerpt, unquote
from corpusqa.model import Batch, Column, Ints, Mask, Table, starts_of

CONLLU = ["id", "form", "lemma", "pos", "tag", "morph", "head", "function", "deps", "misc"]
_ROW = re.compile(r"^\d+(?:[-.]\d+)?\t.*", re.M)
_SPACED_ROW = re.compile(r"^\d+(?: +\S+){7,} *$", re.M)
_COLUMNS = re.compile(r"^#\s*global\.columns\s*=(.*)", re.M | re.I)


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
    lines = [line for line in head[:40_000].split("\n") if line.strip() and line.lstrip('" ')[:1] not in "#<"]
    if not rows or len(rows) < len(lines) / 2 or rows[0][0].split("-")[0] not in ("0", "1"):
        return None
    words = [row for row in rows if row[0].isdigit() and len(row) >= 8]
    # A first column that stays the same from row to row numbers paragraphs or sentences, not words.
    repeats = sum(a[0] == b[0] for a, b in pairwise(words)) - head[:40_000].count("\n\n")
    if len(words) < len(rows) / 3 or repeats > max(len(words) * 0.8, 20):
        return None
    if sum([_is_2009(row) for row in words if len(row) >= 12]) > len(words) * 0.9:
        return "conll-2009"
    if sum([head_number(row[6].strip()) != UNREADABLE for row in words]) < len(words) / 2:
        return None
    return "conllu" if "# sent_id" in head or "\tPUNCT\t" in head or "\tNOUN\t" in head else "conll-x"


def _is_2009(row: list[str]) -> bool:
    heads = [head_number(cell) for cell in row[6:10]]
    unparsed = max(heads) < 0 and len(row) in (12, 14)
    return heads[0] < 0 and UNREADABLE not in heads[2:] and (max(heads[2:]) >= 0 or unparsed)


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
    return roles + [SKIP, "pred"] * (not rows or len(rows[0]) >= 14)


def read(source: Source, name: str) -> Iterator[Batch]:
    roles = _roles(source, name)
    if roles[0] != "id" or "form" not in roles:
        hint = "Name the columns with --columns id,form,… or read the file with --format vertical."
        raise source.error(1, "CoNLL columns must begin with the id, and include the form.", hint)
    quoted = Cleaner('"', unquote) if '\t""""\t' in source.head else None
    reader = _Reader(source, Layout(source, roles, quoted), _is_ragged(source, name))
    # Three stages, each a block ahead of the next.
    blocks = ahead(map(Rows, source.blocks(_cut)), source.is_long)
    return map(reader.batch, ahead(filter(None, map(reader.scan, blocks)), source.is_long))


def _is_ragged(source: Source, name: str) -> bool:
    """Semantic roles take a column for each predicate, so their number varies from sentence to sentence."""
    varying = sum(n > 2 for width, n in _widths(source.head).items() if width > 10) > 1
    return name == "conll-2009" or (varying and not _COLUMNS.search(source.head) and not source.options.columns)


def cutter(source: Source, name: str) -> Cut:
    return _cut


def _cut(data: bytes) -> int:
    """Before the last word 1, and whatever stands between it and the sentence before."""
    end = data.rfind(b"\n1\t") + 1
    if not end:
        return data.rfind(b"\n\n") + 1
    for _ in range(10_000):
        start = data.rfind(b"\n", 0, max(end - 1, 0)) + 1
        first = data[start:end].partition(b"\t")[0]
        if not end or (first.isdigit() and first != b"0"):
            break
        end = start
    return end


class _Scanned(NamedTuple):
    """The words of a block."""

    rows: Rows
    words: Table
    ids: Ints
    lengths: Ints
    comments: tuple[Ints, Ints]  # For each sentence, the rows that its comments lie between.


class _Reader:
    def __init__(self, source: Source, layout: Layout, ragged: bool) -> None:
        self.source, self.layout, self.ragged = source, layout, ragged
        self.spaced = not _ROW.search(source.head) and bool(_SPACED_ROW.search(source.head))

    def scan(self, rows: Rows) -> _Scanned | None:
        rows = rows.repaired(~rows.begin_with(b"#\n") & (self._misfit(rows) | ~_numbered(rows)), self._repair)
        at = np.flatnonzero(~rows.begin_with(b"#\n"))
        ids = self.layout.numbers(rows, at, "id")
        misfit = self._misfit(rows)[at]
        ranges = at[(ids == RANGE) & ~misfit]
        is_word = (ids >= UNREADABLE) | misfit
        at, ids, misfit = at[is_word], ids[is_word], misfit[is_word]
        if not len(at):
            return None
        opens = _sentence_opens(rows, at, ids)
        heads = np.full(len(at), -1)
        if "head" in self.layout.roles:
            heads[~misfit] = self.layout.numbers(rows, at[~misfit], "head")
        # A sentence's comments begin after the last word before it, read or not.
        after = np.concatenate([[0], at[:-1] + 1])
        bad = misfit | (ids == UNREADABLE) | (heads == UNREADABLE)
        if bad.any():
            keep = drop_sentences(opens, bad, lambda word: self._reject(rows, int(at[word]), int(ids[word])))
            at, ids, heads, opens, after = at[keep], ids[keep], heads[keep], opens[keep], after[keep]
            if not len(at):
                return None
        firsts = np.flatnonzero(opens)
        lengths = np.diff(firsts, append=len(at))
        words = self.layout.words(rows, at)
        if heads.max() >= 0:
            words["head"] = heads_by_position(ids, heads, lengths)
        if isinstance(misc := words.get("misc"), Column):
            words["joined"] = misc.where(_no_space).astype(np.int8)
        self._add_tokens(words, rows, ranges, at, after, lengths)
        return _Scanned(rows, words, ids, lengths, (after[firsts], at[firsts]))

    def batch(self, scanned: _Scanned) -> Batch:
        rows, words, ids, lengths, comments = scanned
        sentences = describe_sentences(self.source, rows, *comments)
        self._check_ids(ids, lengths, np.asarray(words["line"]), sentences)
        return Batch(words, {"length": lengths, **sentences})

    def _misfit(self, rows: Rows) -> Mask:
        misfit: Mask = rows.widths < self.layout.width if self.ragged else rows.widths != self.layout.width
        return misfit

    def _repair(self, line: str) -> str:
        bare = line.strip()
        if bare.startswith(("#", '"#')):
            return unquote(bare)
        if re.fullmatch(r"</?\w[^\t]*>|<s [^\t]*", bare):  # Some treebanks have <s id=…> in place of comments.
            id = attributes(bare).get("id") if bare.startswith("<s") else None
            return f"# sent_id = {id}" if id else ""
        if not bare:
            return "#"  # Blank, but no sentence end by itself: it may be part of a broken row.
        return fit("\t".join(line.split()) if self.spaced else line, self.layout.width)

    def _reject(self, rows: Rows, row: int, id: int) -> None:
        cells, width = rows.text(row).split("\t"), self.layout.width
        hint = "Mend the row."
        if self._misfit(rows)[row]:
            cause = f"this row has {len(cells)} column{'s' * (len(cells) > 1)} where {width} are needed."
            hint = "Columns are separated by tabs, and a word cannot hold a tab or a line break. " + hint
        elif id == UNREADABLE:
            cause = f"the id {excerpt(cells[0])} is not a number."
        else:
            cause = f"the head {excerpt(cells[self.layout.roles.index('head')])} is not a number."
        self.source.reject(rows.line + row, cause, hint)

    def _add_tokens(self, words: Table, rows: Rows, ranges: Ints, at: Ints, after: Ints, lengths: Ints) -> None:
        """Note each multiword token on its first word."""
        first = np.minimum(np.searchsorted(at, ranges), len(at) - 1)
        kept = (after[first] <= ranges) & (ranges < at[first])
        ranges, first = ranges[kept], first[kept]
        if not len(ranges):
            return
        starts = starts_of(lengths)
        room = starts[np.searchsorted(starts, first, side="right")] - first
        spans = np.clip(rows.cells(ranges, 0).numbers(_range_length), 1, room)
        forms = self.layout.cells(rows, ranges, "form")
        token_length, token_form = np.zeros(len(at), np.int32), np.zeros(len(at), np.int32)
        token_length[first], token_form[first] = spans, forms.codes + 1
        words |= {"token_length": token_length, "token_form": Column(["", *forms.values], token_form)}
        if "misc" in self.layout.roles:
            joined = np.array(words.get("joined", np.zeros(len(at), np.int8)))
            joined[first + spans - 1] |= self.layout.cells(rows, ranges, "misc").where(_no_space)
            words["joined"] = joined

    def _check_ids(self, ids: Ints, lengths: Ints, lines: Ints, sentences: Table) -> None:
        if np.array_equal(ids, positions := positions_in(lengths)):
            return
        previous = np.where(positions == 1, np.minimum(ids - 1, 0), np.roll(ids, 1))
        starts = starts_of(lengths)
        for word in np.flatnonzero(ids != previous + 1).tolist():
            sentence = str(sentences["id"][int(np.searchsorted(starts, word, side="right")) - 1])
            if ids[word] == previous[word]:
                kind, message = "repeated word id", f"two words have the id {ids[word]}"
            else:
                kind, message = "word id out of order", f"word {positions[word]} has the id {ids[word]}"
            self.source.fault(kind, int(lines[word]), message, sentence)


def _numbered(rows: Rows) -> Mask:
    return rows.begin_with(b"0123456789")


def _no_space(misc: str) -> bool:
    return "SpaceAfter=No" in misc


def _range_length(text: str) -> int:
    first, last = text.strip(' "').split("-")
    return int(last) - int(first) + 1


def _sentence_opens(rows: Rows, at: Ints, ids: Ints) -> Mask:
    """A blank line opens a sentence unless the numbering runs on; word 1 opens one without it."""
    blanks = (rows.initials == NEWLINE).cumsum()[at]
    gap, apart, previous, own = blanks[1:] > blanks[:-1], at[1:] - at[:-1] > 1, ids[:-1], ids[1:]
    restart = (own == 1) & (previous != 0) & (apart | (previous != 1))
    return np.append(True, (gap & (own != previous + 1)) | restart)

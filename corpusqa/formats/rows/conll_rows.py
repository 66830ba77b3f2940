"""The reader under the CoNLL family: finds words, sentences and contractions in rows."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from corpusqa.core.model import Batch, Column, Ints, Mask, Table, run_of, starts_of
from corpusqa.formats.io.runs import SourceRun
from corpusqa.formats.numbering import RANGE, UNREADABLE, drop_sentences, heads_by_position, positions_in
from corpusqa.formats.rows.comments import describe_sentences
from corpusqa.formats.rows.layout import Layout
from corpusqa.formats.rows.offsets import NEWLINE, Rows, fit
from corpusqa.formats.values import attributes, excerpt, unquote
from corpusqa.stats.figures import plural


def cut(data: bytes) -> int:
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


class ConllRows:
    def __init__(self, run: SourceRun, layout: Layout, ragged: bool, spaced: bool) -> None:
        self.run, self.layout, self.ragged, self.spaced = run, layout, ragged, spaced

    def batches(self) -> Iterator[Batch]:
        """Three stages, each a block ahead of the next."""
        read_ahead = self.run.sources[0].read_ahead
        blocks = read_ahead(map(Rows, self.run.blocks(cut)))
        scanned = read_ahead(filter(None, map(self._scan, blocks)))
        return map(self._batch, scanned)

    def _scan(self, rows: Rows) -> _Scanned | None:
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
        # For each word, the row after the word before it, even if that one is dropped. Comments and ranges start there.
        after = np.concatenate([[0], at[:-1] + 1])
        files, starts = self.run.files_in(at + rows.line)
        opens[starts] = True  # Nothing runs on from one file into the next.
        after[starts] = np.maximum(self.run.first_lines(files) - rows.line, 0)
        bad = misfit | (ids == UNREADABLE) | (heads == UNREADABLE)
        if bad.any():
            keep = drop_sentences(opens, bad, lambda word: self._reject(rows, int(at[word]), int(ids[word])))
            at, ids, heads, opens, after = at[keep], ids[keep], heads[keep], opens[keep], after[keep]
            if not len(at):
                return None
            _, starts = self.run.files_in(at + rows.line)
        firsts = np.flatnonzero(opens)
        lengths = np.diff(firsts, append=len(at))
        words = self.layout.words(rows, at, seams=starts[1:])
        if heads.max() >= 0:
            words["head"] = heads_by_position(ids, heads, lengths)
        if isinstance(misc := words.get("misc"), Column):
            words["joined"] = misc.where(_no_space).astype(np.int8)
        # A range belongs to the next word, unless its own sentence was dropped.
        owners = np.minimum(np.searchsorted(at, ranges), len(at) - 1)
        kept = (after[owners] <= ranges) & (ranges < at[owners])
        scanned = _Scanned(rows, words, ids=ids, lengths=lengths, comments=(after[firsts], at[firsts]))
        if kept.any():
            self._add_tokens(scanned, ranges[kept], owners[kept])
        return scanned

    def _batch(self, scanned: _Scanned) -> Batch:
        after, firsts = scanned.comments
        files, starts = self.run.files_in(firsts + scanned.rows.line)
        documents = {
            start: self.run.sources[file].documents for file, start in zip(files.tolist(), starts.tolist(), strict=True)
        }
        sentences = describe_sentences(documents, scanned.rows, after=after, firsts=firsts)
        self._check_ids(scanned, sentences)
        return Batch(scanned.words, {"length": scanned.lengths, **sentences})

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
            cause = f"this row has {plural(len(cells), 'column')} where {width} are needed."
            hint = "Columns are separated by tabs, and a word cannot hold a tab or a line break. " + hint
        elif id == UNREADABLE:
            cause = f"the id {excerpt(cells[0])} is not a number."
        else:
            cause = f"the head {excerpt(cells[self.layout.roles.index('head')])} is not a number."
        self.run.reject(rows.line + row, cause, hint)

    def _add_tokens(self, scanned: _Scanned, ranges: Ints, first: Ints) -> None:
        """Note each multiword token, given its row, on its `first` word."""
        rows, words, size = scanned.rows, scanned.words, len(scanned.ids)
        starts = starts_of(scanned.lengths)
        room = starts[np.searchsorted(starts, first, side="right")] - first
        spans = np.clip(rows.cells(ranges, 0).numbers(_range_length), 1, room)
        forms = self.layout.cells(rows, ranges, "form")
        token_length, token_form = np.zeros(size, np.int32), np.zeros(size, np.int32)
        token_length[first], token_form[first] = spans, forms.codes + 1
        words |= {"token_length": token_length, "token_form": Column(["", *forms.values], token_form)}
        if "misc" in self.layout.roles:
            joined = np.array(words.get("joined", np.zeros(size, np.int8)))
            joined[first + spans - 1] |= self.layout.cells(rows, ranges, "misc").where(_no_space)
            words["joined"] = joined

    def _check_ids(self, scanned: _Scanned, sentences: Table) -> None:
        ids, lengths, lines = scanned.ids, scanned.lengths, np.asarray(scanned.words["line"])
        if np.array_equal(ids, positions := positions_in(lengths)):
            return
        previous = np.where(positions == 1, np.minimum(ids - 1, 0), np.roll(ids, 1))
        starts = starts_of(lengths)
        for word in np.flatnonzero(ids != previous + 1).tolist():
            sentence = str(sentences["id"][run_of(starts, word)])
            if ids[word] == previous[word]:
                kind, message = "repeated word id", f"two words have the id {ids[word]}"
            else:
                kind, message = "word id out of order", f"word {positions[word]} has the id {ids[word]}"
            self.run.fault(kind, int(lines[word]), message, sentence=sentence)


def _numbered(rows: Rows) -> Mask:
    return rows.begin_with(b"0123456789")


def _no_space(misc: str) -> bool:
    return "SpaceAfter=No" in misc and "SpaceAfter=No" in map(str.strip, misc.split("|"))


def _range_length(text: str) -> int:
    first, last = text.strip(' "').split("-")
    return int(last) - int(first) + 1


def _sentence_opens(rows: Rows, at: Ints, ids: Ints) -> Mask:
    """A blank line opens a sentence unless the numbering runs on; word 1 opens one without it."""
    blanks = (rows.initials == NEWLINE).cumsum()[at]
    gap = blanks[1:] > blanks[:-1]
    apart = at[1:] - at[:-1] > 1
    previous, own = ids[:-1], ids[1:]
    restart = (own == 1) & (previous != 0) & (apart | (previous != 1))
    return np.append(True, (gap & (own != previous + 1)) | restart)

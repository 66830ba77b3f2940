"""The reader under vertical text and token tables: finds words, sentences and documents in rows."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from corpusqa.core.model import MARKUP, NO_HEAD, Batch, Column, Ints, Mask, Table
from corpusqa.formats.documents import is_region
from corpusqa.formats.io import limits
from corpusqa.formats.io.source import Block, Source
from corpusqa.formats.markup import (
    SENTENCE_ELEMENTS,
    SENTENCE_TAG,
    UNMARKED,
    UNMARKED_LENGTH,
    Tag,
    is_final,
    markup_column,
    parse_tag,
)
from corpusqa.formats.numbering import UNREADABLE, drop_sentences, heads_by_position, positions_in
from corpusqa.formats.rows.comments import describe_sentences
from corpusqa.formats.rows.first_rows import DOCUMENT_START, HashLines, spaces_to_tabs
from corpusqa.formats.rows.layout import Layout
from corpusqa.formats.rows.offsets import NEWLINE, Rows, fit
from corpusqa.formats.values import excerpt, unquote
from corpusqa.stats.figures import plural

_HELD_WORDS = 2_000  # Where heads show the sentences, so many words wait for the next block, in which theirs may lie.
IGNORED = "<!>"  # Stands in for a line that is not data, so that line numbers hold.
_OTHER, _OPEN, _CLOSE, _GLUE, _SPAN, _PARAGRAPH, _REGION, _DOCUMENT, _BROKEN = range(9)


def _kind(tag: Tag | None) -> int:
    if tag is None:
        return _BROKEN
    if tag.name in SENTENCE_ELEMENTS:
        return _CLOSE if tag.closes else _OPEN
    if tag.ends_sentence:
        return _DOCUMENT
    if tag.name in ("p", "paragraph", "head"):
        return _PARAGRAPH
    if not tag.name:
        return _OTHER
    return _REGION if is_region(tag.name) else _SPAN


@dataclass
class _Markup:
    """The tag lines of a block."""

    rows: Ints
    kinds: Ints
    tags: Column[Tag | None]
    texts: Column[str]

    def of(self, *kinds: int) -> Ints:
        return self.rows[self.are(*kinds)]

    def are(self, *kinds: int) -> Mask:
        return np.isin(self.kinds, kinds, kind="table")

    def structure(self, words: Ints) -> Table:
        """The tags around the words at these rows, but for those of sentences."""
        kept = self.are(_SPAN, _PARAGRAPH, _REGION, _DOCUMENT) & (self.rows < words[-1])
        if not kept.any():
            return {}
        places = np.searchsorted(words, self.rows[kept])
        return {MARKUP: markup_column(places, self.texts.take(kept).tolist(), len(words))}


class _Lines(NamedTuple):
    """The lines of a block, told apart into tags and words."""

    rows: Rows
    markup: _Markup
    at: Ints  # The rows of the words.
    bad: Mask  # Which words cannot be read.
    ids: Ints


class _Divided(NamedTuple):
    """The whole sentences of a block."""

    rows: Rows
    at: Ints  # The rows of the words.
    ids: Ints
    heads: Ints
    glue: Ints  # The rows of the tags that join two words.
    sentences: Table
    markup: _Markup


class HeadRule(Protocol):
    """Reads heads that are not counted from 1 in each sentence."""

    def settle(self, rows: Rows, at: Ints, opens: Mask, *, ids: Ints, marked: bool) -> tuple[Mask, Ints]: ...

    def advance(self, count: int) -> None: ...


class TokenRows:
    def __init__(
        self,
        source: Source,
        layout: Layout,
        spaced: bool = False,
        *,
        stray_gaps: bool = False,
        as_tabs: Callable[[Block], Block] = lambda block: block,
        commented: bool = False,
        head_rule: HeadRule | None = None,
    ) -> None:
        """In a `commented` file, as in CoNLL-U, blank lines end sentences, and comments name them and the documents."""
        self.commented, self.head_rule = commented and layout.width > 1, head_rule
        # Each word has a tag there, if only O. So a row without one, such as a title, is no word.
        self._span_columns = [at for at, role in enumerate(layout.roles) if commented and role in ("ner", "chunk")]
        self._hash_lines = HashLines(source.head, layout.roles, spaced)
        self.source, self.layout, self.spaced, self.as_tabs = source, layout, spaced, as_tabs
        self.rest = Block(b"", 1)
        head = source.head
        self.marked = bool(SENTENCE_TAG.search(head)) or "sentence_id" in layout.roles
        gaps = len(re.findall(r"\S\n(?:[ \t]*|,+|;+)\n+(?=\S)(?![,;]+$)", head, re.M))
        self.by_punctuation = not self.marked and ("\tSENT" in head or gaps <= head.count("\n") // 100)
        if commented:
            self.by_punctuation = not self.marked and not gaps and head.count("\n") > UNMARKED_LENGTH
        self.gaps_divide = not self.marked and not (stray_gaps and self.by_punctuation)

    def batches(self) -> Iterator[Batch]:
        """Three stages, each a block ahead of the next."""
        for divided in self.source.read_ahead(self._divided()):
            yield Batch(self._words(divided) | divided.markup.structure(divided.at), divided.sentences)

    def _divided(self) -> Iterator[_Divided]:
        for block in self.source.read_ahead(map(self.as_tabs, self.source.blocks())):
            if self.rest.data:
                block = Block(self.rest.data + block.data, self.rest.line, block.last)
            yield from self._divide(block)
            if len(self.rest.data) > limits.SENTENCE_BYTES:
                raise self.source.too_long(self.rest.line)
        if self.rest.data:
            yield from self._divide(self.rest._replace(last=True))

    def cut(self, data: bytes) -> int:
        """After the last word of the last sentence that is surely whole, and not glued to the next."""
        lines = data[: data.rfind(b"\n") + 1]
        scanned = self._scan(self.as_tabs(Block(lines, 2)))  # Not line 1, where a header would be sought.
        glued = np.searchsorted(scanned.at, scanned.markup.of(_GLUE))
        firsts = np.setdiff1d(np.flatnonzero(self._opens(scanned)), glued)
        # A sentence that ended only because it grew too long may have begun before these lines.
        if len(firsts) < 2 or (self.by_punctuation and firsts[-1] - firsts[-2] >= UNMARKED_LENGTH):
            return 0
        return int(Rows(Block(lines, 2)).ends[scanned.at[firsts[-1] - 1]]) + 1

    def _scan(self, block: Block) -> _Lines:
        rows = Rows(block)
        if self.spaced:
            rows = rows.spaces_as_tabs(~rows.begin_with(b' \t#<"'))
        odd = (rows.widths != self.layout.width) | rows.begin_with(b" \t#<")
        if (quoted := rows.initials == ord('"')).any():  # A spreadsheet may quote a comment, a tag or -DOCSTART-.
            odd |= quoted & rows.begin_with(b"#<-", skip=1)
        dashed = np.flatnonzero(rows.initials == ord("-"))
        odd[dashed] |= rows.have_prefix(dashed, DOCUMENT_START.encode())
        if self.spaced:  # A row whose word is < has no tab yet to tell it from a tag.
            odd |= quoted | rows.have_empty_cell()
        else:
            odd &= ~_tag_lines(rows)
        rows = rows.repaired(odd & (rows.initials != NEWLINE), self._repair)
        markup = self._markup(rows)
        is_word = rows.initials != NEWLINE
        if self.commented:
            is_word &= (rows.initials != ord("#")) | (rows.widths > 1)
        is_word[markup.rows[markup.kinds != _BROKEN]] = False
        at = np.flatnonzero(is_word)
        bad = rows.widths[at] < self.layout.width
        bad[~bad] = rows.is_empty(at[~bad], self.layout.roles.index("form"))
        for column in self._span_columns:
            bad[~bad] = rows.is_empty(at[~bad], column)
        ids = self._numbers(rows, at, bad, role="id")
        real = ids >= UNREADABLE  # Not ranges or empty nodes.
        return _Lines(rows, markup, at=at[real], bad=bad[real], ids=ids[real])

    def _divide(self, block: Block) -> Iterator[_Divided]:
        lines = self._scan(block)
        rows, markup, at, bad, ids = lines
        opens = self._opens(lines)
        heads = self._numbers(rows, at, bad, role="head")
        if self.head_rule and not (bad | (heads == UNREADABLE)).all():
            opens, heads = self._by_head_rule(self.head_rule, lines, opens, heads)
        end = following = len(rows)
        if not block.last:  # The last sentence may go on in the next block.
            settled = max(len(at) - _HELD_WORDS, 1) if self.head_rule else len(at)
            kept = int(np.flatnonzero(opens[:settled])[-1]) if len(at) else 0
            end, following = (int(at[kept - 1]) + 1, int(at[kept])) if kept else (0, 0)
            at, bad, ids, heads, opens = at[:kept], bad[:kept], ids[:kept], heads[:kept], opens[:kept]
        if self.head_rule:
            self.head_rule.advance(int((~bad).sum()))
        self.rest = Block(rows.data[rows.starts[end] :] if end < len(rows) else b"", rows.line + end)
        bad |= heads == UNREADABLE
        if bad.any():
            keep = drop_sentences(opens, bad, lambda word: self._reject(rows, int(at[word])))
            at, ids, heads, opens = at[keep], ids[keep], heads[keep], opens[keep]
        firsts = np.flatnonzero(opens)
        sentences = self._sentences(lines, at[firsts], end)
        if len(at):
            glue = markup.of(_GLUE)
            sentences["length"] = np.diff(firsts, append=len(at))
            yield _Divided(
                rows, at, ids=ids, heads=heads, glue=glue[glue < following], sentences=sentences, markup=markup
            )

    def _by_head_rule(self, rule: HeadRule, lines: _Lines, opens: Mask, heads: Ints) -> tuple[Mask, Ints]:
        good = np.flatnonzero(~lines.bad)
        ids, own_opens = lines.ids[good], np.diff(np.cumsum(opens)[good], prepend=0) > 0
        marked = self.marked or len(_restarts(ids)) > 0 or (not self.by_punctuation and ids.min() < 0)
        own_opens, own_heads = rule.settle(lines.rows, lines.at[good], own_opens, ids=ids, marked=marked)
        opens, settled = opens.copy(), heads.copy()
        opens[good], settled[good] = own_opens, own_heads
        return opens, np.where(heads == UNREADABLE, heads, settled)

    def _repair(self, line: str) -> str:
        bare = unquote(line.strip())
        if bare.lstrip('"').startswith(DOCUMENT_START):
            return "# newdoc" if self.commented else IGNORED
        if self._hash_lines.is_comment(bare):
            return bare.replace("\t", " ") if self.commented else IGNORED
        if self.spaced and line.startswith("<") and parse_tag(line):
            return line.replace("\t", " ")
        if re.match(r"</?\w+(\s+[\w:-]+=.*)?/?>$|<[!?].*>$", bare):
            return bare.replace("\t", " ")
        return fit(spaces_to_tabs(line) if self.spaced else line, self.layout.width)

    def _markup(self, rows: Rows) -> _Markup:
        at = np.flatnonzero(_tag_lines(rows))
        texts = rows.whole(at)
        tags = Column(list(map(parse_tag, texts.values)), texts.codes)
        kinds = tags.numbers(_kind)
        kinds[texts.where({"<g/>", "<g />", "<g>"}.__contains__)] = _GLUE
        return _Markup(at, kinds, tags=tags, texts=texts)

    def _numbers(self, rows: Rows, at: Ints, bad: Mask, role: str) -> Ints:
        numbers = np.full(len(at), NO_HEAD)
        if role in self.layout.roles:
            numbers[~bad] = self.layout.numbers(rows, at[~bad], role)
        return numbers

    def _opens(self, lines: _Lines) -> Mask:
        """Which words begin a sentence."""
        rows, markup, at, bad, ids = lines
        breaks = markup.of(_OPEN, _CLOSE, _DOCUMENT)
        restarts = _restarts(ids)
        if self.gaps_divide:
            gaps = np.flatnonzero(rows.initials == NEWLINE)
            if len(restarts) or (self.head_rule and len(at)):
                # Where sentences are numbered afresh, or heads show them, a gap within the numbering is a stray one.
                is_within = np.concatenate([[False], ids[1:] == ids[:-1] + 1, [False]])[np.searchsorted(at, gaps)]
                if self.head_rule or is_within.sum() <= len(restarts):
                    gaps = gaps[~is_within]
            breaks = np.concatenate([breaks, markup.of(_PARAGRAPH), gaps])
        opens = np.zeros(len(at) + 1, np.bool_)
        opens[np.searchsorted(at, breaks)] = opens[0] = True
        good = np.flatnonzero(~bad)
        for role in {"sentence_id", "document"} & set(self.layout.roles):
            changes = good.take(rows.changes(at.take(good), self.layout.roles.index(role)))
            names = self.layout.cells(rows, at[changes], role)
            named = names.where(bool)  # Some tables fill it in only on a sentence's first row.
            opens[changes[named][1:]] |= np.diff(names.codes[named]) != 0
        if not self.marked and len(restarts):
            opens[restarts] = True
        elif self.by_punctuation and len(good):
            self._open_after_stops(opens, lines, good)
        return opens[:-1]

    def _open_after_stops(self, opens: Mask, lines: _Lines, good: Ints) -> None:
        rows, at = lines.rows, lines.at
        if "\tSENT" in self.source.head and "tag" in self.layout.roles:
            opens[good + 1] |= self.layout.cells(rows, at[good], "tag").where("SENT".__eq__)
        else:
            if not self.head_rule:
                self.source.note(UNMARKED)
            final = self.layout.cells(rows, at[good], "form").where(is_final)
            opens[good + 1] |= final & ~np.append(final[1:], False)
        lengths = np.diff(np.flatnonzero(opens[:-1]), append=len(at))
        opens[:-1] |= positions_in(lengths) % UNMARKED_LENGTH == 1

    def _reject(self, rows: Rows, row: int) -> None:
        width, needed = int(rows.widths[row]), self.layout.width
        if width < needed:
            cause = f"the row {excerpt(rows.text(row))} has {plural(width, 'column')} where {needed} are needed."
        elif rows.is_empty(np.array([row]), self.layout.roles.index("form"))[0]:
            cause = f"the row {excerpt(rows.text(row))} has no word."
        elif any(rows.is_empty(np.array([row]), column)[0] for column in self._span_columns):
            cause = f"the row {excerpt(rows.text(row))} lacks its tag for a chunk or an entity, such as O."
        else:
            cause = f"the head in the row {excerpt(rows.text(row))} is not a number."
        self.source.reject(rows.line + row, cause, "Mend the row.")

    def _words(self, divided: _Divided) -> Table:
        rows, at, ids, heads, glue, sentences, _ = divided
        words, lengths = self.layout.words(rows, at), np.asarray(sentences["length"])
        if self.head_rule:
            words["head"] = heads
        elif heads.max() >= 0:
            if ids.min() >= 0:
                heads = heads_by_position(ids, heads, lengths)
            if isinstance(function := words.get("function"), Column):  # spaCy's root is its own head.
                is_root = function.where({"ROOT", "root"}.__contains__) & (heads == positions_in(lengths))
                heads = np.where(is_root, 0, heads)
            words["head"] = heads
        glued = np.searchsorted(at, glue) - 1
        if len(glued):
            words["joined"] = np.isin(np.arange(len(at)), glued).astype(np.int8)
        for row in at[rows.widths[at] > self.layout.width].tolist():
            message = f"this row has {rows.widths[row]} columns; those after the first {self.layout.width} are not read"
            self.source.fault("extra column", rows.line + row, message)
        return words

    def _sentences(self, lines: _Lines, firsts: Ints, end: int) -> Table:
        """The id, comments and document of the sentences that begin at the rows `firsts`."""
        rows, markup = lines.rows, lines.markup
        in_columns = "document" in self.layout.roles or "sentence_id" in self.layout.roles
        if self.commented and len(firsts) and not self.marked and not in_columns:
            after = np.append(0, lines.at + 1)[lines.at.searchsorted(firsts)]
            return describe_sentences({0: self.source.documents}, rows, after=after, firsts=firsts)
        if "document" in self.layout.roles:
            names, known = self.layout.cells(rows, firsts, "document").tolist(), self.source.documents
            documents: Ints = np.array([known.start(name, {}) if name else known.current for name in names], np.int64)
        else:
            documents = self._documents(firsts, markup, end)
        if "sentence_id" in self.layout.roles:
            ids = self.layout.cells(rows, firsts, "sentence_id")
            return {"id": ids, "document": documents}
        bounds = np.flatnonzero(markup.are(_OPEN, _CLOSE))
        before = np.searchsorted(markup.rows[bounds], firsts) - 1
        tags = markup.tags
        described = [tag.sentence() if tag and _kind(tag) == _OPEN else ("", "") for tag in tags.values] + [("", "")]
        codes = np.append(tags.codes[bounds], len(tags.values))[before]
        ids, comments = (Column(list(values), codes) for values in zip(*described, strict=True))
        return {"id": ids, "comments": comments, "document": documents}

    def _documents(self, firsts: Ints, markup: _Markup, end: int) -> Ints:
        # A tag is inside a sentence if the next sentence tag is an end tag.
        bounds = np.flatnonzero(markup.are(_OPEN, _CLOSE))
        following = np.append(markup.kinds[bounds], _OPEN)[np.searchsorted(bounds, np.arange(len(markup.rows)))]
        structural = (markup.kinds == _DOCUMENT) | ((markup.kinds == _REGION) & (following == _OPEN))
        chosen = np.flatnonzero(structural & (markup.rows < end))
        documents, done = np.zeros(len(firsts), np.int64), 0
        reached = np.searchsorted(firsts, markup.rows[chosen]).tolist()
        for tag, sentence in zip([*markup.tags.take(chosen).tolist(), None], [*reached, len(firsts)], strict=True):
            if sentence > done:
                documents[done:sentence], done = self.source.documents.current, sentence
            if tag:
                tag.apply(self.source.documents)
        return documents


def _restarts(ids: Ints) -> Ints:
    return np.flatnonzero((ids[1:] <= 1) & (ids[1:] >= 0) & (ids[1:] <= ids[:-1])) + 1


def _tag_lines(rows: Rows) -> Mask:
    tags: Mask = (rows.initials == ord("<")) & (rows.widths == 1)
    return tags

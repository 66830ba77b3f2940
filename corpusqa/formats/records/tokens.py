"""From records of any shape to a table with a row for each token."""

import re
from functools import partial

import numpy as np
import pyarrow as pa

from corpusqa.core.model import Column, Ints, Mask, Table, ranges, starts_of
from corpusqa.formats.columns import distinct, join_tables
from corpusqa.formats.io.source import Source
from corpusqa.formats.records.arrays import NO_NUMBER, is_number, nulls, numbers, texts, without_python
from corpusqa.formats.records.class_labels import class_labels
from corpusqa.formats.records.json_tables import LAST_ID
from corpusqa.formats.records.leaves import EVERY, Flat, LeafField, Records
from corpusqa.formats.records.offsets import Offsets
from corpusqa.formats.records.shape import Shape, document_id_among, sentence_id_among
from corpusqa.formats.values import excerpt

# The table's columns besides the layers, and besides "id", "head", "line", "joined", "sentence_id" and "document".
ROW = "row of"  # The token's place among the anchor's values. Trankit's expanded words are counted after those.
RECORD = "record number"
OPENS = "opens sentence"
SPAN = "words spanned"  # 1 for a word, 0 for an empty node, and more for a contraction, whose words follow it.
PROBLEM = "cannot be read"  # Why.
COMMENTS = "sentence metadata"  # As `# key = value` lines.
ABOUT = "document metadata"  # The same.
_INHERITED = ("line", RECORD, "sentence_id", "document", COMMENTS, ABOUT)  # By the words of a contraction.
_ENTITY_PARTS = {"ent_iob": "entity place", "ent_type": "entity type"}
_NO_HEAD = ("", "_", "-", "None", "NA")
_NO_SPACE = ("", "False", "false", "0")
_RANGE = re.compile(r"(\d{1,9})(?:-(\d{1,9})|\.[1-9]\d*)")
_LONGEST_METADATA = 200
_LONGEST_CONTRACTION = 6


def column(table: Table, name: str) -> Column[str]:
    found = table[name]
    assert isinstance(found, Column)
    return found


def ints(table: Table, name: str) -> Ints:
    return np.asarray(table[name])


def rows_of(table: Table, rows: Ints | slice) -> Table:
    return {name: own.take(rows) if isinstance(own, Column) else own[rows] for name, own in table.items()}


def changes(codes: Ints) -> Mask:
    """Where a run of equal values begins."""
    return np.append(True, codes[1:] != codes[:-1])[: len(codes)]


def expanded(leaf: LeafField) -> LeafField:
    """Trankit keeps the words of a contraction in a list inside it."""
    return LeafField((*leaf.owner, "expanded", EVERY, *leaf.path[len(leaf.owner) :]))


def token_table(source: Source, records: Records, shape: Shape) -> Table:
    anchor = records.flat(shape.anchor)
    if anchor.lengths:
        for record in np.flatnonzero(anchor.lengths[0] < 0).tolist():
            source.reject(int(records.lines[record]), f"this record has no {shape.anchor.dotted}.", "Mend the record.")
    if not len(anchor.values):
        return {}
    owners = anchor.owners(0)
    table = _TokenFields(records, anchor, shape.words).read()
    table |= {"line": records.lines[owners], RECORD: records.numbers[owners], ROW: np.arange(len(owners))}
    _add_offsets(table, records, shape, owners=owners)
    if anchor.lengths:
        _add_levels(table, records, shape, anchor=anchor)
    if shape.anchor.path[-1] is not EVERY and expanded(shape.anchor) in records.kinds:
        return _with_expansions(table, records, shape)
    return table


class _TokenFields:
    def __init__(self, records: Records, anchor: Flat, leaves: dict[str, LeafField]) -> None:
        self.records, self.anchor, self.leaves = records, anchor, leaves
        self.table: Table = {SPAN: np.ones(len(anchor.values), np.int8)}
        self.headless: Mask | None = None

    def read(self) -> Table:
        table = self.table
        for role, leaf in self.leaves.items():
            values, failed = self.records.flat(leaf).along(self.anchor)
            if failed is not None:
                note_problem(table, failed, f"the list {leaf.dotted} is longer or shorter than that of the words.")
            if role == "head":
                self._add_heads(values)
            elif role == "id":
                self._add_ids(values)
            elif role in ("first letter", "last letter", LAST_ID):
                table[role] = numbers(values)
            else:
                table[role] = self._labels(role, leaf, values)
        self._find_contractions()
        self._join_entities()
        self._find_spacing()
        if OPENS in table:
            table[OPENS] = column(table, OPENS).where({"True", "true", "1"}.__contains__).astype(np.int8)
        return table

    def _labels(self, role: str, leaf: LeafField, values: pa.Array) -> Column[str]:
        names = class_labels(self.records.table.schema, leaf) if is_number(values.type) else None
        if names is not None:
            codes = numbers(values)
            note_problem(self.table, codes >= len(names), f"the file has no name for a number in {leaf.dotted}.")
            # A number below 0 is Hugging Face's mark for no label.
            return Column([*names, ""], np.where((codes < 0) | (codes >= len(names)), len(names), codes)).map(str)
        if role == "space after" and values.null_count:  # Stanza notes only what is not one space.
            given = texts(values)
            return Column([*given.values, " "], np.where(nulls(values), len(given.values), given.codes))
        labels = texts(values)
        return labels.map(without_python) if role in ("morph", "tag", "deps", "misc") else labels

    def _add_heads(self, values: pa.Array) -> None:
        self.table["head"] = heads = numbers(values)
        if pa.types.is_integer(values.type) or heads.min() > NO_NUMBER:
            return
        written = texts(values)
        self.headless = written.where("None".__eq__)
        unreadable = (heads == NO_NUMBER) & ~written.where(_NO_HEAD.__contains__)
        if unreadable.any():
            note_problem(
                self.table, unreadable, f"a head, such as {excerpt(written[unreadable.argmax()])}, is no number."
            )

    def _add_ids(self, values: pa.Array) -> None:
        self.table["id"] = ids = numbers(values)
        if pa.types.is_integer(values.type) or ids.min() > NO_NUMBER:
            return
        written = texts(values)
        found = Column(list(map(_RANGE.fullmatch, written.values)), written.codes)
        is_range = found.where(bool)
        self.table["id"] = np.where(is_range, found.numbers(lambda id: int(id[1]) if id else 0), ids)
        self.table[LAST_ID] = np.where(is_range, found.numbers(lambda id: int(id[2] or 0) if id else 0), NO_NUMBER)

    def _find_contractions(self) -> None:
        table = self.table
        if LAST_ID in table and "id" in table:
            ids, lasts = ints(table, "id"), np.asarray(table.pop(LAST_ID))
            # Stanza gives an empty node a pair too, but that follows the word whose number it has.
            precedes = np.append(ids[1:] == ids[:-1], True) & (lasts > ids)
            table[SPAN] = np.where(lasts == NO_NUMBER, 1, np.where(precedes, np.minimum(lasts - ids + 1, 100), 0))
        elif self.headless is not None and "id" not in table and "form" in table and "function" in table:
            self._guess_contractions(self.headless)

    def _guess_contractions(self, headless: Mask) -> None:
        """Hugging Face's Universal Dependencies has contractions and empty nodes among the words, and no ids."""
        forms, spans = column(self.table, "form"), np.ones(len(headless), np.int8)
        owners = self.anchor.owners(max(len(self.anchor.lengths) - 1, 0))
        is_parsed = np.bincount(owners, ~headless)[owners] > 0
        is_tagged = np.zeros(len(headless), np.bool_)
        if "pos" in self.table:
            is_tagged = column(self.table, "pos").where(lambda tag: tag not in ("", "_"))
        spans[headless & is_parsed & is_tagged] = 0
        at = np.flatnonzero(headless & ~is_tagged & (is_parsed | is_tagged.any()))
        # A contraction is taken to span as many words as come nearest to its length.
        letters = np.append(forms.numbers(len), np.full(_LONGEST_CONTRACTION, 1_000))
        totals = letters[at[:, None] + np.arange(1, _LONGEST_CONTRACTION + 1)].cumsum(axis=1)
        spans[at] = 2 + np.abs(totals[:, 1:] - letters[at, None]).argmin(axis=1)
        self.table[SPAN] = spans

    def _join_entities(self) -> None:
        table = self.table
        if "entity place" in table and "entity type" in table and "ner" not in table:
            pairs = combined([column(table, "entity place"), column(table, "entity type")])
            table["ner"] = pairs.map(lambda pair: "-".join(filter(None, pair)))
        else:
            table |= {name: table[role] for name, role in _ENTITY_PARTS.items() if role in table}
        for role in _ENTITY_PARTS.values():
            table.pop(role, None)

    def _find_spacing(self) -> None:
        table, joined = self.table, np.zeros(len(self.anchor.values), np.bool_)
        if "space after" in table:
            joined = column(table, "space after").where(_NO_SPACE.__contains__)
            del table["space after"]
        if "misc" in table:
            joined |= column(table, "misc").where(lambda misc: "SpaceAfter=No" in misc)
        table["joined"] = joined.astype(np.int8)


def note_problem(table: Table, rows: Mask, cause: str) -> None:
    if rows.any():
        known = column(table, PROBLEM) if PROBLEM in table else Column([""], np.zeros(len(rows), np.int32))
        table[PROBLEM] = Column(
            [*known.values, cause], np.where(rows & (known.codes == 0), len(known.values), known.codes)
        )


def combined(columns: list[Column[str]]) -> Column[tuple[str, ...]]:
    kept, codes = distinct([own.codes for own in columns], [len(own.values) for own in columns])
    return Column(list(zip(*(own.take(kept).tolist() for own in columns), strict=True)), codes)


def _add_offsets(table: Table, records: Records, shape: Shape, owners: Ints) -> None:
    spans = LeafField((*shape.anchor.owner, "dspan", EVERY))  # Trankit's.
    if spans in records.kinds and spans.depth == shape.anchor.depth + 1:
        for at, role in enumerate(("first letter", "last letter")):
            table[role] = numbers(records.flat(LeafField((*spans.path[:-1], at))).values)
    starts, ends = (np.asarray(table.pop(role, NO_NUMBER)) for role in ("first letter", "last letter"))
    if not (starts.ndim and ends.ndim):
        if "form" not in table:
            table["form"] = Column([""], np.zeros(len(owners), np.int32))
        return
    joined = ints(table, "joined")
    following = np.minimum(
        np.arange(len(owners)) + np.where(ints(table, SPAN) > 1, ints(table, SPAN) + 1, 1), len(owners)
    )
    touches = (np.append(starts, NO_NUMBER)[following] == ends) & (ends > 0)
    table["joined"] = joined | touches
    if shape.anchor.path[-3:-1] != ("tokens", EVERY):
        return
    offsets = Offsets(records, shape.anchor, starts=starts, ends=ends)
    if "form" not in table:
        table["form"], outside = offsets.forms()
        note_problem(table, outside, "a token's start and end are not in the record's text.")
    if (opens := offsets.sentence_opens()) is not None:
        table[OPENS] = opens.astype(np.int8)
    if "ner" not in table and (tags := offsets.entities()):
        table["ner"] = tags


def _add_levels(table: Table, records: Records, shape: Shape, anchor: Flat) -> None:
    """The innermost lists are sentences, unless their tokens say otherwise. What holds sentences is a document."""
    depth = shape.anchor.depth
    lists = anchor.owners(depth - 1)
    holds_sentences = OPENS in table or "sentence_id" in table or "form" not in shape.words
    if "form" in shape.words or OPENS in table:
        table[OPENS] = (changes(lists) | (ints(table, OPENS) > 0 if OPENS in table else False)).astype(np.int8)
    level = depth - 1 if holds_sentences else depth - 2
    own = [leaf for leaf in shape.outer if leaf.depth > level]
    shared = [leaf for leaf in shape.outer if leaf.depth <= level]
    spread = partial(_spread, records, anchor)
    if sentence_id := sentence_id_among(own):
        table["sentence_id"] = spread(sentence_id)
    name = document_id_among(shape.outer) or sentence_id_among(shared)
    if "document" not in table and name:
        table["document"] = spread(name)
    elif "document" not in table and level >= 0:
        table["document"] = _numbered(records, anchor, level)
    for key, leaves in ((COMMENTS, own), (ABOUT, shared)):
        if lines := [_as_comments(leaf, spread(leaf)) for leaf in leaves if leaf not in (sentence_id, name)]:
            firsts = np.flatnonzero(changes(lists))
            joined = combined([line.take(firsts) for line in lines]).map(lambda parts: "\n".join(filter(None, parts)))
            table[key] = joined.take(np.cumsum(changes(lists)) - 1)


def _spread(records: Records, anchor: Flat, leaf: LeafField) -> Column[str]:
    """The value that each token has from its sentence or document."""
    values, names = texts(records.flat(leaf).values), class_labels(records.table.schema, leaf)
    if names:
        values = values.renamed({str(number): name for number, name in enumerate(names)})
    return values.take(anchor.owners(leaf.depth))


def _as_comments(leaf: LeafField, values: Column[str]) -> Column[str]:
    """A long value, or a field such as `sentence` that holds several words, is not metadata but a copy of the text."""
    key = re.sub(r"[\s=#]+", "_", leaf.name)
    is_text = leaf.name.lower().startswith("sentence") and any(" " in value for value in values.values)
    return values.map(lambda value: f"# {key} = {value}" if 0 < len(value) <= _LONGEST_METADATA and not is_text else "")


def _numbered(records: Records, anchor: Flat, level: int) -> Column[str]:
    """Names for documents that have none, from where they stand in the file."""
    owners, numbers = anchor.owners(level), records.numbers[anchor.owners(0)] + 1
    opens = changes(owners)
    names = [f"document {number}" for number in numbers[opens].tolist()]
    if level:
        inner = owners[opens] - np.maximum.accumulate(np.where(changes(numbers), owners, 0))[opens] + 1
        names = [f"{name}.{place}" for name, place in zip(names, inner.tolist(), strict=True)]
    return Column(names, np.cumsum(opens) - 1)


def _with_expansions(table: Table, records: Records, shape: Shape) -> Table:
    anchor = records.flat(expanded(shape.anchor))
    sizes = np.maximum(anchor.lengths[-1], 0)
    if not sizes.any():
        return table
    leaves = {role: expanded(leaf) for role, leaf in shape.words.items() if expanded(leaf) in records.kinds}
    inherited = {name: own for name, own in table.items() if name in _INHERITED}
    words = rows_of(inherited, np.repeat(np.arange(len(sizes)), sizes)) | _TokenFields(records, anchor, leaves).read()
    words |= {ROW: len(sizes) + np.arange(sizes.sum()), OPENS: np.zeros(sizes.sum(), np.int8)}
    for name in ("id", "head"):
        if name in table:
            words.setdefault(name, np.full(sizes.sum(), NO_NUMBER))
    table[SPAN] = np.where(sizes == 1, 0, np.maximum(sizes, 1))
    order = np.empty(len(sizes) + sizes.sum(), np.int64)
    places = starts_of(sizes + 1)[:-1]
    order[places], order[ranges(places + 1, sizes)] = ints(table, ROW), ints(words, ROW)
    return rows_of(join_tables([table, {name: own for name, own in words.items() if name in table}]), order)

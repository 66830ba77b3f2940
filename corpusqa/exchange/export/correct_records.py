"""Changes values in a file of records. JSON keeps every other byte, and the binary formats every other value."""

import io
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial, reduce
from operator import getitem
from typing import Any, NamedTuple

import pyarrow as pa

from corpusqa.exchange.export.change import CannotApply
from corpusqa.exchange.export.word_texts import FileLines
from corpusqa.formats.io.source import Source
from corpusqa.formats.records.arrays import as_features, without_python
from corpusqa.formats.records.binary import docs_in, open_docbin
from corpusqa.formats.records.json_tables import WHOLE
from corpusqa.formats.records.json_text import brackets_in, record_depth
from corpusqa.formats.records.leaves import Steps
from corpusqa.formats.records.places import FieldPlace, WordPlace

_GAP = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


class RecordEdit(NamedTuple):
    record: int
    path: Steps
    change: Callable[[Any], Any]  # From the old value, or None, to the new.


def value_edit(place: WordPlace, role: str, respell: Callable[[str], str]) -> RecordEdit:
    if role not in place.fields:
        raise CannotApply(f"the records have no field of its own for {role}")
    field = place.fields[role]
    if field.labels is not None and not any(respell(label) in field.labels for label in field.labels):
        raise CannotApply("the value is not among the labels that the file names")
    return RecordEdit(place.record, field.path, partial(_changed, field, role, respell))


def head_edit(place: WordPlace, head: WordPlace | None) -> RecordEdit:
    if "head" not in place.fields:
        raise CannotApply("the records have no field for head")
    field, number = place.fields["head"], head.name - place.origin if head else place.root

    def written(old: Any) -> str | int:
        return str(number) if isinstance(old, str) or (old is None and field.is_text) else number

    return RecordEdit(place.record, field.path, written)


def _changed(field: FieldPlace, role: str, respell: Callable[[str], str], old: Any) -> Any:
    """The new value, in the old one's style."""
    if field.labels is not None:
        new = respell(field.labels[old] if old in range(len(field.labels)) else "")
        return field.labels.index(new) if new in field.labels else old
    text = as_features(old)
    new = respell(without_python(text) if role == "morph" else text)
    if role != "morph":
        return new
    items = [] if new == "_" else new.split("|")
    pairs = {name: value for name, _, value in (item.partition("=") for item in items)}
    if isinstance(old, list):
        return items
    if isinstance(old, dict) or (old is None and not field.is_text):
        return pairs
    return str(pairs or None) if text != without_python(text) else new


def json_edits(data: bytes, format: str, edits: list[RecordEdit], ascii_only: bool) -> Iterator[tuple[int, int, str]]:
    """The stretches of the UTF-8 to replace, and their new text."""
    if format == "jsonl":
        lines = FileLines(data)
        spans = {edit.record: lines.span(edit.record + 1) for edit in edits}
    else:
        at, opens, depths = brackets_in(data)
        own = depths == record_depth(data)
        starts, ends = at[own & opens], at[own & ~opens] + 1
        spans = {edit.record: (int(starts[edit.record]), int(ends[edit.record])) for edit in edits}
    changes = defaultdict(list)  # Two layers may share a value.
    for edit in edits:
        changes[edit.record, edit.path].append(edit.change)
    for (record, path), own_changes in changes.items():
        first, last = spans[record]
        text = data[first:last].decode()
        start, end = _span_of(text, path)
        old = json.loads(text[start:end]) if end > start else None
        new = json.dumps(reduce(lambda value, change: change(value), own_changes, old), ensure_ascii=ascii_only)
        if end == start:
            new = f"{json.dumps(path[-1])}: {new}, "
        if end >= start:
            yield first + len(text[:start].encode()), first + len(text[:end].encode()), new


def _span_of(text: str, path: Steps) -> tuple[int, int]:
    """Of a value in a record. A key that an object lacks has an empty span, and what lacks more has none."""
    at = _after_gap(text, 0)
    for depth, step in enumerate(path, start=1):
        if step == WHOLE and text[at] == "[":
            continue
        items = _items(text, at) if text[at] in "[{" else ()
        found = next((start for key, start in items if key == step), None)
        if found is None:
            return (at + 1, at + 1) if depth == len(path) and text[at] == "{" else (0, -1)
        at = found
    return at, _DECODER.raw_decode(text, at)[1]


def _items(text: str, at: int) -> Iterator[tuple[str | int, int]]:
    """The key or the place of each item of the object or list that begins here, and where its value begins."""
    is_object, at, place = text[at] == "{", _after_gap(text, at + 1), 0
    while text[at] not in "]}":
        key: str | int = place
        if is_object:
            key, end = _DECODER.raw_decode(text, at)
            at = _after_gap(text, end)
        yield key, at
        at, place = _after_gap(text, _DECODER.raw_decode(text, at)[1]), place + 1


def _after_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def read_table(data: bytes, format: str) -> pa.Table:
    if format == "parquet":
        from pyarrow import parquet

        return parquet.ParquetFile(pa.BufferReader(data)).read()
    return (pa.ipc.open_file if data.startswith(b"ARROW1") else pa.ipc.open_stream)(data).read_all()


def edited_table(data: bytes, format: str, edits: list[RecordEdit]) -> bytes:
    table, by_column = read_table(data, format), defaultdict(list)
    for edit in edits:
        by_column[edit.path[0]].append(edit)
    for name, own in by_column.items():
        at = table.schema.names.index(name)
        table = table.set_column(at, table.field(at), _edited_column(table.column(at), own))
    sink = io.BytesIO()
    if format == "parquet":
        from pyarrow import parquet

        codec = parquet.read_metadata(pa.BufferReader(data)).row_group(0).column(0).compression
        parquet.write_table(table, sink, compression="none" if codec == "UNCOMPRESSED" else codec)
    else:
        with (pa.ipc.new_file if data.startswith(b"ARROW1") else pa.ipc.new_stream)(sink, table.schema) as writer:
            writer.write_table(table.unify_dictionaries())
    return sink.getvalue()


def _edited_column(column: pa.ChunkedArray, edits: list[RecordEdit]) -> pa.ChunkedArray:
    cells: dict[Any, Any] = {edit.record: column[edit.record].as_py() for edit in edits}
    for edit in edits:
        *above, last = (edit.record, *edit.path[1:])
        if holder := reduce(getitem, above, cells):  # A list that is null is left so, and reads back as uncorrected.
            holder[last] = edit.change(holder[last])
    pieces, done = [], 0
    for row in sorted(cells):
        try:
            new = pa.array([cells[row]], column.type)
        except (pa.ArrowException, OverflowError):  # The value does not fit the column's type. Reading back tells.
            continue
        pieces += [*column.slice(done, row - done).chunks, new]
        done = row + 1
    return pa.chunked_array([*pieces, *column.slice(done).chunks], column.type).unify_dictionaries().combine_chunks()


def edited_docbin(source: Source, edits: list[RecordEdit]) -> bytes:
    docbin = open_docbin(source)
    docs = list(docs_in(source, docbin))
    for edit in edits:
        _, place, name = edit.path
        doc = docs[edit.record]
        token = doc[place]
        if name == "head":
            token.head = doc[edit.change(token.head.i)]
        elif name == "morph":
            token.set_morph(edit.change(str(token.morph)))
        else:
            with suppress(ValueError):  # spaCy takes only Universal Dependencies' tags as `pos`. Reading back tells.
                setattr(token, f"{name}_", edit.change(getattr(token, f"{name}_")))
    return bytes(type(docbin)(docbin.attrs, store_user_data=any(docbin.user_data), docs=docs).to_bytes())

"""Metadata by sentence, to limit or split any result."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from corpusqa.core.errors import CorpusqaError, as_known, unknown
from corpusqa.core.model import Column, Document, Mask, comment_fields, starts_of
from corpusqa.store.corpus import scales
from corpusqa.store.corpus.file import Chunk, CorpusFile

Only = dict[str, list[str]]  # For each key, the values that are wanted.


def normalise(only: Mapping[str, Any] | None) -> Only:
    if not isinstance(only, Mapping | None):
        raise CorpusqaError(f"only={only!r} is not a dictionary.", 'Write it as only={"genre": "news"}.')
    normal: Only = {}
    for key, given in (only or {}).items():
        values = given if isinstance(given, list | tuple | set) else [given]
        normal[key] = list(map(str, values))
    return normal


def describe(only: Only) -> str:
    return ", ".join(f"{key}={'|'.join(values)}" for key, values in only.items())


def _fields(corpus: CorpusFile, document: Document) -> dict[str, str]:
    return {"file": corpus.short_names[document.file], "document": document.name, **document.metadata}


def of_sentence(chunk: Chunk, at: int) -> dict[str, str]:
    """What a sentence says of itself comes before what its document says."""
    document = chunk.corpus.document(int(chunk.column("sentences", "document")[at]))
    cells = {key: chunk.layer(key)[chunk.starts[at]] for key in chunk.corpus.sentence_columns}
    return _fields(chunk.corpus, document) | comment_fields(chunk.column("sentences", "comments")[at]) | _filled(cells)


def _filled(cells: dict[str, str]) -> dict[str, str]:
    return {key: value for key, value in cells.items() if value}


def _cells(chunk: Chunk, key: str) -> Column[str]:
    """Each sentence's value in one of the corpus's `sentence_columns`."""
    return chunk.layer(key).take(starts_of(chunk.column("sentences", "length"))[:-1])


def of_sentences(chunk: Chunk) -> Iterator[dict[str, str]]:
    """The same for each sentence of a chunk."""
    inherited = [_fields(chunk.corpus, document) for document in chunk.documents.values]
    comments = chunk.column("sentences", "comments")
    own = list(map(comment_fields, comments.values))
    codes = zip(chunk.documents.codes.tolist(), comments.codes.tolist(), strict=True)
    columns = {key: _cells(chunk, key) for key in chunk.corpus.sentence_columns}
    for at, (document, comment) in enumerate(codes):
        yield inherited[document] | own[comment] | _filled({key: cells[at] for key, cells in columns.items()})


def keys(corpus: CorpusFile, sentences: bool = True) -> list[str]:
    query = "SELECT key FROM (SELECT metadata FROM document GROUP BY 1 ORDER BY min(id)), json_each(metadata)"
    found = dict.fromkeys(["file", "document", *(key for (key,) in corpus.query(query)), *corpus.sentence_columns])
    if sentences:
        for chunk in corpus.chunks():
            found |= dict.fromkeys(comment_fields("\n".join(chunk.column("sentences", "comments").values)))
    return list(found)


def checked_key(corpus: CorpusFile, key: str) -> str:
    """The key as the corpus spells it, perhaps with a bin, as in year/decade. Refuses one that the corpus lacks."""
    if key in ("file", "document") or key in keys(corpus, sentences=False):
        return key
    plain, bin = scales.key_and_bin(key)
    if bin:
        return f"{checked_key(corpus, plain)}/{bin}"
    known = keys(corpus)
    short = {name.rpartition("::")[2].casefold(): name for name in reversed(known)}  # As genre for meta::genre.
    typed = key.casefold()
    if typed not in map(str.casefold, known):
        if typed in short:
            return short[typed]
        if typed in scales.BINS and (dated := short.get("date") or short.get("year")):
            return f"{dated}/{typed}"
    return as_known("metadata key", key, known)


def value_in(fields: Mapping[str, str], key: str) -> str:
    """One sentence's value, for a key from `checked_key`."""
    plain, bin = scales.key_and_bin(key)
    return scales.binned(fields.get(plain, ""), bin)


def column_in(chunk: Chunk, key: str) -> Column[str]:
    """The value of each of a chunk's sentences, for a key from `checked_key`."""
    plain, bin = scales.key_and_bin(key)
    if bin:
        return column_in(chunk, plain).map(partial(scales.binned, bin=bin))
    values = chunk.documents.map(lambda document: _fields(chunk.corpus, document).get(key, ""))
    own = chunk.column("sentences", "comments").map(
        lambda text: comment_fields(text).get(key, "") if key in text else ""
    )
    values = _overridden(values, own)
    return _overridden(values, _cells(chunk, key)) if chunk.corpus.is_sentence_column(key) else values


def _overridden(values: Column[str], own: Column[str]) -> Column[str]:
    given = own.where(bool)
    return values.replaced(given, own.take(given)).compact() if given.any() else values


def column(corpus: CorpusFile, key: str) -> Column[str]:
    """Each sentence's value for a key."""
    return Column.concat(list(corpus.each_chunk(partial(column_in, key=checked_key(corpus, key)))))


def matches(key: str, value: str, wanted: Sequence[str]) -> bool:
    """Letter case does not matter, a file may be named with its folders, and 2010..2019 is a range."""
    folded = value.casefold()
    for name in map(str.casefold, wanted):
        if folded == name or (key == "file" and name.endswith("/" + folded)) or scales.is_in_range(value, name):
            return True
    return False


def checked(corpus: CorpusFile, only: Only) -> Only:
    """With the keys as the corpus spells them. Refuses a key, a value or a combination that no sentence has."""
    spelt: Only = {}
    for key, wanted in only.items():
        spelt.setdefault(checked_key(corpus, key), []).extend(wanted)
    unseen = [(key, value) for key, wanted in spelt.items() for value in wanted]
    met = not spelt
    for chunk in corpus.chunks():
        if met and not unseen:
            break
        present = {key: column_in(chunk, key).values for key in dict(unseen)}
        unseen = [(key, value) for key, value in unseen if not any(matches(key, own, [value]) for own in present[key])]
        met = met or bool(select_in(chunk, spelt).any())
    if unseen:
        key, value = unseen[0]
        raise unknown(key, value, sorted(filter(None, column(corpus, key).values), key=scales.sort_key))
    if not met:
        raise CorpusqaError(f"No sentence has {describe(only)}.", "Leave out one of the conditions.")
    return spelt


def select_in(chunk: Chunk, only: Only) -> Mask:
    """The sentences of a chunk that have one of the wanted values for every key. `only` comes from `checked`."""
    chosen = np.ones(chunk.sizes["sentences"], np.bool_)
    for key, wanted in only.items():
        chosen &= column_in(chunk, key).where(partial(matches, key, wanted=wanted))
    return chosen


def select(corpus: CorpusFile, only: Only) -> Mask:
    """The same for the whole corpus, with the checks."""
    if not only:
        return np.ones(corpus.sentences, np.bool_)
    return np.concatenate(list(corpus.each_chunk(partial(select_in, only=checked(corpus, only)))))

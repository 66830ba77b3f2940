"""Metadata by sentence, to limit or split any result."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from corpusqa.errors import CorpusqaError, unknown
from corpusqa.model import Column, Document, Mask, comment_fields
from corpusqa.store.corpus_file import Chunk, CorpusFile

Only = dict[str, list[str]]  # For each key, the values that are wanted.


def normalise(only: Mapping[str, Any] | None) -> Only:
    if not isinstance(only, Mapping | None):
        raise CorpusqaError(f"only={only!r} is not a dictionary.", 'Write it as only={"genre": "news"}.')
    return {
        key: [str(each) for each in (value if isinstance(value, list | tuple | set) else [value])]
        for key, value in (only or {}).items()
    }


def describe(only: Only) -> str:
    return ", ".join(f"{key}={'|'.join(values)}" for key, values in only.items())


def _fields(corpus: CorpusFile, document: Document) -> dict[str, str]:
    return {"file": corpus.short_names[document.file], "document": document.name, **document.metadata}


def of_sentence(chunk: Chunk, at: int) -> dict[str, str]:
    """What a sentence says of itself comes before what its document says."""
    document = chunk.corpus.document(int(chunk.column("sentences", "document")[at]))
    return _fields(chunk.corpus, document) | comment_fields(chunk.column("sentences", "comments")[at])


def keys(corpus: CorpusFile, sentences: bool = True) -> list[str]:
    found = {key: None for document in corpus.documents for key in _fields(corpus, document)}
    for chunk in corpus.chunks() if sentences else ():
        found |= dict.fromkeys(comment_fields("\n".join(chunk.column("sentences", "comments").values)))
    return list(found)


def key_named(key: str, known: Sequence[str]) -> str:
    found = key if key in known else next((each for each in known if each.casefold() == key.casefold()), None)
    if found is None:
        raise unknown("metadata key", key, known)
    return found


def column(corpus: CorpusFile, key: str) -> Column[str]:
    """Each sentence's value for a key."""
    if key not in keys(corpus, sentences=False):
        key = key_named(key, keys(corpus))
    inherited = Column.of(_fields(corpus, document).get(key, "") for document in corpus.documents)
    parts = []
    for chunk in corpus.chunks():
        values = inherited.take(chunk.column("sentences", "document"))
        own = chunk.column("sentences", "comments").map(
            lambda text: (key in text and comment_fields(text).get(key)) or ""
        )
        given = own.where(bool)
        parts.append(values.replaced(given, own.take(given)))
    return Column.concat(parts)


def matches(key: str, value: str, wanted: Sequence[str]) -> bool:
    """Letter case does not matter, and a file may be named with its folders."""
    names = [each.casefold() for each in wanted]
    return any(value.casefold() == name or (key == "file" and name.endswith("/" + value.casefold())) for name in names)


def select(corpus: CorpusFile, only: Only) -> Mask:
    """The sentences that have one of the wanted values for every key."""
    chosen = np.ones(corpus.sentences, np.bool_)
    for key, wanted in only.items():
        values = column(corpus, key)
        for each in wanted:
            if not any(matches(key, value, [each]) for value in values.values):
                raise unknown(key, each, sorted(filter(None, values.values)))
        chosen &= values.where(lambda value: matches(key, value, wanted))  # noqa: B023
    if not chosen.any():
        raise CorpusqaError(f"No sentence has {describe(only)}.", "Leave out one of the conditions.")
    return chosen


def words_of(corpus: CorpusFile, sentences: Mask) -> Mask:
    return np.repeat(sentences, np.diff(corpus.starts))

"""Sentence ids and document metadata from `# key = value` comments."""

import re

import numpy as np

from corpusqa.formats.source import Source
from corpusqa.model import Column, Table, comment_fields

_ID = re.compile(r"# ?sent_id[ =]+([^\n\t]*)")
_NEW_DOCUMENT = re.compile(r"^#\s*newdoc(?:[ _]id)?\s*(?:=(.*))?$", re.M)


def describe_sentences(source: Source, comments: list[str]) -> Table:
    """The id, the comments and the document of each sentence."""
    ids = [found[1].strip() if found else "" for found in map(_ID.search, comments)]
    opening = {
        at: found for at, text in enumerate(comments) if "newdoc" in text and (found := _NEW_DOCUMENT.search(text))
    }
    documents = np.zeros(len(comments), np.int64)
    if 0 not in opening:
        documents[0] = source.documents.current
    for at, found in opening.items():
        name = (found[1] or "").strip() or ids[at] or f"document {len(source.findings.documents) + 1}"
        following = comments[at + 1] if at + 1 < len(comments) and at + 1 not in opening else ""
        documents[at] = source.documents.start(name, _metadata(comments[at], following))
    each = np.arange(len(comments))
    return {"id": Column(ids, each), "comments": Column(comments, each), "document": np.maximum.accumulate(documents)}


def _metadata(first: str, second: str) -> dict[str, str]:
    """What a document's first sentence says of the whole document."""
    fields = comment_fields(first)
    marked = {key[6:].lstrip(": _"): value for key, value in fields.items() if key[:6] in ("meta::", "newdoc")}
    marked.pop("id", None)
    marked.pop("", None)
    # With no such marks, a key that the next sentence does not repeat belongs to the document.
    return marked or {
        key: value for key, value in fields.items() if not key.startswith("newdoc") and f"# {key}" not in second
    }

"""Sentence ids and document metadata from `# key = value` comments."""

import re
from collections import defaultdict

import numpy as np

from corpusqa.core.model import Column, Ints, Table, comment_fields
from corpusqa.formats.documents import Documents
from corpusqa.formats.rows.offsets import Rows

_USUAL_ID = b"# sent_id = "
_ID = re.compile(r"# ?sent_id[ =]+([^\n\t]*)")
_NEW_DOCUMENT = re.compile(r"^#\s*newdoc(?:[ _]id)?\s*(?:=(.*))?$", re.M)


def describe_sentences(files: dict[int, Documents], rows: Rows, after: Ints, firsts: Ints) -> Table:
    """The id, comments and document of each sentence. Its comments lie between the rows `after` and `firsts`.

    `files` has the documents of each file in these rows, by its first sentence here.
    `# text` is not kept, since the words and their spacing say the same.
    """
    at = np.flatnonzero(rows.initials == ord("#"))
    owners = np.searchsorted(firsts, at, side="right")  # A word may begin with # too.
    kept = (owners < len(firsts)) & (at >= np.append(after, 0)[owners]) & ~rows.have_prefix(at, b"# text = ")
    at, owners = at[kept], owners[kept]
    is_id = rows.have_prefix(at, _USUAL_ID)
    ids, comments = [""] * len(firsts), [""] * len(firsts)
    lines = defaultdict(list)
    for owner, id in zip(owners[is_id].tolist(), rows.texts(at[is_id], len(_USUAL_ID)), strict=True):
        ids[owner] = id.strip()
    for owner, line in zip(owners[~is_id].tolist(), rows.texts(at[~is_id]), strict=True):
        if "sent_id" in line and not ids[owner] and (found := _ID.match(line)):
            ids[owner] = found[1].strip()
        elif len(line) > 1:
            lines[owner].append(line)
    for owner, own in lines.items():
        comments[owner] = "\n".join(own)
    return {
        "id": Column(ids, np.arange(len(ids))),
        "comments": Column.of(comments),
        "document": _documents(files, ids, comments),
    }


def _documents(files: dict[int, Documents], ids: list[str], comments: list[str]) -> Ints:
    opening = {
        at: found for at, text in enumerate(comments) if "newdoc" in text and (found := _NEW_DOCUMENT.search(text))
    }
    documents = np.zeros(len(comments), np.int64)
    starts, file = files.keys() | opening.keys(), files[0]
    for at in sorted(starts):
        file = files.get(at, file)
        if found := opening.get(at):
            name = (found[1] or "").strip() or ids[at]
            following = comments[at + 1] if at + 1 < len(comments) and at + 1 not in starts else ""
            documents[at] = file.start(name, _metadata(comments[at], following))
        else:
            documents[at] = file.current
    return np.maximum.accumulate(documents)  # Each is the number of a step, and those only grow.


def _metadata(first: str, second: str) -> dict[str, str]:
    """What a document's first sentence says of the whole document."""
    if not (fields := comment_fields(_NEW_DOCUMENT.sub("", first))):
        return {}
    marked = {key[6:].lstrip(": _"): value for key, value in fields.items() if key[:6] in ("meta::", "newdoc")}
    marked.pop("id", None)
    marked.pop("", None)
    # With no such marks, a key that the next sentence does not repeat belongs to the document.
    return marked or {
        key: value for key, value in fields.items() if not key.startswith("newdoc") and f"# {key}" not in second
    }

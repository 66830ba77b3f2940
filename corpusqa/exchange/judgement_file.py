"""Judgements as JSON Lines, one to a line in a fixed order, so that git shows and merges them well."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from corpusqa.core.errors import FormatError
from corpusqa.exchange.sheets.entries import SheetEntry
from corpusqa.judging.concepts import Case, Judgement

FORMAT = 1
_MARK = "corpusqa_judgements"
_CONFLICT = re.compile(r"([<=>|])\1{6}( |$)")
_TYPES = {"id": str, "by": str, "verdict": str, "made": str, "sample": str, "accepted": list}
_OPTIONAL = {"cause": str, "note": str, "blind": bool, "final": bool}
_OF_JUDGE = {"program": bool}
_RESTORE = "Mend the line, or restore the file from git."


def is_judgement_file(text: str) -> bool:
    return bool(re.search(rf'^\s*\{{\s*"({_MARK}|id"\s*:\s*"k\w{{12}})"', text[:10_000], re.M))


def judgement_text(
    samples: Iterable[dict[str, Any]], judgements: Iterable[tuple[Case, Judgement]], programs: Collection[str]
) -> str:
    """Ordered by the opaque id, so that two people's new lines seldom meet."""
    ordered = sorted(judgements, key=lambda pair: (pair[0].id, pair[0].sample, pair[1].final, pair[1].by))
    lines = [{_MARK: FORMAT}, *samples, *(_line(case, judgement, programs) for case, judgement in ordered)]
    text = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
    return re.sub("[\x85\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", text)  # Editors break lines at these.


def _line(case: Case, judgement: Judgement, programs: Collection[str]) -> dict[str, Any]:
    line = {"id": case.id, "by": judgement.by, "verdict": judgement.verdict, "accepted": list(judgement.accepted)}
    given = {name: value for name in _OPTIONAL if (value := getattr(judgement, name))}
    if judgement.by in programs:  # On every line, so that no merge in git can part it from the verdict.
        given["program"] = True
    return line | given | {"made": judgement.made, "sample": case.sample}


def read_entries(name: str, text: str) -> tuple[list[SheetEntry], dict[str, str]]:
    """The judgements, and the command that draws each sample. Both sides of a conflict in git are read."""
    entries, draws = [], {}
    for number, fields in _objects(name, text):
        if _MARK in fields:
            if not isinstance(fields[_MARK], int):
                raise FormatError(name, number, "the format's version is not a whole number.", _RESTORE)
            if fields[_MARK] > FORMAT:
                raise FormatError(name, number, "a newer corpusqa wrote this file.", "Upgrade corpusqa.")
        elif "draw" in fields:
            draws[str(fields.get("sample"))] = str(fields["draw"])
        else:
            _check(name, number, fields)
            fields["accepted"] = tuple(fields["accepted"])
            entries.append(SheetEntry(f"{name}:{number}", **fields))
    return entries, draws


def _objects(name: str, text: str) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        if line and not line.startswith("#") and not _CONFLICT.match(line):
            try:
                fields = json.loads(line)
                json.dumps(fields, ensure_ascii=False).encode()  # Half a surrogate pair cannot be stored.
            except (ValueError, RecursionError):
                fields = None
            if not isinstance(fields, dict):
                raise FormatError(name, number, "this line is not one JSON object.", _RESTORE)
            yield number, fields


def _check(name: str, number: int, fields: dict[str, Any]) -> None:
    for key in [*_TYPES, *fields]:
        kind = (_TYPES | _OPTIONAL | _OF_JUDGE).get(key)
        if kind is None:
            raise FormatError(name, number, f"a judgement has no field '{key}'.", _RESTORE)
        value = fields.get(key)
        if not isinstance(value, kind) or (isinstance(value, list) and not all(isinstance(v, str) for v in value)):
            raise FormatError(name, number, f"the field '{key}' is missing, or of the wrong kind.", _RESTORE)

"""A result table for a spreadsheet, or for Python."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from corpusqa.errors import CorpusqaError
from corpusqa.frames import frame

if TYPE_CHECKING:
    from pandas import DataFrame

    from corpusqa.api.audit import Audit


def table_frame(header: Sequence[str], rows: Iterable[Any]) -> DataFrame:
    return frame(list(rows), list(header))


def write_table(
    audit: Audit, output: str | os.PathLike[str], header: Sequence[str], rows: Iterable[Sequence[Any]]
) -> Path:
    from corpusqa.export.text_cells import separator_for, write_rows
    from corpusqa.files import replacing

    if Path(output).suffix.lower() not in (".csv", ".tsv"):
        raise CorpusqaError(f"{output} is not the name of a table.", "End it in .csv or .tsv; spreadsheets open both.")
    path = audit.writable(output)
    with replacing(path) as draft:
        write_rows(draft, chain([header], rows), separator_for(path))
    return path

"""A result table for a spreadsheet, or for Python."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from corpusqa.core.frames import frame

if TYPE_CHECKING:
    from pandas import DataFrame

    from corpusqa.api.audit import Audit


def table_frame(header: Sequence[str], rows: Iterable[Any]) -> DataFrame:
    return frame(list(rows), list(header))


def write_table(
    audit: Audit, output: str | os.PathLike[str], header: Sequence[str], rows: Iterable[Sequence[Any]]
) -> Path:
    from corpusqa.export.text_cells import check_table_name, save_table

    check_table_name(Path(output))
    save_table(path := audit.writable(output), header, rows)
    return path

"""Writes a folder for a paper: each table as CSV and LaTeX, and the methods."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from corpusqa.ambiguity.profile import Profile
from corpusqa.core.errors import CorpusqaError
from corpusqa.core.files import replacing
from corpusqa.export.text_cells import write_rows
from corpusqa.report.citable_formats import csv_rows, latex, latex_text
from corpusqa.report.citable_tables import Table, profile_tables, score_tables, without_text
from corpusqa.report.methods import REFERENCE, profile_paragraph, score_paragraph

if TYPE_CHECKING:
    from corpusqa.judging.scoring import Score

_INDEX = "corpusqa-tables.txt"
_INDEX_LEAD = "# Written by corpusqa. The files named here are replaced when the tables are written again.\n"


@dataclass(frozen=True)
class Citable:
    tables: list[Table]
    methods: str
    folder: Path | None = None

    @staticmethod
    def of(profile: Profile, scores: list[Score], title: str | None = None, text: bool = True) -> Citable:
        title, scores = title or profile.name, scores if text else list(map(without_text, scores))
        tables = profile_tables(profile, title, text) + [each for one in scores for each in score_tables(one, title)]
        paragraphs = [profile_paragraph(profile, title), *map(score_paragraph, scores), REFERENCE]
        return Citable(_with_file_names(tables), "\n\n".join(paragraphs))

    def write(self, folder: Path, writable: Callable[[Path], Path]) -> Citable:
        """What an earlier run wrote goes, so that no old figure, and no table with text, stays among the new."""
        if folder.exists() and not folder.is_dir():
            raise CorpusqaError(f"{folder} is a file, but the tables go in a folder.", "Name a folder.")
        files = {f"{table.name}.{kind}": table.caption for table in self.tables for kind in ("csv", "tex")}
        files |= dict.fromkeys(("methods.txt", "methods.tex"), "How the figures were got.")
        earlier = _listed(folder)
        for name in {*files, *earlier}:
            if writable(folder / name).exists() and name not in earlier:
                raise CorpusqaError(f"{folder / name} exists, and corpusqa did not write it.", "Name another folder.")
        # Listed before they are written, so that a run that is cut short can be repeated.
        _write_index(folder, dict.fromkeys(earlier, "") | files)
        for name in earlier - files.keys():
            (folder / name).unlink(missing_ok=True)
        for table in self.tables:
            with replacing(folder / f"{table.name}.csv") as draft:
                write_rows(draft, csv_rows(table))
            _write_text(folder / f"{table.name}.tex", latex(table))
        _write_text(folder / "methods.txt", self.methods + "\n")
        _write_text(folder / "methods.tex", "\n\n".join(map(latex_text, self.methods.split("\n\n"))) + "\n")
        _write_index(folder, files)
        return replace(self, folder=folder)

    def to_dict(self) -> dict[str, Any]:
        return {
            "folder": self.folder and str(self.folder),
            "tables": [{"name": each.name, "caption": each.caption, "rows": len(each.rows)} for each in self.tables],
            "methods": self.methods,
        }


def _with_file_names(tables: list[Table]) -> list[Table]:
    """A sample may be named anything."""
    named, uses = [], Counter[str]()
    for table in tables:
        name = re.sub(r"[\W_]+", "-", table.name.lower()).strip("-")[-100:]
        uses[name] += 1
        named.append(replace(table, name=name + f"-{uses[name]}" * (uses[name] > 1)))
    return named


def _listed(folder: Path) -> set[str]:
    index = folder / _INDEX
    text = index.read_text(encoding="utf-8", errors="replace") if index.is_file() else ""
    return set(re.findall(r"^([\w-]+\.(?:csv|tex|txt))\t", text, re.M))


def _write_index(folder: Path, files: dict[str, str]) -> None:
    _write_text(
        folder / _INDEX, _INDEX_LEAD + "".join(f"{name}\t{' '.join(what.split())}\n" for name, what in files.items())
    )


def _write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8")

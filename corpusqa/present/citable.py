"""Writes the tables and the methods for a paper: as a folder of CSV and LaTeX files, or as one workbook."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from corpusqa.ambiguity.profile import Profile
from corpusqa.core.outputs import Output
from corpusqa.core.tables import Table
from corpusqa.core.text_cells import is_workbook, write_rows
from corpusqa.judging.scoring.choice_score import ChoiceScore
from corpusqa.judging.scoring.contrast_score import ContrastScore
from corpusqa.judging.scoring.program_agreement import ProgramAgreement
from corpusqa.judging.scoring.sentence_score import SentenceScore
from corpusqa.present.methods import REFERENCE, profile_paragraph, score_paragraphs
from corpusqa.present.renderers.latex import as_latex, latex_text
from corpusqa.present.renderers.spreadsheet import as_rows
from corpusqa.present.results.choice import ChoiceTables
from corpusqa.present.results.contrasts import ContrastTables
from corpusqa.present.results.profile import ProfileTables
from corpusqa.present.results.programs import program_table
from corpusqa.present.results.score import ScoreTables
from corpusqa.present.results.sentences import SentenceTables

if TYPE_CHECKING:
    from corpusqa.judging.scoring.score import Score

_INDEX = "corpusqa-tables.txt"
_INDEX_LEAD = "# Written by corpusqa. When the tables are written again, these files are replaced or removed.\n"


@dataclass(frozen=True)
class Citable:
    tables: list[Table]
    methods: str
    folder: Path | None = None  # Or the workbook.

    @staticmethod
    def of(profile: Profile, scores: list[Score], title: str | None = None, text: bool = True) -> Citable:
        title = title or profile.name
        tables = ProfileTables(profile, title).for_a_paper(with_forms=text)
        for score in scores:
            tables += _tables_of(score, title)
        filed = [table.keeping(lambda column: column.filed and not column.type.only_on_pages) for table in tables]
        paragraphs = [profile_paragraph(profile, title), *score_paragraphs(scores), REFERENCE]
        return Citable(_with_file_names(filed), "\n\n".join(paragraphs))

    def write(self, output: Output) -> Citable:
        if is_workbook(output.path):
            self._write_workbook(output)
        else:
            self._write_folder(output)
        return replace(self, folder=output.path)

    def _write_workbook(self, output: Output) -> None:
        from corpusqa.core.workbooks import write_sheets  # openpyxl is slow to import.

        captions = [(table.name, table.caption, table.signature) for table in self.tables]
        sheets: dict[str, Any] = {
            "Tables": [("table", "caption", "signature"), *captions],
            "Methods": [["methods"], *([paragraph] for paragraph in self.methods.split("\n\n"))],
        }
        with output.writing() as draft:
            write_sheets(draft, sheets | {table.name: as_rows(table) for table in self.tables})

    def _write_folder(self, output: Output) -> None:
        """What an earlier run wrote goes, so that no old figure, and no table with text, stays among the new."""
        files = {f"{table.name}.{kind}": table.caption for table in self.tables for kind in ("csv", "tex")}
        files |= dict.fromkeys(("methods.txt", "methods.tex"), "How the figures were got.")
        texts = {f"{table.name}.tex": as_latex(table) for table in self.tables}
        texts["methods.txt"] = self.methods + "\n"
        texts["methods.tex"] = "\n\n".join(map(latex_text, self.methods.split("\n\n"))) + "\n"
        texts[_INDEX] = _INDEX_LEAD + "".join(f"{name}\t{' '.join(what.split())}\n" for name, what in files.items())
        with output.writing_folder(earlier=_listed(output.path)) as draft:
            for table in self.tables:
                write_rows(draft / f"{table.name}.csv", as_rows(table))
            for name, text in texts.items():
                (draft / name).write_text(text, encoding="utf-8")

    def to_dict(self) -> dict[str, Any]:
        tables = [{"name": table.name, "caption": table.caption, "rows": len(table.rows)} for table in self.tables]
        return {"folder": self.folder and str(self.folder), "tables": tables, "methods": self.methods}


def _tables_of(score: Score, title: str) -> list[Table]:
    if isinstance(score, ProgramAgreement):
        return [program_table(score)]
    if isinstance(score, ChoiceScore):
        return ChoiceTables(score).for_a_paper()
    if isinstance(score, SentenceScore):
        return SentenceTables(score, title).for_a_paper()
    if isinstance(score, ContrastScore):
        return ContrastTables(score, title).for_a_paper()
    return ScoreTables(score, title).for_a_paper()


def _with_file_names(tables: list[Table]) -> list[Table]:
    """A sample may be named anything."""
    named, uses = [], Counter[str]()
    for table in tables:
        name = re.sub(r"[\W_]+", "-", table.name.lower()).strip("-")[-100:]
        uses[name] += 1
        named.append(replace(table, name=name if uses[name] == 1 else f"{name}-{uses[name]}"))
    return named


def _listed(folder: Path) -> set[str]:
    index = folder / _INDEX
    text = index.read_text(encoding="utf-8", errors="replace") if index.is_file() else ""
    return set(re.findall(r"^([\w-]+\.(?:csv|tex|txt))\t", text, re.M))

"""One run of evalb over two files: its table as text, and its counts as scores."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

import numpy as np

from corpusqa.compare.brackets import by_length
from corpusqa.compare.evalb import ERROR, SKIP, VALID, Evalb, Line, Row
from corpusqa.compare.evalb_parameters import Parameters
from corpusqa.compare.scores import Scores
from corpusqa.errors import CorpusqaError
from corpusqa.figures import plural
from corpusqa.formats.inputs import find_inputs
from corpusqa.formats.options import ReadOptions
from corpusqa.formats.source import Findings, Source

_RULE = "=" * 76
_HEADING = [
    "  Sent.                        Matched  Bracket   Cross        Correct Tag",
    " ID  Len.  Stat. Recal  Prec.  Bracket gold test Bracket Words  Tags Accracy",
    _RULE,
]


def read_lines(path: str, encoding: str | None, audit: Path) -> list[Line]:
    lines: list[Line] = []
    with ExitStack() as cleanup:
        for file in find_inputs([path], audit, cleanup):
            with file.open() as raw:
                for block in Source(file, raw, ReadOptions(encoding=encoding), Findings()).blocks():
                    texts = block.data.decode().split("\n")[:-1]
                    lines += [Line(file.name, number, text) for number, text in enumerate(texts, block.line)]
    if not any(line.text.lstrip().startswith("(") for line in lines):
        hint = "With --evalb, give Penn brackets, one tree on each line. `corpusqa export --to penn` writes them."
        raise CorpusqaError(f"{path} has no bracketed trees.", hint)
    return lines


@dataclass(frozen=True)
class EvalbRun:
    parameters: Parameters
    rows: list[Row]
    gold_version: str

    @staticmethod
    def of(gold: list[Line], system: list[Line], parameters: Parameters) -> EvalbRun:
        evalb = Evalb(parameters)
        rows, errors = [], 0
        for ours, theirs in zip(gold, system, strict=False):
            rows.append(row := evalb.score(ours, theirs))
            errors += row.status == ERROR
            if errors > parameters.max_errors + 1:  # evalb lets one more pass than it is told to.
                first = next(at for at, row in enumerate(rows) if row.status == ERROR)
                raise CorpusqaError(
                    f"{theirs.file}:{theirs.number}: evalb gives up here, after {errors} trees that do not pair up "
                    f"with those of {ours.file}. The first is on line {system[first].number}: {rows[first].complaint}.",
                    "Check that the files belong together. If only the tags of punctuation differ, raise MAX_ERROR "
                    "in the parameter file, or score without --evalb, which goes by the gold tags.",
                )
        if any(line.text.strip() for line in gold[len(rows) :] + system[len(rows) :]):
            raise CorpusqaError(
                f"The files do not pair up: {gold[0].file} has {plural(len(gold), 'line')}, "
                f"but {system[0].file} has {len(system):,}.",
                "Give one line for each gold tree. Write a failed parse as (()) or an empty line.",
            )
        version = blake2b("\n".join(line.text for line in gold[: len(rows)]).encode(), digest_size=6).hexdigest()
        return EvalbRun(parameters, rows, version)

    @property
    def complaints(self) -> str:
        """What evalb writes to standard error."""
        return "".join(f"{number} : {row.complaint}\n" for number, row in enumerate(self.rows, 1) if row.complaint)

    @property
    def output(self) -> str:
        """What evalb writes to standard output."""
        lines = _HEADING + [_line(number, row) for number, row in enumerate(self.rows, start=1)]
        matched, gold, system, crossing, words, tags = _sums(self.rows)
        brackets = f"{_share(matched, gold):22.2f} {_share(matched, system):6.2f} {matched:6} {gold:5} {system:5}"
        total = (
            f"{brackets}  {crossing:5}" * bool(gold and system) + f"  {words:5} {tags:5}   {_share(tags, words):6.2f}"
        )
        cutoff = self.parameters.cutoff
        lines += [_RULE, total, "=== Summary ===", *_summary("All", self.rows)]
        lines += _summary(f"len<={cutoff}", [row for row in self.rows if row.length <= cutoff])
        return "\n".join(lines) + "\n"

    def scores(self, name: str, gold_name: str) -> Scores:
        lengths, status, matched, gold, system, crossing, words, tags = np.array([row[:8] for row in self.rows]).T
        valid = (status == VALID).astype(np.int64)
        metric = "labelled" if self.parameters.labelled else "unlabelled"
        columns = {
            metric: (matched, gold, system),
            "exact_match": (valid * (matched == gold) * (matched == system), valid, valid),
            "no_crossing": (valid * (crossing == 0), valid, valid),
            "tagging": (tags, words, words),
        }
        counts = {key: np.column_stack(each) for key, each in columns.items()}
        dropped = int(np.count_nonzero(status))
        # Runs that dropped different sentences were scored on different test sets.
        kept = "valid-" + blake2b(valid.astype(np.int8).tobytes(), digest_size=4).hexdigest() if dropped else "all"
        settings = {
            "task": "evalb",
            "parameters": self.parameters.version,
            "gold": self.gold_version,
            "sentences": kept,
        }
        facts = {"errors": int((status == ERROR).sum()), "skipped": int((status == SKIP).sum()), "failed": dropped}
        facts |= {"crossing": int(crossing.sum())}
        note = f"evalb leaves {plural(dropped, 'sentence')} of {len(self.rows):,} out of every figure, recall too."
        return Scores(
            name,
            gold_name,
            settings,
            counts,
            parts={metric: by_length(lengths, counts[metric])},
            facts={**facts, "average_crossing": float(crossing.sum() / valid.sum()) if valid.any() else None},
            notes=[note] * bool(dropped),
        )


def _share(part: int, whole: int) -> float:
    return 100.0 * part / whole if whole else 0.0


def _sums(rows: Sequence[Row]) -> list[int]:
    return [sum(column) for column in zip([0] * 6, *(row[2:8] for row in rows), strict=True)]


def _line(number: int, row: Row) -> str:
    return (
        f"{number:4}  {row.length:3}    {row.status}  {_share(row.matched, row.gold):6.2f} "
        f"{_share(row.matched, row.system):6.2f}   {row.matched:3}    {row.gold:3}  {row.system:3}    {row.crossing:3}"
        f"   {row.words:4}  {row.tags:4}   {_share(row.tags, row.words):6.2f}"
    )


def _summary(title: str, rows: list[Row]) -> list[str]:
    valid = [row for row in rows if row.status == VALID]
    matched, gold, system, crossing, words, tags = _sums(valid)
    recall, precision = _share(matched, gold), _share(matched, system)
    counts = {
        "sentence": len(rows),
        "Error sentence": sum(row.status == ERROR for row in rows),
        "Skip  sentence": sum(row.status == SKIP for row in rows),
        "Valid sentence": len(valid),
    }
    figures = {
        "Bracketing Recall": recall,
        "Bracketing Precision": precision,
        "Bracketing FMeasure": 2 * precision * recall / (precision + recall) if matched else None,
        "Complete match": _share(sum(row.matched == row.gold == row.system for row in valid), len(valid)),
        "Average crossing": crossing / len(valid) if valid else 0.0,
        "No crossing": _share(sum(row.crossing == 0 for row in valid), len(valid)),
        "2 or less crossing": _share(sum(row.crossing <= 2 for row in valid), len(valid)),
        "Tagging accuracy": _share(tags, words),
    }
    lines = ["", f"-- {title} --", *(f"Number of {name:16}= {count:6}" for name, count in counts.items())]
    # evalb divides zero by zero, which prints so on x86.
    return lines + [f"{name:26}= " + ("  -nan" if each is None else f"{each:6.2f}") for name, each in figures.items()]

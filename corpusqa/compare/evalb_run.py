"""One run of evalb over two files: its table as text, and its counts as scores."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from hashlib import blake2b
from itertools import islice, tee, zip_longest
from operator import itemgetter
from pathlib import Path

import numpy as np

from corpusqa.compare.brackets import by_length
from corpusqa.compare.evalb import ERROR, SKIP, VALID, Evalb, Line, Row
from corpusqa.compare.evalb_parameters import Parameters
from corpusqa.compare.scores import Scores
from corpusqa.errors import CorpusqaError, FormatError
from corpusqa.figures import plural
from corpusqa.formats.inputs import find_inputs
from corpusqa.formats.options import ReadOptions
from corpusqa.formats.source import Findings, Source
from corpusqa.workers import Workers

_LINES_AT_ONCE = 2_000
_BYTES_A_SECOND = 4e6
_RULE = "=" * 76
_HEADING = [
    "  Sent.                        Matched  Bracket   Cross        Correct Tag",
    " ID  Len.  Stat. Recal  Prec.  Bracket gold test Bracket Words  Tags Accracy",
    _RULE,
]


class TreeLines:
    """The lines of some files, read anew each time that they are asked for."""

    def __init__(self, path: str, encoding: str | None, audit: Path, cleanup: ExitStack) -> None:
        self.files, self.options = find_inputs([path], audit, cleanup), ReadOptions(encoding=encoding)
        if not any(line.text.lstrip().startswith("(") for line in self):
            hint = "With --evalb, give Penn brackets, one tree on each line. `corpusqa export --to penn` writes them."
            raise CorpusqaError(f"{path} has no bracketed trees.", hint)

    def __iter__(self) -> Iterator[Line]:
        for file in self.files:
            with file.open() as raw:
                for block in Source(file, raw, self.options, Findings()).blocks():
                    texts = block.data.decode().split("\n")[:-1]
                    yield from (Line(file.name, number, text) for number, text in enumerate(texts, block.line))


def _score(parameters: Parameters, pairs: list[tuple[Line, Line]]) -> list[Row]:
    """The rows as far as the first unreadable line, which is an error only if evalb has not given up before it."""
    evalb, rows = Evalb(parameters), list[Row]()
    with suppress(FormatError):
        for pair in pairs:
            rows.append(evalb.score(*pair))
    return rows


@dataclass(frozen=True)
class EvalbRun:
    parameters: Parameters
    rows: list[Row]
    gold_version: str

    @staticmethod
    def of(gold: TreeLines, system: TreeLines, parameters: Parameters, workers: Workers) -> EvalbRun:
        rows, errors, digest = list[Row](), list[tuple[int, str]](), blake2b(digest_size=6)
        pairs = zip_longest(gold, system)
        batches, ahead = tee(iter(lambda: list(islice(pairs, _LINES_AT_ONCE)), []))
        whole = ([pair for pair in batch if None not in pair] for batch in ahead)
        seconds = sum(file.size for file in gold.files) / _BYTES_A_SECOND
        for batch, found in zip(batches, workers.map(partial(_score, parameters), whole, seconds), strict=True):
            for (ours, theirs), row in zip_longest(batch, found):
                if ours is None or theirs is None:
                    _refuse_unpaired(gold, system, ours or theirs)
                    continue
                digest.update(("\n" * bool(rows) + ours.text).encode())
                rows.append(row := row or Evalb(parameters).score(ours, theirs))
                errors += [(theirs.number, row.complaint)] * (row.status == ERROR)
                if len(errors) > parameters.max_errors + 1:  # evalb lets one more pass than it is told to.
                    raise CorpusqaError(
                        f"{theirs.file}:{theirs.number}: evalb gives up here, after {len(errors)} trees that do not "
                        f"pair up with those of {ours.file}. The first is on line {errors[0][0]}: {errors[0][1]}.",
                        "Check that the files belong together. If only the tags of punctuation differ, raise "
                        "MAX_ERROR in the parameter file, or score without --evalb, which goes by the gold tags.",
                    )
        return EvalbRun(parameters, rows, digest.hexdigest())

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
        lengths, status, matched, gold, system, crossing, words, tags = np.fromiter(
            (row[:8] for row in self.rows), (np.int32, 8)
        ).T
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


def _refuse_unpaired(gold: TreeLines, system: TreeLines, extra: Line) -> None:
    """One file may end in more blank lines than the other."""
    if extra.text.strip():
        raise CorpusqaError(
            f"The files do not pair up: {gold.files[0].name} has {plural(sum(1 for _ in gold), 'line')}, "
            f"but {system.files[0].name} has {sum(1 for _ in system):,}.",
            "Give one line for each gold tree. Write a failed parse as (()) or an empty line.",
        )


def _share(part: int, whole: int) -> float:
    return 100.0 * part / whole if whole else 0.0


def _sums(rows: Sequence[Row]) -> list[int]:
    return [sum(map(itemgetter(at), rows)) for at in range(2, 8)]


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

"""The findings of a check: as lines that an editor can open, as GitHub's annotations, and as a job's summary."""

from __future__ import annotations

import re
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from corpusqa.core.tables import Content
from corpusqa.stats.figures import and_list, layer_name, plural
from corpusqa.suspects.check_findings import BROKEN, LABEL, OWN_RULE, SUSPECT, CheckFinding

if TYPE_CHECKING:
    from corpusqa.suspects.check import Check

_SUSPECTS_AT_FIRST = 20
_MOST_OF_A_RULE = 100
_SUMMARY_BYTES = 500_000  # GitHub drops a step's summary of more than 1 MiB.
_KIND_NAMES = {BROKEN: "broken annotation", OWN_RULE: "against a rule", LABEL: "unknown label", SUSPECT: "guess"}


def check_contents(result: Check, github: bool = False) -> list[Content]:
    if result.written:
        return [f"Accepted {plural(result.accepted, 'finding')} and today's labels in {result.file}."]
    shown = _shown(result)
    spell = _annotation if github else _line
    return [*map(spell, shown), "", _tally(result, left_out=len(result.findings) - len(shown))]


def _shown(result: Check) -> list[CheckFinding]:
    suspects = result.suspects
    if not Path(result.file).exists():
        suspects = sorted(suspects, key=lambda suspect: -suspect.score)[:_SUSPECTS_AT_FIRST]
    likeliest = {(suspect.position, suspect.layer) for suspect in suspects}
    shown, seen = [], Counter[str]()
    for finding in result.findings:
        if finding.kind != SUSPECT or (finding.position, finding.rule) in likeliest:
            seen[finding.rule] += 1
            if seen[finding.rule] <= _MOST_OF_A_RULE:
                shown.append(finding)
    return shown


def _tally(result: Check, left_out: int) -> str:
    text = "No new findings."
    if result.findings:
        counts = Counter(finding.kind for finding in result.findings)
        kinds = and_list([_counted(kind, number) for kind, number in counts.items()])
        text = f"{plural(len(result.findings), 'new finding')}: {kinds}."
    if left_out:
        text += f" --json lists all, with the {left_out:,} that are not shown here."
    if result.findings and not Path(result.file).exists():
        text += " All are new, since none has been accepted yet."
    if result.accepted:
        text += f" {result.file} accepts {plural(result.accepted, 'other')}."
    if result.obsolete:
        text += (
            f" No longer found: {plural(result.obsolete, 'accepted finding')}, which --accept would take off the list."
        )
    return text


def _counted(kind: str, number: int) -> str:
    if kind == SUSPECT:
        return f"{plural(number, 'guess', 'guesses')} of the statistical model"
    if kind == LABEL:
        return f"{plural(number, 'use')} of an unknown label"
    if kind == BROKEN:
        return f"{plural(number, 'case')} of broken annotation"
    return f"{plural(number, 'breach', 'breaches')} of a rule"


def _one_line(text: str) -> str:
    return " ".join(text.splitlines())


def _line(finding: CheckFinding) -> str:
    return _one_line(f"{finding.path}:{finding.line}: {finding.message}")


def _annotation(finding: CheckFinding) -> str:
    """A workflow command of GitHub Actions. Its log shows only the message, so that names the place too."""

    def escaped(text: str, signs: str) -> str:
        return "".join(f"%{ord(char):02X}" if char in signs else char for char in text)

    name, text = escaped(finding.file, "%\r\n:,"), escaped(_line(finding._replace(path=finding.file)), "%\r\n")
    return f"::error file={name},line={finding.line},title=corpusqa::{text}"


def check_summary(result: Check) -> str:
    """In GitHub's Markdown."""
    title = f"## corpusqa check of {_code(result.corpus)}: {'passed' if result.passed else 'failed'}"
    lines = [title, "", _tally(result, left_out=0).replace(result.file, _code(result.file))]
    if not result.findings:
        return "\n".join([*lines, "", ""])
    lines += ["", "| Kind | Rule or layer | Findings |", "|---|---|--:|"]
    for (kind, rule), number in Counter((finding.kind, finding.rule) for finding in result.findings).items():
        lines.append(f"| {_KIND_NAMES[kind]} | {_code(layer_name(rule) if kind == SUSPECT else rule)} | {number:,} |")
    lines += ["", "| Place | Finding |", "|---|---|"]
    room = _SUMMARY_BYTES
    for listed, finding in enumerate(result.findings):
        row = f"| {_code(f'{finding.file}:{finding.line}')} | {_code(finding.message)} |"
        if (room := room - len(row.encode())) < 0:
            lines += ["", f"There is no room here for the other {len(result.findings) - listed:,}. --json lists all."]
            break
        lines.append(row)
    return "\n".join([*lines, "", ""])


def _code(text: str) -> str:
    """Within a code span, a corpus's words cannot become links, pictures, mentions or cells."""
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    bare = re.sub(r"(\\*)\|", r"\1\1\\|", _one_line(text))
    return f"{fence} {bare} {fence}"

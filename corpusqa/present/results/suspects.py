"""Suspects. Each place is given as file:line, which an editor can open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from corpusqa.core.tables import Content, Section
from corpusqa.stats.figures import layer_name, plural

if TYPE_CHECKING:
    from corpusqa.suspects.search.findings import Suspects
    from corpusqa.suspects.search.suspect import Suspect, TextPlace

_REPEATS_SHOWN = 5
_GROUPS_BESIDE_FILE = 5


def _one_line(text: str) -> str:
    return " ".join(text.splitlines())


def _in_text(place: TextPlace) -> str:
    return f"{place.file}:{place.line}: {place.left}[{place.form}]{place.right}"


def _claim(suspect: Suspect) -> str:
    return f"{layer_name(suspect.layer)} of “{suspect.place.form}”: {suspect.change}?"


def suspect_contents(result: Suspects) -> list[Content]:
    if not result.suspects:
        return [f"Nothing in {result.corpus} stands out as inconsistent."]
    groups = result.groups[:_GROUPS_BESIDE_FILE] if result.output or result.sample else result.groups
    return [
        f"{plural(len(result.suspects), 'suspect')} in {result.corpus}, the likeliest error first. They are guesses.",
        *(_group_section(rank, group) for rank, group in enumerate(groups, start=1)),
        f"Wrote all of them to {result.output}." if result.output else "",
        f"They wait in {result.sample}." if result.sample else "",
    ]


def _group_section(rank: int, group: list[Suspect]) -> Section:
    first, lines = group[0], []
    for suspect in group[:_REPEATS_SHOWN]:
        judged = f"  (judged {suspect.judged})" if suspect.judged else ""
        lines.append(f"   {_in_text(suspect.place)}{judged}")
    if len(group) > _REPEATS_SHOWN:
        lines.append(f"   and {len(group) - _REPEATS_SHOWN:,} more")
    lines += [f"   {first.reason}", *(f"     compare {_in_text(place)}" for place in first.examples)]
    if first.model_tree:
        lines.append(f"     the parser has {first.model_tree}")
    times = f"  ({len(group):,} times)" if len(group) > 1 else ""
    return Section(_one_line(f"{rank}. {_claim(first)}{times}"), list(map(_one_line, lines)))

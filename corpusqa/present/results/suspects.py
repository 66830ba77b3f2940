"""Suspects. Each place is given as file:line, which an editor can open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from corpusqa.core.tables import Content, Section
from corpusqa.stats.figures import and_list, layer_name, plural

if TYPE_CHECKING:
    from corpusqa.judging.queues.groups import GroupVerdicts
    from corpusqa.judging.stored import StoredSample
    from corpusqa.suspects.as_rules import RulesMade
    from corpusqa.suspects.search.findings import SuspectGroup, Suspects
    from corpusqa.suspects.search.suspect import Suspect, TextPlace

_REPEATS_SHOWN = 5
_GROUPS_BESIDE_FILE = 5


def _one_line(text: str) -> str:
    return " ".join(text.splitlines())


def _in_text(place: TextPlace) -> str:
    return f"{place.file}:{place.line}: {place.left}[{place.form}]{place.right}"


def suspect_contents(result: Suspects, most_groups: int | None = None, in_full: bool = False) -> list[Content]:
    """A group that has been judged throughout is left out. `in_full` shows every word of a large group."""
    if not result.suspects:
        return [f"Nothing in {result.corpus} stands out as inconsistent."]
    numbered = [pair for pair in enumerate(result.groups, start=1) if not all(suspect.judged for suspect in pair[1])]
    shown = numbered[: _GROUPS_BESIDE_FILE if result.output or result.sample else most_groups]
    judged, left_off = len(result.groups) - len(numbered), len(numbered) - len(shown)
    size = f"{plural(len(result.suspects), 'suspect')} in {result.corpus}"
    return [
        f"{size}, in {plural(len(result.groups), 'group')} with the likeliest error first. They are guesses.",
        *(_group_section(number, group, None if in_full else _REPEATS_SHOWN) for number, group in shown),
        "",
        f"Left out, as already judged: {plural(judged, 'group')}." if judged else "",
        f"To see the other {plural(left_off, 'group')}, give --top {len(result.suspects)}."
        if left_off and not (result.output or result.sample)
        else "",
        f"Wrote all of them to {result.output}." if result.output else "",
    ]


def _heading(group: SuspectGroup) -> str:
    first = group[0]
    change = first.pattern.change if first.layer == "morph" or not group.is_of_one_form else first.change
    if not group.is_of_one_form:
        return f"{layer_name(first.layer)}: {change}?  ({len(group):,} words)"
    times = f"  ({len(group):,} times)" if len(group) > 1 else ""
    return f"{layer_name(first.layer)} of “{first.place.form}”: {change}?{times}"


def _group_section(number: int, group: SuspectGroup, most: int | None) -> Section:
    by_reason: dict[str, list[Suspect]] = {}
    for suspect in group[:most]:
        by_reason.setdefault(suspect.reason, []).append(suspect)
    lines = []
    for reason, suspects in by_reason.items():
        lines += [f"   {_in_text(suspect.place)}{_remarks(suspect, group)}" for suspect in suspects]
        lines.append(f"     {reason}")
        first = suspects[0]
        for place in first.examples[: 2 if len(by_reason) == 1 else 1]:
            lines.append(f"     compare {_in_text(place)}{place.value and f'  ({place.value})'}")
        if first.model_tree:
            lines.append(f"     the parser has {first.model_tree}")
    if most and len(group) > most:
        lines.append(f"   and {len(group) - most:,} more: --group {group.code} shows them all")
    return Section(_one_line(f"{number}. {_heading(group)}  [{group.code}]"), list(map(_one_line, lines)))


def _remarks(suspect: Suspect, group: SuspectGroup) -> str:
    """A word's own lemmas, where the heading has only what they share; and its verdict."""
    remarks = [suspect.change] if suspect.layer == "lemma" and not group.is_of_one_form else []
    if suspect.judged:
        remarks.append(f"judged {suspect.judged}")
    return f"  ({'; '.join(remarks)})" if remarks else ""


def verdict_contents(result: GroupVerdicts) -> list[Content]:
    return [
        _judged_section(f"Corrected by {result.by}", result.corrected, changed=True),
        _judged_section(f"Judged right as they are by {result.by}", result.dismissed),
        _judged_section("Left with the verdicts that they had", result.judged_before),
    ]


def _judged_section(title: str, suspects: list[Suspect], changed: bool = False) -> Content:
    lines = []
    for suspect in suspects:
        value = suspect.change if changed else suspect.shown(suspect.given)
        lines.append(_one_line(f"   {_in_text(suspect.place)}  ({layer_name(suspect.layer)}: {value})"))
    return Section(f"{title}: {plural(len(suspects), 'word')}", lines) if suspects else ""


def made_contents(result: RulesMade) -> list[Content]:
    sections = [
        Section(
            f"{rule.name}: finds {plural(hits, 'word')} in {result.corpus}",
            [_one_line(f"   query: {rule.query}"), _one_line(f"   fix: {', '.join(rule.fix) or 'none'}")],
        )
        for rule, hits in result.rules
    ]
    return [f"{result.file} now has {'this rule' if len(sections) == 1 else 'these rules'}.", *sections]


def queue_sentence(queue: StoredSample) -> str:
    """What was queued, counted as the review page and `assign` count it."""
    layers = and_list([layer_name(layer) for layer in queue.question.all_layers])
    unit = queue.question.unit.removesuffix("s")
    return f"The queue {queue.name} has {plural(queue.size, 'case')}, one for each {unit}, to judge for {layers}."

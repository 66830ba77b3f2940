"""Apertium's stream: ^word/lemma<tag><tag>/another reading$. Its readings mean what Constraint Grammar's do."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from corpusqa.core.model import Batch
from corpusqa.formats.builder import Builder
from corpusqa.formats.cg.readings import Cohort, parse_cohort
from corpusqa.formats.io.source import Source
from corpusqa.formats.markup import UNMARKED, UNMARKED_LENGTH
from corpusqa.formats.values import Memo, excerpt

# An escape, formatting in square brackets, or a unit with its end and the start of one that follows at once.
ITEM = re.compile(r"\\.|\[(?:\\.|[^\\\[\]])*+\]|\^((?:\\.|[^\\$^])*+)(\$?)(?=(\^?))")
READING = re.compile(r"(?:\\.|<[^<>]*+>|[^\\/])++")
PART = re.compile(r"((?:\\.|[^\\<])*+)((?:<[^<>]*+>)*+)((?:\\.|[^\\+<])*+)\+?")  # Lemma, tags, the lemma's rest.
_ANALYSED = re.compile(r"\^[^\s^$][^\n^$]*+(?<=>)\$|\^[^\s^$/]++/\*")
_ESCAPE = re.compile(r"\\(.)")


class _Unit(NamedTuple):
    cohort: Cohort
    final: bool


def recognise(head: str) -> str | None:
    """Most of the text must be units, since a page about Apertium has some too."""
    text = head[:20_000]
    inside = sum(len(found[0]) for found in ITEM.finditer(text) if found[2] or found[0][0] == "[")
    return "apertium" if _ANALYSED.search(text) and inside > len("".join(text.split())) / 2 else None


def as_lines(reading: str) -> list[str]:
    """As CG-3 writes it, with each joined word, such as a clitic, as a sub-reading."""
    margin = ";\t" if reading.startswith("¬") and reading[1:2] != "<" else "\t"  # A rule has removed it.
    parts = [part for part in PART.findall(reading[len(margin) - 1 :]) if any(part)]
    # The unchanging part of a multiword stands after the tags: take<vblex><past># away.
    rest = "".join(rest for _, _, rest in parts).removeprefix("#")
    lines: list[str] = []
    for lemma, tags, _ in parts:
        lemma = _ESCAPE.sub(r"\1", lemma.replace("# ", " ") + ("" if lines else rest))
        indent = margin + "\t" if lines else margin
        lines.append(f'{indent}"{lemma}" {tags[1:-1].replace("><", " ")}')
    return lines


def _unit(source: Source, text: str) -> _Unit | str:
    """A word, or why it cannot be read."""
    form, *readings = READING.findall(text) or [""]
    if text.startswith("//"):  # Files that were tagged by hand do not always escape a slash.
        form, readings = "/", [f"\\/{form}", *readings]
    if not readings:
        return f"the unit {excerpt(f'^{text}$')} lacks the word as it was written, or its reading."
    cohort = parse_cohort(source, _ESCAPE.sub(r"\1", form), [line for own in readings for line in as_lines(own)])
    if cohort is None:
        return f"a reading of {excerpt(form)} has no lemma."
    return _Unit(cohort, final=cohort.final or all("<sent>" in reading for reading in readings))


def read(source: Source, name: str) -> Iterator[Batch]:
    source.layout = "the first tag of a reading is its PoS, the others are its morphology"
    if "<sent>" not in source.head:
        source.note(UNMARKED)
    builder, parse = Builder(source), Memo(partial(_unit, source))
    lines, joined, functions, removed = (builder.words[name] for name in ("line", "joined", "function", "removed"))
    after_stop = False
    for block in source.blocks():
        for at, line in enumerate(block.data.decode().split("\n"), start=block.line):
            for found in ITEM.finditer(line):
                text, end, following = found.groups()
                if text is None:
                    continue
                unit = parse[text] if end else f"the unit {excerpt(found[0])} is not closed by $."
                final = not isinstance(unit, str) and unit.final
                if (after_stop and not final) or builder.length >= UNMARKED_LENGTH:
                    builder.end_sentence()
                after_stop = final
                if isinstance(unit, str):
                    builder.reject(at, unit, "Write ^word/lemma<tag>$. apertium-tagger keeps the word if given -p.")
                    continue
                builder.analyses.append(unit.cohort.analysis)
                lines.append(at)
                joined.append(bool(following))
                functions.append(unit.cohort.function)
                removed.append(unit.cohort.removed)
        yield from builder.flush()
    builder.end_sentence()
    yield from builder.flush()

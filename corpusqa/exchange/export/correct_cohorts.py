"""Rewrites a word with its readings: in CG-3, in PALAVRAS's flat output, and in Apertium's stream.

Where some of the readings that were left open have the new value, the others go. Otherwise all get it.
"""

import re
from collections.abc import Sequence
from functools import cached_property

from corpusqa.core.model import NO_FEATURES
from corpusqa.exchange.export.change import CannotApply, Respelling, Spot
from corpusqa.exchange.export.word_texts import Span, WordTexts, lacking, respelt, spliced, with_items
from corpusqa.formats.cg import apertium, cohorts, readings

Reading = list[str]  # Its line as CG-3 writes it, and those of its sub-readings.
_ROLES = ("lemma", "tag", "morph", "function")
_READING_LINE = re.compile(r';?[ \t]+["\[]')
_APERTIUM_SIGNS = re.compile(r"[\\^$/<>@\[\]{}+]")


def _outcomes(kept: Sequence[Reading], role: str, change: Respelling) -> list[Reading | None]:
    """Each reading as it is to be, or None if it goes."""
    if not kept or role not in _ROLES:
        raise lacking(role)
    fitting = [any(change(value) == value for value in _values(reading, role)) for reading in kept]
    return [
        _changed(reading, role, change) if fits or not any(fitting) else None
        for reading, fits in zip(kept, fitting, strict=True)
    ]


def _parsed(line: str) -> tuple[re.Match[str], readings.ReadingTags]:
    found = readings.READING.match(line.rstrip())
    if not found:
        raise CannotApply("one of the word's readings cannot be read")
    return found, readings.reading_tags(cohorts.LINK.sub("", " " + (found[5] or "")))


def _values(reading: Reading, role: str) -> tuple[str, ...]:
    found, tags = _parsed(reading[0])
    if role == "morph":
        return (" + ".join([tags.morph, *map(_spelt, reading[1:])]).lstrip() or NO_FEATURES,)
    return {"lemma": (found[3] or found[4] or "",), "tag": (tags.pos,), "function": tags.functions}[role]


def _spelt(line: str) -> str:
    found, tags = _parsed(line)
    return " ".join(filter(None, (found[3] or found[4], tags.pos, tags.morph)))


def _changed(reading: Reading, role: str, change: Respelling) -> Reading:
    line, *subreadings = reading
    found, tags = _parsed(line)
    lemma = found.span(3 if found[3] is not None else 4)
    if role == "lemma":
        return [respelt(line, lemma, change), *subreadings]
    items = list(readings.ITEM.finditer(line, lemma[1] + 1))
    pos = [item.span() for item in items if item[0] == tags.pos][:1]
    after_pos = pos[0][1] if pos else lemma[1] + 1
    if role == "tag":
        return [with_items(line, pos, change, after=lemma[1] + 1), *subreadings]
    morph = _spans_of(tags.morph.split(), [item for item in items if item.span() not in pos])
    if role == "morph":
        own, plus, _ = f" {change(_values(reading, role)[0])}".partition(" + ")
        return [with_items(line, morph, lambda _: own, after=after_pos), *(subreadings if plus else ())]
    functions = [item.span() for item in items if item[0].startswith("@")]
    marked = " ".join(f"@{function}" for function in change("").split())
    after = functions[0][0] - 1 if functions else max([after_pos, *(end for _, end in morph)])
    return [with_items(line, functions, lambda _: marked, after=after), *subreadings]


def _spans_of(wanted: list[str], items: list[re.Match[str]]) -> list[Span]:
    """Of these items, which come in this order among the others."""
    spans: list[Span] = []
    for item in items:
        if wanted[len(spans) : len(spans) + 1] == [item[0]]:
            spans.append(item.span())
    return spans


class CohortWords(WordTexts):
    @cached_property
    def _keeps_removed(self) -> bool:
        """Whether the file has the readings that rules removed, each after a semicolon."""
        return self.format == "cg3" and bool(re.search(rb'[\r\n];[ \t]+["\[]', self.data))

    def stretch(self, word: int) -> Span:
        first = last = self.lines.item(word)
        while last < len(self.file_lines) and _READING_LINE.match(self.file_lines.text(last + 1)):
            last += 1
        return self.file_lines.span(first)[0], self.file_lines.span(last)[1]

    def head_spot(self, word: int, head: int | None, number: int) -> Spot:
        cell, own = self.cell(word), "0"
        if not cohorts.LINK.search(cell.text):
            raise lacking("head")
        if head is not None:
            if not (link := cohorts.LINK.search(self.cell(head).text)):
                raise CannotApply("the head has no number in the file")
            own = link[1]
        return Spot(cell, lambda text: cohorts.LINK.sub(lambda link: link[0].removesuffix(link[2]) + own, text))

    def rewritten(self, text: str, role: str, change: Respelling) -> str:
        line_end = found[0] if (found := re.search(r"\r\r\n|\r\n|\r|\n", text)) else "\n"
        word, *lines = re.split(r"\r\r\n|\r\n|\r|\n", text)
        flat = cohorts.FLAT.fullmatch(word.strip()) if self.format == "palavras" else None
        if not flat or not flat[2]:
            return line_end.join([word, *self._lines(lines, role, change)])
        # The first reading stands on the word's line.
        start = len(word) - len(word.lstrip()) + flat.start(2)
        margin = lines[0].removesuffix(lines[0].lstrip()) if lines else "\t"
        first, *others = self._lines([margin + word[start:], *lines], role, change)
        return line_end.join([word[:start] + first.lstrip(), *others])

    def _lines(self, lines: list[str], role: str, change: Respelling) -> list[str]:
        groups: list[Reading] = []
        for line in lines:
            is_sub_reading = self.format == "cg3" and groups and _indent(line) > _indent(lines[0])
            if is_sub_reading and line.startswith(";") == groups[-1][0].startswith(";"):
                groups[-1].append(line)
            else:
                groups.append([line])
        outcomes = iter(_outcomes([group for group in groups if not group[0].startswith(";")], role, change))
        kept, removed = [], []
        for group in groups:
            if group[0].startswith(";"):
                kept += group
            elif outcome := next(outcomes):
                kept += outcome
            elif self._keeps_removed:
                removed += [f";{line}" for line in group]
        return kept + removed


def _indent(line: str) -> int:
    line = line.removeprefix(";")
    return len(line) - len(line.lstrip(" \t"))


class ApertiumWords(WordTexts):
    def stretch(self, word: int) -> Span:
        start, end = super().stretch(word)
        line = self.data[start:end].decode("latin-1")  # Then each byte has a place, and the signs are all ASCII.
        units = [unit for unit in apertium.ITEM.finditer(line) if unit[2]]
        return self.among([(start + unit.start(1), start + unit.end(1)) for unit in units], word)

    def rewritten(self, text: str, role: str, change: Respelling) -> str:
        kept = [found for found in list(apertium.READING.finditer(text))[1:] if not found[0].startswith("¬")]
        outcomes = _outcomes([apertium.as_lines(found[0]) for found in kept], role, change)
        for found, outcome in reversed(list(zip(kept, outcomes, strict=True))):
            if outcome:
                text = spliced(text, found.span(), _in_stream(found[0], outcome, role))
            else:
                text = spliced(text, (found.start() - 1, found.end()), "")
        return text


def _in_stream(old: str, reading: Reading, role: str) -> str:
    """The reading `old` with one layer as `reading` has it."""
    found, _ = _parsed(reading[0])
    first, *joined = (part for part in apertium.PART.finditer(old) if part[0])
    if role != "lemma":
        if len(reading) == 1 and joined:
            old = old[: first.end(3)]
        return spliced(old, first.span(2), "".join(f"<{tag}>" for tag in (found[5] or "").split()))
    lemma = _APERTIUM_SIGNS.sub(r"\\\g<0>", found[3])
    for part in reversed([first, *joined]):  # The unchanging part of a multiword stands after the tags.
        if lemma.endswith(rest := part[3].removeprefix("#")):
            lemma = lemma.removesuffix(rest)
        else:
            old = spliced(old, part.span(3), "")
    return spliced(old, first.span(1), lemma)

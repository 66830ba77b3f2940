"""VISL CG-3 cohorts, and PALAVRAS flat output, which has the first reading on the word's line."""

import re
from collections.abc import Iterator
from functools import partial

from corpusqa.core.model import NO_HEAD, Batch
from corpusqa.formats.builder import Builder
from corpusqa.formats.cg.readings import Cohort, parse_cohort
from corpusqa.formats.io.source import Source
from corpusqa.formats.markup import SENTENCE_TAG, UNMARKED, UNMARKED_LENGTH, Tag, parse_tag
from corpusqa.formats.values import Memo, excerpt, unescape

_COHORT = re.compile(r'"<(.*)>"(?:\s.*)?')
FLAT = re.compile(r"(\S[^\t]*?)(?<=\S)\s++(\[.*?\](?:\s.*)?)|(\$\S+|[^\w\s]+$)(?:\s.*)?")
_ENTRY_END = re.compile(r'\n(?!;?[ \t]+["\[])')
LINK = re.compile(r" #(\d{1,9})(?:->|→)(\d{1,9})\b")
_PALAVRAS_MARK = re.compile(r'"<\$(START|[^\w\s$]+)>"')
_START = re.compile(r'\$START(\s|$)|"<\$START>"')
_NO_LEMMA = "a reading of this word has no lemma."
_UNNUMBERED = 1 << 31  # No head has this number.


def recognise(head: str) -> str | None:
    if re.search(r'^"<.*>".*\n;?[ \t]+["\[]', head, re.M):
        return "cg3"
    entries = [entry for entry in _ENTRY_END.split(head[:20_000]) if entry[:1].isalnum()]
    flat = sum(bool(re.match(r"\S+(?: \S+){0,2}\s+\[[^\s\]]+\] +[<A-Z]", entry)) for entry in entries)
    return "palavras" if flat > len(entries) / 2 else None


def _form(text: str) -> str:
    """PALAVRAS puts $ before punctuation and numbers, and ALT before a spelling that it has mended."""
    text = text.partition(" ALT ")[0]
    return unescape(text[1:] if text[0] == "$" and len(text) > 1 else text)


def _unmarked(source: Source, form: str, readings: list[str]) -> Cohort | None:
    """A lemma may repeat the form with its $."""
    if form[0] == "$" and len(form) > 1:
        quoted, bracketed = (f'"{form}"', f'"{form[1:]}"'), (f"[{form}]", f"[{form[1:]}]")
        readings = [reading.replace(*quoted, 1).replace(*bracketed, 1) for reading in readings]
    return parse_cohort(source, _form(form), readings)


def _cohort(source: Source, entry: str, has_marks: bool) -> Cohort | Tag | str | None:
    """A word, a tag, None for text between words, or why the entry cannot be read."""
    if _START.match(entry):
        return None
    first, *readings = entry.split("\n")
    if first.rstrip() in ('"<s>"', '"</s>"') and not readings:
        return parse_tag(first.strip('" '))
    if found := _COHORT.fullmatch(first.strip()):
        form = found[1] or "_"
        if form[0] == "$" and (has_marks or not readings or readings[0].lstrip()[0] == "["):
            return _unmarked(source, form, readings) or _NO_LEMMA
        return parse_cohort(source, form, readings) or _NO_LEMMA
    if first.startswith('"<'):
        return f'the word {excerpt(first)} is not closed by >".'
    if readings or re.match(r';?\t+"', first):
        return "a reading follows this line, which is not a word."
    if re.fullmatch(r"\$[^\w\s]+", first.strip()):  # PALAVRAS does not always make a cohort of punctuation.
        return parse_cohort(source, _form(first.strip()), [])
    return parse_tag(first)


def _flat(source: Source, entry: str) -> Cohort | Tag | str | None:
    first, *readings = entry.strip().split("\n")
    if not first or _START.match(first) or (first[0] == "#" and "[" not in first):
        return None
    if "\t[" not in first and (tag := parse_tag(first)):
        return tag
    found = FLAT.fullmatch(first)
    if not found and not readings:
        return f"the line {excerpt(first)} has no [lemma]."
    form = first.strip()
    if found:
        form = found[1] or found[3]
        if found[2]:
            readings.insert(0, found[2])
    return _unmarked(source, form, ["\t" + line.lstrip() for line in readings]) or _NO_LEMMA


def _cut(data: bytes) -> int:
    """Before the last line that cannot be a reading."""
    end = len(data) - 1
    while (end := data.rfind(b"\n", 0, end)) > 0 and data[end + 1] in b" \t;":
        pass
    return end + 1


def read(source: Source, name: str) -> Iterator[Batch]:
    source.layout = "the first bare tag of a reading is its PoS, the others are its morphology"
    if name == "cg3":  # Elsewhere than in PALAVRAS, the $ of $5 is part of the word.
        parse = Memo(partial(_cohort, source, has_marks=bool(_PALAVRAS_MARK.search(source.head))))
    else:
        parse = Memo(partial(_flat, source))
    builder = Builder(source)
    links = LINK.findall(source.head)
    marked = bool(SENTENCE_TAG.search(source.head))
    numbered = not marked and bool(links) and int(links[-1][0]) < 1000
    if not marked and not numbered:
        source.note(UNMARKED)
    lines, numbers, heads = (builder.words[key] for key in ("line", "number", "head"))
    functions, secondaries, removed = (builder.words[key] for key in ("function", "secondary", "removed"))
    after_stop = False
    for block in source.blocks(_cut):
        line = block.line
        for entry in _ENTRY_END.split(block.data.decode()):
            link = LINK.search(entry)
            if link:  # Each reading has one.
                entry = LINK.sub("", entry) if "\n" in entry else entry.replace(link[0], "")
            word = parse[entry]
            if type(word) is Cohort:
                number, head = (int(link[1]), int(link[2])) if link else (NO_HEAD, NO_HEAD)
                if numbered:
                    if number == 1:
                        builder.end_sentence()
                elif not marked and ((after_stop and not word.final) or builder.length >= UNMARKED_LENGTH):
                    builder.end_sentence()
                after_stop = word.final
                builder.analyses.append(word.analysis)
                functions.append(word.function)
                secondaries.append(word.secondary)
                removed.append(word.removed)
                lines.append(line)
                numbers.append(number if link else _UNNUMBERED)
                heads.append(NO_HEAD if head == number else head)  # CG-3 links an unattached word to itself.
            elif type(word) is Tag:
                builder.see(word)
            elif word:
                builder.reject(line, str(word), "Mend the line.")
            line += entry.count("\n") + 1
        yield from builder.flush()
    builder.end_sentence()
    yield from builder.flush()

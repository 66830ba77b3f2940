"""One word of Constraint Grammar with its readings, as CG-3 and PALAVRAS write them."""

import re
from functools import lru_cache
from typing import NamedTuple

from corpusqa.core.model import CHOICE, NO_FEATURES
from corpusqa.formats.io.source import Source
from corpusqa.formats.markup import is_final

READING = re.compile(r'(;?)([ \t]+)(?:"(.*?)"|\[(.*?)\])(?:\s+(.*)|)$')
ITEM = re.compile(r"<[^<>]*>(?=\s|$)|\[[^\[\]]*\](?=\s|$)|\S+")
# What the rules and the tools add to a reading: traces, weights and relations.
_NOT_A_TAG = re.compile(r"[A-Z]{3,}(-[A-Z]+)?(\(.*\))?:\d+(:.*)?|<W[A-Za-z]*:.*>|(ID|R):.*|<{3}|\".*\"\w*")
_ESTONIAN_ENDING = re.compile(r"L(0|[a-zõäöüš]+) [A-Z]")  # It comes before the PoS.


class Cohort(NamedTuple):
    analysis: int
    final: bool  # Whether it is a full stop or the like.
    function: str
    secondary: str
    removed: str


class ReadingTags(NamedTuple):
    pos: str
    morph: str
    functions: tuple[str, ...]
    secondary: str


@lru_cache(maxsize=1 << 16)
def reading_tags(text: str) -> ReadingTags:
    items = [item for item in ITEM.findall(text) if not _NOT_A_TAG.fullmatch(item)]
    bare = [item for item in items if item[0] not in "<@[§£%"]
    if _ESTONIAN_ENDING.fullmatch(" ".join(bare[:2])):
        del bare[0]
    # Giella puts the class of a derived word last (Ex/V Der/NomAct N), and may lead with Err/Orth.
    derived = [at for at, item in enumerate(bare) if item.startswith("Der/")] if "Ex/" in text else []
    plain = [at for at, item in enumerate(bare) if not re.match(r"[A-Z][a-z]+/", item)]
    later = [at for at in plain if not derived or at > derived[-1]] or plain
    pos = bare.pop(later[0]) if later else ""
    # @#FS-<ACC is the function of the clause that the word heads, not a rival to the word's own.
    clause = [item[1:] for item in items if item.startswith("@#")]
    own = [item[1:] for item in items if item[0] == "@" and item[1:2] != "#"]
    functions = tuple(" ".join([function, *clause]) for function in own) or tuple(clause)
    secondary = " ".join(item for item in items if item[0] in "<[§£%")
    return ReadingTags(pos, morph=" ".join(bare), functions=functions, secondary=secondary)


def parse_cohort(source: Source, form: str, lines: list[str]) -> Cohort | None:
    """None if a line is not a reading."""
    kept: list[tuple[str, str, str]] = []  # Lemma, PoS and morphology.
    removed: list[str] = []
    functions: list[str] = []
    secondary: list[str] = []
    indent = 0
    for line in lines:
        found = READING.match(line.rstrip())
        if not found:
            return None
        is_removed, margin, quoted, bracketed, rest = found.groups("")
        lemma, tags = quoted or bracketed, reading_tags(rest)
        spelt = " ".join(filter(None, (lemma, tags.pos, tags.morph)))
        indent = indent or len(margin)
        is_sub_reading = len(margin) > indent  # A clitic, or half a compound.
        if is_removed and is_sub_reading and removed:
            removed[-1] += f" + {spelt}"
        elif is_removed:
            removed.append(spelt)
        elif is_sub_reading and kept:
            lemma, pos, morph = kept[-1]
            kept[-1] = lemma, pos, f"{morph} + {spelt}".lstrip()
        else:
            unknown = lemma.startswith("*") and not tags.pos  # Apertium's mark.
            kept.append(("" if unknown else lemma, tags.pos, tags.morph))
            functions += tags.functions
            secondary.append(tags.secondary)
    readings = dict.fromkeys((lemma, pos, NO_FEATURES if pos and not morph else morph) for lemma, pos, morph in kept)
    lemma, tag, morph = map(_join, zip(*readings, strict=True)) if readings else ("", "", "")
    return Cohort(
        analysis=source.analysis(form, lemma, tag=tag, morph=morph),
        final=is_final(form),
        function=_either(functions),
        secondary=_either(secondary),
        removed=_either(removed),
    )


def _join(values: tuple[str, ...]) -> str:
    """Layers that differ keep one value per reading, so that the readings can be put together again."""
    return values[0] if len(set(values)) == 1 else CHOICE.join(values)


def _either(values: list[str]) -> str:
    return CHOICE.join(dict.fromkeys(filter(None, values)))

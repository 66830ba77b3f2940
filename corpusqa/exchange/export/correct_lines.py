"""Rewrites a word in NEGRA export, árvores deitadas and word/TAG text."""

import re
from functools import cached_property

from corpusqa.core.model import NO_FEATURES
from corpusqa.exchange.export.change import CannotApply, Respelling
from corpusqa.exchange.export.word_texts import Span, WordTexts, lacking, respelt, row_cells, spliced, with_items
from corpusqa.formats.brackets import deitadas
from corpusqa.formats.rows import word_tag
from corpusqa.formats.values import undashed

_NEGRA_COLUMNS = ("form", "lemma", "tag", "morph", "function")
_BARE_FEATURE = re.compile(r"<[^<>]*>|([^\s<]+)")


class NegraWords(WordTexts):
    def rewritten(self, text: str, role: str, change: Respelling) -> str:
        cells = row_cells(text[0] + text[1:].partition("%%")[0])
        has_lemma = len(cells) % 2 == 0
        roles = [name for name in _NEGRA_COLUMNS if has_lemma or name != "lemma"]
        if role not in roles:
            raise lacking(role)

        def dashed(cell: str) -> str:
            value = change(undashed(cell))
            if " " in value and "\t" not in text:
                raise CannotApply("the value holds the character that divides the file's columns")
            return "--" if role == "morph" and value == NO_FEATURES else value

        return respelt(text, cells[roles.index(role)], dashed)


class DeitadasWords(WordTexts):
    def rewritten(self, text: str, role: str, change: Respelling) -> str:
        leaf = deitadas.LEAF.fullmatch(text, len(text) - len(text.lstrip().lstrip("=")))
        if not leaf or role not in ("function", "tag", "lemma", "morph"):
            raise lacking(role)
        if role in ("function", "tag"):
            return respelt(text, leaf.span(1 if role == "function" else 2), lambda label: within_dashes(label, change))
        inside = _with_lemma(leaf[3] or "", change) if role == "lemma" else _with_morphology(leaf[3] or "", change)
        if leaf[3] is None:
            return spliced(text, (leaf.end(2), leaf.end(2)), f"({inside})")
        return spliced(text, leaf.span(3), inside)


def within_dashes(label: str, change: Respelling) -> str:
    """In Floresta, a dash at either end says that a constituent is interrupted."""
    start = len(label) - len(label.lstrip("-"))
    return respelt(label, (start, start + len(label.strip("-"))), change)


def _with_lemma(inside: str, change: Respelling) -> str:
    if found := deitadas.INSIDE.match(inside):
        return respelt(inside, found.span(1 if found[1] is not None else 2), change)
    return f"'{change('')}' {inside}".rstrip()


def _with_morphology(inside: str, change: Respelling) -> str:
    start = found.start(3) if (found := deitadas.INSIDE.match(inside)) else 0
    spans = [item.span() for item in _BARE_FEATURE.finditer(inside, start) if item[1]]
    return with_items(inside, spans, change, after=start if spans else len(inside)).lstrip()


class TaggedWords(WordTexts):
    @cached_property
    def _notation(self) -> tuple[str, list[str]]:
        return word_tag.notation(self.source)

    def stretch(self, word: int) -> Span:
        start, end = super().stretch(word)
        line = word_tag.MARKUP.sub(lambda found: " " * len(found[0].encode()), self.data[start:end].decode()).encode()
        items = [item for item in re.finditer(rb"\S+", line) if self._parts(item[0].decode())]
        return self.among([(start + item.start(), start + item.end()) for item in items], word)

    def _parts(self, item: str) -> list[str]:
        """Each with a zero for an escaped slash. Empty if it is no word."""
        mark, roles = self._notation
        parts = item.replace("\\/", "\0").rsplit(mark, len(roles) - 1)
        return parts if len(parts) == len(roles) and parts[0] else []

    def rewritten(self, text: str, role: str, change: Respelling) -> str:
        (mark, roles), parts = self._notation, self._parts(text)
        if role not in roles:
            raise lacking(role)
        value = change(parts[roles.index(role)].replace("\0", "/"))
        parts[roles.index(role)] = value = value.replace("/", "\0") if mark == "/" else value
        if mark in value or " " in value:
            raise CannotApply(f"the value holds a space or {mark}, which divide the file's words and tags")
        return mark.join(parts).replace("\0", "\\/")

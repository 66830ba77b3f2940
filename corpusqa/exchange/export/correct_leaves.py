"""Rewrites a leaf of a bracketed tree, whatever the treebank packs into it."""

import codecs
import re
from functools import cached_property

import numpy as np

from corpusqa.core.model import NO_FEATURES, Ints
from corpusqa.exchange.export.change import CannotApply, Respelling
from corpusqa.exchange.export.correct_lines import within_dashes
from corpusqa.exchange.export.word_texts import Span, WordTexts, lacking, respelt, spliced
from corpusqa.formats.brackets import leaves, penn
from corpusqa.formats.brackets.block import HIDDEN_BRACKETS, WORD
from corpusqa.formats.brackets.sentences import without_brackets_as_words

# A tag, the text after it, and any brackets inside the leaf. Floresta's punctuation has only the first.
LEAF = re.compile(rb"\(\s*([^\s()]+)(?:\s+([^\s()][^()]*?)((?:\s*\((?:lemma|exp_\w+)\s[^()]*\))*))?\s*\)")
_HIDING = bytes.maketrans(b"()", HIDDEN_BRACKETS)
_FLORESTA_FIELDS = ("function", "tag", "lemma", "morph")


class PennLeaves(WordTexts):
    @cached_property
    def packing(self) -> leaves.Packing:
        return leaves.packing_of(self.source.head)

    @cached_property
    def trees(self) -> bytes:
        """The file with every byte in its place, but with no comments, and no brackets but those of the trees."""
        text = b"\n" + self.data.replace(b"\r", b"\n").replace(codecs.BOM_UTF8, b"\n" * 3)
        text = re.sub(penn.ignored_in(self.source.head), lambda found: b" " * len(found[0]), text, flags=re.M)[1:]
        if self.packing.flatten:
            text = re.sub(rb"\\[()]", lambda found: found[0].translate(_HIDING), text)
            text = leaves.META.sub(lambda found: b" " * len(found[0]), text)
        if self.format == "floresta":
            text = re.sub(rb"(?<=\()[()](?=\))", lambda found: found[0].translate(_HIDING), text)
        return without_brackets_as_words(text)

    @cached_property
    def alike(self) -> Ints:
        if not self.packing.has_places:
            return self.lines
        return self.lines.astype(np.int64) * (int(self.numbers.max()) + 1) + self.numbers

    def is_word(self, leaf: re.Match[bytes]) -> bool:
        if not leaf[2] or self.format == "floresta":
            return self.format == "floresta"
        tag, text = (part.decode(errors="replace") for part in leaf.group(1, 2))
        if self.packing.flatten and tag.startswith(("lemma", "exp_")):  # It stands inside a leaf.
            return False
        return self.packing.has_places or penn.penn_leaf(tag, text, self.format == "psd").kind == WORD

    def stretch(self, word: int) -> Span:
        start, end = super().stretch(word)
        opened = (found.start() for found in re.compile(rb"\(").finditer(self.trees, start, end))
        found = [leaf for at in opened if (leaf := LEAF.match(self.trees, at)) and self.is_word(leaf)]
        if self.packing.has_places:
            found = [leaf for leaf in found if leaf[2].startswith(b"%d=" % self.numbers[word])]
        return self.among([leaf.span() for leaf in found], word)

    def rewritten(self, text: str, role: str, change: Respelling) -> str:
        def escaped(old: str) -> str:
            value = change(leaves.unescape_brackets(old) if role == "lemma" else old)
            if " " in value and not (self.packing.flatten and role == "lemma"):
                raise CannotApply("the value holds a space, which a leaf of this file cannot")
            return value.replace("(", "-LRB-").replace(")", "-RRB-")

        found = re.match(r"\(\s*(\S+)\s+(.+?)\s*\)$", text, re.S)
        if self.format == "floresta":
            if not found:
                raise lacking(role)
            return respelt(text, found.span(1), lambda label: _floresta_label(label, role, change))
        assert found
        if "##" in self.packing.layout:
            return respelt(text, found.span(1), lambda label: _spmrl_label(label, role, escaped))
        if role == "tag":
            return respelt(text, found.span(1), escaped)
        if role == "lemma":
            return respelt(text, found.span(2), lambda word: self._with_lemma(word, escaped))
        raise lacking(role)

    def _with_lemma(self, word: str, change: Respelling) -> str:
        if self.packing.flatten:
            found = re.search(r"\(lemma\s+((?:\\.|[^()])*?)\s*\)", word)
            return respelt(word, found.span(1), change) if found else f"{word} (lemma {change('')})"
        if "@l=" in self.packing.layout:
            found = re.search(r"@l=(.*?)(?=@\w+=|$)", word)
            return respelt(word, found.span(1), change) if found else f"{word}@l={change('')}"
        if not (mark := re.search("form(.)lemma", self.packing.layout)):
            raise lacking("lemma")
        unpacked = self.packing.unpack("", " ".join(word.split()))
        return unpacked.form + mark[1] + change(unpacked.lemma)


def _floresta_label(label: str, role: str, change: Respelling) -> str:
    """FUNCTION:tag:lemma:morphology and more, or only FUNCTION+tag."""
    mark = ":" if ":" in label else "+"
    fields = label.split(":") if mark == ":" else label.rsplit("+", 1)
    if role not in _FLORESTA_FIELDS[: len(fields) if mark == "+" else None]:
        raise lacking(role)
    at = _FLORESTA_FIELDS.index(role)
    fields += [""] * (at + 1 - len(fields))
    if role == "morph":
        fields[at] = change(fields[at].replace("_", " ")).replace(" ", "_").strip(NO_FEATURES)
    else:
        fields[at] = change(fields[at]) if role == "lemma" else within_dashes(fields[at], change)
    if re.search(r"[\s():]", fields[at]):
        raise CannotApply("the value holds a space, a colon or a bracket, which a leaf of this file cannot")
    return mark.join(fields)


def _spmrl_label(label: str, role: str, change: Respelling) -> str:
    """TAG-FUNCTION##lem=lemma|features##."""
    name, _, packed = label.removesuffix("##").partition("##")
    found = re.fullmatch(r"([^-]+)-(.+)", name)
    if role == "tag":
        return respelt(label, found.span(1) if found else (0, len(name)), change)
    if role == "function":
        return respelt(label, found.span(2), change) if found else spliced(label, (len(name),) * 2, f"-{change('')}")
    if role not in ("lemma", "morph"):
        raise lacking(role)
    items = [item for item in leaves.BETWEEN_FEATURES.split(packed) if item]
    lemmas, features = ([item for item in items if item.startswith("lem=") == wanted] for wanted in (True, False))
    if role == "lemma":
        lemmas = ["lem=" + change("".join(lemmas).removeprefix("lem="))]
    else:
        features = [change("|".join(features))]
    return f"{name}##{'|'.join(lemmas + features)}##"

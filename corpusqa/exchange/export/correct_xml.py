"""Finds the bytes that hold a word's value in an XML file."""

import io
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from xml.etree.ElementTree import Element
from xml.sax.saxutils import escape

import numpy as np

from corpusqa.core.model import NO_FEATURES
from corpusqa.exchange.export.change import CannotApply, Cell, Spot
from corpusqa.formats.io.inputs import InputFile
from corpusqa.formats.io.source import LoadFindings, Source
from corpusqa.formats.options import ReadOptions
from corpusqa.formats.values import unescape
from corpusqa.formats.xml.dialect import Dialect, Words, split_path, values_at
from corpusqa.formats.xml.dialects import dialect_of
from corpusqa.formats.xml.reader import DialectReader
from corpusqa.formats.xml.stream import line_of
from corpusqa.formats.xml.tei import LINK_POINTER, POINTER

_NAME = re.compile(rb"<[^\s/>]+")
_ATTRIBUTE = re.compile(rb"""\s+([^\s=/>]+)\s*=\s*(["'])(.*?)\2""", re.S)
_TEXT = re.compile(rb"\s*>\s*([^<]*?)\s*</")
_POINTER = re.compile(POINTER.pattern + "|^")
_UNLINKED = "the file has no link for this word, and one has to be added by hand"
_TAG_FEATURE = re.compile(r"(?i)([ux])pos(?:tag)?=([^|]*)")


class _Collector(DialectReader):
    """Keeps the sentences of some words, so that words are counted exactly as they were on loading."""

    def __init__(self, source: Source, dialect: Dialect, wanted: Iterable[int]) -> None:
        super().__init__(source, dialect)
        self.waiting, self.count = sorted(wanted, reverse=True), 0
        self.found: dict[int, tuple[Element, Element, Words]] = {}  # The word, its sentence, and all its words.

    def _read_ready(self) -> None:
        for sentence, _, _, words in self.ready:
            while self.waiting and self.waiting[-1] < self.count + len(words):
                word = self.waiting.pop()
                self.found[word] = words[word - self.count], sentence, words
            self.count += len(words)
        super()._read_ready()


def source_of(data: bytes, options: ReadOptions) -> Source:
    stream = io.BytesIO(data)
    file = InputFile(name="", relative="", size=len(data), stamp="", open=lambda: stream)
    return Source(file, stream, options, findings=LoadFindings())


class XmlCells:
    def __init__(self, data: bytes, format: str, options: ReadOptions, words: Iterable[int]) -> None:
        self.data, self.format = data, format
        # Read with every < on a line of its own, an element's line says which < opens it.
        self.opens = np.flatnonzero(np.frombuffer(data, np.uint8) == ord("<"))
        spread = data.translate(bytes.maketrans(b"\r\n", b"  ")).replace(b"<", b"\n<")
        source = source_of(spread, replace(options, encoding="utf-8"))
        collector = _Collector(source, dialect_of(source, format), words)
        for _ in collector.batches():
            if not collector.waiting:
                break
        self.found, self.paths = collector.found, collector.paths

    def spot(self, word: int, role: str, change: Callable[[str], str]) -> Spot:
        element, sentence, _ = self._place(word)
        if role == "function" and role not in self.paths:
            return self._function_spot(element, sentence, change)
        if self.format == "tei" and role in ("pos", "tag", "morph"):
            return self._tei_spot(element, role, change)
        if role not in self.paths:
            raise CannotApply(f"the words have no attribute for {role}")
        if self.format == "sparv":
            return Spot(self._at(element, self.paths[role]), lambda text: _in_bars(text, change))
        return Spot(self._at(element, self.paths[role]), change)

    def head_spot(self, word: int, head: int | None, number: int) -> Spot:
        element, sentence, words = self._place(word)
        if "head" in self.paths:
            name = str(number)
            if head is None:
                name = "" if "" in values_at(words, self.paths["head"]) else "0"
            elif "id" in self.paths:
                name = values_at(words, self.paths["id"])[number - 1]
            return Spot(self._at(element, self.paths["head"]), lambda _: name)
        if self.format == "folia":
            return self._folia_head_spot(element, sentence, None if head is None else words[number - 1])
        if self.format == "corenlp":
            governor = _corenlp_link(element, sentence).find("governor")
            form = "ROOT" if head is None else words[number - 1].findtext("word", "")
            return self._renaming_spot(governor, {"idx": str(number)}, text=form)
        name = (sentence if head is None else words[number - 1]).get("xml:id", "")
        cell = self._attribute(_link_to(element, sentence), "target")
        return Spot(cell, lambda text: re.sub(r"[^\s#]+", lambda _: name, text, count=1))

    def _folia_head_spot(self, word: Element, sentence: Element, head: Element | None) -> Spot:
        references = _folia_link(word, sentence).findall("hd/wref")
        if head is None or len(references) != 1:
            raise CannotApply("a link would have to be added or removed, which has to be done by hand")
        return self._renaming_spot(references[0], {"id": head.get("xml:id", ""), "t": head.findtext("t", "")})

    def _renaming_spot(self, reference: Element | None, attributes: dict[str, str], text: str = "") -> Spot:
        """An element that names a word repeats its form, in an attribute or as its text."""
        if reference is None:
            raise CannotApply("the word's link names no head")
        parts = [
            (self._attribute(reference, name), new) for name, new in attributes.items() if name in reference.attrib
        ]
        if reference.text and text:
            parts.append((self._at(reference, "text()"), text))
        parts.sort(key=lambda part: part[0].start)
        start = end = parts[0][0].start
        written = ""
        for cell, new in parts:
            written, end = written + self.data[end : cell.start].decode() + cell.write(new), cell.end
        return Spot(Cell(start, end, ""), lambda _: written)

    def _place(self, word: int) -> tuple[Element, Element, Words]:
        if word not in self.found:
            raise CannotApply("the file is now read as having fewer words than when this corpus was loaded")
        return self.found[word]

    def _function_spot(self, element: Element, sentence: Element, change: Callable[[str], str]) -> Spot:
        if self.format == "alpino":
            return Spot(self._attribute(element, "rel"), change)
        if self.format == "folia":
            return Spot(self._attribute(_folia_link(element, sentence), "class"), change)
        if self.format == "corenlp":
            return Spot(self._attribute(_corenlp_link(element, sentence), "type"), change)
        if edges := [edge for edge in sentence.iter("edge") if edge.get("idref") == element.get("id")]:
            return Spot(self._attribute(edges[-1], "label"), change)
        cell = self._attribute(_link_to(element, sentence), "ana")
        return Spot(cell, lambda text: _after(LINK_POINTER, text, lambda name: change(name).replace(":", "_")))

    def _tei_spot(self, element: Element, role: str, change: Callable[[str], str]) -> Spot:
        """ParlaMint keeps the tags among the features, and leads a native tag with a pointer."""
        features = values_at([element], self.paths["morph"])[0] if "morph" in self.paths else ""
        tags = {found[1].lower(): found for found in _TAG_FEATURE.finditer(features)}
        if role == "morph":
            return Spot(self._at(element, self.paths[role]), lambda text: _among_tags(text, change))
        if inside := tags.get("u" if role == "pos" else "x"):
            name, value = inside[0].split("=", 1)
            cell = self._at(element, self.paths["morph"])
            return Spot(cell, lambda text: text.replace(inside[0], f"{name}={change(value)}", 1))
        if "tag" not in self.paths:
            raise CannotApply(f"the words have no attribute for {role}")
        return Spot(self._at(element, self.paths["tag"]), lambda text: _after(_POINTER, text, change))

    def _at(self, element: Element, path: str) -> Cell:
        child, attribute = split_path(path)
        holder = element if child in ("", "text()") else element.find(child)
        if holder is None:
            raise CannotApply(f"the word has no element {child}")
        if attribute:
            return self._attribute(holder, attribute)
        if not (text := _TEXT.match(self.data, self._attributes(holder)[1])):
            raise CannotApply(f"the element {holder.tag} holds no plain text")
        return Cell(*text.span(1), unescape(text[1].decode()), write=escape)

    def _attribute(self, element: Element, name: str) -> Cell:
        attributes, end = self._attributes(element)
        if (found := attributes.get(name)) is None:
            return Cell(end, end, "", write=lambda value: f' {name}="{_quoted(value, chr(34))}"')
        return Cell(*found.span(3), unescape(found[3].decode()), write=lambda value: _quoted(value, found[2].decode()))

    def _attributes(self, element: Element) -> tuple[dict[str, re.Match[bytes]], int]:
        """Those in the start tag, and where the last ends."""
        tag = _NAME.match(self.data, int(self.opens[line_of(element) - 2]))
        if tag is None:
            raise CannotApply("the word's start tag was not found")
        attributes, end = {}, tag.end()
        while found := _ATTRIBUTE.match(self.data, end):
            attributes[found[1].decode()], end = found, found.end()
        return attributes, end


def _quoted(value: str, quote: str) -> str:
    return escape(value, {quote: "&quot;" if quote == '"' else "&apos;"})


def _link_to(word: Element, sentence: Element) -> Element:
    for link in sentence.iterfind("linkGrp/link"):
        if link.get("target", "").replace("#", "").split()[1:] == [word.get("xml:id")]:
            return link
    raise CannotApply(_UNLINKED)


def _folia_link(word: Element, sentence: Element) -> Element:
    for link in sentence.iter("dependency"):
        dependents = [reference.get("id") for reference in link.iterfind("dep/wref")]
        if word.get("xml:id") in dependents:
            if len(dependents) > 1:
                raise CannotApply("the word shares its link with other words")
            return link
    raise CannotApply(_UNLINKED)


def _corenlp_link(word: Element, sentence: Element) -> Element:
    """Among the basic dependencies, which come first."""
    kinds = (child for child in sentence if child.tag in ("dependencies", "basic-dependencies"))
    for link in next(kinds, ()):
        if any(dependent.get("idx") == word.get("id") for dependent in link.iterfind("dependent")):
            return link
    raise CannotApply(_UNLINKED)


def _after(prefix: re.Pattern[str], text: str, change: Callable[[str], str]) -> str:
    length = found.end() if (found := prefix.match(text)) else 0
    return text[:length] + change(text[length:])


def _in_bars(text: str, change: Callable[[str], str]) -> str:
    """Sparv writes a set as |a|b|, and the empty one as |."""
    if not (text.startswith("|") and text.endswith("|")):
        return change(text)
    value = change(text.strip("|"))
    return "|" if value == NO_FEATURES else f"|{value}|"


def _among_tags(text: str, change: Callable[[str], str]) -> str:
    value, tags = change(text), [found[0] for found in _TAG_FEATURE.finditer(text)]
    return "|".join(tags if value == NO_FEATURES else [*tags, value])

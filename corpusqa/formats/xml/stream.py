"""Streams an XML file as finished sentences, with line numbers and under limits."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from corpusqa.formats.io import limits
from corpusqa.formats.io.source import Source

LINE = "\0line"  # The attribute that holds an element's line. No real one can have this name.
FEED_BYTES = 96 * 1024  # Small enough for the tree to stay in the cache.
_REFERENCE = re.compile(rb"&(?!(?:lt|gt|amp|quot|apos);)([A-Za-z][\w.-]*);")
_NO_ENTITIES = "Replace the entities with their text, for example with `xmllint --noent` if you trust the file."


def line_of(element: Element) -> int:
    return element.get(LINE, 1)  # type: ignore[return-value]


def growing_tree(source: Source, whole: bool = False) -> Iterator[tuple[Element, bool]]:
    """Yield the tree after each piece of the file, and whether it is complete. If `whole`, only at the end.

    The last child of the top, its last child and so on may still be open. The caller removes what it has used.
    """
    builder = TreeBuilder()
    top = builder.start("", {})
    parser = expat.ParserCreate("utf-8", intern=None)  # Sharing the names costs more than it saves.
    guard = _EntityGuard(source, parser)
    start_element = builder.start

    def start(name: str, attributes: dict[str, Any]) -> None:
        attributes[LINE] = parser.CurrentLineNumber
        start_element(name.rpartition(":")[2] if ":" in name else name, attributes)

    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    waiting, last = 0, None  # The oldest leaf is `last`, and has been for so many bytes.
    for data in _feeds(source):
        finished = not data
        try:
            parser.Parse(data, finished)
        except expat.ExpatError as error:
            raise _malformed(source, error, finished) from error
        guard.check(data)
        if finished or (len(data) == FEED_BYTES and not whole):
            _check_depth(source, top)
            yield top, finished
            oldest = _oldest_leaf(top)
            waiting = waiting + len(data) if oldest is last else 0
            last = oldest
            if waiting > limits.SENTENCE_BYTES:
                raise source.too_long(line_of(oldest))


def _feeds(source: Source) -> Iterator[bytes]:
    """Small pieces, then an empty one."""
    for number, piece in enumerate(source.pieces()):
        if not number and (late := re.match(rb"(\s+)(<\?xml.*?\?>)", piece)):  # Blank lines above the declaration.
            piece = late[2] + late[1] + piece[late.end() :]
        yield from (piece[start : start + FEED_BYTES] for start in range(0, len(piece), FEED_BYTES))
    yield b""


def _oldest_leaf(element: Element) -> Element:
    while len(element):
        element = element[0]
    return element


def _check_depth(source: Source, top: Element) -> None:
    level = [top]
    for _ in range(limits.NESTING + 1):
        level = list(filter(len, chain.from_iterable(level)))
        if not level:
            return
    raise source.too_deep(line_of(level[0]))


def _malformed(source: Source, error: expat.ExpatError, at_end: bool) -> Exception:
    if at_end:
        return source.error(error.lineno, "the file is cut short: its elements are not closed.", "Copy it again.")
    cause = expat.ErrorString(error.code)
    hints = {
        "mismatched tag": "An element on or above this line is not closed. Add its end tag.",
        "undefined entity": "Write the character itself, or declare the entity in the file.",
        "junk after document element": "XML files cannot be joined end to end. Name them one by one.",
    }
    hint = hints.get(cause, "Mend the line. In text, & is written &amp; and < is written &lt;.")
    return source.error(error.lineno, f"the XML is broken at column {error.offset + 1}: {cause}.", hint)


class _EntityGuard:
    """Allows the short, plain entities that editions declare, and nothing that expands or reads other files."""

    def __init__(self, source: Source, parser: expat.XMLParserType) -> None:
        self.source, self.parser = source, parser
        self.declared: set[bytes] = set()
        self.has_unread_dtd = False
        parser.StartDoctypeDeclHandler = self._doctype
        parser.EntityDeclHandler = self._entity

    def _doctype(self, name: str, system: str | None, public: str | None, has_subset: bool) -> None:
        self.has_unread_dtd = bool(system)

    def _entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        if value is None:
            cause = f"the external entity '{name}' would read another file, which is not allowed."
        elif is_parameter or "&" in value.rstrip("&") or len(value) > limits.ENTITY_CHARACTERS:
            cause = f"the entity '{name}' expands to other entities, or to over {limits.ENTITY_CHARACTERS} characters."
        else:
            self.declared.add(name.encode())
            return
        raise self.source.error(self.parser.CurrentLineNumber, cause, _NO_ENTITIES)

    def check(self, data: bytes) -> None:
        """With a DTD that it has not read, expat drops unknown entities in silence."""
        if self.has_unread_dtd:
            for found in _REFERENCE.finditer(data):
                if found[1] not in self.declared:
                    cause = f"the entity &{found[1].decode()}; is declared in a DTD, which is not read."
                    line = self.parser.CurrentLineNumber - data.count(b"\n", found.start())
                    raise self.source.error(line, cause, _NO_ENTITIES)

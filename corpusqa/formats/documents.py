"""Which document a reader is in, and the metadata of the elements around it.

A reader may begin in the middle of a file, not knowing which regions are open there. So it only notes its steps, and
`Regions` makes documents of them when the steps before are known.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from corpusqa.core.model import Document
from corpusqa.formats import values

DOCUMENT_ELEMENTS = frozenset(
    {"text", "doc", "document", "ext", "article", "file", "session", "source", "TEI", "TEI.2", "bncDoc", "FoLiA"}
)
# Their attributes describe a few words or a paragraph, not the text.
_MINOR_ELEMENTS = frozenset(
    "p paragraph para seg head l lg ab g mwe mw name ne rs hi ref date w q quote gap note pb lb".split()  # noqa: SIM905
)
_IDS = ("xml:id", "id", "name", "title", "n")
Step = Sequence[Any]  # The name of a method of `Regions`, then its arguments.
_CURRENT = ("current",)


class Documents:
    """`start` and `current` give a provisional id: the number of the step that will give the real one."""

    def __init__(self, steps: list[Step]) -> None:
        self._steps = steps
        self.end = 0  # After the last step that gave this file an id. The steps before it may be another file's.

    def start(self, name: str, metadata: dict[str, str]) -> int:
        """One without a name is numbered."""
        step = ("start", name, metadata)
        if not name or not 0 < self.end == len(self._steps) or self._steps[-1] != step:
            self._steps.append(step)
            self.end = len(self._steps)
        return self.end - 1

    def enter(self, element: str, attributes: dict[str, str], key: str = "") -> None:
        """Open a region. It replaces an open one of the same key, whose end tag was forgotten."""
        self._steps.append(_entering(element, key or element, *attributes.items()))

    def enter_tag(self, element: str, rest: str) -> None:
        """The same, with the attributes as a start tag has them after the name."""
        self._steps.append(_entering_tag(element, rest))

    def describe(self, key: str, metadata: dict[str, str]) -> None:
        """Add to the metadata of a region, as a header does."""
        self._steps.append(("describe", key, metadata))

    def leave(self, key: str) -> None:
        self._steps.append(_leaving(key))

    @property
    def current(self) -> int:
        if not 0 < self.end == len(self._steps) or self._steps[-1] is not _CURRENT:
            self._steps.append(_CURRENT)
            self.end = len(self._steps)
        return self.end - 1


# Speech has a region for each turn, so steps that come back share their memory.
@lru_cache(maxsize=1024)
def _entering(element: str, key: str, *attributes: tuple[str, str]) -> Step:
    return "enter", element, dict(attributes), key


@lru_cache(maxsize=1024)
def _entering_tag(element: str, rest: str) -> Step:
    return "enter", element, values.attributes(rest), element


@lru_cache(maxsize=1024)
def _leaving(key: str) -> Step:
    return "leave", key


class Regions:
    """The open regions of one file. New documents are added to `documents`."""

    def __init__(self, file: str, documents: list[Document]) -> None:
        self._file, self._all = file, documents
        self._regions: dict[object, tuple[str, dict[str, str]]] = {}
        self._known: dict[tuple[object, ...], int] = {}
        self._current = -1

    def resolve(self, steps: Iterable[Step]) -> list[int]:
        """For each step, the id of the document that it gives, or -1."""
        methods = {name: getattr(self, name) for name in ("start", "enter", "describe", "leave", "current")}
        return [-1 if (id := methods[step[0]](*step[1:])) is None else id for step in steps]

    def start(self, name: str, metadata: dict[str, str]) -> int:
        return self._find(name or self._numbered(), metadata)

    def _numbered(self) -> str:
        return f"document {len(self._all) + 1}"

    def _find(self, name: str, metadata: dict[str, str]) -> int:
        self._current = self._known.setdefault((name, *metadata.items()), len(self._all))  # Speakers come back.
        if self._current == len(self._all):
            self._all.append(Document(self._file, name, metadata))
        return self._current

    def enter(self, element: str, attributes: dict[str, str], key: object) -> None:
        name = ""
        if element not in DOCUMENT_ELEMENTS:
            metadata = _prefixed(element, *attributes.items())
        else:
            name = next((attributes[id] for id in _IDS if attributes.get(id)), "")
            metadata = {
                own.removeprefix("xml:"): text for own, text in attributes.items() if _is_metadata(own, _IDS[:2])
            }
            if not name and not any(outer for outer, _ in self._regions.values()):
                name = self._numbered()
        self.describe(key, metadata, name)

    def describe(self, key: object, metadata: dict[str, str], name: str = "") -> None:
        if name or metadata:
            self._regions[key] = (name, metadata)
            self._current = -1
        else:
            self.leave(key)

    def leave(self, key: object) -> None:
        if self._regions.pop(key, None):
            self._current = -1

    def current(self) -> int:
        """A file that marks no document is one."""
        if self._current < 0:
            name, metadata = "", dict[str, str]()
            for own_name, own in self._regions.values():
                name = own_name or name
                metadata |= own
            self._find(name, metadata)
        return self._current


def _is_metadata(attribute: str, ids: tuple[str, ...]) -> bool:
    return attribute not in ids and not attribute.startswith(("xmlns", "xsi:"))


@lru_cache(maxsize=1024)
def _prefixed(element: str, *attributes: tuple[str, str]) -> dict[str, str]:
    return {f"{element}_{key}": text for key, text in attributes if ":" not in key and _is_metadata(key, ("id", "n"))}


def is_region(element: str) -> bool:
    return element not in _MINOR_ELEMENTS

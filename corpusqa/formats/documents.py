"""Which document a reader is in, and the metadata of the elements around it.

A reader may begin in the middle of a file, not knowing which regions are open there. So it only notes its steps, and
`Regions` makes documents of them when the steps before are known.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Any

from corpusqa.model import Document

DOCUMENT_ELEMENTS = frozenset(
    {"text", "doc", "document", "ext", "article", "file", "session", "source", "TEI", "TEI.2", "bncDoc", "FoLiA"}
)
# Their attributes describe a few words or a paragraph, not the text.
_MINOR_ELEMENTS = frozenset(
    "p paragraph para seg head l lg ab g mwe mw name ne rs hi ref date w q quote gap note pb lb".split()  # noqa: SIM905
)
_IDS = ("xml:id", "id", "name", "title", "n")
Step = Sequence[Any]  # The name of a method of `Regions`, then its arguments.


class Documents:
    """`start` and `current` give a provisional id: the number of the step that will give the real one."""

    def __init__(self, steps: list[Step]) -> None:
        self._steps = steps
        self._first = len(steps)
        self._numbers: dict[Hashable, int] = {}  # For keys that are not names, such as XML elements.

    def _note(self, *step: Any) -> int:
        if len(self._steps) == self._first or self._steps[-1] != step or step[1:2] == ("",):
            self._steps.append(step)
        return len(self._steps) - 1

    def _key(self, key: Hashable) -> str | int:
        return key if isinstance(key, str) else self._numbers.setdefault(key, len(self._steps))

    def start(self, name: str, metadata: dict[str, str]) -> int:
        """One without a name is numbered."""
        return self._note("start", name, metadata)

    def enter(self, element: str, attributes: dict[str, str], key: Hashable = None) -> None:
        """Open a region. It replaces an open one of the same key, whose end tag was forgotten."""
        self._steps.append(("enter", element, attributes, self._key(element if key is None else key)))

    def describe(self, key: Hashable, metadata: dict[str, str]) -> None:
        """Add to the metadata of a region, as a header does."""
        self._steps.append(("describe", self._key(key), metadata))

    def leave(self, key: Hashable) -> None:
        if (known := key if isinstance(key, str) else self._numbers.pop(key, None)) is not None:
            self._steps.append(("leave", known))

    @property
    def current(self) -> int:
        return self._note("current")


class Regions:
    """The open regions of one file. New documents are added to `documents`."""

    def __init__(self, file: str, documents: list[Document]) -> None:
        self._file, self._all = file, documents
        self._regions: dict[object, tuple[str, dict[str, str]]] = {}
        self._known: dict[tuple[object, ...], int] = {}
        self._current = -1

    def resolve(self, steps: Iterable[Step]) -> list[int]:
        """For each step, the id of the document that it gives, or -1."""
        found = (getattr(self, name)(*arguments) for name, *arguments in steps)
        return [-1 if id is None else id for id in found]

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
            metadata = {k.removeprefix("xml:"): v for k, v in attributes.items() if _is_metadata(k, _IDS[:2])}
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
    return {f"{element}_{k}": v for k, v in attributes if ":" not in k and _is_metadata(k, ("id", "n"))}


def is_region(element: str) -> bool:
    return element not in _MINOR_ELEMENTS

"""Which document a reader is in, and the metadata of the elements around it."""

from functools import lru_cache

from corpusqa.model import Document

DOCUMENT_ELEMENTS = frozenset(
    {"text", "doc", "document", "ext", "article", "file", "session", "source", "TEI", "TEI.2", "bncDoc", "FoLiA"}
)
# Their attributes describe a few words or a paragraph, not the text.
_MINOR_ELEMENTS = frozenset(
    "p paragraph para seg head l lg ab g mwe mw name ne rs hi ref date w q quote gap note pb lb".split()  # noqa: SIM905
)
_IDS = ("xml:id", "id", "name", "title", "n")


class Documents:
    def __init__(self, file: str, documents: list[Document]) -> None:
        self._file, self._all = file, documents
        self._regions: dict[object, tuple[str, dict[str, str]]] = {}
        self._known: dict[tuple[object, ...], int] = {}
        self._current = -1

    def start(self, name: str, metadata: dict[str, str]) -> int:
        self._current = self._known.setdefault((name, *metadata.items()), len(self._all))  # Speakers come back.
        if self._current == len(self._all):
            self._all.append(Document(self._file, name, metadata))
        return self._current

    def enter(self, element: str, attributes: dict[str, str], key: object = None) -> None:
        """Open a region. It replaces an open one of the same key, whose end tag was forgotten."""
        name = ""
        if element not in DOCUMENT_ELEMENTS:
            metadata = _prefixed(element, *attributes.items())
        else:
            name = next((attributes[id] for id in _IDS if attributes.get(id)), "")
            metadata = {k.removeprefix("xml:"): v for k, v in attributes.items() if _is_metadata(k, _IDS[:2])}
            if not name and not any(outer for outer, _ in self._regions.values()):
                name = f"document {len(self._all) + 1}"
        self.describe(element if key is None else key, metadata, name)

    def describe(self, key: object, metadata: dict[str, str], name: str = "") -> None:
        """Add to the metadata of a region, as a header does."""
        if name or metadata:
            self._regions[key] = (name, metadata)
            self._current = -1
        else:
            self.leave(key)

    def leave(self, key: object) -> None:
        if self._regions.pop(key, None):
            self._current = -1

    @property
    def current(self) -> int:
        """A file that marks no document is one."""
        if self._current < 0:
            name, metadata = "", dict[str, str]()
            for own_name, own in self._regions.values():
                name = own_name or name
                metadata |= own
            self.start(name, metadata)
        return self._current


def _is_metadata(attribute: str, ids: tuple[str, ...]) -> bool:
    return attribute not in ids and not attribute.startswith(("xmlns", "xsi:"))


@lru_cache(maxsize=1024)
def _prefixed(element: str, *attributes: tuple[str, str]) -> dict[str, str]:
    return {f"{element}_{k}": v for k, v in attributes if ":" not in k and _is_metadata(k, ("id", "n"))}


def is_region(element: str) -> bool:
    return element not in _MINOR_ELEMENTS

"""What the two notations of the Floresta treebank share."""

from functools import lru_cache

from corpusqa.formats.builder import Builder


@lru_cache(maxsize=4096)
def _parse(text: str) -> tuple[tuple[str, str], bool, bool]:
    function, _, label = text.rpartition(":" if ":" in text else "+")
    return (function.strip("- "), label.strip("- ")), text.startswith("-"), "-" in (label[-1:], function[-1:])


class Constituents:
    """Adds nodes written FUNCTION:label, or FUNCTION+label. `ACC:np-` is continued by a later `-ACC:np`."""

    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self.unfinished: dict[tuple[str, str], int] = {}

    def add(self, text: str, parent: int) -> int:
        key, continues, is_unfinished = _parse(text)
        node = self.unfinished.pop(key, 0) if continues else 0
        node = node or self.builder.add_node(key[1], key[0], parent)
        if is_unfinished:
            self.unfinished[key] = node
        return node

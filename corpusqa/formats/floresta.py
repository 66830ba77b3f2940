"""What the two notations of the Floresta treebank share."""

from corpusqa.formats.builder import Builder


class Constituents:
    """Adds nodes written FUNCTION:label, or FUNCTION+label. `ACC:np-` is continued by a later `-ACC:np`."""

    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self.unfinished: dict[tuple[str, str], int] = {}

    def add(self, text: str, parent: int) -> int:
        function, _, label = text.rpartition(":" if ":" in text else "+")
        key = function.strip("- "), label.strip("- ")
        node = self.unfinished.pop(key, 0) if text.startswith("-") else 0
        node = node or self.builder.add_node(key[1], key[0], parent)
        if label.endswith("-") or function.endswith("-"):
            self.unfinished[key] = node
        return node

"""What the header of a WebAnno TSV 3 file says of its columns."""

import re
from dataclasses import dataclass, field

from corpusqa.formats.roles import SKIP, role_of

_FIRST_COLUMN = 3  # After the id, the offsets and the word.
# DKPro's layers, which WebAnno and INCEpTION have built in.
_BUILT_IN = {
    ("POS", "coarseValue"): "pos",
    ("POS", "PosValue"): "tag",
    ("Lemma", "value"): "lemma",
    ("MorphologicalFeatures", "value"): "morph",
    ("NamedEntity", "value"): "ner",
    ("NamedEntity", "identifier"): "identifier",
    ("Chunk", "chunkValue"): "chunk",
    ("Dependency", "DependencyType"): "function",
    ("Dependency", "flavor"): "flavor",
}
_ENTITIES = re.compile(r"(?i:.*enti[td].*|ner?)")


@dataclass
class Declared:
    """The columns so far, by their index."""

    width: int = _FIRST_COLUMN
    roles: dict[str, int] = field(default_factory=dict)
    features: dict[str, int] = field(default_factory=dict)  # Morphology, with a column for each feature.
    layers: dict[str, int] = field(default_factory=dict)  # The project's own.
    unread: list[str] = field(default_factory=list)
    _of_layers: list[range] = field(default_factory=list)

    def add(self, line: str) -> None:
        """Take in a line such as #T_SP=webanno.custom.Sense|value."""
        kind, (path, *features) = line[3:5], line[6:].split("|")
        layer = path.rpartition(".")[2]
        in_slot = False
        for column, feature in enumerate(features or [""], start=self.width):
            is_slot, in_slot = in_slot or feature.startswith("ROLE_"), feature.startswith("ROLE_")
            if role := _BUILT_IN.get((layer, feature)):
                self._claim(role, column)
            elif layer == "Dependency":
                if feature.startswith("BT_"):
                    self.roles["head"] = column
            elif kind != "SP" or is_slot:
                self.unread.append(layer)
            elif layer == "MorphologicalFeatures":
                self.features[feature[:1].upper() + feature[1:]] = column
            else:
                self._add_own(layer, feature, column, alone=len(features) < 2)
        self._of_layers.append(range(self.width, self.width + (len(features) or 1)))
        self.width = self._of_layers[-1].stop

    def layer_of(self, column: int | None) -> range:
        """All the columns of the layer that has this one."""
        return next((columns for columns in self._of_layers if column in columns), range(0))

    def _claim(self, role: str, column: int) -> None:
        if role in self.roles:  # The built-in layer has the better claim.
            self.layers[f"{role}_other"] = self.roles[role]
        (self.layers if role == "identifier" else self.roles)[role] = column

    def _add_own(self, layer: str, feature: str, column: int, alone: bool) -> None:
        name = layer if alone or feature == "value" else f"{layer}_{feature}"
        role = role_of(name)
        if (_ENTITIES.fullmatch(layer) and feature != "identifier") or feature.lower() == "entity":
            role = "ner"
        if role in ("lemma", "pos", "tag", "morph", "ner", "chunk") and role not in self.roles:
            self.roles[role] = column
        else:
            plain = role == name.lower() and role != SKIP and role not in _TAKEN
            self.layers[role if plain else f"layer_{name.lower()}"] = column

    def __str__(self) -> str:
        named = {at: role for role, at in (self.roles | self.layers).items() if role != "flavor"}
        return "columns 3 form" + "".join(f", {at + 1} {role}" for at, role in sorted(named.items()))


_TAKEN = frozenset({"form", "id", "head", "document", "sentence_id", "lempos", *_BUILT_IN.values()})

"""The new values that one rule's fix asks for, checked, and without those that the words have already."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import CHOICE, NO_FEATURES
from corpusqa.exchange.edits.layers import EditedLayers
from corpusqa.formats.values import excerpt, features
from corpusqa.judging.kinds.kind import OR, Values
from corpusqa.judging.kinds.vocabulary import DoubtfulValueError
from corpusqa.rules.assignments import Assigned, CompiledAssignment, CompiledFix
from corpusqa.rules.rule import Rule
from corpusqa.store.workspace import LoadedCorpus

WordCell = tuple[int, str]  # A position and a layer.
_MISC = "misc"


@dataclass
class Proposal:
    rule: Rule
    hits: int = 0
    cells: dict[WordCell, tuple[Values, str]] = field(default_factory=dict)  # The old values, and the new one.
    skipped: dict[int, tuple[str, str]] = field(default_factory=dict)  # By a hit's position: a layer, and why.
    notes: list[str] = field(default_factory=list)


class Proposer:
    """A hit is fixed whole or not at all, since a new head seldom makes sense without its new function."""

    def __init__(self, corpus: LoadedCorpus, fix: CompiledFix, *, new_labels: bool) -> None:
        self._corpus, self._fix, self._new_labels = corpus, fix, new_labels
        self._layers, self._proposal = corpus.kept(EditedLayers), Proposal(fix.rule)

    def propose(self) -> Proposal:
        try:
            layers = list(map(self._layer_of, self._fix.assignments))
        except CorpusqaError as error:
            raise self._fix.rule.error("fix", error) from error
        rows: defaultdict[str, list[tuple[int, int, str]]] = defaultdict(list)  # By layer: hit, position and value.
        for hits, assigned in self._corpus.file.each_chunk(self._fix):
            self._proposal.hits += hits
            for layer, own in zip(layers, assigned, strict=True):
                rows[layer] += _rows(own)
        for layer, assignment in zip(layers, self._fix.assignments, strict=True):
            if assignment.literal and not assignment.is_head and not layer.startswith(_MISC) and rows[layer]:
                rows[layer] = self._with_label_checked(layer, assignment.literal, rows[layer])
        for layer, own_rows in rows.items():
            self._skip_unclear(layer, own_rows)
        for layer, own_rows in rows.items():
            self._keep_changes(layer, {at: value for hit, at, value in own_rows if hit not in self._proposal.skipped})
        return self._proposal

    def _layer_of(self, assignment: CompiledAssignment) -> str:
        """One item of MISC, such as misc.SpaceAfter, keeps its name until it is put into the column."""
        column, dot, key = assignment.layer.partition(".")
        if dot and column.lower() == _MISC:
            return f"{self._layers.settable(_MISC)}.{key}"
        return self._layers.settable(assignment.layer)

    def _with_label_checked(
        self, layer: str, typed: str, rows: list[tuple[int, int, str]]
    ) -> list[tuple[int, int, str]]:
        """A fix may well bring in a label, so only one that the tagset rules out is refused."""
        if self._new_labels or typed == NO_FEATURES:
            return rows
        position = rows[0][1]
        try:
            label = self._layers.checked(position, layer, typed, new_labels=True)
            self._note_if_doubtful(position, layer, label)
        except CorpusqaError as error:
            raise self._fix.rule.error("fix", error) from error
        if label != typed and label.casefold() == typed.casefold():
            self._proposal.notes.append(f"{excerpt(typed)} is taken as {label}. To keep it, give --new-labels.")
        return [(hit, at, label if value == typed else value) for hit, at, value in rows]

    def _note_if_doubtful(self, position: int, layer: str, label: str) -> None:
        try:
            self._layers.checked(position, layer, label, new_labels=False)
        except DoubtfulValueError as doubt:
            if doubt.meant or self._layers.is_ruled_out(layer, label):
                raise
            self._proposal.notes.append(f"{doubt.cause} Check its spelling.")

    def _skip_unclear(self, layer: str, rows: Sequence[tuple[int, int, str]]) -> None:
        first: dict[int, str] = {}
        rivals: defaultdict[int, set[str]] = defaultdict(set)
        for _, position, value in rows:
            if first.setdefault(position, value) != value:
                rivals[position] |= {first[position], value}
        for hit, position, value in rows:
            if not value:
                lacking = "no other word of the sentence to be the head" if layer == "head" else "no word to copy from"
                self._proposal.skipped[hit] = layer, f"the hit has {lacking}"
            elif position in rivals:
                values = OR.join(sorted(rival or "none" for rival in rivals[position]))
                self._proposal.skipped[hit] = layer, f"the query fits in several ways, which give {values}"
            elif CHOICE in value:
                self._proposal.skipped[hit] = layer, "the value that it would copy is left open"

    def _keep_changes(self, layer: str, wanted: dict[int, str]) -> None:
        cells, (column, _, key) = self._proposal.cells, layer.partition(".")
        if column == _MISC:
            layer = column
        is_feature = bool(self._layers.kinds[layer].feature)
        for position, old in self._layers.values(layer, list(wanted)).items():
            own, value = (",".join(old) if is_feature else CHOICE.join(old)) or NO_FEATURES, wanted[position]
            if layer == "morph":
                value = features(value)
            elif layer == _MISC and key:
                earlier = cells.get((position, layer))
                value = _with_item(earlier[1] if earlier else own, key, value)
            if value != own:
                cells[position, layer] = old, value


def _rows(assigned: Assigned) -> Iterator[tuple[int, int, str]]:
    return zip(assigned.hits.tolist(), assigned.positions.tolist(), assigned.values, strict=True)


def _with_item(misc: str, key: str, value: str) -> str:
    """A new item goes before the first that sorts after it, and the others stay where they are."""
    items = [item for item in misc.split("|") if item != NO_FEATURES]
    keys = [item.partition("=")[0] for item in items]
    new = [] if value == NO_FEATURES else [f"{key}={value}"]
    if key in keys:
        items[keys.index(key) : keys.index(key) + 1] = new
    else:
        at = next((at for at, other in enumerate(keys) if other.lower() > key.lower()), len(keys))
        items[at:at] = new
    return "|".join(items) or NO_FEATURES

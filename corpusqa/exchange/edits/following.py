"""Takes the edits of an earlier version of a corpus to the same words in a later one."""

from collections.abc import Sequence
from functools import cached_property

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Ints
from corpusqa.exchange.edits.edit import BOUNDARIES, Edit
from corpusqa.exchange.edits.layers import EditedLayers
from corpusqa.formats.values import Memo
from corpusqa.judging.kinds.kind import Kind, Twins
from corpusqa.judging.matching import aligned
from corpusqa.store.workspace import LoadedCorpus


class EditFollower:
    def __init__(self, old: LoadedCorpus, new: LoadedCorpus) -> None:
        self.old, self.new = old, new
        self._kinds: Memo[str, Kind | None] = Memo(self._kind)

    @cached_property
    def _positions(self) -> Ints:
        return aligned(self.old, self.new).positions()

    def follow(self, edits: Sequence[Edit]) -> tuple[list[Edit], list[Edit]]:
        """Those that have a place in the new version, and those whose word or layer is gone, as they were."""
        followed, lost = [], []
        for edit in edits:
            if moved := self._moved(edit):
                followed.append(moved)
            else:
                lost.append(edit)
        return followed, lost

    def _kind(self, layer: str) -> Kind | None:
        """None if the new version lacks the layer."""
        layers = self.new.kept(EditedLayers)
        try:
            layers.topics[layer]
        except CorpusqaError:
            return None
        return layers.kinds[layer]

    def _moved(self, edit: Edit) -> Edit | None:
        position, kind = int(self._positions[edit.position]), self._kinds[edit.layer]
        if position < 0 or not (kind or edit.layer in BOUNDARIES):
            return None
        if not kind or not kind.is_numbered:
            return edit._replace(position=position)
        twins = self._twins(edit.position, position)
        new = kind.renumbered(edit.new, twins)
        if len(new) < len(edit.new):
            return None
        old = edit.old and kind.surviving(edit.old, twins)
        return edit._replace(position=position, old=old, new=new, replaces=kind.renumbered(edit.replaces, twins))

    def _twins(self, old_position: int, new_position: int) -> Twins:
        """Of the words that are still in one sentence with this one."""
        old, new = self.old.file.sentence_around(old_position), self.new.file.sentence_around(new_position)
        moved = enumerate(self._positions[old.start : old.stop].tolist(), start=1)
        return {word: position - new.start + 1 for word, position in moved if position in new}

"""Makes, undoes and lists the edits of one version of a corpus."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import CHOICE
from corpusqa.exchange.corrections import Corrections
from corpusqa.exchange.edits.edit import BOUNDARIES, Edit, EditBatch, NewEdit
from corpusqa.exchange.edits.gathering import EditSources
from corpusqa.exchange.edits.layers import EditedLayers
from corpusqa.exchange.edits.overview import EditOverview
from corpusqa.exchange.edits.places import position_of
from corpusqa.exchange.edits.settling import Correction, settled
from corpusqa.judging.concepts import FEATURE
from corpusqa.judging.kinds.kind import Values
from corpusqa.store.audit.database import tidy_name
from corpusqa.store.audit.edit_rows import EditRow
from corpusqa.store.workspace import LoadedCorpus

Cells = dict[tuple[int, str], NewEdit]  # By position and layer.


@dataclass(frozen=True)
class SentenceEdits:
    start: int  # The position of the sentence's first word.
    cells: list[Correction]  # Also those that have been edited back to the corpus's value.

    def to_dict(self) -> dict[str, Any]:
        return {"start": self.start, "cells": [cell.to_dict() | {"position": cell.position} for cell in self.cells]}


class Edits:
    """Those of one corpus. Get it from `corpus.kept(Edits)`."""

    def __init__(self, corpus: LoadedCorpus) -> None:
        self.corpus = corpus
        self._sources, self._layers = corpus.kept(EditSources), corpus.kept(EditedLayers)

    def position(self, sentence: str | int, word: int) -> int:
        """The place in the corpus of a word, which is named by its sentence's id and its number from 1."""
        return position_of(self.corpus.file, str(sentence), word)

    def add(
        self,
        edits: Iterable[NewEdit | tuple[Any, ...]],
        *,
        by: str,
        why: str = "",
        note: str = "",
        key: str | None = None,
        new_labels: bool = False,
        settle: bool = False,
    ) -> EditBatch:
        """Store edits, each a word's position, a layer and its new value. All are stored, or none.

        With `settle`, they overrule whatever others have given these cells. Without, a difference is a conflict.
        A second call by the same person with the same `key` stores nothing, and returns the first one's batch.
        """
        by, cells = tidy_name(by), self._checked([NewEdit(*edit) for edit in edits], new_labels)
        if not cells:
            raise CorpusqaError("There is nothing to edit.", "Give a word, a layer and its value.")
        earlier = self._standing(cells)
        if settle:
            for (position, layer), edit in cells.items():
                cells[position, layer] = edit._replace(replaces=values_of(self.corpus, earlier[position], layer))
        cells = self._with_features(cells, earlier, settle=settle)
        author = self.corpus.audit.judgements.name(by)
        positions = defaultdict(list)
        for position, layer in cells:
            positions[layer].append(position)
        old = {layer: self._layers.values(layer, own) for layer, own in positions.items()}
        rows = []
        for (position, layer), edit in cells.items():
            replaces = edit.replaces
            if replaces is None:
                own = [other for other in earlier[position] if other.batch.by == author and other.batch.number]
                replaces = values_of(self.corpus, own, layer)
            rows.append((position, layer, CHOICE.join(old[layer][position]), str(edit.value), CHOICE.join(replaces)))
        return self.store(rows, by=by, why=why, note=note, key=key)

    def store(self, rows: Sequence[EditRow], *, by: str, why: str, note: str = "", key: str | None = None) -> EditBatch:
        """For edits that have been checked."""
        fields = {"corpus": self.corpus.name, "version": self.corpus.version, "why": why, "note": note.strip()}
        return EditBatch.restore(self._sources.store.add(rows, by=by, key=key, **fields))

    def undo(self, number: int | None = None, *, by: str, key: str | None = None) -> EditBatch | None:
        """Take back a batch, by default this person's last. None if there is none. The history keeps both."""
        if number is not None and number not in {batch.number for batch in self.history()}:
            raise CorpusqaError(f"{self.corpus.name} has no edit {number}.", "`corpusqa edits` lists them.")
        row = self._sources.store.undo(by=by, key=key, corpus=self.corpus.name, number=number)
        return EditBatch.restore(row) if row else None

    def history(self) -> list[EditBatch]:
        """The batches of this version and the earlier ones, oldest first, undone or not."""
        return self._sources.batches()

    def overview(self) -> EditOverview:
        """The history, what it comes to together with the judgements, and what still needs a decision."""
        return EditOverview(self.history(), Corrections.so_far(self.corpus))

    def sentence(self, position: int, *, by: str | None = None) -> SentenceEdits:
        """The edited cells in this word's sentence. With `by`, as if there were only that person's stored edits."""
        self._check_position(position)
        words = self.corpus.file.sentence_around(position)
        edits = self._sources.every(words)
        if by is not None:
            author = self.corpus.audit.judgements.name(by)
            edits = [edit for edit in edits if edit.batch.number and edit.batch.by == author]
        return SentenceEdits(words.start, settled(self.corpus, edits, kept=True))

    def _check_position(self, position: int) -> None:
        if not isinstance(position, Integral) or not 0 <= position < self.corpus.words:
            hint = f"Positions count from 0 to {self.corpus.words - 1}."
            raise CorpusqaError(f"{self.corpus.name} has no word at the position {position}.", hint)

    def _checked(self, edits: list[NewEdit], new_labels: bool) -> Cells:
        """With the layers and values as they are stored. A label is checked once, however many words get it."""
        cells, labels = {}, dict[tuple[str, object], str]()
        for edit in edits:
            self._check_position(edit.position)
            position = int(edit.position)
            layer = edit.layer if edit.layer in BOUNDARIES else self._layers.settable(edit.layer)
            if edit.value is None or layer in BOUNDARIES:
                value = ""
            else:
                if self._layers.kinds[layer].is_numbered or (layer, edit.value) not in labels:
                    labels[layer, edit.value] = self._layers.checked(position, layer, edit.value, new_labels=new_labels)
                value = labels[layer, edit.value]
            cells[position, layer] = NewEdit(position, layer, value, edit.replaces)
        return cells

    def _standing(self, cells: Cells) -> defaultdict[int, list[Edit]]:
        """The earlier edits of these words."""
        positions = {position for position, _ in cells}
        found = defaultdict(list)
        for edit in self._sources.every(range(min(positions), max(positions) + 1)):
            found[edit.position].append(edit)
        return found

    def _with_features(self, cells: Cells, earlier: dict[int, list[Edit]], *, settle: bool) -> Cells:
        """An edit of the whole morphology also overrules the edits of single features that its author saw in it."""
        implied = {}
        for (position, layer), edit in cells.items():
            if layer == "morph" and edit.value:
                for other in earlier[position]:
                    if other.layer.startswith(FEATURE):
                        seen = edit.replaces and _as_feature(self.corpus, other.layer, edit.replaces)
                        if settle:
                            seen = values_of(self.corpus, earlier[position], other.layer)
                        [value] = _as_feature(self.corpus, other.layer, [str(edit.value)])
                        implied[position, other.layer] = NewEdit(position, other.layer, value, seen)
        return implied | cells


def values_of(corpus: LoadedCorpus, edits: Sequence[Edit], layer: str) -> Values:
    """What these edits of one word give it in a layer. One of the whole morphology gives each feature too."""
    values = [value for edit in edits if edit.layer == layer for value in edit.new]
    if layer.startswith(FEATURE):
        values += _as_feature(corpus, layer, [value for edit in edits if edit.layer == "morph" for value in edit.new])
    return tuple(dict.fromkeys(values))


def _as_feature(corpus: LoadedCorpus, layer: str, morphs: Sequence[str]) -> list[str]:
    scheme, name = corpus.file.scheme, layer.removeprefix(FEATURE)
    return [scheme.feature(name, morph).replace(CHOICE, ",") for morph in morphs]

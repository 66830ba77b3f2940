"""One person at one sentence in the editor, outside any sample. All that is changed here is an edit."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from textwrap import shorten
from typing import Any

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import choices
from corpusqa.exchange.edits.changes import CellChanges
from corpusqa.exchange.edits.edit import BOUNDARIES, Edit, EditBatch, NewEdit
from corpusqa.exchange.edits.editing import Edits
from corpusqa.exchange.edits.layers import EditedLayers
from corpusqa.exchange.edits.settling import Correction
from corpusqa.judging.concepts import FEATURE, Case
from corpusqa.judging.grid import MARKS, Grid
from corpusqa.judging.kinds.kind import OR
from corpusqa.judging.kinds.sentence_parts import joint_layer
from corpusqa.judging.kinds.sentence_topic import WholeSentenceTopic, stretch_starts
from corpusqa.judging.kinds.sentence_vocabulary import SentenceVocabulary
from corpusqa.judging.kinds.sentences import WholeSentence
from corpusqa.judging.sampling.freezing import frozen
from corpusqa.judging.team.roster import Link
from corpusqa.store.workspace import LoadedCorpus
from corpusqa.web import editor_table
from corpusqa.web.desk import MOST_VALUES, sent_text
from corpusqa.web.surroundings import Surroundings

_REACH = 200  # Words on each side. A corpus without sentence boundaries would otherwise give one endless table.
_LONGEST_LISTED = 200  # Characters. A judged set of brackets is an edit too.
_BOUNDARY_OF = dict(zip(MARKS, BOUNDARIES, strict=True))
_MARK_OF = dict(zip(BOUNDARIES, MARKS, strict=True))
_NO_LABELS = ("deps", "misc")  # Of CoNLL-U. An enhanced dependency follows its basic one on export.
_FITS_IN_A_CELL = re.compile(r"[^\s,=?]+")  # Of a layer's name. See `Grid`.


class EditableCorpus:
    """All the layers in which each word has a value. Get it from `corpus.kept(EditableCorpus)`."""

    def __init__(self, corpus: LoadedCorpus) -> None:
        kinds = corpus.kept(EditedLayers).kinds
        named = [layer for layer in corpus.layers if _FITS_IN_A_CELL.fullmatch(layer) and layer not in _NO_LABELS]
        layers = [layer for layer in named if kinds[layer].column == layer]
        if not layers:
            raise CorpusqaError(f"{corpus.name} has no annotation of its words.", "There is nothing to edit.")
        self.file, self.kind = corpus.file, WholeSentence(joint_layer(layers))
        self._topic = WholeSentenceTopic(corpus.file, self.kind.layer)

    @cached_property
    def columns(self) -> dict[str, Any]:
        [first] = self.stretches([0])
        vocabulary = SentenceVocabulary(self.kind.layer, lambda: self._topic)
        return editor_table.columns(self.file, self.kind, vocabulary, first)

    def stretches(self, starts: list[int]) -> list[Case]:
        return frozen(self._topic, [(start, 0) for start in starts])


class EditorDesk:
    """An annotator sees her own edits and her own `verdicts`, by position and layer, and nobody else's."""

    def __init__(
        self, corpus: LoadedCorpus, position: int, link: Link, verdicts: Mapping[tuple[int, str], str]
    ) -> None:
        if not 0 <= position < corpus.words:
            raise CorpusqaError(f"{corpus.name} has no such word.", "Open the editor from a case or a hit.")
        self.corpus, self.position, self.link = corpus, position, link
        self._edits, self._editable = corpus.kept(Edits), corpus.kept(EditableCorpus)
        self._words = corpus.file.sentence_around(position)
        self._author = corpus.audit.judgements.name(link.by)
        self._sees_all = link.lead or link.adjudicator
        self._verdicts = {} if self._sees_all else verdicts

    def opening(self) -> dict[str, Any]:
        starts = stretch_starts(np.array([len(self._words)]))[:-1] + self._words.start
        cases = self._editable.stretches(starts[abs(starts - self.position) <= _REACH].tolist())
        around = Surroundings(self.corpus.file, cases[0])
        screen = around.passage() | {
            "word": self._number(self.position),
            "arcs": around.heads,
            "tree": around.tree([self._editable.kind]),
            "rows": [row for case in cases for row in editor_table.rows(self.corpus.file, case)],
            "questions": {},
        }
        return {"columns": self._editable.columns, "screen": screen, "standing": self.standing()}

    def standing(self) -> dict[str, Any]:
        """The edited cells, those whose edits are at odds, and the list of the edits."""
        corrections = self._edits.sentence(self.position, by=None if self._sees_all else self.link.by).cells
        layers = self._editable.kind.layers
        shown = [item for item in corrections if item.layer in layers or item.layer.startswith(FEATURE)]
        values = {place: value for place, value in self._verdicts.items() if place[1] in layers}
        values |= {(change.position, change.layer): change.value for change in CellChanges(self.corpus, shown).changes}
        grid = Grid({(self._number(at), layer): choices(value) for (at, layer), value in values.items()})
        sides = {}
        for item in corrections:
            place = self._number(item.position), item.layer
            if item.layer in BOUNDARIES:
                grid.marks.add((place[0], _MARK_OF[item.layer]))
            elif item.obstacle and item.layer in layers:
                grid.values.pop(place, None)
                if named := [{"by": edit.batch.by, "values": edit.new} for edit in item.edits if edit.new]:
                    sides[f"{place[0]} {place[1]}"] = named
                else:
                    grid.doubts.add(place)
        return {"cells": grid.cells(), "sides": sides, "edits": self._listed(corrections)}

    def save(self, sent: dict[str, Any]) -> None:
        """Each change has a word's number, a layer, its value or None for a mark, and the values that were seen."""
        changes = sent.get("changes")
        if not isinstance(changes, list) or len(changes) > MOST_VALUES:
            raise _garbled()
        edits = list(map(self._asked, changes))
        note, key = sent_text(sent.get("note", "")), _key(sent)
        # The page has said of a label that it is new.
        self._edits.add(edits, by=self.link.by, note=note, key=key, new_labels=True)

    def undo(self, sent: dict[str, Any]) -> None:
        """Takes back the edit that is named, or else this person's last free edit of the sentence."""
        if "number" in sent:
            batches = self._undoable(self._edits.sentence(self.position).cells)
            batches = [batch for batch in batches if batch.number == sent["number"]]
        else:
            batches = self._undoable(self._edits.sentence(self.position, by=self.link.by).cells)
            batches = [batch for batch in batches if not batch.why]
        if batches:
            self._edits.undo(max(batch.number or 0 for batch in batches), by=self.link.by, key=_key(sent))

    def _undoable(self, corrections: list[Correction]) -> list[EditBatch]:
        """Not those that reach beyond what is on the page."""
        here = Counter(edit.batch for item in corrections for edit in item.edits)
        whole = [batch for batch, cells in here.items() if batch.number and cells == batch.size]
        return [batch for batch in whole if self.link.lead or batch.by == self._author]

    def _listed(self, corrections: list[Correction]) -> list[dict[str, Any]]:
        undoable, listed = self._undoable(corrections), dict[EditBatch, dict[str, Any]]()
        for item in corrections:
            for edit in item.edits:
                batch = edit.batch
                about = {"by": batch.by, "why": batch.why, "note": batch.note, "changes": [], "obstacles": []}
                entry = listed.setdefault(batch, about | {"number": batch.number if batch in undoable else None})
                entry["changes"].append(_described(item, edit))
                if edit.new and item.obstacle:
                    entry["obstacles"].append(item.obstacle)
        return [listed[batch] for batch in sorted(listed, key=lambda batch: (batch.made, batch.number or 0))]

    def _asked(self, change: object) -> NewEdit:
        match change:
            case {"word": int(word), "layer": str(layer), "value": value, "seen": list(seen)}:
                if not 0 < word <= len(self._words):
                    raise CorpusqaError(f"The sentence has no word {word}.", "Reload the page.")
                return NewEdit(
                    position=self._words[word - 1],
                    layer=_BOUNDARY_OF.get(layer, layer),
                    value=None if value is None else sent_text(value),
                    replaces=list(map(sent_text, seen)),
                )
        raise _garbled()

    def _number(self, position: int) -> int:
        return position - self._words.start + 1


def _described(item: Correction, edit: Edit) -> str:
    word = f"{item.place.word} \u2068{item.place.form}\u2069"
    if item.layer in BOUNDARIES:
        return f"{word}: wrong {item.layer}"
    if not edit.new:
        return f"{word}: {item.layer} in doubt"
    return f"{word}: {item.layer} \u2068{shorten(OR.join(edit.new), _LONGEST_LISTED, placeholder='…')}\u2069"


def _key(sent: dict[str, Any]) -> str:
    if key := sent_text(sent.get("key", "")):
        return key
    raise _garbled()


def _garbled() -> CorpusqaError:
    return CorpusqaError("The edit lacks its words, its values or its key.", "Reload the page.")

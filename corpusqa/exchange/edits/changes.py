"""From corrections to the changes of single cells that a file can take."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial

import numpy as np

from corpusqa.core.model import CHOICE, NO_FEATURES
from corpusqa.exchange.edits.layers import EditedLayers
from corpusqa.exchange.edits.set_changes import EntityTags, VerbArcs
from corpusqa.exchange.edits.settling import Correction
from corpusqa.exchange.export.change import BRACKETS, CannotApply, Change
from corpusqa.formats.values import Memo, features
from corpusqa.judging.kinds.entities import EntityTopic
from corpusqa.judging.kinds.relation_topics import VerbTopic
from corpusqa.schemes.feature_setting import with_feature
from corpusqa.store.workspace import LoadedCorpus


class CellChanges:
    """Corrections are known here by their places in the list."""

    def __init__(self, corpus: LoadedCorpus, corrections: Sequence[Correction]) -> None:
        self.corpus, self.corrections = corpus, corrections
        self.obstacles: dict[int, str] = {}
        self._values: dict[tuple[int, str], str] = {}  # By position and layer.
        self._sources: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
        self._layers = corpus.kept(EditedLayers)
        self._set_writers = Memo(self._set_writer)
        kinds, of_features, of_sets = self._layers.kinds, [], []
        for at, item in enumerate(corrections):
            if item.obstacle:
                continue
            kind = kinds[item.layer]
            if kind.column == item.layer or item.layer == BRACKETS:
                self._set(at, item.position, item.layer, CHOICE.join(item.accepted))
            elif kind.feature:
                of_features.append((at, kind.feature))
            else:
                of_sets.append(at)
        self._set_features(of_features)
        for at in of_sets:
            self._set_words_of(at)

    @property
    def changes(self) -> list[Change]:
        return [Change(position, layer, value) for (position, layer), value in self._values.items()]

    def leave_out(self, reasons: dict[Change, str]) -> None:
        for change, reason in reasons.items():
            self.obstacles |= dict.fromkeys(self._sources[change.position, change.layer], reason)

    def marked(self) -> list[Correction]:
        """The corrections, with the obstacles that have been found here."""
        marked = list(self.corrections)
        for at, obstacle in self.obstacles.items():
            marked[at] = marked[at]._replace(obstacle=obstacle)
        return marked

    def _set(self, at: int, position: int, layer: str, value: str) -> None:
        self._values[position, layer] = value
        self._sources[position, layer].append(at)

    def _set_features(self, wanted: list[tuple[int, str]]) -> None:
        if not wanted:
            return
        corpus = self.corpus.file
        used = set(corpus.lexicon.columns["morph"].values) - {"", NO_FEATURES}
        named = not used or any("=" in morph for morph in used)
        changed = cache(partial(with_feature, corpus.scheme, named=named))
        morphs = corpus.layer("morph").take(np.array([self.corrections[at].position for at, _ in wanted])).tolist()
        for (at, name), own in zip(wanted, morphs, strict=True):
            position, [value] = self.corrections[at].position, self.corrections[at].accepted
            morph = changed(self._values.get((position, "morph"), own), name, value)
            if morph is None:
                self.obstacles[at] = "the tagset does not say how to write it, so correct the whole of morph"
            else:
                self._set(at, position, "morph", features(morph))

    def _set_writer(self, layer: str) -> EntityTags | VerbArcs | None:
        topic = self._layers.topics[layer]
        if isinstance(topic, EntityTopic):
            return EntityTags(self.corpus, topic)
        return VerbArcs(self.corpus, topic) if isinstance(topic, VerbTopic) else None

    def _set_words_of(self, at: int) -> None:
        correction = self.corrections[at]
        writer = self._set_writers[correction.layer]
        try:
            if writer is None:
                raise CannotApply("it does not say what functions and heads the words should have, so edit those")
            changes = writer.changes(correction, self._values)
            for position, layer, value in changes:
                if (other := self._values.get((position, layer), value)) != value:
                    word = self.corpus.file.locate(position)[2] + 1
                    raise CannotApply(f"it needs the {layer} {value} for word {word}, and an edit gives that {other}")
        except CannotApply as reason:
            self.obstacles[at] = str(reason)
            return
        for change in changes:
            self._set(at, *change)

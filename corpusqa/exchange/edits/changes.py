"""From corrections to the changes of single cells that a file can take."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial

from corpusqa.exchange.edits.layers import EditedLayers
from corpusqa.exchange.edits.settling import Correction
from corpusqa.exchange.export.corrected import Change
from corpusqa.formats.values import features
from corpusqa.schemes.feature_setting import with_feature
from corpusqa.store.workspace import LoadedCorpus


class CellChanges:
    """Corrections are known here by their places in the list."""

    def __init__(self, corpus: LoadedCorpus, corrections: Sequence[Correction]) -> None:
        self.corpus, self.corrections = corpus.file, corrections
        self.obstacles: dict[int, str] = {}
        self._values: dict[tuple[int, str], str] = {}  # By position and layer.
        self._sources: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
        self._with_feature = cache(partial(with_feature, corpus.file.scheme))
        kinds = corpus.kept(EditedLayers).kinds
        ready = [(at, kinds[item.layer]) for at, item in enumerate(corrections) if not item.obstacle]
        for at, kind in ready:
            if kind.column == kind.layer:
                self._set(at, Change(corrections[at].position, kind.layer, corrections[at].accepted[0]))
            elif not kind.feature:
                self.obstacles[at] = kind.by_hand
        self._set_features([(at, kind.feature) for at, kind in ready if kind.feature])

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

    def _set(self, at: int, change: Change) -> None:
        self._values[change.position, change.layer] = change.value
        self._sources[change.position, change.layer].append(at)

    def _set_features(self, wanted: list[tuple[int, str]]) -> None:
        morphs = self.corpus.layer("morph") if wanted else None
        for at, name in wanted:
            assert morphs is not None
            position, [value] = self.corrections[at].position, self.corrections[at].accepted
            morph = self._with_feature(self._values.get((position, "morph"), morphs[position]), name, value)
            if morph is None:
                self.obstacles[at] = "the tagset does not say how to write it, so correct the whole of morph"
            else:
                self._set(at, Change(position, "morph", features(morph)))

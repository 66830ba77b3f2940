"""From all the edits of a word to the one change that they ask for, or to the reason why there is none."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from corpusqa.core.model import NO_FEATURES
from corpusqa.exchange.edits.edit import BOUNDARIES, Edit
from corpusqa.exchange.edits.layers import EditedLayers
from corpusqa.exchange.edits.places import WordAddress, word_places
from corpusqa.judging.arcs import arcs_in
from corpusqa.judging.concepts import FEATURE, Case
from corpusqa.judging.kinds.kind import OR, Values
from corpusqa.judging.kinds.sets import with_words, words_of
from corpusqa.store.workspace import LoadedCorpus


class SetDifference(NamedTuple):
    """Each bracket or arc with its words, as in NP 3-4 “her duck”."""

    removed: list[str]
    added: list[str]


class Correction(NamedTuple):
    """What the edits of one word and layer come to."""

    position: int
    place: WordAddress
    layer: str
    offered: Values  # What the corpus has.
    accepted: Values
    edits: Sequence[Edit]  # Those that no later one has replaced, oldest first.
    obstacle: str = ""  # Why it is not applied. Without one, there is one accepted value, or one set.
    difference: SetDifference | None = None  # Of a set, such as a sentence's brackets.

    @property
    def before(self) -> str:
        """For people to read. Of a set, only what goes."""
        return "; ".join(self.difference.removed) if self.difference else OR.join(self.offered)

    @property
    def after(self) -> str:
        return "; ".join(self.difference.added) if self.difference else OR.join(self.accepted)

    @property
    def case(self) -> Case | None:
        """The judged case that it comes from, if it does."""
        return next(filter(None, (edit.batch.case for edit in self.edits)), None)

    def to_dict(self) -> dict[str, Any]:
        batches, case = [edit.batch for edit in self.edits], self.case
        return self.place._asdict() | {
            "layer": self.layer,
            "offered": list(self.offered),
            "accepted": list(self.accepted),
            **(self.difference._asdict() if self.difference else {}),
            "obstacle": self.obstacle or None,
            "sample": case and case.sample,
            "case": case and case.number,
            "by": ", ".join(dict.fromkeys(batch.by for batch in batches)),
            "why": " / ".join(dict.fromkeys(batch.why for batch in batches if batch.why)),
            "note": " / ".join(dict.fromkeys(batch.note for batch in batches if batch.note)),
            "edits": [edit.to_dict() for edit in self.edits],
        }


def settled(corpus: LoadedCorpus, edits: Iterable[Edit], *, kept: bool = False) -> list[Correction]:
    """In the corpus's order. With `kept`, also those that come to the value which the corpus has."""
    by_layer: defaultdict[str, defaultdict[int, list[Edit]]] = defaultdict(lambda: defaultdict(list))
    for edit in edits:
        by_layer[edit.layer][edit.position].append(edit)
    places = word_places(corpus.file, (position for cells in by_layer.values() for position in cells))
    layers, found = corpus.kept(EditedLayers), {}
    for layer, cells in by_layer.items():
        is_set = _is_set(corpus, layer)
        for position, offered in layers.values(layer, list(cells)).items():
            current = _standing(cells[position])
            accepted, obstacle = _outcome(corpus, offered, current=current, history=cells[position])
            item = Correction(position, places[position], layer, offered, accepted, current, obstacle)
            found[position, layer] = _with_difference(corpus, item) if is_set else item
    _hold_features_against_morphology(corpus, found)
    ordered = (found[cell] for cell in sorted(found))
    return [item for item in ordered if kept or item.obstacle or item.accepted != item.offered]


def _with_difference(corpus: LoadedCorpus, item: Correction) -> Correction:
    """A sentence's correction is listed at the first word that it concerns, with the words of that bracket."""
    old, new = arcs_in(item.offered), arcs_in(item.accepted or item.offered)
    chunk, sentence, _ = corpus.file.locate(item.position)
    forms, place = chunk.sentence(sentence).forms, item.place
    if old != new and corpus.kept(EditedLayers).topics[item.layer].of_sentences:
        first = min(old ^ new)
        [place] = word_places(corpus.file, [item.position + first.first - 1]).values()
        place = place._replace(form=words_of(first, forms))
    removed, added = ([with_words(str(arc), forms) for arc in sorted(arcs)] for arcs in (old - new, new - old))
    return item._replace(place=place, difference=SetDifference(removed, added))


def _standing(edits: list[Edit]) -> list[Edit]:
    """Of the edits of one cell, those that no later one has replaced."""
    if len(edits) < 2:
        return edits
    # Times are in whole seconds. Within one, a judgement counts as the earlier.
    ordered = sorted(edits, key=lambda edit: (edit.batch.made, edit.batch.number or 0))
    return [edit for at, edit in enumerate(ordered) if not any(_replaces(later, edit) for later in ordered[at + 1 :])]


def _replaces(later: Edit, earlier: Edit) -> bool:
    """Only an author who has seen a value can overrule it. A doubt, or a wrong value unnamed, yields to any edit."""
    if not earlier.new:
        return bool(later.new) or later.batch.by == earlier.batch.by
    was_applied = later.batch.version != earlier.batch.version and later.old == earlier.new
    return was_applied or set(earlier.new) <= set(later.replaces)


def _outcome(corpus: LoadedCorpus, offered: Values, current: list[Edit], history: list[Edit]) -> tuple[Values, str]:
    """The accepted values, and the obstacle."""
    if len(history) == 1 and history[0].old == offered and history[0].new:  # As nearly all are.
        return history[0].new, history[0].obstacle
    wanted = list(dict.fromkeys(edit.new for edit in current if edit.new))
    accepted = tuple(dict.fromkeys(value for values in wanted for value in values))
    has_changed = all(offered not in (edit.old, edit.new) for edit in history)
    if len(wanted) > 1:
        return accepted, _conflict(current)
    if not accepted:
        return (offered, "") if has_changed else ((), _doubt(current))  # If it has changed, somebody has seen to it.
    obstacle = min(edit.obstacle for edit in current if edit.new)
    if (accepted == offered and not obstacle) or (
        has_changed and _is_spelt_out(corpus, current[0].layer, accepted, offered)
    ):
        return offered, ""
    if has_changed:
        was = "different" if _is_set(corpus, current[0].layer) else OR.join(current[0].old) or "empty"
        return accepted, f"it was {was} when it was edited, and has changed since"
    return accepted, obstacle


def _is_set(corpus: LoadedCorpus, layer: str) -> bool:
    return layer not in BOUNDARIES and corpus.kept(EditedLayers).kinds[layer].is_set


def _doubt(edits: list[Edit]) -> str:
    marked = "it was marked as wrong" if edits[0].layer in BOUNDARIES else "it was marked as doubtful"
    return max(edit.obstacle for edit in edits) or marked


def _is_spelt_out(corpus: LoadedCorpus, layer: str, accepted: Values, offered: Values) -> bool:
    """A value such as M/F, or the feature Int,Rel, is offered as two. The value _ is offered as none."""
    if len(accepted) != 1:
        return False
    parts = accepted[0].split(",") if layer.startswith(FEATURE) else corpus.file.scheme.options(layer, accepted[0])
    return tuple(parts) == (offered or (NO_FEATURES,))


def _conflict(edits: Sequence[Edit]) -> str:
    edits = [edit for edit in edits if edit.new]
    # Of sets, only what they differ in.
    shared = set(edits[0].new).intersection(*(edit.new for edit in edits))
    values = ("; ".join(value for value in edit.new if value not in shared) or "none" for edit in edits)
    sides = [f"{value} by {edit.batch.by} ({edit.batch.name})" for value, edit in zip(values, edits, strict=True)]
    return f"the edits conflict: {', '.join(sides)}"


def _hold_features_against_morphology(corpus: LoadedCorpus, found: dict[tuple[int, str], Correction]) -> None:
    """An edit of one feature is applied after one of the whole morphology, unless both change it, differently."""
    for (position, layer), feature in list(found.items()):
        whole = found.get((position, "morph"))
        if not layer.startswith(FEATURE) or not whole or whole.obstacle or feature.obstacle:
            continue
        in_whole = corpus.file.scheme.feature(layer.removeprefix(FEATURE), whole.accepted[0])
        known = {value for edit in feature.edits for value in (*edit.old, *edit.new, *edit.replaces)}
        if not set(corpus.file.scheme.options(layer, in_whole)) <= known:
            obstacle = _conflict([*whole.edits, *feature.edits])
            found[position, layer] = feature._replace(obstacle=obstacle)
            found[position, "morph"] = whole._replace(obstacle=obstacle)

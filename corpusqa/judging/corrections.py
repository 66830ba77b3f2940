"""What the judgements say should change in the corpus."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from corpusqa.judging.concepts import BRACKETS, FEATURE, Case
from corpusqa.judging.outcomes import Outcome


@dataclass(frozen=True)
class Correction:
    case: Case
    layer: str
    accepted: tuple[str, ...]
    obstacle: str = ""  # Why it is not applied. Without one, there is exactly one accepted value.

    def to_dict(self) -> dict[str, Any]:
        case = self.case
        return {
            "file": case.context.file,
            "line": case.line,
            "sentence": case.sentence,
            "word": case.word,
            "form": case.form,
            "layer": self.layer,
            "offered": list(case.offered),
            "accepted": list(self.accepted),
            "obstacle": self.obstacle or None,
            "sample": case.sample,
            "case": case.number,
        }


def corrections(outcomes: Iterable[tuple[str, Outcome]], disputed: Iterable[tuple[str, Case]]) -> list[Correction]:
    """One for each word and layer that a judge would change, in the corpus's order. Items are led by their layer.

    `disputed` are the open disagreements. A word may be in several samples, which must then agree.
    """
    views = defaultdict(list)
    for layer, each in outcomes:
        if each.outcome in ("right", "wrong", "unresolved"):
            views[each.case.position, layer].append(each)
    found = {key: correction for key, own in views.items() if (correction := _correction(key[1], own))}
    for layer, case in disputed:
        found[case.position, layer] = Correction(case, layer, (), "the judges disagree, and nobody has adjudicated")
    return [found[key] for key in sorted(found)]


def _correction(layer: str, views: list[Outcome]) -> Correction | None:
    case, named = views[0].case, [view.accepted for view in views if view.accepted]
    if all(view.outcome == "right" or (not case.labels and set(view.accepted) >= set(case.offered)) for view in views):
        return None
    if case.labels or layer.startswith(FEATURE):
        whole = "" if layer == BRACKETS else f", or judged in {'function and head' if case.labels else 'morph'}"
        return Correction(case, layer, named[0] if named else (), f"it has to be made by hand{whole}")
    if not named:
        return Correction(case, layer, (), "it was judged wrong, but no value was given")
    shared = tuple(value for value in named[0] if all(value in each for each in named))
    if not shared or len({view.outcome for view in views}) > 1:
        every = tuple(dict.fromkeys(value for each in named for value in each))
        return Correction(case, layer, every, "it was judged differently in two samples")
    return Correction(case, layer, shared, "several values were accepted" * (len(shared) > 1))

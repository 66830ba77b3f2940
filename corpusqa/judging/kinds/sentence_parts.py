"""The layers that are judged together in a whole sentence, and each word's own case in them."""

from collections.abc import Sequence
from functools import cache

from corpusqa.core.anchors import anchors_in
from corpusqa.judging.concepts import Case
from corpusqa.judging.grid import Grid
from corpusqa.judging.kinds import labels
from corpusqa.judging.kinds.heads import HeadKind
from corpusqa.judging.kinds.kind import Kind
from corpusqa.judging.kinds.morphology import Morphology

_PREFIX = "sentences:"
_USUAL = (labels.Lemmas, labels.PartsOfSpeech, labels.FullTags, Morphology, HeadKind, labels.Functions)
USUAL_LAYERS = {kind.name: kind for kind in _USUAL}  # In the order of CoNLL's columns.


def joint_layer(layers: Sequence[str]) -> str:
    """The one name under which a sample of sentences keeps its layers."""
    usual = [layer for layer in USUAL_LAYERS if layer in layers]
    return _PREFIX + ",".join(dict.fromkeys([*usual, *layers]))


@cache
def parts_of(joint: str) -> dict[str, Kind]:
    layers = joint.removeprefix(_PREFIX).split(",")
    return {layer: USUAL_LAYERS.get(layer, labels.FurtherColumn)(layer) for layer in layers}


def word_cases(case: Case) -> dict[str, list[Case]]:
    """By layer, the cases that a sample of single words would have made. They keep the sentence's number."""
    offered, anchors = Grid.of(case.offered).values, anchors_in(case.context)
    cases: dict[str, list[Case]] = {layer: [] for layer in case.words[0]["layers"]}
    for at, facts in enumerate(case.words):
        word = case.word + at
        analysis = {layer: values[0] for layer in cases if (values := offered.get((word, layer)))}
        for layer, (group, *rivals) in facts["layers"].items():
            own = Case(
                position=case.position + at,
                stratum=case.stratum,
                anchor=anchors[word - 1],
                context=case.context,
                metadata=case.metadata,
                word=word,
                line=facts["line"],
                offered=offered.get((word, layer), ()),
                rivals=tuple(rivals),
                group=group,
                analysis=analysis,
                sample=case.sample,
                number=case.number,
                weight=case.weight,
                id=case.id,
            )
            cases[layer].append(own)
    return cases

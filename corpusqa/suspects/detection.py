"""Runs the model of errors on a loaded corpus: for a list of suspects, for `check`, and for a sample's risks."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from corpusqa.core.errors import CorpusqaError, unknown
from corpusqa.core.model import Ints
from corpusqa.stats.figures import layer_name
from corpusqa.store.corpus.metadata import Only
from corpusqa.store.workspace import LoadedCorpus, Paths
from corpusqa.suspects.encoder.source import checkpoint_of, short_name
from corpusqa.suspects.model.design import FEWEST_WORDS
from corpusqa.suspects.model.encoder_opinions import EncoderOpinions
from corpusqa.suspects.model.error_model import QUICK, THOROUGH, ErrorModel, TrainingPlan, layers_of, train
from corpusqa.suspects.model.outside import NO_OUTSIDE, Outside, Second
from corpusqa.suspects.model.risk import Risks
from corpusqa.suspects.search import brackets, rejected, second_pass
from corpusqa.suspects.search.candidates import Candidate, ClassCounts, Search, best
from corpusqa.suspects.search.conventions import Conventions
from corpusqa.suspects.search.copies import conflicting

Layers = str | Sequence[str] | None


class Detection(NamedTuple):
    candidates: list[Candidate]  # The most doubtful first.
    counts: ClassCounts
    counts_only: list[str]  # The layers for which no classifier could be fitted.
    notes: list[str]


def detect(
    corpus: LoadedCorpus,
    layers: list[str],
    *,
    only: Only,
    top: int | None = None,
    least: float = -math.inf,
    outside: Outside = NO_OUTSIDE,
    by_parser: Sequence[Candidate] = (),
) -> Detection:
    """The `top` most doubtful values, among those whose log odds of being wrong are above `least`.

    A shorter list is the beginning of a longer one.
    """
    candidates: list[Candidate] = []
    counts: ClassCounts = {}
    counts_only, search = [], None
    if of_words := [layer for layer in layers if layer != brackets.LAYER]:
        # `check` asks for no `top`, and wants every score as steady as it can be. An encoder has the whole model.
        search = search_of(corpus, of_words, may_hurry=top is not None and not outside.encoder)
        search = replace(search, top=top, least=least, only=only, outside=outside)
        candidates, counts = search.run(corpus.file, corpus.audit.progress)
        counts_only = [layer for layer in of_words if not search.model.has_classifiers(layer)]
    if brackets.LAYER in layers:
        # Another source may lift a bracket from far down.
        by_counts = brackets.inconsistent(corpus.file, top and max(top, rejected.MOST_KEPT), least=least, only=only)
        candidates += rejected.merged(by_counts, by_parser)
    from_copies = [candidate for candidate in conflicting(corpus.file, layers, search, only) if candidate.odds > least]
    candidates = _with_copies(candidates, from_copies)
    return Detection(best(candidates, top), counts, counts_only=counts_only, notes=_notes(corpus, layers, counts_only))


def search_of(corpus: LoadedCorpus, layers: list[str], *, may_hurry: bool) -> Search:
    """With one model of all layers, or with one for each of two passes where that saves time."""
    if may_hurry and corpus.words > THOROUGH.most_words and len(layers) <= second_pass.MOST_LAYERS:
        plans = second_pass.plans(THOROUGH.with_tag() if "tag" in layers else THOROUGH, layers)
        model, others = (_trained(corpus, plan, []) for plan in plans)
        return Search(model, layers, None, conventions=Conventions.of(others), others=others)
    model = _trained(corpus, THOROUGH, layers)
    return Search(model, layers, None, conventions=Conventions.of(model))


def _with_copies(candidates: list[Candidate], from_copies: list[Candidate]) -> list[Candidate]:
    found = {candidate.subject: candidate for candidate in candidates}
    for candidate in from_copies:
        other = found.get(candidate.subject, candidate)
        kept = other if other.reason and other.suggested == candidate.suggested else candidate
        found[candidate.subject] = kept._replace(odds=max(candidate.odds, other.odds))
    return list(found.values())


def risks(
    corpus: LoadedCorpus,
    positions: Ints,
    second: LoadedCorpus | Paths | None,
    layers: Sequence[str],
    encoder: str | None = None,
) -> Risks:
    if not len(positions) or np.min(positions) < 0 or np.max(positions) >= corpus.words:
        raise CorpusqaError("These are not positions of words.", f"Give one or more from 0 to {corpus.words - 1:,}.")
    checkpoint = checkpoint_of(encoder) if encoder else None
    model, other = _trained(corpus, QUICK, layers), second_annotation(corpus, second)
    found = Risks(corpus.file, model, positions, second=other)
    if checkpoint and model.classifiers:
        from corpusqa.suspects.encoder.reading import for_risks

        found.encoder = for_risks(checkpoint, model, found.passage, progress=corpus.audit.progress)
    return found


def encoder_opinions(corpus: LoadedCorpus, encoder: str, layers: list[str], *, only: Only) -> EncoderOpinions | None:
    """None where it can be of no help."""
    checkpoint = checkpoint_of(encoder)
    from corpusqa.suspects.encoder.reading import check_size, for_suspects

    check_size(corpus.file, only)
    if layers == [brackets.LAYER]:
        return None
    model = _trained(corpus, THOROUGH, layers)
    return for_suspects(checkpoint, model, only=only, progress=corpus.audit.progress) if model.classifiers else None


def encoder_note(encoder: str, *, is_used: bool) -> str:
    if is_used:
        return f"The ranking includes the opinion of the pretrained encoder {short_name(encoder)}."
    return (
        f"The encoder {short_name(encoder)} had no part in this list. It needs a language that it knows, "
        f"and {FEWEST_WORDS:,} annotated words in a layer other than brackets."
    )


def layers_asked(corpus: LoadedCorpus, asked: Layers) -> list[str]:
    possible = layers_of(corpus.file)
    if corpus.file.nodes:
        possible.append(brackets.LAYER)
    if not possible:
        cause = f"{corpus.name} has no annotation in which to look for errors."
        raise CorpusqaError(cause, "Check how it was read with `corpusqa profile`.")
    if asked:
        names = ",".join([asked] if isinstance(asked, str) else asked).lower().split(",")
        return list(dict.fromkeys(_layer_named(corpus, name.strip(), possible) for name in names))
    if "morph" in possible and "morph" not in corpus.file.given:
        # The tagset divides the tag into class and features, and those two say it all.
        return [layer for layer in possible if layer != "tag"]
    return possible


def _layer_named(corpus: LoadedCorpus, name: str, possible: list[str]) -> str:
    layer = name
    if name != brackets.LAYER:
        with suppress(CorpusqaError):
            layer = corpus.file.layer_named(name)
    if layer == "tag" and layer not in possible:
        layer = "pos"
    if layer not in possible:
        raise unknown("model of errors in this corpus for the layer", name, possible)
    return layer


def second_annotation(corpus: LoadedCorpus, second: LoadedCorpus | Paths | None) -> Second | None:
    if not second:
        return None
    other = second if isinstance(second, LoadedCorpus) else corpus.audit.load(second)
    if other.version == corpus.version:
        hint = "--second takes another annotation of the same text."
        raise CorpusqaError(f"{other.name} is the corpus itself.", hint)
    return Second.of(corpus.file, other.file, other.name)


def _trained(corpus: LoadedCorpus, plan: TrainingPlan, layers: Sequence[str]) -> ErrorModel:
    if "tag" in layers:
        plan = plan.with_tag()
    return train(corpus.file, plan, corpus.audit.folder / "models", progress=corpus.audit.progress)


def _notes(corpus: LoadedCorpus, layers: list[str], counts_only: list[str]) -> list[str]:
    if counts_only:
        named = ", ".join(map(layer_name, counts_only))
        if corpus.words < FEWEST_WORDS:
            cause = f"The corpus is too small for the model of errors, which needs {FEWEST_WORDS:,} words."
        else:
            cause = (
                f"The model of errors needs {FEWEST_WORDS:,} words with a value in a layer, and two different values."
            )
        return [f"{cause} So these layers are checked by counts alone: {named}."]
    annotated = layers_of(corpus.file)
    if len(annotated) == 1 and annotated[0] in layers:
        return [f"The corpus has only the {layer_name(annotated[0])}, so no other layer can confirm a suspect."]
    return []

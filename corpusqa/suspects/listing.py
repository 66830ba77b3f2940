"""`corpusqa suspects`: the values that are likeliest to be wrong, each with its reason."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from corpusqa.ambiguity.allowed import Allowed
from corpusqa.core.arguments import whole
from corpusqa.core.errors import CorpusqaError
from corpusqa.store.corpus import metadata
from corpusqa.store.workspace import LoadedCorpus, Paths
from corpusqa.suspects.detection import Layers, detect, encoder_note, encoder_opinions, layers_asked, second_annotation
from corpusqa.suspects.model.outside import Outside, Refusals
from corpusqa.suspects.model.shelf import Shelf
from corpusqa.suspects.search import brackets, rejected
from corpusqa.suspects.search.candidates import Candidate
from corpusqa.suspects.search.findings import Suspects
from corpusqa.suspects.search.reasons import explained
from corpusqa.suspects.search.suspect import Suspect, located

MOST_SUSPECTS = 2_000_000


def suspects(
    corpus: LoadedCorpus,
    *,
    layer: Layers,
    top: int,
    only: Mapping[str, Any] | None,
    judged: Callable[[Suspect], str | None],
    parser: bool,
    second: LoadedCorpus | Paths | None = None,
    lexicon: Allowed | None = None,
    encoder: str | None = None,
) -> Suspects:
    """`judged` gives what people have said of a suspect's value."""
    layers, top = layers_asked(corpus, layer), whole(top)
    if top < 1 or min(top, corpus.words * len(layers)) > MOST_SUSPECTS:
        raise CorpusqaError(f"A list holds from 1 to {MOST_SUSPECTS:,} suspects.", "Give another number with --top.")
    chosen = metadata.checked(corpus.file, metadata.normalise(only))
    outside = Outside(second_annotation(corpus, second), Refusals.of(lexicon) if lexicon else None)
    if encoder:
        outside = outside._replace(encoder=encoder_opinions(corpus, encoder, layers, only=chosen))
    by_parser, why_not = _by_parser(corpus, chosen) if brackets.LAYER in layers and parser else ([], [])
    candidates, counts, counts_only, notes = detect(
        corpus, layers, top=top, only=chosen, outside=outside, by_parser=by_parser
    )
    if outside.second:
        notes += outside.second.notes
    notes += why_not
    if encoder:
        notes.append(encoder_note(encoder, is_used=outside.encoder is not None))
    if outside.lexicon and not any(map(outside.lexicon.layers.get, layers)):
        advice = "`corpusqa profile --lexicon` shows how far it fits the corpus."
        notes.append(f"{outside.lexicon.name} refuses nothing here. {advice}")
    found = located(corpus.file, explained(corpus.file, candidates, outside))
    found = [replace(suspect, judged=verdict) if (verdict := judged(suspect)) else suspect for suspect in found]
    return Suspects(
        corpus.name, corpus.version, layers=layers, suspects=found, counts=counts, notes=notes, counts_only=counts_only
    )


def _by_parser(corpus: LoadedCorpus, only: metadata.Only) -> tuple[list[Candidate], list[str]]:
    """The brackets that a parser rejects, or why not. `check` does without: any edit changes each fold's grammar."""
    fewest, most = rejected.FEWEST_WORDS, rejected.MOST_WORDS
    cause = f"The parser serves treebanks of {fewest:,} to {most:,} words."
    if fewest <= corpus.words <= most:
        shelf = Shelf(corpus.audit.folder / "models", corpus.version, 0)
        try:
            return rejected.rejected(corpus.file, shelf, only=only, progress=corpus.audit.progress), []
        except CorpusqaError as error:
            cause = error.cause
    return [], [f"Brackets are doubted by counts alone. {cause}"]

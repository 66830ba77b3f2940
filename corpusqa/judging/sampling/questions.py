"""Turns what a user asks for into a question."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from corpusqa.core.errors import CorpusqaError, as_known, unknown
from corpusqa.judging.kinds.layer_topic import LayerTopic
from corpusqa.judging.kinds.query import QueryHits
from corpusqa.judging.kinds.registry import kind_named
from corpusqa.judging.question import DESIGNS, EVERY_WORD, Question
from corpusqa.judging.sampling.sentences import UNITS, about_sentences
from corpusqa.store.corpus import metadata
from corpusqa.store.corpus.file import CorpusFile


def question_about(corpus: CorpusFile, named: Sequence[str], *, unit: str = "word", **settings: Any) -> Question:
    """`named` are the layers as they were typed. Without any, a query is itself judged, and otherwise PoS."""
    asked = Question(kinds={}, layer="", **settings)
    if asked.design not in DESIGNS:
        raise unknown("design", asked.design, DESIGNS)
    if asked.split:
        return _between_groups(corpus, named, asked, unit)
    if as_known("unit", unit.strip().removesuffix("s"), UNITS) == "sentence":
        return about_sentences(corpus, named, asked)
    if asked.distinction:
        from corpusqa.ambiguity.distinctions import Distinction

        distinction = Distinction.parse(asked.distinction, corpus)
        asked, named = replace(asked, distinction=str(distinction)), named or [distinction.feature]
    found = [kind_named(corpus, typed.strip()) for typed in named]
    found = found or [QueryHits(QueryHits.name) if asked.where else kind_named(corpus, "pos")]
    kinds = {kind.layer: kind for kind in found}
    question = replace(asked, kinds=kinds, layer=found[0].layer, layers=list(kinds) if len(kinds) > 1 else [])
    _check(question)
    if question.feature and not (question.is_narrowed or question.net or question.labels):
        question = replace(question, net=EVERY_WORD)  # Most of what a feature misses is in words that lack it.
    if question.second and not question.suits_model:
        hint = "It guides --design risk over all the words of a layer."
        raise CorpusqaError("A second annotation is of no use to this sample.", hint)
    return replace(question, labels=_labels(corpus, question)) if question.labels else question


def _between_groups(corpus: CorpusFile, named: Sequence[str], asked: Question, unit: str) -> Question:
    """Without a net, nothing would be known of the misses, which may differ between groups as much as false hits do."""
    settings = asked.settings | {"split": "", "net": asked.net or EVERY_WORD}
    del settings["layer"]
    question = question_about(corpus, named, unit=unit, **settings) if asked.where else asked
    if not asked.where or not question.audits_query:
        hint = f"Give a query with --where, and no --layer. For a layer's accuracy, use `score --split {asked.split}`."
        raise CorpusqaError("In a sample, --split compares the rates of a query.", hint)
    return replace(question, split=metadata.checked_key(corpus, asked.split))


def _check(question: Question) -> None:
    if len({(kind.unit, kind.is_about_query) for kind in question.kinds.values()}) > 1:
        cause = f"{' and '.join(question.layers)} are not judged on the same words."
        raise CorpusqaError(cause, "Draw a sample for each.")
    if question.audits_query and not question.where:
        raise CorpusqaError("There is no query to audit.", "Give it with --where.")
    if not question.kind.column and (question.ambiguous or question.over_types):
        cause = f"The ambiguity table says nothing about {question.layer}."
        raise CorpusqaError(cause, "Use --where to narrow the sample.")
    if question.net and (question.ambiguous or question.over_types or question.forms or question.distinction):
        raise CorpusqaError("A net widens only a query or a layer.", "Say which words you mean with --where alone.")
    if question.forms and (question.audits_query or question.unit == "sentences"):
        raise CorpusqaError("--form does not apply here.", 'Name the form in --where, as [word="form"%c].')


def _labels(corpus: CorpusFile, question: Question) -> list[str]:
    has_labels = question.kind.column and not question.kind.is_numbered
    if not has_labels or question.is_narrowed or question.net or not question.is_stratified:
        hint = "Give it with a layer such as pos or function, and with no other option but --only."
        raise CorpusqaError("--label aims a stratified sample of all words at some of their values.", hint)
    vocabulary = question.kind.vocabulary_type(question.layer, lambda: LayerTopic(corpus, question.layer))
    known = {label.casefold(): label for label in vocabulary.labels}
    exact = set(known.values())
    return list(
        dict.fromkeys(typed if typed in exact else known.get(typed.casefold(), typed) for typed in question.labels)
    )

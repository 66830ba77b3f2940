"""Turns a question about one annotation into the question which of two is better."""

from dataclasses import replace

from corpusqa.core.errors import CorpusqaError
from corpusqa.judging.kinds.choice import CHOICE_OF
from corpusqa.judging.kinds.registry import KINDS, kind_named
from corpusqa.judging.matching import check_schemes
from corpusqa.judging.pairs.counting import scope_of
from corpusqa.judging.question import EVERY_WORD, Question
from corpusqa.stats.figures import count, layer_name
from corpusqa.store.workspace import LoadedCorpus


def between_annotations(corpus: LoadedCorpus, other: LoadedCorpus, asked: Question) -> Question:
    _check_options(asked)
    if other.version == corpus.version:
        raise CorpusqaError(f"{other.name} is the corpus itself.", "--against takes another annotation of its text.")
    try:
        kind_named(other.file, asked.layer)
    except CorpusqaError as error:
        cause = f"{other.name} has no {layer_name(asked.layer)} to compare with."
        raise CorpusqaError(cause, "Choose a layer that both have, with --layer.") from error
    check_schemes(asked, corpus, other, hint="They would differ by convention. Convert one of them first.")
    kinds = {asked.layer: KINDS[CHOICE_OF + asked.kind.name](asked.layer)}
    question = replace(asked, kinds=kinds, against=[other.name, other.version], net="")
    _check_they_differ(corpus, question)
    return question


def _check_options(asked: Question) -> None:
    unsuited = {
        "--unit sentence": asked.by_sentence,
        "--design types": asked.over_types,
        "--ambiguous": asked.ambiguous,
        "--net": asked.net and not (asked.feature and asked.net == EVERY_WORD),  # A feature gets that one unasked.
        "--label": asked.labels,
        "--second": asked.second,
    }
    for option in filter(unsuited.__getitem__, unsuited):
        hint = "Leave it out. To keep to some of the words, give --where, --form or --only."
        raise CorpusqaError(f"{option} does not go with --against, which draws where the annotations differ.", hint)
    if asked.audits_query:
        raise CorpusqaError("With --against, --where only says which words are compared.", "Name a layer with --layer.")
    if asked.layers:
        cause = "Two annotations differ in other words in each layer, so --against takes one layer."
        raise CorpusqaError(cause, "Draw a sample for each.")


def _check_they_differ(corpus: LoadedCorpus, question: Question) -> None:
    scope = scope_of(corpus, question)
    names = " and ".join(scope.names)
    words, layer = question.compared_population, layer_name(question.layer)
    if not scope.words:
        raise CorpusqaError(f"{names} have no {words} in common with a value for {layer}.", "Choose other words.")
    if not len(scope.positions):
        cause = f"{names} have the same {layer} in all {count(scope.words)} {words} that both have."
        raise CorpusqaError(cause, "They are equally good in that layer. Choose another with --layer.")

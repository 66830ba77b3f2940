"""An annotation's value as one option of a choice: a single text, with words numbered as in the passage."""

from collections.abc import Sequence

from corpusqa.align.passages import Numbering
from corpusqa.judging.arcs import Arc, arcs_in, as_values
from corpusqa.judging.kinds.kind import Kind, Values
from corpusqa.judging.kinds.topic import Topic
from corpusqa.store.corpus.file import CorpusFile

BETWEEN = "; "  # The members of a set.


def as_options(kind: Kind, values: Values) -> Values:
    """A whole set is one option."""
    return (BETWEEN.join(values),) if kind.is_set and values else values


def as_values_of(kind: Kind, options: Values) -> Values:
    """The inverse of `as_options`. Of several sets that were accepted, it takes the first."""
    return tuple(options[0].split(BETWEEN)) if kind.is_set and options else options


def twins_in(sentence: range, numbering: Numbering) -> dict[int, int]:
    """From the words' numbers in their own sentence to those in the passage."""
    return {word: numbering[position] for word, position in enumerate(sentence, start=1) if position in numbering}


def options_at(kind: Kind, topic: Topic, words: Sequence[tuple[int, Numbering]]) -> list[Values | None]:
    """What a corpus has for each word, or for its passage where sentences are judged.

    It is None where the corpus has no value, and empty where the value names a word outside the passage.
    """
    places = [sentences_in(topic.corpus, numbering) if topic.of_sentences else [word] for word, numbering in words]
    values = topic.at([place for own in places for place in own])
    found: list[Values | None] = []
    for own, (_, numbering) in zip(places, words, strict=True):
        if not all(map(values.__getitem__, own)):
            found.append(None)
        elif not kind.is_numbered:
            found.append(values[own[0]])
        else:
            twins = [twins_in(topic.corpus.sentence_around(place), numbering) for place in own]
            if topic.of_sentences:
                renumbered = spans_within(kind, [values[place] for place in own], twins)
            else:
                renumbered = kind.renumbered(values[own[0]], twins[0])
            found.append(as_options(kind, renumbered))
    return found


def sentences_in(corpus: CorpusFile, numbering: Numbering) -> list[int]:
    """The first word of each."""
    sentences = corpus.starts.searchsorted(list(numbering), "right") - 1
    return sorted(set(corpus.starts[sentences].tolist()))


def spans_within(kind: Kind, sentences: Sequence[Values], all_twins: Sequence[dict[int, int]]) -> Values:
    """A gold sentence may reach beyond the passage. What lies wholly out there is not asked about."""
    spans: set[Arc] = set()
    for values, twins in zip(sentences, all_twins, strict=True):
        inside = [arc for arc in arcs_in(values) if arc.first <= max(twins) and (arc.last or arc.first) >= min(twins)]
        renumbered = kind.renumbered(as_values(inside), twins)
        if not renumbered:
            return ()
        spans |= arcs_in(renumbered)
    return as_values(spans)

"""From a corrected set of entities or of arcs to the values of single words that give it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import islice

import numpy as np

from corpusqa.exchange.edits.settling import Correction
from corpusqa.exchange.export.change import CannotApply, Change
from corpusqa.judging.arcs import Arc, arcs_in
from corpusqa.judging.kinds.entities import IN_MISC, TAG, EntityTopic, spans_of, tags_in
from corpusqa.judging.kinds.relation_topics import VerbTopic
from corpusqa.store.workspace import LoadedCorpus

_CHUNKS_LOOKED_AT = 10


class EntityTags:
    """Writes tags as the corpus does: as BIO, IOB1, BIOES or BILOU."""

    def __init__(self, corpus: LoadedCorpus, topic: EntityTopic) -> None:
        self.corpus, self.column = corpus, topic.source
        letters, self._mark = Counter[str](), ""
        for chunk in islice(corpus.file.chunks(), _CHUNKS_LOOKED_AT):
            tags = tags_in(chunk, self.column)
            for tag, times in tags.totals(np.ones(len(tags), np.int8)).items():
                if TAG.fullmatch(tag):
                    letters[tag[0].upper()] += times
                    self._mark = self._mark or tag[1:2]
        self._single = "S" if letters["S"] else "U" if letters["U"] else ""
        self._last = "E" if letters["E"] or letters["S"] else "L" if letters["L"] or letters["U"] else "I"
        self._begins_inside = letters["B"] + letters["S"] + letters["U"] < letters["I"] / 20

    def changes(self, correction: Correction, edited: Mapping[tuple[int, str], str]) -> list[Change]:
        [(chunk, words)] = self.corpus.file.in_chunks(self.corpus.file.sentence_around(correction.position))
        cells, tags = chunk.spelt(self.column).take(words).tolist(), tags_in(chunk, self.column).take(words).tolist()
        wanted = arcs_in(correction.accepted)
        before, after = (self._tags(spans, len(tags)) for spans in (arcs_in(correction.offered), wanted))
        if set(spans_of(after)) != wanted:
            raise CannotApply("a column of tags cannot hold these entities, as when two overlap")
        # A sentence that departs from the corpus's style keeps its own where it can.
        mixed = [own if old == new else new for own, old, new in zip(tags, before, after, strict=True)]
        written = mixed if set(spans_of(mixed)) == wanted else after
        return [
            Change(correction.position + at, self.column, self._in_cell(cell, new))
            for at, (cell, own, new) in enumerate(zip(cells, tags, written, strict=True))
            if new != own
        ]

    def _tags(self, spans: set[Arc], length: int) -> list[str]:
        tags = ["O"] * length
        for first, last, label in sorted(spans):
            ending = self._mark and self._mark + label
            letters = ["B", *"I" * (last - first)]
            if last > first:
                letters[-1] = self._last
            elif self._single:
                letters = [self._single]
            follows_its_like = first > 1 and tags[first - 2] in (f"B{ending}", f"I{ending}")
            if self._begins_inside and not follows_its_like:
                letters[0] = "I"
            tags[first - 1 : last] = [letter + ending for letter in letters]
        return tags

    def _in_cell(self, cell: str, tag: str) -> str:
        if self.column != "misc":
            return tag
        if found := IN_MISC.search(cell):
            return cell[: found.start(1)] + tag + cell[found.end(1) :]
        return "|".join(filter(None, [self._misc_key + tag, cell]))

    @cached_property
    def _misc_key(self) -> str:
        values = (value for chunk in self.corpus.file.chunks() for value in chunk.spelt("misc").values)
        return next(re.sub(r"^\||(?<==).*", "", found[0]) for found in map(IN_MISC.search, values) if found)


class VerbArcs:
    """A verb's object is a head and a function. Nothing is guessed: where the arc does not say them, an edit must."""

    def __init__(self, corpus: LoadedCorpus, topic: VerbTopic) -> None:
        self.corpus = corpus
        self._functions: dict[str, set[str]] = {label: set() for label in topic.names}
        for chunk in corpus.file.chunks():
            for label, name in topic.names.items():
                dependents = topic.relations.arcs(chunk, name).dependents
                self._functions[label].update(chunk.layer("function").take(dependents).compact().values)

    def changes(self, correction: Correction, edited: Mapping[tuple[int, str], str]) -> list[Change]:
        """`edited` has the new values that other corrections give, by position and layer."""
        if "head" not in self.corpus.file.layers:
            raise CannotApply("the corpus has no heads, so edit the words' functions")
        sentence = self.corpus.file.sentence_around(correction.position)
        [(chunk, words)] = self.corpus.file.in_chunks(sentence)
        heads, functions = (chunk.layer(layer).take(words).tolist() for layer in ("head", "function"))
        old, new = arcs_in(correction.offered), arcs_in(correction.accepted)
        for word in sorted({arc.first for arc in old} - {arc.first for arc in new}):
            if not any((sentence[word - 1], layer) in edited for layer in ("head", "function")):
                raise CannotApply(f"it does not say what head and function word {word} should have, so edit that word")
        verb, changes = str(correction.position - sentence.start + 1), []
        for word, _, label in sorted(new - old):
            position = sentence[word - 1]
            if heads[word - 1] != verb:
                changes.append(Change(position, "head", verb))
            if (position, "function") not in edited and functions[word - 1] not in self._functions[label]:
                changes.append(Change(position, "function", _only(sorted(self._functions[label]), word)))
        return changes


def _only(functions: Sequence[str], word: int) -> str:
    if len(functions) != 1:
        such_as = f" ({' or '.join(functions[:3])})" if functions else ""
        raise CannotApply(f"it does not say which function word {word} should have{such_as}, so edit that word")
    return functions[0]

"""Nouns, verbs and the relations between them, as the corpus's scheme defines them."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from corpusqa.core.errors import CorpusqaError, unknown
from corpusqa.core.model import Ints, Mask
from corpusqa.query.compiler import Compiler
from corpusqa.query.conditions import Condition
from corpusqa.query.rules import KINDS, RELATIONS, RelationRule, rules_of
from corpusqa.query.window import Window, followed, holds_at, marked
from corpusqa.schemes.relations import UNKNOWN, relation_schemes
from corpusqa.store.corpus.file import Chunk, CorpusFile

_LONGEST_CHAIN = 8  # Of auxiliaries, or of conjuncts that each hang on the one before.


class Arcs(NamedTuple):
    """Positions within a chunk, in the order of the dependents."""

    heads: Ints
    dependents: Ints
    markers: Ints  # The preposition, or -1.


@dataclass(frozen=True)
class _CompiledRelation:
    """docs/tagsets.md explains each field."""

    dependent: Condition
    head: Condition
    marker: Condition | None
    through: Condition | None


class Relations:
    def __init__(self, corpus: CorpusFile) -> None:
        syntax = rules_of(corpus)
        if not syntax.relations:
            raise _undefined(corpus)
        compiler = Compiler(corpus, lenient=True)
        self.heads, self.notes = compiler.heads, compiler.heads.notes
        self.names = list(dict.fromkeys([*RELATIONS, *syntax.relations]))

        def condition(text: str) -> Condition | None:
            return compiler.of_scheme(text) if text else None

        def compiled(link: RelationRule) -> _CompiledRelation:
            ends = compiler.of_scheme(link.dependent), compiler.of_scheme(link.head)
            return _CompiledRelation(*ends, marker=condition(link.marker), through=condition(link.through))

        self._kinds = {kind: condition(getattr(syntax, kind)) for kind in KINDS}
        self._governed_verb = condition(syntax.governed_verb)
        self._coordinated = condition(syntax.coordinated)
        self._ignored = condition(syntax.ignore)
        self._links = {name: list(map(compiled, syntax.relations.get(name, []))) for name in self.names}
        self._check(corpus)

    def _check(self, corpus: CorpusFile) -> None:
        """Tags of one scheme may come with the functions of another."""
        windows = map(Window, corpus.chunks())
        if not any(len(self.arcs_in(window, name).heads) for window in windows for name in self.names):
            raise CorpusqaError(
                "No word of this corpus is in a relation that its scheme defines.",
                "If its functions have other names, define the relations in a scheme, as docs/tagsets.md says.",
            )

    def words(self, chunk: Chunk, kind: str) -> Mask:
        return self.words_in(Window(chunk), kind)

    def arcs(self, chunk: Chunk, name: str) -> Arcs:
        return self.arcs_in(Window(chunk), name)

    def words_in(self, window: Window, kind: str) -> Mask:
        if kind not in self._kinds:
            raise unknown("kind of word", kind, self._kinds)
        condition = self._kinds[kind]
        fits = self._fitting(condition, window) if condition else np.zeros(window.size, np.bool_)
        if kind != "main_verb" or not self._governed_verb:
            return fits
        main = np.zeros(window.size, np.bool_)
        main[self._main_verbs(window)[fits]] = True
        return main

    def arcs_in(self, window: Window, name: str) -> Arcs:
        """Several relations are found faster in one window than each in its own."""
        if name not in self._links:
            raise unknown("relation", name, self._links)
        none = np.zeros(0, np.int64)
        found = [Arcs(none, none, none), *(self._follow(link, window) for link in self._links[name])]
        heads, dependents, markers = map(np.concatenate, zip(*found, strict=True))
        first = np.unique(dependents, return_index=True)[1]
        return Arcs(heads[first], dependents[first], markers[first])

    def _fitting(self, condition: Condition, window: Window) -> Mask:
        return window.mask(condition) & ~window.mask(self._ignored) if self._ignored else window.mask(condition)

    def _follow(self, link: _CompiledRelation, window: Window) -> Arcs:
        links = self._links_in(window)
        dependents = np.flatnonzero(self._fitting(link.dependent, window))
        heads, markers = links[dependents], np.full(len(dependents), -1)
        if link.through:
            markers = np.where(holds_at(link.through(window), heads), heads, -1)
            heads = followed(links, markers)
        elif link.marker:
            markers = _first_dependents(links, link.marker(window))[dependents]
        if self._governed_verb:
            heads = followed(self._main_verbs(window), heads)
        kept = holds_at(window.mask(link.head), heads) & (heads != dependents)
        if link.marker:
            kept &= markers >= 0
        return Arcs(heads[kept], dependents[kept], markers[kept])

    def _links_in(self, window: Window) -> Ints:
        """The heads, where a later conjunct has that of the first."""

        def find() -> Ints:
            links = self.heads(window).copy()
            later = np.flatnonzero(self._coordinated(window) & (links >= 0)) if self._coordinated else links[:0]
            is_later = marked(later, window.size)
            firsts = links[later]
            for _ in range(_LONGEST_CHAIN):
                firsts = np.where(is_later[firsts], links[firsts], firsts)
            links[later] = links[firsts]
            return links

        return window.kept((self, "links"), find)

    def _main_verbs(self, window: Window) -> Ints:
        """For an auxiliary, the main verb at the end of its chain. For any other word, the word itself."""

        def find() -> Ints:
            assert self._governed_verb
            governed = _first_dependents(self.heads(window), self._governed_verb(window))
            meant: Ints = np.arange(window.size)
            for _ in range(_LONGEST_CHAIN):
                meant = np.where(governed[meant] >= 0, governed[meant], meant)
            return meant

        return window.kept(self, find)


def _undefined(corpus: CorpusFile) -> CorpusqaError:
    cause = f"No syntactic relations are defined for the tagset of this corpus ({corpus.scheme.title})."
    if corpus.relation_scheme is UNKNOWN:
        titles = ", ".join(scheme.title for scheme in relation_schemes().values())
        cause = f"The functions of this corpus have other names than those of the known schemes: {titles}."
    return CorpusqaError(cause, "Define its relations in a scheme, as docs/tagsets.md says, and give it with --scheme.")


def _first_dependents(heads: Ints, fitting: Mask) -> Ints:
    """For each word, the first of its dependents that fits, or -1."""
    first = np.full(len(heads) + 1, -1)
    words = np.flatnonzero(fitting)[::-1]
    first[heads[words]] = words
    return first[:-1]

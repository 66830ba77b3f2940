"""Turns the tree of a query into a pattern."""

import re
from dataclasses import replace
from typing import NamedTuple

from lark import Token

from corpusqa.query.compiler import Compiler
from corpusqa.query.conditions import Anything, Condition, joined
from corpusqa.query.patterns import LONGEST_MATCH, Boundary, Either, Pattern, Repeat, Series, Step, extent, restricted
from corpusqa.query.regions import InRegion, SentenceRegions, Stretches, Structure, TextRegions
from corpusqa.query.scope import GivenName, Scope
from corpusqa.query.syntax import Node, QueryText, parts_of
from corpusqa.query.ways import STEP, AtStep, NameUse, combined
from corpusqa.query.window import Window

_TEXTS = ("text", "doc")
_MOST_PAIRS = 4  # Of tags, one inside the other. Each pair doubles the work.
_TIMES = {"?": "0,1", "*": "0,", "+": "1,"}


class _TagRegions(NamedTuple):
    """The regions that a tag in a query stands for."""

    structure: Structure
    metadata: Condition  # What their words must fit besides.


class PatternReader:
    """`places` has how far from the start of a match each labelled word is, or None where that varies."""

    def __init__(self, compiler: Compiler, source: QueryText) -> None:
        self.compiler, self.source = compiler, source
        self.places: dict[str, int | None] = {"match": 0}
        self.names: dict[str, GivenName] = {}  # Those that are given inside words whose place is fixed.
        self.target_label: str | None = None
        self._naming: list[tuple[int, Condition]] = []  # The places and tests of the words that give or use them.
        self.has_target = self.has_documents = False
        self.longest_region = 0  # Of the corpus's own structures that the query names.
        self._open_pairs = 0
        self._body: list[Node] = []
        self._around: list[Structure] = []  # What the whole match must be one region of.

    def scope(self, here: int | None) -> Scope:
        distances = {name: None if at is None or here is None else at - here for name, at in self.places.items()}
        if here is None:
            return Scope(self.source, labels=distances | dict.fromkeys(self.names) | {"_": 0})
        return Scope(self.source, labels=distances | {"_": 0}, names=self.names)

    def with_names(self, condition: Condition, here: int) -> Condition:
        """The condition of the word at this place, after those of the earlier words that give names."""
        earlier = [AtStep(at - here, test, level="words", names=NameUse.of(test)) for at, test in self._naming]
        return combined([*earlier, condition], every=True)

    def condition(self, node: Node | None, at: int | None, label: str | None = None) -> Condition:
        """That of the word at this place, which can be tested by itself."""
        scope = self.scope(at)
        if label:  # Wherever the word is, it can use its own label.
            scope = replace(scope, labels={**scope.labels, label: 0})
        own = self.compiler.condition(node, scope)
        names = NameUse.of(own)
        if at is None:
            self.places |= dict.fromkeys(names.given)
            return own
        uses_others = bool(names.needed - {STEP})
        whole = self.with_names(own, at) if uses_others else own
        if uses_others or names.given:
            self._naming.append((at, own))
        return whole

    def whole(self, node: Node) -> Pattern:
        self._body = parts_of(node)
        pattern = self._pattern(node, 0)
        fewest, most = extent(pattern)
        self.places["matchend"] = fewest - 1 if fewest == most else None
        return pattern

    def _pattern(self, node: Node, at: int | None) -> Pattern:
        match node.data, parts_of(node):
            case "sequence", items:
                return Series(tuple(self._sequence(items, at)))
            case "either", items:
                return Either(tuple(self._pattern(item, None) for item in items))
            case "repeat", [item, times]:
                return Repeat(self._pattern(item, None), *self._times(times))
            case "step", [target, written, word]:
                label = written.removesuffix(":") if written else None
                if label in self.names:
                    raise self.source.error(written, f"the name {label} is given twice.", "Choose another.")
                if target:
                    self.has_target, self.places["target"], self.target_label = True, at, label
                if label:
                    self.places[label] = at
                inner = word.children[0] if word.data == "brackets" else word
                return Step(self.condition(inner, at, label), bool(target))
        structure, metadata = self._tagged(node)
        self.has_documents |= isinstance(structure, TextRegions)
        if node.data == "opening":
            return Boundary(True, joined([structure.first_words, metadata], every=True))
        return Boundary(False, structure.last_words)

    def _sequence(self, items: list[Node], at: int | None) -> list[Pattern]:
        parts, done = [], 0
        while done < len(items):
            last = _closing(items, done)
            parts.append(self._pattern(items[done], at) if last == done else self._enclosed(items[done : last + 1], at))
            fewest, most = extent(parts[-1])
            at = at + fewest if at is not None and fewest == most else None
            done = last + 1
        return parts

    def _enclosed(self, items: list[Node], at: int | None) -> Pattern:
        """A start tag and its end tag hold one and the same region. Regions that do not touch cannot be confused."""
        self._open_pairs += 1
        if self._open_pairs > _MOST_PAIRS:
            raise self.source.error(
                items[0], f"tags are nested more than {_MOST_PAIRS} deep.", "Use `within` for some."
            )
        structure, metadata = self._tagged(items[0])
        self.has_documents |= isinstance(structure, TextRegions)
        inner = Series(tuple(self._sequence(items[1:-1], at)))
        self._open_pairs -= 1
        if not inner.parts:
            raise self.source.error(items[0], "no region is empty.", "Put []+ between the tags.")

        def between(group: Structure, words: Pattern) -> Series:
            opening = Boundary(True, joined([group.first_words, metadata], every=True))
            return Series((opening, words, Boundary(False, group.last_words)), least=1)

        if items == self._body and isinstance(structure, SentenceRegions):  # `within` does the same in half the time.
            self._around.append(structure)
            return between(structure, inner)
        return Either(tuple(between(group, restricted(inner, InRegion(group))) for group in structure.apart()))

    def _times(self, token: Token) -> tuple[int, int | None]:
        low, comma, high = _TIMES.get(token, re.sub(r"[{}\s]", "", token)).partition(",")
        if not comma:
            high = low
        least, most = int(low or 0), int(high) if high else None
        if not least <= (least if most is None else most) <= LONGEST_MATCH:
            hint = f"Write {{fewest,most}}, with at most {LONGEST_MATCH:,}."
            raise self.source.error(token, "no match can repeat a word this many times.", hint)
        return least, most

    def _tagged(self, node: Node) -> _TagRegions:
        token, *tests = parts_of(node)
        name, structures = token.lower(), self.compiler.structures
        if structures.is_sentence(name):
            return _TagRegions(SentenceRegions(), self._tests(tests, replace(self.scope(None), structure="s")))
        if name in _TEXTS:
            texts = TextRegions(tagged=structures.named(name))
            return _TagRegions(texts, self._tests(tests, replace(self.scope(None), structure="text")))
        if (regions := structures.named(name)) is None:
            known = ", ".join(dict.fromkeys(["s", "text", *structures.names[:30]]))
            hint = f'This corpus has: {known}. For a constituent, write [inside[label="NP"]].'
            raise self.source.error(token, f"there is no structure {token}.", hint)
        self.longest_region = max(self.longest_region, int((regions.ends - regions.starts).max(initial=0)))
        return _TagRegions(self._fitting(regions, tests), Anything())

    def _tests(self, tests: list[Node | None], scope: Scope) -> Condition:
        return joined([self.compiler.condition(test, scope) for test in tests] or [Anything()], every=True)

    def _fitting(self, regions: Stretches, tests: list[Node | None]) -> Stretches:
        if not any(tests):
            return regions
        condition = self._tests(tests, Scope(self.source, level="regions", regions=regions))
        return regions.take(condition(Window(self.compiler.corpus.chunk(0))))  # Any window gives all the regions.

    def limits(self, clauses: list[Node]) -> tuple[list[Structure], Condition, int]:
        """The regions that a match must stay in, the words that it may hold, and the most that it may have."""
        structures, allowed, numbers = list(self._around), list[Condition](), []
        for clause in clauses:
            name = parts_of(clause)[0]
            if name.isdecimal():
                if len(name) > 9 or not 0 < int(name) <= LONGEST_MATCH:
                    raise self.source.error(name, "no match can be this long.", f"Give 1 to {LONGEST_MATCH}.")
                numbers.append(int(name))
            else:
                structure, metadata = self._tagged(clause)
                structures.append(structure)
                allowed.append(InRegion(structure) if isinstance(structure, Stretches) else metadata)
        return structures, joined(allowed or [Anything()], every=True), min(numbers, default=0)


def _closing(items: list[Node], first: int) -> int:
    """Where the end tag of a start tag is. For any other item, its own place."""
    depth = 0
    if items[first].data == "opening":
        for at in range(first, len(items)):
            if items[at].data in ("opening", "closing") and _name(items[at]) == _name(items[first]):
                depth += 1 if items[at].data == "opening" else -1
                if not depth:
                    return at
    return first


def _name(tag: Node) -> str:
    return str(parts_of(tag)[0]).lower()

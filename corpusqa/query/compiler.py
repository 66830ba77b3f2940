"""Turns the text of a condition into a `Condition` for one corpus."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import cached_property

import numpy as np
from lark import Token

from corpusqa.core.errors import CorpusqaError, unknown
from corpusqa.query import comparisons, relatives
from corpusqa.query import conditions as c
from corpusqa.query.attributes import (
    NODE_ATTRIBUTES,
    Attribute,
    TagAttribute,
    WordNumber,
    attribute_named,
    feature_attribute,
    metadata_named,
)
from corpusqa.query.conditions import Condition, Link
from corpusqa.query.heads import Heads, heads_of
from corpusqa.query.scope import GivenName, Scope
from corpusqa.query.structures import Structures
from corpusqa.query.syntax import NEEDS_QUOTES, Node, QueryError, QueryText, parts_of
from corpusqa.query.text_test import TextTest
from corpusqa.query.ways import STEP, NameUse, OfNamed, Related, combined, opposite
from corpusqa.query.window import Window
from corpusqa.store.corpus.file import CorpusFile

_UNITS = {"words": "word", "nodes": "constituent", "sentences": "sentence", "regions": "region"}
_BESIDE = {"previous": -1, "next": 1}
_RELATED = {
    "words": ("head", "child", "ancestor", "descendant", "sibling", "crossing", *_BESIDE, "parent", "inside"),
    "nodes": ("parent", "inside", "child", "descendant", "word"),
    "regions": (),
}
_ONLY_ONE = ("head", "parent", *_BESIDE)
_POSITION = ("id", "ref")
_RESERVED = ("_", "match", "matchend", "target", "head", *_BESIDE, *_POSITION)


__all__ = ["Compiler", "Scope"]


class Compiler:
    """In a scheme, conditions are `lenient`: what the corpus does not annotate, no word has."""

    def __init__(self, corpus: CorpusFile, lenient: bool = False, features: Collection[str] = ()) -> None:
        """`features` may be named though this corpus lacks them, as one file of a treebank may."""
        self.corpus, self.lenient, self._features = corpus, lenient, features
        self.structures = Structures(corpus)
        self.notes: list[str] = []
        self._word_number = WordNumber("id", "words", corpus.scheme)
        self._attributes: dict[str, Attribute] = {}
        self._rules: dict[str, Condition] = {}
        self._decided: dict[c.Matches, c.OnLexicon] = {}
        self._finding_heads = self._follows_heads = False

    @property
    def reads_syntax(self) -> bool:
        """Whether anything compiled so far depends on heads or functions."""
        return self._follows_heads or any(found.name in ("head", "function") for found in self._attributes.values())

    @property
    def layers_read(self) -> set[str]:
        """Those that anything compiled so far tests."""
        return {found.name for found in self._attributes.values()} | ({"head"} if self._follows_heads else set())

    @cached_property
    def heads(self) -> Heads:
        of_rules = self if self.lenient else Compiler(self.corpus, lenient=True)
        of_rules._finding_heads = True
        heads = heads_of(self.corpus, of_rules.of_scheme, of_rules.optional_attribute)
        of_rules._finding_heads = False
        return heads

    def of_scheme(self, text: str) -> Condition:
        if text not in self._rules:
            source = QueryText(text, f"the scheme {self.corpus.scheme.name}")
            self._rules[text] = self.condition(source.parse("any") if text else None, Scope(source))
        return self._rules[text]

    def optional_attribute(self, name: str) -> Attribute | None:
        try:
            return attribute_named(self.corpus, name, self.structures)
        except CorpusqaError:
            return None

    def condition(self, node: Node | None, scope: Scope) -> Condition:
        if node is None:
            return c.Anything(scope.level)
        match node.data, node.children:
            case "all", parts:
                self._note_twins(parts)
                return combined([self.condition(part, scope) for part in parts], every=True)
            case "any", parts:
                scopes = [scope.apart() for _ in parts]  # Each alternative may give the same name.
                alternatives = list(map(self.condition, parts, scopes))
                for own in scopes:
                    scope.names.update(own.names)
                return combined(alternatives, every=False)
            case "no", [part]:
                return opposite(self.condition(part, scope.apart()))
            case "text", _:
                return self._matches(self._attribute("word", scope), node, scope)
        try:
            makers: dict[str, Callable[..., Condition]] = {"test": self._test, "related": self._related}
            return makers.get(node.data, self._call)(*node.children, scope)
        except QueryError:
            raise
        except CorpusqaError as error:
            raise scope.source.error(node, error.cause[0].lower() + error.cause[1:], error.hint) from error

    def _note_twins(self, parts: list[Node]) -> None:
        unnamed = [part for part in parts if part.data == "related" and ":" not in parts_of(part)[0]]
        for part, times in Counter(unnamed).items():
            if times > 1 and (kind := parts_of(part)[0]) not in _ONLY_ONE:
                self.notes.append(
                    f"One and the same word can fit {kind}[...] both times. To ask for two, write "
                    f"count({kind}[...]) >= 2, or name them: a:{kind}[...] & b:{kind}[...]."
                )

    def reached(self, name: str, scope: Scope, as_number: bool = False) -> c.Reached:
        """An attribute, after the steps that lead to its word, as in match.head.lemma."""
        if as_number and (name in scope.names or name in scope.labels):
            name += ".id"
        start, links = None, list[Link]()
        first, dot, rest = name.partition(".")
        if dot and not scope.structure and first in scope.names:
            start, name, scope = first, rest, replace(scope, level=scope.names[first].level)
        elif dot and not scope.structure and first in scope.labels:
            if (distance := scope.labels[first]) is None:
                hint = "A name works only where a fixed number of words stands between it and its use."
                raise CorpusqaError(f"The place of {first} varies from match to match.", hint)
            if distance:
                links.append(c.Beside(distance, in_sentence=False))
            start, name, scope = STEP if scope.is_nested else None, rest, replace(scope, level="words")
        of_a_word = scope.level == "words" and not scope.structure
        while of_a_word and "." in name:
            step, rest = name.split(".", 1)
            if step != "head" and step not in _BESIDE:
                break
            links.append(self._heads() if step == "head" else c.Beside(_BESIDE[step]))
            name = rest
        if as_number and of_a_word and name in _POSITION:
            return c.Reached(tuple(links), self._word_number, start)
        if as_number and name == "s.id":  # Else it would quietly be the sentence's id.
            raise CorpusqaError("No word is named s here.", _how_to_name("s"))
        return c.Reached(tuple(links), self._attribute(name, scope), start)

    def _attribute(self, name: str, scope: Scope) -> Attribute:
        if scope.level == "nodes":
            if name not in NODE_ATTRIBUTES:
                raise unknown("attribute of constituents named", name, NODE_ATTRIBUTES)
            return Attribute(name, "nodes", self.corpus.scheme)
        if scope.regions:
            return TagAttribute.of(self.corpus, scope.regions, name, level="regions")
        if scope.structure:
            return metadata_named(self.corpus, f"{scope.structure}_{name}")
        if name == "role":
            return self._heads().roles
        if name not in self._attributes:
            self._attributes[name] = self._of_words(name)
        return self._attributes[name]

    def _of_words(self, name: str) -> Attribute:
        if name in self._features:
            return feature_attribute(self.corpus, name)
        if self.lenient:
            return self.optional_attribute(name) or Attribute(f"no {name}", "words", self.corpus.scheme)
        try:
            return attribute_named(self.corpus, name, self.structures)
        except CorpusqaError as error:
            if "." not in name:
                raise
            raise CorpusqaError(error.cause, f"{_how_to_name(name.partition('.')[0])} {error.hint}") from error

    def _heads(self) -> Heads:
        if self._finding_heads:
            raise CorpusqaError("A rule that finds heads cannot depend on them.", "Use the word's own attributes.")
        self._follows_heads = True
        self.notes += [note for note in self.heads.notes if note not in self.notes]
        return self.heads

    def _test(self, name: Node | Token, operator: Token, value: Node | Token, scope: Scope) -> Condition:
        if _is_about_numbers(name, operator, value, scope):
            return self._numbers(name, operator, value, scope)
        left, negative = self.reached(str(name), scope), operator.startswith(("!", "not"))
        if isinstance(value, Token):
            if "." not in value or "contains" in operator or scope.regions:
                raise scope.source.error(value, f"{value} needs quotation marks.", NEEDS_QUOTES)
            right = self.reached(value, scope)
            names = NameUse.needing(left.start, right.start)
            return comparisons.ValueComparison(left, right, not negative, level=scope.level, names=names)
        condition = self._matches(left.attribute, value, scope, operator=operator)
        return _through(left, c.negated(condition) if negative else condition, scope)

    def _numbers(self, left: Node | Token, operator: Token, right: Node | Token, scope: Scope) -> Condition:
        if "contains" in operator or scope.regions or (not isinstance(right, Token) and right.data == "text"):
            hint = "Compare the numbers of words, without quotation marks: id < head.id, or count(child[]) > 2."
            raise scope.source.error(operator, "these cannot be compared as numbers.", hint)
        ours, theirs = self._sum(left, scope), self._sum(right, scope)
        names = NameUse.together([quantity.names for _, quantity in (*ours, *theirs)])
        return comparisons.NumberComparison(ours, str(operator), theirs, level=scope.level, names=names)

    def _sum(self, node: Node | Token, scope: Scope) -> tuple[tuple[int, comparisons.Quantity], ...]:
        items = ["+", *(parts_of(node) if not isinstance(node, Token) and node.data == "sum" else [node])]
        terms = []
        for sign, term in zip(items[::2], items[1::2], strict=True):
            # A hyphen may be part of a name, so head.id-1 comes as one.
            if isinstance(term, Token) and (less := re.fullmatch(r"(.+)-([0-9]+)", term)):
                term = less[1]
                terms.append((-1, self._quantity(less[2], scope)))
            terms.append((1 if sign == "+" else -1, self._quantity(term, scope)))
        return tuple(terms)

    def _quantity(self, term: Node | str, scope: Scope) -> comparisons.Quantity:
        if isinstance(term, str):
            if comparisons.NUMBER.fullmatch(term):
                return comparisons.Constant(float(term))
            return comparisons.NumericValue(self.reached(str(term), scope, as_number=True))
        function, related = parts_of(term)
        if function != "count":
            raise unknown("function of related words", function, ["count"])
        name, inner = parts_of(related)
        return comparisons.RelativeCount(self._listed(name, inner, scope.apart()))

    def _matches(self, attribute: Attribute, text: Node, scope: Scope, operator: str = "=") -> Condition:
        string, flags = parts_of(text)
        if flags and not re.fullmatch("%[cdl]+", flags):
            hint = "%c ignores case, %d ignores diacritics, and %l takes every sign literally."
            raise scope.source.error(flags, f"there is no flag {flags}.", hint)
        letters, quote = str(flags or ""), string[0]
        if operator.endswith("=="):
            letters += "l"
        # A doubled quotation mark is one, and so is one after a backslash.
        pattern = re.sub(rf"[\\{quote}]{quote}|(\\.)", lambda found: found[1] or quote, string[1:-1])
        turkish = "c" in letters and attribute.is_text and self.corpus.lexicon.is_turkish
        matches = c.Matches(attribute, TextTest(pattern, letters, turkish), items="contains" in operator)
        try:
            if attribute.level == "lexicon":
                return self._decide(matches, string)
            matches.test([""])  # Raises for a bad pattern.
            self._look_for(matches, string)
        except ValueError as error:
            reason = str(error).removeprefix("Invalid regular expression: ")
            hint = "To mean a sign itself, put a backslash before it, or %l after the value. For (?!...), use !=."
            raise scope.source.error(string, f"this regular expression cannot be used ({reason}).", hint) from error
        return matches

    def _decide(self, matches: c.Matches, written: str) -> Condition:
        if matches not in self._decided:
            self._decided[matches] = c.OnLexicon(matches.readings(matches.attribute.of_analyses(self.corpus)))
            if not self.lenient and not self._decided[matches].readings.any():
                self.notes.append(f"No word has the value {written}. {self._advice(matches.attribute)}")
        return self._decided[matches]

    def _look_for(self, matches: c.Matches, written: str) -> None:
        """Note a value that occurs nowhere. One that does is nearly always in the first chunk, so this is quick."""
        attribute = matches.attribute
        chunks = [self.corpus.chunk(0)] if attribute.level == "regions" else self.corpus.chunks()
        columns = (attribute.values(Window(chunk)) for chunk in chunks)
        if not self.lenient and not any(matches.readings(column).any() for column in columns):
            first = attribute.values(Window(self.corpus.chunk(0)))
            common = _commonest(first.totals(np.ones(len(first), np.int64)))
            self.notes.append(f"No {_UNITS[attribute.level]} has the value {written}. Common ones are: {common}.")

    def _advice(self, attribute: Attribute) -> str:
        if attribute.name in ("form", "folded", "lemma"):
            advice = "Letter case counts, without %c."
            if attribute.name != "lemma" and "token_form" in self.corpus.word_columns:
                advice += ' A contraction is found with [token="..."].'
            return advice
        totals = attribute.of_analyses(self.corpus).totals(self.corpus.lexicon.counts)
        return f"The commonest there are: {_commonest(totals)}."

    def _call(self, function: Token, name: Token, scope: Scope) -> Condition:
        if function == "count":
            raise CorpusqaError("A count needs brackets inside it.", 'Write count(child[function="obj"]) > 1.')
        if function != "unresolved":
            raise unknown("function", function, ["unresolved"])
        reached = self.reached(name, scope)
        test = c.Unresolved(reached.attribute)
        if reached.attribute.level != "lexicon":
            return _through(reached, test, scope)
        return _through(reached, c.OnLexicon.where(test.among(reached.attribute.of_analyses(self.corpus))), scope)

    def _related(self, name: Token, inner: Node | None, scope: Scope) -> Condition:
        related = self._listed(name, inner, scope)
        if related.names:
            return related
        # Where it does not matter which relative fits, none need be listed.
        match related.relatives:
            case relatives.Upward(link, onward):
                return c.Above(link, related.inner, onward)
            case relatives.Downward(link, onward):
                return c.Below(link, related.inner, onward, level=scope.level)
            case relatives.Sideways(link):
                return c.Sibling(link, related.inner)
        return related

    def _listed(self, written: Token, inner: Node | None, scope: Scope) -> Related:
        name, _, kind = written.rpartition(":")
        kind = "child" if kind == "dependent" else kind
        if kind not in _RELATED[scope.level]:
            raise unknown("related word or constituent", kind, _RELATED[scope.level])
        on_nodes = kind in ("parent", "inside") or (scope.level == "nodes" and kind != "word")
        if on_nodes and not self.corpus.nodes:
            raise CorpusqaError("This corpus has no constituents.", "For dependencies, use head[...] or child[...].")
        level = "nodes" if on_nodes else "words"
        rivals = _give_name(name, GivenName(level, kind not in _ONLY_ONE), scope) if name else ()
        there = self.condition(inner, replace(scope, level=level, is_nested=True))
        own = NameUse(frozenset(rivals), frozenset([name] if name else []))
        return Related(
            self._relatives(kind, scope.level, on_nodes),
            there,
            name=name or None,
            rivals=rivals,
            level=scope.level,
            names=NameUse.together([own, NameUse.of(there)]),
        )

    def _relatives(self, kind: str, level: str, on_nodes: bool) -> relatives.Relatives:
        if kind in _BESIDE:
            return relatives.Upward(c.Beside(_BESIDE[kind]))
        if kind == "word":
            return relatives.Downward(c.Parent("words"))
        up: Link = c.Parent(level) if on_nodes else self._heads()
        if kind == "sibling":
            return relatives.Sideways(up)
        if kind == "crossing":
            return relatives.Crossing(up)
        onward = None
        if kind in ("inside", "ancestor", "descendant"):
            onward = c.Parent("nodes") if on_nodes else up
        return relatives.Downward(up, onward) if kind in ("child", "descendant") else relatives.Upward(up, onward)


def _is_about_numbers(left: Node | Token, operator: Token, right: Node | Token, scope: Scope) -> bool:
    if operator[0] in "<>" or not isinstance(left, Token):
        return True
    if not isinstance(right, Token):
        return right.data != "text"
    if "contains" in operator or scope.regions:
        return False
    return _is_position(left, scope) or _is_position(right, scope) or bool(comparisons.NUMBER.fullmatch(right))


def _is_position(name: str, scope: Scope) -> bool:
    """As id, head.id and a word's bare name are. paragraph.id is not."""
    words = {*scope.names, *scope.labels}
    *steps, last = name.split(".")
    return name in words or (last in _POSITION and set(steps) <= {*words, "head", *_BESIDE})


def _how_to_name(name: str) -> str:
    return f"If {name} is a word, name it before this place, as in {name}:child[...], and outside any !."


def _give_name(name: str, given: GivenName, scope: Scope) -> tuple[str, ...]:
    """Notes the name in the scope. Returns the earlier names, which must be those of other words."""
    if name in _RESERVED or not name.isidentifier():
        raise CorpusqaError(f"A word cannot be named {name}.", "Choose another name, such as a or subject.")
    if name in scope.names or name in scope.labels:
        raise CorpusqaError(f"The name {name} is given twice.", f"Choose another, or test it with {name}.lemma=...")
    rivals = tuple(other for other, known in scope.names.items() if known == given and given.is_one_of_many)
    scope.names[name] = given
    return rivals


def _commonest(totals: Mapping[str, int]) -> str:
    return ", ".join(value for value, _ in Counter(totals).most_common(12) if value)


def _through(reached: c.Reached, condition: Condition, scope: Scope) -> Condition:
    for link in reversed(reached.links):
        condition = c.Above(link, condition)
    if reached.start is None:
        return condition
    return OfNamed(reached.start, condition, level=scope.level, names=NameUse.needing(reached.start))

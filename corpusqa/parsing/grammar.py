"""A probabilistic context-free grammar, and how one is read off a treebank."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

from corpusqa.errors import CorpusqaError, unknown
from corpusqa.parsing.treebank import Example
from corpusqa.trees import Node

Symbol: TypeAlias = tuple[str, ...]  # A label, then those of its nearest ancestors.
Rule: TypeAlias = tuple[Symbol, tuple[Symbol, ...]]

FORMAT = 1  # Of grammar files, packed or as text.
MODELS = ("pcfg",)
TAG_LAYERS = ("tag", "pos")
MOST_VERTICAL = 4
START: Symbol = ("*START*",)  # Stands above trees whose top labels differ, and is never written.
_INDEX = re.compile(r"(^|[-=])\d+(?=[-=]|$)")


@dataclass(frozen=True)
class Settings:
    model: str = "pcfg"
    horizontal: int | None = 2  # The sisters that a binarized rule remembers. None is all.
    vertical: int = 2  # 1 is a label alone, 2 adds its parent's, and so on.
    functions: bool = False
    tags: str = "tag"

    def __post_init__(self) -> None:
        if self.model not in MODELS:
            raise unknown("model", self.model, MODELS)
        if self.tags not in TAG_LAYERS:
            raise unknown("layer of tags", self.tags, TAG_LAYERS)
        if self.horizontal is not None and (type(self.horizontal) is not int or self.horizontal < 0):
            raise CorpusqaError(f"The horizontal order cannot be {self.horizontal}.", "Give 0, 1, 2 or more, or all.")
        if type(self.vertical) is not int or not 1 <= self.vertical <= MOST_VERTICAL:
            hint = f"Give a number from 1 (no ancestors) to {MOST_VERTICAL}."
            raise CorpusqaError(f"The vertical order cannot be {self.vertical}.", hint)

    @staticmethod
    def of(**typed: Any) -> Settings:
        """From options as people type them. What is None keeps its default."""
        given = {name: value for name, value in typed.items() if value is not None}
        for name, value in given.items():
            if isinstance(value, str):
                value = value.strip().lower()
                given[name] = None if (name, value) == ("horizontal", "all") else value
                if re.fullmatch(r"\d{1,6}", value):
                    given[name] = int(value)
        return Settings(**given)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"horizontal": "all" if self.horizontal is None else self.horizontal}

    @property
    def orders(self) -> str:
        return f"h={self.to_dict()['horizontal']} v={self.vertical}"

    @property
    def signature(self) -> str:
        return f"model={self.model} {self.orders} functions={'kept' if self.functions else 'cut'} tags={self.tags}"


@dataclass(frozen=True, repr=False)
class Grammar:
    """Rules as the trees have them, not yet binarized. A whole weight is a count, and a float a probability."""

    start: Symbol
    rules: dict[Rule, float]
    words: dict[tuple[Symbol, str], float]
    settings: Settings
    guesses: bool = True  # Whether a word may take a tag that `words` does not give it.
    notes: list[str] = field(default_factory=list, compare=False)

    def __repr__(self) -> str:
        return f"<Grammar: {len(self.rules):,} rules, {len(self.words):,} tagged words, {self.settings.signature}>"

    @cached_property
    def totals(self) -> dict[Symbol, float]:
        """What divides each symbol's weights. Typed probabilities stay as typed, even in a textbook's fragment."""
        sums: defaultdict[Symbol, float] = defaultdict(int)
        for weights in (self.rules, self.words):
            for (parent, _), weight in weights.items():
                sums[parent] += weight
        return {parent: total if isinstance(total, int) else 1.0 for parent, total in sums.items()}

    @cached_property
    def undefined(self) -> set[Symbol]:
        return {child for _, children in self.rules for child in children} - self.totals.keys()

    @cached_property
    def tags(self) -> list[Symbol]:
        """The symbols that can stand right above a word. In a grammar without words, any may be given as a tag."""
        return sorted({tag for tag, _ in self.words} or self.undefined | self.totals.keys())

    def with_words(self) -> Grammar:
        """A typed grammar that quotes no word, with each symbol that has no rule taken for a word."""
        if self.words:
            return self
        rules: dict[Rule, float] = {}
        words: dict[tuple[Symbol, str], float] = {}
        for (parent, children), weight in self.rules.items():
            add_typed(rules, words, parent, ["^".join(c) if c in self.undefined else c for c in children], weight)
        return Grammar(self.start, rules, words, self.settings, guesses=False)


def check_format(file: str, found: object) -> None:
    if type(found) is not int or found < 1:
        raise CorpusqaError(f"{file}: the grammar is damaged: it gives no format number.", "Copy or train it again.")
    if found > FORMAT:
        raise CorpusqaError(f"{file}: this grammar was made by a newer corpusqa.", "Upgrade corpusqa to use it.")


def add_typed(
    rules: dict[Rule, float],
    words: dict[tuple[Symbol, str], float],
    parent: Symbol,
    children: Sequence[Symbol | str],
    weight: float,
) -> None:
    """Add a rule whose children may be words. A word among other children becomes its own tag."""
    if len(children) == 1 and isinstance(children[0], str):
        words[parent, children[0]] = weight
        return
    rules[parent, tuple((each, "word") if isinstance(each, str) else each for each in children)] = weight
    words |= {((each, "word"), each): 1 for each in children if isinstance(each, str)}


def word_key(form: str) -> str:
    """A word as it is looked up. Neither brackets nor plain text can hold a space inside one."""
    return form.replace(" ", "_")


def _label(node: Node, functions: bool) -> str:
    function = _INDEX.sub("", node.function).strip("-") if functions else ""
    return f"{node.label}-{function}" if function else node.label


def rules_of(tree: Node, tags: Sequence[str], settings: Settings) -> Iterator[Rule]:
    """A tree's rules, top down and left to right, without traces and the nodes that hold nothing else."""
    stack: list[tuple[Node, Symbol]] = [(tree, (_label(tree, settings.functions),))]
    while stack:
        node, symbol = stack.pop()
        above, phrases = symbol[: settings.vertical - 1], []
        children: list[Symbol] = []
        for child in node.children:
            if isinstance(child, int):
                children.append((tags[child],))
            elif child.end:
                children.append(below := (_label(child, settings.functions), *above))
                phrases.append((child, below))
        yield symbol, tuple(children)
        stack += reversed(phrases)


def estimate(examples: Iterable[Example], settings: Settings) -> Grammar:
    """Count the rules and the tagged words. Their relative frequencies are the probabilities."""
    rules: Counter[Rule] = Counter()
    words: Counter[tuple[str, str]] = Counter()
    tops: Counter[Symbol] = Counter()
    for example in examples:
        found = list(rules_of(example.tree, example.tags, settings))
        tops[found[0][0]] += 1
        rules.update(found)
        words.update(zip(example.tags, map(word_key, example.forms), strict=True))
    if len(tops) > 1:
        rules.update({(START, (top,)): count for top, count in tops.items()})
    return Grammar(
        START if len(tops) > 1 else next(iter(tops)),
        dict(sorted(rules.items())),
        {((tag,), form): count for (tag, form), count in sorted(words.items())},
        settings,
    )

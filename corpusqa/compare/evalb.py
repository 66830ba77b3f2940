"""Scores as evalb does, quirks and all. It goes by lines and by words as they are spelled, so it reads files itself."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from corpusqa.compare.evalb_parameters import Parameters
from corpusqa.errors import FormatError
from corpusqa.formats.values import excerpt

VALID, ERROR, SKIP = range(3)
_TOKEN = re.compile(r"\)|\([^\s()]*+(?:\s++[^\s()]*+\))?|[^\s()]+", re.ASCII)
_TOKENS_KEPT = 200_000
_QUOTES = ("'", '"', "/")
_OPEN, _CLOSE, _WORD, _DELETED, _STRAY = range(5)
_Token = tuple[int, str | None, str, bool]  # Kind, label (None if deleted), word, and whether it adds to the length.
Bracket = tuple[int, int, str]


class Row(NamedTuple):
    """One line of evalb's table."""

    length: int
    status: int
    matched: int = 0
    gold: int = 0
    system: int = 0
    crossing: int = 0
    words: int = 0
    tags: int = 0
    complaint: str = ""


@dataclass
class Tree:
    length: int
    words: list[str]
    tags: list[str]
    brackets: list[Bracket]  # Those that count, children first.


class Line(NamedTuple):
    file: str
    number: int
    text: str


class Evalb:
    def __init__(self, parameters: Parameters) -> None:
        self.parameters = parameters
        self.tokens = lru_cache(_TOKENS_KEPT)(partial(_token, parameters))

    def read(self, line: Line, restored: Sequence[int] = ()) -> Tree:
        """`restored` are the places, among the line's tokens, of deleted words that must count after all."""
        tokens = list(map(self.tokens, _TOKEN.findall(line.text)))
        for at in sorted(restored, reverse=True):
            tokens.insert(at, (_WORD, *tokens[at][1:3], False))
        tree, size, stack = Tree(0, [], [], []), 0, []
        words, tags, brackets, length = tree.words, tree.tags, tree.brackets, 0
        for kind, label, word, counted in tokens:
            if kind == _OPEN:
                stack.append((size, label))
            elif kind == _CLOSE:
                if not stack:
                    raise _unbalanced(line, "one here closes nothing.")
                start, label = stack.pop()
                if start < size and label is not None:
                    brackets.append((start, size, label))
            elif kind == _STRAY:
                hint = "Write each word as (TAG word), and a bracket in a word as -LRB- or -RRB-."
                raise FormatError(line.file, line.number, f"the word {excerpt(word)} has no tag of its own.", hint)
            else:
                length += counted
                if kind == _WORD:
                    words.append(word)
                    tags.append(label or "")
                    size += 1
        if stack:
            raise _unbalanced(line, f"{len(stack)} on this line are never closed.")
        tree.length = length
        return tree

    def score(self, gold_line: Line, system_line: Line) -> Row:
        gold, system = self.read(gold_line), self.read(system_line)
        if not system.words:
            return Row(gold.length, SKIP)
        if len(gold.words) != len(system.words) and self.parameters.quote_tags:
            self._restore_quotes((gold_line, system_line), (gold, system))
        if len(gold.words) != len(system.words):
            return Row(gold.length, ERROR, complaint=f"Length unmatch ({len(gold.words)}|{len(system.words)})")
        if gold.words != system.words:
            for pair in zip(gold.words, system.words, strict=True):
                if pair[0] != pair[1] and pair not in self.parameters.equal_words:
                    return Row(gold.length, ERROR, complaint=f"Words unmatch ({pair[0]}|{pair[1]})")
        equal = self.parameters.equal_labels
        tags = sum([a == b or (a, b) in equal for a, b in zip(gold.tags, system.tags, strict=True)])
        sizes = len(gold.brackets), len(system.brackets)
        return Row(
            gold.length, VALID, self._matched(gold, system), *sizes, _crossing(gold, system), len(gold.words), tags
        )

    def _matched(self, gold: Tree, system: Tree) -> int:
        if not self.parameters.labelled:
            ours, theirs = (Counter(bracket[:2] for bracket in tree.brackets) for tree in (gold, system))
            return (ours & theirs).total()
        # From the outermost inwards, each gold bracket takes the first of the system's that will do.
        waiting: dict[tuple[int, int], list[str]] = {}
        for start, end, label in reversed(system.brackets):
            waiting.setdefault((start, end), []).append(label)
        matched, equal = 0, self.parameters.equal_labels
        for start, end, label in reversed(gold.brackets):
            for other in (labels := waiting.get((start, end), [])):
                if other == label or (label, other) in equal:
                    labels.remove(other)
                    matched += 1
                    break
        return matched

    def _restore_quotes(self, lines: tuple[Line, Line], trees: tuple[Tree, Tree]) -> None:
        """Where one side deleted a quotation mark that the other took for a word, it is put back.

        Among neighbouring marks, evalb may put one back twice. So does this.
        """
        quotes = [list(self._quotes(line)) for line in lines]
        restored: tuple[list[int], list[int]] = ([], [])
        for second, theirs in enumerate(quotes[1]):
            position = theirs.position
            for first, ours in enumerate(quotes[0]):
                if ours.position == position and ours.deleted != theirs.deleted:
                    side, at, found = (0, first, ours) if ours.deleted else (1, second, theirs)
                    restored[side].append(found.token)
                    trees[side].words.insert(found.position, found.word)
                    trees[side].tags.insert(found.position, found.tag)
                    for quote in quotes[side][at:]:
                        quote.position += 1
        for line, tree, tokens in zip(lines, trees, restored, strict=True):
            tree.brackets = self.read(line, tokens).brackets

    def _quotes(self, line: Line) -> Iterator[_Quote]:
        position = 0
        for at, (kind, tag, word, _) in enumerate(map(self.tokens, _TOKEN.findall(line.text))):
            if word in _QUOTES and tag in self.parameters.quote_tags:
                yield _Quote(at, position, kind == _DELETED, word, tag or "")
            position += kind == _WORD


@dataclass
class _Quote:
    token: int
    position: int  # Among the words that count.
    deleted: bool
    word: str
    tag: str


def _token(parameters: Parameters, text: str) -> _Token:
    if text == ")":
        return _CLOSE, None, "", False
    if text[0] != "(":
        return _STRAY, None, text, False
    if text[-1] == ")":
        tag, word = re.split(r"\s+", text[1:-1], flags=re.ASCII)
        return _DELETED if tag in parameters.deleted else _WORD, tag, word, tag not in parameters.uncounted
    label = re.split("[-=]", text[1:])[0]
    deleted = any(label == each or (label, each) in parameters.equal_labels for each in parameters.deleted)
    return _OPEN, None if deleted else label, "", False


def _crossing(gold: Tree, system: Tree) -> int:
    """The system's brackets that cross a gold one."""
    spans = {bracket[:2] for bracket in gold.brackets}
    return sum(
        any(a < start < b < end or start < a < end < b for a, b in spans)
        for start, end, _ in system.brackets
        if end - start > 1 and (start, end) not in spans
    )


def _unbalanced(line: Line, cause: str) -> FormatError:
    hint = "Write a bracket in a word as -LRB- or -RRB-. With --evalb each tree must be on one line, "
    hint += "as `corpusqa export FILE --to penn -o NEW` writes it."
    return FormatError(line.file, line.number, f"the brackets do not balance: {cause}", hint)

"""Floresta's árvores deitadas: one node a line, its depth in equals signs."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from corpusqa.core.model import NO_FEATURES, Batch
from corpusqa.formats.brackets.floresta import Constituents
from corpusqa.formats.builder import Builder
from corpusqa.formats.io import limits
from corpusqa.formats.io.source import Source
from corpusqa.formats.markup import parse_tag
from corpusqa.formats.values import Memo, excerpt

LEAF = re.compile(r"([^\s:]+):([^\s(]+) ?(?:\((.*)\)\s+|\t\s*)(\S.*)")
INSIDE = re.compile(r"""(?:'(.*?)'|"(.*?)")(?=\s|$)(.*)""")
_SECONDARY = re.compile(r"<[^<>]*>")
_TREE_END = re.compile(r"&&$|A\d+$|SOURCE:|</?[a-z]+( .*)?>$")


class _Leaf(NamedTuple):
    analysis: int
    function: str = ""
    secondary: str = ""


def recognise(head: str) -> str | None:
    return (
        "ad"
        if re.search(r"^A1[ \t]*\n\s*\S+.*\n", head, re.M) and re.search(r"^=*\S+:\S+\(['\"]", head, re.M)
        else None
    )


def _parse(source: Source, text: str) -> _Leaf | str | None:
    """A word, the label of a constituent, or None for a word that is cut short."""
    text = re.sub(r"\s*\(<[^()]*>\)$", "", text)  # A constituent's secondary tags.
    if found := LEAF.fullmatch(text):
        inside = INSIDE.match(found[3] or "")
        lemma, rest = (inside[1] or inside[2] or "", inside[3]) if inside else ("", found[3] or "")
        morph = " ".join(_SECONDARY.sub("", rest).split()) or NO_FEATURES
        word = source.analysis(found[4], lemma, "", found[2].strip("-"), morph)
        return _Leaf(word, found[1].strip("-"), " ".join(_SECONDARY.findall(rest)))
    if not any(map(str.isalnum, text)):
        return _Leaf(source.analysis(text))
    return None if "('" in text or '("' in text or "\t" in text else text.partition("(")[0].strip()


def read(source: Source, name: str) -> Iterator[Batch]:
    source.layout = "function:tag('lemma' morphology) form, from the first analysis of each sentence"
    builder, parse = Builder(source), Memo(partial(_parse, source))
    lines, parents, functions, secondaries = (builder.words[key] for key in ("line", "parent", "function", "secondary"))
    nodes = Constituents(builder.add_node)
    stack: list[tuple[int, int]] = []  # Depth and node. Empty outside a tree.
    label = ""
    for block in source.blocks():
        for number, line in enumerate(block.data.decode().split("\n"), start=block.line):
            line = line.strip()
            if not line:
                continue
            if line[0] != "=" and (not stack or _TREE_END.match(line)):
                if stack:
                    builder.end_sentence()
                stack = [(-2, 0)] if line == "A1" else []
                if stack:
                    nodes.unfinished.clear()
                    builder.id = label
                elif tag := parse_tag(line):
                    builder.see(tag)
                    label = builder.id
                elif found := re.match(r'SOURCE:.*?\bref="([^"]*)"|([A-Z]+\w*\d-\d+\w*)\s', line):
                    label = found[1] or found[2]
                continue
            if not stack:  # A second analysis.
                continue
            text = line.lstrip("=") or "="
            depth, item = len(line) - len(text), parse[text]
            while stack[-1][0] >= depth:
                stack.pop()
            if type(item) is _Leaf:
                builder.analyses.append(item.analysis)
                lines.append(number)
                parents.append(stack[-1][1])
                functions.append(item.function)
                secondaries.append(item.secondary)
            elif isinstance(item, str):
                if ":" not in item or " " in item:
                    source.fault("malformed node", number, f"{excerpt(item)} is not FUNCTION:label", builder.id)
                # VISL's layout gives the top node's children no equals sign, so the top is held above depth 0.
                stack.append((depth if len(stack) > 1 else -1, nodes.add(item, stack[-1][1])))
                if len(stack) > limits.NESTING:
                    raise source.too_deep(number)
            else:
                builder.reject(number, f"the line {excerpt(text)} is not a whole word.", "Mend the line.")
        yield from builder.flush()
    builder.end_sentence()
    yield from builder.flush()

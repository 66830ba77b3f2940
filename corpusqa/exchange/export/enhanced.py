"""Keeps an enhanced dependency (DEPS in CoNLL-U) in step with the basic one that it mirrors."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from corpusqa.exchange.export.change import Change
from corpusqa.store.corpus.file import CorpusFile

ENHANCED = "deps"
# UD lets the enhanced relation add a preposition or a case to these, as in obl:in, and a conjunction to conj.
_TAKE_A_CASE = ("obl", "nmod", "advcl", "acl")
Dependency = tuple[str, str]  # A head and a function.


def mirrored(corpus: CorpusFile, changes: Sequence[Change]) -> tuple[list[Change], int]:
    """The changes to DEPS that these bring along, and the number of changed words that have other arcs there."""
    if ENHANCED not in corpus.layers:
        return [], 0
    by_word: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for position, layer, value in changes:
        if layer in ("head", "function", ENHANCED):
            by_word[position][layer] = value
    followed, others, follow = [], 0, cache(_followed)
    for chunk, words in corpus.in_chunks(position for position, new in by_word.items() if ENHANCED not in new):
        columns = (chunk.layer(layer).take(words).tolist() for layer in (ENHANCED, "head", "function"))
        for position, deps, head, function in zip((words + chunk.first_word).tolist(), *columns, strict=True):
            new = by_word[position]
            value, has_others = follow(deps, (head, function), (new.get("head", head), new.get("function", function)))
            others += has_others
            if value != deps:
                followed.append(Change(position, ENHANCED, value))
    return followed, others


def _followed(deps: str, old: Dependency, new: Dependency) -> tuple[str, bool]:
    """A word's DEPS, and whether any of them does not mirror the basic arc."""
    arcs = [item.partition(":")[::2] for item in deps.split("|") if ":" in item]
    mirrors = [arc for arc in arcs if arc == old] or [arc for arc in arcs if _adds_case(arc, old)]
    if not mirrors:
        return deps, bool(arcs)
    old_type, new_type = old[1].partition(":")[0], new[1].partition(":")[0]
    keeps_case = old_type == new_type or (old_type in _TAKE_A_CASE and new_type in _TAKE_A_CASE)
    moved = {(new[0], new[1] + (function.removeprefix(old[1]) if keeps_case else "")) for _, function in mirrors}
    return "|".join(map(":".join, sorted({*arcs} - {*mirrors} | moved, key=_order))), len(arcs) > len(mirrors)


def _adds_case(arc: Dependency, basic: Dependency) -> bool:
    may_add = basic[1].partition(":")[0] in (*_TAKE_A_CASE, "conj")
    return may_add and arc[0] == basic[0] and arc[1].startswith(f"{basic[1]}:")


def _order(arc: Dependency) -> tuple[list[int], str]:
    """By head, where the empty node 5.1 follows word 5."""
    return [int(part) for part in arc[0].split(".") if part.isdecimal()], arc[1]

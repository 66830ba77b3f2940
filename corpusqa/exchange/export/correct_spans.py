"""Rewrites the words of CoNLL-2012 and WebAnno TSV, which write an entity as a span and not as a tag on each word."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import count

from corpusqa.core.model import NO_FEATURES
from corpusqa.exchange.export.change import CannotApply, Respelling, Spot
from corpusqa.exchange.export.word_texts import WordTexts, lacking, respelt, row_cells
from corpusqa.formats.rows import ontonotes, webanno
from corpusqa.formats.rows.webanno_header import Declared
from corpusqa.judging.arcs import Arc

_RESERVED = re.compile(r"->|[\\\[\]|_;*]")  # By WebAnno.


class SpannedWords(WordTexts):
    def span_spots(self, words: range, role: str, old: set[Arc], new: set[Arc]) -> Iterator[Spot]:
        """Those that turn a sentence's spans into others. None of them is nested."""
        raise NotImplementedError


class OntoNotesWords(SpannedWords):
    def rewritten(self, text: str, role: str, change: Respelling) -> str:
        if role not in ontonotes.COLUMNS:
            raise lacking(role)
        if " " in change("") and "\t" not in text:
            raise CannotApply("the value holds the character that divides the file's columns")
        return respelt(text, row_cells(text)[ontonotes.COLUMNS[role]], change)

    def span_spots(self, words: range, role: str, old: set[Arc], new: set[Arc]) -> Iterator[Spot]:
        for number, word in enumerate(words, start=1):
            if (piece := _piece(new, number)) != _piece(old, number):
                yield self.spot(word, role, partial(_constant, piece))


def _piece(spans: set[Arc], word: int) -> str:
    opening = "".join(f"({arc.label}" for arc in spans if arc.first == word)
    closes = any(arc.last == word for arc in spans)
    if opening and closes:
        return opening + ")"
    return opening + ("*)" if closes else "*")


def _constant(value: str, _: str) -> str:
    return value


class WebAnnoWords(SpannedWords):
    @cached_property
    def _headers(self) -> list[tuple[int, Declared]]:
        """With the offset of each, since files may have been joined."""
        headers: list[tuple[int, Declared]] = []
        for found in re.finditer(rb"#FORMAT=|#T_(?:SP|CH|RL)=[^\t\r\n\"]*", self.data):
            if found[0] == b"#FORMAT=":
                headers.append((found.start(), Declared()))
            elif headers:
                headers[-1][1].add(found[0].decode().strip())
        return headers

    @cached_property
    def _free_ids(self) -> Iterator[int]:
        return count(max(map(int, re.findall(rb"\[(\d+)\]", self.data)), default=0) + 1)

    def _declared(self, word: int) -> Declared:
        start = self.stretch(word)[0]
        return [declared for offset, declared in self._headers if offset < start][-1]

    def spot(self, word: int, role: str, change: Respelling) -> Spot:
        return Spot(self.cell(word), partial(_with_value, self._declared(word), role, change))

    def head_spot(self, word: int, head: int | None, number: int) -> Spot:
        id = self.cell(word if head is None else head).text.partition("\t")[0].strip(' "')  # The root heads itself.
        return self.spot(word, "head", partial(_constant, id))

    def span_spots(self, words: range, role: str, old: set[Arc], new: set[Arc]) -> Iterator[Spot]:
        declared = self._declared(words[0])
        kept = {arc[:2] for arc in old} & {arc[:2] for arc in new}
        for arc in sorted(old - new):
            if arc[:2] not in kept:
                if declared.unread:
                    raise CannotApply("the file has links or relations, which may point to the entity that would go")
                for word in words[arc.first - 1 : arc.last]:
                    yield Spot(self.cell(word), partial(_with_layer, declared, declared.roles[role], "_"))
        for arc in sorted(new - old):
            id = f"[{next(self._free_ids)}]" if arc.last > arc.first and arc[:2] not in kept else ""
            for word in words[arc.first - 1 : arc.last]:
                if arc[:2] not in kept:
                    yield Spot(self.cell(word), partial(_with_layer, declared, declared.roles[role], f"*{id}"))
                yield self.spot(word, role, partial(_constant, arc.label))


def _with_layer(declared: Declared, column: int, cell: str, row: str) -> str:
    """With this cell in every column of one layer."""
    cells = row.split("\t")
    for at in declared.layer_of(column):
        cells[at] = cell
    return "\t".join(cells)


def _with_value(declared: Declared, role: str, change: Respelling, row: str) -> str:
    columns = declared.roles | declared.layers
    if role == "morph" and declared.features:
        row = _with_features(declared, change, row)
        if role not in columns:
            return row
    if role not in columns:
        raise lacking(role)
    return _with_cell(declared, columns[role], change, row)


def _with_features(declared: Declared, change: Respelling, row: str) -> str:
    """Each has a column of its own. Beside a column for the whole, they are kept in step only where they are used."""
    cells = row.split("\t")
    if "morph" in declared.roles and not any(webanno.cell_value(cells[at]) for at in declared.features.values()):
        return row
    named = dict(item.partition("=")[::2] for item in change("").split("|"))
    for name, column in declared.features.items():
        row = _with_cell(declared, column, partial(_constant, named.get(name, NO_FEATURES)), row)
    return row


def _with_cell(declared: Declared, column: int, change: Respelling, row: str) -> str:
    """All the columns of a layer must have equally many annotations, so none is taken away."""
    if row.split("\t")[column].strip(' "') == "_":
        row = _with_layer(declared, column, "*", row)
    cells = row.split("\t")
    items = webanno.STACKED.findall(cells[column])
    is_dependency = column in declared.layer_of(declared.roles.get("head"))
    for at in _basic_arc(declared, cells) if is_dependency else range(len(items)):
        found = webanno.SPAN_ID.fullmatch(items[at])
        assert found
        value = change(webanno.cell_value(items[at]))
        items[at] = ("*" if value == NO_FEATURES else _RESERVED.sub(r"\\\g<0>", value)) + items[at][found.end(1) :]
    cells[column] = "|".join(items)
    return "\t".join(cells)


def _basic_arc(declared: Declared, cells: list[str]) -> Sequence[int]:
    flavors = webanno.STACKED.findall(cells[declared.roles["flavor"]]) if "flavor" in declared.roles else ["basic"]
    return [at for at, flavor in enumerate(flavors) if flavor != "enhanced"][:1]

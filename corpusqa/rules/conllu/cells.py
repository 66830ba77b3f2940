"""How cells are written: spaces, composed letters, heads, features, MISC, and the cells that must stay empty."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TypeAlias
from unicodedata import is_normalized

import numpy as np

from corpusqa.core.model import NO_HEAD, Column, Ints
from corpusqa.formats.numbering import UNREADABLE
from corpusqa.formats.rows.offsets import NEWLINE
from corpusqa.formats.values import excerpt
from corpusqa.query.window import marked
from corpusqa.rules.conllu import block as column
from corpusqa.rules.conllu.block import COLUMNS, WORD_ID, ConlluBlock
from corpusqa.rules.conllu.kinds import CAPITAL_ROOT, FEATURE_ORDER, NOT_NFC, STRAY_SPACE
from corpusqa.schemes.scheme import shipped

CellFaults: TypeAlias = list[tuple[str, str]]
_FEATURE = re.compile(r"([A-Z][A-Za-z0-9]*(?:\[[a-z0-9]+\])?)=([A-Z0-9][A-Za-z0-9]*(?:,[A-Z0-9][A-Za-z0-9]*)*)")
_OTHER_SPACE = re.compile(r"[^\S\x00-\x7f]")
_MAY_HAVE_SPACES = (column.FORM, column.LEMMA, column.MISC)
_ONCE_IN_MISC = ("SpaceAfter", "Lang", "Translit", "LTranslit", "Gloss", "LId", "LDeriv")


def check_cells(block: ConlluBlock, spaced_rows: Ints, is_ud: bool) -> None:
    _check_spaces(block, spaced_rows)
    unreadable = block.words[block.strict_numbers(block.words, column.HEAD, _head_number) == UNREADABLE]
    for row in unreadable.tolist():
        if (head := block.cell(row, column.HEAD).strip()) and _head_number(head) == UNREADABLE:
            block.report("malformed head", row, f"the head {excerpt(head)} is not written like 0, 1 or 12")
    block.report_cells(block.ranges, block.cells(block.ranges, column.LEMMA, column.DEPS), _multiword_faults)
    block.report_cells(block.nodes, block.cells(block.nodes, column.HEAD, column.DEPREL), _node_faults)
    if is_ud:
        _check_roots(block)
        block.report_cells(block.nodes, block.cells(block.nodes, column.UPOS), _node_tag_faults)
        block.report_cells(block.tokens, block.filled_cells(block.tokens, column.FEATS), _feature_faults)
        block.report_cells(block.tokens, block.misc, _misc_faults)


def _check_roots(block: ConlluBlock) -> None:
    """spaCy writes ROOT throughout. In a file that has root too, it is a slip."""
    starts, _ = block.bounds(block.words, column.DEPREL)
    rows = block.words[block.bytes[starts] == ord("R")]
    rows = rows[block.cells(rows, column.DEPREL).where("ROOT".__eq__)]
    sentences = marked(block.sentence_of[rows], len(block.lengths))
    block.report_lack(CAPITAL_ROOT, sentences, "this sentence has the relation ROOT, which UD writes as root")


def check_letters(block: ConlluBlock) -> Ints:
    """Returns the rows that may have a space beyond ASCII."""
    places = np.flatnonzero(block.bytes > 127)
    # Each run of these letters, with the letter before it and a line feed. They are little of most files.
    run_starts = np.flatnonzero(np.diff(places, prepend=-2) > 1)
    before = block.bytes[places[run_starts] - 1]
    before[before == NEWLINE] = ord(" ")
    between = np.column_stack([np.full_like(before, NEWLINE), before]).ravel()
    letters = np.insert(block.bytes.take(places), np.repeat(run_starts, 2), between).tobytes().decode()

    def rows_where(is_odd: Callable[[str], object]) -> Ints:
        if not is_odd(letters):
            return places[:0]
        odd_runs = Column.of(letters.split("\n")[1:]).where(is_odd)
        return np.unique(block.ends.searchsorted(places[run_starts[odd_runs]]))

    decomposed = rows_where(lambda text: not is_normalized("NFC", text))
    block.report_all(NOT_NFC, decomposed, "this line is not in Unicode's composed form (NFC)")
    return rows_where(_OTHER_SPACE.search)


def _check_spaces(block: ConlluBlock, other_spaces: Ints) -> None:
    text = block.bytes
    is_doubtful = np.logical_or.reduceat(text - np.uint8(NEWLINE + 1) <= ord(" ") - NEWLINE - 1, block.starts)
    is_doubtful[other_spaces] = True
    is_mark = text <= NEWLINE
    if np.count_nonzero(is_mark[1:] & is_mark[:-1]) > np.count_nonzero(block.is_empty_line[1:]):
        is_doubtful |= block.have_empty_cell()
    rows = block.tokens[is_doubtful[block.tokens]]
    for row, line in zip(rows.tolist(), block.texts(rows), strict=True):
        for kind, message in _space_faults(line.split("\t")):
            block.report(kind, row, message)


def _space_faults(cells: list[str]) -> Iterator[tuple[str, str]]:
    for at, cell in enumerate(cells):
        parts = cell.split()
        if not parts:
            yield "empty cell", f"{COLUMNS[at]} is empty. Write _ for no value"
        elif len(parts) > 1 and (at not in _MAY_HAVE_SPACES or (at == column.FORM and "-" in cells[column.ID])):
            yield "space in a cell", f"{COLUMNS[at]} cannot have a space in it here: {excerpt(cell)}"
        elif len(cell) >= sum(map(len, parts)) + len(parts):
            yield STRAY_SPACE, f"{COLUMNS[at]} has a space at its edge, or two in a row: {excerpt(cell)}"


def _head_number(cell: str) -> int:
    if cell == "_":
        return NO_HEAD
    return int(cell) if re.fullmatch(f"0|{WORD_ID}", cell) else UNREADABLE


def _multiword_faults(cells: str) -> CellFaults:
    filled = [
        name
        for name, cell in zip(COLUMNS[column.LEMMA :], cells.split("\t"), strict=False)
        if cell != "_" and (name, cell) != ("FEATS", "Typo=Yes")
    ]
    message = f"a multiword token must have _ for {' and '.join(filled)}, which belongs on its words"
    return [("annotated multiword token", message)] if filled else []


def _node_faults(cells: str) -> CellFaults:
    if cells == "_\t_":
        return []
    return [("empty node in the tree", "an empty node must have _ for HEAD and DEPREL. Its heads stand in DEPS")]


def _node_tag_faults(tag: str) -> CellFaults:
    if tag == "_" or tag in shipped()["ud"].names:
        return []
    return [("tag of an empty node", f"the part of speech {excerpt(tag)} is none of UD's 17")]


@lru_cache(maxsize=100_000)
def _feature_faults(cell: str) -> CellFaults:
    items = cell.strip().split("|") if cell.strip() not in ("", "_") else []
    faults, names = [], []
    for item in items:
        if not (feature := _FEATURE.fullmatch(item)):
            faults.append(("malformed feature", f"the feature {excerpt(item)} is not written like Number=Sing"))
            continue
        names.append(feature[1])
        values = feature[2].split(",")
        if len(set(values)) < len(values):
            faults.append(("repeated feature", f"{item} has one value twice"))
        elif values != sorted(values, key=str.lower):
            faults.append((FEATURE_ORDER, f"the values of {item} are not in alphabetical order"))
    faults += [("repeated feature", f"{name} is given twice") for name, times in Counter(names).items() if times > 1]
    if not faults and items != sorted(items, key=str.lower):
        faults.append((FEATURE_ORDER, f"the features {excerpt(cell)} are not in alphabetical order"))
    return faults


@lru_cache(maxsize=100_000)
def _misc_faults(cell: str) -> CellFaults:
    items = [item.partition("=") for item in cell.split("|")]
    names = [name for name, _, _ in items]
    messages = [f"MISC has {name} twice" for name in _ONCE_IN_MISC if names.count(name) > 1]
    for name, _, value in items:
        if (name == "SpaceAfter" and value != "No") or (name, value) == ("NoSpaceAfter", "Yes"):
            messages.append(f"{excerpt(f'{name}={value}')} is not defined. Write SpaceAfter=No, or nothing")
    return [("malformed MISC", message) for message in messages]

"""What each column of a row means, and the word columns that follow from it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from operator import itemgetter

import numpy as np

from corpusqa.errors import CorpusqaError
from corpusqa.formats.rows import Rows
from corpusqa.formats.values import Memo, analysis, lemma_set, number
from corpusqa.model import (
    ANALYSIS_FIELDS,
    NO_FEATURES,
    NO_HEAD,
    PLACE_COLUMNS,
    Analysis,
    Column,
    Ints,
    Mask,
    Table,
    starts_of,
)

SKIP = "_"
UNREADABLE, RANGE, EMPTY_NODE = -2, -3, -4
_NAMES = {
    "form": "word token wordform text tok forma palavra wort mot",
    "lemma": "lema lemme baseform base lem hw headword",
    "lempos": "",  # A lemma with a PoS suffix, as in Sketch Engine.
    "pos": "upos upostag cpos cpostag",
    "tag": "xpos xpostag postag",
    "morph": "feats feat features msd morphology ufeats morpho",
    "function": "deprel dep dep_rel func rel relation",
    "id": "token_id tid ref word_id",
    "head": "head_token_id dephead dephead_ref head_id",
    "sentence_id": "sent_id sid sentence sent",
    "document": "doc_id document_id doc text_id",
}
ROLES = {name: role for role, names in _NAMES.items() for name in (role, *names.split())}
# AC/DC spreads morphology over three columns, and writes 0 for no value.
ACDC_FEATURES = ("temcagr", "pessnum", "gen")
_LEMPOS = re.compile(r"(?<=.)-[a-z]$")


def role_of(name: str) -> str:
    """The role that a column's name stands for. Any other name becomes a layer."""
    name = re.sub(r"[\s-]+", "_", name.strip().lower())
    if not name.strip("_"):
        return SKIP
    return ROLES.get(name.rstrip("_"), f"file_{name}" if name in PLACE_COLUMNS else name)


@dataclass
class Layout:
    roles: list[str]
    clean: Callable[[str], str] | None = None  # Undoes the format's escapes.
    lemma_sets: bool = False
    _analyses: Memo[str, Analysis] = field(init=False)

    def __post_init__(self) -> None:
        self._zero_is_blank = any(role in ACDC_FEATURES for role in self.roles)
        self._features = [i for i, role in enumerate(self.roles) if role in ("morph", *ACDC_FEATURES)]
        self._lempos = "lempos" in self.roles and "lemma" not in self.roles
        names = ("form", "lempos" if self._lempos else "lemma", "pos", "tag")
        found = [self.roles.index(name) if name in self.roles else None for name in names]
        self._used = [at for at in found if at is not None] + self._features
        self._span = first, _ = min(self._used), max(self._used)
        # A missing field is read from an empty cell that is added after the others.
        self._fields = itemgetter(*[-1 if at is None else at - first for at in found])
        self._features = [at - first for at in self._features]
        self._analyses = Memo(self._analysis)

    @property
    def width(self) -> int:
        return len(self.roles)

    def describe(self) -> str:
        named = [f"{at} {role}" for at, role in enumerate(self.roles, start=1) if role != SKIP]
        return "columns " + ", ".join(named)

    def cells(self, rows: Rows, at: Ints, role: str) -> Column[str]:
        return self._tidied(rows.cells(at, self.roles.index(role)))

    def analyses(self, rows: Rows, at: Ints) -> Column[Analysis]:
        spans = rows.cells(at, *self._span)
        return Column(list(map(self._analyses, spans.values)), spans.codes)

    def layers(self, rows: Rows, at: Ints) -> Table:
        """Every column that is neither the analysis nor the place of a word."""
        table: Table = {"line": at + rows.line}
        for index, role in enumerate(self.roles):
            if index not in self._used and role not in (SKIP, "id", "head", "sentence_id", "document"):
                column = self._tidied(rows.cells(at, index))
                blank = ("_", "0") if self._zero_is_blank else ("_",)
                values = ["" if value in blank else value for value in column.values]
                if any(values):
                    table[role] = Column(values, column.codes)
        return table

    def _tidied(self, column: Column[str]) -> Column[str]:
        values = [value.strip(" ") for value in column.values]
        return Column(list(map(self.clean, values)) if self.clean else values, column.codes)

    def _analysis(self, span: str) -> Analysis:
        cells = (span + "\t").split("\t")
        if " " in span:
            cells = [cell.strip(" ") for cell in cells]
        if self.clean:
            cells = list(map(self.clean, cells))
        form, lemma, pos, tag = self._fields(cells)
        if self._lempos:
            lemma = _LEMPOS.sub("", lemma)
        if self.lemma_sets:
            lemma = lemma_set(lemma, form)
        if len(self._features) == 1:
            morph = cells[self._features[0]] or NO_FEATURES
        elif self._features:
            parts = [cells[at] for at in self._features if cells[at] not in ("", "0", "_", "-")]
            morph = " ".join(parts) or NO_FEATURES
        else:
            morph = ""
        return analysis(form or "_", lemma, pos, tag, morph)


def roles_from(names: Iterable[str]) -> list[str]:
    """Roles for the names in a header. Where two names claim one role, the plainer name has it."""
    names = [name.strip().lower() for name in names]
    wanted = [role_of(name) for name in names]
    if "upos" in names and "pos" in names and "tag" not in wanted:
        wanted[names.index("pos")] = "tag"
    rank = {name: at for at, name in enumerate(["upos", *ROLES])} | {"upos": -1}
    roles = [SKIP] * len(names)
    for at in sorted(range(len(names)), key=lambda at: rank.get(names[at], len(rank))):
        role = wanted[at]
        if role in roles and role != SKIP and names[at] != "morph":
            role = f"column{at + 1}" if names[at] in roles or names[at] in _NAMES else names[at]
        roles[at] = role
    return roles


def given_roles(columns: str) -> list[str]:
    roles = roles_from(columns.split(","))
    if "form" not in roles:
        raise CorpusqaError(
            f"--columns {columns} names no column as the form.",
            f"Name the columns in order, from {', '.join(ANALYSIS_FIELDS)}, function, id and head. "
            "Write _ to leave one out; any other name makes a layer.",
        )
    return roles


def id_number(text: str) -> int:
    found = number(text.strip(" "))
    if found is not None:
        return found
    if re.fullmatch(r"\d{1,9}-\d{1,9}", text, re.ASCII):
        return RANGE
    return EMPTY_NODE if re.fullmatch(r"\d+\.\d+", text) else UNREADABLE


def head_number(text: str) -> int:
    if text in ("", "_", "-", "NA"):
        return NO_HEAD
    found = number(text.removeprefix("-"))
    if found is None:
        return UNREADABLE
    return 10**9 if text[0] == "-" else found  # A negative head is out of range like any other.


def positions_in(lengths: Ints) -> Ints:
    """Each word's number in its sentence, from 1."""
    starts = starts_of(lengths)
    return np.arange(1, starts[-1] + 1) - np.repeat(starts[:-1], lengths)


def heads_by_position(ids: Ints, heads: Ints, lengths: Ints) -> Ints:
    """Turn heads that name ids into heads that count words. An id that no word has stays out of range."""
    positions = positions_in(lengths)
    if np.array_equal(ids, positions):
        return heads
    sentences = np.repeat(np.arange(len(lengths), dtype=np.int64) << 32, lengths)
    order = np.argsort(sentences + ids, kind="stable")
    keys = (sentences + ids)[order]
    at = np.minimum(np.searchsorted(keys, sentences + heads), len(keys) - 1)
    missing = np.where(heads <= 0, heads, np.maximum(heads, np.repeat(lengths, lengths) + 1))
    return np.where((keys[at] == sentences + heads) & (heads >= 0), positions[order[at]], missing)


def drop_sentences(opens: Mask, bad: Mask, reject: Callable[[int], None]) -> Mask:
    """Reject the first bad word of each sentence that has one, and say which words remain."""
    sentences = np.cumsum(opens)
    spoilt, first = np.unique(sentences[bad], return_index=True)
    for word in np.flatnonzero(bad)[first].tolist():
        reject(word)
    return ~np.isin(sentences, spoilt)

"""MeCab's output, and that of the analysers that follow it: a word a line, and EOS after each sentence."""

import csv
import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from corpusqa.core.model import NO_FEATURES, Batch
from corpusqa.formats.builder import Builder
from corpusqa.formats.io.source import Source
from corpusqa.formats.markup import UNMARKED, UNMARKED_LENGTH, is_final
from corpusqa.formats.values import Memo, excerpt, unquote

_END = re.compile(r'^ *"?EOS"?[ \t"]*$', re.M)
JAPANESE_POS = re.compile(
    r"(?:[代連体形状容感助動名副接続頭判定指示]+詞|接[頭尾]辞|(?:補助)?記号|空白|フィラー|その他|特殊|未知語)(?![^-,])"
)
CONJUGATION = ("ConjType", "ConjForm")  # The names that its two fields get as features.
_REMARK = re.compile(r'\* \d+ -?\d+[A-Z]\b|"?# [^\t]+\t*$')  # CaboCha has such a line above each phrase.


class Dictionary(NamedTuple):
    """Where the fields are among the features, which each dictionary orders in its own way."""

    name: str
    levels: int  # The PoS and its subdivisions come first.
    conjugation: int | None  # Its type, and then its form.
    lemma: int | None
    reading: int | None


_IPADIC = Dictionary("IPAdic", levels=4, conjugation=4, lemma=6, reading=7)
_UNIDIC = Dictionary("UniDic", levels=4, conjugation=4, lemma=7, reading=6)
_JUMAN = Dictionary("JUMAN", levels=2, conjugation=2, lemma=4, reading=5)
_KOREAN = Dictionary("mecab-ko-dic", levels=1, conjugation=None, lemma=None, reading=3)


class _Morpheme(NamedTuple):
    analysis: int
    reading: str
    final: bool


def _split(line: str) -> tuple[str, list[str]]:
    """The word and its features. Where tabs divide those, they are put in IPAdic's order."""
    form, *cells = (unquote(cell.strip(" ")) for cell in line.strip(" \t").split("\t"))
    if cells and cells[0].count(",") >= 3:
        features = next(csv.reader([cells[0][:100_000]])) if '"' in cells[0] else cells[0].split(",")
        return form, features + cells[1:2] if len(features) == 6 else features  # Sudachi has the lemma apart.
    # -Ochasen has reading, lemma, PoS and conjugation. UniDic's own output has the pronunciation before those.
    for at in (2, 3):
        if at < len(cells) and JAPANESE_POS.match(cells[at]):
            levels, conjugation = [*cells[at].split("-"), "", "", ""], [*cells[at + 1 :], "", ""]
            return form, [*levels[:4], *conjugation[:2], cells[at - 1], cells[at - 2]]
    return form, []


def _first_lines(head: str) -> list[str]:
    lines = head[:20_000].split("\n", 200)[:200]
    return [line for line in lines if line.strip() and not _END.match(line) and not _REMARK.match(line)]


def recognise(head: str) -> str | None:
    lines = _first_lines(head)
    rows = [features for _, features in map(_split, lines) if features]
    if not _END.search(head):
        rows = [features for features in rows if JAPANESE_POS.match(features[0])]
    return "mecab" if len(rows) > len(lines) / 2 else None


def dictionary_of(head: str) -> Dictionary:
    rows = [features for _, features in map(_split, _first_lines(head)) if features]
    if sum(row[2:3] in (["T"], ["F"]) for row in rows) > len(rows) / 3:
        return _KOREAN
    if sum(len(row) > 12 for row in rows) > len(rows) / 3:
        return _UNIDIC
    # Most words do not conjugate, so IPAdic has * where JUMAN has the lemma.
    is_juman = rows and all(len(row) == 7 for row in rows) and sum(row[4] != "*" for row in rows) > 0.8 * len(rows)
    return _JUMAN if is_juman and any("代表表記" in row[6] or row[6] == "*" for row in rows) else _IPADIC


def _morpheme(source: Source, dictionary: Dictionary, line: str) -> _Morpheme | None:
    form, features = _split(line)
    if not features:
        return None

    def field(at: int | None) -> str:
        return "" if at is None or at >= len(features) or features[at] == "*" else features[at]

    morph = ""
    if dictionary.conjugation is not None:
        named = {name: field(at) for at, name in enumerate(CONJUGATION, dictionary.conjugation)}
        morph = "|".join(f"{name}={value}" for name, value in named.items() if value) or NO_FEATURES
    tag = "-".join(filter(None, map(field, range(dictionary.levels))))
    analysis = source.analysis(form, field(dictionary.lemma), field(0), tag, morph)
    return _Morpheme(analysis, field(dictionary.reading), is_final(form))


def read(source: Source, name: str) -> Iterator[Batch]:
    dictionary = dictionary_of(source.head)
    in_columns = any(line.count("\t") > 3 for line in _first_lines(source.head)[:1] if "," not in line)
    source.layout = "the features are in columns" if in_columns else f"the features are those of {dictionary.name}"
    builder, parse = Builder(source), Memo(partial(_morpheme, source, dictionary))
    marked = bool(_END.search(source.head))
    if not marked:
        source.note(UNMARKED)
    lines, readings, joined = (builder.words[name] for name in ("line", "reading", "joined"))
    for block in source.blocks():
        for at, line in enumerate(block.data.decode().split("\n"), start=block.line):
            if word := parse[line]:
                builder.analyses.append(word.analysis)
                lines.append(at)
                readings.append(word.reading)
                joined.append(dictionary is not _KOREAN)  # Japanese is written without spaces.
                if not marked and (word.final or builder.length >= UNMARKED_LENGTH):
                    builder.end_sentence()
            elif _END.match(line):
                builder.end_sentence()
            elif line.strip() and not _REMARK.match(line):
                hint = "A row has the word, a tab, and features with commas between."
                builder.reject(at, f"the row {excerpt(line)} has no features.", hint)
        yield from builder.flush()
    builder.end_sentence()
    yield from builder.flush()

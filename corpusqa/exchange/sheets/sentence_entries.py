"""Gathers the rows of a sentence's words into the one row that any other case has."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from unicodedata import normalize

from corpusqa.core.errors import CorpusqaError
from corpusqa.exchange.sheets.columns import column_named
from corpusqa.exchange.sheets.entries import check_cell_letters, plain, typed_value, verdict_of
from corpusqa.exchange.sheets.reading import Converted, SheetRow
from corpusqa.exchange.sheets.sentence_rows import SentenceColumns, doubt_mark
from corpusqa.formats.values import excerpt, number
from corpusqa.judging.concepts import Case
from corpusqa.judging.grid import MARKS, Grid
from corpusqa.judging.stored import StoredSample
from corpusqa.stats.figures import first_few
from corpusqa.store.audit.database import fold_name

Noting = Callable[[str], AbstractContextManager[None]]  # Notes an error under a row's place, and goes on.
_UNPRINTED = re.compile("[\x00-\x1f\ufffd-\uffff]")  # A workbook cannot hold some of these.
_AS_EXPORTED = "Leave the columns number, word and id as they were exported."


def by_judge(rows: Sequence[SheetRow]) -> list[list[SheetRow]]:
    """Two people's sheets may have been pasted together. A row with no name goes with the row above."""
    judge = next((row["judge"] for row in rows if plain(row["judge"])), "")
    found = defaultdict(list)
    for row in rows:
        judge = row["judge"] if plain(row["judge"]) else judge
        found[fold_name(judge)].append(row)
    return list(found.values())


class SentenceReader:
    """Reads what one judge has said of one sentence."""

    def __init__(self, sample: StoredSample, case: Case, rows: Sequence[SheetRow], noting: Noting) -> None:
        self._sample, self._case, self._rows, self._noting = sample, case, rows, noting
        self._offered = Grid.of(case.offered)
        is_blind = any(name.startswith("your ") for name in rows[0].cells)
        self._columns = SentenceColumns(sample.kind, blind=is_blind)
        self._headings = {layer: column_named(self._columns.heading(layer)) for layer in sample.kind.parts}

    def as_one_row(self, empty_is_right: bool) -> SheetRow:
        for heading in ("number", *self._headings.values(), "boundary"):
            if heading not in self._rows[0].cells:
                raise CorpusqaError(f"no column is headed '{heading}'.", "Give it that heading again.")
        words, cells = self._words(), list[str]()
        for word, row in words.items():
            with self._noting(row.place):
                cells += self._said_in(row, word)
        verdict = self._verdict()
        if cells and not verdict:
            if not (self._columns.blind or empty_is_right):
                cause = f"the sentence {self._case.sentence} has a correction but no verdict."
                raise CorpusqaError(cause, "If the rest of it is right, write checked under verdict.")
            verdict = "right"
        first = self._rows[0]
        merged = {"id": first["id"], "sample": first["sample"], "verdict": verdict, "note": self._notes()}
        merged |= {"judge": next((row["judge"] for row in self._rows if plain(row["judge"])), "")}
        merged |= {"cause": self._the_one("cause", [row["cause"] for row in self._rows])}
        if self._columns.blind:
            merged["your value"] = ""
        others = [cell for row in self._rows for cell in row.others]
        places = {word: row.place for word, row in words.items()}
        return SheetRow(first.place, merged, others, values=tuple(cells), word_places=places)

    def _words(self) -> dict[int, SheetRow]:
        """The row of each. One that is missing would pass for right."""
        case, found = self._case, dict[int, SheetRow]()
        wanted = range(case.word, case.word + len(case.words))
        for row in self._rows:
            word = _word_in(row)
            if word in wanted:
                first = found.setdefault(word, row)
                if any(first[name] != row[name] for name in (*self._headings.values(), "boundary")):
                    raise CorpusqaError(f"{first.place} and {row.place} differ on one word.", "Keep one of the rows.")
            elif row["number"] or row["boundary"] or any(row[heading] for heading in self._headings.values()):
                hint = f"{_AS_EXPORTED} If a word is wrongly divided, write token under boundary."
                raise CorpusqaError(f"{row.place} is not a word of the sentence {case.sentence}.", hint)
        if lacking := [str(word) for word in wanted if word not in found]:
            cause = f"the sentence {case.sentence} lacks the row of word {first_few(lacking, 5)}."
            raise CorpusqaError(cause, "Copy it from a new export, or remove the whole sentence.")
        return found

    def _said_in(self, row: SheetRow, word: int) -> list[str]:
        """As the cells of a `Grid`."""
        case, form = self._case, self._case.context.forms[word - 1]
        is_shown = row["word"] and not isinstance(row["word"], Converted)
        if is_shown and _spaced(row["word"]) != _spaced(form):
            check_cell_letters(row["word"])
            cause = f"word {word} of this sentence is {excerpt(form)}, but the row shows {excerpt(row['word'])}."
            raise CorpusqaError(cause, f"{_AS_EXPORTED} Save a CSV file as UTF-8.")
        said = list(_marks(row, word))
        for layer, heading in self._headings.items():
            cell = row[heading]
            unchanged = "" if self._columns.blind else self._columns.shown(case, self._offered, word, layer)
            if _spaced(cell) == _spaced(unchanged):
                continue
            check_cell_letters(cell, was=unchanged)
            if cell == doubt_mark(form):
                said.append(f"{word} {layer}?")
            else:
                kind, vocabulary = self._sample.kind.parts[layer], self._sample.vocabulary.parts[layer]
                said.append(f"{word} {layer}={typed_value(cell, kind, vocabulary, form=form)}")
        if said:  # Here an impossible value is named with its own row.
            vocabulary = self._sample.vocabulary
            self._sample.kind.read(case, vocabulary.typed(case, said), vocabulary, self._columns.blind)
        return said

    def _verdict(self) -> str:
        """In any of its rows. Right and wrong both say that the rest is right."""
        given = [verdict_of(row, self._sample.kind) for row in self._rows]
        if "wrong" in given:
            given = [verdict.replace("right", "wrong") for verdict in given]
        return self._the_one("verdict", given)

    def _the_one(self, heading: str, cells: Sequence[str]) -> str:
        given = {plain(cell): cell for cell in cells if plain(cell)}
        if len(given) > 1:
            cause = f"the sentence {self._case.sentence} has more than one {heading}: {', '.join(given.values())}."
            raise CorpusqaError(cause, f"Keep one: a {heading} is that of the whole sentence.")
        return next(iter(given.values()), "")

    def _notes(self) -> str:
        noted = sorted({(_word_in(row), row["note"]) for row in self._rows if row["note"]})
        return "; ".join(f"Word {word}: {note}" if word else note for word, note in noted)


def _word_in(row: SheetRow) -> int:
    """0 for the row of the text. pandas writes the numbers of a column with gaps as 3.0."""
    return number(plain(row["number"]).removesuffix(".0")) or 0


def _marks(row: SheetRow, word: int) -> Iterator[str]:
    for mark in filter(None, re.split(r"[\s,;]+", plain(row["boundary"]))):
        if mark.removesuffix("?") not in MARKS:
            raise CorpusqaError(f"{excerpt(row['boundary'])} is not a boundary.", "Write token or sentence.")
        yield f"{word} {mark}"


def _spaced(text: str) -> str:
    return " ".join(_UNPRINTED.sub(" ", normalize("NFC", text)).split())

"""A whole sentence in the terminal: its table of words, and the corrections that are typed for it."""

from collections.abc import Callable
from dataclasses import replace

from rich.console import Console
from rich.table import Table
from rich.text import Text

from corpusqa.cli.output import harmless
from corpusqa.core.errors import CorpusqaError
from corpusqa.judging.concepts import Case
from corpusqa.judging.grid import MARKS, Grid, changed_cells
from corpusqa.judging.kinds.vocabulary import DoubtfulValueError
from corpusqa.judging.stored import StoredSample

_CANCEL = "x"


def word_table(sample: StoredSample, case: Case, said: Grid) -> Table:
    """What has been `said` stands in place of the corpus's values, and is starred."""
    offered, parts = Grid.of(case.offered), sample.kind.parts
    table = Table(box=None, header_style="dim", pad_edge=False)
    table.add_column(justify="right", style="dim")
    for heading in ("word", *parts):
        table.add_column(Text(harmless(heading)), overflow="fold")
    for word in offered.words:
        marks = [mark for mark in MARKS if (word, mark) in said.marks]
        marks += [f"{mark}?" for mark in MARKS if (word, mark) in said.doubts]
        cells = [
            Text.assemble(
                (harmless(case.context.forms[word - 1]), "bold"), *((f" *{mark}", "yellow") for mark in marks)
            )
        ]
        for layer, kind in parts.items():
            place = word, layer
            shown = "?" if place in said.doubts else kind.glossed(case, said.values.get(place, offered.values[place]))
            is_changed = place in said.doubts or place in said.values
            cells.append(Text(harmless(f"*{shown}"), "bold yellow") if is_changed else Text(harmless(shown)))
        table.add_row(str(word), *cells)
    return table


class SentenceCorrector:
    """Asks for a sentence's corrections, line after line, and shows the sentence as each leaves it."""

    def __init__(
        self, sample: StoredSample, console: Console, *, line: Callable[[str], str], key: Callable[[str], str]
    ) -> None:
        """`line` and `key` read what the judge types: after a prompt, and one of some keys."""
        self._sample, self._console, self._line, self._key = sample, console, line, key

    def corrections(self, case: Case) -> list[str] | None:
        """The cells to save, or None to go back."""
        *hints, prompt = self._sample.kind.prompt(case).split("\n")
        for hint in hints:
            self._console.print(hint, style="dim")
        cells = case.offered
        while (typed := self._line(prompt)).lower() != _CANCEL:
            changes = changed_cells(case.offered, cells)
            if not typed and (not changes or self._is_meant(case, changes)):
                return list(changes) or None
            if typed:
                cells = self._changed(replace(case, offered=cells), typed)
                self._console.print(word_table(self._sample, case, Grid.of(changed_cells(case.offered, cells))))
            prompt = f"More changes (Enter if the rest is right, {_CANCEL} to drop them all): "
        return None

    def _changed(self, case: Case, typed: str) -> tuple[str, ...]:
        """The case offers the values as they now stand, so that a second feature is added to the first."""
        vocabulary = self._sample.vocabulary
        try:
            said = self._sample.kind.read(case, vocabulary.typed(case, typed), vocabulary, False)
        except CorpusqaError as error:
            self._console.print(harmless(f"Not changed: {error}"), style="red")
            return case.offered
        return Grid.of(case.offered).updated(Grid.of(said)).cells()

    def _is_meant(self, case: Case, changes: tuple[str, ...]) -> bool:
        """Asks about each value that looks like a slip, and about a tree that would be none."""
        unconfirmed = list(changes)
        while True:
            try:
                self._sample.vocabulary.check(case, unconfirmed, blind=False)
            except DoubtfulValueError as slip:
                self._console.print(harmless(f"{slip.cause} Keep it?  [y] yes  [n] no"), style="yellow")
                if self._key("yn") == "n":
                    return False
                if slip.place:
                    word, layer = slip.place
                    unconfirmed = [cell for cell in unconfirmed if not cell.startswith(f"{word} {layer}=")]
                    continue
            return True

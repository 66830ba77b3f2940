"""What a result shows, before it is given a format: sentences, typed tables, and sections of those."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from typing import Any, ClassVar, NamedTuple, TypeAlias

MOST_ON_PAGE = 500  # Rows of one table.


class Displayable:
    """A result that shows itself in a notebook."""

    # `api` sets it. A result cannot import what presents it, since that imports the result.
    as_html: ClassVar[Callable[[Any], str] | None] = None

    def _repr_html_(self) -> str | None:
        return Displayable.as_html(self) if Displayable.as_html else None


class Printed(NamedTuple):
    """A figure as a page sets it."""

    figure: str
    small_print: Sequence[str] = ()
    tone: str = ""  # A class of the page's style sheet.
    value: float = 0  # By which it is sorted and plotted.


@dataclass(frozen=True, eq=False)
class CellType:
    """What the cells of a column hold. Called with a heading, it gives such a column. An undefined cell is None."""

    name: str
    spell: Callable[[Any], str] = str
    is_number: bool = False
    is_corpus_text: bool = False
    only_on_pages: bool = False
    details: Mapping[str, Callable[[Any], str]] = field(default_factory=dict)  # Further columns, by heading.
    printed: Callable[[Any], Printed] | None = None  # On a page, in place of those.
    fields: tuple[str, ...] = ()  # In a file, the attributes that get a column each.
    footnote: str = ""  # For a figure that rests on too few cases.
    tick: Callable[[float], str] | None = None  # Labels an axis that is not in percent. The terminal draws that too.

    def __call__(self, heading: str = "", **options: Any) -> TableColumn:
        return TableColumn(heading, self, **options)

    @property
    def has_small_print(self) -> bool:
        return bool(self.printed or self.details)

    def on_page(self, value: Any) -> Printed:
        if self.printed:
            return self.printed(value)
        figure, *details = self.spelled(value)
        return Printed(figure, details)

    def in_full(self, value: Any) -> str:
        """For a file, where text stands as it is."""
        return value if isinstance(value, str) else self.spell(value)

    def spelled(self, value: Any) -> list[str]:
        """The value and its details."""
        if value is None:
            return ["–", *("" for _ in self.details)]
        return [self.spell(value), *(spell(value) for spell in self.details.values())]


class TableColumn(NamedTuple):
    heading: str
    type: CellType
    filed: bool = True  # Whether the tables for a paper have it.
    minor: bool = False  # A phone does without it.
    axis: tuple[float, float] | None = None  # A page plots the figures from here to there.
    key: str = ""  # Its name in a CSV file or a workbook, where that is not made from the heading.


@dataclass(frozen=True)
class Table:
    """Each row has a value for each column. A table without rows is shown nowhere."""

    columns: Sequence[TableColumn]
    rows: Sequence[Sequence[Any]]
    title: str = ""
    explanation: str = ""  # For the reader of a page.
    shown: int | None = None  # The rows that are seen at first.
    most_on_page: int | None = MOST_ON_PAGE
    rest: str = " in the report"  # Where the others are, after "and 5 more".
    noun: str = "rows"  # What a page calls them.
    style: str = ""  # Classes of the page's style sheet.
    # Only a table with a name is written for a paper.
    name: str = ""
    caption: str = ""
    signature: str = ""

    @property
    def first_rows(self) -> Sequence[Sequence[Any]]:
        return self.rows[: self.shown]

    def keeping(self, is_wanted: Callable[[TableColumn], bool]) -> Table:
        wanted = list(map(is_wanted, self.columns))
        if all(wanted):
            return self
        rows = [tuple(compress(row, wanted)) for row in self.rows]
        return replace(self, columns=list(compress(self.columns, wanted)), rows=rows)

    def without_text(self) -> Table:
        """A table whose rows are about the corpus's words loses them all."""
        if self.columns[0].type.is_corpus_text:
            return replace(self, rows=[])
        return self.keeping(lambda column: not column.type.is_corpus_text)

    def cells(self, row: Sequence[Any]) -> Iterator[tuple[TableColumn, Any]]:
        return zip(self.columns, row, strict=True)

    def footnotes(self, rows: Iterable[Sequence[Any]]) -> list[str]:
        marked = (column for row in rows for column, value in self.cells(row) if getattr(value, "too_few", False))
        return list(dict.fromkeys(column.type.footnote for column in marked if column.type.footnote))


class Remark(NamedTuple):
    """A sentence that a page sets apart."""

    text: str
    style: str = "aside"
    in_terminal: bool = True


@dataclass(frozen=True)
class Section:
    title: str
    contents: Sequence[Content]
    explanation: str = ""  # For the reader of a page.
    link: str = ""  # Its name in a page's list of sections.
    anchor: str = ""

    def without_text(self) -> Section:
        contents = [part.without_text() if isinstance(part, Table | Section) else part for part in self.contents]
        return replace(self, contents=contents)


Content: TypeAlias = str | Remark | Table | Section


def tables_in(contents: Iterable[Content]) -> Iterator[Table]:
    for content in contents:
        if isinstance(content, Section):
            yield from tables_in(content.contents)
        elif isinstance(content, Table) and content.rows:
            yield content

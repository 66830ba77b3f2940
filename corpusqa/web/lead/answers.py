"""What comes of a form, as the page is told it."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.tables import Content, Section
from corpusqa.present.renderers.html import render
from corpusqa.web.lead.subject import address


class FormAnswer(NamedTuple):
    html: str = ""
    go: str = ""  # A page that shows the result.
    file: str = ""  # To download.
    failed: bool = False


def filled(template: str, **values: Any) -> str:
    return render(template, address=address, **values)


def showing(contents: Sequence[Content], notes: Iterable[str] = (), file: Path | str = "") -> FormAnswer:
    sections = [content for content in contents if isinstance(content, Section)]
    only_sections = sections if len(sections) == len(contents) else []
    html = filled("app_answer.html", contents=contents, sections=only_sections, remarks=list(notes))
    return FormAnswer(html, file=str(file))


def failure(error: CorpusqaError) -> FormAnswer:
    return FormAnswer(filled("app_failure.html", error=error), failed=True)

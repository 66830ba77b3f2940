"""Recognises a file's format from its content, and reads it."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

import numpy as np

from corpusqa.core.errors import NotACorpusError, unknown
from corpusqa.core.model import Batch
from corpusqa.formats.io import limits
from corpusqa.formats.io.runs import RunReader, SourceRun
from corpusqa.formats.io.source import SKIPPED, Cut, LoadFindings, Source
from corpusqa.formats.records.detection import recognise as recognise_records
from corpusqa.formats.strangers import UNMISTAKABLE, first_line, refuse_stranger
from corpusqa.formats.values import excerpt


class FileFormat(NamedTuple):
    title: str
    module: str  # It is imported when it is first tried.


FORMATS = {
    "conllu": FileFormat("CoNLL-U", "rows.conll"),
    "conllu-plus": FileFormat("CoNLL-U Plus", "rows.conll"),
    "conll-x": FileFormat("CoNLL-X", "rows.conll"),
    "conll-2009": FileFormat("CoNLL-2009", "rows.conll"),
    "conll-2000": FileFormat("CoNLL-2000", "rows.shared_tasks"),
    "conll-2002": FileFormat("CoNLL-2002", "rows.shared_tasks"),
    "conll-2003": FileFormat("CoNLL-2003", "rows.shared_tasks"),
    "conll-2012": FileFormat("CoNLL-2012", "rows.ontonotes"),
    "webanno": FileFormat("WebAnno TSV 3", "rows.webanno"),
    "mecab": FileFormat("MeCab output", "rows.mecab"),
    "vertical": FileFormat("vertical text", "rows.vertical"),
    "table": FileFormat("token table", "rows.table"),
    "word-tag": FileFormat("word/TAG text", "rows.word_tag"),
    "json": FileFormat("JSON", "records.reader"),
    "jsonl": FileFormat("JSON Lines", "records.reader"),
    "parquet": FileFormat("Parquet", "records.reader"),
    "arrow": FileFormat("Arrow", "records.reader"),
    "docbin": FileFormat("spaCy DocBin", "records.reader"),
    "cg3": FileFormat("CG-3 cohorts", "cg.cohorts"),
    "palavras": FileFormat("PALAVRAS flat", "cg.cohorts"),
    "apertium": FileFormat("Apertium stream", "cg.apertium"),
    "penn": FileFormat("Penn brackets", "brackets.penn"),
    "psd": FileFormat("historical Penn brackets", "brackets.penn"),
    "floresta": FileFormat("Floresta brackets", "brackets.penn"),
    "negra": FileFormat("NEGRA export", "brackets.negra"),
    "ad": FileFormat("árvores deitadas", "brackets.deitadas"),
    "tei": FileFormat("TEI", "xml.dialects"),
    "bnc": FileFormat("BNC XML", "xml.dialects"),
    "tiger": FileFormat("TIGER-XML", "xml.dialects"),
    "sparv": FileFormat("Sparv XML", "xml.dialects"),
    "proiel": FileFormat("PROIEL XML", "xml.dialects"),
    "agdt": FileFormat("AGDT XML", "xml.dialects"),
    "alpino": FileFormat("Alpino XML", "xml.dialects"),
    "folia": FileFormat("FoLiA", "xml.dialects"),
    "corenlp": FileFormat("CoreNLP XML", "xml.dialects"),
    "ancora": FileFormat("AnCora XML", "xml.dialects"),
    "tcf": FileFormat("TCF", "xml.dialects"),
    "xml": FileFormat("XML", "xml.dialects"),
}
_OTHER_NAMES = {
    **dict.fromkeys(("vrt", "cwb", "treetagger"), "vertical"),
    **dict.fromkeys(("csv", "tsv"), "table"),
    **dict.fromkeys(("inception", "webannotsv", "tsv3"), "webanno"),
    **dict.fromkeys(("ontonotes", "conll2011"), "conll-2012"),
    **dict.fromkeys(("bio", "iob", "iob2"), "conll-2002"),
    "ndjson": "jsonl",
    "feather": "arrow",
    "spacy": "docbin",
}


class _Recogniser(NamedTuple):
    module: str
    test: str = "recognise"
    clues: tuple[str, ...] = ("",)  # Unless the text has one of them, the module is not even imported.


_XML = _Recogniser("xml.dialects")
# Formats with marks of their own, the most distinctive first.
_MARKED = (
    _Recogniser("rows.webanno", clues=("WebAnno TSV",)),
    _Recogniser("rows.ontonotes", clues=("begin document", "(TOP", "*)")),
    _Recogniser("rows.conll"),
    _Recogniser("brackets.negra"),
    _Recogniser("cg.cohorts"),
    _Recogniser("cg.apertium", clues=(">$",)),
    _Recogniser("rows.mecab", clues=("EOS", "詞")),
    _Recogniser("brackets.deitadas"),
    _Recogniser("rows.table"),
    _Recogniser("brackets.penn"),
)
# Formats that are told by what their cells hold. Vertical text comes before XML, since it may be well-formed.
_PLAIN = (
    _Recogniser("rows.plain"),
    _Recogniser("rows.word_tag"),
    _Recogniser("rows.plain", "recognise_spaced"),
    _XML,
    _Recogniser("rows.table", "recognise_unnamed"),
)


@cache
def _module(name: str) -> ModuleType:
    return import_module(f"corpusqa.formats.{name}")


def format_of(source: Source) -> str:
    options = source.options
    if options.format and options.format != "auto":
        wanted = options.format.lower()
        names = {name.replace("-", ""): name for name in FORMATS} | _OTHER_NAMES
        name = names.get(wanted.replace("-", "")) or names.get(wanted.removesuffix("-xml"))
        if name is None:
            raise unknown("format", options.format, FORMATS)
        return name
    if options.word_element:
        return "xml"
    if name := recognise_records(source):
        return name
    if not source.head.strip():
        cause = "the file is empty, or begins with nothing but white space."
        raise NotACorpusError(source.name, line=1, cause=cause, hint="Check that it was copied whole.")
    if name := _recognised(source):
        return name
    if options.columns:
        return "vertical"
    refuse_stranger(source)
    number, line = first_line(source.head)
    if len(line) > limits.LINE_BYTES // 32:
        next(source.blocks())  # Raises the error for a line that is too long, if it is.
    cause = f"this is in no format that corpusqa knows. It begins {excerpt(line)}."
    hint = f"The file must hold annotated words. If it does, name its format with --format: {', '.join(FORMATS)}."
    raise NotACorpusError(source.name, line=number, cause=cause, hint=hint)


def _recognised(source: Source) -> str | None:
    head, columns = source.head, source.options.columns
    if _is_plainly_xml(head):  # Trying the line formats would import Arrow for nothing.
        return _first_fit(head, [_XML])
    if name := _first_fit(head, _MARKED):
        return name
    if not columns and not head.lstrip().startswith("<"):
        refuse_stranger(source, UNMISTAKABLE)
    name = _first_fit(head, _PLAIN)
    return "vertical" if name == "xml" and columns and "=" not in columns else name


def _first_fit(head: str, trials: Iterable[_Recogniser]) -> str | None:
    for module, test, clues in trials:
        if any(clue in head for clue in clues) and (name := getattr(_module(module), test)(head)):
            return str(name)
    return None


def _is_plainly_xml(head: str) -> bool:
    """It has an element for each word, and no rows of vertical text."""
    if not head.startswith("<?xml") or not re.search(r"</(w|token)>| (word|form)=", head):
        return False
    return not re.search(r"(?m)^[^\s<][^\t\n<]*+\t", head)


class _OneFileReader(NamedTuple):
    format: str
    joins_files: bool = False

    def __call__(self, run: SourceRun) -> Iterator[Batch]:
        [source] = run.sources
        yield from _module(FORMATS[self.format].module).read(source, self.format)


def reader_of(source: Source, name: str) -> RunReader:
    """A format's module has either `read`, for one file, or `reader`, which gives a reader of runs."""
    make = getattr(_module(FORMATS[name].module), "reader", None)
    return make(source, name) if make else _OneFileReader(name)


def read_run(run: SourceRun, reader: RunReader) -> Iterator[Batch]:
    """The words have the run's line numbers."""
    for batch in reader(run):
        lengths = np.asarray(batch.sentences["length"])
        if lengths.max() > limits.SENTENCE_WORDS:
            file, line = run.place(int(batch.words["line"][lengths[: lengths.argmax()].sum()]))
            raise run.sources[file].too_long(line)
        yield batch


def read(source: Source, name: str) -> Iterator[Batch]:
    """One file's batches. It has at least one."""
    batches = read_run(SourceRun([source]), reader_of(source, name))
    first = next(batches, None)
    if first is None:
        raise no_words(source.name, name, source.findings)
    yield first
    yield from batches


def no_words(file: str, name: str, findings: LoadFindings) -> NotACorpusError:
    hint = "Check that it is annotated word by word. For XML, name the words' element with --word-element."
    if findings.fault_counts[SKIPPED]:
        hint = "Every sentence was skipped. Leave out --skip-bad to see why."
    cause = f"no words were found in this file, read as {FORMATS[name].title}."
    return NotACorpusError(file, line=1, cause=cause, hint=hint)


def cutter(source: Source, name: str) -> Cut | None:
    """Finds places at which reading can begin afresh, in the formats that have any."""
    find = getattr(_module(FORMATS[name].module), "cutter", None)
    return find(source, name) if find else None

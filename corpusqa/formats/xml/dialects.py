"""Chooses the dialect of an XML file, or builds one from what the user names."""

import re
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import fromstring

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Batch
from corpusqa.formats.io.source import Source
from corpusqa.formats.roles import ROLES, role_of
from corpusqa.formats.xml.alpino import ALPINO
from corpusqa.formats.xml.ancora import ANCORA
from corpusqa.formats.xml.attributes import AGDT, PROIEL, SPARV
from corpusqa.formats.xml.corenlp import CORENLP
from corpusqa.formats.xml.dialect import Dialect, values_at
from corpusqa.formats.xml.folia import FOLIA
from corpusqa.formats.xml.hints import unknown_dialect
from corpusqa.formats.xml.reader import DialectReader
from corpusqa.formats.xml.tcf import TCF
from corpusqa.formats.xml.tei import BNC, TEI
from corpusqa.formats.xml.tiger import TIGER

_IN_ORDER = (BNC, FOLIA, PROIEL, ALPINO, TCF, AGDT, TIGER, TEI, CORENLP, SPARV, ANCORA)
DIALECTS = {dialect.name: dialect for dialect in _IN_ORDER}
_KNOWN_ROLES = ("form", "lemma", "pos", "tag", "morph", "function", "id", "head")
_NAMING = "Write --columns as role=place pairs, such as form=text(),lemma=@base,tag=pos/@class."


def recognise(head: str) -> str | None:
    if not re.match(r"\s*<[?!\w]", head):
        return None
    return next((name for name, dialect in DIALECTS.items() if re.search(dialect.pattern, head)), "xml")


def dialect_of(source: Source, name: str) -> Dialect:
    """The named dialect, with what the options say of it."""
    options = source.options
    dialect = DIALECTS.get(name)
    if dialect is None or options.word_element:
        if not options.word_element:
            raise unknown_dialect(source)
        usual = {role: " ".join(f"@{name} {name}" for name in _names_of(role)) for role in _KNOWN_ROLES}
        fields = {"form": "text()"} if options.columns else usual | {"form": usual["form"] + " text()"}
        words = _split(options.word_element)
        dialect = Dialect("xml", pattern="", sentences=("s", "sentence"), words=words, fields=fields, spans=True)
    if options.sentence_element:
        dialect = replace(dialect, sentences=_split(options.sentence_element))
    return replace(dialect, fields=dialect.fields | _given_fields(source))


def _given_fields(source: Source) -> dict[str, str]:
    named = _named_fields(source.options.columns) if source.options.columns else {}
    if "pos" in named and "tag" not in named:
        named["tag"] = named.pop("pos")
    return named


def read(source: Source, name: str) -> Iterator[Batch]:
    dialect, named = dialect_of(source, name), _given_fields(source)
    reader = DialectReader(source, dialect)
    yield from reader.batches()
    if reader.met_words:
        for role in ("form", *named):
            if role not in reader.paths:
                place = named.get(role) or dialect.fields[role]
                raise source.error(1, f"no word has its {role} at {place.split()[0]}.", _NAMING)


def _names_of(role: str) -> list[str]:
    return [name for name in ROLES if ROLES[name] == role and name not in ("ref", "text")]


def _split(names: str) -> tuple[str, ...]:
    return tuple(name.strip(" <>").rpartition(":")[2] for name in names.split(","))


def _named_fields(columns: str) -> dict[str, str]:
    """A bare name is tried as an attribute, then as a child element."""
    fields = {}
    for pair in columns.split(","):
        role, equals, path = (part.strip() for part in pair.partition("="))
        path = "text()" if path == "." else path
        try:
            values_at([fromstring("<w><a/></w>")], path)
        except (SyntaxError, TypeError, KeyError):
            equals = ""
        if not equals or not path:
            raise CorpusqaError(f"For XML, '{pair}' in --columns does not say where to find what.", _NAMING)
        fields[role_of(role)] = f"@{path} {path}" if re.fullmatch(r"[\w:.-]+", path) else path
    return fields

"""Stanford CoreNLP's XML."""

from functools import lru_cache
from xml.etree.ElementTree import Element

from corpusqa.formats.brackets import TreeReader, unescape_brackets
from corpusqa.formats.builder import Builder
from corpusqa.formats.source import Source
from corpusqa.formats.xml.dialect import Dialect, Words, add_links, text_of
from corpusqa.formats.xml.stream import line_of


def _structure(sentence: Element, words: Words, builder: Builder) -> None:
    # The basic dependencies come first, and are the only kind that forms a tree.
    kinds = [each for each in sentence if each.tag in ("dependencies", "basic-dependencies")]
    links = {}
    for link in kinds[0] if kinds else ():
        head, dependent = link.find("governor"), link.find("dependent")
        if head is not None and dependent is not None:
            links[dependent.get("idx", "")] = (head.get("idx", ""), link.get("type", ""))
    add_links(builder, [word.get("id", "") for word in words], links, roots=("0",))
    starts = [word.findtext("CharacterOffsetBegin") for word in words[1:]]
    ends = [word.findtext("CharacterOffsetEnd") or "" for word in words]
    builder.put("joined", [end == start for end, start in zip(ends, [*starts, None], strict=True)])
    if (parse := sentence.find("parse")) is not None:
        _add_tree(parse, len(words), builder)


@lru_cache(maxsize=1)
def _tree_reader(source: Source) -> TreeReader:
    return TreeReader(Builder(source))


def _add_tree(parse: Element, length: int, builder: Builder) -> None:
    reader = _tree_reader(builder.source)
    tree = reader.builder
    reader.feed(parse.text or "", line_of(parse))
    reader.finish()
    if [sentence[0] for sentence in tree.sentences] == [length]:
        builder.nodes += tree.nodes
        builder.put("parent", tree.words["parent"])
    else:
        builder.source.fault("broken tree", line_of(parse), "the tree does not have the sentence's words", builder.id)
    tree.drop_from(0)


CORENLP = Dialect(
    "corenlp",
    r"<sentences[\s>][\s\S]{0,500}?<tokens[\s>]",
    sentences=("sentence",),
    words=("token",),
    fields={"form": "word", "lemma": "lemma", "tag": "POS", "ner": "NER"},
    analyse=lambda form, lemma, pos, tag, _: (unescape_brackets(form), unescape_brackets(lemma), pos, tag, ""),
    structure=_structure,
    headers={"docId": lambda id: {"source": text_of(id)}, "docDate": lambda date: {"date": text_of(date)}},
)

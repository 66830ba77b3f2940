"""Stanford CoreNLP's XML."""

from functools import partial
from xml.etree.ElementTree import Element

from corpusqa.formats.brackets.embedded import EmbeddedTree, read_embedded
from corpusqa.formats.brackets.leaves import unescape_brackets
from corpusqa.formats.builder import Builder
from corpusqa.formats.io.source import Source
from corpusqa.formats.xml.dialect import Dialect, Structure, Words, add_links, text_of
from corpusqa.formats.xml.stream import line_of


def _structure_of(sentences: list[Element], source: Source) -> Structure:
    parses = [parse for sentence in sentences if (parse := sentence.find("parse")) is not None]
    trees = read_embedded(source, [(line_of(parse), parse.text or "") for parse in parses])
    return partial(_structure, dict(zip(parses, trees, strict=True)))


def _structure(trees: dict[Element, EmbeddedTree], sentence: Element, words: Words, builder: Builder) -> None:
    # The basic dependencies come first, and are the only kind that forms a tree.
    kinds = [child for child in sentence if child.tag in ("dependencies", "basic-dependencies")]
    links = {}
    if kinds:
        for link in kinds[0]:
            head, dependent = link.find("governor"), link.find("dependent")
            if head is not None and dependent is not None:
                links[dependent.get("idx", "")] = (head.get("idx", ""), link.get("type", ""))
    add_links(builder, [word.get("id", "") for word in words], links, roots=("0",))
    starts = [word.findtext("CharacterOffsetBegin") for word in words[1:]]
    ends = [word.findtext("CharacterOffsetEnd") or "" for word in words]
    builder.put("joined", [end == start for end, start in zip(ends, [*starts, None], strict=True)])
    if (parse := sentence.find("parse")) is None:
        return
    if len(trees[parse].parents) == len(words):
        builder.nodes += trees[parse].nodes
        builder.put("parent", trees[parse].parents)
    else:
        message = "the tree does not have the sentence's words"
        builder.source.fault("broken tree", line_of(parse), message, sentence=builder.id)


CORENLP = Dialect(
    "corenlp",
    r"<sentences[\s>][\s\S]{0,500}?<tokens[\s>]",
    sentences=("sentence",),
    words=("token",),
    fields={"form": "word", "lemma": "lemma", "tag": "POS", "ner": "NER"},
    analyse=lambda form, lemma, pos, tag, _: (unescape_brackets(form), unescape_brackets(lemma), pos, tag, ""),
    structure_of=_structure_of,
    headers={"docId": lambda id: {"source": text_of(id)}, "docDate": lambda date: {"date": text_of(date)}},
)

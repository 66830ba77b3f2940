"""Alpino and Lassy XML."""

from xml.etree.ElementTree import Element

from corpusqa.formats.builder import Builder
from corpusqa.formats.values import number
from corpusqa.formats.xml.dialect import Dialect, Words


def _words(sentence: Element, nodes: Words) -> Words:
    words = [node for node in nodes if node.get("word") is not None]
    return sorted(words, key=lambda word: number(word.get("begin", "")) or 0)


def _structure(sentence: Element, words: Words, builder: Builder) -> None:
    """A node with only an index repeats another one, and is left out."""
    parents: dict[Element, int] = {}
    for node in sentence.iter("node"):
        if len(node) and node.get("word") is None:
            function = node.get("rel", "").strip("-")
            parents |= dict.fromkeys(node, builder.add_node(node.get("cat", ""), function, parents.get(node, 0)))
    builder.put("parent", [parents.get(word, 0) for word in words])
    builder.put("function", [word.get("rel", "").strip("-") for word in words])
    text = sentence.find("sentence")
    builder.id = builder.id or ("" if text is None else text.get("sentid", ""))
    builder.comments = ""


ALPINO = Dialect(
    "alpino",
    r"<alpino_ds[\s>]",
    sentences=("alpino_ds",),
    words=("node",),
    fields={"form": "@word", "lemma": "@lemma @root", "tag": "@postag @pos"},
    choose=_words,
    structure=_structure,
)

"""TIGER-XML."""

from xml.etree.ElementTree import Element

from corpusqa.formats.builder import Builder
from corpusqa.formats.xml.dialect import Dialect, Words, text_of
from corpusqa.formats.xml.stream import line_of
from corpusqa.model import NO_FEATURES, Analysis

_NO_EDGE = ("", "")


def _value(text: str) -> str:
    return "" if text == "--" else text


def _analysis(form: str, lemma: str, pos: str, tag: str, morph: str) -> Analysis:
    return (
        form,
        lemma if lemma == form else _value(lemma),
        pos,
        _value(tag),
        "" if morph in ("--", NO_FEATURES) else morph,
    )


def _structure(sentence: Element, words: Words, builder: Builder) -> None:
    phrases = list(sentence.iter("nt"))
    edges = {
        edge.get("idref", ""): (phrase.get("id", ""), _value(edge.get("label", "")))
        for phrase in phrases
        for edge in phrase
        if edge.tag == "edge"
    }
    nodes = {}
    for phrase in phrases:
        parent, function = edges.pop(id := phrase.get("id", ""), _NO_EDGE)
        nodes[id] = (phrase.get("cat", ""), function, parent)
    above = [edges.pop(word.get("id", ""), _NO_EDGE) for word in words]
    for id in edges:
        builder.source.fault(
            "broken tree", line_of(sentence), f"an edge leads to {id}, which does not exist", builder.id
        )
    builder.add_graph(nodes, [parent for parent, _ in above], line_of(sentence))
    builder.put("function", [function for _, function in above])


TIGER = Dialect(
    "tiger",
    r"<graph[\s>][\s\S]{0,500}<terminals[\s>]|<feature\s[^>]*domain=|<corpus[^>]*>\s*<head>\s*<(meta|frames)",
    sentences=("s",),
    words=("t",),
    fields={"form": "@word @form @orth", "lemma": "@lemma", "tag": "@pos @tag @postag", "morph": "@morph @msd"},
    analyse=_analysis,
    structure=_structure,
    headers={"head": lambda head: {each.tag: text_of(each) for each in head.iterfind("meta/*") if text_of(each)}},
)

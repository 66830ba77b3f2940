"""FoLiA."""

from xml.etree.ElementTree import Element

from corpusqa.formats.builder import Builder
from corpusqa.formats.xml.dialect import Dialect, Words, add_links, text_of


def _words(sentence: Element, words: Words) -> Words:
    """Only the current text counts: not what a correction replaced or suggests."""
    if next(sentence.iter("correction"), None) is None:
        return words
    past = {word for name in ("original", "suggestion") for branch in sentence.iter(name) for word in branch.iter("w")}
    for word in words:
        word.extend([*word.iterfind("correction/new/*"), *word.iterfind("correction/current/*")])
    return [word for word in words if word not in past]


def _structure(sentence: Element, words: Words, builder: Builder) -> None:
    if len(words[0].findall("pos")) > 1:
        builder.source.note(
            "Words have several tags. The first was read; --columns 'tag=pos[2]/@class' reads the second."
        )
    links: dict[str, tuple[str, str]] = {}
    for dependency in sentence.iter("dependency"):
        heads, dependents = (
            [ref.get("id", "") for end in dependency.findall(name) for ref in end] for name in ("hd", "dep")
        )
        if heads:
            for dependent in dependents:
                links.setdefault(dependent, (heads[0], dependency.get("class", "")))
    ids = [word.get("xml:id", "") for word in words]
    # FoLiA writes no link for the root: it is the word that heads others and has no head.
    roots = {head: ("", "") for head, _ in links.values() if head not in links}
    add_links(builder, ids, links | roots, roots=("",))


FOLIA = Dialect(
    "folia",
    r"<(\w+:)?FoLiA[\s>]",
    sentences=("s",),
    words=("w",),
    fields={"form": "t", "lemma": "lemma/@class", "tag": "pos/@class"},
    choose=_words,
    joined=lambda words: [word.get("space") == "no" for word in words],
    structure=_structure,
    headers={
        "metadata": lambda metadata: {meta.get("id", ""): text_of(meta) for meta in metadata.iter("meta")},
        "original": lambda _: {},
        "suggestion": lambda _: {},
    },
)

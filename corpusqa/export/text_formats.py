"""Writers of CoNLL-U, vertical text, Penn brackets and token tables. Each returns what its format could not hold."""

import csv
import re
from html import escape
from typing import TextIO

from corpusqa.export.sentences import Passage, column_layers, one_line, passages
from corpusqa.model import CHOICE, Mask
from corpusqa.store.corpus_file import CorpusFile
from corpusqa.store.trees import trees_in
from corpusqa.trees import Node, to_brackets

_CONLLU = ("form", "lemma", "pos", "tag", "morph", "head", "function", "deps", "misc")
_FORMULA = re.compile(r"'*[=+@-].")


def losses(corpus: CorpusFile, layers: list[str], kept: tuple[str, ...]) -> list[str]:
    """What the corpus has beyond `layers` and the `kept` kinds of structure."""
    has_deps = "deps" in corpus.layers
    present = {
        "constituency trees": corpus.nodes,
        "contractions as written": "token_length" in corpus.word_columns,
        "spacing": "joined" in corpus.word_columns and not {"misc"} <= set(layers) & set(corpus.layers),
        "document metadata": any(document.metadata for document in corpus.documents),
        "sentence comments": any(any(chunk.column("sentences", "comments").values) for chunk in corpus.chunks()),
        "empty nodes": has_deps and re.search(r"\d\.\d+:", "".join(corpus.layer("deps").values)),
    }
    lost = [f"the layer {layer}" for layer in corpus.layers if layer not in layers]
    lost += [name for name, found in present.items() if found and name not in kept]
    if any(CHOICE in "".join(corpus.layer(layer).values) for layer in set(layers) & set(corpus.layers)):
        lost.append(f"open choices as such: they are written as text, with{CHOICE}between the values")
    return lost


def write_conllu(corpus: CorpusFile, chosen: Mask, out: TextIO) -> list[str]:
    scheme, universal = corpus.scheme, corpus.scheme.name == "ud"
    for passage in passages(corpus, chosen, _CONLLU):
        sentence = passage.chunk.sentence(passage.at)
        lines = _conllu_comments(passage, sentence.text)
        for token in sentence.tokens:
            space = "SpaceAfter=No" * token.joined
            if token.length > 1:
                span = f"{token.first + 1}-{token.first + token.length}"
                lines.append("\t".join([span, one_line(token.form), *"_______", space or "_"]))
            for word in range(token.first, token.first + token.length):
                form, lemma, pos, tag, *rest, misc = passage.words[word]
                if universal and pos == tag and "tag" not in corpus.layers:
                    tag = ""
                elif not universal and pos == scheme.main_class(tag):  # Column 4 is for universal tags.
                    pos = ""
                misc = misc or space * (token.length == 1)
                lines.append("\t".join([cell or "_" for cell in (str(word + 1), form, lemma, pos, tag, *rest, misc)]))
        out.write("\n".join(lines) + "\n\n")
    kept = ("contractions as written", "spacing", "document metadata", "sentence comments")
    return losses(corpus, list(_CONLLU), kept)


def _conllu_comments(passage: Passage, text: str) -> list[str]:
    own = [line for line in passage.comments.split("\n") if len(line) > 1 and line[0] == "#"]
    lines = []
    if passage.opens_document and "newdoc" not in passage.comments and any(passage.document[1:]):
        lines.append(f"# newdoc id = {passage.document.name or passage.id}")
        lines += [f"# meta::{key} = {value}" for key, value in passage.document.metadata.items()]
    lines += own
    lines.append(f"# sent_id = {passage.id}")
    lines += [f"# text = {text}"] * (not any(re.match(r"# ?text ?=", line) for line in own))
    return list(map(one_line, lines))


def write_vertical(corpus: CorpusFile, chosen: Mask, out: TextIO) -> list[str]:
    layers = column_layers(corpus)
    out.write(f"<!-- #vrt positional-attributes: {' '.join(['word', *layers[1:]])} -->\n")
    end = ""
    for passage in passages(corpus, chosen, layers):
        if passage.opens_document:
            attributes = {"id": passage.document.name, **passage.document.metadata}
            out.write(f"{end}<text{_attributes(attributes)}>\n")
            end = "</text>\n"
        start = passage.chunk.starts[passage.at]
        joined = passage.chunk.column("words", "joined")[start : start + len(passage.words)].tolist()
        rows = ["\t".join([cell or "_" for cell in word]) for word in passage.words]
        lines = [escape(row, quote=False) + "\n<g/>" * glued for row, glued in zip(rows, joined, strict=True)]
        out.write(f"<s{_attributes({'id': passage.id})}>\n" + "\n".join(lines) + "\n</s>\n")
    out.write(end)
    return losses(corpus, layers, ("spacing", "document metadata"))


def _attributes(attributes: dict[str, str]) -> str:
    named = {re.sub(r"[^\w.-]", "_", key): escape(one_line(value)) for key, value in attributes.items() if value}
    return "".join(f' {key}="{value}"' for key, value in named.items())


def write_table(corpus: CorpusFile, chosen: Mask, out: TextIO, separator: str = "\t") -> list[str]:
    layers = column_layers(corpus)
    writer = csv.writer(out, delimiter=separator, lineterminator="\n")
    writer.writerow(map(_as_text, ["document", "sentence_id", "id", *layers]))
    for passage in passages(corpus, chosen, layers):
        place = _as_text(one_line(passage.document.name)), _as_text(passage.id)
        writer.writerows([(*place, number, *map(_as_text, word)) for number, word in enumerate(passage.words, start=1)])
    return losses(corpus, layers, ())


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running a word as a formula."""
    return "'" + cell if cell[:1] in "'=+@-" and _FORMULA.match(cell) else cell


def write_penn(corpus: CorpusFile, chosen: Mask, out: TextIO) -> list[str]:
    crossed, chunk = 0, None
    trees: list[tuple[Node, bool]] = []
    for passage in passages(corpus, chosen, ("form", "tag", "pos")):
        if passage.chunk is not chunk:
            chunk, trees = passage.chunk, list(trees_in(passage.chunk))
        tree, was_crossed = trees[passage.at]
        crossed += was_crossed
        out.write(to_brackets(tree, [(form, tag or pos) for form, tag, pos in passage.words]) + "\n")
    implied = all(
        pos == corpus.scheme.main_class(tag)
        for pos, tag in set(zip(*(corpus.lexicon.columns[name].tolist() for name in ("pos", "tag")), strict=True))
    )
    lost = losses(corpus, ["tag", "pos"] if implied else ["tag"], ("constituency trees",))
    if crossed:
        lost.append(
            f"crossing branches, in {crossed:,} sentences: a constituent keeps its longest part, and the rest moves up"
        )
    if any(" " in form for form in corpus.lexicon.columns["form"].values):
        lost.append("spaces in words, which are written _")
    return [*lost, "sentence ids"] + ["any structure: the corpus has no constituents, so the trees are flat"] * (
        not corpus.nodes
    )

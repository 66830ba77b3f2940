"""Penn brackets: .mrg and .ptb, historical .psd with lemmas, and Floresta's."""

import re
from collections.abc import Iterator
from functools import partial

from corpusqa.core.model import NO_FEATURES, Batch
from corpusqa.formats.brackets.block import ID, NODE, OTHER, TRACE, WORD, Meaning, Notation, Sentences
from corpusqa.formats.brackets.floresta import split_label
from corpusqa.formats.brackets.leaves import ID_TAG, PLAIN, Packing, packing_of, unescape_brackets
from corpusqa.formats.brackets.pieces import MARGIN
from corpusqa.formats.brackets.sentences import TreeReader
from corpusqa.formats.io.source import Cut, Source, before_last

_METADATA = r"|\((?:METADATA|CODING\S*)\s(?:[^()]|\([^()]*\))*\)"
# Led by the line feed before it, which is much quicker to find than the start of a line.
_COMMENT = re.compile(r"\n(?:(?:#|\*x\*|;;|%|//|<.*>[ \t]*$).*|/~?\*(?:.|\n(?!/~?\*)){0,60000}?\*~?/)", re.M)
_WORD = Meaning(WORD)


def recognise(head: str) -> str | None:
    text = _COMMENT.sub("", "\n" + head[:40_000]).lstrip()
    is_row = re.match(r"[^ \n]*\t[^\t\n]", text)  # Vertical text may begin with the word (.
    if is_row or not re.match(r"\(\s*+[^\s()]*+(\s++[^\s()]++)?\s*+[()]", text):
        return None
    if re.search(r"\(FRASE [^\s(]+\s+\(|\((H|>N)\+[a-z]+ ", head):
        return "floresta"
    return "psd" if re.search(r"\((ID|CODE) [^\s()]+\)", head) or packing_of(head).has_lemmas else "penn"


def keeps_margin(head: str) -> bool:
    """Whether only a tree begins in the first column, so that one unclosed tree cannot swallow the next."""
    parts = _COMMENT.sub("", "\n" + head).split("\n(")
    balanced = sum(part.count("(") + 1 == part.count(")") for part in parts[1:])
    return balanced >= (len(parts) - 2) / 2 and (balanced > 0 or len(parts) <= 2)


def ignored_in(head: str) -> bytes:
    """A pattern for the comments, and whatever else belongs to no tree."""
    has_metadata = "(METADATA" in head or "(CODING" in head
    return (_COMMENT.pattern + (_METADATA if has_metadata else "")).encode()


def _split_label(label: str) -> tuple[str, str]:
    """NP-SBJ-1 is NP with the function SBJ-1, and NP=2 is NP with =2."""
    found = re.fullmatch(r"([^-=]+)(?:-(.+)|(=.+))", label)
    return (found[1], found[2] or found[3]) if found else (label, "")


def penn_node(label: str) -> Meaning:
    return Meaning(NODE, *_split_label(label))


def penn_leaf(tag: str, form: str, historical: bool = False) -> Meaning:
    if tag == ID_TAG:
        return Meaning(ID, text=form)
    if tag == "-NONE-":
        return Meaning(TRACE, tag, text=form)
    if historical and tag in ("ID", "CODE"):
        return Meaning(ID, text=form) if tag == "ID" else Meaning(OTHER)
    if form == "*0*" or (historical and (form[0] == "*" or (form == "0" and tag != "NUM"))):
        return Meaning(TRACE, *_split_label(tag), form)
    return _WORD


def _leaf(source: Source, historical: bool, tag: str, form: str) -> tuple[Meaning, int]:
    if (meaning := penn_leaf(tag, form, historical)) is not _WORD:
        return meaning, 0
    return _WORD, source.analysis(unescape_brackets(form), "", "", tag)


def _packed_leaf(source: Source, historical: bool, packing: Packing, tag: str, text: str) -> tuple[Meaning, int]:
    if not packing.has_places and (meaning := penn_leaf(tag, text, historical)) is not _WORD:
        return meaning, 0
    tag, form, lemma, morph, function, place = packing.unpack(tag, text)
    analysis = source.analysis(unescape_brackets(form), unescape_brackets(lemma), "", tag, morph)
    return Meaning(WORD, function=function, text=place) if function or place else _WORD, analysis


def _floresta_node(label: str) -> Meaning:
    return Meaning(NODE, *split_label(label))


def _floresta_leaf(source: Source, label: str, form: str) -> tuple[Meaning, int]:
    function, tag, lemma, morph, *_ = [*(label.split(":") if ":" in label else label.rsplit("+", 1)), "", "", ""]
    morph = morph.strip("_").replace("_", " ") if morph.isupper() else NO_FEATURES
    form = unescape_brackets(form.removesuffix("+") or form)
    return Meaning(WORD, function=function.strip("-")), source.analysis(form, lemma, "", tag.strip("-"), morph)


def _notation(source: Source, name: str, packing: Packing) -> Notation:
    if name == "floresta":
        return Notation(_floresta_node, partial(_floresta_leaf, source), floresta=True)
    if packing == PLAIN:
        return Notation(penn_node, partial(_leaf, source, name == "psd"))
    leaf = partial(_packed_leaf, source, name == "psd", packing)
    return Notation(penn_node, leaf, leaf_parts=packing.parts, has_places=packing.has_places)


def read(source: Source, name: str) -> Iterator[Batch]:
    packing = Packing("(function:tag… form)") if name == "floresta" else packing_of(source.head)
    source.layout = f"leaves are {packing.layout}"
    yield from map(Sentences.batch, source.read_ahead(_sentences(source, name, packing)))


def _sentences(source: Source, name: str, packing: Packing) -> Iterator[Sentences]:
    reader, margin = TreeReader(source, _notation(source, name, packing)), keeps_margin(source.head)
    ignored = ignored_in(source.head)
    for block in source.blocks(_cut):
        text = re.sub(ignored, lambda found: b"\n" * found[0].count(b"\n"), b"\n" + block.data, flags=re.M)
        if name == "floresta":  # Punctuation is a bracket with only the mark in it.
            text = re.sub(rb"\(([^\s()]++|[()])\)", lambda found: b"(: %s)" % _escape(found[1]), text)
        if packing.flatten:
            text = packing.flatten(text)
        if margin:
            text = re.sub(rb"\n\(", b"\n%s(" % MARGIN, text)  # Three times as quick as replace.
        if sentences := reader.read(text[1:], block.line):
            yield sentences
    reader.finish()


def cutter(source: Source, name: str) -> Cut | None:
    """Floresta's trees have their ids on the lines above them."""
    return before_last(b"\n(") if name != "floresta" and keeps_margin(source.head) else None


def _escape(mark: bytes) -> bytes:
    return mark.replace(b"(", b"-LRB-").replace(b")", b"-RRB-")


def _cut(data: bytes) -> int:
    """Before the last tree that begins at the margin, or else after the last line that ends in a bracket."""
    if (margin := data.rfind(b"\n(")) >= 0:
        return margin + 1
    closing = data.rfind(b")\n")
    return closing + 2 if closing >= 0 else -1

"""What treebanks pack into a leaf beside the word and its tag: a lemma, features, or the word's place."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from corpusqa.core.model import BRACKET_WORDS, NO_FEATURES

ID_TAG = "\1"  # Of a leaf that we put in to name a tree.
_LEMMA_MARK = "\2"
_LEAF = re.compile(r"\(([^\s()]+)\s+([^\s()]+)\s*\)")
_PLACE = re.compile(r"(\d{1,6})=(.+)", re.ASCII)
_ESCAPES = BRACKET_WORDS | {"#LRB#": "(", "#RRB#": ")", "<lparen>": "(", "<rparen>": ")", "<dash/>": "-"}
_ESCAPES |= {"<paren>": "(", "</paren>": ")", "<$$paren>": ")"}
_ESCAPE = re.compile("|".join(map(re.escape, _ESCAPES)))
META = re.compile(rb"\(META\s+(?=\(ID-)(?:[^()]|\([^()]*+\))*+\)")
_META_ID = re.compile(rb"\(ID-(?:CORPUS|LOCAL)\s+([^\s()]+)")
BETWEEN_FEATURES = re.compile(r"\|(?=[^|=]+=|_?$)")  # A lemma may have a bar in it.
_NESTED = re.compile(rb"(?<=[^\s()])((?:\s++\((?:lemma|exp_seg|exp_abbrev)\s[^()]*+\))++)\s*+\)")
_NESTED_LEMMA = re.compile(rb"\(lemma\s([^()]*)")


class Unpacked(NamedTuple):
    tag: str
    form: str
    lemma: str = ""
    morph: str = ""
    function: str = ""
    place: str = ""  # In the sentence, where the leaves are not in that order.


class Packing(NamedTuple):
    layout: str
    unpack: Callable[[str, str], Unpacked] = Unpacked  # From a leaf's tag and its text.
    parts: int = 2  # The most that a leaf has, with spaces between.
    has_lemmas: bool = False
    has_places: bool = False
    flatten: Callable[[bytes], bytes] | None = None  # For leaves that hold brackets.


PLAIN = Packing("(tag form)")


def packing_of(head: str) -> Packing:
    head = head[:40_000]
    if "(lemma" in head and re.search(r"[^\s()]\s+\(lemma\s", head):
        unpack = partial(_at_mark, _LEMMA_MARK)
        return Packing("(tag form (lemma lemma))", unpack, parts=100, flatten=_flattened)
    leaves = [(tag, form) for tag, form in _LEAF.findall(head) if tag not in ("ID", "CODE")]
    if "##" in head and sum("##" in tag[1:] for tag, _ in leaves) > len(leaves) / 2:
        return Packing("(tag##lem=lemma|features## form)", _with_features)
    if leaves and all(_PLACE.fullmatch(form) for _, form in leaves):
        return Packing("(tag place=form)", _with_place, has_places=True)
    forms = [form for _, form in leaves if form[0] not in "*0"]
    if len(re.findall(r"\([^\s()]+ [^\s()]+ [^\s()]+\)", head)) > len(forms) + 2:
        return Packing("(tag form lemma)", partial(_at_mark, " "), parts=3)
    if "@l=" in head and sum("@l=" in form for form in forms) > len(forms) / 2:
        return Packing("(tag form@l=lemma)", _with_named_lemma, has_lemmas=True)
    for mark in "#-":
        if sum(mark in form[1:-1] for form in forms) > 0.6 * len(forms) > 1:
            return Packing(f"(tag form{mark}lemma)", partial(_at_mark, mark), has_lemmas=True)
    return PLAIN


def unescape_brackets(form: str) -> str:
    if "\\" in form:
        form = form.replace("\\/", "/").replace("\\*", "*")
    if "-" in form or "<" in form or "#" in form:
        return _ESCAPE.sub(lambda found: _ESCAPES[found[0]], form)
    return form


def _at_mark(mark: str, tag: str, text: str) -> Unpacked:
    """form-lemma, where either may have the mark inside it."""
    marks = [at for at in range(1, len(text) - 1) if text[at] == mark]
    if not marks:
        return Unpacked(tag, text)
    at = marks[len(marks) // 2]
    return Unpacked(tag, text[:at], "" if text[at:] == "#NA" else text[at + 1 :])


def _with_named_lemma(tag: str, text: str) -> Unpacked:
    """The lemma may be followed by other values, each after @ and its name."""
    form, _, lemma = text.partition("@l=")
    lemma = re.split(r"@\w+=", lemma)[0]
    return Unpacked(tag, form or text, "" if lemma == "NA" else lemma)


def _with_features(label: str, form: str) -> Unpacked:
    """As in the treebanks of the SPMRL shared tasks: ART-NK##lem=der|case=nom##."""
    label, _, packed = label.removesuffix("##").partition("##")
    tag, function = found.groups() if (found := re.fullmatch(r"([^-]+)-(.+)", label)) else (label, "")
    lemma, features = "", []
    for item in BETWEEN_FEATURES.split(packed):
        if item.startswith("lem="):
            lemma = item.removeprefix("lem=")
        elif item.strip("_"):
            features.append(item)
    if lemma == "--" and form != lemma:
        lemma = ""
    return Unpacked(tag, form, lemma, morph="|".join(features) or NO_FEATURES, function=function.strip("-"))


def _with_place(tag: str, text: str) -> Unpacked:
    """disco-dop's discontinuous brackets: (VVPP 4=gewartet)."""
    found = _PLACE.fullmatch(text)
    return Unpacked(tag, found[2], place=found[1]) if found else Unpacked(tag, text)


def _flattened(text: bytes) -> bytes:
    """GreynirCorpus has a word's lemma in a bracket inside its leaf, and a tree's id in a META. Lines stay."""
    text = text.replace(b"\\(", b"-LRB-").replace(b"\\)", b"-RRB-")
    return _NESTED.sub(_as_lemma, META.sub(_as_id, text))


def _as_id(meta: re.Match[bytes]) -> bytes:
    id = _META_ID.search(meta[0])
    return (b"(%s %s)" % (ID_TAG.encode(), id[1]) if id else b"") + b"\n" * meta[0].count(b"\n")


def _as_lemma(nested: re.Match[bytes]) -> bytes:
    found = _NESTED_LEMMA.search(nested[1])
    lemma = b" ".join(found[1].split()) if found else b""
    return (lemma and _LEMMA_MARK.encode() + lemma) + b")" + b"\n" * nested[0].count(b"\n")

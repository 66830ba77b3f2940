"""Penn brackets: .mrg and .ptb, historical .psd with lemmas, and Floresta's."""

import re
from collections.abc import Iterator
from typing import Any

from corpusqa.formats import limits
from corpusqa.formats.builder import Builder
from corpusqa.formats.floresta import Constituents
from corpusqa.formats.source import Cut, Source, before_last
from corpusqa.formats.values import Memo, excerpt
from corpusqa.model import BRACKET_WORDS, NO_FEATURES, Batch

# A zero byte, which no input has, is put before each bracket that begins a line.
_TOKEN = r"\)|\n|\((?:(?:-[LR]RB-|\$\(|[()]) [()]\)|\s*+[^\s()\0]*+(?:(?:\s++[^\s()\0]++){%s}\s*+\))?)|\0|[^\s()\0]+"
_METADATA = r"|\((?:METADATA|CODING\S*)\s(?:[^()]|\([^()]*\))*\)"
# Led by the line feed before it, which is much quicker to find than the start of a line.
_COMMENT = re.compile(r"\n(?:(?:#|\*x\*|;;|%|//|<.*>[ \t]*$).*|/~?\*(?:.|\n(?!/~?\*)){0,20000}?\*~?/)", re.M)
_LEAF = re.compile(r"\(([^\s()]+) ([^\s()]+)\)")
_ESCAPE = re.compile("|".join(BRACKET_WORDS))
_CLOSE, _OPEN, _WORD, _NEWLINE, _MARGIN, _TRACE, _ID, _BARE, _IGNORED = range(9)
_MARKS = {")": _CLOSE, "\n": _NEWLINE, "\0": _MARGIN, "": _IGNORED}
_Token = tuple[int, Any, str, int]  # Kind, the word or label, the function, and the line feeds inside it.


def recognise(head: str) -> str | None:
    text = _COMMENT.sub("", "\n" + head[:40_000]).lstrip()
    is_row = re.match(r"[^ \n]*\t[^\t\n]", text)  # Vertical text may begin with the word (.
    if is_row or not re.match(r"\(\s*+[^\s()]*+(\s++[^\s()]++)?\s*+[()]", text):
        return None
    if re.search(r"\(FRASE [^\s(]+\s+\(|\((H|>N)\+[a-z]+ ", head):
        return "floresta"
    return "psd" if re.search(r"\((ID|CODE) [^\s()]+\)", head) or _lemma_mark(head) in ("-", "#") else "penn"


def _lemma_mark(head: str) -> str:
    """What stands between a word and its lemma, if the leaves have both."""
    forms = [form for tag, form in _LEAF.findall(head[:40_000]) if tag not in ("ID", "CODE") and form[0] not in "*0"]
    if len(re.findall(r"\([^\s()]+ [^\s()]+ [^\s()]+\)", head[:40_000])) > len(forms) + 2:
        return " "
    return next((mark for mark in "#-" if sum(mark in form[1:-1] for form in forms) > 0.6 * len(forms) > 1), "")


def _keeps_margin(head: str) -> bool:
    """Whether only a tree begins in the first column, so that one unclosed tree cannot swallow the next."""
    parts = _COMMENT.sub("", "\n" + head).split("\n(")
    balanced = sum(part.count("(") + 1 == part.count(")") for part in parts[1:])
    return balanced >= (len(parts) - 2) / 2 and (balanced > 0 or len(parts) <= 2)


def unescape_brackets(form: str) -> str:
    if "-" not in form and "\\" not in form:
        return form
    form = form.replace("\\/", "/").replace("\\*", "*")
    return _ESCAPE.sub(lambda found: BRACKET_WORDS[found[0]], form)


def _split_label(label: str) -> tuple[str, str]:
    """NP-SBJ-1 is NP with the function SBJ-1, and NP=2 is NP with =2."""
    found = re.fullmatch(r"([^-=]+)(?:-(.+)|(=.+))", label)
    return (found[1], found[2] or found[3]) if found else (label, "")


def _split_lemma(leaf: str, mark: str) -> tuple[str, str]:
    """form-lemma, where either may have the mark inside it."""
    marks = [at for at in range(1, len(leaf) - 1) if leaf[at] == mark]
    if not marks:
        return leaf, ""
    at = marks[len(marks) // 2]
    return leaf[:at], "" if leaf[at:] == "#NA" else leaf[at + 1 :]


class TreeReader:
    def __init__(self, builder: Builder, dialect: str = "penn", lemma_mark: str = "") -> None:
        self.builder, self.dialect, self.lemma_mark = builder, dialect, lemma_mark
        token = _TOKEN % ("1,2" if lemma_mark == " " else "1")
        self.pattern = re.compile(rf"[ \t]*+({token}|$)", re.A)
        self.tokens = Memo(self._token)
        self.constituents = Constituents(builder)
        self.stack: list[int] = []
        self.start = self.margin_line = 0
        self.rejected = -1
        self.stray: tuple[int, str] | None = None

    def _token(self, text: str) -> _Token:
        breaks = text.count("\n")
        if text in _MARKS:
            return _MARKS[text], "", "", breaks
        if text[0] != "(":
            return _BARE, text, "", breaks
        if text[-1] != ")":
            label = text[1:].strip(" \t\n")
            return _OPEN, *((label, "") if self.dialect == "floresta" else _split_label(label)), breaks
        tag, *leaf = (part.decode() for part in text[1:-1].encode().split())
        read = self._floresta_leaf if self.dialect == "floresta" else self._leaf
        return *read(tag, " ".join(leaf)), breaks

    def _floresta_leaf(self, label: str, form: str) -> tuple[int, Any, str]:
        function, tag, lemma, morph, *_ = [*(label.split(":") if ":" in label else label.rsplit("+", 1)), "", "", ""]
        morph = morph.strip("_").replace("_", " ") if morph.isupper() else NO_FEATURES
        form = unescape_brackets(form.removesuffix("+") or form)
        return _WORD, self.builder.source.analysis(form, lemma, "", tag.strip("-"), morph), function.strip("-")

    def _leaf(self, tag: str, form: str) -> tuple[int, Any, str]:
        if tag == "-NONE-":
            return _TRACE, (tag, ""), form
        if self.dialect == "psd" and tag in ("ID", "CODE"):
            return _ID if tag == "ID" else _IGNORED, form, ""
        if form == "*0*" or (self.dialect == "psd" and (form[0] == "*" or (form == "0" and tag != "NUM"))):
            return _TRACE, _split_label(tag), form
        form, lemma = _split_lemma(form, self.lemma_mark) if self.lemma_mark else (form, "")
        return _WORD, self.builder.source.analysis(unescape_brackets(form), unescape_brackets(lemma), "", tag), ""

    def feed(self, text: str, line: int) -> None:
        builder, stack, floresta = self.builder, self.stack, self.dialect == "floresta"
        analyses, add_node = builder.analyses, builder.add_node
        lines, parents, functions = builder.words["line"], builder.words["parent"], builder.words["function"]
        for kind, value, function, breaks in self.tokens.each(self.pattern.findall(text)):
            if kind == _WORD:
                analyses.append(value)
                lines.append(line)
                functions.append(function)
                parents.append(stack[-1] if stack else 0)
                if not stack:
                    builder.end_sentence()
            elif kind == _CLOSE:
                if not stack:
                    self._closes_nothing(line)
                    continue
                stack.pop()
                if not stack:
                    self._end_tree()
            elif kind == _OPEN:
                if not stack:
                    self.start = line
                elif len(stack) >= limits.NESTING:
                    raise builder.source.too_deep(line)
                parent = stack[-1] if stack else 0
                stack.append(self.constituents.add(value, parent) if floresta else add_node(value, function, parent))
            elif kind != _NEWLINE:
                self._rare(kind, value, function, line)
            line += breaks

    def _rare(self, kind: int, value: Any, text: str, line: int) -> None:
        builder = self.builder
        if kind == _MARGIN:
            self.finish()
            self.margin_line = line
        elif kind == _TRACE and self.stack:
            builder.add_node(value[0], value[1], self.stack[-1], trace=text)
        elif kind == _ID or (kind == _BARE and self.dialect == "floresta" and len(self.stack) == 1):
            builder.id = value
        elif kind == _BARE and self.stack:
            self.stray = self.stray or (line, value)
        elif kind == _BARE:
            builder.source.reject(line, f"{excerpt(value)} stands outside any tree.", "Begin a comment with #.")

    def _end_tree(self) -> None:
        builder = self.builder
        if self.stray:
            line, word = self.stray
            hint = "Write each word as (TAG word), and a bracket in a word as -LRB- or -RRB-."
            builder.reject(line, f"the word {excerpt(word)} has no tag of its own.", hint)
        self.stray = None
        self.constituents.unfinished.clear()
        if self.dialect == "floresta" and re.search(r"-\d+[a-z]$", builder.id):  # A second analysis.
            builder.drop_sentence()
        builder.end_sentence()

    def _closes_nothing(self, line: int) -> None:
        """The tree was closed too early, so every part of it that has been taken for a tree goes."""
        if self.rejected != self.margin_line:
            cause = "the brackets do not balance: one here closes nothing."
            self.builder.source.reject(line, cause, "Remove it, or write a bracket in a word as -RRB-.")
        self.rejected = self.margin_line
        self.builder.drop_from(self.margin_line or self.start)

    def finish(self) -> None:
        if self.stack:
            cause = f"the brackets do not balance: {len(self.stack)} of this tree's are never closed."
            self.builder.reject(self.start, cause, "Close them, or write a bracket in a word as -LRB-.")
            self.stack.clear()
            self._end_tree()


def read(source: Source, name: str) -> Iterator[Batch]:
    mark = "" if name == "floresta" else _lemma_mark(source.head)
    source.layout = "leaves are " + (
        "(function:tag… form)" if name == "floresta" else f"(tag form{mark and mark + 'lemma'})"
    )
    reader = TreeReader(Builder(source), name, mark)
    ignored = re.compile(_COMMENT.pattern + _METADATA * ("(METADATA" in source.head or "(CODING" in source.head), re.M)
    margin = _keeps_margin(source.head)
    for block in source.blocks(_cut):
        text = ignored.sub(lambda found: "\n" * found[0].count("\n"), "\n" + block.data.decode())
        if name == "floresta":  # Punctuation is a bracket with only the mark in it.
            text = re.sub(r"\(([^\s()]++|[()])\)", lambda found: f"(: {_escape(found[1])})", text)
        reader.feed(text.replace("\n(", "\n\0(") if margin else text, block.line - 1)
        yield from reader.builder.flush()
    reader.finish()


def cutter(source: Source, name: str) -> Cut | None:
    """Floresta's trees have their ids on the lines above them."""
    return before_last(b"\n(") if name != "floresta" and _keeps_margin(source.head) else None


def _escape(mark: str) -> str:
    return mark.replace("(", "-LRB-").replace(")", "-RRB-")


def _cut(data: bytes) -> int:
    return data.rfind(b"\n(") + 1 or data.rfind(b")\n") + 2 * (b")\n" in data)

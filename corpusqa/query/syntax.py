"""The grammar of queries, and errors that point at a place in one."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeAlias

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from corpusqa.core.caches import private_folder
from corpusqa.core.errors import CorpusqaError

Node: TypeAlias = Tree[Any]
_LONGEST = 100_000
_DEEPEST = 100
_GRAMMAR = r"""
query: [STRATEGY] either [("::" | "&") any] within* ";"?
?either: sequence ("|" sequence)*
?sequence: item+
?item: atom | atom TIMES -> repeat
?atom: [TARGET] [LABEL] word -> step | "(" either ")" | "<" NAME [any] ">" -> opening | "</" NAME ">" -> closing
?word: "[" [any] "]" -> brackets | text
within: "within" (NAME "words"? | "<" NAME any* "/"? ">")
?any: all ("|" all)*
?all: factor ("&" factor)*
?factor: "!" factor -> no | "(" any ")" | sum OPERATOR (text | last_sum) -> test | related | NAME "(" NAME ")" -> call
related: NAME "[" [any] "]"
?sum: term (SIGN term)*
?term: NAME | NAME "(" related ")" -> count
// The same again, because only after these can > be the end of a tag.
?last_sum: last_term | last_term (SIGN last_term)+ -> sum
?last_term: NAME | NAME "(" related ")" -> count
text: STRING [FLAGS]
STRATEGY: /\(\?\w+\)/
TIMES: /[?*+]|\{\s*(\d{1,9}\s*(,\s*\d{0,9})?|,\s*\d{1,9})\s*\}/
TARGET: "@"
LABEL.2: /\w+:(?=\s*[\["'])/
NAME: /\w+((\.|-|::?)\w+)*(\[\w+\](?=\s*!?=))?/
OPERATOR: /!?==?|[<>]=?|(not\s+)?contains\b/
SIGN: "+" | "-"
STRING: /"([^"\\]|\\.|"")*+"|'([^'\\]|\\.|'')*+'/s
FLAGS: /%\w+/
%ignore /\s+/
"""
_EXAMPLE = 'A query looks like: "talvez"%c []{0,3} [pos="VERB" & Mood="Sub"] within s. See docs/queries.md.'
_HINTS = {
    r"[“”„‘’«»]": 'Use straight quotation marks: "casa".',
    r"""["'](?!.*["'])""": "Close the quotation marks. To mean the mark itself, put a backslash before it.",
    r"(!\s*)?(containing|meet|union|MU|TAB|cut|expand|matches)\b|!\s*within|/\w|\$\w": (
        "corpusqa does not have this part of CQL. docs/queries.md lists what it has."
    ),
}
# Words without any sign that means something in a query. An apostrophe or a dot may stand inside one.
_BARE_WORD = re.compile(r"""\w[^][(){}<>"“”|&@:=!?*+%\\;$^]*""")
NEEDS_QUOTES = """Put a value in quotation marks, and the whole query in single ones: '[lemma="casa"]'."""


class QueryError(CorpusqaError):
    """A query cannot be read, or asks for what the corpus lacks."""


@dataclass(frozen=True)
class QueryText:
    """The text of a query, or of a condition in a scheme."""

    text: str
    name: str = "the query"

    def error(self, place: int | Token | Node, cause: str, hint: str) -> QueryError:
        if isinstance(place, Tree):
            place = next(place.scan_values(lambda value: isinstance(value, Token)), 0)
        at = (place.start_pos or 0) if isinstance(place, Token) else place
        assert isinstance(at, int)
        first = max(at - 60, 0)
        shown = re.sub(r"\s", " ", self.text[first : at + 40])
        return QueryError(f"In {self.name}, at character {at + 1}: {cause}\n  {shown}\n  {' ' * (at - first)}^", hint)

    def parse(self, start: str) -> Node:
        if len(self.text) > _LONGEST:
            raise self.error(_LONGEST, f"it is longer than {_LONGEST:,} characters.", "Divide it in several.")
        if broken := re.search("[\0\ud800-\udfff]", self.text):
            raise self.error(broken.start(), "this is not a letter in UTF-8.", "Set the terminal to UTF-8.")
        try:
            tree = _parser().parse(self.text, start)
        except UnexpectedInput as error:
            raise self._explain(error) from None
        level = [tree]
        for _ in range(_DEEPEST):
            level = [child for node in level for child in node.children if isinstance(child, Tree)]
        if level:
            raise self.error(level[0], f"it is nested more than {_DEEPEST} deep.", "Write it with fewer brackets.")
        return tree

    def _explain(self, error: UnexpectedInput) -> QueryError:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            return self.error(len(self.text), "it ends too early.", f"Close every bracket. {_EXAMPLE}")
        at = error.pos_in_stream or 0
        rest = self.text[at:]
        hint = next((hint for pattern, hint in _HINTS.items() if re.match(pattern, rest)), None)
        found = re.findall(r"\w+|\S", rest)[0]
        hint = hint or (NEEDS_QUOTES if found.isalnum() and '"' not in self.text else _EXAMPLE)
        return self.error(at, f"{found} cannot stand here.", hint)


def spelt_out(text: str) -> str:
    """Bare words, as in `find leaves`, as the query that finds just them. Any other text as it is."""
    words = text.split()
    if words and all(map(_BARE_WORD.fullmatch, words)):
        return " ".join(f'[word=="{word}"]' for word in words)
    return text


def parts_of(node: Node) -> list[Any]:
    """Tokens, nodes, and None for what is optional and absent."""
    return node.children


@cache
def _parser() -> Lark:
    folder = private_folder()  # Making the tables takes a third as long as a small profile.
    tables = str(folder / "queries.lark") if folder else False
    return Lark(_GRAMMAR, parser="lalr", start=["query", "any"], maybe_placeholders=True, cache=tables)

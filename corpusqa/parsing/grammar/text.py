"""A grammar as text that a person can type: `NP -> Det N [0.7] | 'John' [0.3]`."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from corpusqa.core.errors import CorpusqaError, FormatError
from corpusqa.formats.values import excerpt
from corpusqa.parsing.grammar.rules import PCFG_FORMAT, Grammar, Settings, Symbol, check_format, from_typed, word_key
from corpusqa.stats.figures import plural

_HEADER = "%corpusqa-grammar"
_ARROW = r"-+>|=+>|→|⟶|::="
_TOKEN = re.compile(
    rf"""\s*(?:(?P<comment>\#(?:\s.*|$))|(?P<arrow>{_ARROW})|(?P<bar>\|)
    |\[(?P<weight>[^\[\]]*)\]
    |(?P<word>'(?:\\.|[^\\'])+'|"(?:\\.|[^\\"])+"|[‘“][^’”]+[’”])(?=[\s|\[]|$)
    |(?P<symbol>(?:\\.|(?!{_ARROW})[^\s|\[\\])+)|(?P<stray>\S))""",
    re.X,
)
_DECIMAL = re.compile(r"\(?([01]?[.,]\d+)\)?")
_SPECIAL = re.compile(r"""[\\^|\[\s>→⟶]|^[%#'"‘“(]|^[01]?[.,]\d|::""")
_EXAMPLE = "Write a rule as NP -> Det N [0.7] | 'John' [0.3]."
_SETTINGS = ("horizontal", "vertical", "functions", "tags")
_ROUNDING = 0.02  # How far from 1 typed probabilities may add up.


def symbol_text(symbol: Symbol) -> str:
    return "^".join(_SPECIAL.sub(lambda found: "\\" + found[0], label) or "()" for label in symbol)


def to_lines(grammar: Grammar) -> Iterator[str]:
    yield f"{_HEADER} {PCFG_FORMAT}"
    yield "# In brackets, a whole number is a count and any other a probability. NP^S is an NP whose parent is an S."
    yield f"%start {symbol_text(grammar.start)}"
    settings = grammar.settings.to_dict() | {"functions": "kept" if grammar.settings.functions else "cut"}
    yield from (f"%{name} {settings[name]}" for name in _SETTINGS)
    yield f"%unknown-words {'guess' if grammar.guesses else 'fail'}"
    for (parent, children), weight in sorted(grammar.rules.items(), key=lambda rule: (rule[0][0], -rule[1])):
        yield f"{symbol_text(parent)} -> {' '.join(map(symbol_text, children))} [{weight}]"
    for (tag, form), weight in sorted(grammar.words.items(), key=lambda word: (word[0][0], -word[1])):
        escaped = re.sub(r"['\\]", r"\\\g<0>", form).replace("\n", "_")
        yield f"{symbol_text(tag)} -> '{escaped}' [{weight}]"
    yield "%end"


def _symbol(text: str) -> Symbol:
    if text == "^":
        return (text,)
    labels = re.findall(r"(?:^|\^)((?:\\.|[^^\\])*)", text)
    return tuple("" if label == "()" else _unescape(label) for label in labels)


def _unescape(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text) if "\\" in text else text


class _RuleReader:
    def __init__(self, file: str) -> None:
        self.file, self.line = file, 0
        self.directives: dict[str, tuple[str, int]] = {}
        self.options: dict[Symbol, dict[tuple[Symbol | str, ...], float | None]] = {}
        self.defined: dict[Symbol, int] = {}  # The line of each symbol's first rule.
        self.used: dict[Symbol, int] = {}
        self.parent: Symbol | None = None
        self.notes: list[str] = []

    def error(self, cause: str, hint: str = _EXAMPLE, line: int = 0) -> FormatError:
        return FormatError(self.file, line or self.line, cause, hint=hint)

    def read(self, text: str) -> None:
        self.line += 1
        text = text.strip()
        if text.startswith("%"):
            self._directive(*re.sub(r"\s#(\s.*)?$", "", text).split())
        elif text and text[0] != "#":
            tokens = [(found.lastgroup or "", found[found.lastgroup or 0]) for found in _TOKEN.finditer(text)]
            self._rule([token for token in tokens if token[0] != "comment"], text)

    def _directive(self, name: str, *values: str) -> None:
        known = [_HEADER, "%start", *(f"%{setting}" for setting in _SETTINGS), "%unknown-words", "%end"]
        if name.lower() not in known:
            raise self.error(f"there is no setting {excerpt(name)}.", f"Choose from: {', '.join(known[1:])}.")
        self.directives[name.lower()[1:]] = " ".join(values), self.line
        if name.lower() == _HEADER:
            check_format(self.file, int(values[0]) if values and re.fullmatch(r"\d{1,6}", values[0]) else None)

    def _rule(self, tokens: list[tuple[str, str]], text: str) -> None:
        kinds = [kind for kind, _ in tokens]
        if kinds[:2] == ["symbol", "arrow"]:
            self.parent, tokens = _symbol(tokens[0][1]), tokens[2:]
        elif kinds[0] == "bar" and self.parent:
            tokens = tokens[1:]
        else:
            raise self.error(f"{excerpt(text)} is not a rule, which begins with one category and an arrow.")
        self.defined.setdefault(self.parent, self.line)
        option: list[tuple[str, str]] = []
        for token in [*tokens, ("bar", "|")]:
            if token[0] == "bar":
                self._option(self.parent, option)
                option = []
            else:
                option.append(token)

    def _option(self, parent: Symbol, tokens: list[tuple[str, str]]) -> None:
        weight = None
        if tokens and tokens[-1][0] == "weight":
            weight = self._weight(tokens.pop()[1])
        elif len(tokens) > 1 and (found := _DECIMAL.fullmatch(tokens[-1][1])):
            weight, tokens = self._weight(found[1]), tokens[:-1]
        if not tokens:
            hint = "Every rule must yield at least one word. Write the rules without the empty category."
            raise self.error(f"a rule for {symbol_text(parent)} has nothing on its right.", hint)
        children: list[Symbol | str] = []
        for kind, text in tokens:
            if kind == "word":
                children.append(word_key(_unescape(text[1:-1])))
            elif kind == "symbol":
                children.append(symbol := _symbol(text))
                self.used.setdefault(symbol, self.line)
            else:
                hint = f"{_EXAMPLE} Give each its own line."
                raise self.error(f"{excerpt(text)} is out of place in this rule.", hint)
        options = self.options.setdefault(parent, {})
        if tuple(children) in options:
            raise self.error(f"this rule for {symbol_text(parent)} is given twice.", "Remove one of the two.")
        options[tuple(children)] = weight

    def _weight(self, text: str) -> float:
        text = text.strip()
        if re.fullmatch(r"\d{1,15}", text):
            weight: float = int(text)
        elif re.fullmatch(r"(\d*\.\d*\d|0?,\d+|1,0{1,2}|\d+\.|\d+(?=e))(e-?\d+)?", text, re.I):
            weight = float(text.replace(",", "."))
        else:
            raise self.error(f"{excerpt(text)} is neither a probability nor a count.", "Write it as [0.25] or [12].")
        if weight <= 0:
            raise self.error("a rule cannot have the probability 0.", "Remove the rule, or put # before it.")
        return weight

    def _weights(self, parent: Symbol) -> list[float]:
        options, name, line = self.options[parent], symbol_text(parent), self.defined[parent]
        weights = [weight for weight in options.values() if weight is not None]
        if not weights:
            return [1] * len(options)
        if len(weights) < len(options):
            hint = "Give a number to all of them, or to none."
            raise self.error(f"only some of the rules for {name} have a probability.", hint, line)
        if isinstance(total := sum(weights), float) and total > 1 + _ROUNDING:
            hint = "Make them add up to 1, or give whole numbers as counts."
            raise self.error(f"the probabilities of the rules for {name} add up to {total:g}.", hint, line)
        if total < 1 - _ROUNDING:
            self.notes.append(f"The probabilities for {name} add up to {total:g}, not 1. They are used as typed.")
        return weights

    def _choice(self, name: str, no: str, yes: str) -> bool:
        value, line = self.directives.get(name, (no, 0))
        if value.lower() not in (no, yes):
            raise self.error(f"%{name} cannot be {excerpt(value)}.", f"Give {no} or {yes}.", line)
        return value.lower() == yes

    def _settings(self) -> Settings:
        typed: dict[str, Any] = {"horizontal": "all", "vertical": 1}
        typed["functions"] = self._choice("functions", "cut", "kept")
        for name in self.directives.keys() & {"horizontal", "vertical", "tags"}:
            typed[name], line = self.directives[name]
            try:
                Settings.of(**typed)
            except CorpusqaError as error:
                raise self.error(error.cause, error.hint, line) from error
        return Settings.of(**typed)

    def finish(self) -> Grammar:
        if _HEADER[1:] in self.directives and "end" not in self.directives:
            raise self.error("the grammar is cut short: its last line, %end, is missing.", "Copy or train it again.")
        if not self.options:
            raise self.error("the file holds no rules.", line=1)
        named, line = self.directives.get("start", ("", 0))
        start = _symbol(named) if named else next(iter(self.options))
        if start not in self.options:
            raise self.error(f"the start symbol {named} has no rule.", "Check its spelling.", line)
        rules, words = from_typed(
            (parent, children, weight)
            for parent, options in self.options.items()
            for children, weight in zip(options, self._weights(parent), strict=True)
        )
        if words:
            for symbol, line in self.used.items():
                if symbol not in self.options:
                    hint = "Check its spelling and letter case. If it is a word, put it in quotes."
                    raise self.error(f"{excerpt(symbol_text(symbol))} has no rule.", hint, line)
        if unused := [symbol_text(symbol) for symbol in self.options if symbol not in self.used and symbol != start]:
            listed = ", ".join(unused[:5]) + (" and others" if len(unused) > 5 else "")
            lost = f"{plural(len(unused), 'category', 'categories')} cannot be used"
            self.notes.append(f"No rule leads to {listed}, and trees begin with {symbol_text(start)}: {lost}.")
        settings, guesses = self._settings(), self._choice("unknown-words", "fail", "guess")
        return Grammar(start, rules, words, settings=settings, guesses=guesses, notes=self.notes)


def from_lines(lines: Iterable[str], file: str) -> Grammar:
    reader = _RuleReader(file)
    for line in lines:
        reader.read(line)
    return reader.finish()

"""Reads and writes rule files. They are TOML, with a table for each rule."""

import json
import re
import tomllib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from corpusqa.core.errors import CorpusqaError, FormatError, unknown
from corpusqa.core.outputs import File, OutputKind, Outputs
from corpusqa.formats.io.decoding import line_feeds
from corpusqa.query.syntax import QueryText, spelt_out
from corpusqa.rules.rule import Rule

DEFAULT_RULES = "corpusqa-rules.toml"
RULE_FILE = OutputKind("file of rules")
_MOST_BYTES = 1_000_000
_LONGEST_MESSAGE = 1_000  # Each hit gets a copy.
_SETTINGS = ("query", "message", "fix", "except", "allowed", "off")
_HEADING = re.compile(r"""\s*\[\[?\s*("[^"]*"|'[^']*'|[^]\s."'=[]+)\s*(?:\.\s*(\w+)\s*)?\]\]?\s*(?:#.*)?""")
_SETTING = re.compile(r"\s*([\w-]+)\s*[=.]")
_EXAMPLE = """A rule looks like this, and docs/rules.md has more:
  [conjunct-follows-head]
  query = '[function="conj" & id < head.id]'
  message = "The conjunct {word} stands before its head.\""""


def read_rules(path: File, earlier: Mapping[str, Rule]) -> dict[str, Rule | None]:
    """By name, with None for one that is turned off. A table that has the name of an `earlier` rule changes it."""
    name, text = str(path), _text_of(Path(path))
    lines = _setting_lines(text)
    rules: dict[str, Rule | None] = {}
    for title, table in _parsed(name, text).items():
        own_lines = lines.get(title) or {"": lines[""].get(title, 1)}
        blank = Rule(title, file=name, line=own_lines[""], lines=own_lines)
        if not isinstance(table, dict):
            cause = f"{title} is not a rule. Each rule begins with its own name in single square brackets."
            raise FormatError(name, blank.line, cause, _EXAMPLE)
        rules[title] = _rule(blank, table, earlier)
    return rules


def _text_of(path: Path) -> str:
    if not path.is_file():
        raise CorpusqaError(f"{path}: there is no such file of rules.", "Check the name.")
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise FormatError(str(path), 1, "a file of rules can have at most 1 MB.", "Divide it in several.")
    try:
        if data.startswith((b"\xff\xfe", b"\xfe\xff")):  # As PowerShell writes it.
            data = data.decode("utf-16").encode()
        return line_feeds(data).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FormatError(str(path), line, "this line is not UTF-8 text.", "Save the file as UTF-8.") from error


def _parsed(name: str, text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, start=1):
        # tomllib's time grows with the square of the parts of a dotted name.
        if re.match(r"""[\s\[]*+((?:[\w-]++|"[^"]*+"|'[^']*+')\s*+\.\s*+){50}""", line):
            raise FormatError(name, number, "this name has too many dots.", _EXAMPLE)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        number = int(found[1]) if (found := re.match(r"line (\d+)", place)) else len(text.rstrip().split("\n"))
        raise FormatError(name, number, f"{cause[0].lower()}{cause[1:]}.", _toml_hint(lines[number - 1])) from error
    except (RecursionError, ValueError) as error:
        number = max(range(len(lines)), key=lambda at: len(lines[at])) + 1
        raise FormatError(name, number, "a value is nested too deep, or is too long a number.", _EXAMPLE) from error


def _toml_hint(line: str) -> str:
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return "A merge left a conflict marker here. Remove it."
    if "\u00a0" in line.partition("=")[0] or "=\u00a0" in line:
        return "This line has a no-break space. Type an ordinary one in its place."
    if re.search("""= *[“”‘’]""", line):
        return "Use straight quotation marks around a value."
    if line.lstrip().startswith("["):
        return "Give each rule a name of its own, such as [no-subject]. Put quotation marks around one with spaces."
    return "Put a query in single quotation marks, or in three of them (''') if it has an apostrophe or several lines."


def _setting_lines(text: str) -> dict[str, dict[str, int]]:
    """For each rule, the line of each setting, and under "" that of its heading. tomllib keeps no lines."""
    found: dict[str, dict[str, int]] = {"": {}}
    current, is_quoted = found[""], False
    for number, line in enumerate(text.split("\n"), start=1):
        if not is_quoted and (heading := _HEADING.fullmatch(line)):
            current = found.setdefault(heading[1].strip("\"'"), {})
            current.setdefault("", number)
            current.setdefault(heading[2] or "", number)
        elif not is_quoted and (setting := _SETTING.match(line)):
            current.setdefault(setting[1].lower(), number)
        is_quoted ^= line.count("'''") % 2 == 1
    return found


def _rule(blank: Rule, table: dict[str, Any], earlier: Mapping[str, Rule]) -> Rule | None:
    given: dict[str, Any] = {}
    for key, value in table.items():
        try:
            given[key.lower()] = _setting(key.lower(), value)
        except CorpusqaError as error:
            raise blank.error(key.lower(), error) from error
    if "query" in given and "allowed" in given:
        raise blank.error("allowed", CorpusqaError("It has both a query and allowed labels.", "Make two rules of it."))
    if "allowed" in given and "fix" in given:
        raise blank.error("fix", CorpusqaError("A fix needs a query.", "Write a rule for each wrong label."))
    if "query" in given or "allowed" in given:
        rule = blank
    elif blank.name in earlier:
        rule = replace(earlier[blank.name], file=blank.file, line=blank.line, lines=blank.lines)
    else:
        raise blank.error("", CorpusqaError("It has no query, and no shipped rule has this name.", _EXAMPLE))
    if given.pop("off", False):
        return None
    return replace(rule, exceptions=rule.exceptions.union(given.pop("except", ())), **given)


def _setting(key: str, value: Any) -> Any:
    match key, value:
        case "query", str():
            QueryText(spelt_out(value)).parse("query")
            return value
        case "message", str() if len(value) > _LONGEST_MESSAGE:
            raise CorpusqaError(
                f"The message has more than {_LONGEST_MESSAGE:,} characters.", "Put the rest in a comment."
            )
        case "message", str():
            return " ".join(value.split())
        case "fix" | "except", _:
            return _texts(key, value if isinstance(value, list) else [value])
        case "allowed", dict() if value:
            return {
                layer: _texts(key, labels if isinstance(labels, list) else str(labels).split())
                for layer, labels in value.items()
            }
        case "allowed", _:
            raise CorpusqaError("No layer is named.", 'Write it as allowed.pos = "NOUN VERB".')
        case "off", bool():
            return value
        case "off", _:
            raise CorpusqaError("The setting off is neither true nor false.", "Write off = true.")
    if key not in _SETTINGS:
        raise unknown("setting", key, _SETTINGS)
    raise CorpusqaError(f"The {key} is not a text.", "Put it in quotation marks.")


def _texts(key: str, items: list[Any]) -> tuple[str, ...]:
    if not all(type(item) in (str, int) for item in items):
        raise CorpusqaError(f"An item of {key} is not a text.", "Put each in quotation marks.")
    return tuple(str(item).strip() for item in items)


def rule_text(rule: Rule) -> str:
    """As it stands in a file."""
    lines = [f"[{rule.name if re.fullmatch('[A-Za-z0-9_-]+', rule.name) else _quoted(rule.name)}]"]
    lines += [f"{key} = {_quoted(text)}" for key, text in (("query", rule.query), ("message", rule.message)) if text]
    lists = {"fix": rule.fix, "except": tuple(sorted(rule.exceptions))}
    lists |= {f"allowed.{_quoted(layer)}": labels for layer, labels in rule.allowed.items()}
    lines += [f"{key} = [{', '.join(map(_quoted, items))}]" for key, items in lists.items() if items]
    return "\n".join(lines) + "\n"


def _quoted(text: str) -> str:
    if re.search("['\0-\x1f\x7f]", text):
        return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
    return f"'{text}'"


def add_rule(outputs: Outputs, path: File, rule: Rule) -> Rule:
    """Writes it at the end of a file, which may be new. Returns it under its name there, which no other rule has."""
    path = Path(path)
    QueryText(spelt_out(rule.query)).parse("query")
    text = _text_of(path) if path.exists() else ""
    tables = _parsed(str(path), text)
    if not all(isinstance(table, dict) and {*map(str.lower, table)} <= {*_SETTINGS} for table in tables.values()):
        raise CorpusqaError(f"{path} holds something other than rules, so it is kept.", "Choose another name.")
    name, number = rule.name, 1
    while name in tables:
        if tables[name] == tomllib.loads(rule_text(replace(rule, name=name)))[name]:
            return replace(rule, name=name, file=str(path))
        number += 1
        name = f"{rule.name}-{number}"
    rule = replace(rule, name=name, file=str(path))
    line_end = "\r\n" if text and b"\r\n" in path.read_bytes() else "\n"
    with outputs.claim(path, RULE_FILE, force=False, updating=path.exists()).writing() as draft:
        draft.write_text(f"{text.rstrip()}\n\n{rule_text(rule)}".lstrip(), encoding="utf-8", newline=line_end)
    return rule

"""Gathers the rules for a corpus: the shipped packs that fit its scheme, then the treebank's own files."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from corpusqa.core.outputs import File
from corpusqa.rules.choice import packs_for
from corpusqa.rules.rule import Rule
from corpusqa.rules.rule_file import DEFAULT_RULES, read_rules
from corpusqa.store.corpus.file import CorpusFile


@cache
def shipped_rules() -> dict[str, Rule]:
    found: dict[str, Rule] = {}
    for path in sorted(Path(__file__).with_name("packs").glob("*.toml")):
        found |= {name: replace(rule, pack=path.stem) for name, rule in read_rules(path, {}).items() if rule}
    return found


def rules_for(corpus: CorpusFile, named: File | Sequence[File] | None = None) -> list[Rule]:
    """`named` are files, or further packs. Without a file among them, ./corpusqa-rules.toml is read if it exists."""
    shipped = shipped_rules()
    given = [str(name) for name in (named if isinstance(named, list | tuple) else [named]) if name]
    packs = {rule.pack for rule in shipped.values() if rule.pack in given}
    files = [name for name in dict.fromkeys(given) if name not in packs]
    if not files and Path(DEFAULT_RULES).exists():
        files = [DEFAULT_RULES]
    packs |= packs_for(corpus)
    rules: dict[str, Rule | None] = dict(shipped)
    for file in files:
        rules |= read_rules(file, {name: rule for name, rule in rules.items() if rule})
    return [rule for rule in rules.values() if rule and (not rule.pack or rule.pack in packs)]

"""Turns a group of like suspects into rules, which find such words again and correct them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import WordType
from corpusqa.core.outputs import File
from corpusqa.core.tables import Displayable
from corpusqa.query.search import Query
from corpusqa.rules.rule import Rule
from corpusqa.rules.rule_file import add_rule
from corpusqa.stats.figures import layer_name
from corpusqa.store.workspace import LoadedCorpus
from corpusqa.suspects.model.passage import Passage
from corpusqa.suspects.search.brackets import LAYER
from corpusqa.suspects.search.findings import Suspects
from corpusqa.suspects.search.suspect import Suspect

_NARROWEST = "prev.form form next.form"  # Where no count speaks clearly, a rule keeps to the very same words.
_ATTRIBUTES = {"form": "lc", "written": "word"}
_NEIGHBOURS = {"prev": "previous", "next": "next", "head": "head"}
_MARKER = 'function="(case|mark)(:.*)?"'
_LONGEST_NAME = 60


@dataclass(frozen=True)
class RulesMade(Displayable):
    corpus: str
    file: str
    rules: list[tuple[Rule, int]]  # Each with the number of words that it finds today.

    def to_dict(self) -> dict[str, Any]:
        rules = [
            {"name": rule.name, "query": rule.query, "message": rule.message, "fix": list(rule.fix), "hits": hits}
            for rule, hits in self.rules
        ]
        return {"corpus": self.corpus, "file": self.file, "rules": rules}


def make_rules(corpus: LoadedCorpus, found: Suspects, codes: Sequence[str], file: File) -> RulesMade:
    """One rule for each context and correction in the groups. Words that were judged right give none."""
    if found.version != corpus.version:
        raise CorpusqaError(f"These are not suspects of this version of {corpus.name}.", "List them again.")
    suspects = [suspect for suspect in found.in_groups(codes) if suspect.judged != "right"]
    if not suspects:
        raise CorpusqaError("No word of these groups is still in doubt.", "Name a group that has not been dismissed.")
    if any(suspect.layer in ("head", LAYER) for suspect in suspects):
        hint = "Write the rule by hand, as docs/rules.md shows."
        raise CorpusqaError("Only a group of labels or lemmas can be turned into a rule.", hint)
    passage = Passage.around(corpus.file, np.array([suspect.position for suspect in suspects]))
    rules = {(rule.query, rule.fix): rule for rule in (_rule(passage, suspect) for suspect in suspects)}
    counted = [(rule, _hits(corpus, rule)) for rule in rules.values()]  # First, so that a failure writes nothing.
    return RulesMade(corpus.name, str(file), [(add_rule(corpus.audit.outputs, file, rule), n) for rule, n in counted])


def _hits(corpus: LoadedCorpus, rule: Rule) -> int:
    return sum(len(hits.targets) for hits in corpus.file.each_chunk(Query(rule.query, corpus.file).hits))


def _rule(passage: Passage, suspect: Suspect) -> Rule:
    word, layer = int(passage.positions.searchsorted(suspect.position)), suspect.layer
    traits = [*(suspect.candidate.context or _NARROWEST).split(), layer]
    if layer == "lemma" and not {"form", "written"}.intersection(traits):
        traits.insert(0, "form")
    tests = dict.fromkeys(test for trait in traits for test in _tests(passage, word, trait))
    form = suspect.place.form if {"form", "written"}.intersection(traits) else ""  # Else it finds other words too.
    name = re.sub(r"\W+", "-", f"{layer} {form} {suspect.pattern.change}".lower())[:_LONGEST_NAME]
    rule = Rule(name.strip("-"), query=f"[{' & '.join(tests)}]")
    subject = f"The {layer_name(layer)} of “{{word}}”"
    if re.search(r"\{.*\}", suspect.given + suspect.suggested):  # A rule would take that for a blank to fill in.
        return replace(rule, message=f"{subject} is probably wrong.")
    value = f'"{suspect.suggested}"' if suspect.suggested.startswith('"') else suspect.suggested
    message = f"{subject} is {suspect.given}, and should probably be {suspect.suggested}."
    return replace(rule, message=message, fix=(f"{layer}={value}",))


def _tests(passage: Passage, word: int, trait: str) -> Iterator[str]:
    """One trait of the model's, in the language of queries."""
    step, _, column = trait.rpartition(".")
    if trait == "side":
        if passage.heads[word] < passage.size:
            yield "id < head.id" if passage.heads[word] > word else "id > head.id"
    elif trait == "children":
        functions = passage.column("function").take(passage.dependents(word)).tolist()
        yield from (f"child[{_equals('function', function)}]" for function in sorted(functions))
        yield f'!child[function!="{"|".join(map(_escaped, sorted({*functions, *_of_signs(passage)})))}"]'
    elif trait.startswith("suffix"):
        yield f'lc=".*{_escaped(passage.column(trait)[word])}"'
    elif not step:
        yield _equals(column, passage.column(column)[word])
    elif (there := int(passage.path(step)[word])) == passage.size:
        yield f"!child[{_MARKER}]" if step == "marker" else f"!{_NEIGHBOURS[step]}[]"
    elif step == "marker":
        yield f"child[{_MARKER} & {_equals(column, passage.column(column)[there])}]"
    else:
        yield f"{_NEIGHBOURS[step]}.{_equals(column, passage.column(column)[there])}"


def _of_signs(passage: Passage) -> list[str]:
    """The functions of punctuation, which the model does not count among a word's dependents."""
    return passage.column("function").take(passage.kinds == WordType.PUNCTUATION).tolist()


def _equals(column: str, value: str) -> str:
    attribute = _ATTRIBUTES.get(column, column)
    if re.search(r'["\\]', value):
        return f'{attribute}="{_escaped(value)}"'
    return f'{attribute}=="{value}"'


def _escaped(text: str) -> str:
    return re.sub(r'[\\.+*?()|[\]{}^$"]', r"\\\g<0>", text)

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpusqa.core.errors import CorpusqaError
from corpusqa.rules.compiled import CompiledRule
from corpusqa.rules.rule import Rule
from corpusqa.rules.rule_file import add_rule, read_rules, rule_text
from tests.corpora import conllu

TWO = """# Our rules.
[no-verb-first]
query = '<s> [pos="VERB"]'

[two-nouns]
query = '''
[pos="NOUN" & other:child[pos="NOUN"]]
'''
message = "{word} heads {other}, whose lemma is {other.lemma}; its own head is {head.word}."
fix = "other.function=nmod"
except = ["s2", "s3#2"]
"""


def read(text):
    Path("r.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_rules("r.toml", {})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_rule_knows_its_lines_however_the_file_is_saved(encoding, line_end):
    rule = read(TWO.replace("\n", line_end).encode(encoding))["two-nouns"]

    assert (rule.line, rule.lines["query"], rule.lines["fix"]) == (5, 6, 10)
    assert (rule.fix, rule.exceptions) == (("other.function=nmod",), {"s2", "s3#2"})


def test_hits_leave_out_the_exceptions_and_fill_in_the_message(load):
    corpus = load(conllu(*["owl/owl/NOUN nests/nest/NOUN"] * 3), "a.conllu").file
    compiled = CompiledRule(read(TWO)["two-nouns"], corpus)
    window = compiled.query.window(corpus.chunk(0))

    hits = compiled.hits_in(window)

    assert hits.targets.tolist() == [0, 4]  # The exception in s3 is for its second word.
    assert compiled.messages(window, hits) == ["owl heads nests, whose lemma is nest; its own head is _."] * 2


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("[a]\nquery = '[pos=\"X\"'\n", 2, "ends too early"),
        ('[a]\n\nquery = [pos="X"]\n', 3, "invalid value"),
        ("[a]\nqeury = '[]'\n", 2, "no setting 'qeury'"),
        ("\n[a]\nmessage = 'x'\n", 2, "no query"),
        ("[a]\nquery = '[]'\n[a]\nquery = '[]'\n", 3, "twice"),
        ("\n[[rule]]\nname = 'a'\n", 2, "not a rule"),
        ("# x\nquery = '[]'\n", 2, "not a rule"),
        ("[a]\nquery = '[]'\nmessage = '" + "{word}" * 200 + "'", 3, "more than 1,000"),
        ("[a]\nquery = 3\n", 2, "not a text"),
        ("[a]\nquery = '[]'\nfix = [[1]]\n", 3, "not a text"),
        ("[a]\nquery = " + "[" * 5000, 2, "too deep"),
        ("[a]\nquery" + ".a" * 100_000 + " = 1", 2, "too many dots"),
        (b"[a]\nmessage = 'caf\xe9'", 2, "not UTF-8"),
        ("[a]\nquery = '[fucntion=\"x\"]'\n", 2, "no attribute in this corpus named 'fucntion'"),
        ("[a]\nquery = '[word=\"(?<=a)b\"]'\n", 2, "regular expression"),
        ("[a]\nquery = '[]'\nmessage = '{word.__class__}'\n", 3, "no attribute"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_faulty_rule_gets_its_file_line_and_cause(load, text, line, cause):
    corpus = load(conllu("owl/owl/NOUN"), "a.conllu").file

    with pytest.raises(CorpusqaError, match=f"^r.toml:{line}: .*{cause}") as raised:
        CompiledRule(read(text)["a"], corpus)

    assert raised.value.hint


@given(st.text(min_size=1), st.text(), st.text())
def test_what_is_written_is_read_back(name, message, fix):
    rule = Rule(name, query="""[word="l'" & lemma="a\\.b"]""", message=" ".join(message.split()), fix=(fix.strip(),))

    found = read(rule_text(rule))[name]

    assert (found.query, found.message, found.fix) == (rule.query, rule.message, rule.fix)


def test_a_rule_is_added_once_under_a_free_name_and_only_to_a_rule_file(audit):
    read(TWO)
    Path("pyproject.toml").write_text("[project]\nname = 'x'\n")
    rule = Rule("two-nouns", query="[]")

    names = [add_rule(audit.outputs, "r.toml", rule).name for _ in range(2)]

    assert names == ["two-nouns-2"] * 2
    assert Path("r.toml").read_text() == TWO + "\n[two-nouns-2]\nquery = '[]'\n"
    with pytest.raises(CorpusqaError, match="other than rules"):
        add_rule(audit.outputs, "pyproject.toml", rule)

"""Positions, counts and named words. The expected hits come from plain loops over random trees."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpusqa.core.errors import CorpusqaError
from corpusqa.query.search import Query

ROWS = """\
1 She PRON 2 nsubj
2 gave VERB 0 root
3 him PRON 2 obj
4 tea NOUN 2 obj
5 and CCONJ 6 cc
6 don't NOUN 4 conj
"""


def treebank(*sentences):
    def row(id, form, pos, head, function):
        return f"{id}\t{form}\t{form}\t{pos}\t_\t_\t{head}\t{function}\t_\t_\n"

    return "".join("# sent_id = s\n" + "".join(row(*cells) for cells in rows) + "\n" for rows in sentences)


@pytest.fixture
def corpus(load):
    return load(treebank([line.split() for line in ROWS.splitlines()]), "a.conllu")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("[id=1]", "She"),
        ("[id < head.id]", "She and"),
        ("[id = head.id + 2]", "tea don't"),
        ("[id = head.id-1]", "She and"),
        ("[id != head.id + 1]", "She tea and don't"),
        ('[count(child[function="obj"]) > 1]', "gave"),
        ("[count(descendant[]) = 2]", "tea"),
        ('[count(child[pos="PRON"]) > count(child[pos="NOUN"])]', "gave"),
        ('[s:child[function="nsubj"] & child[pos=s.pos & id > s.id]]', "gave"),
        ('[s:child[function="nsubj"] & o:child[function="obj"]] :: s < o & o.word="tea"', "gave"),
        ('[s:child[function="nsubj"] & o:child[function="obj"]] :: o < s', ""),
        ("[a:child[] & !b:child[]]", "tea don't"),
        ("v:[child[pos=v.pos]]", "tea"),
        ("[h:head[]] [id=h.id]", "She gave and don't"),
        ("gave", "gave"),
        ("and don't", "and don't"),
        ("t.a", ""),
    ],
)
def test_queries(corpus, query, expected):
    assert " ".join(line.match for line in corpus.find(query).lines) == expected


def test_each_way_of_naming_a_hit_is_given(corpus):
    query = Query('v:[o:child[function="obj"] & (s:child[function="nsubj"] | x:head[])] @[]', corpus.file)
    window = query.window(corpus.file.chunk(0))

    named = query.named_words(window, query.hits_in(window))

    assert named.hits.tolist() == [0, 0]
    assert {name: named.words[name].tolist() for name in ("v", "o", "s", "x", "target")} == {
        "v": [1, 1],
        "o": [2, 3],
        "s": [0, 0],
        "x": [-1, -1],
        "target": [2, 2],
    }


def test_two_like_conditions_get_a_hint(corpus):
    found = corpus.find('[child[function="nsubj"] & child[function="nsubj"]]')

    assert found.hits == 1 and "count(child[...]) >= 2" in found.notes[0]


def test_constituents_can_be_named_and_counted(load):
    trees = load("(S (NP (NP (DT a) (NN cat)) (PP (IN of) (NP (NN mine)))) (VP (VBD ran)))\n", "a.mrg")

    assert [line.match for line in trees.find("[p:parent[] & q:inside[label=p.label] & r:inside[label=p.label]]").lines] == ["a", "cat", "mine"]  # fmt: skip
    assert [line.match for line in trees.find("[parent[count(word[]) = 2]]").lines] == ["a", "cat"]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("[id < s.id & s:child[]]", "name it before this place"),
        ("[!s:child[] & id < s.id]", "outside any !"),
        ("[s:child[] & s:head[]]", "given twice"),
        ("[s:child[]] []* [id > s.id]", "varies from match to match"),
        ('[id > "3"]', "without quotation marks"),
        ("[count(child) > 1]", "cannot stand here"),
    ],
)
def test_a_faulty_query_gets_its_cause(corpus, query, message):
    with pytest.raises(CorpusqaError, match=message):
        corpus.find(query)


def test_too_many_combinations_are_refused(load):
    flat = load(treebank([(id, "a", "X", int(id > 1), "dep") for id in range(1, 201)]), "a.conllu")

    with pytest.raises(CorpusqaError, match="too many combinations"):
        flat.find("[" + " & ".join(f"{name}:child[]" for name in "abcdefgh") + "]")


def _ancestors(heads, word):
    found = []
    while heads[word] and heads[word] not in found:
        found.append(word := heads[word])
    return found


def _crosses(heads, one, other):
    (a, b), (c, d) = sorted([sorted((one, heads[one])), sorted((other, heads[other]))])
    return a < c < b < d


RELATIVES = {
    "child": lambda heads, word: [other for other in heads if heads[other] == word],
    "sibling": lambda heads, word: [other for other in heads if other != word and heads[other] == heads[word] != 0],
    "ancestor": _ancestors,
    "descendant": lambda heads, word: [other for other in heads if word in _ancestors(heads, other)],
    "crossing": lambda heads, word: [other for other in heads if _crosses(heads, word, other)],
}


@st.composite
def graphs(draw):
    """Cycles and several roots included."""
    size = draw(st.integers(1, 7))
    return {word: draw(st.integers(0, size)) for word in range(1, size + 1)}


@given(st.lists(graphs(), min_size=3, max_size=6))
def test_relatives_are_those_that_plain_loops_find(load, sentences):
    rows = [[(word, "ab"[word % 2], "X", head, "dep") for word, head in heads.items()] for heads in sentences]
    corpus = load(treebank(*rows), "a.conllu").file
    words = [(heads, word) for heads in sentences for word in heads]

    def hits(query):
        return Query(query, corpus).hits(corpus.chunk(0)).starts.tolist()

    for kind, relatives in RELATIVES.items():
        found = [relatives(heads, word) for heads, word in words]
        assert hits(f"[count({kind}[]) = 2]") == [at for at, own in enumerate(found) if len(own) == 2]
        assert hits(f'w:[x:{kind}[word="a"] & y:{kind}[word=x.word & id > w.id]]') == [
            at
            for at, own in enumerate(found)
            if any(x % 2 == y % 2 == 0 and y > words[at][1] for x, y in permutations(own, 2))
        ]

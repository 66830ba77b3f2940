"""Hit counts against counts made word by word from the text of the file, without any of corpusqa."""

import gzip
import pickle
import re
import unicodedata
from functools import cache, reduce
from itertools import chain
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import corpusqa
from corpusqa.query.search import Query
from corpusqa.store.corpus import chunks
from corpusqa.store.loading import opening


def read(text):
    """Words that know their head, dependents and neighbours."""
    words, document, source = [], "", ""
    for block in text.strip().split("\n\n"):
        document = (re.findall(r"# newdoc[ _]id = (.*)", block) or [document])[0]
        source = (re.findall(r"# source = (.*)", block) or [""])[0]
        rows = [cells for line in block.split("\n") if (cells := line.split("\t"))[0].isdigit()]
        sentence = [
            SimpleNamespace(form=row[1], lemma=row[2], pos=row[3], morph=row[5], function=row[7], children=[])
            for row in rows
        ]
        for at, (word, row) in enumerate(zip(sentence, rows, strict=True)):
            word.features = dict(feature.split("=") for feature in row[5].split("|") if "=" in feature)
            word.head = sentence[int(row[6]) - 1] if row[6] != "0" else None
            word.before, word.after, word.document, word.source = sentence[:at], sentence[at + 1 :], document, source
            if word.head:
                word.head.children.append(word)
        words += sentence
    for word, following in zip(words, [*words[1:], None], strict=True):
        word.following = following
    return words


def ancestors(word):
    return [word.head, *ancestors(word.head)] if word.head else []


def plain(text):
    return "".join(char for char in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(char))


def tags(words):
    return " ".join(word.pos for word in words)


def subjunctive(word):
    return word.features.get("Mood") == "Sub"


def up_to(words, last):
    return words[: next((at + 1 for at, word in enumerate(words) if last(word)), 0)]


def disagrees(word):
    genders = [end.features.get("Gender") for end in (word, word.head)]
    return all(genders) and genders[0] != genders[1]


# Each query, with what is true of exactly one word of each hit.
QUERIES = {
    '"de"': lambda w: w.form == "de",
    "[]": lambda w: True,
    '"não"%c': lambda w: w.form.lower() == "não",
    '"e"%cd': lambda w: plain(w.form) == "e",
    '"."%l': lambda w: w.form == ".",
    '"."': lambda w: len(w.form) == 1,
    r'[lemma="\w+ção"]': lambda w: w.lemma.endswith("ção") and w.lemma.isalpha(),
    '[word="[[:upper:]].*" & upos!="PROPN"]': lambda w: w.form[0].isupper() and w.pos != "PROPN",
    '[!(pos="NOUN" | pos="VERB") & deprel="obj|nsubj"]': lambda w: (
        w.pos not in ("NOUN", "VERB") and w.function in ("obj", "nsubj")
    ),
    '[Mood="Sub"]': subjunctive,
    '[feats contains "Number=Plur" & Gender!="Masc"]': lambda w: (
        w.features.get("Number") == "Plur" and w.features.get("Gender") != "Masc"
    ),
    '[pos="DET"] [pos="ADJ"] [pos="NOUN"] within s': lambda w: tags([w, *w.after[:2]]) == "DET ADJ NOUN",
    '[pos="DET"]? [pos="ADJ"]* [pos="NOUN"]': lambda w: w.pos == "NOUN",
    '"que" []{0,3} [Mood="Sub"] within s': lambda w: (
        subjunctive(w)
        and any(earlier.form == "que" for earlier in up_to(w.before[::-1], subjunctive)[:4] or w.before[-4:])
    ),
    '[pos="PUNCT"] [pos="DET"]': lambda w: w.pos == "PUNCT" and w.following and w.following.pos == "DET",
    '[pos="PUNCT"] [pos="DET"] within s': lambda w: tags([w, *w.after[:1]]) == "PUNCT DET",
    '[pos="PUNCT"] [pos="DET"] within text': lambda w: (
        w.pos == "PUNCT" and w.following and w.following.pos == "DET" and w.following.document == w.document
    ),
    '<s> [pos="VERB"]': lambda w: not w.before and w.pos == "VERB",
    '[pos!="PUNCT"] </s>': lambda w: not w.after and w.pos != "PUNCT",
    "[] </text>": lambda w: not w.following or w.following.document != w.document,
    '[pos="ADP"] ([pos="PRON"] | [pos="DET"] [pos="PROPN"]) within s': lambda w: (
        w.pos == "ADP" and (tags(w.after[:1]) == "PRON" or tags(w.after[:2]) == "DET PROPN")
    ),
    '(?longest) [pos="PROPN"]{2,} within s': lambda w: (
        tags([w, *w.after[:1]]) == "PROPN PROPN" and tags(w.before[-1:]) != "PROPN"
    ),
    '(?traditional) "«" []* "»" within s': lambda w: w.form == "«" and any(later.form == "»" for later in w.after),
    "a:[] [] b:[] :: a.lemma=b.lemma within s": lambda w: len(w.after) > 1 and w.after[1].lemma == w.lemma,
    '[pos="VERB"] :: match.text_source=".*sec=soc.*"': lambda w: w.pos == "VERB" and "sec=soc" in w.source,
    '[pos="NOUN"] within <doc id="CF.*"/>': lambda w: w.pos == "NOUN" and w.document.startswith("CF"),
    '[function="obj" & head[lemma="ter"]]': lambda w: w.function == "obj" and w.head.lemma == "ter",
    '[pos="VERB" & child[function="obj" & child[pos="ADJ"]] & !child[function="nsubj"]]': lambda w: (
        w.pos == "VERB"
        and any(child.function == "obj" and "ADJ" in tags(child.children) for child in w.children)
        and all(child.function != "nsubj" for child in w.children)
    ),
    '[ancestor[Mood="Sub"]]': lambda w: any(map(subjunctive, ancestors(w))),
    '[descendant[lemma="não"]]': lambda w: any(
        other.lemma == "não" and any(above is w for above in ancestors(other)) for other in w.before + w.after
    ),
    '[pos="ADJ" & sibling[pos="ADJ"]]': lambda w: w.pos == "ADJ" and w.head and tags(w.head.children).count("ADJ") > 1,
    '[function="det" & Gender!=head.Gender]': lambda w: w.function == "det" and disagrees(w),
    '[head.head.pos="VERB" & previous.pos="ADP"]': lambda w: (
        tags(ancestors(w)[1:2]) == "VERB" and tags(w.before[-1:]) == "ADP"
    ),
}


def load_in_small_chunks(folder, texts):
    """Each text is a file, and each file a chunk."""
    for number, text in enumerate(texts):
        (folder / f"{number:04}.conllu").write_text(text, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(chunks, "LEAST_WORDS", 1)
        patch.setattr(opening, "RUN_LETTERS", 0)
        corpus = corpusqa.open(folder / "audit").load(sorted(folder.glob("*.conllu")))
    assert len(corpus.file.chunk_sizes) == len(texts)
    return corpus


@pytest.fixture(scope="module")
def bosque(shared, tmp_path_factory):
    text = gzip.decompress((shared / "corpora/large/pt_bosque-ud-test.conllu.gz").read_bytes()).decode()
    documents = re.split(r"(?=# newdoc)", text)[1:]
    files = ["".join(documents[at : at + 30]) for at in range(0, len(documents), 30)]
    return load_in_small_chunks(tmp_path_factory.mktemp("bosque"), files), read("".join(files))


@pytest.mark.parametrize("query", QUERIES)
def test_hits_in_bosque_equal_a_count_by_hand(bosque, query):
    corpus, words = bosque
    expected = sum(bool(QUERIES[query](word)) for word in words)

    assert expected > 0
    assert corpus.find(query).hits == expected


FILES = [["abcab", "b"], ["c"], ["aab", "bcbca", "aaab"], ["b"], ["ba", "ccabab"]]
LETTERS = "".join(map("".join, FILES))
SENTENCE = [number for number, sentence in enumerate(chain(*FILES)) for _ in sentence]


@pytest.fixture(scope="module")
def letters(tmp_path_factory):
    def rows(sentence):
        return "".join(f"{n}\t{x}\t{x}\tX\t_\t_\t0\troot\t_\t_\n" for n, x in enumerate(sentence, 1)) + "\n"

    texts = ["".join(map(rows, file)) for file in FILES]
    return load_in_small_chunks(tmp_path_factory.mktemp("letters"), texts).file


def one_of(text, allowed):
    return text, lambda start: {start + 1} if LETTERS[start : start + 1] in [*allowed] else set()


def series(*parts):
    def ends(start):
        return reduce(lambda reached, part: {end for at in reached for end in part[1](at)}, parts, {start})

    return " ".join(text for text, _ in parts), cache(ends)


def either(*parts):
    return f"({' | '.join(text for text, _ in parts)})", lambda start: set().union(*(ends(start) for _, ends in parts))


def repeated(part, times):
    least, most = TIMES[times]
    return f"({part[0]}){times}", cache(either(*(series(*[part] * n) for n in range(least, most + 1)))[1])


TIMES = {"?": (0, 1), "*": (0, len(LETTERS)), "+": (1, len(LETTERS)), "{2}": (2, 2), "{0,2}": (0, 2)}
WORDS = [one_of(f'"{x}"', x) for x in "abc"] + [one_of('[word!="a"]', "bc"), one_of("[]", "abc")]
# A pattern's text, and a function from a start to every end that the pattern can reach.
PATTERNS = st.recursive(
    st.sampled_from(WORDS),
    lambda inner: (
        st.builds(series, inner, inner)
        | st.builds(either, inner, inner)
        | st.builds(repeated, inner, st.sampled_from(list(TIMES)))
    ),
    max_leaves=4,
)


@pytest.mark.parametrize("strategy", ["standard", "shortest", "longest", "traditional"])
@given(first=PATTERNS, last=PATTERNS, in_sentence=st.booleans())
def test_sequences_match_as_a_search_of_every_span_does(letters, strategy, first, last, in_sentence):
    text, reach = series(first, one_of('@"a|b"', "ab"), last)
    text, spans = f"(?{strategy}) {text}", []
    if in_sentence:
        text += " within s"
    for start in range(len(LETTERS)):
        ends = reach(start)
        if ends := [end for end in ends if not in_sentence or SENTENCE[end - 1] == SENTENCE[start]]:
            spans.append((start, max(ends) if strategy == "longest" else min(ends)))
    beaten = {
        "standard": lambda span, other: other[0] < span[0] and other[1] == span[1],
        "shortest": lambda span, other: other[0] > span[0] and other[1] <= span[1],
        "longest": lambda span, other: other[0] < span[0] and other[1] >= span[1],
        "traditional": lambda span, other: False,
    }[strategy]

    query = pickle.loads(pickle.dumps(Query(text, letters)))
    hits = [hit for found in letters.each_chunk(query.hits) for hit in zip(*map(list, found), strict=True)]

    assert [hit[:2] for hit in hits] == [span for span in spans if not any(beaten(span, other) for other in spans)]
    for start, end, target in hits:
        assert target in first[1](start) and LETTERS[target] in "ab" and end in last[1](target + 1)


def test_a_match_has_at_most_500_words_unless_the_query_allows_more(tmp_path):
    def sentence(form):
        return f"1\t{form}\t{form}\tX\t_\t_\t0\troot\t_\t_\n\n"

    texts = [sentence("a"), sentence("x") * 498, sentence("b"), sentence("c")]
    corpus = load_in_small_chunks(tmp_path, texts)

    assert [corpus.find(f'"a" []* {rest}').hits for rest in ('"b"', '"c"', '"c" within 501')] == [1, 0, 1]

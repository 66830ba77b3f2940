"""What the editor is told, who may use it, and what its edits do to the audit."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corpusqa.judging.grid import Grid
from tests.web.test_review_server import ROWS, Visitor, conllu


@pytest.fixture
def corpus(load):
    return load(conllu(ROWS), "fish.conllu")


def change(visitor, key, word, layer, value, seen=()):
    changes = [{"word": word, "layer": layer, "value": value, "seen": list(seen)}]
    return visitor.post("edit/save", {"case": 1, "key": key, "changes": changes})


def standing(visitor):
    return visitor.get("edit/sentence?case=1").json["standing"]


def test_the_form_s_other_values_and_the_usual_functions_are_told(corpus):
    opening = Visitor(corpus.sample(1, form="swam")).get("edit/sentence?case=1").json
    fish = opening["screen"]["rows"][1]

    assert (opening["screen"]["word"], fish["values"]["pos"], fish["rivals"]["pos"]) == (3, ["NOUN"], ["VERB"])
    assert {"lemma": "fish", "pos": "VERB", "morph": "Tense=Pres"} in fish["readings"]
    assert opening["columns"]["attachments"]["NOUN before VERB"] == {"nsubj": 2}
    assert [{"pos": "VERB", "morph": "Tense=Past"}, 2] in opening["columns"]["analyses"]


def test_an_annotator_sees_and_undoes_only_her_own_edits_and_no_score_moves(corpus):
    sample = corpus.sample(1, form="swam")
    sample.judge(1, "two", "wrong", "NOUN", note="a secret")
    one, two, chief = Visitor(sample), Visitor(sample, "two"), Visitor(sample, "chief", adjudicator=True)
    score = sample.score().to_dict()
    theirs = change(two, "k", 1, "lemma", "hidden").json["edits"][0]["number"]
    change(one, "k", 3, "pos", "ADV")
    one.post("edit/save", {"case": 1, "key": "u", "undo": True, "number": theirs})

    assert standing(one)["cells"] == ["3 pos=ADV"]
    assert not {"hidden", "secret", "two", "NOUN"} & set(str(standing(one)).replace("'", " ").split())
    assert standing(two)["cells"] == ["1 lemma=hidden", "3 pos=NOUN"]
    assert [side["by"] for side in standing(chief)["sides"]["3 pos"]] == ["two", "one"]
    assert sample.score().to_dict() == score


def test_a_blind_review_and_a_choice_have_no_editor(corpus, load):
    other = load(conllu(ROWS).replace("NOUN", "ADJ"), "other.conllu")
    for visitor in (Visitor(corpus.sample(2), blind=True), Visitor(corpus.sample(2, against=other))):
        answers = [
            visitor.get("edit/?case=1"),
            visitor.get("edit/sentence?case=1"),
            change(visitor, "k", 1, "pos", "X"),
        ]

        assert [answer.status_code for answer in answers] == [403] * 3
        assert not visitor.get("state").json["editable"]


@pytest.mark.parametrize(
    ("word", "layer", "value", "cause"),
    [
        (4, "pos", "ADV", "no word 4"),
        (1, "head", "1", "not a head"),
        (1, "nothing", "x", "nothing"),
        ("1", "pos", 2, "lacks"),
    ],
)
def test_an_impossible_edit_is_refused_with_its_cause(corpus, word, layer, value, cause):
    answer = change(Visitor(corpus.sample(1, form="swam")), "k", word, layer, value)

    assert answer.status_code == 422 and cause in answer.json["error"]
    assert corpus.edits.history() == []


def test_of_an_endless_sentence_the_words_around_the_case_are_shown(load):
    corpus = load(" ".join(f"w{n}/NN" for n in range(1, 2001)), "endless.txt")
    rows = Visitor(corpus.sample(1, form="w1000")).get("edit/sentence?case=1").json["screen"]["rows"]

    assert [row["word"] for row in rows] == list(range(801, 1201))


def test_the_editor_shows_what_any_run_of_changes_and_undos_comes_to(corpus):
    visitor, stack, keys = Visitor(corpus.sample(1, form="swam")), [{}], iter(range(10_000))
    steps = st.none() | st.tuples(st.integers(1, 3), st.sampled_from(["pos", "lemma"]), st.sampled_from(["X", "SYM"]))

    @settings(max_examples=10, deadline=None, derandomize=True)
    @given(st.lists(steps, min_size=1, max_size=6))
    def run(run_of_steps):
        for step in run_of_steps:
            key, shown = str(next(keys)), stack[-1]
            if step:
                word, layer, value = step
                answer = change(visitor, key, word, layer, value, seen=shown.get((word, layer), ()))
                stack.append(shown | {(word, layer): (value,)})
            else:
                answer = visitor.post("edit/save", {"case": 1, "key": key, "undo": True})
                del stack[max(len(stack) - 1, 1) :]
            assert Grid.of(answer.json["cells"]).values == stack[-1]

    run()

"""A choice between two annotations, on the review page in real Chromium."""

import json

import pytest

from tests.corpora import conllu
from tests.judging import pairs
from tests.web.people import said

KEYS = {"first": ["1"], "second": ["2"], "neither": ["w", ["adv"], "Enter"]}


def test_two_annotators_choose_and_an_adjudicator_settles(load, seat):
    new, old, _ = pairs.loaded(load)
    sample = new.sample(against=old)
    disputed = next(case for case in sample.cases if case.form == "fly")
    pairs.judge_rightly(sample, by="two")

    person = seat(sample)
    for case in sample.cases:
        person.on(case.number)
        assert person.buttons()[:4] == [*case.offered, "Both fit", "Neither"]
        person.press(*["b"] if case is disputed else KEYS[pairs.right_answer(case)])
    person.sees("#ending", "All done")
    chief = seat(sample, "chief", adjudicate=True)
    chief.on(disputed.number)
    chief.sees("#views", "both")
    chief.press(*KEYS[pairs.right_answer(disputed)])
    chief.sees("#ending", "Every disagreement is settled")

    assert said(sample, "one") == said(sample, "two") | {disputed.number: ("right", *disputed.offered)}
    assert sample.score().difference.estimate == pytest.approx((3 - 1) / 12)


def test_the_page_is_sent_the_same_whichever_annotation_has_which_value(load, site, seat):
    new, old, _ = pairs.loaded(load)
    sent = []
    for sample in (new.sample(against=old, name="one"), old.sample(against=new, name="two")):
        person = seat(sample)
        person.on(1)
        state, screens = (
            person.page.evaluate("path => fetch(path).then(reply => reply.json())", path)
            for path in ("state", "screens?numbers=1,2,3,4,5")
        )
        for screen in screens["screens"]:
            del screen["number"]
            screen["questions"]["pos"]["offered"].sort()
        sent.append((state["layers"], sorted(map(json.dumps, screens["screens"]))))
        assert not {"new", "old"} & set(json.dumps(state).replace('"', " ").split())

    assert sent[0] == sent[1]


def test_a_set_made_of_both_options_is_not_taken_for_both_fit(load, seat):
    def parsed(name, *functions):
        text = conllu("gave/give/VERB it/it/PRON time/time/NOUN")
        for function in functions:
            text = text.replace("\tdep\t", f"\t{function}\t", 1)
        return load(text, f"{name}.conllu", scheme="ud")

    sample = parsed("one", "obj", "obl").sample(against=parsed("two", "obl", "obj"), layer="objects")

    person = seat(sample)
    person.on(1, "w", "1", "2", "Enter")
    person.sees("#ending", "All done")

    assert said(sample) == {1: ("wrong", "object 2; object 3")}

"""Audits of objects, subjects, main verbs, contexts and brackets."""

import csv
import gzip
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpusqa import CorpusqaError
from corpusqa.judging.arcs import Arc, as_values
from corpusqa.stats.estimates import Strata, ratios


def parsed(*sentences):
    """Each word is `form/POS/head/function`."""
    rows = [
        "".join(
            "\t".join([str(at), form, form, pos, "_", "_", head, function, "_", "_"]) + "\n"
            for at, (form, pos, head, function) in enumerate((word.split("/") for word in sentence.split()), start=1)
        )
        for sentence in sentences
    ]
    return "\n".join(rows) + "\n"


GIVE = "she/PRON/2/nsubj give/VERB/0/root him/PRON/2/{} {}/NOUN/2/obj"
EAT = "they/PRON/2/nsubj eat/VERB/0/root {}/NOUN/2/{}"


@pytest.fixture
def pair(load):
    system = [GIVE.format("iobj", "tea"), GIVE.format("obj", "rice"), EAT.format("figs", "obj"), EAT.format("nuts", "obl")]  # fmt: skip
    gold = [GIVE.format("iobj", "tea"), GIVE.format("iobj", "rice"), EAT.format("figs", "obj"), EAT.format("nuts", "obj")]  # fmt: skip
    return load(parsed(*system), "system.conllu"), load(parsed(*gold), "gold.conllu")


def figures(score):
    return [each and each.estimate for each in score]


def test_objects_are_scored_verb_by_verb(pair):
    score = pair[0].sample(layer="objects").score(gold=pair[1])

    assert (score.precision.estimate, score.recall.estimate, score.accuracy.estimate) == (3 / 4, 3 / 4, 2 / 4)
    assert {lemma: figures(each) for lemma, each in score.by_lemma.items()} == {"give": [2 / 3, 1], "eat": [1, 1 / 2]}


def test_a_ditransitive_frame_is_right_only_if_both_objects_are(pair):
    score = pair[0].sample(layer="frames").score(gold=pair[1])

    assert figures(score.by_label["ditransitive frame"]) == figures(score.by_lemma["give"]) == [1, 1 / 2]
    assert figures(score.by_label["indirect object"]) == [1, 1 / 2]


def test_main_verbs_are_judged_sentence_by_sentence(load):
    right, wrong = "dogs/NOUN/2/nsubj bark/VERB/0/root", "cats/NOUN/2/compound {}/NOUN/0/root"
    corpus = load(parsed(right, wrong.format("purr"), wrong.format("mew")))
    sample = corpus.sample(layer="main-verb")
    for case in sample.cases:
        missed = case.offered == ("none",)
        sample.judge(case, by="a", verdict="wrong" if missed else "right", correct=2 if missed else None)

    result = sample.score().to_dict()

    assert (result["unit"], result["population"]) == ("sentences", 3)
    assert [result[name]["estimate"] for name in ("precision", "recall", "accuracy")] == pytest.approx(
        [1, 1 / 3, 1 / 3]
    )


@pytest.mark.parametrize(
    ("typed", "accepted"),
    [
        ("remove 3", ("object 4",)),
        ("Remove object 3; add Indirect Object 3", ("indirect object 3", "object 4")),
        ("object 4 “rice”; indirect object 3", ("indirect object 3", "object 4")),
        ("object 4 (rice), indirect object 3 (him)", ("indirect object 3", "object 4")),
        ("remove 3\nadd indirect object 3", ("indirect object 3", "object 4")),
        ("object 4 object 3", "cannot be read"),
        ("NONE", ("none",)),
        ("-3;-4", ("none",)),
        ("", "correction is missing"),
        ("object 9", "up to 4"),
        ("subject 1", "known label"),
        ("remove 1", "cannot be removed"),
        ("add object 1; object 4", "add it or remove it"),
        ("object 3; object 4", "what the corpus has"),
    ],
)
def test_a_judge_lists_the_right_arcs_or_says_what_changes(pair, typed, accepted):
    sample = pair[0].sample(layer="frames")
    case = next(case for case in sample.cases if "rice" in case.context.forms)

    if isinstance(accepted, tuple):
        assert sample.check(case, "a", "wrong", typed).accepted == accepted
    else:
        with pytest.raises(CorpusqaError, match=accepted):
            sample.check(case, "a", "wrong", typed)


@given(st.sets(st.tuples(st.integers(1, 3), st.integers(0, 2), st.sampled_from(["NP", "S", "A-B", "P:v"]))))
def test_brackets_can_be_typed_back_as_they_are_shown(load, spans):
    sample = load("(S (NP (X a;b) (X “c)) (VP (X 3) (X -LRB-) (X e)))", "tree.mrg").sample(layer="brackets", seed=1)  # fmt: skip
    values = as_values(Arc(first, first + more, label) for first, more, label in spans)

    assert sample.check(1, "A", "right", sample.kind.written(sample.case(1), values), blind=True).accepted == values


def test_brackets_leave_out_the_root_traces_and_function_tags(load):
    corpus = load("(ROOT (S (NP-SBJ (-NONE- *)) (VP (V eat) (NP (N figs) (PP (P with) (NP (N forks)))))))", "a.mrg")
    gold = load("(ROOT (S (VP (V eat) (NP (N figs)) (PP (P with) (NP (N forks))))))", "b.mrg")
    sample = corpus.sample(layer="brackets")

    score = sample.score(gold=gold)

    assert sample.cases[0].offered == ("S 1-4", "VP 1-4", "NP 2-4", "PP 3-4", "NP 4-4")
    assert (score.precision.estimate, score.recall.estimate) == (4 / 5, 4 / 5)
    assert figures(score.by_label["NP"]) == [1 / 2, 1 / 2]


def test_judgements_with_the_papers_counts_give_its_tables_8_and_9(load):
    sample = load(parsed(*["big/ADJ/2/amod dog/NOUN/0/root"] * 887, *["old/VERB/2/acl cat/NOUN/0/root"] * 20)).sample(n=1000, layer="contexts")  # fmt: skip
    dogs, cats = ([case for case in sample.cases if case.form == form] for form in ("dog", "cat"))
    sample.judge_many(
        [sample.check(case, "a", "right") for case in dogs[:816]]
        + [sample.check(case, "a", "wrong", "none", "adjective and noun confused") for case in dogs[816:]]
        + [sample.check(case, "a", "wrong", "add adjective 1", "adjective and verb confused") for case in cats]
    )

    score = sample.score()

    assert {name: each.hits for name, each in score.classes.items()} == {"C": 816, "E": 71, "FE": 20}
    assert [int(each.estimate * 10_000) for each in score.classes.values()] == [8996, 782, 220]  # As printed.
    assert (score.precision.estimate, score.recall.estimate) == pytest.approx((816 / 887, 816 / 836))
    assert [each.estimate for each in score.causes.values()] == pytest.approx([71 / 91, 20 / 91])


def test_arcs_are_judged_in_the_terminal_and_in_a_sheet(pair, cli):
    cli("sample", "system", "--layer", "objects", "--form", "eat")
    assert cli("review", "--terminal", "--by", "a", stdin="c1\nw\nadd 1\nq").status == 0
    cli("export", "--to", "sheet", "-o", "sheet.csv")
    rows = list(csv.DictReader(Path("sheet.csv").read_text(encoding="utf-8-sig").splitlines()))
    with open("sheet.csv", "w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(row | ({"verdict": "wrong", "correct": "3"} if "nuts" in row["context"] else {"verdict": "right"}) for row in rows)  # fmt: skip

    assert cli("import", "sheet.csv", "--by", "b").status == 0

    own = pair[0].audit.sample().judgements("a")[0]
    assert ("object 1" in own.accepted, own.cause) == (True, "error in the source text")
    assert {row["corpus value"] for row in rows} == {"none", "object 3 “figs”"}
    assert cli("score", "--by", "b", "--json").json["recall"]["estimate"] == 0.5
    assert "Verb by verb" in Path(cli("report", "--json").json["report"]).read_text(encoding="utf-8")


def test_judged_arcs_are_carried_over_to_the_corrected_version(pair):
    sample = pair[0].sample(layer="objects", form="eat")
    for case in sample.cases:
        sample.judge(case, "a", "wrong" if case.offered == ("none",) else "right", "object 3")

    assert sample.carry_over(pair[1], corrected=True).sample.score().recall.estimate == 1
    assert [(item.after, item.obstacle) for item in pair[0].corrections().items] == [("object 3 “nuts”", "")]


def test_a_blind_judge_cannot_inherit_the_corpuss_arcs(pair):
    with pytest.raises(CorpusqaError, match="seen nothing"):
        pair[0].sample(layer="objects").judge(1, "a", "right", "add 1", blind=True)


def test_an_arc_to_a_word_that_is_gone_still_counts_as_it_was(load):
    rest = [EAT.format(f"x{n}", "obj") for n in range(20)]
    sample = load(parsed("go/VERB/0/root to/ADP/3/case night/NOUN/1/obj", *rest)).sample(n=12, layer="objects", where='"go|eat"', seed=1)  # fmt: skip
    for case in sample.cases:
        sample.judge(case, "a", *(("wrong", "none") if case.form == "go" else ("right",)))

    carried = sample.carry_over(load(parsed("go/VERB/0/root tonight/NOUN/1/obl", *rest), "new.txt"), corrected=True)

    assert carried.sample.score().precision.estimate == pytest.approx(11 / 12)


def test_errors_that_come_together_widen_the_interval():
    """Ten sentences of ten brackets, with ten wrong ones: all in one sentence, or one in each."""
    strata = Strata(np.array([1000.0]), np.array([10.0]), np.array([False]))
    clustering = np.array([[[9 * 90], [10 * 72]], [[90], [0]], [[0], [10 * 9]]], float)

    together, spread = ratios(strata, np.full((2, 1), 90.0), np.full((2, 1), 10.0), clustering=clustering)

    assert (together.low, together.high) == pytest.approx((0.5550, 0.9975), abs=1e-4)  # Clopper-Pearson for 9 of 10.
    # Ten lone errors do not rule out a sentence full of them, so it stays under Clopper-Pearson's 0.8238 for 90 of 100.
    assert together.low + 0.2 < spread.low < 0.8238 < 0.9 < spread.high


def direct(path):
    """Objects and contexts, as (sentence, word, relation, other word), read without corpusqa."""
    objects, contexts, kinds = set(), set(), {}
    with gzip.open(path, "rt", encoding="utf-8") as file:
        blocks = file.read().strip().split("\n\n")
    for number, block in enumerate(blocks):
        rows = {row[0]: row for row in (line.split("\t") for line in block.split("\n")) if row[0].isdigit()}
        for id, (_, _, _, pos, _, _, head, function, *_) in rows.items():
            kinds[number, id] = pos
            above, main = rows.get(head, [""] * 4)[3], function.partition(":")[0]
            marks = [row[2].lower() for row in rows.values() if (row[6], row[7], row[3]) == (id, "case", "ADP")][:1]
            if above == "VERB" and main == "obj":
                objects.add((number, head, "obj", id))
            if above == "VERB" and pos == "NOUN" and (main in ("obj", "nsubj", "iobj") or function == "obl:arg"):
                contexts.add((number, id, main if main in ("obj", "nsubj") else ("iobj", *marks), head))
            elif above == "NOUN" and (pos, main) == ("ADJ", "amod"):
                contexts.add((number, head, "adj", id))
            elif above == pos == "NOUN" and main == "nmod" and marks:
                contexts |= {(number, head, ("has", *marks), id), (number, id, ("of", *marks), head)}
    return {"objects": objects, "contexts": contexts}, kinds


@pytest.mark.parametrize(("name", "layer", "unit"), [("ewt", "objects", "VERB"), ("bosque", "contexts", "NOUN")])
def test_a_census_equals_a_direct_count(shared, audit, name, layer, unit):
    paths = [shared / f"goldens/errors/{name}-udpipe.{kind}.conllu.gz" for kind in ("auto", "gold")]
    (found, kinds), (true, _) = map(direct, paths)
    found, true = found[layer], {arc for arc in true[layer] if kinds[arc[:2]] == unit}

    score = audit.load(paths[0]).sample(n=100_000, layer=layer).score(gold=paths[1])

    assert score.population == Counter(kinds.values())[unit]
    assert [each.hits for each in score.classes.values()] == [len(found & true), len(found - true), len(true - found)]
    assert score.precision.low == score.precision.high == pytest.approx(len(found & true) / len(found))


def test_judged_contexts_correct_the_thesaurus_as_a_gold_file_does(cli, audit, samples):
    corpus, gold = audit.load(samples / "corpus.xml"), audit.load(samples / "corpus.gold.xml")
    sample = corpus.sample(n=5000, layer="contexts", net="[]")
    views = [each for each in sample.score(gold=gold).outcomes if each.outcome == "wrong"]
    sample.judge_many(sample.check(each.case, "a", "wrong", each.accepted) for each in views)

    change = corpus.thesaurus().against(judged=sample)

    def unlemmatised(counts):  # Judges of contexts do not correct lemmas.
        return Counter(
            context[1:3] for context, count in counts.rows(np.arange(len(counts.counts))) for _ in range(count)
        )

    assert (
        unlemmatised(change.corrected)
        == unlemmatised(gold.thesaurus().counts)
        != unlemmatised(corpus.thesaurus().counts)
    )
    assert f"{len(views)} nouns judged" in cli("thesaurus", "corpus", "--judged", sample.name).err


def test_many_brackets_in_two_sentences_are_too_few_cases(audit, samples):
    sample = audit.load(samples / "treebank.mrg").sample(10, "brackets", seed=1)
    for case in sorted(sample.cases, key=lambda case: len(case.offered))[-2:]:
        sample.judge(case, "ana", "right")
    precision = sample.score().precision

    assert (precision.n >= 10, precision.cases, precision.too_few) == (True, 2, True)

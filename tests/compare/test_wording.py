"""What a comparison leads with, and what it calls the things that it counts."""

import re
from pathlib import Path

import pytest

from tests.compare.test_compare import conllu, differences

OURS = conllu("dogs/NOUN/2/nsubj bark/VERB/0/root", "time/NOUN/2/nsubj flies/VERB/0/root")
THEIRS = conllu("dogs/NOUN/2/nsubj bark/VERB/0/root", "time/NOUN/2/compound flies/NOUN/0/root")


def words_of(cli, first, *options):
    """All that a reader sees, in the terminal and on the page, without the signature."""
    Path(first).write_text(OURS)
    Path("md.conllu").write_text(THEIRS)
    result = cli("compare", first, "md.conllu", "-o", "page.html", *options)
    assert result.status == 0, result.err
    page = re.sub(r"(?s)<(style|script)>.*?</\1>|<[^>]*>", " ", Path("page.html").read_text())
    return [re.sub(r"task=.*|--first-is-gold", "", text) for text in (result.out, page)]


@pytest.mark.parametrize("arguments", [["sm.conllu"], ["marigold.conllu"], ["gold.conllu", "--no-gold"]])
def test_two_parsers_agree_and_differ(cli, arguments):
    for text in words_of(cli, *arguments):
        assert not re.search(r"(?i)\bgold standard|\bGold +System|error|precision", text)
        assert "agree 75.00 times in 100 in LAS" in text and "ommonest differences" in text
        assert re.search(r"corpusqa sample \S+ --against", text)


@pytest.mark.parametrize("arguments", [["x.gold.conllu"], ["en_ewt-ud-test.conllu"], ["sm.conllu", "--first-is-gold"]])
def test_against_a_gold_standard_there_are_errors(cli, arguments):
    for text in words_of(cli, *arguments):
        assert "ommonest errors" in text and "Precision" in text and "--against" not in text


def release(*rows):
    """Each row is a form, a head, a relation and DEPS."""
    lines = (
        f"{number}\t{form}\t{form}\tX\t_\t_\t{head}\t{relation}\t{deps}\t_\n"
        for number, (form, head, relation, deps) in enumerate(map(str.split, rows), start=1)
    )
    return "# sent_id = 1\n" + "".join(lines) + "\n"


def test_releases_lead_with_what_changed_and_leave_out_echoes(cli):
    Path("old.conllu").write_text(
        release("go 0 root 0:root", "town 1 obl 1:obl:to", "city 2 conj 1:obl:to|2:conj:or", "day 1 obl 1:obl")
        + release("cannot 2 aux 2:aux", "stay 0 root 0:root", "long 2 advmod 2:advmod")
    )
    Path("new.conllu").write_text(
        release("go 0 root 0:root", "town 1 nmod 1:nmod:to", "city 2 conj 1:nmod:to|2:conj:or", "day 1 obl 1:obl:by")
        + release("can 3 aux 3:aux", "not 3 advmod 3:advmod", "stay 0 root 0:root", "long 3 advmod 3:advmod")
    )
    (system,) = cli("compare", "old.conllu", "new.conllu", "--releases", "--json").json["systems"]
    assert sorted(differences(system)) == [
        ("deps", "obl", "obl:by", 1),
        ("function", "obl", "nmod", 1),
        ("words", "cannot", "can not", 1),
    ]
    # The echoes: town's new relation, the same for its conjunct, and the new number of long's head.
    assert system["releases"]["echoes"] == 3
    assert {kind: n for kind, n in system["releases"]["changed"].items() if n} == {"words": 1, "function": 1, "deps": 1}
    out = cli("compare", "old.conllu", "new.conllu", "--releases", "-o", "page.html").out
    assert "Changed in" in out and "MLAS" not in out
    page = Path("page.html").read_text()
    assert page.index("Changed in") < page.index("The commonest changes") < page.index("MLAS")

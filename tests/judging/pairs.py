"""Two small annotations of one text, and its gold standard. All labels are model-labelled."""

from corpusqa.judging.concepts import CHOICES
from tests.corpora import conllu

# Of 12 words, they differ in 5. `new` alone is right in 3, `old` alone in 1, and neither in 1.
GOLD = ("Owls/owl/NOUN hunt/hunt/VERB small/small/ADJ mice/mouse/NOUN", "They/they/PRON fly/fly/VERB fast/fast/ADV ././PUNCT", "Mice/mouse/NOUN run/run/VERB home/home/ADV ././PUNCT")  # fmt: skip
NEW = ("Owls/owl/NOUN hunt/hunt/VERB small/small/ADJ mice/mouse/VERB", "They/they/PRON fly/fly/VERB fast/fast/ADV ././PUNCT", "Mice/mouse/NOUN run/run/VERB home/home/ADJ ././PUNCT")  # fmt: skip
OLD = ("Owls/owl/NOUN hunt/hunt/NOUN small/small/ADJ mice/mouse/NOUN", "They/they/PRON fly/fly/NOUN fast/fast/ADJ ././PUNCT", "Mice/mouse/NOUN run/run/VERB home/home/NOUN ././PUNCT")  # fmt: skip
RIGHT = {"hunt": "VERB", "mice": "NOUN", "fly": "VERB", "fast": "ADV", "home": "ADV"}


def loaded(load):
    """New, old and gold."""
    return [load(conllu(*rows), f"{name}.conllu") for name, rows in (("new", NEW), ("old", OLD), ("gold", GOLD))]


def right_answer(case):
    fitting = tuple(at for at, value in enumerate(case.offered) if value == RIGHT[case.form])
    return next(answer for answer, places in CHOICES.items() if places == fitting)


def judge_rightly(sample, by="one"):
    for case in sample.cases:
        answer = right_answer(case)
        sample.judge(case, by, answer, RIGHT[case.form] if answer == "neither" else None)

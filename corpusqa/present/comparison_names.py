"""The words of a comparison as readers see them, on a page or in a terminal."""

from collections.abc import Sequence
from typing import NamedTuple

from corpusqa.compare.comparison import Comparison
from corpusqa.compare.scores import Scores
from corpusqa.stats.figures import GROUP_NAMES, and_list, layer_name

# Each metric's name, and what it counts.
METRICS = {
    "labelled": ("Labelled brackets", "phrases with the right words and category"),
    "unlabelled": ("Unlabelled brackets", "phrases with the right words"),
    "exact_match": ("Exact match", "sentences with every bracket right"),
    "no_crossing": ("No crossing", "sentences where no bracket crosses a gold one"),
    "tagging": ("Tagging", "words with the right tag"),
    "Tokens": ("Tokens", "the text divided into tokens"),
    "Sentences": ("Sentences", "the text divided into sentences"),
    "Words": ("Words", "with contractions split"),
    "UPOS": ("UPOS", "part of speech"),
    "XPOS": ("XPOS", "the corpus’s own tag"),
    "UFeats": ("UFeats", "universal features"),
    "AllTags": ("AllTags", "UPOS, XPOS and UFeats together"),
    "Lemmas": ("Lemmas", "lemma"),
    "UAS": ("UAS", "syntactic head"),
    "LAS": ("LAS", "head and relation"),
    "CLAS": ("CLAS", "LAS of content words"),
    "MLAS": ("MLAS", "CLAS with tags, features and function words"),
    "BLEX": ("BLEX", "CLAS with lemmas"),
    "AllFeats": ("AllFeats", "all features, universal or not"),
    "Functions": ("Functions", "the whole function label, whatever the head"),
}
ACCURACIES = ("exact_match", "no_crossing", "tagging")  # Plain shares, which have no precision or recall.
_KINDS = {
    "words": "division into words",
    "deps": "enhanced dependency",
    "misc": "MISC",
    "morph": "feature",
    "function": "function",
    "head": "head",
    "tag": "tag",
}
_SETTINGS = {
    "task": "the scoring method",
    "gold": "the gold standard",
    "sentences": "the sentences scored",
    "max_length": "the length limit",
    "equal": "the categories taken as equal",
    "punctuation": "the treatment of punctuation",
    "columns": "the reading of the columns",
    "parameters": "evalb’s parameters",
    "lexicon": "the source of ambiguous forms",
    "tagset": "the tagset",
    "from": "whether the parser was given the gold tags",
}


class Wording(NamedTuple):
    """Errors are spoken of only against a gold standard."""

    sides: tuple[str, str]
    described: tuple[str, str]  # In a sentence.
    noun: str  # For what differs, in the plural.
    counted: str  # The heading of the first side's counts.


AGAINST_GOLD = Wording(("Gold", "System"), ("the gold standard", "the system"), "errors", "In gold")
OF_RELEASES = Wording(("Old", "New"), ("the old release", "the new one"), "changes", "In old")
OF_PEERS = Wording(("First", "Second"), ("the first annotation", "the second"), "differences", "In first")


def wording_for(systems: Sequence[Scores]) -> Wording:
    if systems and all(map(is_release, systems)):
        return OF_RELEASES
    return OF_PEERS if any(map(lacks_gold, systems)) else AGAINST_GOLD


def lacks_gold(scores: Scores) -> bool:
    return scores.facts.get("has_gold") is False


def metric_in_sentence(metric: str) -> str:
    name = METRICS[metric][0]
    return name if metric[0].isupper() else name.lower()


def kind_name(kind: str) -> str:
    """Of a kind of difference."""
    return _KINDS.get(kind) or layer_name(kind)


def part_name(part: str) -> str:
    return "Forms not in the lexicon" if part == "unseen" else GROUP_NAMES.get(part, f"{part} words")


def is_release(scores: Scores) -> bool:
    return "releases" in scores.facts


def why_not_comparable(settings: list[str]) -> str:
    """Where the scoring method differs, the other settings cannot be set against each other."""
    return and_list([_SETTINGS.get(key, key) for key in (["task"] if "task" in settings else settings)])


def notes_of(comparison: Comparison) -> list[str]:
    """Each note once, with the systems that it is about unless that is plain."""
    about: dict[str, list[str]] = {}
    for scores in comparison.systems:
        for text in scores.all_notes:
            about.setdefault(text, []).append(scores.name)
    return [
        text if len(names) == len(comparison.systems) or names[0] in text else f"{', '.join(names)}: {text}"
        for text, names in about.items()
    ]

"""The words in which a reason names a context and a value."""

from corpusqa.core.model import NO_FEATURES
from corpusqa.stats.figures import and_list, plural
from corpusqa.suspects.model.passage import Passage

# Each follows “the words that”.
_PHRASES = {
    "lemma": "have the lemma “{}”",
    "pos": "are tagged {}",
    "tag": "have the full tag {}",
    "morph": "have {}",
    "function": "have the function {}",
    "suffix2": "end in -{}",
    "suffix3": "end in -{}",
    "prev.form": "follow “{}”",
    "next.form": "come before “{}”",
    "prev.pos": "follow a word tagged {}",
    "next.pos": "come before a word tagged {}",
    "next2.pos": "have a word tagged {} two words on",
    "head.pos": "depend on a word tagged {}",
    "head.lemma": "depend on “{}”",
    "head.morph": "depend on a word with {}",
    "marker.form": "are marked by “{}”",
}
_ABSENT = {
    "prev": "begin a sentence",
    "next": "end a sentence",
    "next2": "stand near the end of a sentence",
    "head": "have no head",
    "marker": "have no adposition or conjunction",
}


def context_of(passage: Passage, word: int, traits: list[str]) -> str:
    """What some words have in common with one, as in: uses of “in” that have the function case."""
    own_form = next((trait for trait in traits if trait in ("form", "written")), None)
    subject = f"uses of “{passage.column(own_form)[word]}”" if own_form else "words"
    phrases = list(dict.fromkeys(filter(None, (_phrase(passage, word, trait) for trait in traits))))
    return f"{subject} that {and_list(phrases)}" if phrases else subject


def _phrase(passage: Passage, word: int, trait: str) -> str:
    if trait == "side" and passage.heads[word] < passage.size:
        return f"stand {'before' if passage.heads[word] > word else 'after'} their head"
    if trait == "children":
        functions = sorted(passage.column("function").take(passage.dependents(word)).tolist())
        return f"have as dependents just {' + '.join(functions)}" if functions else "have no dependents"
    if trait not in _PHRASES:
        return ""
    step, _, column = trait.rpartition(".")
    there = int(passage.path(step)[word]) if step else word
    if there == passage.size:
        return _ABSENT[step]
    value = passage.column(column)[there] or "_"
    return _PHRASES[trait].format(label(column, value) if column == "morph" else value)


def label(layer: str, value: str) -> str:
    """A value, as it follows “has”."""
    if layer == "lemma":
        return f"the lemma “{value}”"
    if value == NO_FEATURES:
        return "no features"
    return value if any(map(str.isalnum, value)) else f"“{value}”"


def head_of(passage: Passage, word: int, head: int, by: str) -> str:
    """A head by its `offset`, or by its value in a column. It follows “has”."""
    if head == passage.size:
        return "no head"
    side = "right" if head > word else "left"
    if by == "offset":
        return f"the head {plural(abs(head - word), 'word')} to the {side}"
    name = passage.column(by)[head]
    return f"a head tagged {name} to the {side}" if by == "pos" else f"“{name}” to the {side} as the head"


def lemmas_like(form: str, *, given: str, suggested: str) -> tuple[str, str]:
    """Where other forms are counted by the way in which they become their lemmas. Each follows “has”."""
    itself = "the form itself as the lemma"
    return (
        itself if given == form else f"a lemma like “{given}”",
        itself if suggested == form else f"a lemma by the pattern that would give “{suggested}” here",
    )


def tally(whole: str, *, total: int, usual: int, suggested: str, same: int, given: str) -> str:
    most = "1 has" if usual == 1 else f"{usual:,} have"
    rest = "only this one has" if same == 1 else f"{same:,} have"
    return f"Of the {total:,} {whole}, {most} {suggested}, and {rest} {given}."

"""The section of a profile on repeated sentences."""

from corpusqa.ambiguity.duplicates import LONG, MOST_FILES, Duplicates
from corpusqa.core.tables import Content, Section, Table
from corpusqa.present.cells import COUNT, SHARE, TEXT, WORDS
from corpusqa.stats.figures import count, layer_name, plural

_LONGEST = 40  # Characters of a sentence, which leaves room for its places.


def duplicate_section(found: Duplicates, subject: str, files: dict[str, str]) -> Section:
    """`files` are the corpus's `short_names`."""
    contents: list[Content] = []
    if found.sentences:
        contents = [
            f"A repeated sentence has the same words, spelt alike, as another. {subject} has "
            f"{plural(found.sentences, 'such text')}, in {count(found.copies)} copies.",
            _counts(found, subject),
            _conflicts(found, files),
            _overlaps(found, subject, files),
        ]
    return Section("Repeated sentences", contents, link="Repeats", anchor="duplicates")


def _counts(found: Duplicates, subject: str) -> Table:
    rows = [
        ("All", found.sentences),
        (f"With {LONG} words or more", found.long),
        ("In more than one file", found.between_files),
        ("Annotated in conflicting ways", found.conflicting),
        *((f"Conflicting in {layer_name(layer)}", texts) for layer, texts in found.conflicting_by_layer.items()),
    ]
    return Table(
        [WORDS("Repeated sentences"), COUNT("Texts")],
        rows,
        style="narrow",
        name="duplicates",
        caption=f"The sentences that occur more than once in {subject}. Each text counts once.",
    )


def _conflicts(found: Duplicates, files: dict[str, str]) -> Table:
    rows = [
        (
            conflict.text if len(conflict.text) <= _LONGEST else f"{conflict.text[: _LONGEST - 1]}…",
            ", ".join(conflict.layers),
            " and ".join(f"{files[place.file]}:{place.line}" for place in conflict.places),
        )
        for conflict in found.conflicts
    ]
    listed = f" The first {len(rows):,} are listed." if found.conflicting > len(rows) else ""
    return Table(
        [TEXT("Sentence"), WORDS("Differs in"), WORDS("Compare")],
        rows,
        title="The same sentence, annotated in different ways",
        explanation=f"Unless the context differs, one of the copies is wrong.{listed}",
        shown=5,
        noun="sentences",
    )


def _overlaps(found: Duplicates, subject: str, files: dict[str, str]) -> Table:
    rows = [
        (files[overlap.file], files[overlap.other], overlap.sentences, overlap.share, overlap.long)
        for overlap in found.overlaps
    ]
    among = f", among the {MOST_FILES} that share most" if found.files_involved > MOST_FILES else ""
    figures = [COUNT("Sentences"), SHARE("Share"), COUNT(f"Of {LONG} words or more", key="long")]
    return Table(
        [WORDS("Sentences of"), WORDS("That are also in"), *figures],
        rows,
        title=f"Sentences shared between files{among}",
        explanation="Here every copy counts. A test set that shares sentences with the training set flatters a parser. "
        "Short ones, such as greetings, recur by themselves.",
        shown=6,
        noun="pairs",
        name="shared-sentences",
        caption=f"The sentences of each file of {subject} that another has too{among}.",
    )

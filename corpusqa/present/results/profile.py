"""A profile: how the corpus was read, its ambiguity, and its faults."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from corpusqa.ambiguity.profile import Profile
from corpusqa.ambiguity.unresolved import distinction_name
from corpusqa.core.tables import MOST_ON_PAGE, CellType, Content, Remark, Section, Table, tables_in
from corpusqa.formats.registry import FORMATS
from corpusqa.present.cells import BAR, COUNT, DECIMAL, FORM, FORMS, LABEL, LINE, SHARE, TEXT, VALUES, WORDS
from corpusqa.present.results import measures
from corpusqa.present.results.duplicates import duplicate_section
from corpusqa.stats.figures import count, first_few, layer_name, percent, plural
from corpusqa.store.corpus import metadata

_LESS_USUAL = COUNT("Less usual", key="outside")
_LESS_USUAL_MEANS = (
    "“Less usual” counts the words whose value is not their form's commonest: a form that is a noun 9 times and a "
    "verb twice adds 2."
)
_MESSAGE = CellType("message", is_corpus_text=True)  # Our own sentence, which may quote the corpus.
_SEVERAL = {
    "pos": "part of speech",
    "lemma": "lemma in one part of speech",
    "morph": "morphological analysis in one part of speech",
}


def profile_contents(profile: Profile) -> list[Content]:
    if profile.readings is not None:
        found = _analyses(profile, profile.readings, are_split=False) + _analyses(
            profile, profile.splits, are_split=True
        )
        return [*(found or [f"'{profile.form}' does not occur in {profile.name}."]), _lexicon_entries(profile)]
    return [*how_read(profile), *ProfileTables(profile, profile.name).sections(), f"Report: {profile.report}"]


class ProfileTables:
    def __init__(self, profile: Profile, title: str) -> None:
        self.profile, self.title = profile, title
        self.subject = f"{title} ({metadata.describe(profile.only)})" if profile.only else title
        self.layers = {layer: found for layer, found in profile.layers.items() if layer in profile.corpus.layers}

    def sections(self, for_a_page: bool = False, about_words: Sequence[Table] = ()) -> list[Section]:
        """`about_words` are the further tables that a page has room for."""
        parts = replace(self._parts(), shown=12) if for_a_page else self._parts()
        sections = [
            self._fault_section(with_folders=not for_a_page),
            self._ambiguity_section([parts, self._classes(), *about_words]),
            measures.distinction_section(self.profile, self.subject),
            measures.source_section(self.profile, self.title, most_refusals=MOST_ON_PAGE if for_a_page else 8),
            measures.function_section(self.profile, self.subject),
            self._duplicate_section(),
        ]
        return [section for section in sections if any(tables_in(section.contents))]

    def for_a_paper(self, with_forms: bool) -> list[Table]:
        own = [self._ambiguity(), self._classes(), self._parts(), self._unresolved(), self._fault_counts()]
        requested: list[Content] = [
            measures.distinction_section(self.profile, self.subject),
            measures.sources_for_a_paper(self.profile),
            measures.function_section(self.profile, self.subject),
            self._duplicate_section(),
        ]
        forms = self.forms() if with_forms else []
        tables = [table for table in tables_in([*own, self._open_choices(), *requested, *forms]) if table.name]
        return [replace(table, signature=f"corpus={self.profile.corpus.version}") for table in tables]

    def _ambiguity_section(self, details: list[Table]) -> Section:
        profile, left_out = self.profile, self.profile.left_out
        contents: list[Content] = [
            "A form is ambiguous if the corpus gives it more than one value, as “work” may be a noun or a verb. "
            "Annotating such a word took a decision.",
            f"Without {plural(left_out['proper_nouns'], 'proper noun')} and "
            f"{plural(left_out['punctuation'], 'punctuation mark')}, the corpus has "
            f"{plural(profile.size.tokens, 'word')} (tokens) of {plural(profile.size.types, 'form')} (types).",
        ]
        if profile.baseline is not None:
            share = percent(profile.baseline)
            contents.append(f"Giving each form its commonest tag would reproduce {share} of all the tags.")
        contents += [self._ambiguity(), Remark(_LESS_USUAL_MEANS)]
        if absent := [layer_name(layer) for layer in profile.layers if layer not in self.layers]:
            contents.append(Remark(f"Not annotated: {', '.join(absent)}."))
        contents += details
        if any(row["unresolved"] for row in profile.unresolved["distinctions"]):
            contents.append(self._open_choices())
        return Section("How much was there to decide?", contents, link="Ambiguity", anchor="ambiguity")

    def _ambiguity(self) -> Table:
        whole = self.profile.size
        rows: list[tuple[Any, ...]] = [
            ("All words", None, whole.tokens, _share(whole.tokens, whole.tokens), whole.types, None)
        ]
        for layer, found in self.layers.items():
            tokens, types = found.size
            share = _share(tokens, whole.tokens)
            bar = share or 0, _share(found.outside, whole.tokens) or 0
            rows.append((f"Ambiguous in {layer_name(layer)}", bar, tokens, share, types, found.outside))
        bar_column = BAR("Pale: ambiguous. Dark: less usual.")
        return Table(
            [WORDS(), bar_column, COUNT("Tokens"), SHARE("Share"), COUNT("Types"), _LESS_USUAL],
            rows,
            name="ambiguity",
            caption=f"Ambiguity in {self.subject}, without proper nouns and punctuation. {_LESS_USUAL_MEANS}",
        )

    def _classes(self) -> Table:
        classes = self.profile.class_rows
        most = max((row["outside"] for row in classes), default=0) or 1
        sizes = [COUNT("Tokens"), COUNT("Types", minor=True), _LESS_USUAL]
        return Table(
            [LABEL("Choice", key="class"), BAR("Words with a less usual tag"), *sizes, FORMS("Such as", filed=False)],
            [
                (
                    row["class"],
                    (0, row["outside"] / most),
                    row["tokens"],
                    row["types"],
                    row["outside"],
                    row["forms"][:3],
                )
                for row in classes
            ],
            title="The commonest choices between parts of speech",
            explanation="Forms grouped by the tags they occur with, and ranked by the words that got one of their "
            "form’s less usual tags.",
            shown=8,
            noun="classes",
            name="classes",
            caption=f"The ambiguous forms of {self.subject}, grouped by their parts of speech. {_LESS_USUAL_MEANS}",
        )

    def _parts(self) -> Table:
        split, rows = self.profile.split, []
        for value, part in (self.profile.parts or {}).items():
            sizes = part["ambiguity"]
            shares = [_share(sizes[layer]["tokens"], sizes["size"]["tokens"]) for layer in self.layers]
            rows.append((value, part["words"], *shares))
        return Table(
            [LABEL(f"By {split}"), COUNT("Words"), *(SHARE(layer_name(layer).capitalize()) for layer in self.layers)],
            rows,
            title=f"Share of ambiguous words, by {split}",
            explanation="A larger part shows more ambiguity.",
            most_on_page=None,
            noun="parts",
            name="parts",
            caption=f"The share of ambiguous words in each part of {self.subject}, without proper nouns and "
            "punctuation.",
        )

    def forms(self, most: int | None = None) -> list[Table]:
        tables = []
        for layer, found in self.layers.items():
            rows = [(row, row["values"], row["tokens"], row["outside"], row["entropy"]) for row in found.forms(most)]
            selection = f"The {len(rows):,} that took most deciding. Any other can be looked up above."
            table = Table(
                [FORM("Form"), VALUES("Values"), COUNT("Tokens"), _LESS_USUAL, DECIMAL("Entropy", minor=True)],
                rows,
                title=f"Forms with more than one {_SEVERAL[layer]}",
                explanation=selection if len(found.ranked) > len(rows) else "",
                shown=8,
                noun="forms" if layer == "pos" else "rows",  # There, a form has a row for each part of speech.
                style="forms",
                name=f"forms-{layer}",
                caption=f"The forms of {self.subject} that are ambiguous in {layer_name(layer)}. {_LESS_USUAL_MEANS}",
            )
            tables.append(table)
        return tables

    def _unresolved(self) -> Table:
        counts = {key: self.profile.unresolved[key] for key in ("several_readings", "several_functions", "portmanteau")}
        return Table(
            [WORDS("Words with"), COUNT("Tokens"), SHARE("Share")],
            [(key.replace("_", " "), words, words / self.profile.words) for key, words in counts.items() if words],
            name="unresolved",
            caption=f"Choices that the annotation of {self.subject} left open.",
        )

    def _open_choices(self) -> Table:
        rows = [
            (distinction_name(row), row["words"], row["unresolved"], row["share"], dict([*row["values"].items()][:5]))
            for row in self.profile.unresolved["distinctions"]
        ]
        figures = [COUNT("Words", minor=True), COUNT("Unresolved"), SHARE("Share")]
        return Table(
            [WORDS("Distinction"), *figures, VALUES("Such as", filed=False)],
            rows,
            title="Choices left open",
            explanation="Here the annotation did not decide. A search for one value misses these words, unless it "
            "also asks for the undecided one. Each share is of the words that have that kind of annotation.",
            name="open-choices",
            caption=f"The words of {self.subject} that have each distinction, and those for which it was left open.",
        )

    def _duplicate_section(self) -> Section:
        return duplicate_section(self.profile.duplicates, self.subject, self.profile.corpus.short_names)

    def _fault_counts(self) -> Table:
        rows = sorted(self.profile.broken.counts.items(), key=lambda row: -row[1])
        counted = f"Each word at fault is counted, so two subjects are two. {checked_in_part(self.profile)}".strip()
        return Table(
            [WORDS("Kind"), COUNT("Count")],
            rows,
            explanation=counted,
            style="narrow",
            name="faults",
            caption=f"Faults in the files of {self.title}. {counted}",
        )

    def _fault_section(self, with_folders: bool) -> Section:
        corpus, broken, rows = self.profile.corpus, self.profile.broken, []
        for fault in broken.faults:
            file = fault.file if with_folders else corpus.short_names.get(fault.file, "")
            rows.append((f"{file}:{fault.line}", fault.kind, fault.sentence, fault.message))
        columns = [WORDS("File and line"), WORDS("Kind"), TEXT("Sentence"), _MESSAGE("What is wrong")]
        explanation = f"The first {len(rows):,} are listed." if sum(broken.counts.values()) > len(rows) else ""
        listed = Table(columns, rows, explanation=explanation, shown=10, most_on_page=None, noun="faults")
        return Section("Faults in the files", [self._fault_counts(), listed], link="Faults", anchor="faults")


def checked_in_part(profile: Profile) -> str:
    if profile.broken.words == profile.corpus.words:
        return ""
    return f"Only the first {profile.broken.words:,} words were held against the rules; `corpusqa check` takes all."


def _share(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def how_read(profile: Profile) -> list[Content]:
    corpus = profile.corpus
    size = f"{profile.name}: {plural(profile.words, 'word')}, {plural(profile.sentences, 'sentence')}"
    if profile.only:
        size += f" with {metadata.describe(profile.only)}"
    if len(corpus.files) > 1:
        size += f", in {len(corpus.files):,} files"
    layouts = dict.fromkeys(f"{FORMATS[file.format][0]}: {file.layout}" for file in corpus.files)
    rows = [("Read as", layout) for layout in layouts][:5]
    rows.append(("Tagset", corpus.scheme.title))
    if corpus.relation_scheme:
        rows.append(("Relations", corpus.relation_scheme.title))
    rows.append(("Layers", ", ".join(corpus.layers) or "none"))
    if keys := [key for key in metadata.keys(corpus, sentences=False) if key not in ("file", "document")]:
        rows.append(("Metadata", first_few(keys, 10)))
    if broken := sum(profile.broken.counts.values()):
        rows.append(("Broken", f"{plural(broken, 'fault')}, listed below"))
    else:
        rows.append(("Broken", "nothing found. Whether the annotation is right takes a sample"))
    if partly := checked_in_part(profile):
        rows.append(("Checked", partly))
    if slips := profile.broken.passed_over:
        kinds = ", ".join(f"{kind} ({number:,})" for kind, number in slips.items())
        rows.append(("Passed over", f"{kinds}. `corpusqa check` gives the lines."))
    if profile.lexicon:
        rows += measures.how_lexicon_was_read(profile.lexicon)
    return [size, Table([WORDS(), WORDS()], rows)]


def _analyses(profile: Profile, analyses: list[dict[str, Any]], are_split: bool) -> list[Content]:
    """Those of one form: as a word, or as a contraction of several."""
    if not analyses:
        return []
    total = sum(analysis["count"] for analysis in analyses)
    tokens = plural(round(total), "token") + (" split into words" if are_split else "")
    contents: list[Content] = [
        f"'{profile.form}' in {profile.name}: {tokens}, {plural(len(analyses), 'analysis', 'analyses')}"
    ]
    layers = ["form", *profile.layers] if are_split else list(profile.layers)
    for analysis in analyses:
        words = analysis["words"] if are_split else [analysis]
        values = "  ".join(" + ".join(word[layer] or "–" for word in words) for layer in layers)
        title = f"{count(analysis['count'])} ({percent(analysis['count'] / total)})  {values}"
        contents.append(Table([LINE()], [(example,) for example in analysis["examples"]], title=title))
    return contents


def _lexicon_entries(profile: Profile) -> Content:
    if not profile.lexicon:
        return ""
    rows = [[value or None for value in entry.values()] for entry in profile.lexicon.entries_of(profile.form or "")]
    return Table([TEXT(), TEXT(), TEXT()], rows, title="In the lexicon") if rows else "The lexicon lacks this form."

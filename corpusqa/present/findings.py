"""The report's summary: what can be trusted and what cannot."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from corpusqa.ambiguity.profile import Profile
from corpusqa.present.verdicts import repair_sentence, what_would_settle
from corpusqa.stats.estimates import Estimate
from corpusqa.stats.figures import GROUP_NAMES, and_list, count, interval, layer_name, percent, plural
from corpusqa.stats.verdicts import CARE, UNSETTLED, VERDICT_NAMES

if TYPE_CHECKING:
    from corpusqa.judging.scoring.basis import LabelScore
    from corpusqa.judging.scoring.score import Score

MAIN_LAYERS = ("pos", "lemma", "morph", "function", "head")
_MOST_SEARCHED = ("pos", "function")
_MOST_WORDS = 0.95
_CLASSES_SHOWN = 3
# What a row of each of a score's tables is called, in the singular and the plural.
_ROWS = {
    "labels": ("value", "values"),
    "features": ("feature that had to be decided", "features that had to be decided"),
    "distinctions": ("distinction", "distinctions"),
    "forms": ("form", "forms"),
    "lemmas": ("lemma", "lemmas"),
}
_GROUPS = ("group of words", "groups of words")


class Finding(NamedTuple):
    lead: str
    text: str


class Chip(NamedTuple):
    """Something that a reader might search for."""

    name: str
    figures: str


class ScoreSummary:
    """It names everything of one score that needs care."""

    def __init__(self, score: Score, tag_names: dict[str, str], is_headline: bool) -> None:
        self.score, self.is_headline = score, is_headline
        question = score.basis.question
        self.title = question.title
        self.by_verdict: dict[str, list[Chip]] = {verdict: [] for verdict in VERDICT_NAMES}
        self.other_care: dict[tuple[str, str], list[Chip]] = {}
        if score.is_repair:
            return
        tables = {table.name: table.rows for table in score.tables}
        if features := tables.pop("all-features", None):
            features = sorted(features, key=lambda row: -(row[2].precision.n if row[2].precision else 0))
            searches = {f"{name}={value}": found for name, value, found in features}
        elif question.feature or not question.kind.is_fixed_by_form:
            searches = score.commonest_first if tables.pop("labels", None) else {}
        else:
            searches = {}  # Single lemmas and whole sets of features are too many.
        for name, found in searches.items():
            gloss = tag_names.get(name, "") if question.layer == "pos" else ""
            self.by_verdict[found.verdict].append(Chip(name, f"{gloss.capitalize()}. {_both(found)}".lstrip(". ")))
        for name, rows in tables.items():
            between = " against " if name == "distinctions" else "=" if name == "features" else " as "
            self.other_care[_ROWS[name]] = [
                Chip(between.join(filter(None, names)), _both(found)) for *names, found in rows if found.verdict == CARE
            ]
        parts = {GROUP_NAMES[name]: found for name, found in score.groups.items()}
        parts |= {f"{score.basis.split} {value or '(none)'}": found for value, found in score.parts.items()}
        weak = [Chip(name, _figure(found)) for name, found in parts.items() if found.verdict == CARE]
        self.other_care = {nouns: chips for nouns, chips in ({_GROUPS: weak} | self.other_care).items() if chips}

    @property
    def counted_care(self) -> str:
        return and_list([plural(len(chips), *nouns) for nouns, chips in self.other_care.items()])

    @property
    def sentences(self) -> list[str]:
        """A headline has its figure on its card."""
        score = self.score
        if score.is_repair:
            return [repair_sentence(score)]
        said = [] if self.is_headline else list(self._figures())
        if score.basis.origin:
            said.append("The cases were drawn from an earlier version.")
        agreement = score.basis.agreement
        disputed = f", {agreement.open:,} of them disputed" if agreement and agreement.open else ""
        is_asked_for = score.verdict == UNSETTLED and not (score.more or score.lacks_corrections)  # Further down.
        if score.undecided and (disputed or not is_asked_for):
            said.append(f"Doubtful or skipped: {plural(score.undecided, 'case')}{disputed}.")
        if score.lacks_corrections and score.by_label:
            said.append("Most errors have no correction, so what a search misses is not known.")
        if score.verdict == UNSETTLED and not (self.is_headline and score.more):
            said.append(what_would_settle(score))
        return said

    def _figures(self) -> Iterator[str]:
        score, question = self.score, self.score.basis.question
        for name, found in score.leading_figures.items():
            yield f"{name[:1].upper()}{name[1:]}: {_figure(found)}."
        if question.audits_query and not question.net:
            yield "What it misses is not known."
        if question.over_types:
            yield "This is a rate over types, not over the running text."
        if question.layers and not question.is_narrowed:
            yield f"This is of the {count(score.population)} {question.population}."


def _figure(estimate: Estimate | None) -> str:
    if estimate is None:
        return "not known"
    limits = interval(estimate).replace("–", "–\u2060")  # No break inside a range.
    return f"{percent(estimate.estimate)} ({limits}, {count(estimate.n)} judged)"


def _both(found: LabelScore) -> str:
    return f"Precision {_figure(found.precision)}; recall {_figure(found.recall)}"


def _describes_all(score: Score, profile: Profile) -> bool:
    question, origin = score.basis.question, score.basis.origin
    if not score.accuracy or not score.leads_with_accuracy or (origin and not origin.describes_all):
        return False
    if origin and score.basis.sentences and origin.has_lost_many:  # Those that were divided anew had more errors.
        return False
    if question.is_narrowed or question.labels or question.only not in ({}, profile.only):
        return False
    if any(kind.feature for kind in question.kinds.values()):
        return False
    # Layers that are drawn together come from the words that have them all.
    annotated = profile.words - profile.missing.get(question.layer, 0)
    if "punctuation" not in score.groups:  # It often has no lemma.
        annotated -= profile.left_out["punctuation"]
    return not question.layers or score.population >= _MOST_WORDS * annotated


def headline_scores(scores: list[Score], profile: Profile) -> dict[str, Score]:
    """For each layer, the largest score of all the profile's words. Of equal ones, people's, and then the first."""
    fitting = [score for score in scores if _describes_all(score, profile)]
    fitting.sort(key=lambda score: (score.counts["skipped"] - len(score.outcomes), bool(score.basis.gold)))
    return {score.basis.question.layer: score for score in reversed(fitting)}


class Findings:
    def __init__(self, profile: Profile, scores: list[Score], with_text: bool = True) -> None:
        self.profile, self.with_text = profile, with_text
        headline = headline_scores(scores, profile)
        self.layers = {
            layer: headline.get(layer) for layer in profile.corpus.layers if layer in (*MAIN_LAYERS, *headline)
        }
        leading = [score for score in self.layers.values() if score]
        names = profile.corpus.scheme.names
        leading.sort(key=lambda score: score.basis.question.layer not in _MOST_SEARCHED)
        self.summaries = [ScoreSummary(score, names, is_headline=True) for score in leading]
        self.summaries += [ScoreSummary(score, names, is_headline=False) for score in scores if score not in leading]
        self.in_the_corpus = [*([] if "pos" in headline else self._ambiguity()), *self._state()]

    def _name(self, tag: str) -> str:
        name = self.profile.corpus.scheme.names.get(tag)
        return f"{tag} ({name})" if name and name != tag.lower() else tag

    def _ambiguity(self) -> Iterator[Finding]:
        profile = self.profile
        if not profile.size.tokens or "pos" not in profile.corpus.layers:
            return
        share = profile.layers["pos"].size.tokens / profile.size.tokens
        text = (
            f"{percent(1 - share)} of the words, names and punctuation aside, always get one part of speech. "
            "That shows consistency, not correctness: a form can be wrong every time."
        )
        yield Finding("Consistent forms", text)
        for row in profile.class_rows[:_CLASSES_SHOWN]:
            names = [self._name(label) for label in row["values"]]
            such_as = f", such as {and_list([f'“{form}”' for form in row['forms'][:3]])}," if self.with_text else ""
            text = (
                f"{plural(row['tokens'], 'word')}{such_as} "
                f"needed this decision, and {count(row['outside'])} got their form's less usual tag."
            )
            yield Finding(" or ".join(names[:3]) + (" …" if len(names) > 3 else ""), text)

    def _state(self) -> Iterator[Finding]:
        profile = self.profile
        if words := profile.unresolved["words"]:
            text = f"{plural(words, 'word')} ({percent(words / profile.words)}) keep several readings or values"
            if examples := list(profile.unresolved["portmanteaus"])[:3]:
                text += f", such as {and_list(examples)}"
            yield Finding("Choices left open", f"{text}.")
        for layer, missing in profile.missing.items():
            if layer in profile.corpus.layers and missing > 0.01 * profile.words:
                text = f"{plural(missing, 'word')} ({percent(missing / profile.words)}) have none."
                yield Finding(f"Missing {layer_name(layer)}", text)
        if profile.skipped_sentences:
            text = f"{plural(profile.skipped_sentences, 'sentence')} could not be read. No figure here includes them."
            yield Finding("Sentences left out", text)
        if faults := sum(profile.broken.counts.values()) - profile.skipped_sentences:
            text = f"{count(faults)} found, and listed below with file and line."
            yield Finding("Faults in the files", text)

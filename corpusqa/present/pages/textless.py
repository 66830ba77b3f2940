"""What a report without text is made from: copies that have only what is listed here.

Whatever else a template or a table asks of them is not there, so something new fails to print, and cannot leak.
What fills a column of corpus text is empty here, and the column is then dropped by its type.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable
from copy import copy
from functools import partial
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, cast

from corpusqa.ambiguity.profile import Profile
from corpusqa.judging.kinds.kind import Kind
from corpusqa.judging.kinds.registry import KINDS, kind_named
from corpusqa.judging.question import EVERY_WORD, Question
from corpusqa.judging.scoring.basis import Basis
from corpusqa.judging.scoring.layer_score import PROPER_GENDER
from corpusqa.judging.scoring.score import NO_CAUSE, Score
from corpusqa.judging.strata import Stratum
from corpusqa.present.pages.known_terms import WITHHELD, KnownTerms
from corpusqa.present.pages.suspects import SuspectsView
from corpusqa.stats.figures import plural

if TYPE_CHECKING:
    from corpusqa.ambiguity.distinctions import Distinction, DistinctionCounts
    from corpusqa.ambiguity.lexicon_check import LexiconCheck
    from corpusqa.judging.scoring.tally import Key

Shown = Callable[[str], str]
_NOT_SHOWN = "(withheld)"
# The scopes of a score's figures whose keys are made of our own words alone, and those whose keys have labels.
_PLAIN_SCOPES = {
    "accuracy",
    "as judged",
    "share",
    "bound",
    "group",
    "claims",
    "real",
    "precision",
    "recall",
    "arcs",
    "class",
    "partly",
    "earned",
    "difference",
    "agrees",
    "words",
}
_LABELLED_SCOPES = {
    "label",
    "distinction",
    "change",
    "change size",
    "cell",
    "feature",
    "all features",
    "feature accuracy",
    "all features accuracy",
}
_OWN_LABELS = ("precision", "recall", PROPER_GENDER)


def _taken(source: object, names: str, **others: object) -> Any:
    return SimpleNamespace(**{name: getattr(source, name) for name in names.split()}, **others)


def _fields(row: dict[str, Any], names: str, **others: object) -> dict[str, Any]:
    return {name: row[name] for name in names.split()} | others


class Textless:
    def __init__(self, profile: Profile, causes: Collection[str]) -> None:
        """`causes` are those that the audit offers. A judge may have typed any other."""
        self._profile, self._corpus = profile, profile.corpus
        self._terms = KnownTerms(profile.corpus, profile.only)
        self._causes = {*causes, *(cause for kind in KINDS.values() for cause in kind.causes), NO_CAUSE}
        self._other_causes: dict[str, str] = {}

    def profile(self) -> Profile:
        profile, tag = self._profile, self._terms.tag
        parts = {self._part(profile.split, value): part for value, part in (profile.parts or {}).items()}
        classes = [
            _fields(row, "tokens types outside", values=values, forms=[]) | {"class": "/".join(values)}
            for row in profile.class_rows
            for values in [list(map(tag, row["values"]))]
        ]
        bare = _taken(
            profile,
            "name only split words sentences skipped_sentences size baseline left_out missing sides",
            corpus=self._corpus_outline(),
            layers={layer: _taken(ambiguity, "size outside") for layer, ambiguity in profile.layers.items()},
            parts=parts,
            broken=_taken(
                profile.broken,
                "counts passed_over words",
                faults=[_taken(fault, "file line kind", sentence="", message="") for fault in profile.broken.faults],
            ),
            class_rows=classes,
            unresolved=self._unresolved(),
            duplicates=_taken(
                profile.duplicates,
                "sentences long copies conflicting conflicting_by_layer between_files files_involved overlaps",
                conflicts=[],
            ),
            distinction_counts=[
                self._distinction_counts(counts)
                for counts in profile.distinction_counts
                if not counts.distinction.names_words
            ],
            functions=profile.functions and self._functions(profile.functions),
            lexicon=profile.lexicon and _lexicon_figures(profile.lexicon),
            cautions=list(map(self._caution, profile.cautions)),
        )
        return cast(Profile, bare)

    def _corpus_outline(self) -> Any:
        corpus, notes = self._corpus, []
        if corpus.notes:
            notes = [f"{plural(len(corpus.notes), 'note')} on how the files were read may quote them: withheld."]
        return _taken(
            corpus,
            "version words layers short_names",
            scheme=_taken(corpus.scheme, "title names"),
            relation_scheme=corpus.relation_scheme and _taken(corpus.relation_scheme, "name title"),
            files=[_taken(file, "relative format") for file in corpus.files],
            notes=notes,
        )

    def _part(self, key: str | None, value: str) -> str:
        return self._terms.metadata(key or "", value)

    def _caution(self, text: str) -> str:
        """One of them lists tags."""
        columns = self._corpus.lexicon.columns
        for tag in {*columns["pos"].values, *columns["tag"].values}:
            if tag and tag in text:
                text = text.replace(tag, self._terms.tag(tag))
        return text

    def _unresolved(self) -> dict[str, Any]:
        found, terms, rows = self._profile.unresolved, self._terms, []
        for row in found["distinctions"]:
            name = row["distinction"]
            shown: Shown = terms.tag
            if row["kind"] == "feature":
                name = terms.tag(name)
            elif name == "attachment" and "head" in self._corpus.layers:
                shown = str  # Such as "no head".
            elif name in ("function", "attachment"):
                shown = terms.category
            values = {shown(value): words for value, words in row["values"].items()}
            rows.append(_fields(row, "kind words unresolved share", distinction=name, values=values))
        return _fields(
            found,
            "words several_readings several_functions portmanteau",
            portmanteaus=list(map(terms.tag, found["portmanteaus"])),
            distinctions=rows,
        )

    def _distinction_counts(self, counts: DistinctionCounts) -> Any:
        rows = [_fields(row, "tokens ambiguous_tokens", label=self._terms.tag(row["label"])) for row in counts.rows]
        return _taken(counts, "totals", distinction=self._distinction(counts.distinction), rows=rows)

    def _distinction(self, distinction: Distinction) -> Distinction:
        tag = self._terms.tag
        where = {tag(name): tag(value) for name, value in distinction.where.items()}
        return type(distinction)(tag(distinction.feature), tuple(map(tag, distinction.values)), where)

    def _functions(self, found: dict[str, Any]) -> dict[str, Any]:
        def shown(row: dict[str, Any], figures: str) -> dict[str, Any]:
            return _fields(row, figures, function=self._terms.category(row["function"]))

        nouns = found["nouns_after_preposition"]
        return _fields(
            found,
            "words share least_words least_share",
            by_function=[shown(row, "words determined share") for row in found["by_function"]],
            sequences=[
                shown(row, "agreeing determined") | {"sequence": self._terms.sequence(row["sequence"])}
                for row in found["sequences"]
            ],
            nouns_after_preposition=nouns and shown(nouns, "share having words"),
        )

    def _labels_of(self, kind: Kind) -> Shown | None:
        """None where the values may be words: in lemmas, and in any further column, whatever it is named."""
        shown: dict[str, Shown] = {"tags": self._terms.tag, "categories": self._terms.category, "ours": str}
        return shown.get(kind.label_type)

    def score(self, score: Score) -> Score:
        rename = partial(self._key, score.basis, self._labels_of(score.basis.question.kind))
        return score.renamed(self._basis(score.basis), rename)

    def _key(self, basis: Basis, label: Shown | None, key: Key) -> Key | None:
        """What one of a score's figures is called, or None if it is left out."""

        def shown(part: Any) -> Hashable:
            if isinstance(part, tuple):
                return tuple(map(shown, part))
            return label(part) if label and part not in _OWN_LABELS else part

        scope, *rest = key
        if scope in _PLAIN_SCOPES:
            return key
        if scope in ("part", "agrees in part"):
            return scope, self._part(basis.split, str(rest[0])), *rest[1:]
        if scope == "cause":
            return scope, self._cause(str(rest[0]))
        return (scope, *map(shown, rest)) if label and scope in _LABELLED_SCOPES else None

    def _cause(self, cause: str) -> str:
        if cause in self._causes:
            return cause
        return self._other_causes.setdefault(cause, f"{WITHHELD} ({len(self._other_causes) + 1})")

    def _basis(self, basis: Basis) -> Basis:
        label, name = self._labels_of(basis.question.as_drawn.kind), self._terms.name
        agreement = copy(basis.agreement)
        if agreement:
            agreement.sample = name(basis.sample)
        return Basis(
            sample=name(basis.sample),
            question=self._question(basis.question, label),
            strata=[_stratum(self._in_group(stratum, basis.question.split), label) for stratum in basis.strata],
            unmatched=[case.without_text() for case in basis.unmatched],
            agreement=agreement,
            pooled={name(sample): seed for sample, seed in basis.pooled.items()},
            unscored=basis.unscored,
            left_out=basis.left_out,
            pace=basis.pace,
            behind=list(map(name, basis.behind)),
            **vars(_taken(basis, "corpus version seed drawn judges program gold only split origin marked threshold")),
        )

    def _in_group(self, stratum: Stratum, key: str) -> Stratum:
        group = stratum.group
        return stratum._replace(group=group and group._replace(name=self._part(key, group.name)))

    def _question(self, question: Question, label: Shown | None) -> Question:
        def hidden(text: str) -> str:
            return text if text in ("", EVERY_WORD) else _NOT_SHOWN

        return Question(
            forms=[_NOT_SHOWN] if question.forms else [],
            only={key: [self._part(key, value) for value in values] for key, values in question.only.items()},
            where=hidden(question.where),
            net=hidden(question.net),
            sought=hidden(question.sought),
            distinction=_NOT_SHOWN if "lemma" in question.distinction else self._terms.tag(question.distinction),
            labels=[label(value) if label else _NOT_SHOWN for value in question.labels],
            **vars(_taken(question, "encoder encoder_unused")),
            **vars(_taken(question, "kinds layer design ambiguous layers second against split by_sentence")),
        )

    def suspects(self, view: SuspectsView) -> SuspectsView:
        layers = []
        for row in view.layers:
            shown = self._terms.category if kind_named(self._corpus, row.layer).is_set else self._terms.tag
            classes = [(shown(name), doubtful, words) for name, doubtful, words in row.classes]
            layers.append(row._replace(classes=classes))
        changes = [
            (layer, label(given), label(suggested), times)
            for layer, given, suggested, times in view.changes
            if (label := self._labels_of(kind_named(self._corpus, layer)))
        ]
        return SuspectsView(layers, groups=[], changes=changes, listed=view.listed, files={}, notes=view.notes)


def _lexicon_figures(check: LexiconCheck) -> Any:
    figures = "name entries coverage checked refused_share by_layer lacking"
    return _taken(check, figures, lacking_forms={}, refusals=lambda most: [])


def _stratum(stratum: Stratum, label: Shown | None) -> Stratum:
    """The names of the other strata are our own words."""
    if stratum.form is not None:
        return stratum._replace(name=_NOT_SHOWN, form=_NOT_SHOWN)
    if stratum.label is not None:
        shown = label(stratum.label) if label else "a label"
        return stratum._replace(name=f"has {shown}", label=shown)
    return stratum

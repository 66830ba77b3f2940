"""A comparison of systems, of releases or of corpora."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from corpusqa.compare.comparison import Comparison, PairedTest
from corpusqa.compare.corpora import CorpusFigures
from corpusqa.compare.scores import Figure, Scores, headline_of
from corpusqa.core.tables import CellType, Content, Printed, Remark, Section, Table, TableColumn
from corpusqa.present import cells
from corpusqa.present.asides import asides
from corpusqa.present.cells import COUNT, GLOSS, LABEL, MAIN_POINTS, POINTS, PRINTED, REMARK, SHARE, TEXT, WORDS
from corpusqa.present.comparison_names import (
    ACCURACIES,
    AGAINST_GOLD,
    METRICS,
    OF_PEERS,
    OF_RELEASES,
    is_release,
    kind_name,
    lacks_gold,
    part_name,
    why_not_comparable,
    wording_for,
)
from corpusqa.present.comparison_summary import agreement_sentences, lead_sentences, ranked, revision_sentences
from corpusqa.stats.estimates import Estimate
from corpusqa.stats.figures import count, layer_name, p_value, percent, plural, points, signed

_DIFFERENCES_SHOWN = 8
_MOST_LABELS = 300
_LAYERS_IN_TERMINAL = ("category", "pos", "function")


def _gain_limits(test: PairedTest) -> str:
    return f"{signed(test.low)} to {signed(test.high)}"


def _verdict(test: PairedTest) -> str:
    if test.significant:
        return "significant"
    return "could be chance" if test.difference else "no difference"


def _tone(test: PairedTest) -> str:
    return "measured" if test.significant else "few"


# Both hold a paired test.
GAIN = CellType(
    "gain",
    lambda test: signed(test.difference),
    is_number=True,
    details={cells.INTERVAL: _gain_limits},
    printed=lambda test: Printed(signed(test.difference), [_gain_limits(test)], _tone(test), value=test.difference),
)
CHANCE = CellType(
    "chance",
    lambda test: p_value(test.adjusted_p),
    is_number=True,
    details={"": _verdict},
    printed=lambda test: Printed(p_value(test.adjusted_p), [_verdict(test)], _tone(test), value=test.adjusted_p),
)
# Between releases all is counted, so there is no interval.
_AGREEMENT = replace(
    POINTS, printed=lambda found: Printed(points(found.estimate), (), "measured", value=found.estimate)
)


def _ratio(estimate: Estimate | None) -> str:
    return points(estimate.estimate if estimate else None)


class SystemTables:
    """One system gets precision, recall and a chart. Several get a column each."""

    def __init__(self, systems: Sequence[Scores], mark: Callable[[Scores], str] = lambda scores: "") -> None:
        """`mark` gives the sign of a system that is not comparable with the first."""
        self.systems, self._mark = systems, mark
        self.wording = wording_for(systems)
        self.of_releases, self._counted = self.wording == OF_RELEASES, self.wording.counted

    def metrics(self) -> Table:
        found = self._by_key([{name: scores.metrics[name] for name in scores.shown} for scores in self.systems])
        rows = {METRICS[name]: found[name] for name in METRICS if name in found}
        return self._figures([WORDS("Metric"), GLOSS(), COUNT(self._counted, minor=True)], rows, with_counts=True)

    def parts(self) -> list[Table]:
        tables = []
        if not self.of_releases:
            for metric in self._keys([scores.parts for scores in self.systems]):
                found = self._by_key([scores.parts.get(metric, {}) for scores in self.systems])
                rows = {(part_name(part),): figures for part, figures in found.items()}
                name, about = METRICS[metric]
                if metric in ("labelled", "unlabelled"):
                    table = self._figures([WORDS("Sentences of"), COUNT("Brackets", minor=True)], rows)
                    tables.append(replace(table, title=f"{name} by sentence length"))
                else:
                    table = self._figures([WORDS("Words"), COUNT("Count", minor=True)], rows, with_ratios=False)
                    tables.append(replace(table, title=f"{name} by ambiguity", explanation=about))
        return tables

    def labels(self) -> dict[str, Table]:
        tables = {}
        for layer in self._keys([scores.labels for scores in self.systems]):
            found = self._by_key([scores.labels.get(layer, {}) for scores in self.systems])
            rows = {(label,): found[label] for label in list(found)[:_MOST_LABELS]}
            heads = ". In a parsed corpus, the head must be the same too" if layer == "function" else ""
            cut = f" of {len(found):,}" if len(found) > len(rows) else ""
            tables[layer] = replace(
                self._figures([LABEL("Label"), COUNT(self._counted, minor=True)], rows),
                title="Each " + {"morph": "feature", "tag": "tag"}.get(layer, layer_name(layer)),
                explanation=f"{plural(len(rows), 'label')}{cut}, commonest first{heads}",
                shown=10,
                noun="labels",
            )
        return tables

    @staticmethod
    def _keys(mappings: Sequence[dict[str, Any]]) -> list[str]:
        return list(dict.fromkeys(key for mapping in mappings for key in mapping))

    def _by_key(self, of_systems: Sequence[dict[str, Figure]]) -> dict[str, list[Figure | None]]:
        return {key: [figures.get(key) for figures in of_systems] for key in self._keys(of_systems)}

    def _figures(
        self,
        leading: list[TableColumn],
        found: dict[Any, list[Figure | None]],
        with_ratios: bool = True,
        with_counts: bool = False,
    ) -> Table:
        """The `leading` columns are for the keys of `found`, and then for the count in the gold standard."""
        if len(self.systems) > 1:
            names = [PRINTED(scores.name + self._mark(scores)) for scores in self.systems]
            rows = [(*key, _in_gold(figures), *self._side_by_side(figures)) for key, figures in found.items()]
            table = Table([*leading, *names], rows, style="sides")
            if any(_in_gold(figures) is None for figures in found.values()):
                return table.keeping(lambda column: column is not leading[-1])
            return table
        alone = {key: figure for key, [figure] in found.items() if figure}
        axis = cells.axis_for(figure.f1 for figure in alone.values())
        if self.of_releases:
            columns = [COUNT("Lost"), COUNT("Gained"), _AGREEMENT("Agreement", axis=axis)]
            rows = [
                (*key, figure.gold, figure.gold - figure.correct, figure.system - figure.correct, figure.f1)
                for key, figure in alone.items()
            ]
            return Table([*leading, *columns], rows, style="sides")
        if self.wording == OF_PEERS:
            columns = [COUNT("In second", minor=True), COUNT("Same"), MAIN_POINTS("Agreement", axis=axis)]
            rows = [(*key, figure.gold, figure.system, figure.correct, figure.f1) for key, figure in alone.items()]
            table = Table([*leading, *columns], rows, style="sides alone")
            return table.keeping(lambda column: with_ratios or column is not columns[0])
        counts = [COUNT("In system", minor=True), COUNT("Matched", minor=True)]
        ratios = [POINTS("Precision"), POINTS("Recall")]
        columns = [*leading, *counts, *ratios, MAIN_POINTS("F1" if with_ratios else "Right", axis=axis)]
        unwanted = [*([] if with_counts else counts), *([] if with_ratios else ratios)]
        rows = [
            (*key, figure.gold, figure.system, figure.correct, *_precision_and_recall(key, figure), figure.f1)
            for key, figure in alone.items()
        ]
        return Table(columns, rows, style="sides alone").keeping(lambda column: column not in unwanted)

    def _side_by_side(self, figures: list[Figure | None]) -> list[Printed | None]:
        """Of the figures that are comparable, the highest is in bold, unless all are as high."""
        rivals: dict[str, set[float]] = {scores.signature: set() for scores in self.systems}
        for scores, figure in zip(self.systems, figures, strict=True):
            if figure and figure.f1:
                rivals[scores.signature].add(figure.f1.estimate)
        pairs = zip(self.systems, figures, strict=True)
        return [self._printed(figure, rivals[scores.signature]) for scores, figure in pairs]

    def _printed(self, figure: Figure | None, rivals: set[float]) -> Printed | None:
        if not figure or not figure.f1:
            return None
        printed = (_AGREEMENT if self.of_releases else POINTS).on_page(figure.f1)
        if figure.gold != figure.system:
            ratios = f"P\u00a0{_ratio(figure.precision)}, R\u00a0{_ratio(figure.recall)}"
            printed = printed._replace(small_print=[*printed.small_print, ratios])
        if self.wording == AGAINST_GOLD and len(rivals) > 1 and figure.f1.estimate == max(rivals):
            printed = printed._replace(tone=f"{printed.tone} best")
        return printed


def _in_gold(figures: list[Figure | None]) -> int | None:
    """None where the systems were scored against different counts."""
    counts = {figure.gold for figure in figures if figure}
    return counts.pop() if len(counts) == 1 else None


def _precision_and_recall(key: tuple[str, ...], figure: Figure) -> tuple[Estimate | None, Estimate | None]:
    is_plain_share = any(key == METRICS[name] for name in ACCURACIES)
    return (None, None) if is_plain_share else (figure.precision, figure.recall)


def ranking_table(heading: str, metric: str, rows: list[tuple[str, str, Estimate | None]], start: float) -> Table:
    """Each row is a system's name, a remark on it, and its score."""
    return Table([WORDS(heading), GLOSS(), MAIN_POINTS(metric, axis=(start, 1))], rows, style="estimates ranking")


def paired_test_table(comparison: Comparison, headline_only: bool = False) -> Table:
    """The headline metrics come first, and in them neighbours in the ranking. Of each pair, the better system does."""
    headlines: dict[str, str] = {}
    places: dict[str, int] = {}
    for group in comparison.groups:
        if not is_release(group[0]):
            headlines |= dict.fromkeys((scores.name for scores in group), headline_of(group))
            places |= {scores.name: place for place, scores in enumerate(ranked(group))}
    main, others = [], []
    for test in comparison.tests:
        if test.first not in headlines or test.second not in headlines:
            continue
        ordered = test if test.difference >= 0 else test.reversed()
        if headlines[test.first] == test.metric:
            main.append(ordered)
        elif test.low or test.high:  # Else the two did exactly alike.
            others.append(ordered)
    main.sort(key=lambda test: (abs(places[test.first] - places[test.second]), places[test.first]))
    tests = main if headline_only else main + others
    reach = max((test.high for test in tests), default=0) or 1
    start = min([-0.05 * reach, *(test.low for test in tests)])
    return Table(
        [WORDS("Systems"), REMARK("Metric"), GAIN("Ahead by", axis=(start, reach)), CHANCE("p")],
        [(_pair(test), METRICS[test.metric][0], test, test) for test in tests],
        title="Paired tests (the report has every metric):" if headline_only else "",
        shown=None if headline_only else 12,
        noun="tests",
        style="tests",
    )


def _pair(test: PairedTest) -> str:
    """An ending that both names share, such as ", from tags", stands once."""
    name, comma, ending = test.first.rpartition(", ")
    return f"{name if comma and test.second.endswith(comma + ending) else test.first} over {test.second}"


def corpus_contents(comparison: Comparison) -> list[Content]:
    corpora = comparison.corpora
    if not corpora:
        return []
    rows: list[tuple[Any, ...]] = [
        ("Words", *(Printed(count(corpus.words)) for corpus in corpora)),
        ("Sentences", *(Printed(count(corpus.sentences)) for corpus in corpora)),
    ]
    for layer in corpora[0].ambiguous:
        name = f"Ambiguous in {layer_name(layer)}, at equal size"
        rows.append((name, *(_ambiguous(corpus, layer) for corpus in corpora)))
    for layer in dict.fromkeys(layer for corpus in corpora for layer in corpus.accuracy):
        found = (corpus.accuracy.get(layer) for corpus in corpora)
        name = f"Right in {layer_name(layer)}, in a judged sample"
        rows.append((name, *(cells.ESTIMATE.on_page(accuracy) if accuracy else None for accuracy in found)))
    columns, apart = [WORDS()], []
    for corpus in corpora:
        why = why_not_comparable(comparison.differing_settings(corpus))
        columns.append(PRINTED(f"{corpus.name}†" if why else corpus.name))
        if why:
            apart.append(Remark(f"† Not comparable with {corpora[0].name}: {corpus.name} differs in {why}.", "caution"))
    return [Table(columns, rows, style="sides"), *apart]


def _ambiguous(corpus: CorpusFigures, layer: str) -> Printed | None:
    if corpus.ambiguous[layer] is None:
        return None
    return Printed(percent(corpus.at_equal_size[layer]), [f"{percent(corpus.ambiguous[layer])} in all"], "best")


def comparison_contents(comparison: Comparison) -> list[Content]:
    contents: list[Content] = []
    for scores in comparison.systems:
        contents += system_contents(scores, detailed=len(comparison.systems) == 1)
        if why := why_not_comparable(comparison.differing_settings(scores)):
            contents.append(f"NOT COMPARABLE with {comparison.systems[0].name}: they differ in {why}.")
        contents.append("")
    contents.append(paired_test_table(comparison, headline_only=True))
    for group in comparison.groups:
        if not is_release(group[0]):
            contents += lead_sentences(comparison, ranked(group))
    contents += corpus_contents(comparison)
    for aside in asides(comparison.choices):
        contents += ["", Section(aside.section.title, [f"{title}. {found}" for title, found in aside.in_short])]
    return contents


def system_contents(scores: Scores, detailed: bool = True) -> list[Content]:
    section = _release_section(scores) if is_release(scores) else _system_section(scores, detailed)
    return [section, f"Signature: {scores.signature}"]


def _system_section(scores: Scores, detailed: bool) -> Section:
    tables = SystemTables([scores])
    contents: list[Content] = [tables.metrics()]
    if scores.facts.get("average_crossing") is not None:
        contents.append(f"Crossing brackets: {scores.facts['average_crossing']:.2f} a sentence.")
    if detailed:
        labels = tables.labels()
        layers = [layer for layer in _LAYERS_IN_TERMINAL if layer in labels] or list(labels)[:1]
        contents += [*tables.parts(), *(labels[layer] for layer in layers), _differences(scores, _DIFFERENCES_SHOWN)]
    if lacks_gold(scores):
        title = f"Agreement of {scores.gold} (first) and {scores.name} (second), {plural(scores.sentences, 'sentence')}"
        return Section(title, [*agreement_sentences(scores), *contents])
    return Section(f"{scores.name} against {scores.gold}, {plural(scores.sentences, 'sentence')}", contents)


def _release_section(scores: Scores) -> Section:
    found = scores.facts["releases"]
    contents: list[Content] = [
        *revision_sentences(scores),
        changed_layers(scores),
        _differences(scores, 2 * _DIFFERENCES_SHOWN),
        "",
        f"Sentences: {found['same_text']:,} with the same text, {found['edited']:,} edited, "
        f"{found['removed']:,} removed, {found['added']:,} added, {found['moved']:,} moved.",
    ]
    return Section(f"From {scores.gold} to {scores.name}", contents)


def changed_layers(scores: Scores) -> Table:
    """A comparison that an earlier corpusqa kept has no such counts."""
    changed, words = scores.facts["releases"].get("changed", {}), scores.metrics["Words"].gold
    rows = [(kind_name(kind), times, times / words) for kind, times in changed.items() if times]
    return Table([WORDS("Changed in"), COUNT("Words"), SHARE("Share")], sorted(rows, key=lambda row: -row[1]))


def _differences(scores: Scores, most: int) -> Table:
    rows, wording = [], wording_for([scores])
    for difference in scores.differences[:most]:
        words = textwrap.shorten(" · ".join(difference.forms) or difference.example.words, 40, placeholder=" …")
        rows.append((difference.times, kind_name(difference.kind), difference.gold, difference.system, words))
    columns = [COUNT("Count"), WORDS("In"), *map(LABEL, wording.sides), TEXT("As in")]
    return Table(columns, rows, title=f"Commonest {wording.noun}:")

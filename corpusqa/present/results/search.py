"""Hits, contexts and the thesaurus."""

from __future__ import annotations

from itertools import zip_longest
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any

from corpusqa.core.tables import Content, Table
from corpusqa.present.cells import COUNT, FORMS, LABEL, LEFT_CONTEXT, RATE, SHARE, TEXT, WORDS, number, rate_axis
from corpusqa.stats.figures import percent, plural
from corpusqa.store.corpus import metadata

if TYPE_CHECKING:
    from corpusqa.query.hits import Hits
    from corpusqa.thesaurus.change import ThesaurusChange
    from corpusqa.thesaurus.neighbours import Thesaurus
    from corpusqa.thesaurus.noun_contexts import NounContexts

_CONTEXTS_SHOWN = 20
_REASONS_SHOWN = 3


def _the_rest(shown: int, total: int, output: Path | None) -> str:
    if output:
        return f"Wrote {plural(total, 'row')} to {output}."
    if 0 < shown < total:
        return f"These are the first {shown:,} of {total:,}. For more, give --limit N, or -o FILE.csv for all."
    return ""


def hit_contents(found: Hits) -> list[Content]:
    within = f" with {metadata.describe(found.only)}" if found.only else ""
    size = f"{plural(found.hits, 'hit')} in {plural(found.words, 'word')}{within}: {found.per_million:,.1f} a million."
    table, total = (_frequencies(found), found.groups) if found.by else (_concordance(found), found.hits)
    return [
        size,
        table,
        "",
        _rates_over(found) if found.by and total else "",
        *_about_intervals(found),
        _the_rest(len(table.rows), total, found.output),
    ]


def _about_intervals(found: Hits) -> list[str]:
    if not found.rates:
        return []
    by_documents = {rate.by_documents for rate in found.rates.values()}
    said = ["The intervals say what further texts like these might give, allowing for documents that differ."]
    if by_documents == {False}:
        said = ["The intervals rest on runs of sentences, for lack of documents, and speak of these texts only."]
    elif False in by_documents:
        said.append("Where there is just one document, the interval speaks of that document only.")
    return [*said, "These rates take the annotation on trust. Its errors can make a difference, or hide one."]


def _rates_over(found: Hits) -> str:
    if found.rates_over:
        return f"Each rate is over the words of its own {' and '.join(found.rates_over)}."
    return f"Each rate is over all {plural(found.words, 'word')}."


def _concordance(found: Hits) -> Table:
    names = found.corpus.file.short_names
    rows = [(f"{names[line.file]}:{line.line}", line.left, f"<{line.match}>", line.right) for line in found.lines]
    return Table([WORDS(), LEFT_CONTEXT(), TEXT(), TEXT()], rows)


def _rates(found: Hits) -> Table:
    listed = [(row["values"], found.rates[tuple(row["values"])]) for row in found.to_dict()["frequencies"]]
    rates = RATE("a million", axis=rate_axis([rate.share for _, rate in listed]))
    columns = [*map(LABEL, found.by), COUNT("hits"), COUNT("in words", minor=True), COUNT("documents"), rates]
    rows = [(*values, rate.share.hits, rate.share.n, rate.documents, rate.share) for values, rate in listed]
    return Table(columns, rows, style="estimates")


def _frequencies(found: Hits) -> Table:
    if found.rates:
        return _rates(found)
    columns = [
        *map(LABEL, found.by),
        COUNT("hits"),
        SHARE("share of hits"),
        COUNT("in words"),
        number("{:,.1f}")("a million"),
    ]
    figures = itemgetter("count", "share", "words", "per_million")
    rows = [(*row["values"], *figures(row)) for row in found.to_dict()["frequencies"]]
    return Table(columns, rows)


def _context(row: dict[str, Any]) -> str:
    from corpusqa.thesaurus.contexts import context_text  # `find` does without.

    return context_text(row["relation"], row["role"], row["lemma"])


def context_contents(result: NounContexts) -> list[Content]:
    shown = result.to_dict()["contexts"][: _CONTEXTS_SHOWN if result.limit is None else result.limit]
    rows = [(row["noun"], _context(row), row["count"]) for row in shown]
    relations = ", ".join(f"{name.replace('_', ' ')} {times:,}" for name, times in result.relations.items())
    return [
        f"{result.noun or result.corpus.name} has {plural(result.total, 'context')}: {relations}.",
        Table([TEXT("noun"), TEXT("context"), COUNT("count")], rows),
        _the_rest(len(rows), result.distinct, result.output),
    ]


def thesaurus_contents(result: Thesaurus) -> list[Content]:
    found = result.to_dict()
    written = f"Wrote the whole thesaurus to {result.output}." if result.output else ""
    if result.noun is None:
        size = f"{plural(found['nouns'], 'noun')}, {plural(found['contexts'], 'context')}. The most frequent:"
        examples = [(row["noun"], row["neighbours"]) for row in found["examples"]]
        return [size, Table([TEXT("noun"), FORMS("neighbours")], examples), written]
    about = f"{result.noun} has {plural(found['frequency'], 'context')}"
    if not found["neighbours"]:
        return [f"{about}, and shares none that tells nouns apart.", written]
    columns = [TEXT("neighbour"), number("{:.3f}")("similarity"), COUNT("shared"), TEXT("above all")]
    rows = [
        (row["lemma"], row["similarity"], row["shared"], "; ".join(map(_context, row["contexts"][:_REASONS_SHOWN])))
        for row in found["neighbours"]
    ]
    return [f"{about}. Its nearest neighbours:", Table(columns, rows), written]


def change_contents(change: ThesaurusChange) -> list[Content]:
    found = change.to_dict()
    counts = found["contexts"]
    bands = {f"{band['least']}–{band['most'] or ''}": band for band in found["bands"]} | {"all": found}
    figures = itemgetter("nouns", "overlap", "rank_biased_overlap", "same_first")
    shares = map(SHARE, (f"overlap at {found['top']}", "rank-biased", "same first"))
    rows = [(name, *figures(band)) for name, band in bands.items()]
    return [
        f"Of {plural(counts['extracted'], 'context')}, correction removes {counts['removed']:,} "
        f"and adds {counts['added']:,}. How much of the lists stays:",
        Table([WORDS("contexts a noun"), COUNT("nouns"), *shares], rows),
        *map(_two_lists, found["examples"]),
        "* In one list only." if found["examples"] else "",
        "",
        _the_rest(0, found["nouns"], change.output),
    ]


def _two_lists(example: dict[str, Any]) -> Table:
    before, after = example["extracted"], example["corrected"]

    def marked(nouns: list[str]) -> list[str]:
        return [noun if noun in before and noun in after else f"{noun} *" for noun in nouns]

    return Table(
        [TEXT("all contexts"), TEXT("corrected")],
        list(zip_longest(marked(before), marked(after), fillvalue="")),
        title=f"{example['noun']}: {percent(example['overlap'])} stay",
    )

"""A team, its progress and its agreement."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from corpusqa.core.tables import Content, Remark, Table
from corpusqa.present.cells import COEFFICIENT, COUNT, WORDS
from corpusqa.stats.estimates import TOO_FEW
from corpusqa.stats.figures import count, layer_name, percent, plural

if TYPE_CHECKING:
    from corpusqa.judging.team.agreement import Agreement
    from corpusqa.judging.team.assignment import TeamProgress
    from corpusqa.judging.team.roster import Team

_NOTABLE_GAP = 0.2  # Between AC1 and kappa.


def team_contents(team: Team) -> list[Content]:
    return [judge_table(team), cause_table(team), link_table(team), "", guidelines_text(team)]


def guidelines_text(team: Team) -> str:
    return team.guidelines or "This audit has no guidelines."


def cause_table(team: Team) -> Table:
    return Table([WORDS()], [(cause,) for cause in team.causes], title="Causes:")


def judge_table(team: Team) -> Content:
    programs = team.programs
    rows = [(f"{name} (a program)" if name in programs else name, judged) for name, judged in team.judges.items()]
    return Table([WORDS("Judge"), COUNT("judgements")], rows) if rows else "Nobody has judged yet."


def link_table(team: Team) -> Content:
    holders = Counter[tuple[str, str]]()
    revoked = Counter[tuple[str, str]]()
    for link in team.links():
        holder = link.by, link.role
        holders[holder] += 1
        if link.revoked:
            revoked[holder] += 1
    rows = [(*holder, holders[holder] - revoked[holder], revoked[holder]) for holder in sorted(holders)]
    columns = [WORDS("Links of"), WORDS("as"), COUNT("valid"), COUNT("revoked")]
    return Table(columns, rows) if rows else "Nobody has a link."


def progress_contents(progress: TeamProgress) -> list[Content]:
    sharing = "all open to everybody"
    if progress.plan:
        sharing = f"{count(progress.shared)} of them ({percent(progress.shared / progress.n)}) with several judges"
    rows = [(share.name, len(share.cases), share.judged, share.remaining) for share in progress.annotators]
    contents: list[Content] = [
        f"{progress.sample}: {plural(progress.n, 'case')}, {sharing}",
        Table([WORDS("Annotator"), COUNT("cases"), COUNT("judged"), COUNT("left")], rows),
    ]
    if progress.plan and len(progress.plan.annotators) > 1 and progress.shared < TOO_FEW:
        contents.append(f"Fewer than {TOO_FEW} shared cases are too few to measure agreement. --overlap gives more.")
    return contents


def agreement_contents(agreement: Agreement) -> list[Content]:
    contents = _layer_contents(agreement)
    if agreement.unit == "sentence":
        return [*contents, word_agreement_table(agreement)]
    for layer in agreement.other_layers:
        contents += ["", *_layer_contents(layer)]
    if agreement.other_layers:
        contents += ["", f"Open disagreements in all layers: {count(agreement.open_in_all_layers)}."]
    return contents


def word_agreement_table(agreement: Agreement, corpus: str = "") -> Table:
    """Of whole sentences: a row for each layer."""
    return Table(
        [WORDS("Layer"), COUNT("Words"), COEFFICIENT("Same value"), COEFFICIENT("Alpha"), COUNT("Disputed")],
        [
            (layer_name(layer.layer), layer.values.n, layer.values.raw, layer.values.alpha, layer.open)
            for layer in agreement.other_layers
            if layer.values.n
        ],
        title="How far the judges agreed on single words",
        explanation="How often they accepted the same value, and Krippendorff's alpha of those values.",
        name=f"{agreement.sample}-agreement-by-layer",
        caption=f"Agreement of {len(agreement.judges)} judges on the words of whole sentences in {corpus}, "
        "before adjudication. The 95% intervals resample sentences.",
    )


def _layer_contents(agreement: Agreement) -> list[Content]:
    if not agreement.n:
        return [f"{agreement.sample}: no case of {layer_name(agreement.layer)} has been judged by two people."]
    crossed = [(" and ".join(verdicts), times) for verdicts, times in agreement.crossed.items()]
    return [
        f"{agreement.sample}: agreement on {layer_name(agreement.layer)} among {', '.join(agreement.judges)}",
        *agreement_figures(agreement, with_pairs=True),
        Table([WORDS("Verdicts on one case"), COUNT("pairs")], crossed),
    ]


def agreement_figures(agreement: Agreement, corpus: str = "", with_pairs: bool = False) -> list[Content]:
    """The part that a score shows too."""
    contents: list[Content] = []
    if agreement.n:
        few = ": too few to rely on" if agreement.too_few else ""
        contents.append(_agreement_table(agreement, corpus, with_pairs))
        contents.append(
            f"That is before adjudication, on {plural(agreement.n, agreement.unit)} with several judges{few}."
        )
    if agreement.n or agreement.adjudicated:
        counted = ", counted as doubtful" if agreement.open else ""
        adjudicated = plural(agreement.adjudicated, agreement.unit)
        still_open = f"Open disagreements in {layer_name(agreement.layer)}: {count(agreement.open)}{counted}"
        contents.append(f"Adjudicated: {adjudicated}. {still_open}.")
    kappa, ac1 = agreement.verdicts.kappa, agreement.verdicts.ac1
    if agreement.n and kappa is None:
        contents.append(Remark("Kappa and alpha are undefined, because only one verdict was ever given."))
    elif kappa and ac1 and ac1.estimate - kappa.estimate > _NOTABLE_GAP:
        why = "because one verdict prevails, so each disagreement weighs more"
        contents.append(Remark(f"Kappa and alpha are lower than AC1 {why}."))
    return contents


def _agreement_table(agreement: Agreement, corpus: str, with_pairs: bool) -> Table:
    names = agreement.measures
    scopes = [("Verdicts", agreement.verdicts, names), ("Accepted values", agreement.values, names)]
    if with_pairs and len(agreement.judges) > 2:
        for pair, found in agreement.by_pair.items():
            scopes.append((f"Verdicts of {' and '.join(pair)}", found, names | {"kappa": "Cohen's kappa"}))
    return Table(
        [WORDS("On"), WORDS("Measure"), COUNT(f"{agreement.unit.capitalize()}s"), COEFFICIENT("Value")],
        [
            (scope, name, found.n, getattr(found, measure))
            for scope, found, measures in scopes
            for measure, name in measures.items()
            if found.n
        ],
        title="How far the judges agreed",
        explanation="Where nearly every case is right, kappa and alpha are low even for careful judges. "
        "AC1 allows for that.",
        name=f"{agreement.sample}-agreement",
        caption=f"Agreement of {len(agreement.judges)} judges on {layer_name(agreement.layer)} in {corpus}, before "
        "adjudication. Unweighted, with 95% intervals.",
    )

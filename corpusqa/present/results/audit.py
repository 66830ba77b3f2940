"""What an audit holds, a sample as it was drawn, and the audit's upkeep.

`Audit` and `Sample` are in api/, which imports this package, so their types cannot be named here.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from corpusqa.core.tables import Content, Table
from corpusqa.present.cells import COUNT, WORDS, number
from corpusqa.stats.figures import and_list, count, layer_name, plural

if TYPE_CHECKING:
    from corpusqa.judging.stored import StoredSample
    from corpusqa.store.upkeep import Backup, Tidied


def audit_contents(audit: Any) -> list[Content]:
    held = audit.to_dict()
    if not held["corpora"]:
        return [f"The audit {held['audit']} is empty."]
    corpus_columns = [WORDS("Corpus"), COUNT("words"), COUNT("sentences"), WORDS("version"), WORDS("loaded")]
    sample_columns = [
        *map(WORDS, ("Sample", "corpus", "layer", "design")),
        *map(number("{}"), ("seed", "judged")),
        WORDS("by"),
    ]
    return [
        f"Audit {held['audit']}",
        Table(corpus_columns, list(map(_corpus_row, held["corpora"]))),
        Table(sample_columns, list(map(_sample_row, held["samples"]))),
    ]


def _corpus_row(corpus: dict[str, Any]) -> tuple[Any, ...]:
    name = corpus["name"] if corpus["current"] else f"{corpus['name']} (earlier)"
    gone = ", and its files are gone" if corpus["gone"] else ""
    return name, corpus["words"], corpus["sentences"], corpus["version"][:8], corpus["loaded"][:10] + gone


def _sample_row(sample: dict[str, Any]) -> tuple[Any, ...]:
    carried = f", from {sample['carried']['sample']}" if sample["carried"] else ""
    gold = [f"gold: {sample['gold']}"] if sample["gold"] else []
    return (
        sample["name"],
        f"{sample['corpus']} {sample['version'][:8]}",
        sample["layer"],
        f"against {sample['against'][0]}" if sample["against"] else sample["design"] + carried,
        None if sample["design"] == "suspects" else sample["seed"],
        f"{sample['judged']}/{sample['n']}",
        ", ".join(sample["judges"] + gold),
    )


def sample_contents(sample: Any) -> list[Content]:
    drawn, question = sample.to_dict(), sample.question
    cases = f"{plural(drawn['n'], 'case')} of {layer_name(sample.layer)}"
    if sample.kind.by_word:
        cases = f"{plural(drawn['n'], 'sentence')} with {plural(sum(len(case.words) for case in sample.cases), 'word')}"
    contents: list[Content] = [
        f"{sample.name}: {cases}, from {count(drawn['population'])} {question.population} "
        f"in {sample.corpus_name} (design {question.design}, seed {sample.seed})"
    ]
    if question.against:
        from corpusqa.present.results.choice import possible_sentence  # A list of samples does without scores.

        contents.append(possible_sentence(drawn["names"], question, drawn["differing"], drawn["compared"]))
    elif question.split and not sample.origin:
        from corpusqa.present.results.contrasts import drawn_by_group

        contents.append(drawn_by_group(sample))
    elif len(drawn["strata"]) > 1:
        names = {at: stratum.description for at, stratum in enumerate(sample.strata)} | _stratum_names(sample)
        rows = [(names.get(at, row["name"]), row["size"], row["drawn"]) for at, row in enumerate(drawn["strata"])]
        contents.append(Table([WORDS("Drawn from"), COUNT(question.unit), COUNT("drawn")], rows))
        if drawn["n"] < drawn["population"] and question.is_stratified:
            contents += ["", "Some kinds of word are drawn more often than others, and the score allows for that."]
    if sample.kind.by_word:
        contents.append(f"To be judged in each word: {and_list(list(map(layer_name, sample.kind.parts)))}.")
    if others := [
        f"{other.name} ({layer_name(other.layer)})" for other in sample.siblings if other.name != sample.name
    ]:
        contents.append(f"The same words are in {', '.join(others)}. The review page shows them together.")
    if drawn["n"] == drawn["population"]:
        contents.append("That is all there are.")
    if question.over_types:
        contents.append("Its score will be a rate over types, not over the running text.")
    return contents


def backup_contents(backup: Backup) -> list[Content]:
    held = f"{plural(backup.samples, 'sample')} and {plural(backup.judgements, 'judgement')}"
    if backup.edits:
        held += f" and {plural(backup.edits, 'edit')}"
    if backup.corpora:
        held += f", with {plural(len(backup.corpora), 'corpus version')},"
    missing = [f"The audit lacks the corpus version {version}, and so does the backup." for version in backup.missing]
    return [f"Copied {held} to {backup.output}.", *missing]


def tidied_contents(tidied: Tidied) -> list[Content]:
    removed = [f"Removed {entry.name} as it was loaded on {entry.loaded[:10]}." for entry, _ in tidied.removed]
    return [*removed, f"Freed {tidied.freed / 1e6:,.1f} MB." if tidied.freed else "There is nothing to remove."]


def _stratum_names(sample: StoredSample) -> dict[int, str]:
    """The model's strata run from the safest words to the most doubtful."""
    graded = [at for at, stratum in enumerate(sample.strata) if stratum.role == "graded"]
    if len(graded) < 2:
        return dict.fromkeys(graded, "the other words" if sample.question.labels else "all")
    if sample.question.second and not sample.question.labels:  # Their own names say where it agrees and differs.
        return {}
    aim = "to deserve those labels" if sample.question.labels else "to be wrong"
    return dict.fromkeys(graded, "⋮") | {graded[0]: f"least likely {aim}", graded[-1]: f"most likely {aim}"}

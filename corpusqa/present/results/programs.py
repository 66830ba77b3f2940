"""A program's agreement with the corpus, in words that nobody can take for an accuracy."""

from corpusqa.core.tables import Content, Remark, Section, Table
from corpusqa.judging.scoring.program_agreement import ProgramAgreement
from corpusqa.present.cells import ESTIMATE, LABEL, axis_for
from corpusqa.stats.figures import and_list, count, figure, layer_name, plural
from corpusqa.store.corpus import metadata

NO_ACCURACY = (
    "This is agreement between two automatic annotations, and no estimate of accuracy: "
    "where both make the same error, they agree."
)


def _subject(score: ProgramAgreement, name: str) -> str:
    question = score.basis.question
    if question.against:
        return f"the value of {name}"
    return "the query's answer" if question.audits_query else f"the {layer_name(name)}"


def agreement_sentence(score: ProgramAgreement) -> str:
    basis = score.basis
    shares = [f"with {_subject(score, name)} in {figure(found)}" for name, found in score.agreements.items()]
    words = "words" if basis.question.kind.by_word else basis.question.population
    within = f" with {metadata.describe(basis.only)}" if basis.only else ""
    return f"Of the {words}{within}, the program {basis.program} agrees {and_list(shares)}."


def program_sentences(score: ProgramAgreement) -> list[str]:
    said = [agreement_sentence(score), NO_ACCURACY]
    if score.undecided:
        said.append(f"Undecided, and counted as no agreement: {plural(score.undecided, 'case')}.")
    if score.basis.unmatched:
        said.append(f"It has no value for {plural(len(score.basis.unmatched), 'case')}, left out here.")
    return said


def asked_sentence(score: ProgramAgreement) -> str:
    basis = score.basis
    judged = f"{count(len(score.outcomes))} of the {plural(basis.drawn, basis.case_noun)}"
    return f"A program, {basis.program}, gave its verdict on {judged}. No person's judgement enters this figure."


def program_table(score: ProgramAgreement) -> Table:
    basis, groups = score.basis, {"All": score.agreements} | score.agreements_by_part
    rows = [
        (part or "(none)", name if basis.question.against else layer_name(name), found)
        for part, own in groups.items()
        for name, found in own.items()
    ]
    agreement = ESTIMATE(f"Agreement with {basis.program}", axis=axis_for(row[-1] for row in rows), key="agreement")
    return Table(
        [LABEL(f"By {basis.split}" if basis.split else "Words"), LABEL("Annotation"), agreement],
        rows,
        style="estimates",
        name=f"{basis.sample}-agreement-{basis.program}",
        caption=f"Agreement of the program {basis.program} with {and_list(score.names)}. {NO_ACCURACY} "
        "Weighted estimates, with 95% intervals.",
        signature=score.signature,
    )


def program_in_short(score: ProgramAgreement) -> tuple[str, str]:
    """A title, and what was found."""
    return f"{score.basis.question.title}: {score.basis.program}", f"{agreement_sentence(score)} {NO_ACCURACY}"


def program_section(score: ProgramAgreement) -> Section:
    contents: list[Content] = [
        " ".join([asked_sentence(score), *program_sentences(score)]),
        program_table(score),
        Remark(f"Sample {score.basis.sample}. Signature: {score.signature}"),
    ]
    return Section(program_in_short(score)[0], contents)


def program_contents(score: ProgramAgreement) -> list[Content]:
    basis = score.basis
    return [
        f"{basis.sample}: {layer_name(basis.question.layer)} in {' against '.join(score.names)}",
        "",
        asked_sentence(score),
        *program_sentences(score),
        *([program_table(score)] if basis.split else []),
        "",
        f"Signature: {score.signature}",
    ]

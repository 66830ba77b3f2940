"""A paragraph that says how a figure was got, ready for a paper."""

from __future__ import annotations

from typing import TYPE_CHECKING

from corpusqa.ambiguity.profile import Profile
from corpusqa.judging.kinds.sentence_topic import ABOUT_STRETCHES
from corpusqa.judging.question import EVERY_WORD
from corpusqa.judging.scoring.choice_score import ChoiceScore
from corpusqa.judging.scoring.contrast_score import ContrastScore
from corpusqa.judging.scoring.program_agreement import ProgramAgreement
from corpusqa.judging.scoring.sentence_score import SentenceScore
from corpusqa.judging.strata import Role, graded
from corpusqa.present.results.choice import answer_counts, difference_sentence, judges_sentence
from corpusqa.present.results.contrasts import cautions, findings
from corpusqa.present.results.programs import asked_sentence, program_sentences
from corpusqa.present.results.score import accuracy_bounds, judged_words, plain_counts
from corpusqa.stats.figures import (
    and_list,
    coefficient,
    coefficient_limits,
    count,
    figure,
    layer_name,
    percent,
    plural,
)
from corpusqa.store.corpus import metadata
from corpusqa.suspects.encoder.source import short_name
from corpusqa.version import __version__

if TYPE_CHECKING:
    from corpusqa.judging.scoring.score import Score
    from corpusqa.judging.team.agreement import Agreement

REFERENCE = (
    "Diana Santos and Caroline Gasperin. 2002. Evaluation of parsed corpora: Experiments in user-transparent and "
    "user-visible evaluation. In Proceedings of LREC 2002."
)


def profile_paragraph(profile: Profile, title: str) -> str:
    size = profile.size
    within = f" with {metadata.describe(profile.only)}" if profile.only else ""
    sentences = [
        f"We audited the annotation of {title} (version {profile.corpus.version[:8]}; {plural(profile.words, 'word')} "
        f"in {plural(profile.sentences, 'sentence')}{within}) with corpusqa {__version__}, following Santos and "
        "Gasperin (2002)."
    ]
    if profile.skipped_sentences:
        sentences.append(f"We left out {plural(profile.skipped_sentences, 'sentence')} that could not be read.")
    if size.tokens and "pos" in profile.corpus.layers:
        sentences.append(
            f"Without proper nouns and punctuation there are {plural(size.tokens, 'word')}, and "
            f"{percent(profile.layers['pos'].size.tokens / size.tokens)} of them have a form that occurs with more "
            "than one part of speech."
        )
    return " ".join(sentences)


def score_paragraphs(scores: list[Score]) -> list[str]:
    """The layers of whole sentences share one, but for those that are pooled with single words."""
    return [score_paragraph(score) for score in scores if not all(stratum.sentences for stratum in score.basis.strata)]


def score_paragraph(score: Score) -> str:
    if isinstance(score, ProgramAgreement):
        return " ".join([_drawing(score), asked_sentence(score), *program_sentences(score)])
    if isinstance(score, SentenceScore):
        return _sentence_paragraph(score)
    if isinstance(score, ChoiceScore):
        return _choice_paragraph(score)
    if isinstance(score, ContrastScore):
        return _contrast_paragraph(score)
    basis = score.basis
    sentences = [_drawing(score), *_judging(score)]
    if basis.agreement and basis.agreement.n:
        sentences += _agreement(basis.agreement)
        if basis.origin:
            sentences.append("Those verdicts were given on the earlier version.")
    return " ".join([*sentences, *_result(score), *(basis.origin.notes if basis.origin else [])])


def _sentence_paragraph(score: SentenceScore) -> str:
    basis, layers = score.basis, and_list(list(map(layer_name, score.scored_layers)))
    judge = f"reviewed by {'one or more of ' if len(basis.judges) > 1 else ''}{plural(len(basis.judges), 'judge')}"
    if basis.gold:
        judge = f"compared with the corrected corpus {basis.judges[0]}"
    within = f" with {metadata.describe(basis.only)}" if basis.only else ""
    figures = [f"{name[:1].lower()}{name[1:]} {figure(found)}" for name, found in score.measures.items()]
    sentences = [
        _drawing(score),
        ABOUT_STRETCHES,
        f"Of those drawn, {count(len(score.outcomes))}{within} ({plural(score.words, 'word')}) "
        f"{'was' if len(score.outcomes) == 1 else 'were'} {judge}, for each word's {layers}.",
        f"We left out {plural(len(basis.unmatched), 'sentence')} that the corrected corpus lacks."
        if basis.unmatched
        else "",
        *_agreement(basis.agreement),
        f"The accuracies are: {'; '.join(figures)}." if figures else "",
        *(f"{name}: {figure(found)}." for name, found in score.boundaries.items()),
        "LAS ignores the subtypes of functions, and counts punctuation." if score.las else "",
    ]
    if any(found.low < found.high for found in score.measures.values()):
        sentences.append(
            "Each figure is a ratio of sums over the sentences. Its interval is Clopper and Pearson's, extended to "
            "cluster samples by the variance between sentences, and covers sampling error only."
        )
    return " ".join(filter(None, [*sentences, *score.statements, *(basis.origin.notes if basis.origin else [])]))


def _choice_paragraph(score: ChoiceScore) -> str:
    basis, (a, b) = score.basis, score.names
    question, seeds = basis.question, _seeds(score)
    drew = "took all of them"
    if basis.drawn != basis.population:
        drew = f"drew {count(basis.drawn)} at random, each with the same chance (seed {seeds})"
    within = f" with {metadata.describe(basis.only)}" if basis.only else ""
    sentences = [
        f"To compare {a} and {b} in {layer_name(question.layer)}, we aligned their words by their characters.",
        f"They differ in {count(score.differing)} of the {count(score.compared)} {question.compared_population}"
        f"{within} that both have, and only those can decide between them.",
        f"Of the {count(basis.population)} differences{' in all' if within else ''}, we {drew}.",
        judges_sentence(score),
        "" if basis.gold else "The two values were shown in random order, without saying whose each was.",
        f"The judgements were {answer_counts(score)}.",
        *_agreement(basis.agreement),
        difference_sentence(score),
    ]
    if score.difference and score.difference.low < score.difference.high:
        sentences.append(
            "The interval is an adjusted Wald interval for paired proportions, with strata, and corrections for "
            "continuity and for the finite population. It covers sampling error only."
        )
    if score.undecided:
        sentences.append("Its limits give all the doubtful and skipped cases to one annotation, and to the other.")
    return " ".join(filter(None, sentences))


def _contrast_paragraph(score: ContrastScore) -> str:
    basis, question = score.basis, score.basis.question
    seeds = _seeds(score)
    sought = f" for {question.sought}" if question.sought else ""
    others = "the other words" if question.net == EVERY_WORD else f"the other words that {question.net} finds"
    within = f" with {metadata.describe(question.only)}" if question.only else ""
    lead = (
        f"We searched{sought} with the query {question.where}, and tested whether errors of annotation could explain "
        f"the differences in its rate by {question.split} ({len(score.compared)} groups{within})."
    )
    if basis.drawn >= basis.population:
        sentences = [lead, f"We took all its hits and {others}."]
    else:
        by = "whether they have the form of a hit"
        if any(stratum.role == Role.GRADED_NET for stratum in basis.strata):
            by = "how likely a model learnt from the corpus finds each to be a miss"
        drew = f"We drew {count(basis.drawn)} cases at random (seed {seeds}), spread evenly over the groups"
        sentences = [lead, f"{drew}, from the hits and from {others}, in strata by {by}."]
    sentences += [*_judging(score), *_agreement(basis.agreement)]
    if len(score.outcomes) < basis.population:
        sentences.append(
            "Each stratum's share of real cases was estimated with a Bayesian logistic mixed model, in which each "
            "group has its own rates of false hits and of misses. We give posterior medians with 95% intervals."
        )
    if score.undecided:
        sentences.append("The limits allow for doubtful and skipped cases being all real, or none, in either group.")
    measures = [f"{name.lower()} {figure(estimate)}" for name, estimate in score.measures.items()]
    if measures:
        sentences.append(f"Over all the groups, the query has {and_list(measures)}.")
    return " ".join([*sentences, *findings(score), *cautions(score)])


def _drawing(score: Score) -> str:
    basis, question = score.basis, score.basis.question
    subject = layer_name(question.layer)
    if question.kind.by_word:
        subject = "the annotation"
    if question.audits_query:
        sought = f" as a search for {question.sought}" if question.sought else ""
        subject = f"the query {question.where}{sought}"
    size, drawn = basis.population, basis.drawn
    if basis.origin:  # The sample now holds only the cases that were found again.
        size, drawn = basis.origin.population, sum(basis.origin.fates.values())
    lead, population = f"To evaluate {subject}, we", f"{count(size)} {question.population}"
    if basis.pooled:
        seeds = _seeds(score)
        if basis.sentences:
            return (
                f"{lead} pooled {len(basis.pooled)} independent random samples from the {population} (seeds {seeds}): "
                f"{judged_words(score)}. Each is weighted by its judged words, and those of sentences count half."
            )
        return (
            f"{lead} drew {len(basis.pooled)} independent random samples, of {count(drawn)} in all, from the "
            f"{population} (seeds {seeds}), and pooled them, each weighted by its number of judged cases."
        )
    if question.over_types:
        return f"{lead} drew one word at random from each of {count(drawn)} of the {population} (seed {basis.seed})."
    valued = " that have a value in this layer" if score.leads_with_accuracy and not question.feature else ""
    if drawn == size:
        return f"{lead} took all {population}{valued}."
    if not question.layers:  # Else the population's name has said so.
        population += valued
    design = "a simple random sample" if len(basis.strata) == 1 else "a stratified random sample"
    return f"{lead} drew {design} of {count(drawn)} from the {population} (seed {basis.seed}{_strata(score)})."


def _strata(score: Score) -> str:
    strata, question = score.basis.strata, score.basis.question
    if question.split:
        return f"; strata by {question.split}, for the hits and for the words that the query may have missed"
    if any(stratum.form for stratum in strata):
        return "; strata by form, and by whether the word has its form's commonest value"
    if len(strata) == 1:
        return ""
    names, roles = [stratum.description for stratum in strata], {stratum.role for stratum in strata}
    if by_model := graded(strata):
        aim = "to deserve those labels" if question.labels else "to be wrong"
        names = [stratum.description for stratum in strata if stratum.role not in (Role.GRADED, Role.SUPPLEMENT)]
        helped = f" with the encoder {short_name(question.encoder[0])}" if question.has_encoder else ""
        grades = f"{plural(by_model, 'group')} of the other words" if names else plural(by_model, "group")
        names.append(f"{grades}, by how likely a model learnt from the corpus{helped} finds each word {aim}")
        if question.second:
            names[-1] += f", and by whether a second annotation ({question.second[0]}) differs"
        if Role.SUPPLEMENT in roles:
            names.append("and a later simple random sample of those words")
    elif Role.NO_ARCS in roles:
        names = [
            stratum.description if stratum.is_net else f"{question.unit} {stratum.description}" for stratum in strata
        ]
    separator = "; " if any("," in name for name in names) else ", "
    return f"; strata: {separator.join(names)}"


def _judging(score: Score) -> list[str]:
    basis, judged = score.basis, len(score.outcomes)
    if basis.gold:
        judge = f"compared with the corrected corpus {basis.judges[0]}"
    else:
        some = "one or more of " if len(basis.judges) > 1 else ""
        judge = f"reviewed by {some}{plural(len(basis.judges), 'judge')}"
    cases = f"All {count(judged)} cases" if judged == basis.drawn > 1 else f"Of these, {count(judged)}"
    if basis.only:
        cases += f" with {metadata.describe(basis.only)}"
    always = ("right", "wrong", "real", "not real")
    counts = [f"{count(n)} {answer}" for answer, n in plain_counts(score).items() if n or answer in always]
    sentences = [f"{cases} {'was' if judged == 1 else 'were'} {judge}: {and_list(counts)}."]
    if basis.unmatched:
        sentences.append(f"We left out {plural(len(basis.unmatched), 'case')} that the corrected corpus lacks.")
    return sentences


def _seeds(score: Score) -> str:
    return and_list(list(map(str, score.basis.pooled.values() or [score.basis.seed])))


def _agreement(agreement: Agreement | None) -> list[str]:
    if not agreement or not agreement.n:
        return []
    figures = [
        f"{name} {coefficient(found.estimate)} (95% interval {coefficient_limits(found)})"
        for key, name in (agreement.measures | {"raw": "raw agreement"}).items()
        if (found := getattr(agreement.verdicts, key))
    ]
    few = ", too few to rely on" if agreement.too_few else ""
    sentences = [
        f"On the {plural(agreement.n, agreement.unit)} with more than one judge{few}, the verdicts before adjudication "
        f"gave {and_list(figures)}."
    ]
    if agreement.adjudicated:
        sentences.append(f"Adjudication settled {plural(agreement.adjudicated, agreement.unit)}.")
    if agreement.open:
        sentences.append(f"We counted {plural(agreement.open, 'open disagreement')} as doubtful.")
    return sentences


def _result(score: Score) -> list[str]:
    accuracy, question = score.accuracy, score.basis.question
    if accuracy is None:
        return ["No case was right or wrong, so there is no accuracy."]
    if not score.leads_with_accuracy:
        if all(estimate.low == estimate.high for estimate in score.measures.values()):
            return score.statements
        weights = "Each case is weighted by the share of its stratum that was drawn"
        return [*score.statements, f"{weights}, and intervals cover sampling error only."]
    measure = "Accuracy over types, which is not a rate over running text," if question.over_types else "Accuracy"
    weighted = extended = ""
    if score.basis.sentences:
        extended = ", extended to stratified and cluster samples"
    elif len(score.basis.strata) > 1:
        weighted = ", with each case weighted by the words that it stands for"
        extended = ", extended to stratified samples"
    definition = f"It is right / (right + wrong){weighted}."
    if accuracy.low == accuracy.high:
        exact = f"{percent(accuracy.estimate)}, with no sampling error (n = {count(accuracy.n)})"
        sentences = [f"{measure} is {exact}.", definition]
    else:
        method = f"The interval is Clopper and Pearson's{extended}, and covers sampling error only."
        if score.undecided:
            method = f"The interval's limits are Clopper and Pearson's{extended}."
        sentences = [f"{measure} is {figure(accuracy)}.", definition, method]
    if score.undecided:
        sentences += [
            accuracy_bounds(score),
            "The interval runs from the lower limit of the first to the upper of the second.",
        ]
    return sentences + score.statements

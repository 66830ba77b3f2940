"""What is told of a sample, before any score."""

from collections import Counter
from contextlib import suppress
from typing import Any

from corpusqa.core.errors import DamagedError
from corpusqa.judging.kinds.registry import Topics
from corpusqa.judging.pairs.counting import scope_of
from corpusqa.judging.sampling.first_phase import FEWEST_CASES, MOST_MODEL_CASES
from corpusqa.judging.sampling.second_opinion import SecondOpinions
from corpusqa.judging.sampling.supplement import shared_out
from corpusqa.judging.stored import StoredSample
from corpusqa.judging.strata import graded
from corpusqa.suspects.encoder.source import short_name
from corpusqa.suspects.model.design import FEWEST_WORDS

_MANY_LABELS = 3
_CASES_PER_LABEL = 50  # Half go to its precision, whose interval is then some 30 points wide.


def summary(sample: StoredSample) -> dict[str, Any]:
    judgements, gold = sample.judgements(), sample.audit.judgements.gold(sample.id)
    programs = sample.programs
    return {
        "name": sample.name,
        "corpus": sample.corpus_name,
        "version": sample.version,
        **sample.question.settings,
        "seed": sample.seed,
        "n": len(sample.asked(sample.cases)) if sample.of_suspects else sample.size,
        "population": sum(stratum.size for stratum in sample.strata),
        "judged": len({said.case for said in judgements if said.verdict != "skipped" and said.by not in programs}),
        "judges": sorted({judgement.by for judgement in judgements}),
        "gold": gold[0] if gold else None,
        "siblings": [sibling.name for sibling in sample.siblings if sibling is not sample],
        "carried": sample.origin and sample.origin.to_dict(),
    }


def notes(sample: StoredSample) -> list[str]:
    """What to know about how the cases were found."""
    question, found = sample.question, []
    if question.as_drawn.suits_model and not graded(sample.strata):
        why = _why_without_model(sample)
        found.append(f"The model of errors did not guide this draw, since {why}. The score is as valid.")
    if len(question.labels) >= _MANY_LABELS and sample.size < _CASES_PER_LABEL * len(question.labels):
        found.append(
            f"{sample.size:,} single words are too few for {len(question.labels)} labels: each interval will be wide. "
            "Whole sentences (--unit sentence) give precision and recall for all the common labels at once."
        )
    if question.second:
        with suppress(DamagedError):  # The audit may no longer have it, and the cases do without.
            found += sample.corpus.kept(SecondOpinions).notes(question.as_drawn)
    if question.encoder_unused:
        why = "it does not know this language well enough" if graded(sample.strata) else "it cannot help this draw"
        found.append(f"The encoder {short_name(question.encoder[0])} had no part in the strata, since {why}.")
    for query in filter(None, (question.where, question.net)):
        found += sample.corpus.kept(Topics).targets[query].notes
    if not sample.kind.column or sample.kind.is_choice:
        found += sample.topic.notes
    return list(dict.fromkeys(found))


def _why_without_model(sample: StoredSample) -> str:
    if sample.size < FEWEST_CASES:
        return f"that takes {FEWEST_CASES} cases or more"
    if sample.corpus.words < FEWEST_WORDS:
        return f"it needs {FEWEST_WORDS:,} words to learn from"
    if sample.size > min(sum(stratum.size for stratum in sample.strata) // 4, MOST_MODEL_CASES):
        return "so large a sample gains little by it"
    return "this layer gives it too little to learn from"


def in_full(sample: StoredSample) -> dict[str, Any]:
    cases = sample.cases
    drawn = Counter(case.stratum for case in cases)
    strata = [
        {"name": stratum.name, "size": stratum.size, "drawn": drawn[at]}
        for at, stratum in enumerate(shared_out(sample.strata, drawn, drawn))
    ]
    told = summary(sample) | {"notes": notes(sample), "strata": strata}
    if sample.kind.is_choice:
        scope = scope_of(sample.corpus, sample.question)
        told["names"] = list(scope.names)
        told |= {"compared": scope.words, "differing": len(scope.positions), "best_possible": scope.most}
    return told | {"cases": [case.to_dict() for case in cases]}

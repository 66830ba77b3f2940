"""What the judgements of a case say of each of its words, in each layer. A word's case has one of each."""

from collections.abc import Iterator

from corpusqa.judging.concepts import Case, Disagreement
from corpusqa.judging.grid import Grid, common_ground
from corpusqa.judging.kinds.kind import Kind
from corpusqa.judging.outcomes import Outcome

UNMATCHED = "unmatched"  # As an outcome: a gold corpus has no value for the word.


def word_outcomes(kind: Kind, outcome: Outcome) -> dict[str, list[Outcome]]:
    """By layer. A sentence's cause is that of its errors, and says nothing of the words that are right."""
    if not kind.by_word:
        return {kind.layer: [outcome]}
    said = Grid.of(outcome.accepted).values
    undecided = "skipped" if outcome.outcome == "skipped" else "doubtful"
    found: dict[str, list[Outcome]] = {}
    for layer, cases in kind.word_cases(outcome.case).items():
        part, own = kind.parts[layer], found.setdefault(layer, [])
        for case in cases:
            accepted = said.get((case.word, layer))
            if accepted is None:
                own.append(Outcome(case, undecided, ()))
            elif not accepted:
                own += [Outcome(case, UNMATCHED, ())] if case.offered else []
            else:
                verdict = part.outcome(case.offered, accepted)
                own.append(Outcome(case, verdict, accepted, cause=outcome.cause if verdict == "wrong" else ""))
    return found


def disputed_words(kind: Kind, disagreement: Disagreement) -> Iterator[tuple[Kind, Case]]:
    """Those that one judge would change, and another would not, or not in that way."""
    case = disagreement.case
    if not kind.by_word:
        yield kind, case
        return
    views = [judgement for judgement in disagreement.judgements if judgement.verdict != "skipped"]
    grids = [Grid.of(() if view.verdict == "doubtful" else view.accepted) for view in views]
    changed = {change[:2] for grid in grids for change in Grid.of(case.offered).changes(grid)}
    cases = kind.word_cases(case)
    for word, layer in sorted(changed & common_ground(grids).doubts):
        yield kind.parts[layer], cases[layer][word - case.word]

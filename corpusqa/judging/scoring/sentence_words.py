"""Judged sentences as samples of their words: one for each layer, and one for each figure of CoNLL's beside those."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from corpusqa.judging.concepts import Case
from corpusqa.judging.grid import SENTENCE, TOKEN, Grid
from corpusqa.judging.outcomes import Outcome
from corpusqa.judging.scoring.basis import Basis
from corpusqa.judging.scoring.pooling import ReachedCases
from corpusqa.judging.scoring.sentence_score import JOINT, LAS, SENTENCES, TOKENS
from corpusqa.judging.strata import JudgedSentences
from corpusqa.judging.word_outcomes import UNMATCHED, word_outcomes

_WORST_FIRST = ("wrong", "skipped", "doubtful", "unresolved", "right")


def word_samples(sentences: ReachedCases) -> dict[str, ReachedCases]:
    """A word that is wrongly divided has no right value, and counts in `TOKENS` alone."""
    basis, reached = sentences
    kind = basis.question.kind
    layers = [layer for layer in kind.parts if layer not in basis.unscored]
    has_las = {"head", "function"} <= set(layers)
    found: dict[str, list[Outcome]] = {name: [] for name in (*layers, *JOINT) if name != LAS or has_las}
    left_out: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for outcome in basis.origin.discount(kind, reached) if basis.origin else reached:
        said, by_layer = Grid.of(outcome.accepted), word_outcomes(kind, outcome)
        if has_las:
            by_layer[LAS] = list(_labelled(by_layer["head"], by_layer["function"]))
        divided = said.marked(TOKEN)
        for name in found.keys() & by_layer.keys():
            valued = [word for word in by_layer[name] if word.case.offered]
            kept = [word for word in valued if word.outcome != UNMATCHED and word.case.word not in divided]
            found[name] += kept
            left_out[name][outcome.case.stratum] += len(valued) - len(kept)
        for name, own in _boundaries(outcome, said).items():
            found[name] += own
    # A boundary that has been mended has left the sample, and the rest would look too good.
    if basis.origin and basis.origin.fates["lost"]:
        del found[SENTENCES]
    if basis.origin and basis.origin.new_share:
        del found[TOKENS]
    judged = Counter(outcome.case.stratum for outcome in reached)
    return {
        name: ReachedCases(_basis(basis, name, words, judged=judged, left_out=left_out[name]), words)
        for name, words in found.items()
    }


def _labelled(heads: Sequence[Outcome], functions: Sequence[Outcome]) -> Iterator[Outcome]:
    """As in the CoNLL shared tasks, a function's subtype does not count."""
    by_word = {function.case.word: function for function in functions}
    for head in heads:
        function = by_word.get(head.case.word)
        if function is None or head.outcome == UNMATCHED or function.outcome == UNMATCHED:
            yield head
            continue
        offered, accepted = (
            {name.partition(":")[0] for name in own} for own in (function.case.offered, function.accepted)
        )
        if offered & accepted:
            function = function._replace(outcome="right" if len(offered) == 1 else "unresolved", cause="")
        worst = min(head, function, key=lambda outcome: _WORST_FIRST.index(outcome.outcome))
        yield head._replace(outcome=worst.outcome, cause=worst.cause)


def _boundaries(outcome: Outcome, said: Grid) -> dict[str, list[Outcome]]:
    """Of a sentence in stretches, the first stretch answers for the sentence's boundaries."""
    case = outcome.case
    plain = replace(case, offered=(TOKEN,))

    def judged(is_wrong: object, is_doubtful: object) -> Outcome:
        if not outcome.accepted:
            return Outcome(plain, outcome.outcome, ())
        return Outcome(plain, "wrong" if is_wrong else "doubtful" if is_doubtful else "right", ())

    divided, doubted = said.marked(TOKEN), said.doubted(TOKEN)
    return {
        TOKENS: [judged(word in divided, word in doubted) for word in _numbers(case)],
        SENTENCES: [judged(said.marked(SENTENCE), said.doubted(SENTENCE))] if case.word == 1 else [],
    }


def _numbers(case: Case) -> range:
    return range(case.word, case.word + len(case.words))


def _basis(
    whole: Basis, name: str, words: Sequence[Outcome], *, judged: Mapping[int, int], left_out: Counter[int]
) -> Basis:
    kept, strata = Counter(word.case.stratum for word in words), []
    layer = "head" if name == LAS else name if name not in JOINT else next(iter(whole.question.kind.parts))
    for at, stratum in enumerate(whole.strata):
        each = 1 if name == SENTENCES else (stratum.words or {})[layer]
        if left_out[at]:
            each *= kept[at] / (kept[at] + left_out[at])
        strata.append(stratum._replace(sentences=JudgedSentences(judged[at], words_each=each)))
    agreements = {own.layer: own for own in whole.agreement.other_layers} if whole.agreement else {}
    question = whole.question.about_words(layer)
    return replace(
        whole,
        question=question,
        strata=strata,
        drawn=len(words),
        unmatched=[],
        agreement=agreements.get(name),
        unscored={},
        left_out=left_out.total(),
    )

"""What the judgements of a choice say of one of the two annotations, as if that had been judged alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from corpusqa.align.passages import Numbering
from corpusqa.judging.kinds.kind import Kind, Values
from corpusqa.judging.outcomes import Outcome
from corpusqa.judging.pairs.options import as_values_of, sentences_in, spans_within, twins_in
from corpusqa.judging.pairs.pair_topic import PairTopic, partner_of
from corpusqa.judging.sampling.freezing import frozen


def on_one_side(pair: PairTopic, version: str, choices: Sequence[Outcome]) -> Iterator[Outcome]:
    """Each case keeps its number. A head that this side cannot name, being in another sentence, is left unsaid."""
    is_ours = version == pair.ours.corpus.version
    topic = pair.ours if is_ours else pair.theirs
    places = []
    for judged, passage in zip(choices, pair.passages([judged.case for judged in choices]), strict=True):
        numbering = passage.old if is_ours else passage.new
        word = judged.case.position if is_ours else partner_of(judged.case.position, passage)
        positions = sentences_in(topic.corpus, numbering) if topic.of_sentences else [word]
        places += [(judged, numbering, position) for position in positions]
    cases = frozen(topic, [(position, judged.case.stratum) for judged, _, position in places])
    for (judged, numbering, position), case in zip(places, cases, strict=True):
        case = replace(case, sample=judged.case.sample, number=judged.case.number)
        own = judged.case.own_value if is_ours else judged.case.other_value
        if judged.outcome not in ("right", "wrong"):
            yield Outcome(case, judged.outcome, (), cause=judged.cause)
        elif own in judged.accepted:
            yield Outcome(case, "right", case.offered, cause=judged.cause)
        else:
            back = _numbers_back(topic.corpus.sentence_around(position), numbering)
            accepted = _in_own_numbers(pair.kind, as_values_of(pair.kind, judged.accepted), back, topic.of_sentences)
            yield Outcome(case, pair.kind.outcome(case.offered, accepted), accepted, cause=judged.cause)


def _numbers_back(sentence: range, numbering: Numbering) -> dict[int, int]:
    """From the passage's numbers to the sentence's. A word of the passage that is several here has none."""
    twins = twins_in(sentence, numbering)
    uses = Counter(twins.values())
    return {number: word for word, number in twins.items() if uses[number] == 1}


def _in_own_numbers(kind: Kind, values: Values, back: dict[int, int], of_sentences: bool) -> Values:
    if of_sentences and values and back:
        return spans_within(kind, [values], [back])
    return kind.renumbered(values, back)

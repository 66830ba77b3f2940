"""Draws a sample, or more cases for one, and stores them."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

from corpusqa.core.errors import CorpusqaError
from corpusqa.judging.concepts import Case
from corpusqa.judging.pairs.counting import scope_of
from corpusqa.judging.question import Question
from corpusqa.judging.sampling.guide import ModelGuide
from corpusqa.judging.sampling.sampler import Sampler
from corpusqa.judging.sampling.selection import INSIDE
from corpusqa.judging.stored import StoredSample, new_cases, new_sample
from corpusqa.judging.strata import Role, Stratum, graded
from corpusqa.stats.balance import judged_at_most
from corpusqa.stats.estimates import TOO_FEW
from corpusqa.store.workspace import LoadedCorpus
from corpusqa.suspects.encoder.source import checkpoint_of

MOST_QUEUED = 20_000  # Of suspects.
_USUAL_CASES, _USUAL_IN_GROUPS = 100, 400
_SEEDS = 1_000_000
_CASES_PER_ARC = 3  # Many verbs and nouns have no arc, and arcs are less often right than labels are.


def draw_sample(
    corpus: LoadedCorpus, question: Question, *, n: int | None, width: float | None, seed: int | None, name: str | None
) -> str:
    """Returns the name of the first layer's sample."""
    if question.encoder:
        question = _with_fingerprint(question)
    if seed is None:
        # Another version's seed would draw the same words, which may have been corrected since they were judged.
        layers = {layer for kind in question.kinds.values() for layer in kind.parts}
        used = {sample.seed for sample in StoredSample.all_in(corpus.audit) if layers & sample.kind.parts.keys()}
        seed = next(free for free in count(zlib.crc32(corpus.version.encode()) % _SEEDS) if free not in used)
    sampler = corpus.kept(Sampler)
    if width is not None:
        if n is not None:
            raise CorpusqaError("--width decides how many cases there are.", "Leave out --n or --width.")
        n = _cases_for(sampler, question, width)
    if n is None and not question.forms:
        n = _USUAL_IN_GROUPS if question.split else _USUAL_CASES
    if question.by_sentence and n == corpus.sentences:
        n = None  # Whoever asks for all the sentences means all the stretches of the overlong ones too.
    strata, cases = sampler.draw(question, n, seed)
    if question.encoder:
        is_modelled = any(stratum.role in (Role.GRADED, Role.GRADED_NET) for stratum in strata)
        has_helped = is_modelled and ModelGuide(corpus, question, seed, is_first=False).kept.exists()
        question = replace(question, encoder_unused=not has_helped)
    if question.labels and not graded(strata):
        question = replace(question, second=[])
    return store_family(corpus, question, _in_all_layers(sampler, question, cases), name=name, seed=seed, strata=strata)


def _with_fingerprint(question: Question) -> Question:
    if not question.suits_encoder or question.against:
        hint = "Leave it out. It guides --design risk over all the words of a layer, a --label, or a query's --net."
        raise CorpusqaError("The encoder is of no use to this sample.", hint)
    model = question.encoder[0]
    return replace(question, encoder=[model, checkpoint_of(model).fingerprint])


def _cases_for(sampler: Sampler, question: Question, width: float) -> int:
    """Enough for each label's precision, and as many again to find what the labels, or a query, miss."""
    from corpusqa.stats.planning import cases_for, check_width

    check_width(width)
    if question.by_sentence:
        hint = "Judge 25 sentences, and then ask how many more it takes with `corpusqa score --width`."
        raise CorpusqaError("How many sentences a width takes depends on their errors, which are not known yet.", hint)
    if question.split:
        raise CorpusqaError("--width is for an accuracy, and not for a ratio between groups.", "Give --n.")
    if question.against:
        scope = scope_of(sampler.corpus, question)
        return max(judged_at_most(width / 2 * scope.words, len(scope.positions)), TOO_FEW)
    sizes = sampler.census(question, seed=0, n=1).sizes
    own = [size for code, size in sizes.items() if code >= INSIDE]
    groups = own if question.labels else [sum(own)]
    per_group = cases_for(width, max(groups))
    if question.unit in ("verbs", "nouns"):
        per_group *= _CASES_PER_ARC
    for_the_net = per_group * len(groups) if len(own) < len(sizes) else 0
    return sum(min(size, per_group) for size in groups) + for_the_net


def _in_all_layers(sampler: Sampler, question: Question, cases: list[Case]) -> dict[str, list[Case]]:
    words = [(case.position, case.stratum) for case in cases]
    return {question.layer: cases} | {
        layer: sampler.freeze(question.about(layer), words) for layer in question.layers[1:]
    }


def store_family(
    corpus: LoadedCorpus,
    question: Question,
    cases: Mapping[str, list[Case]],
    *,
    name: str | None,
    seed: int,
    strata: Sequence[Stratum],
) -> str:
    """One sample for each layer of `cases`. Returns the first one's name."""
    family = []
    for layer, own in cases.items():
        own_name = f"{name}-{layer}" if name and layer != question.layer else name
        family.append(new_sample(corpus, question.about(layer), own, name=own_name, seed=seed, strata=strata))
    names = corpus.audit.judgements.add_samples(family)
    corpus.audit.catalog.use("corpus", corpus.name, corpus.version)
    return names[0]


def top_up(sample: StoredSample, n: int) -> None:
    sample.refuse_suspects("grow", "Queue more with `corpusqa suspects --queue --top N`.")
    if sample.origin:
        hint = f"Draw a new sample, or top up {sample.origin.sample} and carry that over again."
        raise CorpusqaError(f"{sample.name} was drawn from an earlier version, so it cannot grow.", hint)
    sampler, question = sample.corpus.kept(Sampler), sample.question.as_drawn
    added = sampler.top_up(question, sample.strata, sample.cases, n=n, seed=sample.seed)
    cases = _in_all_layers(sampler, question, added)
    by_sample = {sibling.id: new_cases(cases[sibling.layer]) for sibling in sample.siblings}
    sample.audit.judgements.add_cases(sample.family, by_sample)

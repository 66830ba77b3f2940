"""Scores the tags, lemmas and dependencies of one corpus against another's."""

from functools import cache, cached_property, partial
from hashlib import blake2b
from typing import Any

import numpy as np

from corpusqa.align.blocks import Blocks
from corpusqa.align.edited import match_edited
from corpusqa.align.sentences import SentenceMatcher
from corpusqa.align.text_index import TextIndex
from corpusqa.align.words import ChunkWords, Named
from corpusqa.ambiguity.tables import LayerAmbiguity
from corpusqa.compare.dependencies.metrics import Annotated, Pairing, metrics_resting_on
from corpusqa.compare.dependencies.releases import sentence_changes
from corpusqa.compare.dependencies.sketches import sketch
from corpusqa.compare.dependencies.stretch import CHANGED, LAYERS, StretchCounter
from corpusqa.compare.differences import Text
from corpusqa.compare.parting import parting, reading_at, sentence_offsets
from corpusqa.compare.scores import Scores, commonest_first
from corpusqa.compare.totals import SECONDS_A_WORD, Totals
from corpusqa.compare.units import Units, documents_of
from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Ints, WordType
from corpusqa.stats.figures import and_list, layer_name, plural
from corpusqa.store.corpus.file import CorpusFile
from corpusqa.store.corpus.selection import SentenceSelection

_ENOUGH_WORDS = 100  # To suspect that two tagsets differ.
# The metrics that are split by ambiguity, and the layer in which a form must be ambiguous.
_SPLIT = {"UPOS": "pos", "XPOS": "tag", "Lemmas": "lemma", "AllFeats": "morph", "UAS": "pos", "LAS": "pos"}


class GoldStandard:
    """`lexicon` is the corpus in which a form must be ambiguous, such as a tagger's training data."""

    def __init__(self, gold: Named, lexicon: Named | None = None, releases: bool = False) -> None:
        self.gold, self.lexicon, self.releases = gold, lexicon, releases
        self._text = TextIndex(gold.file)

    @cached_property
    def _groups(self) -> dict[str, Ints]:
        """A large lexicon is read by a worker, which gives all of its memory back."""
        gold, source = self.gold.file, self.lexicon.file if self.lexicon else None
        [groups] = gold.workers.map(partial(_groups, source), [gold], len((source or gold).lexicon) * 2e-6)
        return groups

    def score(self, system: Named) -> Scores:
        matcher = SentenceMatcher(self._text, TextIndex(system.file))
        matcher.match_certain(redivided=not self.releases)
        matcher.match_rest_in_order()
        return self._changes(system, matcher) if self.releases else self._errors(system, matcher)

    def _errors(self, system: Named, matcher: SentenceMatcher) -> Scores:
        """Over the whole gold standard, so that leaving out the hard sentences gains a system nothing."""
        if len(matcher.free(0)) or len(matcher.free(1)):
            self._check_related(system, shared=self.gold.file.sentences - len(matcher.free(0)))
        edited = match_edited(matcher)
        scores = self._scores(system, Blocks.of(matcher, with_missing=True), [])
        missing, extra = len(matcher.free(0)), len(matcher.free(1))
        scores.facts["text"] = {"missing": missing, "edited": len(edited), "extra": extra}
        if missing:
            scores.notes.append(
                f"{system.name} lacks {missing:,} of the {self.gold.file.sentences:,} sentences of {self.gold.name}, "
                "whose words count as missed. To compare only what the two share, add --releases."
            )
        if edited:
            scores.notes.append(f"In {plural(len(edited), 'sentence')}, the text of {system.name} differs a little.")
        if extra:
            scores.notes.append(f"Left out: {plural(extra, 'sentence')} of {system.name} that {self.gold.name} lacks.")
        return scores

    def _changes(self, system: Named, matcher: SentenceMatcher) -> Scores:
        edited = match_edited(matcher)
        if not len(blocks := Blocks.of(matcher)):
            cause = f"{self.gold.name} and {system.name} have no sentence in common."
            raise CorpusqaError(cause, "Check the files' names.")
        others = [name for name in self.gold.file.layers if name not in LAYERS and name in system.file.layers]
        scores = self._scores(system, blocks, ["form", *others])
        shared = blocks.sentences[0].astype("<i8").tobytes()
        scores.settings["sentences"] = "shared-" + blake2b(shared, digest_size=4).hexdigest()
        scores.facts["releases"] |= sentence_changes(matcher, edited)
        return scores

    def _scores(self, system: Named, blocks: Blocks, others: list[str]) -> Scores:
        as_written = all(file.format.startswith("conll") for side in (self.gold, system) for file in side.file.files)
        settings = {"task": "conll-2018", "columns": "as-written" if as_written else "by-scheme"}
        settings |= {"gold": self.gold.file.version[:12], "sentences": "all"}
        settings |= {"lexicon": self.lexicon.file.version[:12]} if self.lexicon else {}
        ours, theirs = Annotated.of(self.gold.file, as_written), Annotated.of(system.file, as_written)
        unannotated = ours.unannotated()
        left_out = self._left_out(system, ours, theirs)
        skipped = [layer for layers in left_out.values() for layer in layers]
        unscored = _scorable(skipped, ours)
        split = [metric for metric in _SPLIT if metric not in unannotated + unscored]
        groups = {metric: self._groups[_SPLIT[metric]] for metric in split}
        shared = [name for name in _layers_of(ours) if name not in skipped]
        counter = StretchCounter(ours, theirs, layers=shared, others=others, groups=groups)
        units = Units.of(len(blocks.sentences[0]), documents_of(self.gold.file)[blocks.sentences[0]])
        totals = _count(counter, blocks, units)
        reasons = [
            f"{cause}. So it has no score in {and_list(metrics)}."
            for cause, layers in left_out.items()
            if (metrics := _scorable(layers, ours))
        ]
        labels = {name: totals.tallies[name].figures() for name in counter.layers if name in totals.tallies}
        for table in labels.values():
            table.pop("", None)
        versions = [self.gold.file.version, system.file.version]
        return Scores(
            name=system.name,
            gold=self.gold.name,
            settings=settings,
            counts=totals.counts,
            units=units,
            labels={name: commonest_first(table) for name, table in labels.items() if table},
            parts={metric: totals.tallies[metric].figures() for metric in groups},
            differences=totals.differences.commonest(partial(_text, counter, blocks)),
            facts={"versions": versions} | ({"releases": _revisions(totals)} if others else {}),
            unannotated=unannotated,
            unscored=unscored,
            notes=reasons + self._notes(system, counter, totals),
        )

    def _left_out(self, system: Named, ours: Annotated, theirs: Annotated) -> dict[str, list[str]]:
        """The gold standard's layers on which the system cannot be scored, under the reason."""
        left_out = {}
        if lacking := [name for name in _layers_of(ours) if name not in theirs.layers]:
            left_out[f"{system.name} does not annotate {and_list(list(map(layer_name, lacking)))}"] = lacking
        # Between releases, a change of scheme is one of the changes to show.
        if not self.releases and self.gold.file.relations_clash(system.file):
            cause = (
                f"{system.name} follows another scheme of relations than {self.gold.name}: "
                f"{system.file.relations_title}, against {self.gold.file.relations_title}. "
                "Their labels and heads differ by convention, which is no error"
            )
            left_out[cause] = [name for name in ("head", "function") if name in _layers_of(ours)]
        return left_out

    def _notes(self, system: Named, counter: StretchCounter, totals: Totals) -> list[str]:
        gold, notes = self.gold.name, []
        for name in LAYERS:
            if name in counter.system.layers - counter.gold.layers:
                counted = " It still counts in AllTags." if name in ("pos", "tag", "morph") else ""
                notes.append(f"{gold} has no {layer_name(name)} to compare that of {system.name} with.{counted}")
        if "head" in counter.layers and (loose := totals.sums["loose"]):
            notes.append(f"{plural(loose, 'word')} of {gold} have no head: attachment scores leave them out.")
        if self.gold.file.nodes and system.file.nodes:
            notes.append("Constituents are not compared here. `corpusqa brackets` scores them.")
        correct, words, _ = totals.counts["UPOS"].sum(axis=0, dtype=np.int64).tolist()
        if "pos" in counter.layers and words >= _ENOUGH_WORDS and 2 * correct < words:
            cause = f"{system.name} may have another tagset, which makes that no error rate"
            notes.append(f"Under half of the parts of speech agree: {cause}.")
        return notes

    def _check_related(self, system: Named, shared: int) -> None:
        """Refuse what looks more like the wrong file, or one cut short, than like another release."""
        old, new = self.gold.file, system.file
        at, offsets = parting(old, new), sentence_offsets(new)
        cut_short = at == offsets[-1]
        if not cut_short and shared * 2 >= min(old.sentences, new.sentences):
            return
        cause = f"{system.name} stops early" if cut_short else f"they share {plural(shared, 'sentence')}"
        raise CorpusqaError(
            f"{self.gold.name} and {system.name} do not pair up: {cause}. "
            f"Their texts part where {reading_at(old, sentence_offsets(old), at)}, but {reading_at(new, offsets, at)}.",
            "A system's output must have the gold standard's whole text, however it is tokenised. "
            "To compare only the sentences that they share, add --releases.",
        )


def _revisions(totals: Totals) -> dict[str, Any]:
    changed = {key.removeprefix(CHANGED): words for key, words in totals.sums.items() if key.startswith(CHANGED)}
    return {"revised": totals.sums["revised"], "changed": changed, "echoes": totals.sums["echoes"]}


def _layers_of(gold: Annotated) -> list[str]:
    """Those that a system can be scored on."""
    return [name for name in LAYERS if name in gold.layers and not (name == "tag" and "XPOS" in gold.unannotated())]


def _scorable(layers: list[str], gold: Annotated) -> list[str]:
    """The metrics that rest on some layers, as far as the gold standard has them."""
    return [metric for metric in metrics_resting_on(layers) if metric not in gold.unannotated()]


def _count(counter: StretchCounter, blocks: Blocks, units: Units) -> Totals:
    gold, bounds = counter.gold.file, blocks.bounds[0]
    work = (
        (blocks.take(stretch), units.of_stretch(slice(bounds[stretch.start], bounds[stretch.stop])))
        for stretch in blocks.in_stretches(gold)
    )
    totals = Totals()
    for counted in gold.workers.map(counter, work, gold.words * SECONDS_A_WORD):
        totals.add(counted)
    return totals


def _text(counter: StretchCounter, blocks: Blocks, sentences: Ints) -> tuple[Text, Ints]:
    """The blocks that hold some of the scored sentences, and the places of those in them."""
    homes = blocks.bounds[0].searchsorted(sentences, "right") - 1
    holding, places = np.unique(homes, return_inverse=True)
    some = blocks.take(holding)
    words = ChunkWords(SentenceSelection(counter.gold.file, some.sentences[0]))
    pairing = cache(lambda: Pairing(some, (counter.gold, counter.system)))
    draw = partial(sketch, with_arcs="head" in counter.layers)
    text = Text(words.forms, words.starts, id_of=words.chunk.sentence_id, sketch_of=lambda *at: draw(pairing(), *at))
    return text, some.bounds[0][places] + sentences - blocks.bounds[0][homes]


def _groups(other: CorpusFile | None, gold: CorpusFile) -> dict[str, Ints]:
    """For each layer, each analysis's place in `GROUPS`."""
    lexicon, source = gold.own_lexicon(), other.own_lexicon() if other else None
    known = source or lexicon
    found = {layer: LayerAmbiguity.of(known, known.counts, layer).analyses for layer in set(_SPLIT.values())}
    found["tag"] |= found["pos"]  # The table counts a tag as ambiguous only within one part of speech.
    seen = np.ones(len(lexicon), np.bool_)
    if source:
        seen = lexicon.folded.where(set(source.folded.values).__contains__)
        found = {
            key: lexicon.folded.where(set(source.folded.take(ambiguous).tolist()).__contains__)
            for key, ambiguous in found.items()
        }
    kinds = [lexicon.kinds == WordType.PUNCTUATION, lexicon.kinds == WordType.PROPER, ~seen]
    return {
        layer: np.select([*kinds, ambiguous], [4, 3, 2, 0], 1).astype(np.int8) for layer, ambiguous in found.items()
    }

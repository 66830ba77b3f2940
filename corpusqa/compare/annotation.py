"""Scores the tags, lemmas and dependencies of one corpus against another's."""

from contextlib import suppress
from functools import cache, cached_property, partial
from hashlib import blake2b

import numpy as np

from corpusqa.ambiguity.tables import LayerAmbiguity
from corpusqa.compare.differences import Text
from corpusqa.compare.matching import Matching, TextsDiffer, parting, reading_at, sentence_offsets
from corpusqa.compare.metrics import Annotated
from corpusqa.compare.releases import Releases
from corpusqa.compare.scores import Pools, Scores, commonest_first
from corpusqa.compare.sketches import sketch
from corpusqa.compare.stretch import LAYERS, StretchCounter
from corpusqa.compare.totals import SECONDS_A_WORD, Totals, stretches
from corpusqa.compare.words import Named
from corpusqa.core.errors import CorpusqaError
from corpusqa.core.model import Ints, Kind
from corpusqa.figures import layer_name, plural
from corpusqa.store.corpus_file import CorpusFile

# The metrics that are split by ambiguity, and the layer in which a form must be ambiguous.
_ENOUGH_WORDS = 100
_SPLIT = {"UPOS": "pos", "XPOS": "tag", "Lemmas": "lemma", "AllFeats": "morph", "UAS": "pos", "LAS": "pos"}


class GoldStandard:
    """`lexicon` is the corpus in which a form must be ambiguous, such as a tagger's training data."""

    def __init__(self, gold: Named, lexicon: Named | None = None, releases: bool = False) -> None:
        self.gold, self.lexicon, self.releases = gold, lexicon, releases

    @cached_property
    def _offsets(self) -> Ints:
        return sentence_offsets(self.gold.file)

    @cached_property
    def _groups(self) -> dict[str, Ints]:
        """A large lexicon is read by a worker, which gives all of its memory back."""
        gold, source = self.gold.file, self.lexicon.file if self.lexicon else None
        [groups] = gold.workers.map(partial(_groups, source), [gold], len((source or gold).lexicon) * 2e-6)
        return groups

    def score(self, system: Named) -> Scores:
        if not self.releases:
            with suppress(TextsDiffer):
                return self._scores(system, Matching.of_text(self._offsets, sentence_offsets(system.file)), [])
        names, releases = (self.gold.name, system.name), Releases(self.gold.file, system.file)
        if not self.releases:
            self._check_related(system, releases.same)
        releases.find_edited()
        matching = Matching.of_releases(releases)
        if not len(shared := matching.sentences[0]):
            raise CorpusqaError(f"{names[0]} and {names[1]} have no sentence in common.", "Check the files' names.")
        others = [name for name in self.gold.file.layers if name not in LAYERS and name in system.file.layers]
        scores = self._scores(system, matching, ["form", *others])
        scores.settings["sentences"] = "shared-" + blake2b(shared.astype("<i8").tobytes(), digest_size=4).hexdigest()
        scores.facts["releases"] |= releases.to_dict()
        if not self.releases:
            scores.notes.append(
                f"The texts differ, so {names[0]} and {names[1]} were compared as two releases: the figures cover the "
                f"{plural(len(shared), 'sentence')} that they share, of {self.gold.file.sentences:,} in {names[0]}."
            )
        return scores

    def _scores(self, system: Named, matching: Matching, others: list[str]) -> Scores:
        as_written = all(file.format.startswith("conll") for side in (self.gold, system) for file in side.file.files)
        settings = {"task": "conll-2018", "columns": "as-written" if as_written else "by-scheme"}
        settings |= {"gold": self.gold.file.version[:12], "sentences": "all"}
        settings |= {"lexicon": self.lexicon.file.version[:12]} if self.lexicon else {}
        ours, theirs = Annotated.of(self.gold.file, as_written), Annotated.of(system.file, as_written)
        unannotated = ours.unannotated()
        layers = [name for name in LAYERS if name in ours.layers and not (name == "tag" and "XPOS" in unannotated)]
        groups = {metric: self._groups[layer] for metric, layer in _SPLIT.items() if metric not in unannotated}
        counter = StretchCounter(ours, theirs, [name for name in layers if name in theirs.layers], others, groups)
        totals = _count(counter, matching)
        labels = {name: totals.tallies[name].figures() for name in counter.layers if name in totals.tallies}
        for table in labels.values():
            table.pop("", None)
        return Scores(
            system.name,
            self.gold.name,
            settings,
            totals.counts,
            labels={name: commonest_first(table) for name, table in labels.items() if table},
            parts={metric: totals.tallies[metric].figures() for metric in groups},
            differences=totals.differences.commonest(partial(_text, counter, matching)),
            facts={"releases": {"revised": totals.sums["revised"]}} if others else {},
            unannotated=unannotated,
            notes=self._notes(system, counter, layers, totals.sums["loose"])
            + _other_tagset(system.name, totals.counts["UPOS"], "pos" in counter.layers),
        )

    def _notes(self, system: Named, counter: StretchCounter, layers: list[str], loose: int) -> list[str]:
        lacking = [name for name in layers if name not in counter.layers]
        notes = [f"{system.name} has no {layer_name(name)}, which counts against it." for name in lacking]
        for name in LAYERS:
            if name in counter.system.layers - counter.gold.layers:
                counted = " It still counts in AllTags." * (name in ("pos", "tag", "morph"))
                notes.append(
                    f"{self.gold.name} has no {layer_name(name)} to compare that of {system.name} with.{counted}"
                )
        if "head" in layers and loose:
            notes.append(f"{plural(loose, 'word')} of {self.gold.name} have no head: attachment scores leave them out.")
        if self.gold.file.nodes and system.file.nodes:
            notes.append("Constituents are not compared here. `corpusqa brackets` scores them.")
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
            f"Their texts part where {reading_at(old, self._offsets, at)}, but {reading_at(new, offsets, at)}.",
            "A system's output must have the gold standard's whole text, however it is tokenised. "
            "To compare only the sentences that they share, add --releases.",
        )


def _count(counter: StretchCounter, matching: Matching) -> Totals:
    gold, bounds, size = counter.gold.file, matching.bounds[0], len(matching.sentences[0])
    words = np.add.reduceat(gold.column("sentences", "length")[matching.sentences[0]], bounds[:-1])
    work = (
        (
            matching.take(np.arange(each.start, each.stop)),
            Pools.among(size, slice(bounds[each.start], bounds[each.stop])),
        )
        for each in stretches(words)
    )
    totals = Totals()
    for counted in gold.workers.map(counter, work, gold.words * SECONDS_A_WORD):
        totals.add(counted)
    return totals


def _text(counter: StretchCounter, matching: Matching, sentences: Ints) -> tuple[Text, Ints]:
    """The blocks that hold some of the scored sentences, and the places of those in them."""
    homes = matching.bounds[0].searchsorted(sentences, "right") - 1
    blocks, places = np.unique(homes, return_inverse=True)
    some = matching.take(blocks)
    words, pairing = some.words(counter.gold, 0), cache(lambda: some.pairing(counter.gold, counter.system))
    text = Text(words.forms, words.starts, words.chunk.sentence_id, lambda *at: sketch(pairing(), *at))
    return text, some.bounds[0][places] + sentences - matching.bounds[0][homes]


def _other_tagset(name: str, counts: Ints, compared: bool) -> list[str]:
    correct, words, _ = counts.sum(axis=0, dtype=np.int64).tolist()
    text = f"Under half of the parts of speech agree: {name} may have another tagset, which makes that no error rate."
    return [text] * (compared and words >= _ENOUGH_WORDS and 2 * correct < words)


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
            key: lexicon.folded.where(set(source.folded.take(each).tolist()).__contains__)
            for key, each in found.items()
        }
    kinds = [lexicon.kinds == Kind.PUNCTUATION, lexicon.kinds == Kind.PROPER, ~seen]
    return {layer: np.select([*kinds, each], [4, 3, 2, 0], 1).astype(np.int8) for layer, each in found.items()}

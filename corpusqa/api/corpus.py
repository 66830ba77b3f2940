"""One version of a loaded corpus."""

from __future__ import annotations

import getpass
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from corpusqa.ambiguity.measures import Measures
from corpusqa.ambiguity.profile import Profile
from corpusqa.core.arguments import between, stripped, whole
from corpusqa.core.outputs import CORPUS, PAGE, File
from corpusqa.present.pages.publish import Publisher
from corpusqa.stats.verdicts import USUAL_THRESHOLD
from corpusqa.store.corpus import metadata
from corpusqa.store.workspace import LoadedCorpus, Paths
from corpusqa.suspects.encoder.source import ModelName, model_asked

if TYPE_CHECKING:
    from corpusqa.ambiguity.allowed import Allowed
    from corpusqa.api.sample import Sample
    from corpusqa.core.model import Ints
    from corpusqa.exchange.corrections import Corrections
    from corpusqa.exchange.edits.editing import Edits
    from corpusqa.exchange.edits.fixed import Fixed
    from corpusqa.exchange.edits.fixing import Settings
    from corpusqa.exchange.export.export import Export
    from corpusqa.judging.queues.groups import GroupVerdicts
    from corpusqa.parsing.experiment.result import Experiment
    from corpusqa.parsing.train_run import Training
    from corpusqa.present.pages.page import Report
    from corpusqa.query.hits import Hits
    from corpusqa.suspects.as_rules import RulesMade
    from corpusqa.suspects.check import Check
    from corpusqa.suspects.model.risk import Risks
    from corpusqa.suspects.search.findings import Suspects
    from corpusqa.thesaurus.neighbours import Thesaurus
    from corpusqa.thesaurus.noun_contexts import NounContexts


class Corpus(LoadedCorpus):
    def profile(
        self,
        form: str | None = None,
        only: Mapping[str, Any] | None = None,
        split: str | None = None,
        not_allowed: File | None = None,
        *,
        force: bool = False,
        **measures: Any,
    ) -> Profile:
        """Measure the ambiguity, and write the report. `Measures` lists what else can be asked for.

        `not_allowed` is a CSV or TSV file for the analyses that the lexicon does not allow.
        """
        publisher = Publisher(self, Measures.of(measures), only=metadata.normalise(only), split=split, force=force)
        return publisher.profile(form, not_allowed)

    def allowed_by(
        self,
        lexicon: Paths,
        columns: str | None = None,
        encoding: str | None = None,
        tags: Mapping[str, str] | str | None = None,
    ) -> Allowed:
        """Read a lexicon or an analyser's output, and hold this corpus's analyses against it."""
        from corpusqa.ambiguity.allowed import read_against

        return read_against(self, lexicon, columns=columns, encoding=encoding, tags=tags)

    def report(
        self,
        output: File | None = None,
        only: Mapping[str, Any] | None = None,
        split: str | None = None,
        title: str | None = None,
        text: bool = True,
        tables: File | None = None,
        suspects: bool | None = None,
        marked: str = "apart",
        *,
        threshold: float = USUAL_THRESHOLD,
        encoder: bool = False,
        encoder_model: ModelName = None,
        force: bool = False,
        **measures: Any,
    ) -> Report:
        """Write the profile and the score of every judged sample as one HTML file.

        `tables` is a folder for the same as CSV and LaTeX, with the methods. Without `text`, neither has any words.
        `suspects` adds where errors probably are. By default it does so up to 300,000 words, where that is quick.
        `encoder` and `encoder_model` add them as `suspects` finds them with those.
        """
        asked, only = Measures.of(measures), metadata.normalise(only)
        publisher = Publisher(
            self, asked, only=only, split=split, force=force, title=title, text=text, marked=marked, threshold=threshold
        )
        return publisher.report(output, tables, suspects, encoder=model_asked(encoder, encoder_model))

    def find(
        self,
        query: str,
        by: str | Sequence[str] = (),
        only: Mapping[str, Any] | None = None,
        limit: int = 20,
        context: int = 6,
    ) -> Hits:
        """Count the hits of a query in CQL. `by` names attributes or metadata keys to count them by."""
        from corpusqa.query.hits import Hits

        given = [by] if isinstance(by, str) else by
        names = list(dict.fromkeys(name.strip() for typed in given for name in typed.split(",")))
        limit, context = between("The limit", limit, 0), between("The context", context, 0, 1000)
        return Hits(self, query, only=metadata.normalise(only), by=names, limit=limit, context=context)

    def contexts(
        self, noun: str | None = None, only: Mapping[str, Any] | None = None, limit: int | None = None
    ) -> NounContexts:
        """The syntactic contexts of a noun, or of all nouns, the most frequent first."""
        from corpusqa.thesaurus.noun_contexts import NounContexts

        most = None if limit is None else between("The limit", limit, 0)
        return NounContexts(self, noun, only=metadata.normalise(only), limit=most)

    def thesaurus(
        self, noun: str | None = None, only: Mapping[str, Any] | None = None, top: int = 10, min_count: int = 1
    ) -> Thesaurus:
        """The `top` nearest neighbours of a noun, or of all nouns, among those with `min_count` contexts or more."""
        from corpusqa.thesaurus.neighbours import Thesaurus

        top, min_count = between("The number of neighbours", top, 1, 1000), between("The least count", min_count, 1)
        return Thesaurus(self, noun, only=metadata.normalise(only), top=top, min_count=min_count)

    def suspects(
        self,
        layer: str | Sequence[str] | None = None,
        top: int = 100,
        only: Mapping[str, Any] | None = None,
        second: LoadedCorpus | Paths | None = None,
        lexicon: Allowed | Paths | None = None,
        output: File | None = None,
        parser: bool = True,
        *,
        encoder: bool = False,
        encoder_model: ModelName = None,
        force: bool = False,
    ) -> Suspects:
        """The `top` values that are likeliest to be wrong, by default in any layer. `output` is a CSV or TSV file.

        `second` is another annotation of the same text. `lexicon` is a file, or the result of `allowed_by`.
        Without `parser`, brackets are doubted by counts alone, which is much quicker.
        `encoder` adds a pretrained encoder's opinion. `encoder_model` names another than the default, or its folder.
        """
        from corpusqa.ambiguity.allowed import Allowed
        from corpusqa.core.text_cells import claim_table
        from corpusqa.judging.queues.verdicts import KnownVerdicts
        from corpusqa.present.pages.suspects import write_suspects
        from corpusqa.suspects.listing import suspects

        allowed = lexicon if isinstance(lexicon, Allowed) else self.allowed_by(lexicon) if lexicon else None
        inputs = allowed.lexicon.paths if allowed else []
        table = claim_table(self.audit.outputs, output, force, inputs) if output else None
        judged = KnownVerdicts(self).of
        found = suspects(
            self,
            layer=layer,
            top=top,
            only=only,
            judged=judged,
            parser=parser,
            second=second,
            lexicon=allowed,
            encoder=model_asked(encoder, encoder_model),
        )
        if table is None:
            return found
        write_suspects(table, found)
        return replace(found, output=str(table.path))

    def check(
        self,
        accepted: File | None = None,
        accept: bool = False,
        layer: str | Sequence[str] | None = None,
        *,
        rules: File | Sequence[File] | None = None,
        suspects: bool = True,
        summary: File | None = None,
        force: bool = False,
    ) -> Check:
        """Check the treebank, and give the findings that the file `accepted` lacks.

        With `accept`, write all of them to it instead.
        `rules` are run beside the shipped ones. A `summary` in Markdown is added to the end of that file.
        """
        from corpusqa.present.results.check import check_summary
        from corpusqa.suspects.check import check

        result = check(self, accepted, accept=accept, layer=layer, rules=rules, suspects=suspects, force=force)
        if summary:
            self.audit.outputs.append(summary, check_summary(result))
        return result

    def risks(
        self,
        positions: Ints,
        second: LoadedCorpus | Paths | None = None,
        layers: Sequence[str] = (),
        *,
        encoder: bool = False,
        encoder_model: ModelName = None,
    ) -> Risks:
        """How likely some words are to be wrong. Positions count from 0; `layers` must name `tag` if it is wanted."""
        from corpusqa.suspects.detection import risks

        return risks(self, positions, second=second, layers=layers, encoder=model_asked(encoder, encoder_model))

    def sample(
        self,
        n: int | None = None,
        layer: str | Sequence[str] | None = None,
        seed: int | None = None,
        design: str = "risk",
        form: str | Sequence[str] | None = None,
        ambiguous: bool = False,
        only: Mapping[str, Any] | None = None,
        name: str | None = None,
        where: str = "",
        net: str = "",
        sought: str = "",
        distinction: str = "",
        label: str | Sequence[str] | None = None,
        width: float | None = None,
        second: LoadedCorpus | Paths | None = None,
        unit: str = "word",
        against: LoadedCorpus | Paths | None = None,
        split: str | None = None,
        encoder: bool = False,
        encoder_model: ModelName = None,
    ) -> Sample:
        """Draw `n` cases: by default 100, or every token of `form`. The default seed follows from the corpus.

        Several layers give one sample each, over the same words. The first is returned; see its `siblings`.
        The default layer is PoS, or with `where` the query itself, to which `net` adds the words that it may miss.
        `label` aims the draws at some values, `width` stands in for `n`, and `second` is another annotation.
        `encoder` lets a pretrained encoder guide the draw. `encoder_model` names another one, or its folder.
        With `unit="sentence"`, one sample holds whole sentences, to be judged in all the layers or those named.
        `against` is another annotation to compare with: only words on which the two differ are drawn.
        `split` spreads a query's draws over the values of a metadata key, to compare its rates. `n` is then 400.
        """
        from corpusqa.api.sample import Sample
        from corpusqa.judging.pairs.asking import between_annotations
        from corpusqa.judging.sampling.drawing import draw_sample
        from corpusqa.judging.sampling.questions import question_about

        other = None if second is None else self.audit.loaded(second)
        model = model_asked(encoder, encoder_model)
        question = question_about(
            self.file,
            layer.split(",") if isinstance(layer, str) else layer or [],
            unit=unit,
            design=design.lower(),
            ambiguous=ambiguous,
            forms=stripped(form),
            only=metadata.normalise(only),
            where=where.strip(),
            net=net.strip(),
            sought=sought.strip(),
            split=(split or "").strip(),
            distinction=distinction.strip(),
            labels=stripped(label),
            second=[other.name, other.version] if other else [],
            encoder=[model] if model else [],
        )
        if against is not None:
            question = between_annotations(self, self.audit.loaded(against), question)
        n, seed = (None if number is None else whole(number) for number in (n, seed))
        return Sample.named(self.audit, draw_sample(self, question, n=n, width=width, seed=seed, name=name))

    def queue(self, suspects: Suspects | Hits, name: str | None = None, layer: str | Sequence[str] = ()) -> Sample:
        """Store suspects, or the hits of `find`, as cases to judge. They give corrections, and never an estimate.

        The same words give the same queue again, and other ones leave out what has been judged.
        Brackets are queued only if no word is doubted more.
        Hits are judged in `layer`, or in several: by default, in the first that the query tests.
        """
        from corpusqa.api.sample import Sample
        from corpusqa.judging.queues.hits import queue_hits
        from corpusqa.judging.queues.storing import queue_suspects
        from corpusqa.query.hits import Hits

        if isinstance(suspects, Hits):
            layers = ",".join(stripped(layer)).split(",") if layer else []
            return Sample.named(self.audit, queue_hits(self, suspects, layers, name))
        return Sample.named(self.audit, queue_suspects(self, suspects, name))

    def judge_groups(
        self, suspects: Suspects, by: str, *, correct: str | Sequence[str] = (), dismiss: str | Sequence[str] = ()
    ) -> GroupVerdicts:
        """Accept the suggestions of some groups of like suspects, and keep the corpus's values in others.

        A group is named by its `code`. Words that were judged one by one, or by others, keep their verdicts.
        """
        from corpusqa.judging.queues.groups import judge_groups

        return judge_groups(self, suspects, correct=stripped(correct), dismiss=stripped(dismiss), by=by)

    def make_rules(self, suspects: Suspects, groups: str | Sequence[str], file: File | None = None) -> RulesMade:
        """Add rules that find and correct what some groups of suspects share, by default to corpusqa-rules.toml."""
        from corpusqa.rules.rule_file import DEFAULT_RULES
        from corpusqa.suspects.as_rules import make_rules

        return make_rules(self, suspects, stripped(groups), file or DEFAULT_RULES)

    def corrections(self, samples: Sequence[Sample] | None = None) -> Corrections:
        """What the edits and judgements would change, to `apply` or to `write_list`. By default, of every sample."""
        from corpusqa.exchange.corrections import Corrections

        return Corrections.of(self, samples)

    @property
    def edits(self) -> Edits:
        """To `add` edits, `undo` them, and get an `overview`. They give corrections, and never an estimate."""
        from corpusqa.exchange.edits.editing import Edits

        return self.kept(Edits)

    def fix(
        self,
        query: str | None = None,
        set: Settings | None = None,
        output: File | None = None,
        *,
        rules: File | Sequence[File] | None = None,
        by: str | None = None,
        note: str = "",
        settle: bool = False,
        new_labels: bool = False,
        limit: int = 20,
        force: bool = False,
    ) -> Fixed:
        """Set values in a query's hits, or apply the fixes of `rules`. Without `output`, see what would change.

        `set` is "function=nmod", a list of such, or a dictionary. With `settle`, the fix overrules others' edits.
        """
        from corpusqa.exchange.edits.fixing import Fixer, rules_to_apply

        fixer = Fixer(self, by=by or getpass.getuser(), note=note, settle=settle, new_labels=new_labels)
        chosen = rules_to_apply(self, query, set, rules)
        return fixer.fix(chosen, output, limit=between("The limit", limit, 0), force=force)

    def export(
        self, output: File, to: str | None = None, only: Mapping[str, Any] | None = None, *, force: bool = False
    ) -> Export:
        """Write the corpus as it was, or in another format. Without `to`, the file name says which."""
        from corpusqa.exchange.export.export import export

        return export(self.file, self.audit.outputs.claim(output, CORPUS, force=force), to, metadata.normalise(only))

    def train(self, output: File | None = None, text: bool = False, **settings: Any) -> Training:
        """Read a grammar off the trees. The settings are the options of `corpusqa train`."""
        from corpusqa.parsing.train_run import train

        return train(self, output, text, **settings)

    def experiment(
        self,
        test: LoadedCorpus | Paths | None = None,
        tune: LoadedCorpus | Paths | None = None,
        *,
        name: str | None = None,
        output: File | None = None,
        title: str | None = None,
        force: bool = False,
        **options: Any,
    ) -> Experiment:
        """Split, train, parse and score. The options are those of `corpusqa experiment`."""
        from corpusqa.parsing.experiment.run import experiment
        from corpusqa.present.pages.publish_comparison import publish_experiment

        page = self.audit.outputs.claim(output, PAGE, force=force) if output else None
        result = experiment(self, test, tune, **options)
        return publish_experiment(self.audit, result, name=name, output=page, title=title, force=force)

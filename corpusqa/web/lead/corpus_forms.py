"""Adding a corpus, and its profile."""

from typing import Any

from corpusqa.ambiguity.profile import Profile
from corpusqa.api.corpus import Corpus
from corpusqa.core.errors import CorpusqaError
from corpusqa.core.tables import Content, Section, Table
from corpusqa.present.cells import TEXT
from corpusqa.present.results.catalogue import contents_of
from corpusqa.present.results.profile import ProfileTables, how_read
from corpusqa.stats.figures import layer_name
from corpusqa.store.corpus import metadata
from corpusqa.store.library import as_typed, name_for
from corpusqa.web.lead import choices
from corpusqa.web.lead.answers import FormAnswer, showing
from corpusqa.web.lead.commands import TypedCommand
from corpusqa.web.lead.fields import FormField
from corpusqa.web.lead.form import Form
from corpusqa.web.lead.shared_fields import ONLY, SPLIT
from corpusqa.web.lead.subject import Subject, address

_FIRST_WORDS = 6
_READING = [
    FormField("columns", "The columns, in order", example="form,lemma,pos", help="Write _ to leave one out."),
    FormField("format", "Format", "one", choices=choices.formats),
    FormField("encoding", "Encoding", example="utf-8", help="Older files are often latin-1 or cp1252."),
    FormField("scheme", "Tagset", "one", choices=choices.tagsets),
    FormField("sentence_element", "In other XML, the sentences' element", example="s"),
    FormField("word_element", "In other XML, the words' element", example="w"),
    FormField("skip_bad", "Leave out sentences that cannot be read, and count them", "flag"),
    FormField("predicted", "In CoNLL-2009, read the predicted columns", "flag"),
]


def _load(subject: Subject, **options: Any) -> FormAnswer:
    upload, audit = subject.upload, subject.audit
    upload.check_whole()
    dropped = list(map(str, upload.dropped))
    # As a folder, so that a README among the files is passed over.
    source = dropped if len(dropped) == 1 else [str(upload.folder)]
    corpus = audit.load(as_typed(source), name=name_for(dropped, None, audit.catalog.entries()), **options)
    return FormAnswer(go=address("profile", corpus=corpus.name))


def _load_command(subject: Subject) -> TypedCommand:
    if "upload" not in subject.names:
        return TypedCommand("profile", "FILE")
    return TypedCommand("profile", *(path.name for path in subject.upload.dropped))


def _read_again(subject: Subject, **options: Any) -> FormAnswer:
    if not subject.corpus.entry.sources.can_be_read:
        raise CorpusqaError(f"The files of {subject.name} are gone.", "Add them again, on the first page.")
    return FormAnswer(go=address("profile", corpus=subject.audit.corpus(subject.name, **options).name))


def _profile(subject: Subject, only: Any = None, **options: Any) -> FormAnswer:
    corpus = subject.corpus
    profile = Profile(corpus.name, corpus.file, metadata.normalise(only), **options)
    if profile.form:
        return showing(contents_of(profile))
    tables = ProfileTables(profile, corpus.name)
    reading: list[Content] = [*how_read(profile), _first_words(corpus)]
    sections = [Section("How it was read", reading), *tables.sections(for_a_page=True, about_words=tables.forms(100))]
    return showing(sections, notes=corpus.file.notes)


def _first_words(corpus: Corpus) -> Table:
    chunk, layers = corpus.file.chunk(0), ["form", *corpus.layers]
    columns = [chunk.spelt(layer) for layer in layers]
    return Table(
        [TEXT(layer_name(layer).capitalize()) for layer in layers],
        [[column[at] or None for column in columns] for at in range(min(_FIRST_WORDS, chunk.sizes["words"]))],
        title="Its first words",
        explanation="Check that each value stands under the right heading.",
        style="first-words",
    )


FORMS = {
    "load": Form(button="Read the files", perform=_load, command=_load_command, fields=_READING, working="Reading"),
    "read-again": Form(
        button="Read it again",
        perform=_read_again,
        command=lambda subject: TypedCommand("profile", subject.name),
        fields=_READING,
        fixed={"format": "auto"},  # Without any option, it would be read as before.
        working="Reading",
    ),
    "profile": Form(
        button="Show",
        perform=_profile,
        command=lambda subject: TypedCommand("profile", subject.name),
        fields=[FormField("form", "Look up a word"), ONLY, SPLIT],
        working="Measuring the ambiguity",
        page="profile",
        is_lasting=True,
    ),
}

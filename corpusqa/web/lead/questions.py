"""“What do you want to know?” Each answer is a form that draws a sample, with the keywords of `Corpus.sample`."""

from dataclasses import replace
from typing import Any

from corpusqa.core.tables import Table
from corpusqa.judging.question import DESIGNS
from corpusqa.present.results.catalogue import contents_of
from corpusqa.web.lead import choices
from corpusqa.web.lead.answers import FormAnswer, filled
from corpusqa.web.lead.commands import TypedCommand
from corpusqa.web.lead.fields import FormField
from corpusqa.web.lead.form import Form
from corpusqa.web.lead.shared_fields import ENCODER, ONLY, SECOND
from corpusqa.web.lead.subject import Subject, address

_DESIGNS = {
    "risk": "more often where errors are likely",
    "counts": "the same, by counts alone",
    "random": "all words alike",
    "types": "one word for each ambiguous form",
}
_CASES = FormField(
    "n",
    "How many cases",
    "number",
    default="100",
    required=True,
    help="100 give a first impression, and 400 a figure to publish. You can add more later.",
)
_LAYERS = FormField("layer", "What to judge", "several", choices=choices.layers, required=True)
_WHERE = FormField("where", "The query", "query", example='[Mood="Sub"]', required=True)
_SOUGHT = FormField("sought", "What it is meant to find", example="a subjunctive", help="The judges see these words.")
_NET = FormField("net", "A wider query, for what it may miss", "query", example='[pos="VERB"]')
_DESIGN = FormField(
    "design",
    "How words are drawn",
    "one",
    help="By default, more often where errors are likely. The figures allow for that.",
    choices=lambda subject: {design: _DESIGNS.get(design, design) for design in DESIGNS},
    further=True,
)
_IN_EVERY_QUESTION = [
    ONLY,
    FormField("name", "A name for the sample", further=True),
    FormField("seed", "Seed", "number", help="The same seed draws the same cases.", further=True),
]


def _draw(subject: Subject, **options: Any) -> FormAnswer:
    return FormAnswer(go=address("sample", sample=subject.corpus.sample(**options).name))


def _as_drawn(subject: Subject) -> FormAnswer:
    _heading, *contents = contents_of(subject.sample)
    strata = [content for content in contents if isinstance(content, Table)]
    said = [content for content in contents if not isinstance(content, Table)]
    return FormAnswer(filled("app_drawn.html", said=said, strata=strata, remarks=subject.sample.notes))


def _question(title: str, explanation: str, *fields: FormField, needs: str = "", **fixed: Any) -> Form:
    return Form(
        title=title,
        explanation=explanation,
        button="Draw the sample",
        perform=_draw,
        command=lambda subject: TypedCommand("sample", subject.name),
        fields=[*fields, *_IN_EVERY_QUESTION],
        fixed=fixed,
        needs=needs,
        working="Drawing a sample",
    )


# A question is offered if the corpus has something for each of its required choices.
QUESTIONS = {
    "draw-layers": _question(
        "How often is the annotation right?",
        "The accuracy of one layer or several. You judge single words, with one key each.",
        _LAYERS,
        _CASES,
        ENCODER,
        _DESIGN,
        SECOND,
    ),
    "draw-sentences": _question(
        "Which labels can be relied on?",
        "Precision and recall for every label, in all layers at once. You correct whole sentences.",
        replace(_LAYERS, required=False, help="With none ticked, all of them."),
        replace(_CASES, label="How many sentences", help="25 give a first impression, and 100 usable figures."),
        unit="sentence",
    ),
    "draw-against": _question(
        "Which of two annotations is better?",
        "Such as an old parser's and a new one's. You judge only where they differ, without knowing which is which.",
        FormField("against", "The other annotation", "corpus", choices=choices.other_corpora, required=True),
        FormField("layer", "What to judge", "one", choices=choices.layers, required=True),
        replace(_CASES, default="200", help="The score says whether more are needed."),
        needs="First add the other annotation of the same text, as a corpus of its own.",
    ),
    "draw-query": _question(
        "Can I trust a search?",
        "How many of a query's hits are real, and how many real cases it misses.",
        _WHERE,
        _SOUGHT,
        replace(_NET, help="Without one, you learn only how many hits are real."),
        _CASES,
        replace(ENCODER, further=True),
    ),
    "draw-contrast": _question(
        "Could errors explain a difference?",
        "Between genres, authors or years. You get each one's corrected rate, and whether the difference survives.",
        _WHERE,
        _SOUGHT,
        FormField("split", "Compare by", example="genre, or year/decade", choices=choices.keys, required=True),
        replace(_NET, help="It must hold every real case. Without one, missed cases are sought among all words."),
        replace(_CASES, default="400", help="They are spread over the groups, so fewer groups need fewer."),
        replace(ENCODER, further=True),
    ),
    "draw-labels": _question(
        "Can I rely on a rare label?",
        "Precision and recall for the tags or values that you name, however rare they are.",
        FormField("layer", "Layer or feature", "one", choices=choices.labelled, required=True),
        FormField("label", "Labels", "list", example="ADJ, ADV", required=True),
        _CASES,
        ENCODER,
    ),
    "draw-forms": _question(
        "Are certain words annotated well?",
        "For words that your study depends on.",
        FormField("form", "Word forms", "list", example="que, como", required=True),
        _LAYERS,
        replace(_CASES, default="", required=False, help="Leave it empty to judge every one."),
    ),
    "draw-feature": _question(
        "How good is one feature?",
        "Such as tense or case, with the words that should have it and do not.",
        FormField("layer", "Feature", "one", choices=choices.features, required=True),
        _CASES,
    ),
    "draw-structures": _question(
        "Are the relations, phrases or names right?",
        "Such as the objects of verbs, the brackets of trees, or named entities.",
        FormField("layer", "What to judge", "one", choices=choices.structures, required=True),
        _CASES,
    ),
}
FORMS = QUESTIONS | {
    "drawn": Form(
        button="Show",
        perform=_as_drawn,
        command=lambda subject: TypedCommand("list"),
        working="Reading the sample",
        page="sample",
    )
}

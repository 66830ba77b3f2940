"""The command suspects."""

import getpass
from dataclasses import replace
from typing import Annotated, Any

from typer import Option

from corpusqa.cli.command import Corpora, Encoder, EncoderModel, Only, Run, command, conditions, output_option
from corpusqa.cli.output import note_all
from corpusqa.cli.shared_options import LEXICON
from corpusqa.core.errors import CorpusqaError

_FIRST_SCREEN = 20  # Groups.
_AFTER_A_LIST = (
    "to judge them one by one, add --queue to this command. To judge a whole group, add --correct CODE or "
    "--dismiss CODE. Suspects give no error rate; a sample does."
)
Layers = Annotated[
    list[str] | None,
    Option(metavar="NAME", help="pos, lemma, morph, tag, function, head or brackets. By default, all that it has."),
]


@command(reads=True, writes=True, options=LEXICON)
def suspects(
    run: Run,
    corpus: Corpora = None,
    layer: Layers = None,
    top: Annotated[
        int | None, Option(metavar="N", help="How many words to list. Default: 100, or 1000 in a file or queue.")
    ] = None,
    only: Only = None,
    second: Annotated[
        str | None, Option(metavar="CORPUS", help="Another annotation of the same text, as a further signal.")
    ] = None,
    encoder: Encoder = False,
    encoder_model: EncoderModel = None,
    output: Annotated[str | None, output_option("Write the list as CSV, TSV or .xlsx.")] = None,
    queue: Annotated[bool, Option("--queue", help="Keep them as cases, to judge with corpusqa review.")] = False,
    no_parser: Annotated[
        bool, Option("--no-parser", help="Doubt brackets by counts alone, without parsing the treebank.")
    ] = False,
    group: Annotated[
        list[str] | None,
        Option(metavar="CODE", help="Show all of a group. Its code follows its heading."),
    ] = None,
    correct: Annotated[
        list[str] | None, Option(metavar="CODE", help="Accept the suggestion for every word of this group.")
    ] = None,
    dismiss: Annotated[
        list[str] | None, Option(metavar="CODE", help="Judge every word of this group right as it is.")
    ] = None,
    rule: Annotated[
        list[str] | None, Option(metavar="CODE", help="Turn this group into rules, for check and fix.")
    ] = None,
    rules: Annotated[
        str | None, Option(metavar="FILE", help="The file that --rule adds to. Default: ./corpusqa-rules.toml.")
    ] = None,
    by: Annotated[str | None, Option(metavar="NAME", help="Who judges the groups. Default: your login name.")] = None,
    **lexicon: Any,
) -> None:
    """List the values that are likeliest to be wrong, each with a suggestion and a reason."""
    from corpusqa.present.results.suspects import queue_sentence, suspect_contents

    files = lexicon.pop("lexicon")
    if not files and any(lexicon.values()):
        raise CorpusqaError("No lexicon was named.", "Give its file with --lexicon.")
    if (rules and not rule) or (by and not (correct or dismiss)):
        raise CorpusqaError("No group was named.", "--rules goes with --rule, and --by with --correct or --dismiss.")
    loaded = run.corpus(corpus)
    how_to_read = {name.removeprefix("lexicon_"): value for name, value in lexicon.items()}
    allowed = loaded.allowed_by(files, **how_to_read) if files else None
    if sum(map(bool, (queue, group, rule, correct or dismiss))) > 1:
        raise CorpusqaError("--queue, --group, --rule and a verdict do not go together.", "Give one at a time.")
    with run.working("Looking for errors"):
        other = run.audit.load(second, **run.reading) if second else None
        result = loaded.suspects(
            layer,
            top=top if top is not None else 1000 if output or queue else 100,
            only=conditions(only),
            second=other,
            lexicon=allowed,
            encoder=encoder,
            encoder_model=encoder_model,
            output=output,
            parser=not no_parser,
            force=run.force,
        )
    note_all(result.notes)
    if correct or dismiss:
        judged = loaded.judge_groups(result, by or getpass.getuser(), correct=correct or [], dismiss=dismiss or [])
        writing = run.step("export", loaded.name, "--to", "corrected", "-o", "FILE")
        run.show(judged, f"judge more groups, or write the corrected corpus with {writing}")
    elif rule:
        made = loaded.make_rules(result, rule, rules)
        checking = run.step("check", loaded.name, "--rules", made.file)
        run.show(made, f"see the words that they find with {checking}. Edit the file to widen or narrow them.")
    elif queue:
        queued = loaded.queue(result)
        result, step = replace(result, sample=queued.name), f"judge them with {run.step('review', queued.name)}"
        run.finish(result, lambda: [*suspect_contents(result), queue_sentence(queued)], step)
    elif group:
        result = replace(result, suspects=result.in_groups(group))
        step = "in place of --group, give --correct to accept the suggestions, or --dismiss to keep the values."
        run.finish(result, lambda: suspect_contents(result, in_full=True), step)
    else:
        run.finish(result, lambda: suspect_contents(result, None if top else _FIRST_SCREEN), _AFTER_A_LIST)

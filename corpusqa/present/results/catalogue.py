"""Finds what any result shows. A new result is a function in this package, and a line here."""

from collections.abc import Sequence
from pkgutil import resolve_name

from corpusqa.core.tables import Content

# By the names of classes and functions, so that showing one result does not import the libraries of all.
PRESENTERS = {
    "Agreement": "team:agreement_contents",
    "Audit": "audit:audit_contents",
    "Backup": "audit:backup_contents",
    "CarryOver": "carry_over:carry_over_contents",
    "Chart": "parsing:chart_contents",
    "Check": "check:check_contents",
    "ChoiceScore": "choice:choice_contents",
    "Comparison": "comparison:comparison_contents",
    "ContrastScore": "contrasts:contrast_contents",
    "Corrections": "exchange:correction_contents",
    "EditOverview": "edits:overview_contents",
    "Experiment": "experiment:experiment_contents",
    "Export": "exchange:export_contents",
    "Fixed": "edits:fix_contents",
    "GroupVerdicts": "suspects:verdict_contents",
    "Handout": "exchange:handout_contents",
    "Hits": "search:hit_contents",
    "Imported": "exchange:import_contents",
    "Needed": "planning:needed_contents",
    "NounContexts": "search:context_contents",
    "Parsing": "parsing:parsing_contents",
    "Profile": "profile:profile_contents",
    "ProgramAgreement": "programs:program_contents",
    "Report": "exchange:report_contents",
    "RulesMade": "suspects:made_contents",
    "Sample": "audit:sample_contents",
    "Score": "score:score_contents",
    "Scores": "comparison:system_contents",
    "SentenceScore": "sentences:sentence_contents",
    "Suspects": "suspects:suspect_contents",
    "Team": "team:team_contents",
    "TeamProgress": "team:progress_contents",
    "Thesaurus": "search:thesaurus_contents",
    "ThesaurusChange": "search:change_contents",
    "Tidied": "audit:tidied_contents",
    "Training": "parsing:training_contents",
}


def contents_of(result: object) -> Sequence[Content]:
    for result_class in type(result).__mro__:
        if presenter := PRESENTERS.get(result_class.__name__):
            contents: Sequence[Content] = resolve_name(f"{__package__}.{presenter}")(result)
            return contents
    raise TypeError(f"Nothing presents a {type(result).__name__}.")

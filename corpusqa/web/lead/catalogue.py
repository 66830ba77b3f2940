"""Every form, by the name that it has in an address."""

from corpusqa.web.lead import (
    corpus_forms,
    edit_forms,
    questions,
    result_forms,
    search_forms,
    sheet_forms,
    suspect_forms,
    team_forms,
)

_MODULES = (corpus_forms, search_forms, suspect_forms, edit_forms, team_forms, sheet_forms, result_forms)
FORMS = questions.QUESTIONS | {name: form for module in _MODULES for name, form in module.FORMS.items()}

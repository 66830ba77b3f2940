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
from corpusqa.web.lead.form import Form

_MODULES = (corpus_forms, questions, search_forms, suspect_forms, edit_forms, team_forms, sheet_forms, result_forms)
FORMS: dict[str, Form] = {name: form for module in _MODULES for name, form in module.FORMS.items()}

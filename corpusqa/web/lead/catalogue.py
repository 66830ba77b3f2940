"""Every form, by the name that it has in an address."""

from corpusqa.web.lead import corpus_forms, questions, result_forms, sheet_forms, team_forms

FORMS = corpus_forms.FORMS | questions.QUESTIONS | result_forms.FORMS | team_forms.FORMS | sheet_forms.FORMS

"""Fields that the forms of several pages have."""

from corpusqa.suspects.encoder.source import DOWNLOAD, INSTALL, is_installed
from corpusqa.web.lead import choices
from corpusqa.web.lead.fields import FormField

ONLY = FormField(
    "only", "Keep to a part", "part", example="genre=news, genre=blog", choices=choices.parts, further=True
)
SPLIT = FormField("split", "Give figures for each", "one", choices=choices.keys, further=True)
SECOND = FormField(
    "second",
    "Another annotation of the same text",
    "corpus",
    help="Where the two differ, errors are likelier.",
    choices=choices.other_corpora,
    further=True,
)
_ENCODER_NEEDS = f"It takes a few minutes, and downloads {DOWNLOAD} the first time. No text leaves this computer."
ENCODER = FormField(
    "encoder",
    "Ask a pretrained language model too, to find errors with fewer judgements",
    "flag",
    help=_ENCODER_NEEDS if is_installed() else f"Install it first, in a terminal in corpusqa's folder: {INSTALL}",
)
QUERY = FormField("query", "Query", "query", example='[lemma="casa"] [pos="ADJ"]', required=True, positional=True)
OWN_NAME = FormField("by", "Your name", required=True)
RULES = FormField("rules", "Your own rules", "files", help="One file or several, in TOML.")

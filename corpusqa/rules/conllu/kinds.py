"""The kinds of fault that are only in how a file is saved or labelled. They change nothing that is read."""

SAVING = "how the file is saved"
EMPTY_LINES = "empty lines"
STRAY_SPACE = "stray space"
NOT_NFC = "decomposed letters"
NO_ID = "no sent_id"
NO_TEXT = "no text"
SHARED_ID = "sent_id of another sentence"
FEATURE_ORDER = "order of features"
CAPITAL_ROOT = "ROOT for root"
COPIED_GRAPH = "DEPS that enhance nothing"
PARAGRAPH_END = "end of a paragraph"
HARMLESS = frozenset(
    {
        CAPITAL_ROOT,
        PARAGRAPH_END,
        COPIED_GRAPH,
        SAVING,
        EMPTY_LINES,
        STRAY_SPACE,
        NOT_NFC,
        NO_ID,
        NO_TEXT,
        SHARED_ID,
        FEATURE_ORDER,
    }
)
NO_GRAPH = "no enhanced graph"

-- Format 4: the changes that people and rules have made to a corpus, outside any sample.
-- The corrections that judgements give are not here: they are worked out from the judgements.

-- What one person did at once: mended a sentence, ran a fix, or undid one of those.
CREATE TABLE edit_batch (
    id      INTEGER PRIMARY KEY,
    key     TEXT NOT NULL UNIQUE, -- the author and the sender's key, so that a request sent twice is stored once
    corpus  TEXT NOT NULL,
    version TEXT NOT NULL,        -- the hash of the corpus, which the audit keeps as long as the edits stand
    author  TEXT NOT NULL REFERENCES person (name),
    made    TEXT NOT NULL,
    why     TEXT NOT NULL,        -- such as the rule; empty for a free edit
    note    TEXT NOT NULL,
    size    INTEGER NOT NULL,     -- its rows in `edit`
    undoes  TEXT UNIQUE           -- the key of another
);

CREATE TABLE edit (
    batch    INTEGER NOT NULL REFERENCES edit_batch,
    position INTEGER NOT NULL, -- of the word in that version of the corpus, from 0
    layer    TEXT NOT NULL,
    old      TEXT NOT NULL,    -- the corpus's value
    new      TEXT NOT NULL,    -- empty where the value is only marked as doubtful
    replaces TEXT NOT NULL,    -- the values of earlier edits that the author saw and overruled
    PRIMARY KEY (batch, position, layer)
) WITHOUT ROWID;

CREATE VIEW renamed_edit_batch AS
SELECT id, key, corpus, version, coalesce((SELECT new FROM renaming WHERE old = own.author), own.author) AS author,
       made, why, note, size, EXISTS (SELECT 1 FROM edit_batch WHERE undoes = own.key) AS undone
FROM edit_batch AS own
WHERE undoes IS NULL;

CREATE TRIGGER edit_batches_are_not_changed BEFORE UPDATE ON edit_batch
BEGIN SELECT RAISE(ABORT, 'edits are append-only'); END;

CREATE TRIGGER edit_batches_are_not_deleted BEFORE DELETE ON edit_batch
BEGIN SELECT RAISE(ABORT, 'edits are append-only'); END;

CREATE TRIGGER edits_are_not_changed BEFORE UPDATE ON edit
BEGIN SELECT RAISE(ABORT, 'edits are append-only'); END;

CREATE TRIGGER edits_are_not_deleted BEFORE DELETE ON edit
BEGIN SELECT RAISE(ABORT, 'edits are append-only'); END;

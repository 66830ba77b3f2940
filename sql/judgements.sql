-- Samples and judgements: the part of an audit that cannot be made again.
CREATE TABLE IF NOT EXISTS sample (
    id       INTEGER PRIMARY KEY,
    name     TEXT NOT NULL UNIQUE,
    corpus   TEXT NOT NULL,
    version  TEXT NOT NULL, -- the hash of the corpus
    question TEXT NOT NULL, -- JSON: layer, design and population
    seed     INTEGER NOT NULL,
    strata   TEXT NOT NULL, -- JSON: name, size and form of each
    drawn    TEXT NOT NULL
);

CREATE TABLE IF NOT EXISTS sample_case (
    sample   INTEGER NOT NULL REFERENCES sample,
    number   INTEGER NOT NULL, -- from 1, in the order of review
    position INTEGER NOT NULL, -- of the word in this version of the corpus, from 0
    stratum  INTEGER NOT NULL,
    content  TEXT NOT NULL,    -- JSON: the anchor, the sentence and the values offered
    PRIMARY KEY (sample, number),
    UNIQUE (sample, position)
);

CREATE TABLE IF NOT EXISTS judgement (
    id       INTEGER PRIMARY KEY,
    sample   INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    judge    TEXT NOT NULL,
    made     TEXT NOT NULL,
    verdict  TEXT NOT NULL CHECK (verdict IN ('right', 'wrong', 'doubtful', 'skipped', 'undone')),
    shown    TEXT NOT NULL, -- JSON
    accepted TEXT NOT NULL, -- JSON
    cause    TEXT NOT NULL,
    note     TEXT NOT NULL,
    undoes   INTEGER UNIQUE REFERENCES judgement,
    FOREIGN KEY (sample, number) REFERENCES sample_case
);

CREATE INDEX IF NOT EXISTS judgement_by_sample ON judgement (sample);

CREATE TRIGGER IF NOT EXISTS judgements_are_not_changed BEFORE UPDATE ON judgement
BEGIN SELECT RAISE(ABORT, 'judgements are append-only'); END;

CREATE TRIGGER IF NOT EXISTS judgements_are_not_deleted BEFORE DELETE ON judgement
BEGIN SELECT RAISE(ABORT, 'judgements are append-only'); END;

-- Each judge's latest word on each case, leaving out what was undone.
CREATE VIEW IF NOT EXISTS current_judgement AS
SELECT max(id) AS id, sample, number, judge, made, verdict, shown, accepted, cause, note
FROM judgement AS own
WHERE verdict <> 'undone' AND NOT EXISTS (SELECT 1 FROM judgement WHERE undoes = own.id)
GROUP BY sample, number, judge;

-- The corrected corpus that a sample was last scored against, so that the report can show that score.
CREATE TABLE IF NOT EXISTS gold (
    sample  INTEGER PRIMARY KEY REFERENCES sample,
    corpus  TEXT NOT NULL,
    version TEXT NOT NULL
);

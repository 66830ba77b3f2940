-- What `corpusqa export -o FILE.sqlite` writes. NULL is no value.
CREATE TABLE sentence (
    number INTEGER PRIMARY KEY, -- in the corpus, from 1
    id     TEXT NOT NULL,
    text   TEXT NOT NULL
);

CREATE TABLE metadata (
    sentence INTEGER NOT NULL REFERENCES sentence,
    key      TEXT NOT NULL,
    value    TEXT NOT NULL,
    PRIMARY KEY (sentence, key)
) WITHOUT ROWID;

-- Any further layer of the corpus is a further column.
CREATE TABLE word (
    sentence INTEGER NOT NULL REFERENCES sentence,
    number   INTEGER NOT NULL, -- in the sentence, from 1
    folded   TEXT NOT NULL,    -- the form in lower case
    kind     TEXT NOT NULL,    -- plain, proper noun or punctuation
    form     TEXT,
    lemma    TEXT,
    pos      TEXT,
    tag      TEXT,
    morph    TEXT,
    head     INTEGER,          -- a word's number, or 0 for the root
    function TEXT,
    line     INTEGER,
    parent   INTEGER,          -- a constituent's number, or 0 for none
    PRIMARY KEY (sentence, number)
) WITHOUT ROWID;

CREATE TABLE constituent (
    sentence INTEGER NOT NULL REFERENCES sentence,
    number   INTEGER NOT NULL,
    parent   INTEGER NOT NULL,
    label    TEXT,
    function TEXT,
    trace    TEXT,
    PRIMARY KEY (sentence, number)
) WITHOUT ROWID;

CREATE VIEW pos_ambiguity AS
SELECT folded AS form, count(*) AS tokens, group_concat(DISTINCT pos) AS tags
FROM word WHERE kind = 'plain' GROUP BY folded HAVING count(DISTINCT pos) > 1;

CREATE VIEW lemma_ambiguity AS
SELECT folded AS form, pos, count(*) AS tokens, group_concat(DISTINCT lemma) AS lemmas
FROM word WHERE kind = 'plain' GROUP BY folded, pos HAVING count(DISTINCT lemma) > 1;

CREATE VIEW morph_ambiguity AS
SELECT folded AS form, pos, count(*) AS tokens, group_concat(DISTINCT morph) AS features
FROM word WHERE kind = 'plain' GROUP BY folded, pos HAVING count(DISTINCT morph) > 1;

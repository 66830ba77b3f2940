-- One version of one corpus. Written once, then only read.
-- It is written with Python's sqlite3: importing SQLAlchemy takes as long as loading 70,000 words.
CREATE TABLE info (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL -- JSON
);

CREATE TABLE file (
    id       INTEGER PRIMARY KEY,
    name     TEXT NOT NULL,
    relative TEXT NOT NULL,
    format   TEXT NOT NULL,
    layout   TEXT NOT NULL, -- which columns or attributes were taken for what
    sha256   TEXT NOT NULL
);

-- The bytes of each file as it lay on disk, in zstd frames.
CREATE TABLE source_block (
    file   INTEGER NOT NULL,
    number INTEGER NOT NULL,
    data   BLOB NOT NULL,
    PRIMARY KEY (file, number)
);

CREATE TABLE document (
    id       INTEGER PRIMARY KEY,
    file     TEXT NOT NULL,
    name     TEXT NOT NULL,
    metadata TEXT NOT NULL -- JSON
);

-- The distinct analyses. '' is no value, and '_' in morph is the empty feature set.
CREATE TABLE analysis (
    id    INTEGER PRIMARY KEY,
    form  TEXT NOT NULL,
    lemma TEXT NOT NULL,
    pos   TEXT NOT NULL,
    tag   TEXT NOT NULL,
    morph TEXT NOT NULL,
    kind  INTEGER NOT NULL, -- 0 plain, 1 proper noun, 2 punctuation
    count INTEGER NOT NULL
);

-- The same table column by column, with the folded forms, packed like chunk_column.
CREATE TABLE lexicon_column (
    name    TEXT PRIMARY KEY,
    dtype   TEXT NOT NULL,
    numbers BLOB NOT NULL,
    strings BLOB
);

-- A run of whole sentences.
CREATE TABLE chunk (
    id        INTEGER PRIMARY KEY,
    words     INTEGER NOT NULL,
    sentences INTEGER NOT NULL,
    nodes     INTEGER NOT NULL
);

-- One row per word would be several times slower to write and to read. A column that a chunk lacks is blank.
--   words:     analysis (a row of that table), line (as differences), head (0 is the root, -1 none), function,
--              parent (a node from 1, or 0), joined (no space follows), token_length and token_form (on the first word
--              of a contraction), and other layers
--   sentences: length, id, comments ("# key = value" lines), document, nodes (how many)
--   nodes:     label, function, parent (an earlier node, or 0), trace, position (the words before a trace)
-- Word columns whose names begin with "own " are for queries, and are no layers: "own markup" (the tags before a word,
-- one a line), "own lempos" (its suffix), and AC/DC's "own temcagr", "own pessnum" and "own gen".
CREATE TABLE chunk_column (
    level   TEXT NOT NULL, -- words, sentences or nodes
    name    TEXT NOT NULL,
    chunk   INTEGER NOT NULL REFERENCES chunk,
    dtype   TEXT NOT NULL, -- numpy's name for the type of the numbers
    numbers BLOB NOT NULL, -- zstd
    strings BLOB,          -- zstd; UTF-8 with zero bytes between; the numbers index them
    PRIMARY KEY (level, name, chunk)
);

CREATE TABLE fault (
    kind     TEXT NOT NULL,
    file     TEXT NOT NULL,
    line     INTEGER NOT NULL,
    sentence TEXT NOT NULL,
    message  TEXT NOT NULL
);

-- How a load of several parts was divided, so that the next reads only the parts whose files have changed.
CREATE TABLE part (
    key     TEXT PRIMARY KEY, -- a hash of the files' names, sizes and times, and of the options
    summary BLOB NOT NULL     -- JSON in zstd
);

-- Each part's own analyses, before a tagset was applied; packed like chunk_column.
CREATE TABLE part_column (
    part    TEXT NOT NULL,
    name    TEXT NOT NULL,
    dtype   TEXT NOT NULL,
    numbers BLOB NOT NULL,
    strings BLOB,
    PRIMARY KEY (part, name)
);

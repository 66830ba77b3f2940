-- Which files have been loaded under which names. It holds nobody's work. Format 1; catalog.2.sql goes on from it.
CREATE TABLE corpus (
    id        INTEGER PRIMARY KEY, -- the highest under a name is the current version
    name      TEXT NOT NULL,
    version   TEXT NOT NULL,       -- corpora/<version>.sqlite
    paths     TEXT NOT NULL,       -- JSON
    options   TEXT NOT NULL,       -- JSON
    stamp     TEXT NOT NULL,       -- changes when a file may have changed
    loaded    TEXT NOT NULL,
    sentences INTEGER NOT NULL,
    words     INTEGER NOT NULL,
    UNIQUE (name, version)
);

CREATE TABLE last_used (
    kind    TEXT PRIMARY KEY,
    name    TEXT NOT NULL,
    version TEXT NOT NULL
);

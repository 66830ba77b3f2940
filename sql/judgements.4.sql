-- Format 4: a judgement says which one it replaces, and how long it took. The same step runs edits.sql.
ALTER TABLE judgement ADD COLUMN seconds REAL; -- spent on it, without pauses; null where it was not timed

-- Format 2: a corpus's paths, and the file of its tagset, are relative to the audit.
ALTER TABLE corpus ADD COLUMN home TEXT NOT NULL DEFAULT ''; -- where the audit was when the corpus was loaded

-- Files of the audit that must be there, so that a lost one is not taken for one that was never made.
CREATE TABLE expected (
    file TEXT PRIMARY KEY
);

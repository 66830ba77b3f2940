-- Format 4: a link may open the lead's pages, from which all of the audit can be reached.
ALTER TABLE link ADD COLUMN lead INTEGER NOT NULL DEFAULT 0;

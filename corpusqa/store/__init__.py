"""The corpus files and the database of samples and judgements."""

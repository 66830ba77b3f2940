"""Samples and judgements as spreadsheets and as plain text."""

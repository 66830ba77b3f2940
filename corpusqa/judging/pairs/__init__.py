"""Two annotations of one text: where they differ, and what judgements of those places say about each."""

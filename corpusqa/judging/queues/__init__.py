"""Queues: words that are judged to be corrected, and were not drawn at random."""

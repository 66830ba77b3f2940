"""Seeded draws, estimates and intervals. Nothing here knows about corpora."""

"""Finds words by CQL patterns, and the relations between them."""

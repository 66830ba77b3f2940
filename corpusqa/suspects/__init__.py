"""Finds annotation that is probably wrong, from the corpus alone."""

"""Judging in the browser."""

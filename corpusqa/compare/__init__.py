"""Scoring one annotation against another."""

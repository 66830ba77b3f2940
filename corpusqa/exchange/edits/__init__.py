"""Edits: every change that a person, a judgement or a rule asks of a corpus. They never enter an estimate."""

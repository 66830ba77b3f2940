"""Grammars read off a treebank, and the parsers that use them."""

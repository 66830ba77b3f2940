"""Rules: constraints on a treebank, written as data, and what breaks them."""

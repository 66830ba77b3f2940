"""The contexts of nouns, and the nouns that share them."""

"""Holds CoNLL-U files, as they were saved, against universaldependencies.org/format.html.

The reader forgives much, and keeps neither `# text` nor empty nodes. So these checks read the stored bytes.
"""

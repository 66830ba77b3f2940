"""The commands find, contexts and thesaurus."""

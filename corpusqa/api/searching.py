"""The part of `Corpus` that finds words, contexts and neighbours."""

from corpusqa.api.loaded import LoadedCorpus


class Searching(LoadedCorpus):
    pass

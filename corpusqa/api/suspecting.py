"""The part of `Corpus` that looks for errors."""

from corpusqa.api.loaded import LoadedCorpus


class Suspecting(LoadedCorpus):
    pass

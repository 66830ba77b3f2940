"""The options for what a profile measures only on request."""

from typing import Annotated

from typer import Option

Lexicon = Annotated[
    list[str] | None,
    Option(metavar="FILE", help="Measure against a table of forms, or an analyser's output. May be repeated."),
]
LexiconColumns = Annotated[
    str | None, Option(metavar="A,B,C", help="What the lexicon's columns hold, such as lemma,form,tag.")
]
LexiconEncoding = Annotated[str | None, Option(metavar="NAME", help="The lexicon's encoding, if it is not UTF-8.")]
LexiconTags = Annotated[
    str | None, Option(metavar="A=B,C=D", help="The corpus's names for the lexicon's tags, such as N=NOUN,V=VERB.")
]
Pool = Annotated[
    list[str] | None,
    Option(metavar="CORPUS", help="Pool the analyses with another corpus's, and show both. May be repeated."),
]
Distinctions = Annotated[
    list[str] | None,
    Option(metavar="FEATURE=A,B", help="How many words were ambiguous in this, and how many of them were resolved."),
]
Functions = Annotated[bool, Option("--functions", help="The share of functions that the tags alone determine.")]

"""A regular treebank from a toy grammar, in which tests plant errors. All labels are model-labelled."""

import random

COLUMNS = {"form": 1, "lemma": 2, "pos": 3, "morph": 5, "head": 6, "function": 7}
NOUNS = ["owl", "cat", "dog", "bird", "farmer", "river", "stone", "garden", "cloud", "poet", "lamp", "road"]
VERBS = ["watch", "follow", "paint", "visit", "lift", "call", "help", "want"]
ADJECTIVES = ["old", "green", "quiet", "small", "heavy"]


def treebank(sentences, seed=1):
    """Each sentence is rows of cells, as in: the old owls watched a cat ."""
    chance = random.Random(seed)

    def phrase(start, head, function, size):
        noun, plural = chance.choice(NOUNS), chance.random() < 0.4
        article, adjective = "the" if plural or chance.random() < 0.6 else "a", chance.choice(ADJECTIVES)
        return [
            (article, article, "DET", "PronType=Art", start + size - 1, "det"),
            *[(adjective, adjective, "ADJ", "Degree=Pos", start + size - 1, "amod")] * (size - 2),
            (noun + "s" * plural, noun, "NOUN", f"Number={'Plur' if plural else 'Sing'}", head, function),
        ]

    found = []
    for _ in range(sentences):
        left, right, verb = chance.choice([2, 3]), chance.choice([2, 3]), chance.choice(VERBS)
        words = [*phrase(1, left + 1, "nsubj", left), (verb + "ed", verb, "VERB", "Tense=Past", 0, "root")]
        words += [*phrase(left + 2, left + 1, "obj", right), (".", ".", "PUNCT", "_", left + 1, "punct")]
        found.append(
            [
                [str(at), form, lemma, pos, "_", morph, str(head), function, "_", "_"]
                for at, (form, lemma, pos, morph, head, function) in enumerate(words, start=1)
            ]
        )
    return found


def plant(sentences, sentence, word, layer, value):
    """Change a value, counting from 1. Gives the one that it had."""
    cells = sentences[sentence - 1][word - 1]
    before, cells[COLUMNS[layer]] = cells[COLUMNS[layer]], value
    return before


def text(sentences, first_id=1):
    return "".join(
        f"# sent_id = s{number}\n# half = {'odd' if number % 2 else 'even'}\n"
        + "".join("\t".join(cells) + "\n" for cells in rows)
        + "\n"
        for number, rows in enumerate(sentences, start=first_id)
    )

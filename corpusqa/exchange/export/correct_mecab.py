"""Rewrites a word of MeCab's output."""

import re
from functools import cached_property

from corpusqa.core.model import NO_FEATURES
from corpusqa.exchange.export.change import CannotApply, Respelling
from corpusqa.exchange.export.word_texts import WordTexts, lacking
from corpusqa.formats.rows import mecab

_FIELD = re.compile(r'(?:^|,)("(?:[^"]|"")*"|[^,]*)')


class MecabWords(WordTexts):
    @cached_property
    def _dictionary(self) -> mecab.Dictionary:
        return mecab.dictionary_of(self.source.head)

    def rewritten(self, text: str, role: str, change: Respelling) -> str:
        values, cells = self._fields(role, change("")), text.split("\t")
        if cells[1].count(",") < 3:
            return "\t".join(_in_columns(cells, values))
        fields = _FIELD.findall(cells[1])
        if len(fields) == 6 and len(cells) > 2 and 6 in values:  # Sudachi has the lemma apart.
            cells[2] = values.pop(6)
        for at, value in values.items():
            fields += ["*"] * (at + 1 - len(fields))
            fields[at] = '"' + value.replace('"', '""') + '"' if re.search('[,"]', value) else value or "*"
        return "\t".join([cells[0], ",".join(fields), *cells[2:]])

    def _fields(self, role: str, value: str) -> dict[int, str]:
        """By their places among the features. A new part of speech takes away the old one's subdivisions."""
        dictionary = self._dictionary
        if role in ("pos", "tag"):
            levels = value.split("-", dictionary.levels - 1) if role == "tag" else [value]
            return dict.fromkeys(range(dictionary.levels), "") | dict(enumerate(levels))
        if role == "morph" and dictionary.conjugation is not None:
            named = dict(item.partition("=")[::2] for item in value.split("|") if item != NO_FEATURES)
            if named.keys() - set(mecab.CONJUGATION):
                raise CannotApply(f"the file has no other features than {' and '.join(mecab.CONJUGATION)}")
            return {at: named.get(name, "") for at, name in enumerate(mecab.CONJUGATION, dictionary.conjugation)}
        if (place := {"lemma": dictionary.lemma, "reading": dictionary.reading}.get(role)) is None:
            raise lacking(role)
        return {place: value}


def _in_columns(cells: list[str], values: dict[int, str]) -> list[str]:
    """The reading and the lemma stand before the whole tag, and the conjugation after it."""
    tag = next((at for at in (3, 4) if at < len(cells) and mecab.JAPANESE_POS.match(cells[at].strip(' "'))), None)
    if tag is None:
        raise CannotApply("the row's part of speech is no longer a known one")
    if 0 in values:
        cells[tag] = "-".join(filter(None, values.values()))
    for field, column in {4: tag + 1, 5: tag + 2, 6: tag - 1, 7: tag - 2}.items():
        if field in values:
            cells += [""] * (column + 1 - len(cells))
            cells[column] = values[field]
    return cells

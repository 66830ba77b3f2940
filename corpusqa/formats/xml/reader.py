"""The one reader under every XML dialect."""

import re
from collections.abc import Iterator
from itertools import chain, repeat
from xml.etree.ElementTree import Element

from corpusqa.formats import limits
from corpusqa.formats.builder import Builder
from corpusqa.formats.documents import is_region
from corpusqa.formats.source import Source
from corpusqa.formats.values import Memo
from corpusqa.formats.xml.dialect import Dialect, Words, values_at
from corpusqa.formats.xml.stream import LINE, growing_tree, line_of
from corpusqa.model import ANALYSIS_FIELDS, NO_FEATURES, NO_HEAD, Batch

# Words outside any sentence form one, as far as the next of these begins or ends.
_BLOCKS = frozenset({"p", "l", "u", "head", "ab", "seg", "div", "item", "cell", "sp", "text", "paragraph", "note"})
_BATCH_WORDS = 50_000


class DialectReader:
    def __init__(self, source: Source, dialect: Dialect) -> None:
        self.source, self.dialect = source, dialect
        self.builder = Builder(source)
        self.paths: dict[str, str] = {}
        self.analyses = Memo(self._analysis)
        self.met_words = False
        self.loose = Element("")
        self.entered: set[Element] = set()
        self.word_names = frozenset(dialect.words)
        self.units = frozenset([*dialect.sentences, *dialect.words, *dialect.headers])
        # Sentences that are finished: each with its document, its word elements and those that are words.
        self.ready: list[tuple[Element, int, Words, Words]] = []

    def batches(self) -> Iterator[Batch]:
        for top, finished in growing_tree(self.source):
            self._harvest(top, finished)
            if finished:
                self._end_loose()
            elif len(self.loose) > limits.SENTENCE_WORDS:
                raise self.source.too_long(line_of(self.loose[0]))
            self._read_ready()
            if finished or self.builder.first_word >= _BATCH_WORDS:
                yield from self.builder.flush()

    def _harvest(self, parent: Element, closed: bool) -> None:
        """Take and remove all that is finished under `parent`."""
        done = len(parent) if closed else max(len(parent) - 1, 0)
        for child in parent[:done]:
            if child.tag in self.dialect.sentences:
                self._end_loose()
                self._take(child)
            elif child.tag in self.word_names:
                self.loose.append(child)
                if child.get("unit") == "sentence":
                    self._end_loose()
            elif child.tag in self.dialect.headers:
                self.source.documents.describe((parent, child.tag), self.dialect.headers[child.tag](child))
            elif len(child) or child in self.entered:
                self._enter(child)
                self._harvest(child, closed=True)
                self._leave(child)
        del parent[:done]
        if len(parent) and parent[0].tag not in self.units:
            self._enter(parent[0])
            self._harvest(parent[0], closed=False)

    def _enter(self, element: Element) -> None:
        if element not in self.entered:
            self.entered.add(element)
            if element.tag in _BLOCKS:
                self._end_loose()
            if is_region(element.tag) and not len(self.loose):
                self.source.documents.enter(element.tag, _attributes(element), key=element)

    def _leave(self, element: Element) -> None:
        self.entered.remove(element)
        if element.tag in _BLOCKS:
            self._end_loose()
        self.source.documents.leave(element)
        for name in self.dialect.headers:
            self.source.documents.leave((element, name))

    def _end_loose(self) -> None:
        if len(self.loose):
            loose, self.loose = self.loose, Element("")
            self.source.note("Some words stand outside any sentence. Each run of them was read as one.")
            self._take(loose)

    def _take(self, sentence: Element) -> None:
        names, choose = self.word_names, self.dialect.choose
        if len(names) == 1:
            elements = list(sentence.iter(self.dialect.words[0]))
        else:
            elements = [each for each in sentence.iter() if each.tag in names]
        if words := choose(sentence, elements) if choose else elements:
            self.ready.append((sentence, self.source.documents.current, elements, words))

    def _read_ready(self) -> None:
        """Read each field for all the sentences at once, then what depends on the sentence."""
        ready, self.ready = self.ready, []
        words = list(chain.from_iterable(each[3] for each in ready))
        if not words:
            return
        self.met_words = True
        builder, dialect, blank = self.builder, self.dialect, [""] * len(words)
        fields = self._fields(words)
        builder.put("line", list(map(Element.get, words, repeat(LINE))))
        for role in fields.keys() - {*ANALYSIS_FIELDS, "id", "head"}:
            builder.put(role, fields[role])
        if dialect.joined and any(joined := dialect.joined(words)):
            builder.put("joined", joined)
        forms, *others = (fields.get(role, blank) for role in ANALYSIS_FIELDS)
        analyses, end = list(self.analyses.each(zip(forms, *others, strict=True))), 0
        for sentence, document, elements, own in ready:
            span = slice(end, end := end + len(own))
            self._identify(sentence)
            builder.analyses += analyses[span]
            if "head" in fields:
                builder.put("head", self._heads(elements, own, fields, span))
            if dialect.structure:
                dialect.structure(sentence, own, builder)
            builder.end_sentence(document)
        for at in [at for at, form in enumerate(forms) if not form] if "" in forms else ():
            self.source.fault("empty word", line_of(words[at]), "this word has no form")

    def _fields(self, words: Words) -> dict[str, list[str]]:
        """Each role keeps the first of its paths that is found in use."""
        fields = {}
        for role, candidates in self.dialect.fields.items():
            for path in [self.paths[role]] if role in self.paths else candidates.split():
                values = values_at(words, path)
                if role in self.paths or "".join(values).strip():
                    fields[role], self.paths[role] = values, path
                    break
        self.source.layout = ", ".join(f"{role} from {self.paths[role]}" for role in fields)
        return fields

    def _identify(self, sentence: Element) -> None:
        attributes = _attributes(sentence)
        for name in reversed(self.dialect.sentence_ids):
            self.builder.id = attributes.pop(name, self.builder.id)
        if attributes:
            self.builder.comments = "\n".join(
                [f"# {key} = {value}" for key, value in attributes.items() if ":" not in key]
            )

    def _analysis(self, fields: tuple[str, ...]) -> int:
        form, lemma, pos, tag, morph = map(str.strip, fields)
        if "\n" in form:
            form = " ".join(re.sub(r"-\s*\n\s*", "-", form).split())  # A word broken at the end of a line.
        if not morph and "morph" in self.dialect.fields:
            morph = NO_FEATURES
        found = form, lemma, pos, tag, morph
        return self.source.analysis(*(self.dialect.analyse(*found) if self.dialect.analyse else found))

    def _heads(self, elements: Words, words: Words, fields: dict[str, list[str]], span: slice) -> list[int]:
        """A head that is an empty token is no word of the text, so the word has none."""
        heads = fields["head"][span]
        if not any(heads) and not any(fields.get("function", heads)[span]):
            return [NO_HEAD] * len(words)
        ids = fields["id"][span] if "id" in fields else map(str, range(1, len(words) + 1))
        numbers = dict(zip(ids, range(1, len(words) + 1), strict=True))
        if len(numbers) < len(words) and "" not in numbers:
            self.source.fault("repeated word id", line_of(words[0]), "two words have one id", self.builder.id)
        if len(elements) > len(words) and "id" in fields:
            numbers = dict.fromkeys(values_at(elements, self.paths["id"]), NO_HEAD) | numbers
        numbers[""] = numbers["-"] = numbers["_"] = 0
        numbers.setdefault("0", 0)
        return list(map(numbers.get, heads, repeat(len(words) + 1)))


def _attributes(element: Element) -> dict[str, str]:
    attributes = dict(element.attrib)
    attributes.pop(LINE, None)
    return attributes

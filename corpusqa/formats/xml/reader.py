"""The one reader under every XML dialect."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from corpusqa.formats import limits
from corpusqa.formats.builder import Builder
from corpusqa.formats.documents import is_region
from corpusqa.formats.source import Source
from corpusqa.formats.values import Memo
from corpusqa.formats.xml.dialect import Dialect, Words, values_at
from corpusqa.formats.xml.stream import LINE, growing_tree, line_of
from corpusqa.model import ANALYSIS_FIELDS, NO_FEATURES, NO_HEAD, Analysis, Batch

# Words outside any sentence form one, as far as the next of these begins or ends.
_BLOCKS = frozenset({"p", "l", "u", "head", "ab", "seg", "div", "item", "cell", "sp", "text", "paragraph", "note"})
_ROOTS = ("0", "", "-", "_")


class DialectReader:
    def __init__(self, source: Source, dialect: Dialect) -> None:
        self.source, self.dialect = source, dialect
        self.builder = Builder(source)
        self.paths: dict[str, str] = {}
        self.analyses = Memo(self._analysis)
        self.loose = Element("")
        self.entered: set[Element] = set()
        self.word_names = frozenset(dialect.words)
        self.units = frozenset([*dialect.sentences, *dialect.words, *dialect.headers])

    def batches(self) -> Iterator[Batch]:
        for top, finished in growing_tree(self.source):
            self._harvest(top, finished)
            if finished:
                self._end_loose()
            elif len(self.loose) > limits.SENTENCE_WORDS:
                raise self.source.too_long(line_of(self.loose[0]))
            yield from self.builder.flush()

    def _harvest(self, parent: Element, closed: bool) -> None:
        """Use and remove all that is finished under `parent`."""
        done = len(parent) if closed else max(len(parent) - 1, 0)
        for child in parent[:done]:
            if child.tag in self.dialect.sentences:
                self._end_loose()
                self._sentence(child)
            elif child.tag in self.word_names:
                self.loose.append(child)
            elif child.tag in self.dialect.headers:
                self._header(parent, child)
            elif len(child) or child in self.entered:
                self._enter(child)
                self._harvest(child, closed=True)
                self._leave(child)
        del parent[:done]
        if len(parent) and parent[0].tag not in self.units:
            self._enter(parent[0])
            self._harvest(parent[0], closed=False)

    def _header(self, parent: Element, header: Element) -> None:
        self.source.documents.describe((parent, header.tag), self.dialect.headers[header.tag](header))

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
        for key in (element, *((element, name) for name in self.dialect.headers)):
            self.source.documents.leave(key)

    def _end_loose(self) -> None:
        if len(self.loose):
            loose, self.loose = self.loose, Element("")
            self.source.note("Some words stand outside any sentence. Each run of them was read as one.")
            self._sentence(loose)

    def _sentence(self, sentence: Element) -> None:
        dialect, builder, names = self.dialect, self.builder, self.word_names
        elements = [each for each in sentence.iter() if each.tag in names]
        words = dialect.choose(sentence, elements) if dialect.choose else elements
        if not words:
            return
        self._identify(sentence)
        self._settle_paths(words)
        paths, blank = self.paths, [""] * len(words)
        fields = [values_at(words, paths[role]) if role in paths else blank for role in ANALYSIS_FIELDS]
        builder.analyses += map(self.analyses, zip(*fields, strict=True))
        builder.words["line"] += [word.get(LINE) for word in words]
        for role in paths.keys() - {*ANALYSIS_FIELDS, "id", "head"}:
            builder.put(role, values_at(words, paths[role]))
        if "head" in paths:
            builder.put("head", self._heads(elements, words))
        if dialect.structure:
            dialect.structure(sentence, words, builder)
        if not all(fields[0]):
            self.source.fault("empty word", line_of(words[fields[0].index("")]), "a word has no form", builder.id)
        builder.end_sentence()

    def _identify(self, sentence: Element) -> None:
        attributes = _attributes(sentence)
        ids = [attributes.pop(name) for name in self.dialect.sentence_ids if name in attributes]
        self.builder.id = ids[0] if ids else ""
        self.builder.comments = "\n".join([f"# {key} = {value}" for key, value in attributes.items() if ":" not in key])

    def _settle_paths(self, words: Words) -> None:
        """Each role keeps the first of its paths that is found in use."""
        if len(self.paths) == len(self.dialect.fields):
            return
        for role in self.dialect.fields.keys() - self.paths.keys():
            for path in self.dialect.fields[role].split():
                if "".join(values_at(words, path)).strip():
                    self.paths[role] = path
                    self.analyses.clear()
                    break
        taken = [f"{role} from {self.paths[role]}" for role in self.dialect.fields if role in self.paths]
        self.source.layout = ", ".join(taken)

    def _analysis(self, fields: tuple[str, ...]) -> Analysis:
        form, lemma, pos, tag, morph = (" ".join(field.split()) if "\n" in field else field.strip() for field in fields)
        return self.dialect.analyse(form or "_", lemma, pos, tag, morph or NO_FEATURES * self._has_features())

    def _has_features(self) -> bool:
        return "morph" in self.dialect.fields

    def _heads(self, elements: Words, words: Words) -> list[int]:
        """A head that is an empty token is no word of the text, so the word has none."""
        numbers = dict.fromkeys(_ROOTS, 0)
        if "id" in self.paths:
            numbers |= dict.fromkeys(filter(None, values_at(elements, self.paths["id"])), NO_HEAD)
            ids = values_at(words, self.paths["id"])
        else:
            ids = list(map(str, range(1, len(words) + 1)))
        numbers |= {id: at for at, id in enumerate(ids, start=1) if id}
        if len(set(ids)) < len(ids) and all(ids):
            self.source.fault("repeated word id", line_of(words[0]), "two words have one id", self.builder.id)
        heads = values_at(words, self.paths["head"])
        functions = values_at(words, self.paths["function"]) if "function" in self.paths else heads
        unparsed = not any(heads) and not any(functions)
        return [NO_HEAD if unparsed else numbers.get(head, len(words) + 1) for head in heads]


def _attributes(element: Element) -> dict[str, str]:
    return {key: value for key, value in element.items() if key != LINE}

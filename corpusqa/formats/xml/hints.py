"""Says which elements of unknown XML look like its words and sentences."""

from collections import Counter, defaultdict
from xml.etree.ElementTree import Element

from corpusqa.core.errors import NotACorpusError
from corpusqa.core.model import ANALYSIS_FIELDS
from corpusqa.formats.io.source import Source
from corpusqa.formats.markup import SENTENCE_ELEMENTS
from corpusqa.formats.roles import role_of
from corpusqa.formats.xml.stream import LINE, growing_tree, line_of


def unknown_dialect(source: Source) -> NotACorpusError:
    top, _ = next(growing_tree(source))
    paths: dict[str, Counter[str]] = defaultdict(Counter)  # Those that each element has.
    runs: Counter[tuple[str, str]] = Counter()  # How often an element is repeated inside another.
    for parent in top.iter():
        names = [f"@{name}" for name in parent.attrib if name != LINE]
        if (parent.text or "").strip():
            names.append("text()")
        repeated = Counter(child.tag for child in parent)
        paths[parent.tag].update(names + [tag for tag, count in repeated.items() if count == 1])
        runs.update({(tag, parent.tag): count for tag, count in repeated.items() if count > 1})
    likely = sorted(runs, key=lambda pair: -runs[pair] * 10 ** len(_roles(paths[pair[0]])))[:3]
    cause = f"this XML (its top element is <{top[0].tag if len(top) else ''}>) is in no dialect that corpusqa knows."
    if not likely:
        return NotACorpusError(source.name, 1, cause, hint="It does not seem to have an element for each word.")
    word = likely[0][0]
    roles = {"form": "text()"} | _roles(paths[word])
    words = [word]
    if roles["form"].startswith("@"):  # A word's element may be named after its part of speech.
        words += [tag for tag in paths if tag != word and roles["form"] in paths[tag]]
    sentence = _sentence_element(top, words) or likely[0][1]
    lines = [
        f"  <{tag}> in <{parent}>, with {' '.join(name for name, _ in paths[tag].most_common(12)) or 'nothing'}"
        for tag, parent in dict.fromkeys([(word, sentence), *likely[1:]])
    ]
    columns = ",".join(f"{role}={path}" for role, path in roles.items())
    hint = "Likely words and sentences:\n" + "\n".join(lines) + "\nName them, for example: "
    hint += f"--sentence-element {sentence} --word-element {','.join(words)} --columns '{columns}'"
    error = NotACorpusError(source.name, line_of(next(top.iter(word))), cause, hint=hint)
    error.suggested = {"sentence_element": sentence, "word_element": ",".join(words), "columns": columns}
    return error


def _sentence_element(top: Element, words: list[str]) -> str | None:
    """One that is named like a sentence and holds words, perhaps inside phrases."""
    for element in top.iter():
        is_named_so = element.tag.lower() in SENTENCE_ELEMENTS and element.tag not in words
        if is_named_so and any(inner.tag in words for inner in element.iter()):
            return element.tag
    return None


def _roles(paths: Counter[str]) -> dict[str, str]:
    roles = {role_of(path.lstrip("@")): path for path in reversed(paths)}
    return {role: path for role, path in roles.items() if role in ANALYSIS_FIELDS}

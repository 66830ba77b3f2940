// Asks for the value of one cell, as for a single word, but with the likeliest first and in fewer keys.
import { DOUBT, MARKS, RIGHT, WRONG, featuresOf, isMark, placeOf } from "./editor_cells.js";
import { features } from "./editor_table.js";
import Heads from "./review_heads.js";
import { isText, keyOf } from "./review_keys.js";
import Labels, { fold, parts } from "./review_labels.js";
import Lemmas from "./review_lemmas.js";
import Morphology, { completed } from "./review_morphology.js";
import { $ } from "./review_view.js";

const ELSEWHERE = "-1", MOST_SHOWN = 60;
const unique = values => [...new Set(values)];
const bestFirst = (values, score) => values.map(value => [score(value), value]).sort((a, b) => b[0] - a[0]).map(([, value]) => value);

const ofCells = Base => class extends Base {
  // Of the editor, `choose` takes the values by layer.
  constructor(given, editor) {
    super(given, { accept: values => editor.choose(this.byLayer(values)) });
    this.editor = editor;
  }

  byLayer(values) { return { [this.name]: values }; }

  unknown() { this.editor.choose({ [this.name]: DOUBT }); }

  ask(cells, word) {
    Object.assign(this, { cells, word, known: new Map() });
    const now = this.current();
    this.blind = !now.length;
    this.open({ ...cells.screen, word, arcs: cells.heads, questions: { [this.name]: { offered: now, rivals: this.ownValues() } } });
  }

  current() {
    const now = this.cells.now(this.word, this.name);
    return now === DOUBT ? this.cells.corpus(this.word, this.name) : now;
  }

  ownValues() { return this.cells.rows.get(this.word).rivals?.[this.name] ?? []; }

  get sides() { return this.cells.sides.get(placeOf(this.word, this.name)) ?? []; }

  // What people have said of this cell, and the way back to the corpus's value.
  get leading() {
    const { cells, word, name } = this, isOpen = this.sides.length || cells.isChanged(word, name);
    return unique([...this.sides.flatMap(({ values }) => values === DOUBT ? [] : values), ...isOpen ? cells.corpus(word, name) : []]);
  }

  // How well each value goes with the word's other values. Equal ones keep their order.
  fit() { return () => 0; }

  candidates() {
    if (!this.known.has(this.several)) {
      const all = bestFirst(super.candidates(), this.fit()), own = this.several ? this.offered : [];
      this.known.set(this.several, unique([...own, ...this.leading, ...all.filter(value => this.rivals.includes(value)), ...all]));
    }
    return this.known.get(this.several);
  }

  begin() {
    super.begin();
    $("unknown").hidden = false;
    $("unknown").lastChild.textContent = "Doubtful";
    $("edit").lastChild.textContent = "Edit the value";
    $("several").hidden = !this.editor.isJudging;
  }

  prompt() { return `${this.word} \u2068${this.screen.forms[this.word - 1]}\u2069: ${this.title}`; }

  isNew(value) { return !this.leading.includes(value) && super.isNew(value); }

  remark(value) {
    const names = this.sides.filter(({ values }) => values !== DOUBT && values.includes(value)).map(({ by }) => by);
    if (this.cells.corpus(this.word, this.name).includes(value)) names.push("the corpus's");
    return names.join(", ") || (this.offered.includes(value) ? "as it is now" : super.remark(value));
  }

  // A pick is in plain sight and not yet final, so here a digit also picks from what was found by typing.
  showsNumbers(text) { return super.showsNumbers(text) || (this.labels.length > 0 && !this.editing && this.isNumbered()); }

  typed(event) {
    const text = $("value").value, key = keyOf(event), option = /^[1-9]$/.test(key) ? this.options[key - 1] : undefined;
    const continued = fold(text.split(/[|\s]/).at(-1) + event.key);
    const isSpelling = !text.trim() || this.options.some(value => fold(this.named(this.screen, value)[0]).includes(continued));
    if (option === undefined || isSpelling || !this.showsNumbers(text) || this.isNew(option)) return super.typed(event);
    event.preventDefault();
    this.choose(option);
  }

  // How often the corpus has each value of this layer beside the word's values in those `others`.
  together(...others) {
    const given = others.map(layer => [layer, this.cells.value(this.word, layer)]).filter(([, value]) => value), counts = new Map();
    for (const [analysis, count] of this.editor.analyses) {
      if (given.every(([layer, value]) => (analysis[layer] ?? value) === value)) counts.set(analysis[this.name], (counts.get(analysis[this.name]) ?? 0) + count);
    }
    return value => counts.get(value) ?? 0;
  }
};

class CellLabels extends ofCells(Labels) {}

class CellTags extends CellLabels {
  fit() { return this.together("pos"); }
}

class CellFunctions extends CellLabels {
  // A blind judge may not have given the head's part of speech yet.
  fit() {
    const { cells, word } = this, head = Number(cells.value(word, "head") ?? -1);
    const side = head === 0 ? "root" : `${word < head ? "before" : "after"} `, start = `${cells.value(word, "pos")} ${head < 0 ? "" : side}`;
    const exact = this.editor.attachments[start + (head > 0 ? cells.value(head, "pos") : "")] ?? {};
    const alike = Object.entries(this.editor.attachments).filter(([name]) => name.startsWith(start)).map(([, counts]) => counts);
    return value => (exact[value] ?? 0) + alike.reduce((sum, counts) => sum + (counts[value] ?? 0), 0) / 1000;
  }
}

class CellLemmas extends ofCells(Lemmas) {
  ownValues() {
    const form = this.cells.screen.forms[this.word - 1];
    return unique([...super.ownValues(), form.toLowerCase(), form]);
  }

  draw() {
    super.draw();
    if (!$("value").value && !this.several && this.options.length) this.highlight(0);
  }
}

class CellMorphology extends ofCells(Morphology) {
  // The nearest still lead, among those that go with the word's tags.
  fit() {
    const count = this.together("pos", "tag");
    return this.blind ? count : value => Math.sign(count(value));
  }

  optionName(value) { return value === "_" ? "no features" : features(value, this.offered[0]); }

  // "Number=" lists that feature's values, and the word without it.
  matching(text) {
    const [own] = this.offered;
    this.variants = [];
    if (!own || this.editing || !/^[^=|\s]+=$/.test(text)) return super.matching(text);
    const isIt = feature => fold(feature).startsWith(fold(text)), others = featuresOf(own).filter(feature => !isIt(feature));
    const values = unique(this.labels.flatMap(featuresOf)).filter(isIt);
    const changed = values.map(feature => others.length ? completed(feature, own, this.labels)?.features : feature);
    this.variants = [...changed, others.join("|") || "_"].filter(value => value && value !== own);
    return this.variants;
  }

  isNew(value) { return !this.variants.includes(value) && super.isNew(value); }

  startWith(feature) {
    $("value").value = feature.includes("=") ? `${feature.split("=")[0]}=` : "";
    this.draw();
  }
}

class CellHeads extends ofCells(Heads) {
  placeholder = "Click the head, or type its number";

  matching(text) { return text ? super.matching(text) : unique([...this.leading, "0", ...this.editor.isJudging ? [ELSEWHERE] : []]); }

  named(screen, value) { return value === ELSEWHERE ? ["elsewhere", "no word of this sentence"] : super.named(screen, value); }

  keyFor(at) { return this.options[at] === ELSEWHERE ? "-" : this.options[at]; }

  showsNumbers(text) { return !text; }

  // A number that cannot go on is complete.
  changed() {
    const text = $("value").value.trim();
    if (text === "-" && this.editor.isJudging) return this.choose(ELSEWHERE);
    const [head] = /^\d+$/.test(text) && (+text === 0 || text * 10 > this.screen.forms.length) ? this.matching(text) : [];
    if (head) this.choose(head);
    else super.changed();
  }

  // Any other is ended by a space, or by the letter that says what comes next.
  typed(event) {
    const key = keyOf(event), text = $("value").value;
    if (/^\d$/.test(key) && event.key !== key && /^\d*$/.test(text)) {  // The top row of a French or Czech keyboard.
      event.preventDefault();
      $("value").value += key;
      return this.changed();
    }
    if (!/^\d+$/.test(text) || !this.options.length || !/^[a-z ]$/.test(key) || !isText(event) || this.several) return super.typed(event);
    this.choose(this.options[0]);
    if (key === " ") event.preventDefault();
    else this.editor.passOn(event);
  }
}

class CellBoundary extends CellLabels {
  candidates() { return [...WRONG, ...RIGHT]; }

  begin() {
    super.begin();
    $("several").hidden = true;
  }

  matching() { return this.candidates(); }
}

// A wrong part of speech seldom comes alone. One choice here sets it, with the tag and the features that go with it.
export class WholeAnalysis extends CellLabels {
  constructor(layers, editor) {
    const labels = editor.analyses.map(([analysis]) => JSON.stringify(analysis));
    super({ name: "analysis", title: "analysis", labels, glosses: {} }, editor);
    this.layers = layers;
  }

  byLayer([value]) { return Object.fromEntries(Object.entries(JSON.parse(value)).filter(([, own]) => own).map(([layer, own]) => [layer, [own]])); }

  unknown() { this.editor.choose(Object.fromEntries(this.layers.map(layer => [layer, DOUBT]))); }

  current() { return []; }

  changes(value) { return Object.entries(JSON.parse(value)).filter(([layer, own]) => own && own !== this.cells.value(this.word, layer)); }

  ownValues() { return (this.cells.rows.get(this.word).readings ?? []).map(reading => JSON.stringify(reading)); }

  // Of several that come to the same, the first.
  candidates() {
    const byEffect = new Map(super.candidates().map(value => [this.changes(value).sort().join(), value]).reverse());
    byEffect.delete("");
    const kept = new Set(byEffect.values());
    return super.candidates().filter(value => kept.has(value));
  }

  named(screen, value) {
    const { lemma, pos, tag, morph } = JSON.parse(value);
    return [[pos, tag, morph !== "_" && morph].filter(Boolean).join(" "), lemma ?? ""];
  }

  remark(value) { return this.named(this.screen, value)[1]; }

  isNumbered() { return !this.editor.analyses.some(([{ pos, tag }]) => /^\d/.test(pos ?? tag)); }

  isNew() { return false; }

  begin() {
    super.begin();
    $("several").hidden = true;
  }

  // Each typed word begins a tag, a feature or a feature's value. Whole ones count for more.
  matching(text) {
    const wanted = parts(text), score = value => {
      const words = parts(this.named(this.screen, value)[0]).flatMap(word => [word, word.split("=").at(-1)]);
      return wanted.every(part => words.some(word => word.startsWith(part))) ? 1 + wanted.filter(part => words.includes(part)).length : 0;
    };
    return bestFirst(this.candidates().filter(score), score).slice(0, MOST_SHOWN);
  }
}

const PICKERS = { tag: CellTags, function: CellFunctions, lemma: CellLemmas, morph: CellMorphology, head: CellHeads };

export function pickerFor(part, editor) {
  if (isMark(part.name)) return new CellBoundary({ ...part, title: MARKS[part.name], labels: [...WRONG, ...RIGHT], glosses: {} }, editor);
  return new (Object.hasOwn(PICKERS, part.name) ? PICKERS[part.name] : CellLabels)(part, editor);
}

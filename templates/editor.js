// The sentence editor: a word's number selects it, a layer's letter asks for its value, and a digit picks one.
// It serves for judging whole sentences (review_sentence.js) and for mending the corpus (editor_page.js).
import { MARKS, RIGHT, WRONG, isMark, placeOf, same, wordAndLayer } from "./editor_cells.js";
import { WholeAnalysis, pickerFor } from "./editor_pickers.js";
import { WordTable } from "./editor_table.js";
import { faultsOf } from "./editor_tree.js";
import { keyOf, press } from "./review_keys.js";
import { $, keepWordInView, showSentence } from "./review_view.js";

// In the table's order, which puts the function and the head next to the tree, and the long values last.
const KEYS = { function: "F", head: "H", pos: "P", tag: "T", lemma: "L", morph: "M" };
const SPARE_KEYS = [..."IJOQV"];  // For further columns.
const ASKED_FIRST = ["pos", "tag", "morph", "lemma", "head", "function"];  // Each helps to guess the next.
const SAME_NUMBER_MS = 1500;

export class SentenceEditor {
  // `changed` is told of each change, as [word, layer, values before, values after] for each of its cells.
  constructor({ parts, analyses, attachments }, { isJudging, isBlind = false, changed }) {
    Object.assign(this, { analyses, attachments, isJudging, changed, history: [] });
    const names = parts.map(part => part.name), further = names.filter(name => !Object.hasOwn(KEYS, name));
    this.layers = [...ASKED_FIRST.filter(name => names.includes(name)), ...further];
    this.pickers = new Map([...parts, ...Object.keys(MARKS).map(name => ({ name }))].map(part => [part.name, pickerFor(part, this)]));
    this.analysis = new WholeAnalysis(["pos", "tag", "morph"].filter(name => names.includes(name)), this);
    const column = (name, key) => ({ name, key, open: names.includes(name) ? () => this.open(name) : undefined });
    // A function cannot be judged without its head.
    const showsHead = name => name === "head" && names.includes("function") && !isBlind && Object.keys(attachments).length > 0;
    const usual = Object.keys(KEYS).filter(name => names.includes(name) || showsHead(name));
    this.table = new WordTable([...usual.map(name => column(name, KEYS[name])), ...further.map((name, at) => column(name, SPARE_KEYS[at]))]);
    $("analysis").hidden = !analyses.length;
    $("analysis").onclick = () => this.ask(this.analysis);
    $("token-boundary").onclick = () => this.toggle("token");
    $("sentence-boundary").onclick = () => this.toggle("sentence");
    $("words").onclick = $("sentence").onclick = $("drawing").onclick = event => this.clicked(event);
  }

  get picker() { return this.asking?.isOpen ? this.asking : undefined; }

  show(cells, word = cells.screen.rows[0].word) {
    Object.assign(this, { cells, word, number: "", history: [] });
    $("mending").hidden = false;
    this.table.show(cells, word);
    this.drawTree();
  }

  // When no sentence is on the screen.
  hide() {
    Object.assign(this, { cells: undefined, history: [], faults: [] });
    $("mending").hidden = true;
    this.say("");
  }

  // With the cells as they are now known to be.
  refresh(said, sides) {
    const places = [this.cells.said, this.cells.sides, said, sides].flatMap(map => [...map.keys()]);
    Object.assign(this.cells, { said, sides });
    this.table.update(new Set(places.map(place => wordAndLayer(place)[0])));
    this.drawTree();
    this.table.mark(this.word, this.picker?.name);
  }

  drawTree() {
    this.faults = faultsOf(this.cells.heads);
    this.table.drawArrows(this.faults.flatMap(({ words }) => words));
    this.say("");
  }

  say(message) {
    const text = [...this.faults.map(fault => fault.text), message].filter(Boolean).join(" ");
    if ($("faults").textContent !== text) $("faults").textContent = text;
  }

  // Last of all, since it measures the page.
  select(word = this.word) {
    const { cells } = this;
    this.word = word;
    this.table.mark(word, this.picker?.name);
    if (!this.picker?.pointsAtWords) showSentence({ ...cells.screen, word }, [Number(cells.value(word, "head"))]);
    keepWordInView();
    this.table.keepInView();
    $("drawing").querySelector(`[data-word="${word}"]`)?.scrollIntoView({ block: "nearest", inline: "center" });  // Of constituents.
  }

  moveTo(word) {
    if (!this.cells.rows.has(word)) return;
    this.picker?.close();
    this.select(word);
    $("spoken").textContent = [...this.table.rows.get(word).children].map(cell => cell.textContent).join(", ");
  }

  open(layer) { this.ask(this.pickers.get(layer)); }

  ask(picker) {
    this.picker?.close();
    this.number = "";
    this.asking = picker;
    picker.ask(this.cells, this.word);
    this.select();
  }

  // Whether it was the editor's key. A digit goes on with the number before it, if some word has that.
  key(key) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[key], { rows } = this.cells.screen;
    const earlier = performance.now() - this.lastDigit < SAME_NUMBER_MS ? this.number : "";
    this.number = "";
    if (step) this.moveTo(this.word + step);
    if (!/^\d$/.test(key)) return Boolean(step);
    this.number = Number(earlier + key) <= rows.at(-1).word ? earlier + key : key;
    this.lastDigit = performance.now();
    this.moveTo(Number(this.number));
    return true;
  }

  // A key that has ended one value goes on to the next value, or else is a command.
  passOn(event) {
    if (this.picker) return $("value").focus();
    event.preventDefault();
    press(keyOf(event));
  }

  clicked({ target }) {
    const word = Number(target.closest("[data-word]")?.dataset.word), layer = target.closest("[data-layer]")?.dataset.layer;
    if (!word || !getSelection().isCollapsed) return;
    if (this.picker?.pointsAtWords && !(word === this.word && layer)) return this.picker.clicked(String(word));
    if (!this.cells.rows.has(word)) return;
    this.moveTo(word);
    if (!layer) return;
    this.open(layer);
    if (target.dataset.feature) this.picker.startWith(target.dataset.feature);
  }

  // A judged sentence has one verdict on its boundaries, so that two judges who find them wrong agree.
  toggle(mark) {
    const words = [...this.cells.rows.keys()], isMarked = word => this.cells.isChanged(word, mark);
    const word = mark === "sentence" && this.isJudging ? words.find(isMarked) ?? words[0] : this.word;
    this.change([[word, mark, isMarked(word) ? RIGHT : WRONG]]);
    this.select();
  }

  // From a picker. After a cell that had to be filled, the next such is asked for.
  choose(byLayer) {
    const wasPending = Object.keys(byLayer).some(layer => this.cells.isPending(this.word, layer));
    this.picker.close();
    this.change(Object.entries(byLayer).map(([layer, values]) => [this.word, layer, values]));
    if (!(wasPending && this.isJudging && this.askPending())) this.select();
  }

  change(wanted) {
    const { cells } = this;
    const changes = wanted.filter(([word, layer, values]) => cells.isPending(word, layer) || !same(values, cells.now(word, layer)))
      .map(([word, layer, values]) => [word, layer, cells.said.get(placeOf(word, layer)), values]);
    this.number = "";
    if (!changes.length) return;
    this.history.push(changes);
    this.apply(changes);
    this.changed(changes);
  }

  apply(changes) {
    for (const [word, layer, , values] of changes) {
      if (values) this.cells.said.set(placeOf(word, layer), values);
      else this.cells.said.delete(placeOf(word, layer));
    }
    this.table.update(new Set(changes.map(([word]) => word)));
    if (changes.some(([, layer]) => layer === "head")) this.drawTree();
    else this.say("");
    $("spoken").textContent = changes.map(([word, layer]) => this.cells.described(word, layer, this.cells.now(word, layer))).join(". ");
  }

  // Takes back the last change that was made on this screen, and returns how, if there is one.
  takeBack() {
    const changes = this.history.pop()?.map(([word, layer, before, after]) => [word, layer, after, before]);
    if (!changes) return undefined;
    this.apply(changes);
    this.moveTo(changes[0][0]);
    return changes;
  }

  // Those from the selected word on come first.
  get pending() {
    const words = [...this.cells.rows.keys()], ordered = [...words.filter(word => word >= this.word), ...words.filter(word => word < this.word)];
    const layers = [...this.pickers.keys()].filter(isMark).concat(this.layers);
    return ordered.flatMap(word => layers.filter(layer => this.cells.isPending(word, layer)).map(layer => [word, layer]));
  }

  askPending() {
    const [word, layer] = this.pending[0] ?? [];
    if (!word) return false;
    this.word = word;
    this.open(layer);
    return true;
  }
}

// A word's head: click it, or type its number or its form.
import Labels from "./review_labels.js";
import { faultOfHead } from "./review_tree_faults.js";
import { $, plural, showWords } from "./review_view.js";

export default class Heads extends Labels {
  pointsAtWords = true;
  placeholder = "or type its number";

  prompt() { return "Click the head"; }

  named(screen, value) { return value === "0" ? ["none", "it is the root"] : [screen.forms[value - 1] ?? "no word", `word ${value}`]; }

  listed(screen, values) { return super.listed(screen, values.map(value => value === "0" ? "the root" : `${screen.forms[value - 1]} (${value})`)); }

  outlined(screen) { return screen.heads; }

  candidates() { return ["0", ...this.screen.forms.map((_, at) => String(at + 1))].filter(value => +value !== this.screen.word); }

  matching(text) {
    if (!text) return ["0"];
    return /^\d+$/.test(text) ? this.candidates().filter(value => +value === +text) : this.ranked(text).map(([, value]) => value);
  }

  remark(value) { return [super.remark(value), faultOfHead(this.screen.arcs, this.screen.word, +value)].filter(Boolean).join(", "); }

  keyFor() { return 0; }

  isNumbered() { return true; }

  chooseByKey() { return false; }

  draw() {
    super.draw();
    showWords(this.screen, this.ticked);
    const text = $("value").value.trim();
    $("prompt").textContent = text && !this.options.length ? this.impossible(text) : this.prompt();
  }

  impossible(text) {
    const { word, forms } = this.screen;
    if (+text === word) return "A word cannot be its own head";
    return /^\d+$/.test(text) ? `The sentence has only ${plural(forms.length, "word")}` : "No other word of the sentence is spelt so";
  }

  typed(event) {
    if (event.key !== "+") return super.typed(event);
    event.preventDefault();
    this.toggleSeveral();
  }

  choose(value) {
    if (+value === this.screen.word) $("prompt").textContent = this.impossible(value);
    else super.choose(value);
  }

  clicked(word) { this.choose(word); }

  propose(word) {
    if (+word === this.screen.word) return this.choose(word);
    this.ticked.add(word);
    this.draw();
  }
}

// Asks for the right label: by its number, or by typing.
import Kind from "./review_kind.js";
import { $, bdi, breakable, html, keycap } from "./review_view.js";

const MOST_SHOWN = 60;
export const fold = text => text.normalize("NFC").toLowerCase();
export const parts = text => fold(text).split(/[|\s]+/).filter(Boolean);

export default class Labels extends Kind {
  canEdit = false;  // The right value is mostly a small change to the corpus's.
  placeholder = "Choose below, or type";

  begin() {
    Object.assign(this, { editing: false, several: false });
    $("unknown").hidden = this.blind;
    $("edit").hidden = this.blind || !this.canEdit;
    $("prompt").textContent = this.prompt();
    $("value").placeholder = this.placeholder;
  }

  prompt() { return `The ${this.title} ${this.blind ? "is" : "should be"}`; }

  named(screen, value) { return value === "_" && this.name.startsWith("morph.") ? ["none", ""] : super.named(screen, value); }

  changed() {
    this.editing &&= $("value").value.length > 1;
    this.draw();
  }

  // The form's other values come first. The corpus's own is on offer where it is one of several.
  candidates(labels = this.labels) {
    const open = this.offered.length > 1 ? this.offered : [];
    const others = [...new Set([...open, ...this.rivals, ...labels])].filter(value => open.length || !this.offered.includes(value));
    return this.several && !open.length ? [...this.offered, ...others] : others;
  }

  // The candidates that fit the text, each after its rank. 1 is an exact match.
  ranked(text) {
    const wanted = parts(text);
    const rank = value => {
      const [name, gloss] = this.named(this.screen, value).map(fold);
      if (parts(name).sort().join() === [...wanted].sort().join()) return 1;
      return name.startsWith(fold(text)) ? 2 : wanted.every(part => name.includes(part)) ? 3 : gloss.startsWith(fold(text)) ? 4 : 0;
    };
    const values = [...new Set([...this.candidates(), ...this.offered])];
    return values.map(value => [rank(value), value]).filter(([rank]) => rank).sort((a, b) => a[0] - b[0]).slice(0, MOST_SHOWN);
  }

  matching(text) {
    if (!text) return [...this.candidates().slice(0, MOST_SHOWN), ...this.ticked];
    const ranked = this.ranked(text), found = ranked.map(([, value]) => value);
    const pointedAt = /^[1-9]$/.test(text) && this.isNumbered() ? this.candidates().slice(text - 1, +text) : [];
    if (!this.labels.length) return [...pointedAt, text, ...found];
    if (ranked[0]?.[0] === 1) return found;
    return text.includes("=") ? [text, ...found] : [...found, text];  // Features spelt out are meant as typed.
  }

  isNew(value) { return this.labels.length > 0 && ![this.labels, this.rivals, this.offered].some(values => values.includes(value)); }

  remark(value) { return this.isNew(value) ? "not in the corpus" : this.offered.includes(value) ? "the corpus's" : this.named(this.screen, value)[1]; }

  keyFor(at) { return at + 1; }

  // Where the value may well begin with a digit, the options have no numbers.
  isNumbered() {
    const likely = this.labels.length ? this.labels : [this.screen.forms[this.screen.word - 1]];
    return ![...likely, ...this.offered, ...this.rivals].some(value => /^\d/.test(value));
  }

  // Any text may be a lemma, so there a digit is typed, and only points at its option.
  chooseByKey(digit, character) {
    if (!this.labels.length || !this.isNumbered() || this.candidates().some(value => fold(value).startsWith(fold(character)))) return false;
    return super.chooseByKey(digit);
  }

  showsNumbers(text) { return !text && this.isNumbered(); }

  optionName(value) { return bdi(breakable(this.named(this.screen, value)[0])); }

  draw() {
    const text = $("value").value.trim(), isNumbered = this.showsNumbers(text);
    this.options = [...new Set(this.matching(text))];
    $("options").replaceChildren(...this.options.map((value, at) => {
      const attributes = {
        type: "button", class: `choice${this.rivals.includes(value) ? " own" : ""}`,
        "aria-pressed": this.several || this.ticked.size ? this.ticked.has(value) : undefined, onclick: () => this.choose(value),
      };
      return html("button", attributes, isNumbered && at < 9 && keycap(this.keyFor(at)), " ", this.optionName(value), " ", html("small", {}, this.remark(value)));
    }));
    // A label that the corpus lacks may be a slip, so it takes a second Enter.
    this.highlight(text && this.options.length && !this.isNew(this.options[0]) ? 0 : -1);
    $("several").setAttribute("aria-pressed", this.several);
    $("accept").disabled = !text && !this.ticked.size;
  }

  highlight(at) {
    this.highlighted = at;
    [...$("options").children].forEach((option, place) => option.classList.toggle("highlighted", place === at));
    $("options").children[at]?.scrollIntoView({ block: "nearest" });
    $("highlighted").textContent = $("options").children[at]?.textContent ?? "";
  }

  typed(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && this.options.length) this.highlight((this.highlighted + step + this.options.length) % this.options.length);
    else if (event.key === "Enter" && !event.repeat) this.confirm();
    else return;
    event.preventDefault();
  }

  confirm() {
    if (this.highlighted >= 0) this.choose(this.options[this.highlighted]);
    else if ($("value").value.trim()) this.highlight(this.options.length ? 0 : -1);
    else if (this.ticked.size) this.accept([...this.ticked]);
    else $("value").focus();
  }

  choose(value) {
    if (value === undefined) return;
    if (!this.several) return this.accept([value]);
    if (!this.ticked.delete(value)) this.ticked.add(value);
    $("value").value = "";
    if (document.activeElement !== $("value")) $("reading").focus();
    this.draw();
  }

  toggleSeveral() {
    this.several = !this.several;
    if (!this.several) this.ticked.clear();
    this.draw();
  }

  // The whole value is in the field, so a feature that is missing has been deleted on purpose.
  edit() {
    this.editing = true;
    $("value").value = this.offered[0];
    $("value").focus();
    this.draw();
  }
}

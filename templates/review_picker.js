// Asks for the right value: by its number, by typing, or for a head by its word.

import { $, bdi, breakable, html, keepWordInView, keycap, named, showWords } from "./review_view.js";

const MOST_SHOWN = 60;
const fold = text => text.normalize("NFC").toLowerCase();
const parts = text => fold(text).split(/[|\s]+/).filter(Boolean);

// The right features are mostly one or two away from the corpus's.
function nearestFirst(labels, value) {
  const own = new Set(parts(value));
  const distance = label => parts(label).reduce((sum, part) => sum + (own.has(part) ? -1 : 1), own.size);
  return labels.map(label => [distance(label), label]).sort((a, b) => a[0] - b[0]).map(([, label]) => label);
}

// One typed feature changes that feature, and keeps the word's others. Nothing if the text is not such a change.
function completed(text, value, labels) {
  const split = features => features.split(/[|\s]+/).filter(Boolean), nameOf = feature => fold(feature.split("=")[0]);
  const typed = split(text), own = split(value);
  if (![...typed, ...own].every(feature => /.=./.test(feature))) return null;
  const known = new Map(labels.flatMap(split).map(feature => [fold(feature), feature]));
  const changes = typed.map(feature => known.get(fold(feature)) ?? feature);
  const kept = own.filter(feature => !changes.some(change => nameOf(change) === nameOf(feature)));
  if (!kept.length || changes.every(change => own.includes(change))) return null;
  const features = [...kept, ...changes].sort((a, b) => fold(a) < fold(b) ? -1 : 1).join("|");
  return { features, isKnown: typed.every(feature => known.has(fold(feature))) };
}

export class Picker {
  constructor(accept) {
    this.accept = accept;
    this.isOpen = false;
    $("value").oninput = () => {
      this.editing &&= $("value").value.length > 1;
      this.draw();
    };
    $("value").onkeydown = event => this.typed(event);
  }

  open(screen, layer) {
    const { offered = [], rivals } = screen.questions[layer.name];
    Object.assign(this, { screen, layer, offered, rivals, isOpen: true, editing: false, several: false, ticked: new Set(), blind: !offered.length });
    this.heads = layer.name === "head";
    this.labels = layer.name === "morph" && !this.blind ? nearestFirst(layer.labels, offered[0]) : layer.labels;
    $("picker").hidden = false;
    document.body.classList.toggle("correcting", !this.blind);
    $("unknown").hidden = this.blind;
    $("cancel").lastChild.textContent = this.blind ? "Switch on the letter keys" : "Cancel";
    this.setTyping(true);
    $("edit").hidden = this.blind || !["lemma", "morph"].includes(layer.name);
    $("prompt").textContent = this.heads ? "Click the head" : layer.either ? "Is it a real case?" : `The ${layer.title} ${this.blind ? "is" : "should be"}`;
    $("value").placeholder = this.heads ? "or type its number" : "Choose below, or type";
    $("value").value = "";
    this.draw();
    $("options").scrollTop = 0;
    if (!this.blind) $("reading").focus();  // The button that had the focus has gone.
    keepWordInView();
  }

  close() {
    if ($("picker").contains(document.activeElement)) $("reading").focus();
    this.isOpen = false;
    $("picker").hidden = true;
    document.body.classList.remove("correcting", "typing");
  }

  // Blind, the picker is always open. Letters must go to it, or typing "det" would judge the case doubtful.
  setTyping(typing) {
    this.typing = typing;
    document.body.classList.toggle("typing", typing);
  }

  // The form's other values come first. The corpus's own is on offer where it is one of several.
  candidates() {
    if (this.heads) return ["0", ...this.screen.forms.map((_, at) => String(at + 1))].filter(value => +value !== this.screen.word);
    const open = this.offered.length > 1 ? this.offered : [];
    const others = [...new Set([...open, ...this.rivals, ...this.labels])].filter(value => open.length || !this.offered.includes(value));
    return this.several && !open.length ? [...this.offered, ...others] : others;
  }

  matching(text) {
    const all = this.candidates(), wanted = parts(text);
    if (!text) return this.heads ? ["0"] : [...new Set([...all.slice(0, MOST_SHOWN), ...this.ticked])];
    if (this.heads && /^\d+$/.test(text)) return all.filter(value => +value === +text);
    const rank = value => {
      const [name, gloss] = named(this.screen, this.layer, value).map(fold);
      if (parts(name).sort().join() === [...wanted].sort().join()) return 1;
      return name.startsWith(fold(text)) ? 2 : wanted.every(part => name.includes(part)) ? 3 : gloss.startsWith(fold(text)) ? 4 : 0;
    };
    const ranked = [...new Set([...all, ...this.offered])].map(value => [rank(value), value]).filter(([rank]) => rank).sort((a, b) => a[0] - b[0]);
    const found = ranked.slice(0, MOST_SHOWN).map(([, value]) => value);
    if (this.heads) return found;
    if (!this.layer.labels.length) return [...new Set([text, ...found])];
    if (ranked[0]?.[0] === 1) return found;
    return text.includes("=") ? [text, ...found] : [...found, text];  // Features spelt out are meant as typed.
  }

  isNew(value) { return this.layer.labels.length > 0 && ![this.layer.labels, this.rivals, this.offered].some(values => values.includes(value)); }

  draw() {
    const text = $("value").value.trim();
    const whole = this.layer.name === "morph" && !this.blind && text && !this.editing ? completed(text, this.offered[0], this.labels) : null;
    this.options = [...new Set([...whole ? [whole.features] : [], ...this.matching(text)])];
    $("options").replaceChildren(...this.options.map((value, at) => {
      const [name, gloss] = named(this.screen, this.layer, value);
      const remark = whole?.isKnown && value === whole.features ? "keeps the other features" : this.isNew(value) ? "not in the corpus" : this.offered.includes(value) ? "the corpus's" : gloss;
      const attributes = {
        type: "button", class: `choice${this.rivals.includes(value) ? " own" : ""}`,
        "aria-pressed": this.several || this.ticked.size ? this.ticked.has(value) : undefined, onclick: () => this.choose(value),
      };
      return html("button", attributes, !text && at < 9 && keycap(this.heads ? 0 : at + 1), " ", bdi(breakable(name)), " ", html("small", {}, remark));
    }));
    // A label that the corpus lacks may be a slip, so it takes a second Enter.
    this.highlight(text && this.options.length && (whole?.isKnown || !this.isNew(this.options[0])) ? 0 : -1);
    $("several").setAttribute("aria-pressed", this.several);
    $("accept").disabled = !text && !this.ticked.size;
    if (this.heads) showWords(this.screen, this.ticked);
  }

  highlight(at) {
    this.highlighted = at;
    [...$("options").children].forEach((option, each) => option.classList.toggle("highlighted", each === at));
    $("options").children[at]?.scrollIntoView({ block: "nearest" });
    $("highlighted").textContent = $("options").children[at]?.textContent ?? "";
  }

  typed(event) {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && this.options.length) this.highlight((this.highlighted + step + this.options.length) % this.options.length);
    else if (event.key === "Enter" && !event.repeat) this.confirm();
    else if (event.key === "+" && this.heads) this.toggleSeveral();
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
    if (value === undefined || (this.heads && +value === this.screen.word)) return;
    if (!this.several) return this.accept([value]);
    if (!this.ticked.delete(value)) this.ticked.add(value);
    $("value").value = "";
    if (document.activeElement !== $("value")) $("reading").focus();
    this.draw();
  }

  clicked(word) { this.choose(word); }

  propose(value) {
    if (+value !== this.screen.word) this.ticked.add(value);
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

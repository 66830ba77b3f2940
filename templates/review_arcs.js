// Asks for a set of arcs: untick the wrong ones, and click words to add those that were missed.
import Kind from "./review_kind.js";
import { $, bdi, breakable, html, keycap, showWords } from "./review_view.js";

const NONE = "none", MOST_LABELS = 12;

export default class Arcs extends Kind {
  pointsAtWords = true;
  isSet = true;
  style = "arcs";
  clicks = ["the word", "the preposition"];

  named(screen, value) {
    if (value === NONE) return [value, ""];
    const [, label, first, last = first] = value.match(/^(.*) (\d+)(?:-(\d+))?$/), words = screen.forms.slice(first - 1, last);
    return [label, (words.length < 6 ? words : [...words.slice(0, 3), "…", words.at(-1)]).join(" ")];
  }

  listed(screen, values) { return values.map(value => `\u2068${this.named(screen, value).join(" ").trim()}\u2069`).join("; "); }

  // A sentence may have fifty brackets, of which one has changed.
  described(screen, answer) {
    const { offered } = screen.questions[this.name];
    if (answer.verdict !== "wrong" || !offered) return super.described(screen, answer);
    const lacking = (values, others) => this.listed(screen, values.filter(value => value !== NONE && !others.includes(value)));
    const changes = [["remove", lacking(offered, answer.values)], ["add", lacking(answer.values, offered)]];
    return `wrong: ${changes.filter(([, values]) => values).map(change => change.join(" ")).join(" · ")}`;
  }

  offer(screen, values) {
    return values.flatMap(value => {
      const [label, words] = this.named(screen, value);
      return [html("span", { class: "arc" }, html(words ? "small" : "b", {}, bdi(breakable(label))), " ", html("b", {}, bdi(words))), " "];
    });
  }

  outlined(screen) { return (screen.questions[this.name].offered ?? []).map(value => +value.split(" ").at(-1)); }

  agrees(offered, values) { return values.length === offered.length && super.agrees(offered, values); }

  written(label, first) { return `${label} ${first}`; }

  isLabel(text) { return this.labels.some(label => label.endsWith(":") ? text.startsWith(label) && text !== label : text === label); }

  begin() {
    const present = (this.earlier ?? this.offered).filter(value => value !== NONE);
    this.options = [...new Set([...this.offered, ...present])].filter(value => value !== NONE);
    Object.assign(this, { ticked: new Set(present), waiting: null, label: this.labels[0] });
    $("kinds").hidden = $("accept").disabled = false;
    for (const id of ["several", "edit", "unknown"]) $(id).hidden = true;
    $("value").placeholder = `or type, as ${this.written(this.label.endsWith(":") ? `${this.label}of` : this.label, 3, 5)}`;
  }

  draw() {
    const { screen, waiting } = this;
    $("prompt").textContent = waiting ? `Now click ${this.clicks[1]}` : `Untick what is wrong. To add, click ${this.clicks[0]}`;
    $("options").replaceChildren(...this.options.map((value, at) => {
      const [name, gloss] = this.named(screen, value);
      const attributes = { type: "button", class: "choice", "aria-pressed": this.ticked.has(value), onclick: () => this.choose(value) };
      return html("button", attributes, at < 9 && keycap(at + 1), " ", bdi(name), " ", html("small", {}, bdi(gloss)));
    }), ...this.ticked.size ? [] : [html("span", { class: "aside" }, "Nothing is ticked, which says that there is none.")]);
    const labels = this.labels.length > 1 ? this.labels.slice(0, MOST_LABELS) : [];
    $("kinds").replaceChildren(...labels.length ? ["Add as "] : [], ...labels.map(label => {
      const onclick = () => { this.label = label; this.draw(); };
      return html("button", { type: "button", class: "choice", "aria-pressed": label === this.label, onclick }, bdi(label));
    }));
    showWords(screen, new Set(waiting ? [waiting] : []));
  }

  typed(event) {
    if (event.key !== "Enter" || event.repeat) return;
    event.preventDefault();
    this.confirm();
  }

  confirm() {
    const text = $("value").value.trim();
    const own = this.options.filter(value => this.offered.includes(value));
    if (!text && !this.blind && own.length === this.ticked.size && own.every(value => this.ticked.has(value))) {
      $("prompt").textContent = "That is what the corpus has. If it is right after all, press Esc and then R";
      return;
    }
    if (!text) return this.accept(this.ticked.size ? [...this.ticked] : [NONE]);
    const [, typed = this.label, first, last = first] = text.match(/^(?:(.*\S) +)?(\d+)(?: *[-–] *(\d+))?$/) ?? [];
    const label = this.labels.find(known => known.toLowerCase() === typed.toLowerCase()) ?? typed;
    if (this.isLabel(label) && first > 0 && +first <= +last && last <= this.screen.forms.length) return this.add(label, +first, +last);
    $("prompt").textContent = "Type a label and a word's number";
  }

  choose(value) {
    if (value === undefined) return;
    if (!this.ticked.delete(value)) this.ticked.add(value);
    this.draw();
    $("reading").focus();
  }

  // A relation that is named after its preposition takes two clicks.
  propose(word) {
    const { waiting, label } = this;
    if (waiting) this.add(label + this.screen.forms[word - 1].toLowerCase(), +waiting);
    else if (label.endsWith(":")) this.waitAt(word);
    else this.add(label, +word);
  }

  waitAt(word) {
    this.waiting = word;
    this.draw();
  }

  clicked(word) { this.propose(word); }

  add(label, first, last) {
    const value = this.written(label, first, last);
    if (!this.options.includes(value)) this.options.push(value);
    this.ticked.add(value);
    this.waiting = null;
    $("value").value = "";
    this.draw();
    $("reading").focus();
  }
}
